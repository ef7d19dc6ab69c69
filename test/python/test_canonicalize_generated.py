"""`-canonicalize` terminates and preserves results on seeded, generated programs."""

import os
import random

import pytest

CHECKED_ENVIRONMENT = {**os.environ, "PYOPT_CHECK_REWRITES": "1"}
BINARY_OPS = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui"]
EXTREME_INDICES = [-(2**63), -(2**63) + 1, -1, 0, 1, 3, 2**63 - 1]


def generate_binary_op(rng, result, operands):
    lhs, rhs = rng.choices(operands, k=2)
    return f"{result} = arith.{rng.choice(BINARY_OPS)} {lhs}, {rhs} : index"


def generate_constants(rng):
    return [f"%c{index} = arith.constant {rng.choice(EXTREME_INDICES)} : index" for index in range(3)]


def generate_graph_module(rng):
    """Return a module whose ops use arbitrary results, their own included."""
    results = [f"%v{index}" for index in range(5)]
    body = [generate_binary_op(rng, result, [*results, "%c0", "%c1", "%c2"]) for result in results]
    return "\n".join(["module {", *generate_constants(rng), *body, '"sink.value"(%v0) : (index) -> ()', "}"])


def generate_cfg_function(rng, name, block_count=5):
    """Return a function with arbitrary edges, some of them behind a constant condition."""
    lines = [f"func.func @{name}(%a: index, %flag: i1) -> index {{", *generate_constants(rng)]
    lines += ["%false = arith.constant false", "cf.cond_br %false, ^b0(%a : index), ^exit(%a : index)"]
    labels = ["^exit", *[f"^b{index}" for index in range(block_count)]]
    for index in range(block_count):
        lines += [f"^b{index}(%x{index}: index):"]
        lines += [generate_binary_op(rng, f"%y{index}", [f"%x{index}", "%x0", "%c0", "%c1"])]
        first, second = [f"{label}(%y{index} : index)" for label in rng.choices(labels, k=2)]
        lines += [rng.choice([f"cf.br {first}", f"cf.cond_br %flag, {first}, {second}"])]
    return "\n".join([*lines, "^exit(%result: index):", "return %result : index", "}"])


def generate_mask_function(rng, name):
    """Return a function that slices a mask whose size may be an extreme index."""
    offset = rng.randrange(7)
    return "\n".join(
        [
            f"func.func @{name}(%a: index) -> vector<2xi1> {{",
            *generate_constants(rng),
            generate_binary_op(rng, "%partial", ["%a", "%c0", "%c1"]),
            generate_binary_op(rng, "%size", ["%partial", "%c2"]),
            "%mask = vector.create_mask %size : vector<8xi1>",
            f"%slice = vector.extract_strided_slice %mask {{offsets = [{offset}], sizes = [2],"
            " strides = [1]} : vector<8xi1> to vector<2xi1>",
            "return %slice : vector<2xi1>",
            "}",
        ]
    )


def run_canonicalize(py_opt, chunks, *flags):
    process = py_opt("-canonicalize", *flags, input="\n".join(chunks).encode(), env=CHECKED_ENVIRONMENT)
    assert process.returncode == 0, process.stderr.decode()
    return process.stdout.decode()


@pytest.mark.parametrize("seed", range(2))
def test_graph_regions_terminate(py_opt, seed):
    rng = random.Random(seed)
    modules = [generate_graph_module(rng) for _ in range(40)]
    assert run_canonicalize(py_opt, modules, "-allow-unregistered-dialect").count("sink.value") == 40


@pytest.mark.parametrize("seed", range(2))
def test_unreachable_loops_are_erased(py_opt, seed):
    rng = random.Random(seed)
    functions = [generate_cfg_function(rng, f"f{index}") for index in range(60)]
    assert "cf." not in run_canonicalize(py_opt, functions, "--verify-semantics")


@pytest.mark.parametrize("seed", range(2))
def test_mask_slices_keep_their_elements(py_opt, seed):
    rng = random.Random(seed)
    functions = [generate_mask_function(rng, f"f{index}") for index in range(40)]
    assert "extract_strided_slice" not in run_canonicalize(py_opt, functions, "--verify-semantics")


def generate_if_run(rng, name, if_count):
    """Return a function of adjacent ifs on one condition or its negation, each using earlier results."""
    lines = [f"func.func @{name}(%a: index, %flag: i1) -> index {{", *generate_constants(rng)]
    lines += ["%true = arith.constant true", "%negated = arith.xori %flag, %true : i1"]
    operands = ["%a", "%c0"]
    for index in range(if_count):
        lines += [f"%r{index} = scf.if {rng.choice(['%flag', '%negated'])} -> index {{"]
        for closing in ("} else {", "}"):
            lines += [generate_binary_op(rng, "%value", operands[-3:]), "scf.yield %value : index", closing]
        operands.append(f"%r{index}")
    return "\n".join([*lines, f"return {operands[-1]} : index", "}"])


@pytest.mark.parametrize("if_count", [4, 20])
def test_runs_of_ifs_keep_their_results(py_opt, if_count):
    rng = random.Random(if_count)
    functions = [generate_if_run(rng, f"f{index}", if_count) for index in range(6)]
    assert run_canonicalize(py_opt, functions, "--verify-semantics").count("scf.if") <= len(functions)


@pytest.mark.parametrize(("insert_count", "expected_source"), [(64, "%arg0"), (65, "%64")])
def test_an_extract_looks_past_a_bounded_number_of_inserts(py_opt, insert_count, expected_source):
    lines = ["func.func @f(%v0: vector<99xf32>, %x: f32) -> (f32, vector<99xf32>) {"]
    for index in range(insert_count):
        lines += [f"%v{index + 1} = vector.insert %x, %v{index}[{index}] : f32 into vector<99xf32>"]
    lines += [f"%last = vector.extract %v{insert_count}[98] : f32 from vector<99xf32>"]
    lines += [f"return %last, %v{insert_count} : f32, vector<99xf32>", "}"]
    assert f"vector.extract {expected_source}[98]" in run_canonicalize(py_opt, lines)


@pytest.mark.parametrize(("store_count", "is_removed"), [(127, True), (128, False)])
def test_a_clone_searches_a_bounded_number_of_ops_for_its_dealloc(py_opt, store_count, is_removed):
    lines = ["func.func @f(%source: memref<f32>, %other: memref<f32>, %x: f32) {"]
    lines += ["%clone = bufferization.clone %source : memref<f32> to memref<f32>"]
    lines += ["memref.store %x, %other[] : memref<f32>"] * store_count
    lines += ["memref.dealloc %clone : memref<f32>", "return", "}"]
    assert ("bufferization.clone" not in run_canonicalize(py_opt, lines)) == is_removed
