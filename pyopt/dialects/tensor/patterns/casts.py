"""Patterns that fold `tensor.cast` and `tensor.bitcast` into their producers and users."""

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.tensor.inference import is_at_least_as_static
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type, merge_static_sizes
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.slice_parameters import compute_dropped_unit_dims
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.signature_checks import check_signature
from pyopt.ir.types import DYNAMIC, ShapedType, are_shapes_compatible
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _is_intermediate_type_redundant(middle: ShapedType, source: ShapedType, result: ShapedType) -> bool:
    """Return whether `source` and `result` together imply the rank and every static size of `middle`."""
    if not middle.has_rank:
        return True
    ranked_shapes = [type.shape for type in (source, result) if type.has_rank]
    if not ranked_shapes:
        return False
    joined_shape = merge_static_sizes(ranked_shapes[0], ranked_shapes[-1])
    return merge_static_sizes(joined_shape, middle.shape) == joined_shape


@CANONICAL.on(ops.CAST)
def merge_tensor_casts(second: views.Cast, rw: Rewriter) -> bool:
    first = ops.CAST.defining(second.source)
    if first is None:
        return False
    source, result = get_shaped_type(first.source), get_shaped_type(second.result)
    if not are_shapes_compatible(source, result) or not _is_intermediate_type_redundant(
        get_shaped_type(first.result), source, result
    ):
        return False
    rw.replace(second, rw.build(ops.CAST, [result], source=first.source))
    return True


@CANONICAL.on(ops.BITCAST)
def merge_tensor_bitcasts(second: views.Bitcast, rw: Rewriter) -> bool:
    first = ops.BITCAST.defining(second.source)
    if first is None or not are_shapes_compatible(first.source.type, second.result.type):
        return False
    rw.replace(second, rw.build(ops.BITCAST, [second.result.type], source=first.source))
    return True


def _refine_sizes(cast: views.Cast, sizes: list[OpFoldResult], dropped: list[int]) -> list[OpFoldResult]:
    """Return `sizes` with the static sizes of the result type of `cast` substituted."""
    kept = [dim for dim in range(len(sizes)) if dim not in dropped]
    result_sizes = dict(zip(kept, get_tensor_type(cast.result).shape, strict=True))
    return [
        size if result_sizes.get(dim, DYNAMIC) == DYNAMIC else result_sizes[dim]
        for dim, size in enumerate(sizes)
    ]


@CANONICAL.on(ops.CAST)
def fold_cast_of_extract_slice(cast: views.Cast, rw: Rewriter) -> bool:
    """Replace `cast` by an extract_slice that has the static sizes of the cast's result type."""
    slice, type = ops.EXTRACT_SLICE.defining(cast.source), cast.result.type
    if slice is None or not is_at_least_as_static(type, cast.source.type):
        return False
    parameters = slice.slice_parameters
    parameters.sizes = _refine_sizes(
        cast,
        parameters.sizes,
        compute_dropped_unit_dims(parameters.shape, get_tensor_type(slice.result).shape) or [],
    )
    if parameters.format_out_of_bounds_error(get_tensor_type(slice.source).shape):
        return False
    rw.replace(cast, build.create_extract_slice(rw, slice.source, parameters, type))
    return True


@CANONICAL.on(ops.CAST)
def fold_cast_of_empty(cast: views.Cast, rw: Rewriter) -> bool:
    empty = ops.EMPTY.defining(cast.source)
    if empty is None or not is_at_least_as_static(cast.result.type, cast.source.type):
        return False
    type = get_tensor_type(cast.result)
    rw.replace(
        cast, build.create_empty(rw, _refine_sizes(cast, empty.mixed_sizes, []), type.element, type.encoding)
    )
    return True


@CANONICAL.on_named(
    "bufferization.materialize_in_destination",
    "linalg.softmax",
    "linalg.winograd_filter_transform",
    "linalg.winograd_input_transform",
    "linalg.winograd_output_transform",
    "tensor.insert",
    "vector.transfer_write",
)
def fold_cast_into_destination_style(view: View, rw: Rewriter) -> bool:
    """Make `view` use the sources of its operand casts, and cast its results instead."""
    op = view.op
    operands = [get_foldable_cast_source(operand) or operand for operand in op.operands]
    if operands == op.operands or not isinstance(view, DestinationStyle):
        return False
    parent = op.parent_op
    if parent is not None and parent.name == "vector.mask":  # which has no room for a cast
        return False
    start, stop = view.get_init_range()
    types = [init.type for init in operands[start:stop]][: len(op.results)]
    refined = op.kind.create(op.loc, operands, types, op.attrs)
    if not _has_valid_signature(refined):  # the casts hid sizes that contradict each other
        refined.erase()
        return False
    rw.insert(refined)
    rw.replace(op, [build.cast_if_needed(rw, refined.results[old.index], old.type) for old in op.results])
    return True


def _has_valid_signature(op: Operation) -> bool:
    try:
        check_signature(op)
    except DiagnosticError:
        return False
    return True
