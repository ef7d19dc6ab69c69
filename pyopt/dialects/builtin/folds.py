"""The folds of the builtin dialect."""

from pyopt.dialects.builtin import ops
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.UNREALIZED_CONVERSION_CAST)
def fold_unrealized_cast(cast: ops.UnrealizedCast) -> Folded:
    """Fold `cast` if it changes no type, or if it is the inverse of the cast that defines its inputs."""
    inputs, types = cast.inputs, cast.op.result_types
    if cast.op.operand_types == types:
        return inputs
    producer = ops.UNREALIZED_CONVERSION_CAST.defining(inputs[0]) if inputs else None
    if producer is not None and producer.results == inputs and producer.op.operand_types == types:
        return producer.inputs
    return None
