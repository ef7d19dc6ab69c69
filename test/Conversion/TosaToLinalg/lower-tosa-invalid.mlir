// RUN: py-opt %s -lower-tosa -split-input-file -verify-diagnostics

func.func @unknown_multiple(%arg0: tensor<2xf32>) -> tensor<?xf32> {
  %shape0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.tile' op cannot be lowered: operand #1 contains -1, which stands for an unknown amount}}
  %0 = tosa.tile %arg0, %shape0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @quantize(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.exp %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @below {{'quant.qcast' op cannot be lowered: convert with 'tosa.cast' and 'tosa.rescale' instead}}
  %1 = quant.qcast %0 : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2xf32>
}
