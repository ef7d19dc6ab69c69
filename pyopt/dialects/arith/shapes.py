"""The base views that the arith, math and index dialects share, and how each calls its kernel."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith.attributes import FASTMATH_ATTR, NO_FASTMATH
from pyopt.ir.base import Type
from pyopt.ir.constraints import FLOAT_LIKE, SIGNLESS_INTEGER_OR_INDEX, require_scalar_or_container_of
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.fields import Operand, Output, Prop
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import TypesMatchWith
from pyopt.ir.types import I1, FloatType, bit_width, with_element
from pyopt.ir.view import View
from pyopt.scalar.formats import FloatFormat
from pyopt.support.functional import partial

INTEGER_LIKE: Final = require_scalar_or_container_of(SIGNLESS_INTEGER_OR_INDEX, "signless-integer-like")

PURE_ELEMENTWISE: Final = Trait.PURE | Trait.ELEMENTWISE
SAME_TYPE_ELEMENTWISE: Final = PURE_ELEMENTWISE | Trait.SAME_OPERANDS_AND_RESULT_TYPE

FASTMATH_SYNTAX: Final = "(`fastmath` `` $fastmath^)?"
BINARY_SYNTAX: Final = "$lhs `,` $rhs attr-dict `:` type($result)"
FLOAT_UNARY_SYNTAX: Final = f"$operand {FASTMATH_SYNTAX} attr-dict `:` type($result)"
FLOAT_BINARY_SYNTAX: Final = f"$lhs `,` $rhs {FASTMATH_SYNTAX} attr-dict `:` type($result)"


def get_kernel_domain(type: Type) -> int | FloatFormat:
    """Return the kernel parameter for `type`: the format of its floats, or the width of its integers."""
    element = type.get_element_type_or_self()
    return element.format if isinstance(element, FloatType) else bit_width(element)


def get_float_format(type: Type) -> FloatFormat:
    element = type.get_element_type_or_self()
    assert isinstance(element, FloatType)
    return element.format


def get_i1_same_shape(type: Type) -> Type:
    return with_element(type, I1)


def require_bool_like_result(operand: str) -> TypesMatchWith:
    return TypesMatchWith(
        "result", operand, get_i1_same_shape, "result type has i1 element type and same shape as operands"
    )


def create_incompatible_cast_error(op: Operation) -> DiagnosticError:
    types = ", ".join([f"'{operand.type}'" for operand in op.operands])
    label = "type" if len(op.operands) == 1 else "types"
    return op.error(f"operand {label} {types} and result type '{op.result.type}' are cast incompatible")


class ElementwiseOp(View):
    """An op whose every result element is a function of the operand elements at the same position."""

    def get_kernels(self) -> list[Callable[..., int]]:
        """Return the scalar function of each result, on `pyopt.scalar` values. It may raise `Undefined`."""
        op = self.op
        first = get_kernel_domain(op.operands[0].type)
        if len(op.results) == 1:
            return [partial(op.kind.kernel, first)]
        return [partial(kernel, first) for kernel in op.kind.kernel]


class Conversion(ElementwiseOp):
    """Its kernel takes the domain of each operand and of the result."""

    def get_kernels(self) -> list[Callable[..., int]]:
        op = self.op
        domains = [get_kernel_domain(type) for type in [*op.operand_types, op.result.type]]
        return [partial(op.kind.kernel, *domains)]


class Binary(ElementwiseOp):
    lhs = Operand(INTEGER_LIKE)
    rhs = Operand(INTEGER_LIKE)
    result = Output(INTEGER_LIKE)


class FloatBinary(Binary):
    lhs = Operand(FLOAT_LIKE)
    rhs = Operand(FLOAT_LIKE)
    result = Output(FLOAT_LIKE)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)


class Unary(ElementwiseOp):
    operand = Operand(INTEGER_LIKE)
    result = Output(INTEGER_LIKE)


class FloatUnary(Unary):
    operand = Operand(FLOAT_LIKE)
    result = Output(FLOAT_LIKE)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)
