// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-factor=-1 unroll-full-threshold=2" | FileCheck %s

// CHECK-LABEL: func.func @short_outer_loop() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: affine.for %arg0 = 0 to 3 {
// CHECK-NEXT: "test.use"(%c0, %arg0) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: affine.for %arg0 = 0 to 3 {
// CHECK-NEXT: "test.use"(%0, %arg0) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @short_outer_loop() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @both_short() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: "test.use"(%c0, %c0_0) : (index, index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0_0)
// CHECK-NEXT: "test.use"(%c0, %0) : (index, index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%1, %c0_0) : (index, index) -> ()
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0_0)
// CHECK-NEXT: "test.use"(%1, %2) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @both_short() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}
