"""Evaluation of the initializer region of a global or an alias to an LLVM constant expression."""

from typing import Final

from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.constants import ZERO_ATTR, KeywordAttr, is_zero_attribute
from pyopt.dialects.llvm.types import StructType, get_contained_types
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.target.llvm_ir.constants import format_aggregate, format_constant, get_element_types
from pyopt.target.llvm_ir.instructions import format_gep_flags
from pyopt.target.llvm_ir.types import ExportError, TypeTable

type Constant = str | Attribute | list[Constant]
"""The text of an expression, an attribute, or the elements of an aggregate."""

_CASTS: Final = (ops.PTRTOINT, ops.INTTOPTR, ops.BITCAST, ops.ADDRSPACECAST, ops.TRUNC)
_BINARY_OPS: Final = (ops.ADD, ops.SUB, ops.XOR)


class _Evaluator:
    def __init__(self, table: TypeTable) -> None:
        self.table = table
        self.constants: dict[Value, Constant] = {}

    def format(self, constant: Constant, type: Type) -> str:
        if isinstance(constant, list):
            values = [self.format(item, element) for item, element in zip(constant, get_element_types(type))]
            return format_aggregate(self.table, type, values)
        return constant if isinstance(constant, str) else format_constant(self.table, constant, type)

    def format_typed(self, value: Value) -> str:
        return f"{self.table[value.type]} {self.format(self.constants[value], value.type)}"

    def expand(self, constant: Constant, type: Type) -> list[Constant]:
        """Return the elements of the aggregate `constant`."""
        if isinstance(constant, list):
            return constant
        if isinstance(constant, ArrayAttr):
            return [*constant.items]
        if isinstance(constant, str) or not (
            isinstance(constant, KeywordAttr) or is_zero_attribute(constant)
        ):
            raise ExportError("an element of this constant cannot be accessed in an initializer")
        return [constant if isinstance(constant, KeywordAttr) else ZERO_ATTR] * len(get_element_types(type))

    def copy_if_shared(self, value: Value) -> Constant:
        """Return the constant of `value`, which the caller may modify."""
        constant = self.constants[value]
        return constant if value.has_one_use else _copy_constant(constant)

    def insert(self, container: Constant, type: Type, position: tuple[int, ...], value: Constant) -> Constant:
        if not position:
            return value
        elements, index = self.expand(container, type), position[0]
        if not 0 <= index < len(elements):
            raise ExportError(f"position {index} is outside '{type}'")
        element_type = type.body[index] if isinstance(type, StructType) else get_contained_types(type)[0]
        elements[index] = self.insert(elements[index], element_type, position[1:], value)
        return elements

    def evaluate(self, op: Operation) -> Constant:
        constant, opcode = op.result.constant if op.first_result else None, op.kind.short_name
        if constant is not None:
            return constant
        position: tuple[int, ...] | None = None
        if insert := ops.INSERTVALUE.match(op):
            position = insert.position.values
        elif op.kind is ops.INSERTELEMENT and isinstance(
            index := self.constants[op.operands[2]], IntegerAttr
        ):
            position = (index.value,)
        if position is not None:
            container, value = [self.copy_if_shared(operand) for operand in op.operands[:2]]
            return self.insert(container, op.result.type, position, value)
        if op.kind in _CASTS:
            return f"{opcode} ({self.format_typed(op.operands[0])} to {self.table[op.result.type]})"
        if op.kind in _BINARY_OPS:
            return f"{opcode} ({', '.join([self.format_typed(operand) for operand in op.operands])})"
        if gep := ops.GETELEMENTPTR.match(op):
            indices = [f"i32 {n}" if isinstance(n, int) else self.format_typed(n) for n in gep.indices]
            operands = [self.table[gep.elem_type.value], self.format_typed(gep.base), *indices]
            return f"getelementptr{format_gep_flags(gep)} ({', '.join(operands)})"
        raise ExportError("LLVM IR has no constant expression for it")


def _copy_constant(constant: Constant) -> Constant:
    return [_copy_constant(item) for item in constant] if isinstance(constant, list) else constant


def format_initializer(table: TypeTable, block: Block) -> str:
    """Format the value that `block` returns, with its type."""
    evaluator = _Evaluator(table)
    for op in block.list_ops()[:-1]:
        try:
            evaluator.constants[op.result] = evaluator.evaluate(op)
        except ExportError as error:
            raise error.locate(op) from None
    return evaluator.format_typed(block.terminator.operands[0])
