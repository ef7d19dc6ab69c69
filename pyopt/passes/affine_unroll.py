"""The pass that unrolls affine loops."""

from typing import Final

from pyopt.analysis.affine_loops import collect_innermost_loops, get_constant_trip_count
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.passes.definition import FUNCTIONS, define_pass
from pyopt.passes.options import Option, Options, boolean, parse_integer, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_unroll import (
    restore_dimensions,
    unroll_by_factor,
    unroll_fully,
    unroll_up_to_factor,
)

_FULLY: Final = -1


def _parse_unroll_factor(text: str) -> int:
    factor = parse_integer(text)
    if factor < 1 and factor != _FULLY:
        raise ValueError("a positive integer, or -1 to unroll fully")
    return factor


FACTOR: Final = Option(
    "unroll-factor", _parse_unroll_factor, 4, "Copies of the body in each iteration; -1 unrolls fully."
)
FULL: Final = Option(
    "unroll-full", boolean, False, "Unroll fully, as unroll-factor=-1 does.", upstream_form="unroll-factor=-1"
)
THRESHOLD: Final = Option(
    "unroll-full-threshold",
    parse_unsigned,
    1,
    "When unrolling fully, take every loop with at most this many iterations, innermost or not.",
)
UP_TO_FACTOR: Final = Option(
    "unroll-up-to-factor", boolean, False, "Unroll fully a loop with fewer iterations than the factor."
)
REPETITIONS: Final = Option(
    "unroll-num-reps", parse_unsigned, 1, "How many times to unroll the innermost loops."
)
CLEANUP: Final = Option("cleanup-unroll", boolean, False, "Unroll fully rather than add a cleanup loop.")


@define_pass(
    "affine-loop-unroll", [FACTOR, FULL, THRESHOLD, UP_TO_FACTOR, REPETITIONS, CLEANUP], anchor=FUNCTIONS
)
def unroll_affine_loops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Unroll the innermost affine loops."""
    factor = _FULLY if options[FULL] else options[FACTOR]
    by_threshold = factor == _FULLY and options.is_set(THRESHOLD)
    carried_index = False
    for _ in range(1 if by_threshold else options[REPETITIONS]):
        loops = (
            _find_short_loops(root, options[THRESHOLD], rw) if by_threshold else collect_innermost_loops(root)
        )
        carried_index = carried_index or any(INDEX in loop.op.result_types for loop in loops)
        unrolled = [_unroll_loop(loop, factor, options, rw) for loop in loops]
        if not any(unrolled):
            break
    if carried_index:
        restore_dimensions(rw, root)


def _unroll_loop(loop: For, factor: int, options: Options, rw: Rewriter) -> bool:
    if factor == _FULLY:
        return unroll_fully(rw, loop)
    if options[UP_TO_FACTOR]:
        return unroll_up_to_factor(rw, loop, factor)
    return unroll_by_factor(rw, loop, factor, options[CLEANUP])


def _find_short_loops(root: Operation, threshold: int, rw: Rewriter) -> list[For]:
    """Return the loops with a trip count of at most `threshold`, inner ones first."""
    short: list[For] = []
    for loop in [ops.FOR.get_view(op) for op in root.walk_post_order() if op.kind is ops.FOR]:
        trip_count = get_constant_trip_count(loop)
        if trip_count is not None and trip_count <= threshold:
            short.append(loop)
        else:
            rw.explain(loop, f"loop not unrolled: the trip count is not a constant of at most {threshold}")
    return short
