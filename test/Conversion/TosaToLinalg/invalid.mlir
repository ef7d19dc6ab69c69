// RUN: py-opt %s -tosa-to-linalg-pipeline -split-input-file -verify-diagnostics

func.func @unranked(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @below {{'tosa.exp' op failed level check: unranked tensor}}
  %0 = tosa.exp %arg0 : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @high_rank(%arg0: tensor<1x1x1x1x1x1x2xf32>) -> tensor<1x1x1x1x1x1x2xf32> {
  // expected-error @below {{'tosa.exp' op failed level check: operand rank(shape) <= MAX_RANK}}
  %0 = tosa.exp %arg0 : (tensor<1x1x1x1x1x1x2xf32>) -> tensor<1x1x1x1x1x1x2xf32>
  return %0 : tensor<1x1x1x1x1x1x2xf32>
}

// -----

func.func @double_round(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op failed attribute check: rounding_mode = DOUBLE_ROUND requires extension [doubleround]}}
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @variable_zero_point(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>, %arg2: tensor<1xi8>, %arg3: tensor<1xi8>) -> tensor<1x2x2xi32> {
  // expected-error @below {{failed to legalize operation 'tosa.matmul'}}
  %0 = tosa.matmul %arg0, %arg1, %arg2, %arg3 : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// -----

func.func @boolean_product(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<1x2x2xi1> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{failed to legalize operation 'tosa.matmul'}}
  %0 = tosa.matmul %arg0, %arg1, %const0, %const1 : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi1>
  return %0 : tensor<1x2x2xi1>
}

// -----

func.func @integer_exponential(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  // expected-error @below {{failed to legalize operation 'tosa.exp'}}
  %0 = tosa.exp %arg0 : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
