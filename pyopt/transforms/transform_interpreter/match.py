"""The transform ops that match payload ops and regroup handles. None modifies the IR."""

from pyopt.dialects.transform import ops, views
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.tiling import TILING
from pyopt.ir.attributes import StringAttr, TypeAttr
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_silenceable_error, format_value
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
lazy from pyopt.dialects.linalg.structured import LinalgOp


@register_transform(ops.MATCH)
def match_ops(match: views.Match, handles: TransformState, rw: Rewriter) -> TransformResults:
    roots = handles[match.target]
    if len(roots) != 1:
        raise create_error_at(match.op.loc, "requires exactly one target handle")
    matched_ops = roots[0].walk_post_order()
    if match.ops is not None:
        names = {name.value for name in match.ops.items if isinstance(name, StringAttr)}
        matched_ops = [op for op in matched_ops if op.name in names]
    if match.interface is not None:
        interface = views.INTERFACES.format_value(match.interface.value)
        matched_ops = [op for op in matched_ops if _has_interface(op, interface)]
    if match.op_attrs is not None:
        for name, attr in match.op_attrs.items():
            matched_ops = [op for op in matched_ops if op.get_attr(name) is attr]
    if match.filter_result_type is not None:
        types = [match.filter_result_type.value]
        matched_ops = [op for op in matched_ops if op.result_types == types]
    return [[op for op in matched_ops if _has_operand_types(op, match)]]


def _has_interface(op: Operation, interface: str) -> bool:
    if interface == "LoopLikeInterface":
        return LOOP_LIKE.is_implemented_by(op.kind)
    if interface == "LinalgOp":
        return LinalgOp.match(op) is not None
    return TILING.is_implemented_by(op.kind)


def _has_operand_types(op: Operation, match: views.Match) -> bool:
    """Return whether `op` has `match.filter_operand_types`. A single type applies to every operand."""
    if match.filter_operand_types is None:
        return True
    types = [type.value for type in match.filter_operand_types.items if isinstance(type, TypeAttr)]
    if len(types) == 1:
        return op.operand_types == types * len(op.operands)
    if len(types) != len(op.operands):
        raise create_error_at(
            match.op.loc,
            "If filter_operand_types contains more than a type, then it must contain as much types as the "
            "number of operands in the target ops",
        )
    return op.operand_types == types


@register_transform(ops.GET_PARENT)
def get_parents(get: views.GetParent, handles: TransformState, rw: Rewriter) -> TransformResults:
    parents: list[Operation] = []
    for op in handles[get.target]:
        parent = _find_nth_parent(op, get)
        if parent is not None:
            parents.append(parent)
        elif get.allow_empty_results is not None:
            break
        else:
            raise create_silenceable_error(
                get, "could not find a parent op that matches all requirements", "target op", op
            )
    return [parents if get.deduplicate is None else list(dict.fromkeys(parents))]


def _find_nth_parent(op: Operation, get: views.GetParent) -> Operation | None:
    remaining = get.nth_parent.value
    parent = op.parent_op
    while parent is not None:
        is_named = get.op_name is None or parent.name == get.op_name.value
        if is_named and (get.isolated_from_above is None or parent.has_trait(Trait.ISOLATED)):
            remaining -= 1
            if remaining == 0:
                break
        parent = parent.parent_op
    return parent


@register_transform(ops.GET_PRODUCER)
def get_producers(get: views.GetProducer, handles: TransformState, rw: Rewriter) -> TransformResults:
    number = get.operand_number.value
    producers = []
    for op in handles[get.target]:
        producer = op.operands[number].defining_op if 0 <= number < len(op.operands) else None
        if producer is None:
            message = f"could not find a producer for operand number: {number} of {op.format_generic()}"
            raise create_silenceable_error(get, message, "target op", op)
        producers.append(producer)
    return [producers]


@register_transform(ops.GET_CONSUMERS)
def get_consumers(get: views.GetConsumers, handles: TransformState, rw: Rewriter) -> TransformResults:
    targets, number = handles[get.target], get.result_number.value
    if not targets:
        return [[]]
    if len(targets) != 1:
        raise create_error_at(get.op.loc, "handle must be mapped to exactly one payload op")
    if not 0 <= number < len(targets[0].results):
        raise create_error_at(get.op.loc, "result number overflow")
    return [targets[0].results[number].users()]


@register_transform(ops.GET_DEFINING_OP)
def get_defining_ops(get: views.GetDefiningOp, handles: TransformState, rw: Rewriter) -> TransformResults:
    defining_ops = []
    for value in handles.get_values(get.target):
        if value.defining_op is None:
            error = create_silenceable_error(get, "cannot get defining op of block argument")
            raise error.attach_note("target value", value.location)
        defining_ops.append(value.defining_op)
    return [defining_ops]


def expand_positions(selection: views.PositionList, count: int, note: str, payload: Operation) -> list[int]:
    """Return the positions below `count` that `selection` selects. An error has `note` at `payload`."""
    if selection.is_all is not None:
        return list(range(count))
    positions: list[int] = []
    for raw_position in selection.raw_position_list.values:
        position = raw_position + count if raw_position < 0 else raw_position
        description = f"{position} (updated from {raw_position})"
        if position >= count:
            message = f"position overflow {description} for maximum {count}"
        elif position < 0:
            message = f"position underflow {description}"
        elif position in positions:
            message = f"repeated position {description}"
        else:
            positions.append(position)
            continue
        raise create_silenceable_error(selection, message, note, payload)
    if selection.is_inverted is None:
        return positions
    return [position for position in range(count) if position not in positions]


@register_transform(ops.GET_OPERAND)
@register_transform(ops.GET_RESULT)
def get_values(get: views.GetValues, handles: TransformState, rw: Rewriter) -> TransformResults:
    selected: list[Value] = []
    for op in handles[get.target]:
        values = op.operands if get.op.kind is ops.GET_OPERAND else op.result_values
        note = "while considering positions of this payload operation"
        selected += [values[position] for position in expand_positions(get, len(values), note, op)]
    return [selected]


@register_transform(ops.SELECT)
def select_ops(select: views.Select, handles: TransformState, rw: Rewriter) -> TransformResults:
    return [[op for op in handles[select.target] if op.name == select.op_name.value]]


@register_transform(ops.REPLICATE)
def replicate_handles(replicate: views.Replicate, handles: TransformState, rw: Rewriter) -> TransformResults:
    count = len(handles[replicate.pattern])
    return [handles.get_payload(handle) * count for handle in replicate.handles]


@register_transform(ops.CAST)
def cast_handle(cast: views.Navigation, handles: TransformState, rw: Rewriter) -> TransformResults:
    return [handles[cast.target]]


@register_transform(ops.SPLIT_HANDLE)
def split_handle(split: views.SplitHandle, handles: TransformState, rw: Rewriter) -> TransformResults:
    payload, count, overflow = handles.get_payload(split.handle), len(split.parts), split.overflow_result
    allows_fewer_ops = not split.fail_on_payload_too_small.value or (
        not payload and split.pass_through_empty_handle.value != 0
    )
    if (len(payload) > count and overflow is None) or (len(payload) < count and not allows_fewer_ops):
        counts = f"{count} payloads but it contains {len(payload)} payloads"
        raise create_silenceable_error(split, f"{format_value(split.handle)} expected to contain {counts}")
    parts = [payload[index : index + 1] for index in range(count)]
    if overflow is not None:
        parts[overflow.value] += payload[count:]
    return parts


@register_transform(ops.MERGE_HANDLES)
def merge_handles(merge: views.MergeHandles, handles: TransformState, rw: Rewriter) -> TransformResults:
    merged = [op for handle in merge.handles for op in handles.get_payload(handle)]
    return [merged if merge.deduplicate is None else list(dict.fromkeys(merged))]
