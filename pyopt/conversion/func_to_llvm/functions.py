"""Lowering of `func.func`: its signature, its attributes and its entry block."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.func_to_llvm.c_wrappers import build_c_wrapper
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, report_match_error
from pyopt.conversion.llvm_common.runtime import get_symbol_table
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.func import ops as func
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm.enums import LINKAGE
from pyopt.dialects.llvm.types import PTR, LLVMFunctionType, PointerType
from pyopt.ir.attributes import TRUE, UNIT, ArrayAttr, TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_visibility
from pyopt.rewrite.conversion_patterns import ConversionPatternSet

FUNCTION_PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

EMIT_C_INTERFACE: Final = "llvm.emit_c_interface"
_BARE_POINTERS: Final = "llvm.bareptr"
_VARARGS: Final = "func.varargs"
_LINKAGE: Final = "llvm.linkage"
_READ_NONE: Final = "llvm.readnone"
_BY_POINTER_ATTRS: Final = ("llvm.byval", "llvm.byref")
_POINTEE_TYPE_ATTRS: Final = (*_BY_POINTER_ATTRS, "llvm.sret", "llvm.inalloca")


def uses_bare_pointers(rw: LLVMRewriter, function: Operation | None) -> bool:
    """Return whether `function` passes each memref as one pointer."""
    return rw.converter.use_bare_pointers or (function is not None and function.attrs.has(_BARE_POINTERS))


@FUNCTION_PATTERNS.on(func.FUNC)
def lower_function(function: func.Func, adaptor: func.Func, rw: LLVMRewriter) -> bool:
    """Move the body into an `llvm.func` whose memref arguments are expanded into descriptor fields."""
    op, is_bare = function.op, uses_bare_pointers(rw, function.op)
    argument_attrs = _get_argument_attrs(function)
    groups: list[list[Type]] = []
    pointees: dict[int, Type] = {}
    for index, type in enumerate(function.type.inputs):
        group = rw.converter.convert_argument_type(type, is_bare)
        if group is None:
            return rw.notify_match_failure(op, f"an llvm function cannot take an argument of type '{type}'")
        pointee = _find_pointee_type(rw, argument_attrs[index])
        if pointee is not None and len(group) == 1 and not isinstance(group[0], PointerType):
            pointees[index], group = pointee, [PTR]
        groups.append(group)
    result = rw.converter.pack_result_types(function.type.results, is_bare)
    if result is None:
        return rw.notify_match_failure(op, f"an llvm function cannot return the results of '{function.type}'")
    is_variadic = op.get_attr(_VARARGS) is TRUE
    needs_wrapper = not is_bare and op.get_attr(EMIT_C_INTERFACE) is UNIT
    if needs_wrapper and is_variadic:
        raise report_match_error(
            rw, op.create_error("C interface for variadic functions is not supported yet.")
        )

    attrs = _convert_function_attrs(rw, function)
    signature = LLVMFunctionType.get(result, [type for group in groups for type in group], is_variadic)
    lowered = build.function(rw, function.name, signature).op
    rw.add_attributes(lowered, attrs)
    rw.set_attr(lowered, "arg_attrs", _expand_argument_attrs(rw, argument_attrs, groups))
    get_symbol_table(rw, op).symbols[function.name] = lowered
    if function.body.blocks:
        rw.inline_region(function.body, lowered.regions[0])
        _convert_entry_block(rw, lowered, groups, pointees)
    if needs_wrapper:
        build_c_wrapper(rw, function, lowered, get_forwarded_attrs(op))
    rw.erase(op)
    return True


def _convert_entry_block(
    rw: LLVMRewriter, function: Operation, groups: list[list[Type]], pointees: dict[int, Type]
) -> None:
    """Retype the arguments by `groups`. Those in `pointees` become pointers, from which they are loaded."""
    entry = function.regions[0].entry
    if pointees:
        with rw.guard_insertion_point():
            rw.move_to_start(entry)
            for index, type in pointees.items():
                old = entry.args[index]
                pointer = rw.add_argument(entry, PTR, old.loc)
                rw.set_arguments(entry, [pointer if other is old else other for other in entry.args[:-1]])
                rw.replace_uses(old, build.load(rw, pointer, type))
    rw.apply_signature_conversion(entry, groups)


def _get_argument_attrs(function: func.Func) -> list[DictionaryAttr]:
    attrs = function.arg_attrs
    if attrs is None:
        return [EMPTY] * len(function.type.inputs)
    return [entry for entry in attrs.items if isinstance(entry, DictionaryAttr)]


def _find_pointee_type(rw: LLVMRewriter, attrs: DictionaryAttr) -> Type | None:
    """Return the converted type that a `llvm.byval` or `llvm.byref` in `attrs` names."""
    for name in _BY_POINTER_ATTRS:
        if isinstance(attr := attrs.find(name), TypeAttr):
            return rw.converter.convert_type(attr.value)
    return None


def _expand_argument_attrs(
    rw: LLVMRewriter, argument_attrs: Sequence[DictionaryAttr], groups: list[list[Type]]
) -> ArrayAttr | None:
    """Convert the attributes of each argument. One that expands to several parameters loses them."""
    expanded: list[Attribute] = []
    for attrs, group in zip(argument_attrs, groups):
        for name in _POINTEE_TYPE_ATTRS:
            if isinstance(attr := attrs.find(name), TypeAttr):
                attrs = attrs.set(name, TypeAttr.get(rw.converter.convert_type(attr.value) or attr.value))
        expanded.extend([attrs] if len(group) == 1 else [EMPTY] * len(group))
    return ArrayAttr.get(expanded) if any(attrs is not EMPTY for attrs in expanded) else None


def get_forwarded_attrs(function: Operation) -> DictionaryAttr:
    """Return the discardable attributes of `function` that the lowering does not interpret."""
    return function.discardable_attrs.exclude((_LINKAGE, _VARARGS, _READ_NONE))


def _convert_function_attrs(rw: LLVMRewriter, function: func.Func) -> DictionaryAttr:
    """Return the attributes of the `llvm.func`, apart from its name, type and argument attributes."""
    op = function.op
    attrs = get_forwarded_attrs(op)
    if (linkage := op.get_attr(_LINKAGE)) is not None:
        if not isinstance(linkage, EnumAttr) or linkage.enum is not LINKAGE:
            raise report_match_error(
                rw, op.create_error(f"Contains {_LINKAGE} attribute not of type LLVM::LinkageAttr")
            )
        attrs = attrs.set("linkage", linkage)
    if (read_none := op.get_attr(_READ_NONE)) is not None:
        if read_none is not UNIT:
            raise report_match_error(
                rw, op.create_error(f"Contains {_READ_NONE} attribute not of type UnitAttr")
            )
        attrs = attrs.set("memory_effects", _get_no_memory_effects())
    if get_symbol_visibility(op) != "public":
        attrs = attrs.set("sym_visibility", function.sym_visibility)
    return attrs.set("res_attrs", function.res_attrs) if len(function.type.results) == 1 else attrs


def _get_no_memory_effects() -> Attribute:
    from pyopt.dialects.llvm.attributes import MemoryEffectsAttr  # few programs need that module

    return MemoryEffectsAttr.get(*["none"] * 6)
