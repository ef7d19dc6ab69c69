"""Copying loop bodies, for `affine.for` and `scf.for` alike."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyopt.ir.mapping import IRMapping
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import MAX_UNROLLED_OPS
from pyopt.support.op_budget import consume_op_budget, get_remaining_op_budget

if TYPE_CHECKING:
    from pyopt.dialects.affine.views import For as AffineFor
    from pyopt.dialects.scf.views import For as ScfFor

type ForLoop = AffineFor | ScfFor

type IndexBuilder = Callable[[int], Value]
"""Builds the value that the induction variable has the given number of iterations later."""


def reserve_body_copies(loop: ForLoop, copy_count: int) -> None:
    """Deduct `copy_count` copies of the body from the op budget. Raise DiagnosticError if they exceed it."""
    op_count = copy_count * len(loop.region.walk())
    if not consume_op_budget(op_count):
        raise loop.error(
            f"cannot be unrolled: {copy_count} copies of the body need {op_count} ops, but "
            f"{get_remaining_op_budget()} remain of the limit of {MAX_UNROLLED_OPS} unrolled ops per run"
        )


def clone_iterations(rw: Rewriter, loop: ForLoop, copy_count: int, build_index: IndexBuilder) -> None:
    """Extend the body of `loop` to `copy_count` iterations. Each uses the values that the previous yields."""
    originals = loop.body.list_ops()
    terminator = originals.pop()
    induction_variable, carried = loop.induction_variable, loop.iter_args
    uses_induction_variable = induction_variable.is_used
    yielded_values = terminator.operands
    rw.move_to(terminator)
    rw.loc = loop.op.loc
    for iteration in range(1, copy_count):
        mapping = IRMapping(dict(zip(carried, yielded_values)))
        if uses_induction_variable:
            mapping.values[induction_variable] = build_index(iteration)
        for op in originals:
            rw.clone(op, mapping)
        yielded_values = [mapping.lookup(value) for value in terminator.operands]
    if carried:
        rw.set_operands(terminator, yielded_values)
