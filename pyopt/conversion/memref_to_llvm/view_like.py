"""Lowering of the ops that give another descriptor for the same buffer."""

from typing import Final

from pyopt.conversion.llvm_common.descriptors import (
    ALIGNED_POINTER,
    ALLOCATED_POINTER,
    OFFSET,
    RANK,
    RANKED_DESCRIPTOR,
    SIZES,
    MemRefDescriptor,
    get_field_address,
    load_pointer_field,
    pack_descriptor,
    store_on_stack,
    unpack_descriptor,
)
from pyopt.conversion.llvm_common.memory import (
    build_index,
    build_memcpy,
    build_ranked_descriptor_size,
    get_pointer_size,
)
from pyopt.conversion.llvm_common.patterns import (
    LLVMPatternSet,
    can_split_block,
    convert_result_type,
    resize_integer,
)
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, find_pointer_type
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, PointerType, StructType
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref import views
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import get_strided_layout
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import get_mixed_values
from pyopt.ir.types import DYNAMIC, I8, I64, INDEX, BaseMemRefType, MemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.unrealized_casts import create_unrealized_cast

VIEW_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()


def _get_element_pointer_type(value: Value) -> PointerType:
    assert isinstance(value.type, BaseMemRefType)
    return find_pointer_type(value.type) or PTR


def _get_pointers(rw: LLVMRewriter, source: Value, descriptor: Value) -> tuple[Value, Value]:
    """Return the allocated and aligned pointers in the `descriptor` of the ranked or unranked `source`."""
    if isinstance(source.type, MemRefType):
        ranked = MemRefDescriptor(rw, descriptor)
        return ranked.get_allocated_pointer(), ranked.get_aligned_pointer()
    return _load_pointers(rw, build.extract_value(rw, descriptor, (RANKED_DESCRIPTOR,)), source)


def _load_pointers(rw: LLVMRewriter, ranked: Value, source: Value) -> tuple[Value, Value]:
    type = _get_element_pointer_type(source)
    allocated = load_pointer_field(rw, ranked, type, ALLOCATED_POINTER)
    return allocated, load_pointer_field(rw, ranked, type, ALIGNED_POINTER)


def _create_alias(rw: LLVMRewriter, type: Type, source: Value, descriptor: Value) -> MemRefDescriptor:
    """Start a descriptor of the converted `type` that has the pointers of `source`."""
    result = MemRefDescriptor.create_poison(rw, type)
    allocated, aligned = _get_pointers(rw, source, descriptor)
    result.set_allocated_pointer(allocated)
    result.set_aligned_pointer(aligned)
    return result


def _allocate_unranked(
    rw: LLVMRewriter, type: Type, rank: Value, pointer_type: PointerType
) -> tuple[Value, Value, Value]:
    """Return an unranked descriptor, the stack memory for its ranked descriptor, and the size of that."""
    unranked = build.insert_value(rw, build.poison(rw, type), rank, (RANK,))
    size = build_ranked_descriptor_size(rw, unranked, pointer_type)
    ranked = build.alloca(rw, I8, size)
    return build.insert_value(rw, unranked, ranked, (RANKED_DESCRIPTOR,)), ranked, size


@VIEW_PATTERNS.on(memref.SUBVIEW, memref.EXPAND_SHAPE, memref.COLLAPSE_SHAPE, convert_operands=False)
def explain_unexpanded_view(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    return rw.notify_match_failure(view, f"'{view.op.name}' needs -expand-strided-metadata first")


@VIEW_PATTERNS.on(memref.CAST)
def lower_cast(cast: views.Cast, adaptor: views.Cast, rw: LLVMRewriter) -> bool:
    type, source_type, result = convert_result_type(rw, cast.op), cast.source.type, adaptor.source
    if type is None:
        return False
    if isinstance(source_type, MemRefType) and type is not result.type:
        address = store_on_stack(rw, result, I64)
        result = pack_descriptor(rw, type, [build_index(rw, source_type.rank), address])
    elif type is not result.type:
        result = build.load(rw, build.extract_value(rw, result, (RANKED_DESCRIPTOR,)), type)
    rw.replace(cast, result)
    return True


@VIEW_PATTERNS.on(memref.MEMORY_SPACE_CAST)
def lower_memory_space_cast(cast: views.Cast, adaptor: views.Cast, rw: LLVMRewriter) -> bool:
    type, pointer_type = convert_result_type(rw, cast.op), _get_element_pointer_type(cast.result)
    if type is None:
        return False
    if isinstance(cast.result.type, MemRefType):
        fields = unpack_descriptor(rw, adaptor.source)
        fields[:OFFSET] = [
            build.cast(rw, llvm.ADDRSPACECAST, field, pointer_type) for field in fields[:OFFSET]
        ]
        rw.replace(cast, pack_descriptor(rw, type, fields))
        return True
    rank, source = unpack_descriptor(rw, adaptor.source)
    result, target, size = _allocate_unranked(rw, type, rank, pointer_type)
    pointers = _load_pointers(rw, source, cast.source)
    for field, pointer in enumerate(
        [build.cast(rw, llvm.ADDRSPACECAST, old, pointer_type) for old in pointers]
    ):
        build.store(rw, pointer, get_field_address(rw, target, pointer_type, field))
    source_indices = get_field_address(rw, source, pointers[0].type, OFFSET)
    target_indices = get_field_address(rw, target, pointer_type, OFFSET)
    byte_count = build.binary(rw, llvm.SUB, size, build_index(rw, 2 * get_pointer_size(rw, pointer_type)))
    build_memcpy(rw, target_indices, source_indices, byte_count)
    rw.replace(cast, result)
    return True


@VIEW_PATTERNS.on(memref.REINTERPRET_CAST)
def lower_reinterpret_cast(
    cast: views.ReinterpretCast, adaptor: views.ReinterpretCast, rw: LLVMRewriter
) -> bool:
    type = convert_result_type(rw, cast.op)
    if type is None:
        return False
    result = _create_alias(rw, type, cast.source, adaptor.source)
    result.set_offset(get_mixed_values(cast.static_offsets.values, adaptor.offsets)[0])
    strides = get_mixed_values(cast.static_strides.values, adaptor.strides)
    for dim, size in enumerate(get_mixed_values(cast.static_sizes.values, adaptor.sizes)):
        result.set_size(dim, size)
        result.set_stride(dim, strides[dim])
    rw.replace(cast, result.value)
    return True


@VIEW_PATTERNS.on(memref.TRANSPOSE)
def lower_transpose(transpose: views.Transpose, adaptor: views.Transpose, rw: LLVMRewriter) -> bool:
    source = MemRefDescriptor(rw, adaptor.source)
    result = MemRefDescriptor.create_poison(rw, adaptor.source.type)
    result.set_allocated_pointer(source.get_allocated_pointer())
    result.set_aligned_pointer(source.get_aligned_pointer())
    result.set_offset(source.get_offset())
    for dim, source_dim in enumerate(transpose.permutation.results):
        result.set_size(dim, source.get_size(source_dim.value))
        result.set_stride(dim, source.get_stride(source_dim.value))
    rw.replace(transpose, result.value)
    return True


@VIEW_PATTERNS.on(memref.VIEW)
def lower_view(view: views.ByteView, adaptor: views.ByteView, rw: LLVMRewriter) -> bool:
    """Advance the aligned pointer by the byte shift, and lay the result out in row-major order."""
    descriptor_type, type = convert_result_type(rw, view.op), get_memref_type(view.result)
    if descriptor_type is None:
        return False
    source, result = MemRefDescriptor(rw, adaptor.source), MemRefDescriptor.create_poison(rw, descriptor_type)
    result.set_allocated_pointer(source.get_allocated_pointer())
    result.set_aligned_pointer(build.gep(rw, source.get_aligned_pointer(), I8, [adaptor.byte_shift]))
    result.set_offset(0)
    sizes, static_strides = get_mixed_values(type.shape, adaptor.sizes), get_strided_layout(type).strides
    inner: tuple[Value, Value] | None = None  # the stride and size of the previous dimension
    for dim in reversed(range(type.rank)):
        size = result.materialize(sizes[dim])
        result.set_size(dim, size)
        if inner is not None and static_strides[dim] == DYNAMIC:
            stride = build.binary(rw, llvm.MUL, inner[0], inner[1])
        else:
            stride = result.materialize(static_strides[dim])
        result.set_stride(dim, stride)
        inner = stride, size
    rw.replace(view, result.value)
    return True


@VIEW_PATTERNS.on(memref.RESHAPE)
def lower_reshape(reshape: views.Reshape, adaptor: views.Reshape, rw: LLVMRewriter) -> bool:
    type = convert_result_type(rw, reshape.op)
    if type is None:
        return False
    if isinstance(reshape.result.type, MemRefType):
        rw.replace(reshape, _reshape_to_ranked(rw, reshape, adaptor, type))
    elif can_split_block(rw, reshape.op):
        rw.replace(reshape, _reshape_to_unranked(rw, reshape, adaptor, type))
    else:
        return False
    return True


def _reshape_to_ranked(rw: LLVMRewriter, reshape: views.Reshape, adaptor: views.Reshape, type: Type) -> Value:
    memref_type = get_memref_type(reshape.result)
    static_strides = get_strided_layout(memref_type).strides
    result = _create_alias(rw, type, reshape.source, adaptor.source)
    result.set_offset(0)
    stride: Value | None = None
    for dim in reversed(range(memref_type.rank)):
        if stride is None or static_strides[dim] != DYNAMIC:
            stride = build_index(rw, static_strides[dim])
        if memref_type.shape[dim] == DYNAMIC:
            size = _convert_size(
                rw, rw.build_value(memref.LOAD, memref=reshape.shape, indices=build_index(rw, dim))
            )
        else:
            size = build_index(rw, memref_type.shape[dim])
        result.set_size(dim, size)
        result.set_stride(dim, stride)
        stride = build.binary(rw, llvm.MUL, stride, size)
    return result.value


def _convert_size(rw: LLVMRewriter, size: Value) -> Value:
    """Return `size`, an element of a shape operand, as a value of the converted index type."""
    if size.type is INDEX:
        return rw.insert(create_unrealized_cast(rw.loc, [size], [rw.converter.index_type])).result
    return resize_integer(rw, size, rw.converter.index_type, is_signed=False)


def _reshape_to_unranked(
    rw: LLVMRewriter, reshape: views.Reshape, adaptor: views.Reshape, type: Type
) -> Value:
    """Fill in a ranked descriptor on the stack, with a loop from the last dimension to the first."""
    index_type, pointer_type = rw.converter.index_type, _get_element_pointer_type(reshape.result)
    shape = MemRefDescriptor(rw, adaptor.shape)
    rank = shape.get_size(0)
    result, target, _ = _allocate_unranked(rw, type, rank, pointer_type)
    if isinstance(reshape.source.type, MemRefType):
        header = [
            *_get_pointers(rw, reshape.source, adaptor.source),
            MemRefDescriptor(rw, adaptor.source).get_offset(),
        ]
    else:
        source = build.extract_value(rw, adaptor.source, (RANKED_DESCRIPTOR,))
        header = [*_load_pointers(rw, source, reshape.source)]
        header.append(build.load(rw, get_field_address(rw, source, pointer_type, OFFSET), index_type))
    for field, value in enumerate(header):
        build.store(rw, value, get_field_address(rw, target, pointer_type, field))
    prefix_type = StructType.get([pointer_type, pointer_type, index_type, index_type])
    sizes = build.gep(rw, target, prefix_type, [0, SIZES])
    strides = build.gep(rw, sizes, index_type, [rank])
    shape_pointer, one = shape.get_aligned_pointer(), build_index(rw, 1)
    last_dim = build.binary(rw, llvm.SUB, rank, one)

    head, tail = rw.split_block_prefix(reshape.op), reshape.op.parent
    assert tail is not None
    loop = rw.create_block(tail, [index_type, index_type])
    dim, stride = loop.args
    is_in_range = build.icmp(rw, "sge", dim, build_index(rw, 0))
    body = rw.create_block(tail)
    size_type = rw.converter.require_type(get_memref_type(reshape.shape).element)
    size = _convert_size(rw, build.load(rw, build.gep(rw, shape_pointer, size_type, [dim]), size_type))
    build.store(rw, size, build.gep(rw, sizes, index_type, [dim]))
    build.store(rw, stride, build.gep(rw, strides, index_type, [dim]))
    next_stride = build.binary(rw, llvm.MUL, stride, size)
    rw.create(llvm.BR, [build.binary(rw, llvm.SUB, dim, one), next_stride], successors=[loop])
    rw.move_to_end(loop)
    rw.build(llvm.COND_BR, condition=is_in_range, true_dest=body, false_dest=tail)
    rw.move_to_end(head)
    rw.create(llvm.BR, [last_dim, one], successors=[loop])
    return result
