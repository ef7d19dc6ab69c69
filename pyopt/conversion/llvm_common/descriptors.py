"""Memref descriptors: the structs that stand for memrefs in the llvm dialect.

A ranked descriptor is `(allocated pointer, aligned pointer, offset, sizes, strides)`. An unranked one is
`(rank, pointer to a ranked descriptor)`.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm import build
from pyopt.dialects.llvm.types import PTR, ArrayType, StructType
from pyopt.dialects.utils.strided_layout import get_strided_layout
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.base import Type
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

# The fields of a ranked descriptor.
ALLOCATED_POINTER: Final = 0
ALIGNED_POINTER: Final = 1
OFFSET: Final = 2
SIZES: Final = 3
STRIDES: Final = 4

# The fields of an unranked descriptor.
RANK: Final = 0
RANKED_DESCRIPTOR: Final = 1


def build_index_constant(rw: Rewriter, value: int, type: Type) -> Value:
    """Build the constant `value : index` of the integer `type`."""
    return build.constant(rw, get_index_attr(value), type)


def store_on_stack(rw: Rewriter, value: Value, index_type: Type, one: Value | None = None) -> Value:
    """Store `value` in a new stack slot, and return its address. `one` is a constant 1, if there is one."""
    slot = build.alloca(rw, value.type, build_index_constant(rw, 1, index_type) if one is None else one)
    build.store(rw, value, slot)
    return slot


def _get_members(type: Type) -> Sequence[Type]:
    assert isinstance(type, StructType), f"'{type}' is not a memref descriptor"
    return type.body


class MemRefDescriptor:
    """Reads and updates the descriptor `value` of a ranked memref, building ops with `rw`."""

    __slots__ = ("rw", "value")

    def __init__(self, rw: Rewriter, value: Value) -> None:
        self.rw = rw
        self.value = value

    @staticmethod
    def create_poison(rw: Rewriter, type: Type) -> MemRefDescriptor:
        """Start a descriptor of the converted `type`, with no field set."""
        return MemRefDescriptor(rw, build.poison(rw, type))

    @property
    def index_type(self) -> Type:
        return _get_members(self.value.type)[OFFSET]

    def get_allocated_pointer(self) -> Value:
        return build.extract_value(self.rw, self.value, (ALLOCATED_POINTER,))

    def get_aligned_pointer(self) -> Value:
        return build.extract_value(self.rw, self.value, (ALIGNED_POINTER,))

    def get_offset(self) -> Value:
        return build.extract_value(self.rw, self.value, (OFFSET,))

    def get_size(self, dim: int) -> Value:
        return build.extract_value(self.rw, self.value, (SIZES, dim))

    def get_stride(self, dim: int) -> Value:
        return build.extract_value(self.rw, self.value, (STRIDES, dim))

    def set_allocated_pointer(self, pointer: Value) -> None:
        self.value = build.insert_value(self.rw, self.value, pointer, (ALLOCATED_POINTER,))

    def set_aligned_pointer(self, pointer: Value) -> None:
        self.value = build.insert_value(self.rw, self.value, pointer, (ALIGNED_POINTER,))

    def set_offset(self, offset: Value | int) -> None:
        self.value = build.insert_value(self.rw, self.value, self.materialize(offset), (OFFSET,))

    def set_size(self, dim: int, size: Value | int) -> None:
        self.value = build.insert_value(self.rw, self.value, self.materialize(size), (SIZES, dim))

    def set_stride(self, dim: int, stride: Value | int) -> None:
        self.value = build.insert_value(self.rw, self.value, self.materialize(stride), (STRIDES, dim))

    def materialize(self, index: Value | int) -> Value:
        """Return `index` if it is a value, otherwise a new constant of the descriptor's index type."""
        return build_index_constant(self.rw, index, self.index_type) if isinstance(index, int) else index

    def get_buffer_pointer(self, type: MemRefType, element_type: Type) -> Value:
        """Return the aligned pointer plus the offset. `element_type` is the converted element of `type`."""
        pointer = self.get_aligned_pointer()
        offset = get_strided_layout(type).offset
        if offset == 0:
            return pointer
        offset_value = self.get_offset() if offset == DYNAMIC else self.materialize(offset)
        return build.gep(self.rw, pointer, element_type, [offset_value])


def _get_field_positions(type: Type) -> list[tuple[int, ...]]:
    """Return the position of each scalar field of the ranked or unranked descriptor `type`."""
    positions: list[tuple[int, ...]] = []
    for field, member in enumerate(_get_members(type)):
        if isinstance(member, ArrayType):
            positions.extend([(field, dim) for dim in range(member.size)])
        else:
            positions.append((field,))
    return positions


def pack_descriptor(rw: Rewriter, type: Type, fields: Sequence[Value]) -> Value:
    """Build a ranked or unranked descriptor of `type` from its scalar `fields`."""
    descriptor = build.poison(rw, type)
    entries = list(zip(_get_field_positions(type), fields))
    rank = max(0, (len(entries) - SIZES) // 2)
    if rank:  # each size is followed by its stride
        entries[SIZES:] = [entries[SIZES + dim + shift] for dim in range(rank) for shift in (0, rank)]
    for position, field in entries:
        descriptor = build.insert_value(rw, descriptor, field, position)
    return descriptor


def unpack_descriptor(rw: Rewriter, descriptor: Value) -> list[Value]:
    """Extract the scalar fields of a ranked or unranked `descriptor`."""
    return [build.extract_value(rw, descriptor, field) for field in _get_field_positions(descriptor.type)]


def build_static_descriptor(
    rw: Rewriter, descriptor_type: Type, type: MemRefType, allocated: Value, aligned: Value | None = None
) -> Value:
    """Build the descriptor of `type`, whose sizes, strides and offset are static, from its pointers."""
    layout = get_strided_layout(type)
    descriptor = MemRefDescriptor.create_poison(rw, descriptor_type)
    descriptor.set_allocated_pointer(allocated)
    descriptor.set_aligned_pointer(allocated if aligned is None else aligned)
    descriptor.set_offset(layout.offset)
    for dim in range(type.rank):
        descriptor.set_size(dim, type.shape[dim])
        descriptor.set_stride(dim, layout.strides[dim])
    return descriptor.value


def get_field_address(rw: Rewriter, ranked_descriptor: Value, pointer_type: Type, field: int) -> Value:
    """Return the address of a pointer or the offset in the in-memory descriptor at `ranked_descriptor`."""
    return build.gep(rw, ranked_descriptor, pointer_type, [field]) if field else ranked_descriptor


def load_pointer_field(rw: Rewriter, ranked_descriptor: Value, pointer_type: Type, field: int) -> Value:
    """Load the allocated or aligned pointer from the in-memory descriptor at `ranked_descriptor`."""
    return build.load(rw, get_field_address(rw, ranked_descriptor, pointer_type, field), pointer_type)


def get_unranked_descriptor_type(index_type: Type) -> Type:
    return StructType.get([index_type, PTR])
