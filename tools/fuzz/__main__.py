"""Fuzz the uncompiled source with atheris: `python tools/fuzz TARGET DIRECTORY [libFuzzer flags]`.

The run goes on past failures. The shortest input for each distinct one is kept in DIRECTORY/failures, with
its traceback beside it, and the exit status is libFuzzer's.
"""

import hashlib
import os
import random
import signal
import sys
import traceback
from pathlib import Path

import atheris
from mutation import mutate_bytes, mutate_text

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

TIMEOUT_SECONDS = 5


class FailureRecorder:
    """Runs a target and saves its failing inputs, deduplicated by the location of the exception."""

    def __init__(self, target, output_directory):
        self.target = target
        self.output_directory = output_directory
        self.min_input_lengths = {}

    def run(self, data):
        signal.setitimer(signal.ITIMER_VIRTUAL, TIMEOUT_SECONDS)
        try:
            self.target(data.decode("utf-8", "surrogateescape"))
        except Exception as error:
            self.save(data, error)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def save(self, data, error):
        frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[-2:]]
        kind = repr((frames, getattr(error, "kind", "")))
        name = f"{type(error).__name__}-{hashlib.sha1(kind.encode()).hexdigest()[:8]}"
        if len(data) < self.min_input_lengths.get(name, sys.maxsize):
            self.min_input_lengths[name] = len(data)
            (self.output_directory / f"{name}.input").write_bytes(data)
            report = "".join(traceback.format_exception(error, limit=-12))
            (self.output_directory / f"{name}.txt").write_text(report, "utf-8", "backslashreplace")


def create_mutator(seeds, mutate):
    """Return a mutator that makes one token-level change, since byte-level or repeated
    changes rarely parse.
    """

    def mutate_input(data, max_size, seed):
        rng = random.Random(seed)
        data = rng.choice([data, rng.choice(seeds)])[:max_size]
        if rng.random() < 0.1:
            return atheris.Mutate(data, max_size)
        return mutate(rng, data, seeds)[:max_size]

    return mutate_input


def raise_timeout(signal_number, frame):
    raise TimeoutError(f"the target exceeded the timeout of {TIMEOUT_SECONDS} seconds")


def main():
    with atheris.instrument_imports(include=["pyopt"]):
        from targets import TARGETS

    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: python tools/fuzz {{{','.join(TARGETS)}}} DIRECTORY [libFuzzer flags]")
    target, make_seeds = TARGETS[sys.argv[1]]
    corpus, failures = Path(sys.argv[2], "corpus"), Path(sys.argv[2], "failures")
    corpus.mkdir(parents=True, exist_ok=True)
    failures.mkdir(exist_ok=True)
    seeds = [seed.encode("utf-8", "surrogateescape") for seed in make_seeds()]
    for index, seed in enumerate(seeds):
        (corpus / f"seed-{index}").write_bytes(seed)

    os.environ["PYOPT_CHECK_REWRITES"] = "1"
    sys.setrecursionlimit(10_000)
    signal.signal(signal.SIGVTALRM, raise_timeout)
    flags = [str(corpus), "-max_len=1500", "-mutate_depth=2", f"-artifact_prefix={failures}/", *sys.argv[3:]]
    mutator = create_mutator(seeds, mutate_bytes if sys.argv[1] == "bytecode" else mutate_text)
    atheris.Setup([sys.argv[0], *flags], FailureRecorder(target, failures).run, custom_mutator=mutator)
    atheris.Fuzz()


main()
