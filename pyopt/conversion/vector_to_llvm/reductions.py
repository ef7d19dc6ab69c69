"""Lowering of `vector.reduction`, with and without a mask, to LLVM's reduction intrinsics."""

from math import inf, nan
from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, convert_fastmath, has_unsupported_float
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.conversion.vector_to_llvm.options import REASSOCIATE_FP_REDUCTIONS
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.llvm import build
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Mask, Reduction
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import I32, FloatType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_INTRINSIC_SUFFIXES: Final = {
    "minui": "umin",
    "minsi": "smin",
    "maxui": "umax",
    "maxsi": "smax",
    "minnumf": "fmin",
    "maxnumf": "fmax",
    "minimumf": "fminimum",
    "maximumf": "fmaximum",
}
_KEEPS_ACC_PREDICATES: Final = {"minui": "ule", "minsi": "sle", "maxui": "uge", "maxsi": "sge"}
_NAN_PROPAGATING_KINDS: Final = ("minimumf", "maximumf")  # these have no vector-predicated intrinsic


def _get_intrinsic_suffix(kind: str, element: Type) -> str:
    return _INTRINSIC_SUFFIXES.get(kind, f"f{kind}" if isinstance(element, FloatType) else kind)


def _get_identity_bits(reduction: Reduction, element: Type) -> int:
    """Return the bits of the value of `element` that leaves every other unchanged under `reduction`."""
    kind, sign_bit = reduction.kind.keyword, 1 << (bit_width(element) - 1)
    if not isinstance(element, FloatType):
        return {"mul": 1, "and": -1, "minui": -1, "minsi": sign_bit - 1, "maxsi": -sign_bit}.get(kind, 0)
    if kind in ("add", "mul"):
        return element.format.from_int(int(kind == "mul"))
    if kind not in _NAN_PROPAGATING_KINDS:
        return FloatAttr.get(nan, element).bits | (sign_bit if kind == "minnumf" else 0)
    # Under `ninf` an infinity would be poison, and the largest finite value is an identity.
    return FloatAttr.get(inf if kind == "minimumf" else -inf, element).bits - reduction.fastmath.has("ninf")


def _build_identity(rw: LLVMRewriter, reduction: Reduction, type: Type) -> Value:
    bits = _get_identity_bits(reduction, type.get_element_type_or_self())
    return build.constant(rw, get_scalar_or_splat_attr(bits, type), type)


def _build_reduction(rw: LLVMRewriter, reduction: Reduction, vector: Value, acc: Value | None) -> Value:
    kind, element = reduction.kind.keyword, get_vector_type(vector).element
    suffix = _get_intrinsic_suffix(kind, element)
    intrinsic = get_op_def(f"llvm.intr.vector.reduce.{suffix}")
    attrs = EMPTY
    if isinstance(element, FloatType):
        flags = convert_fastmath(reduction.fastmath)
        if rw.converter.options.get(REASSOCIATE_FP_REDUCTIONS):
            flags = flags.enum.get(flags.value | flags.enum.cases["reassoc"])
        attrs = EMPTY.set("fastmathFlags", flags)
        if kind in ("add", "mul"):
            start = acc or _build_identity(rw, reduction, element)
            return rw.create(intrinsic, [start, vector], [element], attrs).result
    result = rw.create(intrinsic, [vector], [element], attrs).result
    if acc is None:
        return result
    if isinstance(element, FloatType):
        return build.binary(rw, get_op_def(f"llvm.intr.{kind.removesuffix('f')}"), result, acc)
    if kind in _KEEPS_ACC_PREDICATES:
        return build.select(rw, build.icmp(rw, _KEEPS_ACC_PREDICATES[kind], acc, result), acc, result)
    return build.binary(rw, get_op_def(f"llvm.{kind}"), acc, result)


@PATTERNS.on(ops.REDUCTION)
def lower_reduction(reduction: Reduction, adaptor: Reduction, rw: LLVMRewriter) -> bool:
    if reduction.masking_op is not None or has_unsupported_float(rw, reduction.op):
        return False
    rw.replace(reduction, _build_reduction(rw, reduction, adaptor.source, adaptor.acc))
    return True


def _build_vector_length(rw: LLVMRewriter, vector: Value) -> Value:
    type = get_vector_type(vector)
    length = build.constant(rw, type.num_elements, I32)
    if not type.is_scalable:
        return length
    scale = arith_build.cast(rw, arith.INDEX_CAST, rw.build_value(ops.VSCALE), I32)
    return arith_build.binary(rw, arith.MULI, length, scale)


@PATTERNS.on(ops.MASK)
def lower_masked_reduction(masking: Mask, adaptor: Mask, rw: LLVMRewriter) -> bool:
    reduction = ops.REDUCTION.match(masking.masked_op)
    if reduction is None or has_unsupported_float(rw, reduction.op):
        return False
    if rw.converter.convert_type(reduction.source.type) is None:
        return False
    rw.loc = reduction.op.loc
    vector = rw.get_remapped_value(reduction.source)
    acc = reduction.acc and rw.get_remapped_value(reduction.acc)
    kind, element = reduction.kind.keyword, get_vector_type(vector).element
    if kind in _NAN_PROPAGATING_KINDS:
        selected = build.select(rw, adaptor.mask, vector, _build_identity(rw, reduction, vector.type))
        rw.replace(masking, _build_reduction(rw, reduction, selected, acc))
        return True
    start = acc or _build_identity(rw, reduction, element)
    intrinsic = get_op_def(f"llvm.intr.vp.reduce.{_get_intrinsic_suffix(kind, element)}")
    rw.replace(
        masking,
        rw.create(intrinsic, [start, vector, adaptor.mask, _build_vector_length(rw, vector)], [element]),
    )
    return True
