"""Estimates of the work of a 2-D convolution, in multiply-adds of the direct form."""

from math import prod
from typing import Final

from pyopt.dialects.linalg.winograd_matrices import Matrix, Variant
from pyopt.support.integers import ceil_divide

# Each weight is the time of one step, relative to a multiply-add of the direct loops after -lower-to-llvm.
_MATMUL_WEIGHT: Final = 0.125  # a multiply-add of the batch matmul, which is vectorized
_TRANSFORM_WEIGHT: Final = 0.4  # a multiply-add with a transform matrix
_COPY_WEIGHT: Final = 3.5  # an image element that is padded, transposed, filled, or moved to or from a tile
_FILTER_COPY_WEIGHT: Final = 7.0  # a filter element, whose strides are larger than the cache

_LATENCY_BOUND_LENGTH: Final = 192
"""A direct sum with this many terms waits for each addition. Shorter ones overlap, or are vectorized."""


class ConvolutionShape:
    """`image_size` is the height and width of the result, and `taps` those of the filter."""

    def __init__(
        self,
        batch_size: int,
        image_size: tuple[int, int],
        taps: tuple[int, int],
        channel_count: int,
        filter_count: int,
    ) -> None:
        self.batch_size = batch_size
        self.image_size = image_size
        self.taps = taps
        self.channel_count = channel_count
        self.filter_count = filter_count


class WinogradCost:
    def __init__(self, matmul: int, transforms: int, copies: int) -> None:
        self.matmul = matmul
        self.transforms = transforms
        self.copies = copies

    @property
    def total(self) -> int:
        return self.matmul + self.transforms + self.copies

    def __str__(self) -> str:
        return f"{self.total} (matmul {self.matmul}, transforms {self.transforms}, copies {self.copies})"


def estimate_direct_cost(shape: ConvolutionShape) -> int:
    sum_count = shape.batch_size * prod(shape.image_size) * shape.filter_count
    length = prod(shape.taps) * shape.channel_count
    return round(sum_count * length * max(min(length / _LATENCY_BOUND_LENGTH, 1), _MATMUL_WEIGHT))


def _count_multiply_adds(matrix: Matrix, axis_count: int) -> int:
    """Return the multiply-adds of applying `matrix` to one tile, along one or two axes."""
    row_count, column_count = len(matrix.rows), len(matrix.rows[0])
    return row_count * column_count * (1 if axis_count == 1 else row_count + column_count)


def estimate_winograd_cost(
    shape: ConvolutionShape, variant: Variant, transposes_image: bool, transforms_filter: bool
) -> WinogradCost:
    """Return the cost of `variant`, with the image padded to whole tiles."""
    steps = [1 if taps == 1 else variant.m for taps in shape.taps]
    axis_count = sum(taps != 1 for taps in shape.taps)
    point_count = variant.alpha**axis_count
    tile_count = shape.batch_size * prod(
        ceil_divide(size, step) for size, step in zip(shape.image_size, steps)
    )
    channel_pairs = shape.channel_count * shape.filter_count
    plane_count = shape.channel_count + 2 * shape.filter_count  # of the image, the init and the result

    transforms = tile_count * shape.channel_count * _count_multiply_adds(variant.input, axis_count)
    transforms += tile_count * shape.filter_count * _count_multiply_adds(variant.output, axis_count)
    copies = tile_count * point_count * plane_count
    is_padded = any(size % step for size, step in zip(shape.image_size, steps))
    copies += (is_padded + transposes_image) * tile_count * prod(steps) * plane_count
    filter_copies = 0
    if transforms_filter:
        transforms += channel_pairs * _count_multiply_adds(variant.filter, axis_count)
        filter_copies = channel_pairs * (prod(shape.taps) + point_count)
    return WinogradCost(
        round(_MATMUL_WEIGHT * tile_count * point_count * channel_pairs),
        round(_TRANSFORM_WEIGHT * transforms),
        round(_COPY_WEIGHT * copies + _FILTER_COPY_WEIGHT * filter_copies),
    )
