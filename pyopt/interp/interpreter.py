"""The interpreter, and the registry of op evaluators."""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.interfaces.function import FunctionLike
from pyopt.interp.arrays import Array, Shape, format_shape, get_static_shape
from pyopt.interp.buffers import (
    Allocation,
    Buffer,
    choose_layout,
    get_offset_range,
    holds_memrefs,
    read_elements,
)
from pyopt.interp.codecs import Codec, get_codec
from pyopt.interp.constants import convert_attribute, is_elided
from pyopt.interp.errors import (
    BudgetExceeded,
    InterpreterError,
    OutOfBounds,
    ShapeMismatch,
    UndefinedBehavior,
    UnsupportedError,
)
from pyopt.interp.memory_usage import LiveArrays
from pyopt.interp.rounding import get_float_codec
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import DIALECT_NAMES
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import (
    DYNAMIC,
    BaseMemRefType,
    FunctionType,
    ShapedType,
    TensorType,
    VectorType,
    are_sizes_compatible,
)
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.limits import MAX_CALL_DEPTH, MAX_RUN_BYTES, MAX_RUN_STEPS

type Evaluator = Callable[[Interpreter], Any]
"""Evaluates one op, and returns its result, a list of its results, or None.

That of a terminator returns the operands with which control leaves the region.
"""

ELEMENTS_PER_STEP: Final = 512
_STEPS_PER_ARRAY: Final = 8  # even a small one takes several calls of NumPy
_MAX_RANK: Final = 32  # NumPy's
_ADDRESS_SPACING: Final = 1 << 32
_CONTAINER_TYPES: Final = (BaseMemRefType, TensorType)

_EVALUATOR_FACTORIES: Final[dict[OpDef[View], Callable[[Any], Evaluator]]] = {}
_ELEMENTWISE_OPS: Final[set[OpDef[View]]] = set()


def register_evaluator_factory[V: View](
    *kinds: OpDef[V], elementwise: bool = False
) -> Callable[[Callable[[V], Evaluator]], Callable[[V], Evaluator]]:
    """Register a factory that is called once for each op of `kinds`, and returns its evaluator.

    An `elementwise` op also accepts an array in place of each scalar operand.
    """

    def register_factory(prepare: Callable[[V], Evaluator]) -> Callable[[V], Evaluator]:
        _EVALUATOR_FACTORIES.update(dict.fromkeys(kinds, prepare))
        _ELEMENTWISE_OPS.update(kinds if elementwise else ())
        return prepare

    return register_factory


def register_evaluator[V: View, R](
    *kinds: OpDef[V], elementwise: bool = False
) -> Callable[[Callable[[V, Interpreter], R]], Callable[[V, Interpreter], R]]:
    """Register a function that evaluates the ops of `kinds`. `elementwise` is as for
    `register_evaluator_factory`.
    """

    def register_function(run: Callable[[V, Interpreter], R]) -> Callable[[V, Interpreter], R]:
        register_evaluator_factory(*kinds, elementwise=elementwise)(
            lambda view: lambda interpreter: run(view, interpreter)
        )
        return run

    return register_function


def _lookup_evaluator_factory(kind: OpDef[View]) -> Callable[[Any], Evaluator] | None:
    module = f"pyopt.dialects.{kind.dialect}.eval"
    if kind not in _EVALUATOR_FACTORIES and kind.dialect in DIALECT_NAMES and find_spec(module):
        import_module(module)
    return _EVALUATOR_FACTORIES.get(kind)


def has_evaluator(kind: OpDef[View]) -> bool:
    return _lookup_evaluator_factory(kind) is not None


def is_elementwise_block(block: Block) -> bool:
    """Return whether running `block` once on arrays is equivalent to running it for each of
    their elements.
    """
    values = [*block.args, *[result for op in block.list_ops() for result in op.results]]
    if any(isinstance(value.type, ShapedType) for value in values):
        return False
    return all(has_evaluator(op.kind) and op.kind in _ELEMENTWISE_OPS for op in block.list_ops()[:-1])


def get_function_type(function: Operation) -> FunctionType:
    view = function.kind.get_view(function)
    assert isinstance(view, FunctionLike)
    return view.type


def _get_element_dtype(type: Type) -> np.dtype[Any]:
    """Return the dtype of the elements of `type`. A memref of memrefs holds `Buffer` objects."""
    return np.dtype(object) if holds_memrefs(type) else get_codec(type).dtype


class Budget:
    """The resource limits of one run. A step is one evaluated scalar op, several compiled ones, or
    `ELEMENTS_PER_STEP` elements of an array op.
    """

    __slots__ = ("bytes", "steps")

    def __init__(self, steps: int = MAX_RUN_STEPS, bytes: int = MAX_RUN_BYTES) -> None:
        self.steps = steps
        self.bytes = bytes


class Instruction:
    """An op and its evaluator. `shaped_results` are checked against their types; `dead_values` are the
    tensors that it uses last.
    """

    __slots__ = ("dead_values", "op", "shaped_results", "evaluate")

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.shaped_results = [result for result in op.results if isinstance(result.type, ShapedType)]
        self.dead_values: list[Value] = []
        self.evaluate: Evaluator = self._prepare_and_run

    def _prepare_and_run(self, interpreter: Interpreter) -> Any:
        op = self.op
        prepare = _lookup_evaluator_factory(op.kind)
        if prepare is None and (op.successors or not op.has_trait(Trait.TERMINATOR)):
            raise UnsupportedError("is unknown" if op.has_trait(Trait.UNREGISTERED) else "cannot be run")
        for result in self.shaped_results:
            shape = get_static_shape(result.type)
            interpreter.check_allocation([1 if size == DYNAMIC else size for size in shape], result.type)
        self.evaluate = (
            (lambda interpreter: interpreter.get_values(op.operands))
            if prepare is None
            else prepare(op.kind.get_view(op))
        )
        return self.evaluate(interpreter)


def _record_last_uses(block: Block, instructions: list[Instruction]) -> None:
    """Add each tensor that `block` defines to the `dead_values` of the instruction that uses it last."""
    if not instructions:
        return
    indices = {instruction.op: index for index, instruction in enumerate(instructions)}
    # The parent op evaluates the regions of a terminator after the block has finished.
    end = len(instructions) - bool(instructions[-1].op.regions)
    definitions: list[tuple[int, Value]] = [(0, argument) for argument in block.args]
    definitions += [
        (index, result) for index, item in enumerate(instructions) for result in item.shaped_results
    ]
    for index, value in definitions:
        if isinstance(value.type, TensorType):
            users = [block.find_ancestor_op(user) for user in value.users()]
            last_use = max([end if user is None else indices[user] for user in users], default=index)
            if last_use < end:
                instructions[last_use].dead_values.append(value)


class Program:
    """Immutable IR, with the caches that its runs share.

    `root` may be a detached clone of `original`, whose ancestors then resolve the symbols that `root` lacks.
    """

    def __init__(self, root: Operation, original: Operation | None = None) -> None:
        self.root = root
        self.original = original
        self.tables = SymbolTableCollection()
        self.instruction_cache: dict[Block, list[Instruction]] = {}
        self.instructions_by_op: dict[Operation, Instruction] = {}
        self.constants: dict[Attribute, Array] = {}

    def find(self, user: Operation, reference: SymbolRefAttr) -> Operation | None:
        symbol = self.tables.lookup(user, reference)
        if symbol is None and self.original is not None:
            symbol = self.tables.lookup(self.original, reference)
        return self.root if symbol is not None and symbol is self.original else symbol

    def lookup(self, user: Operation, reference: SymbolRefAttr) -> Operation:
        symbol = self.find(user, reference)
        if symbol is None:
            raise UnsupportedError(f"refers to {reference}, which is not defined")
        return symbol

    def get_instructions(self, block: Block) -> list[Instruction]:
        instructions = self.instruction_cache.get(block)
        if instructions is None:
            instructions = self.instruction_cache[block] = [Instruction(op) for op in block.list_ops()]
            _record_last_uses(block, instructions)
            self.instructions_by_op.update({instruction.op: instruction for instruction in instructions})
        return instructions

    def get_instruction(self, op: Operation) -> Instruction:
        assert op.parent is not None
        self.get_instructions(op.parent)
        return self.instructions_by_op[op]


class Interpreter:
    """The state of one run.

    `interpreter[value]` is an `Array`, a `Buffer`, a function, or an opaque value.
    """

    def __init__(self, program: Program, budget: Budget) -> None:
        self.program = program
        self.budget = budget
        self.steps = 0
        self.bytes = 0
        self.live_arrays = LiveArrays()
        self.depth = 0
        self.values: dict[Value, Any] = {}
        self.stack: list[Buffer] = []  # the allocations that are freed at the end of their scope
        self.owned_allocations: dict[Allocation, Operation] = {}  # what the program must free, and its origin
        self.addresses: dict[Allocation, int] = {}
        self.address_base = 1  # in units of `_ADDRESS_SPACING`
        self.globals: dict[Operation, Buffer] = {}
        self.printed: list[str | tuple[Array, Type]] = []  # text and scalars
        self.loop_indices: dict[
            Operation, Sequence[Array]
        ] = {}  # the current indices of each running loop op
        self.gpu_thread: dict[str, Sequence[int]] = {}  # the ids and sizes of the running GPU thread
        self.elided_op: Operation | None = None  # the first op that got placeholder values
        self.is_reference = False  # whether this run defines the expected behavior, so hints must hold
        self.tracks_error = False  # whether floats carry a bound on their rounding error
        self.min_precision = 0  # in bits; arithmetic in a less precise format gets no such bound
        self.has_non_finite_sum = False  # whether a sum of products was infinite or NaN

    # Values

    def __getitem__(self, value: Value) -> Any:
        return self.values[value]

    def get_values(self, values: Sequence[Value]) -> list[Any]:
        return [self.values[value] for value in values]

    def get_array(self, value: Value) -> Array:
        array: Array = self.values[value]
        return array

    def get_buffer(self, value: Value) -> Buffer:
        buffer: Buffer = self.values[value]
        return buffer

    def read_elements(self, value: Value) -> Array:
        return read_elements(self.values[value])

    def get_shape(self, value: Value) -> Shape:
        shape: Shape = self.values[value].shape
        return shape

    def get_integer(self, item: Value | int) -> int:
        """Return the integer `item`, for a branch or an address, so poison is undefined behavior. A true i1
        is 1.
        """
        return item if isinstance(item, int) else int(self.values[item].require_defined())

    def get_integers(self, items: Sequence[Value | int]) -> list[int]:
        return [self.get_integer(item) for item in items]

    def get_constant(self, op: Operation, attr: Attribute, type: Type) -> Array:
        if self.elided_op is None and is_elided(attr):
            self.elided_op = op
        constants = self.program.constants
        if attr not in constants:
            constants[attr] = convert_attribute(attr, type)
        return constants[attr]

    def should_bound_error(self, codec: Codec) -> bool:
        """Return whether arithmetic on the elements of `codec` gets an error bound in this run."""
        part = get_float_codec(codec) if self.tracks_error else None
        return part is not None and part.format.precision >= self.min_precision

    # Budgets and memory

    def consume_steps(self, steps: int) -> None:
        if self.steps + steps > self.budget.steps:
            raise BudgetExceeded(f"exceeds the budget of {self.budget.steps} steps")
        self.steps += steps

    def has_memory_for(self, size: int) -> bool:
        return self.bytes + self.live_arrays.byte_count + size <= self.budget.bytes

    def _require_memory(self, byte_count: int) -> None:
        if not self.has_memory_for(byte_count):
            raise BudgetExceeded(f"exceeds the budget of {self.budget.bytes >> 20} MiB of memory")

    def check_allocation(self, shape: Sequence[int], type: Type) -> Shape:
        """Check that an array of `shape` with the elements of `type` is valid and fits the budget. Return
        `shape`.
        """
        if any(size < 0 for size in shape):
            raise UndefinedBehavior(f"has the negative size {min(shape)}")
        if len(shape) > _MAX_RANK:
            raise UnsupportedError(f"has more than {_MAX_RANK} dimensions")
        self._require_memory(prod([max(size, 1) for size in shape]) * _get_element_dtype(type).itemsize)
        return tuple(shape)

    def resolve_shape(self, type: Type, dynamic: Sequence[Value]) -> Shape:
        """Return the shape of a new array of `type`, whose dynamic sizes are the values `dynamic`."""
        dynamic_sizes = iter(self.get_integers(dynamic))
        return self.check_allocation(
            [next(dynamic_sizes) if size == DYNAMIC else size for size in get_static_shape(type)], type
        )

    def allocate(self, type: Type, shape: Sequence[int], on_heap: bool = True, padding: int = 0) -> Buffer:
        """Allocate an uninitialized buffer of `type` and `shape`. `padding` is as for `choose_layout`."""
        offset, strides = choose_layout(type, self.check_allocation(shape, type), padding)
        extent = self.check_allocation([offset + get_offset_range(shape, strides)[1] + 1], type)
        self.consume_steps(extent[0] // ELEMENTS_PER_STEP)
        error = np.zeros(extent) if self.tracks_error else None
        storage = Array(np.zeros(extent, _get_element_dtype(type)), np.ones(extent, bool), error)
        self.bytes += storage.data.nbytes
        return Buffer(Allocation(storage.data.nbytes, on_heap), storage, offset, shape, strides)

    def allocate_copy(self, type: Type, source: Array, on_heap: bool = True, padding: int = 0) -> Buffer:
        buffer = self.allocate(type, source.shape, on_heap, padding)
        buffer.write(source)
        return buffer

    def allocate_on_stack(self, type: Type, shape: Sequence[int]) -> Buffer:
        self.stack.append(self.allocate(type, shape, on_heap=False))
        return self.stack[-1]

    def get_global_buffer(self, variable: Operation) -> Buffer:
        """Return the buffer of the global `variable`, evaluating its definition on first use."""
        if variable not in self.globals:
            self.globals[variable] = Instruction(variable).evaluate(self)
        return self.globals[variable]

    def record_owned(self, op: Operation, buffer: Buffer) -> Buffer:
        """Record that the program must free or return `buffer`, which `op` allocated. Return `buffer`."""
        self.owned_allocations[buffer.allocation] = op
        return buffer

    def get_address(self, buffer: Buffer) -> int:
        """Return the address of the allocation of `buffer`, which is assigned on the first query."""
        next_address = (self.address_base + len(self.addresses)) * _ADDRESS_SPACING
        return self.addresses.setdefault(buffer.allocation, next_address)

    def free(self, buffer: Buffer) -> None:
        if buffer.allocation.is_freed:
            raise UndefinedBehavior("frees memory twice")
        if not buffer.allocation.on_heap:
            raise UndefinedBehavior("frees memory that is not on the heap")
        self._release(buffer.allocation)

    def _release(self, allocation: Allocation) -> None:
        allocation.is_freed = True
        self.owned_allocations.pop(allocation, None)
        self.bytes -= allocation.size

    # Control

    def run(self, region: Region, arguments: Sequence[Any] = ()) -> list[Any]:
        """Run `region` on `arguments`, and return the operands of the terminator that exits it."""
        block = region.blocks[0]
        self.values.update(zip(block.args, arguments))
        instructions = self.program.get_instructions(block)
        self.consume_steps(len(instructions))
        results: list[Any] = self.execute(instructions) if instructions else []
        return results

    def run_scope(self, region: Region, arguments: Sequence[Any] = ()) -> list[Any]:
        """Run `region` on `arguments`, and then free its stack allocations."""
        stack_size = len(self.stack)
        results = self.run(region, arguments)
        while len(self.stack) > stack_size:
            self._release(self.stack.pop().allocation)
        return results

    def call(self, function: Operation, arguments: Sequence[Any]) -> list[Any]:
        """Call `function`, which has a body.

        Entry block arguments beyond `arguments` get new stack buffers.
        """
        if self.depth >= MAX_CALL_DEPTH:
            raise BudgetExceeded(f"exceeds the limit of {MAX_CALL_DEPTH} nested calls")
        body = function.regions[0]
        extra_types = body.entry.arg_types[len(arguments) :]
        scratch = [self.allocate_on_stack(type, get_static_shape(type)) for type in extra_types]
        caller, self.values = self.values, {}
        self.depth += 1
        results = self.run_scope(body, [*arguments, *scratch])
        self.depth -= 1
        self.values = caller
        return results

    def call_external(self, function: Operation, name: str, arguments: Sequence[Any]) -> list[Any]:
        """Evaluate a call of `function`, which has no body."""
        raise UnsupportedError(f"calls @{name}, which has no body")

    def run_entry_function(self, function: Operation, arguments: Sequence[Any]) -> list[Any]:
        """Call `function` as the entry point of the run."""
        try:
            with np.errstate(all="ignore"):
                return self.call(function, arguments)
        except RecursionError:
            raise BudgetExceeded("the run nests calls and regions too deeply") from None

    def run_ops(self, block: Block, ops: Sequence[Operation]) -> None:
        """Run the subset `ops` of `block`. Their operands must already have values."""
        self.execute(
            [instruction for instruction in self.program.get_instructions(block) if instruction.op in ops]
        )

    def execute(self, instructions: Sequence[Instruction]) -> Any:
        """Evaluate `instructions` in order, and return the outcome of the last."""
        values = self.values
        outcome = None
        try:
            for instruction in instructions:
                outcome = instruction.evaluate(self)
                results = instruction.op.results
                if type(outcome) is list:
                    values.update(zip(results, outcome))
                elif results:
                    values[results[0]] = outcome
                for result in instruction.shaped_results:
                    self._check_result(instruction.op, result)
                for value in instruction.dead_values:
                    values.pop(value, None)
        except InterpreterError as error:
            if isinstance(error, OutOfBounds) and error.op is None:
                containers = (v for v in instruction.op.operands if isinstance(v.type, _CONTAINER_TYPES))
                error.operand = next(containers, None)
                error.container = None if error.operand is None else values.get(error.operand)
            error.op = error.op or instruction.op
            raise
        return outcome

    def _check_result(self, op: Operation, result: Value) -> None:
        value, type = self.values[result], result.type
        assert isinstance(type, ShapedType)
        if isinstance(value, Array):
            self.consume_steps(_STEPS_PER_ARRAY + value.data.size // ELEMENTS_PER_STEP)
            self.live_arrays.track(value)
            self._require_memory(0)
        if (
            type.has_rank
            and not isinstance(type, VectorType)
            and not are_sizes_compatible(value.shape, type.shape)
        ):
            static_sizes = [(dim, size) for dim, size in enumerate(type.shape) if size != DYNAMIC]
            constraints = [(operand, dim, size) for operand in op.operands[:1] for dim, size in static_sizes]
            raise ShapeMismatch(
                f"gives the shape {format_shape(value.shape)}, which is not that of '{type}'", *constraints
            )

    def check_same_shapes(self, values: Sequence[Value]) -> None:
        """Raise ShapeMismatch unless all of `values` have the same run-time shape."""
        for value in values[1:]:
            expected, actual = self.get_shape(values[0]), self.get_shape(value)
            if expected != actual:
                constraints = [(value, dim, size) for dim, size in enumerate(expected)]
                constraints += [(values[0], dim, size) for dim, size in enumerate(actual)]
                raise ShapeMismatch(
                    f"has operands of the different shapes "
                    f"{format_shape(expected)} and {format_shape(actual)}",
                    *constraints,
                )
