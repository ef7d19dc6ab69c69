"""Lowering the Winograd transforms to loops that multiply each tile by constant matrices."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDF, MULF
from pyopt.dialects.linalg import build, composite, named
from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.composite import Winograd, WinogradFilter, WinogradInput
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.winograd_geometry import Geometry, get_scaling_map
from pyopt.dialects.linalg.winograd_matrices import Matrix
from pyopt.dialects.scf import build as scf
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, FloatType, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import cache
from pyopt.transforms.linalg.winograd.expansion import expand_all
from pyopt.transforms.linalg.winograd.preconditions import get_float_element_type

_KINDS: Final = (
    composite.WINOGRAD_FILTER_TRANSFORM,
    composite.WINOGRAD_INPUT_TRANSFORM,
    composite.WINOGRAD_OUTPUT_TRANSFORM,
)


@cache
def _get_matrix_attr(matrix: Matrix, element: FloatType, transposed: bool) -> Attribute:
    return (matrix.transpose() if transposed else matrix).to_attribute(element)


class _Lowering(Geometry):
    """Builds the loop nest for one op."""

    def __init__(self, rw: Rewriter, view: Winograd) -> None:
        get_float_element_type(view.output)
        self.element = get_float_element_type(view.input)
        super().__init__(view)
        self.rw = rw
        self.source, self.destination = view.op.operands
        self.loops: list[Operation] = []

    def create_scalar(self, number: int) -> Value:
        return arith.constant(self.rw, number, self.element)

    def open_loops(self, dims: Sequence[int]) -> tuple[Value, list[Value]]:
        """Create a loop over each of `dims` of the transformed operand. Return the constant 0 and the
        induction variables.
        """
        rw = self.rw
        zero = materialize_index(rw, 0)
        bounds = [materialize_index(rw, tensor.get_mixed_size(rw, self.transformed, dim)) for dim in dims]
        one = materialize_index(rw, 1)
        indices: list[Value] = []
        for bound in bounds:
            loop = scf.build_for(rw, zero, bound, one, [self.destination]).op
            body = loop.regions[0].entry
            index, self.destination = body.args
            indices.append(index)
            self.loops.append(loop)
            rw.move_to_end(body)
        return zero, indices

    def close_loops(self, tile: Value, box: SliceParameters) -> Operation:
        """Insert `tile` into the destination and terminate the loops. Return the outermost loop."""
        rw = self.rw
        carried = tensor.create_insert_slice(rw, tile, self.destination, box)
        for loop in reversed(self.loops):
            rw.move_to_end(loop.regions[0].entry)
            scf.build_yield(rw, [carried])
            carried = loop.result
        return self.loops[0]

    def compute_spatial_slice(self, indices: list[Value]) -> SliceParameters:
        row, column, batch, channel = indices
        top = affine.build_apply(self.rw, get_scaling_map(self.steps[0]), [row])
        left = affine.build_apply(self.rw, get_scaling_map(self.steps[1]), [column])
        return SliceParameters([batch, top, left, channel], [1, *self.window, 1])

    def compute_transformed_slice(self, indices: list[Value]) -> SliceParameters:
        return SliceParameters([0, 0, *indices], [*self.alphas, 1, 1, 1, 1])

    def extract(self, source: Value, box: SliceParameters, shape: Sequence[int]) -> Value:
        return tensor.create_extract_slice(self.rw, source, box, RankedTensorType.get(shape, self.element))

    def apply_transform_matrix(
        self, matrix: Matrix, tile: Value, zero: Value, addend: Value | None = None
    ) -> Value:
        """`addend + matrix @ tile @ matrix.T`, without the side of an axis that is not transformed."""
        axes = [axis for axis, alpha in enumerate(self.alphas) if alpha != 1]
        shape = list(get_tensor_type(tile).shape)
        for axis in axes:
            shape[axis] = len(matrix.rows)
            init = addend if axis == axes[-1] else None
            if init is None:
                init = build.create_fill(
                    self.rw, zero, tensor.create_empty(self.rw, shape, self.element)
                ).op.result
            factor = build_constant(self.rw, _get_matrix_attr(matrix, self.element, axis == 1))
            factors = [tile, factor] if axis else [factor, tile]
            tile = build.create_named_op(self.rw, named.MATMUL, factors, init).op.result
        return tile

    def add_scaled(self, scale: int, tile: Value, addend: Value) -> Value:
        rw, identity = self.rw, AffineMap.get_identity(2)
        inputs = [self.create_scalar(scale), tile]
        generic = build.create_generic(
            rw, inputs, [addend], [AffineMap.get(2, 0, ()), identity, identity], [PARALLEL] * 2
        )
        factor, element, old = generic.body.args
        with rw.inside(generic.body):
            build.create_yield(rw, [arith.binary(rw, ADDF, arith.binary(rw, MULF, factor, element), old)])
        return generic.op.result

    def lower_filter(self) -> Operation:
        origin, (filter, channel) = self.open_loops((3, 2))
        box = SliceParameters([filter, origin, origin, channel], [1, *self.window, 1])
        tile = self.extract(self.source, box, self.window)
        tile = self.apply_transform_matrix(self.variant.filter, tile, self.create_scalar(0))
        return self.close_loops(
            tile, SliceParameters([origin, origin, channel, filter], [*self.alphas, 1, 1])
        )

    def lower_input(self) -> Operation:
        _, indices = self.open_loops((2, 3, 4, 5))
        tile = self.extract(self.source, self.compute_spatial_slice(indices), self.window)
        tile = self.apply_transform_matrix(self.variant.input, tile, self.create_scalar(0))
        return self.close_loops(tile, self.compute_transformed_slice(indices))

    def lower_output(self) -> Operation:
        _, indices = self.open_loops((2, 3, 4, 5))
        tile = self.extract(self.source, self.compute_transformed_slice(indices), self.alphas)
        zero = self.create_scalar(0)
        box = self.compute_spatial_slice(indices)
        old = self.extract(self.destination, box, self.window)
        matrix, scale, sides = self.variant.output, self.variant.scale, 2 - self.alphas.count(1)
        if scale == 1 and sides:
            tile = self.apply_transform_matrix(matrix, tile, zero, old)
        else:
            tile = self.add_scaled(scale**sides, self.apply_transform_matrix(matrix, tile, zero), old)
        return self.close_loops(tile, box)


def decompose_transform(rw: Rewriter, view: Winograd) -> Operation:
    """Replace the transform op `view` with a loop nest, and return the outermost loop. May raise
    `MatchFailure`.
    """
    lowering = _Lowering(rw, view)
    rw.move_to(view)
    if isinstance(view, WinogradFilter):
        nest = lowering.lower_filter()
    elif isinstance(view, WinogradInput):
        nest = lowering.lower_input()
    else:
        nest = lowering.lower_output()
    rw.replace(view, nest)
    rw.move_after(nest)
    return nest


def collect_transform_ops(root: Operation) -> list[Winograd]:
    return [view for op in root.walk() if op.kind in _KINDS and (view := Winograd.match(op))]


_PATTERNS: Final = PatternSet()


@_PATTERNS.on(*_KINDS)
def decompose_winograd(view: Winograd, rw: Rewriter) -> bool:
    try:
        decompose_transform(rw, view)
    except MatchFailure:
        return False
    return True


def _has_unfoldable_expansion(op: Operation) -> bool:
    """Return whether `op` has no dynamic size and no untransformed axis, either of which
    gives foldable ops.
    """
    input, output = (get_indexed_shape(operand.type) for operand in op.operands)
    transformed = input if op.kind is composite.WINOGRAD_OUTPUT_TRANSFORM else output
    return DYNAMIC not in input + output and 1 not in transformed[:2]


def decompose_all(rw: Rewriter, root: Operation) -> None:
    """Decompose each supported transform op in `root`, and fold."""
    expand_all(rw, root, _PATTERNS, _has_unfoldable_expansion)
    for view in collect_transform_ops(root) if rw.explaining else []:
        try:
            _Lowering(rw, view)
        except MatchFailure as failure:
            rw.explain(view, f"not decomposed: {failure}")
