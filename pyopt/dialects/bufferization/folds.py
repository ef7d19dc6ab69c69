"""The folds of the bufferization ops."""

from pyopt.dialects.bufferization import ops, views
from pyopt.dialects.memref.casts import fold_operand_casts
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.CLONE)
def fold_clone(clone: views.Clone) -> Folded:
    return fold_operand_casts(clone)


@FOLDS.on(ops.TO_TENSOR)
def fold_to_tensor(to_tensor: views.ToTensor) -> Folded:
    """Fold `to_tensor` if it directly follows the `to_buffer` of its operand, so that no write intervenes."""
    to_buffer = ops.TO_BUFFER.defining(to_tensor.buffer)
    if to_buffer is None or to_buffer.op.next is not to_tensor.op:
        return None
    return to_buffer.tensor if to_buffer.tensor.type is to_tensor.tensor.type else None


@FOLDS.on(ops.TO_BUFFER)
def fold_to_buffer(to_buffer: views.ToBuffer) -> Folded:
    to_tensor = ops.TO_TENSOR.defining(to_buffer.tensor)
    return (
        to_tensor.buffer if to_tensor is not None and to_tensor.buffer.type is to_buffer.buffer.type else None
    )
