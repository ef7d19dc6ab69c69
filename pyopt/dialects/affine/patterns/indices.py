"""Patterns on `affine.linearize_index` and `affine.delinearize_index`."""

from collections.abc import Sequence
from math import prod

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import Delinearize, Linearize
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.expr import ONE, get_symbol_expr, is_index_value
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _is_one(extent: OpFoldResult | None) -> bool:
    return (extent.as_int if isinstance(extent, Value) else extent) == 1


def _build_linearize(
    rw: Rewriter, indices: list[Value], extents: Sequence[OpFoldResult | None], like: Linearize
) -> Value:
    return (
        ops.build_linearize(rw, indices, extents, like.is_disjoint) if indices else materialize_index(rw, 0)
    )


def _build_delinearize(rw: Rewriter, index: Value, extents: Sequence[OpFoldResult | None]) -> list[Value]:
    return ops.build_delinearize(rw, index, extents) if extents else []


@CANONICAL.on(ops.DELINEARIZE)
def cancel_common_tail(delinearize: Delinearize, rw: Rewriter) -> bool:
    """Forward the trailing indices on which the bases of a disjoint linearization and its delinearization
    agree.
    """
    linearize = ops.LINEARIZE.defining(delinearize.linear_index)
    if linearize is None or not linearize.is_disjoint:
        return False
    inner, outer = linearize.basis, delinearize.basis
    common = 0
    while common < min(len(inner), len(outer)) and inner[-1 - common] == outer[-1 - common]:
        common += 1
    if common == 0:
        return False
    indices = linearize.multi_index
    if common == len(inner) == len(outer) and len(indices) == len(delinearize.op.results):
        rw.replace(delinearize, indices)
    else:
        rw.replace(delinearize, _split_head(delinearize, common, linearize, common, rw) + indices[-common:])
    return True


def _split_head(
    delinearize: Delinearize, results: int, linearize: Linearize, indices: int, rw: Rewriter
) -> list[Value]:
    """Rebuild both ops without their last `results` results and last `indices` indices."""
    rw.loc = linearize.op.loc
    head = _build_linearize(rw, linearize.multi_index[:-indices], linearize.extents[:-indices], linearize)
    rw.loc = delinearize.op.loc
    return _build_delinearize(rw, head, delinearize.extents[:-results])


@CANONICAL.on(ops.DELINEARIZE)
def drop_unit_extents(delinearize: Delinearize, rw: Rewriter) -> bool:
    """Replace each result whose extent is 1 by zero."""
    extents = delinearize.extents
    kept = [extent for extent in extents if not _is_one(extent)]
    if len(kept) == len(extents):
        return False
    zero = materialize_index(rw, 0)
    parts = iter(_build_delinearize(rw, delinearize.linear_index, kept))
    rw.replace(delinearize, [zero if _is_one(extent) else next(parts) for extent in extents])
    return True


@CANONICAL.on(ops.DELINEARIZE)
def split_last_index(delinearize: Delinearize, rw: Rewriter) -> bool:
    """Delinearize only the last index of a disjoint linearization, if the trailing extents multiply to its
    extent.
    """
    linearize = ops.LINEARIZE.defining(delinearize.linear_index)
    if linearize is None or not linearize.is_disjoint or not linearize.basis:
        return False
    target, basis = linearize.basis[-1], delinearize.basis
    if not isinstance(target, int):
        return False
    product, count = 1, 0
    while product < target and count < len(basis):
        extent = basis[-1 - count]
        if not isinstance(extent, int):
            return False
        product *= extent
        count += 1
    if product != target or count < 2:
        return False
    head = _split_head(delinearize, count, linearize, 1, rw)
    rw.replace(delinearize, head + ops.build_delinearize(rw, linearize.multi_index[-1], basis[-count:]))
    return True


class _IndexRange:
    """`length` consecutive results of `split`, from `first` on, that are linearized from position `start`."""

    __slots__ = ("first", "length", "split", "start")

    def __init__(self, delinearize: Delinearize, first: int, start: int, length: int) -> None:
        self.split = delinearize
        self.first = first
        self.start = start
        self.length = length


def _match_index_range(linearize: Linearize, start: int) -> _IndexRange | None:
    indices, extents = linearize.multi_index, linearize.extents
    head = indices[start]
    delinearize = ops.DELINEARIZE.defining(head)
    if delinearize is None or not isinstance(head, Result):
        return None
    first, parts, sizes = head.index, delinearize.multi_index, delinearize.extents
    if sizes[first] != extents[start]:
        # An outermost bound scales nothing, and `disjoint` guarantees one that the delinearization omits.
        is_bound_irrelevant = first == 0 and (start == 0 or (linearize.is_disjoint and sizes[0] is None))
        if not is_bound_irrelevant or not _is_available(extents[start], delinearize.op):
            return None
    length = 1
    while (
        start + length < len(indices)
        and first + length < len(parts)
        and indices[start + length] is parts[first + length]
        and extents[start + length] == sizes[first + length]
    ):
        length += 1
    static = [extent for extent in extents[start : start + length] if isinstance(extent, int)]
    return (
        _IndexRange(delinearize, first, start, length)
        if length > 1 and is_index_value(prod(static))
        else None
    )


def _is_available(extent: OpFoldResult | None, op: Operation) -> bool:
    """Whether `extent` is plainly defined by the time that `op` runs."""
    if not isinstance(extent, Value):
        return True
    block, source = extent.parent_block, extent.defining_op
    user = None if block is None else block.find_ancestor_op(op)
    return user is not None and (source is None or source.is_before(user))


def _build_product(rw: Rewriter, extents: Sequence[OpFoldResult | None]) -> OpFoldResult | None:
    product = ONE
    values: list[Value] = []
    for extent in extents:
        if extent is None:
            return None
        if isinstance(extent, int):
            product = product * extent
        else:
            product = product * get_symbol_expr(len(values))
            values.append(extent)
    return ops.build_apply(rw, AffineMap.get(0, len(values), (product,)), values) if values else product.value


@CANONICAL.on(ops.LINEARIZE)
def merge_delinearized_ranges(linearize: Linearize, rw: Rewriter) -> bool:
    """Replace consecutive delinearized indices that are linearized again by one index."""
    indices, extents = linearize.multi_index, linearize.extents
    runs: list[_IndexRange] = []
    start = 0
    while start < len(indices):
        run = _match_index_range(linearize, start)
        if run is not None and all(earlier.split.op is not run.split.op for earlier in runs):
            runs.append(run)
            start += run.length
        else:
            start += 1
    if not runs:
        return False
    replacements: list[tuple[Delinearize, list[Value]]] = []
    removed_count = 0
    for run in runs:
        span = slice(run.start - removed_count, run.start - removed_count + run.length)
        with rw.at(run.split):
            rw.loc = linearize.op.loc
            size = _build_product(rw, extents[span])
            rw.loc = run.split.op.loc
            merged_index = run.split.linear_index
            if run.length < len(run.split.op.results):
                merged_index, parts = _split_in_two_steps(run, size, extents[span], rw)
                replacements.append((run.split, parts))
        indices[span], extents[span] = [merged_index], [size]
        removed_count += run.length - 1
    rw.replace(linearize, _build_linearize(rw, indices, extents, linearize))
    for delinearize, parts in replacements:
        rw.replace(delinearize, parts)
    return True


def _split_in_two_steps(
    run: _IndexRange, size: OpFoldResult | None, extents: list[OpFoldResult | None], rw: Rewriter
) -> tuple[Value, list[Value]]:
    """Delinearize `run` to one index, then that index further. Return it, and values for the old results."""
    coarse = run.split.extents
    coarse[run.first : run.first + run.length] = [size]
    parts = ops.build_delinearize(rw, run.split.linear_index, coarse)
    merged_index = parts[run.first]
    parts[run.first : run.first + 1] = ops.build_delinearize(rw, merged_index, extents)
    return merged_index, parts


@CANONICAL.on(ops.LINEARIZE)
def drop_leading_zero(linearize: Linearize, rw: Rewriter) -> bool:
    indices = linearize.multi_index
    if not indices or indices[0].as_int != 0:
        return False
    rw.replace(linearize, _build_linearize(rw, indices[1:], linearize.extents[1:], linearize))
    return True


@CANONICAL.on(ops.LINEARIZE)
def drop_unit_components(linearize: Linearize, rw: Rewriter) -> bool:
    """Drop each index into an extent of 1 that is zero, as `disjoint` guarantees."""
    indices, extents = linearize.multi_index, linearize.extents
    kept = [
        position
        for position, index in enumerate(indices)
        if not (_is_one(extents[position]) and (linearize.is_disjoint or index.as_int == 0))
    ]
    if len(kept) == len(indices):
        return False
    rw.replace(
        linearize, _build_linearize(rw, [indices[i] for i in kept], [extents[i] for i in kept], linearize)
    )
    return True
