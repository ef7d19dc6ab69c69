"""The workloads of parsing, printing, canonicalization and the headline passes."""

import inputs
from workloads import (
    ANY_DIALECT,
    CANONICALIZE,
    CSE,
    GoldenWorkload,
    PyOptOnlyWorkload,
    Workload,
    create_function_pipeline_flags,
)

NESTS = inputs.generate_affine_loop_nests, (1, 10_000, 100_000), "nests"
LOWERED = inputs.generate_scf_loop_nests, (0, 6_000, 60_000), "nests"
FOLDABLE = inputs.generate_foldable_ops, (10, 100_000, 1_000_000), "ops"
GENERICS = inputs.generate_generic_kernels, (1, 4_000, 40_000), "kernels"
SPARSE = inputs.generate_sparse_kernels, (1, 3_000, 30_000), "kernels"
LAUNCHES = inputs.generate_gpu_launches, (1, 2_000, 20_000), "kernels"
MIXED = inputs.generate_all_dialects, (0, 20_000, 200_000), "lines"

WORKLOADS = [
    Workload("Read and print loop nests", *NESTS, xdsl=()),
    Workload("Read and print scf loops", *LOWERED),
    Workload("Read and print one long function", *FOLDABLE, xdsl=()),
    Workload(
        "Read and print linalg", inputs.generate_generic_kernels, (1, 16_000, 160_000), "kernels", xdsl=()
    ),
    Workload("Read and print weights", inputs.generate_weights, (0, 50, 500), "MB"),
    Workload("Read and print every dialect", *MIXED, (ANY_DIALECT,)),
    Workload("Read, and print with locations", *NESTS, ("-mlir-print-debuginfo",)),
    Workload("`-cse` on loop nests", *NESTS, (CSE,), xdsl=("-p", "cse")),
    Workload(
        "`-cse`, one value with many users",
        inputs.generate_many_users,
        (0, 100_000, 1_000_000),
        "ops",
        (CSE,),
    ),
    Workload("`-canonicalize` on loop nests", *NESTS, (CANONICALIZE,), xdsl=("-p", "canonicalize")),
    Workload("`-canonicalize` on scf loops", *LOWERED, (CANONICALIZE,)),
    Workload("`-canonicalize` on foldable ops", *FOLDABLE, (CANONICALIZE,), xdsl=("-p", "canonicalize")),
    Workload("`-canonicalize` on every dialect", *MIXED, (ANY_DIALECT, CANONICALIZE)),
    Workload(
        "`-canonicalize`, many blocks",
        inputs.generate_many_blocks,
        (0, 20_000, 200_000),
        "blocks",
        (CANONICALIZE,),
    ),
    Workload(
        "`-canonicalize`, many symbols",
        inputs.generate_many_symbols,
        (0, 10_000, 100_000),
        "functions",
        (CANONICALIZE,),
    ),
    Workload(
        "`-canonicalize`, a deep nest", inputs.generate_deep_nest, (0, 150, 1_500), "levels", (CANONICALIZE,)
    ),
    Workload("`-pass-pipeline`, CSE on each function", *NESTS, create_function_pipeline_flags("cse")),
    Workload(
        "`-affine-loop-unroll`",
        *NESTS,
        ("-affine-loop-unroll",),
        create_function_pipeline_flags("affine-loop-unroll"),
    ),
    Workload(
        "`-sparse-schedule`",
        *SPARSE,
        ("-sparse-schedule",),
        ("-sparse-reinterpret-map=scope=only-generic",),
    ),
    Workload("`-linalg-specialize-generic-ops`", *GENERICS, ("-linalg-specialize-generic-ops",)),
    Workload(
        "`-linalg-generalize-named-ops`",
        inputs.generate_convolutions,
        (1, 4_000, 40_000),
        "kernels",
        ("-linalg-generalize-named-ops",),
    ),
    Workload(
        "Winograd: convert and decompose",
        inputs.generate_convolutions,
        (1, 800, 8_000),
        "kernels",
        ("-linalg-winograd-conv2d", "-linalg-decompose-winograd"),
        (
            "-test-linalg-transform-patterns=test-winograd-conv2d",
            "-test-linalg-transform-patterns=test-decompose-winograd-ops",
        ),
    ),
    Workload("`-linalg-morph-ops`", *GENERICS, ("-linalg-morph-ops=generic-to-named",)),
    Workload("`-sparse-reinterpret-map`", *SPARSE, ("-sparse-reinterpret-map",)),
    Workload(
        "GPU: sink and outline", *LAUNCHES, ("-gpu-launch-sink-index-computations", "-gpu-kernel-outlining")
    ),
    Workload(
        "`-transform-interpreter`, tiling",
        inputs.generate_tiling_script,
        (1, 1_000, 10_000),
        "kernels",
        ("-transform-interpreter",),
    ),
    PyOptOnlyWorkload(
        "`--run`, a scalar loop",
        inputs.generate_scalar_program,
        (10, 30_000, 300_000),
        "iterations",
        ("--run",),
    ),
    PyOptOnlyWorkload(
        "`--verify-semantics` on Winograd",
        inputs.generate_convolutions,
        (1, 10, 100),
        "kernels",
        ("-linalg-winograd-conv2d", "--verify-semantics"),
    ),
    GoldenWorkload(
        "`--golden`, beside one process a file",
        inputs.generate_affine_loop_nests,
        (3, 300, 3_000),
        "files",
        (CANONICALIZE,),
    ),
    Workload("`-canonicalize -cse` on loop nests", *NESTS, (CANONICALIZE, CSE)),
]
