// Two layers in the form that torch-mlir exports: a strided convolution of an image, and a 3x3 convolution.
//
// RUN: py-opt %s -linalg-winograd-conv2d="cost-model fold-filters" --verify-semantics | FileCheck %s
// CHECK:     linalg.conv_2d_nchw_fchw
// CHECK-NOT: linalg.winograd_filter_transform
// CHECK:     linalg.winograd_input_transform fmr(F_4_3)

func.func @forward(%image: tensor<1x2x21x21xf32>) -> tensor<1x24x8x8xf32> {
  %zero = arith.constant 0.0 : f32
  %weights0 = arith.constant dense<0.125> : tensor<24x2x3x3xf32>
  %weights1 = arith.constant dense<0.0625> : tensor<24x24x3x3xf32>

  %empty0 = tensor.empty() : tensor<1x24x10x10xf32>
  %init0 = linalg.fill ins(%zero : f32) outs(%empty0 : tensor<1x24x10x10xf32>) -> tensor<1x24x10x10xf32>
  %layer0 = linalg.conv_2d_nchw_fchw {strides = dense<2> : vector<2xi64>}
      ins(%image, %weights0 : tensor<1x2x21x21xf32>, tensor<24x2x3x3xf32>)
      outs(%init0 : tensor<1x24x10x10xf32>) -> tensor<1x24x10x10xf32>

  %empty1 = tensor.empty() : tensor<1x24x8x8xf32>
  %init1 = linalg.fill ins(%zero : f32) outs(%empty1 : tensor<1x24x8x8xf32>) -> tensor<1x24x8x8xf32>
  %layer1 = linalg.conv_2d_nchw_fchw
      ins(%layer0, %weights1 : tensor<1x24x10x10xf32>, tensor<24x24x3x3xf32>)
      outs(%init1 : tensor<1x24x8x8xf32>) -> tensor<1x24x8x8xf32>
  return %layer1 : tensor<1x24x8x8xf32>
}
