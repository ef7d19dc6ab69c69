// RUN: py-opt %s | FileCheck %s

// Each literal is rounded once, to its own type.

// CHECK-LABEL: func @wider_than_f64
//  CHECK-NEXT: 3.000000e+1000 : f128
//  CHECK-NEXT: -5.000000e-999 : f80
//  CHECK-NEXT: 0x403F8000000000000001 : f80
//  CHECK-NEXT: 0x7FFF8000000000000000 : f80
//  CHECK-NEXT: -0.000000e+00 : f128
func.func @wider_than_f64() {
  %0 = arith.constant 3.0e1000 : f128
  %1 = arith.constant -5.0e-999 : f80
  %2 = arith.constant 18446744073709551618.0 : f80
  %3 = arith.constant 1.0e99999999999999999999999 : f80
  %4 = arith.constant -1.0e-99999999999999999999999 : f128
  return
}

// 2049 is halfway between two f16 values, and the second literal is the same f64 as 2049.
// CHECK-LABEL: func @near_midpoint
//  CHECK-NEXT: dense<[2.048000e+03, 2.050000e+03]>
func.func @near_midpoint() {
  %0 = arith.constant dense<[2049.0, 2049.00000000000000001]> : vector<2xf16>
  return
}
