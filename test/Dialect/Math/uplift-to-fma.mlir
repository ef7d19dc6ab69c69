// RUN: py-opt %s -math-uplift-to-fma | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @both_ops_need_contract(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f64,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f64) -> (f64, f64) {
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[ARG0]], %[[ARG1]] fastmath<nnan,contract> : f64
// CHECK-NEXT:      %[[FMA:[^ ,:]+]] = math.fma %[[ARG0]], %[[ARG1]], %[[ARG1]] fastmath<contract> : f64
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[ARG0]] : f64
// CHECK-NEXT:      return %[[FMA]], %[[ADDF]] : f64, f64
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @both_ops_need_contract(%a: f64, %b: f64) -> (f64, f64) {
  %p = arith.mulf %a, %b fastmath<contract,nnan> : f64
  %fused = arith.addf %b, %p fastmath<contract> : f64
  %strict = arith.addf %p, %a : f64
  return %fused, %strict : f64, f64
}
