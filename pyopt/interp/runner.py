"""Calling one function with NumPy arrays as arguments and results."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from operator import attrgetter
from typing import Any

import numpy as np

from pyopt.interp.arrays import Array, format_shape, get_static_shape
from pyopt.interp.buffers import Buffer, holds_memrefs, read_elements
from pyopt.interp.codecs import Codec, ComplexCodec, Data, FloatCodec, get_codec
from pyopt.interp.errors import InterpreterError, UndefinedBehavior, UnsupportedError
from pyopt.interp.interpreter import Budget, Interpreter, Program, get_function_type
from pyopt.interp.printing import format_array, render_fragments
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.ir.types import BaseMemRefType, IntegerType, ShapedType, are_sizes_compatible, bit_width
from pyopt.scalar.decimals import round_decimal


def collect_functions(root: Operation, prefix: str = "") -> dict[str, Operation]:
    """Return each function in `root` that has a body, by a name such as `main` or `inner::@main`."""
    if root.kind.dialect == "transform":  # a script is not part of the program
        return {}
    if root.has_trait(Trait.FUNCTION):
        return {prefix + (get_symbol_name(root) or ""): root} if root.regions[0].blocks else {}
    functions: dict[str, Operation] = {}
    children = [op for op in root.list_children() if op.regions]
    for index, op in enumerate(children):
        name = None if op.has_trait(Trait.FUNCTION) else get_symbol_name(op)
        for path, function in collect_functions(op, f"{prefix}{name}::@" if name else prefix).items():
            functions[f"{path} (in op {index})" if path in functions else path] = function
    return functions


def _to_exact_array(argument: Any) -> Data:
    """Convert `argument` to an array. Lists keep their Python numbers, which NumPy could round to float64."""
    numbers = np.asarray(argument)
    return np.array(argument, object) if isinstance(argument, (int, list, tuple)) else numbers


def _get_number_dtype(number: Any) -> np.dtype[Any]:
    """Return the dtype for the kind of `number`, regardless of its magnitude."""
    if isinstance(number, (int, Decimal)):
        return np.dtype(int if isinstance(number, int) else float)
    dtype: np.dtype[Any] = np.asarray(number).dtype
    return dtype


def _encode_numbers(codec: Codec, numbers: Data) -> Data:
    """Round `numbers` once to the type of `codec`. Raise OverflowError for a literal that is out of range."""
    if numbers.dtype != object or not isinstance(codec, (FloatCodec, ComplexCodec)):
        return codec.from_numbers(numbers)
    if isinstance(codec, ComplexCodec):
        parts = [np.vectorize(attrgetter(name), [object])(numbers) for name in ("real", "imag")]
        return codec.from_parts(*[_encode_numbers(codec.part, part) for part in parts])
    format = codec.format
    bits = [
        round_decimal(format, Decimal(number))
        if isinstance(number, (int, Decimal))
        else format.from_float(float(number))
        for number in numbers.flat
    ]
    return codec.from_values(bits).reshape(numbers.shape)


def _describe_type_mismatch(numbers: Data, type: Type) -> str | None:
    """Return why `numbers` is not a valid value of `type`, or None if it is."""
    codec = get_codec(type)
    is_unranked = isinstance(type, ShapedType) and not type.has_rank
    if not is_unranked and not are_sizes_compatible(numbers.shape, get_static_shape(type)):
        return f"is {'of shape ' * bool(numbers.shape)}{format_shape(numbers.shape)}"
    kinds = "biufc" if isinstance(codec, ComplexCodec) else "biuf" if isinstance(codec, FloatCodec) else "biu"
    dtypes = {numbers.dtype} if numbers.dtype != object else set(map(_get_number_dtype, numbers.flat))
    for dtype in sorted(dtypes if numbers.size else (), key=str):
        if dtype.kind not in kinds:
            return f"holds {dtype}"
    if numbers.size and "f" not in kinds:
        sign = codec.type.sign if isinstance(codec.type, IntegerType) else ""
        limit = 1 << bit_width(type)
        for number in (int(numbers.min()), int(numbers.max())):
            if not (0 if sign == "u" else -limit // 2) <= number < (limit // 2 if sign == "s" else limit):
                return f"holds {Decimal(number):.40g}"
    return None


class Invocation:
    """One call of a function. Its methods raise DiagnosticError."""

    def __init__(self, root: Operation, name: str, budget: Budget) -> None:
        functions = collect_functions(root)
        self.name = name.removeprefix("@")
        if self.name not in functions:
            known_names = ", ".join([f"@{other}" for other in list(functions)[:8]]) or "none"
            raise create_error_at(
                root.loc, f"there is no function @{self.name} to run; those with a body are: {known_names}"
            )
        self.function = functions[self.name]
        self.type = get_function_type(self.function)
        self.interpreter = Interpreter(Program(root), budget)
        self.arguments: list[Array | Buffer] = []
        self.results: list[Any] = []

    def create_error(self, message: str) -> DiagnosticError:
        return create_error_at(self.function.loc, message)

    def call(self, arguments: Sequence[Any]) -> None:
        """Call the function. Each of `arguments` must be convertible to a NumPy array."""
        self.bind_arguments(arguments)
        with self._report_errors():
            self.results = self.execute()

    @contextmanager
    def _report_errors(self) -> Iterator[None]:
        try:
            yield
        except InterpreterError as error:
            error.op = error.op or self.function
            raise error.as_error() from None

    def bind_arguments(self, arguments: Sequence[Any]) -> None:
        """Convert `arguments` to the types of the parameters, and store them in `self.arguments`."""
        inputs = self.type.inputs
        if len(arguments) != len(inputs):
            label = "argument" if len(inputs) == 1 else "arguments"
            raise self.create_error(
                f"@{self.name} takes {len(inputs)} {label}, but was given {len(arguments)}"
            )
        with self._report_errors(), np.errstate(all="ignore"):
            self.arguments = [
                self._convert_argument(index, argument) for index, argument in enumerate(arguments)
            ]

    def execute(self) -> list[Any]:
        """Run the function on `self.arguments`, and return its results."""
        return self.interpreter.run_entry_function(self.function, self.arguments)

    def _convert_argument(self, index: int, argument: Any) -> Array | Buffer:
        type = self.type.inputs[index]
        try:
            numbers = _to_exact_array(argument)
        except ValueError:
            raise self.create_error(
                f"argument {index} of @{self.name} has rows of different lengths"
            ) from None
        is_splat = not numbers.shape and isinstance(type, ShapedType) and type.is_static
        shape = self.interpreter.check_allocation(get_static_shape(type), type) if is_splat else numbers.shape
        if error_message := _describe_type_mismatch(
            numbers, type.get_element_type_or_self() if is_splat else type
        ):
            raise self.create_error(
                f"argument {index} of @{self.name} {error_message}, which does not fit '{type}'"
            )
        try:
            array = Array(_encode_numbers(get_codec(type), numbers)).broadcast(shape)
        except OverflowError:
            raise self.create_error(
                f"argument {index} of @{self.name} is outside the range of '{type}'"
            ) from None
        return self.interpreter.allocate_copy(type, array) if isinstance(type, BaseMemRefType) else array

    @property
    def printed(self) -> str:
        return render_fragments(self.interpreter.printed)

    @property
    def warning(self) -> Diagnostic | None:
        op = self.interpreter.elided_op
        message = "these values are elided, so the run used seeded placeholders for all elided values"
        return None if op is None else Diagnostic("warning", op.loc, message)

    def _read_elements(self, description: str, value: Any, type: Type) -> Array:
        try:
            if not isinstance(value, (Array, Buffer)) or holds_memrefs(type):
                raise UnsupportedError("is not numeric")
            return read_elements(value)
        except (UndefinedBehavior, UnsupportedError) as error:
            raise self.create_error(f"{description} of @{self.name} {error}") from None

    def to_numpy(self, description: str, value: Any, type: Type) -> Data:
        array = self._read_elements(description, value, type)
        if array.has_poison:
            position = f" at {np.argwhere(array.mask)[0].tolist()}" if array.shape else ""
            raise self.create_error(f"{description} of @{self.name} is poison or uninitialized{position}")
        codec = get_codec(type)
        numbers = np.array(codec.to_numbers(array.data), order="C")
        if (
            isinstance(codec, FloatCodec)
            and codec.format.is_wide
            and any(codec.format.is_finite(bits) for bits in array.data[np.isinf(numbers)])
        ):
            raise self.create_error(f"{description} of @{self.name} is outside the range of float64")
        return numbers

    def get_numpy_results(self) -> list[Data]:
        pairs = enumerate(zip(self.results, self.type.results))
        return [self.to_numpy(f"result {index}", value, type) for index, (value, type) in pairs]

    def format_results(self) -> list[str]:
        """Return a line for each result, in attribute syntax."""
        lines = []
        for index, (value, type) in enumerate(zip(self.results, self.type.results)):
            text = format_array(self._read_elements(f"result {index}", value, type), type)
            lines.append(
                f"dense<{text}> : {type}\n" if isinstance(type, ShapedType) else f"{text} : {type}\n"
            )
        return lines

    def write_back_memrefs(self, arguments: Sequence[Any]) -> None:
        """Copy the final contents of each memref argument into its NumPy array in `arguments`."""
        for index, (argument, value) in enumerate(zip(arguments, self.arguments)):
            if (
                isinstance(value, Buffer)
                and isinstance(argument, np.ndarray)
                and not value.allocation.is_freed
            ):
                type = self.type.inputs[index]
                codec = get_codec(type)
                numbers = self.to_numpy(f"argument {index}", value, type)
                changed = codec.to_values(value.read().data) != codec.to_values(codec.from_numbers(argument))
                if np.any(changed):
                    np.copyto(argument, numbers, "unsafe", changed)
