"""Building and reading elements attributes from Python."""

from random import Random

import pytest

from pyopt import api
from pyopt.ir.elements import DenseElementsAttr
from pyopt.syntax.file_parser import parse_attribute, parse_type


@pytest.mark.parametrize(
    ("type", "values", "text"),
    [
        ("tensor<2xi1>", [-1, 0], "[true, false]"),
        ("tensor<2xi3>", [-4, 3], "[-4, 3]"),
        ("vector<2xui8>", [255, 1], "[255, 1]"),
        ("tensor<2xi65>", [-(2**64), 1], f"[{-(2**64)}, 1]"),
        ("tensor<2xf16>", [0x3C00, 0x8000], "[1.0, -0.0]"),
        ("tensor<2xcomplex<i8>>", [1, 2, 3, 4], "[(1, 2), (3, 4)]"),
        ("tensor<3xindex>", [7, 7, 7], "7"),
    ],
)
def test_values_attributes_and_text_agree(type, values, text):
    attr = DenseElementsAttr.get(parse_type(type), values)
    assert attr is parse_attribute(f"dense<{text}> : {type}")
    assert attr.get_values() == values
    assert DenseElementsAttr.from_attributes(attr.type, attr.get_attributes()) is attr
    assert attr.get_element(1) is attr.get_attributes()[1]


def test_hexadecimal_and_listed_elements_are_one_attribute():
    listed = parse_attribute("dense<[10, 11]> : tensor<2xi8>")
    assert parse_attribute('dense<"0x0a0B"> : tensor<2xi8>') is listed
    assert str(listed.reshape(parse_type("vector<2x1xi8>"))) == "dense<[[10], [11]]> : vector<2x1xi8>"


def test_equal_first_and_last_elements_are_not_a_splat():
    assert DenseElementsAttr.get(parse_type("tensor<5xi8>"), [1, 1, 16, 17, 1]).get_splat_value() is None


def test_sparse_elements_are_zero_elsewhere():
    sparse = parse_attribute("sparse<[[1, 0], [0, 1]], [5, 6]> : tensor<2x2xi32>")
    assert sparse.to_dense().get_values() == [0, 6, 5, 0]
    assert [sparse.get_element(position).value for position in range(4)] == [0, 6, 5, 0]


@pytest.mark.parametrize("count", [1 << 13, (1 << 13) + 1])  # the larger is written without being copied
def test_weights_print_as_they_were_read_or_are_elided(count):
    weights = f'dense<"0x{Random(0).randbytes(4 * count).hex().upper()}"> : tensor<{count}xi32>'
    module = api.parse(f"%a = arith.constant {weights}\n%b = arith.constant {weights}")
    lines = [f"  %cst = arith.constant {weights}", f"  %cst_0 = arith.constant {weights}"]
    assert api.to_text(module).splitlines() == ["module {", *lines, "}"]
    elided = api.to_text(module, elide_elements=8)
    assert elided.count(f"dense_resource<__elided__> : tensor<{count}xi32>") == 2
