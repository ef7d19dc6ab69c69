"""The integer range of `memref.dim`."""

from pyopt.dialects.memref import ops
from pyopt.interfaces.int_range import INFER_INT_RANGE, DimRange

INFER_INT_RANGE.register(ops.DIM, DimRange)
