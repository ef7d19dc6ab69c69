"""Lowering of the ops that read and write the elements of memrefs."""

from typing import Final

from pyopt.conversion.llvm_common.descriptors import (
    MemRefDescriptor,
    get_unranked_descriptor_type,
    pack_descriptor,
    store_on_stack,
)
from pyopt.conversion.llvm_common.memory import (
    build_index,
    build_memcpy,
    build_size_in_bytes,
    get_alignment,
    get_strided_element_pointer,
)
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, can_split_block, extract_members
from pyopt.conversion.llvm_common.runtime import call_function
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, StructType
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref import views
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import get_strided_layout, has_identity_layout
from pyopt.ir.attributes import TRUE, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.mapping import IRMapping
from pyopt.ir.types import I1, I32, I64, IntegerType, MemRefType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

ACCESS_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_ATOMIC_OPERATIONS: Final = {
    "addf": "fadd",
    "addi": "add",
    "andi": "_and",
    "assign": "xchg",
    "maximumf": "fmaximum",
    "maxnumf": "fmax",
    "maxs": "max",
    "maxu": "umax",
    "minimumf": "fminimum",
    "minnumf": "fmin",
    "mins": "min",
    "minu": "umin",
    "ori": "_or",
    "xori": "_xor",
}


@ACCESS_PATTERNS.on(memref.LOAD)
def lower_load(load: views.Load, adaptor: views.Load, rw: LLVMRewriter) -> bool:
    type = get_memref_type(load.memref)
    pointer = get_strided_element_pointer(rw, type, adaptor.memref, adaptor.indices, in_bounds=True)
    element_type = rw.converter.require_type(type.element)
    rw.replace(
        load, build.load(rw, pointer, element_type, get_alignment(load.alignment), load.nontemporal is TRUE)
    )
    return True


@ACCESS_PATTERNS.on(memref.STORE)
def lower_store(store: views.Store, adaptor: views.Store, rw: LLVMRewriter) -> bool:
    type = get_memref_type(store.memref)
    pointer = get_strided_element_pointer(rw, type, adaptor.memref, adaptor.indices, in_bounds=True)
    rw.replace(
        store,
        build.store(rw, adaptor.value, pointer, get_alignment(store.alignment), store.nontemporal is TRUE),
    )
    return True


@ACCESS_PATTERNS.on(memref.PREFETCH)
def lower_prefetch(prefetch: views.Prefetch, adaptor: views.Prefetch, rw: LLVMRewriter) -> bool:
    pointer = get_strided_element_pointer(
        rw, get_memref_type(prefetch.memref), adaptor.memref, adaptor.indices
    )
    attrs = DictionaryAttr.get(
        {
            "rw": IntegerAttr.get(int(prefetch.is_write is TRUE), I32),
            "hint": prefetch.locality,
            "cache": IntegerAttr.get(int(prefetch.is_data_cache is TRUE), I32),
        }
    )
    rw.replace(prefetch, rw.create(llvm.INTR_PREFETCH, [pointer], (), attrs))
    return True


@ACCESS_PATTERNS.on(memref.ATOMIC_RMW)
def lower_atomic_rmw(atomic: views.AtomicRMW, adaptor: views.AtomicRMW, rw: LLVMRewriter) -> bool:
    kind = ATOMIC_RMW_KIND.format_value(atomic.kind.value)
    if kind not in _ATOMIC_OPERATIONS:
        return rw.notify_match_failure(atomic, f"LLVM has no atomic '{kind}'; run -memref-expand first")
    pointer = get_strided_element_pointer(rw, get_memref_type(atomic.memref), adaptor.memref, adaptor.indices)
    lowered = rw.build(
        llvm.ATOMICRMW,
        [adaptor.value.type],
        bin_op=_ATOMIC_OPERATIONS[kind],
        ptr=pointer,
        val=adaptor.value,
        ordering="acq_rel",
    )
    rw.replace(atomic, lowered)
    return True


def _reinterpret_bits(rw: LLVMRewriter, value: Value, type: Type) -> Value:
    return value if value.type is type else build.cast(rw, llvm.BITCAST, value, type)


@ACCESS_PATTERNS.on(memref.GENERIC_ATOMIC_RMW)
def lower_generic_atomic_rmw(
    atomic: views.GenericAtomicRMW, adaptor: views.GenericAtomicRMW, rw: LLVMRewriter
) -> bool:
    """Repeat the body until a compare-and-exchange succeeds. That takes integers, so floats are bitcast."""
    op, body = atomic.op, atomic.body.entry
    if not can_split_block(rw, op):
        return False
    type = rw.converter.require_type(atomic.result.type)
    bits_type = IntegerType.get(bit_width(type))
    pointer = get_strided_element_pointer(rw, get_memref_type(atomic.memref), adaptor.memref, adaptor.indices)
    initial = build.load(rw, pointer, type)
    head, tail = rw.split_block_prefix(op), op.parent
    assert tail is not None
    loop = rw.create_block(tail, [type])
    with rw.inside(head):
        rw.create(llvm.BR, [initial], successors=[loop])

    mapping = IRMapping({body.args[0]: loop.args[0]})
    for nested in body.list_ops()[:-1]:
        rw.clone(nested, mapping)
    updated = rw.get_remapped_value(mapping.lookup(body.terminator.operands[0]))
    exchange = rw.build_value(
        llvm.CMPXCHG,
        [StructType.get([bits_type, I1])],
        ptr=pointer,
        cmp=_reinterpret_bits(rw, loop.args[0], bits_type),
        val=_reinterpret_bits(rw, updated, bits_type),
        success_ordering="acq_rel",
        failure_ordering="monotonic",
    )
    loaded_bits, succeeded = extract_members(rw, exchange, 2)
    loaded = _reinterpret_bits(rw, loaded_bits, type)
    rw.build(llvm.COND_BR, condition=succeeded, true_dest=tail, false_dest=loop, false_dest_operands=loaded)
    rw.replace(op, loaded)
    return True


def _is_contiguous(type: Type) -> bool:
    """Return whether the elements of the memref `type` are known to be adjacent, in row-major order."""
    if not isinstance(type, MemRefType) or has_identity_layout(type):
        return isinstance(type, MemRefType)
    if not type.is_static or type.num_elements == 0:
        return False
    expected_stride = 1
    for size, stride in reversed(list(zip(type.shape, get_strided_layout(type).strides))):
        if stride != expected_stride:
            return expected_stride == type.num_elements  # the remaining dimensions have size 1
        expected_stride *= size
    return True


@ACCESS_PATTERNS.on(memref.COPY)
def lower_copy(copy: views.Copy, adaptor: views.Copy, rw: LLVMRewriter) -> bool:
    if _is_contiguous(copy.source.type) and _is_contiguous(copy.target.type):
        _build_contiguous_copy(rw, get_memref_type(copy.source), adaptor.source, adaptor.target)
    else:
        _call_runtime_copy(rw, copy, adaptor)
    rw.erase(copy)
    return True


def _build_contiguous_copy(rw: LLVMRewriter, type: MemRefType, source: Value, target: Value) -> None:
    element_type = rw.converter.require_type(type.element)
    descriptors = [MemRefDescriptor(rw, source), MemRefDescriptor(rw, target)]
    count = build_index(rw, 1)
    for dim in range(type.rank):
        count = build.binary(rw, llvm.MUL, count, descriptors[0].get_size(dim))
    byte_count = build.binary(rw, llvm.MUL, count, build_size_in_bytes(rw, element_type))
    source_pointer, target_pointer = [
        build.gep(rw, descriptor.get_aligned_pointer(), element_type, [descriptor.get_offset()])
        for descriptor in descriptors
    ]
    build_memcpy(rw, target_pointer, source_pointer, byte_count)


def _call_runtime_copy(rw: LLVMRewriter, copy: views.Copy, adaptor: views.Copy) -> None:
    """Call `memrefCopy` of the runner library, which takes pointers to unranked descriptors."""
    index_type = rw.converter.index_type
    stack_pointer = rw.create(llvm.INTR_STACKSAVE, (), [PTR]).result
    descriptors = list(adaptor.op.operands)
    for index, type in enumerate(copy.op.operand_types):
        if isinstance(type, MemRefType):
            rank = build.constant(rw, IntegerAttr.get(type.rank, I64), index_type)
            fields = [rank, store_on_stack(rw, descriptors[index], I64)]
            descriptors[index] = pack_descriptor(rw, get_unranked_descriptor_type(index_type), fields)
    one = build_index(rw, 1)
    pointers = [store_on_stack(rw, descriptor, index_type, one) for descriptor in descriptors]
    element_type = rw.converter.require_type(copy.source.type.get_element_type_or_self())
    call_function(rw, copy.op, "memrefCopy", [build_size_in_bytes(rw, element_type), *pointers])
    rw.create(llvm.INTR_STACKRESTORE, [stack_pointer])
