// RUN: py-opt %s -canonicalize -mlir-print-debuginfo -mlir-print-local-scope | FileCheck %s

// A constant keeps its location unless it is hoisted to another block.
// CHECK:      arith.constant 3 : i8 loc(unknown)
// CHECK-NEXT: arith.constant 1 : i8 loc("same block")
func.func @hoist(%condition: i1) {
  "test.effect"() : () -> ()
  %0 = arith.constant 1 : i8 loc("same block")
  "test.use"(%0) : (i8) -> ()
  scf.if %condition {
    %1 = arith.constant 3 : i8 loc("nested block")
    "test.use"(%1) : (i8) -> ()
  }
  return
}
