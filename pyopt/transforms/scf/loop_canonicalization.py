"""Patterns that use what a loop guarantees: the range of its induction variables, and preserved shapes."""

from typing import Final

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.domains import create_range_constraints
from pyopt.analysis.dependence.linear import Linear, create_constant, create_variable
from pyopt.dialects.affine.views import MinMax
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.views import For
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.op_fold_result import OpFoldResult, get_constant_int
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.simplify import simplify_constrained_min_max

FOR_LOOP_CANONICALIZATION: Final = PatternSet()


def get_shallow_expr(value: OpFoldResult) -> Linear:
    """Return `value` as a constant if it is one, and otherwise as a variable."""
    constant = get_constant_int(value)
    return create_variable(value) if constant is None else create_constant(constant)


@FOR_LOOP_CANONICALIZATION.on_named("affine.min", "affine.max")
def simplify_min_max_in_loop(min_max: MinMax, rw: Rewriter) -> bool:
    """Resolve a minimum or maximum with the ranges of the scf induction variables among its operands."""
    constraints = Constraints()
    for operand in dict.fromkeys(min_max.indices):
        owner = operand.block.parent_op if isinstance(operand, BlockArgument) else None
        loop = LOOP_LIKE.match(owner) if owner is not None and owner.kind.dialect == "scf" else None
        for index, bounds in (
            zip(loop.get_induction_variables(), loop.get_loop_ranges() or []) if loop else ()
        ):
            if index is operand:
                step = get_constant_int(bounds.step)
                if step is None or step <= 0 or bounds.is_unsigned:
                    return False
                lower, upper = get_shallow_expr(bounds.lower), get_shallow_expr(bounds.upper)
                constraints = constraints.intersect(create_range_constraints(index, [lower], [upper], step))
    return simplify_constrained_min_max(
        rw, min_max, constraints, [get_shallow_expr(v) for v in min_max.indices]
    )


def _preserves_shape(loop: For, position: int) -> bool:
    """Return whether loop-carried value `position` of `loop` has the same shape in every iteration."""
    value = loop.body.terminator.operands[position]
    while isinstance(value, Result):
        inner = ops.FOR.match(value.op)
        if value.op.name == "tensor.insert_slice":
            value = value.op.operands[1]
        elif inner is not None and _preserves_shape(inner, value.index):
            value = inner.inits[value.index]
        else:
            return False
    return value is loop.iter_args[position]


def _find_carried_value(value: Value) -> tuple[For | None, int]:
    if isinstance(value, BlockArgument):
        return ops.FOR.match(value.block.parent_op), value.index - 1
    return ops.FOR.defining(value), value.index if isinstance(value, Result) else 0


@FOR_LOOP_CANONICALIZATION.on_named("tensor.dim", "memref.dim")
def fold_dim_of_carried_value(dim: View, rw: Rewriter) -> bool:
    """Query the init of an `scf.for` in place of its iteration argument or result."""
    loop, position = _find_carried_value(dim.op.operands[0])
    if loop is None or not _preserves_shape(loop, position):
        return False
    rw.set_operand(dim, 0, loop.inits[position])
    return True
