"""Lowering of `vector.print` of scalars and strings to calls of MLIR's runner utilities."""

from typing import Final

from pyopt.conversion.llvm_common.patterns import LLVMPatternSet
from pyopt.conversion.llvm_common.runtime import build_print_string, call_function
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.views import Print
from pyopt.ir.base import Type
from pyopt.ir.types import BF16, F16, F32, F64, I16, I32, I64, INDEX, FloatType, IntegerType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_FLOAT_PRINTERS: Final[dict[Type, str]] = {
    F16: "printF16",
    BF16: "printBF16",
    F32: "printF32",
    F64: "printF64",
}
_APFLOAT_SEMANTICS: Final = {  # the numbers by which `printApFloat` identifies the formats
    "f8E5M2": 7,
    "f8E5M2FNUZ": 8,
    "f8E4M3": 9,
    "f8E4M3FN": 10,
    "f8E4M3FNUZ": 11,
    "f8E4M3B11FNUZ": 12,
    "f8E3M4": 13,
    "f8E8M0FNU": 15,
    "f6E3M2FN": 16,
    "f6E2M3FN": 17,
    "f4E2M1FN": 18,
}


def _print_scalar(rw: LLVMRewriter, op: Print, type: Type, value: Value) -> bool:
    """Print `value`, the conversion of a scalar of `type`. Return False if no function prints that type."""
    if type in _FLOAT_PRINTERS:
        argument = build.cast(rw, llvm.BITCAST, value, I16) if type in (F16, BF16) else value
        call_function(rw, op.op, _FLOAT_PRINTERS[type], [argument])
        return True
    if isinstance(type, FloatType) and type.format.name in _APFLOAT_SEMANTICS:
        semantics = build.constant(rw, _APFLOAT_SEMANTICS[type.format.name], I32)
        call_function(rw, op.op, "printApFloat", [semantics, build.cast(rw, llvm.ZEXT, value, I64)])
        return True
    if type is not INDEX and not (isinstance(type, IntegerType) and type.width <= I64.width):
        return rw.notify_match_failure(op, f"no runtime function prints '{type}'")
    is_unsigned = not isinstance(type, IntegerType) or type.sign == "u"
    if (width := bit_width(value.type)) < I64.width:
        value = arith_build.cast(rw, arith.EXTUI if is_unsigned or width == 1 else arith.EXTSI, value, I64)
    call_function(rw, op.op, "printU64" if is_unsigned else "printI64", [value])
    return True


@PATTERNS.on(ops.PRINT)
def lower_print(op: Print, adaptor: Print, rw: LLVMRewriter) -> bool:
    if op.source and adaptor.source and not _print_scalar(rw, op, op.source.type, adaptor.source):
        return False
    if op.text is not None:
        build_print_string(rw, op.op, "vector_print_str", op.text.value, "printString")
    elif op.punctuation.keyword != "no_punctuation":
        call_function(rw, op.op, f"print{op.punctuation.keyword.title()}", [])
    rw.erase(op)
    return True
