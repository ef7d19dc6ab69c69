// RUN: py-opt %s -split-input-file -transform-interpreter | FileCheck %s

// apply_dce erases only what is unused.
//       CHECK: func.func @redundant(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %c0_i32 = arith.constant 0 : i32
//  CHECK-NEXT:   %0 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   %1 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   %2 = arith.addi %1, %c0_i32 : i32
//  CHECK-NEXT:   %3 = arith.xori %0, %2 : i32
//  CHECK-NEXT:   return %3 : i32
//  CHECK-NEXT: }
func.func @redundant(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %unused = arith.subi %x, %0 : i32
  %2 = arith.addi %1, %zero : i32
  %result = arith.xori %0, %2 : i32
  return %result : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %func : !transform.any_op
    transform.yield
  }
}

// -----

// apply_cse does not fold.
//       CHECK: func.func @redundant(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %c0_i32 = arith.constant 0 : i32
//  CHECK-NEXT:   %0 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   %1 = arith.addi %0, %c0_i32 : i32
//  CHECK-NEXT:   %2 = arith.xori %0, %1 : i32
//  CHECK-NEXT:   return %2 : i32
//  CHECK-NEXT: }
func.func @redundant(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %unused = arith.subi %x, %0 : i32
  %2 = arith.addi %1, %zero : i32
  %result = arith.xori %0, %2 : i32
  return %result : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %func : !transform.any_op
    transform.yield
  }
}

// -----

// apply_patterns does not merge equal ops,
//       CHECK: func.func @redundant(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %0 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   %1 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   %2 = arith.xori %0, %1 : i32
//  CHECK-NEXT:   return %2 : i32
//  CHECK-NEXT: }
func.func @redundant(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %unused = arith.subi %x, %0 : i32
  %2 = arith.addi %1, %zero : i32
  %result = arith.xori %0, %2 : i32
  return %result : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield
  }
}

// -----

// unless it is asked to, and then it folds again.
//       CHECK: func.func @redundant(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %c0_i32 = arith.constant 0 : i32
//  CHECK-NEXT:   return %c0_i32 : i32
//  CHECK-NEXT: }
func.func @redundant(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %unused = arith.subi %x, %0 : i32
  %2 = arith.addi %1, %zero : i32
  %result = arith.xori %0, %2 : i32
  return %result : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.canonicalization
    } {apply_cse} : !transform.any_op
    transform.yield
  }
}

// -----

// A handle drops the ops that were erased, and follows those that were merged.
//       CHECK: #map = affine_map<(d0) -> ()>
//       CHECK: #map1 = affine_map<(d0) -> (d0)>
//       CHECK: func.func @followed(%arg0: f32, %arg1: tensor<4xf32>) -> tensor<4xf32> {
//  CHECK-NEXT:   %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) {
//  CHECK-NEXT:   ^bb0(%in: f32, %out: f32):
//  CHECK-NEXT:     linalg.yield %in : f32
//  CHECK-NEXT:   } -> tensor<4xf32>
//  CHECK-NEXT:   call @use(%0) : (tensor<4xf32>) -> ()
//  CHECK-NEXT:   return %0 : tensor<4xf32>
//  CHECK-NEXT: }
//  CHECK-NEXT: func.func private @use(tensor<4xf32>)
func.func @followed(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %unused = linalg.copy ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %result = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  func.call @use(%0) : (tensor<4xf32>) -> ()
  return %result : tensor<4xf32>
}
func.func private @use(tensor<4xf32>)
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %all = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %ops:3 = transform.split_handle %all : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %found = transform.merge_handles %ops#0, %ops#2 : !transform.any_op
    transform.apply_cse to %func : !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A slice of an empty tensor is an empty tensor,
//       CHECK: func.func @empty(%arg0: index) -> tensor<2x4xf32> {
//  CHECK-NEXT:   %0 = tensor.empty() : tensor<2x4xf32>
//  CHECK-NEXT:   return %0 : tensor<2x4xf32>
//  CHECK-NEXT: }
//  CHECK-NEXT: func.func @shared(%arg0: index) -> (tensor<2x4xf32>, tensor<?x8xf32>) {
//  CHECK-NEXT:   %0 = tensor.empty(%arg0) : tensor<?x8xf32>
//  CHECK-NEXT:   %1 = tensor.empty() : tensor<2x4xf32>
//  CHECK-NEXT:   return %1, %0 : tensor<2x4xf32>, tensor<?x8xf32>
//  CHECK-NEXT: }
func.func @empty(%n: index) -> tensor<2x4xf32> {
  %0 = tensor.empty(%n) : tensor<?x8xf32>
  %result = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<?x8xf32> to tensor<2x4xf32>
  return %result : tensor<2x4xf32>
}
func.func @shared(%n: index) -> (tensor<2x4xf32>, tensor<?x8xf32>) {
  %0 = tensor.empty(%n) : tensor<?x8xf32>
  %result = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<?x8xf32> to tensor<2x4xf32>
  return %result, %0 : tensor<2x4xf32>, tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.tensor.fold_tensor_empty
    } : !transform.any_op
    transform.yield
  }
}

// -----

// but this option keeps one that has other users.
//       CHECK: func.func @empty(%arg0: index) -> tensor<2x4xf32> {
//  CHECK-NEXT:   %0 = tensor.empty() : tensor<2x4xf32>
//  CHECK-NEXT:   return %0 : tensor<2x4xf32>
//  CHECK-NEXT: }
//  CHECK-NEXT: func.func @shared(%arg0: index) -> (tensor<2x4xf32>, tensor<?x8xf32>) {
//  CHECK-NEXT:   %0 = tensor.empty(%arg0) : tensor<?x8xf32>
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<?x8xf32> to tensor<2x4xf32>
//  CHECK-NEXT:   return %extracted_slice, %0 : tensor<2x4xf32>, tensor<?x8xf32>
//  CHECK-NEXT: }
func.func @empty(%n: index) -> tensor<2x4xf32> {
  %0 = tensor.empty(%n) : tensor<?x8xf32>
  %result = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<?x8xf32> to tensor<2x4xf32>
  return %result : tensor<2x4xf32>
}
func.func @shared(%n: index) -> (tensor<2x4xf32>, tensor<?x8xf32>) {
  %0 = tensor.empty(%n) : tensor<?x8xf32>
  %result = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<?x8xf32> to tensor<2x4xf32>
  return %result, %0 : tensor<2x4xf32>, tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.tensor.fold_tensor_empty {fold_single_use_only = true}
    } : !transform.any_op
    transform.yield
  }
}
