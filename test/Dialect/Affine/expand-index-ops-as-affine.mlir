// RUN: py-opt %s -affine-expand-index-ops-as-affine --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0, s1] -> (s1 floordiv (s0 * 6))>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0, s1] -> ((s1 mod (s0 * 6)) floordiv 6)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0, s1] -> ((s1 mod (s0 * 6)) mod 6)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0, s1, s2, s3] -> (s1 * 6 + s2 + s0 * (s3 * 6))>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @delinearize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]], %[[ARG0]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG1]], %[[ARG0]]]
// CHECK-NEXT:      %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP2]]()[%[[ARG1]], %[[ARG0]]]
// CHECK-NEXT:      return %[[APPLY]], %[[APPLY_1]], %[[APPLY_2]] : index, index, index
// CHECK-NEXT:    }
func.func @delinearize(%i: index, %n: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %i into (%n, 6) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

// CHECK-LABEL:   func.func @linearize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]]]
// CHECK-NEXT:      return %[[APPLY]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @linearize(%i: index, %j: index, %k: index, %n: index) -> index {
  %r = affine.linearize_index [%i, %j, %k] by (3, %n, 6) : index
  return %r : index
}
