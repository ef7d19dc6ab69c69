"""The transform ops that vectorize structured ops, and that hoist vector ops out of loops."""

from typing import Final

from pyopt.dialects.transform import syntax, views
from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, SIZE_HANDLE
from pyopt.interfaces.side_effects import FREE, READ
from pyopt.ir import constraints as c
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.fields import Operand, Operands, OptionalProp, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC, I1
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Format


class Vectorize(View):
    target = Operand(OP_HANDLE, FREE)
    vector_sizes = Operands(SIZE_HANDLE, READ)
    static_vector_sizes = Prop(c.DENSE_I64_ARRAY_ATTR, default=DenseArrayAttr.get(()), implicit=True)
    vectorize_nd_extract = OptionalProp(c.UNIT_ATTR)
    assume_dynamic_dims_match_vec_sizes = OptionalProp(c.UNIT_ATTR)
    create_named_contraction = OptionalProp(c.UNIT_ATTR)
    scalable_sizes = Prop(c.DENSE_BOOL_ARRAY_ATTR, default=DenseArrayAttr.get((), I1), implicit=True)


class VectorizeChildren(views.Replacing):
    fold_type_extensions_into_contract = OptionalProp(c.UNIT_ATTR)
    vectorize_padding = OptionalProp(c.UNIT_ATTR)
    vectorize_nd_extract = OptionalProp(c.UNIT_ATTR)
    flatten_1d_depthwise_conv = OptionalProp(c.UNIT_ATTR)
    disable_multi_reduction_to_contract_patterns = OptionalProp(c.UNIT_ATTR)
    disable_transfer_permutation_map_lowering_patterns = OptionalProp(c.UNIT_ATTR)


class HoistTransfers(views.Replacing):
    verify_non_zero_trip = OptionalProp(c.UNIT_ATTR)


def _verify_vectorize(op: Vectorize) -> None:
    sizes, flag_count = op.static_vector_sizes.values, len(op.scalable_sizes.values)
    if len(sizes) != flag_count:
        raise op.error(
            f"expected same number of vector sizes ({len(sizes)}) and scalable sizes ({flag_count})"
        )
    if sizes.count(DYNAMIC) != len(op.vector_sizes):
        raise op.error("expected a handle for each dynamic size")


VECTORIZE: Final = OpDef(
    "transform.structured.vectorize",
    Vectorize,
    syntax=Format(
        "$target oilist(`vector_sizes` custom<Sizes>($vector_sizes, $static_vector_sizes, $scalable_sizes)) "
        "attr-dict `:` type($target) (`,` type($vector_sizes)^)?",
        syntax.SCALABLE_SIZES,
    ),
    verify=_verify_vectorize,
)
VECTORIZE_CHILDREN: Final = OpDef(
    "transform.structured.vectorize_children_and_apply_patterns",
    VectorizeChildren,
    syntax=f"$target {SIGNATURE}",
)
HOIST_TRANSFERS: Final = OpDef(
    "transform.structured.hoist_redundant_vector_transfers", HoistTransfers, syntax=f"$target {SIGNATURE}"
)
HOIST_BROADCASTS: Final = OpDef(
    "transform.structured.hoist_redundant_vector_broadcasts", views.Replacing, syntax=f"$target {SIGNATURE}"
)
PAD_VECTORIZATION: Final = OpDef(
    "transform.apply_patterns.linalg.pad_vectorization", views.PatternDescriptor, syntax="attr-dict"
)
