// RUN: py-opt %s -affine-loop-coalescing | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<() -> (3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 * s0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 mod s0)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 floordiv s0)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  #[[$MAP6:[^ ,:]+]] = affine_map<()[s0] -> (s0, 0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @affine_nest(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG0]]]
// CHECK-NEXT:      %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[APPLY]])[%[[APPLY_1]]]
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to %[[APPLY_2]] {
// CHECK-NEXT:        %[[APPLY_3:[^ ,:]+]] = affine.apply #[[$MAP3]](%[[ARG1]])[%[[APPLY_1]]]
// CHECK-NEXT:        %[[APPLY_4:[^ ,:]+]] = affine.apply #[[$MAP4]](%[[ARG1]])[%[[APPLY_1]]]
// CHECK-NEXT:        vector.print %[[APPLY_4]] : index
// CHECK-NEXT:        vector.print %[[APPLY_3]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @affine_nest(%n: index) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %n {
      vector.print %i : index
      vector.print %j : index
    }
  }
  return
}

// CHECK-LABEL:   func.func @scf_nest(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4_3:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C12:[^ ,:]+]] = arith.constant 12 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG0:[^ ,:]+]] = %[[C0_0]] to %[[C12]] step %[[C1_1]] iter_args(%[[ARG1:[^ ,:]+]] = %[[C1]]) -> (index) {
// CHECK-NEXT:        %[[DELINEARIZE_INDEX:[^ ,:]+]]:2 = affine.delinearize_index %[[ARG0]] into (3, 4) : index, index
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP5]](%[[DELINEARIZE_INDEX]]#0)
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG1]], %[[APPLY]] : index
// CHECK-NEXT:        scf.yield %[[ADDI]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print %[[FOR]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @scf_nest() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c1 to %c4 step %c1 iter_args(%x = %c1) -> index {
    %s = scf.for %j = %c0 to %c4 step %c1 iter_args(%y = %x) -> index {
      %z = arith.addi %y, %i : index
      scf.yield %z : index
    }
    scf.yield %s : index
  }
  vector.print %r : index
  return
}

// CHECK-LABEL:   func.func @not_normalized(
// CHECK-SAME:        ) {
// CHECK-NEXT:      affine.for %[[ARG0:[^ ,:]+]] = 1 to 3 {
// CHECK-NEXT:        affine.for %[[ARG1:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:          vector.print %[[ARG0]] : index
// CHECK-NEXT:          vector.print %[[ARG1]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @not_normalized() {
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 4 {
      vector.print %i : index
      vector.print %j : index
    }
  }
  return
}

// mlir-opt multiplies two negative bounds into a positive trip count.
// CHECK-LABEL:   func.func @bounds_may_be_negative(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG0]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[MAX:[^ ,:]+]] = affine.max #[[$MAP6]]()[%[[APPLY]]]
// CHECK-NEXT:      %[[MAX_1:[^ ,:]+]] = affine.max #[[$MAP6]]()[%[[APPLY_1]]]
// CHECK-NEXT:      %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[MAX]])[%[[MAX_1]]]
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to %[[APPLY_2]] {
// CHECK-NEXT:        %[[APPLY_3:[^ ,:]+]] = affine.apply #[[$MAP3]](%[[ARG2]])[%[[MAX_1]]]
// CHECK-NEXT:        %[[APPLY_4:[^ ,:]+]] = affine.apply #[[$MAP4]](%[[ARG2]])[%[[MAX_1]]]
// CHECK-NEXT:        vector.print %[[APPLY_4]] : index
// CHECK-NEXT:        vector.print %[[APPLY_3]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @bounds_may_be_negative(%m: index, %n: index) {
  affine.for %i = 0 to %m {
    affine.for %j = 0 to %n {
      vector.print %i : index
      vector.print %j : index
    }
  }
  return
}

// mlir-opt merges the two iteration arguments.
// CHECK-LABEL:   func.func @outer_iteration_argument_is_read(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG0:[^ ,:]+]] = %[[C1]] to %[[C4]] step %[[C1]] iter_args(%[[ARG1:[^ ,:]+]] = %[[C1]]) -> (index) {
// CHECK-NEXT:        %[[FOR_1:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (index) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[ARG1]] : index
// CHECK-NEXT:          scf.yield %[[ADDI]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[FOR_1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print %[[FOR]] : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @outer_iteration_argument_is_read() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c1 to %c4 step %c1 iter_args(%x = %c1) -> index {
    %s = scf.for %j = %c0 to %c4 step %c1 iter_args(%y = %x) -> index {
      %z = arith.addi %y, %x : index
      scf.yield %z : index
    }
    scf.yield %s : index
  }
  vector.print %r : index
  return
}
