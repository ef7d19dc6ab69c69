// RUN: py-opt %s -linalg-winograd-conv2d=fold-filters --verify-semantics | FileCheck %s
// RUN: py-opt %s -linalg-winograd-conv2d=fold-filters --explain 2>&1 | FileCheck %s --check-prefix=EXPLAIN
// RUN: py-opt %s -linalg-winograd-conv2d | FileCheck %s --check-prefix=DEFAULT

// DEFAULT-COUNT-7: winograd_filter_transform
// EXPLAIN-DAG: remark: the filter is not folded: it is not a dense constant
// EXPLAIN-DAG: remark: the filter is not folded: the resource 'elided' does not hold a 'tensor<1x3x1x2xf32>'

// G (1, 2, 4) is (-1, 1.5, 3.5, 4).
// CHECK-LABEL: func @one_axis(
// CHECK: dense<{{.*}}-1.000000e+00{{.*}}1.500000e+00{{.*}}3.500000e+00{{.*}}4.000000e+00{{.*}}> : tensor<4x1x1xf32>
// CHECK-NOT: winograd_filter_transform
// CHECK: linalg.batch_matmul
func.func @one_axis(%image: tensor<1x6x4x1xf32>, %init: tensor<1x4x4x1xf32>)
    -> tensor<1x4x4x1xf32> {
  %filter = arith.constant dense<[[[[1.0]], [[2.0]], [[4.0]]]]> : tensor<1x3x1x1xf32>
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x4x1xf32>, tensor<1x3x1x1xf32>)
      outs(%init : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: func @resource(
// CHECK: arith.constant dense<{{.*}}> : tensor<4x2x1xf32>
// CHECK-NOT: winograd_filter_transform
// CHECK: linalg.batch_matmul
func.func @resource(%image: tensor<1x2x4x6xf32>, %init: tensor<1x1x4x4xf32>)
    -> tensor<1x1x4x4xf32> {
  %filter = arith.constant dense_resource<weights> : tensor<1x2x1x3xf32>
  %0 = linalg.conv_2d_nchw_fchw ins(%image, %filter : tensor<1x2x4x6xf32>, tensor<1x2x1x3xf32>)
      outs(%init : tensor<1x1x4x4xf32>) -> tensor<1x1x4x4xf32>
  return %0 : tensor<1x1x4x4xf32>
}

// CHECK-LABEL: func @transposed(
// CHECK-NOT: linalg.transpose
// CHECK-NOT: winograd_filter_transform
// CHECK: linalg.batch_matmul
func.func @transposed(%image: tensor<1x6x4x2xf32>, %init: tensor<1x4x4x1xf32>)
    -> tensor<1x4x4x1xf32> {
  %weights = arith.constant dense_resource<weights> : tensor<1x2x1x3xf32>
  %empty = tensor.empty() : tensor<3x1x2x1xf32>
  %filter = linalg.transpose ins(%weights : tensor<1x2x1x3xf32>) outs(%empty : tensor<3x1x2x1xf32>)
      permutation = [3, 2, 1, 0]
  %0 = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : tensor<1x6x4x2xf32>, tensor<3x1x2x1xf32>)
      outs(%init : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: func @extended_splat(
// CHECK: arith.constant dense<{{.*}}> : tensor<16x2x3xf32>
// CHECK-NOT: winograd_filter_transform
// CHECK: linalg.batch_matmul
func.func @extended_splat(%image: tensor<1x6x6x2xbf16>, %init: tensor<1x4x4x3xf32>)
    -> tensor<1x4x4x3xf32> {
  %filter = arith.constant dense<0.75> : tensor<3x3x3x2xbf16>
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xbf16>, tensor<3x3x3x2xbf16>)
      outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: func @narrow(
// CHECK: arith.constant dense<{{.*}}> : tensor<16x2x3xbf16>
// CHECK-NOT: winograd_filter_transform
// CHECK: linalg.batch_matmul
func.func @narrow(%image: tensor<1x6x6x2xbf16>, %init: tensor<1x4x4x3xbf16>)
    -> tensor<1x4x4x3xbf16> {
  %filter = arith.constant dense<0.75> : tensor<3x3x3x2xbf16>
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xbf16>, tensor<3x3x3x2xbf16>)
      outs(%init : tensor<1x4x4x3xbf16>) -> tensor<1x4x4x3xbf16>
  return %0 : tensor<1x4x4x3xbf16>
}

// CHECK-LABEL: func @argument(
// CHECK: winograd_filter_transform
func.func @argument(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x3x2xf32>, %init: tensor<1x4x4x3xf32>)
    -> tensor<1x4x4x3xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>)
      outs(%init : tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %0 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: func @elided_resource(
// CHECK: winograd_filter_transform
func.func @elided_resource(%image: tensor<1x6x4x2xf32>, %init: tensor<1x4x4x1xf32>)
    -> tensor<1x4x4x1xf32> {
  %filter = arith.constant dense_resource<elided> : tensor<1x3x1x2xf32>
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x6x4x2xf32>, tensor<1x3x1x2xf32>)
      outs(%init : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

{-#
  dialect_resources: { builtin: { weights: "0x040000000000803F000000C000004040000080400000A0400000C0C0" } }
#-}
