// RUN: py-opt %s -convert-to-llvm='filter-dialects=arith allow-pattern-rollback=false' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @each_use_has_a_cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[CONSTANT]], %[[CONSTANT]] : i64
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[MUL]], %[[ADD]] : i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[SUB]] : i64 to index
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @each_use_has_a_cast(%n: index) -> index {
  %0 = arith.muli %n, %n : index
  %c2 = arith.constant 2 : index
  %1 = arith.addi %c2, %c2 : index
  %2 = arith.subi %0, %1 : index
  return %2 : index
}
