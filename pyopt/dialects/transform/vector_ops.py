"""The vector extension of the transform dialect: ops that select sets of vector patterns."""

from typing import Final

from pyopt.dialects.transform.views import ConversionDescriptor, PatternDescriptor
from pyopt.ir.attributes import FALSE, TRUE, IntegerAttr
from pyopt.ir.constraints import BOOL_ATTR, I64_ATTR, require_integer_enum
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import I32

PREFIX: Final = "transform.apply_patterns.vector."

CONTRACTION_STRATEGIES: Final = Enum("vector.contract_lowering", "dot llvmintr outerproduct parallelarith")
MULTI_REDUCTION_STRATEGIES: Final = Enum("vector.multi_reduction_lowering", "innerparallel innerreduction")
TRANSPOSE_STRATEGIES: Final = Enum("vector.transpose_lowering", "eltwise llvmintr shuffle_1d shuffle_16x16")
SPLIT_STRATEGIES: Final = Enum("vector.transfer_split", "none vector-transfer linalg-copy force-in-bounds")


def _define_strategy(enum: Enum, default: str, description: str) -> Prop[IntegerAttr]:
    return Prop(
        require_integer_enum(enum, description, I32), default=IntegerAttr.get(enum.cases[default], I32)
    )


class LowerContraction(PatternDescriptor):
    lowering_strategy = _define_strategy(
        CONTRACTION_STRATEGIES, "outerproduct", "control the lowering of `vector.contract` operations."
    )


class LowerMultiReduction(PatternDescriptor):
    lowering_strategy = _define_strategy(
        MULTI_REDUCTION_STRATEGIES, "innerparallel", "control the lowering of `vector.multi_reduction`."
    )


class LowerTranspose(PatternDescriptor):
    lowering_strategy = _define_strategy(
        TRANSPOSE_STRATEGIES, "eltwise", "control the lowering of `vector.transpose` operations."
    )
    avx2_lowering_strategy = Prop(BOOL_ATTR, default=FALSE)


class SplitTransfer(PatternDescriptor):
    split_transfer_strategy = _define_strategy(
        SPLIT_STRATEGIES,
        "linalg-copy",
        "control the splitting of `vector.transfer` operations into in-bounds and out-of-bounds variants.",
    )


class LowerTransfer(PatternDescriptor):
    max_transfer_rank = Prop(I64_ATTR, default=IntegerAttr.get(1))


class TransferToSCF(LowerTransfer):
    full_unroll = Prop(BOOL_ATTR, default=FALSE)


class VectorToLLVM(ConversionDescriptor):
    reassociate_fp_reductions = Prop(BOOL_ATTR, default=FALSE)
    force_32bit_vector_indices = Prop(BOOL_ATTR, default=TRUE)
    use_vector_alignment = Prop(BOOL_ATTR, default=FALSE)


def _define_descriptor[V: PatternDescriptor](name: str, view: type[V]) -> OpDef[V]:
    """Define an op in which each attribute of `view` is an optional `name = value` clause."""
    clauses = [f"`{prop.key}` `=` ${prop.key}" for prop in view.schema.props]
    options = f"oilist({' | '.join(clauses)}) " if len(clauses) > 1 else "".join(f"({c}^)? " for c in clauses)
    return OpDef(PREFIX + name, view, syntax=f"{options}attr-dict")


LOWER_CONTRACTION: Final = _define_descriptor("lower_contraction", LowerContraction)
LOWER_MULTI_REDUCTION: Final = _define_descriptor("lower_multi_reduction", LowerMultiReduction)
LOWER_TRANSFER: Final = _define_descriptor("lower_transfer", LowerTransfer)
LOWER_TRANSPOSE: Final = _define_descriptor("lower_transpose", LowerTranspose)
SPLIT_TRANSFER_FULL_PARTIAL: Final = _define_descriptor("split_transfer_full_partial", SplitTransfer)
TRANSFER_TO_SCF: Final = _define_descriptor("transfer_to_scf", TransferToSCF)
VECTOR_TO_LLVM: Final = OpDef(
    "transform.apply_conversion_patterns.vector.vector_to_llvm", VectorToLLVM, syntax="attr-dict"
)

DESCRIPTORS_WITHOUT_OPTIONS: Final = {
    name: _define_descriptor(name, PatternDescriptor)
    for name in (
        "cast_away_vector_leading_one_dim",
        "drop_inner_most_unit_dims_from_xfer_ops",
        "drop_unit_dims_with_shape_cast",
        "elementwise_to_vector",
        "fold_arith_extension",
        "interleave_to_shuffle",
        "lower_bitcast",
        "lower_broadcast",
        "lower_create_mask",
        "lower_gather",
        "lower_interleave",
        "lower_masked_transfers",
        "lower_masks",
        "lower_outerproduct",
        "lower_scan",
        "lower_shape_cast",
        "materialize_masks",
        "rank_reducing_subview_patterns",
        "reduction_to_contract",
        "rewrite_narrow_types",
        "sink_mem_ops",
        "sink_ops",
        "transfer_permutation_patterns",
        "unroll_from_elements",
        "unroll_to_elements",
    )
}
