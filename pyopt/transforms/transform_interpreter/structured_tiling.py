"""The `transform.structured` ops that tile, fuse and split."""

from collections.abc import Sequence
from typing import cast

from pyopt.dialects.transform import structured_tiling_ops as ops
from pyopt.dialects.transform import views
from pyopt.dialects.transform.ops import TILE_USING_FOR
from pyopt.dialects.transform.types import ParamType
from pyopt.interfaces.tiling import TILING, Tiling
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I64
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.tiling import loops
from pyopt.transforms.transform_interpreter.errors import (
    SilenceableError,
    create_definite_error,
    create_silenceable_error,
)
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
from pyopt.transforms.transform_interpreter.sizes import (
    get_constant_sizes,
    get_handle_sizes,
    get_mixed_sizes,
    is_parameter,
    require_dominating_sizes,
)
from pyopt.transforms.transform_interpreter.targets import (
    TargetResults,
    get_targets,
    register_for_each_target,
    require_op_kind,
)
lazy from pyopt.dialects.linalg.structured import LinalgOp
lazy from pyopt.dialects.scf.views import Forall
lazy from pyopt.transforms.linalg.split_reduction import ReductionSplitter
lazy from pyopt.transforms.tiling import split
lazy from pyopt.transforms.tiling.containing_op import ContainingOpFusion
lazy from pyopt.transforms.tiling.fusion import tile_and_fuse
lazy from pyopt.transforms.tiling.reduction import PartialReduction

# Tiling and fusion


def _require_tiling(transform_op: View, op: Operation) -> Tiling:
    tiling = TILING.match(op)
    if tiling is None:
        message = "only ops implementing TilingInterface are supported"
        raise create_silenceable_error(transform_op, message, "target op", op)
    return tiling


def _require_valid_options(transform_op: View, tiling: Tiling, options: loops.TilingOptions) -> None:
    op = tiling.op
    if reason := loops.get_failure_reason(tiling, options):
        raise create_silenceable_error(transform_op, f"cannot tile '{op.name}': {reason}", "target op", op)
    require_dominating_sizes(transform_op, options.sizes, op)


def _add_nest(payloads: list[list[Operation]], nest: loops.TiledLoopNest) -> None:
    for payload, op in zip(payloads, [nest.op, *nest.loops], strict=False):
        payload.append(op)


@register_transform(TILE_USING_FOR)
def tile_using_for(tile: views.Tile, state: TransformState, rw: Rewriter) -> TransformResults:
    targets = get_targets(tile, state)
    dynamic_sizes = [_get_size_of_each_target(tile, handle, state) for handle in tile.dynamic_sizes]
    payloads: list[list[Operation]] = [[] for _ in tile.op.results]
    for index, op in enumerate(targets):
        dynamic = iter(dynamic_sizes)
        sizes = [next(dynamic)[index] if size == DYNAMIC else size for size in tile.static_sizes.values]
        tiling = _require_tiling(tile, op)
        if len(sizes) > tiling.get_loop_count():
            message = (
                f"too many tiles provided, expected at most {tiling.get_loop_count()} found {len(sizes)}"
            )
            raise create_silenceable_error(tile, message, "target op", op)
        scalable = [
            dim
            for dim, flag in enumerate(tile.scalable_sizes.values)
            if flag and tile.static_sizes.values[dim] > 0
        ]
        options = loops.TilingOptions(tiling.get_loop_count(), sizes, tile.interchange.values, scalable)
        _add_nest(payloads, _tile_op(tile, tiling, options, state, rw))
    return payloads


def _tile_op(
    transform_op: View, tiling: Tiling, options: loops.TilingOptions, state: TransformState, rw: Rewriter
) -> loops.TiledLoopNest:
    _require_valid_options(transform_op, tiling, options)
    is_covering = tiling.writes_each_result_element()
    nest = loops.tile_op(rw, tiling, options)
    if is_covering and len(nest.loops) == 1:
        state.covering_loops.add(nest.loops[0])
    return nest


def _get_size_of_each_target(tile: views.Tile, handle: Value, state: TransformState) -> list[OpFoldResult]:
    count, target_count = len(state.get_payload(handle)), len(state[tile.target])
    if count != target_count:
        sources = "parameter values" if is_parameter(handle) else "dynamic size-producing operations"
        error = create_silenceable_error(
            tile, f"expected as many {sources} ({count}) as target ops ({target_count})"
        )
        raise error.attach_note(
            "for this parameter" if is_parameter(handle) else "for this handle", handle.location
        )
    message = "expected sizes to be produced by ops with a single index-type result"
    try:
        return get_handle_sizes(tile, state, handle, message, "size producer op")
    except SilenceableError as error:
        raise error.attach_note("for this handle", handle.location) from None


@register_transform(ops.TILE_USING_FORALL)
def tile_using_forall(tile: ops.TileUsingForall, state: TransformState, rw: Rewriter) -> TransformResults:
    if tile.has_num_threads:
        loop_type, packed, listed = (
            loops.THREADS,
            tile.packed_num_threads,
            (tile.static_num_threads, tile.num_threads),
        )
    else:
        loop_type, packed, listed = (
            loops.FORALL,
            tile.packed_tile_sizes,
            (tile.static_tile_sizes, tile.tile_sizes),
        )
    sizes = get_mixed_sizes(tile, state, *listed) if packed is None else get_handle_sizes(tile, state, packed)
    payloads: list[list[Operation]] = [[], []]
    for op in get_targets(tile, state):
        tiling = _require_tiling(tile, op)
        options = loops.TilingOptions(
            tiling.get_loop_count(), sizes, loop_type=loop_type, mapping=tile.mapping
        )
        nest = _tile_op(tile, tiling, options, state, rw)
        for loop in nest.loops:
            loops.normalize_forall(rw, Forall(loop))
        _add_nest(payloads, nest)
    return payloads


@register_transform(ops.FUSE)
def fuse_producers(fuse: ops.Fuse, state: TransformState, rw: Rewriter) -> TransformResults:
    sizes = get_mixed_sizes(fuse, state, fuse.static_tile_sizes, fuse.tile_sizes)
    order = get_constant_sizes(fuse, state, fuse.static_tile_interchange, fuse.tile_interchange)
    loop_type = loops.FOR if fuse.use_forall is None else loops.FORALL
    payloads: list[list[Operation]] = [[] for _ in fuse.op.results]
    for op in get_targets(fuse, state):
        tiling = TILING.match(op)
        if tiling is None:
            raise fuse.op.create_error("only TilingInterface ops are supported")
        options = loops.TilingOptions(tiling.get_loop_count(), sizes, order, loop_type=loop_type)
        _require_valid_options(fuse, tiling, options)
        _add_nest(payloads, tile_and_fuse(rw, tiling, options, fuse.apply_cleanup is not None))
    return payloads


@register_transform(ops.FUSE_INTO_CONTAINING_OP)
def fuse_into_containing_op(
    fuse: ops.FuseIntoContainingOp, state: TransformState, rw: Rewriter
) -> TransformResults:
    containing_ops = state[fuse.containing_op]
    if len(containing_ops) != 1:
        raise create_definite_error(
            fuse, f"requires exactly one containing_op handle (got {len(containing_ops)})"
        )
    fusion = ContainingOpFusion(rw, containing_ops[0], containing_ops[0] in state.covering_loops)
    remaining, fused_ops = dict.fromkeys(state[fuse.producer_op]), []
    while remaining:
        producer = next((op for op in remaining if fusion.list_uses(op)), None)
        if producer is None:
            message = "could not find next producer to fuse into container"
            raise create_silenceable_error(fuse, message, "containing op", fusion.op)
        if len(fusion.list_uses(producer)) == 1:
            del remaining[producer]
        try:
            fused_ops.append(fusion.fuse_next_use(producer))
        except MatchFailure as reason:
            error = SilenceableError(
                Diagnostic("error", producer.loc, f"could not fuse '{producer.name}': {reason}")
            )
            raise error.attach_note("containing op", fusion.op.loc) from None
    if fusion.is_from_tiling:
        state.covering_loops.add(fusion.op)
    return [fused_ops, [fusion.op]]


@register_for_each_target(ops.SCALARIZE)
def scalarize_op(
    transform_op: views.Replacing, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    sizes = [
        int(size == DYNAMIC) for size in require_op_kind(transform_op, op, LinalgOp).get_static_loop_ranges()
    ]
    tiling = _require_tiling(transform_op, op)
    options = loops.TilingOptions(len(sizes), sizes)
    _require_valid_options(transform_op, tiling, options)
    nest = loops.build_tiled_loops(rw, tiling, options)
    tiling.build_loop_sizes(rw)  # unused, but mlir-opt prints them
    rw.replace(op, nest.results)
    return [nest.op]


# Reductions


def _tile_reduction(
    tile: ops.TileReductionUsingFor | ops.TileReductionUsingForall,
    op: Operation,
    options: loops.TilingOptions,
    rw: Rewriter,
    message: str,
) -> TargetResults:
    if len(op.results) != len(tile.fill_op):
        raise create_definite_error(tile, f"expected {len(op.results)} 'fill_op' results", "target op", op)
    try:
        reduction = PartialReduction(op, options, tile.reduction_dims.to_ints())
    except MatchFailure as reason:
        raise SilenceableError(
            *op.error(str(reason)).chain(create_definite_error(tile, message)).diagnostics
        ) from None
    nest, merges = reduction.apply(rw)
    return [*reduction.fills, nest.op, merges[0], nest.loops[0]]


@register_for_each_target(ops.TILE_REDUCTION_USING_FOR)
def tile_reduction_using_for(
    tile: ops.TileReductionUsingFor, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    options = loops.TilingOptions(require_op_kind(tile, op, LinalgOp).num_loops, tile.tile_sizes.to_ints())
    return _tile_reduction(tile, op, options, rw, "failed to tile using partial reduction")


@register_for_each_target(ops.TILE_REDUCTION_USING_FORALL)
def tile_reduction_using_forall(
    tile: ops.TileReductionUsingForall, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    options = loops.TilingOptions(
        require_op_kind(tile, op, LinalgOp).num_loops,
        tile.num_threads.values or tile.tile_sizes.values,
        loop_type=loops.THREADS if tile.num_threads.values else loops.FORALL,
        mapping=tile.mapping,
    )
    return _tile_reduction(tile, op, options, rw, "could not tile reduction")


@register_for_each_target(ops.SPLIT_REDUCTION)
def split_reduction(
    transform_op: ops.SplitReduction, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    splitter = ReductionSplitter(
        rw,
        require_op_kind(transform_op, op, LinalgOp),
        transform_op.split_factor.value,
        transform_op.insert_split_dimension.value,
        transform_op.use_alloc is not None,
    )
    if transform_op.use_scaling_algorithm is not None:
        return splitter.split_by_scaling()
    return splitter.split_by_reshaping(transform_op.inner_parallel is not None)


# Splitting


def _require_loop(transform_op: View, op: Operation, dim: int) -> LinalgOp:
    view = LinalgOp.match(op)
    if view is None:
        raise create_silenceable_error(transform_op, "only applies to structured ops", "target op", op)
    if not 0 <= dim < view.num_loops:
        raise create_silenceable_error(
            transform_op, f"dimension {dim} does not exist in target op", "target op", op
        )
    return view


def _split_op(transform_op: ops.Split, op: Operation, point: OpFoldResult, rw: Rewriter) -> list[Operation]:
    _require_loop(transform_op, op, transform_op.dimension.value)
    require_dominating_sizes(transform_op, [point], op)
    try:
        return split.split_op(rw, _require_tiling(transform_op, op), transform_op.dimension.value, point)
    except MatchFailure as reason:
        raise create_silenceable_error(
            transform_op, f"cannot split '{op.name}': {reason}", "target op", op
        ) from None


@register_transform(ops.SPLIT)
def split_ops(transform_op: ops.Split, state: TransformState, rw: Rewriter) -> TransformResults:
    targets, handle = get_targets(transform_op, state), transform_op.dynamic_chunk_sizes
    if transform_op.multiway is not None and len(targets) != 1:
        message = f"requires exactly one target when multiway split is enabled (got {len(targets)})"
        raise create_silenceable_error(transform_op, message)
    points: list[OpFoldResult] = [transform_op.static_chunk_sizes.value] * len(targets)
    if handle is not None:
        message = "expected dynamic split point handle to point to a single-result index-typed op"
        points = get_handle_sizes(transform_op, state, handle, message, "dynamic split point")
    if transform_op.multiway is not None:
        chunks, tail = [], targets
        for point in points:
            if tail:
                head, *tail = _split_op(transform_op, tail[0], point, rw)
                chunks.append(head)
        return [chunks + tail]
    if len(points) != len(targets):
        raise create_definite_error(
            transform_op,
            f"expected the dynamic split point handle to point to as many operations ({len(points)}) "
            f"as the target handle ({len(targets)})",
        )
    parts = [_split_op(transform_op, op, point, rw) for op, point in zip(targets, points)]
    unsplit = [pair[0] for pair in parts if len(pair) == 1]
    if unsplit and len(unsplit) != len(parts):
        error = create_silenceable_error(
            transform_op, "splitting does not produce the second part for a subset of targets"
        )
        error.attach_note("expected splitting to produce the second part of all or none of the targets")
        raise error.attach_note("first target with no second part", unsplit[0].loc)
    return [[pair[0] for pair in parts] + [op for pair in parts for op in pair[1:]]]


def _get_static_extent(transform_op: View, op: Operation, dim: int) -> int:
    extent = _require_loop(transform_op, op, dim).get_static_loop_ranges()[dim]
    if extent == DYNAMIC:
        message = "cannot compute parametric tile sizes for dynamically shaped payload op"
        raise create_silenceable_error(transform_op, message, "payload op", op)
    return extent


def _get_size_payload(handle: Value, sizes: Sequence[OpFoldResult]) -> list[Operation | IntegerAttr]:
    """Return what `handle` holds for `sizes`: integer attributes, or the ops that compute them."""
    element = handle.type.element if isinstance(handle.type, ParamType) else I64
    return [
        IntegerAttr.get(size, element) if isinstance(size, int) else cast("Result", size).op for size in sizes
    ]


@register_for_each_target(ops.MULTITILE_SIZES)
def compute_multitile_sizes(
    query: ops.MultiTileSizes, op: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    dim, target_size, divisor = query.dimension.value, query.target_size.value, query.divisor.value
    _require_loop(query, op, dim)
    if target_size <= 0 or divisor <= 0:
        raise MatchFailure("'target_size' and 'divisor' must be positive")
    sizes: Sequence[OpFoldResult]
    if is_parameter(query.low_size):
        sizes = split.compute_multi_tile_sizes(_get_static_extent(query, op, dim), target_size, divisor)
    else:
        sizes = split.build_multi_tile_sizes(rw, _require_tiling(query, op), dim, target_size, divisor)
    return _get_size_payload(query.low_size, sizes)


@register_transform(ops.CONTINUOUS_TILE_SIZES)
def compute_continuous_tile_sizes(
    query: ops.ContinuousTileSizes, state: TransformState, rw: Rewriter
) -> TransformResults:
    targets, dim, target_size = state[query.target], query.dimension.value, query.target_size.value
    if len(targets) != 1:
        raise create_silenceable_error(query, f"requires exactly one target (got {len(targets)})")
    if target_size == 0:
        raise create_silenceable_error(query, "expected a positive 'target_size'")
    op = _require_loop(query, targets[0], dim).op
    groups: Sequence[Sequence[OpFoldResult]]
    if is_parameter(query.tile_sizes):
        groups = split.compute_continuous_tile_sizes(_get_static_extent(query, op, dim), target_size)
    else:
        with rw.at(op):
            groups = split.build_continuous_tile_sizes(rw, _require_tiling(query, op), dim, target_size)
    return [_get_size_payload(query.tile_sizes, sizes) for sizes in groups]
