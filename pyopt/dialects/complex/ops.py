"""The complex ops, and the `#complex.number` attribute."""

import operator
from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import FASTMATH_ATTR, NO_FASTMATH
from pyopt.dialects.arith.shapes import (
    FASTMATH_SYNTAX,
    FLOAT_BINARY_SYNTAX,
    PURE_ELEMENTWISE,
    SAME_TYPE_ELEMENTWISE,
)
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, AttributePrinter, DialectAttr, Type, get_unique
from pyopt.ir.constraints import ANY_FLOAT, ARRAY_ATTR, I1_TYPE, SIGNLESS_INTEGER, TypeConstraint
from pyopt.ir.elements import get_component_type
from pyopt.ir.fields import Operand, OptionalProp, Output, Prop
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import F64, ComplexType, FloatType, bit_width, is_int_or_float
from pyopt.ir.view import View
from pyopt.scalar import complexes
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_number
from pyopt.syntax.numbers import convert_float_literal

ANY_COMPLEX: Final = TypeConstraint(
    "complex-type", lambda type: isinstance(type, ComplexType), kind=ComplexType
)
FLOAT_COMPLEX: Final = TypeConstraint(
    "complex type with floating-point elements",
    lambda type: isinstance(type, ComplexType) and isinstance(type.element, FloatType),
    kind=ComplexType,
)


class NumberAttr(DialectAttr):
    """`#complex.number<:f32 1.0, 2.0> : complex<f32>`"""

    __slots__ = ("imaginary", "real")

    def __init__(self, real: FloatAttr, imaginary: FloatAttr) -> None:
        self.real = real
        self.imaginary = imaginary

    def get_value_type(self) -> Type:
        return ComplexType.get(self.real.type)

    def get_mnemonic(self) -> str:
        return "complex.number"

    def format_body(self, printer: AttributePrinter) -> str:
        parts = f"{self.real.format_untyped(printer)}, {self.imaginary.format_untyped(printer)}"
        return f"<:{printer.format(self.real.type)} {parts}>"

    def to_text(self, printer: AttributePrinter) -> str:
        return f"{super().to_text(printer)} : {printer.format(self.get_value_type())}"

    def get_parameters(self) -> tuple[object, ...]:
        return self.real, self.imaginary


def _parse_part(parser: AttributeParser, type: FloatType) -> FloatAttr:
    negative = parser.consume_if("-")
    start = parser.position
    if not is_number(parser.token):
        raise parser.create_error("expected floating point literal")
    return FloatAttr.from_bits(convert_float_literal(parser, parser.advance(), negative, type, start), type)


def _parse_number(parser: AttributeParser) -> Attribute:
    start = parser.position
    parser.expect("<")
    type = parser.parse_colon_type()
    real = _parse_part(parser, type if isinstance(type, FloatType) else F64)
    if not isinstance(type, FloatType):
        raise parser.create_error("element type of the complex attribute must be float like type.", start)
    parser.expect(",")
    imaginary = _parse_part(parser, type)
    parser.expect(">")
    return get_unique(NumberAttr, real, imaginary)


class Binary(View):
    lhs = Operand(FLOAT_COMPLEX)
    rhs = Operand(FLOAT_COMPLEX)
    result = Output(FLOAT_COMPLEX)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)


class Unary(View):
    complex = Operand(FLOAT_COMPLEX)
    result = Output(FLOAT_COMPLEX)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)


class ToReal(Unary):
    result = Output(ANY_FLOAT)


class Compare(View):
    lhs = Operand(FLOAT_COMPLEX)
    rhs = Operand(FLOAT_COMPLEX)
    result = Output(I1_TYPE)


class PowI(View):
    lhs = Operand(FLOAT_COMPLEX)
    rhs = Operand(SIGNLESS_INTEGER)
    result = Output(FLOAT_COMPLEX)
    fastmath = OptionalProp(FASTMATH_ATTR)


class Create(View):
    real = Operand(ANY_FLOAT)
    imaginary = Operand(ANY_FLOAT)
    complex = Output(FLOAT_COMPLEX)


class Constant(View):
    value = Prop(ARRAY_ATTR)
    complex = Output(ANY_COMPLEX)


class Bitcast(View):
    operand = Operand()
    result = Output()


_UNARY_SYNTAX: Final = f"$complex {FASTMATH_SYNTAX} attr-dict `:` type($complex)"


def _require_element_type(field: str, description: str) -> TypesMatchWith:
    return TypesMatchWith(
        field, "complex", get_component_type, f"complex element type matches {description} type"
    )


def _define_binary_op(name: str, kernel: Callable[[complex, complex], complex]) -> OpDef[Binary]:
    return OpDef(
        f"complex.{name}", Binary, traits=SAME_TYPE_ELEMENTWISE, syntax=FLOAT_BINARY_SYNTAX, kernel=kernel
    )


def _define_unary_op(name: str, kernel: Callable[[complex], complex]) -> OpDef[Unary]:
    return OpDef(f"complex.{name}", Unary, traits=SAME_TYPE_ELEMENTWISE, syntax=_UNARY_SYNTAX, kernel=kernel)


def _define_real_result_op(name: str, kernel: Callable[[complex], float]) -> OpDef[ToReal]:
    rules = [_require_element_type("result", "result")]
    return OpDef(
        f"complex.{name}", ToReal, traits=PURE_ELEMENTWISE, syntax=_UNARY_SYNTAX, rules=rules, kernel=kernel
    )


def _define_comparison_op(name: str, kernel: Callable[[complex, complex], bool]) -> OpDef[Compare]:
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"
    rules = [SameType("lhs", "rhs")]
    return OpDef(
        f"complex.{name}", Compare, traits=PURE_ELEMENTWISE, syntax=syntax, rules=rules, kernel=kernel
    )


def _verify_constant(op: Constant) -> None:
    if len(op.value.items) != 2:
        raise op.error("requires 'value' to be a complex constant, represented as array of two values")
    if not all(isinstance(part, (FloatAttr, IntegerAttr)) for part in op.value.items):
        raise op.error("requires attribute's elements to be float or integer attributes")
    element = get_component_type(op.complex.type)
    real, imaginary = (part.get_value_type() for part in op.value.items)
    if real is not element or imaginary is not element:
        raise op.error(
            f"requires attribute's element types ('{real}', '{imaginary}') "
            f"to match the element type of the op's return type ('{element}')"
        )


def _verify_bitcast(op: Bitcast) -> None:
    source, target = op.operand.type, op.result.type
    if source is target:
        return
    for role, type in (("operand", source), ("result", target)):
        if not is_int_or_float(get_component_type(type)):
            raise op.error(f"{role} must be int/float/complex")
    if isinstance(source, ComplexType) == isinstance(target, ComplexType):
        raise op.error("requires that either input or output has a complex type")
    complex_type, scalar_type = (source, target) if isinstance(source, ComplexType) else (target, source)
    if 2 * bit_width(get_component_type(complex_type)) != bit_width(scalar_type):
        raise op.error("casting bitwidths do not match")


ADD: Final = _define_binary_op("add", operator.add)
SUB: Final = _define_binary_op("sub", operator.sub)
MUL: Final = _define_binary_op("mul", complexes.compute_mul)
DIV: Final = _define_binary_op("div", complexes.compute_div)
POW: Final = _define_binary_op("pow", complexes.compute_pow)
ATAN2: Final = _define_binary_op("atan2", complexes.compute_atan2)

CONJ: Final = _define_unary_op("conj", complexes.compute_conjugate)
COS: Final = _define_unary_op("cos", complexes.cos)
EXP: Final = _define_unary_op("exp", complexes.exp)
EXPM1: Final = _define_unary_op("expm1", complexes.compute_expm1)
LOG: Final = _define_unary_op("log", complexes.compute_log)
LOG1P: Final = _define_unary_op("log1p", complexes.compute_log1p)
NEG: Final = _define_unary_op("neg", operator.neg)
RSQRT: Final = _define_unary_op("rsqrt", complexes.compute_rsqrt)
SIGN: Final = _define_unary_op("sign", complexes.compute_sign)
SIN: Final = _define_unary_op("sin", complexes.sin)
SQRT: Final = _define_unary_op("sqrt", complexes.sqrt)
TAN: Final = _define_unary_op("tan", complexes.tan)
TANH: Final = _define_unary_op("tanh", complexes.tanh)

ABS: Final = _define_real_result_op("abs", complexes.compute_abs)
ANGLE: Final = _define_real_result_op("angle", complexes.compute_angle)
RE: Final = _define_real_result_op("re", complexes.get_real_part)
IM: Final = _define_real_result_op("im", complexes.get_imaginary_part)

EQ: Final = _define_comparison_op("eq", operator.eq)
NEQ: Final = _define_comparison_op("neq", operator.ne)

POWI: Final = OpDef(
    "complex.powi",
    PowI,
    traits=PURE_ELEMENTWISE | Trait.SAME_OPERANDS_AND_RESULT_SHAPE,
    syntax=f"$lhs `,` $rhs {FASTMATH_SYNTAX} attr-dict `:` type($result) `,` type($rhs)",
    rules=[SameType("lhs", "result")],
    kernel=complexes.compute_pow,
)
CREATE: Final = OpDef(
    "complex.create",
    Create,
    traits=Trait.PURE,
    syntax="$real `,` $imaginary attr-dict `:` type($complex)",
    rules=[
        SameType("real", "imaginary"),
        _require_element_type("real", "real operand"),
        _require_element_type("imaginary", "imaginary operand"),
    ],
    kernel=complex,
)
CONSTANT: Final = OpDef(
    "complex.constant",
    Constant,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="$value attr-dict `:` type($complex)",
    verify=_verify_constant,
    result_names=["cst"],
)
BITCAST: Final = OpDef(
    "complex.bitcast",
    Bitcast,
    traits=Trait.PURE,
    syntax="$operand attr-dict `:` type($operand) `to` type($result)",
    verify=_verify_bitcast,
)


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    """A detached `complex.constant` for a pair of parts; anything else is left to arith."""
    if not isinstance(value, ArrayAttr) or not isinstance(type, ComplexType):
        return arith.materialize_constant(value, type, loc)
    if [part.get_value_type() for part in value.items] != [type.element] * 2:
        return None
    return CONSTANT.build(loc, [type], {"value": value})


DIALECT: Final = Dialect("complex", attributes={"number": _parse_number}, constant=materialize_constant)
