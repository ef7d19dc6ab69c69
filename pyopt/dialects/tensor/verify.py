"""The verifiers of the tensor ops."""

from collections.abc import Sequence

from pyopt.dialects.tensor import inference, views
from pyopt.dialects.utils.reassociation import (
    ReassociativeReshape,
    compute_collapsed_shape,
    verify_output_shape,
)
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type, verify_cast, verify_dynamic_sizes
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.slice_parameters import compute_dropped_unit_dims
from pyopt.interfaces.verification import verify_in_bounds, verify_offsets_sizes_strides
from pyopt.ir.types import (
    DYNAMIC,
    INDEX,
    RankedTensorType,
    ShapedType,
    are_shapes_compatible,
    are_sizes_compatible,
    bit_width,
)
from pyopt.ir.view import View


def verify_sized(op: views.Sized) -> None:
    verify_dynamic_sizes(op.op, get_tensor_type(op.result), op.dynamic_sizes)


def verify_generate_regions(op: views.Generate) -> None:
    block, type = op.body.entry, get_tensor_type(op.result)
    if any(arg.type is not INDEX for arg in block.args):
        raise op.op.create_error("all body arguments must be index")
    if len(block.args) != type.rank:
        raise op.op.create_error("must have one body argument per input dimension")
    if block.terminator.operands[0].type is not type.element:
        raise op.error("body must be terminated with a `yield` operation of the tensor element type")


def verify_tensor_cast(op: views.Cast) -> None:
    verify_cast(op.op, inference.can_cast(op.source.type, op.result.type))


def verify_bitcast(op: views.Bitcast) -> None:
    source, result = op.source.type, op.result.type
    verify_cast(op.op, bit_width(source) == bit_width(result) and are_shapes_compatible(source, result))


def verify_extract(op: views.Extract) -> None:
    if len(op.indices) != get_tensor_type(op.tensor).rank:
        raise op.error("incorrect number of indices for extract_element")


def verify_insert(op: views.Insert) -> None:
    if len(op.indices) != get_tensor_type(op.dest).rank:
        raise op.error("incorrect number of indices")


def _verify_slice(
    op: OffsetSizeAndStride, container_type: RankedTensorType, slice_type: RankedTensorType
) -> None:
    verify_offsets_sizes_strides(op, container_type.rank)
    full = container_type.with_shape(op.static_sizes.values)
    if slice_type.rank > full.rank:
        raise op.op.create_error("expected rank to be smaller or equal to the other rank. ")
    if compute_dropped_unit_dims(full.shape, slice_type.shape) is None:
        raise op.op.create_error(f"expected type to be '{full}' or a rank-reduced version. (size mismatch) ")
    if slice_type.element is not full.element:
        raise op.op.create_error(f"expected element type to be '{full.element}'")
    verify_in_bounds(op, container_type)


def verify_extract_slice(op: views.ExtractSlice) -> None:
    _verify_slice(op, get_tensor_type(op.source), get_tensor_type(op.result))


def verify_insert_slice(op: views.SliceInsertion) -> None:
    _verify_slice(op, get_tensor_type(op.dest), get_tensor_type(op.source))


def verify_parallel_insert_context(op: views.SliceInsertion) -> None:
    parent = op.op.parent_op
    if parent is not None and parent.name != "scf.forall.in_parallel":
        raise op.op.create_error(f"expected InParallelOpInterface parent, got:\n{parent.format_generic()}")


def _verify_coordinate_dims(
    op: View, dims: Sequence[int], container_type: RankedTensorType, indices: RankedTensorType
) -> None:
    name, role = ("gather_dims", "source") if isinstance(op, views.Gather) else ("scatter_dims", "dest")
    if not dims:
        raise op.error(f"{name} must be non-empty")
    if len(dims) > container_type.rank:
        raise op.error(f"{name} overflow {role} rank")
    if indices.shape[-1:] != (len(dims),):
        raise op.error(f"{name} length must match the size of last dimension of indices")
    for dim in dims:
        if dim < 0:
            raise op.error(f"{name} value must be non-negative")
        if dim >= container_type.rank:
            raise op.error(f"{name} value must be smaller than {role} rank")
    if list(dims) != sorted(set(dims)):
        raise op.error(f"{name} values must be strictly increasing")


def _verify_gathered_type(
    op: View, role: str, actual: RankedTensorType, expected: list[RankedTensorType]
) -> None:
    if actual not in expected:
        raise op.error(
            f"{role} type mismatch: expected '{expected[0]}' or its rank-reduced variant '{expected[1]}' "
            f"(got: '{actual}')"
        )


def verify_gather(op: views.Gather) -> None:
    source, indices, dims = get_tensor_type(op.source), get_tensor_type(op.indices), op.gather_dims.values
    _verify_coordinate_dims(op, dims, source, indices)
    expected = [inference.infer_gathered_type(source, indices, dims, reduced) for reduced in (False, True)]
    _verify_gathered_type(op, "result", get_tensor_type(op.result), expected)


def verify_scatter(op: views.Scatter) -> None:
    dest, indices, dims = get_tensor_type(op.dest), get_tensor_type(op.indices), op.scatter_dims.values
    _verify_coordinate_dims(op, dims, dest, indices)
    if op.unique is None:
        raise op.error("requires 'unique' attribute to be set")
    expected = [inference.infer_gathered_type(dest, indices, dims, reduced) for reduced in (False, True)]
    _verify_gathered_type(op, "source", get_tensor_type(op.source), expected)


def verify_concat(op: views.Concat) -> None:
    inputs, result, dim = (
        [get_tensor_type(input) for input in op.inputs],
        get_tensor_type(op.result),
        op.dim.value,
    )
    if not inputs:
        raise op.error("requires at least one input")
    if any(input.rank != result.rank for input in inputs):
        raise op.error("rank of concatenated inputs must match result rank")
    if any(input.element is not result.element for input in inputs):
        raise op.error("inputs and result element type must match")
    if not 0 <= dim < result.rank:
        raise op.error("concatenation dim must be less than the tensor rank")
    for other in range(result.rank):
        if other != dim and len({input.shape[other] for input in inputs} - {DYNAMIC}) > 1:
            raise op.error(f"static concatenation size mismatch along non-concatenated dimension {other}")
    shape = inference.infer_concatenated_shape(dim, [input.shape for input in inputs])
    if not are_sizes_compatible(shape, result.shape):
        inferred = RankedTensorType.get(shape, result.element)
        raise op.error(f"result type '{result}'does not match inferred shape '{inferred}' static sizes")


def verify_pad(op: views.Pad) -> None:
    source, result, create_error = get_tensor_type(op.source), get_tensor_type(op.result), op.op.create_error
    low, high = op.static_low.values, op.static_high.values
    if len(low) != source.rank or len(high) != source.rank:
        raise create_error(
            f"failed to infer expectedType from sourceType '{source}', specified resultType is '{result}'"
        )
    shape = inference.infer_padded_shape(source.shape, low, high)
    if result.rank != source.rank or any(
        size not in (DYNAMIC, result.shape[d]) for d, size in enumerate(shape)
    ):
        inferred = RankedTensorType.get(shape, source.element)
        raise create_error(f"specified type '{result}' does not match the inferred type '{inferred}'")
    if low.count(DYNAMIC) != len(op.low) or high.count(DYNAMIC) != len(op.high):
        raise op.error("expected one operand for each dynamic entry of 'static_low' and 'static_high'")


def verify_pad_regions(op: views.Pad) -> None:
    block, type = op.body.entry, get_tensor_type(op.result)
    if len(block.args) != type.rank:
        raise op.op.create_error(f"expected the block to have {type.rank} arguments")
    for arg in block.args:
        if arg.type is not INDEX:
            raise op.error(f"expected block argument {arg.index + 1} to be an index")
    if block.terminator.operands[0].type is not type.element:
        raise op.error("expected yield type to match shape element type")


def verify_reshape(op: views.Reshape) -> None:
    source, result = get_shaped_type(op.source), get_shaped_type(op.result)
    if source.element is not result.element:
        raise op.error("element types of source and destination tensor types should be the same")
    if not result.has_rank:
        return
    if source.is_static and result.is_static and source.num_elements != result.num_elements:
        raise op.error("source and destination tensor should have the same number of elements")
    length = get_tensor_type(op.shape).shape[0]
    if length == DYNAMIC:
        raise op.error(
            "cannot use shape operand with dynamic length to reshape to statically-ranked tensor type"
        )
    if length != result.rank:
        raise op.error("length of shape operand differs from the result's tensor rank")


def _verify_groups(op: ReassociativeReshape, expanded: ShapedType, collapsed: ShapedType) -> None:
    groups = op.groups
    if expanded.rank < collapsed.rank:
        raise op.error(
            f"expected the expanded type, '{expanded}' to have a higher (or same) rank "
            f"than the collapsed type, '{collapsed}'."
        )
    if len(groups) != collapsed.rank:
        raise op.error(
            f"expected collapsed rank ({collapsed.rank}) to equal the number of "
            f"reassociation maps ({len(groups)})."
        )
    count = max([dim + 1 for group in groups for dim in group], default=1)
    if groups and count != expanded.rank:
        raise op.error(
            "expected reassociation map #0 to have size equal to the expanded rank "
            f"({expanded.rank}), but it is  {count}."
        )
    dim_count = 0
    for index, group in enumerate(groups):
        if group != list(range(dim_count, dim_count + len(group))):
            raise op.error(f"expected reassociation map #{index} to be valid and contiguous.")
        dim_count += len(group)


def _verify_reassociation(op: ReassociativeReshape, expanded: ShapedType, collapsed: ShapedType) -> None:
    _verify_groups(op, expanded, collapsed)
    shape = compute_collapsed_shape(expanded.shape, op.groups)
    for dim, size in enumerate(shape):
        if size == DYNAMIC and collapsed.shape[dim] != DYNAMIC:
            raise op.error(
                f"expected dimension {dim} of collapsed type to be dynamic since one or more of the "
                "corresponding dimensions in the expanded type is dynamic"
            )
        if size != collapsed.shape[dim]:
            raise op.error(f"expected dimension {dim} of collapsed type to be static value of {size}")
    if expanded.element is not collapsed.element:
        expected = RankedTensorType.get(shape, expanded.element)
        raise op.error(f"expected collapsed type to be '{expected}', but got '{collapsed}'")


def _verify_ranked(op: ReassociativeReshape) -> None:
    if not op.src_type.has_rank or not op.result_type.has_rank:
        raise op.error("requires ranked tensors")


def verify_expand_shape(op: views.ExpandShape) -> None:
    _verify_ranked(op)
    verify_output_shape(op, "dims")
    _verify_reassociation(op, op.result_type, op.src_type)


def verify_collapse_shape(op: views.CollapseShape) -> None:
    _verify_ranked(op)
    if [] in op.groups:
        raise op.error("reassociation indices must not be empty")
    _verify_reassociation(op, op.src_type, op.result_type)
