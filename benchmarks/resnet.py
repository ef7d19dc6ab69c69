"""Time one ResNet-18 forward run in the interpreter beside PyTorch, on the same weights and one thread.

Without PyTorch, nothing is measured.
"""

import importlib.util
import os
import sys
import time
from operator import attrgetter

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

ROUNDS = 5


def run_with_torch(torch, network, image):
    """Return the scores that the layers of `network` give for `image`."""
    from resnet_model import Tensor

    values = {network.image: torch.from_numpy(image)}

    def convert_operand(operand):
        if isinstance(operand, Tensor):
            return values[operand]
        return torch.from_numpy(operand) if hasattr(operand, "dtype") else operand

    for result, function, operands in network.layers:
        values[result] = attrgetter(function)(torch)(*map(convert_operand, operands))
    return values[network.scores].numpy()


def measure_cpu_time(function):
    start = time.process_time()
    result = function()
    return time.process_time() - start, result


def main() -> None:
    if importlib.util.find_spec("torch") is None:
        print("ResNet-18 is not timed: PyTorch is not installed.")
        return
    import numpy as np
    import torch
    from resnet_model import IMAGE_SHAPE, ResNet

    from pyopt import api

    torch.set_grad_enabled(False)
    network = ResNet()
    image = network.generate_normal(IMAGE_SHAPE)
    module = api.parse(network.format_function() + network.format_resources())
    py_opt_seconds, torch_seconds = [], []
    for _ in range(ROUNDS):
        seconds, expected = measure_cpu_time(lambda: run_with_torch(torch, network, image))
        torch_seconds.append(seconds)
        seconds, (actual,) = measure_cpu_time(lambda: api.run(module, "forward", image))
        py_opt_seconds.append(seconds)
    error = np.abs(actual - expected).max() / np.abs(expected).max()
    if not error < 1e-4:
        sys.exit(f"py-opt and PyTorch differ by {error:.1e} of the largest score")
    print(
        f"ResNet-18 forward run, least CPU time of {ROUNDS}: py-opt {min(py_opt_seconds):.3f} s, "
        f"PyTorch {min(torch_seconds):.3f} s, ratio "
        f"{min(py_opt_seconds) / min(torch_seconds):.1f}; scores within {error:.0e}."
    )


if __name__ == "__main__":
    main()
