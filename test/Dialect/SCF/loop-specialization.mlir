// RUN: py-opt %s -scf-for-loop-specialization -scf-parallel-loop-specialization | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0, 8)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @for(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]]()[%[[ARG2]]]
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[MIN]], %[[C8]] : index
// CHECK-NEXT:      scf.if %[[CMPI]] {
// CHECK-NEXT:        scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C1]] {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.for %[[ARG3_1:[^ ,:]+]] = %[[C0]] to %[[MIN]] step %[[C1]] {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @for(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %u = affine.min affine_map<()[s0] -> (s0, 8)>()[%n]
  scf.for %i = %c0 to %u step %c1 {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @parallel(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]]()[%[[ARG2]]]
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[MIN]], %[[C8]] : index
// CHECK-NEXT:      scf.if %[[CMPI]] {
// CHECK-NEXT:        scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C8]]) step (%[[C1]]) {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.parallel (%[[ARG3_1:[^ ,:]+]]) = (%[[C0]]) to (%[[MIN]]) step (%[[C1]]) {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %u = affine.min affine_map<()[s0] -> (s0, 8)>()[%n]
  scf.parallel (%i) = (%c0) to (%u) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @bound_is_no_minimum(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[ARG2]] step %[[C1]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @bound_is_no_minimum(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}
