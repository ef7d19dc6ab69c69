"""Matching the reductions in the body of a structured op."""

from collections.abc import Sequence

from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.vector.attributes import KIND, get_combining_op_name
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import with_element
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter


class Reduction:
    """The body of `op` yields `combiner(accumulator, value)` for init `index`, and has no other use of the
    accumulator or of that result. The constructor raises MatchFailure otherwise.
    """

    __slots__ = ("accumulator", "combiner", "kind", "value")

    def __init__(self, op: LinalgOp, index: int) -> None:
        self.accumulator = op.body.args[op.get_init_range()[0] + index]
        result = op.yielded[index]
        if not (
            isinstance(result, Result) and result.has_one_use and self.accumulator.users() == [result.op]
        ):
            raise MatchFailure(f"init #{index} is not reduced by a single op")
        self.combiner = result.op
        self.kind = _get_combining_kind(result.op)
        (self.value,) = [operand for operand in result.op.operands if operand is not self.accumulator]


def _get_combining_kind(combiner: Operation) -> EnumAttr:
    for kind in map(KIND.from_keyword, KIND.cases):
        if get_combining_op_name(kind, combiner.result.type) == combiner.name:
            return kind
    raise MatchFailure(f"no vector reduction corresponds to '{combiner.name}'")


def find_casts(op: LinalgOp, input_index: int) -> list[Operation]:
    """Return the chain of casts that the body of a named contraction or convolution applies to an input."""
    value: Value = op.body.args[input_index]
    casts: list[Operation] = []
    while users := [user for user in value.users() if len(user.operands) == 1 and user.is_used]:
        casts.append(users[0])
        value = users[0].result
    return casts


def apply_casts(rw: Rewriter, casts: Sequence[Operation], value: Value) -> Value:
    """Apply the scalar ops `casts` to the vector or scalar `value`."""
    for cast in casts:
        value = rw.create(cast.kind, [value], [with_element(value.type, cast.result.type)], cast.attrs).result
    return value
