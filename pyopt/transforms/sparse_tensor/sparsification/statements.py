"""The innermost statement of a sparse kernel: loading elements, evaluating its expression, and storing it."""

from typing import Final

from pyopt.dialects.arith.ops import SUBI
from pyopt.dialects.linalg.ops import INDEX as LINALG_INDEX
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor import semiring, storage
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding
from pyopt.dialects.tensor.build import create_insert
from pyopt.dialects.utils.constants import build_constant
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Attribute
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Block, Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import I1, INDEX, ComplexType
from pyopt.ir.values import BlockArgument, Value
from pyopt.transforms.sparse_tensor.builder import Builder, get_buffer_type
from pyopt.transforms.sparse_tensor.loop_emitter import LoopEmitter
from pyopt.transforms.sparse_tensor.sparsification import expressions as kinds
from pyopt.transforms.sparse_tensor.sparsification.expressions import Expression
from pyopt.transforms.sparse_tensor.sparsification.operands import KernelOperand, emit_subscript

# The values that loops and branches carry, in the order of their results.
REDUCTION: Final = 0  # the output element that the enclosing loops accumulate
HAS_TERM: Final = 1  # whether that element has received a term, and so is to be inserted
ADDED_COUNT: Final = 2  # the number of entries in the expanded access pattern
OUTPUT: Final = 3  # the output tensor after the insertions so far

_NEGATIONS: Final = {"arith.subf": "arith.negf", "complex.sub": "complex.neg"}


class StatementEmitter:
    """Emits the statement of `kernel` inside the loops of `emitter`. `inserts` adds output entries."""

    def __init__(
        self, kernel: LinalgOp, operands: list[KernelOperand], emitter: LoopEmitter, inserts: bool
    ) -> None:
        self.b: Builder = emitter.b
        self.kernel = kernel
        self.operands = operands
        self.emitter = emitter
        self.inserts = inserts
        self.output = len(operands) - 1
        self.element_type = kernel.body.args[-1].type
        self.carried: dict[int, Value] = {OUTPUT: operands[-1].tensor} if inserts else {}
        self.expansion: storage.Expand | None = None
        self.identity: Value | None = None  # of the `sparse_tensor.reduce` that is being visited
        self.filtered: Value | None = None  # the operand of the last `sparse_tensor.select`

    def get_carried(self) -> list[Value]:
        return [self.carried[key] for key in sorted(self.carried)]

    def set_carried(self, values: list[Value]) -> None:
        self.carried = dict(zip(sorted(self.carried), values))

    def get_coordinates(self) -> list[Value]:
        return [loop.coordinate for loop in self.emitter.loops]

    # Loads

    def _get_expanded_index(self) -> Value:
        return self.emitter.get_coordinate(self.operands[-1].subscripts[-1].value)

    def _emit_explicit_value(self, value: Attribute) -> Value:
        type = value.get_value_type()
        if isinstance(type, ComplexType):
            parts = [part for part in value.get_parameters() if isinstance(part, Attribute)]
            return self.b.complex_constant(ArrayAttr.get(parts), type)
        return build_constant(self.b.rw, value)

    def emit_load(self, index: int) -> Value:
        """Return the current element of operand `index`."""
        b, operand = self.b, self.operands[index]
        if index == self.output and REDUCTION in self.carried:
            return self.carried[REDUCTION]
        encoding = get_sparse_encoding(operand.tensor.type)
        if index != self.output or not self.inserts:
            if encoding is not None and encoding.explicit_value is not None:
                return self._emit_explicit_value(encoding.explicit_value)
            return b.load(operand.buffer, *operand.emit_indices(b, self.get_coordinates()))
        if self.expansion is None:
            return self.identity or b.zero(self.element_type)
        coordinate = self._get_expanded_index()
        if self.identity is None:
            return b.load(self.expansion.values, coordinate)
        is_filled = b.load(self.expansion.filled, coordinate)
        return b.select(is_filled, b.load(self.expansion.values, coordinate), self.identity)

    # Expressions

    def emit_expression(self, expression: Expression) -> Value | None:
        """Return the value of `expression`, or None if a semiring op leaves it without one."""
        kind, b = expression.kind, self.b
        if kind == kinds.TENSOR:
            return expression.value or self.emit_load(expression.index)
        if kind == kinds.INVARIANT:
            return expression.value
        if kind == kinds.LOOP_INDEX:
            return self.emitter.get_coordinate(expression.index)
        if kind == kinds.CONSTANT:
            return b.constant(expression.index, expression.type)
        if kind == kinds.ZERO:
            return None
        outer_identity = self.identity
        if kind == kinds.REDUCE:
            self.identity = self.get_identity(expression)
        operands = [self.emit_expression(operand) for operand in expression.operands]
        self.identity = outer_identity
        values = [value for value in operands if value is not None]
        if len(values) == len(operands):
            return self._emit_op(expression, values)
        if not values or kind not in (kinds.SUM, kinds.DIFFERENCE, kinds.COMPARISON):
            return None
        return self._emit_op(expression, [value or b.zero(values[0].type) for value in operands])

    def get_identity(self, reduce: Expression) -> Value:
        return self._remap_captured_value(semiring.REDUCE.get_view(reduce.op).identity)

    def _emit_op(self, expression: Expression, operands: list[Value]) -> Value | None:
        kind, op, b = expression.kind, expression.op, self.b
        if kind == kinds.DEFAULT:
            return operands[0]
        if kind == kinds.NEGATION:
            if op.kind is SUBI:
                return b.subtract(b.zero(operands[0].type), operands[0])
            return b.rw.create(get_op_def(_NEGATIONS[op.name]), operands, op.result_types).result
        if kind == kinds.RELU:
            zero = b.zero(operands[0].type)
            return b.select(self._recreate_op(op, [operands[0], zero]), operands[0], zero)
        if kind == kinds.DENSE_OP:
            return b.rw.insert(op.kind.create(op.loc, operands, op.result_types, op.attrs)).result
        if not op.regions:
            return self._recreate_op(op, operands)
        if kind == kinds.FILTER:
            self.filtered = operands[0]
        blocks = op.regions[0].blocks if expression.block is None else [expression.block]
        return self._inline_block(blocks[0], operands) if blocks else None

    def _recreate_op(self, op: Operation, operands: list[Value]) -> Value:
        """Build `op` on `operands`. Fast-math and overflow flags do not survive the change of order."""
        attrs = op.attrs.exclude(frozenset(op.attrs.keys.positions) - {"predicate", "roundingmode"})
        return self.b.rw.create(op.kind, operands, op.result_types, attrs).result

    def _remap_captured_value(self, value: Value) -> Value:
        """Return what stands for `value` in the loops, if the body of the kernel defines it."""
        if value.parent_block is not self.kernel.body:
            return value
        if isinstance(value, BlockArgument):
            operand = self.operands[value.index].tensor
            return operand if operand.type is value.type else self.emit_load(value.index)
        index = LINALG_INDEX.defining(value)
        assert index is not None
        return self.emitter.get_coordinate(index.dim.value)

    def _inline_block(self, block: Block, arguments: list[Value]) -> Value:
        mapping = IRMapping(dict(zip(block.arg_values, arguments)))
        for op in block.list_ops():
            for value in [operand for nested in op.walk() for operand in nested.operands]:
                if value.parent_block is self.kernel.body:
                    mapping.values[value] = self._remap_captured_value(value)
            if (index := LINALG_INDEX.match(op)) is not None:
                mapping.values[op.result] = self.emitter.get_coordinate(index.dim.value)
            elif op is not block.last:
                self.b.rw.clone(op, mapping)
        return mapping.lookup(block.terminator.operands[0])

    # Stores

    def emit_statement(self, expression: Expression) -> None:
        """Evaluate `expression`, and store it to the output."""
        b, value = self.b, self.emit_expression(expression)
        if value is None:
            return
        if expression.kind != kinds.FILTER:
            self.emit_store(value)
            return
        filtered, before = self.filtered, self.get_carried()
        assert filtered is not None

        def store_filtered() -> list[Value]:
            self.emit_store(filtered)
            return self.get_carried()

        self.set_carried(b.build_if(value, store_filtered, lambda: before))

    def emit_store(self, value: Value) -> None:
        output = self.operands[-1]
        if REDUCTION in self.carried:
            self.carried[REDUCTION] = value
        elif not self.inserts:
            self.b.store(value, output.buffer, *output.emit_indices(self.b, self.get_coordinates()))
        elif self.expansion is None:
            self._emit_insertion(value)
        else:
            self._emit_expanded_store(self.expansion, value)

    def _emit_insertion(self, value: Value) -> None:
        b, tensor = self.b, self.carried[OUTPUT]
        coordinates = [
            emit_subscript(b, part, self.get_coordinates()) for part in self.operands[-1].subscripts
        ]
        condition = self.carried.get(HAS_TERM)
        if condition is None and not any(operand.is_sparse for operand in self.operands[:-1]):
            condition = b.test_nonzero(value)

        def insert() -> list[Value]:
            return [create_insert(b.rw, value, tensor, coordinates)]

        self.carried[OUTPUT] = (
            insert() if condition is None else b.build_if(condition, insert, lambda: [tensor])
        )[0]

    def _emit_expanded_store(self, expansion: storage.Expand, value: Value) -> None:
        b, coordinate, count = self.b, self._get_expanded_index(), self.carried[ADDED_COUNT]
        false, true = b.boolean(False), b.boolean(True)

        def add_coordinate() -> list[Value]:
            b.store(true, expansion.filled, coordinate)
            b.store(coordinate, expansion.added, count)
            return [b.add(count, 1)]

        is_new = b.compare("eq", b.load(expansion.filled, coordinate), false)
        self.carried[ADDED_COUNT] = b.build_if(is_new, add_coordinate, lambda: [count])[0]
        b.store(value, expansion.values, coordinate)

    # The expanded access pattern: a dense workspace for the last level of the output.

    def start_expansion(self) -> None:
        types = [get_buffer_type(self.element_type), get_buffer_type(I1), get_buffer_type(INDEX), INDEX]
        self.expansion = self.b.rw.build(storage.EXPAND, types, tensor=self.operands[-1].tensor)
        self.carried[ADDED_COUNT] = self.expansion.count

    def end_expansion(self) -> None:
        expansion, self.expansion = self.expansion, None
        assert expansion is not None
        tensor = self.carried[OUTPUT]
        operands = [*expansion.op.results[:3], self.carried.pop(ADDED_COUNT), tensor, *self.get_coordinates()]
        self.carried[OUTPUT] = self.b.rw.create(storage.COMPRESS, operands, [tensor.type]).result
