"""Builders of bufferization ops, and of the buffer types and copies that they stand for."""

from collections.abc import Sequence

from pyopt.dialects.bufferization import ops
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.utils.shapes import are_sizes_at_least_as_static, get_shaped_type
from pyopt.dialects.utils.strided_layout import find_strided_layout
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.types import DYNAMIC, BaseMemRefType, MemRefType, ShapedType, UnrankedMemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def get_identity_layout_type(type: ShapedType, memory_space: Attribute | None = None) -> BaseMemRefType:
    """Return the contiguous memref type with the shape and element type of `type`."""
    if not type.has_rank:
        return UnrankedMemRefType.get(type.element, memory_space)
    return MemRefType.get(type.shape, type.element, None, memory_space)


def get_dynamic_layout_type(type: ShapedType, memory_space: Attribute | None = None) -> BaseMemRefType:
    """Return the memref type with the shape and element type of `type`, and dynamic strides and offset."""
    if not type.has_rank:
        return UnrankedMemRefType.get(type.element, memory_space)
    layout = StridedLayoutAttr.get([DYNAMIC] * type.rank, DYNAMIC)
    return MemRefType.get(type.shape, type.element, layout, memory_space)


def create_to_tensor(rw: Rewriter, buffer: Value, type: Type) -> Value:
    return rw.create(ops.TO_TENSOR, [buffer], [type]).result


def create_to_buffer(rw: Rewriter, tensor: Value, type: Type) -> Value:
    return rw.create(ops.TO_BUFFER, [tensor], [type]).result


def create_copy(rw: Rewriter, source: Value, target: Value) -> None:
    rw.create(memref_ops.COPY, [source, target])


def create_aligned_alloc(rw: Rewriter, type: Type, dynamic_sizes: Sequence[Value], alignment: int) -> Value:
    """Create a `memref.alloc`. An `alignment` of 0 omits the attribute."""
    return rw.build_value(
        memref_ops.ALLOC, [type], dynamic_sizes=list(dynamic_sizes), alignment=alignment or None
    )


def create_dynamic_dims(rw: Rewriter, buffer: Value, type: ShapedType | None = None) -> list[Value]:
    """Create a `memref.dim` of `buffer` for each dynamic size of `type`, by default that of `buffer`."""
    shape = (type or get_shaped_type(buffer)).shape
    return [memrefs.create_dim(rw, buffer, index) for index, size in enumerate(shape) if size == DYNAMIC]


def _is_cast_guaranteed(source: MemRefType, result: MemRefType) -> bool:
    """Return whether a cast from `source` to `result` makes no dynamic stride or offset static."""
    source_layout, result_layout = find_strided_layout(source), find_strided_layout(result)
    if source_layout is None or result_layout is None or not can_cast(source, result):
        return False
    return are_sizes_at_least_as_static(
        [source_layout.offset, *source_layout.strides], [result_layout.offset, *result_layout.strides]
    )


def _needs_no_symbols(type: MemRefType) -> bool:
    layout = find_strided_layout(type)
    is_static = layout is not None and layout.offset != DYNAMIC and DYNAMIC not in layout.strides
    return type.layout is None or is_static


def cast_or_reallocate(rw: Rewriter, buffer: Value, type: MemRefType, alignment: int = 0) -> Value | None:
    """Return `buffer` as `type`: a cast if that cannot fail at run time, otherwise a copy.

    Return None if neither is possible.
    """
    source = buffer.type
    if source is type:
        return buffer
    if not isinstance(source, MemRefType) or source.element is not type.element or source.rank != type.rank:
        return None
    if _is_cast_guaranteed(source, type):
        return memrefs.cast_if_needed(rw, buffer, type)
    if not _needs_no_symbols(type):
        return None
    copy = create_aligned_alloc(rw, type, create_dynamic_dims(rw, buffer, type), alignment)
    create_copy(rw, buffer, copy)
    return copy
