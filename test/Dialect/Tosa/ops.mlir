// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @float_unary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CEIL:[^ ,:]+]] = tosa.ceil %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = tosa.cos %[[CEIL]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[ERF:[^ ,:]+]] = tosa.erf %[[COS]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = tosa.exp %[[ERF]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[FLOOR:[^ ,:]+]] = tosa.floor %[[EXP]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = tosa.log %[[FLOOR]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[RECIPROCAL:[^ ,:]+]] = tosa.reciprocal %[[LOG]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[RSQRT:[^ ,:]+]] = tosa.rsqrt %[[RECIPROCAL]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[SIGMOID:[^ ,:]+]] = tosa.sigmoid %[[RSQRT]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = tosa.sin %[[SIGMOID]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[TANH:[^ ,:]+]] = tosa.tanh %[[SIN]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = tosa.abs %[[TANH]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[ABS]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @float_unary(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.ceil %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.cos %0 : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.erf %1 : (tensor<2xf32>) -> tensor<2xf32>
  %3 = tosa.exp %2 : (tensor<2xf32>) -> tensor<2xf32>
  %4 = tosa.floor %3 : (tensor<2xf32>) -> tensor<2xf32>
  %5 = tosa.log %4 : (tensor<2xf32>) -> tensor<2xf32>
  %6 = tosa.reciprocal %5 : (tensor<2xf32>) -> tensor<2xf32>
  %7 = tosa.rsqrt %6 : (tensor<2xf32>) -> tensor<2xf32>
  %8 = tosa.sigmoid %7 : (tensor<2xf32>) -> tensor<2xf32>
  %9 = tosa.sin %8 : (tensor<2xf32>) -> tensor<2xf32>
  %10 = tosa.tanh %9 : (tensor<2xf32>) -> tensor<2xf32>
  %11 = tosa.abs %10 : (tensor<2xf32>) -> tensor<2xf32>
  return %11 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @integer_unary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = tosa.abs %[[ARG0]] : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[BITWISE_NOT:[^ ,:]+]] = tosa.bitwise_not %[[ABS]] : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[CLZ:[^ ,:]+]] = tosa.clz %[[BITWISE_NOT]] : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[IDENTITY:[^ ,:]+]] = tosa.identity %[[CLZ]] : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[IDENTITY]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @integer_unary(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tosa.abs %arg0 : (tensor<2xi32>) -> tensor<2xi32>
  %1 = tosa.bitwise_not %0 : (tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.clz %1 : (tensor<2xi32>) -> tensor<2xi32>
  %3 = tosa.identity %2 : (tensor<2xi32>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @integer_binary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[ARG0]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = tosa.sub %[[ADD]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[INTDIV:[^ ,:]+]] = tosa.intdiv %[[SUB]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[BITWISE_AND:[^ ,:]+]] = tosa.bitwise_and %[[INTDIV]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[BITWISE_OR:[^ ,:]+]] = tosa.bitwise_or %[[BITWISE_AND]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[BITWISE_XOR:[^ ,:]+]] = tosa.bitwise_xor %[[BITWISE_OR]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[LOGICAL_LEFT_SHIFT:[^ ,:]+]] = tosa.logical_left_shift %[[BITWISE_XOR]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[LOGICAL_RIGHT_SHIFT:[^ ,:]+]] = tosa.logical_right_shift %[[LOGICAL_LEFT_SHIFT]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[MAXIMUM:[^ ,:]+]] = tosa.maximum %[[LOGICAL_RIGHT_SHIFT]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[MINIMUM:[^ ,:]+]] = tosa.minimum %[[MAXIMUM]], %[[ARG1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[MINIMUM]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @integer_binary(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %1 = tosa.sub %0, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = tosa.intdiv %1, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %3 = tosa.bitwise_and %2, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = tosa.bitwise_or %3, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %5 = tosa.bitwise_xor %4, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %6 = tosa.logical_left_shift %5, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %7 = tosa.logical_right_shift %6, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %8 = tosa.maximum %7, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %9 = tosa.minimum %8, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %9 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @logical(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EQUAL:[^ ,:]+]] = tosa.equal %[[ARG0]], %[[ARG1]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
// CHECK-NEXT:      %[[GREATER:[^ ,:]+]] = tosa.greater %[[ARG0]], %[[ARG1]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
// CHECK-NEXT:      %[[GREATER_EQUAL:[^ ,:]+]] = tosa.greater_equal %[[ARG0]], %[[ARG1]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
// CHECK-NEXT:      %[[LOGICAL_AND:[^ ,:]+]] = tosa.logical_and %[[EQUAL]], %[[GREATER]] : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
// CHECK-NEXT:      %[[LOGICAL_OR:[^ ,:]+]] = tosa.logical_or %[[LOGICAL_AND]], %[[GREATER_EQUAL]] : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
// CHECK-NEXT:      %[[LOGICAL_XOR:[^ ,:]+]] = tosa.logical_xor %[[LOGICAL_OR]], %[[EQUAL]] : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
// CHECK-NEXT:      %[[LOGICAL_NOT:[^ ,:]+]] = tosa.logical_not %[[LOGICAL_XOR]] : (tensor<2xi1>) -> tensor<2xi1>
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = tosa.select %[[LOGICAL_NOT]], %[[ARG0]], %[[ARG1]] : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[SELECT]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @logical(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.equal %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %1 = tosa.greater %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %2 = tosa.greater_equal %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %3 = tosa.logical_and %0, %1 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %4 = tosa.logical_or %3, %2 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %5 = tosa.logical_xor %4, %0 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %6 = tosa.logical_not %5 : (tensor<2xi1>) -> tensor<2xi1>
  %7 = tosa.select %6, %arg0, %arg1 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %7 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @pow(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[POW:[^ ,:]+]] = tosa.pow %[[ARG0]], %[[ARG1]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[POW]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @pow(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.pow %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @arithmetic_right_shift(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[ARITHMETIC_RIGHT_SHIFT:[^ ,:]+]] = tosa.arithmetic_right_shift %[[ARG0]], %[[ARG1]] {round = true} : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[ARITHMETIC_RIGHT_SHIFT]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @arithmetic_right_shift(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.arithmetic_right_shift %arg0, %arg1 {round = true} : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @mul(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi16>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi16>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = tosa.mul %[[ARG0]], %[[ARG1]], %[[CONST]] : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @mul(%arg0: tensor<2xi16>, %arg1: tensor<2xi16>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @negate(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[NEGATE:[^ ,:]+]] = tosa.negate %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[NEGATE]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @negate(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @clamp(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CLAMP:[^ ,:]+]] = tosa.clamp %[[ARG0]] {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[CLAMP]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @clamp(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xi16> {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tosa.cast %[[ARG0]] : (tensor<2xf32>) -> tensor<2xi16>
// CHECK-NEXT:      return %[[CAST]] : tensor<2xi16>
// CHECK-NEXT:    }
func.func @cast(%arg0: tensor<2xf32>) -> tensor<2xi16> {
  %0 = tosa.cast %arg0 : (tensor<2xf32>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}

// CHECK-LABEL:   func.func @table(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<256xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[TABLE:[^ ,:]+]] = tosa.table %[[ARG0]], %[[ARG1]] : (tensor<2xi8>, tensor<256xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[TABLE]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @table(%arg0: tensor<2xi8>, %arg1: tensor<256xi8>) -> tensor<2xi8> {
  %0 = tosa.table %arg0, %arg1 : (tensor<2xi8>, tensor<256xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @rescale(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi32>) -> tensor<2x3xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[5, 6, 7]> : tensor<3xi32>}> : () -> tensor<3xi32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<[30, 31, 33]> : tensor<3xi8>}> : () -> tensor<3xi8>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[CONST_3:[^ ,:]+]] = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[RESCALE:[^ ,:]+]] = tosa.rescale %[[ARG0]], %[[CONST]], %[[CONST_1]], %[[CONST_2]], %[[CONST_3]] {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
// CHECK-NEXT:      return %[[RESCALE]] : tensor<2x3xi8>
// CHECK-NEXT:    }
func.func @rescale(%arg0: tensor<2x3xi32>) -> tensor<2x3xi8> {
  %const0 = "tosa.const"() <{values = dense<[5, 6, 7]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %const1 = "tosa.const"() <{values = dense<[30, 31, 33]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const3 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xi32>) -> tensor<1x1x1xi32> {
// CHECK-NEXT:      %[[REDUCE_SUM:[^ ,:]+]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<2x3x4xi32>) -> tensor<1x3x4xi32>
// CHECK-NEXT:      %[[REDUCE_MAX:[^ ,:]+]] = tosa.reduce_max %[[REDUCE_SUM]] {axis = 1 : i32} : (tensor<1x3x4xi32>) -> tensor<1x1x4xi32>
// CHECK-NEXT:      %[[REDUCE_MIN:[^ ,:]+]] = tosa.reduce_min %[[REDUCE_MAX]] {axis = 2 : i32} : (tensor<1x1x4xi32>) -> tensor<1x1x1xi32>
// CHECK-NEXT:      return %[[REDUCE_MIN]] : tensor<1x1x1xi32>
// CHECK-NEXT:    }
func.func @reductions(%arg0: tensor<2x3x4xi32>) -> tensor<1x1x1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2x3x4xi32>) -> tensor<1x3x4xi32>
  %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<1x3x4xi32>) -> tensor<1x1x4xi32>
  %2 = tosa.reduce_min %1 {axis = 2 : i32} : (tensor<1x1x4xi32>) -> tensor<1x1x1xi32>
  return %2 : tensor<1x1x1xi32>
}

// CHECK-LABEL:   func.func @reduce_product(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<?x1xf32> {
// CHECK-NEXT:      %[[REDUCE_PRODUCT:[^ ,:]+]] = tosa.reduce_product %[[ARG0]] {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
// CHECK-NEXT:      return %[[REDUCE_PRODUCT]] : tensor<?x1xf32>
// CHECK-NEXT:    }
func.func @reduce_product(%arg0: tensor<?x3xf32>) -> tensor<?x1xf32> {
  %0 = tosa.reduce_product %arg0 {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

// CHECK-LABEL:   func.func @boolean_reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi1>) -> tensor<1x1xi1> {
// CHECK-NEXT:      %[[REDUCE_ALL:[^ ,:]+]] = tosa.reduce_all %[[ARG0]] {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
// CHECK-NEXT:      %[[REDUCE_ANY:[^ ,:]+]] = tosa.reduce_any %[[REDUCE_ALL]] {axis = 1 : i32} : (tensor<1x3xi1>) -> tensor<1x1xi1>
// CHECK-NEXT:      return %[[REDUCE_ANY]] : tensor<1x1xi1>
// CHECK-NEXT:    }
func.func @boolean_reductions(%arg0: tensor<2x3xi1>) -> tensor<1x1xi1> {
  %0 = tosa.reduce_all %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %1 = tosa.reduce_any %0 {axis = 1 : i32} : (tensor<1x3xi1>) -> tensor<1x1xi1>
  return %1 : tensor<1x1xi1>
}

// CHECK-LABEL:   func.func @argmax(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi8>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[ARGMAX:[^ ,:]+]] = tosa.argmax %[[ARG0]] {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[ARGMAX]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @argmax(%arg0: tensor<2x3xi8>) -> tensor<2xi32> {
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @reverse(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:      %[[REVERSE:[^ ,:]+]] = tosa.reverse %[[ARG0]] {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:      return %[[REVERSE]] : tensor<2x3xf32>
// CHECK-NEXT:    }
func.func @reverse(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL:   func.func @tile(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<4x3xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[TILE:[^ ,:]+]] = tosa.tile %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
// CHECK-NEXT:      return %[[TILE]] : tensor<4x3xf32>
// CHECK-NEXT:    }
func.func @tile(%arg0: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %arg0, %shape0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL:   func.func @gather(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x5x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = tosa.gather %[[ARG0]], %[[ARG1]] : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
// CHECK-NEXT:      return %[[GATHER]] : tensor<1x3x2xf32>
// CHECK-NEXT:    }
func.func @gather(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}

// CHECK-LABEL:   func.func @resize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[RESIZE:[^ ,:]+]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
// CHECK-NEXT:      return %[[RESIZE]] : tensor<1x3x3x1xf32>
// CHECK-NEXT:    }
func.func @resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// CHECK-LABEL:   func.func @fft2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
// CHECK-NEXT:      %[[OUTPUT_REAL:[^ ,:]+]], %[[OUTPUT_IMAG:[^ ,:]+]] = tosa.fft2d %[[ARG0]], %[[ARG1]] {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
// CHECK-NEXT:      return %[[OUTPUT_IMAG]] : tensor<1x2x4xf32>
// CHECK-NEXT:    }
func.func @fft2d(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
  %0:2 = tosa.fft2d %arg0, %arg1 {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %0#1 : tensor<1x2x4xf32>
}

// CHECK-LABEL:   func.func @rfft2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x4xf32>) -> tensor<1x2x3xf32> {
// CHECK-NEXT:      %[[OUTPUT_REAL:[^ ,:]+]], %[[OUTPUT_IMAG:[^ ,:]+]] = tosa.rfft2d %[[ARG0]] : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
// CHECK-NEXT:      return %[[OUTPUT_IMAG]] : tensor<1x2x3xf32>
// CHECK-NEXT:    }
func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> tensor<1x2x3xf32> {
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return %0#1 : tensor<1x2x3xf32>
}

// CHECK-LABEL:   func.func @conv2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2x2x2xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
// CHECK-NEXT:      return %[[CONV2D]] : tensor<1x4x4x3xi32>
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
// CHECK-NEXT:      %[[CONV3D:[^ ,:]+]] = tosa.conv3d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 2, 2>} : (tensor<1x2x4x4x2xf16>, tensor<3x1x2x2x2xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x2x2x3xf16>
// CHECK-NEXT:      return %[[CONV3D]] : tensor<1x2x2x2x3xf16>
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
// CHECK-NEXT:      %[[DEPTHWISE_CONV2D:[^ ,:]+]] = tosa.depthwise_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x?x4x2xf32>, tensor<2x2x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x3x6xf32>
// CHECK-NEXT:      return %[[DEPTHWISE_CONV2D]] : tensor<?x?x3x6xf32>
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
// CHECK-NEXT:      %[[AVG_POOL2D:[^ ,:]+]] = tosa.avg_pool2d %[[ARG0]], %[[CONST]], %[[CONST_1]] {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi8>
// CHECK-NEXT:      return %[[AVG_POOL2D]] : tensor<1x4x3x2xi8>
// CHECK-NEXT:    }
func.func @avg_pool2d(%arg0: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.avg_pool2d %arg0, %const0, %const1 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi8>
  return %0 : tensor<1x4x3x2xi8>
}

// CHECK-LABEL:   func.func @max_pool2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8> {
// CHECK-NEXT:      %[[MAX_POOL2D:[^ ,:]+]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>) -> tensor<1x4x3x2xi8>
// CHECK-NEXT:      return %[[MAX_POOL2D]] : tensor<1x4x3x2xi8>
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
// CHECK-NEXT:      %[[MATMUL:[^ ,:]+]] = tosa.matmul %[[ARG0]], %[[ARG1]], %[[CONST]], %[[CONST_1]] : (tensor<1x2x3xi8>, tensor<1x3x?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x?xi32>
// CHECK-NEXT:      return %[[MATMUL]] : tensor<1x2x?xi32>
// CHECK-NEXT:    }
func.func @matmul(%arg0: tensor<1x2x3xi8>, %arg1: tensor<1x3x?xi8>) -> tensor<1x2x?xi32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<1x2x3xi8>, tensor<1x3x?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x?xi32>
  return %0 : tensor<1x2x?xi32>
}

// CHECK-LABEL:   func.func @transpose(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<3x?xf32> {
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = tosa.transpose %[[ARG0]] {perms = array<i32: 1, 0>} : (tensor<?x3xf32>) -> tensor<3x?xf32>
// CHECK-NEXT:      return %[[TRANSPOSE]] : tensor<3x?xf32>
// CHECK-NEXT:    }
func.func @transpose(%arg0: tensor<?x3xf32>) -> tensor<3x?xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<?x3xf32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL:   func.func @concat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x?xf32> {
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 1 : i32} : (tensor<2x?xf32>, tensor<2x3xf32>) -> tensor<2x?xf32>
// CHECK-NEXT:      return %[[CONCAT]] : tensor<2x?xf32>
// CHECK-NEXT:    }
func.func @concat(%arg0: tensor<2x?xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x?xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 1 : i32} : (tensor<2x?xf32>, tensor<2x3xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// CHECK-LABEL:   func.func @pad(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<3x5xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<5.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x5xf32>
// CHECK-NEXT:      return %[[PAD]] : tensor<3x5xf32>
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
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x3x4xf32>, !tosa.shape<3>) -> tensor<2x4x3xf32>
// CHECK-NEXT:      return %[[RESHAPE]] : tensor<2x4x3xf32>
// CHECK-NEXT:    }
func.func @reshape(%arg0: tensor<2x3x4xf32>) -> tensor<2x4x3xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 4, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %arg0, %shape0 : (tensor<2x3x4xf32>, !tosa.shape<3>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}

// CHECK-LABEL:   func.func @slice(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<?x2xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xf32>
// CHECK-NEXT:      return %[[SLICE]] : tensor<?x2xf32>
// CHECK-NEXT:    }
func.func @slice(%arg0: tensor<?x3xf32>) -> tensor<?x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %arg0, %shape0, %shape1 : (tensor<?x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// CHECK-LABEL:   func.func @scatter(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x5x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1x3x2xf32>) -> tensor<1x5x2xf32> {
// CHECK-NEXT:      %[[SCATTER:[^ ,:]+]] = tosa.scatter %[[ARG0]], %[[ARG1]], %[[ARG2]] : (tensor<1x5x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x5x2xf32>
// CHECK-NEXT:      return %[[SCATTER]] : tensor<1x5x2xf32>
// CHECK-NEXT:    }
func.func @scatter(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x3xi32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x5x2xf32> {
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x5x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x5x2xf32>
  return %0 : tensor<1x5x2xf32>
}

// CHECK-LABEL:   func.func @apply_scale(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i8) -> i32 {
// CHECK-NEXT:      %[[APPLY_SCALE:[^ ,:]+]] = tosa.apply_scale %[[ARG0]], %[[ARG1]], %[[ARG2]] {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
// CHECK-NEXT:      return %[[APPLY_SCALE]] : i32
// CHECK-NEXT:    }
func.func @apply_scale(%arg0: i32, %arg1: i32, %arg2: i8) -> i32 {
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}

// CHECK-LABEL:   func.func @transpose_conv2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2x2x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[TRANSPOSE_CONV2D:[^ ,:]+]] = tosa.transpose_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST_1]] {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
// CHECK-NEXT:      return %[[TRANSPOSE_CONV2D]] : tensor<1x5x5x3xf32>
// CHECK-NEXT:    }
func.func @transpose_conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %0 : tensor<1x5x5x3xf32>
}

// CHECK-LABEL:   func.func @matmul_t_block_scaled(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x32xf8E5M2>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x2x1xf8E8M0FNU>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1x3x32xf8E5M2>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
// CHECK-NEXT:      %[[MATMUL_T_BLOCK_SCALED:[^ ,:]+]] = tosa.matmul_t_block_scaled %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]] {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x32xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
// CHECK-NEXT:      return %[[MATMUL_T_BLOCK_SCALED]] : tensor<1x2x3xf32>
// CHECK-NEXT:    }
func.func @matmul_t_block_scaled(%arg0: tensor<1x2x32xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<1x3x32xf8E5M2>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x32xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// CHECK-LABEL:   func.func @cast_from_block_scaled(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<64x!tosa.mxint8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf8E8M0FNU>) -> tensor<64xf32> {
// CHECK-NEXT:      %[[CAST_FROM_BLOCK_SCALED:[^ ,:]+]] = tosa.cast_from_block_scaled %[[ARG0]], %[[ARG1]] {block_size = BLOCK_SIZE_32} : (tensor<64x!tosa.mxint8>, tensor<2xf8E8M0FNU>) -> tensor<64xf32>
// CHECK-NEXT:      return %[[CAST_FROM_BLOCK_SCALED]] : tensor<64xf32>
// CHECK-NEXT:    }
func.func @cast_from_block_scaled(%arg0: tensor<64x!tosa.mxint8>, %arg1: tensor<2xf8E8M0FNU>) -> tensor<64xf32> {
  %0 = tosa.cast_from_block_scaled %arg0, %arg1 {block_size = BLOCK_SIZE_32} : (tensor<64x!tosa.mxint8>, tensor<2xf8E8M0FNU>) -> tensor<64xf32>
  return %0 : tensor<64xf32>
}

// CHECK-LABEL:   func.func @cast_to_block_scaled(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<64xf32>) -> tensor<2xf8E8M0FNU> {
// CHECK-NEXT:      %[[OUTPUT_DATA:[^ ,:]+]], %[[OUTPUT_SCALE:[^ ,:]+]] = tosa.cast_to_block_scaled %[[ARG0]] {block_size = BLOCK_SIZE_32} : (tensor<64xf32>) -> (tensor<64xf8E5M2>, tensor<2xf8E8M0FNU>)
// CHECK-NEXT:      return %[[OUTPUT_SCALE]] : tensor<2xf8E8M0FNU>
// CHECK-NEXT:    }
func.func @cast_to_block_scaled(%arg0: tensor<64xf32>) -> tensor<2xf8E8M0FNU> {
  %0:2 = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<64xf32>) -> (tensor<64xf8E5M2>, tensor<2xf8E8M0FNU>)
  return %0#1 : tensor<2xf8E8M0FNU>
}

// CHECK-LABEL:   func.func @custom(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>> {
// CHECK-NEXT:      %[[CUSTOM:[^ ,:]+]] = tosa.custom %[[ARG0]] {domain_name = "d", implementation_attrs = "", operator_name = "f", zero_points = #tosa.unary_quant<input_zp = 1, output_zp = 2>} : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
// CHECK-NEXT:      return %[[CUSTOM]] : tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
// CHECK-NEXT:    }
func.func @custom(%arg0: tensor<2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x!quant.uniform<u8:f32, 0.5>> {
  %0 = tosa.custom %arg0 {operator_name = "f", domain_name = "d", implementation_attrs = "", zero_points = #tosa.unary_quant<input_zp = 1, output_zp = 2>} : (tensor<2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<u8:f32, 0.5>>
}

// CHECK-LABEL:   func.func @shape_arithmetic(
// CHECK-SAME:        ) -> !tosa.shape<2> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[ADD_SHAPE:[^ ,:]+]] = tosa.add_shape %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[SUB_SHAPE:[^ ,:]+]] = tosa.sub_shape %[[ADD_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[MUL_SHAPE:[^ ,:]+]] = tosa.mul_shape %[[SUB_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[DIV_CEIL_SHAPE:[^ ,:]+]] = tosa.div_ceil_shape %[[MUL_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[DIV_FLOOR_SHAPE:[^ ,:]+]] = tosa.div_floor_shape %[[DIV_CEIL_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[MOD_SHAPE:[^ ,:]+]] = tosa.mod_shape %[[DIV_FLOOR_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[MAX_SHAPE:[^ ,:]+]] = tosa.max_shape %[[MOD_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[MIN_SHAPE:[^ ,:]+]] = tosa.min_shape %[[MAX_SHAPE]], %[[ADD_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[EXP2_SHAPE:[^ ,:]+]] = tosa.exp2_shape %[[MIN_SHAPE]] : (!tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[LOG2_CEIL_SHAPE:[^ ,:]+]] = tosa.log2_ceil_shape %[[EXP2_SHAPE]] : (!tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      %[[LOG2_FLOOR_SHAPE:[^ ,:]+]] = tosa.log2_floor_shape %[[LOG2_CEIL_SHAPE]] : (!tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:      return %[[LOG2_FLOOR_SHAPE]] : !tosa.shape<2>
// CHECK-NEXT:    }
func.func @shape_arithmetic() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.add_shape %shape0, %shape1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %1 = tosa.sub_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.mul_shape %1, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.div_ceil_shape %2, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %4 = tosa.div_floor_shape %3, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %5 = tosa.mod_shape %4, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.max_shape %5, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.min_shape %6, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.exp2_shape %7 : (!tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.log2_ceil_shape %8 : (!tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.log2_floor_shape %9 : (!tosa.shape<2>) -> !tosa.shape<2>
  return %10 : !tosa.shape<2>
}

// CHECK-LABEL:   func.func @shape_lists(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x2xf32>) -> !tosa.shape<2> {
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tosa.dim %[[ARG0]] {axis = 0 : i32} : (tensor<?x2xf32>) -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONCAT_SHAPE:[^ ,:]+]] = tosa.concat_shape %[[DIM]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[SLICE_SHAPE:[^ ,:]+]] = tosa.slice_shape %[[CONCAT_SHAPE]], %[[CONST]], %[[CONST_1]] : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
// CHECK-NEXT:      return %[[SLICE_SHAPE]] : !tosa.shape<2>
// CHECK-NEXT:    }
func.func @shape_lists(%arg0: tensor<?x2xf32>) -> !tosa.shape<2> {
  %0 = tosa.dim %arg0 {axis = 0 : i32} : (tensor<?x2xf32>) -> !tosa.shape<1>
  %shape0 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.concat_shape %0, %shape0 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>
  %const1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.slice_shape %1, %const1, %const2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %2 : !tosa.shape<2>
}

// CHECK-LABEL:   func.func @cond_if(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<i1>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[COND_IF:[^ ,:]+]] = tosa.cond_if %[[ARG0]] (%[[ARG2:[^ ,:]+]] = %[[ARG1]]) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2]]: tensor<2xf32>):
// CHECK-NEXT:        %[[EXP:[^ ,:]+]] = tosa.exp %[[ARG2]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:        tosa.yield %[[EXP]] : tensor<2xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[ARG2_1:[^ ,:]+]]: tensor<2xf32>):
// CHECK-NEXT:        tosa.yield %[[ARG2_1]] : tensor<2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[COND_IF]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @cond_if(%condition: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %condition (%y = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%y: tensor<2xf32>):
    %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @while_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<i32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<i32>) -> tensor<i32> {
// CHECK-NEXT:      %[[WHILE_LOOP:[^ ,:]+]] = tosa.while_loop (%[[ARG2:[^ ,:]+]] = %[[ARG0]]) : (tensor<i32>) -> tensor<i32> {
// CHECK-NEXT:        %[[GREATER:[^ ,:]+]] = tosa.greater %[[ARG1]], %[[ARG2]] : (tensor<i32>, tensor<i32>) -> tensor<i1>
// CHECK-NEXT:        tosa.yield %[[GREATER]] : tensor<i1>
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2_1:[^ ,:]+]]: tensor<i32>):
// CHECK-NEXT:        %[[ADD:[^ ,:]+]] = tosa.add %[[ARG2_1]], %[[ARG2_1]] : (tensor<i32>, tensor<i32>) -> tensor<i32>
// CHECK-NEXT:        tosa.yield %[[ADD]] : tensor<i32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[WHILE_LOOP]] : tensor<i32>
// CHECK-NEXT:    }
// CHECK-NEXT:    tosa.variable @state = dense<1> : tensor<2xi32>
// CHECK-NEXT:    tosa.variable @history : tensor<?x2xi32>
func.func @while_loop(%x: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  %0 = tosa.while_loop (%y = %x) : (tensor<i32>) -> tensor<i32> {
    %1 = tosa.greater %limit, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %1 : tensor<i1>
  } do {
  ^bb0(%y: tensor<i32>):
    %1 = tosa.add %y, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %0 : tensor<i32>
}

tosa.variable @state = dense<1> : tensor<2xi32>
tosa.variable @history : tensor<?x2xi32>

// CHECK-LABEL:   func.func @variables(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[VARIABLE_READ:[^ ,:]+]] = tosa.variable_read @state : tensor<2xi32>
// CHECK-NEXT:      tosa.variable_write @state, %[[VARIABLE_READ]] : tensor<2xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @variables() {
  %0 = tosa.variable_read @state : tensor<2xi32>
  tosa.variable_write @state, %0 : tensor<2xi32>
  return
}
