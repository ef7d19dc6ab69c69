"""Patterns for `to_tensor`, `to_buffer` and `alloc_tensor`."""

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.bufferization.build import cast_or_reallocate
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.memref import views as memref_views
from pyopt.dialects.tensor import build as tensors
from pyopt.dialects.tensor import ops as tensor_ops
from pyopt.dialects.tensor import views as tensor_views
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import fold_dynamic_sizes, get_constant_dim_index, materialize_index
from pyopt.interfaces.side_effects import WRITE, get_effects
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.op_fold_result import get_mixed_values
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.ALLOC_TENSOR)
def fold_constant_alloc_tensor_sizes(alloc: views.AllocTensor, rw: Rewriter) -> bool:
    type = get_shaped_type(alloc.result)
    refined_shape = fold_dynamic_sizes(type.shape, alloc.dynamic_sizes)
    if refined_shape is None:
        return False
    refined = rw.build(
        ops.ALLOC_TENSOR,
        [type.with_shape(refined_shape[0])],
        dynamic_sizes=refined_shape[1],
        size_hint=alloc.size_hint,
        memory_space=alloc.memory_space,
    )
    rw.replace(alloc, tensors.cast_if_needed(rw, refined.result, type))
    return True


@CANONICAL.on(tensor_ops.DIM)
def fold_dim_of_alloc_tensor(dim: tensor_views.Dim, rw: Rewriter) -> bool:
    alloc, index = ops.ALLOC_TENSOR.defining(dim.source), get_constant_dim_index(dim.source, dim.index)
    if alloc is None or index is None:
        return False
    if alloc.copy is None:
        rw.replace(
            dim,
            materialize_index(
                rw, get_mixed_values(get_shaped_type(alloc.result).shape, alloc.dynamic_sizes)[index]
            ),
        )
    else:
        rw.replace(dim, tensors.create_dim(rw, alloc.copy, index))
    return True


@CANONICAL.on(tensor_ops.DIM)
def fold_dim_of_to_tensor(dim: tensor_views.Dim, rw: Rewriter) -> bool:
    to_tensor = ops.TO_TENSOR.defining(dim.source)
    if to_tensor is None:
        return False
    rw.replace(dim, memrefs.create_dim(rw, to_tensor.buffer, dim.index))
    return True


@CANONICAL.on(memref_ops.DIM)
def fold_dim_of_to_buffer(dim: memref_views.Dim, rw: Rewriter) -> bool:
    to_buffer = ops.TO_BUFFER.defining(dim.source)
    if to_buffer is None:
        return False
    rw.replace(dim, tensors.create_dim(rw, to_buffer.tensor, dim.index))
    return True


def _may_be_written(buffer: Value) -> bool:
    """Return whether a user of `buffer`, or of a view of it, may write to it."""
    pending = [buffer]
    while pending:
        memref = pending.pop()
        for user in memref.users():
            effects = get_effects(user)
            if effects is None or any(e.kinds & WRITE and e.value in (memref, None) for e in effects):
                return True
            if VIEW_LIKE.match(user) is not None or user.kind is memref_ops.TRANSPOSE:
                pending.append(user.result)
    return False


@CANONICAL.on(ops.TO_BUFFER)
def convert_loads_to_extracts(to_buffer: views.ToBuffer, rw: Rewriter) -> bool:
    """Replace the loads from `to_buffer.buffer` by extracts from the tensor, unless the buffer may be
    written.
    """
    loads = [
        memref_ops.LOAD.get_view(user) for user in to_buffer.buffer.users() if user.kind is memref_ops.LOAD
    ]
    if not loads or _may_be_written(to_buffer.buffer):
        return False
    for load in loads:
        rw.move_to(load)
        rw.replace(load, tensors.create_extract(rw, to_buffer.tensor, load.indices))
    return True


@CANONICAL.on(ops.TO_BUFFER)
def swap_to_buffer_of_cast(to_buffer: views.ToBuffer, rw: Rewriter) -> bool:
    """to_buffer(tensor.cast(t)) -> memref.cast(to_buffer(t))"""
    cast, type = tensor_ops.CAST.defining(to_buffer.tensor), get_shaped_type(to_buffer.buffer)
    if cast is None or not get_shaped_type(cast.source).has_rank:
        return False
    refined = type.with_shape(get_shaped_type(cast.source).shape)
    buffer = rw.build(ops.TO_BUFFER, [refined], tensor=cast.source, read_only=to_buffer.read_only).buffer
    rw.replace(to_buffer, memrefs.cast_if_needed(rw, buffer, type))
    return True


@CANONICAL.on(ops.TO_BUFFER)
def fold_to_buffer_of_to_tensor(to_buffer: views.ToBuffer, rw: Rewriter) -> bool:
    """Replace `to_buffer` by a cast of the original buffer if the layouts are provably compatible, and
    otherwise by a copy.
    """
    to_tensor = ops.TO_TENSOR.defining(to_buffer.tensor)
    if to_tensor is None:
        return False
    type = to_buffer.buffer.type
    buffer = cast_or_reallocate(rw, to_tensor.buffer, type) if isinstance(type, MemRefType) else None
    if buffer is None:
        return False
    rw.replace(to_buffer, buffer)
    return True
