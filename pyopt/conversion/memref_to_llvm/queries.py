"""Lowering of the ops that read the descriptor of a memref, or state an assumption about its address."""

from typing import Final

from pyopt.conversion.llvm_common.descriptors import (
    ALIGNED_POINTER,
    OFFSET,
    RANK,
    RANKED_DESCRIPTOR,
    SIZES,
    MemRefDescriptor,
    build_static_descriptor,
    load_pointer_field,
    store_on_stack,
)
from pyopt.conversion.llvm_common.memory import build_index, get_strided_element_pointer
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, find_pointer_type
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, StructType
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref import views
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import get_constant_dim_index
from pyopt.ir.attributes import TRUE
from pyopt.ir.types import DYNAMIC, I1, MemRefType, UnrankedMemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

QUERY_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()


@QUERY_PATTERNS.on(memref.DIM)
def lower_dim(dim: views.Dim, adaptor: views.Dim, rw: LLVMRewriter) -> bool:
    type, index_type = dim.source.type, rw.converter.index_type
    if isinstance(type, UnrankedMemRefType):
        pointer_type = find_pointer_type(type) or PTR
        header_type = StructType.get([pointer_type, pointer_type, index_type])
        ranked = build.extract_value(rw, adaptor.source, (RANKED_DESCRIPTOR,))
        offset_address = build.gep(rw, ranked, header_type, [0, OFFSET])
        position = build.binary(rw, llvm.ADD, build_index(rw, 1), adaptor.index)
        size = build.load(rw, build.gep(rw, offset_address, index_type, [position]), index_type)
    elif (constant := get_constant_dim_index(dim.source, dim.index)) is not None:
        static_size = get_memref_type(dim.source).shape[constant]
        descriptor = MemRefDescriptor(rw, adaptor.source)
        size = descriptor.get_size(constant) if static_size == DYNAMIC else build_index(rw, static_size)
    else:
        one = build_index(rw, 1)
        sizes = build.extract_value(rw, adaptor.source, (SIZES,))
        address = build.gep(rw, store_on_stack(rw, sizes, index_type, one), sizes.type, [0, adaptor.index])
        size = build.load(rw, address, index_type)
    rw.replace(dim, size)
    return True


@QUERY_PATTERNS.on(memref.RANK)
def lower_rank(rank: views.Query, adaptor: views.Query, rw: LLVMRewriter) -> bool:
    type = rank.source.type
    if isinstance(type, MemRefType):
        rw.replace(rank, build_index(rw, type.rank))
    else:
        rw.replace(rank, build.extract_value(rw, adaptor.source, (RANK,)))
    return True


@QUERY_PATTERNS.on(memref.EXTRACT_ALIGNED_POINTER_AS_INDEX)
def lower_aligned_pointer(query: views.Query, adaptor: views.Query, rw: LLVMRewriter) -> bool:
    type = query.source.type
    if isinstance(type, UnrankedMemRefType):
        ranked = build.extract_value(rw, adaptor.source, (RANKED_DESCRIPTOR,))
        pointer = load_pointer_field(rw, ranked, find_pointer_type(type) or PTR, ALIGNED_POINTER)
    else:
        pointer = MemRefDescriptor(rw, adaptor.source).get_aligned_pointer()
    rw.replace(query, build.cast(rw, llvm.PTRTOINT, pointer, rw.converter.index_type))
    return True


@QUERY_PATTERNS.on(memref.EXTRACT_STRIDED_METADATA)
def lower_strided_metadata(
    metadata: views.StridedMetadata, adaptor: views.StridedMetadata, rw: LLVMRewriter
) -> bool:
    source, base_type = MemRefDescriptor(rw, adaptor.source), get_memref_type(metadata.base_buffer)
    allocated, aligned = source.get_allocated_pointer(), source.get_aligned_pointer()
    base = build_static_descriptor(rw, rw.converter.require_type(base_type), base_type, allocated, aligned)
    dims = range(len(metadata.sizes))
    results = [base, source.get_offset(), *[source.get_size(dim) for dim in dims]]
    rw.replace(metadata, results + [source.get_stride(dim) for dim in dims])
    return True


def _build_assumption(rw: LLVMRewriter, condition: Value, tag: str, operands: list[Value]) -> None:
    rw.build(
        llvm.INTR_ASSUME,
        cond=condition,
        op_bundle_operands=operands,
        op_bundle_sizes=[len(operands)],
        op_bundle_tags=[tag],
    )


@QUERY_PATTERNS.on(memref.ASSUME_ALIGNMENT)
def lower_assume_alignment(
    assume: views.AssumeAlignment, adaptor: views.AssumeAlignment, rw: LLVMRewriter
) -> bool:
    pointer = get_strided_element_pointer(rw, get_memref_type(assume.memref), adaptor.memref, [])
    _build_assumption(
        rw, build.constant(rw, TRUE, I1), "align", [pointer, build_index(rw, assume.alignment.value)]
    )
    rw.replace(assume, adaptor.memref)
    return True


@QUERY_PATTERNS.on(memref.DISTINCT_OBJECTS)
def lower_distinct_objects(
    distinct: views.DistinctObjects, adaptor: views.DistinctObjects, rw: LLVMRewriter
) -> bool:
    if len(distinct.inputs) > 1:
        pointers = [
            get_strided_element_pointer(rw, get_memref_type(operand), descriptor, [])
            for operand, descriptor in zip(distinct.inputs, adaptor.inputs)
        ]
        condition = build.constant(rw, TRUE, I1)
        for index, first in enumerate(pointers):
            for second in pointers[index + 1 :]:
                _build_assumption(rw, condition, "separate_storage", [first, second])
    rw.replace(distinct, adaptor.inputs)
    return True
