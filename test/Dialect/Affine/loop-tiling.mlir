// RUN: py-opt %s -affine-loop-tile=tile-size=4 | FileCheck %s
// RUN: py-opt %s -affine-loop-tile=tile-size=4 --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4, 7)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 + 8, s0)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4, 8)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @full_and_partial_tiles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 step 4 {
// CHECK-NEXT:          affine.for %[[ARG4:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:            affine.for %[[ARG5:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to min #[[$MAP2]](%[[ARG3]]) {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG5]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:              affine.store %[[LOAD]], %[[ARG1]][%[[ARG4]], %[[ARG5]]] : memref<8x8xi32>
// CHECK-NEXT:            }
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @full_and_partial_tiles(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @symbolic_bound_and_step(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to %[[ARG2]] step 8 {
// CHECK-NEXT:        affine.for %[[ARG4:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to min #[[$MAP3]](%[[ARG3]])[%[[ARG2]]] step 2 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @symbolic_bound_and_step(%a: memref<8xi32>, %b: memref<8xi32>, %n: index) {
  affine.for %i = 0 to %n step 2 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @forward_dependence(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 step 4 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 1 to 8 step 4 {
// CHECK-NEXT:          affine.for %[[ARG4:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to min #[[$MAP4]](%[[ARG2]]) {
// CHECK-NEXT:            affine.for %[[ARG5:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to min #[[$MAP4]](%[[ARG3]]) {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG4]] - 1, %[[ARG5]] - 1] : memref<8x8xi32>
// CHECK-NEXT:              %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:              affine.store %[[ADDI]], %[[ARG0]][%[[ARG4]], %[[ARG5]]] : memref<8x8xi32>
// CHECK-NEXT:            }
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @forward_dependence(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %v = affine.load %a[%i - 1, %j - 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @temporary_is_rewritten_in_each_iteration(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<i32>) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:        affine.for %[[ARG4:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:          affine.for %[[ARG5:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to #[[$MAP1]](%[[ARG3]]) {
// CHECK-NEXT:            affine.for %[[ARG6:[^ ,:]+]] = #[[$MAP]](%[[ARG4]]) to #[[$MAP1]](%[[ARG4]]) {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG5]], %[[ARG6]]] : memref<8x8xi32>
// CHECK-NEXT:              affine.store %[[LOAD]], %[[ARG2]][] : memref<i32>
// CHECK-NEXT:              %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG2]][] : memref<i32>
// CHECK-NEXT:              affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG5]], %[[ARG6]]] : memref<8x8xi32>
// CHECK-NEXT:            }
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @temporary_is_rewritten_in_each_iteration(%a: memref<8x8xi32>, %b: memref<8x8xi32>, %t: memref<i32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%i, %j] : memref<8x8xi32>
      affine.store %v, %t[] : memref<i32>
      %w = affine.load %t[] : memref<i32>
      affine.store %w, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @triangular_nest_is_not_tiled(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to #[[$MAP]](%[[ARG2]]) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG2]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @triangular_nest_is_not_tiled(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// mlir-opt tiles this nest.
// CHECK-LABEL:   func.func @backward_dependence_is_not_tiled(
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
// CHECK-NEXT:  }
func.func @backward_dependence_is_not_tiled(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%i - 1, %j + 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// EXPLAIN: remark: {{.*}}a bound depends on an outer loop of the nest
// EXPLAIN: remark: {{.*}}tiling nest is invalid due to dependences
// EXPLAIN: remark: {{.*}}tiling would reverse the read-after-write dependence from 'affine.store' at {{[0-9:]+}} to 'affine.load' at {{[0-9:]+}} with distance (1, -1)
