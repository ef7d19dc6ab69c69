"""Rewrites that integer ranges justify: constants, redundant remainders and unsigned ops."""

from typing import Final

from pyopt.analysis.dataflow.int_range import analyze_int_ranges
from pyopt.dialects.arith import ops, views
from pyopt.dialects.arith.constant_folding import get_constant_attr
from pyopt.dialects.arith.shapes import Binary
from pyopt.dialects.utils.constants import materialize_constant_in
from pyopt.interfaces.side_effects import is_trivially_dead
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar import comparisons
from pyopt.scalar.int_ranges import IntRange

_UNSIGNED_EQUIVALENTS: Final[dict[OpDef[View], OpDef[View]]] = {
    ops.DIVSI: ops.DIVUI,
    ops.CEILDIVSI: ops.CEILDIVUI,
    ops.FLOORDIVSI: ops.DIVUI,
    ops.REMSI: ops.REMUI,
    ops.MINSI: ops.MINUI,
    ops.MAXSI: ops.MAXUI,
    ops.EXTSI: ops.EXTUI,
}


def optimize_with_int_ranges(rw: Rewriter, root: Operation) -> None:
    """Replace the values whose range is one constant, and the remainders that equal their dividend."""
    ranges = analyze_int_ranges(root)
    patterns = PatternSet()

    @patterns.on_trait(Trait.NONE, benefit=2)
    def materialize_known_constants(view: View, rw: Rewriter) -> bool:
        return _materialize_constants(rw, view.op, ranges)

    @patterns.on(ops.REMSI, ops.REMUI)
    def erase_trivial_remainder(remainder: Binary, rw: Rewriter) -> bool:
        modulus, dividend = remainder.rhs.as_int, ranges.get(remainder.lhs)
        if (
            modulus is None
            or dividend is None
            or dividend.smin < 0
            or max(dividend.smax, dividend.umax) >= modulus
        ):
            return False
        rw.replace(remainder, remainder.lhs)
        return True

    apply_patterns(rw, root, patterns)


def _materialize_constants(rw: Rewriter, op: Operation, ranges: dict[Value, IntRange]) -> bool:
    """Replace the constant results and block arguments of `op`."""
    if op.kind.traits & Trait.CONSTANT:
        return False
    changed = False
    for result in op.results:
        changed = _replace_if_constant(rw, op, result, ranges) or changed
    if changed and is_trivially_dead(op):
        rw.erase(op)
        return True
    for region in op.regions:
        for block in region.blocks:
            rw.move_to_start(block)
            for argument in block.args:
                changed = _replace_if_constant(rw, op, argument, ranges) or changed
    return changed


def _replace_if_constant(rw: Rewriter, owner: Operation, value: Value, ranges: dict[Value, IntRange]) -> bool:
    bounds = ranges.get(value)
    number = None if bounds is None or not value.is_used else bounds.get_constant()
    if bounds is None or number is None or isinstance(value.type, BaseMemRefType):
        return False
    attr = get_constant_attr(number, value.type)
    for dialect in (owner.kind.dialect, "arith"):
        constant = (
            None if attr is None else materialize_constant_in(dialect, attr, value.type, value.location)
        )
        if constant is not None:
            ranges[constant.result] = bounds
            rw.replace_uses(value, rw.insert(constant).result)
            return True
    return False


def convert_to_unsigned_ops(rw: Rewriter, root: Operation) -> None:
    """Replace each signed op whose operands and result are never negative by its unsigned equivalent."""
    ranges = analyze_int_ranges(root)
    for op in root.walk_post_order():
        comparison = views.CmpI.match(op)
        if comparison is not None and not comparisons.SLT <= comparison.predicate.value <= comparisons.SGE:
            continue
        if comparison is None and op.kind not in _UNSIGNED_EQUIVALENTS:
            continue
        values = op.operands if comparison is not None else [*op.operands, op.result]
        if not all(value in ranges and ranges[value].smin >= 0 for value in values):
            rw.explain(
                op, f"'{op.name}' stays signed: an operand or the result is not known to be non-negative"
            )
        elif comparison is not None:
            rw.update(op, predicate=comparison.predicate.value + comparisons.ULT - comparisons.SLT)
        else:
            rw.move_to(op)
            rw.replace(op, rw.create(_UNSIGNED_EQUIVALENTS[op.kind], op.operands, op.result_types, op.attrs))
