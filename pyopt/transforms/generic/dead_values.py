"""Removing dead ops, function arguments and results, and the dead operands of branches."""

from collections.abc import Callable

from pyopt.analysis.call_graph import CallGraphNode
from pyopt.analysis.dataflow.constants import analyze_constants
from pyopt.analysis.dataflow.liveness import LivenessAnalysis
from pyopt.interfaces.call import CALL_LIKE
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH, RegionBranch
from pyopt.interfaces.edges import get_region_edges
from pyopt.interfaces.function import FUNCTION_LIKE
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _select[T](items: list[T], indices: list[int]) -> list[T]:
    return [items[index] for index in indices]


class _DeadValueRemover:
    def __init__(
        self,
        rw: Rewriter,
        root: Operation,
        build_poison: Callable[[Rewriter, Type], Value],
        build_unreachable: Callable[[Rewriter], None],
    ) -> None:
        self.rw = rw
        self.liveness = LivenessAnalysis(analyze_constants(root))
        self.live = self.liveness.live
        self.build_poison = build_poison
        self.build_unreachable = build_unreachable
        self.dead_ops: list[Operation] = []
        self.dead_operands: list[tuple[Operation, int]] = []
        self.erased_values: list[Value] = []
        self.blocks: dict[Block, None] = {}

    def run(self) -> None:
        graph = self.liveness.graph
        for op in graph.root.walk_post_order()[:-1]:
            self._classify(op)
        for op, index in self.dead_operands:
            self.rw.move_to(op)
            self.rw.set_operand(op, index, self.build_poison(self.rw, op.operands[index].type))
        self._erase_block_arguments()
        for node in graph.nodes.values():
            if node not in self.liveness.fixed_signatures:
                self._shrink_signature(node)
        for op in self.dead_ops:
            self._erase_op(op)
        for value in self.erased_values:  # any remaining use is in code that never executes
            for use in value.list_uses():
                self.rw.move_to(use.owner)
                self.rw.set_use(use, self.build_poison(self.rw, value.type))

    def _has_dead_value(self, values: list[Value]) -> bool:
        return any(value not in self.live for value in values)

    def _is_unused(self, op: Operation) -> bool:
        return not any(result in self.live for result in op.results) and not self.liveness.has_memory_effects(
            op
        )

    def _classify(self, op: Operation) -> None:
        parent = op.parent_op
        if op.regions and (region_branch := REGION_BRANCH.match(op)) is not None:
            if self._is_unused(op):
                self.dead_ops.append(op)
            else:
                self._find_dead_operands(region_branch)
        elif op.successors and (branch := BRANCH.match(op)) is not None:
            if self._has_dead_value(branch.get_condition_operands()):
                self.dead_ops.append(op)
            else:
                self.blocks.update(dict.fromkeys(op.successors))
        elif (
            op.kind.traits & (Trait.TERMINATOR | Trait.SYMBOL)
            or CALL_LIKE.is_implemented_by(op.kind)
            or (op.next is None and op.has_trait(Trait.UNREGISTERED))
        ):
            return
        elif self._has_dead_value(op.operands) or (
            self._is_unused(op) and parent is not None and not parent.has_trait(Trait.TERMINATOR)
        ):
            self.dead_ops.append(op)

    def _find_dead_operands(self, branch: RegionBranch) -> None:
        """Record the operands that `branch` and its terminators forward only to dead values."""
        is_live: dict[tuple[Operation, int], bool] = {}
        for edge in get_region_edges(branch):
            for index, successor_input in enumerate(edge.inputs):
                key = (edge.source, edge.start + index)
                is_live[key] = is_live.get(key, False) or successor_input in self.live
        self.dead_operands += [key for key, is_key_live in is_live.items() if not is_key_live]

    def _get_live_indices(self, values: list[Value]) -> list[int]:
        return [index for index, value in enumerate(values) if value in self.live]

    def _keep_arguments(self, block: Block, indices: list[int]) -> None:
        self.erased_values += [argument for argument in block.args if argument not in self.live]
        self.rw.set_arguments(block, _select(block.args, indices))

    def _erase_block_arguments(self) -> None:
        kept = {
            block: self._get_live_indices(block.arg_values)
            for block in self.blocks
            if self._has_dead_value(block.arg_values)
            and all(BRANCH.is_implemented_by(op.kind) for op in block.branches)
        }
        for op in dict.fromkeys([op for block in kept for op in block.branches]):
            branch = BRANCH.match(op)
            assert branch is not None
            edges = zip(op.successors, branch.get_successor_operands())
            branch.set_successor_operands(
                [_select(values, kept[block]) if block in kept else values for block, values in edges]
            )
            self.rw.notify_modified(op)
        for block, indices in kept.items():
            self._keep_arguments(block, indices)

    def _shrink_signature(self, node: CallGraphNode) -> None:
        rw, entry = self.rw, node.region.entry
        function = FUNCTION_LIKE.match(node.op)
        assert function is not None
        signature = function.get_signature()
        if len(entry.args) != len(signature.inputs):
            return
        arguments = self._get_live_indices(entry.arg_values)
        results = sorted(
            {index for call in node.calls for index in self._get_live_indices(call.result_values)}
        )
        dead_counts = len(signature.inputs) - len(arguments), len(signature.results) - len(results)
        if dead_counts == (0, 0):
            return
        rw.explain(node.op, f"removed {dead_counts[0]} dead arguments and {dead_counts[1]} dead results")
        self._keep_arguments(entry, arguments)
        function.set_signature(
            _select(list(signature.inputs), arguments), _select(list(signature.results), results)
        )
        self._shrink_attribute_lists(node.op, arguments, results)
        rw.notify_modified(node.op)
        for block in node.region.blocks:
            if block.terminator.has_trait(Trait.RETURN_LIKE):
                rw.set_operands(block.terminator, _select(block.terminator.operands, results))
        for call in node.calls:
            self._shrink_call(call, arguments, results)

    def _shrink_attribute_lists(self, op: Operation, arguments: list[int], results: list[int]) -> None:
        for name, indices in (("arg_attrs", arguments), ("res_attrs", results)):
            attrs = op.get_attr(name)
            if isinstance(attrs, ArrayAttr):
                kept = [attrs.items[index] for index in indices if index < len(attrs.items)]
                self.rw.set_attr(
                    op, name, None if all(item is EMPTY for item in kept) else ArrayAttr.get(kept)
                )

    def _shrink_call(self, op: Operation, arguments: list[int], results: list[int]) -> None:
        rw, call = self.rw, CALL_LIKE.match(op)
        assert call is not None
        call.set_argument_operands(_select(call.get_argument_operands(), arguments))
        self._shrink_attribute_lists(op, arguments, results)
        rw.notify_modified(op)
        if len(results) < len(op.results):
            rw.move_to(op)
            new_call = rw.create(op.kind, op.operands, _select(op.result_types, results), op.attrs)
            for old, new in zip(_select(op.results, results), new_call.results):
                rw.replace_uses(old, new)
            self.erased_values += op.results
            rw.erase_unchecked(op)

    def _erase_op(self, op: Operation) -> None:
        rw = self.rw
        is_executable = op.parent in self.liveness.executable
        rw.explain(
            op, f"erased '{op.name}': " + ("it has no live result" if is_executable else "it never executes")
        )
        if op.successors:
            rw.move_to(op)
            self.build_unreachable(rw)
        self.erased_values += op.results
        rw.erase_unchecked(op)


def remove_dead_values(
    rw: Rewriter,
    root: Operation,
    build_poison: Callable[[Rewriter, Type], Value],
    build_unreachable: Callable[[Rewriter], None],
) -> None:
    """Remove the values under `root` that are not live. Public functions keep their signatures.

    `build_poison` replaces a dead operand that must remain, and `build_unreachable` a dead terminator.
    """
    _DeadValueRemover(rw, root, build_poison, build_unreachable).run()
