// RUN: py-opt %s -affine-simplify-structures | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (((-s0 + 1) floordiv 3) floordiv s0)>
// CHECK-NEXT:  #[[$SET:[^ ,:]+]] = affine_set<(d0) : (d0 - 2 >= 0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @sets(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to %[[ARG0]] {
// CHECK-NEXT:        affine.if #[[$SET]](%[[ARG1]]) {
// CHECK-NEXT:          vector.print %[[ARG1]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @sets(%n: index) {
  affine.for %i = 0 to %n {
    affine.if affine_set<(d0) : (d0 * 2 - 3 >= 0, d0 >= 0, 5 >= 0)>(%i) {
      vector.print %i : index
    }
    affine.if affine_set<(d0) : (d0 * 2 - 1 == 0)>(%i) {
      vector.print %i : index
    }
    affine.if affine_set<(d0) : (d0 - 4 >= 0, 3 - d0 >= 0)>(%i) {
      vector.print %i : index
    }
  }
  return
}

// CHECK-LABEL:   func.func @maps(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      vector.print %[[C2]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @maps(%n: index) {
  %i = affine.apply affine_map<(d0) -> ((d0 * 4 + 8) floordiv 4 - d0)>(%n)
  vector.print %i : index
  return
}

// mlir-opt crashes on this map.
// CHECK-LABEL:   func.func @nested_symbolic_divisions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG0]]]
// CHECK-NEXT:      vector.print %[[APPLY]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @nested_symbolic_divisions(%n: index) {
  %i = affine.apply affine_map<()[s0] -> (((s0 floordiv s0 - s0) floordiv 3) floordiv s0)>()[%n]
  vector.print %i : index
  return
}
