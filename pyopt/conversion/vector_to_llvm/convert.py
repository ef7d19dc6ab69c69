"""The phases of `-convert-vector-to-llvm`: simplify vector ops greedily, then convert the rest."""

from typing import Final

from pyopt.conversion.llvm_common.registry import create_llvm_target, find_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
from pyopt.conversion.vector_to_llvm import matrix_intrinsics
from pyopt.conversion.vector_to_llvm.options import FORCE_32BIT_VECTOR_INDICES
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.patterns import masks, memory, shape_ops
from pyopt.ir.operation import Operation
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector import unrolling
from pyopt.transforms.vector.contraction_lowering import create_contraction_lowering
from pyopt.transforms.vector.mask_lowering import MASK_CREATION_LOWERING, create_mask_materialization
from pyopt.transforms.vector.shape_lowering import BROADCAST_LOWERING, SHAPE_CAST_LOWERING
from pyopt.transforms.vector.strided_slice_lowering import STRIDED_SLICE_LOWERING
from pyopt.transforms.vector.transfer_lowering import create_transfer_lowering
from pyopt.transforms.vector.transpose_lowering import create_transpose_lowering

LLVM_INTRINSIC: Final = "llvmintr"


def _create_simplification_patterns() -> PatternSet:
    """Return the canonicalization patterns that remove constant masks and pairs of transposes."""
    patterns = PatternSet()
    patterns.on(ops.CREATE_MASK)(masks.make_mask_constant)
    patterns.on(ops.EXTRACT_SLICE)(masks.fold_slice_of_constant_mask)
    patterns.on(ops.TRANSPOSE)(shape_ops.merge_transposes)
    patterns.on(ops.MASKED_LOAD, ops.EXPAND_LOAD, ops.GATHER)(memory.fold_fully_masked_load)
    patterns.on(ops.MASKED_STORE, ops.COMPRESS_STORE, ops.SCATTER)(memory.erase_fully_masked_store)
    patterns.on(ops.MASKED_LOAD, ops.EXPAND_LOAD, ops.MASKED_STORE, ops.COMPRESS_STORE)(
        memory.convert_to_unmasked_access
    )
    return patterns


def convert_vector_to_llvm(
    rw: Rewriter,
    root: Operation,
    converter: LLVMTypeConverter,
    contract_strategy: str,
    transpose_strategy: str,
) -> None:
    """Lower the vector ops in `root`. The arith and memref ops that this creates are left to other passes."""
    pattern_sets = [
        _create_simplification_patterns(),
        unrolling.BITCAST_LOWERING,
        BROADCAST_LOWERING,
        create_contraction_lowering(contract_strategy),
        MASK_CREATION_LOWERING,
        SHAPE_CAST_LOWERING,
        unrolling.INTERLEAVE_LOWERING,
        create_transpose_lowering(transpose_strategy),
        create_transfer_lowering(max_rank=1),
        create_mask_materialization(bool(converter.options.get(FORCE_32BIT_VECTOR_INDICES))),
        STRIDED_SLICE_LOWERING,
        unrolling.STEP_LOWERING,
        unrolling.FMA_LOWERING,
        unrolling.GATHER_LOWERING,
        unrolling.FROM_ELEMENTS_UNROLLING,
        unrolling.TO_ELEMENTS_UNROLLING,
    ]
    if contract_strategy == LLVM_INTRINSIC:
        pattern_sets.append(matrix_intrinsics.CONTRACTION_TO_MATRIX_MULTIPLY)
    if transpose_strategy == LLVM_INTRINSIC:
        pattern_sets.append(matrix_intrinsics.TRANSPOSE_TO_MATRIX_TRANSPOSE)
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, *pattern_sets))
    target = create_llvm_target()
    target.add_legal("arith", "memref")
    apply_partial_conversion(rw, root, target, *find_llvm_patterns("vector"), converter=converter)
