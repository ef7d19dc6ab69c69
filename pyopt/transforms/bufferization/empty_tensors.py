"""Replace `tensor.empty` by the destination that its contents end up in, or by an allocation."""

from typing import Final

from pyopt.analysis.alias import is_buffer, may_alias
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR, TO_TENSOR
from pyopt.dialects.bufferization.options import BufferizationOptions
from pyopt.dialects.tensor.build import cast_if_needed
from pyopt.dialects.tensor.ops import EMPTY
from pyopt.dialects.tensor.views import Empty
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.bufferizable import is_tensor
from pyopt.interfaces.side_effects import FREE, READ, WRITE, get_recursive_effects
from pyopt.interfaces.speculation import is_pure
from pyopt.interfaces.subset import SUBSET_INSERTION, SubsetInsertion
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Result, Use, Value
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.conflicts import can_follow_equivalent
from pyopt.transforms.bufferization.one_shot import analyze_in_place

EMPTY_TO_ALLOC_TENSOR: Final = PatternSet()


@EMPTY_TO_ALLOC_TENSOR.on(EMPTY)
def convert_empty_to_alloc_tensor(empty: Empty, rw: Rewriter) -> bool:
    rw.replace(empty, rw.build_value(ALLOC_TENSOR, [empty.result.type], dynamic_sizes=empty.dynamic_sizes))
    return True


def convert_empty_tensors_to_allocations(rw: Rewriter, root: Operation) -> None:
    """Replace each `tensor.empty` in `root` by an `alloc_tensor`, and fold."""
    apply_patterns(rw, root, EMPTY_TO_ALLOC_TENSOR)


def eliminate_empty_tensors(rw: Rewriter, root: Operation) -> None:
    """Where a `tensor.empty` is filled and then inserted into a subset, start from that subset instead."""
    options = BufferizationOptions(
        allow_return_allocs_from_loops=True, bufferize_function_boundaries=root.has_trait(Trait.SYMBOL_TABLE)
    )
    analysis = analyze_in_place(Rewriter(), root, options)
    dominance = DominanceInfo()
    for insertion in SUBSET_INSERTION.walk(root, post_order=True):
        source = insertion.get_source_use()
        if not is_tensor(source.value) or not analysis.is_in_place(source):
            continue
        uses: list[Use] = []
        for value in analysis.find_in_reverse_chain(source, _is_empty, can_follow_equivalent, uses):
            if _is_empty(value):
                _replace_by_subset(rw, dominance, next(use for use in uses if use.value is value), insertion)


def _is_empty(value: Value) -> bool:
    return isinstance(value, Result) and value.op.kind is EMPTY


def _replace_by_subset(rw: Rewriter, dominance: DominanceInfo, use: Use, insertion: SubsetInsertion) -> None:
    """Make `use`, which is of a `tensor.empty`, the subset that `insertion` overwrites."""
    empty, destination = use.value, insertion.get_container_use().value
    if get_shaped_type(destination).element is not get_shaped_type(empty).element or destination is empty:
        return
    operands = insertion.get_extraction_operands()
    point = _find_insertion_point(dominance, use, operands)
    if point is None and _move_definitions_before(rw, dominance, operands, use.owner):
        point = use.owner
    if point is None:
        rw.explain(
            use.owner, f"kept 'tensor.empty': the destination of '{insertion.op.name}' is defined later"
        )
        return
    if is_buffer(destination) and (access := _find_access(use.owner, insertion.op, destination)) is not None:
        rw.explain(
            use.owner, f"kept 'tensor.empty': '{access.name}' may access the destination before the copy"
        )
        return
    rw.move_to(point)
    rw.loc = empty.location
    subset = insertion.build_subset_extraction(rw)
    if subset is None:
        return
    if isinstance(subset, BlockArgument):
        rw.move_to_start(subset.block)
    elif isinstance(subset, Result):
        rw.move_after(subset.op)
    rw.loc = empty.location
    rw.set_use(use, cast_if_needed(rw, subset, empty.type))


def _find_insertion_point(dominance: DominanceInfo, use: Use, operands: list[Value]) -> Operation | None:
    """Return an op that dominates the owner of `use`, and that all of `operands` dominate."""
    candidates = [use.value.defining_op]
    for operand in operands:
        if isinstance(operand, BlockArgument):
            candidates.append(operand.block.first)
        elif isinstance(operand, Result):
            candidates.append(operand.op.next)
    for point in candidates:
        if point is None or not _dominates(dominance, point, use.owner):
            continue
        if all(dominance.properly_dominates(operand, point) for operand in operands):
            return point
    return None


def _move_definitions_before(
    rw: Rewriter, dominance: DominanceInfo, values: list[Value], point: Operation
) -> bool:
    """Move up the pure ops that compute `values`, so that those dominate `point`. Return whether they do."""
    moved: set[Operation] = set()
    worklist = list(values)
    while worklist:
        value = worklist.pop()
        op = value.defining_op
        if dominance.properly_dominates(value, point) or op in moved:
            continue
        if op is None or op is point or op.parent is not point.parent or op.regions or not is_pure(op):
            return False
        moved.add(op)
        worklist += op.operands
    rw.move_to(point)
    for op in sorted(moved, key=lambda op: op.order):
        rw.move(op)
    return True


def _dominates(dominance: DominanceInfo, first: Operation, second: Operation | None) -> bool:
    while second is not None and second.parent_region is not first.parent_region:
        second = second.parent_op
    if second is None or first.parent is None or second.parent is None:
        return False
    if first.parent is second.parent:
        return not second.is_before(first)
    return dominance.dominates(first.parent, second.parent)


def _find_access(writer: Operation, insertion: Operation, buffer: Value) -> Operation | None:
    """Return an op from `writer` up to `insertion` that may access `buffer` and so observe an early write.

    If `insertion` might not follow `writer`, return `insertion`.
    """
    block = insertion.parent
    op = None if block is None else block.find_ancestor_op(writer)
    while op is not None and op is not insertion:
        if op.kind is not TO_TENSOR and op.kind is not ALLOC_TENSOR:
            effects = get_recursive_effects(op)
            if effects is None or any(
                effect.kinds & (READ | WRITE | FREE)
                and (effect.value is None or (is_buffer(effect.value) and may_alias(effect.value, buffer)))
                for effect in effects
            ):
                return op
        op = op.next
    return insertion if op is None else None
