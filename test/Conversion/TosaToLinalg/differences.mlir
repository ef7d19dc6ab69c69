// RUN: py-opt %s '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg))' | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @maximum_starts_from_infinity(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xf32>) -> tensor<1xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<f32>) -> tensor<f32>
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce ins(%[[ARG0]] : tensor<4xf32>) outs(%[[FILL]] : tensor<f32>) dimensions = [0]
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:          %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[IN]], %[[INIT]] : f32
// CHECK-NEXT:          linalg.yield %[[MAXIMUMF]] : f32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[REDUCED]] [] output_shape [1] : tensor<f32> into tensor<1xf32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<1xf32>
// CHECK-NEXT:    }
func.func @maximum_starts_from_infinity(%arg0: tensor<4xf32>) -> tensor<1xf32> {
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL:   func.func @ignoring_minimum_starts_from_nan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xf32>) -> tensor<1xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<f32>) -> tensor<f32>
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce ins(%[[ARG0]] : tensor<4xf32>) outs(%[[FILL]] : tensor<f32>) dimensions = [0]
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:          %[[MINNUMF:[^ ,:]+]] = arith.minnumf %[[IN]], %[[INIT]] : f32
// CHECK-NEXT:          linalg.yield %[[MINNUMF]] : f32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[REDUCED]] [] output_shape [1] : tensor<f32> into tensor<1xf32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<1xf32>
// CHECK-NEXT:    }
func.func @ignoring_minimum_starts_from_nan(%arg0: tensor<4xf32>) -> tensor<1xf32> {
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL:   func.func @pooling_starts_from_infinity(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x1x1x1xf32>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT:      %[[POOLING_NHWC_MAX:[^ ,:]+]] = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%[[ARG0]], %[[EMPTY_1]] : tensor<1x2x2x1xf32>, tensor<2x2xf32>) outs(%[[FILL]] : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// CHECK-NEXT:      return %[[POOLING_NHWC_MAX]] : tensor<1x1x1x1xf32>
// CHECK-NEXT:    }
func.func @pooling_starts_from_infinity(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  return %0 : tensor<1x1x1x1xf32>
}

// CHECK-LABEL:   func.func @unsigned_cast_extends_with_zeros(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xui8>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : tensor<2xui8> to tensor<2xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[UNREALIZED_CONVERSION_CAST]] : tensor<2xi8>) outs(%[[EMPTY]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[EXTUI:[^ ,:]+]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT:        linalg.yield %[[EXTUI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @unsigned_cast_extends_with_zeros(%arg0: tensor<2xui8>) -> tensor<2xi32> {
  %0 = tosa.cast %arg0 : (tensor<2xui8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @unsigned_clamp_keeps_large_bound(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xui8>) -> tensor<2xui8> {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : tensor<2xui8> to tensor<2xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[UNREALIZED_CONVERSION_CAST]] : tensor<2xi8>) outs(%[[EMPTY]] : tensor<2xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:        %[[C_56_I8:[^ ,:]+]] = arith.constant -56 : i8
// CHECK-NEXT:        %[[MAXUI:[^ ,:]+]] = arith.maxui %[[C1_I8]], %[[IN]] : i8
// CHECK-NEXT:        %[[MINUI:[^ ,:]+]] = arith.minui %[[C_56_I8]], %[[MAXUI]] : i8
// CHECK-NEXT:        linalg.yield %[[MINUI]] : i8
// CHECK-NEXT:      } -> tensor<2xi8>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[GENERIC]] : tensor<2xi8> to tensor<2xui8>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_1]] : tensor<2xui8>
// CHECK-NEXT:    }
func.func @unsigned_clamp_keeps_large_bound(%arg0: tensor<2xui8>) -> tensor<2xui8> {
  %0 = tosa.clamp %arg0 {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// CHECK-LABEL:   func.func @negative_position_rounds_down(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x1x2x1xi8>) -> tensor<1x1x4x1xi32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x1x4x1xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%[[EMPTY]] : tensor<1x1x4x1xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_2:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[INDEX_3:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C0_I32_0:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C0_I32_1:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX_1]] : index to i32
// CHECK-NEXT:        %[[INDEX_CAST_1:[^ ,:]+]] = arith.index_cast %[[INDEX_2]] : index to i32
// CHECK-NEXT:        %[[C1_I32_2:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C1_I32_3:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C4_I32:[^ ,:]+]] = arith.constant 4 : i32
// CHECK-NEXT:        %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:        %[[C0_I32_4:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:        %[[C0_I32_5:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C1_I32_6:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[INDEX_CAST_1]], %[[C2_I32]] : i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[C_1_I32]] : i32
// CHECK-NEXT:        %[[FLOORDIVSI:[^ ,:]+]] = arith.floordivsi %[[ADDI]], %[[C4_I32]] : i32
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[FLOORDIVSI]], %[[C4_I32]] : i32
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[ADDI]], %[[MULI_1]] : i32
// CHECK-NEXT:        %[[C1_I32_7:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[C0_I32]], %[[C1_I32_7]] : i32
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[C0_I32]] : i32
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[C0_I32_1]], %[[MAXSI]] : i32
// CHECK-NEXT:        %[[MAXSI_1:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[ADDI_1]] : i32
// CHECK-NEXT:        %[[MINSI_1:[^ ,:]+]] = arith.minsi %[[C0_I32_1]], %[[MAXSI_1]] : i32
// CHECK-NEXT:        %[[INDEX_CAST_2:[^ ,:]+]] = arith.index_cast %[[MINSI]] : i32 to index
// CHECK-NEXT:        %[[INDEX_CAST_3:[^ ,:]+]] = arith.index_cast %[[MINSI_1]] : i32 to index
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[FLOORDIVSI]], %[[C1_I32_7]] : i32
// CHECK-NEXT:        %[[MAXSI_2:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[FLOORDIVSI]] : i32
// CHECK-NEXT:        %[[MINSI_2:[^ ,:]+]] = arith.minsi %[[C1_I32]], %[[MAXSI_2]] : i32
// CHECK-NEXT:        %[[MAXSI_3:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[ADDI_2]] : i32
// CHECK-NEXT:        %[[MINSI_3:[^ ,:]+]] = arith.minsi %[[C1_I32]], %[[MAXSI_3]] : i32
// CHECK-NEXT:        %[[INDEX_CAST_4:[^ ,:]+]] = arith.index_cast %[[MINSI_2]] : i32 to index
// CHECK-NEXT:        %[[INDEX_CAST_5:[^ ,:]+]] = arith.index_cast %[[MINSI_3]] : i32 to index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST_2]], %[[INDEX_CAST_4]], %[[INDEX_3]]] : tensor<1x1x2x1xi8>
// CHECK-NEXT:        %[[EXTRACTED_8:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST_2]], %[[INDEX_CAST_5]], %[[INDEX_3]]] : tensor<1x1x2x1xi8>
// CHECK-NEXT:        %[[EXTRACTED_9:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST_3]], %[[INDEX_CAST_4]], %[[INDEX_3]]] : tensor<1x1x2x1xi8>
// CHECK-NEXT:        %[[EXTRACTED_10:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST_3]], %[[INDEX_CAST_5]], %[[INDEX_3]]] : tensor<1x1x2x1xi8>
// CHECK-NEXT:        %[[EXTSI:[^ ,:]+]] = arith.extsi %[[EXTRACTED]] : i8 to i32
// CHECK-NEXT:        %[[EXTSI_1:[^ ,:]+]] = arith.extsi %[[EXTRACTED_8]] : i8 to i32
// CHECK-NEXT:        %[[EXTSI_2:[^ ,:]+]] = arith.extsi %[[EXTRACTED_9]] : i8 to i32
// CHECK-NEXT:        %[[EXTSI_3:[^ ,:]+]] = arith.extsi %[[EXTRACTED_10]] : i8 to i32
// CHECK-NEXT:        %[[SUBI_1:[^ ,:]+]] = arith.subi %[[C4_I32]], %[[SUBI]] : i32
// CHECK-NEXT:        %[[MULI_2:[^ ,:]+]] = arith.muli %[[EXTSI]], %[[SUBI_1]] : i32
// CHECK-NEXT:        %[[MULI_3:[^ ,:]+]] = arith.muli %[[EXTSI_1]], %[[SUBI]] : i32
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[MULI_2]], %[[MULI_3]] : i32
// CHECK-NEXT:        %[[SUBI_2:[^ ,:]+]] = arith.subi %[[C4_I32]], %[[SUBI]] : i32
// CHECK-NEXT:        %[[MULI_4:[^ ,:]+]] = arith.muli %[[EXTSI_2]], %[[SUBI_2]] : i32
// CHECK-NEXT:        %[[MULI_5:[^ ,:]+]] = arith.muli %[[EXTSI_3]], %[[SUBI]] : i32
// CHECK-NEXT:        %[[ADDI_4:[^ ,:]+]] = arith.addi %[[MULI_4]], %[[MULI_5]] : i32
// CHECK-NEXT:        %[[MULI_6:[^ ,:]+]] = arith.muli %[[ADDI_3]], %[[C1_I32_2]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI_6]] : i32
// CHECK-NEXT:      } -> tensor<1x1x4x1xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<1x1x4x1xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @negative_position_rounds_down(%arg0: tensor<1x1x2x1xi8>) -> tensor<1x1x4x1xi32> {
  %shape0 = tosa.const_shape {values = dense<[1, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = BILINEAR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi32>
  return %0 : tensor<1x1x4x1xi32>
}
