"""Folds of quant ops. `dcast(qcast(x))` does not fold, since quantization rounds and saturates `x`."""

from pyopt.dialects.quant import ops
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.QCAST, ops.SCAST)
def fold_round_trip(cast: ops.Cast) -> Folded:
    """qcast(dcast(x)) -> x; scast(scast(x)) -> x"""
    inner = (ops.DCAST if cast.op.kind is ops.QCAST else ops.SCAST).defining(cast.input)
    return inner.input if inner is not None and inner.input.type is cast.result.type else None
