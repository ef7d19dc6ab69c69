"""Run every command and snippet of the README and the manual.

The blocks of a page run in order, in a scratch directory that holds a copy of `examples/`:

- `sh`: must succeed. `console`: each `$` command must print what follows it; `...` matches anything.
- `python`: one program, continued from block to block. A `text` block just after one is its output.
- `mlir`: must be valid. `yaml`: its `run:` lines are commands.
- A block that begins with the comment `file: NAME` is saved under that name instead of being run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# CI has really installed the project by now, so here `make` and `pip` only check their arguments.
PRELUDE = f"""
set -e -o pipefail
make() {{ command make --dry-run -C '{ROOT}' "$@" > /dev/null; }}
pip() {{ test "$1" = install; }}
mlir-opt() {{ "${{MLIR_OPT:-mlir-opt-22}}" "$@"; }}
FileCheck() {{ filecheck "$@"; }}
"""


def run_command(command, directory, **options):
    path = os.pathsep.join([os.environ["PATH"], os.path.dirname(sys.executable)])
    options |= {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "env": {**os.environ, "PATH": path}}
    return subprocess.run(command, cwd=directory, text=True, timeout=300, **options)


def run_checked(command, directory, **options):
    done = run_command(command, directory, **options)
    assert done.returncode == 0, f"{command[-1]}\n{done.stdout}"
    return done.stdout


def assert_output_matches(printed, expected):
    pattern = ".*".join(map(re.escape, re.split(r"\s*\.\.\.\s*", expected.strip())))
    assert re.fullmatch(pattern, re.sub(r"(?m) +$", "", printed).strip(), re.S), printed


def can_run(commands):
    reference = shutil.which(os.environ.get("MLIR_OPT", "mlir-opt-22"))
    return reference or not re.search(r"(?m)(^|\| )mlir-opt ", commands)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path):
    for directory in ("examples", "tools"):
        shutil.copytree(ROOT / directory, tmp_path / directory)
    (tmp_path / ".venv").symlink_to(Path(shutil.which("py-opt")).parents[1])
    text = page.read_text("utf-8")
    program = earlier = printed = previous = ""
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```$", text, re.M | re.S):
        if named := re.match(r"(?:#|//) file: (\S+)\n", block):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(block[named.end() :], "utf-8")
        elif language in ("sh", "yaml"):
            commands = block if language == "sh" else "\n".join(re.findall(r"run: (.*)", block))
            if can_run(commands):
                run_checked(["bash", "-c", PRELUDE + commands], tmp_path)
        elif language == "console":
            for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                if can_run(command):
                    assert_output_matches(
                        run_command(["bash", "-c", PRELUDE + command], tmp_path).stdout, expected
                    )
        elif language == "python":
            program += block
            earlier, printed = printed, run_checked([sys.executable, "-c", program], tmp_path)
        elif language == "mlir":
            run_checked(["py-opt", "-split-input-file", "-allow-unregistered-dialect"], tmp_path, input=block)
        elif language == "text" and previous == "python":
            assert_output_matches(printed.removeprefix(earlier), block)
        else:
            assert language == "text", f"say what kind of block this is:\n{block}"
        previous = "" if named else language

    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for path in re.findall(r"`((?:test|examples|pyopt|tools)/[\w/.-]+\.(?:mlir|py))`", text):
        assert "NAME" in path or (ROOT / path).exists(), path
