"""Whether the extra iterations of a structured op on padded operands leave its results unchanged."""

from collections.abc import Collection, Sequence
from typing import Final

from pyopt.analysis.linalg_reductions import get_neutral_attr, match_combiner
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.utils.constants import is_zero_attr
from pyopt.interfaces.speculation import is_pure
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value

_ZERO_IF_ANY_IS: Final = frozenset({"arith.muli", "arith.andi"})
_ZERO_IF_ALL_ARE: Final = frozenset({
    *("arith.addf", "arith.addi", "arith.subf", "arith.subi", "arith.mulf", "arith.negf"),
    *("math.absf", "math.absi"),
    *("arith.extf", "arith.extsi", "arith.extui", "arith.truncf", "arith.trunci", "arith.index_cast"),
    *("arith.sitofp", "arith.uitofp", "arith.fptosi", "arith.fptoui", "complex.create", "complex.mul"),
})  # fmt: skip
_DIVISIONS: Final = ("arith.div", "arith.rem", "arith.ceildiv", "arith.floordiv")


def find_padding_hazard(op: LinalgOp, loops: Collection[int], padding: Sequence[Attribute | None]) -> str:
    """Return why extending `loops` might change what `op` computes, or "".

    `padding` is the value with which each operand is extended, or None if it is unknown.
    """
    for loop in loops:
        known: dict[Value, Attribute] = {
            argument: value
            for argument, map, value in zip(op.body.args, op.indexing_maps, padding)
            if value is not None and loop in map.get_dim_positions()
        }
        for nested in op.body.list_ops()[:-1]:
            if not is_pure(nested) and not _has_positive_divisor(nested, known):
                return f"'{nested.name}' cannot be executed on the padding"
        for index, map in enumerate(op.indexing_maps[op.get_init_range()[0] :]):
            if loop not in map.get_dim_positions() and not _is_neutral_accumulation(op, index, known):
                return f"the padding of loop {loop} is not neutral for the reduction into init #{index}"
    return ""


def _has_positive_divisor(op: Operation, known: dict[Value, Attribute]) -> bool:
    divisor = known.get(op.operands[1]) if op.name.startswith(_DIVISIONS) else None
    return isinstance(divisor, IntegerAttr) and divisor.value > 0


def _is_neutral_accumulation(op: LinalgOp, index: int, known: dict[Value, Attribute]) -> bool:
    combiner, accumulator = match_combiner(op, index), op.body.args[op.get_init_range()[0] + index]
    if combiner is None:
        return False
    term = next(operand for operand in combiner.operands if operand is not accumulator)
    neutral = get_neutral_attr(combiner)
    if neutral is not None and known.get(term) is neutral:
        return True
    if not is_zero_attr(neutral) and combiner.name != "complex.add":
        return False
    zeros = {value for value, attr in known.items() if is_zero_attr(attr)}
    for nested in op.body.list_ops():
        are_zero = [operand in zeros or is_zero_attr(operand.constant) for operand in nested.operands]
        if (nested.name in _ZERO_IF_ANY_IS and any(are_zero)) or (
            nested.name in _ZERO_IF_ALL_ARE and all(are_zero)
        ):
            zeros.add(nested.result)
    return term in zeros
