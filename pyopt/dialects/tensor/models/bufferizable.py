"""The bufferization models of the tensor ops."""

from itertools import pairwise, product
from typing import ClassVar

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer, get_base_memref_type
from pyopt.dialects.bufferization.build import (
    create_copy,
    create_to_buffer,
    get_dynamic_layout_type,
    get_identity_layout_type,
)
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import inference
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.utils.shapes import get_memref_type, get_shaped_type, multiply_sizes
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.dialects.utils.strided_layout import get_strided_layout, has_identity_layout
from pyopt.interfaces.bufferizable import (
    BUFFERIZABLE,
    Bufferizable,
    BufferRelation,
    DestinationStyleModel,
    ViewModel,
)
from pyopt.interfaces.slice_parameters import SliceParameters, compute_dropped_unit_dims
from pyopt.ir.affine.expr import get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX, BaseMemRefType, MemRefType
from pyopt.ir.values import Result, Use, Value
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.affine.compose import make_composed_folded_apply
lazy from pyopt.dialects.affine.ops import APPLY
lazy from pyopt.dialects.linalg import ops as linalg_ops


def _get_ranked_buffer_type(bufferizer: Bufferizer, tensor: Value) -> MemRefType:
    type = bufferizer.get_buffer_type(tensor)
    assert isinstance(type, MemRefType)
    return type


# Element accesses and queries


@BUFFERIZABLE.on(ops.DIM, ops.RANK)
class ShapeQueryModel(Bufferizable):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return False

    def bufferize(self, bufferizer: Bufferizer) -> None:
        kind = memref_ops.DIM if self.op.kind is ops.DIM else memref_ops.RANK
        bufferizer.rw.replace(
            self, bufferizer.rw.create(kind, bufferizer.get_buffers(self.op.operands), [INDEX])
        )


@BUFFERIZABLE.on(ops.EXTRACT)
class ExtractModel(views.Extract, Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw = bufferizer.rw
        rw.replace(self, memrefs.create_load(rw, bufferizer.get_buffer(self.tensor), self.indices))


@BUFFERIZABLE.on(ops.INSERT)
class InsertModel(views.Insert, DestinationStyleModel):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        buffer = bufferizer.get_buffer(self.dest)
        memrefs.create_store(bufferizer.rw, self.scalar, buffer, self.indices)
        bufferizer.replace_with_buffers(self.op, [buffer])


# Slices


def _get_dropped_dims(parameters: SliceParameters, slice: Value) -> list[int]:
    return compute_dropped_unit_dims(parameters.shape, get_shaped_type(slice).shape) or []


def _copy_into_slice(bufferizer: Bufferizer, insertion: views.SliceInsertion) -> Value:
    """Copy the source of `insertion` into a subview of its destination's buffer, and return that buffer."""
    buffer, parameters = bufferizer.get_buffer(insertion.dest), insertion.slice_parameters
    dropped_dims = _get_dropped_dims(parameters, insertion.source)
    subview = memrefs.create_subview(bufferizer.rw, buffer, parameters, dropped_dims)
    create_copy(bufferizer.rw, bufferizer.get_buffer(insertion.source), subview)
    return buffer


@BUFFERIZABLE.on(ops.EXTRACT_SLICE)
class ExtractSliceModel(views.ExtractSlice, ViewModel):
    relation: ClassVar[int] = BufferRelation.UNKNOWN

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        parameters, source_type = self.slice_parameters, _get_ranked_buffer_type(bufferizer, self.source)
        return inference.infer_subview_type(source_type, parameters, _get_dropped_dims(parameters, value))

    def bufferize(self, bufferizer: Bufferizer) -> None:
        parameters, source = self.slice_parameters, bufferizer.get_buffer(self.source)
        subview = memrefs.create_subview(
            bufferizer.rw, source, parameters, _get_dropped_dims(parameters, self.result)
        )
        bufferizer.replace_with_buffers(self.op, [subview])


@BUFFERIZABLE.on(ops.INSERT_SLICE)
class InsertSliceModel(views.InsertSlice, DestinationStyleModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 0 or not self.slice_parameters.is_full_slice(get_shaped_type(self.dest).shape)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffers(self.op, [_copy_into_slice(bufferizer, self)])


@BUFFERIZABLE.on(ops.PARALLEL_INSERT_SLICE)
class ParallelInsertSliceModel(views.SliceInsertion, Bufferizable):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 0

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return use.index == 1

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        """The destination is shared by all iterations, so it is never copied."""

    def bufferize(self, bufferizer: Bufferizer) -> None:
        terminator = self.op.parent_op
        assert terminator is not None
        bufferizer.rw.move_to(terminator)
        bufferizer.rw.loc = self.op.loc
        _copy_into_slice(bufferizer, self)
        bufferizer.rw.erase(self)


# Casts and reshapes


@BUFFERIZABLE.on(ops.CAST)
class CastModel(views.Cast, ViewModel):
    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        source_type, type = bufferizer.get_buffer_type(self.source), get_shaped_type(value)
        if isinstance(source_type, MemRefType) and type.has_rank:
            return source_type.with_shape(type.shape)
        return get_dynamic_layout_type(type, source_type.memory_space)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        source, type = bufferizer.get_buffer(self.source), bufferizer.get_buffer_type(self.result)
        bufferizer.replace_with_buffers(self.op, [memrefs.cast_if_needed(bufferizer.rw, source, type)])


def _create_contiguous_copy(bufferizer: Bufferizer, tensor: Value, buffer: Value) -> Value:
    """Return a copy with the identity layout of `tensor`, whose current buffer is `buffer`."""
    type = get_identity_layout_type(get_shaped_type(tensor), get_base_memref_type(buffer).memory_space)
    return create_to_buffer(bufferizer.rw, bufferizer.allocate_tensor(tensor), type)


@BUFFERIZABLE.on(ops.COLLAPSE_SHAPE)
class CollapseShapeModel(views.CollapseShape, ViewModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """The source is copied if its layout cannot be collapsed."""
        return True

    def _infer_view_type(self, source: MemRefType) -> MemRefType | None:
        """Return the collapsed type, or None unless each group of `source` is known to be contiguous."""
        if not has_identity_layout(source):
            strides = get_strided_layout(source).strides
            for group in self.groups:
                dims = [dim for dim in group if source.shape[dim] != 1 or dim == group[-1]]
                for outer, inner in pairwise(dims):
                    if DYNAMIC in (strides[outer], multiply_sizes(strides[inner], source.shape[inner])):
                        return None
        return inference.infer_collapsed_type(source, self.groups)

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        source = _get_ranked_buffer_type(bufferizer, self.src)
        return self._infer_view_type(source) or get_identity_layout_type(
            get_shaped_type(value), source.memory_space
        )

    def bufferize(self, bufferizer: Bufferizer) -> None:
        source = bufferizer.get_buffer(self.src)
        type = bufferizer.get_buffer_type(self.result)
        if self._infer_view_type(get_memref_type(source)) is None:
            source = _create_contiguous_copy(bufferizer, self.src, source)
        attrs = self.op.attrs.exclude(self.op.discardable_attrs.names)
        view = bufferizer.rw.create(memref_ops.COLLAPSE_SHAPE, [source], [type], attrs)
        bufferizer.replace_with_buffers(self.op, view.result_values)


@BUFFERIZABLE.on(ops.EXPAND_SHAPE)
class ExpandShapeModel(views.ExpandShape, ViewModel):
    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        source = _get_ranked_buffer_type(bufferizer, self.src)
        return inference.infer_expanded_type(source, get_shaped_type(value).shape, self.groups)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        operands, type = bufferizer.get_buffers(self.op.operands), bufferizer.get_buffer_type(self.result)
        attrs = self.op.attrs.exclude(self.op.discardable_attrs.names)
        view = bufferizer.rw.create(memref_ops.EXPAND_SHAPE, operands, [type], attrs)
        bufferizer.replace_with_buffers(self.op, view.result_values)


@BUFFERIZABLE.on(ops.RESHAPE)
class ReshapeModel(views.Reshape, ViewModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """The source is copied unless it has the identity layout."""
        return True

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        memory_space = bufferizer.get_buffer_type(self.source).memory_space
        return get_identity_layout_type(get_shaped_type(value), memory_space)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        source, shape = bufferizer.get_buffers(self.op.operands)
        type = bufferizer.get_buffer_type(self.result)
        if isinstance(source.type, MemRefType) and not has_identity_layout(source.type):
            source = _create_contiguous_copy(bufferizer, self.source, source)
        view = bufferizer.rw.create(memref_ops.RESHAPE, [source, shape], [type])
        bufferizer.replace_with_buffers(self.op, view.result_values)


# Ops that allocate their result


@BUFFERIZABLE.on(ops.EMPTY)
class EmptyModel(Bufferizable):
    def defines_contents(self, result: Result, state: AnalysisState) -> bool:
        return False

    def bufferize(self, bufferizer: Bufferizer) -> None:
        if self.op.is_used:
            bufferizer.rw.replace(self, bufferizer.allocate_tensor(self.op.result, copy=False))
        else:
            bufferizer.rw.erase(self)


def _allocate_result_buffer(bufferizer: Bufferizer, op: Operation) -> Value:
    tensor = bufferizer.allocate_tensor(op.result, copy=False)
    return create_to_buffer(bufferizer.rw, tensor, bufferizer.get_buffer_type(tensor))


@BUFFERIZABLE.on(ops.FROM_ELEMENTS)
class FromElementsModel(views.FromElements, Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, shape = bufferizer.rw, get_shaped_type(self.result).shape
        buffer = _allocate_result_buffer(bufferizer, self.op)
        constants = materialize_indices(rw, range(max(shape, default=0) if self.elements else 0))
        for element, indices in zip(self.elements, product(*[constants[:size] for size in shape])):
            memrefs.create_store(rw, element, buffer, indices)
        bufferizer.replace_with_buffers(self.op, [buffer])


def _create_map(rw: Rewriter, init: Value, element: Value | Block) -> Value:
    """Create a `linalg.map` that fills `init` with `element`, or with what that block yields for
    each index.
    """
    body = Block([get_shaped_type(init).element], rw.loc)
    result = rw.build_value(linalg_ops.MAP, [init.type], init=init, mapper=Region(body))
    with rw.inside(body):
        if isinstance(element, Value):
            rw.create(linalg_ops.YIELD, [element])
        else:
            indices = [rw.build_value(linalg_ops.INDEX, [INDEX], dim=dim) for dim in range(len(element.args))]
            rw.create(linalg_ops.YIELD, rw.inline_body(element, indices))
    return result


class _GeneratorModel(Bufferizable):
    def is_repetitive_region(self, region: Region) -> bool:
        return True

    def _allocate_result(self, bufferizer: Bufferizer) -> Value:
        result = self.op.result
        if bufferizer.get_default_memory_space(get_shaped_type(result), self.op) is not None:
            raise self.op.create_error("memory space not implemented yet")
        return bufferizer.allocate_tensor(result, copy=False)


@BUFFERIZABLE.on(ops.GENERATE)
class GenerateModel(views.Generate, _GeneratorModel):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw = bufferizer.rw
        rw.replace(self, _create_map(rw, self._allocate_result(bufferizer), self.body.entry))


@BUFFERIZABLE.on(ops.SPLAT)
class SplatModel(views.Splat, _GeneratorModel):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw = bufferizer.rw
        rw.replace(self, _create_map(rw, self._allocate_result(bufferizer), self.input))


@BUFFERIZABLE.on(ops.PAD)
class PadModel(views.Pad, _GeneratorModel):
    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        memory_space = bufferizer.get_buffer_type(self.source).memory_space
        return get_identity_layout_type(get_shaped_type(value), memory_space)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, low, high = bufferizer.rw, self.mixed_low, self.mixed_high
        for dim, size in enumerate(get_shaped_type(self.result).shape):
            if size == DYNAMIC:  # unused, but part of mlir-opt's output
                terms = [build.create_dim(rw, self.source, dim)]
                terms += [materialize_index(rw, low[dim]), materialize_index(rw, high[dim])]
                total = get_symbol_expr(0) + get_symbol_expr(1) + get_symbol_expr(2)
                rw.build(APPLY, [INDEX], map=AffineMap.get(0, 3, (total,)), indices=terms)
        filled = _create_map(rw, bufferizer.allocate_tensor(self.result, copy=False), self.body.entry)
        parameters = SliceParameters(low, build.get_mixed_sizes(rw, self.source))
        rw.replace(self, build.create_insert_slice(rw, self.source, filled, parameters))


@BUFFERIZABLE.on(ops.CONCAT)
class ConcatModel(views.Concat, Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, dim = bufferizer.rw, self.dim.value
        buffer = _allocate_result_buffer(bufferizer, self.op)
        sizes = memrefs.get_mixed_sizes(rw, buffer)
        offsets: list[OpFoldResult] = [0] * len(sizes)
        for input in self.inputs:
            source = bufferizer.get_buffer(input)
            sizes[dim] = memrefs.get_mixed_size(rw, source, dim)
            create_copy(rw, source, memrefs.create_subview(rw, buffer, SliceParameters(offsets, sizes)))
            offsets[dim] = make_composed_folded_apply(
                rw, get_symbol_expr(0) + get_symbol_expr(1), [offsets[dim], sizes[dim]]
            )
        bufferizer.replace_with_buffers(self.op, [buffer])
