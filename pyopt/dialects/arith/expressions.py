"""Python operators that build arith ops, for expansions that are long formulas.

Ops are created in Python's evaluation order, which is from left to right.
"""

from pyopt.dialects.arith import build, ops
from pyopt.dialects.arith.attributes import FASTMATH, FLOAT_PREDICATE, NO_FASTMATH
from pyopt.dialects.arith.shapes import get_float_format, get_i1_same_shape
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.elements import get_scalar_or_splat_attr, get_scalar_value
from pyopt.ir.enums import EnumAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import FloatType, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


class _FastmathScope:
    """Sets the flags of `builder` for a `with` block."""

    def __init__(self, builder: ExpressionBuilder, fastmath: EnumAttr) -> None:
        self.builder = builder
        self.inner_fastmath = fastmath
        self.outer_fastmath = builder.fastmath

    def __enter__(self) -> None:
        self.builder.fastmath = self.inner_fastmath

    def __exit__(self, *exception: object) -> None:
        self.builder.fastmath = self.outer_fastmath


class ExpressionBuilder:
    """Creates `Term`s with `rw`. Constants have `type` by default, and float ops get the flags `fastmath`."""

    def __init__(self, rw: Rewriter, type: Type, fastmath: EnumAttr = NO_FASTMATH) -> None:
        self.rw = rw
        self.type = type
        self.fastmath = fastmath

    def wrap(self, value: Value) -> Term:
        return Term(self, value)

    def use_fastmath(self, fastmath: EnumAttr = NO_FASTMATH) -> _FastmathScope:
        """Give float ops the flags `fastmath`, by default none, until the `with` block ends."""
        return _FastmathScope(self, fastmath)

    def create_int(self, number: int, element: Type | None = None) -> Term:
        """Build an integer constant with the shape of `type` and, if given, the element type `element`."""
        return Term(
            self, build.constant(self.rw, number, with_element(self.type, element) if element else self.type)
        )

    def create_float(self, number: float, element: Type | None = None) -> Term:
        """As `create_int`, for a float constant."""
        type = with_element(self.type, element) if element else self.type
        attr = get_scalar_or_splat_attr(get_float_format(type).from_float(number), type)
        return Term(self, build_constant(self.rw, attr))

    def apply(self, kind: OpDef[View], *operands: Term, type: Type | None = None) -> Term:
        """Build an op of `kind`, whose result has `type` or else the type of the last operand."""
        attrs = EMPTY.set("fastmath", self.fastmath) if kind.defaults.has("fastmath") else EMPTY
        values = [operand.value for operand in operands]
        return Term(self, self.rw.create(kind, values, [type or values[-1].type], attrs).result)


class Term:
    """A value whose operators build arith ops. `/` is a float division, and `>>` a logical shift."""

    __slots__ = ("builder", "value")

    def __init__(self, builder: ExpressionBuilder, value: Value) -> None:
        self.builder = builder
        self.value = value

    @property
    def is_float(self) -> bool:
        return isinstance(self.value.type.get_element_type_or_self(), FloatType)

    def apply(self, kind: OpDef[View], *others: Term) -> Term:
        """Build an op of `kind` on this term and `others`."""
        return self.builder.apply(kind, self, *others)

    def cast(self, kind: OpDef[View], element: Type) -> Term:
        """Build the cast `kind` to the element type `element`."""
        return self.builder.apply(kind, self, type=with_element(self.value.type, element))

    def compare(self, predicate: str, other: Term) -> Term:
        """Build an `arith.cmpf` or `arith.cmpi`. `predicate` is a keyword such as "oeq" or "slt"."""
        builder, lhs, rhs = self.builder, self.value, other.value
        if not self.is_float:
            return Term(builder, build.cmpi(builder.rw, predicate, lhs, rhs))
        attrs = EMPTY.set("predicate", IntegerAttr.get(FLOAT_PREDICATE.cases[predicate]))
        flags, bits = builder.fastmath.value, get_scalar_value(rhs.constant)
        if bits is not None and get_float_format(rhs.type).is_infinite(bits):
            flags &= ~FASTMATH.cases["ninf"]  # with this flag, the comparison would always be poison
        attrs = attrs.set("fastmath", FASTMATH.get(flags))
        return Term(
            builder, builder.rw.create(ops.CMPF, [lhs, rhs], [get_i1_same_shape(lhs.type)], attrs).result
        )

    def select(self, true_term: Term, false_term: Term) -> Term:
        return self.apply(ops.SELECT, true_term, false_term)

    def __add__(self, other: Term) -> Term:
        return self.apply(ops.ADDF if self.is_float else ops.ADDI, other)

    def __sub__(self, other: Term) -> Term:
        return self.apply(ops.SUBF if self.is_float else ops.SUBI, other)

    def __mul__(self, other: Term) -> Term:
        return self.apply(ops.MULF if self.is_float else ops.MULI, other)

    def __truediv__(self, other: Term) -> Term:
        return self.apply(ops.DIVF, other)

    def __neg__(self) -> Term:
        return self.apply(ops.NEGF)

    def __and__(self, other: Term) -> Term:
        return self.apply(ops.ANDI, other)

    def __or__(self, other: Term) -> Term:
        return self.apply(ops.ORI, other)

    def __xor__(self, other: Term) -> Term:
        return self.apply(ops.XORI, other)

    def __lshift__(self, other: Term) -> Term:
        return self.apply(ops.SHLI, other)

    def __rshift__(self, other: Term) -> Term:
        return self.apply(ops.SHRUI, other)
