// RUN: py-opt %s -tosa-infer-shapes=convert-function-boundaries | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @entry(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = tosa.exp %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[EXP]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @entry(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = tosa.exp %arg0 : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL:   func.func @with_caller(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = tosa.exp %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[EXP]] : tensor<2xf32> to tensor<*xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    }
func.func @with_caller(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = tosa.exp %arg0 : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL:   func.func @caller(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<*xf32> {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @with_caller(%[[ARG0]]) : (tensor<2xf32>) -> tensor<*xf32>
// CHECK-NEXT:      return %[[CALL]] : tensor<*xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @caller(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = call @with_caller(%x) : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
