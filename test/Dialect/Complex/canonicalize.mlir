// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @parts(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %0 = arith.negf %arg1 : f32
// CHECK-NEXT: %1 = complex.re %arg2 : complex<f32>
// CHECK-NEXT: return %cst, %arg0, %0, %1 :
func.func @parts(%x: f32, %y: f32, %z: complex<f32>) -> (f32, f32, f32, f32) {
  %constant = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %made = complex.create %x, %y : complex<f32>
  %negated = complex.neg %made : complex<f32>
  %0 = complex.im %constant : complex<f32>
  %1 = complex.re %made : complex<f32>
  %2 = complex.im %negated : complex<f32>
  %3 = complex.re %z : complex<f32>
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: func @rebuilt(
// CHECK-NEXT: %0 = complex.re %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.im %arg0 : complex<f32>
// CHECK-NEXT: %2 = complex.create %1, %0 : complex<f32>
// CHECK-NEXT: return %arg0, %2 :
func.func @rebuilt(%z: complex<f32>) -> (complex<f32>, complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %0 = complex.create %re, %im : complex<f32>
  %1 = complex.create %im, %re : complex<f32>
  return %0, %1 : complex<f32>, complex<f32>
}

// CHECK-LABEL: func @involutions(
// CHECK-NEXT: %0 = complex.conj %arg0 : complex<f32>
// CHECK-NEXT: %1 = complex.neg %0 : complex<f32>
// CHECK-NEXT: return %arg0, %arg0, %1 :
func.func @involutions(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %negated = complex.neg %z : complex<f32>
  %mirrored = complex.conj %z : complex<f32>
  %0 = complex.neg %negated : complex<f32>
  %1 = complex.conj %mirrored : complex<f32>
  %2 = complex.neg %mirrored : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func @fast_identities(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 :
func.func @fast_identities(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %sum = complex.add %z, %w : complex<f32>
  %difference = complex.sub %z, %w : complex<f32>
  %exp = complex.exp %z : complex<f32>
  %0 = complex.sub %sum, %w fastmath<fast> : complex<f32>
  %1 = complex.add %w, %difference fastmath<fast> : complex<f32>
  %2 = complex.log %exp fastmath<fast> : complex<f32>
  %3 = complex.add %z, %zero fastmath<nsz> : complex<f32>
  %4 = complex.sub %z, %zero : complex<f32>
  %5 = complex.mul %z, %one fastmath<fast> : complex<f32>
  %6 = complex.div %z, %one fastmath<fast> : complex<f32>
  return %0, %1, %2, %3, %4, %5, %6 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func @bitcasts(
// CHECK-NEXT: %0 = complex.bitcast %arg0 : complex<f32> to f64
// CHECK-NEXT: %1 = arith.bitcast %arg1 : i64 to f64
// CHECK-NEXT: return %arg0, %0, %1 :
func.func @bitcasts(%z: complex<f32>, %i: i64) -> (complex<f32>, f64, f64) {
  %bits = complex.bitcast %z : complex<f32> to i64
  %pair = complex.bitcast %i : i64 to complex<f32>
  %0 = complex.bitcast %bits : i64 to complex<f32>
  %1 = arith.bitcast %bits : i64 to f64
  %2 = complex.bitcast %pair : complex<f32> to f64
  return %0, %1, %2 : complex<f32>, f64, f64
}
