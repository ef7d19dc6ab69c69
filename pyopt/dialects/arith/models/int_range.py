"""The integer ranges of arith ops."""

from pyopt.dialects.arith import ops, views
from pyopt.interfaces.int_range import INFER_INT_RANGE, InferIntRange, get_range_width
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import BaseMemRefType
from pyopt.scalar import casts, int_ranges
from pyopt.scalar.int_ranges import IntRange
from pyopt.scalar.ints import to_unsigned, wrap_signed


@INFER_INT_RANGE.on(ops.CONSTANT)
class ConstantRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        attr, width = self.op.result.constant, get_range_width(self.op.result.type)
        if isinstance(attr, IntegerAttr):
            return IntRange.from_constant(width, attr.value)
        stored = attr.get_stored_values() if isinstance(attr, DenseElementsAttr) else []
        signed = [wrap_signed(width, value) for value in set(stored)]
        unsigned = [to_unsigned(width, value) for value in signed]
        return IntRange(width, min(unsigned), max(unsigned), min(signed), max(signed)) if signed else None


@INFER_INT_RANGE.on(ops.ADDI, ops.SUBI, ops.MULI, ops.SHLI, ops.SHRSI, ops.SHRUI, ops.ANDI, ops.ORI, ops.XORI)
@INFER_INT_RANGE.on(ops.DIVSI, ops.DIVUI, ops.CEILDIVSI, ops.CEILDIVUI, ops.FLOORDIVSI, ops.REMSI, ops.REMUI)
@INFER_INT_RANGE.on(ops.MAXSI, ops.MAXUI, ops.MINSI, ops.MINUI)
class BinaryRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        binary = views.OverflowBinary.match(self.op)
        flags = 0 if binary is None else binary.overflow.value
        return int_ranges.infer_binary(self.op.kind.kernel, operands[0], operands[1], flags)


@INFER_INT_RANGE.on(ops.EXTSI, ops.EXTUI, ops.TRUNCI, ops.INDEX_CAST, ops.INDEX_CASTUI)
class CastRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        if operands[0].width == 0 or isinstance(self.op.result.type, BaseMemRefType):
            return None
        is_signed = self.op.kind.kernel is casts.resize_signed
        return int_ranges.infer_resize(operands[0], get_range_width(self.op.result.type), is_signed)


@INFER_INT_RANGE.on(ops.CMPI)
class ComparisonRange(views.CmpI, InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange | None:
        return int_ranges.infer_comparison(self.predicate.value, *operands) if operands[0].width else None


@INFER_INT_RANGE.on(ops.SELECT)
class SelectRange(InferIntRange):
    def infer_result_range(self, operands: list[IntRange]) -> IntRange:
        condition, if_true, if_false = operands
        constant = condition.get_constant()
        return if_true.union(if_false) if constant is None else if_true if constant else if_false
