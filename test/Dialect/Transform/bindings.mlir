// RUN: py-opt %s '-transform-interpreter=debug-bind-trailing-args=^arith.addi,#4;-2' | FileCheck %s
// RUN: not py-opt %s '-transform-interpreter=debug-bind-trailing-args=arith.addi,#4' 2>&1 | FileCheck %s --check-prefix=KIND
// RUN: not py-opt %s '-transform-interpreter=debug-bind-trailing-args=^arith.addi,#four' 2>&1 | FileCheck %s --check-prefix=NUMBER

//      CHECK: IR printer: annotated
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 {offset = 4 : i64} : i32
// CHECK-NEXT: %1 = arith.addi %0, %arg0 {offset = -2 : i64} : i32
// CHECK-NEXT: module {
// KIND: error: wrong kind of value provided for the top-level value handle
// NUMBER: error: failed to parse integer pass argument four
func.func @payload(%x: i32) -> i32 {
  %double = arith.addi %x, %x : i32
  %triple = arith.addi %double, %x : i32
  return %triple : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly},
      %sums: !transform.any_value {transform.readonly}, %offsets: !transform.param<i64> {transform.readonly}) {
    %ops = transform.get_defining_op %sums : (!transform.any_value) -> !transform.any_op
    transform.annotate %ops "offset" = %offsets : !transform.any_op, !transform.param<i64>
    transform.print %ops {name = "annotated"} : !transform.any_op
    transform.yield
  }
}
