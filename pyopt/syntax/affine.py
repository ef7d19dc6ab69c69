"""Parser for affine expressions, maps and integer sets."""

from typing import Final

from pyopt.ir.affine.expr import (
    CEIL_DIV,
    FLOOR_DIV,
    INDEX_MAX,
    MOD,
    MUL,
    OPERATOR_NAMES,
    ZERO,
    AffineExpr,
    get_binary_expr,
    get_constant_expr,
    get_dim_expr,
    get_symbol_expr,
)
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.support.limits import MAX_AFFINE_DEPTH
from pyopt.support.native import mypyc_attr
from pyopt.syntax.cursor import Cursor, is_bare_identifier, is_integer, parse_integer_token

_MULTIPLICATIVE_OPERATORS: Final = {"*": MUL, "mod": MOD, "floordiv": FLOOR_DIV, "ceildiv": CEIL_DIV}


@mypyc_attr(allow_interpreted_subclasses=True)
class AffineExprParser:
    """Parser for affine expressions over the identifiers in `names`. Subclasses may accept SSA values."""

    def __init__(self, cursor: Cursor, names: dict[str, AffineExpr]) -> None:
        self.cursor = cursor
        self.names = names

    def parse_identifier(self) -> AffineExpr:
        found = self.names.get(self.cursor.token)
        if found is None:
            raise self.cursor.create_wrong_token_error("use of undeclared identifier")
        self.cursor.advance()
        return found

    def parse_ssa_value(self, as_symbol: bool) -> AffineExpr:
        """Parse `%name`. `as_symbol` is true inside `symbol(...)`."""
        raise self.cursor.create_wrong_token_error("unexpected ssa identifier")

    def parse_expression(self) -> AffineExpr:
        cursor = self.cursor
        total = self._parse_product(False)
        while cursor.token == "+" or cursor.token == "-":
            is_addition = cursor.advance() == "+"
            term = self._parse_product(True)
            total = self._check_depth(total + term if is_addition else total - term)
        return total

    def _check_depth(self, expr: AffineExpr) -> AffineExpr:
        if expr.depth > MAX_AFFINE_DEPTH:
            raise self.cursor.create_error(
                f"affine expression is deeper than the limit of {MAX_AFFINE_DEPTH} levels"
            )
        return expr

    def _parse_product(self, follows_operator: bool) -> AffineExpr:
        cursor = self.cursor
        product = self._parse_operand(follows_operator)
        while (kind := _MULTIPLICATIVE_OPERATORS.get(cursor.token)) is not None:
            position = cursor.position
            cursor.advance()
            factor = self._parse_operand(True)
            if factor.dims != 0 and (kind != MUL or product.dims != 0):
                operand_description = f"right operand of {OPERATOR_NAMES[kind]}"
                if kind == MUL:
                    operand_description = "at least one of the multiply operands"
                message = (
                    f"non-affine expression: {operand_description} has to be either a constant or symbolic"
                )
                raise cursor.create_error(message, position)
            product = self._check_depth(get_binary_expr(kind, product, factor))
        return product

    def _parse_operand(self, follows_operator: bool) -> AffineExpr:
        cursor = self.cursor
        token = cursor.token
        if token.startswith("%"):
            return self.parse_ssa_value(False)
        if is_integer(token):
            return self._parse_literal(INDEX_MAX)
        if token == "symbol":
            cursor.advance()
            cursor.expect("(", " at start of SSA symbol")
            expr = self.parse_ssa_value(True)
            cursor.expect(")", " at end of SSA symbol")
            return expr
        if is_bare_identifier(token):
            return self.parse_identifier()
        if token == "(" or token == "-":
            cursor.increment_nesting()
            cursor.advance()
            expr = self._parse_parenthesized() if token == "(" else self._parse_negation(follows_operator)
            cursor.nesting -= 1
            return expr
        if follows_operator:
            raise cursor.create_error("missing right operand of binary operator")
        if token == "+" or token == "*":
            raise cursor.create_error("missing left operand of binary operator")
        raise cursor.create_error("expected affine expression")

    def _parse_literal(self, max_value: int) -> AffineExpr:
        token = self.cursor.token
        if parse_integer_token(token) > max_value:
            raise self.cursor.create_error("constant too large for index")
        return get_constant_expr(parse_integer_token(self.cursor.advance()))

    def _parse_parenthesized(self) -> AffineExpr:
        if self.cursor.token == ")":
            raise self.cursor.create_error("no expression inside parentheses")
        expr = self.parse_expression()
        self.cursor.expect(")")
        return expr

    def _parse_negation(self, follows_operator: bool) -> AffineExpr:
        if is_integer(self.cursor.token):
            return get_constant_expr(-self._parse_literal(INDEX_MAX + 1).value)
        try:
            return -self._parse_operand(follows_operator)
        except DiagnosticError as error:
            raise error.chain(self.cursor.create_error("missing operand of negation")) from None


class _MapOrSetParser(AffineExprParser):
    """Parser for `(dims)[symbols]` followed by `-> (results)` or `: (constraints)`."""

    def __init__(self, cursor: Cursor) -> None:
        super().__init__(cursor, {})
        self.num_dims = 0
        self.equalities: list[bool] = []

    def _parse_inputs(self, separator: str, mismatch: str) -> int:
        """Parse the dimensions, the symbols and `separator`. Return the number of symbols."""
        cursor = self.cursor
        start = cursor.position
        self.num_dims = len(
            cursor.parse_comma_separated_list(self._declare_dim, "(", " in dimensional identifier list")
        )
        if cursor.token == "[":
            cursor.parse_comma_separated_list(self._declare_symbol, "[", " in symbol list")
        if cursor.token != separator and cursor.token in ("->", ":"):
            raise cursor.create_error(mismatch, start)
        cursor.parse_token(separator, "expected '->' or ':'")
        return len(self.names) - self.num_dims

    def parse_map(self) -> AffineMap:
        num_symbols = self._parse_inputs("->", "expected AffineMap, but got IntegerSet")
        results = self.cursor.parse_comma_separated_list(self.parse_expression, "(", " in affine map range")
        return AffineMap.get(self.num_dims, num_symbols, tuple(results))

    def parse_set(self) -> IntegerSet:
        num_symbols = self._parse_inputs(":", "expected IntegerSet, but got AffineMap")
        constraints = self.cursor.parse_comma_separated_list(
            self._parse_constraint, "(", " in integer set constraint list"
        )
        if not constraints:
            return IntegerSet.get(self.num_dims, num_symbols, (ZERO,), (True,))
        return IntegerSet.get(self.num_dims, num_symbols, tuple(constraints), tuple(self.equalities))

    def _declare_dim(self) -> AffineExpr:
        return self._declare(get_dim_expr(len(self.names)))

    def _declare_symbol(self) -> AffineExpr:
        return self._declare(get_symbol_expr(len(self.names) - self.num_dims))

    def _declare(self, expr: AffineExpr) -> AffineExpr:
        cursor = self.cursor
        if not is_bare_identifier(cursor.token):
            raise cursor.create_wrong_token_error("expected bare identifier")
        if cursor.token in self.names:
            raise cursor.create_error(f"redefinition of identifier '{cursor.token}'")
        self.names[cursor.advance()] = expr
        return expr

    def _parse_constraint(self) -> AffineExpr:
        """Parse a constraint, and return the expression that it compares with zero."""
        cursor = self.cursor
        left = self.parse_expression()
        relation = cursor.parse_optional_keyword((">", "<", "="))
        if relation is None or not cursor.consume_if("="):
            raise cursor.create_error(
                "expected '== affine-expr' or '>= affine-expr' at end of affine constraint"
            )
        right = self.parse_expression()
        self.equalities.append(relation == "=")
        return right - left if relation == "<" else left - right


def parse_affine_map(cursor: Cursor) -> AffineMap:
    """Parse the body of `affine_map<...>`."""
    return _MapOrSetParser(cursor).parse_map()


def parse_integer_set(cursor: Cursor) -> IntegerSet:
    """Parse the body of `affine_set<...>`."""
    return _MapOrSetParser(cursor).parse_set()
