// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -canonicalize | FileCheck %s

// The remainder of `x - x mod s` is 0, but its quotient is not.
// CHECK-LABEL: func.func @rounded_down_quotient(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>()[%arg1, %arg0]
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @rounded_down_quotient(%n: index, %a: index) {
  %0 = affine.apply affine_map<()[x, s] -> ((x - x mod s) floordiv s)>()[%a, %n]
  "test.use"(%0) : (index) -> ()
  return
}

// -----

// The two remainders can add up to a whole, so the symbol does not cancel.
// CHECK-LABEL: func.func @two_rounded_terms(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0, s1, s2] -> (((s0 * s2) floordiv 2 + (s1 * s2) floordiv 2) floordiv s2)>()[%arg1, %arg2, %arg0]
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @two_rounded_terms(%n: index, %a: index, %b: index) {
  %0 = affine.apply affine_map<()[x, y, s] -> (((x * s) floordiv 2 + (y * s) floordiv 2) floordiv s)>()[%a, %b, %n]
  "test.use"(%0) : (index) -> ()
  return
}

// -----

// Both the product and the quotient survive.
// CHECK-LABEL: func.func @terms_with_the_same_operands(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to 8 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 + d0 floordiv s0 + d0 * s0)>(%arg1)[%arg0]
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @terms_with_the_same_operands(%n: index) {
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<(i)[s] -> (i floordiv s + i * s + i)>(%i)[%n]
    "test.use"(%0) : (index) -> ()
  }
  return
}

// -----

// A division by a dimension could not be read back.
// CHECK-LABEL: func.func @divisor_stays_a_symbol(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 1 to 8 {
// CHECK-NEXT: %0 = affine.min affine_map<()[s0, s1] -> (s0 floordiv s1, 4)>()[%arg0, %arg1]
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @divisor_stays_a_symbol(%a: index) {
  affine.for %i = 1 to 8 {
    %0 = affine.min affine_map<()[x, s] -> (x floordiv s, 4)>()[%a, %i]
    "test.use"(%0) : (index) -> ()
  }
  return
}

// -----

// Only a positive extent can be static.
// CHECK-LABEL: func.func @extent_of_zero(%arg0: index) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (4, %c0) : index, index
// CHECK-NEXT: "test.use"(%0#0, %0#1) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extent_of_zero(%a: index) {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %a into (4, %c0) : index, index
  "test.use"(%0#0, %0#1) : (index, index) -> ()
  return
}

// -----

// The merged extent would have to be computed before `%late` is.
// CHECK-LABEL: func.func @extent_defined_after_the_split(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg0 into (4, 8) : index, index, index
// CHECK-NEXT: %1 = "test.index"() : () -> index
// CHECK-NEXT: %2 = affine.linearize_index [%0#0, %0#1, %arg1] by (%1, 4, 2) : index
// CHECK-NEXT: "test.use"(%2) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extent_defined_after_the_split(%a: index, %b: index) {
  %0:3 = affine.delinearize_index %a into (4, 8) : index, index, index
  %late = "test.index"() : () -> index
  %1 = affine.linearize_index [%0#0, %0#1, %b] by (%late, 4, 2) : index
  "test.use"(%1) : (index) -> ()
  return
}
