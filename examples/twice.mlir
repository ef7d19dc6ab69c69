// RUN: py-opt %s -canonicalize -cse | FileCheck %s

// CHECK-LABEL: func.func @twice(
// CHECK-SAME:      %[[X:.*]]: i32)
// CHECK-NEXT:    %[[SQUARE:.*]] = arith.muli %[[X]], %[[X]]
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %[[SQUARE]], %[[SQUARE]]
// CHECK-NEXT:    return %[[SUM]]
func.func @twice(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  %again = arith.muli %x, %x : i32
  %sum = arith.addi %square, %again : i32
  return %sum : i32
}
