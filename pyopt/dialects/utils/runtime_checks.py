"""The run-time checks that the memref and tensor dialects share."""

from collections.abc import Sequence

from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.utils.shape_queries import create_dim, create_or_fold_dim, create_rank
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.runtime_verification import BuildAssertion, RuntimeVerifiable
from pyopt.interfaces.shaped import ShapedDim
from pyopt.ir.types import DYNAMIC, I1, ShapedType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def build_equals_constant(rw: Rewriter, value: Value, expected: int) -> Value:
    return build.cmpi(rw, "eq", value, build.index(rw, expected))


def _build_in_bounds(rw: Rewriter, value: Value, lower: Value, upper: Value) -> Value:
    above = rw.create_or_fold(arith.CMPI, predicate="sge", lhs=value, rhs=lower)
    below = rw.create_or_fold(arith.CMPI, predicate="slt", lhs=value, rhs=upper)
    return rw.create_or_fold(arith.ANDI, lhs=above, rhs=below)


def check_access(rw: Rewriter, require: BuildAssertion, shaped: Value, indices: Sequence[Value]) -> None:
    """Check that `indices` select an element of `shaped`."""
    if not indices:
        return
    zero = build.index(rw, 0)
    condition = _build_in_bounds(rw, indices[0], zero, create_or_fold_dim(rw, shaped, 0))
    for dim in range(1, len(indices)):
        is_in_bounds = _build_in_bounds(rw, indices[dim], zero, create_or_fold_dim(rw, shaped, dim))
        condition = rw.create_or_fold(arith.ANDI, lhs=condition, rhs=is_in_bounds)
    require(condition, "out-of-bounds access")


def check_cast_rank(rw: Rewriter, require: BuildAssertion, source: Value, type: ShapedType) -> None:
    if not get_shaped_type(source).has_rank:
        require(build_equals_constant(rw, create_rank(rw, source), type.rank), "rank mismatch")


def check_cast_sizes(rw: Rewriter, require: BuildAssertion, source: Value, type: ShapedType) -> None:
    """Check each size that is static in `type` but not in the type of `source`."""
    source_type = get_shaped_type(source)
    for dim, size in enumerate(type.shape):
        if size != DYNAMIC and not (source_type.has_rank and source_type.shape[dim] != DYNAMIC):
            actual = create_dim(rw, source, dim)
            require(build_equals_constant(rw, actual, size), f"size mismatch of dim {dim}")


class DimChecks(ShapedDim, RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        rank = create_rank(rw, self.get_shaped_value())
        require(
            _build_in_bounds(rw, self.get_dimension(), build.index(rw, 0), rank), "index is out of bounds"
        )


class SliceChecks(RuntimeVerifiable):
    """Checks the first and the last element of a slice. An empty slice may start at the end."""

    def build_source_sizes(self, rw: Rewriter) -> list[Value] | None:
        """Build all sizes of the sliced value at once, or return None to query each when it is needed."""
        return None

    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        slice = OffsetSizeAndStride.match(self.op)
        assert slice is not None
        zero, one = build.index(rw, 0), build.index(rw, 1)
        extents = self.build_source_sizes(rw)
        for dim, parameters in enumerate(zip(slice.mixed_offsets, slice.mixed_sizes, slice.mixed_strides)):
            offset, size, stride = materialize_indices(rw, parameters)
            extent = create_or_fold_dim(rw, self.op.operands[0], dim) if extents is None else extents[dim]
            offset_check = build_if(rw, build.cmpi(rw, "eq", size, zero), [I1])
            with rw.inside(offset_check.then_block):
                bounds = build.cmpi(rw, "sge", offset, zero), build.cmpi(rw, "sle", offset, extent)
                build_yield(rw, [build.binary(rw, arith.ANDI, *bounds)])
            with rw.inside(offset_check.else_region.entry):
                build_yield(rw, [_build_in_bounds(rw, offset, zero, extent)])
            require(offset_check.op.result, f"offset {dim} is out-of-bounds")
            end_check = build_if(rw, build.cmpi(rw, "sgt", size, zero), [I1])
            with rw.inside(end_check.then_block):
                distance = build.binary(rw, arith.MULI, build.binary(rw, arith.SUBI, size, one), stride)
                build_yield(
                    rw, [_build_in_bounds(rw, build.binary(rw, arith.ADDI, offset, distance), zero, extent)]
                )
            with rw.inside(end_check.else_region.entry):
                build_yield(rw, [build.constant(rw, 1, I1)])
            require(
                end_check.op.result, f"{self.op.kind.short_name} runs out-of-bounds along dimension {dim}"
            )
