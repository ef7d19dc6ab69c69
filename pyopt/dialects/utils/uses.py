"""Queries on use lists."""

from collections.abc import Sequence

from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Use, Value


def find_uses_in_block(value: Value, block: Block) -> list[Use]:
    """Return the uses of `value` in `block`, at any depth, in time linear in the shorter of the two."""
    uses: list[Use] = []
    use = value.first_use
    worklist = [block.first]
    while use is not None and worklist:
        use = use.next
        op = worklist.pop()
        if op is not None:
            worklist.append(op.next)
            for region in op.regions:
                worklist += [inner.first for inner in region.blocks]
            if value in op.operands:
                uses += [nested_use for nested_use in op.get_operand_uses() if nested_use.value is value]
    if not worklist:
        return uses
    return [
        nested_use for nested_use in value.list_uses() if block.find_ancestor_op(nested_use.owner) is not None
    ]


def list_captured_values(ops: Sequence[Operation], enclosing: Sequence[Region] = ()) -> list[Value]:
    """Return the operands of `ops`, each once, that are not defined in their regions or in `enclosing`."""
    regions = {*enclosing, *[region for op in ops for region in op.regions]}
    captured: dict[Value, None] = {}
    for op in ops:
        for operand in op.operands:
            block = operand.parent_block
            if block is None or block.parent not in regions:
                captured[operand] = None
    return list(captured)
