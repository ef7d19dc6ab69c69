"""Recovering the numbers in the output of native code, so that they can be compared within a tolerance."""

import re
from collections.abc import Sequence
from typing import Final

import numpy as np

from pyopt.interp.arrays import Array
from pyopt.interp.codecs import get_codec
from pyopt.interp.printing import Fragment, render_fragments
from pyopt.interp.rounding import attach_error, get_float_codec
from pyopt.interp.trace import remove_printed_layouts
from pyopt.ir.base import Type

_REAL: Final = r"-?(?:inf|nan|\d+(?:\.\d+)?(?:e[-+]\d+)?)"
_FLOAT: Final = re.compile(rf"\(({_REAL}),({_REAL})\)|({_REAL})")
_INTEGER: Final = re.compile(r"-?\d{1,40}")
_PRINTING_ERROR: Final = 5e-6  # relative, for six significant digits


def _parse_number(match: re.Match[str], type: Type) -> Array:
    codec = get_codec(type)
    if match.re is _INTEGER:
        return Array(codec.from_numbers(np.array(int(match[0]), object)))
    number = float(match[3]) if match[3] else complex(float(match[1]), float(match[2]))
    with np.errstate(all="ignore"):
        return attach_error(Array(codec.from_numbers(number)), _PRINTING_ERROR * abs(number))


def parse_printed_text(text: str, expected: Sequence[Fragment]) -> list[Fragment]:
    """Split `text` into fragments like `expected`. What follows the first that does not fit stays text."""
    text = remove_printed_layouts(text)
    rendered = [remove_printed_layouts(render_fragments([fragment])) for fragment in expected]
    if text == "".join(rendered):  # adjacent numbers need no separator
        return list(expected)
    fragments: list[Fragment] = []
    position = 0
    for fragment, expected_text in zip(expected, rendered):
        if isinstance(fragment, str):
            if not text.startswith(expected_text, position):
                break
            fragments.append(expected_text)
            position += len(expected_text)
            continue
        pattern = _INTEGER if get_float_codec(get_codec(fragment[1])) is None else _FLOAT
        if (match := pattern.match(text, position)) is None:
            break
        is_same = match[0] == expected_text
        fragments.append(fragment if is_same else (_parse_number(match, fragment[1]), fragment[1]))
        position = match.end()
    return [*fragments, text[position:]]
