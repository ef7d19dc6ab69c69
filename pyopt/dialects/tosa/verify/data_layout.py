"""The verifiers of the ops that rearrange elements, and of those that compute shapes."""

from math import prod

from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.utils import (
    get_constant_values,
    get_first_static,
    get_shape,
    get_shape_rank,
    get_sizes,
    get_splat,
)
from pyopt.dialects.tosa.verify.common import are_different, verify_inferred_type, verify_same_storage_type
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.integers import is_permutation


def verify_concat(op: views.Concat) -> None:
    if not op.inputs:
        raise op.error("expect at least one input")
    for input in op.inputs:
        verify_same_storage_type(op, input, op.output)
    ranked = [
        (index, shape) for index, input in enumerate(op.inputs) if (shape := get_shape(input)) is not None
    ]
    if not ranked:
        return
    first, axis, output = ranked[0][1], op.axis.value, get_shape(op.output)
    if not 0 <= axis < len(first):
        raise op.error(
            f"expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got {axis}"
        )
    for index, shape in ranked:
        operands = f"on operands 0 and {index}"
        if len(shape) != len(first):
            raise op.error(
                f"expect all operands to have the same rank, but got {len(first)} vs {len(shape)} {operands}"
            )
        for dim, (expected, actual) in enumerate(zip(first, shape)):
            if dim != axis and are_different(expected, actual):
                raise op.error(
                    "expect all operand shapes to have the same sizes on non-axis dimensions, "
                    f"but got {actual} vs {expected} at index {dim} {operands}"
                )
    if output is not None:
        if len(output) != len(first):
            raise op.error(f"expect output rank to match inputs rank, got {len(output)} vs {len(first)}")
        sizes = [get_sizes(input, len(first))[axis] for input in op.inputs]
        if DYNAMIC not in sizes and are_different(sum(sizes), output[axis]):
            raise op.error(
                f"requires sum of axis dimensions of input1 equal to output axis dimension, got "
                f"{sum(sizes)} and {output[axis]}"
            )
    verify_inferred_type(op)


def verify_pad(op: views.Pad) -> None:
    verify_same_storage_type(op, op.input, op.output)
    verify_same_storage_type(op, op.pad_const, op.output)
    input, output, padding = get_shape(op.input), get_shape(op.output), get_constant_values(op.padding)
    if input is None or output is None:
        return
    rank = len(input)
    if rank != len(output):
        raise op.error(
            f"expect same input and output tensor rank, but got inputRank: {rank}, outputRank: {len(output)}"
        )
    if (count := get_shape_rank(op.padding)) != 2 * rank:
        raise op.error(f"padding tensor must have {rank} * 2 = {2 * rank} elements, but got {count}")
    for dim, (size, actual) in enumerate(zip(input, output) if padding else ()):
        low, high = (padding or [])[2 * dim : 2 * dim + 2]
        if min(low, high) < -1:
            raise op.error(
                f"invalid padding values at dimension {dim}: values must be non-negative or -1 for dynamic "
                f"padding, got [{low}, {high}]"
            )
        if size != DYNAMIC and are_different(size + low + high, actual):
            raise op.error(
                f"mismatch in output shape at dimension {dim}: expected {size} + {low} + {high} = "
                f"{size + low + high}, but got {actual}"
            )


def verify_reshape(op: views.Reshape) -> None:
    verify_same_storage_type(op, op.input, op.output)
    sizes, input, output = (
        get_constant_values(op.shape),
        get_shaped_type(op.input),
        get_shaped_type(op.output),
    )
    if sizes is None:
        return
    if sizes.count(-1) > 1:
        raise op.error("expected at most one target dimension to be -1")
    if not output.has_rank:
        return
    if len(sizes) != output.rank:
        raise op.error("new shape does not match result rank")
    for size, actual in zip(sizes, output.shape):
        if size != -1 and are_different(size, actual):
            raise op.error("new shape is inconsistent with result shape")
        if size < -1 and size != DYNAMIC:
            raise op.error(f"new shape has invalid tensor dimension size {size}")
    if input.is_static:
        count, known_count = input.num_elements, prod([size for size in sizes if size > 0])
        if output.is_static and output.num_elements != count:
            raise op.error(f"cannot reshape {count} elements into {output.num_elements}")
        if known_count > count or (min(sizes, default=1) > 0 and known_count != count):
            raise op.error(f"cannot reshape {count} elements into {known_count}")


def verify_slice(op: views.Slice) -> None:
    verify_same_storage_type(op, op.input, op.output)
    input, output = get_shape(op.input), get_shape(op.output)
    if input is None:
        return
    if output is not None and len(input) != len(output):
        raise op.error(f"expect input1 and output to have the same ranks, got {len(input)} and {len(output)}")
    for name, operand in (("start", op.start), ("size", op.size)):
        if get_shape_rank(operand) != len(input):
            raise op.error(f"length of {name} is not equal to rank of input shape")


def verify_tile(op: views.Tile) -> None:
    verify_same_storage_type(op, op.input, op.output)
    input, output, count = get_shape(op.input), get_shape(op.output), get_shape_rank(op.multiples)
    if input is not None:
        if len(input) != count:
            raise op.error(f"expect 'multiples' to have rank {len(input)} but got {count}.")
        if output is not None and len(input) != len(output):
            raise op.error("expect same input and output tensor rank.")
    elif output is not None and len(output) != count:
        raise op.error(f"expect 'multiples' array to have length {len(output)} but got {count}.")
    if any(multiple <= 0 and multiple != -1 for multiple in get_constant_values(op.multiples) or ()):
        raise op.error("expect element of 'multiples' to be positive integer or -1.")


def verify_transpose(op: views.Transpose) -> None:
    input, output, perms = get_shaped_type(op.input), get_shaped_type(op.output), op.perms.values
    if input.element is not output.element:
        raise op.error("failed to verify that all of {input1, output} have same element type")
    if input.has_rank and len(perms) != input.rank:
        raise op.error(
            f"expected perms attribute to have size {input.rank} (input rank) but got size {len(perms)}"
        )
    if input.has_rank and output.has_rank and input.rank != output.rank:
        raise op.error("expected input tensor rank to equal result tensor rank")
    if output.has_rank and len(perms) != output.rank:
        raise op.error(
            f"expected perms attribute to have size {output.rank} (output rank) but got size {len(perms)}"
        )
    if not is_permutation(perms):
        raise op.error("expected valid permutation indices")
    if input.is_static and output.is_static and input.num_elements != output.num_elements:
        counts = f"{input.num_elements} and {output.num_elements}"
        raise op.error(f"expected input1 and output to have same numbers of elements, got {counts}")
    for dim, (source, size) in enumerate(zip(perms, output.shape) if input.has_rank else ()):
        if are_different(input.shape[source], size):
            raise op.error(
                f"expected output tensor dim {dim} to match input dim {source} with value of "
                f"{input.shape[source]}"
            )


def _unify_sizes(op: View, *operands: tuple[str, Value, str]) -> dict[str, int]:
    """Check that equal letters in the `(name, value, letters)` triples stand for equal sizes.

    Return those.
    """
    sizes: dict[str, int] = {}
    for name, value, letters in operands:
        for dim, (letter, size) in enumerate(zip(letters, get_sizes(value, len(letters)))):
            expected = sizes[letter] = get_first_static(sizes.get(letter, DYNAMIC), size)
            if are_different(expected, size):
                raise op.error(f"requires {name} dimension {dim} to have size {expected}, got {size}")
    return sizes


def verify_gather(op: views.Gather) -> None:
    verify_same_storage_type(op, op.values, op.output)
    _unify_sizes(
        op, ("values", op.values, "NKC"), ("indices", op.indices, "NW"), ("output", op.output, "NWC")
    )


def verify_scatter(op: views.Scatter) -> None:
    verify_same_storage_type(op, op.values_in, op.values_out)
    verify_same_storage_type(op, op.input, op.values_out)
    sizes = _unify_sizes(
        op,
        ("values_in", op.values_in, "NKC"),
        ("indices", op.indices, "NW"),
        ("input", op.input, "NWC"),
        ("values_out", op.values_out, "NKC"),
    )
    if DYNAMIC < sizes["K"] < sizes["W"]:
        raise op.error(f"requires dimensions K >= W, got K={sizes['K']} and W={sizes['W']}")


def verify_const_shape(op: views.ConstShape) -> None:
    type, rank = op.values.type, get_shape_rank(op.output)
    if type.rank != 1:
        raise op.error("expect elements in attribute values with rank 1")
    if type.num_elements != rank and (type.num_elements, rank) != (1, 0):
        raise op.error(
            f"expect number of elements in attribute values ({type.num_elements}) to be equal to the rank "
            f"({rank}) for the result shape type"
        )


def verify_elementwise_shape(op: views.ShapeOp) -> None:
    if len(set(op.op.operand_types)) > 1:
        raise op.error("operands don't have matching ranks")
    if op.output.type is not op.op.operands[0].type:
        raise op.error("result shape has different rank than operands")


def verify_dim(op: views.Dim) -> None:
    if get_shape_rank(op.output) != 1:
        raise op.error(f"expect output shape type to contain one element, got '{op.output.type}'")
    shape = get_shape(op.input)
    if shape is not None and not 0 <= op.axis.value < len(shape):
        raise op.error(f"expect axis to be in the range [0, {len(shape)}), got {op.axis.value}")


def verify_concat_shape(op: views.ConcatShape) -> None:
    expected, actual = sum(map(get_shape_rank, op.inputs)), get_shape_rank(op.output)
    if expected != actual:
        raise op.error(
            f"requires output shape rank to be equal to the sum of the input shape ranks "
            f"({expected}), got {actual}"
        )


def verify_slice_shape(op: views.SliceShape) -> None:
    start, size = get_splat(op.start), get_splat(op.size)
    if start is not None and start < 0:
        raise op.error(f"expected non-negative start index, got {start}")
    if size is None:
        return
    if size <= 0:
        raise op.error(f"expected positive size, got {size}")
    if (rank := get_shape_rank(op.output)) != size:
        raise op.error(f"expected output type size to be equal to size attribute, got {rank} vs {size}")
    if start is not None and start + size > (rank := get_shape_rank(op.input)):
        raise op.error(
            f"expected start + size to be less than or equal to input shape rank ({rank}), got {start + size}"
        )
