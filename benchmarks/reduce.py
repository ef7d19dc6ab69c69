"""Time py-reduce beside mlir-reduce on failures of mlir-opt, and print the table in Markdown.

Each input has a comment `// FLAGS: ...` with the flags under which mlir-opt crashes or miscompiles it. It is
hidden among 1,000 lines of other functions, and its flags among six passes that work.
"""

import argparse
import re
import shlex
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

import inputs

PADDING_LINES = 1_000
PASSES_BEFORE = ["-strip-debuginfo", "-symbol-dce", "-topological-sort"]
PASSES_AFTER = ["-cse", "-symbol-dce", "-reconcile-unrealized-casts"]


def generate_padding(seed: int) -> str:
    count = 1
    while (text := inputs.generate_affine_loop_nests(Random(seed), count)).count("\n") < PADDING_LINES:
        count += 1
    return text


def add_passes(flags: list[str]) -> list[str]:
    name, _, pipeline = flags[0].partition("=builtin.module(")
    if not pipeline:
        return [*PASSES_BEFORE, *flags, *PASSES_AFTER]
    passes = [*(flag[1:] for flag in PASSES_BEFORE), pipeline[:-1], *(flag[1:] for flag in PASSES_AFTER)]
    return [f"{name}=builtin.module({','.join(passes)})", *flags[1:]]


def time_reducer(command: list[str], output: Path, timeout: float) -> list[str]:
    """Run `command`, and return the line count of `output` and the elapsed time."""
    output.unlink(missing_ok=True)
    start = time.monotonic()
    process = subprocess.run(["timeout", "-s", "INT", str(timeout), *command], capture_output=True)
    is_done = process.returncode == 0 and output.exists()
    return [str(output.read_text().count("\n")) if is_done else "-", f"{time.monotonic() - start:.0f} s"]


def measure_case(path: Path, directory: Path, options: argparse.Namespace) -> list[str]:
    text = path.read_text()
    tool = [options.mlir_opt, *add_passes(shlex.split(re.search(r"// FLAGS:(.*)", text)[1]))]
    big, small, script = directory / "big.mlir", directory / "small.mlir", directory / "interesting.sh"
    big.write_text(text + generate_padding(options.seed))
    is_crash = subprocess.run([*tool, big], capture_output=True, timeout=options.timeout).returncode not in (
        0,
        1,
    )
    mode = "--crash" if is_crash else "--miscompile"
    row = time_reducer(["py-reduce", str(big), mode, "-o", str(small), "--", *tool], small, options.timeout)
    remaining_flags = (
        small.read_text().partition("%s")[2].partition("\n")[0].strip() if small.exists() else ""
    )
    if options.mlir_reduce:
        # mlir-reduce takes a script that exits with 1 for an interesting input.
        run = f'LLVM_DISABLE_SYMBOLIZATION=1 {shlex.join(tool)} "$1"'
        check = (
            f"{run}; test $? -le 1"
            if is_crash
            else f'! {run} | py-opt --equivalent-to="$1" 2>&1 | grep -q differently'
        )
        script.write_text(f"#!/bin/sh\n{check}\n")
        script.chmod(0o755)
        search = f"-reduction-tree=traversal-mode=0 test={script}"
        row += time_reducer([options.mlir_reduce, str(big), search, "-o", str(small)], small, options.timeout)
    return [path.stem, mode[2:], f"`{remaining_flags}`", *row]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    parser.add_argument("--mlir-reduce", default="mlir-reduce-22", help="empty to leave it out")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--timeout", type=float, default=60)
    options = parser.parse_args()
    print(
        "| Input | Failure | Remaining flags | Lines | Time | mlir-reduce lines | Time |"
        "\n|---|---|---|--:|--:|--:|--:|"
    )
    with tempfile.TemporaryDirectory() as directory:
        for path in options.files:
            print(f"| {' | '.join(measure_case(path, Path(directory), options))} |", flush=True)


if __name__ == "__main__":
    main()
