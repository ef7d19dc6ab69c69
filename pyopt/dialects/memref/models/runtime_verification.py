"""The run-time checks of memref ops."""

from math import prod

from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.build import create_strided_metadata
from pyopt.dialects.utils import runtime_checks
from pyopt.dialects.utils.runtime_checks import build_equals_constant
from pyopt.dialects.utils.shape_queries import create_dim
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import find_strided_layout, is_strided
from pyopt.interfaces.runtime_verification import RUNTIME_VERIFIABLE, BuildAssertion, RuntimeVerifiable
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

RUNTIME_VERIFIABLE.register(ops.DIM, runtime_checks.DimChecks)


@RUNTIME_VERIFIABLE.on(ops.LOAD, ops.STORE, ops.ATOMIC_RMW, ops.GENERIC_ATOMIC_RMW)
class AccessChecks(RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        start = self.op.kind.schema.get_value_field("memref").index
        runtime_checks.check_access(rw, require, self.op.operands[start], self.op.operands[start + 1 :])


@RUNTIME_VERIFIABLE.on(ops.SUBVIEW)
class SubViewChecks(runtime_checks.SliceChecks):
    def build_source_sizes(self, rw: Rewriter) -> list[Value]:
        return create_strided_metadata(rw, self.op.operands[0]).sizes


@RUNTIME_VERIFIABLE.on(ops.CAST)
class CastChecks(views.Cast, RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        type = self.result.type
        if not isinstance(type, MemRefType):
            return
        runtime_checks.check_cast_rank(rw, require, self.source, type)
        layout = find_strided_layout(type)
        if layout is None or (isinstance(self.source.type, MemRefType) and not is_strided(self.source.type)):
            runtime_checks.check_cast_sizes(rw, require, self.source, type)
            return
        sizes = [DYNAMIC] * type.rank
        dynamic_type = type.with_shape(sizes).with_layout(StridedLayoutAttr.get(sizes, DYNAMIC))
        metadata = create_strided_metadata(rw, rw.build_value(ops.CAST, [dynamic_type], source=self.source))
        runtime_checks.check_cast_sizes(rw, require, self.source, type)
        if layout.offset != DYNAMIC:
            require(build_equals_constant(rw, metadata.offset, layout.offset), "offset mismatch")
        for dim, stride in enumerate(layout.strides):
            if stride != DYNAMIC:
                require(
                    build_equals_constant(rw, metadata.strides[dim], stride), f"stride mismatch of dim {dim}"
                )


@RUNTIME_VERIFIABLE.on(ops.COPY)
class CopyChecks(views.Copy, RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        source_type, target_type = self.source.type, self.target.type
        if not isinstance(source_type, MemRefType) or not isinstance(target_type, MemRefType):
            return
        for dim, sizes in enumerate(zip(source_type.shape, target_type.shape)):
            if DYNAMIC in sizes:
                lhs, rhs = [
                    create_dim(rw, memref, dim) if size == DYNAMIC else build.index(rw, size)
                    for memref, size in zip(self.op.operands, sizes)
                ]
                require(build.cmpi(rw, "eq", lhs, rhs), f"size of {dim}-th source/target dim does not match")


def _build_is_multiple(rw: Rewriter, value: Value, factor: int, is_signed: bool) -> Value:
    remainder = build.binary(rw, arith.REMSI if is_signed else arith.REMUI, value, build.index(rw, factor))
    return build_equals_constant(rw, remainder, 0)


@RUNTIME_VERIFIABLE.on(ops.EXPAND_SHAPE)
class ExpandShapeChecks(views.ExpandShape, RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        shape = get_memref_type(self.result).shape
        for source_dim, group in enumerate(self.groups):
            static_size = prod([shape[dim] for dim in group if shape[dim] != DYNAMIC])
            if static_size:
                size = create_dim(rw, self.src, source_dim)
                message = "static result dims in reassoc group do not divide src dim evenly"
                require(_build_is_multiple(rw, size, static_size, is_signed=True), message)


@RUNTIME_VERIFIABLE.on(ops.ASSUME_ALIGNMENT)
class AlignmentChecks(views.AssumeAlignment, RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        address = rw.build_value(ops.EXTRACT_ALIGNED_POINTER_AS_INDEX, [INDEX], source=self.memref)
        alignment = self.alignment.value
        require(
            _build_is_multiple(rw, address, alignment, is_signed=False),
            f"memref is not aligned to {alignment}",
        )
