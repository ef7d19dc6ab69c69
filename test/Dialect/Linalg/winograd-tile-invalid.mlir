// RUN: py-opt %s -transform-interpreter -split-input-file -verify-diagnostics

func.func @filter(%in: tensor<7x3x3x4xf32>, %out: tensor<6x6x4x7xf32>) -> tensor<6x6x4x7xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x4xf32>) outs(%out : tensor<6x6x4x7xf32>) -> tensor<6x6x4x7xf32>
  return %0 : tensor<6x6x4x7xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_filter_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{dimension 2 is alphaW, a reduction dimension, so its tile size must be 0}}
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @input(%in: tensor<2x14x10x5xf32>, %out: tensor<6x6x3x2x2x5xf32>) -> tensor<6x6x3x2x2x5xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%in : tensor<2x14x10x5xf32>) outs(%out : tensor<6x6x3x2x2x5xf32>) -> tensor<6x6x3x2x2x5xf32>
  return %0 : tensor<6x6x3x2x2x5xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_input_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{dimension 1 is alphaW}}
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [0, 3, 1, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @output(%in: tensor<6x6x3x2x2x4xf32>, %out: tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<6x6x3x2x2x4xf32>) outs(%out : tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32>
  return %0 : tensor<2x12x8x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_output_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{dimension 0 is alphaH}}
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [2, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @unknown_alpha(%in: tensor<?x6x3x2x2x4xf32>, %out: tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<?x6x3x2x2x4xf32>) outs(%out : tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32>
  return %0 : tensor<2x12x8x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_output_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{an alpha dimension is dynamic}}
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 1, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
