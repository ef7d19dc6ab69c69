"""Reading the IR section: ops, blocks, regions and the values that they define."""

from pyopt.bytecode.encoding import (
    HAS_ATTRIBUTES,
    HAS_OPERANDS,
    HAS_PROPERTIES,
    HAS_REGIONS,
    HAS_RESULTS,
    HAS_SUCCESSORS,
    HAS_USE_LIST_ORDERS,
    IR_SECTION,
    ISOLATED_SECTIONS_VERSION,
    OPTIONAL_ARGUMENT_LOCATION_VERSION,
    PROPERTIES_VERSION,
    USE_LIST_ORDER_VERSION,
)
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.properties import Property, get_property_layout, read_properties
from pyopt.bytecode.use_lists import StoredOrder, read_use_list_orders
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import DIALECTS, find_dialect_of_op, get_op_def
from pyopt.ir.traits import Trait
from pyopt.ir.types import NONE
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.limits import MAX_REGION_DEPTH
from pyopt.syntax.properties import convert_properties, update_attribute_names


class OpName:
    """A row of the op name table. `was_registered` tells whether the producer knew the op."""

    def __init__(self, dialect: str, suffix: str, was_registered: bool) -> None:
        self.dialect = dialect
        self.suffix = suffix
        self.was_registered = was_registered
        self.kind: OpDef[View] | None = None  # loaded at its first use
        self.layout: list[Property] = []
        self.attrs_cache: dict[int, DictionaryAttr] = {}  # by the indices of the attributes and properties


class IRReader:
    """Reads the IR section at the cursor of `reader`.

    Each region reserves a range of `values`, which nested regions extend and isolated ones replace. A slot
    holds None or a placeholder until its value is defined.
    """

    def __init__(
        self, reader: EntryReader, op_names: list[OpName], property_spans: list[tuple[int, int]]
    ) -> None:
        self.reader = reader
        self.op_names = op_names
        self.property_spans = property_spans
        self.values: list[Value | None] = []
        self.next_value_index = 0
        self.blocks: list[Block] = []  # of the current region
        self.depth = 0
        self.allocation_budget: int = reader.end - reader.position  # each value and block takes a byte
        self.use_list_orders: dict[Value, StoredOrder] = {}

    def read_top_level_block(self) -> Block:
        block = Block()
        self._read_block(block)
        self.reader.expect_end("the IR section")
        for order in self.use_list_orders.values():
            order.apply(self.reader)
        return block

    # Values

    def _read_operand(self) -> Value:
        index = self.reader.read_index(len(self.values), "value")
        value = self.values[index]
        if value is None:
            value = self.values[index] = Value(NONE)
        return value

    def _define_value(self, value: Value) -> None:
        index = self.reader.check_index(self.next_value_index, len(self.values), "defined value")
        self.next_value_index = index + 1
        placeholder = self.values[index]
        self.values[index] = value
        if placeholder is not None:
            for use in reversed(placeholder.list_uses()):  # keeps the default use-list order
                use.set(value)

    # Regions and blocks

    def _read_allocation_count(self) -> int:
        count = self.reader.read_varint()
        self.allocation_budget -= count
        if self.allocation_budget < 0:
            raise self.reader.create_error(f"a count of {count} values or blocks exceeds the IR section")
        return count

    def _read_regions(self, op: Operation) -> None:
        reader = self.reader
        flagged_count = reader.read_varint()
        self.depth += 1
        if self.depth > MAX_REGION_DEPTH + 1:  # text may omit the module
            raise reader.create_error(
                f"regions are nested deeper than the limit of {MAX_REGION_DEPTH} levels"
            )
        values, next_value_index, blocks, end = self.values, self.next_value_index, self.blocks, reader.end
        has_section = flagged_count & 1 == 1 and reader.version >= ISOLATED_SECTIONS_VERSION
        if flagged_count & 1:
            self.values = []
        if has_section:
            reader.seek(reader.read_nested_section(IR_SECTION))
        op.set_regions([self._read_region() for _ in range(reader.check_count(flagged_count >> 1))])
        if has_section:
            reader.expect_end("a nested IR section")
        self.values, self.next_value_index, self.blocks, reader.end = values, next_value_index, blocks, end
        self.depth -= 1

    def _read_region(self) -> Region:
        region = Region()
        block_count = self._read_allocation_count()
        if block_count == 0:
            return region
        first_index = self.next_value_index = len(self.values)
        for _ in range(self._read_allocation_count()):
            self.values.append(None)
        blocks = self.blocks = [Block() for _ in range(block_count)]
        for block in blocks:
            region.append(block)
            self._read_block(block)
        if self.next_value_index != len(self.values):
            declared_count, count = len(self.values) - first_index, self.next_value_index - first_index
            raise self.reader.create_error(f"a region declares {declared_count} values, but defines {count}")
        del self.values[first_index:]
        return region

    def _read_block(self, block: Block) -> None:
        reader = self.reader
        flagged_count = reader.read_varint()
        if flagged_count & 1:
            self._read_block_arguments(block)
        for _ in range(reader.check_count(flagged_count >> 1)):
            block.append(self._read_operation())

    def _read_block_arguments(self, block: Block) -> None:
        reader = self.reader
        for _ in range(reader.read_count()):
            type_index, has_location = reader.read_varint(), True
            if reader.version >= OPTIONAL_ARGUMENT_LOCATION_VERSION:
                type_index, has_location = type_index >> 1, type_index & 1 == 1
            type = reader.get_type(type_index)
            self._define_value(block.add_argument(type, reader.read_location() if has_location else UNKNOWN))
        if reader.version >= USE_LIST_ORDER_VERSION and reader.read_byte():
            read_use_list_orders(reader, block.args, self.use_list_orders)

    # Operations

    def _read_operation(self) -> Operation:
        reader = self.reader
        name = self.op_names[reader.read_index(len(self.op_names), "op name")]
        kind = name.kind
        if kind is None:
            kind = self._load_op(name)
        mask = reader.read_byte()
        loc = reader.read_location()
        attrs = self._read_attrs(name, kind, mask)
        result_types = reader.read_types() if mask & HAS_RESULTS else []
        operand_count = reader.read_count() if mask & HAS_OPERANDS else 0
        op = Operation(kind, loc, [self._read_operand() for _ in range(operand_count)], result_types, attrs)
        if mask & HAS_SUCCESSORS:
            indices = [reader.read_index(len(self.blocks), "successor") for _ in range(reader.read_count())]
            op.set_successors([self.blocks[index] for index in indices])
        if mask & HAS_USE_LIST_ORDERS and reader.version >= USE_LIST_ORDER_VERSION:
            read_use_list_orders(reader, op.results, self.use_list_orders)
        result = op.first_result
        while result is not None:
            self._define_value(result)
            result = result.next
        if mask & HAS_REGIONS:
            self._read_regions(op)
        return op

    def _load_op(self, name: OpName) -> OpDef[View]:
        reader = self.reader
        full_name = f"{name.dialect}.{name.suffix}" if name.suffix else name.dialect
        if not full_name or "\0" in full_name:
            raise reader.create_error("an operation name is empty or has a null character")
        kind = name.kind = get_op_def(full_name)
        if not kind.traits & Trait.UNREGISTERED:
            name.layout = get_property_layout(kind, reader.version)
        elif not reader.allow_unregistered and find_dialect_of_op(full_name) is None:
            raise reader.create_error(
                f"dialect '{name.dialect}' is unknown. If this is intended, please use "
                "-allow-unregistered-dialect with the MLIR tool used"
            )
        return kind

    def _read_attrs(self, name: OpName, kind: OpDef[View], mask: int) -> DictionaryAttr:
        """Read the attribute dictionary and the properties that `mask` announces, and return their union."""
        reader = self.reader
        dictionary_index = reader.read_varint() if mask & HAS_ATTRIBUTES else -1
        properties_index = -1
        if mask & HAS_PROPERTIES:
            properties_index = reader.read_index(len(self.property_spans), "properties")
        key = (dictionary_index + 1) * (len(self.property_spans) + 1) + properties_index + 1
        attrs = name.attrs_cache.get(key)
        if attrs is not None:
            return attrs
        attrs = kind.defaults
        if dictionary_index >= 0:
            dictionary = reader.check_class(reader.get_attribute(dictionary_index), DictionaryAttr)
            attrs = attrs.merge(update_attribute_names(kind, dictionary))
        if properties_index >= 0:
            attrs = attrs.merge(self._read_properties(name, kind, properties_index))
        dialect = DIALECTS.get(kind.dialect)
        if dialect is not None and dialect.populate_default_attrs is not None:
            attrs = dialect.populate_default_attrs(kind, attrs)
        name.attrs_cache[key] = attrs
        return attrs

    def _read_properties(self, name: OpName, kind: OpDef[View], index: int) -> DictionaryAttr:
        reader = self.reader
        if name.was_registered and kind.traits & Trait.UNREGISTERED:
            raise reader.create_error(
                f"the properties of '{kind.name}' have a binary encoding of dialect '{name.dialect}' that "
                f"py-opt does not support; format version {PROPERTIES_VERSION - 1} stores them as attributes"
            )
        position, end = reader.position, reader.end
        reader.seek(self.property_spans[index])
        if name.was_registered:
            properties = read_properties(reader, kind.name, name.layout)
        else:
            attr = reader.read_attribute()
            try:
                properties = convert_properties(kind, attr, UNKNOWN)
            except DiagnosticError as error:
                raise reader.create_error(error.diagnostics[0].message) from None
        if not reader.is_at_end():
            reader.expect_end(f"the properties of '{kind.name}'")
        reader.position, reader.end = position, end
        return properties
