// RUN: py-opt %s -scf-for-loop-peeling | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0)[s0] -> (-d0 + s0)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (-d0 + 10)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0, s1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @size_of_a_memref(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[C0]], %[[DIM]], %[[C4]]]
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[APPLY]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[C4]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG1_1:[^ ,:]+]] = %[[APPLY]] to %[[DIM]] step %[[C4]] {
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG1_1]])[%[[DIM]]]
// CHECK-NEXT:        vector.print %[[APPLY_1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @size_of_a_memref(%a: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %a, %c0 : memref<?xi32>
  scf.for %i = %c0 to %n step %c4 {
    %m = affine.min affine_map<(d0, d1) -> (4, d0 - d1)>(%n, %i)
    vector.print %m : index
  }
  return
}

// CHECK-LABEL:   func.func @constant_bounds(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C10:[^ ,:]+]] = arith.constant 10 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[C4]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG0_1:[^ ,:]+]] = %[[C8]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[ARG0_1]])
// CHECK-NEXT:        vector.print %[[APPLY]] : index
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
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG0]], %[[ARG1]], %[[C4]]]
// CHECK-NEXT:      %[[MAX:[^ ,:]+]] = affine.max #[[$MAP3]]()[%[[APPLY]], %[[ARG0]]]
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[ARG0]] to %[[APPLY]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[ARG2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG2_1:[^ ,:]+]] = %[[MAX]] to %[[ARG1]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[ARG2_1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @range_may_be_empty(%l: index, %u: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %l to %u step %c4 {
    vector.print %i : index
  }
  return
}

// mlir-opt builds an invalid affine.apply.
// CHECK-LABEL:   func.func @integer_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG2]]  : i32 {
// CHECK-NEXT:        vector.print %[[ARG3]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @integer_loop(%l: i32, %u: i32, %s: i32) {
  scf.for %i = %l to %u step %s : i32 {
    vector.print %i : i32
  }
  return
}
