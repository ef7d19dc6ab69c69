"""Use-list orders, which are stored for the values whose uses are not in the default order.

By default the use that is last in a pre-order walk comes first. A stored order gives, for each use in the
default order, its position in the actual list.
"""

from collections.abc import Sequence

from pyopt.bytecode.byte_reader import ByteReader
from pyopt.bytecode.byte_writer import ByteWriter
from pyopt.ir.operation import Operation
from pyopt.ir.values import Use, Value


class StoredOrder:
    """The order for `value` at the file `offset`. If `is_sparse`, `indices` has a pair per moved use."""

    def __init__(self, value: Value, indices: list[int], is_sparse: bool, offset: int) -> None:
        self.value = value
        self.indices = indices
        self.is_sparse = is_sparse
        self.offset = offset

    def apply(self, reader: ByteReader) -> None:
        """Reorder the uses of `value`, which are complete and in the default order."""
        uses = self.value.list_uses()
        positions = self.indices
        if self.is_sparse and len(positions) % 2 == 0 and max(positions, default=0) < len(uses):
            positions = list(range(len(uses)))
            for pair_start in range(0, len(self.indices), 2):
                positions[self.indices[pair_start + 1]] = self.indices[pair_start]
        if sorted(positions) != list(range(len(uses))):
            raise reader.create_error(f"invalid use-list order for {len(uses)} uses", self.offset)
        reordered = list(uses)
        for index, use in enumerate(uses):
            reordered[positions[index]] = use
        self.value.first_use = None
        for use in reversed(reordered):
            use.link(self.value)


def read_use_list_orders(
    reader: ByteReader, values: Sequence[Value], orders: dict[Value, StoredOrder]
) -> None:
    """Add the orders of the results or block arguments `values` to `orders`."""
    has_several = len(values) > 1
    for _ in range(reader.read_count() if has_several else 1):
        offset: int = reader.position
        value = values[reader.check_index(reader.read_varint() if has_several else 0, len(values), "value")]
        flagged_count = reader.read_varint()
        indices = [reader.read_varint() for _ in range(reader.check_count(flagged_count >> 1))]
        orders[value] = StoredOrder(value, indices, flagged_count & 1 == 1, offset)


class UseListWriter:
    """Writes the use-list orders of the values in `root`."""

    def __init__(self, root: Operation) -> None:
        self.op_indices: dict[Operation, int] = {}
        for index, op in enumerate(root.walk()):
            self.op_indices[op] = index

    def _get_use_id(self, use: Use) -> int:
        """Return a number that grows along a pre-order walk. It is negative for a use by a detached op."""
        return self.op_indices.get(use.owner, -1) << 32 | use.index

    def has_default_order(self, value: Value) -> bool:
        first = value.first_use
        if first is None or first.next is None:
            return True
        previous_id = self._get_use_id(first)
        use: Use | None = first.next
        while use is not None:
            use_id = self._get_use_id(use)
            if use_id > previous_id:
                return False
            previous_id, use = use_id, use.next
        return True

    def write_orders(self, writer: ByteWriter, values: Sequence[Value]) -> None:
        """Write the orders of `values`, at least one of which is not the default."""
        value_indices = [index for index, value in enumerate(values) if not self.has_default_order(value)]
        if len(values) > 1:
            writer.write_varint(len(value_indices))
        for index in value_indices:
            if len(values) > 1:
                writer.write_varint(index)
            use_ids = [self._get_use_id(use) for use in values[index].list_uses()]
            use_ids = [use_id for use_id in use_ids if use_id >= 0]
            writer.write_flagged_varint(len(use_ids), False)
            for position in sorted(range(len(use_ids)), key=use_ids.__getitem__, reverse=True):
                writer.write_varint(position)
