// RUN: py-opt %s -linalg-decompose-winograd --explain -split-input-file -verify-diagnostics

func.func @not_converted_yet(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-warning @below {{no Winograd op to decompose: run -linalg-winograd-conv2d first}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

// -----

func.func @nothing_to_convert(%image: tensor<1x6x6x2xi32>, %filter: tensor<3x3x3x2xi32>, %init: tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xi32>, tensor<3x3x3x2xi32>) outs(%init : tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32>
  return %0 : tensor<1x4x4x3xi32>
}

// -----

func.func @converted_in_part(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @filter(%in: tensor<7x3x3x2xf32>, %out: tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32> {
  // expected-remark @below {{rewrote 'linalg.winograd_filter_transform' with the pattern decompose_winograd}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xf32>) outs(%out : tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32>
  return %0 : tensor<6x6x2x7xf32>
}

// -----

func.func @integer(%in: tensor<7x3x3x2xi32>, %out: tensor<6x6x2x7xi32>) -> tensor<6x6x2x7xi32> {
  // expected-remark @below {{not decomposed: expected a floating-point element type, but got 'i32'}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xi32>) outs(%out : tensor<6x6x2x7xi32>) -> tensor<6x6x2x7xi32>
  return %0 : tensor<6x6x2x7xi32>
}

// -----

func.func @unknown_alpha(%in: tensor<?x6x2x1x1x3xf32>, %out: tensor<1x8x4x3xf32>) -> tensor<1x8x4x3xf32> {
  // expected-remark @below {{not decomposed: an alpha dimension is dynamic}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<?x6x2x1x1x3xf32>) outs(%out : tensor<1x8x4x3xf32>) -> tensor<1x8x4x3xf32>
  return %0 : tensor<1x8x4x3xf32>
}
