"""Exit statuses and float tolerances of --equivalent-to and --verify-semantics."""

import pytest

IDENTITY = "func.func @identity(%x: i8) -> i8 { return %x : i8 }\n"
OPAQUE = """func.func @opaque(%x: i8) -> i8 {
  %unused = arith.constant 1 : i8
  %0 = "other.op"(%x) : (i8) -> i8
  return %0 : i8
}
"""


@pytest.fixture
def compare_programs(py_opt, tmp_path):
    def run_comparison(before, after, *flags):
        (tmp_path / "before.mlir").write_text(before)
        return py_opt(
            "--equivalent-to=before.mlir", "-allow-unregistered-dialect", *flags, input=after, text=True
        )

    return run_comparison


def make_function(type, *lines):
    body = "\n".join(f"{line} : {type}" for line in lines)
    return f"func.func @f(%x: {type}, %y: {type}) -> {type} {{\n{body}\nreturn %r : {type} }}"


@pytest.mark.parametrize("separator", ["", "// -----\n"])
def test_changed_function_must_be_compared(compare_programs, separator):
    before = IDENTITY + separator + OPAQUE
    after = before.replace("other.op", "other.changed")
    run = compare_programs(before, after, "-split-input-file")
    assert run.returncode == 2
    assert "error: @opaque is unchecked" in run.stderr
    assert compare_programs(before, after, "-split-input-file", "--allow-unchecked").returncode == 0


def test_unchanged_function_need_not_be_compared(compare_programs):
    assert compare_programs(IDENTITY + OPAQUE, IDENTITY + OPAQUE).returncode == 0


def test_changed_signature_is_unchecked(compare_programs):
    before = IDENTITY + make_function("i16", "%r = arith.addi %x, %y")
    assert compare_programs(before, before.replace("i16", "i32")).returncode == 2


@pytest.mark.parametrize("pipeline", ["builtin.module(cse)", "builtin.module(func.func(cse))"])
def test_verify_semantics_fails_closed(py_opt, pipeline):
    flags = [f"-pass-pipeline={pipeline}", "--verify-semantics", "-allow-unregistered-dialect"]
    run = py_opt(*flags, input=OPAQUE, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    run = py_opt(*flags, "--allow-unchecked", input=OPAQUE, text=True)
    assert run.returncode == 0
    assert "warning: @opaque is unchecked" in run.stderr


def test_reduction_does_not_widen_other_tolerances(compare_programs):
    before = """func.func @f(%v: vector<8xf32>) -> (f32, vector<2xf32>) {
      %sum = vector.reduction <add>, %v : vector<8xf32> into f32
      %table = arith.constant dense<[5.0e6, 2.0]> : vector<2xf32>
      return %sum, %table : f32, vector<2xf32>
    }"""
    assert compare_programs(before, before.replace("2.0]", "2.000001]")).returncode == 1


@pytest.mark.parametrize(
    ("type", "factor"), [("bf16", "3.25"), ("f16", "3.03"), ("f32", "3.00001"), ("f64", "3.0000000000001")]
)
def test_tolerance_follows_precision(compare_programs, type, factor):
    before = make_function(type, "%c = arith.constant 3.0", "%s = math.sin %x", "%r = arith.mulf %s, %c")
    after = before.replace("3.0", factor)
    assert compare_programs(before, after).returncode == 1
    assert compare_programs(before, after, "--rtol=0.1").returncode == 0


@pytest.mark.parametrize("type", ["bf16", "f32", "f64", "f128", "vector<64xf32>"])
def test_cancellation_keeps_the_error_of_its_terms(compare_programs, type):
    value = "dense<0.3>" if "vector" in type else "0.3"
    prefix = [f"%c = arith.constant {value}", "%s = math.tanh %x", "%t = math.tanh %y"]
    before = make_function(type, *prefix, "%d = arith.subf %s, %t", "%r = arith.mulf %d, %c")
    after = make_function(
        type, *prefix, "%a = arith.mulf %s, %c", "%b = arith.mulf %t, %c", "%r = arith.subf %a, %b"
    )
    assert compare_programs(before, after).returncode == 0
    assert compare_programs(before, after.replace("subf", "addf")).returncode == 1


def test_absorbed_result_is_unchecked(compare_programs):
    before = make_function("f32", "%r = math.tanh %x")
    lines = [
        "%c = arith.constant 1.0e20",
        "%t = math.tanh %x",
        "%s = arith.addf %t, %c",
        "%r = arith.subf %s, %c",
    ]
    assert compare_programs(before, make_function("f32", *lines)).returncode == 2


def test_error_bound_passes_through_memory(compare_programs):
    header = "func.func @f(%v: memref<300xbf16>, %w: memref<300xbf16>, %sum: memref<bf16>) {"
    before = (
        header
        + "linalg.dot ins(%v, %w : memref<300xbf16>, memref<300xbf16>) outs(%sum : memref<bf16>) return }"
    )
    after = f"""{header}
      affine.for %i = 0 to 300 {{
        %a = affine.load %v[%i] : memref<300xbf16>
        %b = affine.load %w[%i] : memref<300xbf16>
        %old = affine.load %sum[] : memref<bf16>
        %product = arith.mulf %a, %b : bf16
        %new = arith.addf %old, %product : bf16
        affine.store %new, %sum[] : memref<bf16>
      }}
      return
    }}"""
    assert compare_programs(before, after).returncode == 0
    assert compare_programs(before, after.replace("addf", "subf")).returncode == 1


def test_f128_values_beyond_f64_are_distinguished(compare_programs):
    before = make_function("f128", "%r = arith.constant 0x7000" + "0" * 28)
    assert compare_programs(before, before.replace("0x7000", "0x7001")).returncode == 1


def test_seed_selects_the_inputs(compare_programs):
    before = make_function("vector<4xi32>", "%r = arith.addi %x, %y")
    reports = [
        compare_programs(before, before.replace("addi", "subi"), f"--seed={seed}").stderr
        for seed in (1, 1, 2)
    ]
    assert reports[0] == reports[1] != reports[2]


def test_lower_precision_does_not_widen_the_tolerance(compare_programs):
    before = make_function("f32", "%r = math.tanh %x")
    after = """func.func @f(%x: f32, %y: f32) -> f32 {
      %narrow = arith.truncf %x : f32 to f16
      %t = math.tanh %narrow : f16
      %r = arith.extf %t : f16 to f32
      return %r : f32
    }"""
    assert compare_programs(before, after).returncode == 1
    assert compare_programs(before, after, "--rtol=1e-3").returncode == 0


@pytest.mark.parametrize("type", ["f32", "f64"])
def test_error_bound_passes_through_compiled_loops(compare_programs, type):
    before = """func.func @f(%v: memref<500xT>, %sum: memref<T>) {
      %scale = arith.constant 0.3 : T
      affine.for %i = 0 to 500 {
        %x = affine.load %v[%i] : memref<500xT>
        %old = affine.load %sum[] : memref<T>
        %term = arith.mulf %x, %scale : T
        %new = arith.addf %old, %term : T
        affine.store %new, %sum[] : memref<T>
      }
      return
    }""".replace("T", type)
    reversed_sum = before.replace("%v[%i]", "%v[499 - %i]")
    assert compare_programs(before, reversed_sum).returncode == 0
    assert compare_programs(before, reversed_sum.replace("0.3", "0.301")).returncode == 1
