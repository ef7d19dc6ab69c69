// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @add(%arg0: tensor<2xf32>, %arg1: tensor<2xi32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.add' op requires the same element type for all operands and results}}
  %0 = tosa.add %arg0, %arg1 : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @add(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.add' op operands don't have broadcast-compatible shapes}}
  %0 = tosa.add %arg0, %arg1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @add(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<3xf32> {
  // expected-error @below {{'tosa.add' op result type '3' not broadcast compatible with broadcasted operands's shapes '2'}}
  %0 = tosa.add %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @add(%arg0: tensor<2xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
  // expected-error @below {{'tosa.add' op operands don't have matching ranks}}
  %0 = tosa.add %arg0, %arg1 : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @add(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<1x2xf32> {
  // expected-error @below {{'tosa.add' op result type has different rank than operands}}
  %0 = tosa.add %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @abs(%arg0: tensor<0xf32>) -> tensor<0xf32> {
  // expected-error @below {{'tosa.abs' op operand #0 must be tosa-conformant tensor of number values, but got 'tensor<0xf32>'}}
  %0 = tosa.abs %arg0 : (tensor<0xf32>) -> tensor<0xf32>
  return %0 : tensor<0xf32>
}

// -----

func.func @equal(%arg0: tensor<2xf32>, %arg1: tensor<2xi32>) -> tensor<2xi1> {
  // expected-error @below {{'tosa.equal' op requires the same element type for all operands}}
  %0 = tosa.equal %arg0, %arg1 : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// -----

func.func @select(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xi32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.select' op expect input and output to have same element type, got 'i32' and 'f32'}}
  %0 = tosa.select %arg0, %arg1, %arg2 : (tensor<2xi1>, tensor<2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @clamp(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  // expected-error @below {{'tosa.clamp' op min/max attributes types are incompatible with input/output element types.}}
  %0 = tosa.clamp %arg0 {min_val = 0 : i32, max_val = 1 : i32} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @clamp(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  // expected-error @below {{'tosa.clamp' op expected min_val <= max_val, got min_val=2 : i8, max_val=1 : i8}}
  %0 = tosa.clamp %arg0 {min_val = 2 : i8, max_val = 1 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @clamp(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.clamp' op min/max attributes should not be 'NaN', got min_val=0x7FC00000 : f32, max_val=1.000000e+00 : f32}}
  %0 = tosa.clamp %arg0 {min_val = 0x7FC00000 : f32, max_val = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @maximum(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{custom op 'tosa.maximum' invalid nan_mode value: SKIP}}
  %0 = tosa.maximum %arg0, %arg1 {nan_mode = SKIP} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @mul(%arg0: tensor<2xi8>, %arg1: tensor<2xi16>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op requires the same element type for all operands}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xi8>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @mul(%arg0: tensor<2xi16>, %arg1: tensor<2xi16>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op invalid data type size for operands or result}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @mul(%arg0: tensor<2xf16>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op requires the same element type for all operands and results}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xf16>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @mul(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op require shift to be 0 for float type}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @mul(%arg0: tensor<2xf32>, %arg1: tensor<1x2xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op a and b operands don't have matching ranks, got 1 and 2}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xf32>, tensor<1x2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @mul(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<2xf32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op a and b operands don't have broadcast-compatible shapes, got 'tensor<2xf32>' and 'tensor<3xf32>'}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @mul(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<1x2xf32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op result type has different rank than a, got 2 vs 1}}
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @negate(%arg0: tensor<2xi8>) -> tensor<3xi8> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.negate' op requires the same shape for input1 and output}}
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// -----

func.func @negate(%arg0: tensor<2xi16>) -> tensor<2xi16> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.negate' op expect both input1 and its zero point are the same element type, got 'i16' and 'i8'}}
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi16>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}

// -----

func.func @negate(%arg0: tensor<2xi16>) -> tensor<2xi16> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.negate' op input1 zero point must be zero for non-int8 integer types}}
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}

// -----

func.func @table(%arg0: tensor<2xi8>, %arg1: tensor<256xi8>) -> tensor<1x2xi8> {
  // expected-error @below {{'tosa.table' op expected input tensor rank to equal result tensor rank}}
  %0 = tosa.table %arg0, %arg1 : (tensor<2xi8>, tensor<256xi8>) -> tensor<1x2xi8>
  return %0 : tensor<1x2xi8>
}

// -----

func.func @table(%arg0: tensor<2xi8>, %arg1: tensor<256xi8>) -> tensor<3xi8> {
  // expected-error @below {{'tosa.table' op dim(result, 0) = 3 doesn't match dim(input, 0) = 2}}
  %0 = tosa.table %arg0, %arg1 : (tensor<2xi8>, tensor<256xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xf32>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect input to have integer element type, got 'f32'}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = false} : (tensor<2xf32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xi32>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expected input and input_zp to both be integer of the same bitwidth, but got 'i32' vs. 'i8'}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = false} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xi32>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect input_zp of 0, got 1}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = false} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xi16>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect input_zp of 0 or 32768 for unsigned int16 input, got 1}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = true, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = false} : (tensor<2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect i32 element type for multiplier for scale32=true, got 'i16'}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = false} : (tensor<2xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<i8>) -> tensor<i8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op requires input to be at least rank 1 when per_channel is true, but got rank 0}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = true} : (tensor<i8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %0 : tensor<i8>
}

// -----

func.func @rescale(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect shape of { 2 } for multiplier input, got { 1 }}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, rounding_mode = SINGLE_ROUND, per_channel = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @reduce_sum(%arg0: tensor<2xf32>) -> tensor<1xf32> {
  // expected-error @below {{'tosa.reduce_sum' op reduce axis must not be negative}}
  %0 = tosa.reduce_sum %arg0 {axis = -1 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @reduce_sum(%arg0: tensor<2xf32>) -> tensor<1xf32> {
  // expected-error @below {{'tosa.reduce_sum' op expect input tensor rank (1) to be larger than reduce axis (1)}}
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @reduce_sum(%arg0: tensor<2xf32>) -> tensor<1x1xf32> {
  // expected-error @below {{'tosa.reduce_sum' op expect output tensor rank to be equal to input tensor rank}}
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

// -----

func.func @reduce_sum(%arg0: tensor<*xf32>) -> tensor<1xf32> {
  // expected-error @below {{'tosa.reduce_sum' op expect output tensor rank (1) to be larger than reduce axis (1)}}
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @reduce_sum(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.reduce_sum' op expect reduced dimension size to be 1, got 2}}
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @reduce_sum(%arg0: tensor<2x3xf32>) -> tensor<1x4xf32> {
  // expected-error @below {{'tosa.reduce_sum' op failed to infer returned types}}
  // expected-error @below {{'tosa.reduce_sum' op inferred type(s) 'tensor<1x3xf32>' are incompatible with return type(s) of operation 'tensor<1x4xf32>'}}
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// -----

func.func @reverse(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.reverse' op expected non-negative reverse axis}}
  %0 = tosa.reverse %arg0 {axis = -1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @argmax(%arg0: tensor<2xf32>) -> tensor<f32> {
  // expected-error @below {{'tosa.argmax' op result tensor is not of integer type}}
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @argmax(%arg0: tensor<2xf32>) -> tensor<i32> {
  // expected-error @below {{'tosa.argmax' op specified axis is outside the rank of the tensor}}
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

func.func @argmax(%arg0: tensor<2x3xf32>) -> tensor<2xi32> {
  // expected-error @below {{'tosa.argmax' op expected output shape '3', got '2'}}
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @max_pool2d(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  // expected-error @below {{'tosa.max_pool2d' op expect all kernel values to be >= 1, got 0, 2}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 0, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @max_pool2d(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  // expected-error @below {{'tosa.max_pool2d' op expected left/right padding to be less than the width of the kernel, got pad_left=2, pad_right=0, kernel_x=2}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 2, 0>} : (tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @max_pool2d(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  // expected-error @below {{'tosa.max_pool2d' op expected input_height + pad_top + pad_bottom - kernel_y to be wholly divisible by stride_y, got (4 + 0 + 0 - 2) / 3}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, stride = array<i64: 3, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @max_pool2d(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x4x1xf32> {
  // expected-error @below {{'tosa.max_pool2d' op calculated output width did not match expected: calculated=3, expected=4}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x1xf32>) -> tensor<1x3x4x1xf32>
  return %0 : tensor<1x3x4x1xf32>
}

// -----

func.func @avg_pool2d(%arg0: tensor<1x4x4x1xi8>) -> tensor<1x3x3x1xi8> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.avg_pool2d' op accumulator type for integer tensor is not i32}}
  %0 = tosa.avg_pool2d %arg0, %const0, %const1 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  return %0 : tensor<1x3x3x1xi8>
}

// -----

func.func @avg_pool2d(%arg0: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.avg_pool2d' op accumulator type for f32 tensor is not f32}}
  %0 = tosa.avg_pool2d %arg0, %const0, %const1 {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f16} : (tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf16>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.conv2d' op expect both bias and result to have same element type, got 'f16' and 'f32'}}
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xi8>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.conv2d' op expect both input and weight to be float or not together, got 'f32' and 'i8'}}
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xi8>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @conv2d(%arg0: tensor<1x4x4x2xf8E5M2>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.conv2d' op expect both input and weight to have same element type, got 'f8E5M2' and 'f32'}}
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf8E5M2>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.conv2d' op expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (4 - 1 + 0 + 0 - (2 - 1) * 1) / 3}}
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x4xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.conv2d' op bias channels expected to be equal to output channels (4) or 1, got 3}}
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %const0, %const1 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x4xf32>
  return %0 : tensor<1x3x3x4xf32>
}

// -----

func.func @transpose_conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op expect all stride values to be >= 1, got [0, 1]}}
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 0, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @transpose_conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op expected out_pad_bottom > -KH, but got: out_pad_bottom=-2 and KH=2}}
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, -2, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @transpose_conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %const0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op dimension mismatch: expected OH == (IH - 1) * stride_y + out_pad_top + out_pad_bottom + KH, but got 3 != (4 - 1) * 1 + 0 + 0 + 2}}
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %const0, %const1 {stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// -----

func.func @resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.resize' op expect all scale values to be > 0, got 0, 1, 2, 1}}
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[3, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.resize' op expected (input_height - 1) * scale_y_n - offset_y + border_y to be wholly divisible by scale_y_d, got ((2 - 1) * 3 - 0 + 0) / 2}}
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// -----

func.func @matmul(%arg0: tensor<1x2x2x!quant.uniform<i8:f32, 0.5:3>>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x2xi32> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.matmul' op expect operands to be both quantized or both not quantized, got '!quant.uniform<i8:f32, 5.000000e-01:3>' and 'i8'}}
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<1x2x2x!quant.uniform<i8:f32, 0.5:3>>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// -----

func.func @matmul(%arg0: tensor<1x2x2xi16>, %arg1: tensor<1x2x2xi16>) -> tensor<1x2x2xi48> {
  %const0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.matmul' op expect input a and a_zp have the same element type, got 'i16' and 'i8'}}
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<1x2x2xi16>, tensor<1x2x2xi16>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi48>
  return %0 : tensor<1x2x2xi48>
}

// -----

func.func @rfft2d(%arg0: tensor<1x2x4xi32>) -> tensor<1x2x3xi32> {
  // expected-error @below {{'tosa.rfft2d' op requires a floating point type}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xi32>) -> (tensor<1x2x3xi32>, tensor<1x2x3xi32>)
  return %0#1 : tensor<1x2x3xi32>
}

// -----

func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
  // expected-error @below {{'tosa.rfft2d' op expected output shapes to match, got 'tensor<1x2x3xf32>', 'tensor<1x2x4xf32>'}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x4xf32>)
  return %0#1 : tensor<1x2x4xf32>
}

// -----

func.func @rfft2d(%arg0: tensor<1x3x4xf32>) -> tensor<1x3x3xf32> {
  // expected-error @below {{'tosa.rfft2d' op expected height to be a power of two, got 3}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x3x4xf32>) -> (tensor<1x3x3xf32>, tensor<1x3x3xf32>)
  return %0#1 : tensor<1x3x3xf32>
}

// -----

func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> tensor<2x2x3xf32> {
  // expected-error @below {{'tosa.rfft2d' op expected batch and height dimensions of input/output to match, got input='tensor<1x2x4xf32>' output='tensor<2x2x3xf32>'}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<2x2x3xf32>, tensor<2x2x3xf32>)
  return %0#1 : tensor<2x2x3xf32>
}

// -----

func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
  // expected-error @below {{'tosa.rfft2d' op expected output width to be equal to input_width / 2 + 1, got 4}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %0#1 : tensor<1x2x4xf32>
}

// -----

func.func @concat() -> tensor<2xf32> {
  // expected-error @below {{'tosa.concat' op expect at least one input}}
  %0 = tosa.concat  {axis = 0 : i32} : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @concat(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.concat' op expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 1}}
  %0 = tosa.concat %arg0 {axis = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @concat(%arg0: tensor<2xf32>, %arg1: tensor<1x2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.concat' op expect all operands to have the same rank, but got 1 vs 2 on operands 0 and 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @concat(%arg0: tensor<1x2xf32>, %arg1: tensor<1x3xf32>) -> tensor<2x2xf32> {
  // expected-error @below {{'tosa.concat' op expect all operand shapes to have the same sizes on non-axis dimensions, but got 3 vs 2 at index 1 on operands 0 and 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<1x2xf32>, tensor<1x3xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @concat(%arg0: tensor<2xf32>) -> tensor<2x1xf32> {
  // expected-error @below {{'tosa.concat' op expect output rank to match inputs rank, got 2 vs 1}}
  %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// -----

func.func @concat(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<5xf32> {
  // expected-error @below {{'tosa.concat' op requires sum of axis dimensions of input1 equal to output axis dimension, got 4 and 5}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

func.func @pad(%arg0: tensor<2xf32>) -> tensor<1x3xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.pad' op expect same input and output tensor rank, but got inputRank: 1, outputRank: 2}}
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// -----

func.func @pad(%arg0: tensor<2xf32>) -> tensor<3xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.pad' op padding tensor must have 1 * 2 = 2 elements, but got 3}}
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<2xf32>, !tosa.shape<3>, tensor<1xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @pad(%arg0: tensor<2xf32>) -> tensor<1xf32> {
  %shape0 = tosa.const_shape {values = dense<[-2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.pad' op invalid padding values at dimension 0: values must be non-negative or -1 for dynamic padding, got [-2, 1]}}
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @pad(%arg0: tensor<2xf32>) -> tensor<4xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.pad' op mismatch in output shape at dimension 0: expected 2 + 0 + 1 = 3, but got 4}}
  %0 = tosa.pad %arg0, %shape0, %const1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<2x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op expected at most one target dimension to be -1}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<2x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.reshape' op new shape does not match result rank}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<1>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<2x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op new shape is inconsistent with result shape}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<?x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[-2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op new shape has invalid tensor dimension size -2}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<3x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op cannot reshape 4 elements into 6}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>) -> tensor<?x?xf32> {
  %shape0 = tosa.const_shape {values = dense<[5, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op cannot reshape 4 elements into 5}}
  %0 = tosa.reshape %arg0, %shape0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

func.func @reshape(%arg0: tensor<4xf32>, %arg1: !tosa.shape<2>) -> tensor<2x2xf32> {
  // expected-error @below {{'tosa.reshape' op shape operand is not compile time resolvable}}
  %0 = tosa.reshape %arg0, %arg1 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @slice(%arg0: tensor<4xf32>) -> tensor<1x2xf32> {
  %shape0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.slice' op expect input1 and output to have the same ranks, got 1 and 2}}
  %0 = tosa.slice %arg0, %shape0, %shape1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @slice(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %shape0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.slice' op length of start is not equal to rank of input shape}}
  %0 = tosa.slice %arg0, %shape0, %shape1 : (tensor<4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @tile(%arg0: tensor<2xf32>) -> tensor<4xf32> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.tile' op expect 'multiples' to have rank 1 but got 2.}}
  %0 = tosa.tile %arg0, %shape0 : (tensor<2xf32>, !tosa.shape<2>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @tile(%arg0: tensor<2xf32>) -> tensor<1x4xf32> {
  %shape0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.tile' op expect same input and output tensor rank.}}
  %0 = tosa.tile %arg0, %shape0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// -----

func.func @tile(%arg0: tensor<*xf32>) -> tensor<1x4xf32> {
  %shape0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.tile' op expect 'multiples' array to have length 2 but got 1.}}
  %0 = tosa.tile %arg0, %shape0 : (tensor<*xf32>, !tosa.shape<1>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// -----

func.func @tile(%arg0: tensor<2xf32>) -> tensor<?xf32> {
  %shape0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.tile' op expect element of 'multiples' to be positive integer or -1.}}
  %0 = tosa.tile %arg0, %shape0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x2xi32> {
  // expected-error @below {{'tosa.transpose' op failed to verify that all of {input1, output} have same element type}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @below {{'tosa.transpose' op expected perms attribute to have size 2 (input rank) but got size 1}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<6xf32> {
  // expected-error @below {{'tosa.transpose' op expected input tensor rank to equal result tensor rank}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @transpose(%arg0: tensor<*xf32>) -> tensor<6xf32> {
  // expected-error @below {{'tosa.transpose' op expected perms attribute to have size 1 (output rank) but got size 2}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @below {{'tosa.transpose' op expected valid permutation indices}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x3xf32> {
  // expected-error @below {{'tosa.transpose' op expected input1 and output to have same numbers of elements, got 6 and 9}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  // expected-error @below {{'tosa.transpose' op expected output tensor dim 0 to match input dim 1 with value of 3}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @gather(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x3xi32>) -> tensor<1x4x2xf32> {
  // expected-error @below {{'tosa.gather' op requires output dimension 1 to have size 3, got 4}}
  %0 = tosa.gather %arg0, %arg1 : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x4x2xf32>
  return %0 : tensor<1x4x2xf32>
}

// -----

func.func @scatter(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x3xi32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x2x2xf32> {
  // expected-error @below {{'tosa.scatter' op requires dimensions K >= W, got K=2 and W=3}}
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x2x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x2x2xf32>
  return %0 : tensor<1x2x2xf32>
}

// -----

func.func @add_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.add_shape' op operands don't have matching ranks}}
  %0 = tosa.add_shape %shape0, %shape1 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @add_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.add_shape' op result shape has different rank than operands}}
  %0 = tosa.add_shape %shape0, %shape1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @dim(%arg0: tensor<2xf32>) -> !tosa.shape<2> {
  // expected-error @below {{'tosa.dim' op expect output shape type to contain one element, got '!tosa.shape<2>'}}
  %0 = tosa.dim %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @dim(%arg0: tensor<2xf32>) -> !tosa.shape<1> {
  // expected-error @below {{'tosa.dim' op expect axis to be in the range [0, 1), got 1}}
  %0 = tosa.dim %arg0 {axis = 1 : i32} : (tensor<2xf32>) -> !tosa.shape<1>
  return %0 : !tosa.shape<1>
}

// -----

func.func @concat_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.concat_shape' op requires output shape rank to be equal to the sum of the input shape ranks (1), got 2}}
  %0 = tosa.concat_shape %shape0 : (!tosa.shape<1>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @slice_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected non-negative start index, got -1}}
  %0 = tosa.slice_shape %shape0, %const1, %const2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @slice_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected positive size, got 0}}
  %0 = tosa.slice_shape %shape0, %const1, %const2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @slice_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected output type size to be equal to size attribute, got 2 vs 1}}
  %0 = tosa.slice_shape %shape0, %const1, %const2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @slice_shape() -> !tosa.shape<2> {
  %shape0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %const1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected start + size to be less than or equal to input shape rank (2), got 3}}
  %0 = tosa.slice_shape %shape0, %const1, %const2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %0 : !tosa.shape<2>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x32xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<1x3x32xf8E4M3FN>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect A_data and B_data to have same element type, got 'f8E5M2' and 'f8E4M3FN'}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x32xf8E4M3FN>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x32xf8E5M2>, %arg1: tensor<1x4x1xf8E8M0FNU>, %arg2: tensor<1x3x32xf8E5M2>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected height of a_scale to match size 2, got 4}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x4x1xf8E8M0FNU>, tensor<1x3x32xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x32xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<2x3x32xf8E5M2>, %arg3: tensor<2x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect B matrix batch size to be broadcast compatible with A, got D=2 vs N=1}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<2x3x32xf8E5M2>, tensor<2x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x40xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<1x3x40xf8E5M2>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect C to be a multiple of block size, got C=40, block_size=32}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x40xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x40xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x64xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<1x3x64xf8E5M2>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect scale operands dimension 2 to equal C/block_size (64/32), got 1}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x64xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

func.func @matmul_t_block_scaled(%arg0: tensor<1x2x32xf8E5M2>, %arg1: tensor<1x2x1xf8E8M0FNU>, %arg2: tensor<1x3x32xf8E5M2>, %arg3: tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x4xf32> {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected output shape 1, 2, 4 to be compatible with expected output shape 1, 2, 3}}
  %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x2x32xf8E5M2>, tensor<1x2x1xf8E8M0FNU>, tensor<1x3x32xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<1x2x4xf32>
  return %0 : tensor<1x2x4xf32>
}

// -----

func.func @cast_to_block_scaled(%arg0: tensor<64xf32>) -> tensor<2xf8E8M0FNU> {
  // expected-error @below {{'tosa.cast_to_block_scaled' op require compatible shapes for input_data ('tensor<64xf32>') and output_data ('tensor<32xf8E5M2>')}}
  %0:2 = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<64xf32>) -> (tensor<32xf8E5M2>, tensor<2xf8E8M0FNU>)
  return %0#1 : tensor<2xf8E8M0FNU>
}

// -----

func.func @cast_to_block_scaled(%arg0: tensor<40xf32>) -> tensor<2xf8E8M0FNU> {
  // expected-error @below {{'tosa.cast_to_block_scaled' op expect last dimension of input_data (40) to be divisible by block_size (32)}}
  %0:2 = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<40xf32>) -> (tensor<40xf8E5M2>, tensor<2xf8E8M0FNU>)
  return %0#1 : tensor<2xf8E8M0FNU>
}

// -----

func.func @cast_from_block_scaled(%arg0: tensor<2x64xf8E5M2>, %arg1: tensor<3x2xf8E8M0FNU>) -> tensor<2x64xf32> {
  // expected-error @below {{'tosa.cast_from_block_scaled' op require compatible shapes for input_data ('tensor<2x64xf8E5M2>') and input_scale ('tensor<3x2xf8E8M0FNU>') except for the last dimension}}
  %0 = tosa.cast_from_block_scaled %arg0, %arg1 {block_size = BLOCK_SIZE_32} : (tensor<2x64xf8E5M2>, tensor<3x2xf8E8M0FNU>) -> tensor<2x64xf32>
  return %0 : tensor<2x64xf32>
}

// -----

func.func @cast_from_block_scaled(%arg0: tensor<64xf8E5M2>, %arg1: tensor<3xf8E8M0FNU>) -> tensor<64xf32> {
  // expected-error @below {{'tosa.cast_from_block_scaled' op expect last dimension of input_scale (3) to be equal to last dimension of input_data / block_size (2)}}
  %0 = tosa.cast_from_block_scaled %arg0, %arg1 {block_size = BLOCK_SIZE_32} : (tensor<64xf8E5M2>, tensor<3xf8E8M0FNU>) -> tensor<64xf32>
  return %0 : tensor<64xf32>
}

// -----

// expected-error @below {{'tosa.const' op failed to verify that all of {values, output} have same shape}}
%0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<3xi8>

// -----

// expected-error @below {{'tosa.const' op expected same attr/result element types}}
%0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi16>

// -----

// expected-error @below {{'tosa.const' op expected tensors for attr/result type}}
%0 = "tosa.const"() <{values = dense<1> : vector<2xi8>}> : () -> tensor<2xi8>

// -----

// expected-error @below {{'tosa.const_shape' op expect elements in attribute values with rank 1}}
%0 = tosa.const_shape {values = dense<1> : tensor<1x2xindex>} : () -> !tosa.shape<2>

// -----

// expected-error @below {{'tosa.const_shape' op expect number of elements in attribute values (3) to be equal to the rank (2) for the result shape type}}
%0 = tosa.const_shape {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<2>

// -----

// expected-error @below {{invalid rank (must be >= 0): -1}}
func.func private @f(!tosa.shape<-1>)

// -----

func.func @cond_if(%condition: tensor<2xi1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.cond_if' op 'condition' must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0 = tosa.cond_if %condition (%y = %x) : tensor<2xi1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%y: tensor<2xf32>):
    %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @cond_if(%condition: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tosa.cond_if' op require same number of values in 'else_graph' results (2) and 'output_list' (1)}}
  %0 = tosa.cond_if %condition (%y = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%y: tensor<2xf32>):
    %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y, %y : tensor<2xf32>, tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @cond_if(%condition: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{custom op 'tosa.cond_if' expected as many input types as operands (expected 1 got 0)}}
  %0 = tosa.cond_if %condition (%y = %x) : tensor<i1> () -> tensor<2xf32> {
  ^bb0(%y: tensor<2xf32>):
    %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @while_loop(%x: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  // expected-error @below {{'tosa.while_loop' op 'cond_graph' result must be a boolean tensor, got 'tensor<i32>'}}
  %0 = tosa.while_loop (%y = %x) : (tensor<i32>) -> tensor<i32> {
    %1 = tosa.greater %limit, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %y : tensor<i32>
  } do {
  ^bb0(%y: tensor<i32>):
    %1 = tosa.add %y, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %0 : tensor<i32>
}

// -----

func.func @while_loop(%x: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  // expected-error @below {{'tosa.while_loop' op require 'cond_graph' only have one result}}
  %0 = tosa.while_loop (%y = %x) : (tensor<i32>) -> tensor<i32> {
    %1 = tosa.greater %limit, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %1, %1 : tensor<i1>, tensor<i1>
  } do {
  ^bb0(%y: tensor<i32>):
    %1 = tosa.add %y, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %0 : tensor<i32>
}

// -----

// expected-error @below {{'tosa.variable_read' op 'state' has not been declared by 'tosa.variable'}}
%0 = tosa.variable_read @state : tensor<2xi32>

// -----

tosa.variable @state : tensor<2xi8>
// expected-error @below {{'tosa.variable_read' op require same element type for 'output1' ('i32') and the input tensor ('i8')}}
%0 = tosa.variable_read @state : tensor<2xi32>

// -----

tosa.variable @state : tensor<3xi32>
// expected-error @below {{'tosa.variable_read' op require same shapes for 'output1' ('tensor<2xi32>') and the input tensor ('tensor<3xi32>')}}
%0 = tosa.variable_read @state : tensor<2xi32>

// -----

// expected-error @below {{custom op 'tosa.variable' expected ranked type}}
tosa.variable @state : tensor<*xi32> tosa.variable @other : tensor<i32>
