"""Interned affine expressions, and the local simplifications made as they are built.

Build leaves with `dim`, `symbol` and `constant`, combine them with `+ - * // %` and `ceil_div`, and
compare with `is`. Every rule here keeps the value of the expression, given positive divisors.
"""

from collections.abc import Sequence
from math import gcd
from typing import Final

from pyopt.support.integers import ceil_divide
from pyopt.support.lifetime import register_intern_table

ADD: Final = 0
MUL: Final = 1
MOD: Final = 2
FLOOR_DIV: Final = 3
CEIL_DIV: Final = 4
CONSTANT: Final = 5
DIM: Final = 6
SYMBOL: Final = 7

OPERATOR_NAMES: Final = ("+", "*", "mod", "floordiv", "ceildiv")

INDEX_MIN: Final = -(1 << 63)
INDEX_MAX: Final = (1 << 63) - 1


def is_index_value(value: int) -> bool:
    """Whether `value` is a signed 64-bit integer."""
    return INDEX_MIN <= value <= INDEX_MAX


def wrap_index(value: int) -> int:
    """Return `value` wrapped to a signed 64-bit integer."""
    return value if is_index_value(value) else (value - INDEX_MIN) % (1 << 64) + INDEX_MIN


class AffineExpr:
    """A node of an expression tree.

    `value` is a constant's value, or the position of a dimension or symbol. A leaf is its own `lhs` and
    `rhs`. `dims` and `symbols` are bit masks of the positions that occur. `divisor` is the largest number
    known to divide every value, and 0 for the constant zero. `size` counts the nodes as printed. An
    expression `is_pure` if it multiplies and divides only by constants; `mod` counts as a division.
    """

    __slots__ = (
        "_text", "depth", "dims", "divisor", "has_division", "is_pure", "kind", "lhs", "rhs",
        "size", "symbols", "value",
    )  # fmt: skip

    def __init__(self, kind: int, value: int, lhs: AffineExpr | None, rhs: AffineExpr | None) -> None:
        self.kind = kind
        self.value = value
        self._text = ""
        if lhs is None or rhs is None:
            self.dims: int = 1 << value if kind == DIM else 0
            self.symbols: int = 1 << value if kind == SYMBOL else 0
            self.divisor: int = abs(value) if kind == CONSTANT else 1
            self.depth: int = 1
            self.size: int = 1
            self.is_pure: bool = True
            self.has_division: bool = False
            self.lhs: AffineExpr = self
            self.rhs: AffineExpr = self
        else:
            self.dims = lhs.dims | rhs.dims
            self.symbols = lhs.symbols | rhs.symbols
            self.divisor = _compute_largest_known_divisor(kind, lhs, rhs)
            self.depth = max(lhs.depth, rhs.depth) + 1
            self.size = lhs.size + rhs.size + 1
            linear = kind == ADD or rhs.kind == CONSTANT or (kind == MUL and lhs.kind == CONSTANT)
            self.is_pure = linear and lhs.is_pure and rhs.is_pure
            self.has_division = kind >= MOD or lhs.has_division or rhs.has_division
            self.lhs = lhs
            self.rhs = rhs

    @property
    def is_binary(self) -> bool:
        return self.kind < CONSTANT

    @property
    def is_constant(self) -> bool:
        return self.kind == CONSTANT

    @property
    def is_dim(self) -> bool:
        return self.kind == DIM

    @property
    def is_symbol(self) -> bool:
        return self.kind == SYMBOL

    @property
    def is_symbolic(self) -> bool:
        """Whether only symbols and constants occur."""
        return self.dims == 0

    def uses_dim(self, position: int) -> bool:
        return (self.dims >> position) & 1 == 1

    def uses_symbol(self, position: int) -> bool:
        return (self.symbols >> position) & 1 == 1

    def is_multiple_of(self, factor: int) -> bool:
        return self.divisor % factor == 0

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return add_exprs(self, as_expr(other))

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return add_exprs(self, multiply_exprs(as_expr(other), MINUS_ONE))

    def __neg__(self) -> AffineExpr:
        return multiply_exprs(self, MINUS_ONE)

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return multiply_exprs(self, as_expr(other))

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return _divide_exprs(FLOOR_DIV, self, as_expr(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _get_mod_expr(self, as_expr(other))

    def ceil_div(self, other: AffineExpr | int) -> AffineExpr:
        return _divide_exprs(CEIL_DIV, self, as_expr(other))

    def replace(self, dims: Sequence[AffineExpr], symbols: Sequence[AffineExpr] = ()) -> AffineExpr:
        """Substitute `dims` and `symbols` by position. Positions past the end of a list are unchanged."""
        kind = self.kind
        if kind == DIM:
            return dims[self.value] if self.value < len(dims) else self
        if kind == SYMBOL:
            return symbols[self.value] if self.value < len(symbols) else self
        if kind == CONSTANT:
            return self
        return self.with_operands(self.lhs.replace(dims, symbols), self.rhs.replace(dims, symbols))

    def substitute(self, replacements: dict[AffineExpr, AffineExpr]) -> AffineExpr:
        """Substitute the subexpressions that are keys of `replacements`, outermost first."""
        found = replacements.get(self)
        if found is not None:
            return found
        if self.kind >= CONSTANT:
            return self
        return self.with_operands(self.lhs.substitute(replacements), self.rhs.substitute(replacements))

    def with_operands(self, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        """Return the same operator applied to `lhs` and `rhs`."""
        return self if lhs is self.lhs and rhs is self.rhs else get_binary_expr(self.kind, lhs, rhs)

    def shift_dims(self, shift: int, start: int = 0) -> AffineExpr:
        """Add `shift` to the position of each dimension from `start` on."""
        return self.replace(
            [get_dim_expr(i if i < start else max(i + shift, 0)) for i in range(self.dims.bit_length())]
        )

    def shift_symbols(self, shift: int, start: int = 0) -> AffineExpr:
        """Add `shift` to the position of each symbol from `start` on."""
        count = self.symbols.bit_length()
        return self.replace(
            (), [get_symbol_expr(i if i < start else max(i + shift, 0)) for i in range(count)]
        )

    def evaluate(self, dims: Sequence[int | None], symbols: Sequence[int | None] = ()) -> int | None:
        """Return the value in 64-bit arithmetic, or None if it is undefined or needs an
        input that is None.
        """
        kind = self.kind
        if kind == CONSTANT:
            return self.value
        if kind == DIM:
            return dims[self.value]
        if kind == SYMBOL:
            return symbols[self.value]
        lhs = self.lhs.evaluate(dims, symbols)
        rhs = self.rhs.evaluate(dims, symbols)
        if lhs is None or rhs is None:
            return None
        exact = evaluate_operator(kind, lhs, rhs)
        return None if exact is None else wrap_index(exact)

    def list_summands(self) -> list[AffineExpr]:
        """Return the terms of a sum, left to right."""
        return self.lhs.list_summands() + self.rhs.list_summands() if self.kind == ADD else [self]

    def list_subexpressions(self) -> list[AffineExpr]:
        """Return every node, in post-order."""
        return (
            [*self.lhs.list_subexpressions(), *self.rhs.list_subexpressions(), self]
            if self.is_binary
            else [self]
        )

    def format(self, dims: Sequence[str], symbols: Sequence[str]) -> str:
        """Return the text, with the names `dims` and `symbols`."""
        return _format_expr(self, dims, symbols)

    def __str__(self) -> str:
        if not self._text:
            dims = [f"d{i}" for i in range(self.dims.bit_length())]
            self._text = _format_expr(self, dims, [f"s{i}" for i in range(self.symbols.bit_length())])
        return self._text

    def __repr__(self) -> str:
        return str(self)


def _compute_largest_known_divisor(kind: int, lhs: AffineExpr, rhs: AffineExpr) -> int:
    if kind == MUL:
        product = lhs.divisor * rhs.divisor
        return product if product <= INDEX_MAX else 1
    if kind in (ADD, MOD):
        return gcd(lhs.divisor, rhs.divisor)
    if rhs.kind == CONSTANT and rhs.value != 0 and lhs.divisor % rhs.divisor == 0:
        return lhs.divisor // rhs.divisor
    return 1


_CONSTANTS: Final[dict[int, AffineExpr]] = register_intern_table({}, self_references=2)
_DIMS: Final[list[AffineExpr]] = []
_SYMBOLS: Final[list[AffineExpr]] = []
_BINARIES: Final[dict[tuple[int, AffineExpr, AffineExpr], AffineExpr]] = register_intern_table({})


def get_constant_expr(value: int) -> AffineExpr:
    """Return the constant `value`, wrapped to 64 bits."""
    found = _CONSTANTS.get(value)
    if found is None:
        if not is_index_value(value):
            return get_constant_expr(wrap_index(value))
        found = _CONSTANTS[value] = AffineExpr(CONSTANT, value, None, None)
    return found


def get_dim_expr(position: int) -> AffineExpr:
    while position >= len(_DIMS):
        _DIMS.append(AffineExpr(DIM, len(_DIMS), None, None))
    return _DIMS[position]


def get_symbol_expr(position: int) -> AffineExpr:
    while position >= len(_SYMBOLS):
        _SYMBOLS.append(AffineExpr(SYMBOL, len(_SYMBOLS), None, None))
    return _SYMBOLS[position]


def as_expr(operand: AffineExpr | int) -> AffineExpr:
    return operand if isinstance(operand, AffineExpr) else get_constant_expr(operand)


ZERO: Final = get_constant_expr(0)
ONE: Final = get_constant_expr(1)
MINUS_ONE: Final = get_constant_expr(-1)


def evaluate_operator(kind: int, lhs: int, rhs: int) -> int | None:
    """Apply the operator `kind` to unbounded integers. Return None where it is undefined."""
    if kind == ADD:
        return lhs + rhs
    if kind == MUL:
        return lhs * rhs
    if kind == MOD:
        return lhs % rhs if rhs > 0 else None
    if rhs == 0 or (rhs == -1 and lhs == INDEX_MIN):
        return None
    return lhs // rhs if kind == FLOOR_DIV else ceil_divide(lhs, rhs)


def get_binary_expr(kind: int, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """Return the simplified expression that applies the operator `kind` to `lhs` and `rhs`."""
    if kind == ADD:
        return add_exprs(lhs, rhs)
    if kind == MUL:
        return multiply_exprs(lhs, rhs)
    return _get_mod_expr(lhs, rhs) if kind == MOD else _divide_exprs(kind, lhs, rhs)


def _intern_binary_expr(kind: int, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """Return the unsimplified node, except that two identifiers under `+` or `*` are sorted."""
    if kind <= MUL and lhs.kind > CONSTANT and lhs.kind == rhs.kind and lhs.value > rhs.value:
        lhs, rhs = rhs, lhs
    key = (kind, lhs, rhs)
    found = _BINARIES.get(key)
    if found is None:
        found = _BINARIES[key] = AffineExpr(kind, 0, lhs, rhs)
    return found


def _fold_constant_operands(kind: int, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    value = evaluate_operator(kind, lhs.value, rhs.value)
    return (
        get_constant_expr(value)
        if value is not None and is_index_value(value)
        else _intern_binary_expr(kind, lhs, rhs)
    )


def _should_swap_operands(lhs: AffineExpr, rhs: AffineExpr) -> bool:
    """Whether `lhs` and `rhs` violate the canonical order: dimensional, symbolic, constant."""
    return lhs.kind == CONSTANT or (lhs.dims == 0 and rhs.dims != 0)


def has_constant_operand(expr: AffineExpr, kind: int) -> bool:
    """Whether `expr` is the operator `kind` with a constant on its right."""
    return expr.kind == kind and expr.rhs.kind == CONSTANT


def add_exprs(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    simpler = _simplify_add(lhs, rhs)
    return _intern_binary_expr(ADD, lhs, rhs) if simpler is None else simpler


def _simplify_add(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
    if lhs.kind == CONSTANT and rhs.kind == CONSTANT:
        return _fold_constant_operands(ADD, lhs, rhs)
    if _should_swap_operands(lhs, rhs):
        return add_exprs(rhs, lhs)
    if rhs is ZERO:
        return lhs
    has_offset = has_constant_operand(lhs, ADD)
    if has_offset and rhs.kind == CONSTANT:
        return add_exprs(lhs.lhs, get_constant_expr(lhs.rhs.value + rhs.value))

    left, left_scale = (lhs.lhs, lhs.rhs.value) if has_constant_operand(lhs, MUL) else (lhs, 1)
    right, right_scale = (rhs.lhs, rhs.rhs.value) if has_constant_operand(rhs, MUL) else (rhs, 1)
    if left is right:
        return multiply_exprs(left, get_constant_expr(left_scale + right_scale))
    if has_offset:
        return add_exprs(add_exprs(lhs.lhs, rhs), lhs.rhs)
    return _match_mod(lhs, rhs) if rhs.kind == MUL else None


def _match_mod(lhs: AffineExpr, product: AffineExpr) -> AffineExpr | None:
    """Match `x - (x floordiv q) * q`, where `x` is `lhs` or its last term."""
    factor, scale = product.lhs, product.rhs
    if scale is MINUS_ONE and factor.kind == MUL:
        quotient = factor.lhs
        if quotient.kind == FLOOR_DIV and quotient.lhs is lhs and quotient.rhs is factor.rhs:
            return _get_mod_expr(lhs, factor.rhs)
    if factor.kind != FLOOR_DIV:
        return None
    divisor = factor.rhs
    if factor.lhs is lhs and divisor.kind == CONSTANT and divisor.value > 0 and scale is -divisor:
        return _get_mod_expr(lhs, divisor)
    if lhs.kind == ADD:
        tail = _simplify_add(lhs.rhs, product)
        if tail is not None:
            return add_exprs(lhs.lhs, tail)
    return None


def multiply_exprs(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if lhs.kind == CONSTANT and rhs.kind == CONSTANT:
        return _fold_constant_operands(MUL, lhs, rhs)
    if lhs.dims != 0 and rhs.dims != 0:
        return _intern_binary_expr(MUL, lhs, rhs)
    if _should_swap_operands(lhs, rhs):
        return multiply_exprs(rhs, lhs)
    if rhs is ONE:
        return lhs
    if rhs is ZERO:
        return rhs
    if not has_constant_operand(lhs, MUL):
        return _intern_binary_expr(MUL, lhs, rhs)
    if rhs.kind == CONSTANT:
        return multiply_exprs(lhs.lhs, get_constant_expr(lhs.rhs.value * rhs.value))
    return multiply_exprs(multiply_exprs(lhs.lhs, rhs), lhs.rhs)


def _divide_exprs(kind: int, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if rhs.kind != CONSTANT or rhs is ZERO:
        return _intern_binary_expr(kind, lhs, rhs)
    if lhs.kind == CONSTANT:
        return _fold_constant_operands(kind, lhs, rhs)
    if rhs is ONE:
        return lhs
    divisor_value = rhs.value
    if has_constant_operand(lhs, MUL) and lhs.rhs.value % divisor_value == 0:
        return multiply_exprs(lhs.lhs, get_constant_expr(lhs.rhs.value // divisor_value))
    if (
        kind == FLOOR_DIV
        and lhs.kind == ADD
        and (lhs.lhs.is_multiple_of(divisor_value) or lhs.rhs.is_multiple_of(divisor_value))
    ):
        return add_exprs(_divide_exprs(kind, lhs.lhs, rhs), _divide_exprs(kind, lhs.rhs, rhs))
    return _intern_binary_expr(kind, lhs, rhs)


def _get_mod_expr(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if rhs.kind != CONSTANT or rhs.value < 1:
        return _intern_binary_expr(MOD, lhs, rhs)
    if lhs.kind == CONSTANT:
        return _fold_constant_operands(MOD, lhs, rhs)
    divisor_value = rhs.value
    if lhs.is_multiple_of(divisor_value):
        return ZERO
    if lhs.kind == ADD:
        if lhs.lhs.is_multiple_of(divisor_value):
            return _get_mod_expr(lhs.rhs, rhs)
        if lhs.rhs.is_multiple_of(divisor_value):
            return _get_mod_expr(lhs.lhs, rhs)
    if has_constant_operand(lhs, MOD) and lhs.rhs.value >= 1 and lhs.rhs.value % divisor_value == 0:
        return _get_mod_expr(lhs.lhs, rhs)
    return _intern_binary_expr(MOD, lhs, rhs)


def _format_expr(
    expr: AffineExpr, dims: Sequence[str], symbols: Sequence[str], enclosed: bool = False
) -> str:
    """Format `expr`, in parentheses if `enclosed` is set and it is not a leaf."""
    kind = expr.kind
    if kind == DIM:
        return dims[expr.value]
    if kind == SYMBOL:
        return symbols[expr.value]
    if kind == CONSTANT:
        return str(expr.value)
    rhs = expr.rhs
    left = _format_expr(expr.lhs, dims, symbols, kind != ADD)
    if kind == MUL and rhs is MINUS_ONE:
        text = f"-{left}"
    elif kind != ADD:
        text = f"{left} {OPERATOR_NAMES[kind]} {_format_expr(rhs, dims, symbols, True)}"
    elif rhs.kind == MUL and rhs.rhs is MINUS_ONE:
        text = f"{left} - {_format_expr(rhs.lhs, dims, symbols, rhs.lhs.kind == ADD)}"
    elif has_constant_operand(rhs, MUL) and rhs.rhs.value < 0:
        text = f"{left} - {_format_expr(rhs.lhs, dims, symbols, True)} * {wrap_index(-rhs.rhs.value)}"
    elif rhs.kind == CONSTANT and rhs.value < 0:
        text = f"{left} - {wrap_index(-rhs.value)}"
    else:
        text = f"{left} + {_format_expr(rhs, dims, symbols)}"
    return f"({text})" if enclosed else text
