// RUN: py-opt %s -convert-complex-to-libm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @cpowf(
// CHECK-SAME:        complex<f32>, complex<f32>) -> complex<f32>
// CHECK-LABEL:   func.func private @cargf(
// CHECK-SAME:        complex<f32>) -> f32
// CHECK-LABEL:   func.func @angle(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> f32 {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @cargf(%[[ARG0]]) : (complex<f32>) -> f32
// CHECK-NEXT:      return %[[CALL]] : f32
// CHECK-NEXT:    }
func.func @angle(%a: complex<f32>) -> f32 {
  %r = complex.angle %a : complex<f32>
  return %r : f32
}

// CHECK-LABEL:   func.func @pow(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @cpowf(%[[ARG0]], %[[ARG1]]) : (complex<f32>, complex<f32>) -> complex<f32>
// CHECK-NEXT:      return %[[CALL]] : complex<f32>
// CHECK-NEXT:    }
func.func @pow(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.pow %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @exp(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = complex.exp %[[ARG0]] : complex<f32>
// CHECK-NEXT:      return %[[EXP]] : complex<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @exp(%a: complex<f32>) -> complex<f32> {
  %r = complex.exp %a : complex<f32>
  return %r : complex<f32>
}
