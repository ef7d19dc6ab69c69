"""Remembering which signatures have verified. A signature is an op's kind, attributes and types.

Types and attributes are interned, and are freed only by a sweep (see `pyopt.support.lifetime`). Each sweep
starts a new generation, so an address and the generation identify one. Two signatures have the same
fingerprint once in 2**60 times.
"""

from typing import TYPE_CHECKING, Final

from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.support.lifetime import register_release_hook

if TYPE_CHECKING:
    from mypy_extensions import i64

_MASK: Final = (1 << 60) - 1
_MULTIPLIER: Final = 0x0F1BBCDCBFA53E0B  # odd, with its bits well mixed
_SLOT_SHIFT: Final = 47  # leaves few enough slots to stay in the processor's cache

_PASSED: Final = [-1] * ((_MASK >> _SLOT_SHIFT) + 1)
"""The latest fingerprint to have passed, of those that start with the same bits."""


class _Generation:
    """`seed` enters every fingerprint, so that none from before a sweep matches one from after it."""

    def __init__(self) -> None:
        self.seed: i64 = 0

    def advance(self) -> None:
        self.seed = ((self.seed + 1) * _MULTIPLIER) & _MASK


_GENERATION: Final = _Generation()
register_release_hook(_GENERATION.advance)


def hash_signature(op: Operation) -> int:
    mixed: i64 = _GENERATION.seed + (op.kind.number << 32) + len(op.operands)
    mixed = ((mixed * _MULTIPLIER + id(op.attrs)) * _MULTIPLIER) & _MASK
    for operand in op.operands:
        mixed = (((mixed ^ (mixed >> 29)) + id(operand.type)) * _MULTIPLIER) & _MASK
    result = op.first_result
    while result is not None:
        mixed = (((mixed ^ (mixed >> 29)) + id(result.type)) * _MULTIPLIER) & _MASK
        result = result.next
    return mixed


def is_verified(op: Operation, signature: int) -> bool:
    """Whether `op`, or lately another op, has verified with this fingerprint."""
    if op.verified_signature != signature:
        if _PASSED[signature >> _SLOT_SHIFT] != signature:
            return False
        op.verified_signature = signature
    return True


def record_verified(op: Operation, signature: int) -> None:
    op.verified_signature = signature
    if not op.kind.traits & Trait.SYMBOL:  # no other op has its name
        _PASSED[signature >> _SLOT_SHIFT] = signature
