// Spellings that read as mlir-opt reads them, though it never prints them.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s

// Distinct attributes are numbered as they stand in the output, aliases first.
// CHECK: #distinct = distinct[0]<"named">
// CHECK: {a = distinct[1]<>, b = #distinct}
"my.op"() {a = distinct[7]<>, b = distinct[3]<"named">} : () -> ()

// CHECK: {a = array<ui8: 255>, b = #arith.fastmath<nnan>, c = tensor<2xf32>}
"my.op"() {a = array<ui8: -1>, b = #arith.fastmath<"nnan">, c = tensor<2xf32, >} : () -> ()

// A property wins over an attribute of its name.
// CHECK: %[[ONE:.*]] = arith.constant 1 : index
%one = "arith.constant"() <{value = 1 : index}> {value = 2 : index} : () -> index

// CHECK-NEXT: memref.alloc(%[[ONE]]) : memref<?xf32>
// CHECK-NEXT: memref.alloc(%[[ONE]]) : memref<?xf32>
%0 = "memref.alloc"(%one) {operand_segment_sizes = array<i32: 1, 0>} : (index) -> memref<?xf32>
%1 = "memref.alloc"(%one) <{operand_segment_sizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
