"""The workloads of the tosa dialect and its lowering."""

from random import Random

from workloads import Workload


def generate_residual_blocks(rng: Random, count: int) -> str:
    """Return a function of `count` blocks, each a convolution, a clamp and an addition."""
    image, scalar = "tensor<1x16x16x8xf32>", "tensor<1xf32>"
    lines = [
        f"func.func @network(%x0: {image}, %bias: tensor<8xf32>) -> {image} {{",
        f'%zero = "tosa.const"() <{{values = dense<0.0> : {scalar}}}> : () -> {scalar}',
    ]
    for index in range(count):
        pad = rng.randrange(3)
        weight = f"tensor<8x{2 * pad + 1}x{2 * pad + 1}x8xf32>"
        window = f"pad = array<i64: {pad}, {pad}, {pad}, {pad}>, stride = array<i64: 1, 1>"
        lines.append(f"""
%weight{index} = "tosa.const"() <{{values = dense<{rng.random():.6f}> : {weight}}}> : () -> {weight}
%conv{index} = tosa.conv2d %x{index}, %weight{index}, %bias, %zero, %zero
  {{acc_type = f32, dilation = array<i64: 1, 1>, {window}}}
  : ({image}, {weight}, tensor<8xf32>, {scalar}, {scalar}) -> {image}
%relu{index} = tosa.clamp %conv{index} {{min_val = 0.0 : f32, max_val = 6.0 : f32}} : ({image}) -> {image}
%x{index + 1} = tosa.add %x{index}, %relu{index} : ({image}, {image}) -> {image}""")
    return "\n".join([*lines, f"return %x{count} : {image}", "}"])


BLOCKS = generate_residual_blocks, (1, 1_000, 10_000), "blocks"

WORKLOADS = [
    Workload("`-canonicalize` on TOSA", *BLOCKS, ("-canonicalize",)),
    Workload("`-tosa-to-linalg-pipeline`", *BLOCKS, ("-tosa-to-linalg-pipeline",)),
]
