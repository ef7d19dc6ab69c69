"""Declarations of runtime functions, and calls to them."""

from collections.abc import Sequence

from pyopt.conversion.llvm_common.patterns import report_match_error
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import VOID, ArrayType, LLVMFunctionType
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable, get_nearest_symbol_table
from pyopt.ir.types import I8, RankedTensorType
from pyopt.ir.values import Value
from pyopt.support.string_suffixes import allocate_string_suffix


def get_symbol_table(rw: LLVMRewriter, user: Operation) -> SymbolTable:
    """Return the symbol table that encloses `user`. Raise DiagnosticError if there is none."""
    table = get_nearest_symbol_table(user)
    if table is None:
        raise user.error("must be inside a symbol table to be lowered to the llvm dialect")
    return rw.converter.symbol_tables.get_table(table)


def declare_function(
    rw: LLVMRewriter, user: Operation, name: str, inputs: Sequence[Type], result: Type = VOID
) -> Operation:
    """Return the `llvm.func` called `name` that `user` can call, declaring it first if necessary.

    If the function exists with another type, emit an error and raise MatchFailure.
    """
    table, type = get_symbol_table(rw, user), LLVMFunctionType.get(result, inputs)
    function = table.lookup(name)
    if function is None or function.kind is not llvm.FUNC or function.parent is None:
        with rw.guard_insertion_point():
            rw.move_to_start(table.op.regions[0].entry)
            rw.loc = table.op.loc
            function = table.symbols[name] = build.function(rw, name, type).op
    elif (actual := llvm.FUNC.get_view(function).function_type.value) is not type:
        message = f"redefinition of reserved function '{name}' of different type '{actual}' is prohibited"
        raise report_match_error(rw, function.create_error(message))
    return function


def check_declarations(rw: LLVMRewriter, user: Operation, functions: dict[str, list[Type]]) -> None:
    """Fail as `declare_function` would for `functions`, which map names to inputs, but declare nothing."""
    for name, inputs in functions.items():
        existing = get_symbol_table(rw, user).lookup(name)
        if existing is not None and existing.kind is llvm.FUNC:
            declare_function(rw, user, name, inputs)


def call_function(
    rw: LLVMRewriter, user: Operation, name: str, arguments: Sequence[Value], result: Type = VOID
) -> Operation:
    """Call the runtime function `name` on behalf of `user`, and declare it for the types of `arguments`."""
    function = declare_function(rw, user, name, [argument.type for argument in arguments], result)
    return build.call(rw, name, llvm.FUNC.get_view(function).llvm_type, arguments).op


def build_print_string(
    rw: LLVMRewriter, user: Operation, symbol_prefix: str, text: str, function: str
) -> None:
    """Store `text` in a global whose name starts with `symbol_prefix`, and pass it to `function`."""
    table = get_symbol_table(rw, user)
    data = [*text.encode("utf-8", "surrogateescape"), 0]
    array_type = ArrayType.get(I8, len(data))
    name = symbol_prefix
    while table.lookup(name) is not None:
        name = f"{symbol_prefix}_{allocate_string_suffix()}"
    with rw.guard_insertion_point():
        rw.move_to_start(table.op.regions[0].entry)
        value = DenseElementsAttr.get(RankedTensorType.get([len(data)], I8), data)
        table.symbols[name] = build.global_variable(
            rw, name, array_type, value, "private", is_constant=True
        ).op
    call_function(rw, user, function, [build.gep(rw, build.address_of(rw, name), array_type, [0])])
