"""Compilation of loops and branches to Python functions.

Compiled code keeps scalars unboxed in local variables, and all other values in `Interpreter.values`. An
*emitter* writes the code for the ordinary case of one op. Where an op has no emitter, and where that code
raises, the op's evaluator runs instead. So evaluators alone define poison and undefined behavior.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

from pyopt.interp.errors import InterpreterError
from pyopt.interp.interpreter import (
    Evaluator,
    Instruction,
    Interpreter,
    Program,
    has_evaluator,
    register_evaluator_factory,
)
from pyopt.interp.scalars import POISON, box_scalar, can_unbox, is_python_float, unbox_scalar, unpack_buffer
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import I1, MemRefType, TensorType
from pyopt.ir.values import Value
from pyopt.ir.view import View

type Emitter[V] = Callable[[V, CodeBuilder], bool]
"""Emits the code for an op and returns True, or emits nothing and returns False."""

INLINE_OPS_PER_STEP: Final = 16
"""Costs are counted in inline ops, of which this many make one step."""

_MAX_NESTING: Final = 14  # Python limits the nesting of blocks; a deeper loop is compiled separately
_MAX_UNCHARGED_COST: Final = 16 * INLINE_OPS_PER_STEP

_EMITTERS: Final[dict[OpDef[View], Emitter[Any]]] = {}


def register_emitter[V: View](
    *kinds: OpDef[V], is_evaluator: bool = False
) -> Callable[[Emitter[V]], Emitter[V]]:
    """Register the emitter of `kinds`. One that `is_evaluator` never declines, and so defines the ops."""

    def register_function(emit: Emitter[V]) -> Emitter[V]:
        _EMITTERS.update(dict.fromkeys(kinds, emit))
        if is_evaluator:
            register_evaluator_factory(*kinds)(create_compiled_evaluator)
        return emit

    return register_function


def create_compiled_evaluator(view: View) -> Evaluator:
    """Return an evaluator that runs the compiled code of `view`. For a branch, that is the rest of its
    region, and the evaluator returns the operands of the terminator that exits it.
    """
    functions: dict[bool, Evaluator] = {}

    def evaluate_compiled(interpreter: Interpreter) -> Any:
        mode = interpreter.tracks_error
        if mode not in functions:
            functions[mode] = CodeBuilder(interpreter.program, mode).compile_op(view)
        return functions[mode](interpreter)

    return evaluate_compiled


def _run_evaluator(
    interpreter: Interpreter, instruction: Instruction, inputs: Sequence[Value], *scalars: Any
) -> None:
    """Evaluate `instruction`, after boxing `scalars` as the values of `inputs`."""
    for value, scalar in zip(inputs, scalars):
        interpreter.values[value] = box_scalar(scalar, value.type)
    interpreter.consume_steps(1)
    interpreter.execute([instruction])


def format_tuple(items: Sequence[str]) -> str:
    return f"({''.join([item + ', ' for item in items])})"


class CodeBuilder:
    """The Python source of one loop or control-flow graph. `cost` sums the costs of the emitted ops."""

    def __init__(self, program: Program, tracks_error: bool) -> None:
        self.program = program
        self.tracks_error = tracks_error
        self.cost = 0
        self.namespace: dict[str, Any] = {"POISON": POISON}
        self._bound_names: dict[int, str] = {}
        self._lines: list[tuple[int, str | Value, Operation | None]] = []  # a memref stands for its unpacking
        self._nesting = 1
        self._op: Operation | None = None
        self._names: dict[Value, str] = {}
        self._defined: set[Value] = set()
        self._unpacked_names: dict[Value, list[str]] = {}
        self._blocks: list[Block] = []  # the branch targets, in an order that respects dominance
        self._block_indices: dict[Block, int] = {}

    # Names

    def bind(self, item: object) -> str:
        """Return a global name for `item`."""
        if id(item) not in self._bound_names:
            self._bound_names[id(item)] = name = f"g{len(self.namespace)}"
            self.namespace[name] = item
        return self._bound_names[id(item)]

    def is_unboxed(self, *values: Value) -> bool:
        return all(can_unbox(value.type, self.tracks_error) for value in values)

    def get_name(self, value: Value | int) -> str:
        """Return the expression for `value`, which may be assigned to."""
        if isinstance(value, int):
            return f"({value})"
        if value not in self._names:
            is_local = self.is_unboxed(value)
            self._names[value] = f"v{len(self._names)}" if is_local else f"values[{self.bind(value)}]"
        return self._names[value]

    def get_names(self, values: Sequence[Value | int]) -> list[str]:
        return [self.get_name(value) for value in values]

    def _format_unboxing(self, value: Value) -> str:
        arguments = f"values[{self.bind(value)}], {self.bind(value.type)}, {self.tracks_error}"
        return f"{self.get_name(value)} = {self.bind(unbox_scalar)}({arguments})"

    def _format_boxed(self, values: Sequence[Value]) -> str:
        items = [
            f"{self.bind(box_scalar)}({name}, {self.bind(value.type)})" if self.is_unboxed(value) else name
            for value, name in zip(values, self.get_names(values))
        ]
        return f"[{', '.join(items)}]"

    # Statements

    def emit(self, *statements: str) -> None:
        self._lines += [(self._nesting, statement, self._op) for statement in statements]

    @contextmanager
    def indent(self, header: str) -> Iterator[None]:
        self.emit(header + ":")
        self._nesting += 1
        line_count = len(self._lines)
        yield
        if not any(isinstance(line[1], str) for line in self._lines[line_count:]):
            self.emit("pass")
        self._nesting -= 1

    @contextmanager
    def measure_cost(self) -> Iterator[str]:
        """Yield a name for the cost of the enclosed code, which the caller must charge instead of `cost`."""
        name, outer_cost = f"g{len(self.namespace)}", self.cost
        self.namespace[name] = self.cost = 1
        yield name
        self.namespace[name], self.cost = self.cost, outer_cost

    def emit_charge(self, cost: str) -> None:
        """Charge `cost`, and consume the steps in batches."""
        self.emit(
            f"if (cost := cost + {cost}) > {_MAX_UNCHARGED_COST}:"
            f" interpreter.consume_steps(cost // {INLINE_OPS_PER_STEP}); cost = 0"
        )

    def emit_copies(self, targets: Sequence[Value], sources: Sequence[Value]) -> None:
        """Assign all of `sources` to `targets` at once."""
        if targets:
            self.emit(f"{', '.join(self.get_names(targets))} = {', '.join(self.get_names(sources))}")

    def emit_fast_path(self, *statements: str) -> bool:
        """Emit `statements` for the current op, and a call of its evaluator for when they raise."""
        with self.indent("try"):
            self.emit(*statements)
        with self.indent("except Exception"):
            self._emit_evaluator_call()
        return True

    def _emit_evaluator_call(self) -> None:
        op = self._op
        assert op is not None
        operands = dict.fromkeys([operand for user in op.walk() for operand in user.operands])
        inputs = [value for value in operands if value in self._defined and self.is_unboxed(value)]
        arguments = [self.bind(self.program.get_instruction(op)), self.bind(inputs), *self.get_names(inputs)]
        self.emit(f"{self.bind(_run_evaluator)}(interpreter, {', '.join(arguments)})")
        self.emit(*[self._format_unboxing(result) for result in op.results if self.is_unboxed(result)])

    # Memory

    def emit_access(self, memref: Value, indices: Sequence[str], scalar: Value, is_write: bool) -> bool:
        """Emit a load of `scalar` from `memref` at `indices`, or a store. Decline if `scalar` is boxed."""
        type = memref.type
        if not isinstance(type, MemRefType) or not self.is_unboxed(scalar):
            return False
        prefix = f"m{len(self._unpacked_names)}_"
        names = self._unpacked_names.setdefault(memref, [f"{prefix}{n}" for n in range(5 + 2 * type.rank)])
        elements, poison, errors, allocation, offset = names[:5]
        conditions, terms = [f"not {allocation}.is_freed"], [offset]
        for dim, index in enumerate(indices):
            name = index if index.isidentifier() else f"i{dim}"
            conditions.append(f"0 <= {index if name == index else f'({name} := {index})'} < {names[5 + dim]}")
            terms.append(f"{name} * {names[5 + type.rank + dim]}")
        check, position, name = " and ".join(conditions), " + ".join(terms), self.get_name(scalar)
        has_error = self.tracks_error and is_python_float(scalar.type)
        cell = f"{elements}[k], {errors}[k]" if has_error else f"{elements}[k]"
        if is_write:
            return self.emit_fast_path(
                f"if not ({check}): raise IndexError", f"k = {position}; {cell} = {name}; {poison}[k] = False"
            )
        return self.emit_fast_path(
            f"if not ({check}) or {poison}[k := {position}]: raise IndexError",
            f"{name} = {'-' * (scalar.type is I1)}{cell}",
        )

    def _format_unpacking(self, memref: Value) -> str:
        element = self.bind(memref.type.get_element_type_or_self())
        unpacked = f"{self.bind(unpack_buffer)}({self.get_name(memref)}, {element})"
        return f"{', '.join(self._unpacked_names[memref])} = {unpacked}"

    # Ops and blocks

    def _define_values(self, values: Sequence[Value]) -> None:
        self._defined.update(values)
        self._lines += [
            (self._nesting, value, None) for value in values if isinstance(value.type, MemRefType)
        ]

    def _emit_op(self, op: Operation) -> None:
        parent, self._op = self._op, op
        self.cost += 1
        emit = _EMITTERS.get(op.kind) if has_evaluator(op.kind) else None
        is_too_deep = bool(op.regions) and self._nesting > _MAX_NESTING
        if emit is None or is_too_deep or not emit(op.kind.get_view(op), self):
            self._emit_evaluator_call()
        elif op.regions:
            self._emit_tensor_release(op)
        self._define_values(op.results)
        self._op = parent

    def _emit_tensor_release(self, op: Operation) -> None:
        """Drop the tensors that the compiled `op` used last, and those that its regions passed on."""
        values = [*self.program.get_instruction(op).dead_values]
        for block in [block for region in op.regions for block in region.blocks]:
            values += [*block.args, *self.program.get_instruction(block.terminator).dead_values]
        tensors = [value for value in values if isinstance(value.type, TensorType)]
        self.emit(
            *[f"values.pop({self.bind(value)}, None)" for value in tensors if value.defining_op is not op]
        )

    def emit_block(self, block: Block) -> list[Value]:
        """Emit `block`, whose arguments have been assigned. Return the operands of its terminator."""
        self._define_values(block.args)
        *ops, terminator = block.list_ops()
        for op in ops:
            self._emit_op(op)
        if terminator.successors or has_evaluator(terminator.kind):
            self._emit_op(terminator)
        return terminator.operands

    def emit_jump(self, target: Block, operands: Sequence[Value]) -> None:
        if target not in self._block_indices:
            self._block_indices[target] = len(self._blocks)
            self._blocks.append(target)
        self.emit_copies(target.args, operands)
        self.emit(f"block = {self._block_indices[target]}")

    def _emit_branch_targets(self) -> None:
        """Emit a loop that runs the blocks that are reachable from those jumped to so far."""
        entry_lines, bodies = self._lines, []
        self._nesting = 0
        for block in self._blocks:  # which grows
            self._lines = []
            with self.measure_cost() as cost:
                self.emit_charge(cost)
                operands = self.emit_block(block)
                if not block.terminator.successors:
                    self.emit(f"return {self._format_boxed(operands)}")
            bodies.append(self._lines)
        self._lines, self._nesting = entry_lines, 1

        def emit_binary_search(start: int, stop: int) -> None:
            if stop - start == 1:
                self._lines += [(self._nesting + nesting, line, op) for nesting, line, op in bodies[start]]
                return
            middle = (start + stop) // 2
            with self.indent(f"if block < {middle}"):
                emit_binary_search(start, middle)
            with self.indent("else"):
                emit_binary_search(middle, stop)

        with self.indent("while True"):
            emit_binary_search(0, len(bodies))

    def compile_op(self, view: View) -> Evaluator:
        """Return the evaluator of `view`, which is a loop or a branch."""
        root = self._op = view.op
        _EMITTERS[root.kind](view, self)
        if root.successors:
            self._emit_branch_targets()
        else:
            self._emit_tensor_release(root)
            self._defined.update(root.results)
            self.emit(f"return {self._format_boxed(root.results)}")
        return self._create_function()

    def _create_function(self) -> Evaluator:
        captured = [value for value in self._names if value not in self._defined and self.is_unboxed(value)]
        prologue: list[str | Value] = [
            "values = interpreter.values; cost = 0; single = memoryview(bytearray(4)).cast('f')",
            *map(self._format_unboxing, captured),
            *[memref for memref in self._unpacked_names if memref not in self._defined],
        ]
        source, line_ops = ["def run(interpreter):"], [self._op]
        for nesting, line, op in [*[(1, line, None) for line in prologue], *self._lines]:
            if isinstance(line, str) or line in self._unpacked_names:
                source.append(
                    " " * nesting + (line if isinstance(line, str) else self._format_unpacking(line))
                )
                line_ops.append(op)
        # The source holds generated names and integers only; nothing in it is text from the input.
        exec(compile("\n".join(source), "<compiled loop>", "exec"), self.namespace)
        run = self.namespace["run"]

        def evaluate_op(interpreter: Interpreter) -> Any:
            try:
                return run(interpreter)
            except InterpreterError as error:
                assert error.__traceback__ is not None and error.__traceback__.tb_next is not None
                error.op = error.op or line_ops[error.__traceback__.tb_next.tb_lineno - 1]
                raise

        return evaluate_op
