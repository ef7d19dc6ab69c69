// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @positive_zero_changes_negative_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[ADD]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @positive_zero_changes_negative_zero(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.add %arg0, %const0 : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @zero_times_infinity_is_nan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[MUL]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @zero_times_infinity_is_nan(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %const0, %const1 : (tensor<2xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @negation_saturates(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[NEGATE:[^ ,:]+]] = tosa.negate %[[ARG0]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:      %[[NEGATE_1:[^ ,:]+]] = tosa.negate %[[NEGATE]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[NEGATE_1]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @negation_saturates(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %0, %const2, %const3 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @clamp_replaces_nan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CLAMP:[^ ,:]+]] = tosa.clamp %[[ARG0]] {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[CLAMP]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @clamp_replaces_nan(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @finite_padding_exceeds_negative_infinity(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[PAD:[^ ,:]+]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
// CHECK-NEXT:      %[[MAX_POOL2D:[^ ,:]+]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x1xf32>
// CHECK-NEXT:      return %[[MAX_POOL2D]] : tensor<1x2x2x1xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @finite_padding_exceeds_negative_infinity(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %const1 = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}
