"""Lowering `sparse_tensor.foreach` to loops over the levels of its tensor."""

from typing import Final

from pyopt.dialects.sparse_tensor import ops, semiring
from pyopt.dialects.sparse_tensor.build import translate_coordinates
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.elements import DenseElementsAttr, SparseElementsAttr
from pyopt.ir.mapping import IRMapping
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import INDEX, ComplexType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.loop_emitter import LoopEmitter
from pyopt.transforms.sparse_tensor.sparsification.operands import KernelOperand

FOREACH_TO_SCF_PATTERNS: Final = PatternSet()


def emit_affine_apply(rw: Rewriter, map: AffineMap, result: int, operands: list[Value]) -> Value:
    """Compute result number `result` of `map`."""
    return rw.build_value(
        get_op_def("affine.apply"), [INDEX], map=map.select_results([result]), indices=operands
    )


@FOREACH_TO_SCF_PATTERNS.on(ops.CRD_TRANSLATE)
def lower_translation(translate: ops.Translate, rw: Rewriter) -> bool:
    encoding = translate.encoder
    map = encoding.dim_to_lvl if translate.direction is ops.DIM_TO_LVL else encoding.lvl_to_dim
    if map is None or map.num_symbols:
        return rw.notify_match_failure(
            translate, f"the map '{encoding.dim_to_lvl}' has symbols or no inverse"
        )
    rw.replace(
        translate, [emit_affine_apply(rw, map, index, translate.inputs) for index in range(map.num_results)]
    )
    return True


@FOREACH_TO_SCF_PATTERNS.on(semiring.FOREACH)
def unroll_foreach_on_constant(loop: semiring.Foreach, rw: Rewriter) -> bool:
    """The body is copied for each entry of a sparse constant, in the loop's order."""
    constant, type = loop.tensor.constant, get_tensor_type(loop.tensor)
    if not isinstance(constant, SparseElementsAttr) or not isinstance(constant.stored, DenseElementsAttr):
        return False
    indices, values = constant.indices.get_values(), constant.stored.get_attributes()
    entries = [(indices[n * type.rank : (n + 1) * type.rank], value) for n, value in enumerate(values)]
    order = loop.order or AffineMap.get_identity(type.rank)
    entries.sort(key=lambda entry: order.evaluate(entry[0]) or [])
    b, body, carried = Builder(rw), loop.region.entry, loop.inits
    for coordinates, value in entries:
        arguments = b.indices(coordinates)
        is_complex = isinstance(type.element, ComplexType)
        arguments.append(b.complex_constant(value, type.element) if is_complex else build_constant(rw, value))
        mapping = IRMapping(dict(zip(body.arg_values, arguments + carried)))
        for op in body.list_ops()[:-1]:
            rw.clone(op, mapping)
        carried = [mapping.lookup(yielded) for yielded in body.terminator.operands]
    rw.replace(loop, carried)
    return True


@FOREACH_TO_SCF_PATTERNS.on(semiring.FOREACH)
def lower_foreach(loop: semiring.Foreach, rw: Rewriter) -> bool:
    if loop.order is not None and not loop.order.is_identity:
        return rw.notify_match_failure(
            loop, "only a sparse constant can be visited in another order than its own"
        )
    b, encoding = Builder(rw), get_sparse_encoding(loop.tensor.type)
    rank = get_tensor_type(loop.tensor).rank if encoding is None else encoding.lvl_rank
    operand, emitter = KernelOperand(loop.tensor, AffineMap.get_identity(rank)), LoopEmitter(b, loop.op.name)
    operand.emit_buffer(b)
    operand.create_iterators(b)
    carried = loop.inits
    for level in range(rank):
        iterator = operand.level_iterators[level]
        emitter.enter_sequence([(iterator, operand.get_parent_iterator(level))])
        carried = emitter.enter_loop([iterator], carried)
    coordinates = [emitter.get_coordinate(level) for level in range(rank)]
    value = b.load(operand.buffer, *operand.emit_indices(b, coordinates))
    arguments = [*translate_coordinates(rw, encoding, ops.LVL_TO_DIM, coordinates), value, *carried]
    carried = rw.inline_body(loop.region.entry, arguments)
    for _ in range(rank):
        carried = emitter.exit_loop(carried)
        emitter.exit_sequence()
    rw.replace(loop, carried)
    return True
