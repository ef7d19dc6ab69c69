"""Walking and replacing nested types and attributes."""

import pytest

from pyopt import api
from pyopt.ir.sub_elements import SubElementReplacer, walk_sub_elements

TEMPLATES = [
    "tuple<complex<T>, vector<[4]xT>, (T) -> tensor<*xT>>",
    "memref<4xT, strided<[2]>, {a = T}>",
    "memref<*xT, 1>",
    "tensor<4xi1, [T]>",
    '{a = [1.5 : T], b = "text" : T, c = #foo.bar : T, d = distinct[0]<T>}',
    "dense<1.0> : tensor<2xf64, T>",
    "sparse<[[0]], [1]> : tensor<2xi8, T>",
    'loc(callsite("a"(fused<T>["b"]) at "c"))',
    "#complex.number<:T 1.0, 2.0>",
    "#ml_program.extern : tensor<T>",
    '!gpu.mma_matrix<16x16xT, "AOp">',
    '#gpu.kernel_table<[#gpu.kernel_metadata<"k", (T) -> ()>]>',
    "#sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1.0 : T}>",
]


@pytest.mark.parametrize("template", TEMPLATES)
def test_replacement_reaches_every_sub_element(template):
    old_type, new_type = api.parse_type("f32"), api.parse_type("f16")
    attribute = api.parse_attribute(template.replace("T", "f32"))
    assert old_type in walk_sub_elements(attribute)
    replaced = SubElementReplacer({old_type: new_type}.get).replace(attribute)
    assert str(replaced) == str(api.parse_attribute(template.replace("T", "f16")))
    assert SubElementReplacer({}.get).replace(attribute) is attribute


def test_walk_is_preorder_without_duplicates():
    elements = walk_sub_elements(api.parse_attribute("[@a, [@b, @a], @c]"))
    assert [str(element) for element in elements[1:]] == ["@a", "[@b, @a]", "@b", "@c"]


def test_dense_elements_reject_a_type_of_another_size():
    replacer = SubElementReplacer({api.parse_type("i32"): api.parse_type("i64")}.get)
    with pytest.raises(ValueError, match="cannot reinterpret"):
        replacer.replace(api.parse_attribute("dense<[1, 2]> : tensor<2xi32>"))
