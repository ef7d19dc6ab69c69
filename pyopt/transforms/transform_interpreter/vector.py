"""The pattern set that each `transform.apply_patterns.vector` op selects."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.transform import vector_ops as ops
from pyopt.rewrite.pattern_selection import CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.transforms.transform_interpreter.registry import register_pattern_descriptor
lazy from pyopt.transforms.vector import (
    contraction_folding,
    contraction_lowering,
    leading_unit_dims,
    mask_lowering,
    multi_reduction_lowering,
    narrow_types,
    outer_product_lowering,
    shape_lowering,
    sinking,
    transfer_lowering,
    transfer_splitting,
    transpose_lowering,
    unit_dims,
    unrolling,
)
lazy from pyopt.transforms.vector.to_scf.bounds import VectorToSCFOptions
lazy from pyopt.transforms.vector.to_scf.patterns import create_vector_to_scf_patterns

# Each entry is a function, so that a script imports only the modules whose patterns it selects.
_PATTERN_SETS: Final[dict[str, Callable[[object], PatternSet]]] = {
    "cast_away_vector_leading_one_dim": lambda _: leading_unit_dims.LEADING_UNIT_DIM_REMOVAL,
    "drop_inner_most_unit_dims_from_xfer_ops": lambda _: unit_dims.INNERMOST_UNIT_DIM_REMOVAL,
    "drop_unit_dims_with_shape_cast": lambda _: unit_dims.UNIT_DIM_SHAPE_CASTS,
    "elementwise_to_vector": lambda _: contraction_folding.ELEMENTWISE_TO_OUTER_PRODUCT,
    "fold_arith_extension": lambda _: contraction_folding.ARITH_EXTENSION_FOLDING,
    "interleave_to_shuffle": lambda _: unrolling.INTERLEAVE_TO_SHUFFLE,
    "lower_bitcast": lambda _: unrolling.BITCAST_LOWERING,
    "lower_broadcast": lambda _: shape_lowering.BROADCAST_LOWERING,
    "lower_create_mask": lambda _: mask_lowering.MASK_CREATION_LOWERING,
    "lower_gather": lambda _: unrolling.GATHER_LOWERING,
    "lower_interleave": lambda _: unrolling.INTERLEAVE_LOWERING,
    "lower_masked_transfers": lambda _: mask_lowering.MASKED_ACCESS_LOWERING,
    "lower_masks": lambda _: mask_lowering.MASK_CREATION_LOWERING,
    "lower_outerproduct": lambda _: outer_product_lowering.OUTER_PRODUCT_LOWERING,
    "lower_scan": lambda _: unrolling.SCAN_LOWERING,
    "lower_shape_cast": lambda _: shape_lowering.SHAPE_CAST_LOWERING,
    "materialize_masks": lambda _: mask_lowering.create_mask_materialization(force_32bit_indices=False),
    "rank_reducing_subview_patterns": lambda _: unit_dims.RANK_REDUCING_SUBVIEWS,
    "reduction_to_contract": lambda _: CombinedPatternSet(
        contraction_folding.REDUCTION_TO_CONTRACTION, sinking.OP_SINKING
    ),
    "rewrite_narrow_types": lambda _: narrow_types.NARROW_TYPE_REWRITES,
    "sink_mem_ops": lambda _: sinking.MEMORY_OP_SINKING,
    "sink_ops": lambda _: sinking.OP_SINKING,
    "transfer_permutation_patterns": lambda _: transfer_lowering.PERMUTATION_MAP_LOWERING,
    "unroll_from_elements": lambda _: unrolling.FROM_ELEMENTS_UNROLLING,
    "unroll_to_elements": lambda _: unrolling.TO_ELEMENTS_UNROLLING,
}

for _name, _kind in ops.DESCRIPTORS_WITHOUT_OPTIONS.items():
    register_pattern_descriptor(_kind)(_PATTERN_SETS[_name])


@register_pattern_descriptor(ops.LOWER_CONTRACTION)
def select_contraction_lowering(op: ops.LowerContraction) -> PatternSet:
    strategy = ops.CONTRACTION_STRATEGIES.format_value(op.lowering_strategy.value)
    return contraction_lowering.create_contraction_lowering(strategy, lower_outer_products=False)


@register_pattern_descriptor(ops.LOWER_MULTI_REDUCTION)
def select_multi_reduction_lowering(op: ops.LowerMultiReduction) -> PatternSet:
    strategy = ops.MULTI_REDUCTION_STRATEGIES.format_value(op.lowering_strategy.value)
    return multi_reduction_lowering.create_multi_reduction_lowering(strategy == "innerreduction")


@register_pattern_descriptor(ops.LOWER_TRANSFER)
def select_transfer_lowering(op: ops.LowerTransfer) -> PatternSet:
    return transfer_lowering.create_transfer_lowering(op.max_transfer_rank.value)


@register_pattern_descriptor(ops.LOWER_TRANSPOSE)
def select_transpose_lowering(op: ops.LowerTranspose) -> PatternSet:
    if op.avx2_lowering_strategy.value:
        raise op.error("cannot apply 'avx2_lowering_strategy': py-opt has no x86 patterns")
    strategy = ops.TRANSPOSE_STRATEGIES.format_value(op.lowering_strategy.value)
    return transpose_lowering.create_transpose_lowering(strategy)


@register_pattern_descriptor(ops.SPLIT_TRANSFER_FULL_PARTIAL)
def select_transfer_splitting(op: ops.SplitTransfer) -> PatternSet:
    strategy = ops.SPLIT_STRATEGIES.format_value(op.split_transfer_strategy.value)
    return transfer_splitting.create_transfer_splitting(strategy)


@register_pattern_descriptor(ops.TRANSFER_TO_SCF)
def select_transfer_to_scf(op: ops.TransferToSCF) -> PatternSet:
    options = VectorToSCFOptions(max(op.max_transfer_rank.value, 0), bool(op.full_unroll.value))
    return create_vector_to_scf_patterns(options)
