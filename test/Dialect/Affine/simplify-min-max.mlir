// RUN: py-opt %s -affine-simplify-min-max | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (9, s0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @bounded_operand(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C9:[^ ,:]+]] = arith.constant 9 : index
// CHECK-NEXT:      vector.print %[[C9]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @bounded_operand(%n: index) {
  %m = affine.min affine_map<()[s0] -> (s0, 4)>()[%n]
  %i = affine.max affine_map<()[s0] -> (s0, 9)>()[%m]
  vector.print %i : index
  return
}

// CHECK-LABEL:   func.func @unbounded_operand(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[MAX:[^ ,:]+]] = affine.max #[[$MAP]]()[%[[ARG0]]]
// CHECK-NEXT:      vector.print %[[MAX]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @unbounded_operand(%n: index) {
  %i = affine.max affine_map<()[s0] -> (s0, 9)>()[%n]
  vector.print %i : index
  return
}
