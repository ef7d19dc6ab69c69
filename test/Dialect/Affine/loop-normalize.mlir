// RUN: py-opt %s -affine-loop-normalize=promote-single-iter | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> ((s0 - 3) ceildiv 2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 * 2 + 3)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 * 3 + 2)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<() -> (1, -1)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0) -> (d0 + 3)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<()[s0] -> (s0, 1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @offset_and_step(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to #[[$MAP]]()[%[[ARG0]]] {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG1]])
// CHECK-NEXT:        vector.print %[[APPLY]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @offset_and_step(%n: index) {
  affine.for %i = 3 to %n step 2 {
    vector.print %i : index
  }
  return
}

// CHECK-LABEL:   func.func @parallel(
// CHECK-SAME:        ) {
// CHECK-NEXT:      affine.parallel (%[[ARG0:[^ ,:]+]]) = (0) to (3) {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[ARG0]])
// CHECK-NEXT:        vector.print %[[APPLY]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel() {
  affine.parallel (%i) = (2) to (9) step (3) {
    vector.print %i : index
  }
  return
}

// CHECK-LABEL:   func.func @single_iteration(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      vector.print %[[C4]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @single_iteration() {
  affine.for %i = 4 to 5 {
    vector.print %i : index
  }
  return
}

// mlir-opt runs the body once.
// CHECK-LABEL:   func.func @empty_loop_is_not_promoted(
// CHECK-SAME:        ) {
// CHECK-NEXT:      affine.for %[[ARG0:[^ ,:]+]] = 0 to min #[[$MAP3]]() {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP4]](%[[ARG0]])
// CHECK-NEXT:        vector.print %[[APPLY]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @empty_loop_is_not_promoted() {
  affine.for %i = 3 to min affine_map<() -> (4, 2)>() {
    vector.print %i : index
  }
  return
}

// CHECK-LABEL:   func.func @several_lower_bounds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = max #[[$MAP5]]()[%[[ARG0]]] to 8 {
// CHECK-NEXT:        vector.print %[[ARG1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @several_lower_bounds(%n: index) {
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%n] to 8 {
    vector.print %i : index
  }
  return
}
