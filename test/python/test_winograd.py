"""Random convolutions give NumPy's answer after they are converted, tiled and decomposed."""

import random

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from pyopt import api
from pyopt.dialects.linalg.winograd_matrices import VARIANTS

LAYOUTS = ["nhwc_fhwc", "nhwc_hwcf", "nchw_fchw"]
HANDLE = "!transform.any_op"


def format_tensor_type(array):
    return f"tensor<{'x'.join(map(str, array.shape))}xf64>"


class Convolution:
    """A random convolution, its operands and its result."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.variant, layout = VARIANTS[seed % 3], LAYOUTS[seed // 3 % 3]
        r = self.variant.r
        taps = rng.choice([(r, r), (r, r), (r, 1), (1, r)])
        n, c, f = rng.randint(1, 2), rng.randint(1, 3), rng.randint(1, 3)
        h, w = (rng.randint(1, 5 if tap == 1 else 3 * self.variant.m) for tap in taps)
        numbers = np.random.default_rng(seed)
        image = numbers.uniform(-1, 1, (n, h + taps[0] - 1, w + taps[1] - 1, c))
        filter, init = numbers.uniform(-1, 1, (f, *taps, c)), numbers.uniform(-1, 1, (n, h, w, f))
        result = init + np.einsum("nhwcij,fijc->nhwf", sliding_window_view(image, taps, (1, 2)), filter)
        unread = [(0, 0), (0, rng.choice([0, 0, 1, 7])), (0, rng.choice([0, 0, 1])), (0, 0)]
        image = np.pad(image, unread, constant_values=np.nan)

        image_order, filter_order = layout.split("_")
        image, init, self.result = (np.einsum(f"nhwc->{image_order}", part) for part in (image, init, result))
        self.operands = image, np.einsum(f"fhwc->{filter_order}", filter), init
        a, b, out = map(format_tensor_type, self.operands)
        self.text = f"""
            func.func @conv(%a: {a}, %b: {b}, %out: {out}) -> {out} {{
              %0 = linalg.conv_2d_{layout} ins(%a, %b : {a}, {b}) outs(%out : {out}) -> {out}
              return %0 : {out}
            }}"""
        self.convert = f"linalg-winograd-conv2d{{fmr={self.variant.name}}}"

    def check(self, module, eliminated_ops):
        assert not [op.name for op in module.walk() if op.name.startswith(eliminated_ops)]
        (result,) = api.run(module, "conv", *self.operands)
        np.testing.assert_allclose(result, self.result, rtol=0, atol=1e-12, equal_nan=False)

    def generate_tiling_script(self):
        """Return a script that tiles each transform twice, so that the inner sizes may be dynamic."""
        lines = []
        for step, tileable in [("filter", "1001"), ("input", "001111"), ("output", "001111")] * 2:
            sizes = [self.rng.choice([0, 1, 2, 2]) * int(flag) for flag in tileable]
            loops, name = len(sizes) - sizes.count(0), f"%op{len(lines)}"
            lines += [
                f'{name} = transform.structured.match ops{{["linalg.winograd_{step}_transform"]}} in %root',
                f"    : ({HANDLE}) -> {HANDLE}",
                f"{name}_tiled:{loops + 1} = transform.structured.tile_using_for {name} tile_sizes {sizes}",
                f"    : ({HANDLE}) -> ({', '.join([HANDLE] * (loops + 1))})",
            ]
        body = "\n".join(lines)
        return f"""
            module attributes {{transform.with_named_sequence}} {{
              transform.named_sequence @__transform_main(%root: {HANDLE} {{transform.readonly}}) {{
                {body}
                transform.yield
              }}
            }}"""


@pytest.mark.parametrize("seed", range(27))
def test_conversion_and_decomposition_preserve_result(seed):
    convolution = Convolution(seed)
    module = api.parse(convolution.text)
    api.run_passes(module, ("linalg-generalize-named-ops," if seed % 2 else "") + convolution.convert)
    convolution.check(module, eliminated_ops=("linalg.conv", "linalg.generic"))
    api.run_passes(module, "linalg-decompose-winograd")
    convolution.check(module, eliminated_ops="linalg.winograd")


@pytest.mark.parametrize("seed", range(100, 127))
def test_tiling_preserves_result(seed):
    convolution = Convolution(seed)
    module = api.parse(convolution.text + convolution.generate_tiling_script())
    api.run_passes(module, f"{convolution.convert},transform-interpreter")
    convolution.check(module, eliminated_ops="linalg.conv")
    api.run_passes(module, "linalg-decompose-winograd")
    convolution.check(module, eliminated_ops="linalg.winograd")


@pytest.mark.parametrize("seed", range(0, 108, 4))
def test_skipping_the_greedy_driver_changes_nothing(seed):
    """Under `explain` the driver always runs."""
    convolution = Convolution(seed)
    outputs = []
    for explain in (False, True):
        module = api.parse(convolution.text)
        api.run_passes(module, f"{convolution.convert},linalg-decompose-winograd", explain=explain)
        outputs.append(api.to_text(module, debug_info=True))
    assert outputs[0] == outputs[1]
