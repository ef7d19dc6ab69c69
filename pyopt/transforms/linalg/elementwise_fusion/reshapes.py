"""Patterns that move `tensor.expand_shape` up, and `tensor.collapse_shape` down, past pads and reshapes."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.views import ExpandShape, Pad
from pyopt.dialects.utils.reassociation import Reassociation, create_groups_from_lengths
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.op_fold_result import OpFoldResult, are_all_constant, fold_to_int
from pyopt.ir.operation import Block, Region
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

PROPAGATE_RESHAPES: Final = PatternSet()


def recreate_pad(
    rw: Rewriter, pad: Pad, source: Value, dims: Sequence[int | None], shape: Sequence[int]
) -> Value:
    """Pad `source` to `shape` with the uniform value of `pad`.

    For each dimension of `source`, `dims` names the dimension of `pad` whose padding it gets, if any.
    """
    padding = pad.uniform_padding
    assert padding is not None
    if pad.op.defines(padding) and (constant := padding.defining_op) is not None:
        padding = rw.clone(constant).result
    low, high = [
        [0 if dim is None else fold_to_int(items[dim]) for dim in dims]
        for items in (pad.mixed_low, pad.mixed_high)
    ]
    block = Block([INDEX] * len(dims), rw.loc)
    type = get_tensor_type(pad.result).with_shape(shape)
    padded = build.create_pad_with_body(rw, source, low, high, Region(block), type, pad.nofold is not None)
    with rw.inside(block):
        rw.build(ops.YIELD, value=padding)
    return padded.result


def _can_expand_pad(pad: Pad, groups: Reassociation) -> bool:
    return pad.uniform_padding is not None and all(
        len(group) == 1 or are_all_constant([low, high], 0)
        for group, low, high in zip(groups, pad.mixed_low, pad.mixed_high, strict=True)
    )


def _pad_expanded(rw: Rewriter, pad: Pad, source: Value, groups: Reassociation) -> Value:
    dims = [dim if len(group) == 1 else None for dim, group in enumerate(groups) for _ in group]
    padded_shape, source_shape = get_tensor_type(pad.result).shape, get_tensor_type(source).shape
    shape = [size if dim is None else padded_shape[dim] for dim, size in zip(dims, source_shape)]
    return recreate_pad(rw, pad, source, dims, shape)


@PROPAGATE_RESHAPES.on(ops.PAD)
def swap_pad_of_collapse_shape(pad: Pad, rw: Rewriter) -> bool:
    collapse = ops.COLLAPSE_SHAPE.defining(pad.source)
    if collapse is None or not pad.source.has_one_use or not collapse.groups:
        return False
    if not _can_expand_pad(pad, collapse.groups):
        return False
    padded = _pad_expanded(rw, pad, collapse.src, collapse.groups)
    collapsed = build.create_collapse_shape(rw, padded, collapse.groups)
    rw.replace(pad, build.cast_if_needed(rw, collapsed, pad.result.type))
    return True


@PROPAGATE_RESHAPES.on(ops.EXPAND_SHAPE)
def swap_expand_shape_of_pad(expand: ExpandShape, rw: Rewriter) -> bool:
    pad, groups = ops.PAD.defining(expand.src), expand.groups
    if pad is None or not expand.src.has_one_use or not groups or not _can_expand_pad(pad, groups):
        return False
    shape = expand.mixed_output_shape
    for dim, group in enumerate(groups):
        if len(group) == 1:
            shape[group[0]] = build.get_mixed_size(rw, pad.source, dim)
    padded = _pad_expanded(rw, pad, build.create_expand_shape(rw, pad.source, groups, shape), groups)
    rw.replace(expand, build.cast_if_needed(rw, padded, expand.result.type))
    return True


@PROPAGATE_RESHAPES.on(ops.EXPAND_SHAPE)
def swap_expand_shape_of_collapse_shape(expand: ExpandShape, rw: Rewriter) -> bool:
    """Expand first and collapse second, if the two reshapes change different dimensions."""
    collapse = ops.COLLAPSE_SHAPE.defining(expand.src)
    if collapse is None or not expand.groups:
        return False
    pairs = list(zip(collapse.groups, expand.groups, strict=True))
    for merged, split in pairs:
        if len(merged) == len(split):
            sizes = [collapse.src_type.shape[dim] for dim in merged]
            if sizes != [expand.result_type.shape[dim] for dim in split] or sizes.count(DYNAMIC) > 1:
                return False
        elif len(merged) > 1 and len(split) > 1:
            return False
    source_sizes, result_sizes = build.get_mixed_sizes(rw, collapse.src), expand.mixed_output_shape
    shape: list[OpFoldResult] = []
    split_lengths: list[int] = []
    merged_lengths: list[int] = []
    for merged, split in pairs:
        is_merged = len(merged) > len(split)
        shape += [source_sizes[dim] for dim in merged] if is_merged else [result_sizes[dim] for dim in split]
        split_lengths += [len(split)] if len(split) > len(merged) else [1] * len(merged)
        merged_lengths += [len(merged)] if is_merged else [1] * len(split)
    result = collapse.src
    if len(split_lengths) < len(shape):
        result = build.create_expand_shape(rw, result, create_groups_from_lengths(split_lengths), shape)
    if len(merged_lengths) < len(shape):
        result = build.create_collapse_shape(rw, result, create_groups_from_lengths(merged_lengths))
    rw.replace(expand, build.cast_if_needed(rw, result, expand.result.type))
    return True
