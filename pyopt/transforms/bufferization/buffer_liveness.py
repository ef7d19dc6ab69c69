"""Which memrefs are live at the boundaries of the blocks of a function."""

from pyopt.analysis.alias import is_buffer
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value


class BufferLiveness:
    """The memrefs that are live into each block. A use in a nested region counts as a use in the block."""

    def __init__(self, function: Operation) -> None:
        self._live_in: dict[Block, set[Value]] = {}
        self._positions: dict[Value, tuple[bool, int]] = {}
        self._replacements: dict[Value, Value] = {}
        for region in function.regions:
            self._analyze_region(region)

    def _analyze_region(self, region: Region) -> set[Value]:
        """Record the live-in sets of the blocks of `region`, and return the memrefs that it captures."""
        definitions = {block: self._analyze_block(block) for block in region.blocks}
        worklist = list(region.blocks)
        while worklist:
            block = worklist.pop()
            for predecessor in block.get_predecessors():
                added = self._live_in[block] - definitions[predecessor] - self._live_in[predecessor]
                if added:
                    self._live_in[predecessor] |= added
                    worklist.append(predecessor)
        return self._live_in[region.entry] if region.blocks else set()

    def _analyze_block(self, block: Block) -> set[Value]:
        """Record the memrefs that `block` uses but does not define, and return those that it defines."""
        defined: list[Value] = [argument for argument in block.args if is_buffer(argument)]
        used: set[Value] = set()
        for op in block.list_ops():
            used.update(filter(is_buffer, op.operands))
            for region in op.regions:
                used |= self._analyze_region(region)
            if op.first_result is not None:
                defined += filter(is_buffer, op.results)
        for value in defined:
            self._positions[value] = (value.defining_op is not None, len(self._positions))
        self._live_in[block] = used.difference(defined)
        return set(defined)

    def replace(self, old: Value, new: Value) -> None:
        self._replacements[old] = new

    def get_live_in(self, block: Block) -> list[Value]:
        """Return the memrefs that are live into `block`: block arguments first, then in program order."""
        values = sorted(self._live_in[block], key=self._positions.__getitem__)
        return [self._replacements.get(value, value) for value in values]
