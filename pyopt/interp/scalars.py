"""The unboxed form of scalars, in which compiled code holds them.

An f32 or f64 is a Python float, any other integer or float is its value for the kernels of `pyopt.scalar`,
and poison is `POISON`. In a run that tracks rounding errors, an f32 or f64 is a pair of a Python float and
its error bound, and other floats stay boxed.
"""

from typing import Any, Final, NoReturn

import numpy as np

from pyopt.interp.arrays import POISON_MESSAGE, Array
from pyopt.interp.buffers import Buffer, get_offset_range
from pyopt.interp.codecs import NativeFloatCodec, get_codec
from pyopt.interp.errors import UndefinedBehavior
from pyopt.ir.base import Type
from pyopt.ir.types import F32, F64, FloatType, bit_width, is_int_or_index


class _PoisonScalar:
    """Raises UndefinedBehavior on any use other than a copy."""

    def _reject_use(self, *operands: object) -> NoReturn:
        raise UndefinedBehavior(POISON_MESSAGE)

    __bool__ = __index__ = __float__ = __neg__ = __abs__ = _reject_use
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _reject_use
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _reject_use
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _reject_use


POISON: Final = _PoisonScalar()


def is_python_float(type: Type) -> bool:
    return type is F32 or type is F64


def can_unbox(type: Type, tracks_error: bool) -> bool:
    """Return whether `type` has an unboxed form."""
    if isinstance(type, FloatType):
        return is_python_float(type) or not tracks_error
    return is_int_or_index(type) and bit_width(type) > 0


def unbox_scalar(array: Array, type: Type, tracks_error: bool) -> Any:
    if array.poison is not None and array.poison:
        return POISON
    value = get_codec(type).to_values(array.data).item()
    if isinstance(type, FloatType) and is_python_float(type):
        value = type.format.to_float(value)
        return (value, float(array.error_bound)) if tracks_error else value
    return value


def box_scalar(value: Any, type: Type) -> Array:
    codec = get_codec(type)
    if value is POISON:
        return Array.create_poison((), codec)
    if isinstance(value, tuple):
        return Array(box_scalar(value[0], type).data, None, np.array(value[1]))
    if isinstance(type, FloatType) and is_python_float(type):
        value = type.format.from_float(value)
    return Array(codec.from_values(value))


def unpack_buffer(buffer: Buffer, element: Type) -> tuple[Any, ...]:
    """Return the elements, poison mask, error bounds, allocation, offset, sizes and strides of `buffer`.

    The first three are memoryviews. The first two are None unless every element lies in the allocation.
    """
    storage, codec = buffer.storage, get_codec(element)
    first, last = get_offset_range(buffer.shape, buffer.strides)
    elements = poison = None
    if buffer.offset + first >= 0 and buffer.offset + last < len(storage.data) and not codec.dtype.hasobject:
        is_bit_pattern = isinstance(codec, NativeFloatCodec) and not is_python_float(element)
        elements = (codec.to_values(storage.data) if is_bit_pattern else storage.data).data
        poison = np.asarray(storage.poison).data
        if buffer.allocation.is_constant:
            elements = elements.toreadonly()
    errors = None if storage.error is None else storage.error.data
    return elements, poison, errors, buffer.allocation, buffer.offset, *buffer.shape, *buffer.strides
