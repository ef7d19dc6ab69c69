"""The ops of the func dialect."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.functions import (
    FUNCTION_SYNTAX,
    FUNCTION_TRAITS,
    get_function_type,
    verify_function,
    verify_return,
)
from pyopt.interfaces.function import Function
from pyopt.ir.attributes import StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.constraints import DICTIONARY_ARRAY_ATTR, FLAT_SYMBOL_REF_ATTR, UNIT_ATTR, require_type_class
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Outputs, Prop
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import Dialect
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import TypesMatchWith
from pyopt.ir.types import FunctionType, quote_types
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


class Func(Function):
    no_inline = OptionalProp(UNIT_ATTR)


FUNC: Final = OpDef(
    "func.func",
    Func,
    traits=FUNCTION_TRAITS | Trait.AFFINE_SCOPE | Trait.ALLOCATION_SCOPE,
    syntax=FUNCTION_SYNTAX,
    verify_context=verify_function,
    default_dialect="func",
)


class Return(View):
    values = Operands()


RETURN: Final = OpDef(
    "func.return",
    Return,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax="attr-dict ($values^ `:` type($values))?",
    parents=["func.func"],
    verify_context=verify_return,
)


class Call(View):
    callee = Prop(FLAT_SYMBOL_REF_ATTR)
    arguments = Operands()
    arg_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    res_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    no_inline = OptionalProp(UNIT_ATTR)
    results = Outputs()


def _verify_callee(call: Call, tables: SymbolTableCollection) -> None:
    op = call.op
    function = tables.lookup(op, call.callee)
    if function is None or function.kind is not FUNC:
        raise op.error(f"'{call.callee.root}' does not reference a valid function")
    type = get_function_type(function)
    if len(type.inputs) != len(op.operands):
        raise op.error("incorrect number of operands for callee")
    for index, operand in enumerate(op.operands):
        if operand.type is not type.inputs[index]:
            raise op.error(
                f"operand type mismatch: expected operand type '{type.inputs[index]}', "
                f"but provided '{operand.type}' for operand number {index}"
            )
    if len(type.results) != len(op.results):
        raise op.error("incorrect number of results for callee")
    for result in op.results:
        if result.type is not type.results[result.index]:
            error = op.error(f"result type mismatch at index {result.index}")
            error.attach_note(f"      op result types: {quote_types(op.result_types)}")
            raise error.attach_note(f"function result types: {quote_types(type.results)}")


CALL: Final = OpDef(
    "func.call",
    Call,
    syntax="$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)",
    verify_symbols=_verify_callee,
)


class CallIndirect(View):
    callee = Operand(require_type_class(FunctionType, "function type"))
    arguments = Operands()
    arg_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    res_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    results = Outputs()


CALL_INDIRECT: Final = OpDef(
    "func.call_indirect",
    CallIndirect,
    syntax="$callee `(` $arguments `)` attr-dict `:` type($callee)",
    rules=[
        TypesMatchWith(
            "arguments", "callee", lambda f: list(f.inputs), "callee input types match argument types"
        ),
        TypesMatchWith(
            "results", "callee", lambda f: list(f.results), "callee result types match result types"
        ),
    ],
)


class Constant(View):
    value = Prop(FLAT_SYMBOL_REF_ATTR)
    result = Output()


def _verify_reference(constant: Constant, tables: SymbolTableCollection) -> None:
    function = FUNC.match(tables.lookup(constant.op, constant.value))
    if function is None:
        raise constant.error(f"reference to undefined function '{constant.value.root}'")
    if function.type is not constant.result.type:
        raise constant.error("reference to function with mismatched type")


CONSTANT: Final = OpDef(
    "func.constant",
    Constant,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="attr-dict $value `:` type(results)",
    result_names=["f"],
    verify_symbols=_verify_reference,
)


def _materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    if FLAT_SYMBOL_REF_ATTR.is_satisfied_by(value) and isinstance(type, FunctionType):
        return CONSTANT.build(loc, [type], {"value": value})
    return None


DIALECT: Final = Dialect("func", constant=_materialize_constant)


def build_function(rw: Rewriter, name: str, type: FunctionType) -> Func:
    """Create a function with an empty entry block."""
    body = Region(Block(type.inputs, rw.loc))
    return rw.build(FUNC, sym_name=StringAttr.get(name), function_type=TypeAttr.get(type), body=body)


def build_call(rw: Rewriter, callee: str, arguments: Sequence[Value], result_types: Sequence[Type]) -> Call:
    return rw.build(CALL, result_types, callee=SymbolRefAttr.get(callee), arguments=arguments)
