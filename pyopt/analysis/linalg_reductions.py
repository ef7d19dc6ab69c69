"""Matching the op that accumulates into an init of a structured op, and its neutral element."""

from typing import Final

from pyopt.dialects.arith.reductions import get_identity_attr
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Attribute
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result

_REDUCTION_KINDS: Final = {
    **{f"arith.{kind}": kind for kind in ("addf", "addi", "andi", "mulf", "muli", "ori")},
    **{f"arith.{kind}": kind for kind in ("maximumf", "maxnumf", "minimumf", "minnumf")},
    "arith.xori": "ori",
    "arith.maxsi": "maxs",
    "arith.maxui": "maxu",
    "arith.minsi": "mins",
    "arith.minui": "minu",
}
_NAN_PROPAGATING: Final = {"maxnumf": "maximumf", "minnumf": "minimumf"}


def match_combiner(op: LinalgOp, index: int) -> Operation | None:
    """Return the binary op that is the only user of the element of init `index`, and is yielded for it."""
    accumulator, result = op.body.args[op.get_init_range()[0] + index], op.yielded[index]
    if not isinstance(result, Result) or not result.has_one_use or len(result.op.operands) != 2:
        return None
    return result.op if accumulator.has_one_use and accumulator.users() == [result.op] else None


def _has_fastmath_flag(op: Operation, flag: str) -> bool:
    flags = op.get_attr("fastmath")
    return isinstance(flags, EnumAttr) and flags.value & flags.enum.cases[flag] != 0


def get_neutral_attr(combiner: Operation) -> Attribute | None:
    """Return the neutral element of the associative op `combiner` that its fastmath flags admit, if any."""
    kind = _REDUCTION_KINDS.get(combiner.name)
    if kind is None:
        return None
    if _has_fastmath_flag(combiner, "nnan"):
        kind = _NAN_PROPAGATING.get(kind, kind)
    neutral = get_identity_attr(kind, combiner.result.type)
    if (
        kind in _NAN_PROPAGATING.values()
        and _has_fastmath_flag(combiner, "ninf")
        and isinstance(neutral, FloatAttr)
    ):
        return FloatAttr.from_bits(neutral.bits - 1, neutral.type)  # the finite value next to the infinity
    return neutral
