// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// RUN: py-opt %s -transform-interpreter -verify-diagnostics

module attributes {transform.with_named_sequence} {
  func.func private @payload()

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      // CHECK: lower_contraction{{$}}
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      // CHECK-NEXT: split_transfer_strategy = "force-in-bounds"
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "force-in-bounds"
      // CHECK-NEXT: transfer_to_scf max_transfer_rank = 2 full_unroll = true
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true max_transfer_rank = 2
      // CHECK-NEXT: vector.cast_away_vector_leading_one_dim
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
      // CHECK-NEXT: vector.drop_inner_most_unit_dims_from_xfer_ops
      transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
      // CHECK-NEXT: vector.drop_unit_dims_with_shape_cast
      transform.apply_patterns.vector.drop_unit_dims_with_shape_cast
      // CHECK-NEXT: vector.elementwise_to_vector
      transform.apply_patterns.vector.elementwise_to_vector
      // CHECK-NEXT: vector.fold_arith_extension
      transform.apply_patterns.vector.fold_arith_extension
      // CHECK-NEXT: vector.interleave_to_shuffle
      transform.apply_patterns.vector.interleave_to_shuffle
      // CHECK-NEXT: vector.lower_bitcast
      transform.apply_patterns.vector.lower_bitcast
      // CHECK-NEXT: vector.lower_broadcast
      transform.apply_patterns.vector.lower_broadcast
      // CHECK-NEXT: vector.lower_create_mask
      transform.apply_patterns.vector.lower_create_mask
      // CHECK-NEXT: vector.lower_gather
      transform.apply_patterns.vector.lower_gather
      // CHECK-NEXT: vector.lower_interleave
      transform.apply_patterns.vector.lower_interleave
      // CHECK-NEXT: vector.lower_masked_transfers
      transform.apply_patterns.vector.lower_masked_transfers
      // CHECK-NEXT: vector.lower_masks
      transform.apply_patterns.vector.lower_masks
      // CHECK-NEXT: vector.lower_outerproduct
      transform.apply_patterns.vector.lower_outerproduct
      // CHECK-NEXT: vector.lower_scan
      transform.apply_patterns.vector.lower_scan
      // CHECK-NEXT: vector.lower_shape_cast
      transform.apply_patterns.vector.lower_shape_cast
      // CHECK-NEXT: vector.materialize_masks
      transform.apply_patterns.vector.materialize_masks
      // CHECK-NEXT: vector.rank_reducing_subview_patterns
      transform.apply_patterns.vector.rank_reducing_subview_patterns
      // CHECK-NEXT: vector.reduction_to_contract
      transform.apply_patterns.vector.reduction_to_contract
      // CHECK-NEXT: vector.rewrite_narrow_types
      transform.apply_patterns.vector.rewrite_narrow_types
      // CHECK-NEXT: vector.sink_mem_ops
      transform.apply_patterns.vector.sink_mem_ops
      // CHECK-NEXT: vector.sink_ops
      transform.apply_patterns.vector.sink_ops
      // CHECK-NEXT: vector.transfer_permutation_patterns
      transform.apply_patterns.vector.transfer_permutation_patterns
      // CHECK-NEXT: vector.unroll_from_elements
      transform.apply_patterns.vector.unroll_from_elements
      // CHECK-NEXT: vector.unroll_to_elements
      transform.apply_patterns.vector.unroll_to_elements
      // CHECK-NEXT: vector.lower_multi_reduction lowering_strategy = innerreduction
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
      // CHECK-NEXT: vector.lower_transfer max_transfer_rank = 3
      transform.apply_patterns.vector.lower_transfer max_transfer_rank = 3
      // expected-error @+1 {{cannot apply 'avx2_lowering_strategy': py-opt has no x86 patterns}}
      transform.apply_patterns.vector.lower_transpose avx2_lowering_strategy = true
    } : !transform.any_op
    transform.yield
  }

  transform.named_sequence @conversion() {
    // CHECK: vector.vector_to_llvm {use_vector_alignment = true}
    transform.apply_conversion_patterns.vector.vector_to_llvm {use_vector_alignment = true}
    transform.yield
  }
}
