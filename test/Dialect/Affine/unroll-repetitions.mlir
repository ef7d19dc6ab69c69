// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -affine-loop-unroll="unroll-factor=-1 unroll-num-reps=2" | FileCheck %s

// CHECK-LABEL: func.func @two_of_three_levels() {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: affine.for %arg0 = 0 to 2 {
// CHECK-NEXT: "test.use"(%c0, %c0_0) : (index, index) -> ()
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0_0)
// CHECK-NEXT: "test.use"(%c0, %0) : (index, index) -> ()
// CHECK-NEXT: %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0)
// CHECK-NEXT: "test.use"(%1, %c0_0) : (index, index) -> ()
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%c0_0)
// CHECK-NEXT: "test.use"(%1, %2) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @two_of_three_levels() {
  affine.for %h = 0 to 2 {
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 2 {
        "test.use"(%i, %j) : (index, index) -> ()
      }
    }
  }
  return
}
