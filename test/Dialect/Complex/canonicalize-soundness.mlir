// RUN: py-opt %s -canonicalize | FileCheck %s

// mlir-opt 22 changes the result of each of these.

// Rounding loses %z when %w is much larger.
// CHECK-LABEL: func @sum_undone(
// CHECK-NEXT: %0 = complex.add %arg0, %arg1 : complex<f32>
// CHECK-NEXT: %1 = complex.sub %0, %arg1 : complex<f32>
// CHECK-NEXT: return %1 :
func.func @sum_undone(%z: complex<f32>, %w: complex<f32>) -> complex<f32> {
  %sum = complex.add %z, %w : complex<f32>
  %0 = complex.sub %sum, %w : complex<f32>
  return %0 : complex<f32>
}

// The logarithm's imaginary part lies between -pi and pi.
// CHECK-LABEL: func @log_of_exp(
// CHECK-NEXT: %0 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.log %0 : complex<f32>
// CHECK-NEXT: return %1 :
func.func @log_of_exp(%z: complex<f32>) -> complex<f32> {
  %exp = complex.exp %z : complex<f32>
  %0 = complex.log %exp : complex<f32>
  return %0 : complex<f32>
}

// -0 + 0 is 0, and an infinite part times the zero in 1 + 0i is a NaN.
// CHECK-LABEL: func @neutral_operands(
// CHECK-NEXT: %cst = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: %cst_0 = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: %0 = complex.add %arg0, %cst : complex<f32>
// CHECK-NEXT: %1 = complex.mul %arg0, %cst_0 : complex<f32>
// CHECK-NEXT: return %0, %1 :
func.func @neutral_operands(%z: complex<f32>) -> (complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.add %z, %zero : complex<f32>
  %1 = complex.mul %z, %one : complex<f32>
  return %0, %1 : complex<f32>, complex<f32>
}
