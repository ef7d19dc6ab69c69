"""The workloads of reading and writing bytecode."""

import subprocess
from pathlib import Path
from random import Random

import inputs
from workloads import Workload

EMIT_BYTECODE = ("-emit-bytecode",)


class BytecodeWorkload(Workload):
    """Both tools read the bytecode that py-opt writes for the generated text."""

    def get_input_path(self, generated_path: Path) -> Path:
        return generated_path.with_suffix(".mlirbc")

    def create_command(self, tool: str, path: Path) -> list[str]:
        subprocess.run([tool, path, *EMIT_BYTECODE, "-o", self.get_input_path(path)], check=True)
        return super().create_command(tool, path)


def generate_binary_weights(rng: Random, megabytes: int) -> str:
    """Return a function whose constants total `megabytes` of data, which is half their size as text."""
    return inputs.generate_weights(rng, 2 * megabytes)


WEIGHTS = generate_binary_weights, (0, 50, 250), "MB"
OPS = inputs.generate_foldable_ops, (10, 100_000, 1_000_000), "ops"

WORKLOADS = [
    BytecodeWorkload("Bytecode: read and write weights", *WEIGHTS, EMIT_BYTECODE),
    BytecodeWorkload("Bytecode: read and write one long function", *OPS, EMIT_BYTECODE),
    BytecodeWorkload(
        "Bytecode: read and write loop nests",
        inputs.generate_affine_loop_nests,
        (1, 10_000, 100_000),
        "nests",
        EMIT_BYTECODE,
    ),
    Workload("Bytecode: convert weights from text", *WEIGHTS, EMIT_BYTECODE),
    Workload("Bytecode: convert one long function from text", *OPS, EMIT_BYTECODE),
]
