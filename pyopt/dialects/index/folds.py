"""Folds of index ops. An index has 32 or 64 bits, so a fold must be right for both."""

from typing import Final

from pyopt.dialects.index import ops
from pyopt.dialects.index.ops import Cast, Cmp, IndexBinary
from pyopt.ir.attributes import IntegerAttr, get_bool_attr, get_index_attr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import INDEX, bit_width
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, Folded
from pyopt.scalar import comparisons, ints
from pyopt.scalar.comparisons import EQUAL, GREATER, LESS
from pyopt.scalar.undefined import Undefined

_WIDTHS: Final = (32, 64)


def evaluate_binary_op(kind: OpDef[View], a: int, b: int) -> int | None:
    """Return the 64-bit result of the binary op `kind`, if its low half equals the 32-bit result."""
    try:
        narrow, wide = [
            kind.kernel(width, ints.wrap_signed(width, a), ints.wrap_signed(width, b)) for width in _WIDTHS
        ]
    except Undefined:
        return None
    return int(wide) if ints.wrap_signed(32, wide) == narrow else None


@FOLDS.on(ops.ADD, ops.SUB, ops.MUL, ops.AND, ops.OR, ops.XOR, ops.SHL, ops.SHRS, ops.SHRU)
@FOLDS.on(ops.DIVS, ops.DIVU, ops.CEILDIVS, ops.CEILDIVU, ops.FLOORDIVS, ops.REMS, ops.REMU)
@FOLDS.on(ops.MAXS, ops.MAXU, ops.MINS, ops.MINU)
def fold_binary(binary: IndexBinary) -> Folded:
    a, b = binary.lhs.as_int, binary.rhs.as_int
    result = None if a is None or b is None else evaluate_binary_op(binary.op.kind, a, b)
    return None if result is None else get_index_attr(result)


@FOLDS.on(ops.ADD, ops.SUB)
def fold_zero_term(binary: IndexBinary) -> Folded:
    return binary.lhs if binary.rhs.as_int == 0 else None


@FOLDS.on(ops.MUL)
def fold_trivial_factor(mul: IndexBinary) -> Folded:
    factor = mul.rhs.as_int
    return mul.lhs if factor == 1 else get_index_attr(0) if factor == 0 else None


@FOLDS.on(ops.CASTS, ops.CASTU)
def fold_cast(cast: Cast) -> Folded:
    value = cast.source.as_int
    if value is None:
        return None
    kernel, type = cast.op.kind.kernel, cast.result.type
    if type is INDEX:
        source = bit_width(cast.source.type)
        return get_index_attr(kernel(source, 64, ints.wrap_signed(source, value)))
    narrow, wide = [kernel(width, bit_width(type), ints.wrap_signed(width, value)) for width in _WIDTHS]
    return IntegerAttr.get(wide, type) if narrow == wide else None


def _compute_range(value: Value, width: int, is_unsigned: bool) -> tuple[int, int] | None:
    """Return the bounds of `value`, if it is a constant or a minimum or maximum with one."""
    constant = value.as_int
    if constant is not None:
        low = high = ints.wrap_signed(width, constant)
    else:
        clamp = IndexBinary.defining(value)
        bound = None if clamp is None else clamp.rhs.as_int
        if clamp is None or bound is None:
            return None
        bound = ints.wrap_signed(width, bound)
        ends: dict[OpDef[View], tuple[int, int]] = {
            ops.MINS: (ints.get_signed_min(width), bound),
            ops.MAXS: (bound, ints.get_signed_max(width)),
            ops.MINU: (0, bound),
            ops.MAXU: (bound, -1),
        }
        if clamp.op.kind not in ends:
            return None
        low, high = ends[clamp.op.kind]
    least = ints.get_signed_min(width)
    if is_unsigned:
        low, high, least = ints.to_unsigned(width, low), ints.to_unsigned(width, high), 0
    return (low, high) if low <= high else (least, least + (1 << width) - 1)


def _evaluate_comparison(compare: Cmp, constant: int, width: int) -> bool | None:
    predicate = compare.pred.value
    is_unsigned = comparisons.is_unsigned(predicate)
    bounds = _compute_range(compare.lhs, width, is_unsigned)
    if bounds is None:
        return None
    low, high = bounds
    rhs = constant % (1 << width) if is_unsigned else ints.wrap_signed(width, constant)
    possible = (
        (LESS if low < rhs else 0) | (EQUAL if low <= rhs <= high else 0) | (GREATER if high > rhs else 0)
    )
    holding = possible & comparisons.INT_RELATIONS[predicate]
    return True if holding == possible else False if holding == 0 else None


@FOLDS.on(ops.CMP)
def fold_cmp(compare: Cmp) -> Folded:
    constant = compare.rhs.as_int
    if constant is not None:
        narrow, wide = [_evaluate_comparison(compare, constant, width) for width in _WIDTHS]
        if wide is not None and narrow == wide:
            return get_bool_attr(wide)
    if compare.lhs is compare.rhs:
        return get_bool_attr(comparisons.compare_ints(compare.pred.value, 0, 0) != 0)
    return None
