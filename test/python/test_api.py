"""The Python interface. docs/python.md has the ordinary uses, which test_docs.py runs."""

import gc
import subprocess
import sys
import threading

import pytest

from pyopt import api

DUPLICATE_OPS_SOURCE = """func.func @f(%x: i32) -> (i32, i32) {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  return %a, %b : i32, i32
}"""


def test_api_preserves_interpreter_state():
    program = """
import gc, signal, sys, threading, warnings
def state():
    return (gc.isenabled(), gc.get_threshold(), sys.getrecursionlimit(), threading.stack_size(), sys.path[:],
            signal.getsignal(signal.SIGINT), sys.excepthook, warnings.filters[:], len(sys._current_frames()))
before = state()
from pyopt import api
assert state() == before
assert not {"click", "lark", "numpy", "rich"} & set(sys.modules)
api.to_text(api.parse("module {}"))
assert state() == before
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def run_script_with_large_heap(statement):
    """Return the words that a script prints, which runs `statement` and reports if its heap is frozen."""
    program = f"""
import atexit, gc
atexit.register(lambda: print(gc.get_freeze_count() > 100_000))
from pyopt import api
module = api.parse("func.func private @f()")
heap = [[] for _ in range(300_000)]
{statement}
"""
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_large_heap_is_not_collected_at_exit():
    assert run_script_with_large_heap("pass") == ["True"]


def test_small_heap_is_collected_at_exit():
    assert run_script_with_large_heap("del heap") == ["False"]


def test_heap_with_an_open_file_is_collected_at_exit(tmp_path):
    statement = f"file = open({str(tmp_path / 'out.txt')!r}, 'w')"
    assert run_script_with_large_heap(statement) == ["False"]


def test_finalizer_in_a_cycle_runs_at_exit():
    statement = "cycle = [type('C', (), {'__del__': lambda self: print('finalized')})()]; cycle.append(cycle)"
    assert run_script_with_large_heap(statement) == ["False", "finalized"]


def test_profile_hook_of_threads_sees_a_pattern():
    patterns, function_names = api.PatternSet(), set()

    @patterns.on_named("arith.muli")
    def keep_product(product, rw):
        return False

    threading.setprofile(lambda frame, event, argument: function_names.add(frame.f_code.co_name))
    try:
        api.apply_patterns(api.parse(DUPLICATE_OPS_SOURCE), patterns)
    finally:
        threading.setprofile(None)
    assert "keep_product" in function_names


def test_pass_without_a_module_name_runs():
    program = """
from pyopt import api
def print_name(root, options, rw):
    print(root.name)
print_name.__module__ = None
api.define_pass("print-name")(print_name)
api.run_passes(api.parse("module {}"), "print-name")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "builtin.module\n"


def test_pattern_added_between_runs_is_applied():
    patterns, module, visited = api.PatternSet(), api.parse(DUPLICATE_OPS_SOURCE), []
    api.apply_patterns(module, patterns)
    api.apply_patterns(module, patterns)

    @patterns.on_named("arith.muli")
    def record_product(product, rw):
        visited.append(product)
        return False

    api.apply_patterns(module, patterns)
    assert len(visited) == 2


@pytest.mark.parametrize("pipeline", ["cse", "func.func(cse)", "builtin.module(cse)", "any(func.func(cse))"])
def test_pipeline_anchor_is_optional(pipeline):
    module = api.parse(DUPLICATE_OPS_SOURCE)
    assert api.run_passes(module, pipeline) == []
    assert api.to_text(module).count("arith.muli") == 1


def test_errors_are_exceptions(tmp_path):
    with pytest.raises(api.DiagnosticError, match=r"^my\.mlir:1:1: error: custom op 'oops' is unknown"):
        api.parse("oops", name="my.mlir")
    with pytest.raises(api.FileError, match="No such file"):
        api.parse_file(tmp_path / "absent.mlir")
    with pytest.raises(api.UsageError, match="did you mean 'cse'"):
        api.run_passes(api.parse(DUPLICATE_OPS_SOURCE), "cze")
    with pytest.raises(api.DiagnosticError, match="IsolatedFromAbove"):
        api.run_passes(api.parse(DUPLICATE_OPS_SOURCE), "func.func(arith.muli(cse))")
    assert gc.isenabled()


def test_verify_rejects_invalid_mutation():
    module = api.parse(DUPLICATE_OPS_SOURCE)
    api.Rewriter().erase(module.walk()[-1])
    with pytest.raises(api.DiagnosticError, match="terminator"):
        api.verify(module)


def test_deep_nesting_needs_no_setting():
    module = api.parse("module {" * 1500 + "}" * 1500)
    api.run_passes(module, "canonicalize")
    assert api.to_text(module).count("module") == 1500
