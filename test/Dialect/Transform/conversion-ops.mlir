// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

// CHECK:       module {
!op = !transform.any_op

// CHECK-LABEL:   llvm.func @lower(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i1) -> i32 {
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = "llvm.intr.vector.reduce.add"(%[[ARG0]]) : (vector<2xi32>) -> i32
// CHECK-NEXT:      llvm.cond_br %[[ARG1]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[ADD]], %[[ADD]] : i32
// CHECK-NEXT:      llvm.br ^[[BB3:[^ ,:]+]](%[[ADD_1]] : i32)
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      llvm.br ^[[BB3]](%[[ADD]] : i32)
// CHECK-NEXT:    ^[[BB3]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      llvm.br ^[[BB4:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB4]]:
// CHECK-NEXT:      llvm.return %[[VALUE]] : i32
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @lower(%x: vector<2xi32>, %is_doubled: i1) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = vector.reduction <add>, %x : vector<2xi32> into i32
  %same = arith.addi %sum, %zero : i32
  %result = scf.if %is_doubled -> i32 {
    %doubled = arith.addi %same, %same : i32
    scf.yield %doubled : i32
  } else {
    scf.yield %same : i32
  }
  return %result : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %limit = transform.param.constant 5 -> !transform.any_param
    %simplified = transform.apply_registered_pass "canonicalize"
        with options = {"max-iterations" = %limit, "top-down" = false} to %function : (!op, !transform.any_param) -> !op
    transform.apply_conversion_patterns to %simplified {
      transform.apply_conversion_patterns.scf.structural_conversions
    } with type_converter {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    } {partial_conversion, preserve_handles} : !op
    transform.apply_conversion_patterns to %simplified {
      transform.apply_conversion_patterns.scf.scf_to_control_flow
      transform.apply_conversion_patterns.vector.vector_to_llvm
      transform.apply_conversion_patterns.dialect_to_llvm "arith"
    } with type_converter {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter {index_bitwidth = 32}
    } {illegal_dialects = ["scf"], legal_dialects = ["llvm", "cf"], partial_conversion, preserve_handles} : !op
    transform.apply_conversion_patterns to %simplified {
      transform.apply_conversion_patterns.func.func_to_llvm
      transform.apply_conversion_patterns.dialect_to_llvm "cf"
    } with type_converter {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    } {legal_dialects = ["llvm"]} : !op
    transform.yield
  }
}
