// RUN: py-opt %s -linalg-winograd-conv2d --verify-semantics | FileCheck %s
// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_4_3 -linalg-decompose-winograd --verify-semantics -o /dev/null
// RUN: py-opt %s -test-linalg-transform-patterns=test-winograd-conv2d | FileCheck %s --check-prefix=STATIC

// STATIC-COUNT-5: linalg.conv_2d

// CHECK-LABEL: func @padded_channels_first(
// CHECK: winograd_input_transform {{.*}} -> tensor<4x4x3x3x?x2xf32>
// CHECK: linalg.batch_matmul {{.*}} -> tensor<16x?x3xf32>
// CHECK: tensor.extract_slice {{.*}} to tensor<?x5x5x3xf32>
func.func @padded_channels_first(%image: tensor<?x2x7x8xf32>, %filter: tensor<3x2x3x3xf32>, %init: tensor<?x3x5x5xf32>)
    -> tensor<?x3x5x5xf32> {
  %0 = linalg.conv_2d_nchw_fchw ins(%image, %filter : tensor<?x2x7x8xf32>, tensor<3x2x3x3xf32>)
      outs(%init : tensor<?x3x5x5xf32>) -> tensor<?x3x5x5xf32>
  return %0 : tensor<?x3x5x5xf32>
}

// CHECK-LABEL: func @extended_operands(
// CHECK: linalg.copy {{.*}} -> tensor<?x6x6x2xf32>
// CHECK: winograd_output_transform
func.func @extended_operands(%image: tensor<?x6x6x2xf16>, %filter: tensor<3x3x2x3xf16>, %init: tensor<?x4x4x3xf32>)
    -> tensor<?x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : tensor<?x6x6x2xf16>, tensor<3x3x2x3xf16>)
      outs(%init : tensor<?x4x4x3xf32>) -> tensor<?x4x4x3xf32>
  return %0 : tensor<?x4x4x3xf32>
}

// CHECK-LABEL: func @static_image(
// CHECK: winograd_output_transform
func.func @static_image(%image: tensor<2x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<?x4x4x3xf32>)
    -> tensor<?x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<2x6x6x2xf32>, tensor<3x3x3x2xf32>)
      outs(%init : tensor<?x4x4x3xf32>) -> tensor<?x4x4x3xf32>
  return %0 : tensor<?x4x4x3xf32>
}

// CHECK-LABEL: func @static_result(
// CHECK: winograd_output_transform
func.func @static_result(%image: tensor<?x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<2x4x4x3xf32>)
    -> tensor<2x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<?x6x6x2xf32>, tensor<3x3x3x2xf32>)
      outs(%init : tensor<2x4x4x3xf32>) -> tensor<2x4x4x3xf32>
  return %0 : tensor<2x4x4x3xf32>
}

// CHECK-LABEL: func @dynamic_channels(
// CHECK-NEXT: linalg.conv_2d_nhwc_fhwc
func.func @dynamic_channels(%image: tensor<1x6x6x?xf32>, %filter: tensor<3x3x3x?xf32>, %init: tensor<1x4x4x3xf32>)
    -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x?xf32>, tensor<3x3x3x?xf32>)
      outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}
