"""py-reduce, on failures of a plugin's passes."""

import signal
import subprocess
import time

import pytest

from pyopt.commands.reduce.command_edits import generate_shorter_commands

PLUGIN = """
import os
from pyopt.api import define_pass
from pyopt.dialects.arith import ops

@define_pass("swap-subtraction")
def swap_subtraction(root, options, rw):
    for op in ops.SUBI.walk(root):
        rw.set_operands(op, [op.rhs, op.lhs])

@define_pass("abort-on-marker")
def abort_on_marker(root, options, rw):
    if any(op.name == "other.marker" and op.operands for op in root.walk()):
        os.abort()
"""
PROGRAM = """
func.func @unrelated(%x: f32) -> f32 {
  %0 = arith.mulf %x, %x : f32
  return %0 : f32
}
func.func @kernel(%buffer: memref<8xi32>, %n: i32, %flag: i1) {
  cf.cond_br %flag, ^loop, ^exit
^loop:
  affine.for %i = 0 to 8 {
    %0 = affine.load %buffer[%i] : memref<8xi32>
    %1 = arith.muli %0, %0 {note = "kept?"} : i32
    %2 = arith.subi %1, %n : i32
    MARKER
    affine.store %2, %buffer[%i] : memref<8xi32>
  }
  cf.br ^exit
^exit:
  return
}
"""
TOOL = ["--", "py-opt", "--load-pass-plugin=faulty.py"]


@pytest.fixture
def run_reduce(tmp_path):
    (tmp_path / "faulty.py").write_text(PLUGIN)

    def run(*arguments, marker=""):
        (tmp_path / "big.mlir").write_text(PROGRAM.replace("MARKER", marker))
        command = ["py-reduce", "big.mlir", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run


def write_script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def test_miscompile_is_reduced_to_its_pass_and_op(run_reduce):
    lines = run_reduce(
        "--miscompile", *TOOL, "-cse", "-swap-subtraction", "-canonicalize"
    ).stdout.splitlines()
    assert lines[0] == "// RUN: py-opt %s --load-pass-plugin=faulty.py -swap-subtraction"
    assert len(lines) <= 9
    assert [name for name in ("subi", "muli", "cf.", "affine.for") if name in "".join(lines)] == ["subi"]


def test_crash_on_an_unregistered_op_is_reduced(run_reduce):
    flags = ["-allow-unregistered-dialect", "-pass-pipeline=builtin.module(func.func(cse),abort-on-marker)"]
    run_line, *lines = run_reduce(
        "--crash", *TOOL, *flags, marker='"other.marker"(%2) : (i32) -> ()'
    ).stdout.splitlines()
    assert run_line.endswith("-pass-pipeline='builtin.module(abort-on-marker)'")
    assert len(lines) <= 7
    assert "other.marker" in "".join(lines)


def test_script_keeps_shrinking_shapes(run_reduce, tmp_path):
    write_script(tmp_path / "test.sh", 'grep -q affine.load "$1"')
    assert run_reduce("--test=test.sh", "-o", "small.mlir").returncode == 0
    assert "memref<1xi32>" in (tmp_path / "small.mlir").read_text()


def test_interrupt_keeps_the_best_result(tmp_path):
    (tmp_path / "big.mlir").write_text(PROGRAM.replace("MARKER", ""))
    write_script(
        tmp_path / "test.sh",
        'grep -q arith.muli "$1" && exit; grep -q @kernel "$1" && touch stalled && sleep 100',
    )
    command = ["py-reduce", "big.mlir", "--test=./test.sh", "-o", "small.mlir", "--timeout=200", "-j1"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while not (tmp_path / "stalled").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=50)[1].startswith("Interrupted at")
    result = (tmp_path / "small.mlir").read_text()
    assert (process.returncode, "@kernel" in result, "@unrelated" in result) == (130, True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--crash", "--", "py-opt", "-cse"], "does not crash on 'big.mlir'"),
        (["--miscompile", "--", "py-opt", "-cse"], "does not change the behavior"),
        (["--crash", "-o", "./big.mlir", "--", "py-opt"], "is the input"),
        (["--crash", "--", "py-opt", "-o", "big.mlir"], "without -o"),
        (["--crash", "--", "no-such-opt"], "not an executable"),
        (["--", "py-opt"], "exactly one of"),
    ],
)
def test_misuse_is_refused(run_reduce, tmp_path, arguments, message):
    process = run_reduce(*arguments)
    assert process.returncode != 0
    assert message in process.stderr
    assert (tmp_path / "big.mlir").read_text() == PROGRAM.replace("MARKER", "")


def test_each_pass_of_a_pipeline_can_be_dropped():
    commands = generate_shorter_commands(["opt", "-p", "m(a{x={1,2}},f(b),g())"])
    assert [command[2:] for command in commands] == [
        [],
        ["m(f(b),g())"],
        ["m(a{x={1,2}},f(),g())"],
        ["m(a{x={1,2}},f(b))"],
    ]
