"""The workload of tiling and vectorizing with a transform script."""

from random import Random

from workloads import Workload

_KERNEL = """\
func.func @kernel{index}(%a: tensor<{m}x{k}xf32>, %b: tensor<{k}x{n}xf32>, %c: {result}) -> {result} {{
  %0 = linalg.matmul ins(%a, %b : tensor<{m}x{k}xf32>, tensor<{k}x{n}xf32>) outs(%c : {result}) -> {result}
  return %0 : {result}
}}
"""
_SCRIPT = """\
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmuls = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiles, %loops:3 = transform.structured.tile_using_for %matmuls tile_sizes [4, 16, 8]
        : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %tiles vector_sizes [4, 16, 8] : !op
    transform.yield
  }
}
"""


def generate_matmul_kernels(rng: Random, count: int) -> str:
    """Return `count` matmuls, half of which need masks, and the script that tiles and vectorizes them."""
    kernels = []
    for index in range(count):
        m, n, k = 2 * rng.randint(4, 64), 16 * rng.randint(2, 16), 8 * rng.randint(2, 32)
        kernels.append(_KERNEL.format(index=index, m=m, n=n, k=k, result=f"tensor<{m}x{n}xf32>"))
    return "".join(kernels) + _SCRIPT


WORKLOADS = [
    Workload(
        "Tile and vectorize", generate_matmul_kernels, (1, 1_000), "kernels", ("-transform-interpreter",)
    )
]
