// RUN: py-opt %s -convert-math-to-intrinsics | FileCheck %s

// CHECK-LABEL: func @classification
//       CHECK:   "llvm.intr.is.fpclass"(%{{.*}}) <{bit = 516 : i32}>
//       CHECK:   "llvm.intr.is.fpclass"(%{{.*}}) <{bit = 264 : i32}>
func.func @classification(%x: f32) -> (i1, i1) {
  %0 = math.isinf %x : f32
  %1 = math.isnormal %x : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func @inexact_expansions_are_not_used
//       CHECK:   llvm.intr.exp(
//  CHECK-NEXT:   math.expm1
//  CHECK-NEXT:   math.log1p
func.func @inexact_expansions_are_not_used(%x: f32) -> f32 {
  %0 = math.exp %x : f32
  %1 = math.expm1 %0 : f32
  %2 = math.log1p %1 : f32
  return %2 : f32
}

// CHECK-LABEL: func @power_needs_an_i32_exponent
//       CHECK:   llvm.intr.powi
//  CHECK-NEXT:   math.fpowi %{{.*}} : f32, i64
func.func @power_needs_an_i32_exponent(%x: f32, %narrow: i32, %wide: i64) -> f32 {
  %0 = math.fpowi %x, %narrow : f32, i32
  %1 = math.fpowi %0, %wide : f32, i64
  return %1 : f32
}
