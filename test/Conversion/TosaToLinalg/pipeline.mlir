// RUN: py-opt %s -tosa-to-linalg-pipeline | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @layers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2x2x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xf32>) -> tensor<1x?x?x3xf32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C1]] : tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%[[EMPTY]] : tensor<3x2x2x2xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[C1_1]] : index
// CHECK-NEXT:        %[[SUBI_1:[^ ,:]+]] = arith.subi %[[SUBI]], %[[INDEX_1]] : index
// CHECK-NEXT:        %[[INDEX_2:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[INDEX_3:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG1]][%[[INDEX]], %[[SUBI_1]], %[[INDEX_2]], %[[INDEX_3]]] : tensor<3x2x2x2xf32>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED]] : f32
// CHECK-NEXT:      } -> tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = tensor.dim %[[GENERIC]], %[[C2]] : tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%[[EMPTY_1]] : tensor<3x2x2x2xf32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[OUT_1:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX_4:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_5:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_6:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[C1_1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[SUBI_2:[^ ,:]+]] = arith.subi %[[DIM_0]], %[[C1_1_1]] : index
// CHECK-NEXT:        %[[SUBI_3:[^ ,:]+]] = arith.subi %[[SUBI_2]], %[[INDEX_6]] : index
// CHECK-NEXT:        %[[INDEX_7:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[EXTRACTED_1:[^ ,:]+]] = tensor.extract %[[GENERIC]][%[[INDEX_4]], %[[INDEX_5]], %[[SUBI_3]], %[[INDEX_7]]] : tensor<3x2x2x2xf32>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED_1]] : f32
// CHECK-NEXT:      } -> tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[0, 1, 1, 0] high[0, 1, 1, 0] {
// CHECK-NEXT:      ^[[BB0_2:[^ ,:]+]](%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index, %[[ARG5:[^ ,:]+]]: index, %[[ARG6:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[CST]] : f32
// CHECK-NEXT:      } : tensor<1x4x4x2xf32> to tensor<1x6x6x2xf32>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<1x5x5x3xf32>
// CHECK-NEXT:      %[[GENERIC_2:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG2]] : tensor<3xf32>) outs(%[[EMPTY_2]] : tensor<1x5x5x3xf32>) {
// CHECK-NEXT:      ^[[BB0_3:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT_2:[^ ,:]+]]: f32):
// CHECK-NEXT:        linalg.yield %[[IN]] : f32
// CHECK-NEXT:      } -> tensor<1x5x5x3xf32>
// CHECK-NEXT:      %[[CONV_2D_NHWC_FHWC:[^ ,:]+]] = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%[[PADDED]], %[[GENERIC_1]] : tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>) outs(%[[GENERIC_2]] : tensor<1x5x5x3xf32>) -> tensor<1x5x5x3xf32>
// CHECK-NEXT:      %[[EMPTY_3:[^ ,:]+]] = tensor.empty() : tensor<1x5x5x3xf32>
// CHECK-NEXT:      %[[GENERIC_3:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[CONV_2D_NHWC_FHWC]] : tensor<1x5x5x3xf32>) outs(%[[EMPTY_3]] : tensor<1x5x5x3xf32>) {
// CHECK-NEXT:      ^[[BB0_4:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: f32, %[[OUT_3:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[TANH:[^ ,:]+]] = math.tanh %[[IN_1]] : f32
// CHECK-NEXT:        linalg.yield %[[TANH]] : f32
// CHECK-NEXT:      } -> tensor<1x5x5x3xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[GENERIC_3]] : tensor<1x5x5x3xf32> to tensor<1x?x?x3xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<1x?x?x3xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @layers(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x?x?x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  %1 = tosa.tanh %0 : (tensor<1x5x5x3xf32>) -> tensor<1x?x?x3xf32>
  return %1 : tensor<1x?x?x3xf32>
}
