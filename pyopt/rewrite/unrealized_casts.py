"""Creating and reconciling `builtin.unrealized_conversion_cast` ops."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.base import Type
from pyopt.ir.locations import Location
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

UNREALIZED_CAST_NAME: Final = "builtin.unrealized_conversion_cast"


def create_unrealized_cast(loc: Location, inputs: Sequence[Value], types: Sequence[Type]) -> Operation:
    """Return a detached cast of `inputs` to `types`."""
    return Operation(get_op_def(UNREALIZED_CAST_NAME), loc, list(inputs), list(types))


def reconcile_unrealized_casts(rw: Rewriter, casts: list[Operation]) -> list[Operation]:
    """Bypass the chains of `casts` that return to a type, erase the dead casts, and return the live ones."""
    for cast in reversed(casts):
        if cast.is_used and (sources := _find_round_trip_sources(cast)) is not None:
            for result in cast.results:
                rw.replace_uses(result, sources[result.index])
    live = _find_live_casts(casts)
    rw.erase_ops([cast for cast in casts if cast not in live])
    return [cast for cast in casts if cast in live]


def _find_round_trip_sources(cast: Operation) -> list[Value] | None:
    """Return the nearest inputs in the chain of casts ending at `cast` that have its result types."""
    result_types = cast.result_types
    visited: set[Operation] = set()  # a chain in a graph region may be cyclic
    current = cast
    while current.operand_types != result_types:
        visited.add(current)
        producer = current.operands[0].defining_op if current.operands else None
        if producer is None or producer.kind is not cast.kind or producer in visited:
            return None
        if producer.result_values != current.operands:
            return None
        current = producer
    return None if any(value.defining_op is cast for value in current.operands) else list(current.operands)


def _find_live_casts(casts: list[Operation]) -> set[Operation]:
    """Return the `casts` that some other op uses, directly or through other casts."""
    candidates = set(casts)
    worklist = [cast for cast in casts if _has_user_outside(cast, candidates)]
    live = set(worklist)
    while worklist:
        for operand in worklist.pop().operands:
            producer = operand.defining_op
            if producer is not None and producer in candidates and producer not in live:
                live.add(producer)
                worklist.append(producer)
    return live


def _has_user_outside(op: Operation, ops: set[Operation]) -> bool:
    for result in op.results:
        use = result.first_use
        while use is not None:
            if use.owner not in ops:
                return True
            use = use.next
    return False
