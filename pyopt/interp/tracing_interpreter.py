"""Interpreting a function on a test case, and recording its observable behavior."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod
from typing import Any

import numpy as np

from pyopt.interp.arrays import Array
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import get_codec
from pyopt.interp.errors import InterpreterError, UndefinedBehavior, UnsupportedError
from pyopt.interp.inputs import OpaqueValue, TestCase
from pyopt.interp.interpreter import Budget, Interpreter, Program, get_function_type
from pyopt.interp.signatures import SignatureMapping
from pyopt.interp.trace import Executor, Observation, Trace
from pyopt.ir.attributes import SymbolRefAttr, TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.types import BaseMemRefType, ComplexType, FloatType


def create_observation(value: Any, type: Type) -> Observation:
    if isinstance(value, Buffer):
        get_codec(type)  # rejects a memref of memrefs, which cannot be compared
        try:
            return Observation(value.read(), type)
        except UndefinedBehavior:
            return Observation(None)
    if isinstance(value, Operation):
        return Observation(f"@{get_symbol_name(value)}")
    return Observation(value.name if isinstance(value, OpaqueValue) else value, type)


def _find_min_precision(functions: Iterable[Operation]) -> int:
    """Return the precision in bits of the least precise float type in `functions`, or 0 if there is none."""
    ops = [op for function in functions for op in function.walk()]
    elements = {
        type.get_element_type_or_self() for op in ops for type in (*op.operand_types, *op.result_types)
    }
    parts = [type.element if isinstance(type, ComplexType) else type for type in elements]
    return min([type.format.precision for type in parts if isinstance(type, FloatType)], default=0)


class _InterpretedTrace(Trace):
    def __init__(self, interpreter: Interpreter, function: Operation) -> None:
        super().__init__([])
        self.interpreter = interpreter
        self.function = function

    def find_symbol(self, name: str) -> Operation | None:
        accessed = (variable for variable in self.interpreter.globals if get_symbol_name(variable) == name)
        return next(accessed, None) or self.interpreter.program.find(self.function, SymbolRefAttr.get(name))

    def read_global(self, name: str, expected: Observation | None) -> Observation | None:
        variable = self.find_symbol(name)
        type = None if variable is None else variable.get_attr("type")
        if variable is None or variable.regions or not isinstance(type, TypeAttr):
            return None
        memory = self.interpreter.get_global_buffer(variable)
        return None if memory.allocation.is_constant else create_observation(memory, type.value)


class _TracingInterpreter(Interpreter):
    """An external function is assumed to read its arguments and to return seeded values."""

    def __init__(self, executor: InterpretedFunction, test_case: TestCase, reference: Trace | None) -> None:
        super().__init__(executor.program, executor.budget)
        self.test_case = test_case
        self.reference = reference
        self.is_reference = reference is None
        self.address_base = test_case.address_base
        self.trace = _InterpretedTrace(self, executor.function)
        self.call_counts: Counter[str] = Counter()

    def call(self, function: Operation, arguments: Sequence[Any]) -> list[Any]:
        self.trace.called_functions.add(function)
        return super().call(function, arguments)

    def call_external(self, function: Operation, name: str, arguments: Sequence[Any]) -> list[Any]:
        if isinstance(self.reference, _InterpretedTrace) and self.reference.find_symbol(name) is None:
            raise UnsupportedError(f"calls @{name}, which the original does not declare")
        type = get_function_type(function)
        self.trace.calls.append(f"@{name}")
        self.call_counts[name] += 1
        call = f"call {self.call_counts[name]} of @{name}"
        for index, (argument, input) in enumerate(zip(arguments, type.inputs)):
            self.consume_steps(10 + (prod(argument.shape) // 64 if isinstance(argument, Buffer) else 0))
            self.trace.call_arguments[f"argument {index} in {call}"] = create_observation(argument, input)
        self._release_ownership(arguments)
        return [
            self.test_case.generate_value(self, result, f"result {n} of {call}")
            for n, result in enumerate(type.results)
        ]

    def _release_ownership(self, values: Sequence[Any]) -> None:
        for value in values:
            if isinstance(value, Buffer):
                self.owned_allocations.pop(value.allocation, None)

    def _create_arguments(self, types: Sequence[Type], mapping: SignatureMapping) -> list[Any]:
        if self.reference is None:
            return self.test_case.generate_arguments(self, types)
        arguments = [
            self.test_case.create_value(self, type, input.value)
            if isinstance(input.value, Array)
            else OpaqueValue(input.value or "")
            for input, type in zip(self.reference.inputs, types)
        ]
        for index, type in zip(mapping.out_parameters, types[len(arguments) :]):
            arguments.append(self.allocate(type, self.reference.get_result_shape(index)))
        return arguments

    def trace_function(self, mapping: SignatureMapping) -> Trace:
        trace, type = self.trace, get_function_type(self.trace.function)
        with np.errstate(all="ignore"):
            arguments = self._create_arguments(type.inputs, mapping)
        trace.inputs = list(map(create_observation, arguments, type.inputs))
        results = self.run_entry_function(trace.function, arguments)
        trace.results = list(map(create_observation, results, type.results))
        for index, input in enumerate(type.inputs):
            if isinstance(input, BaseMemRefType) or index in mapping.result_arguments:
                trace.arguments[index] = create_observation(arguments[index], input)
        self._release_ownership(results)
        trace.leaked_op = next(iter(self.owned_allocations.values()), None)
        trace.global_names = {get_symbol_name(variable) or "" for variable in self.globals}
        trace.printed, trace.steps, trace.elided_op = self.printed, self.steps, self.elided_op
        trace.has_non_finite_sum, trace.uses_addresses = self.has_non_finite_sum, bool(self.addresses)
        return trace


class InterpretedFunction(Executor):
    def __init__(
        self, program: Program, function: Operation, mapping: SignatureMapping, budget: Budget
    ) -> None:
        super().__init__(mapping)
        self.program = program
        self.function = function
        self.budget = budget

    def run(self, test_case: TestCase, reference: Trace | None, tracks_error: bool) -> Trace:
        interpreter = _TracingInterpreter(self, test_case, reference)
        interpreter.tracks_error = tracks_error
        if tracks_error and reference is not None:
            # A rewrite must not widen its own tolerance by computing less precisely than the original.
            interpreter.min_precision = _find_min_precision(reference.called_functions)
        try:
            return interpreter.trace_function(self.mapping)
        except InterpreterError as error:
            error.op = error.op or self.function
            raise
        finally:
            self.steps += interpreter.steps
