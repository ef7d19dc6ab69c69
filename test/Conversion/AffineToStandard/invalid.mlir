// RUN: py-opt %s -lower-affine -split-input-file -verify-diagnostics

func.func @negative_divisor(%i: index) -> index {
  // expected-error @+1 {{division by non-positive value is not supported}}
  %r = affine.apply affine_map<(d0) -> (d0 floordiv -3)>(%i)
  return %r : index
}

// -----

func.func @negative_modulus(%i: index) -> index {
  // expected-error @+1 {{modulo by non-positive value is not supported}}
  %r = affine.apply affine_map<(d0) -> (d0 mod -3)>(%i)
  return %r : index
}

// -----

func.func @assigning_reduction(%x: f32) -> f32 {
  // expected-error @+1 {{Reduction operation type not supported}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("assign") -> f32 {
    affine.yield %x : f32
  }
  return %r : f32
}
