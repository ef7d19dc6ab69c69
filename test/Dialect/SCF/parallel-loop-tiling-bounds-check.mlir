// RUN: py-opt %s -scf-parallel-loop-tiling='parallel-loop-tile-sizes=2 no-min-max-bounds' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @unit_step(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C1]], %[[C2]] : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[MULI]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0_0]]) to (%[[MULI]]) step (%[[C1]]) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG3]] : index
// CHECK-NEXT:          %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:          %[[MULI_1:[^ ,:]+]] = arith.muli %[[ARG4]], %[[C1]] : index
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[MULI_1]], %[[ARG3]] : index
// CHECK-NEXT:          %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[ADDI_1]], %[[ARG2]] : index
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[TRUE]], %[[CMPI]] : i1
// CHECK-NEXT:          scf.if %[[ANDI]] {
// CHECK-NEXT:            memref.store %[[ARG1]], %[[ARG0]][%[[ADDI]]] : memref<8xi32>
// CHECK-NEXT:          }
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unit_step(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// mlir-opt multiplies the offset by the step twice.
// CHECK-LABEL:   func.func @larger_step(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C4]], %[[C2]] : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[MULI]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0_0]]) to (%[[MULI]]) step (%[[C4]]) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG3]] : index
// CHECK-NEXT:          %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:          %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[ADDI]], %[[ARG2]] : index
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[TRUE]], %[[CMPI]] : i1
// CHECK-NEXT:          scf.if %[[ANDI]] {
// CHECK-NEXT:            memref.store %[[ARG1]], %[[ARG0]][%[[ADDI]]] : memref<8xi32>
// CHECK-NEXT:          }
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @larger_step(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// mlir-opt compares unsigned.
// CHECK-LABEL:   func.func @lower_bound_may_be_negative(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C1]], %[[C2]] : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[ARG2]]) to (%[[C4]]) step (%[[MULI]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0_0]]) to (%[[MULI]]) step (%[[C1]]) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG3]] : index
// CHECK-NEXT:          %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:          %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[ADDI]], %[[C4]] : index
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[TRUE]], %[[CMPI]] : i1
// CHECK-NEXT:          scf.if %[[ANDI]] {
// CHECK-NEXT:            vector.print %[[ADDI]] : index
// CHECK-NEXT:          }
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @lower_bound_may_be_negative(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%n) to (%c4) step (%c1) {
    vector.print %i : index
  }
  return
}
