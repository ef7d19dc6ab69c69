"""Random schedules on a small layer keep its results."""

import os
from random import Random

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "20"))
OP = "!transform.any_op"


def format_step(text, result_count, operand_count=1):
    operands, results = ", ".join([OP] * operand_count), ", ".join([OP] * result_count)
    return f"transform.structured.{text} : ({operands}) -> ({results})"


def format_match(name):
    return f"%{name} = " + format_step(f'match ops{{["linalg.{name}"]}} in %root', 1)


def choose_schedule(rng):
    """Return the steps of a schedule, each of which must apply."""
    m, n, k = rng.randint(1, 4), rng.randint(0, 4), rng.randint(1, 4)
    sizes, loop_count = f"[{m}, {n}, {k}]", 2 + (n > 0)
    parallel = f"{rng.choice(['tile_sizes', 'num_threads'])} [{m}, {n}]"
    tile = f"%t:{loop_count + 1} = " + format_step(
        f"tile_using_for %matmul tile_sizes {sizes}", loop_count + 1
    )
    pad = "%p:3 = " + format_step("pad %t#0 {padding_dimensions = [0, 2], nofold_flags = [1]}", 3)
    return rng.choice([
        [format_step(f"fuse %matmul tile_sizes {sizes}", loop_count + 1)],
        [format_step(f"fuse %add tile_sizes [{m}, {n}]", loop_count)],
        [
            "%t:2 = " + format_step(f"tile_using_forall %add {parallel}", 2),
            "%u:2 = " + format_step("fuse_into_containing_op %matmul into %t#1", 2, 2),
            format_step("fuse_into_containing_op %fill into %u#1", 2, 2),
        ],
        [
            "%t:2 = " + format_step(f"tile_using_forall %matmul {parallel}", 2),
            format_step("fuse_into_containing_op %fill into %t#1", 2, 2),
        ],
        [
            tile,
            pad,
            f"%pad = transform.get_producer_of_operand %p#0[0] : ({OP}) -> {OP}",
            format_step(f"hoist_pad %pad by {rng.randint(1, loop_count)} loops", 1),
        ],
        [format_step(f"pack %matmul packed_sizes = {sizes}", 1)],
        [format_step(f"pad_tiling_interface %matmul to padding_sizes {sizes} pad_to_multiple_of", 2)],
        [format_step(f"tile_reduction_using_for %matmul by tile_sizes = [0, 0, {k}]", 4)],
        [format_step(f"tile_reduction_using_forall %matmul by num_threads = [0, 0, {k}]", 4)],
        [f"transform.structured.split %matmul after {m} {{dimension = {rng.randrange(3)}}} : {OP}"],
    ])  # fmt: skip


def generate_program(rng):
    m, n, k = (rng.randint(1, 7) for _ in range(3))
    lhs, rhs, out = f"tensor<{m}x{k}xi32>", f"tensor<{k}x{n}xi32>", f"tensor<{m}x{n}xi32>"
    steps = "\n".join([*map(format_match, ("fill", "matmul", "add")), *choose_schedule(rng)])
    return f"""
        func.func @layer(%a: {lhs}, %b: {rhs}, %bias: {out}, %start: i32) -> {out} {{
          %filled = linalg.fill ins(%start : i32) outs(%bias : {out}) -> {out}
          %product = linalg.matmul ins(%a, %b : {lhs}, {rhs}) outs(%filled : {out}) -> {out}
          %sum = linalg.add ins(%product, %bias : {out}, {out}) outs(%bias : {out}) -> {out}
          return %sum : {out}
        }}
        module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: {OP} {{transform.readonly}}) {{
            {steps}
            transform.yield
          }}
        }}
    """


def test_random_schedules_keep_results(py_opt):
    rng = Random(SEED)
    text = "\n// -----\n".join(generate_program(rng) for _ in range(PROGRAM_COUNT))
    result = py_opt("-split-input-file", "-transform-interpreter", "--verify-semantics", input=text.encode())
    assert (result.returncode, result.stderr.decode()) == (0, "")


def test_fusion_of_repeated_operands_is_limited(py_opt):
    type = "tensor<4xi32>"
    chain = "\n".join(
        f"%v{i + 1} = linalg.{'add' if i == 11 else 'mul'} ins(%v{i}, %v{i} : {type}, {type}) "
        f"outs(%v0 : {type}) -> {type}"
        for i in range(12)
    )
    text = f"""
        func.func @chain(%v0: {type}) -> {type} {{
          {chain}
          return %v12 : {type}
        }}
        module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: {OP} {{transform.readonly}}) {{
            {format_match("add")}
            {format_step("fuse %add tile_sizes [2]", 2)}
            transform.yield
          }}
        }}
    """
    result = py_opt("-transform-interpreter", input=text.encode())
    assert result.stdout.count(b"linalg.mul") == 11 + (2**11 - 2) + 1024  # outside, unlimited, limited
