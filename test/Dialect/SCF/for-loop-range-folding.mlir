// RUN: py-opt %s -scf-for-loop-range-folding | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @add_and_multiply(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[C0]], %[[ARG0]] : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[C4]], %[[ARG0]] : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ADDI]], %[[C4]] : index
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[ADDI_1]], %[[C4]] : index
// CHECK-NEXT:      %[[MULI_2:[^ ,:]+]] = arith.muli %[[C1]], %[[C4]] : index
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[MULI]] to %[[MULI_1]] step %[[MULI_2]] {
// CHECK-NEXT:        vector.print %[[ARG1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @add_and_multiply(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %x = arith.addi %i, %n : index
    %y = arith.muli %x, %c4 : index
    vector.print %y : index
  }
  return
}

// CHECK-LABEL:   func.func @two_uses(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG1]], %[[ARG0]] : index
// CHECK-NEXT:        vector.print %[[ADDI]] : index
// CHECK-NEXT:        vector.print %[[ARG1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @two_uses(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %x = arith.addi %i, %n : index
    vector.print %x : index
    vector.print %i : index
  }
  return
}

// mlir-opt multiplies the step by %n.
// CHECK-LABEL:   func.func @factor_may_be_negative(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG1]], %[[ARG0]] : index
// CHECK-NEXT:        vector.print %[[MULI]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @factor_may_be_negative(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %y = arith.muli %i, %n : index
    vector.print %y : index
  }
  return
}
