// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

module attributes {transform.with_named_sequence} {
  transform.named_sequence @vectorize(
      %a: !transform.any_op {transform.consumed}, %b: !transform.any_op {transform.consumed},
      %function: !transform.any_op {transform.consumed}, %size: !transform.param<i64> {transform.readonly}) {
    // CHECK: transform.structured.vectorize %arg0 : !transform.any_op
    transform.structured.vectorize %a vector_sizes [] : !transform.any_op
    // CHECK: vectorize %arg1 vector_sizes [%arg3, [4]] {vectorize_nd_extract} : !transform.any_op, !transform.param<i64>
    transform.structured.vectorize %b vector_sizes [%size, [4]] {vectorize_nd_extract}
        : !transform.any_op, !transform.param<i64>
    // CHECK: vectorize_children_and_apply_patterns %arg2 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
    %0 = transform.structured.vectorize_children_and_apply_patterns %function {vectorize_padding}
        : (!transform.any_op) -> !transform.any_op
    // CHECK: hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip}
        : (!transform.any_op) -> !transform.any_op
    // CHECK: hoist_redundant_vector_broadcasts %1 : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.hoist_redundant_vector_broadcasts %1 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %2 {
      // CHECK: transform.apply_patterns.linalg.pad_vectorization
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield
  }
}
