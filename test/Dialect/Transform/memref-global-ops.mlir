// RUN: py-opt %s -transform-interpreter --verify-semantics --allow-unchecked -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | py-opt -transform-interpreter -test-transform-dialect-erase-schedule | FileCheck %s

// CHECK:       module {
!op = !transform.any_op

// The new global has no initial value, so --verify-semantics only reports the function as unchecked.
// CHECK-LABEL:   func.func @to_global(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @alloca : memref<f32>
// CHECK-NEXT:      memref.store %[[ARG0]], %[[GET_GLOBAL]][] : memref<f32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[GET_GLOBAL]][] : memref<f32>
// CHECK-NEXT:      return %[[LOAD]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }
// CHECK-NEXT:    memref.global "private" @alloca : memref<f32>
// CHECK-NEXT:  }
func.func @to_global(%x: f32) -> f32 {
  %scratch = memref.alloca() {global} : memref<f32>
  memref.store %x, %scratch[] : memref<f32>
  %y = memref.load %scratch[] : memref<f32>
  return %y : f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %local = transform.structured.match attributes {global} in %root : (!op) -> !transform.op<"memref.alloca">
    %access, %global = transform.memref.alloca_to_global %local : (!transform.op<"memref.alloca">) -> (!op, !op)
    transform.yield
  }
}
