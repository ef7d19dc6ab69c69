"""Patterns that merge two casts, or move an op past the extension of its operands."""

from pyopt.dialects.arith import build, ops
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.dialects.arith.shapes import Binary, get_float_format
from pyopt.dialects.arith.views import Cast, CmpI, TruncF, TruncI
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.operation import Operation
from pyopt.ir.types import bit_width
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.casts import TO_NEAREST_EVEN
from pyopt.scalar.comparisons import EQ, NE


def _replace_with_single_cast(rw: Rewriter, outer: Cast, inner: Cast, like: Cast) -> bool:
    """Replace two casts with one of the same kind as `like`."""
    rw.replace(outer, build.cast(rw, like.op.kind, inner.source, outer.result.type))
    return True


@CANONICAL.on(ops.INDEX_CAST, ops.INDEX_CASTUI)
def drop_index_round_trip(cast: Cast, rw: Rewriter) -> bool:
    """index_cast(index_cast(x)) -> x, if the intermediate type holds every bit"""
    inner = Cast.defining(cast.source)
    if inner is None or inner.op.kind is not cast.op.kind or inner.source.type is not cast.result.type:
        return False
    if bit_width(inner.result.type) < bit_width(inner.source.type):
        rw.explain(cast, f"kept both casts: '{inner.result.type}' is narrower than '{inner.source.type}'")
        return False
    rw.replace(cast, inner.source)
    return True


@CANONICAL.on(ops.INDEX_CAST, ops.INDEX_CASTUI)
def fold_extension_into_index_cast(cast: Cast, rw: Rewriter) -> bool:
    ext = (ops.EXTSI if cast.op.kind is ops.INDEX_CAST else ops.EXTUI).defining(cast.source)
    return ext is not None and _replace_with_single_cast(rw, cast, ext, cast)


@CANONICAL.on(ops.BITCAST)
def merge_bitcasts(cast: Cast, rw: Rewriter) -> bool:
    inner = ops.BITCAST.defining(cast.source)
    return inner is not None and _replace_with_single_cast(rw, cast, inner, cast)


@CANONICAL.on(ops.EXTSI)
def extend_known_zero_sign(ext: Cast, rw: Rewriter) -> bool:
    """extsi(extui(x)) -> extui(x)"""
    inner = ops.EXTUI.defining(ext.source)
    return inner is not None and _replace_with_single_cast(rw, ext, inner, inner)


@CANONICAL.on(ops.TRUNCI)
def fold_truncation_of_extension(trunc: TruncI, rw: Rewriter) -> bool:
    """trunci(ext(x)) -> ext(x), if only extended bits are dropped"""
    ext = ops.EXTSI.defining(trunc.source) or ops.EXTUI.defining(trunc.source)
    if ext is None or bit_width(ext.source.type) >= bit_width(trunc.result.type):
        return False
    return _replace_with_single_cast(rw, trunc, ext, ext)


@CANONICAL.on(ops.TRUNCI)
def convert_truncated_shift_to_unsigned(trunc: TruncI, rw: Rewriter) -> bool:
    """trunci(shrsi(x, n)) -> trunci(shrui(x, n)), if exactly the n bits shifted in are dropped"""
    shift = ops.SHRSI.defining(trunc.source)
    if shift is None or shift.rhs.as_int != bit_width(trunc.source.type) - bit_width(trunc.result.type):
        return False
    amount = shift.rhs.constant
    assert amount is not None
    shifted = rw.build(
        ops.SHRUI, [shift.lhs.type], lhs=shift.lhs, rhs=build_constant(rw, amount), exact=shift.exact
    )
    flags = OVERFLOW.get(trunc.overflow.value & ~OVERFLOW.cases["nsw"])  # the zeros need not repeat the sign
    rw.replace(trunc, rw.build(ops.TRUNCI, [trunc.result.type], source=shifted.result, overflow=flags))
    return True


@CANONICAL.on(ops.TRUNCF)
def fold_truncation_into_int_to_float(trunc: TruncF, rw: Rewriter) -> bool:
    """truncf(sitofp(x)) -> sitofp(x), if the first conversion is exact, so that only one ever rounds."""
    inner = ops.SITOFP.defining(trunc.source) or ops.UITOFP.defining(trunc.source)
    mode = trunc.roundingmode
    if inner is None or (mode is not None and mode.value != TO_NEAREST_EVEN):
        return False
    digits = bit_width(inner.source.type) - (inner.op.kind is ops.SITOFP)
    if digits > get_float_format(inner.result.type).precision:
        rw.explain(trunc, f"kept both casts: the first rounds '{inner.source.type}' too")
        return False
    return _replace_with_single_cast(rw, trunc, inner, inner)


def _match_extended_operands(op: Operation) -> tuple[Cast, Cast] | None:
    """Return the ops that define both operands of `op`, if they are the same extension of the same type."""
    first, second = op.operands[0].defining_op, op.operands[1].defining_op
    if first is None or second is None or first.kind is not second.kind:
        return None
    if first.kind is not ops.EXTSI and first.kind is not ops.EXTUI:
        return None
    return (Cast(first), Cast(second)) if first.operands[0].type is second.operands[0].type else None


@CANONICAL.on(ops.ANDI, ops.ORI, ops.XORI)
def combine_bits_before_extending(binary: Binary, rw: Rewriter) -> bool:
    """ext(x) & ext(y) -> ext(x & y)"""
    pair = _match_extended_operands(binary.op)
    if pair is None:
        return False
    narrow = build.binary(rw, binary.op.kind, pair[0].source, pair[1].source)
    rw.replace(binary, build.cast(rw, pair[0].op.kind, narrow, binary.result.type))
    return True


@CANONICAL.on(ops.CMPI)
def compare_before_extending(compare: CmpI, rw: Rewriter) -> bool:
    """ext(x) == ext(y) -> x == y"""
    pair = _match_extended_operands(compare.op)
    if pair is None or compare.predicate.value not in (EQ, NE):
        return False
    rw.replace(compare, build.cmpi(rw, compare.predicate.value, pair[0].source, pair[1].source))
    return True
