"""Structural equivalence: two ops are equivalent, ignoring locations, when their keys are equal.

A key identifies an outside value by itself, and an inside value by its order of definition.
"""

from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value


def compute_op_key(op: Operation, with_regions: bool = True) -> tuple[object, ...]:
    """Return the structural key of `op`. Only its own operands are reordered if it is commutative."""
    key: list[object] = []
    _describe_op(op, key, {} if with_regions and op.regions else None)
    if op.kind.traits & Trait.COMMUTATIVE and len(op.operands) == 2 and hash(key[2]) > hash(key[3]):
        key[2], key[3] = key[3], key[2]
    return tuple(key)


def _describe_op(op: Operation, key: list[object], numbers: dict[Value | Block, int] | None) -> None:
    key.append(op.kind)
    key.append(op.attrs)
    for operand in op.operands:
        key.append(operand if numbers is None else numbers.get(operand, operand))
    result = op.first_result
    while result is not None:
        key.append(result.type)
        result = result.next
    for successor in op.successors:
        key.append(successor if numbers is None else numbers.get(successor, successor))
    if numbers is not None:
        for region in op.regions:
            _describe_region(region, key, numbers)


def _describe_region(region: Region, key: list[object], numbers: dict[Value | Block, int]) -> None:
    for block in region.blocks:
        numbers[block] = len(numbers)
        for argument in block.args:
            numbers[argument] = len(numbers)
        for op in block.list_ops():
            for result in op.results:
                numbers[result] = len(numbers)
    key.append("{")
    for block in region.blocks:
        key.append("^")
        for argument in block.args:
            key.append(argument.type)
        for op in block.list_ops():
            _describe_op(op, key, numbers)
    key.append("}")
