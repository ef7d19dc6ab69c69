"""Classifying the loops of a structured op as those of a contraction or of a convolution."""

from collections.abc import Sequence

from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.ir.affine.expr import ADD, MUL, AffineExpr
from pyopt.ir.affine.maps import AffineMap


class ContractionDims:
    def __init__(self, batch: list[int], m: list[int], n: list[int], k: list[int]) -> None:
        self.batch = batch
        self.m = m
        self.n = n
        self.k = k


class ConvolutionDims:
    def __init__(
        self,
        batch: list[int],
        output_image: list[int],
        output_channel: list[int],
        filter_loop: list[int],
        input_channel: list[int],
        depth: list[int],
        strides: list[int],
        dilations: list[int],
    ) -> None:
        self.batch = batch
        self.output_image = output_image
        self.output_channel = output_channel
        self.filter_loop = filter_loop
        self.input_channel = input_channel
        self.depth = depth
        self.strides = strides
        self.dilations = dilations


def _find_plain_dims(map: AffineMap) -> set[int]:
    """Return the dimensions that are a result of `map`, and occur in no other result."""
    return {
        dim
        for dim in map.get_dim_positions()
        if dim >= 0 and sum(map.with_results([result]).uses_dim(dim) for result in map.results) == 1
    }


def _has_two_inputs_and_one_init(op: LinalgOp) -> bool:
    return len(op.input_values) == 2 and len(op.init_values) == 1


def infer_contraction_dims(op: LinalgOp) -> ContractionDims | None:
    """Return the roles of the loops of `op`, or None unless it has two inputs and one init."""
    if not _has_two_inputs_and_one_init(op):
        return None
    lhs, rhs, init = map(_find_plain_dims, op.indexing_maps)
    reductions = set(op.reduction_loops)
    init -= reductions
    groups = (lhs & rhs & init, (lhs & init) - rhs, (rhs & init) - lhs, lhs & rhs & reductions)
    return ContractionDims(*[sorted(group) for group in groups])


def _match_scaled_dim(expr: AffineExpr) -> tuple[int, int] | None:
    """Return the position and coefficient if `expr` is `d` or `d * constant`."""
    if expr.kind == MUL and expr.lhs.is_dim and expr.rhs.is_constant:
        return expr.lhs.value, expr.rhs.value
    return (expr.value, 1) if expr.is_dim else None


def _match_subscript(expr: AffineExpr) -> Sequence[tuple[int, int]]:
    """Return the scaled dimensions of a plain or a convolved subscript, or none for any other."""
    if expr.kind != ADD:
        return [(expr.value, 1)] if expr.is_dim else []
    lhs, rhs = _match_scaled_dim(expr.lhs), _match_scaled_dim(expr.rhs)
    return [] if lhs is None or rhs is None else [lhs, rhs]


def infer_convolution_dims(op: LinalgOp) -> ConvolutionDims | None:
    """Return the roles of the loops of `op`, or None if its first input has no convolved subscript."""
    if not _has_two_inputs_and_one_init(op):
        return None
    image_map, filter_map, output_map = op.indexing_maps
    subscripts = [_match_subscript(result) for result in image_map.results]
    used_dims = [dim for terms in subscripts for dim, _ in terms]
    subscripts = [terms for terms in subscripts if all(used_dims.count(dim) == 1 for dim, _ in terms)]
    plain = {terms[0][0] for terms in subscripts if len(terms) == 1}
    coefficients = dict(term for terms in subscripts if len(terms) == 2 for term in terms)
    reductions = set(op.reduction_loops)
    filter_dims, output_dims = _find_plain_dims(filter_map), _find_plain_dims(output_map) - reductions
    output_image = sorted(output_dims & coefficients.keys())
    filter_loop = sorted(filter_dims & reductions & coefficients.keys())
    if not output_image:
        return None
    return ConvolutionDims(
        batch=sorted((plain & output_dims) - filter_dims),
        output_image=output_image,
        output_channel=sorted((filter_dims & output_dims) - plain),
        filter_loop=filter_loop,
        input_channel=sorted(plain & filter_dims & reductions),
        depth=sorted(plain & filter_dims & output_dims),
        strides=[coefficients[dim] for dim in output_image],
        dilations=[coefficients[dim] for dim in filter_loop],
    )
