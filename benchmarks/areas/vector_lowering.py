"""The workloads of lowering vector ops."""

from random import Random

from workloads import Workload

_KERNEL = """\
func.func @kernel{index}(%a: memref<?x?xf32>, %c: memref<?x?xf32>, %i: index, %acc: !tile) {{
  %zero = arith.constant 0.0 : f32
  %tile = vector.transfer_read %a[%i, %i], %zero : memref<?x?xf32>, vector<{depth}x4xf32>
  %product = vector.contract #product %tile, %tile, %acc
      : vector<{depth}x4xf32>, vector<{depth}x4xf32> into !tile
  vector.transfer_write %product, %c[%i, %i] : !tile, memref<?x?xf32>
  return
}}
"""
_HEADER = """\
!tile = vector<4x4xf32>
#product = {
  indexing_maps = [
    affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]}
"""


def generate_vector_kernels(rng: Random, count: int) -> str:
    """Return `count` functions, each of which reads a tile, contracts it and writes the product."""
    return _HEADER + "".join([_KERNEL.format(index=index, depth=rng.randint(2, 4)) for index in range(count)])


KERNELS = generate_vector_kernels, (1, 300, 3_000), "kernels"

WORKLOADS = [
    Workload("`-convert-vector-to-scf`", *KERNELS, ("-convert-vector-to-scf",)),
    Workload("`-convert-vector-to-llvm`", *KERNELS, ("-convert-vector-to-llvm",)),
]
