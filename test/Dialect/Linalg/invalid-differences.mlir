// RUN: py-opt %s -split-input-file -verify-diagnostics

// mlir-opt 22 crashes on these, or gives an error without a location.

func.func @f(%i: tensor<4x4xi32>) {
  // expected-error @+1 {{custom op 'linalg.elementwise' unsupported non numeric type}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%i : tensor<4x4xi32>) outs(%i : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %f: f32) {
  // expected-error @+1 {{'linalg.map' op operand #1 must be variadic of memref of any type values or ranked tensor of any type values, but got 'f32'}}
  linalg.map { arith.addf } ins(%a, %f : tensor<4x4xf32>, f32) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'foo.bar' op created with unregistered dialect}}
  linalg.map { foo.bar } ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %b: tensor<4x4x4xf32>) {
  // expected-error @+1 {{'linalg.broadcast' op dimensions must not repeat}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%b : tensor<4x4x4xf32>) dimensions = [0, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %h: tensor<4x4xf16>) {
  // expected-error @+1 {{'arith.addf' op requires the same type for all operands and results}}
  linalg.add ins(%a, %h : tensor<4x4xf32>, tensor<4x4xf16>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'linalg.reduce' op expected at least one input and one output}}
  "linalg.reduce"() <{dimensions = array<i64: 0>}> ({ linalg.yield }) : () -> ()
  return
}

// -----

func.func @f(%d: tensor<?x?xf32>, %q: tensor<?x?x?x?xf32>) {
  // expected-error @+1 {{expected a value for each dynamic tile factor}}
  "linalg.unpack"(%q, %d) <{inner_dims_pos = array<i64: 0, 1>, static_inner_tiles = array<i64: -9223372036854775808, 2>}> : (tensor<?x?x?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

// mlir-opt 22 accepts this, and prints an op that it cannot read.
func.func @too_few_inputs(%t: tensor<2xf32>) {
  // expected-error @below {{'linalg.max' op expected 3 operands, but found 2}}
  %0 = "linalg.max"(%t, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}
