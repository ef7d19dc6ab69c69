"""Raising `memref.load` and `memref.store` to their affine forms."""

from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.scopes import get_affine_scope, is_valid_dim_in, is_valid_symbol_in
from pyopt.ir.affine.expr import AffineExpr, get_constant_expr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation, Region
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

_MAX_EXPANDED_OPS: Final = 128  # for one access; an index with shared operands could grow exponentially


class _IndexRaiser:
    def __init__(self, scope: Region | None) -> None:
        self.scope = scope
        self.dims: list[Value] = []
        self.symbols: list[Value] = []
        self.remaining_ops = _MAX_EXPANDED_OPS

    def convert(self, value: Value) -> AffineExpr | None:
        op, constant = value.defining_op, value.as_int
        if constant is not None:
            return get_constant_expr(constant)
        if op is not None and op.name in ("arith.addi", "arith.muli") and self.remaining_ops:
            self.remaining_ops -= 1
            lhs, rhs = self.convert(op.operands[0]), self.convert(op.operands[1])
            if lhs is not None and rhs is not None:
                if op.name == "arith.addi":
                    return lhs + rhs
                if lhs.is_symbolic or rhs.is_symbolic:
                    return lhs * rhs
        if is_valid_symbol_in(value, self.scope):
            return get_symbol_expr(_find_or_append(self.symbols, value))
        return get_dim_expr(_find_or_append(self.dims, value)) if is_valid_dim_in(value, self.scope) else None


def _find_or_append(values: list[Value], value: Value) -> int:
    if value not in values:
        values.append(value)
    return values.index(value)


def raise_memref_accesses(rw: Rewriter, root: Operation) -> None:
    """Replace each load and store in `root` whose indices are affine expressions of valid operands."""
    for op in root.walk():
        if op.name not in ("memref.load", "memref.store"):
            continue
        first_index = 2 if op.name == "memref.store" else 1
        raiser = _IndexRaiser(get_affine_scope(op))
        exprs = [expr for index in op.operands[first_index:] if (expr := raiser.convert(index)) is not None]
        if len(exprs) != len(op.operands) - first_index:
            rw.explain(op, "not raised: an index is not an affine expression of dimensions and symbols")
            continue
        fields = dict(zip(("value", "memref")[-first_index:], op.operands))
        map = AffineMap.get(len(raiser.dims), len(raiser.symbols), tuple(exprs))
        rw.move_to(op)
        if op.results:
            rw.replace(
                op,
                rw.build(ops.LOAD, op.result_types, map=map, indices=raiser.dims + raiser.symbols, **fields),
            )
        else:
            rw.replace(op, rw.build(ops.STORE, map=map, indices=raiser.dims + raiser.symbols, **fields))
