"""The sparse_tensor ops that access the storage buffers of a tensor."""

from typing import Final

from pyopt.dialects.sparse_tensor.encoding import BATCH, SINGLETON, get_level_shape, get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.types import LEVEL_ATTR, SPARSE_TENSOR, SPECIFIER, StorageSpecifierType
from pyopt.dialects.utils.shapes import get_element_type, require_rank
from pyopt.ir.attributes import IntegerAttr, StridedLayoutAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    AFFINE_MAP_ATTR,
    ANY_INTEGER,
    ANY_TYPE,
    I1_TYPE,
    INDEX_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    SIGNLESS_INTEGER_OR_INDEX,
    UNIT_ATTR,
    TypeConstraint,
    require_any_of,
    require_container_of,
    require_enum_attr,
)
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalProp, Output, Outputs, Prop
from pyopt.ir.opdef import OpDef, name_result_group
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import DYNAMIC, IntegerType, MemRefType, RankedTensorType, ShapedType
from pyopt.ir.values import Value
from pyopt.ir.view import View

SPECIFIER_KIND: Final = Enum(
    "sparse_tensor.kind",
    "lvl_sz pos_mem_sz crd_mem_sz val_mem_sz dim_offset dim_stride",
    label="::mlir::sparse_tensor::StorageSpecifierKind",
    record="SparseTensorStorageSpecifierKindAttr",
    bracketed=False,
)
SORT_ALGORITHM: Final = Enum(
    "sparse_tensor.SparseTensorSortAlgorithm",
    "hybrid_quick_sort insertion_sort_stable quick_sort heap_sort",
    label="::mlir::sparse_tensor::SparseTensorSortKind",
    record="SparseTensorSortKindAttr",
    bracketed=False,
)
SORT_ALGORITHM_ATTR: Final = require_enum_attr(SORT_ALGORITHM, "sparse tensor sort algorithm")


def _create_buffer_constraint(element: TypeConstraint) -> TypeConstraint:
    return require_rank(
        require_container_of(MemRefType, "", element), 1, f"1D memref of {element.description} values"
    )


def _is_length(type: Type) -> bool:
    is_wrapped = isinstance(type, RankedTensorType) and not type.rank
    return SIGNLESS_INTEGER_OR_INDEX.is_satisfied_by(type.get_element_type_or_self() if is_wrapped else type)


_BUFFER: Final = _create_buffer_constraint(ANY_TYPE)
_VALUE_BUFFER: Final = _BUFFER.with_description("strided memref of any type values of rank 1")
_LEVEL_TENSOR: Final = require_container_of(RankedTensorType, "ranked tensor", SIGNLESS_INTEGER_OR_INDEX)
_LENGTH: Final = TypeConstraint("scalar like", _is_length)
_NONSCALAR_MEMREF: Final = TypeConstraint(
    "non-0-ranked.memref of any type values",
    lambda type: isinstance(type, MemRefType) and type.rank > 0,
    kind=MemRefType,
)


def _check_level(op: View, level: IntegerAttr, rank: int) -> None:
    if not 0 <= level.value < rank:
        raise op.op.create_error("requested level is out of bounds")


# Assembling and disassembling


def _check_buffers(op: View, type: Type, levels: list[Value], values: Value) -> None:
    tensor, encoding = get_tensor_and_encoding(type)
    interleaved = encoding.lvl_rank - encoding.interleaved_start
    if interleaved and levels:
        last = levels[-1].type
        if not isinstance(last, ShapedType) or last.rank != 2 or last.shape[1] != interleaved:
            raise op.op.create_error("input/output trailing COO level-ranks don't match")
    expected = [*encoding.get_buffer_types(), tensor.element]
    actual = [buffer.type.get_element_type_or_self() for buffer in [*levels, values]]
    if len(actual) != len(expected):
        raise op.op.create_error("inconsistent number of fields between input/output")
    if actual != expected:
        raise op.op.create_error("input/output element-types don't match")


class Assemble(View):
    levels = Operands(_LEVEL_TENSOR)
    values = Operand(RANKED_TENSOR)
    result = Output(SPARSE_TENSOR)


def _verify_assemble(assemble: Assemble) -> None:
    if not get_tensor_and_encoding(assemble.result.type)[0].is_static:
        raise assemble.op.create_error("the sparse-tensor must have static shape")
    _check_buffers(assemble, assemble.result.type, assemble.levels, assemble.values)


ASSEMBLE: Final = OpDef(
    "sparse_tensor.assemble",
    Assemble,
    traits=Trait.PURE,
    syntax="` ` `(` $levels `)` `,` $values attr-dict `:` `(` type($levels) `)` `,` type($values)"
    " `to` type($result)",
    verify=_verify_assemble,
)


class Disassemble(View):
    tensor = Operand(SPARSE_TENSOR)
    out_levels = Operands(_LEVEL_TENSOR)
    out_values = Operand(RANKED_TENSOR)
    ret_levels = Outputs(_LEVEL_TENSOR)
    ret_values = Output(RANKED_TENSOR)
    lvl_lens = Outputs(_LENGTH)
    val_len = Output(_LENGTH)


def _verify_disassemble(op: Disassemble) -> None:
    if op.out_values.type is not op.ret_values.type:
        raise op.op.create_error("output values and return value type mismatch")
    if any(out.type is not ret.type for out, ret in zip(op.out_levels, op.ret_levels, strict=False)):
        raise op.op.create_error("output levels and return levels type mismatch")
    _check_buffers(op, op.tensor.type, op.ret_levels, op.ret_values)


def _get_disassemble_result_names(op: Disassemble) -> list[str]:
    count = len(op.ret_levels)
    return [
        *name_result_group("ret_levels", count),
        "ret_values",
        *name_result_group("lvl_lens", count),
        "val_len",
    ]


DISASSEMBLE: Final = OpDef(
    "sparse_tensor.disassemble",
    Disassemble,
    traits=Trait.PURE,
    syntax="$tensor attr-dict `:` type($tensor) `out_lvls` `(` $out_levels `:` type($out_levels) `)`"
    " `out_vals` `(` $out_values `:` type($out_values) `)` `->` `(` type($ret_levels) `)` `,`"
    " type($ret_values) `,` `(` type($lvl_lens) `)` `,` type($val_len)",
    result_names=_get_disassemble_result_names,
    verify=_verify_disassemble,
)


# Views of one buffer


class ToBuffer(View):
    tensor = Operand(SPARSE_TENSOR)
    result = Output(_NONSCALAR_MEMREF)


class ToLevelBuffer(ToBuffer):
    level = Prop(LEVEL_ATTR)


def _infer_buffer_type(tensor: Value, element: Type, is_strided: bool = False) -> list[Type]:
    levels = get_tensor_and_encoding(tensor.type)[1].levels
    batches = get_level_shape(tensor.type)[: len([level for level in levels if level.format == BATCH])]
    layout = StridedLayoutAttr.get([DYNAMIC], DYNAMIC) if is_strided else None
    return [MemRefType.get([*batches, DYNAMIC], element, layout)]


def _infer_positions(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    return _infer_buffer_type(operands[0], get_tensor_and_encoding(operands[0].type)[1].position_type)


def _infer_coordinates(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    encoding = get_tensor_and_encoding(operands[0].type)[1]
    level = attrs.find("level")
    is_strided = isinstance(level, IntegerAttr) and level.value >= encoding.interleaved_start
    return _infer_buffer_type(operands[0], encoding.coordinate_type, is_strided)


def _infer_interleaved(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    return _infer_buffer_type(operands[0], get_tensor_and_encoding(operands[0].type)[1].coordinate_type)


def _infer_values(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    return _infer_buffer_type(operands[0], operands[0].type.get_element_type_or_self())


def _verify_level_buffer(op: ToLevelBuffer) -> None:
    encoding = get_tensor_and_encoding(op.tensor.type)[1]
    _check_level(op, op.level, encoding.lvl_rank)
    element = op.result.type.get_element_type_or_self()
    signless = IntegerType.get(element.width) if isinstance(element, IntegerType) else element
    if signless is not (encoding.position_type if op.op.kind is POSITIONS else encoding.coordinate_type):
        raise op.op.create_error(f"unexpected type for {op.op.name.partition('.')[2]}")


def _verify_interleaved(op: ToBuffer) -> None:
    encoding = get_tensor_and_encoding(op.tensor.type)[1]
    if encoding.interleaved_start == encoding.lvl_rank:
        raise op.op.create_error("expected sparse tensor with a COO region")


def _verify_values(op: ToBuffer) -> None:
    if op.tensor.type.get_element_type_or_self() is not op.result.type.get_element_type_or_self():
        raise op.op.create_error("unexpected mismatch in element types")


_TO_BUFFER: Final = "$tensor attr-dict `:` type($tensor) `to` type($result)"

POSITIONS: Final[OpDef[ToLevelBuffer]] = OpDef(
    "sparse_tensor.positions",
    ToLevelBuffer,
    traits=Trait.PURE,
    syntax=_TO_BUFFER,
    verify=_verify_level_buffer,
    infer=_infer_positions,
)
COORDINATES: Final = OpDef(
    "sparse_tensor.coordinates",
    ToLevelBuffer,
    traits=Trait.PURE,
    syntax=_TO_BUFFER,
    verify=_verify_level_buffer,
    infer=_infer_coordinates,
)
COORDINATES_BUFFER: Final = OpDef(
    "sparse_tensor.coordinates_buffer",
    ToBuffer,
    traits=Trait.PURE,
    syntax=_TO_BUFFER,
    verify=_verify_interleaved,
    infer=_infer_interleaved,
)
VALUES: Final = OpDef(
    "sparse_tensor.values",
    ToBuffer,
    traits=Trait.PURE,
    syntax=_TO_BUFFER,
    verify=_verify_values,
    infer=_infer_values,
)


# Storage specifiers


class InitSpecifier(View):
    source = OptionalOperand(SPECIFIER)
    result = Output(SPECIFIER)


class SpecifierAccess(View):
    specifier = Operand(SPECIFIER)
    specifier_kind = Prop(
        require_enum_attr(SPECIFIER_KIND, "sparse tensor storage specifier kind"), "specifierKind"
    )
    level = OptionalProp(LEVEL_ATTR)


class GetSpecifier(SpecifierAccess):
    result = Output(INDEX_TYPE)


class SetSpecifier(SpecifierAccess):
    value = Operand(INDEX_TYPE)
    result = Output(SPECIFIER)


def _verify_specifier_access(access: SpecifierAccess) -> None:
    type, kind, level = access.specifier.type, access.specifier_kind.keyword, access.level
    assert isinstance(type, StorageSpecifierType)
    if kind == "val_mem_sz":
        if level is not None:
            raise access.op.create_error("redundant level argument for querying value memory size")
        return
    if kind.startswith("dim_") and not type.encoding.slices:
        raise access.op.create_error("requested slice data on non-slice tensor")
    if level is None:
        raise access.op.create_error("missing level argument")
    _check_level(access, level, type.encoding.lvl_rank)
    if kind == "pos_mem_sz" and type.encoding.levels[level.value].format == SINGLETON:
        raise access.op.create_error("requested position memory size on a singleton level")


SPECIFIER_INIT: Final = OpDef(
    "sparse_tensor.storage_specifier.init",
    InitSpecifier,
    traits=Trait.PURE,
    syntax="attr-dict (`with` $source^)? `:` (`from` type($source)^ `to`)? type($result)",
)
SPECIFIER_GET: Final = OpDef(
    "sparse_tensor.storage_specifier.get",
    GetSpecifier,
    traits=Trait.PURE,
    syntax="$specifier $specifier_kind (`at` $level^)? attr-dict `:` type($specifier)",
    verify=_verify_specifier_access,
)
SPECIFIER_SET: Final = OpDef(
    "sparse_tensor.storage_specifier.set",
    SetSpecifier,
    traits=Trait.PURE,
    syntax="$specifier $specifier_kind (`at` $level^)? `with` $value attr-dict `:` type($result)",
    rules=[SameType("result", "specifier")],
    verify=_verify_specifier_access,
)


# Insertion and sorting


class PushBack(View):
    size = Operand(INDEX_TYPE)
    buffer = Operand(_BUFFER)
    value = Operand()
    count = OptionalOperand(INDEX_TYPE)
    inbounds = OptionalProp(UNIT_ATTR)
    new_buffer = Output(_BUFFER)
    new_size = Output(INDEX_TYPE)


def _verify_push_back(push: PushBack) -> None:
    count = None if push.count is None else push.count.as_int
    if count is not None and count < 1:
        raise push.error("n must be not less than 1")


PUSH_BACK: Final = OpDef(
    "sparse_tensor.push_back",
    PushBack,
    syntax="(`inbounds` $inbounds^)? $size `,` $buffer `,` $value (`,` $count^)? attr-dict `:`"
    " type($size) `,` type($buffer) `,` type($value) (`,` type($count)^)?",
    rules=[
        TypesMatchWith("value", "buffer", get_element_type, "value type matches element type of inBuffer"),
        SameType("buffer", "new_buffer", message="all of {inBuffer, outBuffer} have same type"),
    ],
    result_names=["outBuffer", "newSize"],
    verify_context=_verify_push_back,
)


class Expand(View):
    tensor = Operand(SPARSE_TENSOR)
    values = Output(_VALUE_BUFFER)
    filled = Output(_create_buffer_constraint(I1_TYPE))
    added = Output(_create_buffer_constraint(INDEX_TYPE))
    count = Output(INDEX_TYPE)


EXPAND: Final = OpDef(
    "sparse_tensor.expand",
    Expand,
    syntax="$tensor attr-dict `:` type($tensor) `to` type($values) `,` type($filled) `,` type($added)",
    result_names=["values", "filled", "added", "count"],
)


class Compress(View):
    values = Operand(_VALUE_BUFFER)
    filled = Operand(_create_buffer_constraint(I1_TYPE))
    added = Operand(_create_buffer_constraint(INDEX_TYPE))
    count = Operand(INDEX_TYPE)
    tensor = Operand(SPARSE_TENSOR)
    coordinates = Operands(INDEX_TYPE)
    result = Output(SPARSE_TENSOR)


def _verify_compress(compress: Compress) -> None:
    if get_tensor_and_encoding(compress.tensor.type)[1].lvl_rank != len(compress.coordinates) + 1:
        raise compress.error("incorrect number of coordinates")


COMPRESS: Final = OpDef(
    "sparse_tensor.compress",
    Compress,
    syntax="$values `,` $filled `,` $added `,` $count `into` $tensor `[` $coordinates `]` attr-dict"
    " `:` type($values) `,` type($filled) `,` type($added) `,` type($tensor)",
    rules=[SameType("tensor", "result")],
    verify=_verify_compress,
)


class Sort(View):
    count = Operand(INDEX_TYPE)
    xy = Operand(_create_buffer_constraint(require_any_of(ANY_INTEGER, INDEX_TYPE)))
    ys = Operands(_BUFFER)
    perm_map = Prop(AFFINE_MAP_ATTR)
    ny = OptionalProp(INDEX_ATTR)
    algorithm = Prop(SORT_ALGORITHM_ATTR)


def _check_capacity(sort: Sort, buffer: Value, min_size: int, rule: str) -> None:
    type = buffer.type
    assert isinstance(type, MemRefType)
    if type.is_static and type.shape[0] < min_size:
        raise sort.op.create_error(f"Expected {rule} got {type.shape[0]} < {min_size}")


def _verify_sort(sort: Sort) -> None:
    keys = sort.perm_map
    if not keys.num_dims:
        raise sort.op.create_error("Expected rank(perm_map) > 1, got 0")
    if not keys.is_permutation:
        raise sort.op.create_error(f"Expected a permutation map, got {keys.format_bare()}")
    count = sort.count.as_int
    if count is not None:
        width = keys.num_dims + (0 if sort.ny is None else sort.ny.value)
        _check_capacity(sort, sort.xy, count * width, "dimension(xy) >= n * (rank(perm_map) + ny)")
        for buffer in sort.ys:
            _check_capacity(sort, buffer, count, "dimension(y) >= n")


SORT: Final = OpDef(
    "sparse_tensor.sort",
    Sort,
    syntax="$algorithm $count `,` $xy (`jointly` $ys^)? attr-dict `:` type($xy) (`jointly` type($ys)^)?",
    verify_context=_verify_sort,
)
