"""The native side of the semantic checks: lowering one function, and running it in a child process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import Final

import numpy as np

from pyopt.dialects.builtin.ops import MODULE
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import ArrayType, StructType
from pyopt.dialects.math.libm import COMPLEX_LIBM_FUNCTIONS, LIBM_FUNCTIONS
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.driver.native_run import lower_copy
from pyopt.interfaces.data_layout import DataLayout
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import Data, get_codec
from pyopt.interp.errors import BudgetExceeded, UndefinedBehavior, UnsupportedError
from pyopt.interp.inputs import TestCase
from pyopt.interp.interpreter import Budget, Interpreter, Program
from pyopt.interp.printed_text import parse_printed_text
from pyopt.interp.signatures import SignatureMapping
from pyopt.interp.trace import Executor, Observation, Trace
from pyopt.interp.tracing_interpreter import create_observation
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTable, get_symbol_name, get_symbol_uses
from pyopt.ir.types import I8, BaseMemRefType, FunctionType
from pyopt.target.jit.errors import NativeError, NativeFault, SignatureMismatch
from pyopt.target.jit.function import NativeFunction
from pyopt.target.jit.isolation import UNSUPPORTED_STATUS, Isolation
from pyopt.target.jit.process import TIMEOUT_STATUS
from pyopt.target.jit.session import NativeSession
from pyopt.target.llvm_ir.constants import get_element_types
lazy from pyopt.target.jit.sparse_conventions import BufferConvention, HandleConvention

_TIMEOUT_SECONDS: Final = 20
_STEPS_PER_RUN: Final = 150_000  # what a native run of an original counts as, which bounds their number

_LIBRARY_FUNCTIONS: Final = frozenset(
    [
        *("malloc", "aligned_alloc", "free", "memcpy", "memset", "abort", "puts"),
        *[
            name + suffix
            for name in (LIBM_FUNCTIONS | COMPLEX_LIBM_FUNCTIONS).values()
            for suffix in ("", "f")
        ],
    ]
)
"""What lowered code calls. A check must not call any other function of the C library on generated inputs."""


def _extract_function(program: Program, function: Operation) -> Operation:
    """Return a module with copies of `function` and of the symbols that it uses, at any depth."""
    symbols = [function]
    visited = {function}
    for symbol in symbols:  # which grows
        for use in get_symbol_uses(symbol):
            target = program.find(function, SymbolRefAttr.get(use.reference.root))
            if target is not None and target not in visited:
                visited.add(target)
                symbols.append(target)
    module, body = Operation(MODULE, function.loc, [], []), Block()
    if function.parent_op is not None:
        module.attrs = function.parent_op.discardable_attrs
    module.set_regions([Region(body)])
    for symbol in symbols:
        body.append(clone_op(symbol))
    return module


def _contains_specifier(type: Type) -> bool:
    """Return whether `type` holds a lowered storage specifier: a struct that starts with an array."""
    members = get_element_types(type) if isinstance(type, StructType) else []
    return any(isinstance(member, ArrayType) for member in members[:1]) or any(
        map(_contains_specifier, members)
    )


@contextmanager
def _translate_errors() -> Iterator[None]:
    """Raise the failures of compilation and of native calls as those of the interpreter."""
    try:
        yield
    except SignatureMismatch:
        raise
    except NativeFault as fault:
        if fault.status == UNSUPPORTED_STATUS:
            raise UnsupportedError("it needs more of the sparse tensor library than is built in") from None
        raise (BudgetExceeded if fault.status == TIMEOUT_STATUS else UndefinedBehavior)(str(fault)) from None
    except NativeError as error:
        raise UnsupportedError(str(error)) from None
    except DiagnosticError as error:
        raise UnsupportedError(f"it cannot be compiled: {error.diagnostics[0].message}") from None


class _NativeTrace(Trace):
    global_bytes: dict[str, bytes]

    def read_global(self, name: str, expected: Observation | None) -> Observation | None:
        raw = self.global_bytes.get(name)
        if raw is None or expected is None:
            return None if raw is None else Observation(Array(np.frombuffer(raw, np.int8)), I8)
        if not isinstance(expected.value, Array) or expected.value.data.nbytes != len(raw):
            return None
        data = get_codec(expected.type).from_bytes(raw)
        return Observation(Array(data.reshape(expected.value.shape)), expected.type)


class _LoweredFunction:
    """A function in the llvm dialect, in a module of its own."""

    def __init__(self, program: Program, function: Operation) -> None:
        self.name = get_symbol_name(function) or ""
        self.module = _extract_function(program, function)
        dialects = {op.kind.dialect for op in self.module.walk()[1:]}
        self.had_llvm_ops = "llvm" in dialects
        if dialects != {"llvm"}:
            with _translate_errors():
                self.module = lower_copy(self.module)
        entry = llvm.FUNC.match(SymbolTable(self.module).lookup(self.name))
        types = [] if entry is None else [*entry.type.inputs, *entry.type.results]
        self.passes_specifier = any(map(_contains_specifier, types))
        layout = DataLayout(self.module)
        global_sizes = {
            variable.sym_name.value: layout.get_size(variable.global_type.value)
            for variable in llvm.GLOBAL.walk(self.module)
            if variable.constant is None and variable.thread_local_ is None
        }
        self.isolation = Isolation(_LIBRARY_FUNCTIONS, global_sizes)


class _NativeExecutor(Executor):
    """The constructor raises SignatureMismatch unless `lowered` has the signature of `mapping`."""

    is_native = True

    def __init__(
        self,
        lowered: _LoweredFunction,
        mapping: SignatureMapping,
        budget: Budget,
        session: NativeSession,
        level: int,
    ) -> None:
        super().__init__(mapping)
        self.lowered = lowered
        self.budget = budget
        self.session = session
        for type in (*mapping.type.inputs, *mapping.type.results):
            get_codec(type)  # rejects a type whose values cannot be generated or compared
        signature = FunctionType.get(
            *[
                [part for type in types for part in self._flatten_type(type)]
                for types in (mapping.type.inputs, mapping.type.results)
            ]
        )
        with _translate_errors():
            self.function = NativeFunction(
                lowered.module, lowered.name, signature, level, session, lowered.isolation
            )

    @cached_property
    def sparse_convention(self) -> BufferConvention:
        return BufferConvention() if self.lowered.passes_specifier else HandleConvention(self.session)

    def _flatten_type(self, type: Type) -> list[Type]:
        return self.sparse_convention.get_types(type) if is_sparse(type) else [type]

    def _read_value(self, type: Type, parts: Iterator[Data | None]) -> Observation:
        """Return the value of `type` that the next of `parts` hold."""
        values = [data for data in islice(parts, len(self._flatten_type(type))) if data is not None]
        if not is_sparse(type):
            return Observation(Array(values[0]), type)
        try:
            return Observation(self.sparse_convention.unpack(type, values), type)
        except (UndefinedBehavior, MemoryError, ValueError) as error:
            raise UndefinedBehavior(f"it returns a sparse tensor whose storage is invalid: {error}") from None

    def _generate_inputs(self, test_case: TestCase) -> list[Observation]:
        self.steps += _STEPS_PER_RUN
        types = self.mapping.type.inputs
        with np.errstate(all="ignore"):
            values = test_case.generate_arguments(
                Interpreter(Program(self.lowered.module), self.budget), types
            )
        return list(map(create_observation, values, types))

    def _create_arguments(self, inputs: Sequence[Observation], reference: Trace | None) -> list[Data]:
        arguments: list[Data] = []
        for input in inputs:
            assert isinstance(input.value, Array)  # the calling convention admits no other type
            arguments += (
                self.sparse_convention.pack(input.type, input.value)
                if is_sparse(input.type)
                else [input.value.data]
            )
        for index, type in zip(self.mapping.out_parameters, self.mapping.type.inputs[len(inputs) :]):
            assert reference is not None
            arguments.append(get_codec(type).from_numbers(np.full(reference.get_result_shape(index), 85)))
        return arguments

    def run(self, test_case: TestCase, reference: Trace | None, tracks_error: bool) -> Trace:
        if reference is not None and reference.calls:
            raise UnsupportedError(f"native code cannot call {reference.calls[0]}, which has no body")
        trace = _NativeTrace(self._generate_inputs(test_case) if reference is None else reference.inputs)
        with _translate_errors():
            arguments = self._create_arguments(trace.inputs, reference)
            outcome = self.function.call(arguments, _TIMEOUT_SECONDS, test_case.padding)
            printed, results, contents = self.function.printed, iter(outcome.results), iter(outcome.arguments)
            trace.results = [self._read_value(type, results) for type in self.mapping.type.results]
        for index, type in enumerate(self.mapping.type.inputs):
            parts = list(islice(contents, len(self._flatten_type(type))))
            if isinstance(type, BaseMemRefType) or index in self.mapping.result_arguments:
                trace.arguments[index] = self._read_value(type, iter(parts))
        trace.printed = parse_printed_text(printed, [] if reference is None else reference.printed)
        trace.global_bytes, trace.global_names = outcome.globals, set(outcome.globals)
        return trace


class JitBackend:
    """The `NativeBackend` of the checks. `close` ends its child processes."""

    def __init__(self, budget: Budget, compiles_reference: bool) -> None:
        self.budget = budget
        self.compiles_reference = compiles_reference
        self.reference_session, self.session = NativeSession(), NativeSession()
        self.latest: tuple[Operation, _LoweredFunction] | None = None

    def close(self) -> None:
        self.reference_session.close()
        self.session.close()

    def load_reference(self, program: Program, function: Operation, mapping: SignatureMapping) -> Executor:
        try:
            return _NativeExecutor(
                _LoweredFunction(program, function), mapping, self.budget, self.reference_session, 2
            )
        except SignatureMismatch as error:
            raise UnsupportedError(str(error)) from None

    def load_version(
        self, program: Program, function: Operation, mapping: SignatureMapping, reference: Executor
    ) -> Executor | None:
        if self.latest is None or self.latest[0] is not function:
            self.latest = function, _LoweredFunction(program, function)
        lowered = self.latest[1]
        try:
            executor = _NativeExecutor(
                lowered, mapping, self.budget, self.session, 2 if reference.is_native else 0
            )
        except SignatureMismatch:
            return None
        if isinstance(reference, _NativeExecutor) and (
            lowered.had_llvm_ops > reference.lowered.had_llvm_ops
            or executor.function.llvm_ir == reference.function.llvm_ir
        ):
            raise UnsupportedError("the lowering would only be compared with itself")
        return executor
