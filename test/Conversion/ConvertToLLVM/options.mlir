// RUN: py-opt %s -convert-complex-to-llvm=complex-range=improved -convert-math-to-llvm=approximate-log1p=false \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @smith_division
//   CHECK-NOT:   arith.
//       CHECK:   llvm.intr.copysign
//       CHECK:   llvm.fcmp "uno"
//   CHECK-NOT:   arith.
func.func @smith_division(%a: complex<f32>, %b: complex<f32>) {
  %0 = complex.div %a, %b : complex<f32>
  return
}

// CHECK-LABEL: func @log1p_is_kept
//  CHECK-NEXT:   math.log1p
func.func @log1p_is_kept(%x: f32) {
  %0 = math.log1p %x : f32
  return
}

// CHECK-LABEL: func @vector_exponent_is_kept
//  CHECK-NEXT:   math.fpowi
func.func @vector_exponent_is_kept(%x: vector<2xf32>, %n: vector<2xi32>) {
  %0 = math.fpowi %x, %n : vector<2xf32>, vector<2xi32>
  return
}
