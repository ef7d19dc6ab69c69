// RUN: py-opt %s -tosa-to-tensor | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @concat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x?xf32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1_0]] : tensor<2x?xf32>
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIM]], %[[C3]] : index
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[ADDI]]) : tensor<2x?xf32>
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM_2:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1_1]] : tensor<2x?xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[EMPTY]][0, 0] [2, %[[DIM_2]]] [1, 1] : tensor<2x?xf32> into tensor<2x?xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE_3:[^ ,:]+]] = tensor.insert_slice %[[ARG1]] into %[[INSERTED_SLICE]][0, %[[DIM]]] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<2x?xf32>
// CHECK-NEXT:      return %[[INSERTED_SLICE_3]] : tensor<2x?xf32>
// CHECK-NEXT:    }
func.func @concat(%arg0: tensor<2x?xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x?xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 1 : i32} : (tensor<2x?xf32>, tensor<2x3xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// CHECK-LABEL:   func.func @pad(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<3x5xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<5.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 5.000000e+00 : f32
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[%[[C1]], %[[C0_1]]] high[%[[C0_0]], %[[C2]]] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[CST]] : f32
// CHECK-NEXT:      } : tensor<2x3xf32> to tensor<3x5xf32>
// CHECK-NEXT:      return %[[PADDED]] : tensor<3x5xf32>
// CHECK-NEXT:    }
func.func @pad(%arg0: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %shape0 = tosa.const_shape {values = dense<[1, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %const1 = "tosa.const"() <{values = dense<5.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

// CHECK-LABEL:   func.func @reshape(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>) -> tensor<2x4x3xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 4, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0], [1, 2]] output_shape [2, 4, 3] : tensor<2x12xf32> into tensor<2x4x3xf32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<2x4x3xf32>
// CHECK-NEXT:    }
func.func @reshape(%arg0: tensor<2x3x4xf32>) -> tensor<2x4x3xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 4, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %arg0, %shape0 : (tensor<2x3x4xf32>, !tosa.shape<3>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}

// CHECK-LABEL:   func.func @slice(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<?x2xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x3xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[C1]] : index
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 1] [%[[SUBI]], 2] [1, 1] : tensor<?x3xf32> to tensor<?x2xf32>
// CHECK-NEXT:      return %[[EXTRACTED_SLICE]] : tensor<?x2xf32>
// CHECK-NEXT:    }
func.func @slice(%arg0: tensor<?x3xf32>) -> tensor<?x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %arg0, %shape0, %shape1 : (tensor<?x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// CHECK-LABEL:   func.func @dynamic_reshape(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x4xf32>) -> tensor<2x?xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x4xf32> into tensor<?xf32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[COLLAPSED]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[DIM]], %[[C2]] : index
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [2, %[[DIVSI]]] : tensor<?xf32> into tensor<2x?xf32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<2x?xf32>
// CHECK-NEXT:    }
func.func @dynamic_reshape(%arg0: tensor<?x4xf32>) -> tensor<2x?xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %arg0, %shape0 : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// CHECK-LABEL:   func.func @quantized_constant(
// CHECK-SAME:        ) -> tensor<1x2x!quant.uniform<i8:f32, 5.000000e-01:3>> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01:3>>
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[CONST]] {{\[\[}}0, 1]] output_shape [1, 2] : tensor<2x!quant.uniform<i8:f32, 5.000000e-01:3>> into tensor<1x2x!quant.uniform<i8:f32, 5.000000e-01:3>>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<1x2x!quant.uniform<i8:f32, 5.000000e-01:3>>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @quantized_constant() -> tensor<1x2x!quant.uniform<i8:f32, 0.5:3>> {
  %const0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5:3>>
  %shape1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %const0, %shape1 : (tensor<2x!quant.uniform<i8:f32, 0.5:3>>, !tosa.shape<2>) -> tensor<1x2x!quant.uniform<i8:f32, 0.5:3>>
  return %0 : tensor<1x2x!quant.uniform<i8:f32, 0.5:3>>
}
