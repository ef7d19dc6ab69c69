// RUN: py-opt %s -scf-forall-to-parallel --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @two_dimensions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xindex>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C4_0:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      scf.parallel (%[[ARG1:[^ ,:]+]], %[[ARG2:[^ ,:]+]]) = (%[[C0]], %[[C1]]) to (%[[C4]], %[[C4_0]]) step (%[[C1_1]], %[[C2]]) {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG1]], %[[ARG2]]] : memref<4x4xindex>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @two_dimensions(%m: memref<4x4xindex>) {
  scf.forall (%i, %j) = (0, 1) to (4, 4) step (1, 2) {
    memref.store %i, %m[%i, %j] : memref<4x4xindex>
  }
  return
}
