"""Conversion of `scf.forall` to `scf.for` nests or to `scf.parallel`."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_for, build_yield
from pyopt.dialects.scf.views import For, Forall
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _materialize_ranges(rw: Rewriter, loop: Forall) -> list[list[Value]]:
    """Build the lower bounds, upper bounds and steps. Raise DiagnosticError if `loop` has shared outputs."""
    if loop.inits:
        raise loop.error("has shared outputs, so it must be bufferized before it is converted")
    return [materialize_indices(rw, items) for items in (loop.lower, loop.upper, loop.steps)]


def convert_forall_to_for(rw: Rewriter, loop: Forall) -> list[For]:
    """Replace `loop` with one `scf.for` for each dimension, and return those from the outermost."""
    rw.move_to(loop)
    nest: list[For] = []
    for lower, upper, step in zip(*_materialize_ranges(rw, loop), strict=True):
        nest.append(build_for(rw, lower, upper, step))
        rw.move_to_end(nest[-1].body)
        rw.move_to(build_yield(rw))
    rw.inline_body(loop.body, [inner.induction_variable for inner in nest])
    rw.erase(loop)
    return nest


def convert_forall_to_parallel(rw: Rewriter, loop: Forall) -> Operation | None:
    """Replace `loop` with an `scf.parallel`, and return that. A loop of rank 0 is replaced by its body."""
    if loop.rank == 0:
        convert_forall_to_for(rw, loop)
        return None
    rw.move_to(loop)
    lower, upper, steps = _materialize_ranges(rw, loop)
    terminator = loop.body.terminator
    parallel = rw.build(
        ops.PARALLEL, lower=lower, upper=upper, steps=steps, region=rw.take_region(loop.region)
    )
    rw.set_attr(parallel, "mapping", loop.mapping)
    rw.move_after(terminator)  # in a conversion, `terminator` stays in its block until the end
    rw.build(ops.REDUCE)
    rw.erase(terminator)
    rw.erase(loop)
    return parallel.op
