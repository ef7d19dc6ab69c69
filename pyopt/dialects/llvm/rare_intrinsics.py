"""The intrinsics that conversions do not produce, apart from the vector-predicated and debug ones."""

from typing import Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm.intrinsics import (
    POINTER_SYNTAX,
    SAME_TYPE,
    SIGNATURE_SYNTAX,
    ConstrainedCast,
    IntegerBinary,
    MemoryIntrinsic,
    PointerUser,
    RoundingConstrainedCast,
    define_constrained_cast,
    define_function,
    define_intrinsic,
)
from pyopt.dialects.llvm.views import HasResult
from pyopt.interfaces.side_effects import READ
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.constraints import (
    ANY_INTEGER,
    I1_TYPE,
    I32_TYPE,
    I64_ATTR,
    SIGNLESS_INTEGER,
    AttrConstraint,
    Form,
    require_integer_attr,
)
from pyopt.ir.fields import Operand, Output, Prop
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType
from pyopt.ir.types import F64, I8
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser
from pyopt.syntax.properties import convert_properties

_OPERANDS_SYNTAX: Final = f"operands {SIGNATURE_SYNTAX}"
_RESULT_SYNTAX: Final = "attr-dict `:` type($res)"

# Arithmetic


class IntegerTernary(IntegerBinary):
    c = Operand(c.INTEGER_OR_VECTOR)


class ThreeWayComparison(IntegerBinary):
    res = Output(c.INTEGER_OR_VECTOR)


class RoundToInteger(HasResult):
    val = Operand(c.FLOAT_OR_VECTOR)


class RoundScalarToInteger(HasResult):
    val = Operand(c.FLOAT)


INTR_SADD_SAT: Final = define_function("sadd.sat", IntegerBinary)
INTR_UADD_SAT: Final = define_function("uadd.sat", IntegerBinary)
INTR_SSUB_SAT: Final = define_function("ssub.sat", IntegerBinary)
INTR_USUB_SAT: Final = define_function("usub.sat", IntegerBinary)
INTR_SSHL_SAT: Final = define_function("sshl.sat", IntegerBinary)
INTR_USHL_SAT: Final = define_function("ushl.sat", IntegerBinary)
INTR_FSHL: Final = define_function("fshl", IntegerTernary)
INTR_FSHR: Final = define_function("fshr", IntegerTernary)
INTR_SCMP: Final = define_function("scmp", ThreeWayComparison, Trait.PURE | Trait.SAME_TYPE_OPERANDS)
INTR_UCMP: Final = define_function("ucmp", ThreeWayComparison, Trait.PURE | Trait.SAME_TYPE_OPERANDS)
INTR_LRINT: Final = define_function("lrint", RoundToInteger, Trait.PURE)
INTR_LLRINT: Final = define_function("llrint", RoundToInteger, Trait.PURE)
INTR_LROUND: Final = define_function("lround", RoundToInteger, Trait.PURE)
INTR_LLROUND: Final = define_function("llround", RoundScalarToInteger, Trait.PURE)
INTR_EXPERIMENTAL_CONSTRAINED_FPEXT: Final = define_constrained_cast("fpext", ConstrainedCast)
INTR_EXPERIMENTAL_CONSTRAINED_SITOFP: Final = define_constrained_cast("sitofp", RoundingConstrainedCast)
INTR_EXPERIMENTAL_CONSTRAINED_UITOFP: Final = define_constrained_cast("uitofp", RoundingConstrainedCast)


# Hints


class Expect(HasResult):
    val = Operand(SIGNLESS_INTEGER)
    expected = Operand(SIGNLESS_INTEGER)


class ExpectWithProbability(Expect):
    prob = Prop(
        AttrConstraint(
            FloatAttr, "64-bit float attribute", lambda attr: attr.type is F64, form=Form.UNTYPED, type=F64
        )
    )


class IsConstant(View):
    val = Operand(c.LLVM_TYPE)
    res = Output(I1_TYPE)


class SSACopy(HasResult):
    operand = Operand()


class NoAliasScopeDeclaration(View):
    scope = Prop(c.ALIAS_SCOPE_ATTR)


class Annotation(View):
    integer = Operand(SIGNLESS_INTEGER)
    annotation = Operand(c.POINTER)
    file_name = Operand(c.POINTER)
    line = Operand(I32_TYPE)
    res = Output(SIGNLESS_INTEGER)


class VariableAnnotation(View):
    val = Operand(c.POINTER)
    annotation = Operand(c.POINTER)
    file_name = Operand(c.POINTER)
    line = Operand(I32_TYPE)
    attr = Operand(c.POINTER)


class PointerAnnotation(VariableAnnotation):
    res = Output(c.POINTER)


_SAME_STRING_TYPE: Final = SameType(
    "annotation", "file_name", "attr", message="all of {annotation, fileName, attr} have same type"
)

INTR_EXPECT: Final = define_intrinsic(
    "expect", Expect, SAME_TYPE, "$val `,` $expected attr-dict `:` type($val)"
)
INTR_EXPECT_WITH_PROBABILITY: Final = define_intrinsic(
    "expect.with.probability",
    ExpectWithProbability,
    Trait.PURE,
    "$val `,` $expected `,` $prob attr-dict `:` type($val)",
    rules=[SameType("val", "expected", "res")],
)
INTR_IS_CONSTANT: Final = define_intrinsic("is.constant", IsConstant, Trait.PURE)
INTR_SSA_COPY: Final = define_intrinsic(
    "ssa.copy", SSACopy, SAME_TYPE, "$operand attr-dict `:` type($operand)"
)
INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL: Final = define_intrinsic(
    "experimental.noalias.scope.decl", NoAliasScopeDeclaration, syntax="$scope attr-dict"
)
INTR_ANNOTATION: Final = define_intrinsic(
    "annotation",
    Annotation,
    rules=[
        SameType("res", "integer"),
        SameType("annotation", "file_name", message="all of {annotation, fileName} have same type"),
    ],
)
INTR_VAR_ANNOTATION: Final = define_intrinsic("var.annotation", VariableAnnotation, rules=[_SAME_STRING_TYPE])
INTR_PTR_ANNOTATION: Final = define_intrinsic(
    "ptr.annotation",
    PointerAnnotation,
    rules=[SameType("res", "val", message="all of {res, ptr} have same type"), _SAME_STRING_TYPE],
)


# Memory


class InlineMemcpy(MemoryIntrinsic):
    src = Operand(c.POINTER, READ)
    len = Prop(AttrConstraint(IntegerAttr, "arbitrary integer attribute"))


class InlineMemset(MemoryIntrinsic):
    val = Operand(c.I8_TYPE)
    len = Prop(AttrConstraint(IntegerAttr, "arbitrary integer attribute"))


class PointerCopy(PointerUser):
    res = Output(c.POINTER)


class InvariantStart(PointerUser):
    size = Prop(I64_ATTR)
    res = Output(c.DEFAULT_POINTER)


class InvariantEnd(View):
    start = Operand(c.DEFAULT_POINTER)
    size = Prop(I64_ATTR)
    ptr = Operand(c.POINTER)


class PointerMask(View):
    ptr = Operand(c.POINTER_OR_VECTOR)
    mask = Operand(c.require_scalar_or_vector_of(ANY_INTEGER))
    res = Output(c.POINTER_OR_VECTOR)


class ThreadLocalAddress(HasResult):
    global_ = Operand(c.POINTER)


class VaList(View):
    arg_list = Operand(c.POINTER)


class VaCopy(View):
    dest_list = Operand(c.POINTER)
    src_list = Operand(c.POINTER)


INTR_MEMCPY_INLINE: Final = define_intrinsic("memcpy.inline", InlineMemcpy)
INTR_MEMSET_INLINE: Final = define_intrinsic("memset.inline", InlineMemset)
INTR_LAUNDER_INVARIANT_GROUP: Final = define_intrinsic(
    "launder.invariant.group", PointerCopy, Trait.SAME_OPERANDS_AND_RESULT_TYPE, POINTER_SYNTAX
)
INTR_STRIP_INVARIANT_GROUP: Final = define_intrinsic(
    "strip.invariant.group", PointerCopy, Trait.SAME_OPERANDS_AND_RESULT_TYPE, POINTER_SYNTAX
)
INTR_INVARIANT_START: Final = define_intrinsic(
    "invariant.start", InvariantStart, syntax=f"$size `,` {POINTER_SYNTAX}"
)
INTR_INVARIANT_END: Final = define_intrinsic(
    "invariant.end", InvariantEnd, syntax=f"$start `,` $size `,` {POINTER_SYNTAX}"
)
INTR_PTRMASK: Final = define_intrinsic(
    "ptrmask", PointerMask, Trait.PURE, _OPERANDS_SYNTAX, rules=[SameType("ptr", "res")]
)
INTR_THREADLOCAL_ADDRESS: Final = define_intrinsic("threadlocal.address", ThreadLocalAddress, Trait.PURE)
INTR_VASTART: Final = define_intrinsic("vastart", VaList, syntax="$arg_list attr-dict `:` type($arg_list)")
INTR_VAEND: Final = define_intrinsic("vaend", VaList, syntax="$arg_list attr-dict `:` type($arg_list)")
INTR_VACOPY: Final = define_intrinsic(
    "vacopy", VaCopy, syntax="$src_list `to` $dest_list attr-dict `:` type(operands)"
)


# Coroutines


class CoroId(HasResult):
    align = Operand(I32_TYPE)
    promise = Operand(c.POINTER)
    coroaddr = Operand(c.POINTER)
    fnaddrs = Operand(c.POINTER)


class CoroBegin(HasResult):
    token = Operand(c.TOKEN_TYPE)
    mem = Operand(c.POINTER)


class CoroEnd(HasResult):
    handle = Operand(c.POINTER)
    unwind = Operand(I1_TYPE)
    retvals = Operand(c.TOKEN_TYPE)


class CoroFree(HasResult):
    id = Operand(c.TOKEN_TYPE)
    handle = Operand(c.POINTER)


class CoroResume(View):
    handle = Operand(c.POINTER)


class CoroSave(HasResult):
    handle = Operand(c.POINTER)


class CoroSuspend(HasResult):
    save = Operand(c.TOKEN_TYPE)
    final = Operand(I1_TYPE)


class CoroPromise(View):
    handle = Operand(c.POINTER)
    align = Operand(I32_TYPE)
    from_ = Operand(I1_TYPE)
    res = Output(c.POINTER)


INTR_CORO_ID: Final = define_intrinsic("coro.id", CoroId, syntax=_OPERANDS_SYNTAX)
INTR_CORO_BEGIN: Final = define_intrinsic("coro.begin", CoroBegin, syntax=_OPERANDS_SYNTAX)
INTR_CORO_END: Final = define_intrinsic("coro.end", CoroEnd, syntax=_OPERANDS_SYNTAX)
INTR_CORO_FREE: Final = define_intrinsic("coro.free", CoroFree, syntax=_OPERANDS_SYNTAX)
INTR_CORO_SAVE: Final = define_intrinsic("coro.save", CoroSave, syntax=_OPERANDS_SYNTAX)
INTR_CORO_PROMISE: Final = define_intrinsic("coro.promise", CoroPromise, syntax=_OPERANDS_SYNTAX)
INTR_CORO_SIZE: Final = define_intrinsic("coro.size", HasResult, syntax=_RESULT_SYNTAX)
INTR_CORO_ALIGN: Final = define_intrinsic("coro.align", HasResult, syntax=_RESULT_SYNTAX)
INTR_CORO_RESUME: Final = define_intrinsic(
    "coro.resume", CoroResume, syntax="$handle attr-dict `:` type($handle)"
)
INTR_CORO_SUSPEND: Final = define_intrinsic(
    "coro.suspend", CoroSuspend, syntax=f"$save `,` $final {_RESULT_SYNTAX}"
)


# Exceptions and traps


class TypeIdFor(HasResult):
    type_info = Operand(c.POINTER)


class SanitizerTrap(View):
    failure_kind = Prop(require_integer_attr(I8, "8-bit signless integer attribute"), "failureKind")


def _parse_properties(parser: Parser, state: OpState) -> None:
    if parser.consume_if("<"):
        state.merge(convert_properties(state.kind, parser.parse_attribute(), state.loc))
        parser.expect(">")
    state.merge(parser.parse_optional_attr_dict())


def _print_properties(printer: Printer, view: View) -> None:
    discardable = view.op.discardable_attrs
    properties = printer.format(view.op.attrs.exclude(discardable.names))
    printer.write(f" <{properties}>{printer.format_optional_attr_dict(discardable)}")


INTR_EH_TYPEID_FOR: Final = define_intrinsic("eh.typeid.for", TypeIdFor, syntax=_OPERANDS_SYNTAX)
INTR_DEBUGTRAP: Final = define_intrinsic("debugtrap", View, syntax="attr-dict")
INTR_UBSANTRAP: Final = define_intrinsic(
    "ubsantrap", SanitizerTrap, syntax=Custom(_parse_properties, _print_properties)
)
