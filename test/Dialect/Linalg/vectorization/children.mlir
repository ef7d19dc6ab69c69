// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @contraction(
// CHECK-NOT: permutation_map
// CHECK: vector.contract
func.func @contraction(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func @extensions(
// CHECK: arith.extsi
// CHECK: vector.contract
func.func @extensions(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func @pad_stays(
// CHECK: tensor.pad
func.func @pad_stays(%a: tensor<2x3xi32>, %value: i32) -> tensor<4x5xi32> {
  %r = tensor.pad %a low[1, 0] high[1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

// CHECK-LABEL: func @dynamic_shape_stays(
// CHECK: linalg.add
func.func @dynamic_shape_stays(%a: tensor<?xi32>, %b: tensor<?xi32>, %init: tensor<?xi32>) -> tensor<?xi32> {
  %0 = linalg.add
      ins(%a, %b : tensor<?xi32>, tensor<?xi32>) outs(%init : tensor<?xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: func @copy(
// CHECK: vector.transfer_read %arg0
// CHECK-NEXT: vector.transfer_write
func.func @copy(%a: memref<4xi32>, %b: memref<4xi32>) {
  memref.copy %a, %b : memref<4xi32> to memref<4xi32>
  return
}

// CHECK-LABEL: func @dynamic_copy(
// CHECK: memref.copy
func.func @dynamic_copy(%a: memref<?xi32>, %b: memref<4xi32>) {
  memref.copy %a, %b : memref<?xi32> to memref<4xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @folded_extensions(
// CHECK-NOT: arith.extsi
// CHECK: vector.contract
func.func @folded_extensions(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func @pad(
// CHECK-NOT: tensor.pad
// CHECK-COUNT-2: vector.transfer_write
func.func @pad(%a: tensor<2x3xi32>, %value: i32) -> tensor<4x5xi32> {
  %r = tensor.pad %a low[1, 0] high[1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.vectorize_children_and_apply_patterns %op {fold_type_extensions_into_contract, vectorize_padding} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @without_cleanup(
// CHECK: permutation_map
// CHECK: vector.multi_reduction
func.func @without_cleanup(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul
      ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.vectorize_children_and_apply_patterns %op {disable_multi_reduction_to_contract_patterns, disable_transfer_permutation_map_lowering_patterns} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
