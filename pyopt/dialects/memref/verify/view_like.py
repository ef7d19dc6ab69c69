"""The verifiers of the view-like memref ops."""

from pyopt.dialects.memref import inference, views
from pyopt.dialects.utils.reassociation import (
    ReassociativeReshape,
    compute_collapsed_shape,
    verify_output_shape,
)
from pyopt.dialects.utils.shapes import get_memref_type, get_shaped_type, verify_cast, verify_dynamic_sizes
from pyopt.dialects.utils.strided_layout import (
    find_strided_layout,
    get_strided_layout,
    has_identity_layout,
    with_canonical_layout,
)
from pyopt.interfaces.slice_parameters import compute_dropped_unit_dims
from pyopt.interfaces.verification import verify_in_bounds, verify_offsets_sizes_strides
from pyopt.ir.types import DYNAMIC, BaseMemRefType, MemRefType


def verify_memref_cast(op: views.Cast) -> None:
    verify_cast(op.op, inference.can_cast(op.source.type, op.result.type))


def verify_memory_space_cast(op: views.Cast) -> None:
    source, result = get_shaped_type(op.source), get_shaped_type(op.result)
    if isinstance(source, MemRefType) and isinstance(result, MemRefType):
        is_compatible = source.shape == result.shape and source.layout is result.layout
    else:
        is_compatible = not source.has_rank and not result.has_rank
    verify_cast(op.op, is_compatible and source.element is result.element)


def _format_size(size: int) -> str:
    return "dynamic" if size == DYNAMIC else str(size)


def verify_reinterpret_cast(op: views.ReinterpretCast) -> None:
    source, result, create_error = op.source.type, get_memref_type(op.result), op.op.create_error
    assert isinstance(source, BaseMemRefType)
    verify_offsets_sizes_strides(op, result.rank, has_one_offset=True)
    types_description = f"specified for source type '{source}' and result memref type '{result}'"
    if source.memory_space is not result.memory_space:
        raise create_error(f"different memory spaces {types_description}")
    if source.element is not result.element:
        raise create_error(f"different element types {types_description}")
    layout = get_strided_layout(result)
    for label, expected_values, actual in (
        ("size", op.static_sizes.values, result.shape),
        ("offset", op.static_offsets.values, (layout.offset,)),
        ("stride", op.static_strides.values, layout.strides),
    ):
        for dim, actual_value in enumerate(actual):
            if actual_value != DYNAMIC and actual_value != expected_values[dim]:
                dim_suffix = "" if label == "offset" else f" in dim = {dim}"
                raise create_error(
                    f"expected result type with {label} = {_format_size(expected_values[dim])} "
                    f"instead of {actual_value}{dim_suffix}"
                )


def verify_subview(op: views.SubView) -> None:
    source, result, create_error = get_memref_type(op.source), get_memref_type(op.result), op.op.create_error
    verify_offsets_sizes_strides(op, source.rank)
    if source.memory_space is not result.memory_space:
        raise create_error(
            f"different memory spaces specified for base memref type '{source}' and "
            f"subview memref type '{result}'"
        )
    if find_strided_layout(source) is None:
        raise create_error(f"base type '{source}' is not strided")
    full = inference.infer_subview_type(source, op.slice_parameters)
    if result.rank > full.rank:
        raise create_error(
            f"expected result rank to be smaller or equal to the source rank, but got '{result}'"
        )
    mismatch = ""
    layout = find_strided_layout(result)
    if compute_dropped_unit_dims(full.shape, result.shape) is None:
        mismatch = "sizes"
    elif result.element is not full.element:
        raise create_error(f"expected result element type to be '{full.element}', but got '{result}'")
    elif (
        layout is None
        or layout.offset != get_strided_layout(full).offset
        or inference.compute_rank_reduction_dims(full, result, False) is None
    ):
        mismatch = "layout"
    if mismatch:
        raise create_error(
            f"expected result type to be '{full}' or a rank-reduced version. "
            f"(mismatch of result {mismatch}), but got '{result}'"
        )
    verify_in_bounds(op, source)


def _verify_reassociation(
    op: ReassociativeReshape, collapsed: tuple[int, ...], expanded: tuple[int, ...]
) -> None:
    groups = op.groups
    if len(groups) != len(collapsed):
        raise op.error(
            f"invalid number of reassociation groups: found {len(groups)}, expected {len(collapsed)}"
        )
    dim_count = 0
    for index, group in enumerate(groups):
        for dim in group:
            if dim != dim_count:
                raise op.error("reassociation indices must be contiguous")
            if dim >= len(expanded):
                raise op.error(f"reassociation index {dim} is out of bounds")
            dim_count += 1
        size, product = collapsed[index], compute_collapsed_shape(expanded, [group])[0]
        if (size == DYNAMIC) != (product == DYNAMIC):
            raise op.error(
                f"collapsed dim ({index}) must be dynamic if and only if reassociation group is dynamic"
            )
        if size != product:
            raise op.error(f"collapsed dim size ({size}) must equal reassociation group size ({product})")
    if not collapsed:
        if any(size != 1 for size in expanded):
            raise op.error("rank 0 memrefs can only be extended/collapsed with/from ones")
    elif dim_count != len(expanded):
        raise op.error(
            f"expanded rank ({len(expanded)}) inconsistent with number of reassociation indices ({dim_count})"
        )


def verify_expand_shape(op: views.ExpandShape) -> None:
    source, result = get_memref_type(op.src), get_memref_type(op.result)
    if source.rank > result.rank:
        raise op.error(
            f"has source rank {source.rank} and result rank {result.rank}. "
            f"This is not an expansion ({source.rank} > {result.rank})."
        )
    _verify_reassociation(op, source.shape, result.shape)
    expected = inference.infer_expanded_type(source, result.shape, op.groups)
    if expected is not result:
        raise op.error(f"expected expanded type to be '{expected}' but found '{result}'")
    verify_output_shape(op, "bounds")
    for dim, size in enumerate(result.shape):
        if size != DYNAMIC and size != op.static_output_shape.values[dim]:
            raise op.error(f"invalid output shape provided at pos {dim}")


def verify_collapse_shape(op: views.CollapseShape) -> None:
    source, result = get_memref_type(op.src), get_memref_type(op.result)
    if source.rank < result.rank:
        raise op.error(
            f"has source rank {source.rank} and result rank {result.rank}. "
            f"This is not a collapse ({source.rank} < {result.rank})."
        )
    _verify_reassociation(op, result.shape, source.shape)
    expected = inference.infer_collapsed_type(source, op.groups)
    if expected is None:
        raise op.error("invalid source layout map or collapsing non-contiguous dims")
    if expected is not result:
        raise op.error(f"expected collapsed type to be '{expected}' but found '{result}'")


def verify_reshape(op: views.Reshape) -> None:
    source, result = get_shaped_type(op.source), get_shaped_type(op.result)
    if source.element is not result.element:
        raise op.error("element types of source and destination memref types should be the same")
    for role, type in (("source", source), ("result", result)):
        if isinstance(type, MemRefType) and not has_identity_layout(type):
            raise op.error(f"{role} memref type should have identity affine map")
    length = get_memref_type(op.shape).shape[0]
    if result.has_rank and length == DYNAMIC:
        raise op.error(
            "cannot use shape operand with dynamic length to reshape to statically-ranked memref type"
        )
    if result.has_rank and length != result.rank:
        raise op.error("length of shape operand differs from the result's memref rank")


def verify_transpose(op: views.Transpose) -> None:
    source, result = get_memref_type(op.source), get_memref_type(op.result)
    if not op.permutation.is_permutation:
        raise op.error("expected a permutation map")
    if op.permutation.num_dims != source.rank:
        raise op.error("expected a permutation map of same rank as the input")
    expected = with_canonical_layout(inference.infer_transposed_type(source, op.permutation))
    if with_canonical_layout(result) is not expected:
        raise op.error(
            f"result type '{result}' is not equivalent to the canonical transposed input type '{expected}'"
        )


def verify_byte_view(op: views.ByteView) -> None:
    source, result, create_error = get_memref_type(op.source), get_memref_type(op.result), op.op.create_error
    for role, type in (("base", source), ("result", result)):
        if not has_identity_layout(type):
            raise create_error(f"unsupported map for {role} memref type '{type}'")
    if source.memory_space is not result.memory_space:
        raise create_error(
            f"different memory spaces specified for base memref type '{source}' "
            f"and view memref type '{result}'"
        )
    verify_dynamic_sizes(op.op, result, op.sizes)
