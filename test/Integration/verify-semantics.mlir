// RUN: py-opt %s -canonicalize --verify-semantics --explain 2>&1 -o %t | FileCheck %s --check-prefix=KEPT
// RUN: py-opt %s -pass-pipeline='builtin.module(func.func(canonicalize))' --verify-semantics --explain 2>&1 -o %t \
// RUN:   | FileCheck %s --check-prefix=KEPT
// RUN: not py-opt %s --load-pass-plugin=%S/Inputs/faulty_pass.py -cse -drop-signs --verify-semantics > %t 2> %t.err
// RUN: not grep . %t
// RUN: FileCheck %s --check-prefix=BROKEN < %t.err

// A function that the pass leaves alone is not run.
// KEPT-NOT: @halve behaves
// BROKEN: error: @halve behaves differently after -drop-signs: result 0 at [{{[0-9]}}] is {{[0-9]+}}, but was -
// BROKEN: note: argument 0 is dense<[{{.*}}]> : tensor<4xi32>
func.func @halve(%x: tensor<4xi32>) -> tensor<4xi32> {
  %two = arith.constant dense<2> : tensor<4xi32>
  %0 = arith.divsi %x, %two : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// KEPT: remark: @caller behaves the same after -canonicalize, on 64 sets of inputs
// BROKEN: error: @caller behaves differently after -drop-signs
func.func @caller(%x: tensor<4xi32>) -> tensor<4xi32> {
  %zero = arith.constant dense<0> : tensor<4xi32>
  %same = arith.addi %x, %zero : tensor<4xi32>
  %0 = call @halve(%same) : (tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// Inputs that divide by zero are skipped, although the division is gone afterwards.
// KEPT: remark: @unused behaves the same
// BROKEN-NOT: @unused
func.func @unused(%x: i32) -> i32 {
  %0 = arith.remui %x, %x : i32
  return %x : i32
}

// KEPT: remark: @elided behaves the same
func.func @elided(%x: tensor<8xf32>) -> tensor<8xf32> {
  %weights = arith.constant dense_resource<__elided__> : tensor<8xf32>
  %one = arith.constant dense<1.0> : tensor<8xf32>
  %0 = arith.mulf %weights, %one : tensor<8xf32>
  %1 = arith.addf %0, %x : tensor<8xf32>
  return %1 : tensor<8xf32>
}
