"""Patterns that reorder broadcasts, transposes and extractions with elementwise ops, loads and stores."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.memref.build import create_load, create_store
from pyopt.dialects.utils.constants import build_constant, get_dense_constant
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.build import create_broadcast, create_extract, create_transpose
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.utils import has_inferred_subvector_type
from pyopt.dialects.vector.views import Extract, Store
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, VectorType, bit_width, is_scalar, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.vector.utils import get_elementwise_vector_type, is_defined_before, recreate_elementwise

OP_SINKING: Final = PatternSet()
MEMORY_OP_SINKING: Final = PatternSet()


@OP_SINKING.on_trait(Trait.ELEMENTWISE)
def sink_transposes(view: View, rw: Rewriter) -> bool:
    """f(transpose(a), transpose(b)) -> transpose(f(a, b)). Other operands must be constants."""
    op = view.op
    transposes = [ops.TRANSPOSE.defining(operand) for operand in op.operands]
    permutations = {transpose.permutation.values for transpose in transposes if transpose is not None}
    if len(permutations) != 1 or get_elementwise_vector_type(op) is None:
        return False
    if not all(
        transpose or get_dense_constant(operand) for transpose, operand in zip(transposes, op.operands)
    ):
        return False
    [permutation] = permutations
    operands = [
        transpose.source if transpose else create_transpose(rw, operand, invert_permutation(permutation))
        for transpose, operand in zip(transposes, op.operands)
    ]
    rw.replace(
        op, create_transpose(rw, recreate_elementwise(rw, op, operands, operands[0].type), permutation)
    )
    return True


def _create_reshaped_splat(rw: Rewriter, splat: Value, shaped_like: Type) -> Value:
    constant = get_dense_constant(splat)
    assert constant is not None
    if not isinstance(shaped_like, VectorType):
        return build_constant(rw, constant.get_element(0))
    return build_constant(rw, constant.reshape(shaped_like.with_element(constant.type.element)))


@OP_SINKING.on_trait(Trait.ELEMENTWISE)
def sink_broadcasts(view: View, rw: Rewriter) -> bool:
    """f(broadcast(a), broadcast(b)) -> broadcast(f(a, b)). Other operands must be splat constants."""
    op, type = view.op, get_elementwise_vector_type(view.op)
    broadcasts = [ops.BROADCAST.defining(operand) for operand in op.operands]
    source_shapes = {with_element(broadcast.source.type, I1) for broadcast in broadcasts if broadcast}
    if type is None or len(source_shapes) != 1 or op.kind is ops.FMA:
        return False
    for broadcast, operand in zip(broadcasts, op.operands):
        if broadcast is None and not ((constant := get_dense_constant(operand)) and constant.is_splat):
            return False
    [shaped_like] = source_shapes
    operands = [
        broadcast.source if broadcast else _create_reshaped_splat(rw, operand, shaped_like)
        for broadcast, operand in zip(broadcasts, op.operands)
    ]
    rw.replace(op, create_broadcast(rw, recreate_elementwise(rw, op, operands, shaped_like), type))
    return True


@OP_SINKING.on(ops.EXTRACT)
def hoist_extract_above_elementwise(extract: Extract, rw: Rewriter) -> bool:
    """extract(f(a, b)) -> f(extract(a), extract(b))"""
    op, position = extract.source.defining_op, extract.constant_position
    if op is None or position is None or get_elementwise_vector_type(op) is None or op.kind is ops.FMA:
        return False
    if (
        not op.result.has_one_use
        or len(set(op.operand_types)) != 1
        or not has_inferred_subvector_type(extract)
    ):
        return False
    rw.move_to(op)
    extracted = {operand: create_extract(rw, operand, position) for operand in dict.fromkeys(op.operands)}
    operands = [extracted[operand] for operand in op.operands]
    rw.replace(extract, recreate_elementwise(rw, op, operands, extract.result.type))
    rw.erase(op)
    return True


def _has_byte_sized_elements(base: Value) -> bool:
    element = base.type.get_element_type_or_self()
    return is_scalar(element) and bit_width(element) % 8 == 0


@MEMORY_OP_SINKING.on(ops.EXTRACT)
def narrow_load_to_extracted_part(extract: Extract, rw: Rewriter) -> bool:
    load, type = ops.LOAD.defining(extract.source), get_vector_type(extract.source)
    if (
        load is None
        or not load.result.has_one_use
        or type.is_scalable
        or not _has_byte_sized_elements(load.base)
    ):
        return False
    indices = load.indices
    if len(indices) < type.rank or not has_inferred_subvector_type(extract):
        return False
    if not all(is_defined_before(index, load.op) for index in extract.dynamic_position):
        return rw.notify_match_failure(extract, "its position is computed after the load")
    rw.move_to(load)
    for dim, offset in enumerate(extract.position, len(indices) - type.rank):
        if get_constant_int(offset) != 0:
            rhs = materialize_index(rw, offset)
            indices[dim] = rw.build_value(arith.ADDI, lhs=indices[dim], rhs=rhs, overflow="nsw")
    if isinstance(extract.result.type, VectorType):
        rw.replace(extract, rw.build(ops.LOAD, [extract.result.type], base=load.base, indices=indices))
    else:
        rw.replace(extract, create_load(rw, load.base, indices))
    rw.erase(load)
    return True


@MEMORY_OP_SINKING.on(ops.STORE)
def store_broadcast_source(store: Store, rw: Rewriter) -> bool:
    """Store the source of a broadcast to a vector of one element."""
    broadcast, type = ops.BROADCAST.defining(store.value), get_vector_type(store.value)
    if broadcast is None or not store.value.has_one_use or type.is_scalable or type.num_elements != 1:
        return False
    if isinstance(store.base_type.element, VectorType):
        return False
    if isinstance(broadcast.source.type, VectorType):
        rw.build(ops.STORE, value=broadcast.source, base=store.base, indices=store.indices)
    else:
        create_store(rw, broadcast.source, store.base, store.indices)
    rw.erase(store)
    return True
