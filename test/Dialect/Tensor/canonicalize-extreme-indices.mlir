// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// The sum wraps to the integer that marks a dynamic entry of `static_low`, so it must be an operand.
// CHECK-LABEL: func.func @merged_padding_equals_dynamic_marker
//  CHECK-NEXT:   %[[LOW:.*]] = arith.constant -9223372036854775808 : index
//  CHECK-NEXT:   tensor.pad %arg0 low[%[[LOW]]] high[0]
//   CHECK-NOT:   tensor.pad
func.func @merged_padding_equals_dynamic_marker(%source: tensor<?xi32>, %padding: i32) -> tensor<?xi32> {
  %0 = tensor.pad %source low[9223372036854775807] high[0] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<?xi32> to tensor<?xi32>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %1 : tensor<?xi32>
}

// -----

// CHECK-LABEL: func.func @merged_padding_is_maximum_index
//  CHECK-NEXT:   tensor.pad %arg0 low[9223372036854775807] high[0]
//   CHECK-NOT:   tensor.pad
func.func @merged_padding_is_maximum_index(%source: tensor<?xi32>, %padding: i32) -> tensor<?xi32> {
  %0 = tensor.pad %source low[9223372036854775806] high[0] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<?xi32> to tensor<?xi32>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %padding : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %1 : tensor<?xi32>
}
