"""The index ops."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.arith.shapes import Binary, Conversion, ElementwiseOp, create_incompatible_cast_error
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.constraints import (
    ANY_INTEGER,
    BOOL_ATTR,
    I1_TYPE,
    INDEX_ATTR,
    INDEX_TYPE,
    require_any_of,
    require_enum_attr,
)
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, Output, Prop
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, INDEX
from pyopt.ir.view import View
from pyopt.scalar import casts, comparisons, ints
from pyopt.support.functional import partial

PREDICATE: Final = Enum(
    "index.cmp_predicate",
    comparisons.INT_PREDICATES,
    label="::mlir::index::IndexCmpPredicate",
    record="IndexCmpPredicateAttr",
    bracketed=False,
)

_INTEGER_OR_INDEX: Final = require_any_of(ANY_INTEGER, INDEX_TYPE)
_COMMUTATIVE: Final = Trait.PURE | Trait.COMMUTATIVE
_MAY_TRAP: Final = Trait.NO_MEMORY_EFFECT


class IndexBinary(Binary):
    lhs = Operand(INDEX_TYPE)
    rhs = Operand(INDEX_TYPE)
    result = Output(INDEX_TYPE)


class Cast(Conversion):
    source = Operand(_INTEGER_OR_INDEX)
    result = Output(_INTEGER_OR_INDEX)


class Cmp(ElementwiseOp):
    pred = Prop(require_enum_attr(PREDICATE, "index comparison predicate kind"))
    lhs = Operand(INDEX_TYPE)
    rhs = Operand(INDEX_TYPE)
    result = Output(I1_TYPE)

    def get_kernels(self) -> list[Callable[..., int]]:
        return [partial(self.op.kind.kernel, self.pred.value)]


class SizeOf(View):
    result = Output(INDEX_TYPE)


class Constant(View):
    value = Prop(INDEX_ATTR)
    result = Output(INDEX_TYPE)


class BoolConstant(View):
    value = Prop(BOOL_ATTR)
    result = Output(I1_TYPE)


def _define_binary_op(name: str, kernel: ints.Binary, traits: int) -> OpDef[IndexBinary]:
    return OpDef(f"index.{name}", IndexBinary, traits=traits, syntax="$lhs `,` $rhs attr-dict", kernel=kernel)


def _verify_cast(cast: Cast) -> None:
    if (cast.source.type is INDEX) == (cast.result.type is INDEX):
        raise create_incompatible_cast_error(cast.op)


def _define_cast_op(name: str, kernel: Callable[[int, int, int], int]) -> OpDef[Cast]:
    syntax = "$source attr-dict `:` type($source) `to` type($result)"
    return OpDef(f"index.{name}", Cast, traits=Trait.PURE, syntax=syntax, verify=_verify_cast, kernel=kernel)


def _name_constant(constant: Constant) -> list[str]:
    return [f"idx{constant.value.value}"]


def _name_bool_constant(constant: BoolConstant) -> list[str]:
    return ["true" if constant.value.value else "false"]


ADD: Final = _define_binary_op("add", ints.compute_add, _COMMUTATIVE)
SUB: Final = _define_binary_op("sub", ints.compute_sub, Trait.PURE)
MUL: Final = _define_binary_op("mul", ints.compute_mul, _COMMUTATIVE)
DIVS: Final = _define_binary_op("divs", ints.divide_signed, _MAY_TRAP)
DIVU: Final = _define_binary_op("divu", ints.divide_unsigned, _MAY_TRAP)
CEILDIVS: Final = _define_binary_op("ceildivs", ints.divide_ceil_signed, _MAY_TRAP)
CEILDIVU: Final = _define_binary_op("ceildivu", ints.divide_ceil_unsigned, _MAY_TRAP)
FLOORDIVS: Final = _define_binary_op("floordivs", ints.divide_floor_signed, _MAY_TRAP)
REMS: Final = _define_binary_op("rems", ints.compute_rem_signed, _MAY_TRAP)
REMU: Final = _define_binary_op("remu", ints.compute_rem_unsigned, _MAY_TRAP)
MAXS: Final = _define_binary_op("maxs", ints.compute_max_signed, _COMMUTATIVE)
MAXU: Final = _define_binary_op("maxu", ints.compute_max_unsigned, _COMMUTATIVE)
MINS: Final = _define_binary_op("mins", ints.compute_min_signed, _COMMUTATIVE)
MINU: Final = _define_binary_op("minu", ints.compute_min_unsigned, _COMMUTATIVE)
SHL: Final = _define_binary_op("shl", ints.shift_left, Trait.PURE)
SHRS: Final = _define_binary_op("shrs", ints.shift_right_signed, Trait.PURE)
SHRU: Final = _define_binary_op("shru", ints.shift_right_unsigned, Trait.PURE)
AND: Final = _define_binary_op("and", ints.compute_and, _COMMUTATIVE)
OR: Final = _define_binary_op("or", ints.compute_or, _COMMUTATIVE)
XOR: Final = _define_binary_op("xor", ints.compute_xor, _COMMUTATIVE)
CASTS: Final = _define_cast_op("casts", casts.resize_signed)
CASTU: Final = _define_cast_op("castu", casts.resize_unsigned)
CMP: Final = OpDef(
    "index.cmp",
    Cmp,
    traits=Trait.PURE,
    syntax="`` $pred `(` $lhs `,` $rhs `)` attr-dict",
    kernel=comparisons.compare_ints,
)
SIZEOF: Final = OpDef("index.sizeof", SizeOf, traits=Trait.PURE, syntax="attr-dict")
CONSTANT: Final = OpDef(
    "index.constant",
    Constant,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="attr-dict $value",
    result_names=_name_constant,
)
BOOL_CONSTANT: Final = OpDef(
    "index.bool.constant",
    BoolConstant,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="attr-dict $value",
    result_names=_name_bool_constant,
)


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    if not isinstance(value, IntegerAttr) or value.type is not type or type not in (I1, INDEX):
        return None
    return (BOOL_CONSTANT if type is I1 else CONSTANT).build(loc, [type], {"value": value})


DIALECT: Final = Dialect("index", enums=[PREDICATE], constant=materialize_constant)
