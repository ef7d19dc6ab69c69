"""py-update-checks, the reports of --golden, the formats of diagnostics, and shell completion."""

import json
import os
import subprocess
from xml.etree import ElementTree

import pytest

FUNCTIONS = """
// Prose that stays.
// CHECK: outdated
func.func @same(%x: i32) -> i32 {
  return %x : i32  // a trailing comment
}
func.func @differs(%x: i32) -> (i32, i32) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  return %0, %1 : i32, i32
}
"""


def run_update_checks(path, *flags):
    return subprocess.run(["py-update-checks", path, *flags], capture_output=True, text=True)


def is_passing(path, flags, prefixes):
    command = f"py-opt {path} {flags} | filecheck {path} --check-prefixes={prefixes}"
    return subprocess.run(command, shell=True, capture_output=True).returncode == 0


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_shared_prefix_is_used_where_outputs_agree(tmp_path, newline):
    test = tmp_path / "test.mlir"
    run_lines = [
        "// RUN: py-opt %s | FileCheck %s --check-prefixes=CHECK,PLAIN",
        "// RUN: mlir-opt %s -cse | FileCheck %s --check-prefixes=CHECK,CSE",
        "// RUN: not py-opt %s -bad 2>&1 | FileCheck %s --check-prefix=KEPT\n// KEPT: Unknown",
    ]
    test.write_text("\n".join(run_lines) + FUNCTIONS, newline=newline)
    original = test.read_bytes()
    assert (run_update_checks(test, "--check").returncode, test.read_bytes()) == (1, original)
    assert run_update_checks(test).returncode == 0
    text = test.read_text()
    for kept in ("Prose that stays", "a trailing comment", "KEPT: Unknown", "CHECK-LABEL:   func.func @same"):
        assert kept in text
    assert "outdated" not in text
    assert test.read_bytes().count(newline.encode()) == text.count("\n")
    assert is_passing(test, "", "CHECK,PLAIN") and is_passing(test, "-cse", "CHECK,CSE")
    assert not is_passing(test, "", "CHECK,CSE")
    assert run_update_checks(test, "--check").returncode == 0


@pytest.mark.parametrize(
    ("run_lines", "status", "message"),
    [
        ("// RUN: py-opt %s | FileCheck %s\n// RUN: py-opt %s -cse | FileCheck %s", 1, "differs in @differs"),
        ("// RUN: py-opt %s -bad | FileCheck %s", 1, "Unknown command line argument"),
        ("// RUN: py-opt %s > %t", 0, "skipped"),
    ],
)
def test_test_that_cannot_be_updated_is_untouched(tmp_path, run_lines, status, message):
    test = tmp_path / "test.mlir"
    test.write_text(run_lines + FUNCTIONS)
    process = run_update_checks(test)
    assert (process.returncode, test.read_text()) == (status, run_lines + FUNCTIONS)
    assert message in process.stdout


def test_golden_reports(py_opt, tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("same", "changed <&>", "removed", "broken"):
        (tmp_path / f"in/{name}.mlir").write_text("func.func private @f()\n")
    assert py_opt("in", "--golden=golden", "--update-golden", "-j2").returncode == 0
    (tmp_path / "in/removed.mlir").unlink()
    process = py_opt("in/same.mlir", "--golden=golden")
    assert (process.returncode, process.stdout.count(b"without an input")) == (0, 1)
    assert b"golden/in/removed.mlir: golden file without an input" in process.stdout

    (tmp_path / "in/changed <&>.mlir").write_text("func.func private @g()\n")
    (tmp_path / "in/broken.mlir").write_bytes(b"oops // \x1b \xff ]]>\n")
    assert py_opt("in", "--golden=golden", "--junit-xml=report.xml", "--j", "2", "--color").returncode == 1
    suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "+  func.func private @g()" in suite.find("testcase[@name='in/changed <&>.mlir']/failure").text
    assert b"would overwrite" in py_opt("in", "--golden=golden", "--junit-xml=in/same.mlir").stderr


def test_diagnostics_as_github_annotations(py_opt):
    text = 'func.func private @"5%\\0A::x"() loc("dir,1/x.mlir":3:4)\n' * 2
    lines = py_opt("--diagnostics-format=github", input=text.encode()).stderr.decode().splitlines()
    assert len(lines) == 1
    assert lines[0].startswith(
        "::error file=dir%2C1/x.mlir,line=3,col=4::redefinition of symbol named '5%25%0A::x'"
    )


def test_diagnostics_as_json(py_opt):
    record = json.loads(py_opt("--diagnostics-format=json", input=b"func.func private @f()\n" * 2).stderr)
    assert [record[key] for key in ("severity", "file", "line", "column")] == ["error", "<stdin>", 2, 1]
    assert record["notes"][-1]["message"] == "see existing symbol definition here"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("-canonic", "plain,-canonicalize"),
        ("--split-in", "plain,--split-input-file"),
        ("-canonicalize=top", "plain,-canonicalize=top-down="),
        ("-canonicalize = top-down = f", "plain,false"),
        ("--diagnostics-format = j", "plain,json"),
        ("-cse inp", "file,inp"),
    ],
)
def test_completion(py_opt, words, expected):
    request = {"COMP_WORDS": f"py-opt {words}", "COMP_CWORD": str(len(words.split()))}
    process = py_opt(env={**os.environ, **request, "_PY_OPT_COMPLETE": "bash_complete"})
    assert process.stdout.decode().split() == [expected]
