"""Affine maps and integer sets, which are attributes."""

from collections.abc import Iterable, Sequence
from typing import Final

from pyopt.ir.affine.expr import CONSTANT, DIM, ZERO, AffineExpr, get_constant_expr, get_dim_expr
from pyopt.ir.affine.simplify import simplify_expr
from pyopt.ir.base import Attribute, AttributePrinter
from pyopt.support.lifetime import register_cache, register_intern_table, register_release_hook


def _format_inputs(num_dims: int, num_symbols: int) -> str:
    dims = ", ".join([f"d{i}" for i in range(num_dims)])
    symbols = ", ".join([f"s{i}" for i in range(num_symbols)])
    return f"({dims})[{symbols}]" if num_symbols else f"({dims})"


class AffineMap(Attribute):
    """A function from dimensions and symbols to a list of indices.

    `used_dims` and `used_symbols` are bit masks of the inputs that some result mentions.
    `single_constant` is the value of a map with one, constant, result, and otherwise None.
    """

    __slots__ = (
        "_simplified",
        "has_division",
        "num_dims",
        "num_inputs",
        "num_symbols",
        "results",
        "single_constant",
        "used_dims",
        "used_symbols",
    )

    def __init__(self, num_dims: int, num_symbols: int, results: tuple[AffineExpr, ...]) -> None:
        super().__init__()
        self.num_dims = num_dims
        self.num_symbols = num_symbols
        self.num_inputs = num_dims + num_symbols
        self.results = results
        self.used_dims = 0
        self.used_symbols = 0
        self.has_division = False
        self.single_constant = results[0].value if len(results) == 1 and results[0].is_constant else None
        self._simplified: AffineMap | None = None
        for result in results:
            self.has_division = self.has_division or result.has_division
            self.used_dims |= result.dims
            self.used_symbols |= result.symbols

    @staticmethod
    def get(num_dims: int, num_symbols: int, results: tuple[AffineExpr, ...]) -> AffineMap:
        key = (num_dims, num_symbols, results)
        found = _MAPS.get(key)
        if found is None:
            found = _MAPS[key] = AffineMap(num_dims, num_symbols, results)
        return found

    @staticmethod
    def get_identity(rank: int) -> AffineMap:
        return AffineMap.get_projection(rank, range(rank))

    @staticmethod
    def get_minor_identity(num_dims: int, num_results: int) -> AffineMap:
        """Return the map that keeps the last `num_results` of `num_dims` dimensions."""
        return AffineMap.get_projection(num_dims, range(max(num_dims - num_results, 0), num_dims))

    @staticmethod
    def get_projection(num_dims: int, positions: Iterable[int]) -> AffineMap:
        """Return the map whose results are the dimensions at `positions`."""
        return AffineMap.get(num_dims, 0, tuple([get_dim_expr(position) for position in positions]))

    @staticmethod
    def get_permutation(positions: Sequence[int]) -> AffineMap:
        return AffineMap.get_projection(len(positions), positions)

    @staticmethod
    def get_constant(value: int) -> AffineMap:
        """`() -> (value)`."""
        found = _CONSTANT_MAPS.get(value)
        if found is None:
            found = _CONSTANT_MAPS[value] = AffineMap.get(0, 0, (get_constant_expr(value),))
        return found

    @staticmethod
    def infer(results: Sequence[AffineExpr]) -> AffineMap:
        """Return the map of `results` with the smallest dimension and symbol counts."""
        num_dims = max([result.dims.bit_length() for result in results], default=0)
        num_symbols = max([result.symbols.bit_length() for result in results], default=0)
        return AffineMap.get(num_dims, num_symbols, tuple(results))

    @staticmethod
    def concatenate(maps: Sequence[AffineMap]) -> AffineMap:
        """Concatenate the results of `maps`, which share their dimensions and keep their own symbols."""
        results: list[AffineExpr] = []
        num_dims = num_symbols = 0
        for part in maps:
            results += [result.shift_symbols(num_symbols) for result in part.results]
            num_dims = max(num_dims, part.num_dims)
            num_symbols += part.num_symbols
        return AffineMap.get(num_dims, num_symbols, tuple(results))

    def to_text(self, printer: AttributePrinter) -> str:
        return f"affine_map<{self.format_bare()}>"

    def get_alias_prefix(self) -> str:
        return "map"

    def format_bare(self) -> str:
        """Return the text without `affine_map<...>` around it."""
        results = ", ".join([str(result) for result in self.results])
        return f"{_format_inputs(self.num_dims, self.num_symbols)} -> ({results})"

    @property
    def num_results(self) -> int:
        return len(self.results)

    @property
    def is_empty(self) -> bool:
        return self.num_inputs == 0 and not self.results

    @property
    def is_identity(self) -> bool:
        """Whether the results are the dimensions in order. Unused symbols are allowed."""
        return len(self.results) == self.num_dims and self._has_trailing_dim_results()

    @property
    def is_minor_identity(self) -> bool:
        """Whether the results are the last dimensions in order."""
        return self.num_symbols == 0 and self._has_trailing_dim_results()

    def _has_trailing_dim_results(self) -> bool:
        position = self.num_dims - len(self.results)
        for result in self.results:
            if result.kind != DIM or result.value != position:
                return False
            position += 1
        return True

    @property
    def is_permutation(self) -> bool:
        return len(self.results) == self.num_dims and self.is_projected_permutation()

    def is_projected_permutation(self, allow_zeros: bool = False) -> bool:
        """Whether the results are distinct dimensions or, if allowed, the constant 0."""
        if self.num_symbols or len(self.results) > self.num_dims:
            return False
        seen = 0
        for result in self.results:
            if result.kind == DIM and not seen & result.dims:
                seen |= result.dims
            elif not (allow_zeros and result is ZERO):
                return False
        return True

    @property
    def is_constant(self) -> bool:
        return all(result.kind == CONSTANT for result in self.results)

    def uses_dim(self, position: int) -> bool:
        return (self.used_dims >> position) & 1 == 1

    def uses_symbol(self, position: int) -> bool:
        return (self.used_symbols >> position) & 1 == 1

    def get_unused_dims(self) -> list[int]:
        return [position for position in range(self.num_dims) if not self.uses_dim(position)]

    def get_dim_positions(self) -> list[int]:
        """Return the position of each result that is a dimension, and -1 for any other."""
        return [result.value if result.kind == DIM else -1 for result in self.results]

    def get_result_position(self, position: int) -> int | None:
        """Return the index of the result that is dimension `position`, if any."""
        expected = get_dim_expr(position)
        return self.results.index(expected) if expected in self.results else None

    def get_broadcast_results(self) -> list[int]:
        """Return the indices of the results that are the constant 0."""
        return [index for index, result in enumerate(self.results) if result is ZERO]

    def permute[T](self, items: Sequence[T]) -> list[T]:
        """Apply this projected permutation to `items`, one for each dimension."""
        return [items[result.value] for result in self.results]

    def with_results(self, results: Iterable[AffineExpr]) -> AffineMap:
        return AffineMap.get(self.num_dims, self.num_symbols, tuple(results))

    def select_results(self, positions: Iterable[int]) -> AffineMap:
        return self.with_results([self.results[position] for position in positions])

    def drop_results(self, positions: Iterable[int]) -> AffineMap:
        dropped = set(positions)
        return self.with_results([result for i, result in enumerate(self.results) if i not in dropped])

    def replace(
        self, dims: Sequence[AffineExpr], symbols: Sequence[AffineExpr], num_dims: int, num_symbols: int
    ) -> AffineMap:
        """Substitute the inputs by position, and return a map of `num_dims` and `num_symbols` inputs."""
        results = [result.replace(dims, symbols) for result in self.results]
        return AffineMap.get(num_dims, num_symbols, tuple(results))

    def shift_dims(self, shift: int, start: int = 0) -> AffineMap:
        """Insert `shift` unused dimensions at `start`."""
        if shift == 0:
            return self
        results = [result.shift_dims(shift, start) for result in self.results]
        return AffineMap.get(self.num_dims + shift, self.num_symbols, tuple(results))

    def shift_symbols(self, shift: int, start: int = 0) -> AffineMap:
        """Insert `shift` unused symbols at `start`."""
        if shift == 0:
            return self
        results = [result.shift_symbols(shift, start) for result in self.results]
        return AffineMap.get(self.num_dims, self.num_symbols + shift, tuple(results))

    def compose(self, inner: AffineMap) -> AffineMap:
        """Return this map applied to the results of `inner`. This map's symbols come first."""
        inputs = inner.shift_symbols(self.num_symbols)
        return self.replace(inputs.results, (), inputs.num_dims, inputs.num_symbols)

    def invert_permutation(self) -> AffineMap | None:
        """Return the map from the results to the dimensions, or None if a dimension is not a result."""
        if self.is_empty:
            return self
        inverse = self.invert_with_broadcast()
        return None if ZERO in inverse.results else inverse

    def invert_with_broadcast(self) -> AffineMap:
        """Invert the map as `invert_permutation` does, with 0 for each dimension that is not a result."""
        sources = [ZERO] * self.num_dims
        for index, result in enumerate(self.results):
            if result.kind == DIM and sources[result.value] is ZERO:
                sources[result.value] = get_dim_expr(index)
        return AffineMap.get(len(self.results), 0, tuple(sources))

    def simplify(self) -> AffineMap:
        if self._simplified is None:
            self._simplified = self.with_results([simplify_expr(result) for result in self.results])
        return self._simplified

    def evaluate(self, inputs: Sequence[int]) -> list[int] | None:
        """Return the results for `inputs`, dimensions followed by symbols, or None if one is undefined."""
        symbols = inputs[self.num_dims :]
        values: list[int] = []
        for result in self.results:
            value = result.evaluate(inputs, symbols)
            if value is None:
                return None
            values.append(value)
        return values

    def fold(self, inputs: Sequence[int | None]) -> AffineMap:
        """Replace by a constant each result that is defined and whose `inputs` are all known."""
        symbols = inputs[self.num_dims :]
        values = [result.evaluate(inputs, symbols) for result in self.results]
        return self.with_results(
            [
                result if value is None else get_constant_expr(value)
                for result, value in zip(self.results, values)
            ]
        )


class IntegerSet(Attribute):
    """The points at which each constraint is zero (where `equalities` says so) or not negative."""

    __slots__ = ("constraints", "equalities", "num_dims", "num_inputs", "num_symbols")

    def __init__(
        self,
        num_dims: int,
        num_symbols: int,
        constraints: tuple[AffineExpr, ...],
        equalities: tuple[bool, ...],
    ) -> None:
        super().__init__()
        self.num_dims = num_dims
        self.num_symbols = num_symbols
        self.num_inputs = num_dims + num_symbols
        self.constraints = constraints
        self.equalities = equalities

    @staticmethod
    def get(
        num_dims: int, num_symbols: int, constraints: tuple[AffineExpr, ...], equalities: tuple[bool, ...]
    ) -> IntegerSet:
        key = (num_dims, num_symbols, constraints, equalities)
        found = _SETS.get(key)
        if found is None:
            found = _SETS[key] = IntegerSet(num_dims, num_symbols, constraints, equalities)
        return found

    def to_text(self, printer: AttributePrinter) -> str:
        constraints = ", ".join(
            [f"{expr} {'==' if equal else '>='} 0" for expr, equal in zip(self.constraints, self.equalities)]
        )
        return f"affine_set<{_format_inputs(self.num_dims, self.num_symbols)} : ({constraints})>"

    def get_alias_prefix(self) -> str:
        return "set"

    def as_map(self) -> AffineMap:
        """Return the map from a point to the left-hand sides of the constraints."""
        return AffineMap.get(self.num_dims, self.num_symbols, self.constraints)

    def with_map(self, sides: AffineMap) -> IntegerSet:
        """Return the set with the same comparisons on the results of `sides`."""
        return IntegerSet.get(sides.num_dims, sides.num_symbols, sides.results, self.equalities)

    def contains(self, point: Sequence[int]) -> bool | None:
        """Whether every constraint holds, or None if one is undefined."""
        sides = self.as_map().evaluate(point)
        if sides is None:
            return None
        return all(side == 0 if equal else side >= 0 for side, equal in zip(sides, self.equalities))


_CONSTANT_MAPS: Final[dict[int, AffineMap]] = register_cache({})
_MAPS: Final[dict[tuple[int, int, tuple[AffineExpr, ...]], AffineMap]] = register_intern_table({})
_SETS: Final[dict[tuple[int, int, tuple[AffineExpr, ...], tuple[bool, ...]], IntegerSet]] = (
    register_intern_table({})
)


def _clear_simplified_maps() -> None:
    for map in _MAPS.values():
        map._simplified = None


register_release_hook(_clear_simplified_maps)
