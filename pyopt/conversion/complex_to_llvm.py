"""Lowering of basic complex arithmetic to the llvm dialect, where a number is a struct of its two parts."""

from collections.abc import Callable
from typing import Final

from pyopt.conversion.complex_to_standard.builder import ComplexBuilder, Parts
from pyopt.conversion.complex_to_standard.division import divide_algebraically, divide_with_range_reduction
from pyopt.conversion.llvm_common.patterns import (
    LLVMPatternSet,
    convert_result_type,
    extract_members,
    replace_one_to_one,
)
from pyopt.conversion.llvm_common.registry import lower_with_registered_patterns, register_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.arith.expressions import Term
from pyopt.dialects.complex import ops
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import is_compatible_float_type
from pyopt.dialects.math import ops as math
from pyopt.ir.elements import get_component_type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()
register_llvm_patterns("complex", PATTERNS)


def _insert_parts(rw: LLVMRewriter, struct: Value, real: Value, imaginary: Value) -> Value:
    return build.insert_value(rw, build.insert_value(rw, struct, real, (0,)), imaginary, (1,))


@PATTERNS.on(ops.CONSTANT)
def lower_constant(constant: ops.Constant, adaptor: ops.Constant, rw: LLVMRewriter) -> bool:
    return replace_one_to_one(rw, constant.op, llvm.CONSTANT, [], constant.op.attrs)


@PATTERNS.on(ops.CREATE)
def lower_create(create: ops.Create, adaptor: ops.Create, rw: LLVMRewriter) -> bool:
    type = convert_result_type(rw, create.op)
    if type is not None:
        rw.replace(create, _insert_parts(rw, build.poison(rw, type), adaptor.real, adaptor.imaginary))
    return type is not None


@PATTERNS.on(ops.RE, ops.IM)
def lower_part(part: ops.ToReal, adaptor: ops.ToReal, rw: LLVMRewriter) -> bool:
    rw.replace(part, build.extract_value(rw, adaptor.complex, (0 if part.op.kind is ops.RE else 1,)))
    return True


class _StructBuilder(ComplexBuilder):
    """Builds a formula on converted `operands`. Their parts are extracted first, in order."""

    def __init__(self, rw: LLVMRewriter, operands: list[Value], fastmath: EnumAttr) -> None:
        parts = [extract_members(rw, operand, 2) for operand in operands]
        super().__init__(rw, parts[0][0].type, fastmath)
        self.converting_rw = rw
        self.operands = [self.wrap(operand) for operand in operands]
        self.parts = dict(zip(self.operands, parts))
        self.result = build.poison(rw, operands[0].type) if len(operands) == 2 else operands[0]

    def split(self, number: Term) -> Parts:
        real, imaginary = self.parts[number]
        return self.wrap(real), self.wrap(imaginary)

    def join(self, real: Term, imaginary: Term) -> Term:
        return self.wrap(_insert_parts(self.converting_rw, self.result, real.value, imaginary.value))


def _build_abs(builder: ComplexBuilder, number: Term) -> Term:
    real, imaginary = builder.split(number)
    square = real * real + imaginary * imaginary
    with builder.use_fastmath():
        return square.apply(math.SQRT)


def _build_add(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return builder.join(a + c, b + d)


def _build_sub(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return builder.join(a - c, b - d)


def _build_mul(builder: ComplexBuilder, lhs: Term, rhs: Term) -> Term:
    (a, b), (c, d) = builder.split(lhs), builder.split(rhs)
    return builder.join(c * a - d * b, b * c + a * d)


_FORMULAS: Final[dict[str, Callable[..., Term]]] = {
    ops.ABS.name: _build_abs,
    ops.ADD.name: _build_add,
    ops.DIV.name: divide_algebraically,
    ops.MUL.name: _build_mul,
    ops.SUB.name: _build_sub,
}


@PATTERNS.on(*_FORMULAS)
def lower_arithmetic(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    """Build the formula from arith and math ops, and lower those at once."""
    op, fastmath = view.op, view.op.get_attr("fastmath")
    assert isinstance(fastmath, EnumAttr)
    if not is_compatible_float_type(element := get_component_type(op.result.type)):
        return rw.notify_match_failure(op, f"LLVM has no arithmetic on '{element}'")
    formula = _FORMULAS[op.name]
    if op.kind is ops.DIV and rw.converter.options.get("complex-range") == "improved":
        formula = divide_with_range_reduction
    builder = _StructBuilder(rw, adaptor.op.operands, fastmath)
    rw.replace(op, formula(builder, *builder.operands).value)
    lower_with_registered_patterns(rw, list(rw.created_ops))
    return True
