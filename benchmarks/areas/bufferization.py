"""The workloads of bufferization, alone and on the way to the llvm dialect."""

from pathlib import Path
from random import Random

import inputs
from workloads import Workload

BUFFERIZE = ("-one-shot-bufferize=bufferize-function-boundaries", "-buffer-deallocation-pipeline")
TO_LLVM = (
    *BUFFERIZE,
    "-convert-linalg-to-loops",
    "-expand-strided-metadata",
    "-lower-affine",
    "-convert-scf-to-cf",
    "-convert-to-llvm",
    "-reconcile-unrealized-casts",
)
TENSOR = "tensor<64xf32>"


def generate_tensor_ops(rng: Random, count: int) -> str:
    """Return one function of about `count` tensor ops: in-place updates, slices, and new tensors."""
    lines = [f"func.func @chain(%t0: {TENSOR}, %i: index, %x: f32) -> {TENSOR} {{"]
    for step in range(count // 2):
        last, recent, new = f"%t{step}", f"%t{max(0, step - rng.randrange(3))}", f"%t{step + 1}"
        lines += rng.choice(
            [
                [
                    f"%e{step} = tensor.extract {recent}[%i] : {TENSOR}",
                    f"{new} = tensor.insert %e{step} into {last}[%i] : {TENSOR}",
                ],
                [
                    f"%e{step} = tensor.empty() : {TENSOR}",
                    f"{new} = linalg.add ins({last}, {recent} : {TENSOR}, {TENSOR}) "
                    f"outs(%e{step} : {TENSOR}) -> {TENSOR}",
                ],
                [
                    f"%e{step} = tensor.extract_slice {last}[%i] [8] [1] : {TENSOR} to tensor<8xf32>",
                    f"%f{step} = linalg.fill ins(%x : f32) outs(%e{step} : tensor<8xf32>) -> tensor<8xf32>",
                    f"{new} = tensor.insert_slice %f{step} into {last}[%i] [8] [1] "
                    f": tensor<8xf32> into {TENSOR}",
                ],
            ]
        )
    return "\n".join([*lines, f"return %t{count // 2} : {TENSOR}", "}\n"])


def create_file_workloads(files: list[Path]) -> list[Workload]:
    """Return a workload for each of `files` that is a model: linalg ops on tensors in a function
    `@forward`.
    """
    return [
        Workload(
            f"Tensors to llvm, {file.name}", None, (0, file.stat().st_size >> 10), "kB", TO_LLVM, file=file
        )
        for file in files
        if "func.func @forward(" in file.read_text(encoding="utf-8")
    ]


WORKLOADS = [
    Workload(
        "Tensors to llvm, convolutions", inputs.generate_convolutions, (1, 400, 4_000), "kernels", TO_LLVM
    ),
    Workload("Bufferize one long function", generate_tensor_ops, (0, 1_000, 10_000), "ops", BUFFERIZE),
]
