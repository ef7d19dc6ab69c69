// RUN: py-opt %s -sccp --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @constant_around_cycle(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1) -> i32 {
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[C1_I32]] : i32)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^[[BB3:[^ ,:]+]],
// CHECK-SAME:          ^[[BB3]]
// CHECK-NEXT:    ^[[BB2:[^ ,:]+]]:
// CHECK-NEXT:      %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:      cf.br ^[[BB1]](%[[C2_I32]] : i32)
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      return %[[C1_I32]] : i32
// CHECK-NEXT:    }
func.func @constant_around_cycle(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%x: i32):
  %same = arith.muli %x, %x : i32
  cf.cond_br %c, ^exit, ^exit
^unreachable:
  %two = arith.constant 2 : i32
  cf.br ^loop(%two : i32)
^exit:
  return %same : i32
}
// CHECK-LABEL:   func.func @only_taken_region_counts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C5_I32:[^ ,:]+]] = arith.constant 5 : i32
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      return %[[C5_I32]] : i32
// CHECK-NEXT:    }{{$}}
func.func @only_taken_region_counts(%x: i32) -> i32 {
  %true = arith.constant true
  %r = scf.if %true -> i32 {
    %five = arith.constant 5 : i32
    scf.yield %five : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}
// CHECK-LABEL:   func.func private @private_callee(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C7_I32:[^ ,:]+]] = arith.constant 7 : i32
// CHECK-NEXT:      return %[[C7_I32]] : i32
// CHECK-NEXT:    }
func.func private @private_callee(%x: i32) -> i32 { return %x : i32 }
// CHECK-LABEL:   func.func @public_callee(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      return %[[ARG0]] : i32
// CHECK-NEXT:    }
func.func @public_callee(%x: i32) -> i32 { return %x : i32 }
// CHECK-LABEL:   func.func @across_calls(
// CHECK-SAME:        ) -> (i32, i32) {
// CHECK-NEXT:      %[[C7_I32:[^ ,:]+]] = arith.constant 7 : i32
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @private_callee(%[[C7_I32]]) : (i32) -> i32
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = call @public_callee(%[[C7_I32]]) : (i32) -> i32
// CHECK-NEXT:      return %[[C7_I32]], %[[CALL_1]] : i32, i32
// CHECK-NEXT:    }
func.func @across_calls() -> (i32, i32) {
  %seven = arith.constant 7 : i32
  %a = call @private_callee(%seven) : (i32) -> i32
  %b = call @public_callee(%seven) : (i32) -> i32
  return %a, %b : i32, i32
}
// mlir-opt keeps the in-place fold that used the position of the first iteration.
// CHECK-LABEL:   func.func @position_stays_dynamic(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi8>) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[C0]] : index)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: index):
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][%[[VALUE]]] : i8 from vector<2xi8>
// CHECK-NEXT:      vector.print %[[EXTRACT]] : i8
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[VALUE]], %[[C0]] : index
// CHECK-NEXT:      cf.cond_br %[[CMPI]], ^[[BB1]](%[[C1]] : index), ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @position_stays_dynamic(%v: vector<2xi8>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  cf.br ^loop(%zero : index)
^loop(%i: index):
  %e = vector.extract %v[%i] : i8 from vector<2xi8>
  vector.print %e : i8
  %again = arith.cmpi eq, %i, %zero : index
  cf.cond_br %again, ^loop(%one : index), ^exit
^exit:
  return
}
