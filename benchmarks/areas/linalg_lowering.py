"""The workloads of elementwise fusion, and of lowering linalg and affine ops to scf loops."""

from random import Random

import inputs
from workloads import Workload

_STEP = """\
  %v{next} = linalg.generic {{indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}}
      ins(%v{index}, %bias : !t, !t) outs(%bias : !t) {{
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }} -> !t
"""
_CHAIN_LENGTH = 4

_MATMUL = """\
func.func @matmul{index}(%a: memref<?x{size}xf32>, %b: memref<{size}x8xf32>, %c: memref<?x8xf32>) {{
  linalg.matmul ins(%a, %b : memref<?x{size}xf32>, memref<{size}x8xf32>) outs(%c : memref<?x8xf32>)
  return
}}
"""


def generate_elementwise_chains(rng: Random, count: int) -> str:
    """Return `count` functions, each a chain of elementwise ops on tensors."""
    steps = "".join([_STEP.format(index=index, next=index + 1) for index in range(_CHAIN_LENGTH)])
    body = f"(%v0: !t, %bias: !t) -> !t {{\n{steps}  return %v{_CHAIN_LENGTH} : !t\n}}\n"
    header = "#id = affine_map<(i, j) -> (i, j)>\n!t = tensor<1x64xf32>\n"
    return header + "".join([f"func.func @chain{index}{body}" for index in range(count)])


def generate_buffer_matmuls(rng: Random, count: int) -> str:
    """Return `count` functions, each one `linalg.matmul` on buffers."""
    return "".join([_MATMUL.format(index=index, size=rng.randint(2, 200)) for index in range(count)])


CHAINS = generate_elementwise_chains, (1, 1_000, 10_000), "chains"

WORKLOADS = [
    Workload("`-linalg-fuse-elementwise-ops`", *CHAINS, ("-linalg-fuse-elementwise-ops",)),
    Workload("`-linalg-fold-unit-extent-dims`", *CHAINS, ("-linalg-fold-unit-extent-dims",)),
    Workload(
        "`-convert-linalg-to-loops`",
        generate_buffer_matmuls,
        (1, 2_000, 20_000),
        "ops",
        ("-convert-linalg-to-loops",),
    ),
    Workload(
        "`-lower-affine`", inputs.generate_affine_loop_nests, (1, 2_000, 20_000), "nests", ("-lower-affine",)
    ),
]
