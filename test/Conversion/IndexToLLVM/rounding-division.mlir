// RUN: py-opt %s -convert-index-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @dividend_is_not_negated(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = llvm.sdiv %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[SDIV]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "ne" %[[MUL]], %[[UNREALIZED_CONVERSION_CAST_1]] : i64
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = llvm.xor %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[ICMP_1:[^ ,:]+]] = llvm.icmp "sge" %[[XOR]], %[[CONSTANT]] : i64
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[ICMP]], %[[ICMP_1]] : i1
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[SDIV]], %[[CONSTANT_1]] : i64
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[AND]], %[[ADD]], %[[SDIV]] : i1, i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(-1 : i64) : i64
// CHECK-NEXT:      %[[SDIV_1:[^ ,:]+]] = llvm.sdiv %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[SDIV_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[ICMP_2:[^ ,:]+]] = llvm.icmp "ne" %[[MUL_1]], %[[UNREALIZED_CONVERSION_CAST_1]] : i64
// CHECK-NEXT:      %[[XOR_1:[^ ,:]+]] = llvm.xor %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[ICMP_3:[^ ,:]+]] = llvm.icmp "slt" %[[XOR_1]], %[[CONSTANT_2]] : i64
// CHECK-NEXT:      %[[AND_1:[^ ,:]+]] = llvm.and %[[ICMP_2]], %[[ICMP_3]] : i1
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[SDIV_1]], %[[CONSTANT_3]] : i64
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = llvm.select %[[AND_1]], %[[ADD_1]], %[[SDIV_1]] : i1, i64
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dividend_is_not_negated(%a: index, %b: index) {
  %0 = index.ceildivs %a, %b
  %1 = index.floordivs %a, %b
  return
}
