"""The llvm ops that lowering produces. `build.py` has builders for them.

The intrinsics and the rarer ops are in `_DEFERRED_OP_MODULES`, and their records, such as `INTR_MAXIMUM`, are
attributes of this module too. Each such module is imported when one of its ops is first needed.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Final

from pyopt.dialects.llvm import control_flow_views, enums, symbol_views, views
from pyopt.dialects.llvm.constants import POISON_ATTR, UNDEF_ATTR, ZERO_ATTR, KeywordAttr, get_zero_attr
from pyopt.dialects.llvm.syntax import directives
from pyopt.dialects.llvm.syntax.control_flow import CALL_SYNTAX, SWITCH_SYNTAX
from pyopt.dialects.llvm.syntax.symbols import FUNCTION_SYNTAX, GLOBAL_SYNTAX
from pyopt.dialects.llvm.syntax.types import TYPE_PARSERS, UNKNOWN_TYPE_MESSAGE
from pyopt.dialects.llvm.types import PointerType, StructType, is_compatible_type
from pyopt.dialects.llvm.verify import control_flow, symbols, values
from pyopt.dialects.llvm.verify.constants import verify_constant, verify_zero
from pyopt.dialects.llvm.verify.dialect_attributes import verify_op_attribute, verify_parameter_attribute
from pyopt.dialects.utils.functions import FUNCTION_TRAITS
from pyopt.dialects.utils.shapes import get_element_type
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.interfaces.verification import verify_branch
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.enums import Enum
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import I1, with_element
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Format

_DEFERRED_OP_MODULES: Final = [
    f"{__package__}.{name}"
    for name in ("intrinsics", "rare_ops", "rare_intrinsics", "predicated_intrinsics", "debug_intrinsics")
]
_DEFERRED_ATTRIBUTE_MODULES: Final = [
    f"{__package__}.{name}" for name in ("attributes", "metadata_attributes", "debug_attributes")
]


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    """Return a detached op that yields `value` as `type`, if the dialect has one."""
    if isinstance(value, KeywordAttr):
        return {UNDEF_ATTR: UNDEF, POISON_ATTR: POISON, ZERO_ATTR: ZERO}[value].create(loc, (), [type])
    if isinstance(value, SymbolRefAttr) and not value.nested and isinstance(type, PointerType):
        return ADDRESSOF.build(loc, [type], {"global_name": value})
    is_buildable = value.get_value_type() is type and is_compatible_type(type)
    return CONSTANT.build(loc, [type], {"value": value}) if is_buildable else None


DIALECT: Final = Dialect(
    "llvm",
    enums=enums.ATTRIBUTE_ENUMS,
    types=TYPE_PARSERS,
    unknown_type=UNKNOWN_TYPE_MESSAGE,
    attributes={"undef": lambda _: UNDEF_ATTR, "poison": lambda _: POISON_ATTR, "zero": lambda _: ZERO_ATTR},
    constant=materialize_constant,
    verify_attribute=verify_op_attribute,
    verify_parameter_attribute=verify_parameter_attribute,
    deferred_op_modules=_DEFERRED_OP_MODULES,
    deferred_attribute_modules=_DEFERRED_ATTRIBUTE_MODULES,
)


def __getattr__(name: str) -> OpDef[Any]:
    for module in _DEFERRED_OP_MODULES if name.isupper() else ():
        kind = getattr(import_module(module), name, None)
        if isinstance(kind, OpDef):
            globals()[name] = kind
            return kind
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


# Arithmetic

_SAME_TYPE: Final = Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE
_MAY_TRAP: Final = _SAME_TYPE & ~Trait.SPECULATABLE
_OVERFLOW_SYNTAX: Final = "(`overflow` `<` custom<OverflowFlags>($overflow_flags)^ `>`)?"
_EXACT_SYNTAX: Final = "(`exact` $is_exact^)?"


def _define_binary_op[B: views.Binary](
    name: str, view: type[B], traits: int = _SAME_TYPE, flag: str = ""
) -> OpDef[B]:
    flags = _OVERFLOW_SYNTAX if view is views.OverflowBinary else ""
    syntax = Format(f"{flag} $lhs `,` $rhs {flags} attr-dict `:` type($res)", directives.OVERFLOW_FLAGS)
    return OpDef(f"llvm.{name}", view, traits=traits, syntax=syntax)


ADD: Final = _define_binary_op("add", views.OverflowBinary, _SAME_TYPE | Trait.COMMUTATIVE)
SUB: Final = _define_binary_op("sub", views.OverflowBinary)
MUL: Final = _define_binary_op("mul", views.OverflowBinary, _SAME_TYPE | Trait.COMMUTATIVE)
SHL: Final = _define_binary_op("shl", views.OverflowBinary)
UDIV: Final = _define_binary_op("udiv", views.ExactBinary, _MAY_TRAP, _EXACT_SYNTAX)
SDIV: Final = _define_binary_op("sdiv", views.ExactBinary, _MAY_TRAP, _EXACT_SYNTAX)
UREM: Final = _define_binary_op("urem", views.Binary, _MAY_TRAP)
SREM: Final = _define_binary_op("srem", views.Binary, _MAY_TRAP)
LSHR: Final = _define_binary_op("lshr", views.ExactBinary, flag=_EXACT_SYNTAX)
ASHR: Final = _define_binary_op("ashr", views.ExactBinary, flag=_EXACT_SYNTAX)
AND: Final = _define_binary_op("and", views.Binary)
OR: Final = _define_binary_op("or", views.Or, flag="(`disjoint` $is_disjoint^)?")
XOR: Final = _define_binary_op("xor", views.Binary)
FADD: Final = _define_binary_op("fadd", views.FloatBinary)
FSUB: Final = _define_binary_op("fsub", views.FloatBinary)
FMUL: Final = _define_binary_op("fmul", views.FloatBinary)
FDIV: Final = _define_binary_op("fdiv", views.FloatBinary)
FREM: Final = _define_binary_op("frem", views.FloatBinary)
FNEG: Final = OpDef("llvm.fneg", views.FNeg, traits=_SAME_TYPE, syntax="$operand attr-dict `:` type($res)")
FREEZE: Final = OpDef("llvm.freeze", views.Freeze, traits=_SAME_TYPE, syntax="$val attr-dict `:` type($val)")


def _define_comparison_op[V: View](name: str, view: type[V], predicates: Enum) -> OpDef[V]:
    return OpDef(
        f"llvm.{name}",
        view,
        traits=Trait.PURE | Trait.SAME_TYPE_OPERANDS,
        syntax=Format(
            "custom<Predicate>($predicate) $lhs `,` $rhs attr-dict `:` custom<CompatibleType>(type($lhs))",
            directives.create_predicate_directive(predicates),
            directives.COMPATIBLE_TYPE,
        ),
        rules=[
            TypesMatchWith(
                "res",
                "lhs",
                lambda type: with_element(type, I1),
                "result type has i1 element type and same shape as operands",
            )
        ],
    )


ICMP: Final = _define_comparison_op("icmp", views.ICmp, enums.INT_PREDICATE)
FCMP: Final = _define_comparison_op("fcmp", views.FCmp, enums.FLOAT_PREDICATE)
SELECT: Final = OpDef(
    "llvm.select",
    views.Select,
    traits=Trait.PURE,
    syntax="operands attr-dict `:` type($condition) `,` type($res)",
    rules=[
        SameType(
            "true_value", "false_value", "res", message="all of {trueValue, falseValue, res} have same type"
        )
    ],
)


# Casts


def _define_cast_op[C: views.Cast](
    name: str, view: type[C], operand: str = "$arg", verify: Callable[[C], None] | None = None
) -> OpDef[C]:
    syntax = Format(f"{operand} attr-dict `:` type($arg) `to` type($res)", directives.OVERFLOW_FLAGS)
    return OpDef(f"llvm.{name}", view, traits=Trait.PURE, syntax=syntax, verify=verify)


_NON_NEGATIVE_SYNTAX: Final = "(`nneg` $non_neg^)? $arg"
_DEREFERENCEABLE_SYNTAX: Final = "(`dereferenceable` `` $dereferenceable^)?"

TRUNC: Final = _define_cast_op("trunc", views.Trunc, f"$arg {_OVERFLOW_SYNTAX}")
SEXT: Final = _define_cast_op("sext", views.Cast, verify=values.verify_extension)
ZEXT: Final = _define_cast_op("zext", views.ZExt, _NON_NEGATIVE_SYNTAX, verify=values.verify_extension)
SITOFP: Final = _define_cast_op("sitofp", views.IntToFloat)
UITOFP: Final = _define_cast_op("uitofp", views.UnsignedToFloat, _NON_NEGATIVE_SYNTAX)
FPTOSI: Final = _define_cast_op("fptosi", views.FloatToInt)
FPTOUI: Final = _define_cast_op("fptoui", views.FloatToInt)
FPEXT: Final = _define_cast_op("fpext", views.FloatCast)
FPTRUNC: Final = _define_cast_op("fptrunc", views.FloatCast)
INTTOPTR: Final = _define_cast_op("inttoptr", views.IntToPtr, f"$arg {_DEREFERENCEABLE_SYNTAX}")
PTRTOINT: Final = _define_cast_op("ptrtoint", views.PtrToInt)
ADDRSPACECAST: Final = _define_cast_op("addrspacecast", views.AddrSpaceCast)
BITCAST: Final = _define_cast_op("bitcast", views.Bitcast, verify=values.verify_bitcast)


# Constants

CONSTANT_TRAITS: Final = Trait.PURE | Trait.CONSTANT
_TYPE_ONLY_SYNTAX: Final = "attr-dict `:` type($res)"

CONSTANT: Final = OpDef(
    "llvm.mlir.constant",
    views.Constant,
    traits=CONSTANT_TRAITS,
    syntax="`(` $value `)` attr-dict `:` type($res)",
    verify=verify_constant,
)
UNDEF: Final = OpDef(
    "llvm.mlir.undef",
    views.HasResult,
    traits=CONSTANT_TRAITS,
    syntax=_TYPE_ONLY_SYNTAX,
    constant_value=lambda _: UNDEF_ATTR,
)
POISON: Final = OpDef(
    "llvm.mlir.poison",
    views.HasResult,
    traits=CONSTANT_TRAITS,
    syntax=_TYPE_ONLY_SYNTAX,
    constant_value=lambda _: POISON_ATTR,
)
ZERO: Final = OpDef(
    "llvm.mlir.zero",
    views.HasResult,
    traits=CONSTANT_TRAITS,
    syntax=_TYPE_ONLY_SYNTAX,
    verify=verify_zero,
    constant_value=lambda zero: get_zero_attr(zero.res.type),
)
ADDRESSOF: Final = OpDef(
    "llvm.mlir.addressof",
    views.AddressOf,
    traits=CONSTANT_TRAITS,
    syntax="$global_name attr-dict `:` type($res)",
    verify_symbols=symbols.verify_address_of,
    constant_value=lambda address: address.global_name,
)


# Aggregates and vectors

EXTRACTVALUE: Final = OpDef(
    "llvm.extractvalue",
    views.ExtractValue,
    traits=Trait.PURE,
    syntax=Format(
        "$container `` $position attr-dict `:` type($container) "
        "custom<ElementType>(type($res), ref(type($container)), ref($position))",
        directives.ELEMENT_TYPE,
    ),
    verify=values.verify_extract_value,
)
INSERTVALUE: Final = OpDef(
    "llvm.insertvalue",
    views.InsertValue,
    traits=Trait.PURE,
    syntax=Format(
        "$value `,` $container `` $position attr-dict `:` type($container) "
        "custom<ElementType>(type($value), ref(type($container)), ref($position))",
        directives.ELEMENT_TYPE,
    ),
    rules=[SameType("container", "res")],
    verify=values.verify_insert_value,
)


EXTRACTELEMENT: Final = OpDef(
    "llvm.extractelement",
    views.ExtractElement,
    traits=Trait.PURE,
    syntax="$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
    rules=[TypesMatchWith("res", "vector", get_element_type, "result type matches vector element type")],
)
INSERTELEMENT: Final = OpDef(
    "llvm.insertelement",
    views.InsertElement,
    traits=Trait.PURE,
    syntax="$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
    rules=[
        TypesMatchWith("value", "vector", get_element_type, "argument type matches vector element type"),
        SameType("res", "vector"),
    ],
)
SHUFFLEVECTOR: Final = OpDef(
    "llvm.shufflevector",
    views.ShuffleVector,
    traits=Trait.PURE,
    syntax=Format(
        "$v1 `,` $v2 $mask attr-dict `:` type($v1) "
        "custom<ShuffleType>(ref(type($v1)), type($res), ref($mask))",
        directives.SHUFFLE_TYPE,
    ),
    rules=[SameType("v1", "v2")],
    verify=values.verify_shuffle_vector,
)


# Memory

_VOLATILE_SYNTAX: Final = "(`volatile` $volatile_^)?"
SYNCSCOPE_SYNTAX: Final = "(`syncscope` `(` $syncscope^ `)`)?"
_ATOMIC_SYNTAX: Final = f"(`atomic` {SYNCSCOPE_SYNTAX} $ordering^)?"
_INVARIANT_GROUP_SYNTAX: Final = "(`invariant_group` $invariant_group^)?"

ALLOCA: Final = OpDef(
    "llvm.alloca", views.Alloca, syntax=directives.ALLOCA_SYNTAX, verify=values.verify_alloca
)
GETELEMENTPTR: Final = OpDef(
    "llvm.getelementptr",
    views.GetElementPtr,
    traits=Trait.PURE,
    syntax=Format(
        "(custom<NoWrapFlags>($no_wrap_flags)^)? $base "
        "`[` custom<Indices>($dynamic_indices, $raw_constant_indices) `]` "
        "attr-dict `:` functional-type(operands, results) `,` $elem_type",
        directives.NO_WRAP_FLAGS,
        directives.GEP_INDICES,
    ),
    verify=values.verify_get_element_ptr,
)
LOAD: Final = OpDef(
    "llvm.load",
    views.Load,
    syntax=f"{_VOLATILE_SYNTAX} $addr {_ATOMIC_SYNTAX} (`invariant` $invariant^)? {_INVARIANT_GROUP_SYNTAX} "
    f"{_DEREFERENCEABLE_SYNTAX} attr-dict `:` type($addr) `->` type($res)",
    effects=lambda load: [Effect(READ, load.addr), *load.get_ordering_effects()],
    verify=values.verify_load,
)
STORE: Final = OpDef(
    "llvm.store",
    views.Store,
    syntax=f"{_VOLATILE_SYNTAX} $value `,` $addr {_ATOMIC_SYNTAX} {_INVARIANT_GROUP_SYNTAX} "
    "attr-dict `:` type($value) `,` type($addr)",
    effects=lambda store: [Effect(WRITE, store.addr), *store.get_ordering_effects()],
    verify=values.verify_store,
)
ATOMICRMW: Final = OpDef(
    "llvm.atomicrmw",
    views.AtomicRMW,
    syntax=f"{_VOLATILE_SYNTAX} $bin_op $ptr `,` $val {SYNCSCOPE_SYNTAX} $ordering "
    "attr-dict `:` type($ptr) `,` type($val)",
    rules=[TypesMatchWith("res", "val", lambda type: type, "result #0 and operand #1 have the same type")],
    verify=values.verify_atomic_rmw,
)
CMPXCHG: Final = OpDef(
    "llvm.cmpxchg",
    views.AtomicCmpXchg,
    syntax=f"(`weak` $weak^)? {_VOLATILE_SYNTAX} $ptr `,` $cmp `,` $val {SYNCSCOPE_SYNTAX} "
    "$success_ordering $failure_ordering attr-dict `:` type($ptr) `,` type($val)",
    rules=[
        SameType("val", "cmp", message="operand #1 and operand #2 have the same type"),
        TypesMatchWith(
            "res",
            "val",
            lambda type: StructType.get([type, I1]),
            "result #0 has an LLVM struct type consisting of the type of operand #2 and a bool",
        ),
    ],
    verify=values.verify_compare_exchange,
)


# Control flow

BRANCH_TRAITS: Final = Trait.PURE | Trait.TERMINATOR

BR: Final = OpDef(
    "llvm.br",
    control_flow_views.Br,
    traits=BRANCH_TRAITS,
    syntax="$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict",
    verify_context=verify_branch,
)
COND_BR: Final = OpDef(
    "llvm.cond_br",
    control_flow_views.CondBr,
    traits=BRANCH_TRAITS,
    syntax="$condition (`weights` `(` $branch_weights^ `)`)? `,` "
    "$true_dest (`(` $true_dest_operands^ `:` type($true_dest_operands) `)`)? `,` "
    "$false_dest (`(` $false_dest_operands^ `:` type($false_dest_operands) `)`)? attr-dict",
    verify_context=control_flow.verify_weighted_branch,
)
SWITCH: Final = OpDef(
    "llvm.switch",
    control_flow_views.Switch,
    traits=BRANCH_TRAITS,
    syntax=SWITCH_SYNTAX,
    verify_context=control_flow.verify_switch,
)
RETURN: Final = OpDef(
    "llvm.return",
    control_flow_views.Return,
    traits=BRANCH_TRAITS | Trait.RETURN_LIKE,
    syntax="attr-dict ($arg^ `:` type($arg))?",
    verify_context=control_flow.verify_return,
)
UNREACHABLE: Final = OpDef("llvm.unreachable", View, traits=Trait.TERMINATOR, syntax="attr-dict")
CALL: Final = OpDef(
    "llvm.call",
    control_flow_views.Call,
    syntax=CALL_SYNTAX,
    verify=control_flow.verify_call_operands,
    verify_symbols=control_flow.verify_callee,
)


# Symbols

FUNC: Final = OpDef(
    "llvm.func",
    symbol_views.Func,
    traits=FUNCTION_TRAITS | Trait.AFFINE_SCOPE | Trait.ALLOCATION_SCOPE,
    syntax=FUNCTION_SYNTAX,
    verify_context=symbols.verify_function,
    verify_regions=symbols.verify_function_body,
    verify_symbols=symbols.verify_comdat_reference,
)
GLOBAL: Final = OpDef(
    "llvm.mlir.global",
    symbol_views.Global,
    traits=Trait.SYMBOL | Trait.ISOLATED,
    syntax=GLOBAL_SYNTAX,
    terminator="llvm.return",
    verify_context=symbols.verify_global,
    verify_regions=symbols.verify_global_initializer,
    verify_symbols=symbols.verify_comdat_reference,
)
