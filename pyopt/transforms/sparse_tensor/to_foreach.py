"""Lowering conversions, concatenations, reshapes and file output to `sparse_tensor.foreach` loops."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Final

from pyopt.dialects.arith.ops import DIVUI, REMUI
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR, DEALLOC_TENSOR
from pyopt.dialects.sparse_tensor import build as sparse
from pyopt.dialects.sparse_tensor import ops, semiring
from pyopt.dialects.sparse_tensor.encoding import get_level_type, get_sparse_encoding, get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.reencoding import get_coo_type
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.build import create_insert
from pyopt.dialects.tensor.views import Dim
from pyopt.dialects.utils.reassociation import ReassociativeReshape
from pyopt.dialects.utils.shapes import get_element_type, get_tensor_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.elements import SparseElementsAttr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType
from pyopt.ir.values import Value, get_types
from pyopt.ir.view import View
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.foreach_to_scf import emit_affine_apply
from pyopt.transforms.sparse_tensor.runtime_calls import (
    RuntimeLibrary,
    get_element_suffix,
    get_pointer_type,
    store_all,
)
from pyopt.transforms.sparse_tensor.staging import stage_with_sort

type EntryVisitor = Callable[[list[Value], Value, list[Value]], Sequence[Value]]
"""Takes the coordinates and the value of an entry and the loop-carried values, and returns the new ones."""

_RESHAPES: Final = (tensor.EXPAND_SHAPE, tensor.COLLAPSE_SHAPE, tensor.RESHAPE)


def _emit_foreach(
    b: Builder, source: Value, inits: list[Value], visit: EntryVisitor, order: AffineMap | None = None
) -> list[Value]:
    type, types = get_tensor_type(source), get_types(inits)
    block = Block([*[INDEX] * type.rank, type.element, *types], b.rw.loc)
    loop = b.rw.build(semiring.FOREACH, types, tensor=source, inits=inits, order=order, region=Region(block))
    arguments = block.arg_values
    with b.rw.inside(block):
        b.rw.create(
            semiring.YIELD, visit(arguments[: type.rank], arguments[type.rank], arguments[type.rank + 1 :])
        )
    return loop.op.result_values


def _emit_allocation(
    b: Builder, type: RankedTensorType, sizes: list[Value], size_hint: Value | None = None
) -> Value:
    """Allocate a tensor of zeros."""
    dynamic_sizes = [size for size, static in zip(sizes, type.shape) if static == DYNAMIC]
    allocation = b.rw.build_value(ALLOC_TENSOR, [type], dynamic_sizes=dynamic_sizes, size_hint=size_hint)
    return allocation if get_sparse_encoding(type) else b.fill_with_zero(allocation).result


def _emit_insertion(
    b: Builder, value: Value, destination: Value, coordinates: list[Value], skip_zero: bool
) -> list[Value]:
    def insert() -> list[Value]:
        return [create_insert(b.rw, value, destination, coordinates)]

    value = b.cast(value, destination.type.get_element_type_or_self())
    return b.build_if(b.test_nonzero(value), insert, lambda: [destination]) if skip_zero else insert()


def _finish_insertions(b: Builder, destination: Value) -> Value:
    return (
        sparse.create_load(b.rw, destination, True) if get_sparse_encoding(destination.type) else destination
    )


def _emit_folded_sizes(b: Builder, source: Value) -> list[Value]:
    return [b.fold_dim(source, dim) for dim in range(get_tensor_type(source).rank)]


def _emit_sizes(b: Builder, source: Value) -> list[Value]:
    shape = get_tensor_type(source).shape
    return [b.dim(source, dim) if size == DYNAMIC else b.index(size) for dim, size in enumerate(shape)]


def _lower_convert(convert: ops.Convert, rw: Rewriter, copies_buffers: bool) -> bool:
    """Insert each entry into a new tensor, unless the levels stay and the back end `copies_buffers`."""
    if stage_with_sort(convert, rw):
        return True
    b, source = Builder(rw), convert.source
    old, new = get_sparse_encoding(source.type), get_sparse_encoding(convert.result.type)
    if old is not None and new is not None and old.without_widths() is new.without_widths():
        has_same_storage = old is new and get_element_type(source.type) is get_element_type(
            convert.result.type
        )
        if copies_buffers or has_same_storage:
            return False
    is_constant = isinstance(source.constant, SparseElementsAttr)
    order = new.dim_to_lvl if is_constant and new is not None and not new.is_identity else None
    destination = _emit_allocation(b, get_tensor_type(convert.result), _emit_folded_sizes(b, source))

    def copy_entry(coordinates: list[Value], value: Value, carried: list[Value]) -> list[Value]:
        return _emit_insertion(b, value, carried[0], coordinates, old is None and not is_constant)

    rw.replace(convert, _finish_insertions(b, _emit_foreach(b, source, [destination], copy_entry, order)[0]))
    return True


def lower_concatenate(concatenate: ops.Concatenate, rw: Rewriter) -> bool:
    if stage_with_sort(concatenate, rw):
        return True
    b, axis, type = Builder(rw), concatenate.dimension.value, get_tensor_type(concatenate.result)
    encoding = get_sparse_encoding(type)
    extents = [get_tensor_type(part).shape[axis] for part in concatenate.inputs]
    sizes = _emit_folded_sizes(b, concatenate.inputs[0])
    sizes[axis] = b.index(sum(extents))
    destination, offset = _emit_allocation(b, type, sizes), b.index(0)

    def copy_entry(coordinates: list[Value], value: Value, carried: list[Value]) -> list[Value]:
        coordinates[axis] = b.add(coordinates[axis], offset)
        return _emit_insertion(
            b, value, carried[0], coordinates, encoding is not None and not encoding.is_all_dense
        )

    for part, extent in zip(concatenate.inputs, extents):
        (destination,) = _emit_foreach(b, part, [destination], copy_entry)
        offset = b.add(offset, extent)
    rw.replace(concatenate, _finish_insertions(b, destination))
    return True


# Reshapes


def _emit_product(b: Builder, factors: list[Value]) -> Value:
    product = b.index(1)
    for factor in factors:
        product = b.multiply(product, factor)
    return product


def _linearize(b: Builder, coordinates: list[Value], sizes: list[Value]) -> Value:
    stride, total = _emit_product(b, sizes), None
    for coordinate, size in zip(coordinates, sizes):
        stride = b.binary(DIVUI, stride, size)
        term = b.multiply(coordinate, stride)
        total = term if total is None else b.add(total, term)
    assert total is not None
    return total


def _delinearize(b: Builder, linear: Value, sizes: list[Value]) -> list[Value]:
    stride, coordinates = _emit_product(b, sizes), []
    for size in sizes:
        stride = b.binary(DIVUI, stride, size)
        coordinates.append(b.binary(DIVUI, linear, stride))
        linear = b.binary(REMUI, linear, stride)
    return coordinates


def _emit_reshaped_sizes(b: Builder, op: Operation, source_sizes: list[Value]) -> list[Value]:
    shape, reshape = get_tensor_type(op.result).shape, ReassociativeReshape.match(op)
    if DYNAMIC not in shape:
        return b.indices(shape)
    if reshape is None:
        extents = [
            b.rw.build_value(tensor.EXTRACT, tensor=op.operands[1], indices=b.index(n))
            for n in range(len(shape))
        ]
        return [b.cast(extent, INDEX) for extent in extents]
    if (expand := tensor.EXPAND_SHAPE.match(op)) is None:
        return [_emit_product(b, [source_sizes[dim] for dim in group]) for group in reshape.groups]
    sizes: list[Value] = []
    for source_size, group in zip(source_sizes, reshape.groups):
        static = [shape[dim] for dim in group if shape[dim] != DYNAMIC]
        for dim in group:
            is_implied = shape[dim] == DYNAMIC and len(static) + 1 == len(group)
            sizes.append(
                b.binary(DIVUI, source_size, prod(static))
                if is_implied
                else b.index(expand.mixed_output_shape[dim])
            )
    return sizes


def _reshape_coordinates(
    b: Builder, op: Operation, coordinates: list[Value], old: list[Value], new: list[Value]
) -> list[Value]:
    """Return `coordinates`, which are below the sizes `old`, after the reshape `op` to the sizes `new`."""
    reshape = ReassociativeReshape.match(op)
    if reshape is None:
        return _delinearize(b, _linearize(b, coordinates, old), new)
    if op.kind is tensor.COLLAPSE_SHAPE:
        return [
            _linearize(b, [coordinates[d] for d in group], [old[d] for d in group])
            for group in reshape.groups
        ]
    groups = zip(coordinates, reshape.groups)
    return [part for linear, group in groups for part in _delinearize(b, linear, [new[dim] for dim in group])]


def lower_sparse_reshape(reshape: View, rw: Rewriter) -> bool:
    """A reshape between sparse tensors inserts each entry at its new coordinates."""
    b, op, source = Builder(rw), reshape.op, reshape.op.operands[0]
    old, new = get_sparse_encoding(source.type), get_sparse_encoding(op.result.type)
    if old is None or new is None:
        return False
    old_sizes = _emit_sizes(b, source)
    new_sizes = _emit_reshaped_sizes(b, op, old_sizes)
    type = get_tensor_type(op.result)
    is_in_order = old.is_all_ordered and old.is_identity and new.is_identity
    buffer_type = type if is_in_order else get_coo_type(type, False)
    buffer = _emit_allocation(b, buffer_type, new_sizes, sparse.create_entry_count(rw, source))

    def copy_entry(coordinates: list[Value], value: Value, carried: list[Value]) -> list[Value]:
        return [
            create_insert(
                rw, value, carried[0], _reshape_coordinates(b, op, coordinates, old_sizes, new_sizes)
            )
        ]

    result = buffer = _finish_insertions(b, _emit_foreach(b, source, [buffer], copy_entry)[0])
    if buffer_type is not type:
        result = rw.build_value(ops.CONVERT, [type], source=buffer)
        rw.create(DEALLOC_TENSOR, [buffer])
    rw.replace(op, result)
    return True


def reshape_dense_tensor(reshape: View, rw: Rewriter) -> bool:
    """A reshape between a sparse and a dense tensor becomes a dense reshape and a conversion."""
    op, source = reshape.op, reshape.op.operands[0]
    is_source_sparse = get_sparse_encoding(source.type) is not None
    if is_source_sparse == (get_sparse_encoding(op.result.type) is not None):
        return False
    type = get_tensor_type(source if is_source_sparse else op.result)
    dense_type = RankedTensorType.get(type.shape, type.element)
    if is_source_sparse:
        rw.set_operand(op, 0, rw.build_value(ops.CONVERT, [dense_type], source=source))
    else:
        dense = rw.create(op.kind, op.operands, [dense_type], op.attrs).result
        rw.replace(op, rw.build_value(ops.CONVERT, [type], source=dense))
    return True


# Sizes and files


def lower_dim(query: Dim, rw: Rewriter) -> bool:
    """The size of a dimension follows from those of the levels."""
    encoding, dim, b = get_sparse_encoding(query.source.type), query.index.as_int, Builder(rw)
    if encoding is None or encoding.lvl_to_dim is None or dim is None or not 0 <= dim < encoding.dim_rank:
        return False
    if encoding.dim_to_lvl.is_permutation:
        rw.replace(query, sparse.create_level_size(rw, query.source, encoding.lvl_to_dim.results[dim].value))
        return True
    last = [
        b.subtract(sparse.create_level_size(rw, query.source, level), 1) for level in range(encoding.lvl_rank)
    ]
    rw.replace(query, b.add(emit_affine_apply(rw, encoding.lvl_to_dim, dim, last), 1))
    return True


def read_through_coo(new: ops.New, rw: Rewriter) -> bool:
    """A file is read into a coordinate list, the one format that direct code generation reads."""
    type, encoding = get_tensor_and_encoding(new.result.type)
    coo_type = get_coo_type(type, True)
    if encoding.interleaved_start == 0 or coo_type is type:
        return False
    coo = rw.build_value(ops.NEW, [coo_type], source=new.source)
    if encoding.dim_to_lvl.is_permutation:
        result = rw.build_value(ops.CONVERT, [type], source=coo)
    else:
        result = rw.build_value(ops.REINTERPRET_MAP, [get_level_type(coo_type)], source=coo)
        result = rw.build_value(ops.CONVERT, [get_level_type(type)], source=result)
        result = rw.build_value(ops.REINTERPRET_MAP, [type], source=result)
    rw.create(DEALLOC_TENSOR, [coo])
    rw.replace(new, result)
    return True


def _lower_out(out: ops.Out, b: Builder, library: RuntimeLibrary) -> bool:
    type = get_tensor_type(out.tensor)
    entry_count, rank = sparse.create_entry_count(b.rw, out.tensor), b.index(type.rank)
    indices = b.allocate_on_stack(rank, INDEX)
    store_all(b, _emit_sizes(b, out.tensor), indices)
    writer = library.invoke(b, "createSparseTensorWriter", [out.dest], get_pointer_type())
    library.invoke(b, "outSparseTensorWriterMetaData", [writer, rank, entry_count, indices])
    element = b.allocate_scalar(type.element)

    def write_entry(coordinates: list[Value], value: Value, carried: list[Value]) -> list[Value]:
        store_all(b, coordinates, indices)
        b.store(value, element)
        library.invoke(
            b,
            f"outSparseTensorWriterNext{get_element_suffix(b, type.element)}",
            [writer, rank, indices, element],
        )
        return []

    _emit_foreach(b, out.tensor, [], write_entry)
    library.invoke(b, "delSparseTensorWriter", [writer])
    b.rw.erase(out)
    return True


def lower_to_foreach(
    rw: Rewriter,
    root: Operation,
    has_runtime_library: bool,
    lowers_convert: bool = True,
    copies_buffers: bool = True,
) -> None:
    """Lower the ops in `root` that copy the entries of sparse tensors.

    With `copies_buffers`, a conversion of only the widths or the element type is left to code generation.
    """
    library, patterns = RuntimeLibrary(), PatternSet()

    @patterns.on(ops.OUT)
    def lower_out(out: ops.Out, rw: Rewriter) -> bool:
        return _lower_out(out, Builder(rw), library)

    def lower_convert(convert: ops.Convert, rw: Rewriter) -> bool:
        return _lower_convert(convert, rw, copies_buffers)

    patterns.on(ops.CONCATENATE)(lower_concatenate)
    patterns.on_named(*[kind.name for kind in _RESHAPES])(reshape_dense_tensor)
    patterns.on_named(*[kind.name for kind in _RESHAPES])(lower_sparse_reshape)
    patterns.on(tensor.DIM)(lower_dim)
    if lowers_convert:
        patterns.on(ops.CONVERT)(lower_convert)
    if not has_runtime_library:
        patterns.on(ops.NEW)(read_through_coo)
    apply_patterns(rw, root, patterns)
