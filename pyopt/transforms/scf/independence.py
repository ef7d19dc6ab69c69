"""Making the sizes of a tensor or buffer independent of enclosing loops, using upper bounds."""

from collections.abc import Sequence

from pyopt.analysis.dependence.linear import Linear, build_value_map
from pyopt.analysis.value_bounds import DimSize, ValueBounds
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.tensor import build as tensors
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.views import Pad
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values, split_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import MemRefType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.memref.layout_propagation import find_layout_dependent_user, replace_with_layout


def _find_upper_bound(size: Value, loop: Operation) -> Linear:
    """Return a bound of `size` over values, and dimensions of values, that are defined outside `loop`."""
    bounds = ValueBounds()
    expr = bounds.get_expr(size)
    parameters = [
        variable
        for variable in dict.fromkeys(bounds.collect_constraints([expr]).extend((), [expr]).list_variables())
        if isinstance(source := variable.source if isinstance(variable, DimSize) else variable, Value)
        and not loop.defines(source)
    ]
    candidates = bounds.compute_bounds(expr, parameters).upper
    if not candidates:
        raise MatchFailure("a size has no upper bound that is independent of the loops")
    return min(candidates, key=lambda bound: len(bound.terms))


def _build_bound(rw: Rewriter, bound: Linear) -> OpFoldResult:
    values: dict[object, Value] = {}
    for variable in sorted(dict.fromkeys(bound.list_variables()), key=lambda v: bound.terms.get(v, 0) < 0):
        if isinstance(variable, DimSize):
            builders = memrefs if isinstance(variable.source.type, MemRefType) else tensors
            values[variable] = builders.create_dim(rw, variable.source, variable.dim)
        elif isinstance(variable, Value):
            values[variable] = variable
    source = build_value_map([bound.rename(values.__getitem__)], [], list(values.values()))
    return make_composed_folded_apply(rw, source.map, source.operands)


def _build_upper_bounds(rw: Rewriter, sizes: Sequence[OpFoldResult], loop: Operation) -> list[OpFoldResult]:
    bounds = {s: _find_upper_bound(s, loop) for s in sizes if isinstance(s, Value) and loop.defines(s)}
    if any(bound.constant is not None and bound.constant < 0 for bound in bounds.values()):
        raise MatchFailure("a size is always negative")
    return [_build_bound(rw, bounds[s]) if isinstance(s, Value) and s in bounds else s for s in sizes]


def _enlarge_padding(rw: Rewriter, pad: Pad, loop: Operation) -> Value:
    padding, low, high = pad.uniform_padding, pad.mixed_low, pad.mixed_high
    if padding is None:
        raise MatchFailure("the padding value is not uniform")
    bounds = _build_upper_bounds(rw, low + high, loop)
    if bounds == low + high:
        return pad.result
    new_low, new_high = bounds[: len(low)], bounds[len(low) :]
    body = rw.take_region(pad.body)
    enlarged = tensors.create_pad_with_body(
        rw, pad.source, new_low, new_high, body, nofold=pad.nofold is not None
    )
    d0, d1, d2 = map(get_dim_expr, range(3))
    offsets: list[OpFoldResult] = []
    sizes: list[OpFoldResult] = []
    for dim, static_size in enumerate(get_shaped_type(pad.result).shape):
        if static_size >= 0:
            sizes.append(static_size)
        else:
            size = tensors.get_mixed_size(rw, pad.source, dim)
            sizes.append(make_composed_folded_apply(rw, d0 + d1 + d2, [size, low[dim], high[dim]]))
        offsets.append(make_composed_folded_apply(rw, d0 - d1, [new_low[dim], low[dim]]))
    extracted = tensors.create_extract_slice(rw, enlarged.result, SliceParameters(offsets, sizes))
    return tensors.cast_if_needed(rw, extracted, pad.result.type)


def _enlarge_allocation(rw: Rewriter, op: Operation, loop: Operation) -> Value:
    """Build a larger `tensor.empty` or `memref.alloca`, and return its slice with the sizes of `op`."""
    type = get_shaped_type(op.result)
    if isinstance(type, MemRefType):
        if type.layout is not None:
            raise MatchFailure("the buffer has a layout")
        if type.rank > 1 and (user := find_layout_dependent_user(op.result)) is not None:
            raise MatchFailure(f"'{user.name}' requires the layout of the buffer")
    sizes = get_mixed_values(type.shape, op.operands)
    bounds, window = _build_upper_bounds(rw, sizes, loop), SliceParameters([0] * type.rank, sizes)
    if bounds == sizes:
        return op.result
    if isinstance(type, RankedTensorType):
        empty = tensors.create_empty(rw, bounds, type.element, type.encoding)
        return tensors.create_extract_slice(rw, empty, window, type)
    shape, dynamic_sizes = split_mixed_values(bounds)
    alignment = memref.ALLOCA.get_view(op).alignment
    buffer = rw.build_value(
        memref.ALLOCA, [type.with_shape(shape)], dynamic_sizes=dynamic_sizes, alignment=alignment
    )
    return memrefs.create_subview(rw, buffer, window)


def make_independent(rw: Rewriter, op: Operation, loop: Operation) -> Operation | None:
    """Replace `op` with a slice of a larger one whose sizes are invariant in `loop`. Return the slice.

    `op` is a `tensor.empty`, `tensor.pad` or `memref.alloca`. Raise MatchFailure if a size is unbounded.
    """
    rw.move_to(op)
    pad = tensor.PAD.match(op)
    value = _enlarge_allocation(rw, op, loop) if pad is None else _enlarge_padding(rw, pad, loop)
    if value is not op.result:
        if op.kind is memref.ALLOCA:
            replace_with_layout(rw, op.result, value)  # as in mlir-opt, the unused `op` remains
        else:
            rw.replace(op, value)
    return value.defining_op
