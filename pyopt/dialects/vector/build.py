"""Builders for vector ops. Each inserts one op, folds nothing, and returns its result."""

from collections.abc import Iterable, Sequence

from pyopt.dialects.utils.shapes import repeat_element_type
from pyopt.dialects.vector import ops, shapes
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.enums import EnumAttr
from pyopt.ir.op_fold_result import OpFoldResult, split_mixed_values
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import VectorType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def create_broadcast(rw: Rewriter, source: Value, type: Type) -> Value:
    return rw.build(ops.BROADCAST, [type], source=source).result


def create_shape_cast(rw: Rewriter, source: Value, type: Type) -> Value:
    return rw.build(ops.SHAPE_CAST, [type], source=source).result


def create_transpose(rw: Rewriter, source: Value, permutation: Sequence[int]) -> Value:
    type = shapes.select_dims(get_vector_type(source), permutation)
    return rw.build(ops.TRANSPOSE, [type], source=source, permutation=DenseArrayAttr.get(permutation)).result


def create_from_elements(rw: Rewriter, elements: Sequence[Value], type: Type) -> Value:
    return rw.create(ops.FROM_ELEMENTS, elements, [type]).result


def create_to_elements(rw: Rewriter, source: Value) -> list[Value]:
    return rw.build(ops.TO_ELEMENTS, repeat_element_type(get_vector_type(source)), source=source).elements


def create_extract(rw: Rewriter, source: Value, position: Sequence[OpFoldResult]) -> Value:
    static, dynamic = split_mixed_values(position)
    type = shapes.get_subvector_type(get_vector_type(source), len(position))
    attrs = EMPTY.set("static_position", DenseArrayAttr.get(static))
    return rw.create(ops.EXTRACT, [source, *dynamic], [type], attrs).result


def create_extract_slice(rw: Rewriter, source: Value, offsets: Sequence[int], sizes: Sequence[int]) -> Value:
    """Create a `vector.extract_strided_slice`. Trailing dimensions that `offsets` and `sizes` omit are taken
    in full.
    """
    source_type = get_vector_type(source)
    return rw.build(
        ops.EXTRACT_SLICE,
        [source_type.with_shape([*sizes, *source_type.shape[len(sizes) :]])],
        source=source,
        offsets=ArrayAttr.from_ints(offsets),
        sizes=ArrayAttr.from_ints(sizes),
        strides=ArrayAttr.from_ints([1] * len(sizes)),
    ).result


def create_mask(rw: Rewriter, sizes: Sequence[Value], type: Type) -> Value:
    return rw.create(ops.CREATE_MASK, sizes, [type]).result


def create_constant_mask(rw: Rewriter, sizes: Sequence[int], type: VectorType) -> Value:
    """Create a `vector.constant_mask`, clamping each of `sizes` to its dimension of `type`."""
    clamped = [max(min(size, limit), 0) for size, limit in zip(sizes, type.shape or (1,), strict=True)]
    attr = DenseArrayAttr.get(clamped if all(clamped) else [0] * len(clamped))
    return rw.build(ops.CONSTANT_MASK, [type], mask_dim_sizes=attr).result


def create_insert(rw: Rewriter, value: Value, dest: Value, position: Sequence[OpFoldResult]) -> Value:
    static, dynamic = split_mixed_values(position)
    attrs = EMPTY.set("static_position", DenseArrayAttr.get(static))
    return rw.create(ops.INSERT, [value, dest, *dynamic], [dest.type], attrs).result


def create_insert_slice(rw: Rewriter, value: Value, dest: Value, offsets: Sequence[int]) -> Value:
    """Create a `vector.insert_strided_slice` with unit strides."""
    strides = [1] * get_vector_type(value).rank
    return rw.build_value(
        ops.INSERT_SLICE, [dest.type], value=value, dest=dest, offsets=list(offsets), strides=strides
    )


def create_shuffle(rw: Rewriter, v1: Value, v2: Value, mask: Iterable[int]) -> Value:
    return rw.build_value(ops.SHUFFLE, v1=v1, v2=v2, mask=list(mask))


def create_reduction(rw: Rewriter, kind: EnumAttr, source: Value, acc: Value | None = None) -> Value:
    return rw.build_value(ops.REDUCTION, [get_vector_type(source).element], kind=kind, source=source, acc=acc)


def mask_operation(rw: Rewriter, op: Operation, mask: Value | None) -> Operation:
    """Move the unused `op` into a new `vector.mask` and return that, or return `op` if `mask` is None."""
    if mask is None:
        return op
    block = Block()
    masking = rw.build(ops.MASK, op.result_types, mask=mask, body=Region(block))
    with rw.inside(block):
        rw.move(op)
        rw.create(ops.YIELD, op.result_values)
    return masking.op


def mask_value(rw: Rewriter, value: Value, mask: Value | None) -> Value:
    """Apply `mask_operation` to the op that defines `value`, and return the result."""
    assert isinstance(value, Result)
    return mask_operation(rw, value.op, mask).result


def replace_with_broadcast(rw: Rewriter, view: View, source: Value) -> bool:
    rw.replace(view, create_broadcast(rw, source, view.op.result.type))
    return True
