// RUN: py-opt %s -linalg-fold-into-elementwise --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @transposed_input(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
// CHECK-NEXT:      %[[ELEMENTWISE:[^ ,:]+]] = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]] ins(%[[ARG1]], %[[ARG0]] : tensor<3x4x2xf32>, tensor<2x3x4xf32>) outs(%[[ARG1]] : tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
// CHECK-NEXT:      return %[[ELEMENTWISE]] : tensor<3x4x2xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @transposed_input(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
  %t = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%b, %t : tensor<3x4x2xf32>, tensor<3x4x2xf32>)
      outs(%b : tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %r : tensor<3x4x2xf32>
}
