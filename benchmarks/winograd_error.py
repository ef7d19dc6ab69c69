"""Measure the rounding error of each Winograd variant: `python benchmarks/winograd_error.py`.

py-opt lowers one convolution, mlir-opt 22 compiles it and mlir-runner 22 runs it, so that every operation
rounds as it does in compiled code. The result is the table in docs/winograd.md.
"""

import os
import shutil
import subprocess
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pyopt import api
from pyopt.dialects.linalg.winograd_matrices import VARIANTS
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import F64, FloatType, RankedTensorType

SIZE, CHANNELS, FILTERS = 24, 64, 16
TYPES = ("bf16", "f16", "f32", "f64")
MLIR_OPT = os.environ.get("MLIR_OPT", "mlir-opt-22")
RUNNER = os.environ.get("MLIR_RUNNER", "mlir-runner-22")
LOWERING = [
    "-one-shot-bufferize",
    "-convert-linalg-to-loops",
    "-expand-strided-metadata",
    "-lower-affine",
    "-convert-scf-to-cf",
    "-convert-vector-to-llvm",
    "-convert-to-llvm",
    "-reconcile-unrealized-casts",
]

PROGRAM = """
#each = affine_map<(n, h, w, f) -> (n, h, w, f)>
#all = affine_map<(n, h, w, f) -> ()>
func.func @main() {{
  %image = arith.constant {image}
  %filter = arith.constant {filter}
  %init = arith.constant dense<0.0> : {result}
  %exact = arith.constant {exact}
  %zero = arith.constant dense<0.0> : tensor<f64>
  %result = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : {image.type}, {filter.type})
      outs(%init : {result}) -> {result}
  %max_error = linalg.generic {{
      indexing_maps = [#each, #each, #all],
      iterator_types = ["reduction", "reduction", "reduction", "reduction"]}}
      ins(%result, %exact : {result}, {exact.type}) outs(%zero : tensor<f64>) {{
  ^bb0(%actual: {element}, %expected: f64, %accumulator: f64):
    %wide = {widen} %actual : {element} to f64
    %difference = arith.subf %wide, %expected : f64
    %error = math.absf %difference : f64
    %larger = arith.maximumf %error, %accumulator : f64
    linalg.yield %larger : f64
  }} -> tensor<f64>
  %answer = tensor.extract %max_error[] : tensor<f64>
  vector.print %answer : f64
  return
}}
"""


def create_constant(array: Any, element: FloatType) -> DenseElementsAttr:
    return DenseElementsAttr.from_floats(RankedTensorType.get(array.shape, element), array.ravel().tolist())


def generate_random_array(rng: np.random.Generator, shape: tuple[int, ...], element: FloatType) -> Any:
    """Return an array of `shape` that is uniform in [-1, 1] and rounded to `element`."""
    format = element.format
    return np.vectorize(lambda number: format.to_float(format.from_float(number)))(rng.uniform(-1, 1, shape))


def execute_program(program: str) -> float:
    libraries = Path(shutil.which(RUNNER) or RUNNER).resolve().parents[1] / "lib"
    support = next(libraries.glob("libmlir_c_runner_utils.*"))
    run = [RUNNER, "-e", "main", "-entry-point-result=void", f"-shared-libs={support}"]
    for command in ([MLIR_OPT, *LOWERING], run):
        program = subprocess.run(command, input=program, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(program)


def measure_relative_error(
    filter_size: int, element: FloatType, pipeline: str, channel_count: int = CHANNELS
) -> float:
    """Return the maximum absolute error after `pipeline`, divided by the maximum absolute output."""
    rng = np.random.default_rng(0)
    image = generate_random_array(
        rng, (1, SIZE + filter_size - 1, SIZE + filter_size - 1, channel_count), element
    )
    filter = generate_random_array(rng, (FILTERS, filter_size, filter_size, channel_count), element)
    windows = sliding_window_view(image.astype(np.longdouble), (filter_size, filter_size), (1, 2))
    exact = np.einsum("nhwcij,fijc->nhwf", windows, filter).astype(np.float64)
    module = api.parse(
        PROGRAM.format(
            image=create_constant(image, element),
            filter=create_constant(filter, element),
            exact=create_constant(exact, F64),
            result=RankedTensorType.get(exact.shape, element),
            element=element,
            widen="arith.bitcast" if element is F64 else "arith.extf",
        )
    )
    api.run_passes(module, pipeline)
    return execute_program(api.to_text(module)) / float(np.abs(exact).max())


def main() -> None:
    elements = [type for type in map(api.parse_type, TYPES) if isinstance(type, FloatType)]
    rows = [(f"direct, {filter_size}x{filter_size}", filter_size, "canonicalize") for filter_size in (3, 5)]
    for variant in VARIANTS:
        pipeline = f"linalg-winograd-conv2d{{fmr={variant.name}}},linalg-decompose-winograd"
        rows.append((str(variant), variant.r, pipeline))
    print("| Method |", " | ".join(TYPES), "|")
    print("|---" * (1 + len(TYPES)) + "|")
    for title, filter_size, pipeline in rows:
        errors = [f"{measure_relative_error(filter_size, element, pipeline):.1e}" for element in elements]
        print(f"| {title} |", " | ".join(errors), "|", flush=True)
    print("\n| Default / direct |", " | ".join(TYPES), "|")
    print("|---" * (1 + len(TYPES)) + "|")
    default_pipeline = "linalg-winograd-conv2d,linalg-decompose-winograd"
    for filter_size, channel_count in product((3, 5), (1, CHANNELS)):
        ratios = [
            measure_relative_error(filter_size, element, default_pipeline, channel_count)
            / measure_relative_error(filter_size, element, "canonicalize", channel_count)
            for element in elements
        ]
        cells = " | ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"| {filter_size}x{filter_size}, C = {channel_count} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
