// RUN: py-opt %s -composite-fixed-point-pass='pipeline=canonicalize,cse' | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @needs_two_rounds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      return %[[C0_I32]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @needs_two_rounds(%x: i32, %y: i32) -> i32 {
  %a = arith.muli %x, %y : i32
  %b = arith.muli %x, %y : i32
  %d = arith.subi %a, %b : i32
  return %d : i32
}
