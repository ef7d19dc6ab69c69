// RUN: py-opt %s '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))' | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1, d2, d3, d4) -> (0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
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
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x4x4x3xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG2]] : tensor<3xi32>) outs(%[[EMPTY]] : tensor<1x4x4x3xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        linalg.yield %[[IN]] : i32
// CHECK-NEXT:      } -> tensor<1x4x4x3xi32>
// CHECK-NEXT:      %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:      %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:      %[[CONV_2D_NHWC_FHWC_Q:[^ ,:]+]] = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%[[PADDED]], %[[ARG1]], %[[C_1_I32]], %[[C2_I32]] : tensor<1x5x5x2xi8>, tensor<3x2x2x2xi8>, i32, i32) outs(%[[GENERIC]] : tensor<1x4x4x3xi32>) -> tensor<1x4x4x3xi32>
// CHECK-NEXT:      return %[[CONV_2D_NHWC_FHWC_Q]] : tensor<1x4x4x3xi32>
// CHECK-NEXT:    }
func.func @conv2d(%arg0: tensor<1x4x4x2xi8>, %arg1: tensor<3x2x2x2xi8>, %arg2: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
  %const0 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
  return %0 : tensor<1x4x4x3xi32>
}

// CHECK-LABEL:   func.func @conv3d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x4x4x2xf16>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x1x2x2x2xf16>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1xf16>) -> tensor<1x2x2x2x3xf16> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x2x2x2x3xf16>
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[ARG1]] : tensor<3x1x2x2x2xf16>) outs(%[[EMPTY]] : tensor<1x2x2x2x3xf16>) permutation = [1, 2, 3, 4, 0]
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1x2x2x2x3xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP3]]], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG2]] : tensor<1xf16>) outs(%[[EMPTY_1]] : tensor<1x2x2x2x3xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f16, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[EXTF:[^ ,:]+]] = arith.extf %[[IN]] : f16 to f32
// CHECK-NEXT:        linalg.yield %[[EXTF]] : f32
// CHECK-NEXT:      } -> tensor<1x2x2x2x3xf32>
// CHECK-NEXT:      %[[CONV_3D_NDHWC_DHWCF:[^ ,:]+]] = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<[1, 2, 2]> : tensor<3xi64>} ins(%[[ARG0]], %[[TRANSPOSED]] : tensor<1x2x4x4x2xf16>, tensor<1x2x2x2x3xf16>) outs(%[[GENERIC]] : tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tosa.cast %[[CONV_3D_NDHWC_DHWCF]] : (tensor<1x2x2x2x3xf32>) -> tensor<1x2x2x2x3xf16>
// CHECK-NEXT:      return %[[CAST]] : tensor<1x2x2x2x3xf16>
// CHECK-NEXT:    }
func.func @conv3d(%arg0: tensor<1x2x4x4x2xf16>, %arg1: tensor<3x1x2x2x2xf16>, %arg2: tensor<1xf16>) -> tensor<1x2x2x2x3xf16> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.conv3d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 2, 2>, dilation = array<i64: 1, 1, 1>, acc_type = f32} : (tensor<1x2x4x4x2xf16>, tensor<3x1x2x2x2xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x2x2x3xf16>
  return %0 : tensor<1x2x2x2x3xf16>
}

// CHECK-LABEL:   func.func @depthwise_conv2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x?x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x2x2x3xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<6xf32>) -> tensor<?x?x3x6xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<?x?x4x2xf32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<2x2x2x3xf32>
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIM]], %[[C0_2]] : index
// CHECK-NEXT:      %[[C0_3:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[C0_3]] : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM_0]], %[[C1_1]] : index
// CHECK-NEXT:      %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C1_4]], %[[SUBI]] : index
// CHECK-NEXT:      %[[ADDI_2:[^ ,:]+]] = arith.addi %[[MULI]], %[[C1_1]] : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[ADDI_1]], %[[ADDI_2]] : index
// CHECK-NEXT:      %[[C1_5:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIVUI:[^ ,:]+]] = arith.divui %[[SUBI_1]], %[[C1_5]] : index
// CHECK-NEXT:      %[[ADDI_3:[^ ,:]+]] = arith.addi %[[DIVUI]], %[[C1_1]] : index
// CHECK-NEXT:      %[[C0_6:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_7:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_6]] : tensor<?x?x4x2xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM_7]], %[[ADDI_3]]) : tensor<?x?x3x2x3xf32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<?x?x3x2x3xf32>) -> tensor<?x?x3x2x3xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty(%[[DIM_7]], %[[ADDI_3]]) : tensor<?x?x3x6xf32>
// CHECK-NEXT:      %[[DEPTHWISE_CONV_2D_NHWC_HWCM:[^ ,:]+]] = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%[[ARG0]], %[[ARG1]] : tensor<?x?x4x2xf32>, tensor<2x2x2x3xf32>) outs(%[[FILL]] : tensor<?x?x3x2x3xf32>) -> tensor<?x?x3x2x3xf32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[DEPTHWISE_CONV_2D_NHWC_HWCM]] {{\[\[}}0], [1], [2], [3, 4]] : tensor<?x?x3x2x3xf32> into tensor<?x?x3x6xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP1]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG2]], %[[COLLAPSED]] : tensor<6xf32>, tensor<?x?x3x6xf32>) outs(%[[EMPTY_1]] : tensor<?x?x3x6xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[IN_8:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[IN]], %[[IN_8]] : f32
// CHECK-NEXT:        linalg.yield %[[ADDF]] : f32
// CHECK-NEXT:      } -> tensor<?x?x3x6xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<?x?x3x6xf32>
// CHECK-NEXT:    }
func.func @depthwise_conv2d(%arg0: tensor<?x?x4x2xf32>, %arg1: tensor<2x2x2x3xf32>, %arg2: tensor<6xf32>) -> tensor<?x?x3x6xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32, local_bound = true} : (tensor<?x?x4x2xf32>, tensor<2x2x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x3x6xf32>
  return %0 : tensor<?x?x3x6xf32>
}

// CHECK-LABEL:   func.func @avg_pool2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[C0_I8:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[0, 1, 0, 0] high[0, 0, 0, 0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[C0_I8]] : i8
// CHECK-NEXT:      } : tensor<1x4x4x2xi8> to tensor<1x5x4x2xi8>
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x4x3x2xi32>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[C0_I32]] : i32) outs(%[[EMPTY]] : tensor<1x4x3x2xi32>) -> tensor<1x4x3x2xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2x2xi32>
// CHECK-NEXT:      %[[POOLING_NHWC_SUM:[^ ,:]+]] = linalg.pooling_nhwc_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%[[PADDED]], %[[EMPTY_1]] : tensor<1x5x4x2xi8>, tensor<2x2xi32>) outs(%[[FILL]] : tensor<1x4x3x2xi32>) -> tensor<1x4x3x2xi32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[POOLING_NHWC_SUM]], %[[C1]] : tensor<1x4x3x2xi32>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = tensor.dim %[[POOLING_NHWC_SUM]], %[[C2]] : tensor<1x4x3x2xi32>
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[C1_1]] : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[DIM_0]], %[[C1_1]] : index
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<1x4x3x2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP1]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[POOLING_NHWC_SUM]] : tensor<1x4x3x2xi32>) outs(%[[EMPTY_2]] : tensor<1x4x3x2xi8>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[C1_2:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[C2_3:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[SUBI_2:[^ ,:]+]] = arith.subi %[[SUBI]], %[[INDEX]] : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[INDEX]], %[[C1_2]] : index
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[SUBI_2]], %[[C1_2]] : index
// CHECK-NEXT:        %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[SUBI_3:[^ ,:]+]] = arith.subi %[[MULI]], %[[C1_4]] : index
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[SUBI_3]], %[[C0]] : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[C2_3]], %[[MINSI]] : index
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C1_1]], %[[ADDI]] : index
// CHECK-NEXT:        %[[C1_5:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[C2_6:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[SUBI_4:[^ ,:]+]] = arith.subi %[[SUBI_1]], %[[INDEX_1]] : index
// CHECK-NEXT:        %[[MULI_2:[^ ,:]+]] = arith.muli %[[INDEX_1]], %[[C1_5]] : index
// CHECK-NEXT:        %[[MULI_3:[^ ,:]+]] = arith.muli %[[SUBI_4]], %[[C1_5]] : index
// CHECK-NEXT:        %[[MAXSI_1:[^ ,:]+]] = arith.maxsi %[[C1_1]], %[[C2_6]] : index
// CHECK-NEXT:        %[[MULI_4:[^ ,:]+]] = arith.muli %[[MAXSI]], %[[MAXSI_1]] : index
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[MULI_4]] : index to i32
// CHECK-NEXT:        %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:        %[[MULI_5:[^ ,:]+]] = arith.muli %[[INDEX_CAST]], %[[C3_I32]] : i32
// CHECK-NEXT:        %[[SUBI_5:[^ ,:]+]] = arith.subi %[[IN]], %[[MULI_5]] : i32
// CHECK-NEXT:        %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C32_I32:[^ ,:]+]] = arith.constant 32 : i32
// CHECK-NEXT:        %[[SUBI_6:[^ ,:]+]] = arith.subi %[[INDEX_CAST]], %[[C1_I32]] : i32
// CHECK-NEXT:        %[[CTLZ:[^ ,:]+]] = math.ctlz %[[SUBI_6]] : i32
// CHECK-NEXT:        %[[SUBI_7:[^ ,:]+]] = arith.subi %[[C32_I32]], %[[CTLZ]] : i32
// CHECK-NEXT:        %[[EXTUI:[^ ,:]+]] = arith.extui %[[SUBI_7]] : i32 to i64
// CHECK-NEXT:        %[[C1073741825_I64:[^ ,:]+]] = arith.constant 1073741825 : i64
// CHECK-NEXT:        %[[SHLI:[^ ,:]+]] = arith.shli %[[C1073741825_I64]], %[[EXTUI]] : i64
// CHECK-NEXT:        %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[INDEX_CAST]] : i32 to i64
// CHECK-NEXT:        %[[DIVUI:[^ ,:]+]] = arith.divui %[[SHLI]], %[[EXTUI_1]] : i64
// CHECK-NEXT:        %[[trunci:[^ ,:]+]] = arith.trunci %[[DIVUI]] : i64 to i32
// CHECK-NEXT:        %[[trunci_1:[^ ,:]+]] = arith.trunci %[[SUBI_7]] : i32 to i8
// CHECK-NEXT:        %[[C30_I8:[^ ,:]+]] = arith.constant 30 : i8
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[trunci_1]], %[[C30_I8]] : i8
// CHECK-NEXT:        %[[APPLY_SCALE:[^ ,:]+]] = tosa.apply_scale %[[SUBI_5]], %[[trunci]], %[[ADDI_1]] {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
// CHECK-NEXT:        %[[C_2_I32:[^ ,:]+]] = arith.constant -2 : i32
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[APPLY_SCALE]], %[[C_2_I32]] : i32
// CHECK-NEXT:        %[[C_128_I32:[^ ,:]+]] = arith.constant -128 : i32
// CHECK-NEXT:        %[[C127_I32:[^ ,:]+]] = arith.constant 127 : i32
// CHECK-NEXT:        %[[MAXSI_2:[^ ,:]+]] = arith.maxsi %[[C_128_I32]], %[[ADDI_2]] : i32
// CHECK-NEXT:        %[[MINSI_1:[^ ,:]+]] = arith.minsi %[[C127_I32]], %[[MAXSI_2]] : i32
// CHECK-NEXT:        %[[trunci_2:[^ ,:]+]] = arith.trunci %[[MINSI_1]] : i32 to i8
// CHECK-NEXT:        linalg.yield %[[trunci_2]] : i8
// CHECK-NEXT:      } -> tensor<1x4x3x2xi8>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<1x4x3x2xi8>
// CHECK-NEXT:    }
func.func @avg_pool2d(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.avg_pool2d %arg0, %const0, %const1 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi8>
  return %0 : tensor<1x4x3x2xi8>
}

// CHECK-LABEL:   func.func @max_pool2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
// CHECK-NEXT:      %[[C_128_I8:[^ ,:]+]] = arith.constant -128 : i8
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[0, 1, 0, 0] high[0, 0, 0, 0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[C_128_I8]] : i8
// CHECK-NEXT:      } : tensor<1x4x4x2xi8> to tensor<1x5x4x2xi8>
// CHECK-NEXT:      %[[C_128_I8_0:[^ ,:]+]] = arith.constant -128 : i8
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x4x3x2xi8>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[C_128_I8_0]] : i8) outs(%[[EMPTY]] : tensor<1x4x3x2xi8>) -> tensor<1x4x3x2xi8>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2x2xi8>
// CHECK-NEXT:      %[[POOLING_NHWC_MAX:[^ ,:]+]] = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%[[PADDED]], %[[EMPTY_1]] : tensor<1x5x4x2xi8>, tensor<2x2xi8>) outs(%[[FILL]] : tensor<1x4x3x2xi8>) -> tensor<1x4x3x2xi8>
// CHECK-NEXT:      return %[[POOLING_NHWC_MAX]] : tensor<1x4x3x2xi8>
// CHECK-NEXT:    }
func.func @max_pool2d(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>} : (tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8>
  return %0 : tensor<1x4x3x2xi8>
}

// CHECK-LABEL:   func.func @matmul(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x3xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3x?xi8>) -> tensor<1x2x?xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C2]] : tensor<1x3x?xi8>
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM]]) : tensor<1x2x?xi32>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[C0_I32]] : i32) outs(%[[EMPTY]] : tensor<1x2x?xi32>) -> tensor<1x2x?xi32>
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[C0_I32_0:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[QUANTIZED_BATCH_MATMUL:[^ ,:]+]] = linalg.quantized_batch_matmul ins(%[[ARG0]], %[[ARG1]], %[[C1_I32]], %[[C0_I32_0]] : tensor<1x2x3xi8>, tensor<1x3x?xi8>, i32, i32) outs(%[[FILL]] : tensor<1x2x?xi32>) -> tensor<1x2x?xi32>
// CHECK-NEXT:      return %[[QUANTIZED_BATCH_MATMUL]] : tensor<1x2x?xi32>
// CHECK-NEXT:    }
func.func @matmul(%arg0: tensor<1x2x3xi8>, %arg1: tensor<1x3x?xi8>) -> tensor<1x2x?xi32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<1x2x3xi8>, tensor<1x3x?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x?xi32>
  return %0 : tensor<1x2x?xi32>
}

// CHECK-LABEL:   func.func @transpose(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<3x?xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x3xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM]]) : tensor<3x?xf32>
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[ARG0]] : tensor<?x3xf32>) outs(%[[EMPTY]] : tensor<3x?xf32>) permutation = [1, 0]
// CHECK-NEXT:      return %[[TRANSPOSED]] : tensor<3x?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @transpose(%arg0: tensor<?x3xf32>) -> tensor<3x?xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<?x3xf32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}
