// RUN: py-opt %s -scf-for-loop-peeling=skip-partial=false | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @nested(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C10:[^ ,:]+]] = arith.constant 10 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:        scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:          vector.print %[[ARG0]] : index
// CHECK-NEXT:          vector.print %[[ARG1]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.for %[[ARG1_1:[^ ,:]+]] = %[[C8]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:          vector.print %[[ARG0]] : index
// CHECK-NEXT:          vector.print %[[ARG1_1]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG0_1:[^ ,:]+]] = %[[C8]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:        scf.for %[[ARG1_2:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:          vector.print %[[ARG0_1]] : index
// CHECK-NEXT:          vector.print %[[ARG1_2]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.for %[[ARG1_3:[^ ,:]+]] = %[[C8]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:          vector.print %[[ARG0_1]] : index
// CHECK-NEXT:          vector.print %[[ARG1_3]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @nested() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %k = arith.constant 10 : index
  scf.for %i = %c0 to %k step %c4 {
    scf.for %j = %c0 to %k step %c4 {
      vector.print %i : index
      vector.print %j : index
    }
  }
  return
}
