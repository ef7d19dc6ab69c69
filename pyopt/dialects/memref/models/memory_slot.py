"""`memref.alloca` as a memory slot, with its loads and stores."""

from collections.abc import Hashable
from typing import Final

from pyopt.dialects.memref import ops
from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.utils.shapes import get_memref_type, linearize_position
from pyopt.interfaces.memory_slot import (
    SLOT_ACCESS,
    SLOT_ALLOCATION,
    BoundedPointer,
    MemorySlot,
    SlotAccess,
    SlotAllocation,
)
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_MAX_DESTRUCTURED_ELEMENTS: Final = 16


@SLOT_ALLOCATION.on(ops.ALLOCA)
class AllocaSlot(SlotAllocation):
    def _get_slot(self, min_count: int, max_count: int) -> MemorySlot | None:
        type = get_memref_type(self.op.result)
        has_count = type.is_static and min_count <= type.num_elements <= max_count
        return MemorySlot(self.op.result, type.element) if has_count else None

    def get_promotable_slot(self) -> MemorySlot | None:
        return self._get_slot(1, 1)

    def build_default_value(self, rw: Rewriter, slot: MemorySlot) -> Value:
        return create_poison(rw, slot.type)

    def get_destructurable_slot(self) -> MemorySlot | None:
        has_affine_layout = get_memref_type(self.op.result).layout is not None  # elements may overlap
        return None if has_affine_layout else self._get_slot(2, _MAX_DESTRUCTURED_ELEMENTS)

    def build_subslot(self, rw: Rewriter, slot: MemorySlot, index: Hashable) -> Value:
        return rw.build_value(ops.ALLOCA, [MemRefType.get([], slot.type)])


@SLOT_ACCESS.on(ops.LOAD, ops.STORE)
class ElementAccess(SlotAccess):
    def is_promotable(self, slot: MemorySlot) -> bool:
        return self.op.kind is ops.LOAD or self.op.operands[0] is not slot.pointer

    def loads_from(self, slot: MemorySlot) -> bool:
        return self.op.kind is ops.LOAD

    def stores_to(self, slot: MemorySlot) -> bool:
        return self.op.kind is ops.STORE

    def promote(self, rw: Rewriter, slot: MemorySlot, previous: Value | None) -> Value | None:
        if previous is None:
            return self.op.operands[0]
        rw.replace_uses(self.op.result, previous)
        return None

    def _get_position(self, slot: MemorySlot) -> int | None:
        indices = [
            index.as_int for index in self.op.kind.schema.get_value_field("indices").get_values(self.op)
        ]
        return linearize_position(
            [-1 if index is None else index for index in indices], get_memref_type(slot.pointer).shape
        )

    def get_accessed_elements(self, slot: MemorySlot, derived: list[BoundedPointer]) -> list[Hashable] | None:
        position = self._get_position(slot) if self.is_promotable(slot) else None
        return None if position is None else [position]

    def rewire(self, rw: Rewriter, slot: MemorySlot, subslots: dict[Hashable, Value]) -> None:
        rw.update(self, memref=subslots[self._get_position(slot)], indices=[])
