// RUN: py-opt %s -scf-parallel-for-to-nested-fors -scf-for-to-while | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @parallel(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[WHILE:[^ ,:]+]] = scf.while (%[[ARG3:[^ ,:]+]] = %[[C0]]) : (index) -> index {
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[ARG3]], %[[ARG2]] : index
// CHECK-NEXT:        scf.condition(%[[CMPI]]) %[[ARG3]] : index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG3_1:[^ ,:]+]]: index):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3_1]], %[[C1]] : index
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        scf.yield %[[ADDI]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @reduction_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[PARALLEL:[^ ,:]+]] = scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) init (%[[ARG1]]) -> i32 {
// CHECK-NEXT:        scf.reduce(%[[ARG1]] : i32) {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG4:[^ ,:]+]]: i32, %[[ARG5:[^ ,:]+]]: i32):
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG5]] : i32
// CHECK-NEXT:          scf.reduce.return %[[ADDI]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print %[[PARALLEL]] : i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reduction_stays(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %s = arith.addi %p, %q : i32
      scf.reduce.return %s : i32
    }
  }
  vector.print %r : i32
  return
}

// CHECK-LABEL:   func.func @carried_value(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[WHILE:[^ ,:]+]]:2 = scf.while (%[[ARG0:[^ ,:]+]] = %[[C1]], %[[ARG1:[^ ,:]+]] = %[[C1]]) : (index, index) -> (index, index) {
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[ARG0]], %[[C4]] : index
// CHECK-NEXT:        scf.condition(%[[CMPI]]) %[[ARG0]], %[[ARG1]] : index, index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG0_1:[^ ,:]+]]: index, %[[ARG1_1:[^ ,:]+]]: index):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0_1]], %[[C1]] : index
// CHECK-NEXT:        %[[WHILE_1:[^ ,:]+]]:2 = scf.while (%[[ARG2:[^ ,:]+]] = %[[C0]], %[[ARG3:[^ ,:]+]] = %[[ARG1_1]]) : (index, index) -> (index, index) {
// CHECK-NEXT:          %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG2]], %[[C4]] : index
// CHECK-NEXT:          scf.condition(%[[CMPI_1]]) %[[ARG2]], %[[ARG3]] : index, index
// CHECK-NEXT:        } do {
// CHECK-NEXT:        ^[[BB0]](%[[ARG2_1:[^ ,:]+]]: index, %[[ARG3_1:[^ ,:]+]]: index):
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG2_1]], %[[C1]] : index
// CHECK-NEXT:          %[[ADDI_2:[^ ,:]+]] = arith.addi %[[ARG3_1]], %[[ARG0_1]] : index
// CHECK-NEXT:          scf.yield %[[ADDI_1]], %[[ADDI_2]] : index, index
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[ADDI]], %[[WHILE_1]]#1 : index, index
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print %[[WHILE]]#1 : index
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @carried_value() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c1 to %c4 step %c1 iter_args(%x = %c1) -> index {
    %s = scf.for %j = %c0 to %c4 step %c1 iter_args(%y = %x) -> index {
      %z = arith.addi %y, %i : index
      scf.yield %z : index
    }
    scf.yield %s : index
  }
  vector.print %r : index
  return
}
