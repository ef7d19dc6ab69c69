"""Reordering and merging the arguments and results of a `func.func`, together with its calls."""

from collections.abc import Sequence

from pyopt.dialects.func.ops import CALL, RETURN, Call, Func
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter


def list_calls(module: Operation, function: Func) -> list[Call]:
    """Return the calls of `function` in `module`. Raise MatchFailure if it has any other use."""
    users = [use.user for use in SymbolTable(module).get_uses().get(function.name, [])]
    for user in users:
        if user.kind is not CALL and user.kind.dialect != "transform":
            raise MatchFailure(f"'{user.name}' refers to the function, and is not a call")
    return [CALL.get_view(user) for user in users if user.kind is CALL]


def _select_items[T](items: Sequence[T], positions: Sequence[int]) -> list[T]:
    return [items[position] for position in positions]


def _select_attributes(attrs: ArrayAttr | None, positions: Sequence[int]) -> ArrayAttr | None:
    return None if attrs is None else ArrayAttr.get(_select_items(attrs.items, positions))


def select_signature(
    rw: Rewriter, function: Func, calls: Sequence[Call], arguments: Sequence[int], results: Sequence[int]
) -> None:
    """Give `function` and its `calls` the old arguments and results at these positions, in this order.

    `results` is a permutation. An argument that is left out must be unused.
    """
    inputs, outputs = (
        _select_items(function.type.inputs, arguments),
        _select_items(function.type.results, results),
    )
    annotated_ops: list[Func | Call] = [function, *calls]
    for op in annotated_ops:
        rw.update(
            op,
            arg_attrs=_select_attributes(op.arg_attrs, arguments),
            res_attrs=_select_attributes(op.res_attrs, results),
        )
    function.set_signature(inputs, outputs)
    for index, block in enumerate(function.body.blocks):
        if index == 0:
            rw.set_arguments(block, _select_items(block.args, arguments))
        if block.terminator.kind is RETURN:
            rw.set_operands(block.terminator, _select_items(block.terminator.operands, results))
    for call in calls:
        rw.move_to(call)
        created = rw.create(CALL, _select_items(call.arguments, arguments), outputs, call.op.attrs)
        rw.replace(call, [created.results[results.index(position)] for position in range(len(results))])


def deduplicate_arguments(rw: Rewriter, module: Operation, function: Func) -> None:
    """Merge the arguments of `function` to which its only call passes one value, or raise MatchFailure."""
    calls = list_calls(module, function)
    if len(calls) != 1 or not function.body.blocks:
        raise MatchFailure(f"expected a function with a body and one call, but it has {len(calls)} calls")
    operands, arguments = calls[0].arguments, function.body.entry.args
    first_positions = [operands.index(operand) for operand in operands]
    kept = sorted(set(first_positions))
    if len(kept) == len(operands):
        raise MatchFailure("the call passes no value twice")
    for argument, position in zip(arguments, first_positions, strict=True):
        rw.replace_uses(argument, arguments[position])
    select_signature(rw, function, calls, kept, range(len(function.type.results)))
