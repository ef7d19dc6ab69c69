"""Random contractions over random formats compute their dense meaning, natively and in the interpreter."""

import os
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest
from sparse_programs import create_program, generate_contraction

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "8"))
BATCH_SIZE = 10
MLIR_RUNNER = shutil.which(os.environ.get("MLIR_RUNNER", "mlir-runner-22"))

pytestmark = pytest.mark.parametrize("first", range(0, PROGRAM_COUNT, BATCH_SIZE))


def generate_batch(first):
    """Return the function and the expected elements of each contraction from number `first` on, by name."""
    numbers = range(first, min(first + BATCH_SIZE, PROGRAM_COUNT))
    return {f"case{n}": generate_contraction(Random(f"{SEED} {n}"), f"case{n}") for n in numbers}


def run_py_opt(py_opt, cases, *flags):
    process = py_opt(*flags, input=create_program({name: case[0] for name, case in cases.items()}), text=True)
    assert process.returncode == 0 and not process.stderr, process.stderr
    return process.stdout


def assert_prints_expected(printed, cases):
    numbers = [float(line) for line in printed.split()]
    for function, expected in cases.values():
        actual, numbers = numbers[: len(expected)], numbers[len(expected) :]
        assert actual == expected, function
    assert numbers == []


def test_sparsified_loops_in_the_interpreter(py_opt, first):
    cases = generate_batch(first)
    printed = run_py_opt(py_opt, cases, "-sparse-schedule", "-sparsification", "--run")
    assert_prints_expected(printed, cases)


def run_native_code(command, lowered):
    command = [*command, "-entry-point-result=void"]
    return subprocess.run(
        command, input=lowered, capture_output=True, text=True, timeout=120, check=True
    ).stdout


def test_direct_code_generation(py_opt, first):
    pytest.importorskip("llvmlite")
    cases = generate_batch(first)
    assert_prints_expected(run_native_code(["py-runner"], run_py_opt(py_opt, cases, "-lower-to-llvm")), cases)


@pytest.mark.skipif(MLIR_RUNNER is None, reason="mlir-runner is not installed")
def test_vectorized_code_with_the_runtime_library(py_opt, first):
    cases = generate_batch(first)
    library = next((Path(MLIR_RUNNER).resolve().parents[1] / "lib").glob("libmlir_c_runner_utils.so*"))
    lowered = run_py_opt(py_opt, cases, "-sparsifier=vl=4")
    assert_prints_expected(run_native_code([MLIR_RUNNER, f"-shared-libs={library}"], lowered), cases)
