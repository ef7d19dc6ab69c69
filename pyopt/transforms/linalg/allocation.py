"""Giving the destination of one tensor op a buffer of its own, ahead of bufferization."""

from typing import NamedTuple

from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.build import create_copy, get_dynamic_layout_type, get_identity_layout_type
from pyopt.dialects.bufferization.options import BufferizationOptions
from pyopt.dialects.bufferization.views import ToTensor
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.build import create_named_op
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import create_subview
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import PAD
from pyopt.dialects.tensor.views import Pad
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.interfaces.bufferizable import get_tensor_uses, has_tensor_values, is_tensor
from pyopt.interfaces.shaped import REIFY_SHAPE
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.base import Attribute
from pyopt.ir.op_fold_result import get_dynamic_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Result, Use, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.destination_style import fill_with_padding, has_no_padding
from pyopt.transforms.linalg.generic_utils import writes_every_element


class AllocationOptions(NamedTuple):
    """`alloc_op` and `memcpy_op` are op names. With `destination_only`, the op itself stays on tensors."""

    memory_space: Attribute | None
    alloc_op: str
    memcpy_op: str
    emit_dealloc: bool
    destination_only: bool


def _create_dynamic_dims(rw: Rewriter, source: Value) -> list[Value]:
    shape = get_tensor_type(source).shape
    return [tensor.create_dim(rw, source, dim) for dim, size in enumerate(shape) if size == DYNAMIC]


def _create_allocation(rw: Rewriter, source: Value, options: AllocationOptions) -> Value:
    """Allocate a buffer with the shape of the tensor `source`."""
    type = get_tensor_type(source)
    model = None if type.is_static else REIFY_SHAPE.defining(source)
    if model is not None and isinstance(source, Result):
        sizes = get_dynamic_values(model.reify_result_shape(rw, source))
    else:
        sizes = _create_dynamic_dims(rw, source)
    kind = memref.ALLOC if options.alloc_op == memref.ALLOC.name else memref.ALLOCA
    buffer = rw.build_value(kind, [get_identity_layout_type(type, options.memory_space)], dynamic_sizes=sizes)
    if options.emit_dealloc and kind is memref.ALLOC and rw.block is not None:
        with rw.at(rw.block.terminator):
            rw.create(memref.DEALLOC, [buffer])
    return buffer


def _create_memcpy(rw: Rewriter, source: Value, buffer: Value, options: AllocationOptions) -> None:
    if options.memcpy_op == ops.MATERIALIZE_IN_DESTINATION.name:
        rw.build(ops.MATERIALIZE_IN_DESTINATION, source=source, dest=buffer, writable=True)
        return
    source = rw.build_value(
        ops.TO_BUFFER, [get_dynamic_layout_type(get_tensor_type(source))], tensor=source, read_only=True
    )
    if options.memcpy_op == named.COPY.name:
        create_named_op(rw, named.COPY, [source], buffer)
    else:
        create_copy(rw, source, buffer)


def _create_owning_tensor(rw: Rewriter, buffer: Value, like: Value) -> Value:
    return rw.build_value(ops.TO_TENSOR, [like.type], buffer=buffer, restrict=True, writable=True)


def _bufferize_pad(rw: Rewriter, pad: Pad, options: AllocationOptions) -> Value:
    buffer = _create_allocation(rw, pad.result, options)
    if not has_no_padding(pad):
        fill_with_padding(rw, pad, buffer)
    parameters = SliceParameters(pad.mixed_low, tensor.get_mixed_sizes(rw, pad.source))
    _create_memcpy(rw, pad.source, create_subview(rw, buffer, parameters), options)
    rw.replace(pad, _create_owning_tensor(rw, buffer, pad.result))
    return buffer


def _find_destination(op: Operation, state: AnalysisState) -> Use:
    """Return the one operand that `op` writes, or that its results alias."""
    results = [result for result in op.results if is_tensor(result)]
    aliases = [
        [use for use, _ in state.get_aliasing_operands(result) if use.owner is op] for result in results
    ]
    uses = {use.index: use for group in aliases for use in group}
    uses |= {use.index: use for use in get_tensor_uses(op) if state.writes_operand(use)}
    if not state.get_model(op).is_bufferizable or not all(aliases) or len(uses) != 1:
        raise MatchFailure("expected a bufferizable op with exactly one destination")
    (use,) = uses.values()
    if not isinstance(use.value.type, RankedTensorType):
        raise MatchFailure("the destination is unranked")
    return use


def bufferize_to_allocation(rw: Rewriter, op: Operation, options: AllocationOptions) -> Value:
    """Make `op` write to a new buffer, and return that. The insertion point is before `op`."""
    if (pad := PAD.match(op)) is not None:
        return _bufferize_pad(rw, pad, options)
    if (allocation := ops.ALLOC_TENSOR.match(op)) is not None:
        buffer = _create_allocation(rw, op.result, options)
        if allocation.copy is not None:
            _create_memcpy(rw, allocation.copy, buffer, options)
        rw.replace(op, _create_owning_tensor(rw, buffer, op.result))
        return buffer
    is_mask = op.name == "vector.mask"
    writer = op.regions[0].entry.list_ops()[0] if is_mask else op
    state = AnalysisState(BufferizationOptions())
    use = _find_destination(writer, state)
    if not options.destination_only and any(has_tensor_values(nested) for nested in writer.walk()[1:]):
        raise MatchFailure("it contains ops on tensors")
    destination, buffer = use.value, _create_allocation(rw, use.value, options)
    if state.find_definitions(destination):
        _create_memcpy(rw, destination, buffer, options)
    is_owner = options.destination_only
    rw.set_use(
        use,
        rw.build_value(
            ops.TO_TENSOR, [destination.type], buffer=buffer, restrict=is_owner, writable=is_owner
        ),
    )
    if not options.destination_only:
        _bufferize_in_place(rw, [*writer.parent.list_ops(), op] if is_mask and writer.parent else [op], state)
    return buffer


def _bufferize_in_place(rw: Rewriter, nest: list[Operation], state: AnalysisState) -> None:
    """Bufferize the ops of `nest` in order. The results of the last become restricted, writable tensors."""
    uses = [use for result in nest[-1].results if is_tensor(result) for use in result.list_uses()]
    bufferizer = Bufferizer(rw, state.options)
    conversions: list[ToTensor] = []
    for op in nest:
        conversions += ops.TO_TENSOR.walk(op)  # those inside a mask, which its model bypasses
        rw.move_to(op)
        state.get_model(op).bufferize(bufferizer)
    for conversion in conversions:
        if not conversion.op.is_used:
            rw.erase(conversion)
    for use in uses:
        if (to_tensor := ops.TO_TENSOR.defining(use.value)) is not None:
            rw.update(to_tensor, restrict=True, writable=True)


def _is_overwritten(use: Use) -> bool:
    op = LinalgOp.match(use.owner)
    if op is None or op.body.args[use.index].is_used:
        return False
    return not op.is_init(use.index) or writes_every_element(op, use.index)


def promote_tensor(rw: Rewriter, source: Value, memory_space: Attribute | None) -> Value:
    """Give the users of the ranked tensor `source` a copy of it in `memory_space`, and return that copy."""
    uses, block = source.list_uses(), source.parent_block
    assert block is not None
    if isinstance(source, Result):
        rw.move_after(source.op)
    else:
        rw.move_to_start(block)
    rw.loc = source.location
    promoted = rw.build_value(
        ops.ALLOC_TENSOR,
        [source.type],
        dynamic_sizes=_create_dynamic_dims(rw, source),
        memory_space=memory_space,
    )
    if not all(_is_overwritten(use) for use in uses):
        promoted = rw.build_value(ops.MATERIALIZE_IN_DESTINATION, [source.type], source=source, dest=promoted)
    for use in uses:
        rw.set_use(use, promoted)
    return promoted
