"""Speculation models that several dialects register."""

from pyopt.interfaces.shaped import ShapedDim
from pyopt.interfaces.speculation import (
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.types import ShapedType


class DimSpeculation(ShapedDim, ConditionallySpeculatable):
    """A `ShapedDim` op is speculatable if its dimension is a constant that is less than the rank."""

    def get_speculatability(self) -> int:
        shaped_type, dim = self.get_shaped_value().type, get_constant_int(self.get_dimension())
        is_valid = isinstance(shaped_type, ShapedType) and dim is not None and 0 <= dim < shaped_type.rank
        return Speculatability.ALWAYS if is_valid else Speculatability.NEVER
