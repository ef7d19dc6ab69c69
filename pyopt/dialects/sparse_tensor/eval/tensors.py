"""Evaluators for the ops on whole sparse tensors, and for the semiring ops."""

from collections.abc import Sequence
from typing import Any

from pyopt.dialects.sparse_tensor import ops, semiring
from pyopt.dialects.sparse_tensor.encoding import Encoding, get_tensor_and_encoding
from pyopt.dialects.tensor.eval import concatenate_tensors
from pyopt.dialects.utils.eval import evaluate_identity
from pyopt.interp.arrays import Array, format_shape
from pyopt.interp.codecs import get_codec
from pyopt.interp.errors import ShapeMismatch, UndefinedBehavior, UnsupportedError
from pyopt.interp.indexing import apply_map, check_positions, create_index_grid
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.operation import Region
from pyopt.ir.values import Value

register_evaluator(ops.CONVERT, ops.REORDER_COO)(evaluate_identity)


def get_level_maps(encoding: Encoding) -> tuple[AffineMap, AffineMap]:
    """Return the dimension-to-level map of `encoding` and its inverse."""
    if encoding.lvl_to_dim is None or encoding.dim_to_lvl.num_symbols:
        raise UnsupportedError("has an encoding whose map cannot be inverted")
    return encoding.dim_to_lvl, encoding.lvl_to_dim


def get_level_shape(interpreter: Interpreter, tensor: Value) -> list[int]:
    return compute_level_shape(get_tensor_and_encoding(tensor.type)[1], interpreter.get_shape(tensor))


def compute_level_shape(encoding: Encoding, shape: Sequence[int]) -> list[int]:
    get_level_maps(encoding)
    if not encoding.is_bijective_on(shape):
        raise ShapeMismatch(f"has blocks that do not divide {format_shape(shape)}")
    return encoding.get_level_shape(shape)


@register_evaluator(ops.REINTERPRET_MAP)
def evaluate_reinterpret(view: ops.Reinterpret, interpreter: Interpreter) -> Array:
    """Evaluate `reinterpret_map`, which preserves the level coordinates of each element."""
    source, levels = interpreter.get_array(view.source), get_level_shape(interpreter, view.source)
    to_levels, to_dims = get_level_maps(get_tensor_and_encoding(view.result.type)[1])
    shape = interpreter.check_allocation(
        [last + 1 for last in apply_map(to_dims, [size - 1 for size in levels])], view.result.type
    )
    if 0 in levels:
        return Array.create_zeros(shape, get_codec(view.result.type))
    positions = apply_map(
        get_level_maps(get_tensor_and_encoding(view.source.type)[1])[1],
        apply_map(to_levels, create_index_grid(shape)),
    )
    check_positions(positions, source.shape)
    return source[tuple(positions)].broadcast(shape)


@register_evaluator(ops.LVL)
def evaluate_level_size(view: ops.LevelSize, interpreter: Interpreter) -> Array:
    sizes, level = get_level_shape(interpreter, view.tensor), interpreter.get_integer(view.level)
    if not 0 <= level < len(sizes):
        raise UndefinedBehavior(f"queries level {level} of a tensor with {len(sizes)} levels")
    return Array.from_index(sizes[level])


@register_evaluator(ops.CRD_TRANSLATE, elementwise=True)
def evaluate_translate(view: ops.Translate, interpreter: Interpreter) -> list[Array]:
    map = get_level_maps(view.encoder)[view.direction is not ops.DIM_TO_LVL]
    return [
        Array.from_index(part)
        for part in apply_map(map, [array.require_defined() for array in interpreter.get_values(view.inputs)])
    ]


@register_evaluator(ops.CONCATENATE)
def evaluate_concatenate(view: ops.Concatenate, interpreter: Interpreter) -> Array:
    return concatenate_tensors(interpreter, view.inputs, view.dimension.value)


def _is_stored(interpreter: Interpreter, value: Value) -> bool:
    return bool(get_codec(value.type).to_numbers(interpreter.get_array(value).require_defined()) != 0)


def _run_optional_region(
    interpreter: Interpreter, region: Region, operands: Sequence[Value], type: Type
) -> Any:
    """Return the value that `region` yields for `operands`, or zero if it is empty."""
    return (
        interpreter.run(region, interpreter.get_values(operands))[0]
        if region.blocks
        else Array.create_zeros((), get_codec(type))
    )


@register_evaluator(semiring.UNARY)
def evaluate_unary(view: semiring.Unary, interpreter: Interpreter) -> Any:
    return _run_optional_region(
        interpreter,
        view.present if _is_stored(interpreter, view.x) else view.absent,
        [view.x],
        view.output.type,
    )


@register_evaluator(semiring.BINARY)
def evaluate_binary(view: semiring.Binary, interpreter: Interpreter) -> Any:
    stored = [value for value in (view.x, view.y) if _is_stored(interpreter, value)]
    if len(stored) != 1:
        return _run_optional_region(
            interpreter, view.overlap if stored else Region(), stored, view.output.type
        )
    region, is_identity = (
        (view.left, view.left_identity) if stored[0] is view.x else (view.right, view.right_identity)
    )
    return (
        interpreter[stored[0]]
        if is_identity
        else _run_optional_region(interpreter, region, stored, view.output.type)
    )


@register_evaluator(semiring.SELECT)
def evaluate_select(view: semiring.Select, interpreter: Interpreter) -> Any:
    is_kept = (
        _is_stored(interpreter, view.x)
        and interpreter.run(view.region, [interpreter[view.x]])[0].require_defined()
    )
    return interpreter[view.x] if is_kept else Array.create_zeros((), get_codec(view.x.type))
