// Modules, unrealized casts, and the test dialect, which needs no flag.
// RUN: py-opt %s  | FileCheck %s
// RUN: py-opt %s  -mlir-print-op-generic | py-opt  | FileCheck %s

module @named attributes {my.tag = 1 : i8, sym_visibility = "private"} {
  module {}
  "test.use"(%later) : (i32) -> ()
  %later = unrealized_conversion_cast to i32
  %two:2 = builtin.unrealized_conversion_cast %later, %later : i32, i32 to f32, i1 {note}
}

// CHECK: module @named attributes {my.tag = 1 : i8, sym_visibility = "private"} {
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT:   "test.use"(%0) : (i32) -> ()
// CHECK-NEXT:   %0 = unrealized_conversion_cast to i32
// CHECK-NEXT:   %1:2 = unrealized_conversion_cast %0, %0 : i32, i32 to f32, i1 {note}
// CHECK-NEXT: }
