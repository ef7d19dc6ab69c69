// RUN: py-opt %s -tosa-validate-limits | FileCheck %s

// CHECK:       module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = none, profiles = [pro_int], extensions = [doubleround]>} {
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = none, profiles = [pro_int], extensions = [doubleround]>} {
// CHECK-LABEL:   func.func @within_target(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x1x1x1x1x1x2xi8>) -> tensor<1x1x1x1x1x1x2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_3:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[RESCALE:[^ ,:]+]] = tosa.rescale %[[ARG0]], %[[CONST]], %[[CONST_1]], %[[CONST_2]], %[[CONST_3]] {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x1x1x1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1x1x1x2xi8>
// CHECK-NEXT:      return %[[RESCALE]] : tensor<1x1x1x1x1x1x2xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
  func.func @within_target(%arg0: tensor<1x1x1x1x1x1x2xi8>) -> tensor<1x1x1x1x1x1x2xi8> {
    %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
    %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND} : (tensor<1x1x1x1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1x1x1x2xi8>
    return %0 : tensor<1x1x1x1x1x1x2xi8>
  }
}
