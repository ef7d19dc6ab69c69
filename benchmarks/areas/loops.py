"""The workloads of the affine and scf loop passes."""

from random import Random

import inputs
from workloads import Workload, create_function_pipeline_flags

NESTS_PER_FUNCTION = 4


def format_nest(rng: Random, sizes: list[int], source: str, target: str, memref: str) -> list[str]:
    """Return a nest that computes `target` from `source` and the argument `%in`, at small random offsets."""
    plain = ", ".join(f"%i{depth}" for depth in range(len(sizes)))
    shifted = ", ".join(f"%i{depth}" + rng.choice(["", "", " + 1", " + 2"]) for depth in range(len(sizes)))
    return [
        *[f"  affine.for %i{depth} = 0 to {size} {{" for depth, size in enumerate(sizes)],
        f"    %x = affine.load {source}[{plain}] : {memref}",
        f"    %y = affine.load %in[{shifted}] : {memref}",
        f"    %z = arith.{rng.choice(inputs.FLOAT_OPS)} %x, %y : f32",
        f"    affine.store %z, {target}[{plain}] : {memref}",
        *["  }"] * len(sizes),
    ]


def format_chain(rng: Random, name: str, nest_count: int) -> list[str]:
    """Return a function in which each nest consumes the temporary that the previous one produces."""
    sizes = [rng.randint(5, 300) for _ in range(rng.randint(2, 3))]
    memref = f"memref<{'x'.join(str(size + 2) for size in sizes)}xf32>"
    buffers = ["%in", *[f"%t{index}" for index in range(nest_count - 1)], "%out"]
    lines = [f"func.func @{name}(%in: {memref}, %out: {memref}) {{"]
    for index, target in enumerate(buffers[1:]):
        lines += [f"  {target} = memref.alloc() : {memref}"] if target != "%out" else []
        lines += format_nest(rng, sizes, buffers[index], target, memref)
    return [*lines, "  return", "}", ""]


def generate_chains(rng: Random, nest_count: int) -> str:
    function_count = max(nest_count // NESTS_PER_FUNCTION, 1)
    chains = [format_chain(rng, f"chain{index}", NESTS_PER_FUNCTION) for index in range(function_count)]
    return "\n".join(line for chain in chains for line in chain)


def generate_single_nests(rng: Random, nest_count: int) -> str:
    return "\n".join(line for index in range(nest_count) for line in format_chain(rng, f"nest{index}", 1))


def generate_long_chain(rng: Random, nest_count: int) -> str:
    return "\n".join(format_chain(rng, "chain", nest_count))


AMOUNTS = (1, 1_000, 10_000)
CHAINS = generate_chains, AMOUNTS, "nests"
NESTS = inputs.generate_affine_loop_nests, AMOUNTS, "nests"

WORKLOADS = [
    Workload("`-affine-loop-fusion`", *CHAINS, ("-affine-loop-fusion",)),
    Workload(
        "`-affine-loop-fusion`, one function",
        generate_long_chain,
        (1, 100, 1_000),
        "nests",
        ("-affine-loop-fusion",),
    ),
    Workload("`-affine-loop-tile`", *NESTS, ("-affine-loop-tile=tile-size=32",)),
    Workload("`-affine-parallelize`", *NESTS, ("-affine-parallelize",)),
    Workload("`-affine-scalrep`", *NESTS, ("-affine-scalrep",)),
    Workload("`-affine-loop-invariant-code-motion`", *NESTS, ("-affine-loop-invariant-code-motion",)),
    Workload("`-affine-loop-coalescing`", *NESTS, ("-affine-loop-coalescing",)),
    Workload(
        "`-affine-loop-unroll-jam`",
        generate_single_nests,
        AMOUNTS,
        "nests",
        create_function_pipeline_flags("affine-loop-unroll-jam"),
    ),
    Workload("`-affine-super-vectorize`", *NESTS, ("-affine-super-vectorize=virtual-vector-size=8",)),
    Workload("`-affine-data-copy-generate`", *NESTS, ("-affine-data-copy-generate",)),
    Workload(
        "`-scf-for-loop-peeling`",
        inputs.generate_scf_loop_nests,
        AMOUNTS,
        "nests",
        ("-scf-for-loop-peeling",),
    ),
]
