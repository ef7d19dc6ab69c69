"""Patterns that fold producers into `tensor.collapse_shape` and `tensor.expand_shape`."""

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.tensor.casts import get_foldable_cast_source
from pyopt.dialects.utils import shaped_patterns
from pyopt.dialects.utils.reassociation import ReassociativeReshape, compute_collapsed_shape
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.op_fold_result import fold_index_list, get_static_values
from pyopt.ir.types import DYNAMIC, are_sizes_compatible
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

CANONICAL.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)(shaped_patterns.merge_reshapes)
CANONICAL.on(ops.COLLAPSE_SHAPE)(shaped_patterns.compose_collapse_of_expand)
CANONICAL.on(ops.EXPAND_SHAPE)(shaped_patterns.compose_expand_of_collapse)


@CANONICAL.on(ops.EXPAND_SHAPE)
def fold_tensor_cast_into_expand(expand: views.ExpandShape, rw: Rewriter) -> bool:
    """Make the constant output sizes of `expand` static in each group whose size is static
    before the cast.
    """
    source = get_foldable_cast_source(expand.src)
    if source is None:
        return False
    source_shape, groups = get_tensor_type(source).shape, expand.groups
    sizes = expand.mixed_output_shape
    constants = fold_index_list(sizes, non_negative=True)
    shape = list(expand.result_type.shape)
    for size, group in zip(source_shape, groups, strict=True):
        for dim in group:
            if size != DYNAMIC and shape[dim] == DYNAMIC:
                sizes[dim] = constants[dim]
                shape[dim] = get_static_values(constants)[dim]
    collapsed = compute_collapsed_shape(shape, groups)
    if shape == list(expand.result_type.shape) or not are_sizes_compatible(collapsed, source_shape):
        return False
    input = rw.build(ops.CAST, [expand.src_type.with_shape(collapsed)], source=expand.src).result
    refined = build.create_expand_shape(rw, input, groups, sizes, expand.result_type.with_shape(shape))
    rw.replace(expand, build.cast_if_needed(rw, refined, expand.result_type))
    return True


@CANONICAL.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)
def fold_reshape_of_splat_or_elements(reshape: ReassociativeReshape, rw: Rewriter) -> bool:
    """Replace `reshape` of a static `tensor.splat` or `tensor.from_elements` by that op
    with the result type.
    """
    producer = reshape.src.defining_op
    if (
        producer is None
        or producer.kind not in (ops.SPLAT, ops.FROM_ELEMENTS)
        or not reshape.src_type.is_static
    ):
        return False
    rw.replace(reshape, rw.create(producer.kind, producer.operands, [reshape.result_type]))
    return True


@CANONICAL.on(ops.COLLAPSE_SHAPE)
def fold_tensor_cast_into_collapse(collapse: views.CollapseShape, rw: Rewriter) -> bool:
    source = get_foldable_cast_source(collapse.src)
    if source is None:
        return False
    type = collapse.result_type.with_shape(
        compute_collapsed_shape(get_tensor_type(source).shape, collapse.groups)
    )
    if type is collapse.result_type:
        rw.update(collapse, src=source)
    else:
        refined = build.create_collapse_shape(rw, source, collapse.groups, type)
        rw.replace(collapse, build.cast_if_needed(rw, refined, collapse.result_type))
    return True
