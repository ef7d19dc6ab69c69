// RUN: py-opt %s -arith-expand=include-f8e8m0 | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @truncf_f32_f8E8M0FNU(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f8E8M0FNU {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:      %[[C23_I32:[^ ,:]+]] = arith.constant 23 : i32
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[BITCAST]], %[[C23_I32]] : i32
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[SHRUI]] : i32 to i8
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[trunci]] : i8 to f8E8M0FNU
// CHECK-NEXT:      return %[[BITCAST_1]] : f8E8M0FNU
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @truncf_f32_f8E8M0FNU(%a: f32) -> f8E8M0FNU {
  %r = arith.truncf %a : f32 to f8E8M0FNU
  return %r : f8E8M0FNU
}
