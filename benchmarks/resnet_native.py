"""Time ResNet-18 as native code, with and without Winograd: `python benchmarks/resnet_native.py`.

py-opt's own commands compile and run each pipeline. The result is the table in docs/model-to-native.md.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from resnet_model import IMAGE_SHAPE, ResNet

PY_OPT = str(Path(sys.executable).with_name("py-opt"))
SCHEDULE_PATH = Path(__file__).parents[1] / "examples" / "convolution_schedule.mlir"
WINOGRAD = ["-linalg-winograd-conv2d=cost-model fold-filters"]
SCHEDULE = [f"-transform-preload-library=transform-library-paths={SCHEDULE_PATH}", "-transform-interpreter"]
PIPELINES = {
    "Direct": [],
    "Winograd": WINOGRAD,
    "Schedule": SCHEDULE,
    "Winograd and schedule": WINOGRAD + SCHEDULE,
}
TOLERANCE = 1e-3

# Returns the scores and the least CPU time of 5 runs. The C library's `clock` counts microseconds.
TIMER = """
func.func private @clock() -> i64
func.func @time_forward(%image: tensor<1x3x224x224xf32>) -> (tensor<1x1000xf32>, i64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %maximum = arith.constant 0x7FFFFFFFFFFFFFFF : i64
  %empty = tensor.empty() : tensor<1x1000xf32>
  %result:2 = scf.for %i = %c0 to %c5 step %c1 iter_args(%old = %empty, %least = %maximum)
      -> (tensor<1x1000xf32>, i64) {
    %start = func.call @clock() : () -> i64
    %scores = func.call @forward(%image) : (tensor<1x3x224x224xf32>) -> tensor<1x1000xf32>
    %stop = func.call @clock() : () -> i64
    %elapsed = arith.subi %stop, %start : i64
    %new_least = arith.minsi %least, %elapsed : i64
    %copy = linalg.copy ins(%scores : tensor<1x1000xf32>) outs(%old : tensor<1x1000xf32>)
        -> tensor<1x1000xf32>
    scf.yield %copy, %new_least : tensor<1x1000xf32>, i64
  }
  return %result#0, %result#1 : tensor<1x1000xf32>, i64
}
"""


def run_model(directory: Path, *flags: str) -> list[np.ndarray]:
    """Run py-opt with `flags` on the model and image in `directory`, and return the results."""
    arguments = [f"--arg={directory / 'image.npy'}", f"--save-results={directory}"]
    subprocess.run([PY_OPT, directory / "model.mlir", *flags, *arguments], check=True)
    return [np.load(path) for path in sorted(directory.glob("result*.npy"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipelines", nargs="*", choices=PIPELINES, help="speedups are relative to the first")
    names = parser.parse_args().pipelines or PIPELINES
    network = ResNet()
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "model.mlir").write_text(network.format_function() + TIMER + network.format_resources())
        np.save(directory / "image.npy", network.generate_normal(IMAGE_SHAPE))
        (expected,) = run_model(directory, "--run=forward")
        print("| Pipeline | CPU time | Speedup | Largest difference from `--run` |\n|---|--:|--:|--:|")
        baseline = None
        for pipeline in names:
            scores, microseconds = run_model(directory, *PIPELINES[pipeline], "--run=time_forward", "--jit")
            baseline, error = baseline or microseconds, np.abs(scores - expected).max()
            print(
                f"| {pipeline} | {microseconds / 1e3:.0f} ms | {baseline / microseconds:.1f} | {error:.0e} |",
                flush=True,
            )
            if not error <= TOLERANCE:
                sys.exit(f"the scores of '{pipeline}' differ from those of --run by more than {TOLERANCE}")


if __name__ == "__main__":
    main()
