"""Whether the iterations of an `affine.for` are independent, apart from reductions."""

from typing import Final

from pyopt.analysis.dependence.accesses import AccessCollector, is_affine_load, is_affine_store
from pyopt.analysis.dependence.dependence import FORWARD, find_dependence
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.interfaces.side_effects import ALLOCATE, get_effects, is_memory_effect_free
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value

# The `arith.atomic_rmw_kind` of each op that may combine the values of a reduction.
REDUCTION_KINDS: Final = {
    "arith.addf": "addf", "arith.addi": "addi", "arith.mulf": "mulf", "arith.muli": "muli",
    "arith.andi": "andi", "arith.ori": "ori", "arith.xori": "xori",
    "arith.maximumf": "maximumf", "arith.maxnumf": "maxnumf", "arith.maxsi": "maxs", "arith.maxui": "maxu",
    "arith.minimumf": "minimumf", "arith.minnumf": "minnumf", "arith.minsi": "mins", "arith.minui": "minu",
}  # fmt: skip


class Reduction:
    """A loop-carried value that `combiner` alone combines with `value` in each iteration."""

    __slots__ = ("combiner", "kind", "value")

    def __init__(self, combiner: Operation, value: Value) -> None:
        self.combiner = combiner
        self.kind = REDUCTION_KINDS[combiner.name]
        self.value = value


def match_reductions(loop: For) -> list[Reduction] | None:
    """Return a reduction for each loop-carried value of `loop`, or None if one is no reduction."""
    reductions: list[Reduction] = []
    for accumulator, yielded in zip(loop.iter_args, loop.body.terminator.operands):
        combiner = yielded.defining_op
        if combiner is None or combiner.name not in REDUCTION_KINDS or accumulator not in combiner.operands:
            return None
        if not accumulator.has_one_use or not yielded.has_one_use:
            return None
        reductions.append(Reduction(combiner, combiner.operands[combiner.operands[0] is accumulator]))
    return reductions


def _is_analyzable(op: Operation) -> bool:
    if op.kind in (ops.FOR, ops.IF) or is_affine_load(op) or is_affine_store(op) or is_memory_effect_free(op):
        return True
    effects = get_effects(op)
    return effects is not None and [effect.kinds for effect in effects] == [ALLOCATE]


def find_sequential_reason(
    loop: For, collector: AccessCollector, allow_reductions: bool = False, describe: bool = False
) -> str:
    """Return why the iterations of `loop` must run in order, or "" if they are independent.

    A dependence is named in full only with `describe`, since its distance takes more queries.
    """
    if loop.op.results and not (allow_reductions and match_reductions(loop) is not None):
        return "a loop-carried value is not a reduction" if allow_reductions else "it has loop-carried values"
    for op in loop.region.walk():
        if not _is_analyzable(op):
            return f"'{op.name}' has effects other than affine accesses"
    dependence = find_dependence(collector.collect(loop.op), loop.op, [[(loop.induction_variable, FORWARD)]])
    if dependence is None:
        return ""
    return f"it carries {dependence.describe() if describe else 'a dependence'}"
