"""The speculatability of memref ops."""

from pyopt.dialects.memref import ops
from pyopt.dialects.utils.speculation import DimSpeculation
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
)

CONDITIONALLY_SPECULATABLE.register(ops.DIM, DimSpeculation)
