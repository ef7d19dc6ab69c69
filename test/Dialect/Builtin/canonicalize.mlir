// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @cast_to_same_type(%arg0: i32) -> i32 {
//  CHECK-NEXT:   return %arg0 : i32
//  CHECK-NEXT: }
func.func @cast_to_same_type(%x: i32) -> i32 {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i32
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @cast_there_and_back(%arg0: i32, %arg1: i32) -> (i32, i32) {
//  CHECK-NEXT:   return %arg0, %arg1 : i32, i32
//  CHECK-NEXT: }
func.func @cast_there_and_back(%x: i32, %y: i32) -> (i32, i32) {
  %0:2 = builtin.unrealized_conversion_cast %x, %y : i32, i32 to f32, f32
  %1:2 = builtin.unrealized_conversion_cast %0#0, %0#1 : f32, f32 to i32, i32
  return %1#0, %1#1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @cast_back_in_another_order(%arg0: i32, %arg1: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, i32 to f32, f32
//  CHECK-NEXT:   %1:2 = builtin.unrealized_conversion_cast %0#1, %0#0 : f32, f32 to i32, i32
//  CHECK-NEXT:   return %1#0, %1#1 : i32, i32
//  CHECK-NEXT: }
func.func @cast_back_in_another_order(%x: i32, %y: i32) -> (i32, i32) {
  %0:2 = builtin.unrealized_conversion_cast %x, %y : i32, i32 to f32, f32
  %1:2 = builtin.unrealized_conversion_cast %0#1, %0#0 : f32, f32 to i32, i32
  return %1#0, %1#1 : i32, i32
}
