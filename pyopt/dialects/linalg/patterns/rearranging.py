"""Patterns on chains of `transpose` and `broadcast`."""

from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.patterns.shapes import create_mixed_sizes
from pyopt.dialects.linalg.views import Broadcast, Transpose
from pyopt.dialects.tensor import build as tensor
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.BROADCAST)
def merge_broadcasts(outer: Broadcast, rw: Rewriter) -> bool:
    inner = ops.BROADCAST.defining(outer.input)
    if inner is None:
        return False
    kept = outer.indexing_maps[0].get_dim_positions()
    added = sorted([*outer.dimensions.values, *[kept[dim] for dim in inner.dimensions.values]])
    rw.replace(outer, build.create_broadcast(rw, inner.input, outer.init, added))
    return True


@CANONICAL.on(ops.TRANSPOSE)
def merge_transposes(outer: Transpose, rw: Rewriter) -> bool:
    inner = ops.TRANSPOSE.defining(outer.input)
    if inner is None:
        return False
    permutation = [inner.permutation.values[dim] for dim in outer.permutation.values]
    rw.replace(outer, build.create_transpose(rw, inner.input, outer.init, permutation))
    return True


@CANONICAL.on(ops.TRANSPOSE)
def swap_transpose_with_broadcast(transpose: Transpose, rw: Rewriter) -> bool:
    """transpose(broadcast(x)) -> broadcast(transpose(x)), which moves fewer elements."""
    broadcast = ops.BROADCAST.defining(transpose.input)
    if broadcast is None or not transpose.input.has_one_use:
        return False
    source, outer = broadcast.input, transpose.permutation.values
    kept = broadcast.indexing_maps[0].get_dim_positions()
    permutation = [kept.index(dim) for dim in outer if dim in kept]
    sizes = create_mixed_sizes(rw, source)
    init = tensor.create_empty(
        rw, [sizes[dim] for dim in permutation], source.type.get_element_type_or_self()
    )
    transposed = build.create_transpose(rw, source, init, permutation).op.result
    added = [outer.index(dim) for dim in broadcast.dimensions.values]
    rw.replace(transpose, build.create_broadcast(rw, transposed, transpose.init, added))
    return True
