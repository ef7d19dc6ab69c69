// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{unknown quantized type linear}}
func.func private @f(!quant.linear<i8>)

// -----

// expected-error @below {{illegal storage type prefix}}
func.func private @f(!quant.any<x8>)

// -----

// expected-error @below {{expected storage type width}}
func.func private @f(!quant.any<ux>)

// -----

// expected-error @below {{illegal storage type size: 40}}
func.func private @f(!quant.any<i40>)

// -----

// expected-error @below {{illegal storage type minimum: -20}}
func.func private @f(!quant.any<i4<-20:1>>)

// -----

// expected-error @below {{illegal storage type maximum: 16}}
func.func private @f(!quant.any<u4<0:16>>)

// -----

// expected-error @below {{illegal storage min and storage max: (3:3)}}
func.func private @f(!quant.any<i8<3:3>>)

// -----

// expected-error @below {{unbalanced '<' character in pretty dialect name}}
func.func private @f(!quant.any<i8<0:3:f32))

// -----

// expected-error @below {{expected floating point literal}}
func.func private @f(!quant.uniform<i8:f32, x>)

// -----

// expected-error @below {{scale 1.000000e+09 out of expressed type range [5.960464e-08, 6.550400e+04]}}
func.func private @f(!quant.uniform<i8:f16, 1.0e9>)

// -----

// expected-error @below {{illegal quantized dimension: -2}}
func.func private @f(!quant.uniform<i8:f32:-2, {1.0}>)

// -----

// expected-error @below {{illegal block size: 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>)

// -----

// expected-error @below {{illegal min and max: (2.000000e+00:1.000000e+00)}}
func.func private @f(!quant.calibrated<f32<2.0:1.0>>)

// -----

// expected-error @below {{expecting float expressed type}}
// expected-error @below {{invalid kind of type specified}}
func.func private @f(!quant.calibrated<i8<0.0:1.0>>)

// -----

func.func @f(%x: f16) {
  // expected-error @below {{expressed type in quantized type expected to match float type}}
  %0 = quant.qcast %x : f16 to !quant.uniform<i8:f32, 0.5>
  return
}

// -----

func.func @f(%x: i16) {
  // expected-error @below {{storage type in quantized type expected to match integer type}}
  %0 = quant.scast %x : i16 to !quant.uniform<i8:f32, 0.5>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{'quant.scast' op failed to verify that input must be integer and result must be quantized, or vice versa}}
  %0 = quant.scast %x : i8 to i8
  return
}

// -----

func.func @f(%x: !quant.uniform<i8:f32, 0.5>) {
  // expected-error @below {{'quant.dcast' op failed to verify that input and result are both scalars or both tensors with matching shape}}
  %0 = quant.dcast %x : !quant.uniform<i8:f32, 0.5> to tensor<f32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{scalar types may not use per-axis quantization}}
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:1, {0.5, 0.25}>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{scalar types may not use sub-channel quantization}}
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension must be less than tensor rank}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{quantized dimension size does not match number of scales}}
  %0 = quant.qcast %x : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @f(%x: tensor<*xf32>) {
  // expected-error @below {{tensor containing the sub-channel quantized type must be ranked}}
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{quantized dimension 1 must be less than tensor rank 1}}
  %0 = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{tensor dimension size 3 at axis 1 must be divisible by the corresponding block size 2}}
  %0 = quant.qcast %x : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}

// -----

func.func @f(%x: tensor<0x4xf32>) {
  // expected-error @below {{tensor dimension size of zero is not allowed with sub-channel quantization}}
  %0 = quant.qcast %x : tensor<0x4xf32> to tensor<0x4x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}

// -----

func.func @f(%x: tensor<2x4x1xf32>) {
  // expected-error @below {{Rank of scales 2 must match the rank of the tensor 3}}
  %0 = quant.qcast %x : tensor<2x4x1xf32> to tensor<2x4x1x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}

// -----

func.func @f(%x: tensor<2x6xf32>) {
  // expected-error @below {{dimension size 3 of scales tensor at axis 1 should match (tensor dimension at axis / block sizes at axis) = 3}}
  %0 = quant.qcast %x : tensor<2x6xf32> to tensor<2x6x!quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>>
  return
}
