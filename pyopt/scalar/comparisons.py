"""Comparison kernels. A predicate is the integer value of the op's attribute, and the result is an i1."""

from typing import Final

from pyopt.scalar.formats import FloatFormat

# The possible relations of two values. A predicate is the set of relations for which it holds.
LESS: Final = 1
EQUAL: Final = 2
GREATER: Final = 4
UNORDERED: Final = 8

INT_PREDICATES: Final = "eq ne slt sle sgt sge ult ule ugt uge"
EQ: Final = 0
NE: Final = 1
SLT: Final = 2
SLE: Final = 3
SGT: Final = 4
SGE: Final = 5
ULT: Final = 6
ULE: Final = 7
UGT: Final = 8
UGE: Final = 9

FLOAT_PREDICATES: Final = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"

_ORDERINGS: Final = [LESS, LESS | EQUAL, GREATER, GREATER | EQUAL]
_ORDERED: Final = [EQUAL, GREATER, GREATER | EQUAL, LESS, LESS | EQUAL, LESS | GREATER]
_ANY_ORDER: Final = LESS | EQUAL | GREATER

INT_RELATIONS: Final[list[int]] = [EQUAL, LESS | GREATER, *_ORDERINGS, *_ORDERINGS]
FLOAT_RELATIONS: Final[list[int]] = [
    0,
    *_ORDERED,
    _ANY_ORDER,
    *[relations | UNORDERED for relations in _ORDERED],
    UNORDERED,
    _ANY_ORDER | UNORDERED,
]


def is_unsigned(predicate: int) -> bool:
    return predicate >= ULT


def get_int_predicate(relations: int, unsigned: bool) -> int:
    """Return the predicate that holds for exactly `relations`, a non-empty proper subset of the orderings."""
    predicate = INT_RELATIONS.index(relations)
    return predicate + ULT - SLT if unsigned and predicate >= SLT else predicate


def invert_predicate(predicate: int) -> int:
    """Return the logical negation of the integer `predicate`."""
    return get_int_predicate(INT_RELATIONS[predicate] ^ _ANY_ORDER, is_unsigned(predicate))


def swap_predicate(predicate: int) -> int:
    """Return the integer predicate that is equivalent to `predicate` with swapped operands."""
    if predicate < SLT:
        return predicate
    return get_int_predicate(INT_RELATIONS[predicate] ^ (LESS | GREATER), is_unsigned(predicate))


def _get_relation(a: int, b: int) -> int:
    return EQUAL if a == b else LESS if a < b else GREATER


def compare_ints(predicate: int, a: int, b: int) -> int:
    relation = _get_relation(b, a) if is_unsigned(predicate) and (a < 0) != (b < 0) else _get_relation(a, b)
    return -1 if INT_RELATIONS[predicate] & relation else 0


def _get_signed_magnitude(format: FloatFormat, a: int) -> int:
    return -format.get_magnitude(a) if format.is_negative(a) else format.get_magnitude(a)


def get_float_relation(format: FloatFormat, a: int, b: int) -> int:
    if format.is_nan(a) or format.is_nan(b):
        return UNORDERED
    return _get_relation(_get_signed_magnitude(format, a), _get_signed_magnitude(format, b))


def compare_floats(predicate: int, format: FloatFormat, a: int, b: int) -> int:
    return -1 if FLOAT_RELATIONS[predicate] & get_float_relation(format, a, b) else 0
