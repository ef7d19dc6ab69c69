"""The runner utilities on memrefs: printing, copying, comparing and sorting."""

import os
import re
from collections.abc import Callable
from ctypes import c_int64, c_uint64, c_void_p
from functools import partial
from typing import Any, Final

import numpy as np

from pyopt.ir.base import Type
from pyopt.ir.types import BF16, F16, F32, F64, I8, I16, I32, I64, INDEX, ComplexType
from pyopt.support.source import encode_text
from pyopt.target.jit.abi import Descriptor, read_descriptor, read_unranked_descriptor
from pyopt.target.jit.runtime import Utility, flush_output, write_bytes
lazy from pyopt.interp import printing
lazy from pyopt.interp.arrays import Array
lazy from pyopt.interp.codecs import get_codec

_ELEMENT_TYPES: Final[dict[str, Type]] = {
    "I8": I8, "I16": I16, "I32": I32, "I64": I64, "Ind": INDEX, "F16": F16, "BF16": BF16, "F32": F32,
    "F64": F64, "C32": ComplexType.get(F32), "C64": ComplexType.get(F64),
}  # fmt: skip
_NAME: Final = re.compile(
    r"(?P<c_interface>_mlir_ciface_)?(?P<verb>printMemrefShape|printMemref|verifyMemRef|stdSort)"
    rf"(?:(?P<rank>\d)d)?(?P<element>{'|'.join(_ELEMENT_TYPES)})"
)
_RELATIVE_TOLERANCE: Final = 1e-6


def _copy_memref(element_size: int, source: int, target: int) -> None:
    dtype = np.dtype(f"{'u' if element_size in (1, 2, 4, 8) else 'V'}{element_size}")
    read_unranked_descriptor(target).get_view(dtype)[...] = read_unranked_descriptor(source).get_view(dtype)


def _print_memref(element: Type, is_ranked: bool, memref: Descriptor) -> None:
    array = Array(memref.get_view(get_codec(element).dtype).copy())
    fragments = printing.format_memref(
        array, element, is_ranked, memref.offset, memref.strides, element is I8
    )
    write_bytes(encode_text(printing.render_fragments(fragments)))
    flush_output()


def _print_shape(memref: Descriptor) -> None:
    write_bytes(
        encode_text(printing.format_memref_header(False, memref.offset, memref.shape, memref.strides) + "\n")
    )


def _count_mismatches(element: Type, actual: Descriptor, expected: Descriptor) -> int:
    """Return how many elements differ, or -1 if the layouts do."""
    if (actual.offset, actual.shape, actual.strides) != (expected.offset, expected.shape, expected.strides):
        os.write(2, b"the memrefs have different shapes or layouts\n")
        return -1
    codec = get_codec(element)
    left, right = [codec.to_numbers(memref.get_view(codec.dtype)) for memref in (actual, expected)]
    if left.dtype.kind not in "fc":
        return int(np.count_nonzero(left != right))
    with np.errstate(all="ignore"):
        is_close = np.abs(left - right) <= _RELATIVE_TOLERANCE * np.maximum(np.abs(left), np.abs(right))
    return int(np.count_nonzero(~is_close))


def _sort_prefix(element: Type, count: int, address: int) -> None:
    read_descriptor(1, address).get_view(get_codec(element).dtype)[:count].sort()


def _bind_unranked(function: Callable[..., Any], memref_count: int, is_c_interface: bool) -> Utility:
    """Adapt a function of descriptors to the convention in which it receives unranked memrefs."""
    result_type = c_int64 if memref_count > 1 else None
    if is_c_interface:
        return (
            lambda *addresses: function(*map(read_unranked_descriptor, addresses)),
            result_type,
            [c_void_p] * memref_count,
        )
    return (
        lambda *words: function(*map(read_descriptor, words[::2], words[1::2])),
        result_type,
        [c_int64, c_void_p] * memref_count,
    )


def find_utility(name: str) -> Utility | None:
    if name == "memrefCopy":
        return _copy_memref, None, [c_int64, c_void_p, c_void_p]
    match = _NAME.fullmatch(name)
    if match is None or (not match["c_interface"] and (match["rank"] or match["verb"] == "stdSort")):
        return None
    element, is_c_interface = _ELEMENT_TYPES[match["element"]], bool(match["c_interface"])
    if match["verb"] == "stdSort":
        return partial(_sort_prefix, element), None, [c_uint64, c_void_p]
    if match["verb"] == "verifyMemRef":
        return _bind_unranked(partial(_count_mismatches, element), 2, is_c_interface)
    if match["verb"] == "printMemrefShape":
        return _bind_unranked(_print_shape, 1, is_c_interface)
    if match["rank"]:
        rank = int(match["rank"])
        return lambda address: _print_memref(element, True, read_descriptor(rank, address)), None, [c_void_p]
    return _bind_unranked(partial(_print_memref, element, False), 1, is_c_interface)
