// RUN: py-opt %s --load-pass-plugin=%S/Inputs/type_conversion.py -test-convert-types="full materialize" -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @materializations(%arg0: f32, %arg1: f32)
//  CHECK-NEXT:   %0 = complex.create %arg0, %arg1
//  CHECK-NEXT:   %1 = complex.neg %0
//  CHECK-NEXT:   %2 = complex.re %1
//  CHECK-NEXT:   %3 = complex.im %1
//  CHECK-NEXT:   return %2, %3
func.func @materializations(%a: complex<f32>) -> complex<f32> {
  %0 = complex.neg %a : complex<f32>
  return %0 : complex<f32>
}

// -----

func.func @unknown_op_fails_full_conversion(%a: f32) {
  // expected-error @+1 {{failed to legalize operation 'math.sin'}}
  %0 = math.sin %a : f32
  return
}

// -----

// expected-error @+1 {{failed to legalize unresolved materialization from ('i64') to ('index') that remained live after conversion}}
func.func @missing_materialization(%a: index) {
  // expected-note @+1 {{see existing live user here}}
  %0 = builtin.unrealized_conversion_cast %a : index to f32
  return
}
