"""Verification does not modify the IR."""

from pyopt import api
from pyopt.dialects.linalg.attributes import MEMOIZED_MAPS

DOT = """
func.func @f(%a: memref<4xf32>, %b: memref<f32>) {
  linalg.dot ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%b : memref<f32>)
  return
}
"""


def test_the_parser_not_the_verifier_adds_memoized_maps():
    module = api.parse(DOT)
    expected_text = api.to_text(module, generic=True)
    [dot] = [op for op in module.walk() if op.name == "linalg.dot"]
    dot.attrs = dot.attrs.set(MEMOIZED_MAPS, None)
    api.verify(module)
    assert not dot.attrs.has(MEMOIZED_MAPS)
    assert api.to_text(api.parse(api.to_text(module, generic=True)), generic=True) == expected_text
