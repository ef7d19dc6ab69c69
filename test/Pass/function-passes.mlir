// Named bare, a function pass runs on every function, in nested modules too.
// RUN: py-opt %s -affine-loop-unroll=unroll-full | FileCheck %s
// RUN: py-opt %s -pass-pipeline='builtin.module(affine-loop-unroll{unroll-full})' | FileCheck %s

// CHECK:      func.func @nested
// CHECK-NEXT:   "test.body"
// CHECK-NEXT:   "test.body"
// CHECK-NEXT:   return
module @outer {
  module @inner {
    func.func @nested() {
      affine.for %i = 0 to 2 {
        "test.body"() : () -> ()
      }
      return
    }
  }
}
