"""Response files, reproducer resources, diagnostics on unusual input, and memory exhaustion."""

import resource
import sys

import pytest

FOLDABLE = b"""func.func @f(%x: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  %first = arith.muli %sum, %x : i32
  %second = arith.muli %sum, %x : i32
  return %first, %second : i32, i32
}
"""


def test_response_files_are_expanded_recursively(py_opt, tmp_path):
    (tmp_path / "outer").write_bytes(
        b"\xef\xbb\xbf-canonicalize='top-down=false max-iterations=2'\r\n@inner\r\n"
    )
    (tmp_path / "inner").write_text("-cse")
    expected = py_opt("-canonicalize", "-cse", input=FOLDABLE).stdout
    assert py_opt("@outer", input=FOLDABLE).stdout == expected != b""


@pytest.mark.parametrize(
    ("contents", "message"),
    [("@flags", b"recursive expansion"), ("'-cse", b"cannot parse"), ("@absent", b"input file '@absent'")],
)
def test_invalid_response_file_is_an_error(py_opt, tmp_path, contents, message):
    (tmp_path / "flags").write_text(contents)
    result = py_opt("@flags", input=b"")
    assert result.returncode == 1
    assert message in result.stderr


def test_reproducer_keeps_a_string_that_resembles_its_resource(py_opt):
    source = b'module attributes {test.note = "a mlir_reproducer: {b} c"} {}'
    expected = py_opt("-cse", "-mlir-generate-reproducer=r.mlir", input=source).stdout
    assert py_opt("r.mlir", "-run-reproducer").stdout == expected != b""


def test_reproducer_ignores_comments_and_precedes_other_passes(py_opt):
    entry = b'mlir_reproducer: {pipeline: "builtin.module(%s)"}'
    source = (
        b"// "
        + entry % b"absent"
        + b"\n"
        + FOLDABLE
        + b"{-# external_resources: {"
        + entry % b"cse"
        + b"} #-}"
    )
    assert py_opt("-run-reproducer", input=source).stdout == py_opt("-cse", input=FOLDABLE).stdout
    expected = py_opt("-cse", "-canonicalize", input=FOLDABLE).stdout
    assert py_opt("-run-reproducer", "-canonicalize", input=source).stdout == expected


def test_control_characters_in_symbol_names_are_escaped(py_opt, tmp_path):
    declaration = b'func.func private @"a\\1Bb\\0Ac"()\n'
    stderr = py_opt(input=declaration * 2).stderr
    assert b"symbol named 'a\\1Bb\\0Ac'" in stderr
    assert b"\x1b" not in stderr
    flags = ["-p=builtin.module(func.func(cse))", "-mlir-print-ir-after-all", "-mlir-print-ir-tree-dir=dumps"]
    assert py_opt(*flags, input=declaration).returncode == 0
    assert [path.name for path in tmp_path.glob("dumps/*/*")] == ["func_func_a_1Bb_0Ac"]


def test_a_long_line_is_printed_in_full_once(py_opt):
    line = b" ".join(b"func.func @f%d()" % index for index in range(200))
    lines = py_opt("-mlir-disable-diagnostic-notes", input=line).stderr.split(b"\n")
    assert lines.count(line) == 1
    excerpt, caret = lines[301:303]
    assert len(excerpt) < 130
    assert excerpt[caret.index(b"^") :].startswith(b"func.func @f100()")


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
@pytest.mark.parametrize("megabytes", [100, 450])
def test_memory_exhaustion_gets_one_line(py_opt, tmp_path, megabytes):
    (tmp_path / "exhaust.py").write_text(
        "from pyopt.api import define_pass\n"
        "@define_pass('exhaust')\n"
        "def exhaust_memory(root, options, rw):\n"
        "    while True:\n"
        "        rw.diagnostics.explain = (rw.diagnostics.explain, bytes(200))\n"
    )
    limit = (megabytes << 20, megabytes << 20)
    flags = ["--load-pass-plugin=exhaust.py", "-exhaust"]
    result = py_opt(*flags, input=b"", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit))
    assert (result.returncode, result.stderr) == (1, b"py-opt: out of memory\n")
