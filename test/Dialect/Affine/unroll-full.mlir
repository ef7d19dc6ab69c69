// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-full" | FileCheck %s

// CHECK-LABEL: func.func @constant_bounds() {
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: "test.use"(%c1) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c1)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 4)>(%c1)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @constant_bounds() {
  affine.for %i = 1 to 6 step 2 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @one_trip() {
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: "test.use"(%c5) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @one_trip() {
  affine.for %i = 5 to 6 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @no_trips() {
// CHECK-NEXT: affine.for %arg0 = 5 to 5 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @no_trips() {
  affine.for %i = 5 to 5 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @constant_length(%arg0: index) {
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0)>()[%arg0]
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @constant_length(%n: index) {
  affine.for %i = %n to affine_map<()[s] -> (s + 2)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @unknown_length(%arg0: index) {
// CHECK-NEXT: affine.for %arg1 = 0 to %arg0 {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unknown_length(%n: index) {
  affine.for %i = 0 to %n {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @only_the_innermost() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: affine.for %arg0 = 0 to 2 {
// CHECK-NEXT: "test.use"(%arg0, %c0) : (index, index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%arg0, %0) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @only_the_innermost() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}
