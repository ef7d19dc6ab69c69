// RUN: py-opt %s -affine-raise-from-memref | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @affine_and_quadratic_indices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 2 {
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG2]], %[[ARG1]] : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG2]], %[[ARG2]] : index
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] + symbol(%[[ARG1]])] : memref<8xi32>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG0]][%[[MULI]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @affine_and_quadratic_indices(%a: memref<8xi32>, %n: index) {
  affine.for %i = 0 to 2 {
    %k = arith.addi %i, %n : index
    %q = arith.muli %i, %i : index
    %v = memref.load %a[%k] : memref<8xi32>
    memref.store %v, %a[%q] : memref<8xi32>
    memref.store %v, %a[%i] : memref<8xi32>
  }
  return
}
