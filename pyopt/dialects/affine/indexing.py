"""The semantics of `affine.linearize_index` and `affine.delinearize_index`, for folds and the interpreter."""

from collections.abc import Sequence

from pyopt.ir.affine.expr import wrap_index


def linearize_indices(indices: Sequence[int], basis: Sequence[int]) -> int:
    """Return the linear index. `basis` may omit the extent of the first index, which is unused."""
    total = indices[0] if indices else 0
    for position in range(1 - len(indices), 0):
        total = total * basis[position] + indices[position]
    return wrap_index(total)


def delinearize_index(index: int, basis: Sequence[int], count: int) -> list[int]:
    """Split `index` into `count` indices, of which the first is unbounded. `basis` must be positive."""
    parts: list[int] = []
    for position in range(1, count):
        index, part = divmod(index, basis[-position])
        parts.append(part)
    return [index, *reversed(parts)]
