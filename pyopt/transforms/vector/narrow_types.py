"""Patterns that rewrite ops on vectors of sub-byte integers as shuffles and bitwise ops on wider ones.

The elements are assumed to be packed in little-endian order.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_shuffle, create_transpose
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Cast, Transpose
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import I8, VectorType, bit_width, is_signless_integer
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

NARROW_TYPE_REWRITES: Final = PatternSet()

_BYTE_WIDTH: Final = 8


def _apply_constant(rw: Rewriter, kind: OpDef[View], vector: Value, numbers: int | Sequence[int]) -> Value:
    """Create the binary op `kind` on `vector` and a splat of, or the list of, `numbers`."""
    if isinstance(numbers, int):
        return arith_build.binary(rw, kind, vector, arith_build.constant(rw, numbers, vector.type))
    constant = build_constant(rw, DenseElementsAttr.get(get_vector_type(vector), numbers))
    return arith_build.binary(rw, kind, vector, constant)


def _resize_elements(rw: Rewriter, vector: Value, type: Type) -> Value:
    if vector.type is type:
        return vector
    return arith_build.cast(
        rw, arith.TRUNCI if bit_width(type) < bit_width(vector.type) else arith.EXTUI, vector, type
    )


def _can_gather_bits(cast: Cast, source: Value, result_type: Type) -> bool:
    """Return whether the elements of `cast` can be assembled in those of `source`, to give `result_type`."""
    type = get_vector_type(cast.result)
    return (
        type.rank == 1
        and not type.is_scalable
        and is_signless_integer(type.element)
        and is_signless_integer(get_vector_type(source).element)
        and bit_width(result_type) % _BYTE_WIDTH == 0
        and bit_width(type) <= bit_width(source.type)
    )


def _gather_bits(rw: Rewriter, cast: Cast, source: Value) -> Value:
    """Assemble the zero-extended elements of `cast` from `source`, which extends its operand."""
    source_width, width = bit_width(cast.source.type), bit_width(cast.result.type)
    starts = range(0, get_vector_type(cast.result).num_elements * width, width)
    step_count = max((start + width - 1) // source_width - start // source_width + 1 for start in starts)
    result = None
    for step in range(step_count):
        indices, masks, right_shifts, left_shifts = [], [], [], []
        for start in starts:
            index = start // source_width + step
            first_bit = index * source_width
            low, high = max(start - first_bit, 0), min(start + width - first_bit, source_width)
            indices.append(index if low < high else 0)
            masks.append((1 << high) - (1 << low) if low < high else 0)
            right_shifts.append(low)
            left_shifts.append(min(first_bit + low - start, width) % bit_width(source.type))
        bits = _apply_constant(rw, arith.ANDI, create_shuffle(rw, source, source, indices), masks)
        bits = _apply_constant(
            rw, arith.SHLI, _apply_constant(rw, arith.SHRUI, bits, right_shifts), left_shifts
        )
        result = bits if result is None else arith_build.binary(rw, arith.ORI, result, bits)
    assert result is not None
    return result


@NARROW_TYPE_REWRITES.on(ops.BITCAST)
def rewrite_bitcast_of_truncation(cast: Cast, rw: Rewriter) -> bool:
    truncation = arith.TRUNCI.defining(cast.source)
    if truncation is None or not _can_gather_bits(cast, truncation.source, cast.result.type):
        return False
    rw.replace(cast, _resize_elements(rw, _gather_bits(rw, cast, truncation.source), cast.result.type))
    return True


@NARROW_TYPE_REWRITES.on(arith.EXTUI, arith.EXTSI)
def rewrite_extension_of_bitcast(extension: View, rw: Rewriter) -> bool:
    cast, type = ops.BITCAST.defining(extension.op.operands[0]), extension.op.result.type
    if cast is None or not _can_gather_bits(cast, cast.source, type):
        return False
    result = _resize_elements(rw, _gather_bits(rw, cast, cast.source), type)
    if extension.op.kind is arith.EXTSI:
        shift = bit_width(type) - bit_width(cast.result.type)
        result = _apply_constant(rw, arith.SHRSI, _apply_constant(rw, arith.SHLI, result, shift), shift)
    rw.replace(extension, result)
    return True


def _is_byte_aligned(narrow: Type, wide: Type, widths: Sequence[int]) -> bool:
    """Return whether rows of `narrow`, with one of `widths`, and elements of `wide` fill whole bytes."""
    if not isinstance(narrow, VectorType) or narrow.rank == 0 or narrow.is_scalable:
        return False
    width = bit_width(narrow)
    return width in widths and narrow.shape[-1] * width % _BYTE_WIDTH == bit_width(wide) % _BYTE_WIDTH == 0


def _extract_field(rw: Rewriter, packed: Value, offset: int, width: int, is_signed: bool) -> Value:
    """Extend the `width` bits at `offset` of each byte of `packed` to the byte."""
    high_bit_count = _BYTE_WIDTH - offset - width
    if is_signed:
        shifted = _apply_constant(rw, arith.SHLI, packed, high_bit_count) if high_bit_count else packed
        return _apply_constant(rw, arith.SHRSI, shifted, _BYTE_WIDTH - width)
    shifted = _apply_constant(rw, arith.SHRUI, packed, offset) if offset else packed
    return _apply_constant(rw, arith.ANDI, shifted, (1 << width) - 1) if high_bit_count else shifted


@NARROW_TYPE_REWRITES.on(arith.EXTSI, arith.SITOFP, arith.EXTUI, arith.UITOFP, benefit=2)
def rewrite_aligned_extension(extension: View, rw: Rewriter) -> bool:
    """Unpack i2 or i4 elements to bytes with shifts and interleaves, then extend those."""
    op = extension.op
    source, result_type = op.operands[0], op.result.type
    if not _is_byte_aligned(source.type, result_type, (2, 4)):
        return False
    type, width = get_vector_type(source), bit_width(source.type)
    packed_type = type.with_shape([*type.shape[:-1], type.shape[-1] * width // _BYTE_WIDTH]).with_element(I8)
    packed, is_signed = (
        rw.build_value(ops.BITCAST, [packed_type], source=source),
        op.kind in (arith.EXTSI, arith.SITOFP),
    )
    fields = [_extract_field(rw, packed, offset, width, is_signed) for offset in range(0, _BYTE_WIDTH, width)]
    while half := len(fields) // 2:
        fields = [rw.build_value(ops.INTERLEAVE, lhs=lhs, rhs=rhs) for lhs, rhs in zip(fields, fields[half:])]
    rw.replace(
        op,
        fields[0] if fields[0].type is result_type else arith_build.cast(rw, op.kind, fields[0], result_type),
    )
    return True


@NARROW_TYPE_REWRITES.on(arith.TRUNCI, benefit=2)
def rewrite_aligned_truncation(truncation: View, rw: Rewriter) -> bool:
    """Truncate to bytes, then pack pairs of them as i4 elements."""
    source, type = truncation.op.operands[0], truncation.op.result.type
    if not _is_byte_aligned(type, source.type, (4,)):
        return False
    halves = rw.build(
        ops.DEINTERLEAVE, source=_resize_elements(rw, source, get_vector_type(source).with_element(I8))
    )
    low, high = (
        _apply_constant(rw, arith.ANDI, halves.res1, 0xF),
        _apply_constant(rw, arith.SHLI, halves.res2, 4),
    )
    rw.replace(truncation, rw.build(ops.BITCAST, [type], source=arith_build.binary(rw, arith.ORI, low, high)))
    return True


@NARROW_TYPE_REWRITES.on(ops.TRANSPOSE)
def transpose_as_bytes(transpose: Transpose, rw: Rewriter) -> bool:
    type = get_vector_type(transpose.source)
    if not is_signless_integer(type.element) or bit_width(type) >= _BYTE_WIDTH:
        return False
    extended = arith_build.cast(rw, arith.EXTSI, transpose.source, type.with_element(I8))
    rw.replace(
        transpose,
        _resize_elements(
            rw, create_transpose(rw, extended, transpose.permutation.values), transpose.result.type
        ),
    )
    return True
