"""Data layout queries: the sizes and alignments of types, as the specifications around an op set them."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, DialectAttr, DialectType, Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.registry import import_dialect_module
from pyopt.ir.types import I64, INDEX, INDEX_WIDTH, ComplexType, FloatType, IntegerType, VectorType
from pyopt.support.integers import ceil_divide
from pyopt.support.native import mypyc_attr

type LayoutKey = Type | StringAttr


@mypyc_attr(allow_interpreted_subclasses=True)
class DataLayoutSpec(DialectAttr):
    """An attribute that sets the data layout inside the module that has it."""

    __slots__ = ()

    def get_entries(self) -> dict[LayoutKey, Attribute]:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class TypeLayout:
    """The layout of a class of dialect types. A dialect adds it to `TYPE_LAYOUTS` in `models/data_layout`."""

    def get_size_in_bits(self, layout: DataLayout, type: Type) -> int:
        raise NotImplementedError

    def get_alignment(self, layout: DataLayout, type: Type, is_preferred: bool) -> int:
        """Return the ABI or the preferred alignment of `type`, in bytes."""
        raise NotImplementedError

    def get_index_bitwidth(self, layout: DataLayout, type: Type) -> int | None:
        return None

    def find_entry_error(self, type: Type, value: Attribute) -> str | None:
        """Return an error message if `value` is an invalid entry for `type`."""
        return None

    def is_refinement(self, outer: Attribute, inner: Attribute) -> bool:
        """Return whether a nested specification may replace the entry `outer` by `inner`."""
        return outer is inner


TYPE_LAYOUTS: Final[dict[type[Type], TypeLayout]] = {}


def find_type_layout(type: Type) -> TypeLayout | None:
    if type.__class__ not in TYPE_LAYOUTS and isinstance(type, DialectType):
        import_dialect_module(type.get_mnemonic().partition(".")[0], "models.data_layout")
    return TYPE_LAYOUTS.get(type.__class__)


def find_data_layout_spec(op: Operation) -> DataLayoutSpec | None:
    for attr in op.attrs.values:
        if isinstance(attr, DataLayoutSpec):
            return attr
    return None


def align_to(size: int, alignment: int) -> int:
    """Round `size` up to a multiple of `alignment`."""
    return ceil_divide(size, alignment) * alignment


def _round_up_to_power_of_two(value: int) -> int:
    return 1 << max(value - 1, 0).bit_length()


def get_entry_values(value: Attribute | None) -> Sequence[int]:
    """Return the numbers in an entry such as `dense<[32, 64]> : vector<2xi64>`; none for any other entry."""
    return value.get_values() if isinstance(value, DenseElementsAttr) and value.type.element is I64 else ()


def get_entry_alignment(values: Sequence[int], is_preferred: bool) -> int:
    """Return an alignment in bytes, given the ABI alignment and an optional preferred one in bits."""
    return max(values[-1 if is_preferred else 0] // 8, 1)


class DataLayout:
    """The layout in effect at `op`. A query about a type that has no layout raises ValueError.

    The size of a scalable vector is its minimum size.
    """

    def __init__(self, op: Operation | None = None) -> None:
        self.entries: dict[LayoutKey, Attribute] = {}
        while op is not None:
            spec = find_data_layout_spec(op) if op.regions else None
            if spec is not None:
                self.entries = spec.get_entries() | self.entries
            op = op.parent_op

    def find_property(self, name: str) -> Attribute | None:
        """Return the entry for an identifier such as "dlti.endianness"."""
        return self.entries.get(StringAttr.get(name))

    def get_index_bitwidth(self, type: Type = INDEX) -> int:
        """Return the width of `index`, or of the offsets that apply to the pointer `type`."""
        if type is INDEX:
            entry = self.entries.get(INDEX)
            return entry.value if isinstance(entry, IntegerAttr) else INDEX_WIDTH
        width = self._get_type_layout(type).get_index_bitwidth(self, type)
        if width is None:
            raise ValueError(f"'{type}' has no index width")
        return width

    def get_size_in_bits(self, type: Type) -> int:
        if isinstance(type, IntegerType):
            return type.width
        if isinstance(type, FloatType):
            return type.width
        if type is INDEX:
            return self.get_index_bitwidth()
        if isinstance(type, ComplexType):
            part_size = self.get_size_in_bits(type.element)
            return align_to(part_size, 8 * self.get_preferred_alignment(type.element)) + part_size
        if isinstance(type, VectorType):
            row_size = type.shape[-1] if type.rank else 1
            element_count = type.num_elements // row_size * _round_up_to_power_of_two(row_size)
            return 8 * element_count * self.get_size(type.element)
        return self._get_type_layout(type).get_size_in_bits(self, type)

    def get_size(self, type: Type) -> int:
        """Return the size of `type` in bytes."""
        return align_to(self.get_size_in_bits(type), 8) // 8

    def get_abi_alignment(self, type: Type) -> int:
        return self.get_alignment(type, False)

    def get_preferred_alignment(self, type: Type) -> int:
        return self.get_alignment(type, True)

    def get_alignment(self, type: Type, is_preferred: bool) -> int:
        """Return the ABI or the preferred alignment of `type`, in bytes."""
        if type is INDEX or isinstance(type, IntegerType):
            return self._get_integer_alignment(self.get_size_in_bits(type), is_preferred)
        if isinstance(type, ComplexType):
            return self.get_alignment(type.element, is_preferred)
        if isinstance(type, (FloatType, VectorType)):
            values = get_entry_values(self.entries.get(type))
            return (
                get_entry_alignment(values, is_preferred)
                if values
                else _round_up_to_power_of_two(self.get_size(type))
            )
        return self._get_type_layout(type).get_alignment(self, type, is_preferred)

    def _get_integer_alignment(self, width: int, is_preferred: bool) -> int:
        """Use the entry of the narrowest integer that has at least `width` bits, or else of the widest."""
        entries = {key.width: value for key, value in self.entries.items() if isinstance(key, IntegerType)}
        if not entries:
            return (
                4 if width >= 64 and not is_preferred else _round_up_to_power_of_two(align_to(width, 8) // 8)
            )
        nearest = min([entry_width for entry_width in entries if entry_width >= width] or [max(entries)])
        return get_entry_alignment(get_entry_values(entries[nearest]) or [8], is_preferred)

    def _get_type_layout(self, type: Type) -> TypeLayout:
        type_layout = find_type_layout(type)
        if type_layout is None:
            raise ValueError(
                f"neither the scoping op nor the type class provide data layout information for {type}"
            )
        return type_layout
