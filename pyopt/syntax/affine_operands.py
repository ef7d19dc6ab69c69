"""Affine expressions over SSA values, such as the subscripts `[%i + 1, symbol(%n)]`."""

from typing import Final

from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.values import Value
from pyopt.support.lifetime import register_cache
from pyopt.syntax.affine import AffineExprParser
from pyopt.syntax.parser import Parser

_LOOKAHEAD: Final = 64  # in tokens


class _SubscriptTrieNode:
    """A node of the trie of parsed subscript lists. `map` is set where a list ends."""

    __slots__ = ("children", "map", "order")

    def __init__(self) -> None:
        self.children: dict[
            object, _SubscriptTrieNode
        ] = {}  # by token; for a value, by its number in the list
        self.map: AffineMap | None = None
        self.order: list[int] = []  # the number of each of the map's operands

    def get_or_create_child(self, key: object) -> _SubscriptTrieNode:
        node = self.children.get(key)
        if node is None:
            node = self.children[key] = _SubscriptTrieNode()
        return node


_SUBSCRIPT_TRIE: Final = _SubscriptTrieNode()
_TEMPLATES: Final[dict[AffineMap, tuple[list[str], list[int]]]] = register_cache({})


class AffineOperandParser(AffineExprParser):
    """Parser that maps each SSA value to a dimension or a symbol, according to its first use."""

    def __init__(self, parser: Parser) -> None:
        super().__init__(parser, {})
        self.parser = parser
        self.operand_exprs: dict[Value, AffineExpr] = {}
        self.dims: list[Value] = []
        self.symbols: list[Value] = []

    def parse_ssa_value(self, as_symbol: bool) -> AffineExpr:
        if not self.parser.is_at_value():
            raise self.parser.create_wrong_token_error("expected ssa identifier")
        value = self.parser.parse_operand()
        if value not in self.operand_exprs:
            self.operand_exprs[value] = (
                get_symbol_expr(len(self.symbols)) if as_symbol else get_dim_expr(len(self.dims))
            )
            (self.symbols if as_symbol else self.dims).append(value)
        return self.operand_exprs[value]

    def build_map(self, results: list[AffineExpr]) -> tuple[AffineMap, list[Value]]:
        """Return the affine map of `results`, and its operands."""
        return AffineMap.get(len(self.dims), len(self.symbols), tuple(results)), self.dims + self.symbols


def parse_affine_map_of_ssa_ids(parser: Parser, opener: str) -> tuple[AffineMap, list[Value]]:
    """Parse a list of expressions delimited by `opener`. Operand types are not checked."""
    expr_parser = AffineOperandParser(parser)
    return expr_parser.build_map(
        parser.parse_comma_separated_list(expr_parser.parse_expression, opener, " in affine map")
    )


def parse_subscripts(parser: Parser) -> tuple[AffineMap, list[Value]]:
    """Parse `[...]` like `parse_affine_map_of_ssa_ids`. Lists that differ only in value names are cached."""
    tokens, index = parser.tokens, parser.index
    stop = min(len(tokens), index + _LOOKAHEAD)
    node = _SUBSCRIPT_TRIE
    values: list[Value] = []
    while index < stop and (token := tokens[index]) != "]":
        index += 1
        if ord(token[0]) == ord("#"):  # the result number in `%a #1`
            return parse_affine_map_of_ssa_ids(parser, "[")
        if ord(token[0]) != ord("%"):
            node = node.get_or_create_child(token)
            continue
        value = parser.values.get(token)
        if value is None:
            return parse_affine_map_of_ssa_ids(parser, "[")
        number = 0
        while number < len(values) and values[number] is not value:
            number += 1
        if number == len(values):
            values.append(value)
        node = node.get_or_create_child(number)
    if index == stop:
        return parse_affine_map_of_ssa_ids(parser, "[")
    if node.map is None:
        map, operands = parse_affine_map_of_ssa_ids(parser, "[")
        node.map, node.order = map, [values.index(operand) for operand in operands]
        return map, operands
    parser.skip_to(index)
    parser.advance()
    return node.map, [values[number] for number in node.order] if node.map.num_symbols else values


def _build_template(map: AffineMap) -> tuple[list[str], list[int]]:
    """Return the results of `map` as text fragments, and the operand index for each odd fragment."""
    dims = [f"%{position}%" for position in range(map.num_dims)]
    symbols = [f"symbol(%{position}%)" for position in range(map.num_dims, map.num_inputs)]
    fragments = ", ".join([result.format(dims, symbols) for result in map.results]).split("%")
    return fragments, [int(position) for position in fragments[1::2]]


def format_affine_map_of_ssa_ids(map: AffineMap, operands: list[Value], first: int = 0) -> str:
    """Format the results of `map`, separated by commas, in terms of `operands[first:]`."""
    template = _TEMPLATES.get(map)
    if template is None:
        template = _TEMPLATES[map] = _build_template(map)
    fragments = template[0].copy()
    for index, position in enumerate(template[1]):
        fragments[2 * index + 1] = operands[first + position].name
    return "".join(fragments)
