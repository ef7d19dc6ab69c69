// RUN: py-opt %s -reify-result-shapes --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @concat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>) -> tensor<?xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4_1:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tensor.concat dim(0) %[[ARG0]], %[[ARG0]] : (tensor<4xi32>, tensor<4xi32>) -> tensor<8xi32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[CONCAT]] : tensor<8xi32> to tensor<?xi32>
// CHECK-NEXT:      return %[[CAST]] : tensor<?xi32>
// CHECK-NEXT:    }
func.func @concat(%a: tensor<4xi32>) -> tensor<?xi32> {
  %r = tensor.concat dim(0) %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL:   func.func @dynamic_pad_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> tensor<?xindex> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xindex>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[DIM]]]
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[2] high[1] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : index
// CHECK-NEXT:      } : tensor<?xindex> to tensor<?xindex>
// CHECK-NEXT:      return %[[PADDED]] : tensor<?xindex>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dynamic_pad_is_kept(%a: tensor<?xindex>, %s: index) -> tensor<?xindex> {
  %r = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : index
  } : tensor<?xindex> to tensor<?xindex>
  return %r : tensor<?xindex>
}
