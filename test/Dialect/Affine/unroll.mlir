// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-factor=3" | FileCheck %s

// CHECK-LABEL: func.func @whole_groups() {
// CHECK-NEXT: affine.for %arg0 = 0 to 12 step 6 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 4)>(%arg0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @whole_groups() {
  affine.for %i = 0 to 12 step 2 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @cleanup_loop() {
// CHECK-NEXT: affine.for %arg0 = 0 to 6 step 3 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg0 = 6 to 8 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @cleanup_loop() {
  affine.for %i = 0 to 8 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @single_trips_are_promoted() {
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: "test.use"(%c2) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c2)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c2)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: "test.use"(%c5) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @single_trips_are_promoted() {
  affine.for %i = 2 to 6 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @too_few_trips() {
// CHECK-NEXT: affine.for %arg0 = 0 to 2 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @too_few_trips() {
  affine.for %i = 0 to 2 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @symbolic_multiple(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to affine_map<()[s0] -> (s0 * 6)>()[%arg0] step 3 {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg1)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @symbolic_multiple(%n: index) {
  affine.for %i = 0 to affine_map<()[s] -> (s * 6)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @minimum_of_multiples(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to min affine_map<()[s0] -> (s0 * 3, 9)>()[%arg0] step 3 {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg1)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @minimum_of_multiples(%n: index) {
  affine.for %i = 0 to min affine_map<()[s] -> (s * 3, 9)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @minimum_needs_cleanup(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to min affine_map<()[s0] -> (s0, 9)>()[%arg0] {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @minimum_needs_cleanup(%n: index) {
  affine.for %i = 0 to min affine_map<()[s] -> (s, 9)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @only_the_innermost() {
// CHECK-NEXT: affine.for %arg0 = 0 to 6 {
// CHECK-NEXT: affine.for %arg1 = 0 to 6 step 3 {
// CHECK-NEXT: "test.use"(%arg0, %arg1) : (index, index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: "test.use"(%arg0, %0) : (index, index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg1)
// CHECK-NEXT: "test.use"(%arg0, %1) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @only_the_innermost() {
  affine.for %i = 0 to 6 {
    affine.for %j = 0 to 6 {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @empty_body() {
// CHECK-NEXT: affine.for %arg0 = 0 to 9 {
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @empty_body() {
  affine.for %i = 0 to 9 {
  }
  return
}

// -----

// CHECK-LABEL: func.func @carried_value(%arg0: f32) {
// CHECK-NEXT: %0 = affine.for %arg1 = 0 to 6 step 3 iter_args(%arg2 = %arg0) -> (f32) {
// CHECK-NEXT: %2 = arith.addf %arg2, %arg0 : f32
// CHECK-NEXT: %3 = arith.addf %2, %arg0 : f32
// CHECK-NEXT: %4 = arith.addf %3, %arg0 : f32
// CHECK-NEXT: affine.yield %4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = affine.for %arg1 = 6 to 8 iter_args(%arg2 = %0) -> (f32) {
// CHECK-NEXT: %2 = arith.addf %arg2, %arg0 : f32
// CHECK-NEXT: affine.yield %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: "test.use"(%1) : (f32) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @carried_value(%f: f32) {
  %r = affine.for %i = 0 to 8 iter_args(%sum = %f) -> f32 {
    %next = arith.addf %sum, %f : f32
    affine.yield %next : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @ordered_bounds_need_no_clamp(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to %arg0 {
// CHECK-NEXT: affine.for %arg2 = affine_map<(d0) -> (d0 + 1)>(%arg1) to affine_map<(d0)[s0] -> (d0 + ((-d0 + s0 - 1) floordiv 3) * 3 + 1)>(%arg1)[%arg0] step 3 {
// CHECK-NEXT: "test.use"(%arg2) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg2)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg2)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg2 = affine_map<(d0)[s0] -> (d0 + ((-d0 + s0 - 1) floordiv 3) * 3 + 1)>(%arg1)[%arg0] to %arg0 {
// CHECK-NEXT: "test.use"(%arg2) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @ordered_bounds_need_no_clamp(%n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = affine_map<(i) -> (i + 1)>(%i) to %n {
      "test.use"(%j) : (index) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @a_size_needs_no_clamp(%arg0: memref<?x?xf32>) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
// CHECK-NEXT: affine.for %arg1 = 0 to affine_map<()[s0] -> ((s0 floordiv 3) * 3)>()[%dim] step 3 {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg1)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg1 = affine_map<()[s0] -> ((s0 floordiv 3) * 3)>()[%dim] to %dim {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @a_size_needs_no_clamp(%g: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %g, %c0 : memref<?x?xf32>
  affine.for %i = 0 to %size {
    "test.use"(%i) : (index) -> ()
  }
  return
}
