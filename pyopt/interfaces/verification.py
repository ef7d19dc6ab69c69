"""The verifier hooks of the ops that implement an interface."""

from collections.abc import Sequence
from typing import Final

from pyopt.interfaces.control_flow import Branch, RegionBranch
from pyopt.interfaces.edges import get_region_edges
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.slice_parameters import format_out_of_bounds_error
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, BaseMemRefType, ShapedType, TensorType
from pyopt.ir.values import Value
from pyopt.support.lifetime import register_release_hook

_WELL_FORMED: Final[set[tuple[object, ...]]] = set()
"""The boxes that have passed. Slices of tensors of many shapes have the same attributes."""
register_release_hook(_WELL_FORMED.clear)


def verify_branch(branch: Branch) -> None:
    """Verify the forwarded operands against each successor's arguments; a `verify_context` hook."""
    op = branch.op
    for index, operands in enumerate(branch.get_successor_operands()):
        block = op.successors[index]
        if len(operands) != len(block.args):
            raise op.create_error(
                f"branch has {len(operands)} operands for successor #{index}, "
                f"but target block has {len(block.args)}"
            )
        for argument in block.args:
            if operands[argument.index].type is not argument.type:
                raise op.create_error(
                    f"type mismatch for bb argument #{argument.index} of successor #{index}"
                )


def _format_edge_mismatch(operands: list[Value], inputs: list[Value]) -> str:
    if len(operands) != len(inputs):
        needed = f"region successor needs {len(inputs)} inputs"
        return f"region branch point has {len(operands)} operands, but {needed}"
    for index, operand in enumerate(operands):
        if operand.type is not inputs[index].type:
            return (
                f"successor operand type #{index} '{operand.type}' "
                f"should match successor input type #{index} '{inputs[index].type}'"
            )
    return ""


def verify_region_branch(branch: RegionBranch) -> None:
    op = branch.op
    for edge in get_region_edges(branch):
        error_message = _format_edge_mismatch(edge.operands, edge.inputs)
        if error_message:
            source = "parent" if edge.source is op else f"Operation {edge.source.name}"
            target = "parent" if edge.target is None else f"Region #{op.regions.index(edge.target)}"
            error = op.error(f"along control flow edge from {source} to {target}: {error_message}")
            raise error.attach_note("region branch point", edge.source.loc)


def verify_loop(
    op: Operation,
    inits: Sequence[Value],
    iter_args: Sequence[Value],
    yielded: Sequence[Value],
    results: Sequence[Value],
) -> None:
    """Verify that the counts and types of a loop's carried values agree."""
    count = len(iter_args)
    if len(inits) != count:
        raise op.error(f"different number of inits and region iter_args: {len(inits)} != {count}")
    if yielded and len(yielded) != count:
        raise op.error(f"different number of region iter_args and yielded values: {count} != {len(yielded)}")
    if len(results) != count:
        raise op.error(f"different number of loop results and region iter_args: {len(results)} != {count}")
    for index in range(len(yielded)):
        _verify_same_type(op, index, "init", inits[index], "region iter_arg", iter_args[index])
        _verify_same_type(op, index, "region iter_arg", iter_args[index], "yielded value", yielded[index])
    for index, result in enumerate(results):
        _verify_same_type(op, index, "region iter_arg", iter_args[index], "loop result", result)


def _verify_same_type(
    op: Operation, index: int, label: str, value: Value, other_label: str, other: Value
) -> None:
    if value.type is not other.type:
        raise op.error(
            f"{index}-th {label} and {index}-th {other_label} have different type: "
            f"'{value.type}' != '{other.type}'"
        )


def verify_destination_style(op: Operation, init_span: tuple[int, int]) -> None:
    """Verify the inits against the results. It reads only types, so a `verify` hook may call it."""
    start, stop = init_span
    tensors = []
    for index in range(start, stop):
        type = op.operands[index].type
        if isinstance(type, TensorType):
            tensors.append(index)
        elif not isinstance(type, BaseMemRefType):
            raise op.error(f"expected that operand #{index} is a tensor or a memref")
    count = len([result for result in op.results if isinstance(result.type, TensorType)])
    if count != len(tensors):
        raise op.error(
            f"expected the number of tensor results ({count}) "
            f"to be equal to the number of output tensors ({len(tensors)})"
        )
    for index, result in zip(tensors, op.results):
        type = op.operands[index].type
        if result.type is not type:
            raise op.error(
                f"expected type of operand #{index} ('{type}') "
                f"to match type of corresponding result ('{result.type}')"
            )


def verify_offsets_sizes_strides(slice: OffsetSizeAndStride, rank: int, has_one_offset: bool = False) -> None:
    """Verify that the offsets, sizes and strides are well formed and have `rank` entries."""
    key = (slice.op.attrs, rank, has_one_offset)
    if key in _WELL_FORMED:
        return
    fail = slice.op.create_error
    offsets, sizes, strides = (
        slice.static_offsets.values,
        slice.static_sizes.values,
        slice.static_strides.values,
    )
    groups: list[tuple[str, tuple[int, ...], list[Value], int]] = [
        ("offset", offsets, slice.offsets, 1 if has_one_offset else rank),
        ("size", sizes, slice.sizes, rank),
        ("stride", strides, slice.strides, rank),
    ]
    for label, static, dynamic, _ in groups:
        if static.count(DYNAMIC) != len(dynamic):
            raise fail(
                f"expected the number of '{label}s' to match the number of dynamic entries in "
                f"'static_{label}s' ({len(dynamic)} vs {static.count(DYNAMIC)})"
            )
    reason = "so the rank of the result type is well-formed."
    if len(offsets) != len(sizes) and not (len(offsets) == 1 and groups[0][3] == 1):
        raise fail(
            f"expected mixed offsets rank to match mixed sizes rank ({len(offsets)} vs {len(sizes)}) {reason}"
        )
    if len(sizes) != len(strides):
        raise fail(
            f"expected mixed sizes rank to match mixed strides rank ({len(sizes)} vs {len(strides)}) {reason}"
        )
    for label, static, _, count in groups:
        if len(static) != count:
            raise fail(f"expected {count} {label} values, got {len(static)}")
    for label, static, _, _ in groups[:2]:
        for entry in static:
            if DYNAMIC < entry < 0:
                raise fail(f"expected {label}s to be non-negative, but got {entry}")
    _WELL_FORMED.add(key)


def verify_in_bounds(slice: OffsetSizeAndStride, source_type: ShapedType) -> None:
    error_message = format_out_of_bounds_error(
        slice.static_offsets.values, slice.static_sizes.values, slice.static_strides.values, source_type.shape
    )
    if error_message is not None:
        raise slice.op.create_error(error_message)
