"""The sparse_tensor dialect, and its ops on whole tensors. Importing this registers the others too."""

from typing import Final

from pyopt.dialects.sparse_tensor import iteration, semiring, storage, types
from pyopt.dialects.sparse_tensor.encoding import (
    Encoding,
    get_level_shape,
    get_sparse_encoding,
    get_tensor_and_encoding,
)
from pyopt.dialects.sparse_tensor.encoding_syntax import parse_encoding, parse_slice
from pyopt.dialects.sparse_tensor.types import SPARSE_TENSOR
from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    ANY_TENSOR,
    I1_TYPE,
    INDEX_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    UNIT_ATTR,
    AttrConstraint,
    Form,
    TypeConstraint,
    require_enum_attr,
    require_integer_attr,
)
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Outputs, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType
from pyopt.ir.view import View

__all__ = ["iteration", "semiring", "storage"]

DIRECTION: Final = Enum(
    "sparse_tensor.CrdTransDirection",
    "dim_to_lvl lvl_to_dim",
    label="::mlir::sparse_tensor::CrdTransDirectionKind",
    record="SparseTensorCrdTransDirectionAttr",
    bracketed=False,
)
DIM_TO_LVL: Final = DIRECTION.from_keyword("dim_to_lvl")
LVL_TO_DIM: Final = DIRECTION.from_keyword("lvl_to_dim")


DIALECT: Final = Dialect(
    "sparse_tensor",
    enums=[DIRECTION, storage.SPECIFIER_KIND, storage.SORT_ALGORITHM],
    attributes={"encoding": parse_encoding, "slice": parse_slice},
    types={
        "storage_specifier": types.parse_storage_specifier,
        "iter_space": types.parse_iter_space,
        "iterator": types.parse_iterator,
    },
    constant=materialize_arith_constant,
)

_CONVERSION: Final = "$source attr-dict `:` type($source) `to` type($result)"


# Creation and conversion


class New(View):
    source = Operand()
    result = Output(SPARSE_TENSOR)


NEW: Final = OpDef("sparse_tensor.new", New, traits=Trait.PURE, syntax=_CONVERSION)


class Convert(View):
    source = Operand(RANKED_TENSOR)
    result = Output(RANKED_TENSOR)


def _is_slice(type: Type) -> bool:
    encoding = get_sparse_encoding(type)
    return encoding is not None and len(encoding.slices) > 0


def _verify_convert(convert: Convert) -> None:
    old, new = get_tensor_type(convert.source).shape, get_tensor_type(convert.result).shape
    if len(old) != len(new):
        raise convert.op.create_error("unexpected conversion mismatch in rank")
    if _is_slice(convert.result.type):
        raise convert.op.create_error("cannot convert to a sparse tensor slice")
    for index, size in enumerate(new):
        if size not in (old[index], DYNAMIC):
            raise convert.op.create_error(f"unexpected conversion mismatch in dimension {index}")


CONVERT: Final = OpDef(
    "sparse_tensor.convert", Convert, traits=Trait.PURE, syntax=_CONVERSION, verify=_verify_convert
)


class Reinterpret(View):
    source = Operand(SPARSE_TENSOR)
    result = Output(SPARSE_TENSOR)


def _verify_reinterpret(op: Reinterpret) -> None:
    source, old = get_tensor_and_encoding(op.source.type)
    result, new = get_tensor_and_encoding(op.result.type)
    if old.lvl_rank != new.lvl_rank:
        label = "Level rank"
    elif old.levels != new.levels:
        label = "Level type"
    elif old.pos_width != new.pos_width or old.crd_width != new.crd_width:
        label = "Crd/Pos width"
    elif source.element is not result.element:
        label = "Element type"
    elif get_level_shape(source) != get_level_shape(result):
        label = "Level size"
    else:
        return
    raise op.op.create_error(f"{label} mismatch between source/dest tensors")


REINTERPRET_MAP: Final = OpDef(
    "sparse_tensor.reinterpret_map",
    Reinterpret,
    traits=Trait.NO_MEMORY_EFFECT,
    syntax=_CONVERSION,
    verify=_verify_reinterpret,
)


class Reorder(Reinterpret):
    algorithm = Prop(storage.SORT_ALGORITHM_ATTR)


def _verify_reorder(op: Reorder) -> None:
    source, old = get_tensor_and_encoding(op.source.type)
    result, new = get_tensor_and_encoding(op.result.type)
    if not old.is_coo or not new.is_coo:
        raise op.op.create_error("Expected COO sparse tensors only")
    if old.dim_to_lvl is not new.dim_to_lvl:
        raise op.op.create_error("Unmatched dim2lvl map between input and result COO")
    if (
        old.pos_width != new.pos_width
        or old.crd_width != new.crd_width
        or source.element is not result.element
    ):
        raise op.op.create_error("Unmatched storage format between input and result COO")


REORDER_COO: Final = OpDef(
    "sparse_tensor.reorder_coo",
    Reorder,
    traits=Trait.PURE,
    syntax=f"$algorithm {_CONVERSION}",
    verify=_verify_reorder,
)


class Concatenate(View):
    inputs = Operands(RANKED_TENSOR)
    dimension = Prop(require_integer_attr(INDEX, "dimension attribute"))
    result = Output(RANKED_TENSOR)


def _verify_concatenate(concatenate: Concatenate) -> None:
    op, axis, result_shape = (
        concatenate.op,
        concatenate.dimension.value,
        get_tensor_type(concatenate.result).shape,
    )
    parts = [get_tensor_type(part).shape for part in concatenate.inputs]
    if len(parts) < 2:
        raise op.create_error("Need at least two tensors to concatenate.")
    if not 0 <= axis < len(result_shape):
        raise op.create_error(
            f"Concat-dimension is out of bounds for dimension-rank ({axis} >= {len(result_shape)})"
        )
    for index, part in enumerate(parts):
        if DYNAMIC in part:
            raise op.create_error(f"Input tensor ${index} has dynamic shape")
        if len(part) != len(result_shape):
            raise op.create_error(
                f"Input tensor ${index} has a different rank (rank={len(part)}) "
                f"from the output tensor (rank={len(result_shape)})."
            )
    for index, size in enumerate(result_shape):
        sizes = [part[index] for part in parts]
        if index != axis:
            if len({size, *sizes} - {DYNAMIC}) > 1:
                raise op.create_error("All dimensions (expect for the concatenating one) should be equal.")
        elif size not in (sum(sizes), DYNAMIC):
            raise op.create_error(
                "The concatenation dimension of the output tensor should be the sum of all the "
                "concatenation dimensions of the input tensors."
            )


CONCATENATE: Final = OpDef(
    "sparse_tensor.concatenate",
    Concatenate,
    traits=Trait.PURE,
    syntax="$inputs attr-dict `:` type($inputs) `to` type($result)",
    verify=_verify_concatenate,
)


class Load(View):
    tensor = Operand(SPARSE_TENSOR)
    has_inserts = OptionalProp(UNIT_ATTR, "hasInserts")
    result = Output(ANY_TENSOR)


LOAD: Final = OpDef(
    "sparse_tensor.load",
    Load,
    traits=Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="$tensor (`hasInserts` $has_inserts^)? attr-dict `:` type($tensor)",
)


# Sizes and coordinates


class OnTensor(View):
    tensor = Operand(SPARSE_TENSOR)


class Count(OnTensor):
    result = Output(INDEX_TYPE)


NUMBER_OF_ENTRIES: Final = OpDef(
    "sparse_tensor.number_of_entries", Count, traits=Trait.PURE, syntax="$tensor attr-dict `:` type($tensor)"
)


class LevelSize(Count):
    level = Operand(INDEX_TYPE)


def _verify_level_size(size: LevelSize) -> None:
    level = size.level.as_int
    if level is not None and not 0 <= level < get_tensor_and_encoding(size.tensor.type)[1].lvl_rank:
        raise size.op.create_error("Level index exceeds the rank of the input sparse tensor")


LVL: Final = OpDef(
    "sparse_tensor.lvl",
    LevelSize,
    traits=Trait.NO_MEMORY_EFFECT,
    syntax="attr-dict $tensor `,` $level `:` type($tensor)",
    verify_context=_verify_level_size,
)


class SliceQuery(View):
    slice = Operand(
        TypeConstraint("sparse tensor slice of any type values", _is_slice, kind=RankedTensorType)
    )
    dim = Prop(INDEX_ATTR)
    result = Output(INDEX_TYPE)


def _verify_slice_query(query: SliceQuery) -> None:
    if not 0 <= query.dim.value < len(get_tensor_type(query.slice).shape):
        raise query.op.create_error("requested dimension out of bound")


def _define_slice_query(name: str) -> OpDef[SliceQuery]:
    return OpDef(
        f"sparse_tensor.slice.{name}",
        SliceQuery,
        traits=Trait.PURE,
        syntax="$slice `at` $dim attr-dict `:` type($slice)",
        verify=_verify_slice_query,
    )


SLICE_OFFSET: Final = _define_slice_query("offset")
SLICE_STRIDE: Final = _define_slice_query("stride")


class Translate(View):
    inputs = Operands(INDEX_TYPE)
    direction = Prop(require_enum_attr(DIRECTION, "sparse tensor coordinate translation direction"))
    encoder = Prop(AttrConstraint(Encoding, "", form=Form.STRIPPED, mnemonic="sparse_tensor.encoding"))
    results = Outputs(INDEX_TYPE)


def _verify_translate(translate: Translate) -> None:
    counts = [len(translate.inputs), len(translate.results)]
    if translate.direction is LVL_TO_DIM:
        counts.reverse()
    if counts != [translate.encoder.dim_rank, translate.encoder.lvl_rank]:
        raise translate.op.create_error("Coordinate rank mismatch with encoding")


CRD_TRANSLATE: Final = OpDef(
    "sparse_tensor.crd_translate",
    Translate,
    traits=Trait.PURE,
    syntax="$direction `[` $inputs `]` `as` $encoder attr-dict `:` type($results)",
    verify=_verify_translate,
)


# Input and output


class Out(OnTensor):
    dest = Operand()


class Flag(View):
    result = Output(I1_TYPE)


OUT: Final = OpDef(
    "sparse_tensor.out", Out, syntax="$tensor `,` $dest attr-dict `:` type($tensor) `,` type($dest)"
)
PRINT: Final = OpDef("sparse_tensor.print", OnTensor, syntax="$tensor attr-dict `:` type($tensor)")
HAS_RUNTIME_LIBRARY: Final = OpDef("sparse_tensor.has_runtime_library", Flag, syntax="attr-dict")
