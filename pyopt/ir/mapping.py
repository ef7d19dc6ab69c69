"""Deep copies of ops and regions."""

from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value


class IRMapping:
    """Maps original values and blocks to their replacements, and records the clones that it makes."""

    __slots__ = ("blocks", "copies", "values")

    def __init__(self, values: dict[Value, Value] | None = None) -> None:
        self.values: dict[Value, Value] = {} if values is None else values
        self.blocks: dict[Block, Block] = {}
        self.copies: list[tuple[Operation, Operation]] = []

    def lookup(self, value: Value) -> Value:
        return self.values.get(value, value)

    def clone_op(self, op: Operation) -> Operation:
        """Return a detached clone of `op`, with its operands remapped."""
        if not op.regions:
            return self._clone_without_regions(op, [self.lookup(operand) for operand in op.operands])
        copy = self._clone_without_operands(op)
        self._remap_operands()
        return copy

    def clone_region(self, region: Region) -> Region:
        """Return a clone of `region`, without the block arguments that are already mapped."""
        copy = self._clone_region_without_operands(region, False)
        self._remap_operands()
        return copy

    def _clone_without_regions(self, op: Operation, operands: list[Value]) -> Operation:
        copy = Operation(op.kind, op.loc, operands, op.result_types, op.attrs)
        result, cloned = op.first_result, copy.first_result
        while result is not None and cloned is not None:
            self.values[result] = cloned
            result, cloned = result.next, cloned.next
        if op.successors:
            copy.set_successors([self.blocks.get(block, block) for block in op.successors])
        return copy

    def _clone_without_operands(self, op: Operation) -> Operation:
        """Clone `op` without operands, since a use may precede its definition."""
        copy = self._clone_without_regions(op, [])
        self.copies.append((op, copy))
        if op.regions:
            copy.set_regions([self._clone_region_without_operands(region, True) for region in op.regions])
        return copy

    def _clone_region_without_operands(self, region: Region, all_arguments: bool) -> Region:
        copy = Region()
        for block in region.blocks:
            cloned = self.blocks[block] = Block()
            copy.append(cloned)
            for arg in block.args:
                if all_arguments or arg not in self.values:
                    self.values[arg] = cloned.add_argument(arg.type, arg.loc)
        for block in region.blocks:
            cloned = self.blocks[block]
            for op in block.list_ops():
                cloned.append(self._clone_without_operands(op))
        return copy

    def _remap_operands(self) -> None:
        for op, copy in self.copies:
            copy.set_operands([self.lookup(operand) for operand in op.operands])
        self.copies = []


def clone_op(op: Operation) -> Operation:
    """Return a detached clone of `op` that uses the same outside values."""
    return IRMapping().clone_op(op)
