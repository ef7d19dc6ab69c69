// RUN: py-opt %s -affine-super-vectorize='virtual-vector-size=2,4 test-fastest-varying=1,0' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @row_major(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 step 2 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:          %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:          %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG2]], %[[ARG3]]], %[[POISON]] : memref<8x8xi32>, vector<2x4xi32>
// CHECK-NEXT:          vector.transfer_write %[[TRANSFER_READ]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : vector<2x4xi32>, memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @row_major(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%i, %j] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @column_major_does_not_match(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG2]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]], %[[ARG2]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @column_major_does_not_match(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%j, %i] : memref<8x8xi32>
    }
  }
  return
}
