"""Patterns that resolve `tensor.dim` and make tensor types more static."""

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.inference import infer_concatenated_shape
from pyopt.dialects.utils.shaped_patterns import cast_to_index
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type, merge_static_sizes
from pyopt.dialects.utils.static_values import fold_dynamic_sizes, get_constant_dim_index, materialize_index
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.ir.values import Result
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.affine.scopes import is_top_level, is_valid_symbol, may_reach_affine_map


@CANONICAL.on(ops.DIM)
def fold_tensor_cast_into_dim(dim: views.Dim, rw: Rewriter) -> bool:
    cast = ops.CAST.defining(dim.source)
    if cast is None or (get_shaped_type(cast.source).has_rank and get_shaped_type(cast.source).rank == 0):
        return False
    rw.replace(dim, build.create_dim(rw, cast.source, dim.index))
    return True


@CANONICAL.on(ops.DIM)
def fold_dim_of_destination_style(dim: views.Dim, rw: Rewriter) -> bool:
    """Make `dim` query the init operand that is tied to its source."""
    source = dim.source
    producer = DESTINATION_STYLE.defining(source)
    if producer is None or not isinstance(source, Result):
        return False
    rw.set_operand(dim, 0, producer.get_tied_init(source))
    return True


@CANONICAL.on(ops.DIM)
def fold_dim_of_tensor_reshape(dim: views.Dim, rw: Rewriter) -> bool:
    reshape = ops.RESHAPE.defining(dim.source)
    if reshape is None:
        return False
    if not is_top_level(dim.result) and is_valid_symbol(dim.result) and may_reach_affine_map(dim.result):
        rw.explain(dim, "a 'tensor.extract' of the shape operand would not be a valid affine symbol here")
        return False
    rw.replace(dim, cast_to_index(rw, build.create_extract(rw, reshape.shape, [dim.index])))
    return True


@CANONICAL.on(ops.DIM)
def fold_dim_of_empty(dim: views.Dim, rw: Rewriter) -> bool:
    empty, index = ops.EMPTY.defining(dim.source), get_constant_dim_index(dim.source, dim.index)
    if empty is None or index is None:
        return False
    rw.replace(dim, materialize_index(rw, empty.mixed_sizes[index]))
    return True


@CANONICAL.on(ops.EMPTY, ops.GENERATE)
def fold_constant_tensor_sizes(view: views.Sized, rw: Rewriter) -> bool:
    """Move the constant dynamic sizes of `view` into its result type."""
    op, type = view.op, get_tensor_type(view.result)
    refined_shape = fold_dynamic_sizes(type.shape, op.operands)
    if refined_shape is None:
        return False
    regions = [rw.take_region(region) for region in op.regions]
    refined = rw.create(op.kind, refined_shape[1], [type.with_shape(refined_shape[0])], regions=regions)
    rw.replace(op, build.cast_if_needed(rw, refined.result, type))
    return True


@CANONICAL.on(ops.CONCAT)
def remove_single_input_concat(concat: views.Concat, rw: Rewriter) -> bool:
    if len(concat.inputs) != 1:
        return False
    rw.replace(concat, build.cast_if_needed(rw, concat.inputs[0], concat.result.type))
    return True


def _infer_concat_shape(concat: views.Concat) -> list[int]:
    return infer_concatenated_shape(
        concat.dim.value, [get_tensor_type(input).shape for input in concat.inputs]
    )


@CANONICAL.on(ops.CONCAT)
def refine_concat_input_types(concat: views.Concat, rw: Rewriter) -> bool:
    """Cast each input of `concat` to the static sizes that any input has, except along the concatenated
    dimension.
    """
    shape, dim = _infer_concat_shape(concat), concat.dim.value
    inputs = []
    for input in concat.inputs:
        type = get_tensor_type(input)
        shape[dim] = type.shape[dim]
        inputs.append(build.cast_if_needed(rw, input, type.with_shape(shape)))
    if inputs == concat.inputs:
        return False
    rw.set_operands(concat, inputs)
    return True


@CANONICAL.on(ops.CONCAT)
def refine_concat_result_type(concat: views.Concat, rw: Rewriter) -> bool:
    type, shape = get_tensor_type(concat.result), _infer_concat_shape(concat)
    if merge_static_sizes(type.shape, shape) == list(type.shape):
        return False
    refined = rw.build(ops.CONCAT, [type.with_shape(shape)], dim=concat.dim, inputs=concat.inputs)
    rw.replace(concat, build.cast_if_needed(rw, refined.result, type))
    return True
