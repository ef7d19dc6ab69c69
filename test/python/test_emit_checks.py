"""--emit-checks on a seeded sample of real cases: the checks pass with the passes and fail without them.

The cases come from test/Dialect, or from the directory that PYOPT_CORPUS names.
"""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import filecheck.main
import pytest

from pyopt.driver.main import run_command

CORPUS = Path(os.environ.get("PYOPT_CORPUS", Path(__file__).parents[1] / "Dialect"))
LLVM_FILECHECK = shutil.which("FileCheck-22")


def run_filecheck_tools(test, output):
    """Return whether the checks pass, for each installed FileCheck implementation."""
    prefix = re.findall(r"-canonicalize -cse \| FileCheck %s(.*)", test.read_text())[0].split()
    arguments = [str(test), "--input-file", str(output), *prefix]
    with pytest.raises(SystemExit) as ended:
        filecheck.main.main(["filecheck", *arguments])
    statuses = [ended.value.code]
    if LLVM_FILECHECK:
        statuses.append(subprocess.run([LLVM_FILECHECK, *arguments], capture_output=True).returncode)
    return {status == 0 for status in statuses}


@pytest.mark.parametrize(
    ("printing", "count"), [([], 200), (["-mlir-print-debuginfo"], 20), (["-mlir-print-op-generic"], 20)]
)
def test_sample(tmp_path, printing, count):
    files = [path.read_bytes() for path in sorted(CORPUS.rglob("*.mlir")) if "invalid" not in path.name]
    cases = [case for file in files for case in file.split(b"// -----\n") if len(case) < 20_000]
    random.Random(0).shuffle(cases)
    test, again, before, after = (tmp_path / name for name in ("test", "again", "before", "after"))
    passes = ["-canonicalize", "-cse"]

    def run_opt(output, *flags):
        return run_command([str(test), "-allow-unregistered-dialect", *printing, *flags, "-o", str(output)])

    checked = changed = 0
    for case in cases:
        test.write_bytes(case)
        status = run_opt(test, *passes, "--emit-checks")
        if status == 1:  # invalid on purpose
            continue
        assert [
            status,
            run_opt(before),
            run_opt(after, *passes),
            run_opt(again, *passes, "--emit-checks"),
        ] == [0] * 4
        assert again.read_bytes() == test.read_bytes()
        assert run_filecheck_tools(test, after) == {True}, test.read_text()
        if before.read_bytes() != after.read_bytes():
            changed += 1
            assert run_filecheck_tools(test, before) == {False}, test.read_text()
        if (checked := checked + 1) == count:
            break
    assert changed > 0


FUNCTION = "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n"
OWN_RUN_LINE = "// RUN: py-opt %s -cse | FileCheck %s"


@pytest.mark.parametrize(
    ("replaced", "kept", "prefix"),
    [
        (["// RUN: mlir-opt %s -canonicalize | FileCheck %s", "// CHECK: stale"], [], "CHECK"),
        (
            ["// CHECK: stale"],
            ["// RUN: py-opt %s | FileCheck %s --check-prefix=ARG0", "// ARG0: @f"],
            "CHECK",
        ),
        ([OWN_RUN_LINE, "// CHECK: stale"], ["// Each CHECK: directive is generated."], "GEN"),
        ([], ["// RUN: py-opt %s | tool | FileCheck %s", "// CHECK: 42"], "GEN"),
        (
            [],
            [OWN_RUN_LINE, "// RUN: py-opt %s | FileCheck %s -check-prefixes CHECK,B", "// CHECK: @f"],
            "GEN",
        ),
        (
            ["// RUN: py-opt --cse %s | FileCheck %s --check-prefix=CSE", "// CSE-NEXT: stale"],
            ["// RUN: py-opt %s | FileCheck %s", "// CHECK: @f"],
            "CSE",
        ),
    ],
)
def test_only_one_command_and_its_directives_are_replaced(py_opt, replaced, kept, prefix):
    source = "\n".join([*replaced, *kept, FUNCTION])
    output = py_opt("-cse", "--emit-checks", input=source.encode()).stdout
    run_line, *lines = output.decode().splitlines()
    assert run_line == OWN_RUN_LINE + ("" if prefix == "CHECK" else f" --check-prefix={prefix}")
    assert [line for line in lines if not line.startswith(f"// {prefix}")] == kept + FUNCTION.splitlines()
    assert b"stale" not in output
    assert (b"[[ARG0:" in output) != ("// ARG0: @f" in kept)
    assert py_opt("-cse", "--emit-checks", input=output).stdout == output
