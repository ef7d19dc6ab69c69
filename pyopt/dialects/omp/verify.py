"""Verifiers of the omp ops."""

from pyopt.dialects.omp.views import DeclareReduction, LoopNest, Parallel, Wsloop
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.symbol_table import SymbolTableCollection


def verify_parallel(parallel: Parallel) -> None:
    if len(parallel.op.operands) != (parallel.num_threads is not None):
        raise parallel.error("has a clause other than 'num_threads', which py-opt does not support")


def verify_wsloop(loop: Wsloop) -> None:
    variables, body = loop.reduction_vars, loop.region.entry
    if len(loop.op.operands) != len(variables) or (
        loop.reduction_byref is not None and any(loop.reduction_byref.values)
    ):
        raise loop.error("has a clause other than a reduction by value, which py-opt does not support")
    if len(variables) != (0 if loop.reduction_syms is None else len(loop.reduction_syms.items)):
        raise loop.error("expected as many reduction symbol references as reduction variables")
    if body.arg_types != loop.op.operand_types:
        raise loop.error(
            f"expected {len(variables)} entry block argument(s) of the reduction variables' types"
        )
    if body.first is None or body.first is not body.last:
        raise loop.error("loop wrapper does not contain exactly one nested op")
    if body.first.name != "omp.loop_nest":
        raise loop.error("nested in loop wrapper is not another loop wrapper or `omp.loop_nest`")


def verify_wsloop_symbols(loop: Wsloop, tables: SymbolTableCollection) -> None:
    for name in () if loop.reduction_syms is None else loop.reduction_syms.items:
        symbol = tables.lookup(loop.op, name) if isinstance(name, SymbolRefAttr) else None
        if DeclareReduction.match(symbol) is None:
            raise loop.error(f"expected symbol reference {name} to point to a reduction declaration")


def verify_loop_nest(nest: LoopNest) -> None:
    if not nest.lower:
        raise nest.error("must represent at least one loop")
    types = nest.region.entry.arg_types if nest.region.blocks else []
    if len(types) != len(nest.lower):
        raise nest.error("number of range arguments and IVs do not match")
    if nest.op.operand_types != types[:1] * len(nest.op.operands) or len(set(types)) != 1:
        raise nest.error("range argument type does not match corresponding IV type")
    if not 1 <= nest.collapse.value <= len(types):
        raise nest.error("collapse value is larger than the number of loops")
    if Wsloop.match(nest.op.parent_op) is None:
        raise nest.error("expects parent op to be a loop wrapper")


def verify_declare_reduction(reduction: DeclareReduction) -> None:
    type = reduction.type.value
    if not reduction.init.blocks:
        raise reduction.error("expects non-empty initializer region")
    if not reduction.combiner.blocks:
        raise reduction.error("expects non-empty reduction region")
    if reduction.combiner.entry.arg_types != [type, type]:
        raise reduction.error("expects reduction region with two arguments of the reduction type")
    for name, region in (("initializer", reduction.init), ("reduction", reduction.combiner)):
        for block in region.blocks:
            if block.terminator.name == "omp.yield" and block.terminator.operand_types != [type]:
                raise reduction.error(f"expects {name} region to yield a value of the reduction type")
