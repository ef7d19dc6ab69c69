// RUN: py-opt %s -affine-loop-tile=cache-size=1 | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @larger_than_the_cache(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<64x64xi32>) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 64 step 4 {
// CHECK-NEXT:        affine.for %[[ARG2:[^ ,:]+]] = 0 to 64 step 4 {
// CHECK-NEXT:          affine.for %[[ARG3:[^ ,:]+]] = #[[$MAP]](%[[ARG1]]) to #[[$MAP1]](%[[ARG1]]) {
// CHECK-NEXT:            affine.for %[[ARG4:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<64x64xi32>
// CHECK-NEXT:              %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:              affine.store %[[ADDI]], %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<64x64xi32>
// CHECK-NEXT:            }
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @larger_than_the_cache(%a: memref<64x64xi32>) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %v = affine.load %a[%i, %j] : memref<64x64xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<64x64xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @fits_in_the_cache(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = #[[$MAP]](%[[ARG2]]) to #[[$MAP2]](%[[ARG2]]) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @fits_in_the_cache(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}
