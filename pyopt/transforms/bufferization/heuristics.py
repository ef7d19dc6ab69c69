"""The order in which the in-place analysis decides ops. Operands that are decided early are copied less."""

from collections.abc import Iterator
from typing import Final
lazy from random import Random

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.options import BOTTOM_UP, FUZZER, TOP_DOWN
from pyopt.interfaces.bufferizable import is_tensor
from pyopt.interfaces.control_flow import REGION_BRANCH_TERMINATOR
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result

_MT_STATE_SIZE: Final = 624
_MT_SEED_MULTIPLIER: Final = 1812433253


def order_ops(state: AnalysisState, root: Operation, tensor_ops: list[Operation]) -> list[Operation]:
    """Return `tensor_ops`, the ops of `root` with tensor semantics in post-order, in the order of
    analysis.
    """
    heuristic = state.options.analysis_heuristic
    if heuristic == BOTTOM_UP:
        return tensor_ops[::-1]
    if heuristic == TOP_DOWN:
        return tensor_ops
    if heuristic == FUZZER:
        return _shuffle_ops(list(tensor_ops), state.options.analysis_fuzzer_seed)
    ordered = _collect_yielded_chains(state, root)
    candidates = set(tensor_ops)
    return [*ordered, *[op for op in reversed(root.walk()) if op in candidates and op not in ordered]]


def _generate_mt19937(seed: int) -> Iterator[int]:
    """Yield the outputs of the 32-bit Mersenne Twister with the standard initialization from one word."""
    words = [seed & 0xFFFFFFFF]
    for index in range(1, _MT_STATE_SIZE):
        words.append((_MT_SEED_MULTIPLIER * (words[-1] ^ (words[-1] >> 30)) + index) & 0xFFFFFFFF)
    generator = Random()
    generator.setstate((Random.VERSION, (*words, _MT_STATE_SIZE), None))
    while True:
        yield generator.getrandbits(32)


def _shuffle_ops(ops: list[Operation], seed: int) -> list[Operation]:
    for index, number in zip(range(len(ops) - 1), _generate_mt19937(seed)):
        other = index + number % (len(ops) - index)
        ops[index], ops[other] = ops[other], ops[index]
    return ops


def _collect_yielded_chains(state: AnalysisState, root: Operation) -> dict[Operation, None]:
    """Return the ops whose results alias the operands of each region terminator, from that terminator up."""
    ordered: dict[Operation, None] = {}
    for terminator in REGION_BRANCH_TERMINATOR.walk(root, post_order=True):
        region = terminator.op.parent_region
        worklist = list(filter(is_tensor, terminator.op.operands))
        while worklist:
            value = worklist.pop()
            if isinstance(value, Result) and value.op not in ordered:
                ordered[value.op] = None
                if region is not None and region.contains(value.op.parent_region):
                    worklist += [use.value for use, _ in state.get_aliasing_operands(value)]
    return ordered
