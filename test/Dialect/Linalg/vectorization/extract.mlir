// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @contiguous(
// CHECK-NOT: vector.gather
// CHECK: transfer_read {{.*}} : tensor<9x9xf32>, vector<1x4xf32>
func.func @contiguous(%init: tensor<1x4xf32>, %table: tensor<9x9xf32>) -> tensor<1x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x4xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.addi %j, %one : index
    %r = tensor.extract %table[%one, %k] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: func @stride_two(
// CHECK: vector.gather
func.func @stride_two(%init: tensor<1x4xf32>, %table: tensor<9x9xf32>) -> tensor<1x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x4xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.addi %j, %j : index
    %r = tensor.extract %table[%one, %k] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: func @column(
// CHECK: vector.gather
func.func @column(%init: tensor<1x4xf32>, %table: tensor<9x9xf32>) -> tensor<1x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x4xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%j, %one] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: func @two_dimensions(
// CHECK: vector.gather
func.func @two_dimensions(%init: tensor<3x4xf32>, %table: tensor<9x9xf32>) -> tensor<3x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<3x4xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%i, %j] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// CHECK-LABEL: func @invariant_in_row(
// CHECK-NOT: vector.gather
// CHECK: transfer_read {{.*}} : tensor<9x9xf32>, vector<1x4xf32>
func.func @invariant_in_row(%init: tensor<1x4xf32>, %table: tensor<9x9xf32>) -> tensor<1x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x4xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%i, %one] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: func @invariant_in_column(
// CHECK-NOT: vector.gather
// CHECK: transfer_read {{.*}} : tensor<9x9xf32>, vector<4x1xf32>
func.func @invariant_in_column(%init: tensor<4x1xf32>, %table: tensor<9x9xf32>) -> tensor<4x1xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<4x1xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%j, %one] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<4x1xf32>
  return %0 : tensor<4x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @masked_load(
// CHECK: vector.mask {{.*}} : tensor<9x9xf32>, vector<1x16xf32>
func.func @masked_load(%init: tensor<1x9xf32>, %table: tensor<9x9xf32>) -> tensor<1x9xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x9xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%one, %j] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x9xf32>
  return %0 : tensor<1x9xf32>
}

// CHECK-LABEL: func @masked_gather(
// CHECK: vector.mask {{.*}} vector.gather
func.func @masked_gather(%init: tensor<1x9xf32>, %table: tensor<9x9xf32>) -> tensor<1x9xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x9xf32>) {
  ^bb0(%acc: f32):
    %one = arith.constant 1 : index
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = tensor.extract %table[%j, %j] : tensor<9x9xf32>
    linalg.yield %r : f32
  } -> tensor<1x9xf32>
  return %0 : tensor<1x9xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [1, 16] {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}
