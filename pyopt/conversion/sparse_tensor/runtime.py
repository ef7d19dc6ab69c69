"""The runtime back end: a sparse tensor becomes a pointer, and its ops become calls to MLIR's library."""

from typing import Final

from pyopt.conversion.sparse_tensor import common
from pyopt.dialects.bufferization import ops as bufferization
from pyopt.dialects.bufferization.views import AllocTensor, DeallocTensor
from pyopt.dialects.llvm import build as llvm_build
from pyopt.dialects.llvm.ops import INTTOPTR
from pyopt.dialects.llvm.types import PTR
from pyopt.dialects.memref.build import cast_if_needed
from pyopt.dialects.memref.ops import EXTRACT_ALIGNED_POINTER_AS_INDEX
from pyopt.dialects.sparse_tensor import ops, storage
from pyopt.dialects.sparse_tensor.encoding import (
    get_level_shape,
    get_sparse_encoding,
    get_tensor_and_encoding,
)
from pyopt.dialects.sparse_tensor.storage_layout import POSITIONS, VALUES, BufferField, get_buffer_fields
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.views import Insert
from pyopt.dialects.utils.shapes import get_tensor_type, is_sparse
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I32, I64, INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.transforms.sparse_tensor import runtime_calls
from pyopt.transforms.sparse_tensor.builder import Builder, get_buffer_type
from pyopt.transforms.sparse_tensor.runtime_calls import (
    LevelMaps,
    RuntimeLibrary,
    emit_stack_array,
    get_element_suffix,
)

# What `newSparseTensor` does with its last argument.
_CREATE_EMPTY: Final = 0
_READ_FILE: Final = 1
_ADOPT_BUFFERS: Final = 2
_SORT_IN_PLACE: Final = 3


class _Converter(TypeConverter):
    def __init__(self) -> None:
        super().__init__(allow_unrealized_casts=False)
        self.library = RuntimeLibrary()
        self.add_conversion(RankedTensorType, lambda type: PTR, when=is_sparse)


type _Rewriter = ConversionRewriter[_Converter]

_PATTERNS: Final = ConversionPatternSet[_Converter]()


def _call(rw: _Rewriter, name: str, arguments: list[Value], result: Type | None = None) -> Value:
    return rw.converter.library.invoke(Builder(rw), name, arguments, result)


def _get_suffix(rw: Rewriter, tensor: Value) -> str:
    return get_element_suffix(Builder(rw), get_tensor_type(tensor).element)


def _emit_format_arguments(
    b: Builder, type: Type, sizes: list[Value], sizes_buffer: Value | None = None
) -> list[Value]:
    """Return the arguments that describe a tensor of `type` to `newSparseTensor`."""
    tensor_type, encoding = get_tensor_and_encoding(type)
    levels = emit_stack_array(
        b, [b.constant(runtime_calls.encode_level(level), I64) for level in encoding.levels]
    )
    sizes_buffer = sizes_buffer or emit_stack_array(b, sizes)
    maps = LevelMaps(b, encoding, sizes, sizes_buffer)
    return [
        *(sizes_buffer, maps.level_sizes_buffer, levels, maps.dim_to_lvl, maps.lvl_to_dim),
        *[runtime_calls.emit_width_code(b, width) for width in (encoding.pos_width, encoding.crd_width)],
        runtime_calls.emit_element_code(b, tensor_type.element),
    ]


def _create_tensor(rw: _Rewriter, format: list[Value], action: int, argument: Value | None = None) -> Value:
    code = Builder(rw).constant(action, I32)
    return _call(rw, "newSparseTensor", [*format, code, argument or llvm_build.zero(rw, PTR)], PTR)


def _emit_size(rw: _Rewriter, function: str, pointer: Value, index: int, static_size: int) -> Value:
    b = Builder(rw)
    return (
        _call(rw, function, [pointer, b.index(index)], INDEX)
        if static_size == DYNAMIC
        else b.index(static_size)
    )


def _emit_level_buffer(rw: _Rewriter, function: str, type: Type, pointer: Value, level: int) -> Value:
    encoding = get_tensor_and_encoding(type)[1]
    is_positions = function == "sparsePositions"
    width, element = (
        (encoding.pos_width, encoding.position_type)
        if is_positions
        else (encoding.crd_width, encoding.coordinate_type)
    )
    return _call(rw, f"{function}{width}", [pointer, Builder(rw).index(level)], get_buffer_type(element))


def _emit_values(rw: _Rewriter, source: Value, pointer: Value) -> Value:
    return _call(
        rw,
        f"sparseValues{_get_suffix(rw, source)}",
        [pointer],
        get_buffer_type(get_tensor_type(source).element),
    )


# Queries


@_PATTERNS.on(ops.LVL)
def convert_level_size(size: ops.LevelSize, adaptor: ops.LevelSize, rw: _Rewriter) -> bool:
    level = size.level.as_int
    rw.replace(
        size,
        _call(
            rw,
            "sparseLvlSize",
            [adaptor.tensor, adaptor.level if level is None else Builder(rw).index(level)],
            INDEX,
        ),
    )
    return True


@_PATTERNS.on(storage.POSITIONS, storage.COORDINATES)
def convert_level_buffer(query: storage.ToLevelBuffer, adaptor: storage.ToLevelBuffer, rw: _Rewriter) -> bool:
    function = "sparsePositions" if query.op.kind is storage.POSITIONS else "sparseCoordinates"
    buffer = _emit_level_buffer(rw, function, query.tensor.type, adaptor.tensor, query.level.value)
    rw.replace(query, cast_if_needed(rw, buffer, query.result.type))
    return True


@_PATTERNS.on(storage.COORDINATES_BUFFER)
def convert_coordinates_buffer(query: storage.ToBuffer, adaptor: storage.ToBuffer, rw: _Rewriter) -> bool:
    level = get_tensor_and_encoding(query.tensor.type)[1].interleaved_start
    rw.replace(
        query, _emit_level_buffer(rw, "sparseCoordinatesBuffer", query.tensor.type, adaptor.tensor, level)
    )
    return True


@_PATTERNS.on(storage.VALUES)
def convert_values(query: storage.ToBuffer, adaptor: storage.ToBuffer, rw: _Rewriter) -> bool:
    rw.replace(query, _emit_values(rw, query.tensor, adaptor.tensor))
    return True


@_PATTERNS.on(ops.NUMBER_OF_ENTRIES)
def convert_entry_count(count: ops.Count, adaptor: ops.Count, rw: _Rewriter) -> bool:
    rw.replace(count, Builder(rw).dim(_emit_values(rw, count.tensor, adaptor.tensor), 0))
    return True


@_PATTERNS.on(ops.HAS_RUNTIME_LIBRARY)
def convert_runtime_library_flag(flag: ops.Flag, adaptor: ops.Flag, rw: _Rewriter) -> bool:
    rw.replace(flag, Builder(rw).boolean(True))
    return True


@_PATTERNS.on(tensor.CAST.name, ops.REINTERPRET_MAP.name, ops.CONVERT.name)
def convert_view(view: View, adaptor: View, rw: _Rewriter) -> bool:
    """An op that keeps the storage forwards its pointer."""
    old, new = view.op.operands[0].type, view.op.result.type
    encoding = get_sparse_encoding(new)
    is_same = (
        get_sparse_encoding(old) is encoding
        and old.get_element_type_or_self() is new.get_element_type_or_self()
    )
    if encoding is None or not (is_same or view.op.kind is ops.REINTERPRET_MAP):
        return False
    rw.replace(view, adaptor.op.operands[0])
    return True


# Creation


def _replace_with_empty_tensor(rw: _Rewriter, op: Operation, dynamic_sizes: list[Value]) -> bool:
    if not is_sparse(op.result.type):
        return False
    b, type = Builder(rw), get_tensor_type(op.result)
    format = _emit_format_arguments(b, type, common.emit_dim_sizes(b, type, dynamic_sizes))
    rw.replace(op, _create_tensor(rw, format, _CREATE_EMPTY))
    return True


@_PATTERNS.on(tensor.EMPTY.name)
def convert_empty(empty: View, adaptor: View, rw: _Rewriter) -> bool:
    return _replace_with_empty_tensor(rw, empty.op, adaptor.op.operands)


@_PATTERNS.on(bufferization.ALLOC_TENSOR)
def convert_allocation(allocation: AllocTensor, adaptor: AllocTensor, rw: _Rewriter) -> bool:
    if allocation.copy is not None:
        return rw.notify_match_failure(allocation, "the runtime library cannot copy a sparse tensor")
    return _replace_with_empty_tensor(rw, allocation.op, adaptor.dynamic_sizes)


@_PATTERNS.on(bufferization.DEALLOC_TENSOR)
def convert_deallocation(deallocation: DeallocTensor, adaptor: DeallocTensor, rw: _Rewriter) -> bool:
    _call(rw, "delSparseTensor", [adaptor.tensor])
    rw.erase(deallocation)
    return True


@_PATTERNS.on(ops.NEW)
def convert_new(new: ops.New, adaptor: ops.New, rw: _Rewriter) -> bool:
    b, type = Builder(rw), get_tensor_type(new.result)
    reader, sizes, sizes_buffer = rw.converter.library.open_reader(b, adaptor.source, type)
    result = _create_tensor(rw, _emit_format_arguments(b, type, sizes, sizes_buffer), _READ_FILE, reader)
    _call(rw, "delSparseTensorReader", [reader])
    rw.replace(new, result)
    return True


@_PATTERNS.on(ops.REORDER_COO)
def convert_reorder(reorder: ops.Reorder, adaptor: ops.Reorder, rw: _Rewriter) -> bool:
    shape = get_tensor_type(reorder.source).shape
    sizes = [_emit_size(rw, "sparseDimSize", adaptor.source, dim, size) for dim, size in enumerate(shape)]
    format = _emit_format_arguments(Builder(rw), reorder.result.type, sizes)
    rw.replace(reorder, _create_tensor(rw, format, _SORT_IN_PLACE, adaptor.source))
    return True


def _emit_address(rw: Rewriter, buffer: Value) -> Value:
    return rw.create(EXTRACT_ALIGNED_POINTER_AS_INDEX, [buffer], [INDEX]).result


@_PATTERNS.on(storage.ASSEMBLE)
def convert_assemble(assemble: storage.Assemble, adaptor: storage.Assemble, rw: _Rewriter) -> bool:
    b, type = Builder(rw), get_tensor_type(assemble.result)
    format = _emit_format_arguments(b, type, b.indices(type.shape))
    addresses = emit_stack_array(
        b, [_emit_address(rw, b.to_buffer(source)) for source in adaptor.op.operands]
    )
    pointer = llvm_build.cast(rw, INTTOPTR, b.cast(_emit_address(rw, addresses), I64), PTR)
    rw.replace(assemble, _create_tensor(rw, format, _ADOPT_BUFFERS, pointer))
    return True


def _interleave_coordinates(
    rw: _Rewriter, type: Type, pointer: Value, field: BufferField, output: Value
) -> tuple[Value, Value]:
    """Interleave the coordinates of `field` into `output`. Return its buffer and its used length."""
    b = Builder(rw)
    buffer = b.to_buffer(output)
    columns = [
        _emit_level_buffer(rw, "sparseCoordinates", type, pointer, field.level + n)
        for n in range(field.stride)
    ]
    count = b.dim(columns[0], 0)
    length = b.multiply(count, field.stride)
    numbers = b.indices(range(field.stride))

    def copy_row(row: Value, carried: list[Value]) -> None:
        for value, number in zip([b.load(column, row) for column in columns], numbers):
            b.store(value, buffer, row, number)

    b.build_for(numbers[0], count, numbers[1], [], copy_row)
    return buffer, length


@_PATTERNS.on(storage.DISASSEMBLE)
def convert_disassemble(op: storage.Disassemble, adaptor: storage.Disassemble, rw: _Rewriter) -> bool:
    b, type, pointer = Builder(rw), op.tensor.type, adaptor.tensor
    buffers, lengths = [], []
    for field, output, result in zip(
        get_buffer_fields(type), adaptor.op.operands[1:], [*op.lvl_lens, op.val_len]
    ):
        if field.stride > 1:
            buffer, length = _interleave_coordinates(rw, type, pointer, field, output)
        else:
            function = "sparsePositions" if field.kind == POSITIONS else "sparseCoordinates"
            buffer = (
                _emit_values(rw, op.tensor, pointer)
                if field.kind == VALUES
                else _emit_level_buffer(rw, function, type, pointer, field.level)
            )
            length = b.dim(buffer, 0)
        buffers.append(buffer)
        lengths.append(common.emit_length(b, length, result.type))
    tensors = [
        rw.build_value(tensor.CAST, [result.type], source=b.to_tensor(buffer))
        for buffer, result in zip(buffers, op.op.results)
    ]
    rw.replace(op, tensors + lengths)
    return True


# Insertion


@_PATTERNS.on(tensor.INSERT)
def convert_insert(insert: Insert, adaptor: Insert, rw: _Rewriter) -> bool:
    encoding, b = get_sparse_encoding(insert.dest.type), Builder(rw)
    if encoding is None or not encoding.is_identity:
        return False
    outermost = insert.op
    while (loop := LOOP_LIKE.enclosing(outermost)) is not None:
        outermost = loop.op
    with rw.guard_insertion_point():  # outside the loops, so that the stack does not grow
        rw.block, rw.before = outermost.parent, outermost
        coordinates, element = (
            b.allocate_on_stack(encoding.lvl_rank, INDEX),
            b.allocate_scalar(insert.scalar.type),
        )
    runtime_calls.store_all(b, adaptor.indices, coordinates)
    b.store(adaptor.scalar, element)
    rw.replace(
        insert, _call(rw, f"lexInsert{_get_suffix(rw, insert.dest)}", [adaptor.dest, coordinates, element])
    )
    return True


@_PATTERNS.on(ops.LOAD)
def convert_load(load: ops.Load, adaptor: ops.Load, rw: _Rewriter) -> bool:
    if load.has_inserts is not None:
        _call(rw, "endLexInsert", [adaptor.tensor])
    rw.replace(load, adaptor.tensor)
    return True


@_PATTERNS.on(storage.EXPAND)
def convert_expand(expand: storage.Expand, adaptor: storage.Expand, rw: _Rewriter) -> bool:
    shape = get_level_shape(expand.tensor.type)
    common.lower_expand(
        expand,
        Builder(rw),
        lambda: _emit_size(rw, "sparseLvlSize", adaptor.tensor, len(shape) - 1, shape[-1]),
    )
    return True


@_PATTERNS.on(storage.COMPRESS)
def convert_compress(compress: storage.Compress, adaptor: storage.Compress, rw: _Rewriter) -> bool:
    b, workspace = Builder(rw), adaptor.op.operands[:3]
    coordinates = b.allocate_on_stack(len(compress.coordinates) + 1, INDEX)
    runtime_calls.store_all(b, adaptor.coordinates, coordinates)
    _call(
        rw,
        f"expInsert{_get_suffix(rw, compress.tensor)}",
        [adaptor.tensor, coordinates, *workspace, adaptor.count],
    )
    rw.replace(compress, adaptor.tensor)
    common.deallocate_workspace(b, compress.op, workspace)
    return True


def convert_to_runtime_calls(rw: Rewriter, root: Operation) -> None:
    """Replace each sparse tensor in `root` with a pointer to an object of the runtime library."""
    converter = _Converter()
    target = common.create_back_end_target(converter)
    target.add_legal(tensor.EXTRACT)
    target.add_dynamically_legal(
        tensor.DIM, tensor.CAST, tensor.EXPAND_SHAPE, tensor.COLLAPSE_SHAPE, when=converter.is_legal_op
    )
    common.convert_sparse_types(rw, root, target, _PATTERNS, converter)
