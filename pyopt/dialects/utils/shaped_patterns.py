"""The folds and patterns that the tensor and memref dialects both have."""

from collections.abc import Sequence

from pyopt.dialects.utils.reassociation import (
    ExpandShapeLike,
    Reassociation,
    ReassociativeReshape,
    compose_groups,
    compute_collapsed_shape,
    create_groups_from_lengths,
    get_output_shape_fields,
    get_reassociation_attr,
    infer_collapse_groups,
)
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.utils.strided_layout import has_identity_layout
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult, fold_index_list
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import Folded
from pyopt.rewrite.rewriter import Rewriter


def fold_identity_cast(cast: View) -> Folded:
    source = cast.op.operands[0]
    return source if source.type is cast.op.result.type else None


def fold_rank(rank: View) -> Folded:
    type = get_shaped_type(rank.op.operands[0])
    return get_index_attr(type.rank) if type.has_rank else None


def cast_to_index(rw: Rewriter, value: Value) -> Value:
    return (
        value if value.type is INDEX else rw.create(get_op_def("arith.index_cast"), [value], [INDEX]).result
    )


def _get_producer_reshape(reshape: ReassociativeReshape, expanding: bool) -> ReassociativeReshape | None:
    producer = ReassociativeReshape.defining(reshape.src)
    return producer if producer is not None and isinstance(producer, ExpandShapeLike) == expanding else None


def fold_reshape(reshape: ReassociativeReshape) -> Folded:
    """Fold a reshape to its own type, or one that is known to invert its producer."""
    source, type = reshape.op.operands[0], get_shaped_type(reshape.op.result)
    if source.type is type:
        return source
    inverse = _get_producer_reshape(reshape, not isinstance(reshape, ExpandShapeLike))
    if inverse is None or inverse.src_type is not type:
        return None
    if type.dynamic_dims < 2:
        return inverse.src
    if reshape.reassociation is not inverse.reassociation:
        return None
    if isinstance(reshape, ExpandShapeLike):
        for group in reshape.groups:
            if [type.shape[dim] for dim in group].count(DYNAMIC) > 1:
                return None
    return inverse.src


def build_reshape(
    rw: Rewriter,
    dialect: str,
    source: Value,
    type: Type,
    groups: Reassociation,
    shape: Sequence[OpFoldResult] | None,
) -> Value:
    """Build an `expand_shape` to `shape` or, if `shape` is None, a `collapse_shape`."""
    kind = get_op_def(f"{dialect}.{'collapse' if shape is None else 'expand'}_shape")
    fields = {} if shape is None else get_output_shape_fields(shape)
    return rw.build(
        kind, [type], src=source, reassociation=get_reassociation_attr(groups), **fields
    ).op.result


def _replace_with_reshape(
    rw: Rewriter,
    old: ReassociativeReshape,
    source: Value,
    groups: Reassociation,
    shape: list[OpFoldResult] | None,
) -> bool:
    rw.replace(old, build_reshape(rw, old.op.kind.dialect, source, old.result_type, groups, shape))
    return True


def _has_layout(*reshapes: ReassociativeReshape) -> bool:
    return any(isinstance(r.src_type, MemRefType) and not has_identity_layout(r.src_type) for r in reshapes)


def _is_valid_collapse(expanded: Sequence[int], groups: Reassociation, collapsed: Sequence[int]) -> bool:
    return [] not in groups and compute_collapsed_shape(expanded, groups) == list(collapsed)


def merge_reshapes(second: ReassociativeReshape, rw: Rewriter) -> bool:
    """expand(expand(x)) -> expand(x); collapse(collapse(x)) -> collapse(x)"""
    first = _get_producer_reshape(second, isinstance(second, ExpandShapeLike))
    if first is None or _has_layout(first, second) or len(first.groups) == len(second.groups):
        return False
    if isinstance(second, ExpandShapeLike):
        return _replace_with_reshape(
            rw, second, first.src, compose_groups(first.groups, second.groups), second.mixed_output_shape
        )
    return _replace_with_reshape(rw, second, first.src, compose_groups(second.groups, first.groups), None)


def _group_by_coarse_groups(fine: Reassociation, coarse: Reassociation) -> Reassociation | None:
    """Return which groups of `fine` form each group of `coarse`, or None if one overlaps two."""
    stops = {group[-1]: index + 1 for index, group in enumerate(fine) if group}
    lengths: list[int] = []
    for group in coarse:
        if not group or group[-1] not in stops:
            return None
        lengths.append(stops[group[-1]] - sum(lengths))
    return create_groups_from_lengths(lengths)


def _build_product(rw: Rewriter, factors: list[OpFoldResult]) -> OpFoldResult:
    values: list[Value] = []
    constant = 1
    for factor in fold_index_list(factors):
        if isinstance(factor, int):
            constant *= factor
        else:
            values.append(factor)
    if not values:
        return constant
    rest: list[OpFoldResult] = [*values[1:]] if constant == 1 else [*values[1:], constant]
    product = values[0]
    for factor in rest:
        product = rw.create(
            get_op_def("arith.muli"), [product, materialize_index(rw, factor)], [INDEX]
        ).result
    return product


def compose_collapse_of_expand(collapse: ReassociativeReshape, rw: Rewriter) -> bool:
    """collapse(expand(x)) -> one reshape, if each group of one op lies within a group of the other."""
    expand = ExpandShapeLike.defining(collapse.src)
    if expand is None or _has_layout(expand, collapse) or expand.src_type is collapse.result_type:
        return False
    source, result = expand.src_type, collapse.result_type
    if source.rank > result.rank:
        groups = _group_by_coarse_groups(expand.groups, collapse.groups)
        return groups is not None and _replace_with_reshape(rw, collapse, expand.src, groups, None)
    groups = _group_by_coarse_groups(collapse.groups, expand.groups)
    if groups is None:
        return False
    if source.rank == result.rank:
        rw.replace(
            collapse, rw.create(get_op_def(f"{collapse.op.kind.dialect}.cast"), [expand.src], [result])
        )
        return True
    sizes = expand.mixed_output_shape
    shape = [_build_product(rw, [sizes[dim] for dim in group]) for group in collapse.groups]
    return _replace_with_reshape(rw, collapse, expand.src, groups, shape)


def _infer_direct_groups(
    high: Sequence[int], high_groups: Reassociation, low: Sequence[int], low_groups: Reassociation
) -> Reassociation | None:
    """Return the reassociation from `high` to `low`, given how each collapses to a common shape."""
    if not high_groups:
        return infer_collapse_groups(high, low)
    lengths: list[int] = []
    for high_group, low_group in zip(high_groups, low_groups, strict=True):
        high_sizes, low_sizes = [high[dim] for dim in high_group], [low[dim] for dim in low_group]
        if low_sizes.count(DYNAMIC) > 1:
            return None  # the same types may hide different sizes
        part = (
            create_groups_from_lengths([1] * len(low_sizes))
            if high_sizes == low_sizes
            else infer_collapse_groups(high_sizes, low_sizes)
        )
        if part is None:
            return None
        lengths += [len(group) for group in part]
    return create_groups_from_lengths(lengths)


def compose_expand_of_collapse(expand: ExpandShapeLike, rw: Rewriter) -> bool:
    """expand(collapse(x)) -> one reshape, if the static sizes determine its reassociation."""
    collapse = _get_producer_reshape(expand, False)
    if collapse is None or _has_layout(collapse, expand):
        return False
    source, result = collapse.src_type.shape, expand.result_type.shape
    if len(source) > len(result):
        groups = _infer_direct_groups(source, collapse.groups, result, expand.groups)
        is_valid = groups is not None and _is_valid_collapse(source, groups, result)
        return (
            groups is not None and is_valid and _replace_with_reshape(rw, expand, collapse.src, groups, None)
        )
    groups = (
        _infer_direct_groups(result, expand.groups, source, collapse.groups)
        if len(source) < len(result)
        else None
    )
    if groups is None or not _is_valid_collapse(result, groups, source):
        return False
    return _replace_with_reshape(rw, expand, collapse.src, groups, expand.mixed_output_shape)
