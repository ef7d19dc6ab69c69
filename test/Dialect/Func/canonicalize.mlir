// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constant_callee(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %0 = call @constant_callee(%arg0) : (i32) -> i32
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @constant_callee(%x: i32) -> i32 {
  %f = constant @constant_callee : (i32) -> i32
  %0 = call_indirect %f(%x) : (i32) -> i32
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @unknown_callee(%arg0: (i32) -> i32, %arg1: i32) -> i32 {
//  CHECK-NEXT:   %0 = call_indirect %arg0(%arg1) : (i32) -> i32
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @unknown_callee(%f: (i32) -> i32, %x: i32) -> i32 {
  %0 = call_indirect %f(%x) : (i32) -> i32
  return %0 : i32
}
