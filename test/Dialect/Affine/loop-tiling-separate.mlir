// RUN: py-opt %s -affine-loop-tile='tile-sizes=2,3 separate' | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 + 3)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0) -> (d0 + 3, 7)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0) -> (d0 + 6, 7)>
// CHECK-NEXT:  #[[$SET:[^ ,:]+]] = affine_set<(d0) : (-d0 + 4 >= 0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @partial_tiles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 step 2 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 step 3 {
// CHECK-NEXT:          affine.if #[[$SET]](%[[ARG3]]) {
// CHECK-NEXT:            affine.for %[[ARG4:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:              affine.for %[[ARG5:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to #[[$MAP2]](%[[ARG3]]) {
// CHECK-NEXT:                %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG5]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:                affine.store %[[LOAD]], %[[ARG1]][%[[ARG4]], %[[ARG5]]] : memref<8x8xi32>
// CHECK-NEXT:              }
// CHECK-NEXT:            }
// CHECK-NEXT:          } else {
// CHECK-NEXT:            affine.for %[[ARG4_1:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:              affine.for %[[ARG5_1:[^ ,:]+]] = #[[$MAP]](%[[ARG3]]) to min #[[$MAP3]](%[[ARG3]]) {
// CHECK-NEXT:                %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG5_1]], %[[ARG4_1]]] : memref<8x8xi32>
// CHECK-NEXT:                affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG4_1]], %[[ARG5_1]]] : memref<8x8xi32>
// CHECK-NEXT:              }
// CHECK-NEXT:            }
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @partial_tiles(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @step_prevents_separation(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 7 step 6 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to min #[[$MAP4]](%[[ARG2]]) step 3 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @step_prevents_separation(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 7 step 3 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}
