"""Reading the sizes that a transform op receives as integers, parameters or handles to payload ops."""

from collections.abc import Sequence

from pyopt.dialects.transform.types import PARAMETERS, get_payload_kind
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int, get_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.transforms.transform_interpreter.errors import create_definite_error, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState


def is_parameter(handle: Value) -> bool:
    return get_payload_kind(handle.type) == PARAMETERS


def get_handle_sizes(
    transform_op: View,
    state: TransformState,
    handle: Value,
    message: str = "payload op must have exactly 1 index result",
    note: str = "payload op",
) -> list[OpFoldResult]:
    """Return the integers of a parameter, or the index that each payload op of `handle` computes.

    `message` and `note` report an op that does not compute one index.
    """
    sizes: list[OpFoldResult] = []
    for entity in state.get_payload(handle):
        if isinstance(entity, Operation):
            if entity.result_types != [INDEX]:
                raise create_silenceable_error(transform_op, message, note, entity)
            sizes.append(entity.result)
        elif isinstance(entity, IntegerAttr):
            sizes.append(entity.value)
        else:
            raise create_definite_error(
                transform_op, "expected the parameter to be associated with an integer attribute"
            )
    return sizes


def get_mixed_sizes(
    transform_op: View, state: TransformState, static: DenseArrayAttr, handles: Sequence[Value]
) -> list[OpFoldResult]:
    """Return `static` with each dynamic entry replaced by the one size that the next of `handles` holds."""
    sizes: list[OpFoldResult] = []
    for item in get_mixed_values(static.values, handles):
        if isinstance(item, int):
            sizes.append(item)
            continue
        count = len(state.get_payload(item))
        if count != 1 and is_parameter(item):
            raise create_definite_error(transform_op, "requires exactly one parameter associated")
        if count != 1:
            error = create_silenceable_error(transform_op, "handle must be mapped to exactly one payload op")
            raise error.attach_note(f"mapped to {count} payload ops", item.location)
        sizes += get_handle_sizes(transform_op, state, item)
    return sizes


def get_constant_sizes(
    transform_op: View, state: TransformState, static: DenseArrayAttr, handles: Sequence[Value]
) -> list[int]:
    """As `get_mixed_sizes`, but raise a silenceable error unless each size is a constant."""
    sizes = [get_constant_int(size) for size in get_mixed_sizes(transform_op, state, static, handles)]
    if None in sizes:
        raise create_silenceable_error(transform_op, "requires constant values")
    return [size for size in sizes if size is not None]


def require_dominating_sizes(transform_op: View, sizes: Sequence[OpFoldResult], target: Operation) -> None:
    """Raise a silenceable error unless each value in `sizes` is available at `target`."""
    for size in sizes:
        if isinstance(size, Value) and not DominanceInfo().properly_dominates(size, target):
            raise create_silenceable_error(
                transform_op, "a dynamic size does not dominate the target", "target op", target
            )
