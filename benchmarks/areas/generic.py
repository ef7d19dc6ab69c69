"""The workloads of inlining, the dataflow passes and slot promotion."""

from random import Random

import inputs
from workloads import Workload


def generate_call_trees(rng: Random, count: int) -> str:
    """Return `count` functions in groups of four: a public one and the private ones that it reaches."""
    functions = []
    for index in range(count // 4):
        type, operator = rng.choice(["i16", "i32", "i64"]), rng.choice(["addi", "muli", "xori"])
        signature = f"({type}, {type}) -> {type}"
        functions.append(f"""
func.func private @leaf{index}(%x: {type}, %y: {type}) -> {type} {{
  %k = arith.constant {rng.randint(2, 999)} : {type}
  %scaled = arith.{operator} %y, %k : {type}
  %sum = arith.addi %x, %scaled : {type}
  return %sum : {type}
}}
func.func private @unused{index}(%x: {type}) -> {type} {{
  return %x : {type}
}}
func.func private @select{index}(%x: {type}, %y: {type}) -> {type} {{
  %less = arith.cmpi slt, %x, %y : {type}
  %result = scf.if %less -> {type} {{
    %first = func.call @leaf{index}(%x, %y) : {signature}
    scf.yield %first : {type}
  }} else {{
    scf.yield %y : {type}
  }}
  return %result : {type}
}}
func.func @entry{index}(%x: {type}) -> {type} {{
  %k = arith.constant {rng.randint(2, 999)} : {type}
  %first = call @select{index}(%x, %k) : {signature}
  %second = call @leaf{index}(%first, %k) : {signature}
  return %second : {type}
}}""")
    return "".join(functions)


def generate_stack_slots(rng: Random, count: int) -> str:
    """Return one function with `count` branches, each of which updates a two-element slot of its own."""
    lines = ["func.func @slots(%x0: i32, %flag: i1) -> i32 {"]
    lines += ["%c0 = arith.constant 0 : index", "%c1 = arith.constant 1 : index"]
    for index in range(count):
        element = f"%slot{index}[%c{rng.randrange(2)}] : memref<2xi32>"
        lines += [
            f"%slot{index} = memref.alloca() : memref<2xi32>",
            f"memref.store %x{index}, {element}",
            f"cf.cond_br %flag, ^update{index}, ^merge{index}",
            f"^update{index}:",
            f"%square{index} = arith.muli %x{index}, %x{index} : i32",
            f"memref.store %square{index}, {element}",
            f"cf.br ^merge{index}",
            f"^merge{index}:",
            f"%x{index + 1} = memref.load {element}",
        ]
    return "\n".join([*lines, f"return %x{count} : i32", "}"])


CALLS = generate_call_trees, (4, 10_000, 100_000), "functions"
SLOTS = generate_stack_slots, (1, 5_000, 50_000), "slots"
FOLDABLE = inputs.generate_foldable_ops, (0, 50_000, 500_000), "ops"

WORKLOADS = [
    Workload("`-inline -sccp -symbol-dce`", *CALLS, ("-inline", "-sccp", "-symbol-dce")),
    Workload("`-remove-dead-values`", *CALLS, ("-remove-dead-values",)),
    Workload("`-sroa -mem2reg`", *SLOTS, ("-sroa", "-mem2reg")),
    Workload("`-int-range-optimizations`", *FOLDABLE, ("-int-range-optimizations",)),
]
