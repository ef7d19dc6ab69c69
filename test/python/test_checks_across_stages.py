"""The semantic checks follow a function across bufferization, sparsification and lowering."""

from importlib.util import find_spec

import pytest

needs_jit = pytest.mark.skipif(find_spec("llvmlite") is None, reason="native execution needs llvmlite")

BUFFERIZE = (
    "-one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
)

TENSORS = """func.func @f(%a: tensor<4xi32>, %b: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %empty = tensor.empty() : tensor<4xi32>
  %scratch = tensor.empty() : tensor<4xi32>
  %sum = linalg.add ins(%a, %b : tensor<4xi32>, tensor<4xi32>) outs(%scratch : tensor<4xi32>) -> tensor<4xi32>
  %new = linalg.mul ins(%a, %b : tensor<4xi32>, tensor<4xi32>) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  %old = linalg.sub ins(%sum, %new : tensor<4xi32>, tensor<4xi32>) outs(%b : tensor<4xi32>) -> tensor<4xi32>
  return %new, %old : tensor<4xi32>, tensor<4xi32>
}"""

LOOP = """memref.global "private" @total : memref<i32> = dense<3>
func.func @f(%rows: memref<?x3xi32, strided<[?, 1], offset: ?>>, %x: f32) {
  %total = memref.get_global @total : memref<i32>
  affine.for %i = 0 to 40 {
    %value = affine.load %rows[%i, 1] : memref<?x3xi32, strided<[?, 1], offset: ?>>
    %old = affine.load %total[] : memref<i32>
    %new = arith.addi %old, %value : i32
    affine.store %new, %total[] : memref<i32>
    %square = arith.muli %value, %value : i32
    affine.store %square, %rows[%i, 2] : memref<?x3xi32, strided<[?, 1], offset: ?>>
  }
  %y = math.tanh %x : f32
  vector.print %y : f32
  return
}"""

SPARSE = """#format = #sparse_tensor.encoding<{map = (i, j) -> (LEVELS)}>
!sparse = tensor<4x6xf32, #format>
#identity = affine_map<(i, j) -> (i, j)>
func.func @f(%a: !sparse, %b: tensor<4x6xf32>) -> !sparse {
  %empty = tensor.empty() : !sparse
  %result = linalg.generic {indexing_maps = [#identity, #identity, #identity],
                            iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : !sparse, tensor<4x6xf32>) outs(%empty : !sparse) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %product = arith.mulf %x, %y : f32
    linalg.yield %product : f32
  } -> !sparse
  return %result : !sparse
}"""

LARGE = """func.func @f(%x: i64) -> i64 {
  %sum = affine.for %i = 0 to 30000000 iter_args(%partial = %x) -> i64 {
    %term = arith.index_cast %i : index to i64
    %next = arith.xori %partial, %term : i64
    %scaled = arith.muli %next, %x : i64
    affine.yield %scaled : i64
  }
  return %sum : i64
}"""


@pytest.fixture
def transform(py_opt):
    def run_passes(text, *flags):
        return py_opt(*flags, input=text, text=True, check=True).stdout

    return run_passes


@pytest.fixture
def compare(py_opt, tmp_path):
    def run_comparison(before, after, *flags):
        (tmp_path / "before.mlir").write_text(before)
        run = py_opt("--equivalent-to=before.mlir", "--explain", *flags, input=after, text=True)
        return run.returncode, run.stderr

    return run_comparison


def assert_reports(outcome, status, text):
    assert outcome[0] == status and text in outcome[1], outcome[1]


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["-drop-equivalent-buffer-results"],
        ["-drop-equivalent-buffer-results", "-buffer-results-to-out-params=modify-public-functions"],
    ],
)
def test_results_are_found_after_bufferization(transform, compare, flags):
    private = TENSORS.replace("@f", "private @f")
    bufferized = transform(private, BUFFERIZE, *flags)
    assert_reports(compare(private, bufferized), 0, "behaves the same")
    assert_reports(compare(private, bufferized.replace("linalg.sub", "linalg.add")), 1, "behaves differently")


def test_leak_and_double_free_are_differences(transform, compare):
    freed = transform(TENSORS, BUFFERIZE, "-buffer-deallocation-pipeline", "--verify-semantics")
    [dealloc] = [line for line in freed.splitlines() if "memref.dealloc" in line][:1]
    leaking = freed.replace("return", "%extra = memref.alloc() : memref<2xi8> return")
    assert_reports(compare(TENSORS, freed), 0, "behaves the same")
    assert_reports(compare(TENSORS, leaking), 1, "'memref.alloc' op leaks its memory")
    assert_reports(compare(freed, freed.replace(dealloc, "")), 1, "'memref.alloc' op leaks its memory")
    assert_reports(compare(TENSORS, freed.replace(dealloc, dealloc * 2)), 1, "frees memory twice")
    freeing_argument = freed.replace("return", "memref.dealloc %arg0 : memref<4xi32> return")
    assert_reports(compare(TENSORS, freeing_argument), 1, "memref argument 0 is memory that was freed")


def test_deallocation_pass_must_free_everything(py_opt, transform, tmp_path):
    (tmp_path / "plugin.py").write_text(
        "from pyopt.api import define_pass\n"
        "from pyopt.dialects.memref.ops import ALLOC\n"
        "@define_pass('free-nothing', frees_buffers=True)\n"
        "def free_nothing(root, options, rw):\n"
        "    for alloc in ALLOC.walk(root):\n"
        "        alloc.op.set_attr('alignment', None)\n"
    )
    flags = ["--load-pass-plugin=plugin.py", "-free-nothing", "--verify-semantics"]
    run = py_opt(*flags, input=transform(TENSORS, BUFFERIZE), text=True)
    assert_reports((run.returncode, run.stderr), 1, "after -free-nothing: 'memref.alloc' op leaks")


def test_result_that_is_an_address_is_unchecked(compare):
    before = """func.func @f(%a: memref<f32>, %b: memref<f32>) -> index {
      %unused = memref.extract_aligned_pointer_as_index %a : memref<f32> -> index
      %address = memref.extract_aligned_pointer_as_index %b : memref<f32> -> index
      return %address : index
    }"""
    after = "\n".join(line for line in before.splitlines() if "%unused" not in line)
    assert_reports(compare(before, after), 2, "depend on the addresses")


def test_sizes_are_inferred_from_accesses(compare):
    assert_reports(compare(LOOP, LOOP), 0, "behaves the same")
    assert_reports(compare(LOOP, LOOP.replace("0 to 40", "0 to 39")), 1, "memref argument 0 at [39, 2]")


def test_arg_supplies_inputs(compare):
    before = """func.func @f(%x: i32) -> i32 {
      %square = arith.muli %x, %x : i32
      %key = arith.constant 1522756 : i32
      %is_key = arith.cmpi eq, %square, %key : i32
      %result = arith.select %is_key, %x, %key : i32
      return %result : i32
    }"""
    after = before.replace("%is_key, %x", "%is_key, %key")
    assert_reports(compare(before, after), 0, "behaves the same")
    assert_reports(compare(before, after, "--arg=1234"), 1, "argument 0 is 1234 : i32")
    assert_reports(compare(before, after, "--arg=1.5"), 1, "--arg fits no function")


@needs_jit
@pytest.mark.parametrize("flags", [["-lower-to-llvm"], ["-convert-arith-to-llvm"]])
def test_lowered_function_runs_natively(transform, compare, flags):
    lowered = transform(LOOP, *flags)
    assert_reports(compare(LOOP, lowered), 0, "in native code")
    for old, new, difference in [
        ("addi", "subi", "global @total"),
        ("muli", "addi", "memref argument 0"),
        ("tanh", "sin", "printed f32 numbers"),
    ]:
        assert_reports(compare(LOOP, transform(LOOP.replace(old, new), *flags)), 1, difference)


@needs_jit
def test_mixed_stages_end_in_a_native_comparison(py_opt):
    pipeline = (
        "-pass-pipeline=builtin.module(func.func(lower-affine,convert-arith-to-llvm),convert-scf-to-cf)"
    )
    run = py_opt(pipeline, "--verify-semantics", "--explain", input=LOOP, text=True)
    assert_reports((run.returncode, run.stderr), 0, "the same after -lower-affine, on")
    assert "from -convert-arith-to-llvm to -convert-scf-to-cf" in run.stderr


@needs_jit
def test_native_fault_is_a_difference(compare):
    before = "func.func @f(%x: i32) -> i32 { return %x : i32 }"
    after = "llvm.func @f(%x: i32) -> i32 { llvm.intr.trap llvm.return %x : i32 }"
    assert_reports(compare(before, after), 1, "the compiled program crashed with SIG")


@needs_jit
def test_native_code_cannot_call_the_c_library(compare):
    before = "func.func @f(%x: i32) -> i32 { return %x : i32 }"
    after = """llvm.func @toupper(i32) -> i32
    llvm.func @f(%x: i32) -> i32 { %y = llvm.call @toupper(%x) : (i32) -> i32 llvm.return %y : i32 }"""
    assert_reports(compare(before, after), 2, "symbols not found: toupper")


@needs_jit
def test_large_function_runs_natively_in_both_versions(transform, compare):
    assert_reports(compare(LARGE, transform(LARGE, "-affine-loop-unroll")), 0, "in native code")
    assert_reports(compare(LARGE, LARGE.replace("xori", "addi")), 2, "in native code, result 0 is")
    assert_reports(compare(LARGE, transform(LARGE, "-lower-to-llvm")), 2, "compared with itself")


@needs_jit
@pytest.mark.parametrize(
    ("levels", "flag"),
    [
        ("i: dense, j: compressed", "-sparsifier"),
        ("j: compressed, i: compressed", "-lower-to-llvm"),
        ("i: compressed(nonunique), j: singleton", "-sparsifier=enable-runtime-library=false"),
    ],
)
def test_sparse_kernel_is_followed_to_native_code(transform, compare, levels, flag):
    kernel = SPARSE.replace("LEVELS", levels)
    assert_reports(compare(kernel, transform(kernel, flag)), 0, "in native code")
    assert_reports(compare(kernel, transform(kernel.replace("%x, %y", "%x, %x"), flag)), 1, "result 0 at")
