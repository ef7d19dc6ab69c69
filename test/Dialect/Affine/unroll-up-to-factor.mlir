// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-up-to-factor" | FileCheck %s

// CHECK-LABEL: func.func @fewer_trips() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: "test.use"(%c0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @fewer_trips() {
  affine.for %i = 0 to 3 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @more_trips() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: "test.use"(%c0) : (index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%0) : (index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%c0)
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 + 3)>(%c0)
// CHECK-NEXT: "test.use"(%2) : (index) -> ()
// CHECK-NEXT: affine.for %arg0 = 4 to 6 {
// CHECK-NEXT: "test.use"(%arg0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @more_trips() {
  affine.for %i = 0 to 6 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
