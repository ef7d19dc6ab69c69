// RUN: py-opt %s -affine-loop-unroll-jam=unroll-jam-factor=2 | FileCheck %s
// RUN: py-opt %s -affine-loop-unroll-jam=unroll-jam-factor=2 --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @with_cleanup(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 4 step 2 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:          %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD_1]], %[[ARG1]][%[[APPLY]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = affine.load %[[ARG0]][%[[C4]], %[[ARG2_1]]] : memref<8x8xi32>
// CHECK-NEXT:        affine.store %[[LOAD_2]], %[[ARG1]][%[[C4]], %[[ARG2_1]]] : memref<8x8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @with_cleanup(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 5 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%i, %j] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @inner_reduction(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 step 2 {
// CHECK-NEXT:        %[[FOR:[^ ,:]+]]:2 = affine.for %[[ARG4:[^ ,:]+]] = 0 to 8 iter_args(%[[ARG5:[^ ,:]+]] = %[[ARG2]], %[[ARG6:[^ ,:]+]] = %[[ARG2]]) -> (i32, i32) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG5]], %[[LOAD]] : i32
// CHECK-NEXT:          %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG3]])
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG6]], %[[LOAD_1]] : i32
// CHECK-NEXT:          affine.yield %[[ADDI]], %[[ADDI_1]] : i32, i32
// CHECK-NEXT:        }
// CHECK-NEXT:        affine.store %[[FOR]]#0, %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG3]])
// CHECK-NEXT:        affine.store %[[FOR]]#1, %[[ARG1]][%[[APPLY_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @inner_reduction(%a: memref<8x8xi32>, %b: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    %r = affine.for %j = 0 to 8 iter_args(%s = %x) -> i32 {
      %v = affine.load %a[%i, %j] : memref<8x8xi32>
      %w = arith.addi %s, %v : i32
      affine.yield %w : i32
    }
    affine.store %r, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @distance_equals_the_factor(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 2 to 8 step 2 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] - 2, %[[ARG3]] + 1] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:          %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]] - 2, %[[ARG3]] + 1] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[LOAD_1]], %[[LOAD_1]] : i32
// CHECK-NEXT:          affine.store %[[ADDI_1]], %[[ARG0]][%[[APPLY]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @distance_equals_the_factor(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 2 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%i - 2, %j + 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// mlir-opt adds %x once for each copy.
// CHECK-LABEL:   func.func @accumulator_is_chained(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 step 2 iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (i32) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[LOAD]] : i32
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[LOAD_1]] : i32
// CHECK-NEXT:        affine.yield %[[ADDI_1]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.store %[[FOR]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @accumulator_is_chained(%a: memref<8xi32>, %x: i32) {
  %r = affine.for %i = 0 to 8 iter_args(%s = %x) -> i32 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %s, %v : i32
    affine.yield %w : i32
  }
  affine.store %r, %a[0] : memref<8xi32>
  return
}

// mlir-opt jams this nest.
// CHECK-LABEL:   func.func @backward_dependence_is_not_jammed(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] - 1, %[[ARG3]] + 1] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @backward_dependence_is_not_jammed(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%i - 1, %j + 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @varying_inner_bound(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @varying_inner_bound(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
      %v = affine.load %a[%i, %j] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// EXPLAIN: remark: {{.*}}jamming would reverse the read-after-write dependence
// EXPLAIN: remark: {{.*}}the bounds of an inner loop vary
