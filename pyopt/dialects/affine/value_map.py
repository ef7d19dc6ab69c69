"""An affine map together with its operands."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.affine.expr import AffineExpr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.values import Value
from pyopt.support.lifetime import register_cache

_JOINED: Final[dict[tuple[AffineMap, ...], AffineMap]] = register_cache({})


def _join_maps(maps: tuple[AffineMap, ...]) -> AffineMap:
    joined = _JOINED.get(maps)
    if joined is None:
        results: list[AffineExpr] = []
        num_dims = num_symbols = 0
        for map in maps:
            results += map.shift_dims(num_dims).shift_symbols(num_symbols).results
            num_dims += map.num_dims
            num_symbols += map.num_symbols
        joined = _JOINED[maps] = AffineMap.get(num_dims, num_symbols, tuple(results))
    return joined


class AffineValueMap:
    """A map applied to `operands`: one value for each dimension, then one for each symbol."""

    __slots__ = ("map", "operands")

    def __init__(self, map: AffineMap, operands: list[Value]) -> None:
        self.map = map
        self.operands = operands

    @staticmethod
    def from_constant(value: int) -> AffineValueMap:
        return AffineValueMap(AffineMap.get_constant(value), [])

    @staticmethod
    def join(parts: Sequence[AffineValueMap]) -> AffineValueMap:
        """Concatenate the results of `parts`, each over its own inputs."""
        dims: list[Value] = []
        symbols: list[Value] = []
        for part in parts:
            dims += part.dims
            symbols += part.symbols
        return AffineValueMap(_join_maps(tuple([part.map for part in parts])), dims + symbols)

    @property
    def dims(self) -> list[Value]:
        return self.operands[: self.map.num_dims]

    @property
    def symbols(self) -> list[Value]:
        return self.operands[self.map.num_dims :]

    def get_operand_for(self, expr: AffineExpr) -> Value | None:
        """Return the operand that `expr` names, if it is a dimension or a symbol."""
        if expr.is_dim:
            return self.operands[expr.value]
        return self.operands[self.map.num_dims + expr.value] if expr.is_symbol else None

    def with_results(self, results: Sequence[AffineExpr]) -> AffineValueMap:
        return AffineValueMap(self.map.with_results(results), self.operands)

    def is_equal(self, other: AffineValueMap) -> bool:
        return self.map is other.map and self.operands == other.operands
