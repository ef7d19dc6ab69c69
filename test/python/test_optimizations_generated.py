"""The generic passes preserve results on seeded programs with calls, recursion and arbitrary branches."""

import os
import random

import pytest

from pyopt import api

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "5"))
TOTAL_OPS = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui"]
DIVISION_OPS = ["divsi", "divui", "remsi", "remui", "floordivsi", "ceildivsi", "shrsi", "shrui", "shli"]
PREDICATES = ["eq", "ne", "slt", "sge", "ult", "ugt"]
PIPELINES = [
    "-inline",
    "-inline=default-pipeline= -sccp -symbol-dce",
    "-sccp -remove-dead-values",
    "-remove-dead-values=canonicalize=false",
    "-sroa -mem2reg -sccp",
    "-sroa -mem2reg -int-range-optimizations",
    "-arith-unsigned-when-equivalent -arith-int-range-narrowing=int-bitwidths-supported=4,8",
    "-control-flow-sink -loop-invariant-code-motion -duplicate-function-elimination",
]


class FunctionGenerator:
    """Generates `(fuel, x, y) -> (i16, i16)`. Each block and each call consumes fuel, so every run ends."""

    def __init__(self, rng, callees):
        self.rng = rng
        self.callees = callees
        self.lines = []

    def define(self, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def define_constant(self, candidates):
        return self.define(f"arith.constant {self.rng.choice(candidates)} : i16")

    def define_condition(self, values):
        lhs, rhs = self.rng.choices(values, k=2)
        return self.define(f"arith.cmpi {self.rng.choice(PREDICATES)}, {lhs}, {rhs} : i16")

    def generate_region(self, values, depth):
        values = self.generate_ops(values, depth + 1)
        self.lines.append(f"scf.yield {self.rng.choice(values[-3:])} : i16")

    def generate_ops(self, values, depth=0):
        values = list(values)
        for _ in range(self.rng.randint(1, 4)):
            values.append(self.generate_op(values, depth))
        return values

    def generate_op(self, values, depth):
        rng = self.rng
        lhs, rhs = rng.choices(values[-6:], k=2)
        match rng.randrange(10 if depth < 2 else 7):
            case 0:
                return self.define_constant([-129, -8, -1, 0, 1, 7, 15, 200])
            case 1:
                return self.define(
                    f"arith.{rng.choice(DIVISION_OPS)} {lhs}, {self.define_constant([1, 3, 9])} : i16"
                )
            case 2:
                return self.define(f"arith.andi {lhs}, {self.define_constant([3, 15, 255])} : i16")
            case 3:
                return self.define(f"arith.select {self.define_condition(values)}, {lhs}, {rhs} : i16")
            case 4 if depth == 0:
                self.lines.append(f"memref.store {lhs}, %slots[%i{rng.randrange(2)}] : memref<2xi16>")
                return self.define(f"memref.load %slots[%i{rng.randrange(2)}] : memref<2xi16>")
            case 7:
                result = self.define(f"scf.if {self.define_condition(values)} -> i16 {{")
                self.generate_region(values, depth)
                self.lines.append("} else {")
                self.generate_region(values, depth)
                self.lines.append("}")
                return result
            case 8:
                lower, upper = self.define_constant([-2, 0, 1]), self.define_constant([0, 2, 3])
                index, carried = f"%index{len(self.lines)}", f"%carried{len(self.lines)}"
                header = f"{index} = {lower} to {upper} step %one iter_args({carried} = {lhs})"
                result = self.define(f"scf.for {header} -> i16 : i16 {{")
                self.generate_region([*values, index, carried], depth)
                self.lines.append("}")
                return result
            case 9 if depth == 0:
                name, signature = f"%call{len(self.lines)}", "(i16, i16, i16) -> (i16, i16)"
                fuel = self.define("arith.shrsi %fuel, %two : i16")
                self.lines.append(
                    f"{name}:2 = func.call @{rng.choice(self.callees)}({fuel}, {lhs}, {rhs}) : {signature}"
                )
                return f"{name}#{rng.randrange(2)}"
        return self.define(f"arith.{rng.choice(TOTAL_OPS)} {lhs}, {rhs} : i16")

    def generate_function(self, name):
        rng, lines = self.rng, self.lines
        lines += [f"func.func private @{name}(%fuel: i16, %x: i16, %y: i16) -> (i16, i16) {{"]
        lines += ["%one = arith.constant 1 : i16", "%two = arith.constant 2 : i16"]
        lines += ["%slots = memref.alloca() : memref<2xi16>"]
        for index, value in enumerate(["%y", "%two"]):
            lines += [f"%i{index} = arith.constant {index} : index"]
            lines += [f"memref.store {value}, %slots[%i{index}] : memref<2xi16>"]
        lines += ["cf.br ^b0(%fuel, %x : i16, i16)"]
        block_count = rng.randint(1, 3)
        for block in range(block_count):
            lines += [f"^b{block}(%fuel{block}: i16, %a{block}: i16):"]
            is_done = self.define(f"arith.cmpi slt, %fuel{block}, %one : i16")
            lines += [f"cf.cond_br {is_done}, ^exit(%a{block} : i16), ^body{block}", f"^body{block}:"]
            values = self.generate_ops(["%y", "%two", f"%a{block}"])
            fuel = self.define(f"arith.shrsi %fuel{block}, %one : i16")
            edges = [
                f"^b{rng.randrange(block_count)}({fuel}, {rng.choice(values[-2:])} : i16, i16)" for _ in "tf"
            ]
            lines += [f"cf.cond_br {self.define_condition(values)}, {edges[0]}, {edges[1]}"]
        lines += ["^exit(%result: i16):", "%last = memref.load %slots[%i1] : memref<2xi16>"]
        return "\n".join([*lines, "return %result, %last : i16, i16", "}"])


def generate_program(rng):
    functions = []
    for index in range(3):
        callees = [f"f{callee}" for callee in range(index if index and rng.random() < 0.7 else 3)]
        functions.append(FunctionGenerator(rng, callees).generate_function(f"f{index}"))
    return "\n".join(
        [
            *functions,
            "func.func @entry(%x: i16, %y: i16) -> i16 {",
            f"%fuel = arith.constant {rng.choice([1, 6, 17])} : i16",
            f"%k = arith.constant {rng.choice([-3, 0, 5])} : i16",
            f"%r:2 = call @f2(%fuel, {rng.choice(['%x', '%k'])}, {rng.choice(['%y', '%k'])})",
            "  : (i16, i16, i16) -> (i16, i16)",
            f"return %r#{rng.choice([0, 0, 1])} : i16",
            "}",
        ]
    )


def run_entry(module):
    return [int(api.run(module, "entry", x, y)[0]) for x, y in [(0, 0), (5, -7), (-300, 129), (32767, 2)]]


@pytest.mark.parametrize("flags", PIPELINES)
def test_results_are_preserved(flags):
    rng = random.Random(f"{SEED} {flags}")
    passes = [flag[1:].partition("=") for flag in flags.split()]
    pipeline = ",".join(f"{name}{{{options}}}" for name, _, options in passes)
    changed_count = 0
    for _ in range(PROGRAM_COUNT):
        module = api.parse(generate_program(rng))
        original, expected = api.to_text(module), run_entry(module)
        api.run_passes(module, pipeline)
        changed_count += api.to_text(module) != original
        assert run_entry(module) == expected, original
    assert changed_count > 0


def test_inlining_growth_is_limited():
    functions = ["func.func private @f0(%x: i32) -> i32 { %y = arith.muli %x, %x : i32\n return %y : i32 }"]
    for depth in range(1, 41):
        call = f"call @f{depth - 1}"
        functions.append(
            f"func.func @f{depth}(%x: i32) -> i32 {{ %y = {call}(%x) : (i32) -> i32\n"
            f"%z = {call}(%y) : (i32) -> i32\n return %z : i32 }}"
        )
    module = api.parse("\n".join(functions))
    op_count = len(module.walk())
    (warning,) = api.run_passes(module, "inline{default-pipeline=}")
    limit = 200_000 + 20 * op_count
    assert f"limit of {limit} ops" in warning.message
    assert limit // 2 < len(module.walk()) <= limit + op_count
