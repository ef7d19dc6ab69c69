"""`llvm.alloca` as a memory slot, with the ops that access it or only mention its address."""

from collections.abc import Hashable
from typing import Final

from pyopt.dialects.llvm import build, debug_intrinsics, intrinsics, ops, rare_intrinsics, reinterpret, views
from pyopt.dialects.llvm.types import ArrayType, StructType, get_element_type_at
from pyopt.interfaces.data_layout import DataLayout, align_to
from pyopt.interfaces.memory_slot import (
    REMOVABLE_SLOT_USER,
    SLOT_ACCESS,
    SLOT_ALLOCATION,
    BoundedPointer,
    MemorySlot,
    RemovableSlotUser,
    SlotAccess,
    SlotAllocation,
)
from pyopt.ir.attributes import TRUE, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.types import I8, FloatType, IntegerType, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_MAX_DESTRUCTURED_ARRAY_SIZE: Final = 16


def _get_size(layout: DataLayout, type: Type) -> int | None:
    """Return the size of `type` in bytes, or None if it is not a constant."""
    if isinstance(type, VectorType) and type.is_scalable:
        return None
    try:
        return layout.get_size(type)
    except ValueError:
        return None


def _get_stride(layout: DataLayout, type: Type) -> int:
    return align_to(layout.get_size(type), layout.get_abi_alignment(type))


def _list_element_spans(layout: DataLayout, type: Type) -> list[range]:
    """Return the bytes that each element of a struct or a small array occupies."""
    if isinstance(type, ArrayType):
        size, stride = layout.get_size(type.element), _get_stride(layout, type.element)
        return [range(index * stride, index * stride + size) for index in range(type.size)]
    assert isinstance(type, StructType)
    spans, end = [], 0
    for element in type.body:
        start = end if type.is_packed else align_to(end, layout.get_abi_alignment(element))
        end = start + layout.get_size(element)
        spans.append(range(start, end))
    return spans


@SLOT_ALLOCATION.on(ops.ALLOCA)
class AllocaSlot(views.Alloca, SlotAllocation):
    def get_promotable_slot(self) -> MemorySlot | None:
        region = self.op.parent_region
        is_static = region is not None and self.op.parent is region.entry
        return MemorySlot(self.res, self.elem_type.value) if is_static else None

    def build_default_value(self, rw: Rewriter, slot: MemorySlot) -> Value:
        return build.undef(rw, slot.type)

    def get_destructurable_slot(self) -> MemorySlot | None:
        type = self.elem_type.value
        is_small_array = isinstance(type, ArrayType) and 0 < type.size <= _MAX_DESTRUCTURED_ARRAY_SIZE
        slot = (
            self.get_promotable_slot()
            if is_small_array or (isinstance(type, StructType) and type.body)
            else None
        )
        return None if slot is None or _get_size(slot.layout, type) is None else slot

    def build_subslot(self, rw: Rewriter, slot: MemorySlot, index: Hashable) -> Value:
        assert isinstance(index, int)
        return build.alloca(rw, get_element_type_at(slot.type, [index]), self.array_size, type=self.res.type)


@SLOT_ACCESS.on(ops.LOAD, ops.STORE)
class ValueAccess(SlotAccess):
    def _get_value(self) -> Value:
        return self.op.result if self.op.kind is ops.LOAD else self.op.operands[0]

    def _is_plain_access(self, pointer: Value) -> bool:
        return not self.op.attrs.has("volatile_") and self._get_value() is not pointer

    def is_promotable(self, slot: MemorySlot) -> bool:
        is_compatible = reinterpret.can_reinterpret(slot.layout, slot.type, self._get_value().type)
        return is_compatible and self._is_plain_access(slot.pointer)

    def loads_from(self, slot: MemorySlot) -> bool:
        """A store that is smaller than the slot keeps part of the previous value."""
        type = self._get_value().type
        is_partial = type is not slot.type and slot.layout.get_size(type) < slot.layout.get_size(slot.type)
        return self.op.kind is ops.LOAD or is_partial

    def stores_to(self, slot: MemorySlot) -> bool:
        return self.op.kind is ops.STORE

    def promote(self, rw: Rewriter, slot: MemorySlot, previous: Value | None) -> Value | None:
        value = self._get_value()
        if previous is None:
            return reinterpret.extract_leading_bytes(rw, slot.layout, value, slot.type)
        if self.op.kind is ops.STORE:
            return reinterpret.insert_leading_bytes(rw, slot.layout, previous, value)
        rw.replace_uses(value, reinterpret.extract_leading_bytes(rw, slot.layout, previous, value.type))
        return None

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        first = (slot.pointer, len(_list_element_spans(slot.layout, slot.type)[0]))
        return (
            [0]
            if self._is_plain_access(slot.pointer) and self.stays_in_bounds(slot, first, derived)
            else None
        )

    def stays_in_bounds(
        self, slot: MemorySlot, bounded: BoundedPointer, derived: list[BoundedPointer]
    ) -> bool:
        size = _get_size(slot.layout, self._get_value().type)
        return self._get_value() is not bounded[0] and size is not None and size <= bounded[1]

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        rw.update(self, addr=subslots[0])


@SLOT_ACCESS.on(ops.GETELEMENTPTR)
class ElementAddress(views.GetElementPtr, SlotAccess):
    def _compute_offset(self, layout: DataLayout) -> int | None:
        """Return the offset in bytes, if all indices are non-negative constants."""
        type = self.elem_type.value
        indices = [index if isinstance(index, int) else index.as_int for index in self.indices]
        if _get_size(layout, type) is None or self.res.type is not self.base.type:
            return None
        container: Type = ArrayType.get(type, 0)  # the first index steps over whole objects
        offset = 0
        for index in indices:
            if index is None or index < 0 or not isinstance(container, (ArrayType, StructType)):
                return None
            if isinstance(container, ArrayType):
                offset += index * _get_stride(layout, container.element)
                container = container.element
            else:
                offset += _list_element_spans(layout, container)[index].start
                container = container.body[index]
        return offset

    def _find_element(self, slot: MemorySlot) -> tuple[int, int, int] | None:
        """Return the index of the element that the result points into, the offset in it, and its size."""
        offset = self._compute_offset(slot.layout)
        for index, span in enumerate(_list_element_spans(slot.layout, slot.type)):
            if offset is not None and offset in span:
                return index, offset - span.start, len(span)
        return None

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        element = self._find_element(slot)
        if element is None:
            return None
        index, offset, size = element
        derived.append((self.res, size - offset))
        return [index]

    def stays_in_bounds(
        self, slot: MemorySlot, bounded: BoundedPointer, derived: list[BoundedPointer]
    ) -> bool:
        offset = self._compute_offset(slot.layout)
        if offset is None or offset >= bounded[1]:
            return False
        derived.append((self.res, bounded[1] - offset))
        return True

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        element = self._find_element(slot)
        assert element is not None
        pointer, offset = subslots[element[0]], element[1]
        rw.replace(
            self, build.gep(rw, pointer, I8, [offset], self.no_wrap_flags.value) if offset else pointer
        )


class _MemoryIntrinsic(SlotAccess):
    """A memset or a copy. Its operands are the destination, the source or byte, and perhaps the length."""

    def _get_length_attr(self) -> IntegerAttr | None:
        attr = self.op.operands[2].constant if len(self.op.operands) == 3 else self.op.get_attr("len")
        return attr if isinstance(attr, IntegerAttr) and attr.value >= 0 else None

    def _get_length(self) -> int | None:
        """Return the constant length of a non-volatile op whose source and destination differ."""
        attr, operands = self._get_length_attr(), self.op.operands
        is_plain = self.op.get_attr("isVolatile") is not TRUE and operands[0] is not operands[1]
        return attr.value if attr is not None and is_plain else None

    def _covers(self, slot: MemorySlot) -> bool:
        length = self._get_length()
        return length is not None and length == _get_size(slot.layout, slot.type)

    def _build_part(self, rw: Rewriter, destination: Value, source: Value, length: int) -> None:
        attr = self._get_length_attr()
        assert attr is not None
        fields: dict[str, object] = {"dst": destination, self.op.kind.schema.operands[1].name: source}
        has_operand = len(self.op.operands) == 3
        fields["len"] = (
            build.constant(rw, length, self.op.operands[2].type)
            if has_operand
            else IntegerAttr.get(length, attr.type)
        )
        rw.build(self.op.kind, is_volatile=False, **fields)

    def stores_to(self, slot: MemorySlot) -> bool:
        return self.op.operands[0] is slot.pointer

    def stays_in_bounds(
        self, slot: MemorySlot, bounded: BoundedPointer, derived: list[BoundedPointer]
    ) -> bool:
        attr = self._get_length_attr()
        return self.op.operands[0] is bounded[0] and attr is not None and attr.value <= bounded[1]


@SLOT_ACCESS.on(intrinsics.INTR_MEMSET, rare_intrinsics.INTR_MEMSET_INLINE)
class MemsetAccess(_MemoryIntrinsic):
    def is_promotable(self, slot: MemorySlot) -> bool:
        type = slot.type
        return (
            isinstance(type, (IntegerType, FloatType))
            and type.width > 0
            and type.width % 8 == 0
            and self._covers(slot)
        )

    def promote(self, rw: Rewriter, slot: MemorySlot, previous: Value | None) -> Value:
        bits, size = self.op.operands[1], slot.layout.get_size(slot.type)
        type = IntegerType.get(8 * size)
        if size > 1 and (byte := bits.as_int) is not None:
            bits = build.constant(rw, int.from_bytes(bytes([byte & 0xFF]) * size), type)
        elif size > 1:
            bits = build.cast(rw, ops.ZEXT, bits, type)
            for level in range((size - 1).bit_length()):
                shifted = build.binary(rw, ops.SHL, bits, build.constant(rw, 8 << level, type))
                bits = build.binary(rw, ops.OR, bits, shifted)
        return bits if slot.type is type else build.cast(rw, ops.BITCAST, bits, slot.type)

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        length = self._get_length()
        return [] if length is not None and length <= slot.layout.get_size(slot.type) else None

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        length = self._get_length() or 0
        for index, span in enumerate(_list_element_spans(slot.layout, slot.type)):
            if index in subslots and span.start < length:
                self._build_part(
                    rw, subslots[index], self.op.operands[1], min(length, span.stop) - span.start
                )
        rw.erase(self)


@SLOT_ACCESS.on(intrinsics.INTR_MEMCPY, intrinsics.INTR_MEMMOVE, rare_intrinsics.INTR_MEMCPY_INLINE)
class CopyAccess(_MemoryIntrinsic):
    def is_promotable(self, slot: MemorySlot) -> bool:
        return self._covers(slot)

    def loads_from(self, slot: MemorySlot) -> bool:
        return not self.stores_to(slot)

    def promote(self, rw: Rewriter, slot: MemorySlot, previous: Value | None) -> Value | None:
        if previous is None:
            return build.load(rw, self.op.operands[1], slot.type)
        build.store(rw, previous, self.op.operands[0])
        return None

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        if not self._covers(slot):
            return None
        return [] if self.stores_to(slot) else [*range(len(_list_element_spans(slot.layout, slot.type)))]

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        is_destination = self.stores_to(slot)
        for index, span in enumerate(_list_element_spans(slot.layout, slot.type)):
            if index in subslots:
                other = build.gep(rw, self.op.operands[is_destination], slot.type, [0, index])
                pointers = (subslots[index], other) if is_destination else (other, subslots[index])
                self._build_part(rw, *pointers, len(span))
        rw.erase(self)


for _kind in (
    ops.ADDRSPACECAST,
    ops.BITCAST,
    intrinsics.INTR_LIFETIME_START,
    intrinsics.INTR_LIFETIME_END,
    rare_intrinsics.INTR_INVARIANT_START,
    rare_intrinsics.INTR_INVARIANT_END,
    rare_intrinsics.INTR_LAUNDER_INVARIANT_GROUP,
    rare_intrinsics.INTR_STRIP_INVARIANT_GROUP,
):
    REMOVABLE_SLOT_USER.register(_kind, RemovableSlotUser)


@REMOVABLE_SLOT_USER.on(ops.GETELEMENTPTR)
class RemovableAddress(views.GetElementPtr, RemovableSlotUser):
    def is_removable(self) -> bool:
        return not any(self.raw_constant_indices.values)


@REMOVABLE_SLOT_USER.on(debug_intrinsics.INTR_DBG_DECLARE)
class DebugDeclaration(debug_intrinsics.DebugDeclare, RemovableSlotUser):
    def handle_definition(self, rw: Rewriter, value: Value) -> None:
        rw.loc = self.op.loc
        rw.build(
            debug_intrinsics.INTR_DBG_VALUE,
            value=value,
            var_info=self.var_info,
            location_expr=self.location_expr,
        )


@REMOVABLE_SLOT_USER.on(debug_intrinsics.INTR_DBG_VALUE)
class DebugAddress(debug_intrinsics.DebugValue, RemovableSlotUser):
    def remove(self, rw: Rewriter) -> None:
        """Keep the op, so that the debugger stops showing the variable's previous value."""
        rw.set_operand(self, 0, build.undef(rw, self.value.type))
