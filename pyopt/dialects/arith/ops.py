"""The arith ops. `build.py` has builders for them."""

from collections.abc import Callable
from typing import Any, Final

from pyopt.dialects.arith import verify
from pyopt.dialects.arith.attributes import FASTMATH, OVERFLOW
from pyopt.dialects.arith.shapes import (
    BINARY_SYNTAX,
    FASTMATH_SYNTAX,
    FLOAT_BINARY_SYNTAX,
    FLOAT_UNARY_SYNTAX,
    PURE_ELEMENTWISE,
    SAME_TYPE_ELEMENTWISE,
    Binary,
    FloatBinary,
    FloatUnary,
    require_bool_like_result,
)
from pyopt.dialects.arith.syntax import SELECT_SYNTAX, get_constant_result_names, get_muli_result_names
from pyopt.dialects.arith.views import (
    AddExtended,
    Bitcast,
    Cast,
    CmpF,
    CmpI,
    Constant,
    ExactBinary,
    FloatCast,
    FloatToInt,
    IndexCast,
    IntToFloat,
    MulExtended,
    OverflowBinary,
    ScalingExtF,
    ScalingTruncF,
    Select,
    TruncF,
    TruncI,
)
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import OpPredicate, SameType
from pyopt.scalar import casts, comparisons, floats, ints

_COMMUTATIVE: Final = SAME_TYPE_ELEMENTWISE | Trait.COMMUTATIVE
_MAY_TRAP: Final = SAME_TYPE_ELEMENTWISE & ~Trait.SPECULATABLE

_OVERFLOW_SYNTAX: Final = "(`overflow` `` $overflow^)?"
_ROUNDING_SYNTAX: Final = f"($roundingmode^)? {FASTMATH_SYNTAX}"

CONSTANT: Final = OpDef(
    "arith.constant",
    Constant,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="attr-dict $value",
    rules=[SameType("value", "result")],
    verify=verify.verify_constant,
    result_names=get_constant_result_names,
)


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    """A detached `arith.constant` or `ub.poison` that yields `value`, if either can."""
    if verify.is_constant(value, type):
        return Operation(CONSTANT, loc, [], [type], EMPTY.set("value", value))
    from pyopt.dialects.ub.ops import materialize_constant as materialize_poison

    return materialize_poison(value, type, loc)


DIALECT: Final = Dialect("arith", enums=[FASTMATH, OVERFLOW], constant=materialize_constant)


# Integers


def _define_binary_op(name: str, kernel: ints.Binary, traits: int) -> OpDef[Binary]:
    return OpDef(f"arith.{name}", Binary, traits=traits, syntax=BINARY_SYNTAX, kernel=kernel)


def _define_overflow_op(name: str, kernel: ints.Binary, traits: int, **options: Any) -> OpDef[OverflowBinary]:
    syntax = f"$lhs `,` $rhs {_OVERFLOW_SYNTAX} attr-dict `:` type($result)"
    return OpDef(f"arith.{name}", OverflowBinary, traits=traits, syntax=syntax, kernel=kernel, **options)


def _define_exact_op(name: str, kernel: ints.Binary, traits: int) -> OpDef[ExactBinary]:
    syntax = "$lhs `,` $rhs (`exact` $exact^)? attr-dict `:` type($result)"
    return OpDef(f"arith.{name}", ExactBinary, traits=traits, syntax=syntax, kernel=kernel)


def _define_mul_extended_op(name: str, high: ints.Binary) -> OpDef[MulExtended]:
    return OpDef(
        f"arith.{name}",
        MulExtended,
        traits=PURE_ELEMENTWISE | Trait.COMMUTATIVE,
        syntax="$lhs `,` $rhs attr-dict `:` type($lhs)",
        rules=[SameType("lhs", "rhs", "low", "high")],
        result_names=["low", "high"],
        kernel=[ints.compute_mul, high],
    )


ADDI: Final = _define_overflow_op("addi", ints.compute_add, _COMMUTATIVE)
SUBI: Final = _define_overflow_op("subi", ints.compute_sub, SAME_TYPE_ELEMENTWISE)
MULI: Final = _define_overflow_op("muli", ints.compute_mul, _COMMUTATIVE, result_names=get_muli_result_names)
SHLI: Final = _define_overflow_op("shli", ints.shift_left, SAME_TYPE_ELEMENTWISE)
SHRSI: Final = _define_exact_op("shrsi", ints.shift_right_signed, SAME_TYPE_ELEMENTWISE)
SHRUI: Final = _define_exact_op("shrui", ints.shift_right_unsigned, SAME_TYPE_ELEMENTWISE)
DIVSI: Final = _define_exact_op("divsi", ints.divide_signed, _MAY_TRAP)
DIVUI: Final = _define_exact_op("divui", ints.divide_unsigned, _MAY_TRAP)
CEILDIVSI: Final = _define_binary_op("ceildivsi", ints.divide_ceil_signed, _MAY_TRAP)
CEILDIVUI: Final = _define_binary_op("ceildivui", ints.divide_ceil_unsigned, _MAY_TRAP)
FLOORDIVSI: Final = _define_binary_op("floordivsi", ints.divide_floor_signed, _MAY_TRAP)
REMSI: Final = _define_binary_op("remsi", ints.compute_rem_signed, _MAY_TRAP)
REMUI: Final = _define_binary_op("remui", ints.compute_rem_unsigned, _MAY_TRAP)
ANDI: Final = _define_binary_op("andi", ints.compute_and, _COMMUTATIVE | Trait.IDEMPOTENT)
ORI: Final = _define_binary_op("ori", ints.compute_or, _COMMUTATIVE | Trait.IDEMPOTENT)
XORI: Final = _define_binary_op("xori", ints.compute_xor, _COMMUTATIVE)
MAXSI: Final = _define_binary_op("maxsi", ints.compute_max_signed, _COMMUTATIVE)
MAXUI: Final = _define_binary_op("maxui", ints.compute_max_unsigned, _COMMUTATIVE)
MINSI: Final = _define_binary_op("minsi", ints.compute_min_signed, _COMMUTATIVE)
MINUI: Final = _define_binary_op("minui", ints.compute_min_unsigned, _COMMUTATIVE)
MULSI_EXTENDED: Final = _define_mul_extended_op("mulsi_extended", ints.multiply_high_signed)
MULUI_EXTENDED: Final = _define_mul_extended_op("mului_extended", ints.multiply_high_unsigned)
ADDUI_EXTENDED: Final = OpDef(
    "arith.addui_extended",
    AddExtended,
    traits=PURE_ELEMENTWISE | Trait.COMMUTATIVE,
    syntax="$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
    rules=[SameType("lhs", "rhs", "sum")],
    result_names=["sum", "overflow"],
    kernel=[ints.compute_add, ints.compute_carry],
)


# Floats


def _define_float_binary_op(name: str, kernel: floats.Binary, traits: int) -> OpDef[FloatBinary]:
    return OpDef(f"arith.{name}", FloatBinary, traits=traits, syntax=FLOAT_BINARY_SYNTAX, kernel=kernel)


NEGF: Final = OpDef(
    "arith.negf",
    FloatUnary,
    traits=SAME_TYPE_ELEMENTWISE,
    syntax=FLOAT_UNARY_SYNTAX,
    kernel=floats.compute_neg,
)
ADDF: Final = _define_float_binary_op("addf", floats.compute_add, _COMMUTATIVE)
SUBF: Final = _define_float_binary_op("subf", floats.compute_sub, SAME_TYPE_ELEMENTWISE)
MULF: Final = _define_float_binary_op("mulf", floats.compute_mul, _COMMUTATIVE)
DIVF: Final = _define_float_binary_op("divf", floats.compute_div, SAME_TYPE_ELEMENTWISE)
REMF: Final = _define_float_binary_op("remf", floats.compute_rem, SAME_TYPE_ELEMENTWISE)
MAXIMUMF: Final = _define_float_binary_op("maximumf", floats.compute_maximum, _COMMUTATIVE)
MINIMUMF: Final = _define_float_binary_op("minimumf", floats.compute_minimum, _COMMUTATIVE)
MAXNUMF: Final = _define_float_binary_op("maxnumf", floats.compute_maxnum, _COMMUTATIVE)
MINNUMF: Final = _define_float_binary_op("minnumf", floats.compute_minnum, _COMMUTATIVE)


# Casts

_SAME_TENSOR_SHAPE: Final = OpPredicate(
    "input and output have the same tensor dimensions", verify.has_same_tensor_shape
)


def _define_cast_op[C: Cast](
    name: str,
    view: type[C],
    kernel: Callable[..., int],
    check: Callable[[Cast], None] | None,
    flags: str = "",
) -> OpDef[C]:
    return OpDef(
        f"arith.{name}",
        view,
        traits=PURE_ELEMENTWISE | Trait.SAME_OPERANDS_AND_RESULT_SHAPE,
        syntax=f"$source {flags} attr-dict `:` type($source) `to` type($result)",
        rules=[_SAME_TENSOR_SHAPE],
        verify=lambda cast: verify.verify_cast(check, cast),
        kernel=kernel,
    )


def _define_scaling_op[C: Cast](
    name: str, view: type[C], kernel: Callable[..., int], check: Callable[[Cast], None], flags: str
) -> OpDef[C]:
    return OpDef(
        f"arith.{name}",
        view,
        traits=PURE_ELEMENTWISE,
        syntax=f"$source `,` $scale {flags} attr-dict `:` type($source) `,` type($scale) `to` type($result)",
        rules=[_SAME_TENSOR_SHAPE],
        verify=check,
        kernel=kernel,
    )


EXTSI: Final = _define_cast_op("extsi", Cast, casts.resize_signed, verify.verify_extension)
EXTUI: Final = _define_cast_op("extui", Cast, casts.resize_unsigned, verify.verify_extension)
TRUNCI: Final = _define_cast_op(
    "trunci", TruncI, casts.resize_signed, verify.verify_truncation, _OVERFLOW_SYNTAX
)
EXTF: Final = _define_cast_op("extf", FloatCast, casts.resize_float, verify.verify_extension, FASTMATH_SYNTAX)
TRUNCF: Final = _define_cast_op(
    "truncf", TruncF, casts.resize_float, verify.verify_truncation, _ROUNDING_SYNTAX
)
SITOFP: Final = _define_cast_op("sitofp", IntToFloat, casts.convert_signed_to_float, None)
UITOFP: Final = _define_cast_op("uitofp", IntToFloat, casts.convert_unsigned_to_float, None)
FPTOSI: Final = _define_cast_op("fptosi", FloatToInt, casts.convert_float_to_signed, None)
FPTOUI: Final = _define_cast_op("fptoui", FloatToInt, casts.convert_float_to_unsigned, None)
INDEX_CAST: Final = _define_cast_op("index_cast", IndexCast, casts.resize_signed, verify.verify_index_cast)
INDEX_CASTUI: Final = _define_cast_op(
    "index_castui", IndexCast, casts.resize_unsigned, verify.verify_index_cast
)
BITCAST: Final = _define_cast_op("bitcast", Bitcast, casts.reinterpret_bits, verify.verify_bitcast)
SCALING_EXTF: Final = _define_scaling_op(
    "scaling_extf", ScalingExtF, casts.scale_up, verify.verify_extension, FASTMATH_SYNTAX
)
SCALING_TRUNCF: Final = _define_scaling_op(
    "scaling_truncf", ScalingTruncF, casts.scale_down, verify.verify_truncation, _ROUNDING_SYNTAX
)


# Comparisons and selection

CMPI: Final = OpDef(
    "arith.cmpi",
    CmpI,
    traits=PURE_ELEMENTWISE | Trait.SAME_TYPE_OPERANDS,
    syntax="$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)",
    rules=[require_bool_like_result("lhs")],
    kernel=comparisons.compare_ints,
)
CMPF: Final = OpDef(
    "arith.cmpf",
    CmpF,
    traits=PURE_ELEMENTWISE | Trait.SAME_TYPE_OPERANDS,
    syntax=f"$predicate `,` $lhs `,` $rhs {FASTMATH_SYNTAX} attr-dict `:` type($lhs)",
    rules=[require_bool_like_result("lhs")],
    kernel=comparisons.compare_floats,
)
SELECT: Final = OpDef(
    "arith.select",
    Select,
    traits=PURE_ELEMENTWISE,
    syntax=SELECT_SYNTAX,
    rules=[
        SameType("true_value", "false_value", "result"),
        OpPredicate("condition is signless i1 or has matching shape", verify.has_compatible_condition),
    ],
    verify=verify.verify_select,
)

ATOMIC_COMBINERS: Final[dict[str, OpDef[Binary]]] = {
    "addf": ADDF,
    "addi": ADDI,
    "andi": ANDI,
    "maximumf": MAXIMUMF,
    "maxnumf": MAXNUMF,
    "maxs": MAXSI,
    "maxu": MAXUI,
    "minimumf": MINIMUMF,
    "minnumf": MINNUMF,
    "mins": MINSI,
    "minu": MINUI,
    "mulf": MULF,
    "muli": MULI,
    "ori": ORI,
    "xori": XORI,
}
"""The op behind each case of `ATOMIC_RMW_KIND` but `assign`."""
