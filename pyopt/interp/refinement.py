"""Checking that the observations of one run refine those of another. Nothing here executes IR."""

from collections.abc import Mapping
from typing import Final

import numpy as np

from pyopt.interp.arrays import Array, format_shape
from pyopt.interp.codecs import Codec, Data, FloatCodec, get_codec
from pyopt.interp.printing import format_number
from pyopt.interp.rounding import get_float_codec, to_double
from pyopt.interp.trace import Observation
from pyopt.ir.base import Type
from pyopt.scalar.comparisons import EQUAL, get_float_relation

_SAFETY_FACTOR: Final = 2  # covers second-order terms, and constants that a pass has rounded
_NATIVE_ERROR_FACTOR: Final = 7  # covers sequential sums, and functions that are expanded into arithmetic
_MAX_CONCLUSIVE_ERROR: Final = 0.25  # relative to the largest expected element


class Comparison:
    """The comparison of the observations `before` and `after`, which are matched by name.

    Floats may differ by their error bounds, plus `relative_tolerance` times the expected value. If
    `after` `is_native` it has no error bounds, so it gets a multiple of those of `before`.
    """

    def __init__(
        self,
        before: Mapping[str, Observation],
        after: Mapping[str, Observation],
        relative_tolerance: float = 0.0,
        is_native: bool = False,
    ) -> None:
        self.reference_weight = 1 + is_native * _NATIVE_ERROR_FACTOR
        self.relative_tolerance = relative_tolerance
        self.number_count = 0
        self.nan_count = 0
        self.poison_count = 0
        self.difference: str | None = None  # describes the first mismatch
        self.is_float_difference = False  # whether rounding errors could explain that mismatch
        self.is_inconclusive = False  # whether the error bounds accepted a difference as large as the values
        for name, expected in before.items():
            if name in after and (difference := self._compare(expected, after[name])):
                self.difference = name + difference
                return

    def _compare(self, expected: Observation, actual: Observation) -> str | None:
        old, new = expected.value, actual.value
        if old is None:
            return None
        if new is None:
            return " is memory that was freed, or lies out of bounds"
        if isinstance(old, Array) and isinstance(new, Array):
            if old.shape != new.shape:
                return f" has the shape {format_shape(new.shape)}, but had {format_shape(old.shape)}"
            with np.errstate(all="ignore"):
                return self._compare_arrays(old, new, expected.type)
        assert isinstance(old, str) and isinstance(new, str)
        self.number_count += bool(old.strip("#\n"))
        if old == new:
            return None
        mismatches = (index for index, pair in enumerate(zip(old, new)) if pair[0] != pair[1])
        start = max(next(mismatches, min(len(old), len(new))) - 20, 0)
        return f" has {new[start : start + 60]!r} where it had {old[start : start + 60]!r}"

    def _compare_arrays(self, old: Array, new: Array, type: Type) -> str | None:
        """Describe the first element of `new` that differs from an element of `old` that is not poison."""
        codec, defined = get_codec(type), ~old.mask
        is_float = get_float_codec(codec) is not None
        matches = self._compare_floats(codec, old, new) if is_float else np.asarray(old.data == new.data)
        nan_count = int(np.count_nonzero(np.isnan(codec.to_numbers(old.data)) & defined)) if is_float else 0
        self.nan_count += nan_count
        self.number_count += int(np.count_nonzero(defined) - nan_count)
        self.poison_count += int(np.count_nonzero(old.mask))
        mismatches = defined & (new.mask | ~matches)
        if not mismatches.any():
            return None
        self.is_float_difference = is_float
        index = tuple([int(item) for item in np.unravel_index(mismatches.argmax(), old.shape)])
        position = f" at {list(index)}" if index else ""
        return f"{position} is {format_number(new[index], type)}, but was {format_number(old[index], type)}"

    def _compare_floats(self, codec: Codec, old: Array, new: Array) -> Data:
        """Return a mask of the elements of `new` that are within the tolerance of those of `old`."""
        expected, actual = to_double(codec, old.data), to_double(codec, new.data)
        if (
            isinstance(codec, FloatCodec) and codec.format.is_wide
        ):  # float64 does not distinguish these values
            format = codec.format
            equal = np.vectorize(lambda a, b: get_float_relation(format, a, b) == EQUAL, [bool])(
                old.data, new.data
            )
        else:
            equal = expected == actual
        equal = equal | (np.isnan(expected) & np.isnan(actual))
        if np.all(equal):
            return np.asarray(equal)
        magnitude, distance = np.abs(expected), np.abs(actual - expected)
        requested = self.relative_tolerance * magnitude
        tolerance = requested + _SAFETY_FACTOR * (self.reference_weight * old.error_bound + new.error_bound)
        close = np.isfinite(distance) & (distance <= tolerance) & (tolerance > 0) & ~old.mask
        largest = np.max(magnitude, initial=0, where=np.isfinite(magnitude) & ~old.mask)
        self.is_inconclusive |= bool(np.any(close & (distance > requested + _MAX_CONCLUSIVE_ERROR * largest)))
        return np.asarray(equal | close)
