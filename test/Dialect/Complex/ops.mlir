// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: func @all(
// CHECK-NEXT: %0 = complex.add %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.sub %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %2 = complex.mul %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %3 = complex.div %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %4 = complex.pow %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %5 = complex.atan2 %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %6 = complex.eq %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %7 = complex.neq %arg0, %arg0 : complex<f32>
// CHECK-NEXT: %8 = complex.abs %arg0 : complex<f32>
// CHECK-NEXT: %9 = complex.angle %arg0 : complex<f32>
// CHECK-NEXT: %10 = complex.conj %arg0 : complex<f32>
// CHECK-NEXT: %11 = complex.cos %arg0 : complex<f32>
// CHECK-NEXT: %12 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT: %13 = complex.expm1 %arg0 : complex<f32>
// CHECK-NEXT: %14 = complex.im %arg0 : complex<f32>
// CHECK-NEXT: %15 = complex.log %arg0 : complex<f32>
// CHECK-NEXT: %16 = complex.log1p %arg0 : complex<f32>
// CHECK-NEXT: %17 = complex.neg %arg0 : complex<f32>
// CHECK-NEXT: %18 = complex.re %arg0 : complex<f32>
// CHECK-NEXT: %19 = complex.rsqrt %arg0 : complex<f32>
// CHECK-NEXT: %20 = complex.sign %arg0 : complex<f32>
// CHECK-NEXT: %21 = complex.sin %arg0 : complex<f32>
// CHECK-NEXT: %22 = complex.sqrt %arg0 : complex<f32>
// CHECK-NEXT: %23 = complex.tan %arg0 : complex<f32>
// CHECK-NEXT: %24 = complex.tanh %arg0 : complex<f32>
// CHECK-NEXT: %25 = complex.powi %arg0, %arg2 fastmath<fast> : complex<f32>, i32
// CHECK-NEXT: %26 = complex.create %arg1, %arg1 : complex<f32>
// CHECK-NEXT: %27 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT: %cst = complex.constant [1.000000e+00, -2.500000e+00] {number = #complex.number<:f32 1.000000e-01, -2.000000e+00> : complex<f32>} : complex<f64>
// CHECK-NEXT: %cst_0 = complex.constant [1 : i8, 2 : i8] : complex<i8>
func.func @all(%z: complex<f32>, %f: f32, %i: i32) {
  %add = complex.add %z, %z : complex<f32>
  %sub = complex.sub %z, %z : complex<f32>
  %mul = complex.mul %z, %z : complex<f32>
  %div = complex.div %z, %z : complex<f32>
  %pow = complex.pow %z, %z : complex<f32>
  %atan2 = complex.atan2 %z, %z : complex<f32>
  %eq = complex.eq %z, %z : complex<f32>
  %neq = complex.neq %z, %z : complex<f32>
  %abs = complex.abs %z : complex<f32>
  %angle = complex.angle %z : complex<f32>
  %conj = complex.conj %z : complex<f32>
  %cos = complex.cos %z : complex<f32>
  %exp = complex.exp %z : complex<f32>
  %expm1 = complex.expm1 %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %log = complex.log %z : complex<f32>
  %log1p = complex.log1p %z : complex<f32>
  %neg = complex.neg %z : complex<f32>
  %re = complex.re %z : complex<f32>
  %rsqrt = complex.rsqrt %z : complex<f32>
  %sign = complex.sign %z : complex<f32>
  %sin = complex.sin %z : complex<f32>
  %sqrt = complex.sqrt %z : complex<f32>
  %tan = complex.tan %z : complex<f32>
  %tanh = complex.tanh %z : complex<f32>
  %0 = complex.powi %z, %i fastmath<fast> : complex<f32>, i32
  %1 = complex.create %f, %f : complex<f32>
  %2 = complex.bitcast %z : complex<f32> to i64
  %3 = complex.constant [1.0, -2.5] {number = #complex.number<:f32 0.1, -2.0>} : complex<f64>
  %4 = complex.constant [1 : i8, 2 : i8] : complex<i8>
  return
}
