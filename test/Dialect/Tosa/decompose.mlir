// RUN: py-opt %s -tosa-optional-decompositions -tosa-make-broadcastable --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @unit_stride(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2x2x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[REVERSE:[^ ,:]+]] = tosa.reverse %[[ARG1]] {axis = 1 : i32} : (tensor<3x2x2x2xf32>) -> tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[REVERSE_1:[^ ,:]+]] = tosa.reverse %[[REVERSE]] {axis = 2 : i32} : (tensor<3x2x2x2xf32>) -> tensor<3x2x2x2xf32>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[ARG0]], %[[REVERSE_1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
// CHECK-NEXT:      return %[[CONV2D]] : tensor<1x5x5x3xf32>
// CHECK-NEXT:    }
func.func @unit_stride(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %0 : tensor<1x5x5x3xf32>
}

// CHECK-LABEL:   func.func @strided(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x3x3x2xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xi32>) -> tensor<1x4x6x3xi32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 1, 1, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 0, 0, 0, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 4, 5, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_3:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_4:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 6, 6, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_5:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 3, 3, 2, 2, 3]> : tensor<6xindex>} : () -> !tosa.shape<6>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<12xi32>}> : () -> tensor<12xi32>
// CHECK-NEXT:      %[[CONST_SHAPE_6:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:      %[[CONST_SHAPE_7:[^ ,:]+]] = tosa.const_shape  {values = dense<[12, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_8:[^ ,:]+]] = tosa.const_shape  {values = dense<[3, 2, 2, 2, 2, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
// CHECK-NEXT:      %[[CONST_SHAPE_9:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_3:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[ARG1]], %[[CONST_SHAPE_9]], %[[CONST_3]] : (tensor<3x3x3x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<3x4x4x2xi8>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[PAD]], %[[CONST_SHAPE_8]] : (tensor<3x4x4x2xi8>, !tosa.shape<6>) -> tensor<3x2x2x2x2x2xi8>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = tosa.transpose %[[RESHAPE]] {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<3x2x2x2x2x2xi8>) -> tensor<2x2x3x2x2x2xi8>
// CHECK-NEXT:      %[[RESHAPE_1:[^ ,:]+]] = tosa.reshape %[[TRANSPOSE]], %[[CONST_SHAPE_7]] : (tensor<2x2x3x2x2x2xi8>, !tosa.shape<4>) -> tensor<12x2x2x2xi8>
// CHECK-NEXT:      %[[REVERSE:[^ ,:]+]] = tosa.reverse %[[RESHAPE_1]] {axis = 1 : i32} : (tensor<12x2x2x2xi8>) -> tensor<12x2x2x2xi8>
// CHECK-NEXT:      %[[REVERSE_1:[^ ,:]+]] = tosa.reverse %[[REVERSE]] {axis = 2 : i32} : (tensor<12x2x2x2xi8>) -> tensor<12x2x2x2xi8>
// CHECK-NEXT:      %[[PAD_1:[^ ,:]+]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_6]], %[[CONST_2]] : (tensor<1x2x2x2xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[PAD_1]], %[[REVERSE_1]], %[[CONST_1]], %[[CONST_2]], %[[CONST_3]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<12x2x2x2xi8>, tensor<12xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x12xi32>
// CHECK-NEXT:      %[[RESHAPE_2:[^ ,:]+]] = tosa.reshape %[[CONV2D]], %[[CONST_SHAPE_5]] : (tensor<1x3x3x12xi32>, !tosa.shape<6>) -> tensor<1x3x3x2x2x3xi32>
// CHECK-NEXT:      %[[TRANSPOSE_1:[^ ,:]+]] = tosa.transpose %[[RESHAPE_2]] {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x3x3x2x2x3xi32>) -> tensor<1x3x2x3x2x3xi32>
// CHECK-NEXT:      %[[RESHAPE_3:[^ ,:]+]] = tosa.reshape %[[TRANSPOSE_1]], %[[CONST_SHAPE_4]] : (tensor<1x3x2x3x2x3xi32>, !tosa.shape<4>) -> tensor<1x6x6x3xi32>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[RESHAPE_3]], %[[CONST_SHAPE_3]], %[[CONST_SHAPE_2]] : (tensor<1x6x6x3xi32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x5x3xi32>
// CHECK-NEXT:      %[[PAD_2:[^ ,:]+]] = tosa.pad %[[SLICE]], %[[CONST_SHAPE_1]], %[[CONST]] : (tensor<1x4x5x3xi32>, !tosa.shape<8>, tensor<1xi32>) -> tensor<1x4x6x3xi32>
// CHECK-NEXT:      %[[RESHAPE_4:[^ ,:]+]] = tosa.reshape %[[ARG2]], %[[CONST_SHAPE]] : (tensor<3xi32>, !tosa.shape<4>) -> tensor<1x1x1x3xi32>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[PAD_2]], %[[RESHAPE_4]] : (tensor<1x4x6x3xi32>, tensor<1x1x1x3xi32>) -> tensor<1x4x6x3xi32>
// CHECK-NEXT:      return %[[ADD]] : tensor<1x4x6x3xi32>
// CHECK-NEXT:    }
func.func @strided(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<3x3x3x2xi8>, %arg2: tensor<3xi32>) -> tensor<1x4x6x3xi32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 2, 2>, out_pad = array<i64: -1, 0, 1, 0>, acc_type = i32} : (tensor<1x2x2x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x3xi32>
  return %0 : tensor<1x4x6x3xi32>
}

// CHECK-LABEL:   func.func @pointwise(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x1x2x3xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<6xi32>) -> tensor<1x4x4x6xi32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 1, 1, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 4, 4, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 1, 1, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1x1x1x1x1xi32>}> : () -> tensor<1x1x1x1x1xi32>
// CHECK-NEXT:      %[[CONST_SHAPE_3:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 4, 4, 2, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE_3]] : (tensor<1x4x4x2xi8>, !tosa.shape<5>) -> tensor<1x4x4x2x1xi8>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tosa.cast %[[RESHAPE]] : (tensor<1x4x4x2x1xi8>) -> tensor<1x4x4x2x1xi32>
// CHECK-NEXT:      %[[CAST_1:[^ ,:]+]] = tosa.cast %[[ARG1]] : (tensor<1x1x2x3xi8>) -> tensor<1x1x2x3xi32>
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = tosa.sub %[[CAST]], %[[CONST_1]] : (tensor<1x4x4x2x1xi32>, tensor<1x1x1x1x1xi32>) -> tensor<1x4x4x2x1xi32>
// CHECK-NEXT:      %[[RESHAPE_1:[^ ,:]+]] = tosa.reshape %[[CAST_1]], %[[CONST_SHAPE_2]] : (tensor<1x1x2x3xi32>, !tosa.shape<5>) -> tensor<1x1x1x2x3xi32>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = tosa.mul %[[SUB]], %[[RESHAPE_1]], %[[CONST]] : (tensor<1x4x4x2x1xi32>, tensor<1x1x1x2x3xi32>, tensor<1xi8>) -> tensor<1x4x4x2x3xi32>
// CHECK-NEXT:      %[[RESHAPE_2:[^ ,:]+]] = tosa.reshape %[[MUL]], %[[CONST_SHAPE_1]] : (tensor<1x4x4x2x3xi32>, !tosa.shape<4>) -> tensor<1x4x4x6xi32>
// CHECK-NEXT:      %[[RESHAPE_3:[^ ,:]+]] = tosa.reshape %[[ARG2]], %[[CONST_SHAPE]] : (tensor<6xi32>, !tosa.shape<4>) -> tensor<1x1x1x6xi32>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[RESHAPE_2]], %[[RESHAPE_3]] : (tensor<1x4x4x6xi32>, tensor<1x1x1x6xi32>) -> tensor<1x4x4x6xi32>
// CHECK-NEXT:      return %[[ADD]] : tensor<1x4x4x6xi32>
// CHECK-NEXT:    }
func.func @pointwise(%arg0: tensor<1x4x4x2xi8>, %arg1: tensor<1x1x2x3xi8>, %arg2: tensor<6xi32>) -> tensor<1x4x4x6xi32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x6xi32>
  return %0 : tensor<1x4x4x6xi32>
}

// CHECK-LABEL:   func.func @larger_kernel_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x1x2x3xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<6xf32>) -> tensor<1x3x4x6xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[DEPTHWISE_CONV2D:[^ ,:]+]] = tosa.depthwise_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x1x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x6xf32>
// CHECK-NEXT:      return %[[DEPTHWISE_CONV2D]] : tensor<1x3x4x6xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @larger_kernel_is_kept(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<2x1x2x3xf32>, %arg2: tensor<6xf32>) -> tensor<1x3x4x6xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<2x1x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x6xf32>
  return %0 : tensor<1x3x4x6xf32>
}
