"""Reading and writing the leading bytes of a value as another type, as a load or store would."""

from pyopt.dialects.llvm import build, ops
from pyopt.dialects.llvm.types import PointerType
from pyopt.interfaces.data_layout import DataLayout
from pyopt.ir.attributes import StringAttr
from pyopt.ir.base import Type
from pyopt.ir.types import FloatType, IntegerType, VectorType, is_int_or_float
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _has_plain_bytes(layout: DataLayout, type: Type) -> bool:
    """Return whether `type` can be cast to an integer that has the same bytes in memory."""
    if isinstance(type, VectorType):
        is_unpadded = type.num_elements.bit_count() == 1 and not type.is_scalable
        return is_unpadded and is_int_or_float(type.element) and _has_plain_bytes(layout, type.element)
    return isinstance(type, (IntegerType, FloatType, PointerType)) and layout.get_size_in_bits(type) % 8 == 0


def can_reinterpret(layout: DataLayout, container: Type, part: Type) -> bool:
    """Return whether the leading bytes of a `container` value can be read and written as a `part`."""
    if container is part:
        return True
    if not _has_plain_bytes(layout, container) or not _has_plain_bytes(layout, part):
        return False
    if isinstance(container, PointerType) and isinstance(part, PointerType):
        return layout.get_size(part) == layout.get_size(container)
    return layout.get_size(part) <= layout.get_size(container)


def _is_big_endian(layout: DataLayout) -> bool:
    return layout.find_property("dlti.endianness") is StringAttr.get("big")


def _cast_to_integer(rw: Rewriter, layout: DataLayout, value: Value) -> Value:
    if isinstance(value.type, IntegerType):
        return value
    kind = ops.PTRTOINT if isinstance(value.type, PointerType) else ops.BITCAST
    return rw.create_or_fold(kind, [IntegerType.get(layout.get_size_in_bits(value.type))], arg=value)


def cast_from_integer(rw: Rewriter, value: Value, type: Type) -> Value:
    """Build the value of `type` that has the bits of the integer `value`."""
    if value.type is type:
        return value
    return rw.create_or_fold(
        ops.INTTOPTR if isinstance(type, PointerType) else ops.BITCAST, [type], arg=value
    )


def extract_leading_bytes(rw: Rewriter, layout: DataLayout, value: Value, type: Type) -> Value:
    """Build what a load of `type` reads from memory that holds `value`."""
    if value.type is type:
        return value
    if isinstance(value.type, PointerType) and isinstance(type, PointerType):
        return rw.create_or_fold(ops.ADDRSPACECAST, [type], arg=value)
    width = layout.get_size_in_bits(type)
    dropped_width = layout.get_size_in_bits(value.type) - width
    bits = _cast_to_integer(rw, layout, value)
    if dropped_width:
        if _is_big_endian(layout):
            bits = rw.create_or_fold(ops.LSHR, lhs=bits, rhs=build.constant(rw, dropped_width, bits.type))
        bits = build.cast(rw, ops.TRUNC, bits, IntegerType.get(width))
    return cast_from_integer(rw, bits, type)


def insert_leading_bytes(rw: Rewriter, layout: DataLayout, container: Value, value: Value) -> Value:
    """Build what memory that holds `container` holds after a store of the smaller `value`."""
    width = layout.get_size_in_bits(value.type)
    kept_width = layout.get_size_in_bits(container.type) - width
    old_bits = _cast_to_integer(rw, layout, container)
    type = old_bits.type
    new_bits = rw.create_or_fold(ops.ZEXT, [type], arg=_cast_to_integer(rw, layout, value))
    mask = -1 << width
    if _is_big_endian(layout):
        new_bits = rw.create_or_fold(ops.SHL, lhs=new_bits, rhs=build.constant(rw, kept_width, type))
        mask = (1 << kept_width) - 1
    kept_bits = rw.create_or_fold(ops.AND, lhs=old_bits, rhs=build.constant(rw, mask, type))
    return cast_from_integer(rw, rw.create_or_fold(ops.OR, lhs=kept_bits, rhs=new_bits), container.type)
