"""The tensor extension of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.views import MakeLoopIndependent, PatternDescriptor, TypeConverterDescriptor
from pyopt.ir.constraints import UNIT_ATTR
from pyopt.ir.fields import OptionalProp
from pyopt.ir.opdef import OpDef

_PATTERNS: Final = "transform.apply_patterns.tensor."


class RewriteAsConstant(PatternDescriptor):
    aggressive = OptionalProp(UNIT_ATTR)


class CastShapeDynamicDims(TypeConverterDescriptor):
    ignore_dynamic_info = OptionalProp(UNIT_ATTR)


MAKE_LOOP_INDEPENDENT: Final = OpDef(
    "transform.tensor.make_loop_independent", MakeLoopIndependent, syntax=f"$target {SIGNATURE}"
)
CAST_SHAPE_DYNAMIC_DIMS: Final = OpDef(
    "transform.type_conversion.tensor.cast_shape_dynamic_dims",
    CastShapeDynamicDims,
    syntax="(`ignore_dynamic_info` $ignore_dynamic_info^)? attr-dict",
)
REWRITE_AS_CONSTANT: Final = OpDef(
    f"{_PATTERNS}rewrite_as_constant", RewriteAsConstant, syntax="(`aggressive` $aggressive^)? attr-dict"
)
DESCRIPTORS_WITHOUT_OPTIONS: Final = {
    name: OpDef(_PATTERNS + name, PatternDescriptor, syntax="attr-dict")
    for name in (
        "bubble_up_extract_slice",
        "decompose_concat",
        "drop_redundant_insert_slice_rank_expansion",
        "fold_tensor_subset_ops",
        "fold_tensor_subset_ops_into_vector_transfers",
        "merge_consecutive_insert_extract_slice",
        "reassociative_reshape_folding",
    )
}
