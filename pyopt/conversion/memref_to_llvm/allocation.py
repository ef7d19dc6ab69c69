"""Lowering of heap and stack allocations, and of globals."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.llvm_common.descriptors import (
    ALLOCATED_POINTER,
    RANKED_DESCRIPTOR,
    MemRefDescriptor,
    build_index_constant,
    load_pointer_field,
)
from pyopt.conversion.llvm_common.memory import build_index, build_size_in_bytes, get_alignment
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, can_split_block, convert_result_type
from pyopt.conversion.llvm_common.runtime import call_function, get_symbol_table
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, find_pointer_type, get_pointer_type
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, ArrayType
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref import views
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import has_identity_layout
from pyopt.interfaces.data_layout import DataLayout
from pyopt.ir.attributes import UNIT
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr, get_scalar_attr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_visibility
from pyopt.ir.types import (
    DYNAMIC,
    INDEX,
    BaseMemRefType,
    FloatType,
    IntegerType,
    MemRefType,
    UnrankedMemRefType,
    is_scalar,
    is_signless_integer,
)
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.scalar.ints import wrap_signed

ALLOCATION_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_MIN_ALIGNED_ALLOC_ALIGNMENT: Final = 16
_GLOBAL_ALLOCATED_POINTER: Final = 0xDEADBEEF  # makes freeing a global fail recognizably


class _RowMajorLayout:
    """The values of the sizes, strides and element count of a new buffer of `type`."""

    __slots__ = ("count", "sizes", "strides")

    def __init__(self, rw: LLVMRewriter, type: MemRefType, dynamic_sizes: Sequence[Value]) -> None:
        remaining = iter(dynamic_sizes)
        self.sizes = [next(remaining) if size == DYNAMIC else build_index(rw, size) for size in type.shape]
        self.strides: list[Value] = []
        self.count = build_index(rw, 1)
        static_count = 1
        for dim in reversed(range(type.rank)):
            self.strides.insert(0, self.count)
            is_first, size = static_count == 1, type.shape[dim]
            static_count = (
                DYNAMIC if DYNAMIC in (static_count, size) else wrap_signed(64, static_count * size)
            )
            if is_first:
                self.count = self.sizes[dim]
            elif static_count == DYNAMIC:
                self.count = build.binary(rw, llvm.MUL, self.count, self.sizes[dim])
            else:
                self.count = build_index(rw, static_count)

    def build_descriptor(self, rw: LLVMRewriter, type: MemRefType, allocated: Value, aligned: Value) -> Value:
        descriptor = MemRefDescriptor.create_poison(rw, rw.converter.require_type(type))
        descriptor.set_allocated_pointer(allocated)
        descriptor.set_aligned_pointer(aligned)
        descriptor.set_offset(0)
        for dim, size in enumerate(self.sizes):
            descriptor.set_size(dim, size)
        for dim, stride in enumerate(self.strides):
            descriptor.set_stride(dim, stride)
        return descriptor.value


def _is_allocatable(rw: LLVMRewriter, op: Operation) -> bool:
    if not has_identity_layout(get_memref_type(op.result)):
        return rw.notify_match_failure(op, f"'{op.result.type}' does not have the identity layout")
    return convert_result_type(rw, op) is not None


def _get_allocator_name(rw: LLVMRewriter, name: str, generic_name: str) -> str:
    return (
        f"_mlir_memref_to_llvm_{generic_name}" if rw.converter.options.get("use-generic-functions") else name
    )


def _cast_pointer(rw: LLVMRewriter, pointer: Value, type: Type) -> Value:
    return pointer if pointer.type is type else build.cast(rw, llvm.ADDRSPACECAST, pointer, type)


def _round_up(rw: LLVMRewriter, value: Value, alignment: Value) -> Value:
    bumped = build.binary(rw, llvm.ADD, value, build.binary(rw, llvm.SUB, alignment, build_index(rw, 1)))
    return build.binary(rw, llvm.SUB, bumped, build.binary(rw, llvm.UREM, bumped, alignment))


@ALLOCATION_PATTERNS.on(memref.ALLOC)
def lower_alloc(alloc: views.Alloc, adaptor: views.Alloc, rw: LLVMRewriter) -> bool:
    if not _is_allocatable(rw, alloc.op):
        return False
    type = get_memref_type(alloc.memref)
    layout = _RowMajorLayout(rw, type, adaptor.dynamic_sizes)
    byte_count = build_size_in_bytes(rw, rw.converter.require_type(type.element), layout.count)
    if rw.converter.options.get("use-aligned-alloc"):
        allocated = aligned = _call_aligned_alloc(rw, alloc, type, byte_count)
    else:
        allocated, aligned = _call_malloc(rw, alloc, type, byte_count)
    rw.replace(alloc, layout.build_descriptor(rw, type, allocated, aligned))
    return True


def _call_malloc(
    rw: LLVMRewriter, alloc: views.Alloc, type: MemRefType, byte_count: Value
) -> tuple[Value, Value]:
    """Return the allocated and aligned pointers. Elements that are not scalars are aligned to their size."""
    element = type.element
    alignment: Value | None = None
    if alloc.alignment is not None:
        alignment = build_index(rw, alloc.alignment.value)
    elif not (element is INDEX or is_signless_integer(element) or isinstance(element, FloatType)):
        alignment = build_size_in_bytes(rw, rw.converter.require_type(element))
    if alignment is not None:
        byte_count = build.binary(rw, llvm.ADD, byte_count, alignment)
    call = call_function(rw, alloc.op, _get_allocator_name(rw, "malloc", "alloc"), [byte_count], PTR)
    allocated = _cast_pointer(rw, call.result, get_pointer_type(type))
    if alignment is None:
        return allocated, allocated
    address = _round_up(rw, build.cast(rw, llvm.PTRTOINT, allocated, rw.converter.index_type), alignment)
    return allocated, build.cast(rw, llvm.INTTOPTR, address, allocated.type)


def _call_aligned_alloc(rw: LLVMRewriter, alloc: views.Alloc, type: MemRefType, byte_count: Value) -> Value:
    """Call `aligned_alloc`, which requires a size that is a multiple of the alignment."""
    static_size = _get_element_size(rw, alloc.op, type.element)
    if alloc.alignment is None:
        alignment = max(_MIN_ALIGNED_ALLOC_ALIGNMENT, 1 << (static_size - 1).bit_length())
    else:
        alignment = alloc.alignment.value
    for size in type.shape:
        static_size *= 1 if size == DYNAMIC else size
    alignment_value = build_index(rw, alignment)
    if static_size % alignment:
        byte_count = _round_up(rw, byte_count, alignment_value)
    name = _get_allocator_name(rw, "aligned_alloc", "aligned_alloc")
    call = call_function(rw, alloc.op, name, [alignment_value, byte_count], PTR)
    return _cast_pointer(rw, call.result, get_pointer_type(type))


def _get_element_size(rw: LLVMRewriter, op: Operation, element: Type) -> int:
    """Return the size in bytes of a memref element of the unconverted type `element`."""
    layout = DataLayout(op)
    fields = (
        rw.converter.get_descriptor_field_types(element) if isinstance(element, BaseMemRefType) else [element]
    )
    try:
        return sum([layout.get_size(field) for field in fields])
    except ValueError:
        raise MatchFailure(f"the size of '{element}' is unknown") from None


@ALLOCATION_PATTERNS.on(memref.DEALLOC)
def lower_dealloc(dealloc: views.Dealloc, adaptor: views.Dealloc, rw: LLVMRewriter) -> bool:
    type = dealloc.memref.type
    if isinstance(type, UnrankedMemRefType):
        ranked = build.extract_value(rw, adaptor.memref, (RANKED_DESCRIPTOR,))
        pointer = load_pointer_field(rw, ranked, find_pointer_type(type) or PTR, ALLOCATED_POINTER)
    else:
        pointer = MemRefDescriptor(rw, adaptor.memref).get_allocated_pointer()
    call_function(rw, dealloc.op, _get_allocator_name(rw, "free", "free"), [_cast_pointer(rw, pointer, PTR)])
    rw.erase(dealloc)
    return True


@ALLOCATION_PATTERNS.on(memref.ALLOCA)
def lower_alloca(alloca: views.Alloc, adaptor: views.Alloc, rw: LLVMRewriter) -> bool:
    if not _is_allocatable(rw, alloca.op):
        return False
    type = get_memref_type(alloca.memref)
    layout = _RowMajorLayout(rw, type, adaptor.dynamic_sizes)
    element_type, alignment = rw.converter.require_type(type.element), get_alignment(alloca.alignment)
    pointer = build.alloca(rw, element_type, layout.count, alignment, get_pointer_type(type))
    rw.replace(alloca, layout.build_descriptor(rw, type, pointer, pointer))
    return True


@ALLOCATION_PATTERNS.on(memref.ALLOCA_SCOPE)
def lower_alloca_scope(scope: views.AllocaScope, adaptor: views.AllocaScope, rw: LLVMRewriter) -> bool:
    """Inline the body between saving and restoring the stack pointer."""
    op = scope.op
    result_types = rw.converter.convert_types(op.result_types)
    if result_types is None:
        return rw.notify_match_failure(op, "a result type has no equivalent in the llvm dialect")
    if not can_split_block(rw, op):
        return False
    head, entry, terminator = rw.split_block_prefix(op), scope.body.entry, scope.body.blocks[-1].terminator
    continuation = op.parent
    assert continuation is not None
    if result_types:
        tail, continuation = continuation, rw.create_block(continuation, result_types)
        rw.create(llvm.BR, successors=[tail])
    rw.inline_region(scope.body, continuation)
    rw.move_to_end(head)
    stack_pointer = rw.create(llvm.INTR_STACKSAVE, (), [PTR]).result
    rw.create(llvm.BR, successors=[entry])
    with rw.at(terminator):
        rw.create(llvm.INTR_STACKRESTORE, [stack_pointer])
        rw.create(
            llvm.BR,
            [rw.get_remapped_value(value) for value in terminator.operands],
            successors=[continuation],
        )
    rw.erase(terminator)
    rw.replace(op, continuation.arg_values if result_types else [])
    return True


def _get_array_type(rw: LLVMRewriter, type: MemRefType) -> Type:
    """Return the nested arrays that hold a global of `type`."""
    array = rw.converter.require_type(type.element)
    for size in reversed(type.shape):
        array = ArrayType.get(array, size)
    return array


@ALLOCATION_PATTERNS.on(memref.GLOBAL)
def lower_global(variable: views.Global, adaptor: views.Global, rw: LLVMRewriter) -> bool:
    type, value = variable.type.value, variable.initial_value
    assert isinstance(type, MemRefType)
    if not has_identity_layout(type) or rw.converter.convert_type(type) is None:
        return rw.notify_match_failure(variable, f"'{type}' has no equivalent array type")
    if type.rank == 0 and isinstance(value, DenseElementsAttr) and is_scalar(type.element):
        value = get_scalar_attr(value.get_values()[0], type.element)
    array_type = _get_array_type(rw, type)
    linkage = "external" if get_symbol_visibility(variable.op) == "public" else "private"
    name = variable.sym_name.value
    lowered = build.global_variable(
        rw,
        name,
        array_type,
        None if value is UNIT else value,
        linkage,
        variable.constant is not None,
        get_alignment(variable.alignment),
        get_pointer_type(type).address_space,
    ).op
    get_symbol_table(rw, variable.op).symbols[name] = lowered
    if value is UNIT:
        rw.create_block(lowered.regions[0])
        rw.create(llvm.RETURN, [build.undef(rw, array_type)])
    rw.erase(variable)
    return True


@ALLOCATION_PATTERNS.on(memref.GET_GLOBAL)
def lower_get_global(reference: views.GetGlobal, adaptor: views.GetGlobal, rw: LLVMRewriter) -> bool:
    if not _is_allocatable(rw, reference.op):
        return False
    type = get_memref_type(reference.result)
    layout = _RowMajorLayout(rw, type, [])
    build_size_in_bytes(rw, rw.converter.require_type(type.element), layout.count)  # unused, as in mlir-opt
    address = build.address_of(rw, reference.name.root, get_pointer_type(type).address_space)
    aligned = build.gep(rw, address, _get_array_type(rw, type), [0] * (type.rank + 1))
    integer_type = IntegerType.get(rw.converter.get_pointer_width(get_pointer_type(type).address_space))
    marker = build_index_constant(rw, _GLOBAL_ALLOCATED_POINTER, integer_type)
    allocated = build.cast(rw, llvm.INTTOPTR, marker, address.type)
    rw.replace(reference, layout.build_descriptor(rw, type, allocated, aligned))
    return True
