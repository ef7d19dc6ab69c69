"""The rewriter that conversion patterns receive."""

from collections.abc import Mapping, Sequence

from pyopt.ir.base import Type
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import BlockArgument, Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_mapping import ConversionMapping
from pyopt.rewrite.rewriter import Rewriter, get_operation
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.support.native import Generic, TypeVar

C = TypeVar("C", bound=TypeConverter, default=TypeConverter)


class ConversionRewriter(Rewriter, Generic[C]):
    """A rewriter that defers replacements and erasures until the conversion ends.

    Until then a replaced op stays in its block and keeps its users, so a pattern sees the original types and
    defining ops of its operands. A replacement may have another type than the value that it replaces.
    Insertions, moves and in-place edits take effect at once.
    """

    def __init__(self, outer: Rewriter, converter: C) -> None:
        super().__init__(outer.diagnostics)
        self.listener = outer.listener
        self.converter = converter
        self.mapping = ConversionMapping()
        self.erased_ops: set[Operation] = set()  # includes nested ops
        self.pending_replacements: list[Operation | Value] = []
        self.erased_blocks: list[Block] = []
        self.created_ops: list[Operation] = []  # by the current pattern
        self.modified_ops: list[Operation] = []  # by the current pattern

    # Tracking

    def insert(self, op: Operation) -> Operation:
        self._link(op)
        self.created_ops.append(op)
        return op

    def _notify_cloned(self, op: Operation) -> None:
        super()._notify_cloned(op)
        self.created_ops.append(op)

    def notify_modified(self, op: Operation | View) -> None:
        super().notify_modified(op)
        self.modified_ops.append(get_operation(op))

    # Converted values

    def get_remapped_values(self, value: Value) -> list[Value] | None:
        """Return the values of the converted types that stand for `value`, or None if it is unconvertible."""
        types = self.converter.expand_type(value.type)
        if not types:
            return None if types is None else []
        mapping = self.mapping
        values = mapping.lookup_with_types(value, types)
        if values is None:
            return mapping.materialize(mapping.lookup_latest(value, True), types, self.loc, value.type)
        return values

    def get_remapped_value(self, value: Value) -> Value:
        """Return the value that stands for `value`. Raise ValueError unless its type converts 1:1."""
        values = self.get_remapped_values(value)
        if values is None or len(values) != 1:
            raise ValueError(f"type '{value.type}' does not convert to exactly one type")
        return values[0]

    # Deferred edits

    def replace_uses(self, old: Value, new: Value, except_in: Operation | None = None) -> None:
        if except_in is not None:
            super().replace_uses(old, new, except_in)
        elif old is not new:
            self.replace_uses_with_multiple(old, [new])

    def replace_uses_with_multiple(self, old: Value, new: Sequence[Value]) -> None:
        """Replace `old` with any number of values."""
        self.mapping.map_value(old, list(new) if new else [self.mapping.materialize_dropped(old)])
        self.pending_replacements.append(old)
        self.changed = True

    def _replace_results(self, op: Operation, values: list[Value]) -> None:
        result = op.first_result
        while result is not None:
            self.mapping.map_value(result, [values[result.index]])
            result = result.next
        self._defer_erasure(op)

    def replace_with_multiple(self, op: Operation | View, groups: Sequence[Sequence[Value]]) -> None:
        """Replace each result of `op` with a group of values. An empty group drops the result."""
        old, mapping = get_operation(op), self.mapping
        if len(groups) != len(old.results):
            raise ValueError(
                f"cannot replace {len(old.results)} results of '{old.name}' with {len(groups)} groups"
            )
        for result in old.results:
            if groups[result.index]:
                mapping.map_value(result, list(groups[result.index]))
            elif not mapping.is_mapped(result) and (result.is_used or result in mapping.replacement_values):
                mapping.map_value(result, [mapping.materialize_dropped(result)])
        self._defer_erasure(old)

    def erase(self, op: Operation | View) -> None:
        """Erase `op` when the conversion ends. Its users must be erased or replaced by then."""
        self.replace_with_multiple(op, [[] for _ in get_operation(op).results])

    def erase_ops(self, ops: Sequence[Operation]) -> None:
        for op in ops:
            self.erase(op)

    def _defer_erasure(self, op: Operation) -> None:
        if op in self.erased_ops:
            raise ValueError(f"'{op.name}' was already replaced or erased")
        self.erased_ops.add(op)
        for region in op.regions:
            self.erased_ops.update(region.walk())
        self.pending_replacements.append(op)
        self.changed = True

    def erase_block(self, block: Block) -> None:
        for op in block.list_ops():
            self.erased_ops.update(op.walk())
        if block.parent is not None:
            block.parent.remove(block)
        self.erased_blocks.append(block)
        self.changed = True

    # Signatures

    def apply_signature_conversion(
        self,
        block: Block,
        type_groups: Sequence[Sequence[Type]],
        replacements: Mapping[int, Sequence[Value]] | None = None,
    ) -> None:
        """Replace argument `i` of `block` with new arguments of the types `type_groups[i]`.

        If `replacements` has the key `i`, those values replace its uses instead of the new arguments.
        """
        if len(type_groups) != len(block.args):
            raise ValueError(f"expected {len(block.args)} type groups, got {len(type_groups)}")
        if not replacements and [list(group) for group in type_groups] == [
            [type] for type in block.arg_types
        ]:
            return
        old_arguments = block.args
        block.set_arguments(())
        for index, old in enumerate(old_arguments):
            new: Sequence[Value] = [self.add_argument(block, type, old.loc) for type in type_groups[index]]
            self.replace_uses_with_multiple(old, replacements.get(index, new) if replacements else new)

    def convert_block_signature(self, block: Block) -> bool:
        """Convert the argument types of `block`. Return False, changing nothing, if one is unconvertible."""
        type_groups = self.converter.expand_types(block.arg_types)
        if type_groups is not None:
            self.apply_signature_conversion(block, type_groups)
        return type_groups is not None

    def convert_region_types(self, region: Region) -> bool:
        """Apply `convert_block_signature` to all blocks of `region`, or to none if it would fail for one."""
        if any(self.converter.expand_types(block.arg_types) is None for block in region.blocks):
            return False
        for block in region.blocks:
            self.convert_block_signature(block)
        return True

    # The end of the conversion

    def commit(self, rw: Rewriter) -> None:
        """Apply the deferred replacements and erasures through `rw`, in the order in which they were made."""
        erased: list[Operation] = []
        for replaced in self.pending_replacements:
            if isinstance(replaced, Operation):
                self._commit_op(rw, replaced)
                erased.append(replaced)
            elif (new := self._find_or_build_replacement(replaced)) is not None:
                _replace_dominated_uses(rw, replaced, new)
        for op in reversed(erased):
            rw.erase_unchecked(op)
        for block in self.erased_blocks:
            rw.erase_block(block)
        rw.changed = rw.changed or self.changed

    def _commit_op(self, rw: Rewriter, op: Operation) -> None:
        if rw.listener is not None:
            values = [self.mapping.lookup_latest(result, True)[0] for result in op.results]
            rw.listener.notify_replaced(op, values)
        result = op.first_result
        while result is not None:
            if (new := self._find_or_build_replacement(result)) is not None:
                rw.replace_uses(result, new)
            result = result.next

    def _find_or_build_replacement(self, value: Value) -> Value | None:
        """Return the replacement of `value` cast to its original type, or None if nothing needs one."""
        mapping = self.mapping
        values = mapping.lookup_with_types(value, [value.type])
        if values is not None and values[0] is not value:
            return values[0]
        if not mapping.is_mapped(value) or not (
            value in mapping.replacement_values or self._has_live_user(value)
        ):
            return None
        return mapping.materialize(mapping.lookup_latest(value, False), [value.type], value.location, None)[0]

    def _has_live_user(self, value: Value) -> bool:
        use = value.first_use
        while use is not None and use.owner in self.erased_ops:
            use = use.next
        return use is not None


def _replace_dominated_uses(rw: Rewriter, old: Value, new: Value) -> None:
    """Replace the uses of `old`, except those that compute `new` earlier in its block."""
    producer = new.defining_op
    if producer is None or not isinstance(old, BlockArgument):
        rw.replace_uses(old, new, producer)
        return
    for use in old.list_uses():
        if use.owner.parent is not producer.parent or producer.is_before(use.owner):
            rw.set_use(use, new)
