"""Resolution of the sizes of op results in terms of the operands of those ops."""

from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.tensor import build
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.reify_shapes import reify_result_shape
from pyopt.dialects.tensor.views import Dim, Pad
from pyopt.dialects.utils.reassociation import ExpandShapeLike
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import get_constant_dim_index, materialize_index
from pyopt.interfaces.shaped import REIFY_SHAPE, ShapedDim
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import BlockArgument, Result
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

RESOLVE_RESULT_DIMS: Final = PatternSet()


@RESOLVE_RESULT_DIMS.on_named("memref.dim")
def resolve_dim_of_expanded_memref(dim: ShapedDim, rw: Rewriter) -> bool:
    source = dim.get_shaped_value()
    expand, position = ExpandShapeLike.defining(source), get_constant_dim_index(source, dim.get_dimension())
    if expand is None or position is None:
        return False
    rw.replace(dim, materialize_index(rw, expand.mixed_output_shape[position]))
    return True


@RESOLVE_RESULT_DIMS.on(tensor.DIM)
def resolve_dim_of_result(dim: Dim, rw: Rewriter) -> bool:
    source, position = dim.source, get_constant_dim_index(dim.source, dim.index)
    if not isinstance(source, Result) or position is None or not REIFY_SHAPE.is_implemented_by(source.kind):
        return False
    sizes = reify_result_shape(rw, source)
    assert sizes is not None
    rw.replace(dim, materialize_index(rw, sizes[position]))
    return True


@RESOLVE_RESULT_DIMS.on(tensor.DIM)
def resolve_dim_of_shared_output(dim: Dim, rw: Rewriter) -> bool:
    """Query the init of an `scf.forall` in place of its block argument."""
    source = dim.source
    loop = source.block.parent_op if isinstance(source, BlockArgument) else None
    if loop is None or loop.name != "scf.forall" or not isinstance(source, BlockArgument):
        return False
    rw.set_operand(dim, 0, loop.operands[source.index - len(source.block.args) + len(loop.operands)])
    return True


def _build_padded_sizes(rw: Rewriter, pad: Pad) -> list[OpFoldResult]:
    """Build the result sizes of `pad`, as integers where they are constant."""
    total = get_dim_expr(0) + get_dim_expr(1) + get_dim_expr(2)
    sizes: list[OpFoldResult] = [*get_tensor_type(pad.result).shape]
    for dim, sides in enumerate(zip(pad.mixed_low, pad.mixed_high, strict=True)):
        if sizes[dim] == DYNAMIC:
            source_size = fold_new_value(rw, build.create_dim(rw, pad.source, dim))
            sizes[dim] = make_composed_folded_apply(rw, total, [source_size, *sides])
    return sizes


def refine_result_type(rw: Rewriter, op: Operation) -> None:
    """Make the sizes of the tensor result of `op` static where they reify to constants, and cast it back."""
    rw.move_to(op)
    type, pad = get_tensor_type(op.result), tensor.PAD.match(op)
    sizes = reify_result_shape(rw, op.result) if pad is None else _build_padded_sizes(rw, pad)
    constants = [get_constant_int(size) for size in sizes or ()]
    shape = [old if new is None or new < 0 else new for old, new in zip(type.shape, constants)]
    if sizes is not None and tuple(shape) != type.shape:
        refined = rw.clone(op).result
        rw.set_type(refined, type.with_shape(shape))
        rw.replace(op, build.cast_if_needed(rw, refined, type))
