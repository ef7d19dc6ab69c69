"""The enums of the arith dialect, and their constraints. Other dialects use them too."""

from typing import Final

from pyopt.ir.constraints import require_enum_attr, require_integer_enum
from pyopt.ir.enums import Enum
from pyopt.ir.types import I32
from pyopt.scalar.casts import ROUNDING_MODES
from pyopt.scalar.comparisons import FLOAT_PREDICATES, INT_PREDICATES

FASTMATH: Final = Enum(
    "arith.fastmath",
    {
        "none": 0,
        "reassoc": 1,
        "nnan": 2,
        "ninf": 4,
        "nsz": 8,
        "arcp": 16,
        "contract": 32,
        "afn": 64,
        "fast": 127,
    },
    label="::mlir::arith::FastMathFlags",
    record="Arith_FastMathAttr",
    separator=",",
)
OVERFLOW: Final = Enum(
    "arith.overflow",
    {"none": 0, "nsw": 1, "nuw": 2},
    label="::mlir::arith::IntegerOverflowFlags",
    record="Arith_IntegerOverflowAttr",
    separator=", ",
)
INT_PREDICATE: Final = Enum("arith.cmpi_predicate", INT_PREDICATES)
FLOAT_PREDICATE: Final = Enum("arith.cmpf_predicate", FLOAT_PREDICATES)
ROUNDING_MODE: Final = Enum("arith.rounding_mode", ROUNDING_MODES)
ATOMIC_RMW_KIND: Final = Enum(
    "arith.atomic_rmw_kind",
    "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori",
)

NO_FASTMATH: Final = FASTMATH.get(0)
NO_OVERFLOW_FLAGS: Final = OVERFLOW.get(0)

FASTMATH_ATTR: Final = require_enum_attr(FASTMATH, "Floating point fast math flags")
OVERFLOW_ATTR: Final = require_enum_attr(OVERFLOW, "Integer overflow arith flags")
INT_PREDICATE_ATTR: Final = require_integer_enum(INT_PREDICATE)
FLOAT_PREDICATE_ATTR: Final = require_integer_enum(FLOAT_PREDICATE)
ROUNDING_MODE_ATTR: Final = require_integer_enum(ROUNDING_MODE, "Floating point rounding mode", I32)
ATOMIC_RMW_KIND_ATTR: Final = require_integer_enum(ATOMIC_RMW_KIND)
