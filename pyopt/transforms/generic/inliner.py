"""The inliner: visits the call graph bottom-up, alternately optimizing callables and inlining their calls."""

from collections.abc import Callable

from pyopt.analysis.call_graph import CallGraph, CallGraphNode
from pyopt.analysis.symbol_uses import has_external_uses, is_symbol
from pyopt.interfaces.call import CALL_LIKE
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import INLINING_GROWTH_FACTOR, MIN_INLINING_BUDGET
from pyopt.transforms.generic.inline_call import get_inlining_failure_reason, inline_call


class _CallSite:
    """`origin` is the call site whose inlining produced this one."""

    __slots__ = ("callee", "caller", "op", "origin")

    def __init__(
        self, op: Operation, caller: CallGraphNode, callee: CallGraphNode, origin: _CallSite | None
    ) -> None:
        self.op = op
        self.caller = caller
        self.callee = callee
        self.origin = origin

    def is_recursive(self) -> bool:
        """Return whether the callee calls itself or the caller, or has been inlined on the way here."""
        origin = self.origin
        while origin is not None and origin.callee is not self.callee:
            origin = origin.origin
        return origin is not None or self.callee in self.callee.callees or self.caller in self.callee.callees


class _Inliner:
    def __init__(
        self, rw: Rewriter, root: Operation, optimize: Callable[[Operation], None], threshold: int | None
    ) -> None:
        self.rw = rw
        self.graph = CallGraph(root)
        self.optimize = optimize
        self.threshold = threshold
        self.dead_nodes: dict[CallGraphNode, None] = {}
        ops = root.walk()
        self.budget = MIN_INLINING_BUDGET + INLINING_GROWTH_FACTOR * len(ops)
        self.remaining_ops = self.budget
        self.has_warned = False
        self.oversized_nodes: set[CallGraphNode] = set()  # too large to copy, so not scanned for each call
        # The number of references to each callable that can be erased once it has none.
        self.use_counts = {
            node: 0
            for op, node in self.graph.nodes.items()
            if is_symbol(op) and not has_external_uses(op, root)
        }
        self._add_uses(ops, 1)

    def _add_uses(self, ops: list[Operation], increment: int) -> None:
        if not self.use_counts:
            return
        symbols, nodes = self.graph.symbols, self.graph.nodes
        for op in ops:
            if symbols.get_references(op):
                for symbol in symbols.resolve_references(op):
                    node = nodes.get(symbol)
                    if node is not None and node in self.use_counts:
                        self.use_counts[node] += increment

    def run(self, max_iterations: int) -> None:
        for scc in self.graph.compute_sccs():
            for _ in range(max(max_iterations, 1)):
                nodes = [node for node in scc if node not in self.dead_nodes]
                for node in nodes:
                    self._optimize_node(node)
                if not self._inline_calls_in(nodes):
                    break
        for node in self.dead_nodes:
            self.rw.erase(node.op)

    def _optimize_node(self, node: CallGraphNode) -> None:
        if not node.children and node.op.has_trait(Trait.ISOLATED):
            self._add_uses(node.region.walk(), -1)
            self.optimize(node.op)
            self.oversized_nodes.discard(node)
            self._add_uses(node.region.walk(), 1)

    def _inline_calls_in(self, nodes: list[CallGraphNode]) -> bool:
        """Inline the calls in `nodes`, and those that inlining exposes. Return whether there were any."""
        sites: list[_CallSite] = []
        for node in nodes:
            if self.use_counts.get(node) == 0:
                self.rw.explain(node.op, f"erased @{get_symbol_name(node.op)}: it has no uses")
                self.dead_nodes[node] = None
            else:
                for op in self._find_calls(node.region.blocks):
                    self._add_call_site(sites, op, node, None)
        changed, index = False, 0
        while index < len(sites):
            site = sites[index]
            index += 1
            if site.caller not in self.dead_nodes:
                changed = self._try_inline(site, sites) or changed
        return changed

    def _find_calls(self, blocks: list[Block]) -> list[Operation]:
        """Return the calls in `blocks`, last block first, without those in nested callables."""
        calls = []
        worklist = list(blocks)
        while worklist:
            for op in worklist.pop().list_ops():
                if CALL_LIKE.is_implemented_by(op.kind):
                    calls.append(op)
                elif op.regions and op not in self.graph.nodes:
                    for region in op.regions:
                        worklist += region.blocks
        return calls

    def _add_call_site(
        self, sites: list[_CallSite], op: Operation, caller: CallGraphNode, origin: _CallSite | None
    ) -> None:
        callee = self.graph.resolve_call(op)
        if callee is not None:
            sites.append(_CallSite(op, caller, callee, origin))

    def _try_inline(self, site: _CallSite, sites: list[_CallSite]) -> bool:
        rw, callee = self.rw, site.callee
        call = CALL_LIKE.match(site.op)
        assert call is not None
        reference = call.get_callee()
        should_clone = self.use_counts.get(callee) != 1
        if isinstance(reference, SymbolRefAttr) and reference.nested:
            reason = "the callee is in another symbol table"
        elif site.is_recursive():
            reason = "the call is recursive"
        elif should_clone and callee in self.oversized_nodes:
            reason = self._describe_budget()
        else:
            reason = get_inlining_failure_reason(call, callee.op, callee.region)
        reason = reason or self._check_size(site, should_clone)
        if reason:
            return rw.notify_match_failure(site.op, f"did not inline @{get_symbol_name(callee.op)}: {reason}")
        if rw.explaining:
            rw.explain(site.op, f"inlined @{get_symbol_name(callee.op)}")
        self._add_uses([site.op], -1)
        inlined = inline_call(rw, call, callee.op, callee.region, should_clone)
        if should_clone:
            self._add_uses(inlined, 1)
        else:
            self.dead_nodes[callee] = None
        for op in inlined:
            if CALL_LIKE.is_implemented_by(op.kind):
                self._add_call_site(sites, op, site.caller, site)
        return True

    def _check_size(self, site: _CallSite, should_clone: bool) -> str:
        """Return why the callee of `site` is too large, or deduct its size from the budget and return ""."""
        op_count = len(site.callee.region.walk())
        if self.threshold is not None:
            percentage = op_count * 100 // len(site.caller.region.walk())
            if self.threshold == 0 or percentage > self.threshold:
                return (
                    f"its size is {percentage}% of the caller's, and inlining-threshold is {self.threshold}"
                )
        if not should_clone:
            return ""
        if op_count <= self.remaining_ops:
            self.remaining_ops -= op_count
            return ""
        self.oversized_nodes.add(site.callee)
        if not self.has_warned:
            self.has_warned = True
            self.rw.warn(site.op, f"some calls were not inlined: {self._describe_budget()}")
        return self._describe_budget()

    def _describe_budget(self) -> str:
        return f"inlining would copy more than the limit of {self.budget} ops"


def inline_calls(
    rw: Rewriter,
    root: Operation,
    optimize: Callable[[Operation], None],
    max_iterations: int = 4,
    threshold: int | None = None,
) -> None:
    """Inline the calls under `root`, and erase the private callables that have no uses.

    `optimize` runs on each callable before it is inlined and after inlining into it, up to `max_iterations`
    times. `threshold` is the largest size of a callee, as a percentage of the size of its caller.
    """
    _Inliner(rw, root, optimize, threshold).run(max_iterations)
