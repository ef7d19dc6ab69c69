// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-factor=2 unroll-up-to-factor" | FileCheck %s

// The cleanup loop starts no earlier than the loop did.
// CHECK-LABEL: func.func @range_may_be_reversed(%arg0: index, %arg1: index) {
// CHECK-NEXT: affine.for %arg2 = %arg0 to affine_map<()[s0, s1] -> (s0 + ((-s0 + s1) floordiv 2) * 2)>()[%arg0, %arg1] step 2 {
// CHECK-NEXT: "test.use"(%arg2) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg2)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg2 = max affine_map<()[s0, s1] -> (s0 + ((-s0 + s1) floordiv 2) * 2, s0)>()[%arg0, %arg1] to %arg1 {
// CHECK-NEXT: "test.use"(%arg2) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @range_may_be_reversed(%a: index, %b: index) {
  affine.for %i = %a to %b {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @no_trips() {
// CHECK-NEXT: affine.for %arg0 = 3 to 3 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @no_trips() {
  affine.for %i = 3 to 3 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @reversed_by_a_constant(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = %arg0 to affine_map<()[s0] -> (s0 - 3)>()[%arg0] {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @reversed_by_a_constant(%n: index) {
  affine.for %i = %n to affine_map<()[s] -> (s - 3)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @step_would_overflow() {
// CHECK-NEXT: affine.for %arg0 = -9000000000000000000 to 9000000000000000000 step 4611686018427387904 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @step_would_overflow() {
  affine.for %i = -9000000000000000000 to 9000000000000000000 step 4611686018427387904 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// Each copy starts from what the one before yields.
// CHECK-LABEL: func.func @yields_a_carried_value(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0:2 = affine.for %arg2 = 0 to 4 step 2 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, index) {
// CHECK-NEXT: %1 = arith.addi %arg3, %arg4 : index
// CHECK-NEXT: %2 = arith.addi %arg4, %1 : index
// CHECK-NEXT: affine.yield %1, %2 : index, index
// CHECK-NEXT: }
// CHECK-NEXT: "test.use"(%0#0, %0#1) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @yields_a_carried_value(%a: index, %b: index) {
  %r:2 = affine.for %i = 0 to 4 iter_args(%x = %a, %y = %b) -> (index, index) {
    %sum = arith.addi %x, %y : index
    affine.yield %y, %sum : index, index
  }
  "test.use"(%r#0, %r#1) : (index, index) -> ()
  return
}

// -----

// The first copy's symbol stays one; the second gets a dimension.
// CHECK-LABEL: func.func @yields_its_induction_variable(%arg0: index) {
// CHECK-NEXT: %0 = affine.for %arg1 = 0 to 4 step 2 iter_args(%arg2 = %arg0) -> (index) {
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg2]
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: %3 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: "test.use"(%3) : (index) -> ()
// CHECK-NEXT: affine.yield %2 : index
// CHECK-NEXT: }
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @yields_its_induction_variable(%a: index) {
  %r = affine.for %i = 0 to 4 iter_args(%previous = %a) -> index {
    %next = affine.apply affine_map<()[s] -> (s + 1)>()[%previous]
    "test.use"(%next) : (index) -> ()
    affine.yield %i : index
  }
  "test.use"(%r) : (index) -> ()
  return
}

// -----

// The last trip takes each value from its own result.
// CHECK-LABEL: func.func @equal_initial_values(%arg0: f32) {
// CHECK-NEXT: %0:2 = affine.for %arg1 = 0 to 4 step 2 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (f32, f32) {
// CHECK-NEXT: %3 = arith.addf %arg2, %arg0 : f32
// CHECK-NEXT: %4 = arith.mulf %arg3, %arg0 : f32
// CHECK-NEXT: %5 = arith.addf %3, %arg0 : f32
// CHECK-NEXT: %6 = arith.mulf %4, %arg0 : f32
// CHECK-NEXT: affine.yield %5, %6 : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = arith.addf %0#0, %arg0 : f32
// CHECK-NEXT: %2 = arith.mulf %0#1, %arg0 : f32
// CHECK-NEXT: "test.use"(%1, %2) : (f32, f32) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @equal_initial_values(%f: f32) {
  %r:2 = affine.for %i = 0 to 5 iter_args(%x = %f, %y = %f) -> (f32, f32) {
    %sum = arith.addf %x, %f : f32
    %product = arith.mulf %y, %f : f32
    affine.yield %sum, %product : f32, f32
  }
  "test.use"(%r#0, %r#1) : (f32, f32) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @constant_stays_in_the_launch(%arg0: index) {
// CHECK-NEXT: gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: "test.use"(%c0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: "test.use"(%c7) : (index) -> ()
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @constant_stays_in_the_launch(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    affine.for %i = 0 to 2 {
      "test.use"(%i) : (index) -> ()
    }
    affine.for %i = 7 to 8 {
      "test.use"(%i) : (index) -> ()
    }
    gpu.terminator
  }
  return
}
