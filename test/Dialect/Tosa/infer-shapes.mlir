// RUN: py-opt %s -tosa-infer-shapes | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @chain(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x1xf32>) -> tensor<*xi32> {
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[ARG0]], %[[ARG1]] : (tensor<1x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = tosa.transpose %[[ADD]] {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[TILE:[^ ,:]+]] = tosa.tile %[[TRANSPOSE]], %[[CONST_SHAPE]] : (tensor<3x2xf32>, !tosa.shape<2>) -> tensor<6x2xf32>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[TILE]], %[[CONST_SHAPE_1]], %[[CONST]] : (tensor<6x2xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<8x2xf32>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_3:[^ ,:]+]] = tosa.const_shape  {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_2]], %[[CONST_SHAPE_3]] : (tensor<8x2xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<6x2xf32>
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tosa.concat %[[SLICE]], %[[SLICE]] {axis = 1 : i32} : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x4xf32>
// CHECK-NEXT:      %[[CONST_SHAPE_4:[^ ,:]+]] = tosa.const_shape  {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[CONCAT]], %[[CONST_SHAPE_4]] : (tensor<6x4xf32>, !tosa.shape<2>) -> tensor<12x2xf32>
// CHECK-NEXT:      %[[REDUCE_SUM:[^ ,:]+]] = tosa.reduce_sum %[[RESHAPE]] {axis = 1 : i32} : (tensor<12x2xf32>) -> tensor<12x1xf32>
// CHECK-NEXT:      %[[ARGMAX:[^ ,:]+]] = tosa.argmax %[[REDUCE_SUM]] {axis = 1 : i32} : (tensor<12x1xf32>) -> tensor<12xi32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARGMAX]] : tensor<12xi32> to tensor<*xi32>
// CHECK-NEXT:      return %[[CAST]] : tensor<*xi32>
// CHECK-NEXT:    }
func.func @chain(%arg0: tensor<1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xi32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<*xf32>
  %shape0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %1, %shape0 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
  %shape1 = tosa.const_shape {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %const2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %2, %shape1, %const2 : (tensor<*xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<*xf32>
  %shape3 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape4 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %3, %shape3, %shape4 : (tensor<*xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  %5 = tosa.concat %4, %4 {axis = 1 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %shape5 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.reshape %5, %shape5 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
  %7 = tosa.reduce_sum %6 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<*xf32>
  %8 = tosa.argmax %7 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<*xi32>
  return %8 : tensor<*xi32>
}

// CHECK-LABEL:   func.func @windows(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x8x8x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x3x3x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xf32>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: tensor<4x2x2x3xf32>,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: tensor<4xf32>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x8x8x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x6x6x3xf32>
// CHECK-NEXT:      %[[MAX_POOL2D:[^ ,:]+]] = tosa.max_pool2d %[[CONV2D]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x6x6x3xf32>) -> tensor<?x5x5x3xf32>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_3:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[TRANSPOSE_CONV2D:[^ ,:]+]] = tosa.transpose_conv2d %[[MAX_POOL2D]], %[[ARG3]], %[[ARG4]], %[[CONST_2]], %[[CONST_3]] {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x5x5x3xf32>, tensor<4x2x2x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x6x6x4xf32>
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[RESIZE:[^ ,:]+]] = tosa.resize %[[TRANSPOSE_CONV2D]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = BILINEAR} : (tensor<?x6x6x4xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x11x11x4xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[RESIZE]] : tensor<?x11x11x4xf32> to tensor<*xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    }
func.func @windows(%arg0: tensor<?x8x8x2xf32>, %arg1: tensor<3x3x3x2xf32>, %arg2: tensor<3xf32>, %arg3: tensor<4x2x2x3xf32>, %arg4: tensor<4xf32>) -> tensor<*xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<?x8x8x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<*xf32>) -> tensor<*xf32>
  %const2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.transpose_conv2d %1, %arg3, %arg4, %const2, %const3 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<*xf32>, tensor<4x2x2x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %shape4 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape5 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape6 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %2, %shape4, %shape5, %shape6 {mode = BILINEAR} : (tensor<*xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// CHECK-LABEL:   func.func @lookups(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x2x3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3x8xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<4x2xi32>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[MATMUL:[^ ,:]+]] = tosa.matmul %[[ARG0]], %[[ARG1]], %[[CONST]], %[[CONST_1]] : (tensor<?x2x3xf32>, tensor<4x3x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4x2x8xf32>
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = tosa.gather %[[MATMUL]], %[[ARG2]] : (tensor<4x2x8xf32>, tensor<4x2xi32>) -> tensor<4x2x8xf32>
// CHECK-NEXT:      %[[OUTPUT_REAL:[^ ,:]+]], %[[OUTPUT_IMAG:[^ ,:]+]] = tosa.rfft2d %[[GATHER]] : (tensor<4x2x8xf32>) -> (tensor<4x2x5xf32>, tensor<4x2x5xf32>)
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[OUTPUT_IMAG]] : tensor<4x2x5xf32> to tensor<*xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    }
func.func @lookups(%arg0: tensor<?x2x3xf32>, %arg1: tensor<4x3x8xf32>, %arg2: tensor<4x2xi32>) -> tensor<*xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<?x2x3xf32>, tensor<4x3x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %1 = tosa.gather %0, %arg2 : (tensor<*xf32>, tensor<4x2xi32>) -> tensor<*xf32>
  %2:2 = tosa.rfft2d %1 : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return %2#1 : tensor<*xf32>
}

// CHECK-LABEL:   func.func @unranked_operand(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = tosa.exp %[[ARG0]] : (tensor<*xf32>) -> tensor<*xf32>
// CHECK-NEXT:      return %[[EXP]] : tensor<*xf32>
// CHECK-NEXT:    }
func.func @unranked_operand(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.exp %arg0 : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL:   func.func @broadcast_bias_does_not_give_channels(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<?x1x1x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<?x?x?x?xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<?x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x?xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[CONV2D]] : tensor<1x4x4x?xf32> to tensor<?x?x?x?xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<?x?x?x?xf32>
// CHECK-NEXT:    }
func.func @broadcast_bias_does_not_give_channels(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<?x1x1x2xf32>, %arg2: tensor<1xf32>) -> tensor<?x?x?x?xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<?x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
  return %0 : tensor<?x?x?x?xf32>
}

// CHECK-LABEL:   func.func @growing_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<i1>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[WHILE_LOOP:[^ ,:]+]] = tosa.while_loop (%[[ARG2:[^ ,:]+]] = %[[ARG0]]) : (tensor<1x2xf32>) -> tensor<?x2xf32> {
// CHECK-NEXT:        tosa.yield %[[ARG1]] : tensor<i1>
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2_1:[^ ,:]+]]: tensor<?x2xf32>):
// CHECK-NEXT:        %[[CONCAT:[^ ,:]+]] = tosa.concat %[[ARG2_1]], %[[ARG2_1]] {axis = 0 : i32} : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
// CHECK-NEXT:        tosa.yield %[[CONCAT]] : tensor<?x2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[WHILE_LOOP]] : tensor<?x2xf32> to tensor<*xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @growing_loop(%x: tensor<1x2xf32>, %condition: tensor<i1>) -> tensor<*xf32> {
  %0 = tosa.while_loop (%y = %x) : (tensor<1x2xf32>) -> tensor<*xf32> {
    tosa.yield %condition : tensor<i1>
  } do {
  ^bb0(%y: tensor<*xf32>):
    %1 = tosa.concat %y, %y {axis = 0 : i32} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    tosa.yield %1 : tensor<*xf32>
  }
  return %0 : tensor<*xf32>
}
