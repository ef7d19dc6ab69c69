"""The LLVM instruction for each llvm op that is neither a constant nor an intrinsic."""

from collections.abc import Callable
from typing import Any, Final

from pyopt.dialects.llvm import control_flow_views, enums, views
from pyopt.dialects.llvm.types import VOID, ArrayType, PointerType, is_compatible_float_type
from pyopt.ir.attributes import IntegerAttr, StringAttr, TypeAttr
from pyopt.ir.base import Attribute, quote_string
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import I32, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.target.llvm_ir.attributes import (
    format_calling_convention,
    format_function_attributes,
    format_parameter_attributes,
)
from pyopt.target.llvm_ir.constants import format_scalar
from pyopt.target.llvm_ir.context import ExportContext
from pyopt.target.llvm_ir.types import ExportError, format_symbol
lazy from pyopt.dialects.llvm import rare_views

type Exporter = Callable[[ExportContext, Any], str]

EXPORTERS: Final[dict[str, Exporter]] = {}
"""By op name, the function that returns an op's instruction without its result name and metadata."""

_UNIT_FLAGS: Final = {"isExact": " exact", "isDisjoint": " disjoint", "nonNeg": " nneg"}


def _register_exporter_for(names: str) -> Callable[[Exporter], Exporter]:
    def register_exporter(exporter: Exporter) -> Exporter:
        EXPORTERS.update({f"llvm.{name}": exporter for name in names.split()})
        return exporter

    return register_exporter


def format_flags(op: Operation) -> str:
    """Format the overflow, exactness and fast-math flags of `op`, each preceded by a space."""
    text = ""
    for key, attr in op.attrs.items():
        if key not in op.kind.inherent:
            continue
        if key == "overflowFlags" and isinstance(attr, IntegerAttr):
            text += " nuw" * (attr.value >> 1 & 1) + " nsw" * (attr.value & 1)
        elif key == "fastmathFlags" and isinstance(attr, EnumAttr) and attr.value and _allows_fastmath(op):
            text += " " + attr.keyword.replace(",", "")
        else:
            text += _UNIT_FLAGS.get(key, "")
    return text


def _allows_fastmath(op: Operation) -> bool:
    if op.name == "llvm.fcmp":
        return True
    return any(is_compatible_float_type(type.get_element_type_or_self()) for type in op.result_types)


def format_gep_flags(gep: views.GetElementPtr) -> str:
    bits = gep.no_wrap_flags.value
    return (" inbounds" if bits & 1 else " nusw" if bits & 2 else "") + (" nuw" if bits & 4 else "")


# Values


@_register_exporter_for("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem")
def _export_binary(context: ExportContext, binary: views.Binary) -> str:
    op = binary.op
    lhs, rhs = op.operands
    return f"{op.kind.short_name}{format_flags(op)} {context.format_typed(lhs)}, {context.values[rhs]}"


@_register_exporter_for("fneg freeze select extractelement insertelement resume")
def _export_typed_operands(context: ExportContext, view: View) -> str:
    op = view.op
    return f"{op.kind.short_name}{format_flags(op)} {context.format_typed_list(op.operands)}"


@_register_exporter_for("icmp fcmp")
def _export_comparison(context: ExportContext, compare: views.ICmp | views.FCmp) -> str:
    predicates = enums.INT_PREDICATE if isinstance(compare, views.ICmp) else enums.FLOAT_PREDICATE
    predicate = predicates.get(compare.predicate.value).keyword.lstrip("_")
    operands = f"{context.format_typed(compare.lhs)}, {context.values[compare.rhs]}"
    return f"{compare.op.kind.short_name}{format_flags(compare.op)} {predicate} {operands}"


@_register_exporter_for(
    "trunc sext zext sitofp uitofp fptosi fptoui fpext fptrunc inttoptr ptrtoint addrspacecast bitcast"
)
def _export_cast(context: ExportContext, cast: views.Cast) -> str:
    is_identity = cast.arg.type is cast.res.type  # which LLVM accepts only as a bitcast
    opcode = "bitcast" if is_identity else cast.op.kind.short_name + format_flags(cast.op)
    return f"{opcode} {context.format_typed(cast.arg)} to {context.types[cast.res.type]}"


@_register_exporter_for("extractvalue insertvalue")
def _export_aggregate_access(context: ExportContext, access: views.ExtractValue | views.InsertValue) -> str:
    position = ", ".join([str(index) for index in access.position.values])
    if not position:
        raise ExportError("LLVM IR requires at least one index")
    return f"{access.op.kind.short_name} {context.format_typed_list(access.op.operands)}, {position}"


@_register_exporter_for("shufflevector")
def _export_shuffle(context: ExportContext, shuffle: views.ShuffleVector) -> str:
    type, indices = shuffle.res.type, shuffle.mask.values
    assert isinstance(type, VectorType)
    mask = "zeroinitializer"
    if any(indices):
        mask = f"<{', '.join(['i32 poison' if index < 0 else f'i32 {index}' for index in indices])}>"
    return (
        f"shufflevector {context.format_typed_list(shuffle.op.operands)}, "
        f"{context.types[type.with_element(I32)]} {mask}"
    )


# Memory


def _format_alignment(alignment: IntegerAttr | None) -> str:
    return f", align {alignment.value}" if alignment is not None and alignment.value else ""


def _format_atomic_suffix(syncscope: StringAttr | None, *orderings: IntegerAttr) -> str:
    scope = "" if syncscope is None else f" syncscope({quote_string(syncscope.value)})"
    return scope + "".join([" " + enums.ATOMIC_ORDERING.get(attr.value).keyword for attr in orderings])


@_register_exporter_for("alloca")
def _export_alloca(context: ExportContext, alloca: views.Alloca) -> str:
    type = alloca.res.type
    space = (
        f", addrspace({type.address_space})" if isinstance(type, PointerType) and type.address_space else ""
    )
    operands = f"{context.types[alloca.elem_type.value]}, {context.format_typed(alloca.array_size)}"
    return (
        f"alloca{' inalloca' if alloca.inalloca else ''} {operands}"
        f"{_format_alignment(alloca.alignment)}{space}"
    )


@_register_exporter_for("getelementptr")
def _export_gep(context: ExportContext, gep: views.GetElementPtr) -> str:
    indices = [
        f"i32 {index}" if isinstance(index, int) else context.format_typed(index) for index in gep.indices
    ]
    operands = [context.types[gep.elem_type.value], context.format_typed(gep.base), *indices]
    return f"getelementptr{format_gep_flags(gep)} {', '.join(operands)}"


@_register_exporter_for("load store")
def _export_load_or_store(context: ExportContext, access: views.LoadOrStore) -> str:
    op, is_atomic = access.op, access.ordering.value != 0
    operands = [context.types[type] for type in op.result_types] + [context.format_typed_list(op.operands)]
    return (
        f"{op.kind.short_name}{' atomic' * is_atomic}{' volatile' if access.volatile_ else ''} "
        f"{', '.join(operands)}"
        + (_format_atomic_suffix(access.syncscope, access.ordering) if is_atomic else "")
        + _format_alignment(access.alignment)
    )


@_register_exporter_for("atomicrmw")
def _export_atomic_rmw(context: ExportContext, rmw: views.AtomicRMW) -> str:
    bin_op = enums.ATOMIC_BIN_OP.get(rmw.bin_op.value).keyword.lstrip("_")
    return (
        f"atomicrmw{' volatile' if rmw.volatile_ else ''} {bin_op} "
        f"{context.format_typed_list(rmw.op.operands)}"
        + _format_atomic_suffix(rmw.syncscope, rmw.ordering)
        + _format_alignment(rmw.alignment)
    )


@_register_exporter_for("cmpxchg")
def _export_compare_exchange(context: ExportContext, exchange: views.AtomicCmpXchg) -> str:
    flags = (" weak" if exchange.weak else "") + (" volatile" if exchange.volatile_ else "")
    return (
        f"cmpxchg{flags} {context.format_typed_list(exchange.op.operands)}"
        + _format_atomic_suffix(exchange.syncscope, exchange.success_ordering, exchange.failure_ordering)
        + _format_alignment(exchange.alignment)
    )


@_register_exporter_for("fence")
def _export_fence(context: ExportContext, fence: rare_views.Fence) -> str:
    return "fence" + _format_atomic_suffix(fence.syncscope, fence.ordering)


@_register_exporter_for("va_arg")
def _export_va_arg(context: ExportContext, va_arg: rare_views.VaArg) -> str:
    return f"va_arg {context.format_typed(va_arg.arg)}, {context.types[va_arg.res.type]}"


# Control flow


@_register_exporter_for("br cond_br")
def _export_branch(context: ExportContext, branch: control_flow_views.Br | control_flow_views.CondBr) -> str:
    conditions = [context.format_typed(condition) for condition in branch.get_condition_operands()]
    return f"br {', '.join(conditions + context.successor_labels)}"


@_register_exporter_for("switch")
def _export_switch(context: ExportContext, switch: control_flow_views.Switch) -> str:
    type, (default, *labels) = switch.value.type, context.successor_labels
    cases = [
        f"\n    {context.types[type]} {format_scalar(number, type)}, {label}"
        for number, label in zip(switch.get_case_values(), labels)
    ]
    return f"switch {context.format_typed(switch.value)}, {default} [{''.join(cases)}\n  ]"


@_register_exporter_for("return")
def _export_return(context: ExportContext, terminator: View) -> str:
    return f"ret {context.format_typed_list(terminator.op.operands) or 'void'}"


@_register_exporter_for("unreachable")
def _export_unreachable(context: ExportContext, terminator: View) -> str:
    return "unreachable"


@_register_exporter_for("landingpad")
def _export_landing_pad(context: ExportContext, pad: rare_views.LandingPad) -> str:
    clauses = [
        f" {'filter' if isinstance(clause.type, ArrayType) else 'catch'} {context.format_typed(clause)}"
        for clause in pad.clauses
    ]
    return f"landingpad {context.types[pad.res.type]}{' cleanup' if pad.cleanup else ''}{''.join(clauses)}"


# Calls


def format_result_type(context: ExportContext, op: Operation) -> str:
    return context.types[op.result.type if op.first_result else VOID]


def format_arguments(context: ExportContext, arguments: list[Value], attrs: Attribute | None) -> list[str]:
    """Format each of `arguments` with its type and its entry of `attrs`."""
    return [
        f"{context.types[value.type]} {format_parameter_attributes(context.types, attrs, index)}"
        f"{context.values[value]}"
        for index, value in enumerate(arguments)
    ]


def format_bundles(context: ExportContext, user: control_flow_views.HasOperandBundles) -> str:
    tags = () if user.op_bundle_tags is None else user.op_bundle_tags.items
    bundles = [f"{tag}({context.format_typed_list(values)})" for tag, values in zip(tags, user.get_bundles())]
    return f" [ {', '.join(bundles)} ]" if bundles else ""


def _format_call_site(context: ExportContext, call: control_flow_views.CallBase) -> str:
    """Format what `call` and `invoke` share: from the calling convention to the operand bundles."""
    callee, variadic_type = call.get_callee(), call.var_callee_type
    type = (
        format_result_type(context, call.op) if variadic_type is None else context.types[variadic_type.value]
    )
    name = context.values[callee] if isinstance(callee, Value) else format_symbol(callee.root)
    arguments = format_arguments(context, call.get_argument_operands(), call.arg_attrs)
    return (
        format_calling_convention(call.c_conv)
        + format_parameter_attributes(context.types, call.res_attrs, 0)
        + f"{type} {name}({', '.join(arguments)})"
        + format_function_attributes(call.op)
        + format_bundles(context, call)
    )


def _format_tail_call_kind(kind: EnumAttr) -> str:
    return kind.keyword + " " if kind.value else ""


@_register_exporter_for("call")
def _export_call(context: ExportContext, call: control_flow_views.Call) -> str:
    return (
        f"{_format_tail_call_kind(call.tail_call_kind)}call{format_flags(call.op)} "
        f"{_format_call_site(context, call)}"
    )


@_register_exporter_for("invoke")
def _export_invoke(context: ExportContext, invoke: rare_views.Invoke) -> str:
    normal, unwind = context.successor_labels
    return f"invoke {_format_call_site(context, invoke)} to {normal} unwind {unwind}"


@_register_exporter_for("call_intrinsic")
def _export_call_intrinsic(context: ExportContext, call: rare_views.CallIntrinsic) -> str:
    """The name may lack its type suffixes, so the declaration is left for LLVM's parser to derive."""
    result = format_parameter_attributes(context.types, call.res_attrs, 0) + format_result_type(
        context, call.op
    )
    arguments = ", ".join(format_arguments(context, call.args, call.arg_attrs))
    return (
        f"call{format_flags(call.op)} {result} {format_symbol(call.intrin.value)}({arguments})"
        f"{format_bundles(context, call)}"
    )


@_register_exporter_for("inline_asm")
def _export_inline_asm(context: ExportContext, asm: rare_views.InlineAsm) -> str:
    arguments = []
    for index, value in enumerate(asm.arguments):
        entries = () if asm.operand_attrs is None else asm.operand_attrs.items[index : index + 1]
        types = [entry.find("elementtype") for entry in entries if isinstance(entry, DictionaryAttr)]
        attrs = "".join(
            [f"elementtype({context.types[attr.value]}) " for attr in types if isinstance(attr, TypeAttr)]
        )
        arguments.append(f"{context.types[value.type]} {attrs}{context.values[value]}")
    keywords = (
        (" sideeffect" if asm.has_side_effects else "")
        + (" alignstack" if asm.is_align_stack else "")
        + (" inteldialect" if asm.asm_dialect is not None and asm.asm_dialect.value else "")
    )
    callee = f"asm{keywords} {asm.asm_string}, {asm.constraints}"
    return (
        f"{_format_tail_call_kind(asm.tail_call_kind)}call {format_result_type(context, asm.op)} "
        f"{callee}({', '.join(arguments)})"
    )
