// RUN: py-opt %s -scf-for-loop-peeling=peel-front | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (4, d0 - d1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0 + s1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0, s1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @constant_bounds(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C10:[^ ,:]+]] = arith.constant 10 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C4]] {
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]](%[[C10]], %[[ARG0]])
// CHECK-NEXT:        vector.print %[[MIN]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG0_1:[^ ,:]+]] = %[[C4]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:        %[[MIN_1:[^ ,:]+]] = affine.min #[[$MAP]](%[[C10]], %[[ARG0_1]])
// CHECK-NEXT:        vector.print %[[MIN_1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @constant_bounds() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %k = arith.constant 10 : index
  scf.for %i = %c0 to %k step %c4 {
    %m = affine.min affine_map<(d0, d1) -> (4, d0 - d1)>(%k, %i)
    vector.print %m : index
  }
  return
}

// CHECK-LABEL:   func.func @one_full_iteration(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[ARG0]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @one_full_iteration() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c4 {
    vector.print %i : index
  }
  return
}

// mlir-opt runs an iteration if %l exceeds %u.
// CHECK-LABEL:   func.func @range_may_be_empty(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG0]], %[[C4]]]
// CHECK-NEXT:      %[[MIN:[^ ,:]+]] = affine.min #[[$MAP2]]()[%[[APPLY]], %[[ARG1]]]
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[ARG0]] to %[[MIN]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[ARG2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG2_1:[^ ,:]+]] = %[[APPLY]] to %[[ARG1]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[ARG2_1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @range_may_be_empty(%l: index, %u: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %l to %u step %c4 {
    vector.print %i : index
  }
  return
}
