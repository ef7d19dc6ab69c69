// RUN: py-opt %s -tosa-layerwise-constant-fold=aggressive-reduce-constant | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @shared_constant(
// CHECK-SAME:        ) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = tosa.sub %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:      return %[[SUB]] : tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @shared_constant() -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %const0, %shape1 : (tensor<1x2xi32>, !tosa.shape<1>) -> tensor<2xi32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
  %2 = tosa.sub %0, %1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}
