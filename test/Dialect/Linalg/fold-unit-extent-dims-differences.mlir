// RUN: py-opt %s -linalg-fold-unit-extent-dims --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0, 1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @partially_updated_init(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG1]] : tensor<4x3xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<4x3xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4x3xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @partially_updated_init(%a: tensor<4xi32>, %b: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, 1)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%b : tensor<4x3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<4x3xi32>)
  return %r : tensor<4x3xi32>
}
