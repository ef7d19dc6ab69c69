"""Lowering of calls, returns and function references."""

from typing import Final

from pyopt.conversion.func_to_llvm.functions import uses_bare_pointers
from pyopt.conversion.llvm_common.descriptors import (
    RANK,
    RANKED_DESCRIPTOR,
    MemRefDescriptor,
    build_static_descriptor,
    unpack_descriptor,
)
from pyopt.conversion.llvm_common.memory import build_memcpy, build_ranked_descriptor_size
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, extract_members
from pyopt.conversion.llvm_common.runtime import call_function
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, find_pointer_type
from pyopt.dialects.func import ops as func
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, VOID
from pyopt.ir.attributes import get_segment_sizes_attr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.operation import Operation
from pyopt.ir.types import I8, BaseMemRefType, MemRefType, UnrankedMemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet, OneToNAdaptor

CALL_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()


def _move_ranked_descriptor(
    rw: LLVMRewriter, user: Operation, type: UnrankedMemRefType, unranked: Value, to_heap: bool
) -> Value:
    """Copy what `unranked` points to between the stack and the heap, where it outlives a return."""
    size = build_ranked_descriptor_size(rw, unranked, find_pointer_type(type) or PTR)
    memory = call_function(rw, user, "malloc", [size], PTR).result if to_heap else build.alloca(rw, I8, size)
    source = build.extract_value(rw, unranked, (RANKED_DESCRIPTOR,))
    build_memcpy(rw, memory, source, size)
    if not to_heap:
        call_function(rw, user, "free", [source])
    copy = build.poison(rw, unranked.type)
    copy = build.insert_value(rw, copy, build.extract_value(rw, unranked, (RANK,)), (RANK,))
    return build.insert_value(rw, copy, memory, (RANKED_DESCRIPTOR,))


@CALL_PATTERNS.on(func.CONSTANT)
def lower_function_reference(constant: func.Constant, adaptor: func.Constant, rw: LLVMRewriter) -> bool:
    attrs = constant.op.discardable_attrs.set("global_name", constant.value)
    rw.replace(constant, rw.create(llvm.ADDRESSOF, (), [PTR], attrs))
    return True


@CALL_PATTERNS.on_one_to_n(func.CALL, func.CALL_INDIRECT)
def lower_call(call: View, adaptor: OneToNAdaptor, rw: LLVMRewriter) -> bool:
    """Pass memrefs as their descriptor fields, and receive several results as one struct."""
    op, converter = call.op, rw.converter
    direct = func.CALL.match(op)
    is_bare = uses_bare_pointers(
        rw, None if direct is None else converter.symbol_tables.lookup(op, direct.callee)
    )
    result_type = converter.pack_result_types(op.result_types, is_bare)
    if result_type is None:
        return rw.notify_match_failure(op, "an llvm function cannot return the results of this call")
    if is_bare and any(isinstance(type, UnrankedMemRefType) for type in op.operand_types):
        return rw.notify_match_failure(op, "an unranked memref cannot be passed as a bare pointer")

    arguments: list[Value] = []
    for operand, group in zip(op.operands, adaptor.groups):
        if not isinstance(operand.type, BaseMemRefType):
            arguments += group
        elif is_bare:
            arguments.append(MemRefDescriptor(rw, group[0]).get_aligned_pointer())
        else:
            arguments += unpack_descriptor(rw, group[0])
    attrs = op.attrs.set(SEGMENT_SIZES, get_segment_sizes_attr([len(arguments), 0]))
    lowered = rw.create(llvm.CALL, arguments, [] if result_type is VOID else [result_type], attrs)

    count = len(op.results)
    results = extract_members(rw, lowered.result, count) if count > 1 else lowered.result_values
    for index, type in enumerate(op.result_types):
        if isinstance(type, UnrankedMemRefType):
            results[index] = _move_ranked_descriptor(rw, op, type, results[index], to_heap=False)
        elif is_bare and isinstance(type, MemRefType):
            results[index] = build_static_descriptor(rw, converter.require_type(type), type, results[index])
    rw.replace(op, results)
    return True


@CALL_PATTERNS.on(func.RETURN)
def lower_return(terminator: func.Return, adaptor: func.Return, rw: LLVMRewriter) -> bool:
    op = terminator.op
    is_bare = uses_bare_pointers(rw, op.parent_op)
    result_type = rw.converter.pack_result_types(op.operand_types, is_bare)
    if result_type is None:
        return rw.notify_match_failure(op, "an llvm function cannot return these values")
    values = list(adaptor.values)
    for index, type in enumerate(op.operand_types):
        if isinstance(type, UnrankedMemRefType):
            values[index] = _move_ranked_descriptor(rw, op, type, values[index], to_heap=True)
        elif is_bare and isinstance(type, MemRefType):
            values[index] = MemRefDescriptor(rw, values[index]).get_allocated_pointer()
    if len(values) > 1:
        packed = build.poison(rw, result_type)
        for index, value in enumerate(values):
            packed = build.insert_value(rw, packed, value, (index,))
        values = [packed]
    rw.replace(op, rw.create(llvm.RETURN, values, (), op.attrs))
    return True
