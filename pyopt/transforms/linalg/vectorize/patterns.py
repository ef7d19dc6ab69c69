"""Vectorization as greedy patterns, for the ops whose static shapes give the vector sizes."""

from typing import Final

from pyopt.dialects.linalg import ops as linalg
from pyopt.dialects.linalg import pack
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.views import Copy
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.vector import build, ops
from pyopt.ir.types import VectorType, is_scalar
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CanonicalPatternSubset, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.driver import vectorize_op
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions
from pyopt.transforms.linalg.vectorize.transfers import create_read, create_write, create_zero_indices
from pyopt.transforms.tensor import fold_subset_ops
from pyopt.transforms.vector import contraction_folding, sinking, transfer_lowering, unrolling
lazy from pyopt.transforms.linalg.decompose_pad import DECOMPOSE_PAD
lazy from pyopt.transforms.linalg.vectorize.padding import PAD_VECTORIZATION

_TRANSFER_CANONICALIZATION: Final = CanonicalPatternSubset(
    [ops.TRANSFER_READ.name, ops.TRANSFER_WRITE.name, tensor.INSERT_SLICE.name],
    ["forward_write_to_permuted_read", "bypass_overwritten_write", "swap_extract_slice_of_transfer_write"],
)
_SLICE_FOLDING: Final = PatternSet()
_SLICE_FOLDING.on(ops.TRANSFER_READ)(fold_subset_ops.fold_extract_slice_into_transfer_read)
_SLICE_FOLDING.on(tensor.INSERT_SLICE, benefit=2)(fold_subset_ops.fold_transfer_write_into_insert_slice)
_COPY_VECTORIZATION: Final = PatternSet()


@_COPY_VECTORIZATION.on(memref.COPY)
def vectorize_copy(copy: Copy, rw: Rewriter) -> bool:
    source, target = copy.op.operands
    types = get_shaped_type(source), get_shaped_type(target)
    if not all(type.is_static and type.num_elements and is_scalar(type.element) for type in types):
        return rw.notify_match_failure(copy, "not vectorized: expected static, non-empty memrefs of scalars")
    type, indices = VectorType.get(types[0].shape, types[0].element), create_zero_indices(rw, source)
    value = create_read(rw, source, indices, type).result_values[0]
    if not type.rank:
        value = build.create_broadcast(rw, build.create_extract(rw, value, []), type)
    create_write(rw, value, target, indices)
    rw.erase(copy)
    return True


def create_vectorization_patterns(
    options: VectorizationOptions,
    *,
    lower_permutation_maps: bool = True,
    form_contractions: bool = True,
    fold_extensions: bool = False,
    vectorize_padding: bool = False,
) -> PatternSet:
    """Return the patterns that vectorize ops with `options`, and those that simplify the result."""
    vectorization = PatternSet()

    @vectorization.on(*linalg.STRUCTURED, pack.PACK, pack.UNPACK, tensor.PAD, tensor.INSERT_SLICE)
    def vectorize_static_op(view: View, rw: Rewriter) -> bool:
        try:
            vectorize_op(rw, view.op, options)
        except MatchFailure as reason:
            return rw.notify_match_failure(view, f"not vectorized: {reason}")
        return True

    parts: list[PatternSet] = [FOLD_PATTERNS, vectorization]
    if lower_permutation_maps:
        parts.append(transfer_lowering.PERMUTATION_MAP_LOWERING)
    if form_contractions:
        parts.append(contraction_folding.REDUCTION_TO_CONTRACTION)
    parts += [sinking.OP_SINKING, _TRANSFER_CANONICALIZATION, _SLICE_FOLDING, _COPY_VECTORIZATION]
    if fold_extensions:
        parts.append(contraction_folding.ARITH_EXTENSION_FOLDING)
    if vectorize_padding:
        parts += [PAD_VECTORIZATION, DECOMPOSE_PAD]
    return CombinedPatternSet(*parts, unrolling.STEP_LOWERING)
