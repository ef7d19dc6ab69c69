"""The loop nesting constraints of a sparse kernel, and a topological order of them.

A sparse tensor can only be iterated from its first level to its last, so the loops in the subscript of one
level must enclose those of the next. For a dense tensor the same order only improves locality.
"""

from collections.abc import Container
from typing import Final

from pyopt.analysis.sparse_kernel import Kernel, collect_loops
from pyopt.dialects.linalg.attributes import REDUCTION
from pyopt.dialects.sparse_tensor.encoding import COMPRESSED, DENSE, SINGLETON, get_sparse_encoding
from pyopt.ir.affine.expr import AffineExpr

DEFAULT: Final = "default"
DENSE_OUTER: Final = "dense-outer"

_SPARSITY_RANKS: Final = {DENSE: 0, COMPRESSED: 1, SINGLETON: 2}
_MAX_SPARSITY_RANK: Final = 3


class SortMask:
    """The optional ordering constraints, besides those of the sparse operands.

    With `unrelated`, loops that do not index a sparse input must be nested inside the loops over its stored
    entries. This constraint filters orders, and adds no edge to the graph.
    """

    __slots__ = ("dense_inputs", "dense_output", "name", "unrelated")

    def __init__(self, name: str, dense_inputs: bool, dense_output: bool, unrelated: bool) -> None:
        self.name = name
        self.dense_inputs = dense_inputs
        self.dense_output = dense_output
        self.unrelated = unrelated


SPARSE_ONLY: Final = SortMask("sparse-only", False, False, False)
SORT_MASKS: Final = (
    SortMask("all", True, True, True),
    SortMask("dense", True, True, False),
    SortMask("dense-input", True, False, False),
    SortMask("dense-output", False, True, False),
    SortMask("undef", False, False, True),
    SPARSE_ONLY,
)
"""From the strictest to the loosest."""


class IterationGraph:
    """`inner[a][b]` is the first operand that needs loop `a` to enclose loop `b`."""

    __slots__ = ("inner", "kernel", "mask")

    def __init__(self, kernel: Kernel, mask: SortMask, ignored: Container[int] = ()) -> None:
        self.kernel = kernel
        self.mask = mask
        self.inner: list[dict[int, int]] = [{} for _ in kernel.iterators]
        for operand, map in enumerate(kernel.maps):
            if operand in ignored:
                continue
            if get_sparse_encoding(kernel.types[operand]) is not None:
                self._add_operand_constraints(
                    operand, [subscript for subscript in map.results if subscript.dims]
                )
            elif mask.dense_output if operand == kernel.output else mask.dense_inputs:
                self._add_operand_constraints(operand, list(map.results))

    def _add_edges(self, operand: int, outer: list[int], inner: list[int]) -> None:
        for first in outer:
            for second in inner:
                if first != second:
                    self.inner[first].setdefault(second, operand)

    def _add_operand_constraints(self, operand: int, subscripts: list[AffineExpr]) -> None:
        for level in range(1, len(subscripts)):
            above, below = collect_loops(subscripts[level - 1]), collect_loops(subscripts[level])
            if subscripts[level - 1].is_dim or subscripts[level].is_dim or not above or not below:
                self._add_edges(operand, above, below)
                continue
            # Two compound subscripts, such as `i + p` and `j + q`. One loop of each iterates within the
            # window, and the others offset it: `i` encloses `j` and `p`, and both of those enclose `q`.
            upper, lower = self._select_window_loop(above), self._select_window_loop(below)
            self._add_edges(operand, [upper], [lower])
            self._add_edges(operand, above, [upper])
            self._add_edges(operand, below, [lower])
            self._add_edges(operand, [n for n in above if n != upper], [n for n in below if n != lower])

    def _select_window_loop(self, loops: list[int]) -> int:
        """Return the last reduction in `loops`, or the first loop if there is none."""
        reductions = [loop for loop in loops if self.kernel.iterators[loop] == REDUCTION]
        return reductions[-1] if reductions else loops[0]

    def sort_loops(self, strategy: str) -> list[int] | None:
        """Return the loops, outermost first and parallel loops earliest, or None if no order is valid."""
        order = self._sort_acyclic_prefix(strategy)
        if len(order) < len(self.inner) or (
            self.mask.unrelated and not self._are_unrelated_loops_nested(order)
        ):
            return None
        return order

    def _sort_acyclic_prefix(self, strategy: str) -> list[int]:
        """Return the loops that no cycle precedes, in topological order."""
        kinds = self.kernel.iterators
        in_degrees = [0] * len(kinds)
        for inner in self.inner:
            for loop in inner:
                in_degrees[loop] += 1
        ready = [loop for loop, count in enumerate(in_degrees) if not count]
        order = []
        while ready:
            candidates = [loop for loop in ready if kinds[loop] != REDUCTION] or ready
            chosen = (
                min(sorted(candidates), key=self._get_sparsity_rank)
                if strategy == DENSE_OUTER
                else candidates[-1]
            )
            ready.remove(chosen)
            order.append(chosen)
            for loop in sorted(self.inner[chosen]):
                in_degrees[loop] -= 1
                if not in_degrees[loop]:
                    ready.append(loop)
        return order

    def _get_sparsity_rank(self, loop: int) -> int:
        """Return the sparsity rank of the densest level that `loop` iterates over."""
        min_rank = _MAX_SPARSITY_RANK
        for operand, map in enumerate(self.kernel.maps):
            level = map.get_result_position(loop)
            if level is not None:
                encoding = get_sparse_encoding(self.kernel.types[operand])
                format = DENSE if encoding is None else encoding.levels[level].format
                min_rank = min(min_rank, _SPARSITY_RANKS.get(format, _MAX_SPARSITY_RANK))
        return min_rank

    def _are_unrelated_loops_nested(self, order: list[int]) -> bool:
        for operand in self.kernel.get_sparse_inputs():
            map, encoding = self.kernel.maps[operand], get_sparse_encoding(self.kernel.types[operand])
            assert encoding is not None
            pending = 0  # the loops over its stored entries that have not started
            for level, subscript in enumerate(map.results):
                pending |= 0 if encoding.levels[level].is_dense else subscript.dims
            for loop in order:
                if pending and not map.uses_dim(loop):
                    return False
                pending &= ~(1 << loop)
        return True

    def find_cycle(self) -> list[tuple[int, int, int]]:
        """Return (outer loop, inner loop, operand) for each edge of a cycle, or an empty list."""
        sorted_loops = self._sort_acyclic_prefix(DEFAULT)
        unsorted_loops = [loop for loop in range(len(self.inner)) if loop not in sorted_loops]
        path = unsorted_loops[:1]  # extended outwards: each unsorted loop has an unsorted predecessor
        while len(set(path)) == len(path) > 0:
            path.insert(0, next(loop for loop in unsorted_loops if path[0] in self.inner[loop]))
        length = path.index(path[0], 1) if path else 0
        return [(path[n], path[n + 1], self.inner[path[n]][path[n + 1]]) for n in range(length)]
