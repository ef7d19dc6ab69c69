"""Construction and simplification preserve the value of affine expressions, and maps satisfy their algebraic
laws.
"""

import operator
from random import Random

import pytest

from pyopt.ir.affine.expr import INDEX_MAX, INDEX_MIN, ZERO, get_constant_expr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.affine.simplify import get_coefficients, simplify_expr

D0, D1, D2, S0, S1 = get_dim_expr(0), get_dim_expr(1), get_dim_expr(2), get_symbol_expr(0), get_symbol_expr(1)


def divide_rounding_up(a, b):
    return -(-a // b) if isinstance(a, int) else a.ceil_div(b)


def generate_expression(rng, depth, dims, symbols):
    """An expression, and its value by plain integer arithmetic. Divisors are positive."""

    def generate_factor():
        if rng.random() < 0.3:
            position = rng.randrange(2)
            return get_symbol_expr(position), symbols[position]
        value = rng.choice([1, 2, 2, 3, 4, 4, 8])
        return get_constant_expr(value), value

    if depth == 0:
        position = rng.randrange(2)
        return (get_dim_expr(position), dims[position]) if rng.random() < 0.7 else generate_factor()
    lhs, lhs_value = generate_expression(rng, depth - 1, dims, symbols)
    apply = rng.choice(
        [operator.add, operator.sub] * 2 + [operator.mul, operator.floordiv, operator.mod, divide_rounding_up]
    )
    additive = apply in (operator.add, operator.sub)
    rhs, rhs_value = (
        generate_expression(rng, rng.randrange(depth), dims, symbols) if additive else generate_factor()
    )
    return apply(lhs, rhs), apply(lhs_value, rhs_value)


@pytest.mark.parametrize("seed", range(4))
def test_construction_and_simplification_preserve_value(seed):
    rng = Random(seed)
    for _ in range(1500):
        dims, symbols = [rng.randint(-40, 40) for _ in range(2)], [rng.randint(1, 7) for _ in range(2)]
        expr, value = generate_expression(rng, rng.randint(1, 5), dims, symbols)
        assert expr.evaluate(dims, symbols) == value, expr
        assert simplify_expr(expr).evaluate(dims, symbols) == value, expr
        assert value == 0 if expr.divisor == 0 else value % expr.divisor == 0, expr


def test_only_a_true_remainder_becomes_mod():
    assert D0 - D0 // 4 * 4 is D0 % 4
    assert D0 - D0 // S0 * S0 is D0 % S0
    assert (D0 + (D0 // 4 * 4 - 1)).evaluate([10]) == 17
    assert (D0 + (D0 // 4 * 4) // -1).evaluate([10]) == 2
    assert (D0 + (D0 // S0 * S0).ceil_div(-1)).evaluate([10], [4]) == 2


def test_rounding_down_cancels_a_remainder_but_not_a_quotient():
    rounded = S0 - S0 % S1
    assert simplify_expr(rounded % S1) is ZERO
    assert simplify_expr(rounded // S1).evaluate([], [10, 4]) == 2


def test_a_symbol_does_not_cancel_through_two_rounded_terms():
    expr = (D0 * S0 // 2 + D1 * S0 // 2) // S0
    assert simplify_expr(expr).evaluate([1, 1], [2]) == 1


def test_terms_with_shared_operands_are_preserved():
    assert simplify_expr(D0 // S0 + D0 * S0 + D0).evaluate([7], [2]) == 24


def test_constants_fold_only_within_64_bits():
    assert not (get_constant_expr(INDEX_MAX) + 1).is_constant
    assert not (get_constant_expr(INDEX_MIN) // -1).is_constant
    assert (D0 + 1).evaluate([INDEX_MAX]) == INDEX_MIN
    assert (D0 // S0).evaluate([1], [0]) is None
    assert (D0 % S0).evaluate([1], [-2]) is None


def test_coefficients():
    assert get_coefficients((D1 + S0) * 3 - D0 + 5, 2, 1) == [-1, 3, 3, 5]
    assert get_coefficients(D0 // 2, 1, 0) is None


def test_permutations():
    rotate = AffineMap.get_permutation([1, 2, 0])
    assert rotate.is_permutation
    assert rotate.permute("abc") == list("bca")
    assert rotate.compose(rotate.invert_permutation()).is_identity
    projection = AffineMap.get(3, 0, (D2, ZERO, D0))
    assert projection.is_projected_permutation(allow_zeros=True)
    assert not projection.is_projected_permutation()
    assert projection.invert_permutation() is None
    assert projection.invert_with_broadcast().results == (D2, ZERO, D0)
    assert projection.get_unused_dims() == [1]
    assert AffineMap.get_minor_identity(3, 2).is_minor_identity


def test_composition_puts_the_outer_symbols_first():
    outer, inner = AffineMap.get(1, 1, (D0 * 2 + S0,)), AffineMap.get(2, 1, (D0 - D1 * S0,))
    assert outer.compose(inner).evaluate([9, 2, 100, 3]) == [106]


def test_folding_skips_unknown_and_undefined_results():
    source = AffineMap.get(2, 1, (D0 + 1, D0 + D1, D0 // S0))
    assert source.fold([4, None, 0]).results == (get_constant_expr(5), D0 + D1, D0 // S0)


def test_set_membership():
    even_and_positive = IntegerSet.get(1, 0, (D0 % 2, D0 - 1), (True, False))
    assert [n for n in range(-2, 5) if even_and_positive.contains([n])] == [2, 4]
