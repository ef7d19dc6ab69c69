"""Transform scripts that visit many functions, one at a time."""

from random import Random

from workloads import Workload

_KERNEL = """\
func.func @kernel{index}(%source: memref<?xf32>, %target: memref<?xf32>) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.constant {size} : index
  scf.for %i = %c0 to %size step %c1 {{
    %x = memref.load %source[%i] : memref<?xf32>
    %square = arith.mulf %x, %x : f32
    memref.store %square, %target[%i] : memref<?xf32>
  }}
  return
}}
"""
_SCRIPT = """\
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %functions = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.foreach %functions : !transform.any_op {
    ^bb0(%function: !transform.any_op):
      %loop = transform.structured.match ops{["scf.for"]} in %function
          : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %loop {factor = 4} : !transform.any_op
      transform.apply_cse to %function : !transform.any_op
    }
    transform.yield
  }
}
"""


def generate_scheduled_kernels(rng: Random, count: int) -> str:
    """Return `count` functions with one loop each, and a script that unrolls them."""
    return "".join([_KERNEL.format(index=index, size=rng.randint(8, 64)) for index in range(count)]) + _SCRIPT


WORKLOADS = [
    Workload(
        "`transform.foreach` and `loop.unroll`",
        generate_scheduled_kernels,
        (1, 300, 3_000),
        "kernels",
        ("-transform-interpreter",),
    )
]
