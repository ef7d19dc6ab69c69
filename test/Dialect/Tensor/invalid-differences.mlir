// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @unranked_reshape(%t: tensor<*xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op requires ranked tensors}}
  %0 = tensor.collapse_shape %t [] : tensor<*xf32> into tensor<f32>
  return
}

// -----

func.func @pad_operands(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{'tensor.pad' op expected one operand for each dynamic entry of 'static_low' and 'static_high'}}
  %0 = "tensor.pad"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_low = array<i64: -9223372036854775808>, static_high = array<i64: 0>}> ({
  ^bb0(%d0: index):
    tensor.yield %f : f32
  }) : (tensor<2xf32>) -> tensor<?xf32>
  return
}
