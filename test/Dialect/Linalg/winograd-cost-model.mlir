// RUN: py-opt %s -linalg-winograd-conv2d=cost-model | FileCheck %s
// RUN: py-opt %s -linalg-winograd-conv2d=cost-model --explain 2>&1 | FileCheck %s --check-prefix=EXPLAIN
// RUN: py-opt %s -linalg-winograd-conv2d="cost-model fold-filters" | FileCheck %s --check-prefix=FOLDED
// RUN: py-opt %s -linalg-winograd-conv2d="cost-model fmr=F_2_3" | FileCheck %s --check-prefix=FORCED

// EXPLAIN-DAG: remark: F(4,3) has the least estimated cost: direct 37748736; F(2,3) {{[0-9]+}} (matmul 2097152, transforms {{.*}}); F(4,3)
// EXPLAIN-DAG: remark: not converted to Winograd: the direct form has the least estimated cost: direct
// FORCED-NOT: F_4_3
// FORCED: fmr(F_2_3)
// FORCED-NOT: F_4_3

// CHECK-DAG: #[[FILTER:.*]] = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>

// CHECK-LABEL: func @large_image(
// CHECK: fmr(F_4_3)
// CHECK: linalg.contract indexing_maps = [#{{.*}}, #[[FILTER]], #{{.*}}]
func.func @large_image(%image: tensor<1x34x34x64xf32>, %filter: tensor<64x3x3x64xf32>, %init: tensor<1x32x32x64xf32>)
    -> tensor<1x32x32x64xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x34x34x64xf32>, tensor<64x3x3x64xf32>)
      outs(%init : tensor<1x32x32x64xf32>) -> tensor<1x32x32x64xf32>
  return %0 : tensor<1x32x32x64xf32>
}

// CHECK-LABEL: func @dynamic_batch(
// CHECK: fmr(F_4_3)
func.func @dynamic_batch(%image: tensor<?x34x34x64xf32>, %filter: tensor<64x3x3x64xf32>, %init: tensor<?x32x32x64xf32>)
    -> tensor<?x32x32x64xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<?x34x34x64xf32>, tensor<64x3x3x64xf32>)
      outs(%init : tensor<?x32x32x64xf32>) -> tensor<?x32x32x64xf32>
  return %0 : tensor<?x32x32x64xf32>
}

// CHECK-LABEL: func @half_precision(
// CHECK: fmr(F_2_3)
func.func @half_precision(%image: tensor<1x34x34x64xf16>, %filter: tensor<64x3x3x64xf16>, %init: tensor<1x32x32x64xf16>)
    -> tensor<1x32x32x64xf16> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x34x34x64xf16>, tensor<64x3x3x64xf16>)
      outs(%init : tensor<1x32x32x64xf16>) -> tensor<1x32x32x64xf16>
  return %0 : tensor<1x32x32x64xf16>
}

// CHECK-LABEL: func @five_taps(
// CHECK: fmr(F_2_5)
func.func @five_taps(%image: tensor<1x36x36x64xf32>, %filter: tensor<64x5x5x64xf32>, %init: tensor<1x32x32x64xf32>)
    -> tensor<1x32x32x64xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x36x36x64xf32>, tensor<64x5x5x64xf32>)
      outs(%init : tensor<1x32x32x64xf32>) -> tensor<1x32x32x64xf32>
  return %0 : tensor<1x32x32x64xf32>
}

// CHECK-LABEL: func @few_channels(
// CHECK-NEXT: linalg.conv_2d_nhwc_fhwc
func.func @few_channels(%image: tensor<1x34x34x3xf32>, %filter: tensor<8x3x3x3xf32>, %init: tensor<1x32x32x8xf32>)
    -> tensor<1x32x32x8xf32> {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x34x34x3xf32>, tensor<8x3x3x3xf32>)
      outs(%init : tensor<1x32x32x8xf32>) -> tensor<1x32x32x8xf32>
  return %0 : tensor<1x32x32x8xf32>
}

// The filter transform costs more than four pixels save, unless it is folded.
// FOLDED-LABEL: func @small_image(
// FOLDED: fmr(F_2_3)
// CHECK-LABEL: func @small_image(
// CHECK: linalg.conv_2d_nhwc_fhwc
func.func @small_image(%image: tensor<1x4x4x64xf32>, %init: tensor<1x2x2x64xf32>)
    -> tensor<1x2x2x64xf32> {
  %filter = arith.constant dense<0.5> : tensor<64x3x3x64xf32>
  %0 = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x4x4x64xf32>, tensor<64x3x3x64xf32>)
      outs(%init : tensor<1x2x2x64xf32>) -> tensor<1x2x2x64xf32>
  return %0 : tensor<1x2x2x64xf32>
}
