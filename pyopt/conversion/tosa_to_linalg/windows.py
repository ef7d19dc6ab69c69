"""The padding and the output sizes of convolutions and pooling."""

from collections.abc import Sequence

from pyopt.conversion.tosa_common.builders import ScalarBuilder
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.tensor.build import create_pad
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def pad_spatial_dimensions(rw: Rewriter, input: Value, pad: Sequence[int], value: Value) -> Value:
    """Pad all dimensions of `input` but the first and the last with `value`.

    `pad` has `(low, high)` pairs.
    """
    return create_pad(rw, input, [0, *pad[::2], 0], [0, *pad[1::2], 0], value)


def create_output_size(
    rw: Rewriter, size: Value, kernel: Value, pad: Sequence[int], stride: int, dilation: int = 1
) -> Value:
    """Create the number of windows of size `kernel` in a dimension of `size`.

    `pad` is its low and high padding.
    """
    b = ScalarBuilder(rw)
    one = b.create_index(1)
    padded_size = b.wrap(size) + b.create_index(pad[0]) + b.create_index(pad[1])
    gap_count = b.wrap(kernel) - one
    span = padded_size - (b.create_index(dilation) * gap_count + one)
    return (span.apply(arith.DIVUI, b.create_index(stride)) + one).value
