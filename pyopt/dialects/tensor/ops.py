"""The ops of the tensor dialect."""

from typing import Final

from pyopt.dialects.tensor import verify, views
from pyopt.dialects.utils.constants import materialize_arith_constant, materialize_constant_in
from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST
from pyopt.dialects.utils.reassociation import COLLAPSE_FORMAT, EXPAND_FORMAT
from pyopt.dialects.utils.shapes import get_element_type, repeat_element_type
from pyopt.interfaces.offset_size_stride import OFFSETS_SIZES_STRIDES_FORMAT
from pyopt.ir.base import Attribute, Type
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import ComplexType
from pyopt.syntax.format.definition import Format


def _materialize_constant(attr: Attribute, type: Type, loc: Location) -> Operation | None:
    return (
        materialize_constant_in("complex", attr, type, loc)
        if isinstance(type, ComplexType)
        else materialize_arith_constant(attr, type, loc)
    )


DIALECT: Final = Dialect("tensor", constant=_materialize_constant)

_CONVERSION: Final = "attr-dict `:` type($source) `to` type($result)"
_SIGNATURE: Final = "attr-dict `:` functional-type(operands, results)"
_INSERTION: Final = (
    f"$source `into` $dest {OFFSETS_SIZES_STRIDES_FORMAT} attr-dict `:` type($source) `into` type($dest)"
)

# Tensor creation

EMPTY: Final = OpDef(
    "tensor.empty",
    views.Empty,
    traits=Trait.PURE,
    syntax="`(` $dynamic_sizes `)` attr-dict `:` type($result)",
    verify=verify.verify_sized,
)
SPLAT: Final = OpDef(
    "tensor.splat",
    views.Splat,
    traits=Trait.PURE,
    syntax="$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)",
    rules=[
        TypesMatchWith("input", "result", get_element_type, "operand type matches element type of result")
    ],
    verify=verify.verify_sized,
    result_names="splat",
)
FROM_ELEMENTS: Final = OpDef(
    "tensor.from_elements",
    views.FromElements,
    traits=Trait.PURE,
    syntax="$elements attr-dict `:` type($result)",
    rules=[
        TypesMatchWith("elements", "result", repeat_element_type, "operand types match result element type")
    ],
    result_names="from_elements",
)
GENERATE: Final = OpDef(
    "tensor.generate",
    views.Generate,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax="$dynamic_sizes $body attr-dict `:` type($result)",
    verify=verify.verify_sized,
    verify_regions=verify.verify_generate_regions,
    terminator="tensor.yield",
    result_names="generated",
)
YIELD: Final = OpDef(
    "tensor.yield",
    views.Yield,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax="$value attr-dict `:` type($value)",
    parents=["tensor.generate", "tensor.pad"],
)
CONCAT: Final = OpDef(
    "tensor.concat",
    views.Concat,
    traits=Trait.PURE,
    syntax=f"`dim` `(` $dim `)` $inputs {_SIGNATURE}",
    verify=verify.verify_concat,
    result_names="concat",
)
PAD: Final = OpDef(
    "tensor.pad",
    views.Pad,
    traits=Trait.PURE,
    syntax=Format(
        "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) "
        f"`high` `` custom<DynamicIndexList>($high, $static_high) $body {_CONVERSION}",
        DYNAMIC_INDEX_LIST,
    ),
    verify=verify.verify_pad,
    verify_regions=verify.verify_pad_regions,
    terminator="tensor.yield",
    result_names="padded",
)

# Queries

DIM: Final = OpDef(
    "tensor.dim",
    views.Dim,
    traits=Trait.NO_MEMORY_EFFECT,
    syntax="attr-dict $source `,` $index `:` type($source)",
    result_names="dim",
)
RANK: Final = OpDef(
    "tensor.rank",
    views.Rank,
    traits=Trait.PURE,
    syntax="$source attr-dict `:` type($source)",
    result_names="rank",
)

# Elements and slices

EXTRACT: Final = OpDef(
    "tensor.extract",
    views.Extract,
    traits=Trait.PURE,
    syntax="$tensor `[` $indices `]` attr-dict `:` type($tensor)",
    rules=[
        TypesMatchWith("result", "tensor", get_element_type, "result type matches element type of tensor")
    ],
    verify=verify.verify_extract,
    result_names="extracted",
)
INSERT: Final = OpDef(
    "tensor.insert",
    views.Insert,
    traits=Trait.PURE,
    syntax="$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
    rules=[
        SameType("dest", "result", message="result type matches type of dest"),
        TypesMatchWith("scalar", "dest", get_element_type, "scalar type matches element type of dest"),
    ],
    verify=verify.verify_insert,
    result_names="inserted",
)
EXTRACT_SLICE: Final = OpDef(
    "tensor.extract_slice",
    views.ExtractSlice,
    traits=Trait.PURE,
    syntax=Format(f"$source {OFFSETS_SIZES_STRIDES_FORMAT} {_CONVERSION}", DYNAMIC_INDEX_LIST),
    verify=verify.verify_extract_slice,
    result_names="extracted_slice",
)
INSERT_SLICE: Final = OpDef(
    "tensor.insert_slice",
    views.InsertSlice,
    traits=Trait.PURE,
    syntax=Format(_INSERTION, DYNAMIC_INDEX_LIST),
    rules=[SameType("dest", "result", message="expected result type to match dest type")],
    verify=verify.verify_insert_slice,
    result_names="inserted_slice",
)
PARALLEL_INSERT_SLICE: Final = OpDef(
    "tensor.parallel_insert_slice",
    views.SliceInsertion,
    syntax=Format(_INSERTION, DYNAMIC_INDEX_LIST),
    verify=verify.verify_insert_slice,
    verify_context=verify.verify_parallel_insert_context,
)
GATHER: Final = OpDef(
    "tensor.gather",
    views.Gather,
    traits=Trait.PURE,
    syntax=f"$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? {_SIGNATURE}",
    verify=verify.verify_gather,
    result_names="gather",
)
SCATTER: Final = OpDef(
    "tensor.scatter",
    views.Scatter,
    traits=Trait.PURE,
    syntax="$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` "
    f"(`unique` $unique^)? {_SIGNATURE}",
    verify=verify.verify_scatter,
    result_names="scatter",
)

# Casts and reshapes

CAST: Final = OpDef(
    "tensor.cast",
    views.Cast,
    traits=Trait.PURE,
    syntax=f"$source {_CONVERSION}",
    verify=verify.verify_tensor_cast,
    result_names="cast",
)
BITCAST: Final = OpDef(
    "tensor.bitcast",
    views.Bitcast,
    traits=Trait.PURE,
    syntax=f"$source {_CONVERSION}",
    verify=verify.verify_bitcast,
)
RESHAPE: Final = OpDef(
    "tensor.reshape",
    views.Reshape,
    traits=Trait.PURE,
    syntax=f"$source `(` $shape `)` {_SIGNATURE}",
    verify=verify.verify_reshape,
    result_names="reshape",
)
COLLAPSE_SHAPE: Final = OpDef(
    "tensor.collapse_shape",
    views.CollapseShape,
    traits=Trait.PURE,
    syntax=COLLAPSE_FORMAT,
    verify=verify.verify_collapse_shape,
    result_names="collapsed",
)
EXPAND_SHAPE: Final = OpDef(
    "tensor.expand_shape",
    views.ExpandShape,
    traits=Trait.PURE,
    syntax=Format(EXPAND_FORMAT, DYNAMIC_INDEX_LIST),
    verify=verify.verify_expand_shape,
    result_names="expanded",
)
