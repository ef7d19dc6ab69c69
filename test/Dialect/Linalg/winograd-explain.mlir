// RUN: py-opt %s -linalg-winograd-conv2d --explain -verify-diagnostics

func.func @eligible(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{rewrote 'linalg.conv_2d_nhwc_fhwc' with the pattern convert_conv2d_to_winograd}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @strided(%image: tensor<1x9x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: expected unit strides, but got [2, 1]}}
  %0 = linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 1]> : tensor<2xi64>} ins(%image, %filter : tensor<1x9x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @dilated(%image: tensor<1x8x8x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: expected unit dilations, but got [2, 2]}}
  %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<2> : tensor<2xi64>} ins(%image, %filter : tensor<1x8x8x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @integer(%image: tensor<1x6x6x2xi32>, %filter: tensor<3x3x3x2xi32>, %init: tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32> {
  // expected-remark @below {{not converted to Winograd: expected a floating-point element type, but got 'i32'}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xi32>, tensor<3x3x3x2xi32>) outs(%init : tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32>
  return %0 : tensor<1x4x4x3xi32>
}

func.func @integer_inputs(%image: tensor<1x6x6x2xi8>, %filter: tensor<3x3x3x2xi8>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: expected a floating-point element type, but got 'i8'}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xi8>, tensor<3x3x3x2xi8>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @narrow_float(%image: tensor<1x6x6x2xf8E5M2>, %filter: tensor<3x3x3x2xf8E5M2>, %init: tensor<1x4x4x3xf8E5M2>) -> tensor<1x4x4x3xf8E5M2> {
  // expected-remark @below {{not converted to Winograd: expected an element type of at least 16 bits, but got 'f8E5M2'}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf8E5M2>, tensor<3x3x3x2xf8E5M2>) outs(%init : tensor<1x4x4x3xf8E5M2>) -> tensor<1x4x4x3xf8E5M2>
  return %0 : tensor<1x4x4x3xf8E5M2>
}

func.func @dynamic_result(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x?x4x3xf32>) -> tensor<1x?x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: expected a static shape apart from the batch size, but got 'tensor<1x?x4x3xf32>'}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x?x4x3xf32>) -> tensor<1x?x4x3xf32>
  return %0 : tensor<1x?x4x3xf32>
}

func.func @no_channels(%image: tensor<1x6x6x0xf32>, %filter: tensor<3x3x3x0xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: expected a non-empty tensor, but got 'tensor<1x6x6x0xf32>'}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x0xf32>, tensor<3x3x3x0xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @tagged_result(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32, "tag">) -> tensor<1x4x4x3xf32, "tag"> {
  // expected-remark @below {{not converted to Winograd: the result type has an encoding}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x4x3xf32, "tag">) -> tensor<1x4x4x3xf32, "tag">
  return %0 : tensor<1x4x4x3xf32, "tag">
}

#sparse = #sparse_tensor.encoding<{map = (f, h, w, c) -> (f : dense, h : dense, w : dense, c : compressed)}>
func.func @sparse(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32, #sparse>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: an operand is sparse}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32, #sparse>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @pointwise(%image: tensor<1x4x4x2xf32>, %filter: tensor<3x1x1x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: the 1x1 filter is not supported by F(2,3) or F(2,5)}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @two_filter_sizes(%image: tensor<1x6x8x2xf32>, %filter: tensor<3x3x5x2xf32>, %init: tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32> {
  // expected-remark @below {{not converted to Winograd: the 3x5 filter is not supported by F(2,3) or F(2,5)}}
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x8x2xf32>, tensor<3x3x5x2xf32>) outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

func.func @depthwise(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x2xf32>, %init: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  // expected-remark @below {{not converted to Winograd: only the layouts nhwc_fhwc, nhwc_hwcf and nchw_fchw are supported}}
  %0 = linalg.depthwise_conv_2d_nhwc_hwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x2xf32>) outs(%init : tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %0 : tensor<1x4x4x2xf32>
}

func.func @pooling_is_no_candidate(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3xf32>, %init: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = linalg.pooling_nhwc_sum ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3xf32>) outs(%init : tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %0 : tensor<1x4x4x2xf32>
}

func.func @subtracts(%image: tensor<1x2x6x10xf32>, %filter: tensor<5x2x3x3xf32>, %init: tensor<1x5x4x8xf32>) -> tensor<1x5x4x8xf32> {
  // expected-remark @below {{not converted to Winograd: the nearest op is 'linalg.conv_2d_nchw_fchw', but its body is}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(f, n, h, w, c, i, j) -> (f, c, i, j)>,
                       affine_map<(f, n, h, w, c, i, j) -> (n, c, i + h, w + j)>,
                       affine_map<(f, n, h, w, c, i, j) -> (n, f, h, w)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
      ins(%filter, %image : tensor<5x2x3x3xf32>, tensor<1x2x6x10xf32>) outs(%init : tensor<1x5x4x8xf32>) {
  ^bb0(%weight: f32, %pixel: f32, %sum: f32):
    %product = arith.mulf %weight, %pixel : f32
    %new = arith.subf %sum, %product : f32
    linalg.yield %new : f32
  } -> tensor<1x5x4x8xf32>
  return %0 : tensor<1x5x4x8xf32>
}

func.func @buffers(%image: memref<1x6x6x2xf32>, %filter: memref<3x3x3x2xf32>, %out: memref<1x4x4x3xf32>) {
  // expected-remark @below {{not converted to Winograd: expected a ranked tensor, but got 'memref<1x6x6x2xf32>'}}
  linalg.conv_2d_nhwc_fhwc ins(%image, %filter : memref<1x6x6x2xf32>, memref<3x3x3x2xf32>) outs(%out : memref<1x4x4x3xf32>)
  return
}
