"""Patterns that make the ops that extract and insert slices more static."""

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.slice_parameters import SliceParameters, compute_dropped_unit_dims, drop_dims
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.EXTRACT_SLICE)
def fold_constant_extract_slice_operands(slice: views.ExtractSlice, rw: Rewriter) -> bool:
    parameters = slice.slice_parameters.with_constants() if slice.has_constant_operand else None
    if parameters is None or parameters.format_out_of_bounds_error(get_tensor_type(slice.source).shape):
        return False
    type = get_tensor_type(slice.result)
    refined_type = type.with_shape(drop_dims(parameters.shape, slice.dropped_dims))
    rw.replace(
        slice,
        build.cast_if_needed(
            rw, build.create_extract_slice(rw, slice.source, parameters, refined_type), type
        ),
    )
    return True


@CANONICAL.on(ops.EXTRACT_SLICE)
def fold_cast_into_extract_slice(slice: views.ExtractSlice, rw: Rewriter) -> bool:
    source = get_foldable_cast_source(slice.source)
    if (
        source is None
        or slice.has_constant_operand
        or slice.slice_parameters.format_out_of_bounds_error(get_tensor_type(source).shape)
    ):
        return False
    rw.replace(slice, build.create_extract_slice(rw, source, slice.slice_parameters, slice.result.type))
    return True


def _replace_insert_slice(
    rw: Rewriter, old: views.SliceInsertion, source: Value, dest: Value, parameters: SliceParameters
) -> bool:
    if old.op.results:
        rw.replace(
            old,
            build.cast_if_needed(rw, build.create_insert_slice(rw, source, dest, parameters), old.dest.type),
        )
    else:
        build.create_parallel_insert_slice(rw, source, dest, parameters)
        rw.erase(old)
    return True


def _cast_source(rw: Rewriter, insert: views.SliceInsertion, shape: list[int]) -> Value:
    """Cast the source of `insert` to `shape`.

    For a parallel insertion, the cast precedes the enclosing op.
    """
    anchor = insert.op if insert.op.results else insert.op.parent_op or insert.op
    with rw.at(anchor):
        rw.loc = insert.op.loc
        return build.cast_if_needed(rw, insert.source, get_tensor_type(insert.source).with_shape(shape))


@CANONICAL.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def fold_constant_insert_slice_operands(insert: views.SliceInsertion, rw: Rewriter) -> bool:
    parameters = (
        insert.slice_parameters.with_constants(zero_strides=False) if insert.has_constant_operand else None
    )
    if parameters is None or parameters.format_out_of_bounds_error(get_tensor_type(insert.dest).shape):
        return False
    source = _cast_source(rw, insert, drop_dims(parameters.shape, insert.dropped_dims))
    return _replace_insert_slice(rw, insert, source, insert.dest, parameters)


@CANONICAL.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
def fold_casts_into_insert_slice(insert: views.SliceInsertion, rw: Rewriter) -> bool:
    """Fold operand casts into `insert`, taking the static sizes of the source up to its
    first dynamic size.
    """
    source, dest = get_foldable_cast_source(insert.source), get_foldable_cast_source(insert.dest)
    if (source is None and dest is None) or insert.has_constant_operand:
        return False
    source, dest = source or insert.source, dest or insert.dest
    parameters, shape = insert.slice_parameters, get_tensor_type(source).shape
    dropped = compute_dropped_unit_dims(parameters.shape, shape, match_dynamic=True)
    if dropped is None:
        return False
    kept = [dim for dim in range(len(parameters.sizes)) if dim not in dropped]
    for dim, size in zip(kept, shape, strict=True):
        if size == DYNAMIC:
            break
        parameters.sizes[dim] = size
    if compute_dropped_unit_dims(parameters.shape, shape) is None or parameters.format_out_of_bounds_error(
        get_tensor_type(dest).shape
    ):
        return False
    return _replace_insert_slice(rw, insert, source, dest, parameters)
