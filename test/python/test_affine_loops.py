"""Random loop nests compute the same after unrolling, under every option, and after canonicalisation."""

from random import Random

import pytest

from pyopt import api

PIPELINES = [
    "affine-loop-unroll",
    "affine-loop-unroll{unroll-factor=1}",
    "affine-loop-unroll{unroll-factor=3 unroll-num-reps=2}",
    "affine-loop-unroll{unroll-factor=2 cleanup-unroll}",
    "affine-loop-unroll{unroll-factor=5 unroll-up-to-factor}",
    "affine-loop-unroll{unroll-full unroll-num-reps=2}",
    "affine-loop-unroll{unroll-factor=-1 unroll-full-threshold=4}",
    "canonicalize{test-convergence}",
    "affine-loop-unroll{unroll-factor=2},canonicalize{test-convergence},cse",
]
ARGUMENTS = [(0, 0), (5, -2), (-3, 4), (2, 9)]


def generate_bounds(rng, outer):
    start, length = rng.randint(-3, 4), rng.randint(-2, 9)
    choices = [
        f"{start} to {start + length} step {rng.randint(1, 3)}",
        f"{start} to {start + length}",
        f"{start * 10**18} to {length * 10**18} step {2 * 10**18}",
        f"%m to %n step {rng.randint(1, 3)}",
        f"{start} to %n",
        f"0 to affine_map<()[n] -> (n * 4 + {rng.randint(0, 1)})>()[%m]",
        f"%n to affine_map<()[n] -> (n + {length})>()[%n]",
        f"0 to min affine_map<()[n] -> (n * 2, {length})>()[%n]",
        f"max affine_map<()[m] -> (m, {start})>()[%m] to 6",
    ]
    for name in outer:
        choices += [
            f"affine_map<(i) -> (i + {start})>({name}) to %n",
            f"{start} to affine_map<(i) -> (i)>({name})",
            f"affine_map<(i) -> (i)>({name}) to min affine_map<(i) -> (i + {length}, 7)>({name})",
        ]
    return rng.choice(choices)


def generate_loop(rng, depth, outer, inits):
    """Return a loop with two iter_args that hashes each iteration, in order, into `%state`."""
    i, x, y, mixed = (f"%{stem}{depth}" for stem in ("i", "x", "y", "mixed"))
    header = generate_bounds(rng, outer)
    is_huge = "0" * 18 in header
    variables = outer if is_huge else [*outer, i]
    candidates = [i, x, y, mixed, "%n"]
    inner = ""
    if depth < 2 and rng.random() < 0.5:
        inner = generate_loop(rng, depth + 1, variables, [rng.choice(candidates) for _ in range(2)])
        candidates += [f"%r{depth + 1}#0", f"%r{depth + 1}#1"]
    operator = rng.choice(["floordiv", "ceildiv", "mod"])
    index = f"affine_map<(a, b)[n] -> ((a + b) {operator} {rng.choice([2, 4, 8])} + n)>"
    operands = ", ".join(rng.choice(variables or ["%m"]) for _ in range(2))
    return f"""
      %r{depth}:2 = affine.for {i} = {header}
          iter_args({x} = {inits[0]}, {y} = {inits[1]}) -> (index, index) {{
        %index{depth} = affine.apply {index}({operands})[%n]
        %old{depth} = affine.load %state[] : memref<index>
        %scaled{depth} = arith.muli %old{depth}, %prime : index
        %sum{depth} = arith.addi %scaled{depth}, %index{depth} : index
        {mixed} = arith.xori %sum{depth}, {rng.choice([i, x, y])} : index
        affine.store {mixed}, %state[] : memref<index>
        {inner}
        affine.yield {rng.choice(candidates)}, {rng.choice(candidates)} : index, index
      }}"""


def generate_program(rng):
    return f"""
      func.func @main(%m: index, %n: index) -> (index, index, index) {{
        %prime = arith.constant 31 : index
        %state = memref.alloca() : memref<index>
        affine.store %prime, %state[] : memref<index>
        {generate_loop(rng, 0, [], [rng.choice(["%m", "%n"]) for _ in range(2)])}
        %hash = affine.load %state[] : memref<index>
        return %r0#0, %r0#1, %hash : index, index, index
      }}"""


def compute_results(module):
    return [[int(value) for value in api.run(module, "main", *arguments)] for arguments in ARGUMENTS]


@pytest.mark.parametrize("seed", range(len(PIPELINES)), ids=PIPELINES)
def test_results_are_preserved(seed):
    rng = Random(seed)
    changed = 0
    for _ in range(15):
        text = generate_program(rng)
        module = api.parse(text)
        before, expected = api.to_text(module), compute_results(module)
        api.run_passes(module, PIPELINES[seed])
        after = api.to_text(module)
        assert compute_results(api.parse(after)) == expected, text
        changed += after != before
    assert changed > 0
