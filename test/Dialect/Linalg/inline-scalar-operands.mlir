// RUN: py-opt %s -linalg-inline-scalar-operands --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @constant_subscript(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG0]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[C2]]] : tensor<4xi32>
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[EXTRACTED]], %[[IN]] : i32
// CHECK-NEXT:        linalg.yield %[[SUBI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @constant_subscript(%a: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (2)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %0 = arith.subi %x, %y : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  return %r : tensor<4xi32>
}
