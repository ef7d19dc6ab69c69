"""Time py-opt beside mlir-opt and xdsl-opt, and print the table in Markdown. See docs/performance.md."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from measure import DEFAULT_TIMEOUT, Cost, measure_interleaved, run_once
from workloads import SIZES, Workload, get_workloads

COLUMNS = [
    "Work",
    "Size",
    "py-opt",
    "mlir-opt",
    "Time ratio",
    "API ratio",
    "py-opt memory",
    "Memory ratio",
    "xdsl-opt",
]
XDSL_MAX_FILE_BYTES = 6 << 20  # beyond this it needs minutes


def _format_seconds(cost: Cost | None) -> str:
    return "-" if cost is None else f"{cost.seconds:.3f} s"


def _format_time_ratio(cost: Cost | None, reference: Cost | None) -> str:
    return "-" if cost is None or reference is None else f"{cost.seconds / reference.seconds:.2f}"


def _measure_row(workload: Workload, amount: int, path: Path, options: argparse.Namespace) -> list[str]:
    if workload.generator is not None:
        path.write_text(workload.generator(Random(options.seed), amount))
    path = workload.file or path
    command = workload.create_command(options.py_opt, path)
    reference = workload.create_reference_command(options.mlir_opt, path) if options.mlir_opt else None
    commands = [command, reference, workload.create_api_command(path)]
    py_opt_cost, reference_cost, api_cost = measure_interleaved(commands, options.seconds, options.timeout)
    xdsl_cost = None
    if options.xdsl_opt and workload.xdsl is not None and path.stat().st_size < XDSL_MAX_FILE_BYTES:
        xdsl_cost = run_once([options.xdsl_opt, str(path), *workload.xdsl])
    if py_opt_cost is None:
        raise SystemExit(f"py-opt failed on '{workload.name}'")
    return [
        workload.name,
        f"{amount:,} {workload.unit.removesuffix('s') if amount == 1 else workload.unit}",
        _format_seconds(py_opt_cost),
        _format_seconds(reference_cost),
        _format_time_ratio(py_opt_cost, reference_cost),
        _format_time_ratio(api_cost, reference_cost),
        f"{py_opt_cost.megabytes:.0f} MB",
        f"{py_opt_cost.megabytes / reference_cost.megabytes:.2f}" if reference_cost else "-",
        _format_seconds(xdsl_cost),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="your own inputs, to time as well")
    parser.add_argument("--only", default="", help="only the rows whose name contains this")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=4, help="CPU time to spend on each row, at least")
    parser.add_argument("--timeout", type=int, default=DEFAULT_TIMEOUT, help="CPU seconds for one run")
    parser.add_argument("--py-opt", default="py-opt")
    parser.add_argument("--mlir-opt", default=shutil.which("mlir-opt-22") or shutil.which("mlir-opt"))
    parser.add_argument("--xdsl-opt", default=shutil.which("xdsl-opt"))
    options = parser.parse_args()

    print(subprocess.check_output([options.py_opt, "--version"], text=True))
    print(f"| {' | '.join(COLUMNS)} |\n|---|{'--:|' * (len(COLUMNS) - 1)}")
    with tempfile.TemporaryDirectory() as directory:
        for workload in get_workloads(options.files):
            for size, amount in zip(SIZES, workload.amounts):
                if options.only in workload.name and size in options.sizes and amount:
                    row = _measure_row(workload, amount, Path(directory, "input.mlir"), options)
                    print(f"| {' | '.join(row)} |", flush=True)
    if options.only in "ResNet-18 forward run":
        print(flush=True)
        subprocess.run([sys.executable, Path(__file__).with_name("resnet.py")], check=True)


main()
