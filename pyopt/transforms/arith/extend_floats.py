"""Computing ops on unsupported float types in a wider type, between `arith.extf` and `arith.truncf`."""

from collections.abc import Callable

from pyopt.dialects.arith import ops
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType, with_element
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.rewrite.folding import try_fold
from pyopt.rewrite.rewriter import Rewriter


class _FloatExtender:
    def __init__(self, rw: Rewriter, is_unsupported: Callable[[FloatType], bool], target: FloatType) -> None:
        self.rw = rw
        self.is_unsupported = is_unsupported
        self.target = target
        self.extended: dict[Value, Value] = {}

    def convert_type(self, type: Type) -> Type:
        element = type.get_element_type_or_self()
        is_converted = isinstance(element, FloatType) and self.is_unsupported(element)
        return with_element(type, self.target) if is_converted else type

    def extend_value(self, value: Value) -> Value:
        """Return `value` in its converted type, extending it once, right after its definition."""
        rw, type = self.rw, self.convert_type(value.type)
        if type is not value.type and value not in self.extended:
            with rw.guard_insertion_point():
                if isinstance(value, Result):
                    rw.block, rw.before = value.op.parent, value.op.next
                elif isinstance(value, BlockArgument):
                    rw.move_to_start(value.block)
                self.extended[value] = rw.build_value(ops.EXTF, [type], source=value, fastmath="contract")
        return self.extended.get(value, value)

    def rewrite_op(self, op: Operation) -> None:
        rw = self.rw
        types = [type for type in op.operand_types + op.result_types if self.convert_type(type) is not type]
        for type in types:
            element = type.get_element_type_or_self()
            if isinstance(element, FloatType) and element.width >= self.target.width:
                rw.explain(op, f"did not convert '{op.name}': '{self.target}' is not wider than '{element}'")
                return
        if not types:
            return
        rw.move_to(op)
        values = try_fold(rw, op)
        if values is None:
            operands = [self.extend_value(operand) for operand in op.operands]
            wide = rw.create(
                op.kind, operands, [self.convert_type(type) for type in op.result_types], op.attrs
            )
            values = [
                result
                if result.type is type
                else rw.build_value(ops.TRUNCF, [type], source=result, fastmath="contract")
                for result, type in zip(wide.result_values, op.result_types)
            ]
        rw.replace(op, values)


def extend_float_ops(
    rw: Rewriter, candidates: list[Operation], is_unsupported: Callable[[FloatType], bool], target: FloatType
) -> None:
    """Compute each of `candidates` that has an unsupported float type in `target`, and round its results."""
    extender = _FloatExtender(rw, is_unsupported, target)
    for op in candidates:
        extender.rewrite_op(op)
