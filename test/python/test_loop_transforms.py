"""Each `transform.loop` op preserves the results of seeded random loops, or refuses them."""

import os
from random import Random

import pytest

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "12"))
BUFFER = "memref<32xi32>"
FOR = '!transform.op<"scf.for">'
PROGRAM = """
func.func @main(%a: {buffer}, %b: {buffer}, %init: i32) -> i32 {{
  {constants}
  {loops}
  return {result} : i32
}}
module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: !transform.any_op) {{
    transform.sequence %root : !transform.any_op failures(suppress) {{
    ^bb0(%scope: !transform.any_op):
      %all = transform.structured.match attributes {{outer}} in %scope : (!transform.any_op) -> {handle}
      %first, %second = transform.split_handle %all : ({handle}) -> ({handle}, {handle})
      {transform}
    }}
    transform.yield
  }}
}}
"""
TRANSFORMS = {
    "unroll": "transform.loop.unroll %first {{factor = {number}}} : {handle}",
    "unroll_and_jam": "transform.loop.unroll_and_jam %second {{factor = {number}}} : {handle}",
    "pipeline": "transform.loop.pipeline %first {{iteration_interval = {number}}} : ({handle}) -> {handle}",
    "fuse_down": "transform.loop.fuse_sibling %first into %second : ({handle}, {handle}) -> {handle}",
    "fuse_up": "transform.loop.fuse_sibling %second into %first : ({handle}, {handle}) -> {handle}",
}


def generate_statements(rng, prefix, indices, values):
    """Return loads, arithmetic and stores at `indices` plus offsets, and append their results to `values`."""
    lines = []
    for position in range(rng.randint(2, 5)):
        name, kind = f"%{prefix}{position}", rng.choice(["load", "load", "compute", "compute", "store"])
        element = f"{rng.choice(['%a', '%b'])}[{name}_index] : {BUFFER}"
        lines.append(f"{name}_index = arith.addi {rng.choice(indices)}, %c{rng.randrange(3)} : index")
        if kind == "store":
            lines.append(f"memref.store {rng.choice(values)}, {element}")
            continue
        operands = f"{rng.choice(values)}, {values[-1]}"
        lines.append(
            f"{name} = " + (f"memref.load {element}" if kind == "load" else f"arith.subi {operands} : i32")
        )
        values.append(name)
    return lines


def generate_program(rng, transform):
    """Return a function with a loop that carries a value and a loop nest, and a script for them."""
    lower = rng.randrange(3)
    bounds = f"%i = %c{lower} to %c{lower + rng.randint(1, 13)} step %c{rng.randint(1, 2)}"
    values = ["%init", "%carried"]
    first = generate_statements(rng, "x", ["%i"], values)
    nest_values = ["%init"]
    outer = generate_statements(rng, "y", ["%i"], nest_values)
    inner = generate_statements(rng, "z", ["%i", "%i", "%j"], nest_values)
    loops = [
        f"%result = scf.for {bounds} iter_args(%carried = %init) -> i32 {{",
        *first,
        f"scf.yield {values[-1]} : i32",
        "} {outer}",
        f"scf.for {bounds} {{",
        *outer,
        "scf.for %j = %c0 to %c2 step %c1 {",
        *inner,
        "}} {outer}",
    ]
    return PROGRAM.format(
        buffer=BUFFER,
        constants="\n".join(f"%c{number} = arith.constant {number} : index" for number in range(16)),
        loops="\n".join(loops),
        result="%result",
        handle=FOR,
        transform=transform.format(number=rng.randint(1, 3), handle=FOR),
    )


@pytest.mark.parametrize("name", TRANSFORMS)
def test_loop_transform_preserves_results(py_opt, name):
    rng = Random(f"{SEED} {name}")
    text = "// -----\n".join(generate_program(rng, TRANSFORMS[name]) for _ in range(PROGRAM_COUNT))
    flags = ["-split-input-file", "-transform-interpreter", "--verify-semantics", "--explain"]
    process = py_opt(*flags, input=text.encode())
    assert process.returncode == 0, process.stderr.decode()
    assert process.stderr.count(b"remark: suppressed") < PROGRAM_COUNT
