"""Direct code generation: a sparse tensor becomes its buffers and a storage specifier."""

from typing import Final

from pyopt.conversion.sparse_tensor import common
from pyopt.conversion.sparse_tensor.descriptor import LEVEL_SIZE, Descriptor, emit_prefix, get_field_types
from pyopt.conversion.sparse_tensor.insertion import call_insertion, finish_insertions
from pyopt.dialects.arith.ops import MAXSI
from pyopt.dialects.bufferization import ops as bufferization
from pyopt.dialects.bufferization.views import AllocTensor, DeallocTensor
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import cast_if_needed
from pyopt.dialects.sparse_tensor import ops, storage
from pyopt.dialects.sparse_tensor.encoding import (
    DENSE,
    LOOSE_COMPRESSED,
    STRUCTURED,
    get_sparse_encoding,
)
from pyopt.dialects.sparse_tensor.storage_layout import (
    COORDINATES,
    POSITIONS,
    VALUES,
    BufferField,
    get_buffer_fields,
)
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.views import ExtractSlice, Insert
from pyopt.dialects.utils.reassociation import compute_collapsed_shape, get_reassociation_attr
from pyopt.dialects.utils.shapes import get_memref_type, is_sparse
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import I1, INDEX, RankedTensorType, bit_width
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet, OneToNAdaptor
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.runtime_calls import LevelMaps, RuntimeLibrary, get_element_suffix

_HYBRID_SORT: Final = "hybrid_quick_sort"


class _Converter(TypeConverter):
    def __init__(self, initializes_buffers: bool, creates_deallocs: bool) -> None:
        super().__init__()
        self.initializes_buffers = initializes_buffers
        self.creates_deallocs = creates_deallocs
        self.library = RuntimeLibrary()
        self.add_conversion(RankedTensorType, get_field_types, when=is_sparse)


type _Rewriter = ConversionRewriter[_Converter]

_PATTERNS: Final = ConversionPatternSet[_Converter]()


def _get_descriptor(rw: Rewriter, adaptor: OneToNAdaptor, value: Value) -> Descriptor:
    return Descriptor(Builder(rw), value.type, adaptor[value])


def _replace_with_tensor(rw: _Rewriter, op: View, fields: list[Value]) -> bool:
    rw.replace_with_multiple(op, [fields])
    return True


def _emit_sort(
    rw: Rewriter, count: Value, keys: Value, key_count: int, payload: list[Value], algorithm: object
) -> None:
    rw.build(
        storage.SORT,
        count=count,
        xy=keys,
        ys=payload,
        perm_map=AffineMap.get_identity(key_count),
        ny=0,
        algorithm=algorithm,
    )


# Queries


@_PATTERNS.on_one_to_n(ops.LVL)
def convert_level_size(size: ops.LevelSize, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source, level = _get_descriptor(rw, adaptor, size.tensor), size.level.as_int
    if level is not None:
        rw.replace(size, source.get_size(LEVEL_SIZE, level))
        return True
    result = source.get_size(LEVEL_SIZE, 0)
    for index in range(1, source.encoding.lvl_rank):
        result = source.b.select(
            source.b.compare("eq", adaptor[size.level][0], index), source.get_size(LEVEL_SIZE, index), result
        )
    rw.replace(size, result)
    return True


@_PATTERNS.on_one_to_n(ops.SLICE_OFFSET, ops.SLICE_STRIDE)
def convert_slice_query(query: ops.SliceQuery, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    kind = "dim_offset" if query.op.kind is ops.SLICE_OFFSET else "dim_stride"
    rw.replace(query, _get_descriptor(rw, adaptor, query.slice).get_size(kind, query.dim.value))
    return True


@_PATTERNS.on_one_to_n(ops.NUMBER_OF_ENTRIES)
def convert_entry_count(count: ops.Count, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    rw.replace(count, _get_descriptor(rw, adaptor, count.tensor).get_size(VALUES))
    return True


@_PATTERNS.on_one_to_n(storage.POSITIONS, storage.COORDINATES)
def convert_level_buffer(query: storage.ToLevelBuffer, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source, level = _get_descriptor(rw, adaptor, query.tensor), query.level.value
    is_positions = query.op.kind is storage.POSITIONS
    buffer = source.emit_used_part(POSITIONS, level) if is_positions else source.emit_coordinates(level)
    rw.replace(query, cast_if_needed(rw, buffer, query.result.type))
    return True


@_PATTERNS.on_one_to_n(storage.VALUES, storage.COORDINATES_BUFFER)
def convert_buffer(query: storage.ToBuffer, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source = _get_descriptor(rw, adaptor, query.tensor)
    key = (
        (VALUES, -1) if query.op.kind is storage.VALUES else (COORDINATES, source.encoding.interleaved_start)
    )
    rw.replace(query, source.emit_used_part(*key))
    return True


@_PATTERNS.on_one_to_n(ops.HAS_RUNTIME_LIBRARY)
def convert_runtime_library_flag(flag: ops.Flag, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    rw.replace(flag, Builder(rw).boolean(False))
    return True


# Views and copies


@_PATTERNS.on_one_to_n(tensor.CAST.name, ops.REINTERPRET_MAP.name)
def convert_view(view: View, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source, encoding = view.op.operands[0], get_sparse_encoding(view.op.result.type)
    if encoding is None or (view.op.kind is tensor.CAST and get_sparse_encoding(source.type) is not encoding):
        return False
    return _replace_with_tensor(rw, view, adaptor[source])


@_PATTERNS.on_one_to_n(tensor.EXTRACT_SLICE)
def convert_extract_slice(extract: ExtractSlice, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    """A slice shares the buffers of its source, and has a specifier of its own."""
    old, new = get_sparse_encoding(extract.source.type), get_sparse_encoding(extract.result.type)
    if (
        old is None
        or new is None
        or old.slices
        or not new.slices
        or old.levels != new.levels
        or not new.is_identity
    ):
        return False
    b, (*buffers, specifier) = Builder(rw), adaptor[extract.source]
    result = Descriptor(b, extract.result.type, buffers)
    result.append_specifier(specifier)
    for dim, parameters in enumerate(zip(extract.mixed_offsets, extract.mixed_sizes, extract.mixed_strides)):
        for kind, value in zip(("dim_offset", LEVEL_SIZE, "dim_stride"), b.indices(parameters)):
            result.set_size(kind, dim, value)
    return _replace_with_tensor(rw, extract, result.fields)


def _copy_buffer(b: Builder, source: Value, field: BufferField) -> Value:
    """Copy `source` into a new buffer for `field`, converting its elements."""
    size, element = b.dim(source, 0), field.type.element
    copy = b.allocate(size, element)
    if source.type is field.type:
        b.rw.create(memref.COPY, [source, copy])
        return copy

    def convert_element(index: Value, carried: list[Value]) -> None:
        value = b.load(source, index)
        is_widened = field.kind != VALUES and bit_width(value.type) < min(32, bit_width(element))
        b.store(b.zero_extend(value, element) if is_widened else b.cast(value, element), copy, index)

    b.build_for(0, size, 1, [], convert_element)
    return copy


def _copy_tensor(source: Descriptor, type: Type) -> list[Value]:
    copies = [
        _copy_buffer(source.b, buffer, field) for buffer, field in zip(source.fields, get_buffer_fields(type))
    ]
    return [*copies, source.fields[-1]]


@_PATTERNS.on_one_to_n(ops.CONVERT)
def convert_storage_types(convert: ops.Convert, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    """A conversion that keeps the levels converts the elements of each buffer."""
    old, new = get_sparse_encoding(convert.source.type), get_sparse_encoding(convert.result.type)
    if old is None or new is None or old.without_widths() is not new.without_widths():
        return False
    source = _get_descriptor(rw, adaptor, convert.source)
    if old is new and source.type.element is convert.result.type.get_element_type_or_self():
        return _replace_with_tensor(rw, convert, source.fields)
    return not old.batch_rank and _replace_with_tensor(rw, convert, _copy_tensor(source, convert.result.type))


@_PATTERNS.on_one_to_n(ops.REORDER_COO)
def convert_reorder(reorder: ops.Reorder, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source = _get_descriptor(rw, adaptor, reorder.source)
    rank = source.encoding.lvl_rank
    if source.get_stride(0) != rank:
        return rw.notify_match_failure(reorder, "only interleaved coordinates can be sorted")
    _emit_sort(
        rw,
        source.get_size(VALUES),
        source.get_buffer(COORDINATES, 0),
        rank,
        [source.get_buffer(VALUES)],
        reorder.algorithm,
    )
    return _replace_with_tensor(rw, reorder, source.fields)


# Allocation and insertion


def _replace_with_allocation(
    rw: _Rewriter, op: View, dynamic_sizes: list[Value], size_hint: Value | None
) -> bool:
    result = Descriptor(Builder(rw), op.op.result.type, [])
    sizes = common.emit_dim_sizes(result.b, result.type, dynamic_sizes)
    if not result.encoding.dim_to_lvl.is_permutation:
        return rw.notify_match_failure(op, "the tensor has blocks; run -sparse-reinterpret-map first")
    result.allocate(result.encoding.dim_to_lvl.permute(sizes), size_hint, rw.converter.initializes_buffers)
    return _replace_with_tensor(rw, op, result.fields)


@_PATTERNS.on_one_to_n(tensor.EMPTY.name)
def convert_empty(empty: View, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    if not is_sparse(empty.op.result.type):
        return False
    return _replace_with_allocation(rw, empty, adaptor.flatten(empty.op.operands), None)


def _may_be_too_small(size_hint: Value) -> bool:
    """Return whether `size_hint` may be zero for a tensor with entries, which doubling cannot fix."""
    return (size_hint.as_int or 0) <= 0 and ops.NUMBER_OF_ENTRIES.defining(size_hint) is None


@_PATTERNS.on_one_to_n(bufferization.ALLOC_TENSOR)
def convert_allocation(allocation: AllocTensor, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    if allocation.copy is not None:
        source = _get_descriptor(rw, adaptor, allocation.copy)
        return not source.encoding.batch_rank and _replace_with_tensor(
            rw, allocation, _copy_tensor(source, source.type)
        )
    size_hint = None if allocation.size_hint is None else adaptor[allocation.size_hint][0]
    if allocation.size_hint is not None and size_hint is not None and _may_be_too_small(allocation.size_hint):
        size_hint = Builder(rw).binary(MAXSI, size_hint, 1)
    return _replace_with_allocation(rw, allocation, adaptor.flatten(allocation.dynamic_sizes), size_hint)


@_PATTERNS.on_one_to_n(bufferization.DEALLOC_TENSOR)
def convert_deallocation(deallocation: DeallocTensor, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    for buffer in adaptor[deallocation.tensor][:-1] if rw.converter.creates_deallocs else ():
        Builder(rw).deallocate(buffer)
    rw.erase(deallocation)
    return True


@_PATTERNS.on_one_to_n(tensor.INSERT)
def convert_insert(insert: Insert, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    encoding = get_sparse_encoding(insert.dest.type)
    if encoding is None or not encoding.is_identity or encoding.batch_rank:
        return False
    result = _get_descriptor(rw, adaptor, insert.dest)
    call_insertion(result, rw.converter.library, adaptor.flatten(insert.indices), adaptor[insert.scalar][0])
    return _replace_with_tensor(rw, insert, result.fields)


@_PATTERNS.on_one_to_n(ops.LOAD)
def convert_load(load: ops.Load, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source = _get_descriptor(rw, adaptor, load.tensor)
    if load.has_inserts is not None:
        finish_insertions(source)
    return _replace_with_tensor(rw, load, source.fields)


@_PATTERNS.on_one_to_n(storage.EXPAND)
def convert_expand(expand: storage.Expand, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source = _get_descriptor(rw, adaptor, expand.tensor)
    common.lower_expand(expand, source.b, lambda: source.get_size(LEVEL_SIZE, source.encoding.lvl_rank - 1))
    return True


@_PATTERNS.on_one_to_n(storage.COMPRESS)
def convert_compress(compress: storage.Compress, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    """Insert the added entries of the workspace in order, and reset them."""
    result = _get_descriptor(rw, adaptor, compress.tensor)
    b, (values, filled, added, count) = result.b, adaptor.flatten(compress.op.operands[:4])
    if result.encoding.levels[-1].is_ordered:
        _emit_sort(rw, count, added, 1, [], _HYBRID_SORT)

    def move_entry(index: Value, fields: list[Value]) -> list[Value]:
        coordinate = b.load(added, index)
        value, result.fields = b.load(values, coordinate), fields
        call_insertion(
            result, rw.converter.library, [*adaptor.flatten(compress.coordinates), coordinate], value
        )
        b.store(b.zero(value.type), values, coordinate)
        b.store(b.boolean(False), filled, coordinate)
        return result.fields

    fields = b.build_for(0, count, 1, result.fields, move_entry)
    common.deallocate_workspace(b, compress.op, [values, filled, added])
    return _replace_with_tensor(rw, compress, fields)


# External buffers and files


def _flatten_buffer(b: Builder, buffer: Value, batch_rank: int) -> Value:
    type = get_memref_type(buffer)
    if type.rank <= batch_rank + 1:
        return buffer
    groups = [*[[dim] for dim in range(batch_rank)], list(range(batch_rank, type.rank))]
    flat_type = type.with_shape(compute_collapsed_shape(type.shape, groups))
    return b.rw.build_value(
        memref.COLLAPSE_SHAPE, [flat_type], src=buffer, reassociation=get_reassociation_attr(groups)
    )


def _set_assembled_sizes(result: Descriptor) -> None:
    """Fill the specifier: the last position of each level gives the number of entries of the next."""
    b, encoding = result.b, result.encoding
    last, one, two = b.indices([0, 1, 2])
    count, shape = one, encoding.get_level_shape(result.type.shape)
    for index, level in enumerate(encoding.levels):
        size = b.index(shape[index])
        result.set_size(LEVEL_SIZE, index, size)
        if level.format == DENSE:
            count = b.multiply(size, count)
            b.subtract(count, one)
        if level.is_dense or encoding.has_interleaved_coordinates(index):
            continue
        if level.format == LOOSE_COMPRESSED:
            count = b.multiply(count, two)
            last = b.subtract(count, one)
        elif level.has_positions:
            last, count = count, b.add(count, one)
        elif level.format == STRUCTURED:
            count = b.multiply(count, level.kept)
        if level.has_positions:
            result.set_size(POSITIONS, index, count)
            batch = [b.index(0)] * encoding.batch_rank
            count = b.load_index(result.get_buffer(POSITIONS, index), *batch, last)
            b.subtract(last, one)
        stride = result.get_stride(index)
        result.set_size(COORDINATES, index, b.multiply(count, stride) if stride > 1 else count)
    result.set_size(VALUES, -1, count)


@_PATTERNS.on_one_to_n(storage.ASSEMBLE)
def convert_assemble(assemble: storage.Assemble, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    result = Descriptor(Builder(rw), assemble.result.type, [])
    for source, field in zip(adaptor.flatten(assemble.op.operands), get_buffer_fields(result.type)):
        buffer = _flatten_buffer(result.b, result.b.to_buffer(source), result.encoding.batch_rank)
        result.fields.append(rw.build_value(memref.CAST, [field.type], source=buffer))
    result.append_specifier()
    _set_assembled_sizes(result)
    return _replace_with_tensor(rw, assemble, result.fields)


@_PATTERNS.on_one_to_n(storage.DISASSEMBLE)
def convert_disassemble(op: storage.Disassemble, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    source = _get_descriptor(rw, adaptor, op.tensor)
    b, destinations, lengths = source.b, [], []
    outputs, length_results = adaptor.flatten(op.op.operands[1:]), [*op.lvl_lens, op.val_len]
    for buffer, field, output, length in zip(
        source.fields, get_buffer_fields(source.type), outputs, length_results
    ):
        size = source.get_size(field.kind, field.level)
        destinations.append(b.to_buffer(output))
        lengths.append(common.emit_length(b, size, length.type))
        target = emit_prefix(b, _flatten_buffer(b, destinations[-1], source.encoding.batch_rank), size)
        rw.create(memref.COPY, [emit_prefix(b, buffer, size), target])
    rw.replace(op, [*[b.to_tensor(destination) for destination in destinations], *lengths])
    return True


@_PATTERNS.on_one_to_n(ops.NEW)
def convert_new(new: ops.New, adaptor: OneToNAdaptor, rw: _Rewriter) -> bool:
    """The library reads a file into the buffers of a coordinate list."""
    result, library = Descriptor(Builder(rw), new.result.type, []), rw.converter.library
    b, encoding = result.b, result.encoding
    if not encoding.is_coo or result.get_stride(0) != encoding.lvl_rank:
        return rw.notify_match_failure(
            new, "only a coordinate list can be read; run -lower-sparse-ops-to-foreach first"
        )
    reader, sizes, sizes_buffer = library.open_reader(b, adaptor[new.source][0], result.type)
    count = library.invoke(b, "getSparseTensorReaderNSE", [reader], INDEX)
    maps = LevelMaps(b, encoding, sizes, sizes_buffer)
    result.allocate(maps.level_sizes, count, False)
    coordinates, values = result.get_buffer(COORDINATES, 0), result.get_buffer(VALUES)
    name = (
        f"getSparseTensorReaderReadToBuffers{encoding.crd_width}{get_element_suffix(b, result.type.element)}"
    )
    is_sorted = library.invoke(b, name, [reader, maps.dim_to_lvl, maps.lvl_to_dim, coordinates, values], I1)
    if encoding.levels[-1].is_ordered:
        is_unsorted = b.compare("eq", is_sorted, b.boolean(False))
        b.build_if(
            is_unsorted, lambda: _emit_sort(rw, count, coordinates, encoding.lvl_rank, [values], _HYBRID_SORT)
        )
    one = b.index(1)
    b.store(b.cast(count, encoding.position_type), result.get_buffer(POSITIONS, 0), one)
    result.set_size(COORDINATES, 0, b.multiply(count, encoding.lvl_rank))
    result.set_size(VALUES, -1, count)
    library.invoke(b, "delSparseTensorReader", [reader])
    return _replace_with_tensor(rw, new, result.fields)


def generate_sparse_storage(
    rw: Rewriter, root: Operation, initializes_buffers: bool, creates_deallocs: bool
) -> None:
    """Replace each sparse tensor in `root` with its buffers.

    New memory is zeroed if `initializes_buffers`, and `dealloc_tensor` frees it only if `creates_deallocs`.
    """
    converter = _Converter(initializes_buffers, creates_deallocs)
    target = common.create_back_end_target(converter)
    target.add_legal(storage.SORT, storage.PUSH_BACK, "builtin.unrealized_conversion_cast")
    target.add_legal(storage.SPECIFIER_INIT, storage.SPECIFIER_GET, storage.SPECIFIER_SET)
    common.convert_sparse_types(rw, root, target, _PATTERNS, converter)
