"""Tiling keeps the results of random ops, whatever the tile sizes and the order of the loops."""

import random

import pytest
from type_text import format_shaped_type

HANDLE = "!transform.any_op"
EXPECTED_FAILURE_REASON = "does not have a constant stride"


def format_tensor_type(*shape):
    return format_shaped_type(shape)


def generate_gather(rng):
    rows, columns = rng.randint(2, 7), rng.randint(2, 7)
    subscript, length = rng.choice(
        [
            ("i + j", rows + columns - 1),
            ("i * 2 + 1", 2 * rows),
            ("i floordiv 2", (rows + 1) // 2),
            ("j mod 2", 2),
            (f"{rows - 1} - i", rows),
        ]
    )
    types = [format_tensor_type(columns, rows), format_tensor_type(length), format_tensor_type(rows)]
    maps = ", ".join(f"affine_map<(i, j) -> ({results})>" for results in ("j, i", subscript, "i"))
    op = f"""linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "reduction"]}}
        ins(%a0, %a1 : {types[0]}, {types[1]}) outs(%a2 : {types[2]}) {{
      ^bb0(%x: i32, %y: i32, %sum: i32):
        %index = linalg.index {rng.randrange(2)} : index
        %position = arith.index_cast %index : index to i32
        %mixed = arith.xori %x, %position : i32
        %product = arith.muli %mixed, %y : i32
        %next = arith.addi %sum, %product : i32
        linalg.yield %next : i32
      }} -> {types[2]}"""
    return types, types[2], op


def generate_pack_like(rng):
    shape = [rng.randint(1, 9), rng.randint(1, 9)]
    blocks = {dim: rng.randint(2, 4) for dim in rng.sample(range(2), rng.randint(1, 2))}
    order = rng.sample(range(2), 2)
    packed = format_tensor_type(*[-(-shape[dim] // blocks.get(dim, 1)) for dim in order], *blocks.values())
    layout = f"outer_dims_perm = {order} inner_dims_pos = {[*blocks]} inner_tiles = {[*blocks.values()]}"
    start, types = rng.choice(
        [
            ("pack %a0 padding_value(%p : i32)", [format_tensor_type(*shape), packed]),
            ("unpack %a0", [packed, format_tensor_type(*shape)]),
        ]
    )
    return types, types[1], f"linalg.{start} {layout} into %a1 : {types[0]} -> {types[1]}"


def generate_pad(rng):
    shape = [rng.randint(1, 5), rng.randint(1, 5)]
    low, high = ([rng.choice([0, 1, 4]) for _ in shape] for _ in range(2))
    result = format_tensor_type(*map(sum, zip(low, shape, high)))
    body = "{ ^bb0(%i: index, %j: index): tensor.yield %p : i32 }"
    return (
        [format_tensor_type(*shape)],
        result,
        f"tensor.pad %a0 low{low} high{high} {body} : {format_tensor_type(*shape)} to {result}",
    )


def generate_two_level_tiling(rng, types, result, op):
    arguments = "".join(f", %a{index}: {type}" for index, type in enumerate(types))
    steps = ""
    for level in range(2):
        sizes = [rng.choice([1, 2, 3, 4, 6]), rng.choice([0, 2, 3])]
        rng.shuffle(sizes)
        loops = 2 - sizes.count(0)
        steps += f"""%t{level + 1}, %loops{level}:{loops} = transform.structured.tile_using_for %t{level}
            tile_sizes {sizes} interchange = {rng.sample(range(2), 2)}
            : ({HANDLE}) -> ({", ".join([HANDLE] * (loops + 1))})\n"""
    return f"""
        func.func @f(%p: i32{arguments}) -> {result} {{
          %result = {op}
          return %result : {result}
        }}
        module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: {HANDLE}) {{
            %t0 = transform.structured.match interface{{TilingInterface}} in %root : ({HANDLE}) -> {HANDLE}
            {steps}
            transform.yield
          }}
        }}"""


@pytest.mark.parametrize("make_op", [generate_gather, generate_pack_like, generate_pad])
def test_tiling_preserves_results(py_opt, make_op):
    rng = random.Random(make_op.__name__)
    programs = [generate_two_level_tiling(rng, *make_op(rng)) for _ in range(20)]
    flags = ["-split-input-file", "-transform-interpreter", "--verify-semantics"]
    run = py_opt(*flags, input="\n// -----\n".join(programs), text=True)
    error_messages = [line for line in run.stderr.splitlines() if "error:" in line or "warning:" in line]
    assert [line for line in error_messages if EXPECTED_FAILURE_REASON not in line] == []
    assert run.stdout.count("func.func @f") == len(programs) - len(error_messages) > len(programs) // 3
