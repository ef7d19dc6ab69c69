"""Range inference for the kernels of `ints`, `casts` and `comparisons`.

Each function returns a range that contains the kernel's result for all operands in the given ranges, except
those for which the kernel is undefined.
"""

from collections.abc import Callable
from typing import Final

from pyopt.scalar import comparisons, ints
from pyopt.scalar.ints import get_signed_max, get_signed_min, to_unsigned, wrap_signed
from pyopt.scalar.undefined import Undefined
from pyopt.support.integers import ceil_divide


class IntRange:
    """Inclusive bounds on a `width`-bit integer, both as an unsigned and as a signed number."""

    __slots__ = ("smax", "smin", "umax", "umin", "width")

    def __init__(self, width: int, umin: int, umax: int, smin: int, smax: int) -> None:
        self.width = width
        self.umin = umin
        self.umax = umax
        self.smin = smin
        self.smax = smax

    def __repr__(self) -> str:
        return f"unsigned [{self.umin}, {self.umax}], signed [{self.smin}, {self.smax}]"

    @staticmethod
    def get_full(width: int) -> IntRange:
        return IntRange(width, 0, (1 << width) - 1, get_signed_min(width), get_signed_max(width))

    @staticmethod
    def from_signed(width: int, low: int, high: int) -> IntRange:
        """Return the range from `low` to `high`, or the full range if either overflows."""
        if low < get_signed_min(width) or high > get_signed_max(width):
            return IntRange.get_full(width)
        if low < 0 <= high:
            return IntRange(width, 0, (1 << width) - 1, low, high)
        return IntRange(width, to_unsigned(width, low), to_unsigned(width, high), low, high)

    @staticmethod
    def from_unsigned(width: int, low: int, high: int) -> IntRange:
        """Return the range from `low` to `high`, or the full range if either overflows."""
        if low < 0 or high >> width:
            return IntRange.get_full(width)
        if low <= get_signed_max(width) < high:
            return IntRange(width, low, high, get_signed_min(width), get_signed_max(width))
        return IntRange(width, low, high, wrap_signed(width, low), wrap_signed(width, high))

    @staticmethod
    def from_constant(width: int, value: int) -> IntRange:
        value = wrap_signed(width, value)
        return IntRange.from_signed(width, value, value)

    def get_constant(self) -> int | None:
        """Return the only value in the range, as a signed number."""
        if self.width == 0:
            return None
        if self.umin == self.umax:
            return wrap_signed(self.width, self.umin)
        return self.smin if self.smin == self.smax else None

    def contains(self, other: IntRange) -> bool:
        return (
            self.umin <= other.umin
            and other.umax <= self.umax
            and self.smin <= other.smin
            and other.smax <= self.smax
        )

    def union(self, other: IntRange) -> IntRange:
        umin, umax = min(self.umin, other.umin), max(self.umax, other.umax)
        return IntRange(self.width, umin, umax, min(self.smin, other.smin), max(self.smax, other.smax))

    def intersect(self, other: IntRange) -> IntRange:
        """Return the intersection, or this range if that is empty, which only a poison value can cause."""
        umin, umax = max(self.umin, other.umin), min(self.umax, other.umax)
        smin, smax = max(self.smin, other.smin), min(self.smax, other.smax)
        return IntRange(self.width, umin, umax, smin, smax) if umin <= umax and smin <= smax else self


type BinaryInference = Callable[[IntRange, IntRange], IntRange]
type _Bounds = tuple[int, int]

NO_SIGNED_WRAP: Final = 1
NO_UNSIGNED_WRAP: Final = 2


def _from_exact_bounds(width: int, unsigned: _Bounds, signed: _Bounds, flags: int) -> IntRange:
    """Return the range of a wrapping op, given its bounds in infinite precision and its overflow `flags`."""
    full = IntRange.get_full(width)
    if flags & NO_UNSIGNED_WRAP:
        unsigned = _clamp_bounds(unsigned, 0, full.umax)
    if flags & NO_SIGNED_WRAP:
        signed = _clamp_bounds(signed, full.smin, full.smax)
    unsigned_range = IntRange.from_unsigned(width, unsigned[0], unsigned[1])
    return unsigned_range.intersect(IntRange.from_signed(width, signed[0], signed[1]))


def _clamp_bounds(bounds: _Bounds, low: int, high: int) -> _Bounds:
    return min(max(bounds[0], low), high), min(max(bounds[1], low), high)


def infer_add(a: IntRange, b: IntRange, flags: int = 0) -> IntRange:
    return _from_exact_bounds(
        a.width, (a.umin + b.umin, a.umax + b.umax), (a.smin + b.smin, a.smax + b.smax), flags
    )


def infer_sub(a: IntRange, b: IntRange, flags: int = 0) -> IntRange:
    return _from_exact_bounds(
        a.width, (a.umin - b.umax, a.umax - b.umin), (a.smin - b.smax, a.smax - b.smin), flags
    )


def infer_mul(a: IntRange, b: IntRange, flags: int = 0) -> IntRange:
    corners = [a.smin * b.smin, a.smin * b.smax, a.smax * b.smin, a.smax * b.smax]
    return _from_exact_bounds(
        a.width, (a.umin * b.umin, a.umax * b.umax), (min(corners), max(corners)), flags
    )


def infer_shift_left(a: IntRange, b: IntRange, flags: int = 0) -> IntRange:
    low, high = min(b.umin, a.width), min(b.umax, a.width)
    corners = [a.smin << low, a.smin << high, a.smax << low, a.smax << high]
    return _from_exact_bounds(a.width, (a.umin << low, a.umax << high), (min(corners), max(corners)), flags)


def _infer_shift_right_signed(a: IntRange, b: IntRange) -> IntRange:
    if b.umax >= a.width:
        return IntRange.get_full(a.width)
    corners = [a.smin >> b.umin, a.smin >> b.umax, a.smax >> b.umin, a.smax >> b.umax]
    return IntRange.from_signed(a.width, min(corners), max(corners))


def _infer_shift_right_unsigned(a: IntRange, b: IntRange) -> IntRange:
    if b.umax >= a.width:
        return IntRange.get_full(a.width)
    return IntRange.from_unsigned(a.width, a.umin >> b.umax, a.umax >> b.umin)


def _create_signed_division_inference(kernel: ints.Binary) -> BinaryInference:
    def infer_signed_division(a: IntRange, b: IntRange) -> IntRange:
        if b.smin <= 0 <= b.smax:
            return IntRange.get_full(a.width)
        try:
            corners = [kernel(a.width, x, y) for x in [a.smin, a.smax] for y in [b.smin, b.smax]]
        except Undefined:
            return IntRange.get_full(a.width)
        return IntRange.from_signed(a.width, min(corners), max(corners))

    return infer_signed_division


def _infer_divide_unsigned(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_unsigned(a.width, a.umin // b.umax if b.umax else 0, a.umax // max(b.umin, 1))


def _infer_divide_ceil_unsigned(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_unsigned(
        a.width, ceil_divide(a.umin, b.umax) if b.umax else 0, ceil_divide(a.umax, max(b.umin, 1))
    )


def _infer_rem_signed(a: IntRange, b: IntRange) -> IntRange:
    if b.smin <= 0 <= b.smax:
        return IntRange.get_full(a.width)
    divisor = max(abs(b.smin), abs(b.smax))
    if b.smin == b.smax:
        low, high = (
            ints.compute_rem_signed(a.width, a.smin, divisor),
            ints.compute_rem_signed(a.width, a.smax, divisor),
        )
        if a.smax - a.smin < divisor and high - low == a.smax - a.smin:
            return IntRange.from_signed(a.width, low, high)
    return IntRange.from_signed(a.width, 1 - divisor if a.smin < 0 else 0, divisor - 1 if a.smax > 0 else 0)


def _infer_rem_unsigned(a: IntRange, b: IntRange) -> IntRange:
    if b.umin == b.umax != 0 and a.umin // b.umax == a.umax // b.umax:
        return IntRange.from_unsigned(a.width, a.umin % b.umax, a.umax % b.umax)
    return IntRange.from_unsigned(a.width, 0, min(a.umax, b.umax - 1) if b.umax else a.umax)


def _get_varying_bits(a: IntRange) -> int:
    """Return the mask of the bits after the prefix that all values in `a` share."""
    return (1 << (a.umin ^ a.umax).bit_length()) - 1


def _infer_and(a: IntRange, b: IntRange) -> IntRange:
    left, right = _get_varying_bits(a), _get_varying_bits(b)
    return IntRange.from_unsigned(
        a.width, a.umin & b.umin & ~(left | right), (a.umin | left) & (b.umin | right)
    )


def _infer_or(a: IntRange, b: IntRange) -> IntRange:
    left, right = _get_varying_bits(a), _get_varying_bits(b)
    return IntRange.from_unsigned(a.width, a.umin & ~left | b.umin & ~right, a.umin | b.umin | left | right)


def _infer_xor(a: IntRange, b: IntRange) -> IntRange:
    varying = _get_varying_bits(a) | _get_varying_bits(b)
    return IntRange.from_unsigned(a.width, (a.umin ^ b.umin) & ~varying, a.umin ^ b.umin | varying)


def _infer_max_signed(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_signed(a.width, max(a.smin, b.smin), max(a.smax, b.smax))


def _infer_min_signed(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_signed(a.width, min(a.smin, b.smin), min(a.smax, b.smax))


def _infer_max_unsigned(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_unsigned(a.width, max(a.umin, b.umin), max(a.umax, b.umax))


def _infer_min_unsigned(a: IntRange, b: IntRange) -> IntRange:
    return IntRange.from_unsigned(a.width, min(a.umin, b.umin), min(a.umax, b.umax))


WRAPPING_INFERENCES: Final[dict[ints.Binary, Callable[[IntRange, IntRange, int], IntRange]]] = {
    ints.compute_add: infer_add,
    ints.compute_sub: infer_sub,
    ints.compute_mul: infer_mul,
    ints.shift_left: infer_shift_left,
}
"""The inference of each kernel whose ops have overflow flags."""

BINARY_INFERENCES: Final[dict[ints.Binary, BinaryInference]] = {
    ints.shift_right_signed: _infer_shift_right_signed,
    ints.shift_right_unsigned: _infer_shift_right_unsigned,
    ints.divide_signed: _create_signed_division_inference(ints.divide_signed),
    ints.divide_floor_signed: _create_signed_division_inference(ints.divide_floor_signed),
    ints.divide_ceil_signed: _create_signed_division_inference(ints.divide_ceil_signed),
    ints.divide_unsigned: _infer_divide_unsigned,
    ints.divide_ceil_unsigned: _infer_divide_ceil_unsigned,
    ints.compute_rem_signed: _infer_rem_signed,
    ints.compute_rem_unsigned: _infer_rem_unsigned,
    ints.compute_and: _infer_and,
    ints.compute_or: _infer_or,
    ints.compute_xor: _infer_xor,
    ints.compute_max_signed: _infer_max_signed,
    ints.compute_min_signed: _infer_min_signed,
    ints.compute_max_unsigned: _infer_max_unsigned,
    ints.compute_min_unsigned: _infer_min_unsigned,
}
"""The inference of each other binary kernel."""


def infer_binary(kernel: ints.Binary, a: IntRange, b: IntRange, flags: int = 0) -> IntRange:
    """Return the range of `kernel`, a key of one of the two tables."""
    inference = BINARY_INFERENCES.get(kernel)
    return WRAPPING_INFERENCES[kernel](a, b, flags) if inference is None else inference(a, b)


def infer_resize(a: IntRange, width: int, is_signed: bool) -> IntRange:
    """Return the range after truncation, or after sign or zero extension, to `width` bits."""
    if width == a.width:
        return a
    if width > a.width:
        return (
            IntRange.from_signed(width, a.smin, a.smax)
            if is_signed
            else IntRange.from_unsigned(width, a.umin, a.umax)
        )
    result = IntRange.get_full(width)
    mask, half = result.umax, -result.smin
    if a.umin >> width == a.umax >> width:
        result.umin, result.umax = a.umin & mask, a.umax & mask
    if (a.smin + half) >> width == (a.smax + half) >> width:
        result.smin, result.smax = wrap_signed(width, a.smin), wrap_signed(width, a.smax)
    return result


def infer_comparison(predicate: int, a: IntRange, b: IntRange) -> IntRange:
    """Return the i1 range of `comparisons.compare_ints`."""
    unsigned = _get_possible_relations(a.umin, a.umax, b.umin, b.umax)
    signed = _get_possible_relations(a.smin, a.smax, b.smin, b.smax)
    possible = unsigned if comparisons.is_unsigned(predicate) else signed
    if predicate < comparisons.SLT and (unsigned == comparisons.EQUAL or not unsigned & comparisons.EQUAL):
        possible = unsigned
    holding = possible & comparisons.INT_RELATIONS[predicate]
    return IntRange.from_unsigned(1, int(holding == possible), int(holding != 0))


def _get_possible_relations(low: int, high: int, other_low: int, other_high: int) -> int:
    return (
        (comparisons.LESS if low < other_high else 0)
        | (comparisons.EQUAL if low <= other_high and other_low <= high else 0)
        | (comparisons.GREATER if high > other_low else 0)
    )
