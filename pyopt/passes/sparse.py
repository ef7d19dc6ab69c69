"""The passes that remove the maps of sparse tensors and order the loops of sparse kernels."""

from typing import Final

from pyopt.analysis.iteration_graph import DEFAULT, DENSE_OUTER
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Option, Options, boolean, create_enum_parser
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.schedule import Scheduler, reinterpret_maps

_ALL: Final = "all"
_ONLY_GENERIC: Final = "only-generic"
_EXCEPT_GENERIC: Final = "except-generic"

SCOPE: Final = Option(
    "scope", create_enum_parser(_ALL, _ONLY_GENERIC, _EXCEPT_GENERIC), _ALL, "Which ops to rewrite."
)
STRATEGY: Final = Option(
    "loop-ordering-strategy",
    create_enum_parser(DEFAULT, DENSE_OUTER),
    DEFAULT,
    "Of the loops that could come next, take the one freed last, or the one over the densest level.",
)


COST_MODEL: Final = Option(
    "cost-model",
    boolean,
    False,
    "Choose the loop order and the conversions that visit the fewest stored entries.",
)


@define_pass("sparse-reinterpret-map", [SCOPE, STRATEGY], anchor=MODULE)
def reinterpret_sparse_maps(root: Operation, options: Options, rw: Rewriter) -> None:
    """View sparse tensors by level, and order the loops of sparse linalg.generic ops."""
    scheduler = None if options[SCOPE] == _EXCEPT_GENERIC else Scheduler(options[STRATEGY])
    reinterpret_maps(rw, root, scheduler, demaps_other_ops=options[SCOPE] != _ONLY_GENERIC)


@define_pass("sparse-schedule", [STRATEGY, COST_MODEL], anchor=MODULE)
def schedule_sparse_kernels(root: Operation, options: Options, rw: Rewriter) -> None:
    """Order the loops of every linalg op that has a sparse operand."""
    scheduler = Scheduler(options[STRATEGY], demap_allocations=True, uses_cost_model=options[COST_MODEL])
    scheduler.generalize_kernels(rw, root)
    reinterpret_maps(rw, root, scheduler, demaps_other_ops=False)
