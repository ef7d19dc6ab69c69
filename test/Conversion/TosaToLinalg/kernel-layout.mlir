// RUN: py-opt %s '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf}))' | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @conv2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2x2x2xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[0, 1, 1, 0] high[0, 0, 0, 0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index, %[[ARG5:[^ ,:]+]]: index, %[[ARG6:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[C_1_I8]] : i8
// CHECK-NEXT:      } : tensor<1x4x4x2xi8> to tensor<1x5x5x2xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2x2x2x3xi8>
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[ARG1]] : tensor<3x2x2x2xi8>) outs(%[[EMPTY]] : tensor<2x2x2x3xi8>) permutation = [1, 2, 3, 0]
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1x4x4x3xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG2]] : tensor<3xi32>) outs(%[[EMPTY_1]] : tensor<1x4x4x3xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        linalg.yield %[[IN]] : i32
// CHECK-NEXT:      } -> tensor<1x4x4x3xi32>
// CHECK-NEXT:      %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:      %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:      %[[CONV_2D_NHWC_HWCF_Q:[^ ,:]+]] = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%[[PADDED]], %[[TRANSPOSED]], %[[C_1_I32]], %[[C2_I32]] : tensor<1x5x5x2xi8>, tensor<2x2x2x3xi8>, i32, i32) outs(%[[GENERIC]] : tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32>
// CHECK-NEXT:      return %[[CONV_2D_NHWC_HWCF_Q]] : tensor<1x4x4x3xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @conv2d(%arg0: tensor<1x4x4x2xi8>, %arg1: tensor<3x2x2x2xi8>, %arg2: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
  %const0 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
  return %0 : tensor<1x4x4x3xi32>
}
