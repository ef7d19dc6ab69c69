// RUN: py-opt %s -linalg-winograd-conv2d | FileCheck %s
// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 | FileCheck %s --check-prefix=FORCED

// FORCED-NOT: {{linalg.copy|linalg.conv|F_2_3}}

// CHECK-LABEL: func @keeps_element_type(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_3) {{.*}}xbf16>) outs
//       CHECK: linalg.winograd_input_transform fmr(F_2_3) {{.*}}xbf16>) outs
//       CHECK: linalg.winograd_output_transform fmr(F_2_3) {{.*}}xbf16>) outs
func.func @keeps_element_type(%image: tensor<1x4x4x4xbf16>, %filter: tensor<2x3x3x4xbf16>, %init: tensor<1x2x2x2xbf16>)
    -> tensor<1x2x2x2xbf16> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x4x4x4xbf16>, tensor<2x3x3x4xbf16>)
      outs(%init : tensor<1x2x2x2xbf16>) -> tensor<1x2x2x2xbf16>
  return %0 : tensor<1x2x2x2xbf16>
}

// CHECK-LABEL: func @extends_to_result_type(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_3) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_input_transform fmr(F_2_3) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_output_transform fmr(F_2_3) {{.*}}xf32>) outs
func.func @extends_to_result_type(%image: tensor<1x4x4x4xf16>, %filter: tensor<2x3x3x4xf16>, %init: tensor<1x2x2x2xf32>)
    -> tensor<1x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x4x4x4xf16>, tensor<2x3x3x4xf16>)
      outs(%init : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: func @few_channels_f16(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_5) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_input_transform fmr(F_2_5) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_output_transform fmr(F_2_5) {{.*}}xf32>) outs
func.func @few_channels_f16(%image: tensor<1x6x6x63xf16>, %filter: tensor<2x5x5x63xf16>, %init: tensor<1x2x2x2xf16>)
    -> tensor<1x2x2x2xf16> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x63xf16>, tensor<2x5x5x63xf16>)
      outs(%init : tensor<1x2x2x2xf16>) -> tensor<1x2x2x2xf16>
  return %0 : tensor<1x2x2x2xf16>
}

// CHECK-LABEL: func @few_channels_f32(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_5) {{.*}}xf64>) outs
//       CHECK: linalg.winograd_input_transform fmr(F_2_5) {{.*}}xf64>) outs
//       CHECK: linalg.winograd_output_transform fmr(F_2_5) {{.*}}xf64>) outs
func.func @few_channels_f32(%image: tensor<1x6x6x63xf32>, %filter: tensor<2x5x5x63xf32>, %init: tensor<1x2x2x2xf32>)
    -> tensor<1x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x63xf32>, tensor<2x5x5x63xf32>)
      outs(%init : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: func @many_channels(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_5) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_input_transform fmr(F_2_5) {{.*}}xf32>) outs
//       CHECK: linalg.winograd_output_transform fmr(F_2_5) {{.*}}xf32>) outs
func.func @many_channels(%image: tensor<1x6x6x64xf32>, %filter: tensor<2x5x5x64xf32>, %init: tensor<1x2x2x2xf32>)
    -> tensor<1x2x2x2xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x64xf32>, tensor<2x5x5x64xf32>)
      outs(%init : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: func @few_channels_f64(
//  CHECK-NEXT: linalg.conv_2d_nhwc_fhwc
func.func @few_channels_f64(%image: tensor<1x6x6x63xf64>, %filter: tensor<2x5x5x63xf64>, %init: tensor<1x2x2x2xf64>)
    -> tensor<1x2x2x2xf64> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x63xf64>, tensor<2x5x5x63xf64>)
      outs(%init : tensor<1x2x2x2xf64>) -> tensor<1x2x2x2xf64>
  return %0 : tensor<1x2x2x2xf64>
}
