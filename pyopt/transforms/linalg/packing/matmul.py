"""Packing the m, n and k loops of a contraction."""

from collections.abc import Sequence

from pyopt.analysis.linalg_dims import infer_contraction_dims
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg import named, ops
from pyopt.dialects.linalg.contractions import is_multiply_accumulate
from pyopt.dialects.linalg.models.tiling.structured import StructuredTiling
from pyopt.dialects.linalg.pack import PACK
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Generic, Matmul
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.linalg.morph import generalize_op
from pyopt.transforms.linalg.packing.pack import pack_operands, transpose_packed_operand
from pyopt.transforms.linalg.padding.pad import NEXT_MULTIPLE
from pyopt.transforms.linalg.permutations import interchange_loops

_MATMUL_LOOPS = ([[0, 2], [2, 1], [0, 1]], [[2, 0], [2, 1], [0, 1]], [[0, 2], [1, 2], [0, 1]])


class MatmulPacking:
    """For each of m, n and k: its tile size, and its position among the three innermost loops.

    A non-zero entry of `padded_multiples` makes the loop one tile, whose size is a multiple of that entry.
    """

    def __init__(
        self, sizes: Sequence[OpFoldResult], padded_multiples: Sequence[int], order: Sequence[int]
    ) -> None:
        self.sizes = sizes
        self.padded_multiples = padded_multiples
        self.order = order


def _find_matmul_loops(op: LinalgOp) -> list[int]:
    dims = infer_contraction_dims(op)
    if dims is None or not (dims.m and dims.n and dims.k) or not op.is_on_tensors:
        raise MatchFailure("expected an op on tensors with m, n and k loops")
    return [dims.m[-1], dims.n[-1], dims.k[-1]]


def pack_matmul_greedily(rw: Rewriter, op: LinalgOp, packing: MatmulPacking) -> LinalgOp:
    """Make the last m, n and k loops of `op` innermost, and pack them if that is valid. Return the new op."""
    matmul_loops, roles = _find_matmul_loops(op), invert_permutation(packing.order)
    outer_loops = [loop for loop in range(op.num_loops) if loop not in matmul_loops]
    generic = Generic(generalize_op(rw, op.op) or op.op)
    interchange_loops(rw, generic, outer_loops + [matmul_loops[role] for role in roles])
    sizes: list[OpFoldResult] = [0 for _ in outer_loops]
    with rw.at(generic):
        for role, extent in zip(roles, StructuredTiling(generic.op).build_loop_sizes(rw)[-3:]):
            multiple = packing.padded_multiples[role] if packing.padded_multiples else 0
            sizes.append(
                make_composed_folded_apply(rw, NEXT_MULTIPLE, [extent, multiple])
                if multiple
                else packing.sizes[role]
            )
    try:
        return pack_operands(rw, generic, sizes)
    except MatchFailure as reason:
        rw.explain(generic, f"not packed: {reason}")
        return generic


def _is_plain_matmul(op: LinalgOp) -> bool:
    if op.op.kind is named.BATCH_MATMUL:
        return not Matmul(op.op).has_own_maps
    loops = [map.get_dim_positions() for map in op.indexing_maps]
    if op.op.kind is named.MATMUL:
        return all(len(operand_loops) == 2 for operand_loops in loops)
    return (
        loops in _MATMUL_LOOPS
        and op.reduction_loops == [2]
        and op.num_loops == 3
        and is_multiply_accumulate(op)
    )


def _transpose_blocks(rw: Rewriter, op: LinalgOp, index: int, transposes: tuple[bool, bool]) -> LinalgOp:
    """Give input `index` row-major outer and inner blocks, or column-major ones where `transposes` says."""
    dims, pack = infer_contraction_dims(op), PACK.defining(op.op.operands[index])
    assert dims is not None and pack is not None
    *batch, outer_row, _, inner_row, _ = op.indexing_maps[index].get_dim_positions()
    rows = (dims.k if index else dims.m)[-2:]
    outer, inner = (
        [1, 0] if (actual != row) != is_transposed else [0, 1]
        for actual, row, is_transposed in zip((outer_row, inner_row), rows, transposes)
    )
    return transpose_packed_operand(
        rw, pack, op, [*range(len(batch)), *[len(batch) + dim for dim in outer]], inner
    )[0]


def create_block_pack_patterns(
    packing: MatmulPacking, allow_padding: bool, transposes: Sequence[tuple[bool, bool]]
) -> PatternSet:
    """Return the pattern that packs matmuls. `transposes` has the outer and inner flag of each input."""
    patterns = PatternSet()

    @patterns.on(named.MATMUL, named.BATCH_MATMUL, ops.GENERIC)
    def block_pack_matmul(op: LinalgOp, rw: Rewriter) -> bool:
        if not op.is_on_tensors or not _is_plain_matmul(op):
            return False
        extents = [op.get_static_loop_ranges()[loop] for loop in _find_matmul_loops(op)]
        if not allow_padding and any(
            extent == DYNAMIC or not isinstance(size, int) or extent % size
            for extent, size in zip(extents, packing.sizes)
        ):
            return rw.notify_match_failure(
                op, "the block factors do not divide the sizes, and padding is not allowed"
            )
        loop_count, op = op.num_loops, pack_matmul_greedily(rw, op, packing)
        if op.num_loops > loop_count:
            for index, flags in enumerate(transposes):
                op = _transpose_blocks(rw, op, index, flags)
        return True

    return CombinedPatternSet(FOLD_PATTERNS, patterns)
