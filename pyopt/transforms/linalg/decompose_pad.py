"""Decomposition of `tensor.pad` into a fill and an insertion."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.linalg.build import create_fill
from pyopt.dialects.tensor import build, ops
from pyopt.dialects.tensor.tiling_utils import build_folded_dim
from pyopt.dialects.tensor.views import Pad
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import fold_index_list
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

DECOMPOSE_PAD: Final = PatternSet()


@DECOMPOSE_PAD.on(ops.PAD)
def decompose_pad(pad: Pad, rw: Rewriter) -> bool:
    type = get_tensor_type(pad.result)
    low, high = fold_index_list(pad.mixed_low), fold_index_list(pad.mixed_high)
    dynamic_sizes: list[Value] = []
    for dim in [dim for dim, size in enumerate(type.shape) if size == DYNAMIC]:
        size = materialize_index(rw, build_folded_dim(rw, pad.source, dim))
        for side in (low, high):
            size = rw.create_or_fold(arith.ADDI, lhs=size, rhs=materialize_index(rw, side[dim]))
        dynamic_sizes.append(size)
    empty, padding = rw.create(ops.EMPTY, dynamic_sizes, [type]).result, pad.uniform_padding
    if padding is None:
        filled = rw.build(ops.GENERATE, [type], dynamic_sizes=dynamic_sizes).op
        rw.clone_region(pad.body, filled.regions[0])
    else:
        if pad.op.defines(padding) and (constant := padding.defining_op) is not None:
            rw.move(constant)
        filled = create_fill(rw, padding, empty).op
    parameters = SliceParameters(low, [build_folded_dim(rw, pad.source, dim) for dim in range(type.rank)])
    rw.replace(pad, build.create_insert_slice(rw, pad.source, filled.result, parameters))
    return True
