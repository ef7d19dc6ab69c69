"""Transform scripts that tile, pad and pack many matmuls."""

from random import Random

from workloads import Workload

_KERNEL = """\
func.func @kernel{index}(%a: {type}, %b: {type}, %c: {type}) -> {type} {{
  %r = linalg.matmul ins(%a, %b : {type}, {type}) outs(%c : {type}) -> {type}
  return %r : {type}
}}
"""
_SCRIPT = """\
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["linalg.matmul"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiles, %loops = transform.structured.tile_using_forall %ops tile_sizes [8, 16]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded:3 = transform.structured.pad %tiles {padding_dimensions = [0, 1]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""
AMOUNTS = (1, 100, 1_000)


def generate_matmuls(rng: Random, count: int) -> str:
    """Return `count` functions with one square matmul each."""
    sizes = [rng.randint(20, 200) for _ in range(count)]
    return "".join(_KERNEL.format(index=i, type=f"tensor<{n}x{n}xf32>") for i, n in enumerate(sizes))


def generate_scheduled_matmuls(rng: Random, count: int) -> str:
    return generate_matmuls(rng, count) + _SCRIPT


WORKLOADS = [
    Workload(
        "`tile_using_forall` and `pad`",
        generate_scheduled_matmuls,
        AMOUNTS,
        "kernels",
        ("-transform-interpreter",),
    ),
    Workload(
        "`-linalg-block-pack-matmul`",
        generate_matmuls,
        AMOUNTS,
        "kernels",
        ("-linalg-block-pack-matmul=block-factors=8,16,8",),
    ),
]
