"""Rewriting tensor ops to write into explicit destinations, and reusing the destinations of linalg ops."""

from itertools import product
from typing import Final

from pyopt.analysis.linalg_dims import infer_contraction_dims
from pyopt.analysis.linalg_reductions import match_combiner
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR
from pyopt.dialects.linalg import build, named, ops
from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.contractions import is_multiply_accumulate
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Generic, Named
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor import ops as tensor_ops
from pyopt.dialects.tensor.reify_shapes import reify_result_shape
from pyopt.dialects.tensor.views import FromElements, Pad, SliceInsertion
from pyopt.dialects.utils.constants import is_zero_attr
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.op_fold_result import are_all_constant, get_dynamic_values
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.generic_utils import writes_every_element
from pyopt.transforms.tensor.unit_dims import move_before_insertion

FOLD_ADD_INTO_DEST: Final = PatternSet()


def _move_body_to_generic(rw: Rewriter, body: Block, dest: Value) -> Operation:
    """Create a `linalg.generic` that stores in `dest` what `body` yields for each index."""
    rank = get_shaped_type(dest).rank
    generic = build.create_generic(rw, [], [dest], [AffineMap.get_identity(rank)], [PARALLEL] * rank)
    with rw.inside(generic.body):
        build.create_yield(rw, rw.inline_body(body, [build.create_index(rw, dim) for dim in range(rank)]))
    return generic.op


def fill_with_padding(rw: Rewriter, pad: Pad, dest: Value) -> Operation:
    """Create the op that stores the padding value of `pad` in each element of `dest`."""
    padding = pad.uniform_padding
    if padding is None:
        return _move_body_to_generic(rw, pad.body.entry, dest)
    if isinstance(padding, Result) and padding.constant is not None:
        padding = rw.clone(padding.op).result
    return build.create_fill(rw, padding, dest).op


def has_no_padding(pad: Pad) -> bool:
    return are_all_constant(pad.mixed_low + pad.mixed_high, 0)


def _rewrite_pad(rw: Rewriter, pad: Pad) -> Value:
    type, sizes = pad.result.type, get_dynamic_values(reify_result_shape(rw, pad.result) or ())
    if pad.nofold is not None and has_no_padding(pad):
        allocation = rw.build_value(ALLOC_TENSOR, [type], dynamic_sizes=sizes)
        return build.create_named_op(rw, named.COPY, [pad.source], allocation).op.result
    filled = fill_with_padding(rw, pad, rw.create(tensor_ops.EMPTY, sizes, [type]).result).result
    parameters = SliceParameters(pad.mixed_low, tensor.get_mixed_sizes(rw, pad.source))
    return tensor.create_insert_slice(rw, pad.source, filled, parameters)


def _rewrite_from_elements(rw: Rewriter, op: FromElements) -> Value:
    shape = get_tensor_type(op.result).shape
    result: Value = rw.create(tensor_ops.EMPTY, [], [op.result.type]).result
    constants = materialize_indices(rw, range(max(shape, default=0)))
    for element, indices in zip(op.elements, product(*[constants[:size] for size in shape])):
        result = tensor.create_insert(rw, element, result, indices)
    return result


def rewrite_in_destination_passing_style(rw: Rewriter, op: Operation) -> Operation | None:
    """Replace a `tensor.from_elements`, `tensor.generate` or `tensor.pad`, and return the new result's op."""
    if (pad := tensor_ops.PAD.match(op)) is not None:
        result = _rewrite_pad(rw, pad)
    elif (from_elements := tensor_ops.FROM_ELEMENTS.match(op)) is not None:
        result = _rewrite_from_elements(rw, from_elements)
    elif op.kind is tensor_ops.GENERATE:
        empty = rw.create(tensor_ops.EMPTY, op.operands, op.result_types).result
        result = _move_body_to_generic(rw, op.regions[0].entry, empty).result
    else:
        raise MatchFailure("expected 'tensor.from_elements', 'tensor.generate' or 'tensor.pad'")
    rw.replace(op, result)
    return result.defining_op


def copy_into_inserted_slice(rw: Rewriter, insertion: SliceInsertion) -> Operation:
    """Make the source of `insertion` a `linalg.copy` into the slice that it overwrites. Return the copy."""
    if (existing := named.COPY.defining(insertion.source)) is not None:
        return existing.op
    move_before_insertion(rw, insertion)
    slice = tensor.create_extract_slice(rw, insertion.dest, insertion.slice_parameters, insertion.source.type)
    copy = build.create_named_op(rw, named.COPY, [insertion.source], slice).op
    rw.update(insertion, source=copy.result)
    return copy


def eliminate_empty_input_tensors(rw: Rewriter, root: Operation) -> None:
    """Compute an input of an elementwise op in its unread init, where that starts as a `tensor.empty`."""
    for op in ops.GENERIC.walk(root):
        if op.is_on_tensors and not op.reduction_loops:
            for index in range(len(op.inputs)):
                _compute_input_in_init(rw, op, index)


def _compute_input_in_init(rw: Rewriter, op: Generic, index: int) -> None:
    input = source = op.op.operands[index]
    while isinstance(source, Result) and (producer := DESTINATION_STYLE.match(source.op)) is not None:
        source = producer.get_tied_init(source)
    empty = tensor_ops.EMPTY.defining(source)
    for init_index in range(*op.get_init_range()) if empty is not None else ():
        init, arguments = op.op.operands[init_index], op.body.args
        if (
            empty is not None
            and init.type is input.type
            and op.indexing_maps[init_index] is op.indexing_maps[index]
            and not arguments[init_index].is_used
            and writes_every_element(op, init_index)
            and DominanceInfo().properly_dominates(init, empty.op)
        ):
            rw.replace_uses_if(source, init, lambda use: True)
            rw.set_operand(op, init_index, op.op.operands[index])
            rw.set_operand(op, index, source)
            rw.replace_uses(arguments[index], arguments[init_index])
            return


def _is_filled_with_zero(value: Value) -> bool:
    producer = named.FILL.defining(value) or named.COPY.defining(value)
    return is_zero_attr(value.constant) if producer is None else _is_filled_with_zero(producer.inputs[0])


@FOLD_ADD_INTO_DEST.on(named.ADD)
def fold_add_into_contraction(add: Named, rw: Rewriter) -> bool:
    """Make a contraction that accumulates into zeros accumulate into the other operand of the addition."""
    if not add.is_on_tensors or len(set(add.op.operand_types)) != 1:
        return False
    for result, addend in (add.inputs, add.inputs[::-1]):
        op = LinalgOp.defining(result)
        if op is None or not DominanceInfo().properly_dominates(addend, op.op):
            continue
        combiner = None if infer_contraction_dims(op) is None else match_combiner(op, 0)
        if combiner is None or combiner.name != add.body.list_ops()[0].name or not is_multiply_accumulate(op):
            return rw.notify_match_failure(add, "the later operand is not the result of a contraction")
        loops = op.indexing_maps[-1].get_dim_positions()
        if (
            not result.has_one_use
            or not _is_filled_with_zero(op.init_values[0])
            or loops != sorted(set(loops) - {-1})
        ):
            return rw.notify_match_failure(
                add, "the contraction has other users, a non-zero init or a permuted result"
            )
        rw.set_operand(op, len(op.input_values), addend)
        rw.replace(add, result)
        return True
    return False
