// RUN: py-opt %s -tosa-layerwise-constant-fold | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @transpose(
// CHECK-SAME:        ) -> tensor<3x2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<{{\[\[}}1, 4], [2, 5], [3, 6]]> : tensor<3x2xi8>}> : () -> tensor<3x2xi8>
// CHECK-NEXT:      return %[[CONST]] : tensor<3x2xi8>
// CHECK-NEXT:    }
func.func @transpose() -> tensor<3x2xi8> {
  %const0 = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %0 = tosa.transpose %const0 {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %0 : tensor<3x2xi8>
}

// CHECK-LABEL:   func.func @reciprocal(
// CHECK-SAME:        ) -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[5.000000e-01, -1.250000e-01]> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:      return %[[CONST]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @reciprocal() -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<[2.0, -8.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.reciprocal %const0 : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @reduce_sum(
// CHECK-SAME:        ) -> tensor<2x1xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<{{\[\[}}6], [15]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
// CHECK-NEXT:      return %[[CONST]] : tensor<2x1xi32>
// CHECK-NEXT:    }
func.func @reduce_sum() -> tensor<2x1xi32> {
  %const0 = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %0 = tosa.reduce_sum %const0 {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// CHECK-LABEL:   func.func @float_sum_is_kept(
// CHECK-SAME:        ) -> tensor<1xf32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:      %[[REDUCE_SUM:[^ ,:]+]] = tosa.reduce_sum %[[CONST]] {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
// CHECK-NEXT:      return %[[REDUCE_SUM]] : tensor<1xf32>
// CHECK-NEXT:    }
func.func @float_sum_is_kept() -> tensor<1xf32> {
  %const0 = "tosa.const"() <{values = dense<[1.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.reduce_sum %const0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL:   func.func @shared_constant_is_kept(
// CHECK-SAME:        ) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:      %[[REDUCE_MAX:[^ ,:]+]] = tosa.reduce_max %[[CONST]] {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = tosa.sub %[[CONST]], %[[REDUCE_MAX]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[SUB]] : tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @shared_constant_is_kept() -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %const0, %shape1 : (tensor<1x2xi32>, !tosa.shape<1>) -> tensor<2xi32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
  %2 = tosa.sub %0, %1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}
