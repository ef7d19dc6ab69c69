"""Which loops of a scheduled kernel iterate over which levels of an operand."""

from pyopt.dialects.sparse_tensor.encoding import DENSE, Level, get_levels, get_sparse_encoding
from pyopt.ir.affine.expr import MOD, MUL, AffineExpr, has_constant_operand
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.rewrite.match_failure import MatchFailure


def _get_window_terms(subscript: AffineExpr) -> list[tuple[int, int]]:
    """Return the loop and the stride of each term of `subscript`, outermost loop first."""
    terms = [
        (term.lhs, term.rhs.value) if has_constant_operand(term, MUL) else (term, 1)
        for term in subscript.list_summands()
    ]
    if len(terms) != 2 or any(not loop.is_dim or stride <= 0 for loop, stride in terms):
        raise MatchFailure(f"the sparse subscript '{subscript}' is neither a loop nor a sum of two loops")
    return sorted([(loop.value, stride) for loop, stride in terms])


class LevelAccess:
    """`loop_levels` gives the level that each loop iterates over.

    `windows` gives the two loops, with their strides, of each level that has window iterators. Any other
    level whose subscript is not a loop is dense, and is located at the value of the subscript.
    """

    def __init__(self, type: Type, map: AffineMap) -> None:
        """Raise MatchFailure unless loops in the order of `map` can iterate over a tensor of `type`."""
        self.is_sparse = get_sparse_encoding(type) is not None
        self.levels = get_levels(type)
        self.subscripts = map.results
        self.loop_levels: dict[int, int] = {}
        self.windows: dict[int, list[tuple[int, int]]] = {}
        self._assign_loops()
        if self.is_sparse:
            self._check_loop_order()

    def _assign_loops(self) -> None:
        has_windows = any(
            not subscript.is_dim and level.format != DENSE
            for level, subscript in zip(self.levels, self.subscripts)
        )
        for level, subscript in enumerate(self.subscripts[: len(self.levels)]):
            loops = [subscript.value] if subscript.is_dim else []
            if not loops and has_windows:
                self.windows[level] = _get_window_terms(subscript)
                loops = [loop for loop, _ in self.windows[level]]
            elif any(
                part.is_symbol or (part.is_binary and part.kind >= MOD)
                for part in subscript.list_subexpressions()
            ):
                raise MatchFailure(f"the subscript '{subscript}' is not linear")
            for loop in loops:
                if self.loop_levels.setdefault(loop, level) != level and self.is_sparse:
                    raise MatchFailure(f"loop d{loop} indexes two levels of one sparse operand")

    def _check_loop_order(self) -> None:
        """Raise MatchFailure unless the loops reach the levels from first to last."""
        levels = [self.loop_levels[loop] for loop in sorted(self.loop_levels)]
        expected = [
            level
            for level, subscript in enumerate(self.subscripts)
            if subscript.is_dim or level in self.windows
        ]
        if self.windows:
            first, last = min(self.windows), max(self.windows)
            expected = [*range(last + 1), *range(first, len(self.levels))]
        depths = [subscript.dims.bit_length() for subscript in self.subscripts if subscript.dims]
        if levels != expected or depths != sorted(depths):
            raise MatchFailure("the loops are not in the storage order of a sparse operand")

    def get_level(self, loop: int) -> Level | None:
        return self.levels[self.loop_levels[loop]] if loop in self.loop_levels else None
