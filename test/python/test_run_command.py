"""Arguments, saved results and the memory budget of --run."""

import numpy as np
import pytest


def make_identity(type):
    return f"func.func @main(%x: {type}) -> {type} {{ return %x : {type} }}"


@pytest.mark.parametrize(
    ("type", "argument", "expected"),
    [
        ("tensor<2xui64>", "[3, 18446744073709551614]", "dense<[3, 18446744073709551614]>"),
        ("si16", "-32768", "-32768"),
        ("i16", "65535", "-1"),
        ("bf16", "2.00781250000000000001", "2.015625"),
        ("f32", "16777217.00000000000001", "1.6777218e+07"),
        ("f32", "-0.0", "-0.0"),
        ("f128", "1.5e4000", "1.5e+4000"),
        ("f80", "1.000000000000000001", "1.000000000000000001"),
    ],
)
def test_argument_is_rounded_once(py_opt, type, argument, expected):
    run = py_opt("--run", f"--arg={argument}", input=make_identity(type), text=True)
    assert run.stdout == f"{expected} : {type}\n"


@pytest.mark.parametrize(
    ("type", "argument"), [("si16", "32768"), ("ui16", "-1"), ("f64", "7" * 350), ("f16", "1e999999999")]
)
def test_argument_out_of_range_is_an_error(py_opt, type, argument):
    run = py_opt("--run", f"--arg={argument}", input=make_identity(type), text=True)
    assert run.returncode == 1
    assert "error: argument 0 of @main" in run.stderr


@pytest.mark.parametrize(("old", "new"), [(b"}", b" "), (b"(2,)", b"(2,("), (b"'<f4'", b"[[1]]")])
def test_invalid_npy_header_is_an_error(py_opt, tmp_path, old, new):
    path = tmp_path / "x.npy"
    np.save(path, np.zeros(2, np.float32))
    path.write_bytes(path.read_bytes().replace(old, new))
    run = py_opt("--run", "--arg=x.npy", input=make_identity("tensor<2xf32>"), text=True)
    assert run.returncode == 1
    assert "cannot read --arg=x.npy" in run.stderr


def test_stale_results_are_removed(py_opt, tmp_path):
    for name in ("result1.npy", "result12.npy", "result_notes.npy"):
        (tmp_path / name).touch()
    py_opt("--run", "--arg=1", "--save-results=.", input=make_identity("i8"), text=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["result0.npy", "result_notes.npy"]


@pytest.mark.parametrize(("live_index", "expected_status"), [(lambda index: index, 1), (lambda index: 8, 0)])
def test_live_tensors_share_the_memory_budget(py_opt, live_index, expected_status):
    type = "tensor<262144xi32>"  # 1 MiB
    lines = [f"%t{index + 1} = arith.addi %t{index}, %t{index} : {type}" for index in range(8)]
    lines += [f"%r{index} = tensor.rank %t{live_index(index)} : {type}" for index in range(8)]
    program = f"func.func @main(%t0: {type}) {{ {' '.join(lines)} return }}"
    run = py_opt("--run", "--arg=1", "--max-memory=3", input=program, text=True)
    assert run.returncode == expected_status
    assert ("exceeds the budget of 3 MiB" in run.stderr) == bool(expected_status)
