// RUN: py-opt %s -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 | FileCheck %s

// CHECK-LABEL: func @hwcf(
//       CHECK: %[[FILTER:.+]] = linalg.transpose ins(%arg1 : {{.+}} : tensor<5x3x1x2xf32>) permutation = [3, 0, 1, 2]
//       CHECK: linalg.winograd_filter_transform fmr(F_4_3) ins(%[[FILTER]] :
//   CHECK-NOT: linalg.transpose
//       CHECK: return
func.func @hwcf(%image: tensor<1x6x7x2xf32>, %filter: tensor<3x1x2x5xf32>, %init: tensor<1x4x7x5xf32>) -> tensor<1x4x7x5xf32> {
  %0 = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : tensor<1x6x7x2xf32>, tensor<3x1x2x5xf32>) outs(%init : tensor<1x4x7x5xf32>) -> tensor<1x4x7x5xf32>
  return %0 : tensor<1x4x7x5xf32>
}

// CHECK-LABEL: func @nchw(
//       CHECK: %[[IMAGE:.+]] = linalg.transpose ins(%arg0 : {{.+}} permutation = [0, 2, 3, 1]
//       CHECK: %[[FILTER:.+]] = linalg.transpose ins(%arg1 : {{.+}} permutation = [0, 2, 3, 1]
//       CHECK: %[[INIT:.+]] = linalg.transpose ins(%arg2 : {{.+}} permutation = [0, 2, 3, 1]
//       CHECK: linalg.winograd_filter_transform fmr(F_4_3) ins(%[[FILTER]] :
//       CHECK: linalg.winograd_input_transform fmr(F_4_3) ins(%[[IMAGE]] :
//       CHECK: %[[NHWC:.+]] = linalg.winograd_output_transform {{.+}} outs(%[[INIT]] :
//       CHECK: %[[NCHW:.+]] = linalg.transpose ins(%[[NHWC]] : {{.+}} permutation = [0, 3, 1, 2]
//  CHECK-NEXT: return %[[NCHW]]
func.func @nchw(%image: tensor<1x2x6x10xf32>, %filter: tensor<5x2x3x3xf32>, %init: tensor<1x5x4x8xf32>) -> tensor<1x5x4x8xf32> {
  %0 = linalg.conv_2d_nchw_fchw ins(%image, %filter : tensor<1x2x6x10xf32>, tensor<5x2x3x3xf32>) outs(%init : tensor<1x5x4x8xf32>) -> tensor<1x5x4x8xf32>
  return %0 : tensor<1x5x4x8xf32>
}

// CHECK-LABEL: func @generic(
//   CHECK-NOT: linalg.generic
//       CHECK: linalg.winograd_output_transform
func.func @generic(%image: tensor<1x2x6x10xf32>, %filter: tensor<5x2x3x3xf32>, %init: tensor<1x5x4x8xf32>) -> tensor<1x5x4x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(f, n, h, w, c, i, j) -> (f, c, i, j)>,
                       affine_map<(f, n, h, w, c, i, j) -> (n, c, i + h, w + j)>,
                       affine_map<(f, n, h, w, c, i, j) -> (n, f, h, w)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
      ins(%filter, %image : tensor<5x2x3x3xf32>, tensor<1x2x6x10xf32>) outs(%init : tensor<1x5x4x8xf32>) {
  ^bb0(%weight: f32, %pixel: f32, %sum: f32):
    %product = arith.mulf %weight, %pixel : f32
    %new = arith.addf %sum, %product : f32
    linalg.yield %new : f32
  } -> tensor<1x5x4x8xf32>
  return %0 : tensor<1x5x4x8xf32>
}

// CHECK-LABEL: func @generic_that_subtracts(
//  CHECK-NEXT: linalg.generic
func.func @generic_that_subtracts(%image: tensor<1x2x6x10xf32>, %filter: tensor<5x2x3x3xf32>, %init: tensor<1x5x4x8xf32>) -> tensor<1x5x4x8xf32> {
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

// The last rows and columns are never read, and must not reach the result even if they hold NaNs.
// CHECK-LABEL: func @oversized_image(
//       CHECK: %[[READ:.+]] = tensor.extract_slice %arg0[0, 0, 0, 0] [1, 6, 5, 2]
//  CHECK-NEXT: tensor.pad %[[READ]] low[0, 0, 0, 0] high[0, 0, 1, 0]
func.func @oversized_image(%image: tensor<1x9x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x9x6x2xf32>, tensor<3x3x3x2xf32>) outs(%init : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
  return %0 : tensor<1x4x3x3xf32>
}
