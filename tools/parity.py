"""Compare py-opt with mlir-opt 22, byte for byte, on every case in a directory of .mlir files.

A case is a chunk of a file between `// -----` markers. It counts if mlir-opt accepts it and it
holds no op of a dialect that mlir-opt has and py-opt lacks.
"""

import argparse
import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MARKER = b"// -----\n"
REFERENCE = os.environ.get("MLIR_OPT", "mlir-opt-22")
DEFAULT_FLAGS = ["", "-mlir-print-op-generic", "-cse", "-canonicalize"]
TIMEOUT_SECONDS = 120


def run_cases(tool: str, flags: str, cases: list[bytes]) -> list[bytes]:
    """Return the output of `tool` for each of `cases`, which is empty after an error, a
    crash or a timeout.
    """
    command = [tool, "-split-input-file", "-allow-unregistered-dialect", *shlex.split(flags)]
    try:
        process = subprocess.run(
            command, input=MARKER.join(cases), capture_output=True, timeout=TIMEOUT_SECONDS
        )
        printed = process.stdout.split(MARKER) if process.returncode in (0, 1) else []
    except subprocess.TimeoutExpired:
        printed = []
    if len(printed) == len(cases):
        return printed
    if len(cases) <= 1:
        return [b""] * len(cases)
    half = len(cases) // 2
    return run_cases(tool, flags, cases[:half]) + run_cases(tool, flags, cases[half:])


def list_dialects(tool: str) -> set[bytes]:
    listed = subprocess.run([tool, "--show-dialects"], capture_output=True, check=True).stdout
    return set(listed.partition(b":")[2].strip().split(b","))


def load_cases(path: Path, missing_dialects: set[bytes]) -> dict[str, bytes]:
    """Return the cases in `path` that mlir-opt accepts and that use none of `missing_dialects`, by name."""
    chunks = [chunk.rstrip() + b"\n" for chunk in re.split(rb"// -----+", path.read_bytes())]
    generic = run_cases(REFERENCE, "-mlir-print-op-generic", chunks)
    return {
        f"{path}#{index}": chunk
        for index, (chunk, printed) in enumerate(zip(chunks, generic))
        if printed and not missing_dialects.intersection(re.findall(rb'"(\w+)\.[\w.]+"\(', printed))
    }


def compare_cases(cases: dict[str, bytes], flags: str) -> list[str]:
    """Return the diff from mlir-opt's output to py-opt's for each of `cases` on which mlir-opt succeeds."""
    texts = list(cases.values())
    results = zip(cases, run_cases(REFERENCE, flags, texts), run_cases("py-opt", flags, texts))
    return [
        "".join(
            difflib.unified_diff(
                decode_lines(expected), decode_lines(actual), f"mlir-opt {name}", f"py-opt {name}"
            )
        )
        for name, expected, actual in results
        if expected
    ]


def decode_lines(output: bytes) -> list[str]:
    return output.decode(errors="backslashreplace").splitlines(keepends=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--flags", action="append", help="flags for both tools; each use gives one row")
    parser.add_argument("--diffs", action="store_true", help="print the diff of each case that differs")
    arguments = parser.parse_args()
    if not shutil.which(REFERENCE):
        parser.error(f"cannot find {REFERENCE}; set MLIR_OPT to the path of mlir-opt 22")
    missing_dialects = list_dialects(REFERENCE) - list_dialects("py-opt")
    all_match = True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        paths = sorted(arguments.directory.rglob("*.mlir"))
        files = list(filter(None, pool.map(load_cases, paths, [missing_dialects] * len(paths))))
        if not files:
            parser.error(f"no case in {arguments.directory} can be compared")
        for flags in arguments.flags or DEFAULT_FLAGS:
            diffs = [diff for file in pool.map(compare_cases, files, [flags] * len(files)) for diff in file]
            match_count = diffs.count("")
            if arguments.diffs:
                print("".join(diffs), end="")
            print(
                f"{flags or '(no flags)':28} {match_count:6} of "
                f"{len(diffs):6} {match_count / max(len(diffs), 1):7.1%}"
            )
            all_match = all_match and 0 < match_count == len(diffs)
    return 0 if all_match else 1


if __name__ == "__main__":
    sys.exit(main())
