"""Address and size computations on memrefs."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.llvm_common.descriptors import RANK, MemRefDescriptor, build_index_constant
from pyopt.conversion.llvm_common.patterns import get_overflow_attrs
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.enums import GEP_NO_WRAP, OVERFLOW
from pyopt.dialects.llvm.types import PTR, PointerType
from pyopt.dialects.utils.strided_layout import get_strided_layout
from pyopt.ir.attributes import FALSE, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value

_NSW: Final = OVERFLOW.cases["nsw"]
_IN_BOUNDS: Final = GEP_NO_WRAP.cases["inbounds"]

# The flags of address arithmetic that may wrap, that has no signed wrap, and that has no wrap of either kind.
_OVERFLOW_ATTRS: Final = [get_overflow_attrs(bits) for bits in (0, _NSW, _NSW | OVERFLOW.cases["nuw"])]
_GEP_FLAGS: Final = [0, _IN_BOUNDS, _IN_BOUNDS | GEP_NO_WRAP.cases["nuw"]]


def build_index(rw: LLVMRewriter, value: int) -> Value:
    """Build the constant `value` of the converted index type."""
    return build_index_constant(rw, value, rw.converter.index_type)


def get_strided_element_pointer(
    rw: LLVMRewriter, type: MemRefType, descriptor: Value, indices: Sequence[Value], in_bounds: bool = False
) -> Value:
    """Return the address of the element at the converted `indices` of a memref of `type`.

    With `in_bounds` the element is known to exist, so the arithmetic has no-wrap flags.
    """
    element_type = rw.converter.require_type(type.element)
    memref = MemRefDescriptor(rw, descriptor)
    base = memref.get_buffer_pointer(type, element_type)
    strides = get_strided_layout(type).strides
    # A negative stride makes the unsigned offset wrap, even for an element that exists.
    is_unsigned = in_bounds and not any(stride < 0 and stride != DYNAMIC for stride in strides)
    overflow = _OVERFLOW_ATTRS[in_bounds + is_unsigned]
    offset: Value | None = None
    for dim, index in enumerate(indices):
        stride = strides[dim]
        if stride != 1:
            factor = memref.get_stride(dim) if stride == DYNAMIC else memref.materialize(stride)
            index = build.binary(rw, llvm.MUL, index, factor, overflow)
        offset = index if offset is None else build.binary(rw, llvm.ADD, offset, index, overflow)
    if offset is None:
        return base
    return build.gep(rw, base, element_type, [offset], _GEP_FLAGS[in_bounds + is_unsigned])


def build_size_in_bytes(rw: LLVMRewriter, element_type: Type, count: Value | int = 1) -> Value:
    """Return the size of `count` values of the converted `element_type`, as the target lays them out."""
    end = build.gep(rw, build.zero(rw, PTR), element_type, [count])
    return build.cast(rw, llvm.PTRTOINT, end, rw.converter.index_type)


def get_pointer_size(rw: LLVMRewriter, pointer_type: PointerType) -> int:
    """Return the size of `pointer_type` in bytes."""
    return (rw.converter.get_pointer_width(pointer_type.address_space) + 7) // 8


def build_ranked_descriptor_size(rw: LLVMRewriter, unranked: Value, pointer_type: PointerType) -> Value:
    """Return the size in bytes of the ranked descriptor to which the descriptor `unranked` points."""
    one, two = build_index(rw, 1), build_index(rw, 2)
    index_size = build_index(rw, (rw.converter.index_type.width + 7) // 8)
    pointers_size = build.binary(rw, llvm.MUL, two, build_index(rw, get_pointer_size(rw, pointer_type)))
    double_rank = build.binary(rw, llvm.MUL, two, build.extract_value(rw, unranked, (RANK,)))
    index_count = build.binary(rw, llvm.ADD, double_rank, one)
    return build.binary(rw, llvm.ADD, pointers_size, build.binary(rw, llvm.MUL, index_count, index_size))


def build_memcpy(rw: LLVMRewriter, destination: Value, source: Value, byte_count: Value) -> None:
    rw.create(llvm.INTR_MEMCPY, [destination, source, byte_count], attrs=EMPTY.set("isVolatile", FALSE))


def get_alignment(attr: IntegerAttr | None) -> int:
    """Return the value of the optional alignment `attr` as the llvm builders take it: 0 if it is absent."""
    return 0 if attr is None else attr.value
