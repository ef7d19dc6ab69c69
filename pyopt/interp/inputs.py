"""Seeded test inputs for a function: typical and edge-case values, at several dynamic sizes."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.interp.arrays import Array, get_static_shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import BooleanCodec, Codec, ComplexCodec, Data, FloatCodec, IntegerCodec, get_codec
from pyopt.interp.constants import create_generator
from pyopt.interp.errors import OutOfBounds, ShapeMismatch
from pyopt.interp.interpreter import ELEMENTS_PER_STEP, Interpreter
from pyopt.interp.signatures import has_encoding
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.elements import is_numeric
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, INDEX, BaseMemRefType, ShapedType, bit_width
from pyopt.ir.values import BlockArgument, Value
from pyopt.scalar.ints import get_signed_max, get_signed_min

# Strategies for the elements of an argument.
TYPICAL: Final = "ordinary"  # of either sign, and of moderate size
SMALL: Final = "small"  # positive floats, and integers that can index
EDGE_CASES: Final = "edges"

# Strategies for scalar integers, which are often sizes and offsets.
SIZES: Final = "sizes"  # each is the dynamic size of the test case
ZEROS: Final = "zeros"
ONES: Final = "ones"
MIXED: Final = "mixed"  # any of those, or a number near them

_MAX_SIZE: Final = 1 << 16
_MAX_GROWN_SIZE: Final = 1 << 12
_MAX_GUESSED_SIZE: Final = 128
_SPARSE_DENSITY: Final = 0.4

_FLOAT_EDGES: Final = (0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 255.0, np.inf, -np.inf, np.nan)
_INDEX_EDGES: Final = (0, 1, -1, -3, 2, 129, 70000, -70000, (1 << 32) + 5)

_STRATEGIES: Final = (
    (TYPICAL, SIZES, 4),
    (TYPICAL, ZEROS, 7),
    (EDGE_CASES, EDGE_CASES, 3),
    (SMALL, MIXED, 8),
    (TYPICAL, MIXED, None),
    (SMALL, ONES, 1),
    (EDGE_CASES, MIXED, 5),
    (TYPICAL, EDGE_CASES, 2),
    (SMALL, ZEROS, 16),
    (TYPICAL, TYPICAL, 0),
    (SMALL, MIXED, None),
    (EDGE_CASES, EDGE_CASES, 4),
)
"""The element strategy, integer strategy and dynamic size of each test case. None samples each size."""


def _choose_strategy(
    number: int, interesting_values: Sequence[int], seed: int
) -> tuple[str, str, int | None]:
    """Return the element strategy, integer strategy and dynamic size of test case `number`.

    After `_STRATEGIES`, every second case uses edge values, and every fourth takes its size from
    `interesting_values`.
    """
    if number < len(_STRATEGIES):
        return _STRATEGIES[number]
    if number % 4 != 3:
        return (EDGE_CASES, EDGE_CASES, 3) if number % 2 == 0 else (TYPICAL, TYPICAL, 2)
    elements, integers, size = _STRATEGIES[number // 4 % len(_STRATEGIES)]
    sizes = [candidate for candidate in interesting_values if 0 < candidate <= 1024]
    return elements, integers, int(create_generator(str(number), seed).choice(sizes)) if sizes else size


class OpaqueValue:
    """An argument of a non-numeric type, which can only be forwarded."""

    def __init__(self, name: str) -> None:
        self.name = name


class TestCaseGenerator:
    """The test cases for `function`. The first has `arguments`, if there are any."""

    def __init__(self, function: Operation, seed: int, arguments: Sequence[Array] | None) -> None:
        self.function = function
        self.seed = seed
        self.arguments = arguments
        self.grown_sizes: dict[
            tuple[int, int], int
        ] = {}  # what accesses last needed, by argument and dimension
        numbers: set[int] = set()
        types: set[Type] = set()
        for op in function.walk():
            if isinstance(value := op.get_attr("value"), IntegerAttr):
                numbers.add(value.value)
            types.update(op.operand_types, op.result_types)
        numbers.update([size for type in types if isinstance(type, ShapedType) for size in type.shape])
        # The integers in the function are likely boundaries for its comparisons and sizes.
        self.interesting_values = sorted([number for number in numbers if abs(number) < 1 << 32])
        self.has_sparse_tensors = any(map(has_encoding, types))

    def __iter__(self) -> Iterator[TestCase]:
        if self.arguments is not None:
            yield TestCase(self, 0, self.arguments)
        yield from (TestCase(self, number) for number in count())


class TestCase:
    """A deterministic generator of one set of inputs, unless it has `supplied_arguments`."""

    def __init__(
        self, generator: TestCaseGenerator, number: int, supplied_arguments: Sequence[Array] | None = None
    ) -> None:
        self.generator = generator
        self.number = number
        self.seed = generator.seed
        self.interesting_values = generator.interesting_values
        self.supplied_arguments = supplied_arguments
        self.element_strategy, self.integer_strategy, self.size = _choose_strategy(
            number, self.interesting_values, self.seed
        )
        if generator.has_sparse_tensors and self.element_strategy == EDGE_CASES:
            self.element_strategy = (
                TYPICAL  # an absent entry times an infinity is 0, but a zero times it is NaN
            )
        self.padding = number % 3 // 2  # for dynamic offsets and strides
        self.address_base = 1
        self.size_overrides: dict[tuple[int, int], int] = {}  # the sizes of dimensions of arguments
        self.integer_overrides: dict[int, int] = {}
        self.arguments: list[Any] = []  # the latest that were generated

    def generate_arguments(self, interpreter: Interpreter, types: Sequence[Type]) -> list[Any]:
        self.arguments = [
            self.generate_value(interpreter, type, f"argument {index}", index)
            if self.supplied_arguments is None
            else self.create_value(interpreter, type, self.supplied_arguments[index])
            for index, type in enumerate(types)
        ]
        return self.arguments

    def create_value(self, interpreter: Interpreter, type: Type, array: Array) -> Array | Buffer:
        """Return the value of `type` that has the elements `array`."""
        is_memref = isinstance(type, BaseMemRefType)
        return interpreter.allocate_copy(type, array, padding=self.padding) if is_memref else array

    def generate_value(self, interpreter: Interpreter, type: Type, name: str, index: int = -1) -> Any:
        """Generate the value of `type` for the input `name`."""
        if not isinstance(type, ShapedType) and not is_numeric(type):
            return OpaqueValue(name)
        random, codec = create_generator(f"{name} of trial {self.number}", self.seed), get_codec(type)
        if not isinstance(type, ShapedType):
            return Array(self._generate_scalar(random, codec, name, index))
        sizes = get_static_shape(type) if type.has_rank else (DYNAMIC, DYNAMIC)
        sampled_sizes = [int(random.integers(2, 7)) if self.size is None else self.size for _ in sizes]
        shape = [
            self.size_overrides.get((index, dim), sampled_sizes[dim]) if size == DYNAMIC else size
            for dim, size in enumerate(sizes)
        ]
        interpreter.consume_steps(2 * prod(interpreter.check_allocation(shape, type)) // ELEMENTS_PER_STEP)
        data = _generate_elements(random, codec, shape, self.element_strategy)
        if has_encoding(type):
            data = np.where(random.random(shape) < _SPARSE_DENSITY, data, codec.from_numbers(0))
        return self.create_value(interpreter, type, Array(data))

    def _generate_scalar(self, random: np.random.Generator, codec: Codec, name: str, index: int) -> Data:
        strategy = self.integer_strategy if isinstance(codec, IntegerCodec) else self.element_strategy
        size = 3 if self.size is None else self.size
        if index in self.integer_overrides:
            return codec.from_numbers(self.integer_overrides[index])
        if strategy == EDGE_CASES and isinstance(codec, (FloatCodec, IntegerCodec)):
            edges = _get_edge_values(codec)  # sampled without replacement
            cycle, position = divmod(self.number // 2, len(edges))
            return np.asarray(
                edges[
                    create_generator(f"{name} in lap {cycle}", self.seed).permutation(len(edges))[position]
                ],
                codec.dtype,
            )
        if (
            strategy == TYPICAL
            and isinstance(codec, IntegerCodec)
            and self.interesting_values
            and random.random() < 0.5
        ):
            return codec.from_numbers(random.choice(self.interesting_values) + random.integers(-1, 2))
        choices = {SIZES: [size], ZEROS: [0], ONES: [1], MIXED: [0, 0, 1, 1, 2, 3, size, size, size + 1]}
        return (
            codec.from_numbers(random.choice(choices[strategy]))
            if strategy in choices
            else _generate_elements(random, codec, (), strategy)
        )

    def apply_size_constraints(self, mismatch: ShapeMismatch) -> bool:
        """Resize the arguments to satisfy `mismatch.constraints`.

        Return whether any changed.
        """
        resized_value = None
        for value, dim, size in mismatch.constraints if self.supplied_arguments is None else ():
            size_source = _find_size_source(value, dim, self.generator.function)
            if size_source is None or not 0 <= size < _MAX_SIZE or resized_value not in (None, value):
                continue
            table: dict[Any, int] = (
                self.integer_overrides if isinstance(size_source, int) else self.size_overrides
            )
            if size_source not in table or table[size_source] < size:
                table[size_source] = size
                resized_value = value
        return resized_value is not None

    def grow_argument(self, access: OutOfBounds) -> bool:
        """Enlarge the dynamic dimension of an argument that `access` exceeds. Return whether there is one.

        To need few attempts, the first growth applies the sizes of earlier test cases, and a dimension grows
        to the largest static one and then doubles.
        """
        if access.operand is None or self.supplied_arguments is not None:
            return False
        function = self.generator.function
        parameters = zip(function.regions[0].entry.args, self.arguments)
        operand = next(
            (value for value, argument in parameters if argument is access.container), access.operand
        )
        key = _find_size_source(operand, access.dim, function)
        if (
            not isinstance(key, tuple)
            or not self.size_overrides.get(key, 0) <= access.index < _MAX_GROWN_SIZE
        ):
            return False
        grown_sizes = self.generator.grown_sizes
        if key not in self.size_overrides and access.index < grown_sizes.get(key, 0):
            self.size_overrides = grown_sizes | self.size_overrides
            return True
        static_sizes = [
            size for type in function.regions[0].entry.arg_types for size in get_static_shape(type)
        ]
        guess = 2 * self.size_overrides.get(key, 0) or min(max(static_sizes, default=0), _MAX_GUESSED_SIZE)
        self.size_overrides[key] = grown_sizes[key] = max(guess, access.index + 1)
        return True


def _find_size_source(value: Value, dim: int, function: Operation) -> tuple[int, int] | int | None:
    """Return the argument dimension, or the integer argument, that probably determines dimension `dim` of
    `value`.
    """
    while not isinstance(value, BlockArgument):
        op, type = value.defining_op, value.type
        assert op is not None
        if SHAPED_DIM.is_implemented_by(op.kind):
            value, dim = op.operands[0], op.operands[1].as_int or 0
        elif not isinstance(type, ShapedType) or dim >= type.rank or type.shape[dim] != DYNAMIC:
            return None
        elif shaped := [
            v for v in op.operands if isinstance(v.type, ShapedType) and v.type.rank == type.rank
        ]:
            value = shaped[-1]
        elif len(op.operands) == type.dynamic_dims:
            value = op.operands[type.shape[:dim].count(DYNAMIC)]
        else:
            return None
    if value.block.parent_op is not function:
        return None
    if not isinstance(value.type, ShapedType):
        return value.index
    return (value.index, dim) if value.type.shape[dim : dim + 1] in ((DYNAMIC,), ()) else None


@cache
def _get_edge_values(codec: Codec) -> Data:
    if isinstance(codec, FloatCodec):
        return codec.from_numbers(_FLOAT_EDGES)
    width = bit_width(codec.type)
    extremes = (
        get_signed_min(width),
        get_signed_max(width),
        get_signed_max(width // 2) + 1,
        width,
        width - 1,
    )
    return codec.from_numbers(
        np.array(_INDEX_EDGES if codec.type is INDEX else (0, 1, -1, 2, *extremes), object)
    )


def _generate_elements(
    random: np.random.Generator, codec: Codec, shape: Sequence[int], strategy: str
) -> Data:
    if isinstance(codec, ComplexCodec):
        return codec.from_parts(*[_generate_elements(random, codec.part, shape, strategy) for _ in "ri"])
    if isinstance(codec, BooleanCodec):
        return np.asarray(random.random(shape) < 0.5)
    if isinstance(codec, FloatCodec):
        # Few significant bits keep most sums exact in any order.
        numbers = random.integers(1 if strategy == SMALL else -32, 33, shape, np.int8) / np.float32(16)
    else:
        numbers = random.integers(0, 2, shape) if strategy == SMALL else random.integers(-100, 101, shape)
    data = codec.from_numbers(numbers)
    if strategy != EDGE_CASES:
        return data
    edge_values = np.asarray(
        _get_edge_values(codec)[random.integers(len(_get_edge_values(codec)), size=shape)], codec.dtype
    )
    return np.where(random.random(shape) < 0.5, edge_values, data)
