// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-factor=2 cleanup-unroll" | FileCheck %s

// CHECK-LABEL: func.func @left_over_trip() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: "test.use"(%c0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @left_over_trip() {
  affine.for %i = 0 to 3 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @whole_groups() {
// CHECK-NEXT: affine.for %arg0 = 0 to 4 step 2 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @whole_groups() {
  affine.for %i = 0 to 4 {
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
