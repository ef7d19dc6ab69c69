"""Program output, in the formats of MLIR's runner libraries."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.interp.arrays import Array
from pyopt.interp.buffers import Buffer, compute_row_major_strides, read_elements
from pyopt.interp.codecs import FloatCodec, get_codec
from pyopt.interp.runner_text import PUNCTUATION, format_runner_number
from pyopt.ir.base import Type
from pyopt.ir.types import I64, INDEX
from pyopt.scalar.decimals import to_shortest_decimal

type Fragment = str | tuple[Array, Type]
"""Text, or a scalar. Scalars stay numbers so that two runs can be compared within a tolerance."""


def format_number(scalar: Array, type: Type) -> str:
    """Format `scalar` with enough digits to distinguish it from adjacent values of `type`."""
    if scalar.has_poison:
        return "poison"
    codec = get_codec(type)
    if isinstance(codec, FloatCodec) and codec.format.is_wide and codec.format.is_finite(scalar.data.item()):
        decimal = to_shortest_decimal(codec.format, scalar.data.item())
        if not -5 < decimal.adjusted() < 16:
            return f"{decimal:e}"
        return f"{decimal:f}" if "." in f"{decimal:f}" else f"{decimal:f}.0"
    number = codec.to_numbers(scalar.data)[()]
    if isinstance(number, np.complexfloating):
        return f"({number.real!s},{number.imag!s})"
    return str(number).lower()


def _format_runner_scalar(scalar: Array, type: Type) -> str:
    if scalar.has_poison:
        return "poison"
    number = get_codec(type).to_numbers(scalar.data).item()
    return format_runner_number(number % (1 << 64) if type is INDEX else number)


def render_fragments(fragments: Sequence[Fragment]) -> str:
    return "".join(
        [
            fragment if isinstance(fragment, str) else _format_runner_scalar(*fragment)
            for fragment in fragments
        ]
    )


def format_array(array: Array, type: Type, max_items: int | None = None) -> str:
    """Format `array` as the nested lists of a `dense<...>`, each truncated after `max_items` items."""
    if not array.shape:
        return format_number(array, type)
    item_count = min(array.shape[0], max_items or array.shape[0])
    items = [format_array(array[index], type, max_items) for index in range(item_count)]
    return f"[{', '.join(items + ['...'] * (item_count < array.shape[0]))}]"


def _format_nested(
    array: Array, element: Type, brackets: tuple[str, str], separators: Sequence[str]
) -> list[Fragment]:
    if not array.shape:
        return [(array, element)]
    fragments: list[Fragment] = [brackets[0]]
    for index in range(array.shape[0]):
        fragments += [separators[0]] * (index > 0) + _format_nested(
            array[index], element, brackets, separators[1:]
        )
    return [*fragments, brackets[1]]


def format_vector(array: Array, type: Type) -> list[Fragment]:
    """Format `array` as `vector.print` does: `( 1, 2 )`, or a bare scalar."""
    element = type.get_element_type_or_self()
    printed = array if array.shape or element is type else array.reshape([1])
    return _format_nested(printed, element, ("( ", " )"), [", "] * len(printed.shape))


def format_memref_header(is_ranked: bool, offset: int, shape: Sequence[int], strides: Sequence[int]) -> str:
    return (
        f"{'' if is_ranked else 'Unranked '}Memref base@ = 0x0 rank = {len(shape)} offset = {offset} "
        f"sizes = {list(shape)} strides = {list(strides)}"
    )


def format_memref(
    array: Array, element: Type, is_ranked: bool, offset: int, strides: Sequence[int], as_characters: bool
) -> list[Fragment]:
    """Format a memref with the elements `array`, as the `printMemref` functions do."""
    rank = len(array.shape)
    separators = [", \n" + " " * (dim + 1) for dim in range(rank - 1)] + [", " + " " * rank]
    fragments = [
        format_memref_header(is_ranked, offset, array.shape, strides) + " data = \n",
        *_format_nested(array if rank else array.reshape([1]), element, ("[", "]"), separators),
        "\n",
    ]
    return [_to_character(fragment) for fragment in fragments] if as_characters else fragments


def _to_character(fragment: Fragment) -> Fragment:
    """Convert an i8 scalar to the byte that C++ streams print for it."""
    if isinstance(fragment, str) or fragment[0].has_poison:
        return fragment
    return fragment[0].data.tobytes().decode("ascii", "surrogateescape")


def evaluate_library_call(
    name: str, arguments: Sequence[Any], types: Sequence[Type]
) -> list[Fragment] | None:
    """Return the output of the runner library function `name`, or None if there is no such function."""
    name = name.removeprefix("_mlir_ciface_")
    if not arguments:
        punctuation = name.removeprefix("print").lower() if name.startswith("print") else ""
        return [PUNCTUATION[punctuation]] if punctuation in PUNCTUATION else None
    if len(arguments) > 1 or not isinstance(arguments[0], (Array, Buffer)):
        return None
    if match := re.fullmatch(r"printMemref(\dd)?(B?F\d+|I\d+|C\d+|Ind)", name):
        value, element = arguments[0], types[0].get_element_type_or_self()
        offset, strides = (
            (value.offset, value.strides)
            if isinstance(value, Buffer)
            else (0, compute_row_major_strides(value.shape))
        )
        return format_memref(read_elements(value), element, bool(match[1]), offset, strides, match[2] == "I8")
    if re.fullmatch(r"print(B?F\d+|[IU]64)", name) and not arguments[0].shape:
        scalar, type = read_elements(arguments[0]), types[0].get_element_type_or_self()
        if scalar.data.dtype == np.int64:  # the function decides the signedness; an index prints unsigned
            type = {"printU64": INDEX, "printI64": I64}.get(name, type)
        return [(scalar, type)]
    return None
