"""Evaluators for the ops that create and apply masks."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.interp.arrays import VECTOR_SCALE, Array, Shape, get_static_shape, select_elements
from pyopt.interp.indexing import create_index_grid
from pyopt.interp.interpreter import Interpreter, register_evaluator


def _create_prefix_mask(shape: Shape, sizes: Sequence[int]) -> Array:
    mask_data = np.full(shape, min(sizes, default=1) > 0)
    for indices, size in zip(create_index_grid(shape), sizes):
        mask_data = mask_data & (indices < size)
    return Array(mask_data)


@register_evaluator(ops.CREATE_MASK)
def evaluate_create_mask(create: views.CreateMask, interpreter: Interpreter) -> Array:
    return _create_prefix_mask(get_static_shape(create.result.type), interpreter.get_integers(create.sizes))


@register_evaluator(ops.CONSTANT_MASK)
def evaluate_constant_mask(constant: views.ConstantMask, interpreter: Interpreter) -> Array:
    type = get_vector_type(constant.result)
    sizes = list(constant.mask_dim_sizes.values)
    for dim, is_scalable in enumerate(type.scalable):
        sizes[dim] *= VECTOR_SCALE if is_scalable else 1
    return _create_prefix_mask(get_static_shape(type), sizes)


@register_evaluator(ops.MASK)
def evaluate_mask(mask: views.Mask, interpreter: Interpreter) -> list[Any]:
    results = interpreter.run(mask.body)
    if mask.passthru is None:
        return results
    return [
        select_elements(interpreter.get_array(mask.mask), results[0], interpreter.get_array(mask.passthru))
    ]


def get_enclosing_mask(interpreter: Interpreter, view: views.Maskable) -> Array | None:
    """Return the mask of the `vector.mask` that encloses `view`, or None."""
    return None if view.masking_op is None else interpreter.get_array(view.masking_op.mask)
