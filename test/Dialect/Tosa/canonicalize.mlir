// RUN: py-opt %s -canonicalize --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @add_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @add_zero(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.add %arg0, %const0 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @add_zero_broadcasts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[ADD]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @add_zero_broadcasts(%arg0: tensor<1xi32>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.add %arg0, %const0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @add_negative_float_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @add_negative_float_zero(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.add %arg0, %const0 : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @constants(
// CHECK-SAME:        ) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<-0.333333343> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:      return %[[CONST]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @constants() -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %const1 = "tosa.const"() <{values = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.add %const0, %const1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %const2 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.sub %0, %const2 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %const3 = "tosa.const"() <{values = dense<-4> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.intdiv %1, %const3 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %const4 = "tosa.const"() <{values = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const5 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %2, %const4, %const5 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi32>
  %4 = tosa.cast %3 : (tensor<2xi32>) -> tensor<2xf32>
  %5 = tosa.reciprocal %4 : (tensor<2xf32>) -> tensor<2xf32>
  return %5 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @comparison(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      return %[[ARG1]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @comparison(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %const1 = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.greater %const0, %const1 : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xi1>
  %1 = tosa.select %0, %arg0, %arg1 : (tensor<2xi1>, tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @equal_operands(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi1> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:      return %[[CONST]] : tensor<2xi1>
// CHECK-NEXT:    }
func.func @equal_operands(%arg0: tensor<2xi32>) -> tensor<2xi1> {
  %0 = tosa.equal %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL:   func.func @equal_floats_may_be_nan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xi1> {
// CHECK-NEXT:      %[[EQUAL:[^ ,:]+]] = tosa.equal %[[ARG0]], %[[ARG0]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
// CHECK-NEXT:      return %[[EQUAL]] : tensor<2xi1>
// CHECK-NEXT:    }
func.func @equal_floats_may_be_nan(%arg0: tensor<2xf32>) -> tensor<2xi1> {
  %0 = tosa.equal %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL:   func.func @mul_one(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @mul_one(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %const0, %const1 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @mul_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:      return %[[CONST]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @mul_zero(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %const0, %const1 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @intdiv_one(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @intdiv_one(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %arg0, %const0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @double_abs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = tosa.abs %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[ABS]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @double_abs(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.abs %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.abs %0 : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @double_negation(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @double_negation(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %const2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.negate %0, %const2, %const3 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @unit_dimensions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x3xf32>) -> tensor<1x3xf32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<1x3xf32>
// CHECK-NEXT:    }
func.func @unit_dimensions(%arg0: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %shape0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %1, %shape0 : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
  %shape1 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %const2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %2, %shape1, %const2 : (tensor<1x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<1x3xf32>
  return %3 : tensor<1x3xf32>
}

// CHECK-LABEL:   func.func @argmax(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x3xi8>) -> tensor<3xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
// CHECK-NEXT:      return %[[CONST]] : tensor<3xi32>
// CHECK-NEXT:    }
func.func @argmax(%arg0: tensor<1x3xi8>) -> tensor<3xi32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x3xi8>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL:   func.func @resize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<1x2x2x1xf32>
// CHECK-NEXT:    }
func.func @resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 2, 3, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xf32>
  return %0 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL:   func.func @max_pool2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2x1x1x3xf32>
// CHECK-NEXT:    }
func.func @max_pool2d(%arg0: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32>
  return %0 : tensor<2x1x1x3xf32>
}

// CHECK-LABEL:   func.func @nested_concat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<4xf32> {
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tosa.concat %[[ARG0]], %[[ARG1]], %[[ARG0]] {axis = 0 : i32} : (tensor<1xf32>, tensor<2xf32>, tensor<1xf32>) -> tensor<4xf32>
// CHECK-NEXT:      return %[[CONCAT]] : tensor<4xf32>
// CHECK-NEXT:    }
func.func @nested_concat(%arg0: tensor<1xf32>, %arg1: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<1xf32>, tensor<2xf32>) -> tensor<3xf32>
  %1 = tosa.concat %0 {axis = 0 : i32} : (tensor<3xf32>) -> tensor<3xf32>
  %2 = tosa.concat %1, %arg0 {axis = 0 : i32} : (tensor<3xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// CHECK-LABEL:   func.func @nested_reshape(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<6xf32>) -> tensor<3x2xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
// CHECK-NEXT:      return %[[RESHAPE]] : tensor<3x2xf32>
// CHECK-NEXT:    }
func.func @nested_reshape(%arg0: tensor<6xf32>) -> tensor<3x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %arg0, %shape0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %shape1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %0, %shape1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL:   func.func @constant_element(
// CHECK-SAME:        ) -> tensor<1x1xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
// CHECK-NEXT:      return %[[CONST]] : tensor<1x1xi8>
// CHECK-NEXT:    }
func.func @constant_element() -> tensor<1x1xi8> {
  %const0 = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %const0, %shape1 : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  %shape2 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape3 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.slice %0, %shape2, %shape3 : (tensor<2x2xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xi8>
  return %1 : tensor<1x1xi8>
}

// CHECK-LABEL:   func.func @nested_transpose(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = tosa.transpose %[[ARG0]] {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
// CHECK-NEXT:      return %[[TRANSPOSE]] : tensor<4x2x3xf32>
// CHECK-NEXT:    }
func.func @nested_transpose(%arg0: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// CHECK-LABEL:   func.func @transpose_of_unit_dimension(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x3x4xf32>) -> tensor<3x1x4xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[3, 1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<1x3x4xf32>, !tosa.shape<3>) -> tensor<3x1x4xf32>
// CHECK-NEXT:      return %[[RESHAPE]] : tensor<3x1x4xf32>
// CHECK-NEXT:    }
func.func @transpose_of_unit_dimension(%arg0: tensor<1x3x4xf32>) -> tensor<3x1x4xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0, 2>} : (tensor<1x3x4xf32>) -> tensor<3x1x4xf32>
  return %0 : tensor<3x1x4xf32>
}

// CHECK-LABEL:   func.func @negated_select(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi1>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = tosa.select %[[ARG0]], %[[ARG2]], %[[ARG1]] : (tensor<2xi1>, tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[SELECT]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @negated_select(%arg0: tensor<2xi1>, %arg1: tensor<2xi8>, %arg2: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.logical_not %arg0 : (tensor<2xi1>) -> tensor<2xi1>
  %1 = tosa.select %0, %arg1, %arg2 : (tensor<2xi1>, tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @full_range_clamp(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      return %[[ARG0]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @full_range_clamp(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -128 : i8, max_val = 127 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @overlapping_clamps(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CLAMP:[^ ,:]+]] = tosa.clamp %[[ARG0]] {max_val = 5 : i8, min_val = 0 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[CLAMP]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @overlapping_clamps(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -9 : i8, max_val = 5 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.clamp %0 {min_val = 0 : i8, max_val = 9 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @disjoint_clamps(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CLAMP:[^ ,:]+]] = tosa.clamp %[[ARG0]] {max_val = -5 : i8, min_val = -9 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      %[[CLAMP_1:[^ ,:]+]] = tosa.clamp %[[CLAMP]] {max_val = 9 : i8, min_val = 0 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[CLAMP_1]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @disjoint_clamps(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.clamp %arg0 {min_val = -9 : i8, max_val = -5 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.clamp %0 {min_val = 0 : i8, max_val = 9 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @slice_within_input(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[ARG1]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[SLICE]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @slice_within_input(%arg0: tensor<3xf32>, %arg1: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<3xf32>, tensor<4xf32>) -> tensor<7xf32>
  %shape0 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %shape0, %shape1 : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @slice_across_inputs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<3xf32>, tensor<4xf32>) -> tensor<7xf32>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[CONCAT]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[SLICE]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @slice_across_inputs(%arg0: tensor<3xf32>, %arg1: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<3xf32>, tensor<4xf32>) -> tensor<7xf32>
  %shape0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %shape0, %shape1 : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @slice_of_padding(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3xf32>) -> tensor<3xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[CONST]] : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[PAD]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
// CHECK-NEXT:      return %[[SLICE]] : tensor<3xf32>
// CHECK-NEXT:    }
func.func @slice_of_padding(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  %shape2 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape3 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %shape2, %shape3 : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL:   func.func @slice_with_inferred_size(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<5xf32>) -> tensor<4xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:      %[[SLICE:[^ ,:]+]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
// CHECK-NEXT:      return %[[SLICE]] : tensor<4xf32>
// CHECK-NEXT:    }
func.func @slice_with_inferred_size(%arg0: tensor<5xf32>) -> tensor<4xf32> {
  %shape0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %arg0, %shape0, %shape1 : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL:   func.func @pad_with_zero_point(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x2x2x1xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST_1]], %[[CONST]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
// CHECK-NEXT:      return %[[CONV2D]] : tensor<1x2x2x1xi32>
// CHECK-NEXT:    }
func.func @pad_with_zero_point(%arg0: tensor<1x2x2x1xi8>, %arg1: tensor<1x2x2x1xi8>, %arg2: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %shape0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %const1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %const2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.conv2d %0, %arg1, %arg2, %const2, %const3 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %1 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL:   func.func @pad_with_other_value(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x2x2x1xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_2]] : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
// CHECK-NEXT:      %[[CONV2D:[^ ,:]+]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST_1]], %[[CONST]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
// CHECK-NEXT:      return %[[CONV2D]] : tensor<1x2x2x1xi32>
// CHECK-NEXT:    }
func.func @pad_with_other_value(%arg0: tensor<1x2x2x1xi8>, %arg1: tensor<1x2x2x1xi8>, %arg2: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %shape0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %const1 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %const2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.conv2d %0, %arg1, %arg2, %const2, %const3 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %1 : tensor<1x2x2x1xi32>
}

// CHECK-LABEL:   func.func @pad_with_least_integer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8> {
// CHECK-NEXT:      %[[MAX_POOL2D:[^ ,:]+]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8>
// CHECK-NEXT:      return %[[MAX_POOL2D]] : tensor<1x2x2x1xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @pad_with_least_integer(%arg0: tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8> {
  %shape0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %const1 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x3x3x1xi8>) -> tensor<1x2x2x1xi8>
  return %1 : tensor<1x2x2x1xi8>
}
