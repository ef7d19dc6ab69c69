// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

//       CHECK: func.func private @types(!transform.any_op, !transform.op<"a.b">, !transform.any_value, !transform.any_param, !transform.param<i64>, !transform.type, !transform.affine_map)
//  CHECK-NEXT: module attributes {transform.with_named_sequence} {
//  CHECK-NEXT:   transform.named_sequence private @declared(!transform.any_op {transform.readonly}) -> !transform.any_op
//  CHECK-NEXT:   transform.named_sequence @navigate(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
//  CHECK-NEXT:     %0 = transform.structured.match in %arg0 : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %1 = transform.structured.match ops{["a.b", "c.d"]} interface{TilingInterface} attributes {tag = 1 : i32} filter_result_type = f32 filter_operand_types = [f32, i8] in %arg0 : (!transform.any_op) -> !transform.op<"a.b">
//  CHECK-NEXT:     %2 = transform.cast %1 : !transform.op<"a.b"> to !transform.any_op
//  CHECK-NEXT:     %3:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//  CHECK-NEXT:     %4:2 = transform.split_handle %0 {fail_on_payload_too_small = false, overflow_result = 1 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//  CHECK-NEXT:     %5 = transform.merge_handles deduplicate %3#0, %2 : !transform.any_op
//  CHECK-NEXT:     %6 = transform.get_parent_op %5 {isolated_from_above, nth_parent = 2 : i64, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %7 = transform.get_parent_op %5 : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %8 = transform.get_producer_of_operand %5[1] : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %9 = transform.include @declared failures(propagate) (%8) : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     transform.yield %9 : !transform.any_op
//  CHECK-NEXT:   }
//  CHECK-NEXT:   transform.named_sequence @rewrite(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.any_op {transform.readonly}) {
//  CHECK-NEXT:     %0 = transform.structured.generalize %arg0 : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %2 = transform.structured.winograd_conv2d %1 {fmr = 1 : i32} : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %2 tile_sizes [2, 0, %arg1, [4]] interchange = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//  CHECK-NEXT:     %tiled_linalg_op_0 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [0] : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %tiled_linalg_op_1 = transform.structured.tile_using_for %tiled_linalg_op_0 tile_sizes [] : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     %3 = transform.structured.decompose_winograd_op %tiled_linalg_op_1 : (!transform.any_op) -> !transform.any_op
//  CHECK-NEXT:     transform.apply_cse to %3 : !transform.any_op
//  CHECK-NEXT:     transform.apply_dce to %3 : !transform.any_op
//  CHECK-NEXT:     transform.apply_patterns to %3 {
//  CHECK-NEXT:       transform.apply_patterns.canonicalization
//  CHECK-NEXT:       transform.apply_patterns.tensor.fold_tensor_empty
//  CHECK-NEXT:       transform.apply_patterns.tensor.fold_tensor_empty {fold_single_use_only = true}
//  CHECK-NEXT:     } {apply_cse, max_iterations = 3 : i64} : !transform.any_op
//  CHECK-NEXT:     transform.apply_patterns to %3 {
//  CHECK-NEXT:     } : !transform.any_op
//  CHECK-NEXT:     transform.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT: }
func.func private @types(!transform.any_op, !transform.op<"a.b">, !transform.any_value, !transform.any_param, !transform.param<i64>, !transform.type, !transform.affine_map)
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @declared(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @navigate(%root: !transform.any_op {transform.readonly}) -> !transform.any_op {
    %all = transform.structured.match in %root : (!transform.any_op) -> !transform.any_op
    %some = transform.structured.match ops{["a.b", "c.d"]} interface{TilingInterface} attributes {tag = 1 : i32} filter_result_type = f32 filter_operand_types = [f32, i8] in %root : (!transform.any_op) -> !transform.op<"a.b">
    %cast = transform.cast %some : !transform.op<"a.b"> to !transform.any_op
    %parts:2 = transform.split_handle %all : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %rest:2 = transform.split_handle %all {overflow_result = 1, fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %both = transform.merge_handles deduplicate %parts#0, %cast : !transform.any_op
    %parent = transform.get_parent_op %both {op_name = "func.func", isolated_from_above, nth_parent = 2} : (!transform.any_op) -> !transform.any_op
    %near = transform.get_parent_op %both : (!transform.any_op) -> !transform.any_op
    %producer = transform.get_producer_of_operand %both[1] : (!transform.any_op) -> !transform.any_op
    %found = transform.include @declared failures(propagate) (%producer) : (!transform.any_op) -> !transform.any_op
    transform.yield %found : !transform.any_op
  }
  transform.named_sequence @rewrite(%root: !transform.any_op {transform.consumed}, %size: !transform.any_op {transform.readonly}) {
    %generic = transform.structured.generalize %root : (!transform.any_op) -> !transform.any_op
    %named = transform.structured.specialize %generic : (!transform.any_op) -> !transform.any_op
    %steps = transform.structured.winograd_conv2d %named {fmr = 1 : i32} : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:3 = transform.structured.tile_using_for %steps tile_sizes [2, 0, %size, [4]] interchange = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %same = transform.structured.tile_using_for %tiled tile_sizes [0] : (!transform.any_op) -> !transform.any_op
    %again = transform.structured.tile_using_for %same tile_sizes [] : (!transform.any_op) -> !transform.any_op
    %nest = transform.structured.decompose_winograd_op %again : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %nest : !transform.any_op
    transform.apply_dce to %nest : !transform.any_op
    transform.apply_patterns to %nest {
      transform.apply_patterns.canonicalization
      transform.apply_patterns.tensor.fold_tensor_empty
      transform.apply_patterns.tensor.fold_tensor_empty {fold_single_use_only = true}
    } {apply_cse, max_iterations = 3} : !transform.any_op
    transform.apply_patterns to %nest {
    } : !transform.any_op
    transform.yield
  }
}
