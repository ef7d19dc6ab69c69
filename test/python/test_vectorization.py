"""Vectorization preserves the results of seeded random ops."""

import os
from random import Random

import numpy as np
import pytest
from type_text import format_shaped_type

from pyopt import api

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "20"))
SCRIPT = """
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %target = transform.structured.match attributes {target} in %root : (!op) -> !op
    transform.structured.vectorize %target vector_sizes SIZES {vectorize_nd_extract} : !op
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    CLEANUP
    transform.yield
  }
}
"""
CLEANUP = "%new = transform.structured.vectorize_children_and_apply_patterns %function : (!op) -> !op"


def enlarge_sizes(rng, shape):
    return [size + rng.randint(0, 2) for size in shape] if rng.random() < 0.6 else []


def generate_generic(rng):
    """Return the shapes of %a, %b and %init, the ops that define %r, and the vector sizes."""
    ranges = [rng.choice((1, 1, 2, 3, 4)) for _ in range(rng.randint(1, 3))]
    loops = range(len(ranges))
    indexed = [rng.sample(loops, count) for count in (len(loops), *rng.choices(range(len(loops) + 1), k=2))]
    shapes = [[ranges[loop] for loop in operand] for operand in indexed]
    names = [", ".join(f"d{loop}" for loop in operand) for operand in (loops, *indexed)]
    maps = ", ".join(f"affine_map<({names[0]}) -> ({results})>" for results in names[1:])
    kinds = ", ".join('"parallel"' if loop in indexed[2] else '"reduction"' for loop in loops)
    row, column = rng.choices(["%i", "%j", "%one", "%sum"], k=2)
    lhs, rhs = rng.choices(["%x", "%y", "%index", "%element", "%three"], k=2)
    a, b, init = map(format_shaped_type, shapes)
    text = f"""
      %table = arith.constant dense<{np.arange(64).reshape(8, 8).tolist()}> : tensor<8x8xi32>
      %r = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
          ins(%a, %b : {a}, {b}) outs(%init : {init}) attrs = {{target}} {{
      ^bb0(%x: i32, %y: i32, %acc: i32):
        %one = arith.constant 1 : index
        %three = arith.constant 3 : i32
        %i = linalg.index {rng.choice(loops)} : index
        %j = linalg.index {rng.choice(loops)} : index
        %sum = arith.addi %i, {rng.choice(["%j", "%one"])} : index
        %index = arith.index_cast %sum : index to i32
        %element = tensor.extract %table[{row}, {column}] : tensor<8x8xi32>
        %divisor = arith.maxsi {rhs}, %three : i32
        %value = arith.{rng.choice(["subi", "muli", "remsi"])} {lhs}, %divisor : i32
        %new = arith.{rng.choice(["addi", "xori", "maxsi", "muli"])} %value, %acc : i32
        linalg.yield %new : i32
      }} -> {init}"""
    return shapes, text, enlarge_sizes(rng, ranges)


def generate_convolution(rng):
    channels, filters, width, taps, stride, dilation = (rng.randint(1, 3) for _ in range(6))
    extent = (width - 1) * stride + (taps - 1) * dilation + rng.randint(1, 2)
    name, *shapes = rng.choice([
        ("conv_1d_nwc_wcf", [2, extent, channels], [taps, channels, filters], [2, width, filters]),
        ("conv_1d_ncw_fcw", [2, channels, extent], [filters, channels, taps], [2, filters, width]),
        ("depthwise_conv_1d_nwc_wc", [2, extent, channels], [taps, channels], [2, width, channels]),
        ("pooling_nwc_min", [2, extent, channels], [taps], [2, width, channels]),
        ("pooling_ncw_sum", [2, channels, extent], [taps], [2, channels, width]),
    ])  # fmt: skip
    a, b, init = map(format_shaped_type, shapes)
    steps = f"strides = dense<{stride}> : tensor<1xi64>, dilations = dense<{dilation}> : tensor<1xi64>"
    return (
        shapes,
        f"%r = linalg.{name} {{target, {steps}}} ins(%a, %b : {a}, {b}) outs(%init : {init}) -> {init}",
        [],
    )


def generate_packing(rng):
    shape = [rng.randint(1, 5) for _ in range(3)]
    order, dims = rng.sample(range(3), 3), rng.sample(range(3), rng.randint(1, 2))
    tiles = {dim: rng.randint(1, 3) for dim in dims}
    outer = [-(-shape[dim] // tiles.get(dim, 1)) for dim in order]
    packed, sizes = [*outer, *tiles.values()], enlarge_sizes(rng, outer)
    op, shapes = rng.choice(
        [("pack %a padding_value(%padding : i32)", [shape, [], packed]), ("unpack %a", [packed, [], shape])]
    )
    text = f"""%padding = arith.constant 9 : i32
      %r = linalg.{op} outer_dims_perm = {order} inner_dims_pos = {dims} inner_tiles = {[*tiles.values()]}
          into %init {{target}} : {format_shaped_type(shapes[0])} -> {format_shaped_type(shapes[2])}"""
    return shapes, text, sizes and [*sizes, *tiles.values()]


def generate_insertion(rng):
    sizes, offsets = [rng.randint(1, 3) for _ in range(3)], [rng.randint(0, 1) for _ in range(3)]
    source = [size for size in sizes if size != 1 or rng.random() < 0.5]
    shape = [size + offset + rng.randint(0, 2) for size, offset in zip(sizes, offsets, strict=True)]
    init = format_shaped_type(shape)
    text = f"""%padding = arith.constant 9 : i32
      %fill = linalg.fill ins(%padding : i32) outs(%init : {init}) -> {init}
      %r = tensor.insert_slice %a into {rng.choice(["%init", "%fill"])}{offsets} {sizes} [1, 1, 1] {{target}}
          : {format_shaped_type(source)} into {init}"""
    return [source, [], shape], text, enlarge_sizes(rng, source)


@pytest.mark.parametrize(
    "generate", [generate_generic, generate_convolution, generate_packing, generate_insertion]
)
def test_vectorization_preserves_results(generate):
    rng, numbers = Random(SEED), np.random.default_rng(SEED)
    for _ in range(PROGRAM_COUNT):
        shapes, ops, sizes = generate(rng)
        a, b, init = map(format_shaped_type, shapes)
        text = f"func.func @f(%a: {a}, %b: {b}, %init: {init}) -> {init} {{\n{ops}\nreturn %r : {init}\n}}"
        text += SCRIPT.replace("SIZES", str(sizes)).replace("CLEANUP", rng.choice(["", CLEANUP]))
        inputs = [numbers.integers(-9, 9, shape, np.int32) for shape in shapes]
        module = api.parse(text)
        (expected,) = api.run(module, "f", *inputs)
        api.run_passes(module, "transform-interpreter")
        assert api.run(module, "f", *inputs)[0].tolist() == expected.tolist(), text
