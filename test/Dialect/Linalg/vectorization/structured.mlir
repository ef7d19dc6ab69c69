// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @transposed_and_broadcast_inputs(
// CHECK: transfer_read {{.*}} : tensor<3x2xi32>, vector<2x3xi32>
// CHECK: transfer_read {{.*}} : tensor<3xi32>, vector<2x3xi32>
// CHECK: arith.constant dense<2> : vector<2x3xi32>
// CHECK: transfer_write
func.func @transposed_and_broadcast_inputs(%a: tensor<3x2xi32>, %b: tensor<3xi32>, %init: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<3x2xi32>, tensor<3xi32>) outs(%init : tensor<2x3xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %two = arith.constant 2 : i32
    %s = arith.subi %x, %y : i32
    %r = arith.muli %s, %two : i32
    linalg.yield %r : i32
  } -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: func @indices(
// CHECK: vector.step : vector<2xindex>
// CHECK: vector.transpose
// CHECK: vector.step : vector<3xindex>
// CHECK-NOT: affine.apply
func.func @indices(%init: tensor<2x3xindex>) -> tensor<2x3xindex> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<2x3xindex>) {
  ^bb0(%acc: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %r = affine.apply affine_map<(i, j) -> (i * 5 + j mod 2)>(%i, %j)
    linalg.yield %r : index
  } -> tensor<2x3xindex>
  return %0 : tensor<2x3xindex>
}

// CHECK-LABEL: func @reduction_to_transposed_init(
// CHECK: vector.multi_reduction <maxsi>, {{.*}} [1] : vector<2x4x3xi32> to vector<2x3xi32>
func.func @reduction_to_transposed_init(%a: tensor<2x4x3xi32>, %init: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k, j) -> (i, k, j)>, affine_map<(i, k, j) -> (j, i)>],
      iterator_types = ["parallel", "reduction", "parallel"]}
      ins(%a : tensor<2x4x3xi32>) outs(%init : tensor<3x2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %r = arith.maxsi %acc, %x : i32
    linalg.yield %r : i32
  } -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

// The reduced value is a scalar, which each of the 4 iterations adds.
// CHECK-LABEL: func @reduction_of_invariant(
// CHECK: vector.broadcast {{.*}} : i32 to vector<2x4xi32>
// CHECK: vector.multi_reduction <add>
func.func @reduction_of_invariant(%a: tensor<2x4xi32>, %init: tensor<2xi32>, %step: i32) -> tensor<2xi32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %r = arith.addi %acc, %step : i32
    linalg.yield %r : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func @dot_on_memrefs(
// CHECK: vector.multi_reduction <add>, {{.*}} : vector<5xi32> to i32
// CHECK: transfer_write {{.*}} : vector<i32>, memref<i32>
func.func @dot_on_memrefs(%a: memref<5xi32>, %b: memref<5xi32>, %init: memref<i32>) {
  linalg.dot
      ins(%a, %b : memref<5xi32>, memref<5xi32>) outs(%init : memref<i32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @masked_tiles(
// CHECK: vector.mask {{.*}} vector.transfer_read
// CHECK: vector.mask {{.*}} vector.multi_reduction <add>, {{.*}} : vector<2x4x3xi1>
// CHECK: vector.mask {{.*}} vector.transfer_write
func.func @masked_tiles(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>, %init: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<?x?xi32>, tensor<?x?xi32>) outs(%init : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loops:3 = transform.structured.tile_using_for %op tile_sizes [2, 4, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tile vector_sizes [2, 4, 3] : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @scalable_tiles(
// CHECK: vector.create_mask {{.*}} : vector<[4]xi1>
// CHECK: arith.addi {{.*}} : vector<[4]xi32>
func.func @scalable_tiles(%a: tensor<?xi32>, %b: tensor<?xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  %0 = linalg.add
      ins(%a, %b : tensor<?xi32>, tensor<?xi32>) outs(%init : tensor<?xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loops:1 = transform.structured.tile_using_for %op tile_sizes [[4]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %tile vector_sizes [[4]] : !transform.any_op
    transform.yield
  }
}

// -----

// The divisor is 1 in the masked-off elements.
// CHECK-LABEL: func @masked_division(
// CHECK: %[[MASK:.*]] = vector.create_mask
// CHECK: %[[DIVISOR:.*]] = arith.select %[[MASK]]
// CHECK: arith.divui %{{.*}}, %[[DIVISOR]]
func.func @masked_division(%a: tensor<3xi32>, %b: tensor<3xi32>, %init: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a, %b : tensor<3xi32>, tensor<3xi32>) outs(%init : tensor<3xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %r = arith.divui %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.param.constant 4 : i64 -> !transform.param<i64>
    transform.structured.vectorize %op vector_sizes [%size] : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}

// -----

// A scalable vector may be longer than the static size.
// CHECK-LABEL: func @static_scalable_reduction(
// CHECK: vector.mask {{.*}} vector.multi_reduction
func.func @static_scalable_reduction(%a: tensor<4xi32>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.reduce { arith.addi } ins(%a : tensor<4xi32>) outs(%init : tensor<i32>) dimensions = [0]
  return %0 : tensor<i32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [[4]] : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @assumed_sizes(
// CHECK-NOT: vector.mask
// CHECK: vector.transfer_write {{.*}} {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
func.func @assumed_sizes(%value: f32, %buffer: memref<4xf32>) {
  %size = arith.constant 4 : index
  %cast = memref.cast %buffer : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%value : f32) outs(%cast : memref<?xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.structured.match ops{["arith.constant"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [%size] {assume_dynamic_dims_match_vec_sizes} : !transform.any_op, !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @contraction_extends_signed_operands(
// CHECK: vector.contract {{.*}} : vector<2x3xi8>, vector<3x4xi8> into vector<2x4xi32>
func.func @contraction_extends_signed_operands(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func @contraction_of_unsigned_operands(
// CHECK-COUNT-2: arith.extui
// CHECK: vector.contract {{.*}} : vector<2x3xi32>, vector<3x4xi32>
func.func @contraction_of_unsigned_operands(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op {create_named_contraction} : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @masked_contraction(
// CHECK: vector.mask {{.*}} vector.contract {{.*}} : vector<4x4x4xi1>
func.func @masked_contraction(%a: memref<2x3xi32>, %b: memref<3x4xi32>, %init: memref<2x4xi32>) {
  linalg.matmul
      ins(%a, %b : memref<2x3xi32>, memref<3x4xi32>) outs(%init : memref<2x4xi32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, 4, 4] {create_named_contraction} : !transform.any_op
    transform.yield
  }
}
