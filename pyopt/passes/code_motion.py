"""The passes that sink, hoist and reorder ops."""

from typing import Final

from pyopt.dialects.affine.scopes import is_top_level, may_reach_affine_map
from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX
from pyopt.passes.definition import Statistic, define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.generic.sink import sink_into_conditionals
from pyopt.transforms.generic.subset_hoisting import hoist_invariant_subsets
from pyopt.transforms.generic.topological_sort import sort_graph_regions

SUNK_COUNT: Final = Statistic("num-sunk", "Number of operations sunk")


def _get_sink_failure_reason(op: Operation) -> str:
    """Return a reason if a result of `op` must stay at the top level of its affine scope, otherwise ""."""
    is_symbol_anywhere = op.has_trait(Trait.PURE) and all(type is INDEX for type in op.operand_types)
    if (dim := SHAPED_DIM.match(op)) is not None:
        is_symbol_anywhere = is_top_level(dim.get_shaped_value())
    for result in op.results:
        if is_top_level(result) and not (is_symbol_anywhere and result.type is INDEX):
            sizes = [user.result for user in result.users() if SHAPED_DIM.is_implemented_by(user.kind)]
            if any(may_reach_affine_map(value) for value in ([result] if result.type is INDEX else sizes)):
                return "its result would no longer be a valid affine symbol"
    return ""


@define_pass("control-flow-sink", statistics=[SUNK_COUNT])
def run_control_flow_sink(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move ops into the only branch of a conditional that uses them."""
    SUNK_COUNT.add(sink_into_conditionals(rw, root, _get_sink_failure_reason))


@define_pass("loop-invariant-subset-hoisting")
def run_subset_hoisting(root: Operation, options: Options, rw: Rewriter) -> None:
    """Hoist matching extractions and insertions of loop-invariant tensor subsets out of loops."""
    hoist_invariant_subsets(rw, root)


@define_pass("topological-sort")
def run_topological_sort(root: Operation, options: Options, rw: Rewriter) -> None:
    """Order the ops of graph regions so that definitions precede uses."""
    sort_graph_regions(rw, root)
