"""The gpu ops on the small matrices that a subgroup multiplies in hardware."""

from typing import Final

from pyopt.dialects.gpu.threads import NUMBER
from pyopt.dialects.gpu.types import MATRIX_ROLES, SI8, UI8, MatrixType
from pyopt.dialects.utils.shapes import get_memref_type, require_rank
from pyopt.dialects.utils.strided_layout import has_unit_last_stride
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.constraints import (
    I32_TYPE,
    INDEX_ATTR,
    INDEX_TYPE,
    UNIT_ATTR,
    TypeConstraint,
    require_any_of,
    require_container_of,
    require_enum_attr,
    require_type,
    require_type_class,
)
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import F16, F32, F64, I8, MemRefType, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View

ELEMENTWISE_KIND: Final = Enum(
    "gpu.mma_element_wise",
    "addf mulf subf maxf minf divf addi muli subi divs divu negatef negates extf",
    label="::mlir::gpu::MMAElementwiseOp",
    record="MMAElementWiseAttr",
    bracketed=False,
)

_BYTE: Final = require_any_of(
    require_type(SI8, "8-bit signed integer"), require_type(UI8, "8-bit unsigned integer")
)
_NARROW_FLOAT: Final = require_any_of(require_type(F16, "16-bit float"), require_type(F32, "32-bit float"))
_FLOAT: Final = require_any_of(_NARROW_FLOAT, require_type(F64, "64-bit float"))
_STORED: Final = require_any_of(require_type(I8, "8-bit signless integer"), I32_TYPE, _FLOAT)
_STORED_VECTOR: Final = require_rank(
    require_container_of(VectorType, "", _STORED), 1, f"vector of {_STORED.description} values of ranks 1"
)
_MEMORY: Final = require_container_of(MemRefType, "memref", require_any_of(_STORED, _STORED_VECTOR))
_MATRIX: Final = require_type_class(MatrixType, "MMAMatrix type")


def _create_matrix_constraint(*choices: TypeConstraint) -> TypeConstraint:
    element = require_any_of(*choices)
    return TypeConstraint(
        f"gpu.mma_matrix of {element.description} values",
        lambda type: isinstance(type, MatrixType) and element.is_satisfied_by(type.element),
        kind=MatrixType,
    )


def _get_matrix_type(value: Value) -> MatrixType:
    type = value.type
    assert isinstance(type, MatrixType)
    return type


def _create_element_type_rule(target: str, matrix: str) -> TypesMatchWith:
    return TypesMatchWith(
        target, matrix, lambda type: type.element, "value type matches element type of mma_matrix"
    )


class Transfer(View):
    lead_dimension = Prop(INDEX_ATTR, "leadDimension")
    transpose = OptionalProp(UNIT_ATTR)


class Load(Transfer):
    memref = Operand(_MEMORY)
    indices = Operands(INDEX_TYPE)
    res = Output(_MATRIX)


class Store(Transfer):
    matrix = Operand(_create_matrix_constraint(_BYTE, I32_TYPE, _FLOAT))
    memref = Operand(_MEMORY)
    indices = Operands(INDEX_TYPE)


def _check_stride(transfer: Transfer, memref: Value, label: str) -> None:
    if not has_unit_last_stride(get_memref_type(memref)):
        raise transfer.op.create_error(f"expected {label} memref most minor dim must have unit stride")


def _verify_store(store: Store) -> None:
    _check_stride(store, store.memref, "destination")
    if _get_matrix_type(store.matrix).role != "COp":
        raise store.op.create_error("expected the operand matrix being stored to have 'COp' operand type")


LOAD_MATRIX: Final = OpDef(
    "gpu.subgroup_mma_load_matrix",
    Load,
    syntax="$memref `[` $indices `]` attr-dict `:` type($memref) `->` type($res)",
    effects=lambda _: [Effect(READ)],
    verify=lambda load: _check_stride(load, load.memref, "source"),
)
STORE_MATRIX: Final = OpDef(
    "gpu.subgroup_mma_store_matrix",
    Store,
    syntax="$matrix `,` $memref `[` $indices `]` attr-dict `:` type($matrix) `,` type($memref)",
    effects=lambda _: [Effect(WRITE)],
    verify=_verify_store,
)


class Compute(View):
    a = Operand(_create_matrix_constraint(_BYTE, _FLOAT))
    b = Operand(_create_matrix_constraint(_BYTE, _FLOAT))
    c = Operand(_create_matrix_constraint(I32_TYPE, _FLOAT))
    a_transpose = OptionalProp(UNIT_ATTR)
    b_transpose = OptionalProp(UNIT_ATTR)
    res = Output(_MATRIX)


def _verify_compute(compute: Compute) -> None:
    a, b, c = _get_matrix_type(compute.a), _get_matrix_type(compute.b), _get_matrix_type(compute.c)
    if (a.role, b.role, c.role) != MATRIX_ROLES:
        raise compute.op.create_error("operands must be in the order AOp, BOp, COp")
    if a.columns != b.rows or a.rows != c.rows or b.columns != c.columns:
        raise compute.op.create_error("operand shapes do not satisfy matmul constraints")


COMPUTE: Final = OpDef(
    "gpu.subgroup_mma_compute",
    Compute,
    traits=Trait.PURE,
    syntax="$a `,` $b `,` $c attr-dict `:` type($a) `,` type($b) `->` type($res)",
    rules=[SameType("c", "res", message="all of {opC, res} have same type")],
    verify=_verify_compute,
)


class Splat(View):
    value = Operand(require_any_of(_BYTE, I32_TYPE, _NARROW_FLOAT))
    res = Output(_MATRIX)


class Extract(View):
    matrix = Operand(_MATRIX)
    indices = Operands(INDEX_TYPE)
    res = Output(NUMBER)


class Insert(View):
    value = Operand(NUMBER)
    matrix = Operand(_MATRIX)
    indices = Operands(INDEX_TYPE)
    res = Output(_MATRIX)


class Elementwise(View):
    args = Operands(_MATRIX)
    operation = Prop(
        require_enum_attr(ELEMENTWISE_KIND, "elementwise operation to apply to mma matrix"), "opType"
    )
    res = Output(_MATRIX)


CONSTANT_MATRIX: Final = OpDef(
    "gpu.subgroup_mma_constant_matrix",
    Splat,
    traits=Trait.PURE,
    syntax="$value attr-dict `:` type($res)",
    rules=[_create_element_type_rule("value", "res")],
)
EXTRACT_THREAD_LOCAL: Final = OpDef(
    "gpu.subgroup_mma_extract_thread_local",
    Extract,
    traits=Trait.PURE,
    syntax="$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)",
    rules=[_create_element_type_rule("res", "matrix")],
)
INSERT_THREAD_LOCAL: Final = OpDef(
    "gpu.subgroup_mma_insert_thread_local",
    Insert,
    traits=Trait.PURE,
    syntax="$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)",
    rules=[_create_element_type_rule("value", "matrix")],
)
ELEMENTWISE: Final = OpDef(
    "gpu.subgroup_mma_elementwise",
    Elementwise,
    traits=Trait.PURE,
    syntax="$operation $args attr-dict `:` functional-type($args, $res)",
)
