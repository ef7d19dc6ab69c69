"""Hoisting matching pairs of subset extractions and insertions out of loops.

A loop that extracts an invariant subset of a loop-carried tensor, updates it and inserts it again carries the
subset itself instead.
"""

from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.speculation import Speculatability, get_speculatability
from pyopt.interfaces.subset import (
    SUBSET_EXTRACTION,
    SUBSET_INSERTION,
    SubsetExtraction,
    SubsetInsertion,
    SubsetOp,
)
from pyopt.ir.op_fold_result import OpFoldResult, fold_to_int, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import RankedTensorType, ShapedType
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter


def hoist_invariant_subsets(rw: Rewriter, root: Operation) -> None:
    """Hoist the invariant subsets of each loop under `root`, innermost loops first."""
    for loop in LOOP_LIKE.walk(root, post_order=True):
        hoist_subsets_from_loop(rw, loop)


def hoist_subsets_from_loop(rw: Rewriter, loop: LoopLike) -> None:
    """Hoist the invariant subsets of `loop`, which is replaced if there are any."""
    index = 0
    while _is_extensible(loop) and index < len(loop.get_inits()):
        subsets: list[SubsetOp] = []
        if isinstance(loop.get_inits()[index].type, RankedTensorType):
            if _collect_subset_ops(loop, index, subsets):
                loop = _hoist_pairs(rw, loop, index, subsets)
            else:
                rw.explain(
                    loop,
                    f"did not hoist subsets of iter_arg #{index}: it has a use that is not a subset op",
                )
        index += 1


def _is_extensible(loop: LoopLike) -> bool:
    """Return whether `loop` carries its trailing operands through its only block to its results."""
    op = loop.op
    if loop.get_yielded_values() is None or loop.get_loop_results() is None or len(op.regions) != 1:
        return False
    return op.kind.schema.operands[-1].get_values(op) == loop.get_inits()


def _collect_subset_ops(loop: LoopLike, index: int, subsets: list[SubsetOp]) -> bool:
    """Append the subset ops on iter_arg `index`, in dataflow order.

    Return whether they form one chain, possibly through nested loops, that ends at the matching yield.
    """
    value: Value | None = loop.get_region_iter_args()[index]
    terminator = loop.op.regions[0].entry.terminator
    while value is not None:
        updates: list[Use] = []
        for use in value.list_uses():
            extraction = SUBSET_EXTRACTION.match(use.owner)
            if extraction is not None and extraction.get_container_use() is use:
                subsets.append(extraction)
            else:
                updates.append(use)
        if len(updates) != 1 or updates[0].owner.parent is not terminator.parent:
            return False
        if updates[0].owner is terminator:
            return updates[0].index == index
        value = _follow_update(updates[0], subsets)
    return False


def _follow_update(use: Use, subsets: list[SubsetOp]) -> Value | None:
    """Return the container after the insertion or nested loop that owns `use`, or None for another op."""
    op = use.owner
    if (insertion := SUBSET_INSERTION.match(op)) is not None:
        subsets.append(insertion)
        return op.result if insertion.get_container_use() is use and op.results else None
    loop = LOOP_LIKE.match(op)
    if loop is None or not _is_extensible(loop):
        return None
    index = use.index - (len(op.operands) - len(loop.get_inits()))
    return op.results[index] if index >= 0 and _collect_subset_ops(loop, index, subsets) else None


def _ends_before(first: SliceParameters, second: SliceParameters, dim: int) -> bool:
    """Return whether all indices of `first` in `dim` are known to be less than those of `second`."""
    stride, other_stride = get_constant_int(first.strides[dim]), get_constant_int(second.strides[dim])
    if stride is None or other_stride is None or min(stride, other_stride) < 1:
        return False
    gap, coefficients = stride - 1, dict[OpFoldResult, int]()
    for item, factor in ((second.offsets[dim], 1), (first.offsets[dim], -1), (first.sizes[dim], -stride)):
        folded = fold_to_int(item)
        if isinstance(folded, int):
            gap += factor * folded
        else:
            coefficients[folded] = coefficients.get(folded, 0) + factor
    return gap >= 0 and not any(coefficients.values())


def _are_disjoint(first: SubsetOp, second: SubsetOp) -> bool:
    left, right = first.get_accessed_slice(), second.get_accessed_slice()
    if left is None or right is None:
        return False
    return any(
        _ends_before(left, right, dim) or _ends_before(right, left, dim) for dim in range(len(left.sizes))
    )


def _is_safe_to_speculate(subset: SubsetOp) -> bool:
    if get_speculatability(subset.op) == Speculatability.ALWAYS:
        return True
    parameters, type = subset.get_accessed_slice(), subset.get_container_use().value.type
    assert parameters is not None and isinstance(type, ShapedType)
    for offset, size, extent in zip(parameters.offsets, parameters.sizes, type.shape):
        start, count = get_constant_int(offset), get_constant_int(size)
        if start is None or count is None or not 0 <= start <= extent - count:
            return False
    return parameters.has_unit_strides


def _get_failure_reason(
    loop: LoopLike, extraction: SubsetExtraction, insertion: SubsetInsertion, subsets: list[SubsetOp]
) -> str:
    order = extraction.get_element_order()
    if order is None or insertion.get_element_order() is None:
        return "the subset may be out of bounds"
    if (
        order != insertion.get_element_order()
        or extraction.op.result.type is not insertion.get_source_use().value.type
    ):
        return "the extracted and the inserted value have different layouts"
    if not all(
        loop.is_defined_outside(value) for value in extraction.op.operands[1:] + insertion.op.operands[2:]
    ):
        return "the subset is not loop-invariant"
    if not all(
        other is extraction or other is insertion or _are_disjoint(extraction, other) for other in subsets
    ):
        return "it may overlap another subset"
    body = loop.op.regions[0]
    always_executes = loop.is_always_executed(body) and extraction.op.parent_region is body
    if not always_executes and not (_is_safe_to_speculate(extraction) and _is_safe_to_speculate(insertion)):
        return "the subset may be out of bounds where the loop does not access it"
    return ""


def _hoist_pairs(rw: Rewriter, loop: LoopLike, index: int, subsets: list[SubsetOp]) -> LoopLike:
    """Hoist each extraction in `subsets` with the later insertion of that subset. Return the new loop."""
    pairs = []
    for position, extraction in enumerate(subsets):
        if not isinstance(extraction, SubsetExtraction):
            continue
        reason = "the loop has no later unmasked insertion of the same subset"
        for insertion in subsets[position + 1 :]:
            if (
                isinstance(insertion, SubsetInsertion)
                and insertion.op.parent_op is loop.op
                and extraction.operates_on_equivalent_subset(insertion, lambda first, second: True)
            ):
                reason = _get_failure_reason(loop, extraction, insertion, subsets)
                if not reason:
                    pairs.append((extraction, insertion))
                break
        rw.explain(extraction, f"not hoisted: {reason}" if reason else f"hoisted out of '{loop.op.name}'")
    for extraction, insertion in pairs:
        loop = _hoist_pair(rw, loop, index, extraction, insertion)
    return loop


def _hoist_pair(
    rw: Rewriter, loop: LoopLike, index: int, extraction: SubsetExtraction, insertion: SubsetInsertion
) -> LoopLike:
    op, inits, subset = loop.op, loop.get_inits(), extraction.op.result
    body = op.regions[0].entry
    rw.move_to(op)
    rw.move(extraction)
    rw.set_use(extraction.get_container_use(), inits[index])
    rw.replace_uses(subset, rw.add_argument(body, subset.type))
    rw.set_operands(body.terminator, [*body.terminator.operands, insertion.get_source_use().value])
    rw.replace_uses(insertion.op.result, insertion.get_container_use().value)

    new = rw.create(
        op.kind, op.operands, [*op.result_types, subset.type], op.attrs, [rw.take_region(op.regions[0])]
    )
    rw.update(new, **{op.kind.schema.operands[-1].name: [*inits, subset]})
    rw.move(insertion)
    rw.set_use(insertion.get_source_use(), new.results[-1])
    rw.set_use(insertion.get_container_use(), new.results[index])
    rw.replace(op, new.result_values[:-1])
    rw.replace_uses(new.results[index], insertion.op.result, except_in=insertion.op)
    new_loop = LOOP_LIKE.match(new)
    assert new_loop is not None
    return new_loop
