// RUN: py-opt %s -split-input-file -transform-interpreter --explain -verify-diagnostics -o /dev/null

func.func @f(%a: tensor<?xi32>, %b: tensor<?xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{a dynamic size requires 'vector_sizes'}}
  %0 = linalg.add
      ins(%a, %b : tensor<?xi32>, tensor<?xi32>) outs(%init : tensor<?xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<8xi32>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{vector size 4 of dimension 0 is less than 8}}
  %0 = linalg.add
      ins(%a, %b : tensor<8xi32>, tensor<8xi32>) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<8xi32>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{expected 1 vector sizes, but got 2}}
  %0 = linalg.add
      ins(%a, %b : tensor<8xi32>, tensor<8xi32>) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [8, 1] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<0xi32>, %b: tensor<0xi32>, %init: tensor<0xi32>) -> tensor<0xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{expected a dense, non-empty operand}}
  %0 = linalg.add
      ins(%a, %b : tensor<0xi32>, tensor<0xi32>) outs(%init : tensor<0xi32>) -> tensor<0xi32>
  return %0 : tensor<0xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<4xcomplex<f32>>, %b: tensor<4xcomplex<f32>>, %init: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{'complex<f32>' is not a vector element type}}
  %0 = linalg.add
      ins(%a, %b : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) outs(%init : tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %0 : tensor<4xcomplex<f32>>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>, %init: tensor<?x?xi32>) -> tensor<?x?xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{scalable loop 0 precedes a parallel loop}}
  %0 = linalg.add
      ins(%a, %b : tensor<?x?xi32>, tensor<?x?xi32>) outs(%init : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [[4], 2] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>, %init: tensor<?x?xi32>) -> tensor<?x?xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{the reduction loop of a matmul cannot be scalable}}
  %0 = linalg.matmul
      ins(%a, %b : tensor<?x?xi32>, tensor<?x?xi32>) outs(%init : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [2, 2, [4]] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %table: tensor<2x2xi32>, %n: index) -> tensor<2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{no vector reduction corresponds to 'arith.subi'}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %r = arith.subi %acc, %x : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %table: tensor<2x2xi32>, %n: index) -> tensor<2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{init #0 is not reduced by a single op}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %p = arith.muli %acc, %x : i32
    %r = arith.addi %acc, %p : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %table: tensor<2x2xi32>, %n: index) -> tensor<2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{several parallel iterations write each element}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %r = arith.addi %acc, %x : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %table: tensor<2x2xi32>, %n: index) -> tensor<2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{'vector.print' is not an elementwise op}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    vector.print %x : i32
    %r = arith.addi %acc, %x : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %table: tensor<2x2xi32>, %n: index) -> tensor<2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{requires 'vectorize_nd_extract'}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %e = tensor.extract %table[%n, %n] : tensor<2x2xi32>
    %r = arith.addi %acc, %e : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<5xi32>, %b: tensor<2xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{is not a projected permutation}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<5xi32>, tensor<2xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %r = arith.addi %acc, %x : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<3x3xi32>, %b: tensor<2x2xi32>, %init: tensor<2x2xi32>) -> tensor<2x2xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{must first be decomposed}}
  %0 = linalg.conv_2d
      ins(%a, %b : tensor<3x3xi32>, tensor<2x2xi32>) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<?xi32>, %b: tensor<2xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{only the channel dimension of a depthwise convolution may be dynamic}}
  %0 = linalg.conv_1d
      ins(%a, %b : tensor<?xi32>, tensor<2xi32>) outs(%init : tensor<?xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, 2] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x2x2x3xi32>, %init: tensor<3x5xi32>) -> tensor<3x5xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{vector size 4 of dimension 3 is not the tile size}}
  %r = linalg.unpack %a outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %init : tensor<2x2x2x3xi32> -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack", "linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [2, 2, 2, 4] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x3xi32>, %value: i32, %n: index) -> tensor<4x5xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{the low padding of dimension 1 is not 0}}
  %r = tensor.pad %a low[0, %n] high[2, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, 8] : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<2x3xi32>, %b: tensor<4x5xi32>) -> tensor<4x5xi32> {
  // expected-error @below {{Attempted to vectorize, but failed}}
  // expected-remark @below {{a stride of the slice is not 1}}
  %r = tensor.insert_slice %a into %b[0, 0] [2, 3] [1, 2] : tensor<2x3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

// expected-error @below {{Unsupported Op, cannot vectorize}}
func.func private @f()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: tensor<4xi32>, %b: tensor<4xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  // expected-note @below {{non-isolated target}}
  %0 = linalg.add
      ins(%a, %b : tensor<4xi32>, tensor<4xi32>) outs(%init : tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{requires isolated-from-above targets}}
    %new = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f() -> index {
  %r = vector.vscale
  return %r : index
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.consumed}) {
    %op = transform.structured.match ops{["vector.vscale"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{requires each vector size to be a constant integer}}
    transform.structured.vectorize %root vector_sizes [%op] : !transform.any_op, !transform.any_op
    transform.yield
  }
}
