// RUN: py-opt %s -transform-interpreter -verify-diagnostics
// RUN: not py-opt %s -transform-interpreter --explain 2>&1 | FileCheck %s

// CHECK: remark: not converted to Winograd: the 5x5 filter is not supported by F(4,3)
func.func @filter_mismatch(%image: tensor<1x6x6x2xf32>, %filter: tensor<2x5x5x2xf32>, %init: tensor<1x2x2x2xf32>)
    -> tensor<1x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<2x5x5x2xf32>)
      outs(%init : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %conv = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{apply Winograd Conv2D failed}}
    %0 = transform.structured.winograd_conv2d %conv {fmr = 1 : i32} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
