"""A random sparse kernel that `mlir-opt -sparsifier` compiles still compiles after `-sparse-schedule`."""

import os
import shutil
import subprocess
from random import Random

import pytest

from pyopt import api

MLIR_OPT = shutil.which(os.environ.get("MLIR_OPT", "mlir-opt-22"))
SEED_COUNT = int(os.environ.get("PYOPT_SPARSE_SEEDS", "12"))
LEVEL_MAPS = [
    "i : dense, j : compressed",
    "j : dense, i : compressed",
    "j : compressed, i : compressed",
    "j : dense, i : dense",
    "j : compressed(nonunique), i : singleton",
    "i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense",
]
# The subscripts of the two inputs, the iterator types after those of i and j, and the body.
KERNELS = [
    ("i, k", "k, j", ', "reduction"', "%p = arith.mulf %x, %y : f32\n%v = arith.addf %z, %p : f32"),
    ("i, j", "i, j", "", "%v = arith.addf %x, %y : f32"),
    ("i, j", "j, i", "", "%v = arith.mulf %x, %y : f32"),
]


def generate_type(rng):
    encoding = f", #sparse_tensor.encoding<{{map = (i, j) -> ({rng.choice(LEVEL_MAPS)})}}>"
    return f"tensor<4x4xf32{encoding if rng.random() < 0.85 else ''}>"


def generate_kernel(rng, result, lhs, lhs_type, rhs_type, result_type):
    lhs_subscripts, rhs_subscripts, reduction, body = rng.choice(KERNELS)
    loops = "i, j, k" if reduction else "i, j"
    maps = ", ".join(
        f"affine_map<({loops}) -> ({text})>" for text in (lhs_subscripts, rhs_subscripts, "i, j")
    )
    return f"""{result} = linalg.generic
        {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"{reduction}]}}
        ins({lhs}, %b : {lhs_type}, {rhs_type}) outs(%init : {result_type}) {{
      ^bb0(%x: f32, %y: f32, %z: f32):
        {body}
        linalg.yield %v : f32
      }} -> {result_type}"""


def generate_program(rng):
    """Return a function with one kernel, or with two that share an init."""
    result_type = generate_type(rng)
    lhs_type, rhs_type = (rng.choice([result_type, generate_type(rng)]) for _ in range(2))
    allocation = rng.choice(["tensor.empty", "bufferization.alloc_tensor"])
    first = generate_kernel(rng, "%first", "%a", lhs_type, rhs_type, result_type)
    second = generate_kernel(rng, "%second", "%first", result_type, rhs_type, result_type)
    return f"""func.func @f(%a: {lhs_type}, %b: {rhs_type}) -> {result_type} {{
      %init = {allocation}() : {result_type}
      {first}
      {second}
      return {rng.choice(["%first", "%first", "%second"])} : {result_type}
    }}"""


def can_compile(program):
    process = subprocess.run(
        [MLIR_OPT, "-sparsifier"], input=program, capture_output=True, text=True, timeout=60
    )
    return process.returncode == 0


@pytest.mark.skipif(MLIR_OPT is None, reason="mlir-opt is not installed")
@pytest.mark.parametrize("seed", range(SEED_COUNT))
def test_scheduled_kernel_compiles(seed):
    program = generate_program(Random(seed))
    module = api.parse(program)
    api.run_passes(module, "sparse-schedule")
    assert can_compile(api.to_text(module)) or not can_compile(program), program
