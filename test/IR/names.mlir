// Sibling regions reuse value names, except in the generic form.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | py-opt -allow-unregistered-dialect | FileCheck %s

func.func @names(%flag: i1) -> i32 {
  %one = arith.constant 1 : i32
  %again = arith.constant 1 : i32
  %pair:2, %third = "my.three"() : () -> (i32, i32, i32)
  "my.two_regions"() ({
  ^entry(%x: i32):
    %a = arith.constant 1 : i32
    %b = "my.use"(%x, %pair#1, %third) : (i32, i32, i32) -> i32
  }, {
    %a = arith.constant 1 : i32
    %b = "my.use"(%pair#0, %pair) : (i32, i32) -> i32
  }, {
  }, {
  ^empty:
  }) : () -> ()
  "my.branch"()[^sooner] : () -> ()
^later:
  return %defined_below : i32
^unreached(%y: i32):
  "my.branch"()[^sooner, ^sooner] : () -> ()
^sooner:
  %defined_below = "my.value"() : () -> i32
  "my.branch"()[^later] : () -> ()
}

// CHECK: module {
// CHECK-NEXT:   func.func @names(%arg0: i1) -> i32 {
// CHECK-NEXT:     %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:     %0:3 = "my.three"() : () -> (i32, i32, i32)
// CHECK-NEXT:     "my.two_regions"() ({
// CHECK-NEXT:     ^bb0(%arg1: i32):
// CHECK-NEXT:       %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:       %3 = "my.use"(%arg1, %0#1, %0#2) : (i32, i32, i32) -> i32
// CHECK-NEXT:     }, {
// CHECK-NEXT:       %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:       %3 = "my.use"(%0#0, %0#0) : (i32, i32) -> i32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0:
// CHECK-NEXT:     }) : () -> ()
// CHECK-NEXT:     "my.branch"()[^bb3] : () -> ()
// CHECK-NEXT:   ^bb1:  // pred: ^bb3
// CHECK-NEXT:     return %2 : i32
// CHECK-NEXT:   ^bb2(%1: i32):  // no predecessors
// CHECK-NEXT:     "my.branch"()[^bb3, ^bb3] : () -> ()
// CHECK-NEXT:   ^bb3:  // 3 preds: ^bb0, ^bb2, ^bb2
// CHECK-NEXT:     %2 = "my.value"() : () -> i32
// CHECK-NEXT:     "my.branch"()[^bb1] : () -> ()
// CHECK-NEXT:   }
// CHECK-NEXT: }

// GENERIC: "builtin.module"() ({
// GENERIC-NEXT:   "func.func"() <{function_type = (i1) -> i32, sym_name = "names"}> ({
// GENERIC-NEXT:   ^bb0(%arg0: i1):
// GENERIC-NEXT:     %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:     %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:     %2:3 = "my.three"() : () -> (i32, i32, i32)
// GENERIC-NEXT:     "my.two_regions"() ({
// GENERIC-NEXT:     ^bb0(%arg1: i32):
// GENERIC-NEXT:       %7 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:       %8 = "my.use"(%arg1, %2#1, %2#2) : (i32, i32, i32) -> i32
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:       %5 = "arith.constant"() <{value = 1 : i32}> : () -> i32
// GENERIC-NEXT:       %6 = "my.use"(%2#0, %2#0) : (i32, i32) -> i32
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     }, {
// GENERIC-NEXT:     ^bb0:
// GENERIC-NEXT:     }) : () -> ()
// GENERIC-NEXT:     "my.branch"()[^bb3] : () -> ()
// GENERIC-NEXT:   ^bb1:  // pred: ^bb3
// GENERIC-NEXT:     "func.return"(%4) : (i32) -> ()
// GENERIC-NEXT:   ^bb2(%3: i32):  // no predecessors
// GENERIC-NEXT:     "my.branch"()[^bb3, ^bb3] : () -> ()
// GENERIC-NEXT:   ^bb3:  // 3 preds: ^bb0, ^bb2, ^bb2
// GENERIC-NEXT:     %4 = "my.value"() : () -> i32
// GENERIC-NEXT:     "my.branch"()[^bb1] : () -> ()
// GENERIC-NEXT:   }) : () -> ()
// GENERIC-NEXT: }) : () -> ()
