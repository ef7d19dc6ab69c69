"""The ops of the vector dialect."""

from typing import Final

from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST
from pyopt.dialects.utils.shapes import repeat_element_type
from pyopt.dialects.vector import shapes, syntax, views
from pyopt.dialects.vector.attributes import ITERATOR, KIND, NEWLINE, PUNCTUATION
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.verify import arithmetic, masks, memory, shape_ops
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import OpPredicate, Rule, SameType, TypesMatchWith
from pyopt.ir.types import MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Format

DIALECT: Final = Dialect("vector", enums=[KIND, ITERATOR, PUNCTUATION], constant=materialize_arith_constant)


def _require_same_element_type(subject: str, first: str = "source", second: str = "result") -> Rule:
    return OpPredicate(
        f"{subject} have same element type",
        lambda view: (
            getattr(view, first).type.get_element_type_or_self()
            is getattr(view, second).type.get_element_type_or_self()
        ),
    )


def _get_array_length(attrs: DictionaryAttr, name: str) -> int:
    array = attrs.find(name)
    return len(array.values) if isinstance(array, DenseArrayAttr) else 0


_SAME_ELEMENT_TYPE: Final = _require_same_element_type("operand and result")
_SAME_SOURCE_ELEMENT_TYPE: Final = _require_same_element_type("source operand and result")
_SAME_DEST_AND_RESULT_TYPE: Final = SameType("dest", "result")
_CAST_SYNTAX: Final = "$source attr-dict `:` type($source) `to` type($result)"


# Arithmetic

CONTRACT: Final = OpDef(
    "vector.contract",
    views.Contract,
    traits=Trait.PURE,
    syntax=syntax.CONTRACT_SYNTAX,
    rules=[
        _require_same_element_type("lhs and rhs", "lhs", "rhs"),
        _require_same_element_type("third operand acc and result", "acc"),
    ],
    verify=arithmetic.verify_contract,
)
OUTER_PRODUCT: Final = OpDef(
    "vector.outerproduct",
    views.OuterProduct,
    traits=Trait.PURE,
    syntax=syntax.OUTER_PRODUCT_SYNTAX,
    rules=[
        _require_same_element_type("lhs operand and result", "lhs"),
        _require_same_element_type("rhs operand and result", "rhs"),
    ],
    verify=arithmetic.verify_outer_product,
)
REDUCTION: Final = OpDef(
    "vector.reduction",
    views.Reduction,
    traits=Trait.PURE,
    syntax="$kind `,` $source (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict "
    "`:` type($source) `into` type($result)",
    rules=[_SAME_SOURCE_ELEMENT_TYPE, SameType("result", "acc", message="dest and acc have the same type")],
    verify=arithmetic.verify_reduction,
)
MULTI_REDUCTION: Final = OpDef(
    "vector.multi_reduction",
    views.MultiReduction,
    traits=Trait.PURE,
    syntax="$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($result)",
    rules=[SameType("result", "acc", message="all of {dest, acc} have same type"), _SAME_SOURCE_ELEMENT_TYPE],
    verify=arithmetic.verify_multi_reduction,
)
SCAN: Final = OpDef(
    "vector.scan",
    views.Scan,
    traits=Trait.PURE,
    syntax="$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)",
    rules=[SameType("source", "dest"), SameType("initial_value", "accumulated_value")],
    verify=arithmetic.verify_scan,
    result_names=("dest", "accumulated_value"),
)
FMA: Final = OpDef(
    "vector.fma",
    views.Fma,
    traits=Trait.PURE | Trait.ELEMENTWISE,
    syntax="$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
    rules=[SameType("lhs", "rhs", "acc", "result")],
)


# Vector creation and shape ops


def _infer_shuffle_type(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    type = operands[0].type if operands else None
    if not isinstance(type, VectorType):
        return [] if type is None else [type]  # the verifier names the fault
    return [VectorType.get([max(_get_array_length(attrs, "mask"), 1), *type.shape[1:]], type.element)]


def _require_matching_elements(vector: str) -> Rule:
    message = f"shaped type '{vector}' matches 'elements' element count and types"
    return TypesMatchWith("elements", vector, repeat_element_type, message)


BROADCAST: Final = OpDef(
    "vector.broadcast",
    views.Broadcast,
    traits=Trait.PURE,
    syntax=_CAST_SYNTAX,
    rules=[_SAME_SOURCE_ELEMENT_TYPE],
    verify=shape_ops.verify_broadcast,
)
SHAPE_CAST: Final = OpDef(
    "vector.shape_cast",
    views.Cast,
    traits=Trait.PURE,
    syntax=_CAST_SYNTAX,
    verify=shape_ops.verify_shape_cast,
)
BITCAST: Final = OpDef(
    "vector.bitcast",
    views.Cast,
    traits=Trait.PURE,
    syntax=_CAST_SYNTAX,
    rules=[
        OpPredicate(
            "all of {source, result} have same rank",
            lambda cast: get_vector_type(cast.source).rank == get_vector_type(cast.result).rank,
        )
    ],
    verify=shape_ops.verify_bitcast,
)
TRANSPOSE: Final = OpDef(
    "vector.transpose",
    views.Transpose,
    traits=Trait.PURE,
    syntax="$source `,` $permutation attr-dict `:` type($source) `to` type($result)",
    rules=[_SAME_ELEMENT_TYPE],
    verify=shape_ops.verify_transpose,
)
SHUFFLE: Final = OpDef(
    "vector.shuffle",
    views.Shuffle,
    traits=Trait.PURE,
    syntax="operands $mask attr-dict `:` type(operands)",
    rules=[
        _require_same_element_type("first operand v1 and result", "v1"),
        _require_same_element_type("second operand v2 and result", "v2"),
    ],
    infer=_infer_shuffle_type,
    verify=shape_ops.verify_shuffle,
)
INTERLEAVE: Final = OpDef(
    "vector.interleave",
    views.Interleave,
    traits=Trait.PURE,
    syntax="$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
    rules=[
        SameType("lhs", "rhs"),
        TypesMatchWith(
            "result",
            "lhs",
            shapes.infer_interleaved_type,
            "type of 'result' is double the width of the inputs",
        ),
    ],
)
DEINTERLEAVE: Final = OpDef(
    "vector.deinterleave",
    views.Deinterleave,
    traits=Trait.PURE,
    syntax="$source attr-dict `:` type($source) `->` type($res1)",
    rules=[
        OpPredicate(
            "the trailing dimension of the source vector has an even number of elements",
            lambda split: get_vector_type(split.source).shape[-1] % 2 == 0,
        ),
        TypesMatchWith(
            "res1",
            "source",
            shapes.infer_deinterleaved_type,
            "the trailing dimension of the results is half the width of source trailing dimension",
        ),
        SameType("res1", "res2"),
    ],
    result_names=("res1", "res2"),
)
TO_ELEMENTS: Final = OpDef(
    "vector.to_elements",
    views.ToElements,
    traits=Trait.PURE,
    syntax="$source attr-dict `:` type($source)",
    rules=[_require_matching_elements("source")],
)
FROM_ELEMENTS: Final = OpDef(
    "vector.from_elements",
    views.FromElements,
    traits=Trait.PURE,
    syntax="$elements attr-dict `:` type($dest)",
    rules=[_require_matching_elements("dest")],
)
STEP: Final = OpDef("vector.step", views.Step, traits=Trait.PURE, syntax="attr-dict `:` type($result)")
VSCALE: Final = OpDef(
    "vector.vscale", views.VScale, traits=Trait.PURE, syntax="attr-dict", result_names=("vscale",)
)


# Extraction and insertion


def _infer_extract_type(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    return [
        shapes.get_subvector_type(get_vector_type(operands[0]), _get_array_length(attrs, "static_position"))
    ]


def _are_extract_types_compatible(left: list[Type], right: list[Type]) -> bool:
    """Return whether `left` and `right` are equal, treating `vector<1xT>` as `T`."""
    shapes_seen = {shapes.get_shape(type) for type in left + right}
    return left == right or shapes_seen == {(), (1,)}


def _require_aligned_position(field_name: str, description: str) -> Rule:
    return OpPredicate(
        f"position is a multiple of the {description} length.",
        lambda view: view.pos.value % get_vector_type(getattr(view, field_name)).num_elements == 0,
    )


_POSITION: Final = "custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict"

EXTRACT: Final = OpDef(
    "vector.extract",
    views.Extract,
    traits=Trait.PURE,
    syntax=Format(f"$source `` {_POSITION} `:` type($result) `from` type($source)", DYNAMIC_INDEX_LIST),
    rules=[_SAME_ELEMENT_TYPE],
    infer=_infer_extract_type,
    compatible=_are_extract_types_compatible,
    verify=shape_ops.verify_extract,
)
INSERT: Final = OpDef(
    "vector.insert",
    views.Insert,
    traits=Trait.PURE,
    syntax=Format(f"$value `,` $dest {_POSITION} `:` type($value) `into` type($dest)", DYNAMIC_INDEX_LIST),
    rules=[_require_same_element_type("source operand and result", "value"), _SAME_DEST_AND_RESULT_TYPE],
    verify=shape_ops.verify_insert,
)
EXTRACT_SLICE: Final = OpDef(
    "vector.extract_strided_slice",
    views.ExtractSlice,
    traits=Trait.PURE,
    syntax="$source attr-dict `:` type($source) `to` type(results)",
    rules=[_SAME_ELEMENT_TYPE],
    verify=shape_ops.verify_extract_slice,
)
INSERT_SLICE: Final = OpDef(
    "vector.insert_strided_slice",
    views.InsertSlice,
    traits=Trait.PURE,
    syntax="$value `,` $dest attr-dict `:` type($value) `into` type($dest)",
    rules=[_require_same_element_type("operand #0 and result", "value"), _SAME_DEST_AND_RESULT_TYPE],
    verify=shape_ops.verify_insert_slice,
)
SCALABLE_EXTRACT: Final = OpDef(
    "vector.scalable.extract",
    views.ScalableExtract,
    traits=Trait.PURE,
    syntax="$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
    rules=[
        _require_same_element_type("all of {source, result}"),
        _require_aligned_position("result", "result"),
    ],
)
SCALABLE_INSERT: Final = OpDef(
    "vector.scalable.insert",
    views.ScalableInsert,
    traits=Trait.PURE,
    syntax="$value `,` $dest `[` $pos `]` attr-dict `:` type($value) `into` type($dest)",
    rules=[
        _require_same_element_type("all of {valueToStore, dest}", "value", "dest"),
        _SAME_DEST_AND_RESULT_TYPE,
        _require_aligned_position("value", "source"),
    ],
)


# Masks

CONSTANT_MASK: Final = OpDef(
    "vector.constant_mask",
    views.ConstantMask,
    traits=Trait.PURE,
    syntax="$mask_dim_sizes attr-dict `:` type(results)",
    verify=masks.verify_constant_mask,
)
CREATE_MASK: Final = OpDef(
    "vector.create_mask",
    views.CreateMask,
    traits=Trait.PURE,
    syntax="$sizes attr-dict `:` type(results)",
    verify=masks.verify_create_mask,
)
MASK: Final = OpDef(
    "vector.mask",
    views.Mask,
    traits=Trait.RECURSIVE_EFFECTS | Trait.NO_REGION_ARGUMENTS,
    syntax=syntax.MASK_SYNTAX,
    terminator="vector.yield",
    verify_context=masks.verify_mask_body,
    verify_regions=masks.verify_mask_operands,
)
YIELD: Final = OpDef(
    "vector.yield",
    views.Yield,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax="attr-dict ($values^ `:` type($values))?",
)


# Memory


def _get_transfer_effects(transfer: views.Transfer) -> list[Effect]:
    if not isinstance(transfer.base.type, MemRefType):
        return []
    return [Effect(READ if isinstance(transfer, views.TransferRead) else WRITE, transfer.base)]


_MASKED_LOAD_SYNTAX: Final = (
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict "
    "`:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
)
_MASKED_STORE_SYNTAX: Final = (
    "$base `[` $indices `]` `,` $mask `,` $value attr-dict `:` type($base) `,` type($mask) `,` type($value)"
)

TRANSFER_READ: Final = OpDef(
    "vector.transfer_read",
    views.TransferRead,
    syntax=syntax.TRANSFER_READ_SYNTAX,
    effects=_get_transfer_effects,
    verify=memory.verify_transfer_read,
)
TRANSFER_WRITE: Final = OpDef(
    "vector.transfer_write",
    views.TransferWrite,
    syntax=syntax.TRANSFER_WRITE_SYNTAX,
    effects=_get_transfer_effects,
    verify=memory.verify_transfer_write,
)
LOAD: Final = OpDef(
    "vector.load",
    views.Load,
    syntax="$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
    verify=memory.verify_load_or_store,
)
STORE: Final = OpDef(
    "vector.store",
    views.Store,
    syntax="$value `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($value)",
    verify=memory.verify_load_or_store,
)
MASKED_LOAD: Final = OpDef(
    "vector.maskedload", views.MaskedLoad, syntax=_MASKED_LOAD_SYNTAX, verify=memory.verify_masked_access
)
MASKED_STORE: Final = OpDef(
    "vector.maskedstore", views.MaskedStore, syntax=_MASKED_STORE_SYNTAX, verify=memory.verify_masked_access
)
EXPAND_LOAD: Final = OpDef(
    "vector.expandload", views.ExpandLoad, syntax=_MASKED_LOAD_SYNTAX, verify=memory.verify_masked_access
)
COMPRESS_STORE: Final = OpDef(
    "vector.compressstore",
    views.CompressStore,
    syntax=_MASKED_STORE_SYNTAX,
    verify=memory.verify_masked_access,
)
GATHER: Final = OpDef(
    "vector.gather",
    views.Gather,
    syntax="$base `[` $indices `]` `[` $lanes `]` `,` $mask `,` $pass_thru attr-dict "
    "`:` type($base) `,` type($lanes) `,` type($mask) `,` type($pass_thru) `into` type($result)",
    verify=memory.verify_indexed_access,
)
SCATTER: Final = OpDef(
    "vector.scatter",
    views.Scatter,
    syntax="$base `[` $indices `]` `[` $lanes `]` `,` $mask `,` $value attr-dict "
    "`:` type($base) `,` type($lanes) `,` type($mask) `,` type($value) (`->` type($result)^)?",
    verify=memory.verify_indexed_access,
)
TYPE_CAST: Final = OpDef(
    "vector.type_cast", views.TypeCast, traits=Trait.PURE, syntax=_CAST_SYNTAX, verify=memory.verify_type_cast
)
PRINT: Final = OpDef(
    "vector.print",
    views.Print,
    syntax="($source^ `:` type($source))? oilist(`str` $text | `punctuation` $punctuation) attr-dict",
    rules=[
        OpPredicate(
            "`source` or `punctuation` are not set when printing strings",
            lambda op: op.text is None or (op.source is None and op.punctuation is NEWLINE),
        )
    ],
    effects=lambda _: [Effect(WRITE)],
)
