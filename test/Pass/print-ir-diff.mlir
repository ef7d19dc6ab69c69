// RUN: py-opt %s -cse -cse --print-ir-diff -o %t 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=RESULT < %t

// Later values keep their numbers, and the second -cse, which changes nothing, shows nothing.
// CHECK:      --- before cse
// CHECK-NEXT: +++ after cse
// CHECK:      {{^ +}}%0 = arith.muli
// CHECK-NEXT: {{^- +}}%1 = arith.muli
// CHECK-NEXT: {{^- +}}%2 = arith.addi %0, %1
// CHECK-NEXT: {{^\+ +}}%2 = arith.addi %0, %0
// CHECK-NEXT: {{^ +}}return %2
// CHECK-NOT:  before

// RESULT: return %1
func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}
