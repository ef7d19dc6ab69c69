"""Generated tensor programs behave the same after bufferization, and leak nothing after deallocation.

PYOPT_SEED and PYOPT_PROGRAM_COUNT select other programs, and more of them.
"""

import os
from random import Random

import pytest
from tensor_programs import generate_program

from pyopt import api
from pyopt.interp.equivalence import EQUIVALENT, EquivalenceChecker
from pyopt.interp.interpreter import Budget, Program
from pyopt.interp.runner import collect_functions

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "40"))


def create_pipeline(options="", before="", after=""):
    bufferize = (
        f"one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops {options}}}"
    )
    return ",".join(filter(None, [before, bufferize, after]))


def create_deallocation(options=""):
    return f"ownership-based-buffer-deallocation{{{options}}},canonicalize,buffer-deallocation-simplification"


PIPELINES = [
    create_pipeline(),
    create_pipeline("analysis-heuristic=top-down", after=create_deallocation()),
    create_pipeline(
        f"analysis-heuristic=fuzzer analysis-fuzzer-seed={SEED}", before="eliminate-empty-tensors"
    ),
    create_pipeline("copy-before-write"),
    create_pipeline(
        "function-boundary-type-conversion=identity-layout-map",
        after="func.func(buffer-hoisting,buffer-loop-hoisting,promote-buffers-to-stack),"
        "drop-equivalent-buffer-results,buffer-results-to-out-params{hoist-static-allocs}",
    ),
    create_pipeline(after=create_deallocation("private-function-dynamic-ownership")),
]


@pytest.mark.parametrize("index", range(PROGRAM_COUNT))
def test_results_are_unchanged(index):
    program = generate_program(Random(f"{SEED} {index}"))
    pipeline = PIPELINES[index % len(PIPELINES)]
    original, bufferized = api.parse(program), api.parse(program)
    api.run_passes(bufferized, pipeline)
    assert "tensor<" not in str(bufferized)
    checker = EquivalenceChecker(
        Program(original),
        Program(bufferized),
        Budget(steps=5_000),
        seed=SEED,
        is_deallocated="deallocation" in pipeline,
    )
    result = checker.check(collect_functions(original)["main"], collect_functions(bufferized)["main"])
    assert result.outcome == EQUIVALENT, f"{result.reason} for {result.inputs} under {pipeline}\n{program}"
