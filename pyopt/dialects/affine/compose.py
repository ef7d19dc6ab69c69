"""Composing maps with the `affine.apply` ops that feed them, and builders that do so as they go."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.scopes import is_valid_dim, is_valid_symbol
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import Delinearize, MinMax
from pyopt.ir.affine.expr import ADD, MUL, ZERO, AffineExpr, get_constant_expr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Result, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.lifetime import register_cache
from pyopt.support.limits import MAX_AFFINE_DEPTH

_MAX_SIZE: Final = 4096  # repeated substitution can double an expression at each step

_CANONICAL_FORMS: Final[dict[tuple[AffineMap, tuple[AffineExpr, ...]], tuple[AffineMap, list[int]]]] = (
    register_cache({})
)


def is_well_formed(expr: AffineExpr) -> bool:
    """Whether `expr` can be parsed: no dimension is a divisor, or multiplies another dimension."""
    if expr.is_pure:
        return True
    if expr.kind != ADD and expr.rhs.dims != 0 and (expr.kind != MUL or expr.lhs.dims != 0):
        return False
    return is_well_formed(expr.lhs) and is_well_formed(expr.rhs)


def canonicalize_map_and_operands(source: AffineValueMap) -> AffineValueMap:
    """Drop unused and repeated operands, fold constant ones, and promote valid symbols to symbols."""
    map, operands = source.map, source.operands
    if not operands:
        return source
    key = (map, _classify_operands(source, True))
    found = _CANONICAL_FORMS.get(key)
    if found is None:
        found = _renumber_inputs(map, key[1])
        if not all(is_well_formed(result) for result in found[0].results):
            found = _renumber_inputs(map, _classify_operands(source, False))
        else:
            _CANONICAL_FORMS[key] = found
    return AffineValueMap(found[0], [operands[position] for position in found[1]])


def _classify_operands(source: AffineValueMap, demote: bool) -> tuple[AffineExpr, ...]:
    """What each operand is to become: a constant, or a dimension or symbol numbered by its first position.

    With `demote`, a symbol that is only valid as a dimension becomes one.
    """
    operands, num_dims = source.operands, source.map.num_dims
    roles: list[AffineExpr] = []
    for position, operand in enumerate(operands):
        if is_valid_symbol(operand):
            value = operand.as_int
            roles.append(
                get_symbol_expr(operands.index(operand)) if value is None else get_constant_expr(value)
            )
        elif position < num_dims or (demote and is_valid_dim(operand)):
            roles.append(get_dim_expr(operands.index(operand)))
        else:
            roles.append(get_symbol_expr(operands.index(operand)))
    return tuple(roles)


def _renumber_inputs(map: AffineMap, roles: tuple[AffineExpr, ...]) -> tuple[AffineMap, list[int]]:
    """Return `map` over only the inputs that it uses, and their old positions.

    Reclassified inputs come last.
    """
    num_dims = map.num_dims
    old_dims = [roles[i] for i in range(num_dims) if map.uses_dim(i)]
    old_symbols = [roles[num_dims + i] for i in range(map.num_symbols) if map.uses_symbol(i)]
    dims = list(dict.fromkeys([role for role in old_dims + old_symbols if role.is_dim]))
    symbols = list(dict.fromkeys([role for role in old_symbols + old_dims if role.is_symbol]))
    renamed = {role: get_dim_expr(i) for i, role in enumerate(dims)} | {
        role: get_symbol_expr(i) for i, role in enumerate(symbols)
    }
    replacements = [renamed.get(role, role) for role in roles]
    renumbered = map.replace(replacements[:num_dims], replacements[num_dims:], len(dims), len(symbols))
    return renumbered, [role.value for role in dims + symbols]


def has_dim_as_symbol(source: AffineValueMap) -> bool:
    """Return whether a symbol of `source` has an operand that is only a valid dimension."""
    return any(not is_valid_symbol(operand) and is_valid_dim(operand) for operand in source.symbols)


def has_apply_operand(source: AffineValueMap) -> bool:
    return any(isinstance(operand, Result) and operand.op.kind is ops.APPLY for operand in source.operands)


def compose_map_and_operands(source: AffineValueMap) -> AffineValueMap:
    """Substitute the maps that compute the operands, at any depth, then canonicalize and simplify."""
    for operand in source.operands:
        if isinstance(operand, Result) and (
            operand.op.kind is ops.APPLY or operand.op.kind is ops.DELINEARIZE
        ):
            source = _Composer(source).run()
            break
    canonicalized = canonicalize_map_and_operands(source)
    return AffineValueMap(canonicalized.map.simplify(), canonicalized.operands)


def compose_and_canonicalize(source: AffineValueMap) -> AffineValueMap:
    """Compose `source`, then drop the operands that cancelled."""
    result = compose_map_and_operands(source)
    return source if result.is_equal(source) else canonicalize_map_and_operands(result)


def compose_apply_operands(source: AffineValueMap) -> AffineValueMap:
    """Compose `source` if an `affine.apply` defines one of its operands; otherwise return it unchanged."""
    return compose_map_and_operands(source) if has_apply_operand(source) else source


class _Composer:
    """Substitutes producers into a map. A substituted input keeps its position, unused."""

    __slots__ = ("dims", "results", "symbols")

    def __init__(self, source: AffineValueMap) -> None:
        self.results = list(source.map.results)
        self.dims = source.dims
        self.symbols = source.symbols

    def run(self) -> AffineValueMap:
        visited: set[AffineExpr] = set()
        while self._substitute_next_input(visited):
            pass
        map = AffineMap.get(len(self.dims), len(self.symbols), tuple(self.results))
        return AffineValueMap(map, self.dims + self.symbols)

    def _list_inputs(self) -> list[tuple[AffineExpr, Value]]:
        dims = [(get_dim_expr(position), value) for position, value in enumerate(self.dims)]
        return dims + [(get_symbol_expr(position), value) for position, value in enumerate(self.symbols)]

    def _substitute_next_input(self, visited: set[AffineExpr]) -> bool:
        """Substitute the first input that allows it. Return whether there was one."""
        for name, value in self._list_inputs():
            if name in visited or not isinstance(value, Result):
                continue
            op = value.op
            if op.kind is ops.APPLY:
                visited.add(name)
                if self._substitute(name, canonicalize_map_and_operands(ops.APPLY.get_view(op).value_map)):
                    return True
            elif (
                op.kind is ops.DELINEARIZE
                and value is op.results[-1]
                and self._fold_delinearized_sum(Delinearize(op))
            ):
                return True
        return False

    def _substitute(self, name: AffineExpr, producer: AffineValueMap) -> bool:
        replacement = producer.map.results[0].shift_dims(len(self.dims)).shift_symbols(len(self.symbols))
        results = [result.substitute({name: replacement}) for result in self.results]
        for result in results:
            if result.depth > MAX_AFFINE_DEPTH or result.size > _MAX_SIZE or not is_well_formed(result):
                return False
        self.results = results
        self.dims += producer.dims
        self.symbols += producer.symbols
        return True

    def _fold_delinearized_sum(self, split: Delinearize) -> bool:
        """Replace each sum that relinearizes all results of a delinearization by its linear index."""
        names = {value: name for name, value in self._list_inputs()}
        parts = [names[part] for part in split.multi_index if part in names]
        if split.dynamic_basis or len(parts) != len(split.op.results):
            return False
        terms: list[AffineExpr] = []
        stride = 1
        for part, size in zip(reversed(parts), [*reversed(split.static_basis.values), 1]):
            terms.append(part * stride)
            stride *= size
        as_dim = all(part.is_dim for part in parts)
        linear_index = get_dim_expr(len(self.dims)) if as_dim else get_symbol_expr(len(self.symbols))
        results = [_replace_terms(result, terms, linear_index) for result in self.results]
        if results == self.results:
            return False
        self.results = results
        (self.dims if as_dim else self.symbols).append(split.linear_index)
        return True


def _replace_terms(expr: AffineExpr, terms: list[AffineExpr], total: AffineExpr) -> AffineExpr:
    """Replace `terms` by `total` in each sum of `expr` that contains them all."""
    if not expr.is_binary:
        return expr
    if expr.kind == ADD:
        others = expr.list_summands()[::-1]
        if all(term in others for term in terms):
            for term in terms:
                others.remove(term)
            for other in reversed(others):
                total = total + other
            return total
    return expr.with_operands(_replace_terms(expr.lhs, terms, total), _replace_terms(expr.rhs, terms, total))


def compose_each_result(source: AffineValueMap) -> AffineValueMap:
    """Compose each result separately, so that the operands are in the order in which results use them."""
    parts = [
        canonicalize_map_and_operands(compose_apply_operands(source.with_results([result])))
        for result in source.map.results
    ]
    return canonicalize_map_and_operands(AffineValueMap.join(parts))


def _count_dims(map: AffineMap | AffineExpr) -> int:
    return map.dims.bit_length() if isinstance(map, AffineExpr) else map.num_dims


def bind_operands(map: AffineMap | AffineExpr, operands: Sequence[OpFoldResult]) -> AffineValueMap:
    """Apply `map` to `operands`, folding the integer ones into the map.

    For a bare expression, the operands after its last dimension are its symbols.
    """
    if isinstance(map, AffineExpr):
        map = AffineMap.get(_count_dims(map), len(operands) - _count_dims(map), (map,))
    dims: list[Value] = []
    symbols: list[Value] = []
    replacements = [ZERO] * len(operands)
    for position, operand in enumerate(operands):
        if isinstance(operand, int):
            replacements[position] = get_constant_expr(operand)
        elif position < map.num_dims:
            replacements[position] = get_dim_expr(len(dims))
            dims.append(operand)
        else:
            replacements[position] = get_symbol_expr(len(symbols))
            symbols.append(operand)
    bound = map.replace(replacements[: map.num_dims], replacements[map.num_dims :], len(dims), len(symbols))
    return AffineValueMap(bound, dims + symbols)


def fold_constant_results(source: AffineValueMap) -> AffineMap:
    """Return the map with a constant for each result whose operands are all constant."""
    return source.map.fold([operand.as_int for operand in source.operands])


def make_composed_apply(rw: Rewriter, map: AffineMap | AffineExpr, operands: Sequence[OpFoldResult]) -> Value:
    """Build an `affine.apply`, composed with its producers. The op is built even if it would fold."""
    source = compose_map_and_operands(bind_operands(map, operands))
    return ops.build_apply(rw, source.map, source.operands)


def make_composed_folded_apply(
    rw: Rewriter, map: AffineMap | AffineExpr, operands: Sequence[OpFoldResult]
) -> OpFoldResult:
    """As `make_composed_apply`, but gives an integer or an existing value where it can.

    The integer is never `DYNAMIC`, which in a list of static indices would stand for an operand.
    """
    known = [operand if isinstance(operand, int) else None for operand in operands]
    expr = map if isinstance(map, AffineExpr) else map.results[0]
    value = expr.evaluate(known, known[_count_dims(map) :])
    if value is not None and value != DYNAMIC:
        return value
    source = compose_map_and_operands(bind_operands(map, operands))
    existing = source.get_operand_for(source.map.results[0])
    if existing is not None:
        return existing
    value = fold_constant_results(source).single_constant
    return ops.build_apply(rw, source.map, source.operands) if value is None or value == DYNAMIC else value


def make_composed_folded_min(rw: Rewriter, map: AffineMap, operands: Sequence[OpFoldResult]) -> OpFoldResult:
    """Return the minimum result of `map`: an integer if all are constant, otherwise a
    composed `affine.min`.
    """
    return _make_composed_folded_min_max(rw, ops.MIN, bind_operands(map, operands))


def make_composed_folded_max(rw: Rewriter, map: AffineMap, operands: Sequence[OpFoldResult]) -> OpFoldResult:
    """Return the maximum result of `map`: an integer if all are constant, otherwise a
    composed `affine.max`.
    """
    return _make_composed_folded_min_max(rw, ops.MAX, bind_operands(map, operands))


def _make_composed_folded_min_max(rw: Rewriter, kind: OpDef[MinMax], source: AffineValueMap) -> OpFoldResult:
    source = compose_each_result(source)
    map = fold_constant_results(source)
    value = get_constant_min_or_max(map, kind is ops.MAX)
    return ops.build_min_max(rw, kind, map, source.operands) if value is None or value == DYNAMIC else value


def get_constant_min_or_max(map: AffineMap, greatest: bool) -> int | None:
    """Return the maximum (if `greatest`) or minimum result of `map`, if all are constant."""
    if not map.results or not map.is_constant:
        return None
    values = [result.value for result in map.results]
    return max(values) if greatest else min(values)
