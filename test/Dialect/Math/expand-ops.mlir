// RUN: py-opt %s -math-expand-ops=ops=tan,rsqrt,round | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @selected_ops(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f64,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> (f64, f64, f64, f64, tensor<?xf32>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[ARG0]] : f64
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[ARG0]] : f64
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[SIN]], %[[COS]] : f64
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[ARG0]] : f64
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[CST]], %[[SQRT]] : f64
// CHECK-NEXT:      %[[SINH:[^ ,:]+]] = math.sinh %[[ARG0]] : f64
// CHECK-NEXT:      %[[ROUND:[^ ,:]+]] = math.round %[[ARG0]] : f64
// CHECK-NEXT:      %[[RSQRT:[^ ,:]+]] = math.rsqrt %[[ARG1]] : tensor<?xf32>
// CHECK-NEXT:      return %[[DIVF]], %[[DIVF_1]], %[[SINH]], %[[ROUND]], %[[RSQRT]] : f64, f64, f64, f64, tensor<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @selected_ops(%x: f64, %t: tensor<?xf32>) -> (f64, f64, f64, f64, tensor<?xf32>) {
  %tan = math.tan %x : f64
  %rsqrt = math.rsqrt %x : f64
  %not_selected = math.sinh %x : f64
  %unsupported_type = math.round %x : f64
  %dynamic_shape = math.rsqrt %t : tensor<?xf32>
  return %tan, %rsqrt, %not_selected, %unsupported_type, %dynamic_shape : f64, f64, f64, f64, tensor<?xf32>
}
