"""The integer range of `tensor.dim`."""

from pyopt.dialects.tensor import ops
from pyopt.interfaces.int_range import INFER_INT_RANGE, DimRange

INFER_INT_RANGE.register(ops.DIM, DimRange)
