"""Delta debugging over the edits of a command line and a module, on several processes."""

import signal
from collections.abc import Callable, Iterable
from itertools import batched
from multiprocessing.pool import Pool
from typing import Final, NamedTuple

from pyopt import api
from pyopt.commands.reduce import ir_edits, number_edits
from pyopt.commands.reduce.command_edits import generate_shorter_commands, split_flags
from pyopt.commands.reduce.ir_edits import Strategy
from pyopt.commands.reduce.oracles import Oracle, run_tool
from pyopt.support.source import decode_text

# The edits of these are independent, so a range of them can be tried at once.
_BATCHED_STRATEGIES: Final[list[Strategy]] = [
    ir_edits.erase_symbols,
    ir_edits.erase_unused_ops,
    ir_edits.drop_attributes,
]
_STRATEGIES: Final[list[Strategy]] = [
    *_BATCHED_STRATEGIES,
    ir_edits.remove_branches,
    ir_edits.inline_regions,
    ir_edits.replace_ops,
    ir_edits.shrink_signatures,
    number_edits.shrink_shapes,
    number_edits.simplify_constants,
]


class Candidate(NamedTuple):
    command: list[str]
    text: str


def initialize_worker() -> None:
    """Leave interrupts to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _parse_module(text: str) -> api.Operation:
    return api.parse(text, allow_unregistered=True)


def _compute_cost(root: api.Operation, text: str) -> tuple[int, int, str]:
    """Return a key that every accepted edit decreases, so that the search terminates."""
    return sum(1 + len(op.regions) for op in root.walk()), len(text), text


def _check_candidate(oracle: Oracle, candidate: Candidate) -> Candidate | None:
    return candidate if oracle.is_interesting(*candidate) else None


def _try_edits(
    oracle: Oracle, best: Candidate, strategy: Strategy, start: int, count: int
) -> Candidate | None:
    """Return `best` after `count` edits of `strategy` from index `start`, if it is valid, smaller and
    failing.
    """
    root = _parse_module(best.text)
    old_cost = _compute_cost(root, best.text)
    try:
        for edit in list(strategy(api.Rewriter(), root))[start : start + count]:
            edit()
        api.verify(root)
    except api.DiagnosticError, ValueError:  # the edits conflict, or leave invalid IR
        return None
    text = api.to_text(root)
    return (
        _check_candidate(oracle, Candidate(best.command, text))
        if _compute_cost(root, text) < old_cost
        else None
    )


def _try_applying_flag(oracle: Oracle, best: Candidate, index: int) -> Candidate | None:
    """Return `best` with flag `index` applied to its input and dropped from its command, if
    that still fails.
    """
    groups = split_flags(best.command)
    flag = groups.pop(index)
    process = run_tool([*groups[0], "-allow-unregistered-dialect", *flag], best.text, oracle.timeout)
    if process is None or process.returncode != 0:
        return None
    try:
        text = api.to_text(_parse_module(decode_text(process.stdout)))
    except api.DiagnosticError:
        return None
    return _check_candidate(oracle, Candidate([word for group in groups for word in group], text))


class Reducer:
    """Shrinks `best`, and passes each improvement to `notify_improved`."""

    def __init__(
        self,
        oracle: Oracle,
        best: Candidate,
        pool: Pool,
        job_count: int,
        notify_improved: Callable[[Candidate], None],
    ) -> None:
        self.oracle = oracle
        self.best = best
        self.pool = pool
        self.job_count = job_count
        self.notify_improved = notify_improved

    def run(self) -> None:
        previous = None
        while previous != self.best:
            previous = self.best
            self._reduce_command()
            for strategy in _STRATEGIES:
                self._apply_strategy(strategy)
            if previous == self.best:
                flag_indices = range(1, len(split_flags(self.best.command)) - 1)
                self._accept_first(_try_applying_flag, [(self.best, index) for index in flag_indices])

    def _accept_first(
        self, attempt: Callable[..., Candidate | None], argument_lists: Iterable[tuple[object, ...]]
    ) -> int | None:
        """Call `attempt` on each of `argument_lists`, and accept the first success. Return its index."""
        for batch in batched(enumerate(argument_lists), self.job_count, strict=False):
            jobs = [self.pool.apply_async(attempt, (self.oracle, *arguments)) for _, arguments in batch]
            for (index, _), job in zip(batch, jobs):
                if (candidate := job.get()) is not None:
                    self.best = candidate
                    self.notify_improved(candidate)
                    return index
        return None

    def _reduce_command(self) -> None:
        start: int | None = 0
        while start is not None:
            commands = list(generate_shorter_commands(self.best.command))[start:]
            index = self._accept_first(_check_candidate, [(Candidate(c, self.best.text),) for c in commands])
            start = None if index is None else start + index

    def _count_edits(self, strategy: Strategy) -> int:
        return len(list(strategy(api.Rewriter(), _parse_module(self.best.text))))

    def _apply_strategy(self, strategy: Strategy) -> None:
        """Try the edits of `strategy` in ranges, whose length halves until it is 1."""
        edit_count = self._count_edits(strategy)
        length = edit_count if strategy in _BATCHED_STRATEGIES else min(edit_count, 1)
        while length:
            start = 0
            while start < edit_count:
                starts = range(start, edit_count, length)
                index = self._accept_first(
                    _try_edits, [(self.best, strategy, first, length) for first in starts]
                )
                if index is None:
                    break
                start, edit_count = starts[index], self._count_edits(strategy)
            length = min(length // 2, edit_count)
