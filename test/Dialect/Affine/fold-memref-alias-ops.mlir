// RUN: py-opt %s -affine-fold-memref-alias-ops | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 * 9)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @subview_and_collapse(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]]] : memref<8xi32>
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG2]])
// CHECK-NEXT:        %[[DELINEARIZE_INDEX:[^ ,:]+]]:2 = affine.delinearize_index %[[APPLY_1]] into (8, 8) : index, index
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[DELINEARIZE_INDEX]]#0, %[[DELINEARIZE_INDEX]]#1] : memref<8x8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @subview_and_collapse(%a: memref<8xi32>, %b: memref<8x8xi32>) {
  %s = memref.subview %a[1] [7] [1] : memref<8xi32> to memref<7xi32, strided<[1], offset: 1>>
  %f = memref.collapse_shape %b [[0, 1]] : memref<8x8xi32> into memref<64xi32>
  affine.for %i = 0 to 7 {
    %v = affine.load %s[%i] : memref<7xi32, strided<[1], offset: 1>>
    affine.store %v, %f[%i * 9] : memref<64xi32>
  }
  return
}

// CHECK-LABEL:   func.func @offset_is_no_dimension(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<index>) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG2]][] : memref<index>
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[LOAD]]] [1] [1] : memref<8xi32> to memref<1xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[SUBVIEW]][0] : memref<1xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @offset_is_no_dimension(%a: memref<8xi32>, %b: memref<8xi32>, %p: memref<index>) {
  affine.for %i = 0 to 7 {
    %o = affine.load %p[] : memref<index>
    %s = memref.subview %a[%o] [1] [1] : memref<8xi32> to memref<1xi32, strided<[1], offset: ?>>
    %v = affine.load %s[0] : memref<1xi32, strided<[1], offset: ?>>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}
