"""Helpers that the evaluators of several dialects share: DMAs, slices, reshapes and sizes."""

from math import prod

from pyopt.dialects.utils.reassociation import ExpandShapeLike, ReassociativeReshape
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interp.arrays import Array, Shape, format_shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.errors import ShapeMismatch, UndefinedBehavior, UnsupportedError
from pyopt.interp.indexing import format_out_of_bounds
from pyopt.interp.interpreter import ELEMENTS_PER_STEP, Interpreter
from pyopt.ir.types import I8
from pyopt.ir.values import Value
from pyopt.ir.view import View


def execute_dma(
    interpreter: Interpreter,
    source: tuple[Buffer, list[int]],
    target: tuple[Buffer, list[int]],
    sizes: list[int],
) -> None:
    """Copy `sizes[0]` elements from `source` to `target`, each a buffer and a position. The DMA completes
    immediately.
    """
    if len(sizes) > 1:
        raise UnsupportedError("has a stride, which cannot be run")
    regions = []
    for buffer, position in (source, target):
        first = buffer.get_linear_index(position)
        regions.append(buffer.create_view(first, interpreter.check_allocation(sizes, I8), [1]))
    if regions[0].storage.data.dtype != regions[1].storage.data.dtype:
        raise UnsupportedError("changes the type of its elements, which cannot be run")
    interpreter.consume_steps(sizes[0] // ELEMENTS_PER_STEP)
    regions[1].write(regions[0].read())


def resolve_slice(
    interpreter: Interpreter, slice: OffsetSizeAndStride, shaped_value: Value
) -> tuple[list[int], list[int], list[int]]:
    """Return the offsets, sizes and strides of `slice`. Raise ShapeMismatch unless it is within
    `shaped_value`.
    """
    offsets, sizes, strides = (
        interpreter.get_integers(part)
        for part in (slice.mixed_offsets, slice.mixed_sizes, slice.mixed_strides)
    )
    interpreter.check_allocation(sizes, shaped_value.type)
    for dim, (offset, size, stride, extent) in enumerate(
        zip(offsets, sizes, strides, interpreter.get_shape(shaped_value))
    ):
        for index in (offset, offset + max(size - 1, 0) * stride):
            if not 0 <= index < extent + (size == 0):
                raise ShapeMismatch(format_out_of_bounds(index, dim, extent), (shaped_value, dim, index + 1))
    return offsets, sizes, strides


def compute_collapsed_shape(interpreter: Interpreter, collapse: ReassociativeReshape) -> Shape:
    shape = interpreter.get_shape(collapse.src)
    if not collapse.groups and prod(shape) != 1:
        raise ShapeMismatch(f"collapses {format_shape(shape)} into a scalar")
    return tuple([prod([shape[dim] for dim in group]) for group in collapse.groups])


def compute_expanded_shape(interpreter: Interpreter, expand: ExpandShapeLike) -> Shape:
    sizes = interpreter.check_allocation(
        interpreter.get_integers(expand.mixed_output_shape), expand.result.type
    )
    shape = interpreter.get_shape(expand.src)
    expected = tuple([prod([sizes[dim] for dim in group]) for group in expand.groups])
    if expected != shape or prod(sizes) != prod(shape):
        constraints = [(expand.src, dim, size) for dim, size in enumerate(expected)]
        raise ShapeMismatch(f"expands {format_shape(shape)} into {format_shape(sizes)}", *constraints)
    return sizes


def compute_reshaped_shape(interpreter: Interpreter, source: Value, shape: Value) -> Shape:
    """Return the sizes in the operand `shape`, which must preserve the element count of `source`."""
    sizes = interpreter.check_allocation(
        interpreter.read_elements(shape).require_defined().tolist(), source.type
    )
    if prod(sizes) != prod(interpreter.get_shape(source)):
        raise ShapeMismatch(
            f"reshapes {format_shape(interpreter.get_shape(source))} into {format_shape(sizes)}"
        )
    return sizes


def evaluate_dim(view: View, interpreter: Interpreter) -> Array:
    source, index = view.op.operands
    shape, dim = interpreter.get_shape(source), interpreter.get_integer(index)
    if not 0 <= dim < len(shape):
        raise UndefinedBehavior(f"queries dimension {dim} of a value of rank {len(shape)}")
    return Array.from_index(shape[dim])


def evaluate_rank(view: View, interpreter: Interpreter) -> Array:
    return Array.from_index(len(interpreter.get_shape(view.op.operands[0])))


def evaluate_identity(view: View, interpreter: Interpreter) -> list[object]:
    """Evaluate an op whose results are its leading operands with other types."""
    return interpreter.get_values(view.op.operands)


def evaluate_no_op(view: View, interpreter: Interpreter) -> list[object]:
    """Evaluate a hint or a wait, whose results are tokens."""
    return [None] * len(view.op.results)
