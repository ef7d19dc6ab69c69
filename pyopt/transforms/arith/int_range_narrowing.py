"""Computing integer ops in a narrower type when the ranges of their operands and results fit it."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.dataflow.int_range import analyze_int_ranges
from pyopt.dialects.arith import build, ops, views
from pyopt.dialects.arith.attributes import OVERFLOW
from pyopt.ir.base import Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX, INDEX_WIDTH, IntegerType, bit_width, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar import comparisons
from pyopt.scalar.int_ranges import NO_SIGNED_WRAP, NO_UNSIGNED_WRAP, IntRange
from pyopt.scalar.ints import get_signed_max, get_signed_min

# The extensions that restore a truncated value. They match the overflow flags that remain valid.
_SIGNED: Final = NO_SIGNED_WRAP
_UNSIGNED: Final = NO_UNSIGNED_WRAP
_BOTH: Final = _SIGNED | _UNSIGNED

_SHIFTS: Final = (ops.SHLI, ops.SHRSI, ops.SHRUI)
_SIGNED_OPS: Final = (ops.DIVSI, ops.CEILDIVSI, ops.FLOORDIVSI, ops.REMSI, ops.MAXSI, ops.MINSI, ops.SHRSI)
_UNSIGNED_OPS: Final = (ops.DIVUI, ops.CEILDIVUI, ops.REMUI, ops.SHRUI)
_SIGNLESS_OPS: Final = (
    ops.ADDI,
    ops.SUBI,
    ops.MULI,
    ops.SHLI,
    ops.ANDI,
    ops.ORI,
    ops.XORI,
    ops.MAXUI,
    ops.MINUI,
)


def _get_extensions(bounds: IntRange, width: int) -> int:
    """Return the extensions that restore every value in `bounds` after truncation to `width` bits."""
    if not 0 < width < bounds.width:
        return 0
    fits_signed = get_signed_min(width) <= bounds.smin and bounds.smax <= get_signed_max(width)
    return (_SIGNED if fits_signed else 0) | (0 if bounds.umax >> width else _UNSIGNED)


def _build_cast(rw: Rewriter, value: Value, type: Type, extensions: int) -> Value:
    is_signed = extensions == _SIGNED
    kind: OpDef[View]
    if INDEX in (type.get_element_type_or_self(), value.type.get_element_type_or_self()):
        kind = ops.INDEX_CAST if is_signed else ops.INDEX_CASTUI
    elif bit_width(type) < bit_width(value.type):
        kind = ops.TRUNCI
    else:
        kind = ops.EXTSI if is_signed else ops.EXTUI
    return build.cast(rw, kind, value, type)


class _Narrower:
    def __init__(self, ranges: dict[Value, IntRange], widths: Sequence[int]) -> None:
        self.ranges = ranges
        self.widths = widths

    def _find_width(self, op: Operation, values: list[Value], required: int) -> tuple[int, int] | None:
        """Return the first width that fits `values` with the `required` extension, and its extensions."""
        if all(value in self.ranges for value in values):
            for width in self.widths:
                extensions = _BOTH
                for value in values:
                    extensions &= _get_extensions(self.ranges[value], width)
                if extensions & required and self._is_defined_at(op, width):
                    return width, extensions
        return None

    def _is_defined_at(self, op: Operation, width: int) -> bool:
        """Return whether computing `op` in `width` bits adds no poison and no undefined behavior."""
        lhs, rhs = self.ranges[op.operands[0]], self.ranges[op.operands[1]]
        if op.kind in _SHIFTS:
            return rhs.umax < width
        return op.kind is not ops.REMSI or lhs.smin > get_signed_min(width) or not rhs.smin <= -1 <= rhs.smax

    def _replace(self, rw: Rewriter, op: Operation, value: Value) -> bool:
        if op.result in self.ranges:
            self.ranges[value] = self.ranges[op.result]
        rw.replace(op, value)
        return True

    def narrow_binary_op(self, view: View, rw: Rewriter) -> bool:
        op = view.op
        required = _SIGNED if op.kind in _SIGNED_OPS else _UNSIGNED if op.kind in _UNSIGNED_OPS else _BOTH
        found = self._find_width(op, [*op.operands, op.result], required)
        if found is None:
            return rw.notify_match_failure(
                op, "no supported width is narrower and fits the operands and result"
            )
        width, extensions = found
        type = with_element(op.result.type, IntegerType.get(width))
        casts = {
            operand: _build_cast(rw, operand, type, _BOTH if self.ranges[operand].smin >= 0 else extensions)
            for operand in dict.fromkeys(op.operands)
        }
        narrow = rw.create(op.kind, [casts[operand] for operand in op.operands], [type], op.attrs)
        if (flagged := views.OverflowBinary.match(narrow)) is not None:
            rw.update(narrow, overflow=OVERFLOW.get(flagged.overflow.value & extensions))
        return self._replace(rw, op, _build_cast(rw, narrow.result, op.result.type, extensions))

    def narrow_comparison(self, comparison: views.CmpI, rw: Rewriter) -> bool:
        op = comparison.op
        is_signed = comparisons.SLT <= comparison.predicate.value <= comparisons.SGE
        found = self._find_width(op, op.operands, _SIGNED if is_signed else _BOTH)
        if found is None:
            return rw.notify_match_failure(op, "no supported width is narrower and fits the operands")
        width = found[0]
        type = with_element(comparison.lhs.type, IntegerType.get(width))
        operands = [
            _build_cast(rw, value, type, _get_extensions(self.ranges[value], width)) for value in op.operands
        ]
        return self._replace(rw, op, rw.create(op.kind, operands, op.result_types, op.attrs).result)

    def fold_index_cast_chain(self, cast: views.IndexCast, rw: Rewriter) -> bool:
        """Fold a cast from a supported integer type to index and back."""
        inner, type = cast.source.defining_op, cast.result.type
        if inner is None or inner.kind is not cast.op.kind or inner.operands[0].type is not type:
            return False
        if (
            type.get_element_type_or_self() is INDEX
            or bit_width(type) not in self.widths
            or bit_width(type) > INDEX_WIDTH
        ):
            return False
        rw.replace(cast, inner.operands[0])
        return True


def narrow_int_ops(rw: Rewriter, root: Operation, widths: Sequence[int]) -> None:
    """Compute each integer op under `root` in the first of `widths` that its ranges fit."""
    narrower = _Narrower(analyze_int_ranges(root), widths)
    patterns = PatternSet()
    patterns.on(*_SIGNED_OPS, *_UNSIGNED_OPS, *_SIGNLESS_OPS)(narrower.narrow_binary_op)
    patterns.on(ops.CMPI)(narrower.narrow_comparison)
    patterns.on(ops.INDEX_CAST, ops.INDEX_CASTUI)(narrower.fold_index_cast_chain)
    apply_patterns(rw, root, patterns)
