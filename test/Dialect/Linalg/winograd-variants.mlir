// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_2_3 | FileCheck %s --check-prefix=SMALL
// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_2_5,F_2_3,F_4_3 | FileCheck %s --check-prefix=ORDERED
// RUN: not py-opt %s -linalg-winograd-conv2d=fmr=F_6_3 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// UNKNOWN: invalid value 'F_6_3' for option 'fmr': expected one or more of F_2_3, F_4_3, F_2_5

//   SMALL: linalg.winograd_input_transform fmr(F_2_3) {{.+}} -> tensor<4x4x2x2x1x2xf32>
// ORDERED: linalg.winograd_input_transform fmr(F_2_3)
func.func @three_taps(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

//   SMALL: linalg.conv_2d_nhwc_fhwc
// ORDERED: linalg.winograd_input_transform fmr(F_2_5)
func.func @five_taps(%image: tensor<1x8x8x2xf32>, %filter: tensor<3x5x5x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x8x8x2xf32>, tensor<3x5x5x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}
