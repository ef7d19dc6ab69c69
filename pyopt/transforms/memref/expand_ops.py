"""Expansion of `memref.reshape` and `memref.realloc` to simpler memref ops."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.build import binary, cmpi, index
from pyopt.dialects.memref import build, ops, views
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.utils.shaped_patterns import cast_to_index
from pyopt.dialects.utils.shapes import get_memref_type, get_shaped_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

EXPAND_OPS: Final = PatternSet()


@EXPAND_OPS.on(ops.RESHAPE)
def expand_reshape(op: views.Reshape, rw: Rewriter) -> bool:
    """Replace a reshape to a ranked type with a row-major `memref.reinterpret_cast`."""
    type = op.result.type
    if not isinstance(type, MemRefType):
        return rw.notify_match_failure(op, "the result is unranked")
    sizes: list[OpFoldResult] = []
    strides: list[OpFoldResult] = []
    stride: OpFoldResult = 1
    for dim in reversed(range(type.rank)):
        size: OpFoldResult = type.shape[dim]
        if size == DYNAMIC:
            size = size_value = cast_to_index(rw, build.create_load(rw, op.shape, [index(rw, dim)]))
        else:
            size_value = materialize_index(rw, size)
        sizes.append(size)
        strides.append(stride)
        if dim > 0 and isinstance(stride, int) and isinstance(size, int):
            stride *= size
        elif dim > 0:
            stride = binary(rw, arith.MULI, materialize_index(rw, stride), size_value)
    fields = SliceParameters([0], sizes[::-1], strides[::-1]).get_fields()
    rw.replace(op, rw.build(ops.REINTERPRET_CAST, [type], source=op.source, **fields))
    return True


def expand_memref_ops(rw: Rewriter, root: Operation) -> None:
    """Expand each `memref.reshape` in `root` whose shape operand has a static length."""
    target = ConversionTarget()
    target.add_legal("arith", "memref")
    target.add_dynamically_legal(ops.RESHAPE, when=lambda op: not get_shaped_type(op.operands[1]).is_static)
    apply_partial_conversion(rw, root, target, EXPAND_OPS)


def expand_realloc(rw: Rewriter, op: views.Realloc, emit_deallocs: bool = True) -> None:
    """Replace `op` with a new allocation and a copy if the buffer grows, and otherwise with a cast."""
    type, source = get_memref_type(op.result), op.source
    old_size: OpFoldResult = get_memref_type(source).shape[0]
    if old_size == DYNAMIC:
        old_size = build.create_dim(rw, source, 0)
    new_size = type.shape[0] if op.dynamic_size is None else op.dynamic_size
    grows = cmpi(rw, "ult", materialize_index(rw, old_size), materialize_index(rw, new_size))
    branch = build_if(rw, grows, [type])
    with rw.inside(branch.then_block):
        buffer = rw.build_value(ops.ALLOC, [type], dynamic_sizes=op.dynamic_size, alignment=op.alignment)
        rw.create(ops.COPY, [source, build.create_subview(rw, buffer, SliceParameters([0], [old_size]))])
        if emit_deallocs:
            rw.create(ops.DEALLOC, [source])
        build_yield(rw, [buffer])
    with rw.inside(branch.else_region.entry):
        fields = SliceParameters([0], [new_size]).get_fields()
        build_yield(rw, [rw.build_value(ops.REINTERPRET_CAST, [type], source=source, **fields)])
    rw.replace(op, branch)


def expand_reallocs(rw: Rewriter, root: Operation, emit_deallocs: bool = True) -> None:
    """Expand each `memref.realloc` in `root`. With `emit_deallocs`, free a buffer that was copied."""
    patterns = PatternSet()

    @patterns.on(ops.REALLOC)
    def lower_realloc(op: views.Realloc, rw: Rewriter) -> bool:
        expand_realloc(rw, op, emit_deallocs)
        return True

    target = ConversionTarget()
    target.add_legal("arith", "memref", "scf")
    target.add_illegal(ops.REALLOC)
    apply_partial_conversion(rw, root, target, patterns)
