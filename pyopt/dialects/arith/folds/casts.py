"""Folds of casts: of constants, and of a cast of a cast."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.dialects.arith.constant_folding import fold_constants
from pyopt.dialects.arith.shapes import get_float_format
from pyopt.dialects.arith.views import Cast, FloatCast, TruncF, TruncI
from pyopt.ir.types import bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded
from pyopt.scalar import casts


def _set_cast_source(cast: Cast, source: Value) -> Folded:
    cast.op.set_operand(0, source)
    return IN_PLACE


def _truncate_original(truncation: Cast, original: Value) -> Folded:
    """Fold a truncation of what was extended from `original`, unless the two amount to an extension."""
    if original.type is truncation.result.type:
        return original
    is_wider = bit_width(original.type) > bit_width(truncation.result.type)
    return _set_cast_source(truncation, original) if is_wider else None


@FOLDS.on(ops.EXTSI, ops.EXTUI)
def fold_ext(ext: Cast) -> Folded:
    inner = ext.source.defining_op
    if inner is not None and inner.kind is ext.op.kind:
        return _set_cast_source(ext, inner.operands[0])
    return fold_constants(ext)


@FOLDS.on(ops.TRUNCI)
def fold_trunci(trunc: TruncI) -> Folded:
    ext = ops.EXTSI.defining(trunc.source) or ops.EXTUI.defining(trunc.source)
    if ext is not None:
        return _truncate_original(trunc, ext.source)
    inner = ops.TRUNCI.defining(trunc.source)
    if inner is None:
        return fold_constants(trunc)
    # A flag constrains all the dropped bits, so both truncations must have it.
    trunc.op.set_attr("overflowFlags", OVERFLOW.get(trunc.overflow.value & inner.overflow.value))
    return _set_cast_source(trunc, inner.source)


def _fold_if_exact(cast: FloatCast) -> Folded:
    source, target = get_float_format(cast.source.type), get_float_format(cast.result.type)
    return fold_constants(cast, lambda bits: casts.is_exact_conversion(source, target, bits))


def _has_contract_flag(cast: FloatCast) -> bool:
    return cast.fastmath is not None and cast.fastmath.has("contract")


@FOLDS.on(ops.EXTF)
def fold_extf(ext: FloatCast) -> Folded:
    """A round trip through a narrower type may be skipped if both casts allow contraction."""
    trunc = ops.TRUNCF.defining(ext.source)
    if (
        trunc is not None
        and trunc.source.type is ext.result.type
        and _has_contract_flag(trunc)
        and _has_contract_flag(ext)
    ):
        return trunc.source
    return _fold_if_exact(ext)


@FOLDS.on(ops.TRUNCF)
def fold_truncf(trunc: TruncF) -> Folded:
    ext = ops.EXTF.defining(trunc.source)
    if ext is not None and get_float_format(ext.result.type).can_represent(get_float_format(ext.source.type)):
        return _truncate_original(trunc, ext.source)
    return _fold_if_exact(trunc)


@FOLDS.on(ops.SITOFP, ops.UITOFP, ops.FPTOSI, ops.FPTOUI, ops.INDEX_CAST, ops.INDEX_CASTUI, ops.BITCAST)
def fold_cast(cast: Cast) -> Folded:
    return fold_constants(cast) or (cast.source if cast.source.type is cast.result.type else None)
