"""An expression builder that also splits and joins complex numbers."""

from collections.abc import Sequence

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import FASTMATH
from pyopt.dialects.arith.expressions import ExpressionBuilder, Term
from pyopt.dialects.complex import ops
from pyopt.dialects.math import ops as math
from pyopt.ir.enums import EnumAttr
from pyopt.ir.types import ComplexType

type Parts = tuple[Term, Term]
"""The real and the imaginary part of a complex number."""


class ComplexBuilder(ExpressionBuilder):
    """`type` is the element type of the complex numbers."""

    def get_real(self, number: Term) -> Term:
        with self.use_fastmath():
            return self.apply(ops.RE, number, type=self.type)

    def get_imaginary(self, number: Term) -> Term:
        with self.use_fastmath():
            return self.apply(ops.IM, number, type=self.type)

    def split(self, number: Term) -> Parts:
        return self.get_real(number), self.get_imaginary(number)

    def join(self, real: Term, imaginary: Term) -> Term:
        return self.apply(ops.CREATE, real, imaginary, type=ComplexType.get(self.type))

    def create_floats(self, *numbers: float) -> Sequence[Term]:
        return [self.create_float(number) for number in numbers]

    @property
    def assumes_finite(self) -> bool:
        """Whether the flags exclude both NaN and infinite operands."""
        return self.fastmath.has("nnan") and self.fastmath.has("ninf")

    @property
    def non_finite_flags(self) -> EnumAttr:
        """The flags for intermediate results that may be NaN or infinite although the operands are not."""
        return FASTMATH.get(self.fastmath.value & ~(FASTMATH.cases["nnan"] | FASTMATH.cases["ninf"]))


def select_parts(condition: Term, if_true: Parts, if_false: Parts) -> Parts:
    return condition.select(if_true[0], if_false[0]), condition.select(if_true[1], if_false[1])


def build_extrema(first: Term, second: Term) -> tuple[Term, Term]:
    """Build the greater and the lesser of two floats."""
    return first.apply(arith.MAXIMUMF, second), first.apply(arith.MINIMUMF, second)


def build_abs(term: Term) -> Term:
    return term.apply(math.ABSF)
