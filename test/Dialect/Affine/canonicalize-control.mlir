// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constant_bounds(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 2 to min affine_map<()[s0] -> (16, s0)>()[%arg0] {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @constant_bounds(%n: index) {
  %c2 = arith.constant 2 : index
  affine.for %i = max affine_map<(x) -> (x, 1)>(%c2) to min affine_map<(x)[s] -> (x * 8, s)>(%c2)[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @bounds_compose(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to affine_map<()[s0] -> (s0 + 2)>()[%arg0] {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @bounds_compose(%n: index) {
  %end = affine.apply affine_map<()[s] -> (s + 2)>()[%n]
  affine.for %i = 0 to min affine_map<(x, y) -> (x, y)>(%end, %end) {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @dominated_bounds() {
// CHECK-NEXT: affine.for %arg0 = 0 to 64 step 16 {
// CHECK-NEXT: affine.for %arg1 = affine_map<(d0) -> (d0)>(%arg0) to affine_map<(d0) -> (d0 + 16)>(%arg0) {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.for %arg1 = max affine_map<(d0) -> (d0, 1)>(%arg0) to min affine_map<(d0) -> (d0 + 16, 63)>(%arg0) {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @dominated_bounds() {
  affine.for %tile = 0 to 64 step 16 {
    affine.for %i = max affine_map<(x) -> (x, 0)>(%tile) to min affine_map<(x) -> (x + 16, 64)>(%tile) {
      "test.use"(%i) : (index) -> ()
    }
    affine.for %i = max affine_map<(x) -> (x, 1)>(%tile) to min affine_map<(x) -> (x + 16, 63)>(%tile) {
      "test.use"(%i) : (index) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @loop_that_never_runs(%arg0: index) {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @loop_that_never_runs(%a: index) {
  %r = affine.for %i = 4 to 4 iter_args(%x = %a) -> index {
    "test.use"(%i) : (index) -> ()
    affine.yield %i : index
  }
  "test.use"(%r) : (index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @loops_that_only_yield(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: "test.use"(%arg1, %arg2, %arg2, %arg1) : (index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @loops_that_only_yield(%n: index, %a: index, %b: index) {
  %same = affine.for %i = 0 to %n iter_args(%x = %a) -> index {
    affine.yield %x : index
  }
  %outside = affine.for %i = 0 to 3 iter_args(%x = %a) -> index {
    affine.yield %b : index
  }
  %swapped:2 = affine.for %i = 0 to 1 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  "test.use"(%same, %outside, %swapped#0, %swapped#1) : (index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @yields_that_depend_on_the_trips(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: %0 = affine.for %arg3 = 0 to %arg0 iter_args(%arg4 = %arg1) -> (index) {
// CHECK-NEXT: affine.yield %arg2 : index
// CHECK-NEXT: }
// CHECK-NEXT: %1:2 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (index, index) {
// CHECK-NEXT: affine.yield %arg5, %arg4 : index, index
// CHECK-NEXT: }
// CHECK-NEXT: %2 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg1) -> (index) {
// CHECK-NEXT: affine.yield %arg3 : index
// CHECK-NEXT: }
// CHECK-NEXT: "test.use"(%0, %1#0, %2) : (index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @yields_that_depend_on_the_trips(%n: index, %a: index, %b: index) {
  %outside = affine.for %i = 0 to %n iter_args(%x = %a) -> index {
    affine.yield %b : index
  }
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  %last = affine.for %i = 0 to 3 iter_args(%x = %a) -> index {
    affine.yield %i : index
  }
  "test.use"(%outside, %swapped#0, %last) : (index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @parallel_bounds_compose(%arg0: index) {
// CHECK-NEXT: affine.parallel (%arg1) = (1) to (symbol(%arg0) * 2) {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @parallel_bounds_compose(%n: index) {
  %c1 = arith.constant 1 : index
  %end = affine.apply affine_map<()[s] -> (s * 2)>()[%n]
  affine.parallel (%i) = (%c1) to (%end) {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @condition_composes_and_empty_else_goes(%arg0: index) {
// CHECK-NEXT: affine.if affine_set<()[s0] : (s0 - 3 >= 0)>()[%arg0] {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @condition_composes_and_empty_else_goes(%n: index) {
  %c4 = arith.constant 4 : index
  %next = affine.apply affine_map<()[s] -> (s + 1)>()[%n]
  affine.if affine_set<(x, y) : (x - y >= 0)>(%next, %c4) {
    "test.use"(%n) : (index) -> ()
  } else {
  }
  return
}

// -----

// CHECK-LABEL: func.func @decided_conditions(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: "test.use"(%arg0, %arg1) : (index, index) -> ()
// CHECK-NEXT: affine.if affine_set<() : (1 >= 0)>() {
// CHECK-NEXT: "test.use"(%arg2) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @decided_conditions(%a: index, %b: index, %c: index) {
  %r = affine.if affine_set<() : (0 == 0)>() -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  affine.if affine_set<() : (1 == 0)>() {
    "test.use"(%a) : (index) -> ()
  }
  affine.if affine_set<() : (1 == 0)>() {
    "test.use"(%a) : (index) -> ()
  } else {
    "test.use"(%r, %b) : (index, index) -> ()
  }
  affine.if affine_set<() : (1 >= 0)>() {
    "test.use"(%c) : (index) -> ()
  }
  return
}
