"""Lower `tosa.reshape`, `slice`, `pad` and `concat` to the tensor dialect."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from typing import Final

from pyopt.conversion.tosa_common.builders import (
    create_empty,
    create_expand_to_type,
    create_folded_cast,
    create_folded_dim,
)
from pyopt.conversion.tosa_common.types import (
    convert_to_signless,
    create_type_converter,
    require_constant,
    require_ranked,
)
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.tensor import build
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.utils.reassociation import Reassociation, create_groups_from_lengths
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult, fold_to_int
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

_PATTERNS: Final = ConversionPatternSet()


def _resolve_target_shape(source: Sequence[int], requested: Sequence[int]) -> list[int]:
    """Return the shape that a reshape expands to, which is dynamic exactly if `source` is."""
    shape = [DYNAMIC if size < 0 else size for size in requested]
    if DYNAMIC in source:
        return shape if DYNAMIC in shape or not shape else [DYNAMIC, *shape[1:]]
    known_count = prod([size for size in shape if size != DYNAMIC])
    shape = [prod(source) // max(known_count, 1) if size == DYNAMIC else size for size in shape]
    if prod(shape) != prod(source):
        raise MatchFailure(f"cannot reshape {prod(source)} elements into {prod(shape)}")
    return shape


def _find_common_collapse(lhs: Sequence[int], rhs: Sequence[int]) -> list[int]:
    """Return the shape of highest rank to which both `lhs` and `rhs` collapse."""
    if not lhs or not rhs or DYNAMIC in lhs:
        return [DYNAMIC] if lhs and rhs else []
    shape, lhs_sizes, rhs_sizes = [], iter(lhs), iter(rhs)
    for left, right in zip(lhs_sizes, rhs_sizes):
        while left != right:
            left, right = (left * next(lhs_sizes), right) if left < right else (left, right * next(rhs_sizes))
        shape.append(left)
    return shape


def _group_dimensions(expanded: Sequence[int], collapsed: Sequence[int]) -> Reassociation:
    """Return which dimensions of `expanded` form each one of `collapsed`.

    A unit dimension joins the one before.
    """
    lengths, start = [], 0
    for index, size in enumerate(collapsed):
        stop = len(expanded)
        if index + 1 < len(collapsed):
            stop = start + 1 + list(accumulate(expanded[start:], lambda lhs, rhs: lhs * rhs)).index(size)
            while collapsed[index + 1] != 1 and expanded[stop] == 1:
                stop += 1
        lengths.append(stop - start)
        start = stop
    return create_groups_from_lengths(lengths)


@_PATTERNS.on(ops.RESHAPE)
def lower_reshape(op: views.Reshape, adaptor: views.Reshape, rw: Rewriter) -> bool:
    """Collapse the input as far as necessary, then expand it."""
    type, requested = require_ranked(adaptor.input.type), require_constant(op.shape)
    if not requested:
        type = type.with_shape([1] * type.rank)
    shape = _resolve_target_shape(type.shape, requested)
    common = _find_common_collapse(type.shape, shape)
    value = create_folded_cast(rw, adaptor.input, type)
    value = fold_new_value(
        rw,
        build.create_collapse_shape(
            rw, value, _group_dimensions(type.shape, common), type.with_shape(common)
        ),
    )
    value = fold_new_value(
        rw, create_expand_to_type(rw, value, _group_dimensions(shape, common), type.with_shape(shape))
    )
    rw.replace(op, create_folded_cast(rw, value, convert_to_signless(op.output.type)))
    return True


@_PATTERNS.on(ops.SLICE)
def lower_slice(op: views.Slice, adaptor: views.Slice, rw: Rewriter) -> bool:
    require_ranked(op.input.type)
    type, starts = require_ranked(convert_to_signless(op.output.type)), require_constant(op.start)
    sizes: list[OpFoldResult] = list(require_constant(op.size))
    for dim, start in enumerate(starts):
        if sizes[dim] == -1:
            extent = build.create_dim(rw, adaptor.input, dim)
            sizes[dim] = arith_build.binary(rw, arith.SUBI, extent, arith_build.index(rw, start))
    result = build.create_extract_slice(
        rw, adaptor.input, SliceParameters([*starts], sizes, [1] * len(sizes))
    )
    rw.replace(op, create_folded_cast(rw, result, type))
    for operand in (op.start, op.size):
        if operand.has_one_use and operand.defining_op is not None:
            rw.erase(operand.defining_op)
    return True


@_PATTERNS.on(ops.PAD)
def lower_pad(op: views.Pad, adaptor: views.Pad, rw: Rewriter) -> bool:
    rank, type = require_ranked(op.input.type).rank, require_ranked(convert_to_signless(op.output.type))
    padding = require_constant(op.padding)
    if require_ranked(adaptor.pad_const.type).element is not type.element:
        raise MatchFailure(f"expected a padding value of type '{type.element}'")
    value = fold_new_value(rw, build.create_extract(rw, adaptor.pad_const, [arith_build.index(rw, 0)]))
    amounts = [arith_build.index(rw, amount) for amount in padding]
    body = Block([INDEX] * rank, rw.loc)
    padded = build.create_pad_with_body(rw, adaptor.input, amounts[::2], amounts[1::2], Region(body), type)
    with rw.inside(body):
        rw.build(tensor.YIELD, value=value)
    rw.replace(op, padded)
    return True


@_PATTERNS.on(ops.CONCAT)
def lower_concat(op: views.Concat, adaptor: views.Concat, rw: Rewriter) -> bool:
    """Insert the inputs into an empty tensor, one after another."""
    type, axis = require_ranked(convert_to_signless(op.output.type)), op.axis.value
    if any(require_ranked(input.type).element is not type.element for input in adaptor.inputs):
        raise MatchFailure(f"expected inputs with elements of type '{type.element}'")
    axis_index = arith_build.index(rw, axis)
    sizes = build.get_mixed_sizes(rw, adaptor.inputs[0])
    offsets: list[OpFoldResult] = [0, sizes[axis]]
    for input in adaptor.inputs[1:]:
        size = create_folded_dim(rw, input, axis_index)
        offsets.append(
            fold_to_int(rw.create_or_fold(arith.ADDI, lhs=materialize_index(rw, offsets[-1]), rhs=size))
        )
    sizes[axis] = offsets[-1]
    dynamic_sizes = [
        materialize_index(rw, size) for size, static in zip(sizes, type.shape) if static == DYNAMIC
    ]
    result = create_empty(rw, type.shape, type.element, dynamic_sizes)
    for input, offset in zip(adaptor.inputs, offsets):
        starts = [offset if dim == axis else 0 for dim in range(type.rank)]
        parameters = SliceParameters(starts, build.get_mixed_sizes(rw, input), [1] * type.rank)
        result = fold_new_value(rw, build.create_insert_slice(rw, input, result, parameters))
    rw.replace(op, result)
    return True


def convert_tosa_to_tensor(rw: Rewriter, root: Operation) -> None:
    target = ConversionTarget()
    target.add_legal("arith", "tensor")
    target.add_illegal(ops.RESHAPE, ops.SLICE, ops.PAD, ops.CONCAT)
    apply_partial_conversion(rw, root, target, _PATTERNS, converter=create_type_converter())
