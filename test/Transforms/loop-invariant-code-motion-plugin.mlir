// RUN: py-opt %s --load-dialect-plugin=%S/Inputs/repeat_plugin.py -loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: func @registered_model
//  CHECK-NEXT:   arith.muli
//  CHECK-NEXT:   arith.remui
//  CHECK-NEXT:   toy.repeat 3
//  CHECK-NEXT:     vector.print
func.func @registered_model(%a: i32, %b: i32) {
  toy.repeat 3 {
    %0 = arith.muli %a, %a : i32
    %1 = arith.remui %0, %b : i32
    vector.print %1 : i32
  }
  return
}

// CHECK-LABEL: func @zero_trip_count
//  CHECK-NEXT:   arith.muli
//  CHECK-NEXT:   toy.repeat 0
//  CHECK-NEXT:     arith.remui
func.func @zero_trip_count(%a: i32, %b: i32) {
  toy.repeat 0 {
    %0 = arith.muli %a, %a : i32
    %1 = arith.remui %0, %b : i32
  }
  return
}

// CHECK-LABEL: func @no_model
//  CHECK-NEXT:   toy.unmodeled 3
//  CHECK-NEXT:     arith.muli
func.func @no_model(%a: i32) {
  toy.unmodeled 3 {
    %0 = arith.muli %a, %a : i32
  }
  return
}
