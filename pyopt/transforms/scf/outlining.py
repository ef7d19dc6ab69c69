"""Outlining an op with one region into a function."""

from pyopt.dialects.func.ops import RETURN, build_call, build_function
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_yield
from pyopt.dialects.utils.uses import list_captured_values
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX, FunctionType
from pyopt.ir.values import get_types
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter


def outline_op(
    rw: Rewriter, op: Operation, name: str, tables: SymbolTableCollection
) -> tuple[Operation, Operation]:
    """Move `op` into a new function, called from an `scf.execute_region`. Return the function and call.

    `name` gets a suffix if it is taken. Raise MatchFailure if `op` cannot be outlined.
    """
    caller = op.get_parent_with_trait(Trait.FUNCTION)
    module = None if caller is None else caller.parent_op
    if len(op.regions) != 1 or op.has_trait(Trait.TERMINATOR) or not name:
        raise MatchFailure("expected a function name, and an op with one region that is not a terminator")
    if caller is None or module is None or not module.has_trait(Trait.SYMBOL_TABLE):
        raise MatchFailure("expected an op inside a function of a symbol table")
    captured = list_captured_values(op.walk_post_order())
    rw.move_to(caller)
    rw.loc = op.loc
    function = build_function(rw, name, FunctionType.get(get_types(captured), op.result_types))
    function.op.detach()
    name = tables.get_table(module).insert(function.op, name)
    rw.move(function)
    body = function.body.entry
    mapping = IRMapping(dict(zip(captured, body.arg_values, strict=True)))
    rw.move_to_end(body)
    for value in reversed(captured):
        if (
            value.type is INDEX
            and value.defining_op is not None
            and value.defining_op.name == "arith.constant"
        ):
            rw.clone(value.defining_op, mapping)
    rw.create(RETURN, rw.clone(op, mapping).result_values)
    rw.move_to(op)
    wrapper = rw.build(ops.EXECUTE_REGION, op.result_types, region=Region(Block()))
    with rw.inside(wrapper.region.entry):
        call = build_call(rw, name, captured, op.result_types)
        build_yield(rw, call.results)
    rw.replace(op, wrapper)
    return function.op, call.op
