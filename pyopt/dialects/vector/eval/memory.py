"""Evaluators for the ops that load and store vectors in memrefs and tensors.

Each computes a position in its base for every element, and a mask of the active elements.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.eval.masks import get_enclosing_mask
from pyopt.interp.arrays import Array, Shape, get_static_shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import Data, get_codec
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.indexing import check_positions, create_index_grid
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.attributes import FALSE


def _select_active_positions(positions: Sequence[Any], active: Data, shape: Shape) -> tuple[Data, ...]:
    active_positions = tuple([np.broadcast_to(indices, active.shape)[active] for indices in positions])
    check_positions(active_positions, shape)
    return active_positions


def _read_elements(
    interpreter: Interpreter, view: views.Access, positions: Sequence[Any], active: Data, pass_through: Array
) -> Array:
    base = interpreter[view.base]
    active_positions = _select_active_positions(positions, active, base.shape)
    return pass_through.broadcast(active.shape).with_elements(
        active, (base.get_elements() if isinstance(base, Buffer) else base)[active_positions]
    )


def _write_elements(
    interpreter: Interpreter, view: views.Access, positions: Sequence[Any], active: Data
) -> list[Array]:
    base, elements = interpreter[view.base], interpreter.get_array(view.vector)[active]
    target = (
        base.get_elements(is_write=True)
        if isinstance(base, Buffer)
        else base.copy_mutable(interpreter.tracks_error)
    )
    if positions:
        target[_select_active_positions(positions, active, base.shape)] = elements
    elif active.any():
        target[...] = elements[-1]
    return [] if isinstance(base, Buffer) else [target.drop_empty_mask()]


def _compute_transfer_positions(interpreter: Interpreter, view: views.Transfer) -> tuple[list[Any], Data]:
    shape, extents = get_static_shape(view.vector.type), interpreter.get_shape(view.base)
    dims = view.permutation_map.get_dim_positions()
    positions: list[Any] = interpreter.get_integers(view.indices)
    active = np.ones(shape, bool)
    for dim, elements, is_in_bounds in zip(dims, create_index_grid(shape), view.in_bounds.items):
        if dim >= 0:
            positions[dim] = positions[dim] + elements
            if is_in_bounds is FALSE:
                active = active & (positions[dim] < extents[dim])
    in_memory_order = sorted([dim for dim in dims if dim >= 0])
    order = [in_memory_order.index(dim) for dim in dims if dim >= 0]
    for mask in (
        None if view.mask is None else interpreter.get_array(view.mask),
        get_enclosing_mask(interpreter, view),
    ):
        if mask is not None:
            elements = mask.require_defined().transpose(order) if order else mask.require_defined()
            active = active & elements.reshape([1 if dim < 0 else size for dim, size in zip(dims, shape)])
    return positions, np.asarray(active)


@register_evaluator(ops.TRANSFER_READ)
def evaluate_transfer_read(view: views.TransferRead, interpreter: Interpreter) -> Array:
    return _read_elements(
        interpreter,
        view,
        *_compute_transfer_positions(interpreter, view),
        interpreter.get_array(view.padding),
    )


@register_evaluator(ops.TRANSFER_WRITE)
def evaluate_transfer_write(view: views.TransferWrite, interpreter: Interpreter) -> list[Array]:
    return _write_elements(interpreter, view, *_compute_transfer_positions(interpreter, view))


def _compute_access_positions(interpreter: Interpreter, view: views.Access) -> tuple[list[Any], Data]:
    """Return the positions and the active mask of `view`, along the trailing dimensions of its base. An
    expanding or compressing access is contiguous.
    """
    shape = get_static_shape(view.vector.type)
    active = (
        interpreter.get_array(view.mask).require_defined()
        if isinstance(view, views.MaskedAccess)
        else np.ones(shape, bool)
    )
    positions: list[Any] = interpreter.get_integers(view.indices)
    offsets = create_index_grid(shape)
    if isinstance(view, (views.ExpandLoad, views.CompressStore)):
        offsets[-1] = active.cumsum(-1) - 1
    if any(size != 1 for size in shape[: max(len(shape) - len(positions), 0)]):
        raise UndefinedBehavior("is out of bounds: it spans more dimensions than there are")
    for back in range(1, min(len(shape), len(positions)) + 1):
        positions[-back] = positions[-back] + offsets[-back]
    return positions, active


@register_evaluator(ops.LOAD)
def evaluate_load(view: views.Load, interpreter: Interpreter) -> Array:
    return _read_elements(
        interpreter,
        view,
        *_compute_access_positions(interpreter, view),
        Array.create_poison((), get_codec(view.result.type)),
    )


@register_evaluator(ops.MASKED_LOAD, ops.EXPAND_LOAD)
def evaluate_masked_load(view: views.MaskedLoad, interpreter: Interpreter) -> Array:
    return _read_elements(
        interpreter,
        view,
        *_compute_access_positions(interpreter, view),
        interpreter.get_array(view.pass_thru),
    )


@register_evaluator(ops.STORE, ops.MASKED_STORE, ops.COMPRESS_STORE)
def evaluate_store(view: views.Access, interpreter: Interpreter) -> list[Array]:
    return _write_elements(interpreter, view, *_compute_access_positions(interpreter, view))


def _compute_indexed_positions(interpreter: Interpreter, view: views.Indexed, active: Data) -> list[Any]:
    """Return the positions that `view` gathers or scatters. An offset past the end of a row carries into the
    next.
    """
    offsets, extents = interpreter.get_array(view.lanes), interpreter.get_shape(view.base)
    offsets[active].require_defined()
    positions: list[Any] = interpreter.get_integers(view.indices)
    carry = offsets.data.astype(np.int64)
    for dim in reversed(range(len(positions))):
        positions[dim] = positions[dim] + carry
        if dim:
            carry, positions[dim] = np.divmod(positions[dim], max(extents[dim], 1))
    return positions


@register_evaluator(ops.GATHER)
def evaluate_gather(view: views.Gather, interpreter: Interpreter) -> Array:
    active, outer = interpreter.get_array(view.mask).require_defined(), get_enclosing_mask(interpreter, view)
    active = active if outer is None else active & outer.require_defined()
    return _read_elements(
        interpreter,
        view,
        _compute_indexed_positions(interpreter, view, active),
        active,
        interpreter.get_array(view.pass_thru),
    )


@register_evaluator(ops.SCATTER)
def evaluate_scatter(view: views.Scatter, interpreter: Interpreter) -> list[Array]:
    active = interpreter.get_array(view.mask).require_defined()
    return _write_elements(interpreter, view, _compute_indexed_positions(interpreter, view, active), active)
