"""The attributes of the vector dialect."""

from typing import Final

from pyopt.ir.base import Type
from pyopt.ir.constraints import require_array_of, require_enum_attr
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.ir.types import FloatType, is_int_or_index

KIND: Final = Enum(
    "vector.kind",
    "add mul minui minsi minnumf maxui maxsi maxnumf and or xor maximumf minimumf",
    label="::mlir::vector::CombiningKind",
    record="Vector_CombiningKindAttr",
)
ITERATOR: Final = Enum(
    "vector.iterator_type",
    "parallel reduction",
    label="::mlir::vector::IteratorType",
    record="Vector_IteratorTypeEnum",
)
PUNCTUATION: Final = Enum(
    "vector.punctuation",
    "no_punctuation newline comma open close",
    label="::mlir::vector::PrintPunctuation",
    record="Vector_PrintPunctuation",
)

ADD: Final = KIND.from_keyword("add")
NEWLINE: Final = PUNCTUATION.from_keyword("newline")

KIND_ATTR: Final = require_enum_attr(KIND, "Kind of combining function for contractions and reductions")
ITERATORS_ATTR: Final = require_array_of(require_enum_attr(ITERATOR, ""), "Iterator type should be an enum.")
PUNCTUATION_ATTR: Final = require_enum_attr(
    PUNCTUATION, "Punctuation for separating vectors or vector elements"
)

_INTEGER_COMBINERS: Final = {
    "add": "arith.addi",
    "mul": "arith.muli",
    "minui": "arith.minui",
    "minsi": "arith.minsi",
    "maxui": "arith.maxui",
    "maxsi": "arith.maxsi",
    "and": "arith.andi",
    "or": "arith.ori",
    "xor": "arith.xori",
}
_FLOAT_COMBINERS: Final = {
    "add": "arith.addf",
    "mul": "arith.mulf",
    "minnumf": "arith.minnumf",
    "maxnumf": "arith.maxnumf",
    "minimumf": "arith.minimumf",
    "maximumf": "arith.maximumf",
}


def get_combining_op_name(kind: EnumAttr, element: Type) -> str | None:
    """Return the name of the arith op for `kind` on `element`, or None if `kind` does not
    apply to that type.
    """
    if isinstance(element, FloatType):
        return _FLOAT_COMBINERS.get(kind.keyword)
    return _INTEGER_COMBINERS.get(kind.keyword) if is_int_or_index(element) else None
