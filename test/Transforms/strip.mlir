// RUN: py-opt %s -strip-debuginfo -test-transform-dialect-erase-schedule -mlir-print-debuginfo \
// RUN:   -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @located(
//  CHECK-SAME:     i8 loc(unknown))
//  CHECK-NEXT:   arith.addi {{.*}} loc(unknown)
func.func @located(%a: i8 loc("argument")) -> i8 {
  %r = arith.addi %a, %a : i8 loc("kernel.py":3:7)
  return %r : i8
}

//      CHECK: module attributes {transform.with_named_sequence} {
// CHECK-NEXT: } loc(unknown)
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
