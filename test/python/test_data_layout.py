"""Data layout queries, with and without a specification."""

import pytest

from pyopt import api
from pyopt.interfaces.data_layout import DataLayout

NESTED_SPECS = """
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, i64 = dense<[64, 128]> : vector<2xi64>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[32, 32, 64, 16]> : vector<4xi64>>} {}
}
"""


def query_layout(layout, text):
    type = api.parse_type(text)
    return layout.get_size_in_bits(type), layout.get_abi_alignment(type), layout.get_preferred_alignment(type)


@pytest.mark.parametrize(
    ("type", "expected"),
    [
        ("i1", (1, 1, 1)),
        ("i24", (24, 4, 4)),
        ("index", (64, 4, 8)),
        ("f80", (80, 16, 16)),
        ("complex<f80>", (208, 16, 16)),
        ("vector<2x3xf32>", (256, 32, 32)),
        ("!llvm.ptr<3>", (64, 8, 8)),
        ("!llvm.array<3 x i24>", (96, 4, 4)),
        ("!llvm.struct<(i8, f64, i8)>", (192, 8, 8)),
        ("!llvm.struct<packed (i8, f64)>", (72, 1, 8)),
    ],
)
def test_default_layout(type, expected):
    assert query_layout(DataLayout(), type) == expected


def test_nested_specifications_combine():
    layout = DataLayout(api.parse(NESTED_SPECS).walk()[-1])
    assert query_layout(layout, "index") == (32, 8, 16)
    assert query_layout(layout, "!llvm.ptr<1>") == (32, 4, 8)
    assert layout.get_index_bitwidth(api.parse_type("!llvm.ptr")) == 16


def test_type_without_layout_is_refused():
    with pytest.raises(ValueError, match="data layout information"):
        DataLayout().get_size(api.parse_type("tensor<2xf32>"))
