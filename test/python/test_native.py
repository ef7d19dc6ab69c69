"""Native calls: each calling convention, and faults in the child process."""

import numpy as np
import pytest

from pyopt import api
from pyopt.target.jit import process
from pyopt.target.jit.errors import NativeError, NativeFault
from pyopt.target.jit.function import NativeFunction

SPIN_OR_TRAP = """
llvm.func @f(%mode: i32) -> i32 {
  llvm.switch %mode : i32, ^done [1: ^spin, 2: ^trap]
^spin:
  llvm.br ^spin
^trap:
  llvm.intr.trap
  llvm.unreachable
^done:
  llvm.return %mode : i32
}
"""


def test_jit_agrees_with_the_interpreter_on_each_kind_of_value():
    values = {
        "i1": True,
        "i4": -3,
        "index": -(1 << 40),
        "f16": 0.5,
        "bf16": -2.0,
        "complex<f64>": 1 - 2j,
        "vector<2x3xi8>": [[1, -2, 3], [4, 5, -6]],
        "vector<3xi1>": [True, False, True],
        "tensor<?x2xf32>": [[1.5, 2.5]],
        "memref<f64>": 7.0,
        "memref<0xi32>": [],
        "memref<2x2xi16, strided<[1, 5], offset: 3>>": [[1, 2], [3, 4]],
        "memref<*xf32>": [[[1.0], [2.0]]],
    }
    names, types = [f"%a{index}" for index in range(len(values))], ", ".join(values)
    parameters = ", ".join(f"{name}: {type}" for name, type in zip(names, values))
    module = api.parse(f"func.func @f({parameters}) -> ({types}) {{ return {', '.join(names)} : {types} }}")
    expected = api.run(module, "f", *values.values())
    for actual, reference in zip(api.run(module, "f", *values.values(), jit=True), expected, strict=True):
        np.testing.assert_array_equal(actual, reference, strict=True)
    assert "llvm" not in api.to_text(module)


def test_memref_argument_is_updated_even_if_the_callee_frees_another(capsys):
    module = api.parse("""
    func.func @f(%a: memref<?xf32>, %b: memref<?xf32>) {
      linalg.add ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
      memref.dealloc %b : memref<?xf32>
      vector.print str "done"
      return
    }""")
    array = np.array([1, 2], np.float32)
    api.run(module, "f", array, [10, 20], jit=True)
    assert array.tolist() == [11, 22]
    assert capsys.readouterr().out == "done"


def test_bare_pointer_convention():
    module = api.parse("func.func @f(%a: memref<2x2xi32>) -> memref<2x2xi32> { return %a : memref<2x2xi32> }")
    signature = api.parse_type("(memref<2x2xi32>) -> memref<2x2xi32>")
    api.run_passes(module, "convert-func-to-llvm{use-bare-ptr-memref-call-conv},reconcile-unrealized-casts")
    with NativeFunction(module, "f", signature) as function:
        assert function.call([np.array([[1, 2], [3, 4]])]).results[0].tolist() == [[1, 2], [3, 4]]


def test_call_succeeds_after_a_crash_and_a_timeout():
    with NativeFunction(api.parse(SPIN_OR_TRAP), "f", api.parse_type("(i32) -> i32"), 0) as function:
        with pytest.raises(NativeFault, match="crashed with SIG"):
            function.call([np.array(2)])
        with pytest.raises(NativeFault, match="did not finish"):
            function.call([np.array(1)], timeout=0.1)
        assert function.call([np.array(-5)]).results == [-5]


@pytest.mark.parametrize(
    ("name", "signature", "message"),
    [
        ("g", "(i32) -> i32", "there is no llvm.func @g"),
        ("f", "(i64) -> i32", "is not a lowering of"),
        ("f", "(i128) -> i32", "'i128' cannot be passed"),
    ],
)
def test_wrong_signature_is_refused(name, signature, message):
    with pytest.raises(NativeError, match=message):
        NativeFunction(api.parse(SPIN_OR_TRAP), name, api.parse_type(signature))


def test_missing_llvmlite_is_explained(monkeypatch):
    monkeypatch.setattr(process, "find_spec", lambda _: None)
    with pytest.raises(api.DiagnosticError, match=r"pip install 'py-opt\[jit\]'"):
        api.run(api.parse("func.func @main() { return }"), jit=True)
