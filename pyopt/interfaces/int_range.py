"""Ops that can bound their integer results, given bounds on their operands."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.shaped import ShapedDim
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, INDEX_WIDTH, ShapedType, bit_width, is_int_or_index
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.scalar.int_ranges import IntRange
from pyopt.scalar.ints import get_signed_max
from pyopt.support.limits import MAX_INTEGER_BITS


def get_range_width(type: Type) -> int:
    """Return the width of the integers in `type`, or 0 if it has none that the analysis tracks."""
    width = bit_width(type) if is_int_or_index(type.get_element_type_or_self()) else 0
    return width if width <= MAX_INTEGER_BITS else 0


class InferIntRange(View):
    """The range of a shaped value bounds each of its elements."""

    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        """Return the range of the op's only result, or None if it is unknown."""
        return None

    def infer_argument_ranges(self, operands: list[IntRange]) -> dict[Value, IntRange]:
        """Return the known ranges of the entry block arguments of the op's regions."""
        return {}


class DimRange(ShapedDim, InferIntRange):
    """The model of a `ShapedDim` op: the union of the sizes that its dimension operand may select."""

    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        type = self.get_shaped_value().type
        assert isinstance(type, ShapedType)
        sizes = type.shape[max(operands[1].smin, 0) : max(operands[1].smax + 1, 0)]
        if not sizes or DYNAMIC in sizes:
            return IntRange.from_signed(INDEX_WIDTH, 0, get_signed_max(INDEX_WIDTH))
        return IntRange.from_signed(INDEX_WIDTH, min(sizes), max(sizes))


INFER_INT_RANGE: Final = Interface("int_range", InferIntRange)
