// RUN: py-opt %s -convert-math-to-libm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @erff(
// CHECK-SAME:        f32) -> f32 attributes {llvm.readnone}
// CHECK-LABEL:   func.func private @pow(
// CHECK-SAME:        f64, f64) -> f64 attributes {llvm.readnone}
// CHECK-LABEL:   func.func private @erf(
// CHECK-SAME:        f64) -> f64 attributes {llvm.readnone}
// CHECK-LABEL:   func.func @double(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f64) -> f64 {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @erf(%[[ARG0]]) : (f64) -> f64
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = call @pow(%[[CALL]], %[[ARG0]]) : (f64, f64) -> f64
// CHECK-NEXT:      return %[[CALL_1]] : f64
// CHECK-NEXT:    }
func.func @double(%a: f64) -> f64 {
  %e = math.erf %a : f64
  %r = math.powf %e, %a : f64
  return %r : f64
}

// CHECK-LABEL:   func.func @half_vector(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xf16>) -> vector<2xf16> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0.000000e+00> : vector<2xf16>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : f16 from vector<2xf16>
// CHECK-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[EXTRACT]] : f16 to f32
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @erff(%[[EXTF]]) : (f32) -> f32
// CHECK-NEXT:      %[[truncf:[^ ,:]+]] = arith.truncf %[[CALL]] : f32 to f16
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[truncf]], %[[CST]] [0] : f16 into vector<2xf16>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][1] : f16 from vector<2xf16>
// CHECK-NEXT:      %[[EXTF_1:[^ ,:]+]] = arith.extf %[[EXTRACT_1]] : f16 to f32
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = call @erff(%[[EXTF_1]]) : (f32) -> f32
// CHECK-NEXT:      %[[truncf_1:[^ ,:]+]] = arith.truncf %[[CALL_1]] : f32 to f16
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[truncf_1]], %[[INSERT]] [1] : f16 into vector<2xf16>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2xf16>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @half_vector(%a: vector<2xf16>) -> vector<2xf16> {
  %r = math.erf %a : vector<2xf16>
  return %r : vector<2xf16>
}
