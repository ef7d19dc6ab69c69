// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 | FileCheck %s
// RUN: py-opt %s -test-linalg-transform-patterns=test-winograd-conv2d | FileCheck %s

// CHECK-LABEL: func @whole_tiles(
//       CHECK: %[[FILTER:.+]] = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg1 : {{.+}}) -> tensor<6x6x3x7xf32>
//   CHECK-NOT: tensor.pad
//       CHECK: %[[TILES:.+]] = linalg.winograd_input_transform fmr(F_4_3) ins(%arg0 : {{.+}}) -> tensor<6x6x2x3x1x3xf32>
//  CHECK-NEXT: %[[RIGHT:.+]] = tensor.collapse_shape %[[FILTER]] {{.+}} into tensor<36x3x7xf32>
//  CHECK-NEXT: %[[LEFT:.+]] = tensor.collapse_shape %[[TILES]] {{.+}} into tensor<36x6x3xf32>
//       CHECK: %[[ZEROS:.+]] = linalg.fill
//  CHECK-NEXT: %[[PRODUCT:.+]] = linalg.batch_matmul ins(%[[LEFT]], %[[RIGHT]] : {{.+}}) outs(%[[ZEROS]] :
//  CHECK-NEXT: %[[SUMS:.+]] = tensor.expand_shape %[[PRODUCT]] {{.+}} into tensor<6x6x2x3x1x7xf32>
//  CHECK-NEXT: %[[RESULT:.+]] = linalg.winograd_output_transform fmr(F_4_3) ins(%[[SUMS]] : {{.+}}) outs(%arg2 :
//  CHECK-NEXT: return %[[RESULT]]
func.func @whole_tiles(%image: tensor<1x10x14x3xf32>, %filter: tensor<7x3x3x3xf32>, %init: tensor<1x8x12x7xf32>) -> tensor<1x8x12x7xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x10x14x3xf32>, tensor<7x3x3x3xf32>) outs(%init : tensor<1x8x12x7xf32>) -> tensor<1x8x12x7xf32>
  return %0 : tensor<1x8x12x7xf32>
}

// CHECK-LABEL: func @partial_tiles(
//       CHECK: tensor.pad %arg0 low[0, 0, 0, 0] high[0, 3, 1, 0]
//       CHECK: tensor.pad %arg2 low[0, 0, 0, 0] high[0, 3, 1, 0]
//       CHECK: %[[WHOLE:.+]] = linalg.winograd_output_transform {{.+}} -> tensor<2x8x4x4xf32>
//  CHECK-NEXT: tensor.extract_slice %[[WHOLE]][0, 0, 0, 0] [2, 5, 3, 4]
func.func @partial_tiles(%image: tensor<2x7x5x3xf32>, %filter: tensor<4x3x3x3xf32>, %init: tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<2x7x5x3xf32>, tensor<4x3x3x3xf32>) outs(%init : tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
  return %0 : tensor<2x5x3x4xf32>
}

// CHECK-LABEL: func @five_taps(
//       CHECK: linalg.winograd_input_transform fmr(F_2_5) {{.+}} -> tensor<6x6x2x1x1x2xf32>
func.func @five_taps(%image: tensor<1x8x6x2xf32>, %filter: tensor<3x5x5x2xf32>, %init: tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x8x6x2xf32>, tensor<3x5x5x2xf32>) outs(%init : tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %0 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: func @column_filter(
//       CHECK: linalg.winograd_filter_transform fmr(F_4_3) {{.+}} -> tensor<6x1x2x3xf32>
//       CHECK: linalg.winograd_input_transform fmr(F_4_3) {{.+}} -> tensor<6x1x2x7x1x2xf32>
func.func @column_filter(%image: tensor<1x10x7x2xf32>, %filter: tensor<3x3x1x2xf32>, %init: tensor<1x8x7x3xf32>) -> tensor<1x8x7x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x10x7x2xf32>, tensor<3x3x1x2xf32>) outs(%init : tensor<1x8x7x3xf32>) -> tensor<1x8x7x3xf32>
  return %0 : tensor<1x8x7x3xf32>
}

// CHECK-LABEL: func @row_filter(
//       CHECK: linalg.winograd_filter_transform fmr(F_2_5) {{.+}} -> tensor<1x6x2x3xf32>
//       CHECK: linalg.winograd_input_transform fmr(F_2_5) {{.+}} -> tensor<1x6x7x2x1x2xf32>
func.func @row_filter(%image: tensor<1x7x8x2xf32>, %filter: tensor<3x1x5x2xf32>, %init: tensor<1x7x4x3xf32>) -> tensor<1x7x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x7x8x2xf32>, tensor<3x1x5x2xf32>) outs(%init : tensor<1x7x4x3xf32>) -> tensor<1x7x4x3xf32>
  return %0 : tensor<1x7x4x3xf32>
}

// CHECK-LABEL: func @wider_result(
//       CHECK: linalg.batch_matmul ins({{.+}} : tensor<36x1x2xf16>, tensor<36x2x3xf16>) {{.+}} -> tensor<36x1x3xf32>
func.func @wider_result(%image: tensor<1x6x6x2xf16>, %filter: tensor<3x3x3x2xf16>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf16>, tensor<3x3x3x2xf16>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: func @tagged_filter(
//       CHECK: linalg.winograd_filter_transform
func.func @tagged_filter(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32, "tag">, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32, "tag">) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: func @four_taps(
//  CHECK-NEXT: linalg.conv_2d_nhwc_fhwc
func.func @four_taps(%image: tensor<1x7x7x2xf32>, %filter: tensor<3x4x4x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x7x7x2xf32>, tensor<3x4x4x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}
