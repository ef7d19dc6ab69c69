// RUN: py-opt %s -one-shot-bufferize=bufferize-function-boundaries -split-input-file -verify-diagnostics

func.func @f() -> tensor<2x!quant.uniform<i8:f32, 0.5>> {
  // expected-error @below {{failed to bufferize op}}
  // expected-error @below {{cannot bufferize value of type 'tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>': element type '!quant.uniform<i8:f32, 5.000000e-01>' is not a valid memref element type}}
  %0 = tensor.empty() : tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.5>>
}
