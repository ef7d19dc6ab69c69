"""The operands, results and attributes of the arith ops."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith import attributes
from pyopt.dialects.arith.attributes import FASTMATH_ATTR, NO_FASTMATH, NO_OVERFLOW_FLAGS, OVERFLOW_ATTR
from pyopt.dialects.arith.shapes import INTEGER_LIKE, Binary, Conversion, ElementwiseOp, get_kernel_domain
from pyopt.ir.constraints import (
    ANY_FLOAT,
    BOOL_LIKE,
    FLOAT_LIKE,
    SIGNLESS_INTEGER,
    SIGNLESS_INTEGER_OR_INDEX,
    TYPED_ATTR,
    UNIT_ATTR,
    TypeConstraint,
    require_any_of,
    require_scalar_or_container_of,
)
from pyopt.ir.fields import Operand, OptionalProp, Output, Prop
from pyopt.ir.types import UnrankedMemRefType
from pyopt.ir.view import View
from pyopt.scalar.casts import TO_NEAREST_EVEN
from pyopt.support.functional import partial


def _require_like_or_memref(element: TypeConstraint, description: str) -> TypeConstraint:
    return TypeConstraint(
        description,
        lambda type: (
            not isinstance(type, UnrankedMemRefType)
            and element.is_satisfied_by(type.get_element_type_or_self())
        ),
    )


_FIXED_WIDTH: Final = require_scalar_or_container_of(SIGNLESS_INTEGER, "signless-fixed-width-integer-like")
_INDEX_CASTABLE: Final = _require_like_or_memref(
    SIGNLESS_INTEGER_OR_INDEX, "signless-integer-like or memref of signless-integer"
)
_BITCASTABLE: Final = _require_like_or_memref(
    require_any_of(SIGNLESS_INTEGER, ANY_FLOAT),
    "signless-integer-or-float-like or memref of signless-integer or float",
)


class Constant(View):
    value = Prop(TYPED_ATTR)
    result = Output()


class OverflowBinary(Binary):
    """A binary op with overflow flags."""

    overflow = Prop(OVERFLOW_ATTR, "overflowFlags", default=NO_OVERFLOW_FLAGS)


class ExactBinary(Binary):
    """A division or right shift with an `exact` flag."""

    exact = OptionalProp(UNIT_ATTR, "isExact")


class Extended(ElementwiseOp):
    """A binary op that also returns its carry or the high half of its result."""

    lhs = Operand(INTEGER_LIKE)
    rhs = Operand(INTEGER_LIKE)


class AddExtended(Extended):
    sum = Output(INTEGER_LIKE)
    overflow = Output(BOOL_LIKE)


class MulExtended(Extended):
    low = Output(INTEGER_LIKE)
    high = Output(INTEGER_LIKE)


class Cast(Conversion):
    source = Operand(_FIXED_WIDTH)
    result = Output(_FIXED_WIDTH)


class TruncI(Cast):
    overflow = Prop(OVERFLOW_ATTR, "overflowFlags", default=NO_OVERFLOW_FLAGS)


class IntToFloat(Cast):
    result = Output(FLOAT_LIKE)


class FloatToInt(Cast):
    source = Operand(FLOAT_LIKE)


class IndexCast(Cast):
    source = Operand(_INDEX_CASTABLE)
    result = Output(_INDEX_CASTABLE)


class Bitcast(Cast):
    source = Operand(_BITCASTABLE)
    result = Output(_BITCASTABLE)


class FloatCast(Cast):
    source = Operand(FLOAT_LIKE)
    result = Output(FLOAT_LIKE)
    fastmath = OptionalProp(FASTMATH_ATTR)


class TruncF(FloatCast):
    roundingmode = OptionalProp(attributes.ROUNDING_MODE_ATTR)

    def get_kernels(self) -> list[Callable[..., int]]:
        mode = self.roundingmode
        return [partial(super().get_kernels()[0], mode=TO_NEAREST_EVEN if mode is None else mode.value)]


class ScalingExtF(FloatCast):
    scale = Operand(FLOAT_LIKE)


class ScalingTruncF(TruncF):
    scale = Operand(FLOAT_LIKE)


class CmpI(ElementwiseOp):
    predicate = Prop(attributes.INT_PREDICATE_ATTR)
    lhs = Operand(INTEGER_LIKE)
    rhs = Operand(INTEGER_LIKE)
    result = Output(BOOL_LIKE)

    def get_kernels(self) -> list[Callable[..., int]]:
        return [partial(self.op.kind.kernel, self.predicate.value)]


class CmpF(ElementwiseOp):
    predicate = Prop(attributes.FLOAT_PREDICATE_ATTR)
    lhs = Operand(FLOAT_LIKE)
    rhs = Operand(FLOAT_LIKE)
    result = Output(BOOL_LIKE)
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)

    def get_kernels(self) -> list[Callable[..., int]]:
        return [partial(self.op.kind.kernel, self.predicate.value, get_kernel_domain(self.lhs.type))]


class Select(View):
    condition = Operand(BOOL_LIKE)
    true_value = Operand()
    false_value = Operand()
    result = Output()
