"""Patterns on ops that read a filled tensor."""

from pyopt.dialects.linalg import build, named, ops, pack
from pyopt.dialects.linalg.attributes import CAST_UNSIGNED
from pyopt.dialects.linalg.patterns.shapes import create_mixed_sizes
from pyopt.dialects.linalg.views import Casting, Transpose
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor import ops as tensor_ops
from pyopt.dialects.tensor.views import Concat, Extract, InsertSlice, Pad
from pyopt.dialects.utils.constants import is_same_value
from pyopt.dialects.utils.reassociation import ReassociativeReshape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.affine.compose import make_composed_folded_apply


def _get_fill_value(tensor: Value) -> Value | None:
    """Return the fill value of the `linalg.fill` that defines `tensor`, or None."""
    return tensor.op.operands[0] if isinstance(tensor, Result) and tensor.op.kind is named.FILL else None


def _get_fill_init(filled: Value) -> Value:
    """Return the init of the `linalg.fill` that defines `filled`."""
    assert isinstance(filled, Result)
    return filled.op.operands[1]


def _apply_index_expr(rw: Rewriter, expr: AffineExpr, operands: list[OpFoldResult]) -> OpFoldResult:
    """Evaluate `expr` on `operands`. Static operands do not load the affine dialect."""
    integers = [operand for operand in operands if isinstance(operand, int)]
    if len(integers) == len(operands):
        return expr.evaluate(integers, integers) or 0
    return make_composed_folded_apply(rw, expr, operands)


@CANONICAL.on(tensor_ops.EXTRACT)
def fold_extract_of_fill(extract: Extract, rw: Rewriter) -> bool:
    value = _get_fill_value(extract.tensor)
    if value is not None:
        rw.replace(extract, value)
    return value is not None


@CANONICAL.on(tensor_ops.COLLAPSE_SHAPE, tensor_ops.EXPAND_SHAPE)
def fold_reshape_of_fill(reshape: ReassociativeReshape, rw: Rewriter) -> bool:
    """reshape(fill(x, t)) -> fill(x, reshape(t))"""
    value, op = _get_fill_value(reshape.src), reshape.op
    if value is None:
        return False
    rw.loc = reshape.src.location
    operands = [_get_fill_init(reshape.src), *op.operands[1:]]
    init = rw.create(op.kind, operands, op.result_types, op.attrs.exclude(op.discardable_attrs.names))
    rw.loc = op.loc
    rw.replace(op, build.create_fill(rw, value, init.result))
    return True


@CANONICAL.on(tensor_ops.CONCAT)
def fold_concat_of_fills(concat: Concat, rw: Rewriter) -> bool:
    """concat(fill(x, a), fill(x, b)) -> fill(x, concat(a, b))"""
    value = _get_fill_value(concat.inputs[0])
    if value is None or not all(is_same_value(value, _get_fill_value(part)) for part in concat.inputs):
        return False
    inits = [_get_fill_init(part) for part in concat.inputs]
    joined = rw.build(tensor_ops.CONCAT, [concat.result.type], dim=concat.dim, inputs=inits)
    rw.replace(concat, build.create_fill(rw, value, joined.result))
    return True


@CANONICAL.on(tensor_ops.PAD)
def fold_pad_of_fill(pad: Pad, rw: Rewriter) -> bool:
    """pad(fill(x, t), x) -> fill(x, empty)"""
    value, type = _get_fill_value(pad.source), get_tensor_type(pad.result)
    if value is None or value is not pad.uniform_padding:
        return False
    sizes: list[OpFoldResult] = list(type.shape)
    for axis, size in enumerate(type.shape):
        if size == DYNAMIC:
            parts = [tensor.get_mixed_size(rw, pad.source, axis), pad.mixed_low[axis], pad.mixed_high[axis]]
            sizes[axis] = _apply_index_expr(rw, get_dim_expr(0) + get_dim_expr(1) + get_dim_expr(2), parts)
    init = tensor.create_empty(rw, sizes, type.element, type.encoding)
    rw.loc = pad.source.location
    rw.replace(pad, tensor.cast_if_needed(rw, build.create_fill(rw, value, init).op.result, type))
    return True


def _get_static_range(box: SliceParameters, axis: int) -> tuple[int, int] | None:
    offset, size, stride = box.offsets[axis], box.sizes[axis], box.strides[axis]
    if not (isinstance(offset, int) and isinstance(size, int) and isinstance(stride, int)):
        return None
    last = offset + (size - 1) * stride
    return (offset, last) if stride >= 0 else (last, offset)


def _are_disjoint(left: SliceParameters, right: SliceParameters) -> bool:
    for axis in range(len(left.sizes)):
        first, second = _get_static_range(left, axis), _get_static_range(right, axis)
        if first is not None and second is not None and (first[1] < second[0] or second[1] < first[0]):
            return True
    return False


def _is_rank_preserving(insert: InsertSlice) -> bool:
    return get_tensor_type(insert.source).rank == get_tensor_type(insert.dest).rank


@CANONICAL.on(tensor_ops.INSERT_SLICE)
def fold_pad_into_insert_slice(insert: InsertSlice, rw: Rewriter) -> bool:
    """insert_slice(pad(t, x), fill(x, d)) -> insert_slice(t, fill(x, d))"""
    pad = tensor_ops.PAD.defining(insert.source)
    if pad is None or pad.uniform_padding is None or not _is_rank_preserving(insert):
        return False
    box, base = insert.slice_parameters, insert.dest
    while (earlier := tensor_ops.INSERT_SLICE.defining(base)) is not None:
        if not _is_rank_preserving(earlier) or not _are_disjoint(earlier.slice_parameters, box):
            return False
        base = earlier.dest
    if _get_fill_value(base) is not pad.uniform_padding:
        return False
    offsets = [
        _apply_index_expr(rw, get_symbol_expr(0) * stride + get_symbol_expr(1), [low, offset])
        if isinstance(stride, int)
        else _apply_index_expr(
            rw, get_symbol_expr(0) * get_symbol_expr(2) + get_symbol_expr(1), [low, offset, stride]
        )
        for low, offset, stride in zip(pad.mixed_low, box.offsets, box.strides, strict=True)
    ]
    sizes = create_mixed_sizes(rw, pad.source)
    rw.replace(
        insert,
        tensor.create_insert_slice(rw, pad.source, insert.dest, SliceParameters(offsets, sizes, box.strides)),
    )
    return True


@CANONICAL.on(named.COPY)
def fold_copy_of_fill(copy: Casting, rw: Rewriter) -> bool:
    """copy(fill(x, t), d) -> fill(x, d), if the element types are equal."""
    value, init = _get_fill_value(copy.inputs[0]), copy.outputs[0]
    if value is None or value.type is not init.type.get_element_type_or_self():
        return False
    rw.replace(copy, build.create_fill(rw, value, init))
    return True


@CANONICAL.on(named.COPY)
def bypass_fill_of_copy_init(copy: Casting, rw: Rewriter) -> bool:
    """copy(t, fill(x, d)) -> copy(t, d)"""
    init = copy.outputs[0]
    if _get_fill_value(init) is None:
        return False
    cast = CAST_UNSIGNED if copy.casts_unsigned else None
    rw.replace(copy, build.create_named_op(rw, named.COPY, copy.inputs, _get_fill_init(init), cast=cast))
    return True


@CANONICAL.on(ops.TRANSPOSE)
def fold_transpose_of_fill(transpose: Transpose, rw: Rewriter) -> bool:
    value = _get_fill_value(transpose.input)
    if value is not None:
        rw.replace(transpose, build.create_fill(rw, value, transpose.init))
    return value is not None


@CANONICAL.on(pack.PACK)
def fold_pack_of_fill(pack: pack.Pack, rw: Rewriter) -> bool:
    """pack(fill(x, t), d) -> fill(x, d), if `d` has one use and any padding value is `x`."""
    value, padding = _get_fill_value(pack.source), pack.padding_value
    if value is None or not pack.dest.has_one_use or value.type is not pack.packed_type.element:
        return False
    if padding is not None and not is_same_value(padding, value):
        return False
    rw.replace(pack, build.create_fill(rw, value, pack.dest))
    return True
