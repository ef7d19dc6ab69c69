"""Input encodings and line endings, and preservation of the output file on failure."""

import os
import resource
import signal
import subprocess

import pytest

UTF8_SOURCE = '// café\nfunc.func @f() attributes {s = "é"} {\n  return\n}\n'.encode()
EXPECTED_OUTPUT = b'module {\n  func.func @f() attributes {s = "\\C3\\A9"} {\n    return\n  }\n}\n\n'
LARGE_SOURCE = "".join(f"func.func private @f{number}()\n" for number in range(6000)).encode()

ENCODED_VARIANTS = {
    "clean": UTF8_SOURCE,
    "crlf": UTF8_SOURCE.replace(b"\n", b"\r\n"),
    "bom": b"\xef\xbb\xbf" + UTF8_SOURCE,
    "tabs": UTF8_SOURCE.replace(b"  ", b"\t"),
    "no final newline": UTF8_SOURCE.rstrip(),
    "latin-1 comment": b"// caf\xe9\n" + UTF8_SOURCE,
}


@pytest.mark.parametrize("saved", ENCODED_VARIANTS.values(), ids=ENCODED_VARIANTS)
def test_encoding_variants_give_identical_output(py_opt, tmp_path, saved):
    (tmp_path / "in.mlir").write_bytes(saved)
    ascii_locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert py_opt("in.mlir").stdout == EXPECTED_OUTPUT
    assert py_opt(input=saved, env=ascii_locale).stdout == EXPECTED_OUTPUT


def test_a_string_keeps_bytes_that_are_not_utf8(py_opt):
    assert b'"caf\\E9"' in py_opt(input=b'module attributes {test.s = "caf\xe9"} {}').stdout


def test_an_empty_file_is_an_empty_module(py_opt):
    assert py_opt(input=b"").stdout == b"module {\n}\n\n"


def test_crlf_keeps_markers_and_expectations_working(py_opt):
    text = b"// expected-error @+1 {{non-function}}\r\nfunc.func private @f(1)\r\n// -----\r\nmodule {}\r\n"
    done = py_opt("-split-input-file", "-verify-diagnostics", input=text)
    assert (done.returncode, done.stdout) == (0, b"// -----\nmodule {\n}\n\n")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"ML\xefR\x0dMLIR22\x00\x01", b"0:0: error: at byte offset 13: unexpected end of data"),
        ("module {}".encode("utf-16"), b"1:1: error: the input is UTF-16"),
        ("module {}".encode("utf-16-le"), b"1:1: error: the input is UTF-16"),
        ("// a\nmodule {}".encode("utf-16-be"), b"1:1: error: the input is UTF-16"),
        (b"\x7fELF\x02\x01\x00", b"1:1: error: unexpected byte 0x7F: expected UTF-8 text"),
        (b"module {}\n \x89PNG", b"2:2: error: unexpected byte 0x89: expected UTF-8 text"),
    ],
)
def test_binary_input_reports_one_line_error(py_opt, data, message):
    done = py_opt(input=data)
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.startswith(b"<stdin>:" + message)
    assert done.stderr.count(b"\n") == 1


def test_caret_column_expands_tabs(py_opt):
    lines = py_opt(input=b"\tmodule {}\toops").stderr.split(b"\n")
    assert lines[1].index(b"oops") == lines[2].index(b"^") == 24


@pytest.mark.parametrize("text", [b"oops", UTF8_SOURCE + b"// -----\noops"])
def test_a_failed_run_keeps_the_old_output(py_opt, tmp_path, text):
    (tmp_path / "out").write_text("old")
    assert py_opt("-split-input-file", "-o", "out", input=text).returncode == 1
    assert (tmp_path / "out").read_text() == "old"


def test_a_failed_write_keeps_the_old_output(py_opt, tmp_path):
    (tmp_path / "out").write_text("old")
    limit = (100_000, 100_000)
    done = py_opt(
        "-o", "out", input=LARGE_SOURCE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert (done.returncode, done.stderr) == (1, b"cannot open output file 'out': File too large\n")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out": "old"}


def test_output_may_be_the_input_through_a_link(py_opt, tmp_path):
    file, link = tmp_path / "in.mlir", tmp_path / "link"
    file.write_bytes(UTF8_SOURCE)
    file.chmod(0o640)
    link.symlink_to(file)
    assert py_opt(file, "-o", link).returncode == 0
    assert link.is_symlink()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (EXPECTED_OUTPUT, 0o640)


def test_output_keeps_hard_links_in_a_read_only_directory(py_opt, tmp_path):
    (tmp_path / "out").write_bytes(LARGE_SOURCE)
    (tmp_path / "link").hardlink_to(tmp_path / "out")
    tmp_path.chmod(0o555)
    assert py_opt("-o", "out", input=UTF8_SOURCE).returncode == 0
    assert (tmp_path / "link").read_bytes() == EXPECTED_OUTPUT


def test_a_failed_write_creates_no_file(py_opt, tmp_path):
    limit = (100_000, 100_000)
    done = py_opt(
        "-o", "out", input=LARGE_SOURCE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize("mode", ["--equivalent-to=in.mlir", "--run=f"])
def test_a_mode_that_prints_no_ir_rejects_an_output_file(py_opt, tmp_path, mode):
    (tmp_path / "in.mlir").write_bytes(UTF8_SOURCE)
    done = py_opt("in.mlir", mode, "-o", "in.mlir")
    assert (done.returncode, (tmp_path / "in.mlir").read_bytes()) == (1, UTF8_SOURCE)
    assert b"prints no IR, so it cannot be used with -o" in done.stderr


def test_output_may_be_a_device(py_opt):
    assert py_opt("-o", os.devnull, input=UTF8_SOURCE).returncode == 0
    assert not os.path.isfile(os.devnull)
    assert py_opt("-o", "/dev/stdout", input=UTF8_SOURCE).stdout == EXPECTED_OUTPUT


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], b"cannot open input file 'absent': No such file or directory\n"),
        (["."], b"cannot open input file '.': Is a directory\n"),
        (["-o", "."], b"cannot open output file '.': Is a directory\n"),
        (["-o", "absent/out"], b"cannot open output file 'absent/out': No such file or directory\n"),
    ],
)
def test_invalid_paths_report_one_line_error(py_opt, arguments, message):
    done = py_opt(*arguments, input=UTF8_SOURCE)
    assert (done.returncode, done.stderr) == (1, message)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_full_disk_reports_one_line_error(py_opt):
    with open("/dev/full", "wb") as full:
        done = py_opt(input=UTF8_SOURCE, stdout=full)
    assert (done.returncode, done.stderr) == (
        1,
        b"cannot write to standard output: No space left on device\n",
    )


def test_broken_pipe_exits_silently(py_opt):
    reader, writer = os.pipe()
    os.close(reader)
    done = py_opt(input=UTF8_SOURCE, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_sigint_exits_silently_and_preserves_output(tmp_path):
    (tmp_path / "out").write_text("old")
    with subprocess.Popen(
        ["py-opt", "-o", tmp_path / "out"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdin.write(
            LARGE_SOURCE * 8
        )  # more than a pipe holds, so py-opt is reading once this returns
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, b"")
    assert (tmp_path / "out").read_text() == "old"


def test_golden_files_of_a_long_run(py_opt, tmp_path):
    (tmp_path / "in").mkdir()
    for number in range(4):
        (tmp_path / "in" / f"{number}.mlir").write_bytes(LARGE_SOURCE + f"module @m{number} {{}}".encode())
    assert py_opt("in", "--golden=gold", "--update-golden").returncode == 0
    assert (tmp_path / "gold/in/2.mlir").read_bytes() == py_opt("in/2.mlir").stdout
    (tmp_path / "in/1.mlir").write_text("oops")
    done = py_opt("../in", "--golden=../gold", cwd=tmp_path / "in")
    assert done.returncode == 1
    assert done.stdout.endswith(b"4 files: 3 match, 0 differ, 0 missing, 1 failed\n")
    assert done.stderr.startswith(b"../in/1.mlir:1:1: error:")


def test_a_golden_link_cannot_overwrite_an_input(py_opt, tmp_path):
    (tmp_path / "in.mlir").write_bytes(UTF8_SOURCE)
    (tmp_path / "gold").mkdir()
    (tmp_path / "gold/in.mlir").symlink_to(tmp_path / "in.mlir")
    assert py_opt("in.mlir", "--golden=gold", "--update-golden").returncode == 1
    assert (tmp_path / "in.mlir").read_bytes() == UTF8_SOURCE


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_terminal_output_has_color_unless_disabled(py_opt, no_color, coloured):
    terminal, device = os.openpty()
    py_opt(input=b"oops", stderr=device, env={**os.environ, "TERM": "xterm", "NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(terminal, 1000)) == coloured
    os.close(terminal)
    os.close(device)
