"""Conversion of `affine.for` loops with independent iterations to `affine.parallel`."""

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.dependence.parallelism import find_sequential_reason, match_reductions
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import I32, FloatType, IntegerType, RankedTensorType
from pyopt.rewrite.rewriter import Rewriter


def parallelize_loops(rw: Rewriter, root: Operation, max_nested: int, allow_reductions: bool) -> None:
    """Parallelize the loops in `root`, outermost first, up to `max_nested` levels of `affine.parallel`."""
    collector = AccessCollector()
    parallel: list[For] = []
    for loop in ops.FOR.walk(root):
        reason = find_sequential_reason(loop, collector, allow_reductions, rw.explaining)
        if reason or (reason := _find_unsupported_reduction(loop)):
            rw.explain(loop, f"loop not parallelized: {reason}")
        else:
            parallel.append(loop)
    for loop in parallel:
        if _count_parallel_ancestors(loop.op) < max_nested:
            convert_to_parallel(rw, loop)


def _find_unsupported_reduction(loop: For) -> str:
    for reduction in match_reductions(loop) or []:
        type = reduction.value.type
        is_ordering = reduction.kind in (
            "maxs",
            "maxu",
            "mins",
            "minu",
        )  # these need a signed or unsigned type
        if (
            is_ordering
            or reduction.kind in ("maxnumf", "minnumf", "xori")
            or not isinstance(type, (IntegerType, FloatType))
        ):
            return f"'affine.parallel' has no '{reduction.kind}' reduction of '{type}'"
    return ""


def _count_parallel_ancestors(op: Operation) -> int:
    count, parent = 0, op.parent_op
    while parent is not None and not parent.has_trait(Trait.AFFINE_SCOPE):
        count, parent = count + (parent.kind is ops.PARALLEL), parent.parent_op
    return count


def _get_group_sizes(result_count: int) -> DenseElementsAttr:
    return DenseElementsAttr.get(RankedTensorType.get([1], I32), [result_count])


def convert_to_parallel(rw: Rewriter, loop: For) -> None:
    """Replace `loop`, whose loop-carried values are all reductions, with an `affine.parallel`."""
    reductions = match_reductions(loop) or []
    body, accumulators = loop.body, loop.iter_args
    rw.move_to(loop)
    parallel = rw.build(
        ops.PARALLEL,
        loop.op.result_types,
        inputs=loop.lower_operands + loop.upper_operands,
        lower_groups=_get_group_sizes(len(loop.lower_map.results)),
        lower_map=loop.lower_map,
        reductions=ArrayAttr.from_ints([ATOMIC_RMW_KIND.cases[reduction.kind] for reduction in reductions]),
        steps=ArrayAttr.from_ints([loop.step.value]),
        upper_groups=_get_group_sizes(len(loop.upper_map.results)),
        upper_map=loop.upper_map,
        region=rw.take_region(loop.region),
    )
    rw.set_operands(body.terminator, [reduction.value for reduction in reductions])
    for reduction, init, result in zip(reductions, loop.inits, parallel.results):
        rw.move(reduction.combiner)
        rw.set_operands(reduction.combiner, [init, result])
    rw.erase_arguments(body, accumulators)
    rw.replace(loop, [reduction.combiner.result for reduction in reductions])
