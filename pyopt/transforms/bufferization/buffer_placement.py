"""Move allocations and deallocations: out of branches, out of loops, to the stack, or after the last use."""

from pyopt.analysis.alias import BufferViewFlow, is_buffer
from pyopt.dialects.bufferization.analysis_state import get_owner
from pyopt.dialects.bufferization.ops import DEALLOC, TO_TENSOR
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.views import Alloc
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.interfaces.call import CALL_LIKE, CALLABLE
from pyopt.interfaces.control_flow import REGION_BRANCH, REGION_BRANCH_TERMINATOR
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.side_effects import FREE, has_effect_on, is_allocation
from pyopt.ir.dominance import DominanceInfo, DominatorTree
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.program_order import is_reachable
lazy from pyopt.interfaces.data_layout import DataLayout


def _is_freed_by(use: Use) -> bool:
    return use.owner.kind is DEALLOC or has_effect_on(use.owner, FREE, use.value)


def _is_captured_by(use: Use) -> bool:
    """Return whether the op keeps the memref where no alias analysis follows it: in memory or in a tensor."""
    op = use.owner
    is_element = any(
        is_buffer(other) and other.type.get_element_type_or_self() is use.value.type for other in op.operands
    )
    return is_element or op.kind is TO_TENSOR or op.name == "builtin.unrealized_conversion_cast"


class _BufferUses:
    """The uses of the views of a buffer, in `root` and in the functions that it calls."""

    def __init__(self, root: Operation) -> None:
        self.flow = BufferViewFlow(root)
        self._tables = SymbolTableCollection()
        self._callee_flows: dict[Operation, BufferViewFlow] = {}

    def list_uses(self, buffer: Value) -> list[Use]:
        return [use for alias in self.flow.resolve(buffer) for use in alias.list_uses()]

    def find_escape(self, buffer: Value, includes_frees: bool = True) -> Operation | None:
        """Return an op that captures or frees `buffer`, if there is one."""
        uses, visited = self.list_uses(buffer), set()
        for use in uses:
            if _is_captured_by(use) or (includes_frees and _is_freed_by(use)):
                return use.owner
            argument = self._find_callee_argument(use)
            if argument is not None and argument not in visited:
                visited.add(argument)
                callee = get_owner(argument)
                if callee not in self._callee_flows:
                    self._callee_flows[callee] = BufferViewFlow(callee)
                uses += [
                    use for alias in self._callee_flows[callee].resolve(argument) for use in alias.list_uses()
                ]
        return None

    def _find_callee_argument(self, use: Use) -> Value | None:
        call = CALL_LIKE.match(use.owner)
        callee = None if call is None else CALLABLE.match(call.resolve_callee(self._tables))
        region = None if callee is None else callee.get_callable_region()
        if call is None or region is None:
            return None
        return region.entry.args[use.index - len(call.op.operands) + len(call.get_argument_operands())]


def _is_loop(op: Operation) -> bool:
    branch = REGION_BRANCH.match(op)
    return LOOP_LIKE.match(op) is not None or (
        branch is not None and any(map(branch.is_repetitive_region, op.regions))
    )


def _get_enclosing_block(block: Block) -> Block | None:
    owner = block.parent_op
    return None if owner is None else owner.parent


class _BlockTree:
    """The dominator tree of all blocks, in which a region's entry is a child of the block around it."""

    def __init__(self) -> None:
        self._dominance = DominanceInfo()
        self._immediate_dominators: dict[Region, dict[Block, Block]] = {}

    def get_immediate_dominator(self, block: Block) -> Block | None:
        """Return the immediate dominator of `block` in its region."""
        region = block.parent
        if region is None or region.entry is block:
            return None
        if region not in self._immediate_dominators:
            children = DominatorTree(region).children
            self._immediate_dominators[region] = {c: parent for parent in children for c in children[parent]}
        return self._immediate_dominators[region].get(block)

    def dominates(self, first: Block, second: Block | None) -> bool:
        while second is not None and second.parent is not first.parent:
            second = _get_enclosing_block(second)
        return second is not None and self._dominance.dominates(first, second)

    def find_common_dominator(self, start: Block, blocks: list[Block | None]) -> Block:
        for block in blocks:
            while not self.dominates(start, block):
                parent = self.get_immediate_dominator(start) or _get_enclosing_block(start)
                if parent is None:
                    return start
                start = parent
        return start


class _Hoisting:
    def __init__(self, rw: Rewriter, root: Operation) -> None:
        self.rw = rw
        self.uses = _BufferUses(root)
        self.tree = _BlockTree()

    def find_alias_dominator(self, alloc: Operation) -> Block:
        """Return the nearest block that dominates every view of `alloc` and every use of one."""
        assert alloc.parent is not None
        blocks = [alias.parent_block for alias in self.uses.flow.resolve(alloc.result)]
        blocks += [use.owner.parent for use in self.uses.list_uses(alloc.result)]
        return self.tree.find_common_dominator(alloc.parent, blocks)

    def can_leave(self, alloc: Operation, block: Block) -> bool:
        """Return whether the operands of `alloc` are available above `block`."""
        return all(operand.parent_block is not block for operand in alloc.operands)

    def is_repeated(self, alloc: Operation, block: Block, dominator: Block) -> bool:
        """Return whether `block` may execute twice after `dominator`, so that `alloc` gives two buffers."""
        if is_reachable(block, block, dominator):
            self.rw.explain(alloc, f"did not hoist '{alloc.name}' further: it is in a loop of branches")
            return True
        return False

    def move(self, alloc: Operation, block: Block) -> None:
        if block is not alloc.parent:
            self.rw.move_to(block.find_ancestor_op(alloc) or block.terminator)
            self.rw.move(alloc)


def hoist_buffers(rw: Rewriter, root: Operation) -> None:
    """Move each heap allocation in `root` up to the block that dominates its views, but out of no loop."""
    hoisting = _Hoisting(rw, root)
    for alloc in [op for op in root.walk_post_order() if op.kind is ops.ALLOC]:
        block, target = alloc.parent, hoisting.find_alias_dominator(alloc)
        assert block is not None
        while block is not target and hoisting.can_leave(alloc, block):
            dominator, owner = hoisting.tree.get_immediate_dominator(block), block.parent_op
            if dominator is not None and not hoisting.is_repeated(alloc, block, dominator):
                block = dominator
                continue
            if dominator is not None or owner is None or owner.parent is None:
                break
            if REGION_BRANCH.match(owner) is None or _is_loop(owner):
                break
            block = owner.parent
        hoisting.move(alloc, block)


def hoist_buffers_from_loops(rw: Rewriter, root: Operation) -> None:
    """Move each allocation in `root` out of the sequential loops in which it lives for one iteration."""
    hoisting = _Hoisting(rw, root)
    nested_ops = root.walk_post_order()
    for alloc in [op for kind in (ops.ALLOC, ops.ALLOCA) for op in nested_ops if op.kind is kind]:
        block = target = alloc.parent
        assert block is not None and target is not None
        alias_dominator = hoisting.find_alias_dominator(alloc)
        while hoisting.can_leave(alloc, block):
            dominator, owner = hoisting.tree.get_immediate_dominator(block), block.parent_op
            if dominator is not None:
                if hoisting.is_repeated(alloc, block, dominator):
                    break
                block = dominator
                continue
            if owner is None or owner.parent is None or not _is_sequential_loop(owner):
                break
            if hoisting.tree.dominates(alias_dominator, owner.parent):
                break
            block = target = owner.parent
        escape = None if target is alloc.parent else hoisting.uses.find_escape(alloc.result)
        if escape is None:
            hoisting.move(alloc, target)
        else:
            rw.explain(
                alloc, f"did not hoist '{alloc.name}': '{escape.name}' frees or keeps it in each iteration"
            )


def _is_sequential_loop(op: Operation) -> bool:
    loop = LOOP_LIKE.match(op)
    return _is_loop(op) and not (loop is not None and loop.is_parallel())


def promote_buffers_to_stack(rw: Rewriter, root: Operation, max_size_in_bytes: int, max_rank: int) -> None:
    """Replace by `memref.alloca` each small allocation in `root` that does not outlive its scope.

    A dynamic allocation is small if it has at most `max_rank` dimensions, each sized by a `memref.rank`.
    """
    uses = _BufferUses(root)
    for alloc in ops.ALLOC.walk(root):
        op = alloc.op
        if not _is_small(alloc, max_size_in_bytes, max_rank) or not _has_allocation_scope(op, uses):
            continue
        if (escape := uses.find_escape(op.result)) is not None:
            rw.explain(op, f"kept '{op.name}' on the heap: '{escape.name}' frees or keeps it")
            continue
        rw.move_to(op)
        rw.replace(op, rw.create(ops.ALLOCA, op.operands, op.result_types, op.attrs))


def _is_small(alloc: Alloc, max_size_in_bytes: int, max_rank: int) -> bool:
    type = get_memref_type(alloc.memref)
    if not type.is_static:
        return type.rank <= max_rank and all(
            ops.RANK.defining(size) is not None for size in alloc.op.operands
        )
    element_bits = DataLayout(alloc.op).get_size_in_bits(type.element)
    return type.num_elements * element_bits <= max_size_in_bytes * 8


def _has_allocation_scope(alloc: Operation, uses: _BufferUses) -> bool:
    """Return whether an allocation scope holds every view of `alloc`, with no loop between the two."""
    terminators = [
        use.owner for use in uses.list_uses(alloc.result) if REGION_BRANCH_TERMINATOR.match(use.owner)
    ]
    block = alloc.parent
    while (
        block is not None and (owner := block.parent_op) is not None and not is_reachable(block, block, None)
    ):
        if owner.has_trait(Trait.ALLOCATION_SCOPE) and all(
            op.parent_region is not block.parent for op in terminators
        ):
            return True
        if _is_loop(owner) or REGION_BRANCH.match(owner) is None:
            return False
        block = owner.parent
    return False


def optimize_allocation_liveness(rw: Rewriter, root: Operation) -> None:
    """Move each deallocation in `root` to just after the last use of its buffer, if both share a block."""
    uses = _BufferUses(root)
    for op in root.walk_post_order():
        for buffer in op.results:
            if op.parent is None or not is_buffer(buffer) or not is_allocation(buffer):
                continue
            deallocs = [user for user in buffer.users() if has_effect_on(user, FREE, buffer)]
            if len(deallocs) != 1 or deallocs[0].parent is not op.parent or deallocs[0].results:
                continue
            if (escape := uses.find_escape(buffer, includes_frees=False)) is not None:
                rw.explain(
                    deallocs[0], f"did not move '{deallocs[0].name}': '{escape.name}' keeps the buffer"
                )
                continue
            users = [op.parent.find_ancestor_op(use.owner) for use in uses.list_uses(buffer)]
            _move_after_last_user(rw, deallocs[0], [user for user in users if user is not deallocs[0]])


def _move_after_last_user(rw: Rewriter, dealloc: Operation, users: list[Operation | None]) -> None:
    last: Operation | None = None
    for user in users:
        if user is None or user.has_trait(Trait.TERMINATOR):
            return
        if last is None or last.is_before(user):
            last = user
    if last is not None and last.next is not dealloc:
        rw.move_after(last)
        rw.move(dealloc)
