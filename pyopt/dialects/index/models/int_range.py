"""The integer ranges of index ops. An index has 32 or 64 bits, so a range must cover both."""

from pyopt.dialects.index import ops
from pyopt.interfaces.int_range import INFER_INT_RANGE, InferIntRange, get_range_width
from pyopt.ir.types import INDEX, INDEX_WIDTH
from pyopt.scalar import ints
from pyopt.scalar.int_ranges import IntRange, infer_binary, infer_comparison, infer_resize

_NARROW_WIDTH = 32
_SIGNED_KERNELS = (
    ints.divide_signed,
    ints.divide_ceil_signed,
    ints.divide_floor_signed,
    ints.compute_rem_signed,
    ints.compute_max_signed,
    ints.compute_min_signed,
    ints.shift_right_signed,
)
_SIGNLESS_KERNELS = (ints.compute_add, ints.compute_sub, ints.compute_mul, ints.shift_left)


def _truncate(bounds: IntRange) -> IntRange:
    return infer_resize(bounds, _NARROW_WIDTH, True)


def _extend(bounds: IntRange) -> IntRange:
    """Return a 64-bit range with the signed and the unsigned bounds of `bounds`."""
    return IntRange(INDEX_WIDTH, bounds.umin, bounds.umax, bounds.smin, bounds.smax)


@INFER_INT_RANGE.on(ops.CONSTANT, ops.BOOL_CONSTANT)
class ConstantRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        return IntRange.from_constant(get_range_width(self.op.result.type), self.op.result.as_int or 0)


@INFER_INT_RANGE.on(ops.SIZEOF)
class SizeOfRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        return IntRange.from_signed(INDEX_WIDTH, _NARROW_WIDTH, INDEX_WIDTH)


@INFER_INT_RANGE.on(ops.ADD, ops.SUB, ops.MUL, ops.AND, ops.OR, ops.XOR, ops.SHL, ops.SHRS, ops.SHRU)
@INFER_INT_RANGE.on(ops.DIVS, ops.DIVU, ops.CEILDIVS, ops.CEILDIVU, ops.FLOORDIVS, ops.REMS, ops.REMU)
@INFER_INT_RANGE.on(ops.MAXS, ops.MAXU, ops.MINS, ops.MINU)
class BinaryRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        kernel = self.op.kind.kernel
        wide = infer_binary(kernel, operands[0], operands[1])
        narrow = infer_binary(kernel, _truncate(operands[0]), _truncate(operands[1]))
        truncated = _truncate(wide)
        has_same_signed = (truncated.smin, truncated.smax) == (narrow.smin, narrow.smax)
        has_same_unsigned = (truncated.umin, truncated.umax) == (narrow.umin, narrow.umax)
        if kernel in _SIGNLESS_KERNELS:
            is_consistent = has_same_signed and has_same_unsigned
        else:
            is_consistent = has_same_signed if kernel in _SIGNED_KERNELS else has_same_unsigned
        return wide if is_consistent else wide.union(_extend(narrow))


@INFER_INT_RANGE.on(ops.CASTS, ops.CASTU)
class CastRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        source, type, is_signed = operands[0], self.op.result.type, self.op.kind is ops.CASTS
        if source.width == 0:
            return None
        width = get_range_width(type)
        narrow = infer_resize(source, _NARROW_WIDTH, is_signed) if type is INDEX else _truncate(source)
        return infer_resize(source, width, is_signed).union(infer_resize(narrow, width, is_signed))


@INFER_INT_RANGE.on(ops.CMP)
class ComparisonRange(ops.Cmp, InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        narrow = infer_comparison(self.pred.value, _truncate(operands[0]), _truncate(operands[1]))
        return infer_comparison(self.pred.value, operands[0], operands[1]).union(narrow)
