// RUN: py-opt %s --load-pass-plugin=%S/Inputs/type_conversion.py -test-convert-types -allow-unregistered-dialect -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @one_to_one(%arg0: i64) -> i64
//  CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i64
//  CHECK-NEXT:   %1 = builtin.unrealized_conversion_cast %0 : i64 to index
//  CHECK-NEXT:   %2 = "other.op"(%1)
//  CHECK-NEXT:   %3 = builtin.unrealized_conversion_cast %2 : index to i64
//  CHECK-NEXT:   %4 = arith.muli %3, %0 : i64
//  CHECK-NEXT:   %5 = arith.muli %4, %3 : i64
//  CHECK-NEXT:   return %5
func.func @one_to_one(%a: index) -> index {
  %0 = arith.addi %a, %a : index
  %1 = "other.op"(%0) : (index) -> index
  %2 = arith.muli %1, %0 : index
  %3 = arith.muli %2, %1 : index
  return %3 : index
}

// CHECK-LABEL: func @one_to_n(%arg0: f32, %arg1: f32) -> (f32, f32)
//  CHECK-NEXT:   %0 = arith.addf %arg0, %arg0
//  CHECK-NEXT:   %1 = arith.addf %arg1, %arg1
//  CHECK-NEXT:   %2:2 = call @one_to_n(%0, %1)
//  CHECK-NEXT:   return %2#0, %2#1
func.func @one_to_n(%a: complex<f32>) -> complex<f32> {
  %0 = complex.add %a, %a : complex<f32>
  %1 = call @one_to_n(%0) : (complex<f32>) -> complex<f32>
  return %1 : complex<f32>
}

// CHECK-LABEL: func @created_ops_are_legalized
//       CHECK:   complex.neg
//  CHECK-NEXT:   builtin.unrealized_conversion_cast %{{.*}} : complex<f32> to f32, f32
//  CHECK-NEXT:   arith.addf
//  CHECK-NEXT:   arith.addf
//  CHECK-NEXT:   return
func.func @created_ops_are_legalized() -> complex<f32> {
  %a = "other.op"() : () -> complex<f32>
  %0 = complex.sub %a, %a : complex<f32>
  return %0 : complex<f32>
}

// The fold sees the original constant. A fold to a constant that cannot be legalized is discarded.
// CHECK-LABEL: func @fold_before_patterns
//  CHECK-NEXT:   arith.constant 0 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %0 = builtin.unrealized_conversion_cast %c3
//  CHECK-NEXT:   %1 = arith.muli %0, %0 : i64
//  CHECK-NEXT:   return %arg0, %1
func.func @fold_before_patterns(%a: index) -> (index, index) {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %0 = arith.addi %a, %zero : index
  %1 = arith.muli %three, %three : index
  return %0, %1 : index, index
}

// CHECK-LABEL: func @declined_pattern_leaves_nothing
//  CHECK-NEXT:   %0:2 = "other.op"
//  CHECK-NEXT:   arith.subi %0#0, %0#1 : index
//  CHECK-NEXT:   return
func.func @declined_pattern_leaves_nothing() {
  %a:2 = "other.op"() : () -> (index, index)
  %0 = arith.subi %a#0, %a#1 : index
  return
}

// -----

func.func @illegal_op_without_pattern(%a: complex<f32>) {
  // expected-error @+1 {{failed to legalize operation 'complex.mul' that was explicitly marked illegal}}
  %0 = complex.mul %a, %a : complex<f32>
  return
}
