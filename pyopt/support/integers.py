"""Arithmetic on Python integers, and permutations of them."""

from collections.abc import Sequence


def ceil_divide(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def is_permutation(values: Sequence[int]) -> bool:
    """Return whether `values` holds each integer from 0 to `len(values) - 1` once."""
    return sorted(values) == list(range(len(values)))


def invert_permutation(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=lambda index: permutation[index])
