"""The operand types, indexing maps and iterator types of a sparse linalg op, and their
translation to levels.
"""

from collections.abc import Sequence

from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor.encoding import (
    get_block_sizes,
    get_level_shape,
    get_level_type,
    get_sparse_encoding,
    get_tensor_and_encoding,
    has_non_identity_map,
    infer_lvl_to_dim,
)
from pyopt.ir.affine.expr import MOD, ZERO, AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type


class Kernel:
    """The type and the map of each operand, of which the last is the output, and the kind of each loop.

    `source_loops` gives the op's own loop indices in terms of these loops.
    """

    __slots__ = ("iterators", "maps", "source_loops", "types")

    def __init__(
        self, types: list[Type], maps: list[AffineMap], iterators: list[str], source_loops: AffineMap
    ) -> None:
        self.types = types
        self.maps = maps
        self.iterators = iterators
        self.source_loops = source_loops

    @staticmethod
    def from_op(op: LinalgOp) -> Kernel:
        iterators = op.iterator_types
        return Kernel(
            op.op.operand_types, op.indexing_maps, iterators, AffineMap.get_identity(len(iterators))
        )

    @property
    def output(self) -> int:
        return len(self.types) - 1

    def get_sparse_inputs(self) -> list[int]:
        return [
            operand for operand in range(self.output) if get_sparse_encoding(self.types[operand]) is not None
        ]

    def with_types(self, types: dict[int, Type]) -> Kernel:
        changed = [types.get(operand, type) for operand, type in enumerate(self.types)]
        return Kernel(changed, self.maps, self.iterators, self.source_loops)

    def with_loops(self, old_loops: AffineMap, iterators: list[str]) -> Kernel:
        """Return this kernel over new loops. `old_loops` maps the new loops to the current ones."""
        maps = [map.compose(old_loops) for map in self.maps]
        return Kernel(self.types, maps, iterators, self.source_loops.compose(old_loops))

    def reorder_loops(self, order: Sequence[int]) -> Kernel:
        """Return this kernel with its loops in `order`, outermost first."""
        old_loops = AffineMap.get_permutation(order).invert_with_broadcast()
        return self.with_loops(old_loops, [self.iterators[loop] for loop in order])


class ScheduleFailure:
    """The reason why no loop nest can iterate over the levels of an operand."""

    __slots__ = ("reason",)

    def __init__(self, reason: str) -> None:
        self.reason = reason


def collect_loops(expr: AffineExpr) -> list[int]:
    """Return the loops that `expr` references, from left to right."""
    return [part.value for part in expr.list_subexpressions() if part.is_dim]


def _is_admissible_subscript(subscript: AffineExpr, is_output: bool) -> bool:
    """Return whether `subscript` is a linear sum of loops for an input, or a single loop for the output."""
    if is_output:
        return not subscript.is_binary
    return not any(part.is_binary and part.kind >= MOD for part in subscript.list_subexpressions())


def translate_to_levels(kernel: Kernel) -> Kernel | ScheduleFailure:
    """Return `kernel` on the level view of each operand, with each blocked loop split in two."""
    if not any(has_non_identity_map(type) for type in kernel.types):
        return kernel
    maps = list(kernel.maps)
    for operand, type in enumerate(kernel.types):
        encoding = get_sparse_encoding(type)
        if encoding is not None and not encoding.is_identity:
            if not encoding.is_bijective_on(get_tensor_and_encoding(type)[0].shape):
                return ScheduleFailure(
                    f"the levels of operand {operand} do not cover each index exactly once"
                )
            maps[operand] = encoding.dim_to_lvl.compose(maps[operand])
    kernel = Kernel(
        [get_level_type(type) for type in kernel.types], maps, kernel.iterators, kernel.source_loops
    )

    splitting_operands: list[
        int
    ] = []  # for each loop that splitting made, whose blocks it walks; these come first
    for operand, type in enumerate(kernel.types):
        if get_sparse_encoding(type) is None:
            continue
        subscripts = kernel.maps[operand].results
        levels = [
            n
            for n, expr in enumerate(subscripts)
            if not _is_admissible_subscript(expr, operand == kernel.output)
        ]
        if not levels:
            continue
        blocks = kernel.maps[operand].select_results(levels)
        for loop, splitting_operand in enumerate(splitting_operands):
            if blocks.uses_dim(loop):
                source = next(
                    n for n, index in enumerate(kernel.source_loops.results) if index.uses_dim(loop)
                )
                return ScheduleFailure(
                    f"operand {splitting_operand} splits d{source} into blocks that operand {operand} lacks"
                )
        split = _split_blocked_loops(kernel, blocks, [get_level_shape(type)[level] for level in levels])
        if split is None:
            return ScheduleFailure(
                f"no loop can iterate over operand {operand} at {maps[operand].results[levels[0]]}"
            )
        kernel = split
        splitting_operands = [operand] * len(levels) + splitting_operands
    return kernel


def _split_blocked_loops(kernel: Kernel, blocks: AffineMap, extents: list[int]) -> Kernel | None:
    """Make a new loop, of the given extent, of each `i floordiv n` and `i mod n` in `blocks`."""
    sizes, inverse_map = get_block_sizes(blocks), infer_lvl_to_dim(blocks)
    if sizes is None or inverse_map is None or 2 * len(sizes) != blocks.num_results:
        return None
    within_extent: dict[AffineExpr, AffineExpr] = {}
    for loop, extent in enumerate(extents):
        subscript = blocks.results[loop]
        if subscript.kind == MOD and extent != subscript.rhs.value:
            return None  # the level is not one whole block
        if extent > 1:  # dividing by 1 leaves no division to replace
            within_extent[get_dim_expr(loop) // extent] = ZERO
            within_extent[get_dim_expr(loop) % extent] = get_dim_expr(loop)

    iterators = [kernel.iterators[subscript.lhs.value] for subscript in blocks.results]
    old_loops = []
    for loop, kind in enumerate(kernel.iterators):
        if loop in sizes:
            old_loops.append(inverse_map.results[loop])
        else:
            old_loops.append(get_dim_expr(len(iterators)))
            iterators.append(kind)
    split = kernel.with_loops(AffineMap.get(len(iterators), 0, tuple(old_loops)), iterators)
    split.maps = [
        map.with_results([result.substitute(within_extent) for result in map.results]) for map in split.maps
    ]
    return split
