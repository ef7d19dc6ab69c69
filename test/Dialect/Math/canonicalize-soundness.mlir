// RUN: py-opt %s -canonicalize | FileCheck %s

// mlir-opt 22 gives a NaN, where the compiled op gives zero.
// CHECK-LABEL: func @atan2_of_zeros(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst :
func.func @atan2_of_zeros() -> f32 {
  %c0_0 = arith.constant 0.0 : f32
  %0 = math.atan2 %c0_0, %c0_0 : f32
  return %0 : f32
}

// The nearest f32, and the positive NaN, whichever C library is installed.
// CHECK-LABEL: func @same_on_every_machine(
// CHECK-NEXT: %cst = arith.constant 1.25276291 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: return %cst, %cst_0 :
func.func @same_on_every_machine() -> (f32, f32) {
  %c2_5 = arith.constant 2.5 : f32
  %0 = math.log1p %c2_5 : f32
  %1 = math.atanh %c2_5 : f32
  return %0, %1 : f32, f32
}
