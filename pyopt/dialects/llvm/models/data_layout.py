"""The sizes and alignments of llvm pointers, arrays and structs."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm.types import PTR, ArrayType, PointerType, StructType
from pyopt.interfaces.data_layout import (
    TYPE_LAYOUTS,
    DataLayout,
    TypeLayout,
    align_to,
    get_entry_alignment,
    get_entry_values,
)
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import IntegerType

_DEFAULT_POINTER_ENTRY: Final = (64, 64, 64)
_EMPTY_STRUCT: Final = StructType.get([])
_ALIGNMENT_ORDER_MESSAGE: Final = "preferred alignment is expected to be at least as large as ABI alignment"


def _count_integers(value: Attribute) -> int:
    is_integers = isinstance(value, DenseElementsAttr) and isinstance(value.type.element, IntegerType)
    return value.type.num_elements if isinstance(value, DenseElementsAttr) and is_integers else 0


def _is_alignment_refined(outer: int, inner: int) -> bool:
    return inner > 0 and outer % inner == 0


class PointerLayout(TypeLayout):
    """An entry lists the size, the ABI and preferred alignments and, optionally, the index width, in bits."""

    def _get_entry(self, layout: DataLayout, type: Type) -> Sequence[int]:
        return get_entry_values(layout.entries.get(type) or layout.entries.get(PTR)) or _DEFAULT_POINTER_ENTRY

    def get_size_in_bits(self, layout: DataLayout, type: Type) -> int:
        return self._get_entry(layout, type)[0]

    def get_alignment(self, layout: DataLayout, type: Type, is_preferred: bool) -> int:
        return get_entry_alignment(self._get_entry(layout, type)[1:3], is_preferred)

    def get_index_bitwidth(self, layout: DataLayout, type: Type) -> int:
        entry = self._get_entry(layout, type)
        return entry[3 if len(entry) > 3 else 0]

    def find_entry_error(self, type: Type, value: Attribute) -> str | None:
        if _count_integers(value) not in (3, 4):
            return (
                f"expected layout attribute for '{type}' to be a dense integer elements attribute with "
                "3 or 4 elements"
            )
        values = get_entry_values(value)
        if not values:
            return f"expected i64 parameters for '{type}'"
        return _ALIGNMENT_ORDER_MESSAGE if values[1] > values[2] else None

    def is_refinement(self, outer: Attribute, inner: Attribute) -> bool:
        old, new = get_entry_values(outer), get_entry_values(inner)
        return len(old) > 1 and len(new) > 1 and old[0] == new[0] and _is_alignment_refined(old[1], new[1])


class ArrayLayout(TypeLayout):
    def get_size_in_bits(self, layout: DataLayout, type: Type) -> int:
        assert isinstance(type, ArrayType)
        return 8 * type.size * align_to(layout.get_size(type.element), layout.get_abi_alignment(type.element))

    def get_alignment(self, layout: DataLayout, type: Type, is_preferred: bool) -> int:
        assert isinstance(type, ArrayType)
        return layout.get_alignment(type.element, is_preferred)


class StructLayout(TypeLayout):
    """The entry of the empty struct gives the minimum alignments of all structs."""

    def get_size_in_bits(self, layout: DataLayout, type: Type) -> int:
        assert isinstance(type, StructType)
        size, struct_alignment = 0, 1
        for element in type.body:
            alignment = 1 if type.is_packed else layout.get_abi_alignment(element)
            size = align_to(size, alignment) + layout.get_size(element)
            struct_alignment = max(struct_alignment, alignment)
        return 8 * align_to(size, struct_alignment)

    def get_alignment(self, layout: DataLayout, type: Type, is_preferred: bool) -> int:
        assert isinstance(type, StructType)
        if type.is_packed and not is_preferred:
            return 1
        minimum = get_entry_alignment(
            get_entry_values(layout.entries.get(_EMPTY_STRUCT)) or [8], is_preferred
        )
        return max([minimum, *[layout.get_abi_alignment(element) for element in type.body]])

    def find_entry_error(self, type: Type, value: Attribute) -> str | None:
        if _count_integers(value) not in (1, 2):
            return (
                f"expected layout attribute for '{type}' to be a dense integer elements attribute of 1 "
                "or 2 elements"
            )
        values = get_entry_values(value)
        if not values:
            return f"expected i64 entries for '{type}'"
        if type is not _EMPTY_STRUCT:
            return f"unexpected layout attribute for struct '{type}'"
        return _ALIGNMENT_ORDER_MESSAGE if values[0] > values[-1] else None

    def is_refinement(self, outer: Attribute, inner: Attribute) -> bool:
        old, new = get_entry_values(outer), get_entry_values(inner)
        return bool(old and new) and _is_alignment_refined(old[0], new[0])


TYPE_LAYOUTS.update({PointerType: PointerLayout(), ArrayType: ArrayLayout(), StructType: StructLayout()})
