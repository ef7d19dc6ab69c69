"""Folds of the affine memory accesses. They load the memref dialect only on meeting one of its ops."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import Load
from pyopt.dialects.utils.shapes import linearize_position
from pyopt.dialects.utils.symbols import lookup_nearest_symbol
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.values import Result
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, Folded


@FOLDS.on(ops.LOAD, ops.STORE, ops.PREFETCH, ops.DMA_START, ops.DMA_WAIT)
def fold_memref_casts(access: View) -> Folded:
    for operand in access.op.operands:
        if isinstance(operand, Result) and operand.op.kind.name == "memref.cast":
            from pyopt.dialects.memref.casts import fold_operand_casts

            return fold_operand_casts(access, 0 if access.op.kind is ops.STORE else -1)
    return None


@FOLDS.on(ops.LOAD)
def fold_load_of_constant_global(load: Load) -> Folded:
    getter = load.op.operands[0].defining_op
    if getter is None or getter.kind.name != "memref.get_global":
        return None
    variable = lookup_nearest_symbol(getter, getter.get_attr("name"))
    if variable is None or variable.get_attr("constant") is None:
        return None
    contents = variable.get_attr("initial_value")
    if not isinstance(contents, DenseElementsAttr):
        return None
    splat = contents.get_splat_value()
    if splat is not None or not load.map.is_constant:
        return splat
    position = linearize_position([index.value for index in load.map.results], contents.type.shape)
    return None if position is None else contents.get_element(position)
