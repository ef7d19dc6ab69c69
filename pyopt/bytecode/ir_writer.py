"""Writing the IR section, and collecting the op names and properties that it references."""

from typing import Final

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
from pyopt.bytecode.entry_writer import EntryWriter, Tables, get_or_add_index
from pyopt.bytecode.properties import (
    NATIVE_FLAG,
    NATIVE_I32,
    Property,
    get_property_layout,
    write_properties,
)
from pyopt.bytecode.use_lists import UseListWriter
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.opdef import OPAQUE_PROPERTIES, OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.ir.view import View

_UPSTREAM_ONLY_DIALECTS: Final = frozenset([
    "acc", "amdgpu", "amx", "arm_neon", "arm_sme", "arm_sve", "async", "emitc", "irdl", "mpi", "nvgpu",
    "nvvm", "pdl", "pdl_interp", "ptr", "rocdl", "shape", "shard", "smt", "spirv", "wasmssa", "x86vector",
    "xegpu", "xevm",
])  # fmt: skip
"""The dialects whose ops mlir-opt 22 registers and py-opt does not."""


class _OpEncoding:
    """What the ops of one kind share. `index` is their row in the op name table."""

    def __init__(self, index: int, layout: list[Property]) -> None:
        self.index = index
        self.layout = layout
        # The index of the attribute dictionary and that of the properties; -1 for none.
        self.indices_by_attrs: dict[DictionaryAttr, tuple[int, int]] = {}


class IRWriter:
    """Encodes `root`, numbering values as `IRReader` does."""

    def __init__(self, tables: Tables, root: Operation) -> None:
        self.tables = tables
        self.root = root
        self.version = tables.version
        self.op_encodings: dict[OpDef[View], _OpEncoding] = {}
        self.properties: dict[bytes, int] = {}
        self.value_indices: dict[Value, int] = {}  # of the values in scope
        self.block_indices: dict[Block, int] = {}  # of the current region
        self.use_lists = UseListWriter(root) if tables.version >= USE_LIST_ORDER_VERSION else None

    def encode_ir(self) -> EntryWriter:
        if self.root.first_result is not None:
            raise self.root.error("cannot be the top-level op of bytecode, because it has results")
        writer = EntryWriter(self.tables)
        writer.write_flagged_varint(1, False)
        self._write_operation(writer, self.root)
        return writer

    # Regions and blocks

    def _write_regions(self, writer: EntryWriter, op: Operation) -> None:
        is_isolated = op.has_trait(Trait.ISOLATED)
        writer.write_flagged_varint(len(op.regions), is_isolated)
        value_indices, block_indices = self.value_indices, self.block_indices
        contents = writer
        if is_isolated:
            self.value_indices = {}
            if self.version >= ISOLATED_SECTIONS_VERSION:
                contents = EntryWriter(self.tables)
        for region in op.regions:
            self._write_region(contents, region)
        if contents is not writer:
            writer.write_section(IR_SECTION, contents)
        self.value_indices, self.block_indices = value_indices, block_indices

    def _write_region(self, writer: EntryWriter, region: Region) -> None:
        writer.write_varint(len(region.blocks))
        if not region.blocks:
            return
        indices = self.value_indices
        first_index = len(indices)
        self.block_indices = {}
        for block in region.blocks:
            self.block_indices[block] = len(self.block_indices)
            for argument in block.args:
                indices[argument] = len(indices)
            op = block.first
            while op is not None:
                result = op.first_result
                while result is not None:
                    indices[result] = len(indices)
                    result = result.next
                op = op.next
        value_count = len(indices) - first_index
        writer.write_varint(value_count)
        for block in region.blocks:
            self._write_block(writer, block)
        if first_index == 0:
            indices.clear()
        else:
            for _ in range(value_count):
                indices.popitem()

    def _write_block(self, writer: EntryWriter, block: Block) -> None:
        ops = block.list_ops()
        writer.write_flagged_varint(len(ops), len(block.args) > 0)
        if block.args:
            self._write_block_arguments(writer, block)
        for op in ops:
            self._write_operation(writer, op)
            writer.flush_if_large()

    def _write_block_arguments(self, writer: EntryWriter, block: Block) -> None:
        writer.write_varint(len(block.args))
        for argument in block.args:
            loc, has_location = argument.loc.resolve(), True
            if self.version < OPTIONAL_ARGUMENT_LOCATION_VERSION:
                writer.write_type(argument.type)
            else:
                has_location = loc is not UNKNOWN
                writer.write_flagged_varint(self.tables.get_type_index(argument.type), has_location)
            if has_location:
                writer.write_attribute(loc)
        use_lists = self.use_lists
        if use_lists is not None:
            is_default = all(use_lists.has_default_order(argument) for argument in block.args)
            writer.write_byte(0 if is_default else HAS_USE_LIST_ORDERS)
            if not is_default:
                use_lists.write_orders(writer, block.args)

    # Operations

    def _write_operation(self, writer: EntryWriter, op: Operation) -> None:
        encoding = self.op_encodings.get(op.kind)
        if encoding is None:
            layout = get_property_layout(op.kind, self.version)
            encoding = self.op_encodings[op.kind] = _OpEncoding(len(self.op_encodings), layout)
        indices = encoding.indices_by_attrs.get(op.attrs)
        if indices is None:
            indices = encoding.indices_by_attrs[op.attrs] = self._encode_attrs(op, encoding.layout)
        dictionary_index, properties_index = indices
        mask = self._get_structure_mask(op)
        mask |= HAS_ATTRIBUTES if dictionary_index >= 0 else 0
        mask |= HAS_PROPERTIES if properties_index >= 0 else 0

        writer.write_varint(encoding.index)
        writer.write_byte(mask)
        writer.write_attribute(op.loc)
        if dictionary_index >= 0:
            writer.write_varint(dictionary_index)
        if properties_index >= 0:
            writer.write_varint(properties_index)
        if mask & HAS_RESULTS:
            writer.write_types(op.result_types)
        if mask & HAS_OPERANDS:
            writer.write_varint(len(op.operands))
            for operand in op.operands:
                writer.write_varint(_check_in_scope(op, self.value_indices.get(operand), "an operand"))
        if mask & HAS_SUCCESSORS:
            writer.write_varint(len(op.successors))
            for successor in op.successors:
                writer.write_varint(_check_in_scope(op, self.block_indices.get(successor), "a successor"))
        if mask & HAS_USE_LIST_ORDERS and self.use_lists is not None:
            self.use_lists.write_orders(writer, op.results)
        if mask & HAS_REGIONS:
            self._write_regions(writer, op)

    def _get_structure_mask(self, op: Operation) -> int:
        mask = HAS_OPERANDS if op.operands else 0
        mask |= HAS_SUCCESSORS if op.successors else 0
        mask |= HAS_REGIONS if op.regions else 0
        result = op.first_result
        while result is not None:
            mask |= HAS_RESULTS
            if self.use_lists is not None and not self.use_lists.has_default_order(result):
                mask |= HAS_USE_LIST_ORDERS
            result = result.next
        return mask

    def _encode_attrs(self, op: Operation, layout: list[Property]) -> tuple[int, int]:
        """Return the indices of the attribute dictionary and the properties of `op`, or -1 for none."""
        attrs, properties = op.attrs, EntryWriter(self.tables)
        opaque = attrs.find(OPAQUE_PROPERTIES)
        if opaque is not None:
            attrs = op.discardable_attrs
            if self.version >= PROPERTIES_VERSION and op.kind.dialect not in _UPSTREAM_ONLY_DIALECTS:
                properties.write_attribute(opaque)
            elif isinstance(opaque, DictionaryAttr) and attrs.exclude(opaque.names) is attrs:
                # A reader that knows the op expects its own layout, but takes properties from attributes too.
                attrs = attrs.merge(opaque)
            else:
                raise op.error("cannot be written as bytecode: its properties do not convert to attributes")
        elif self.version >= PROPERTIES_VERSION:
            attrs = op.discardable_attrs
            write_properties(properties, op, layout)
        else:
            for item in layout:  # MLIR would keep these as discardable attributes
                is_native = item.storage == NATIVE_I32 or item.storage == NATIVE_FLAG
                if is_native and attrs.find(item.key) is op.kind.defaults.find(item.key):
                    attrs = attrs.set(item.key, None)
        return (
            -1 if attrs is EMPTY else self.tables.get_attribute_index(attrs),
            get_or_add_index(self.properties, bytes(properties.tail)) if properties.tail else -1,
        )


def _check_in_scope(op: Operation, index: int | None, description: str) -> int:
    if index is None:
        raise op.error(f"cannot be written as bytecode: {description} is defined outside its scope")
    return index
