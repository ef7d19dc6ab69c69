// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'linalg.softmax' op incorrect dimension specified}}
  linalg.softmax dimension(2) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %w: tensor<4x5xf32>) {
  // expected-error @+1 {{'linalg.softmax' op incompatible output shape}}
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%w : tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %h: tensor<4x4xf16>) {
  // expected-error @+1 {{'linalg.softmax' op failed to verify that input and output have same element type}}
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%h : tensor<4x4xf16>) -> tensor<4x4xf16>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'linalg.softmax' op expected type of operand #1 ('tensor<4x4xf32>') to match type of corresponding result ('tensor<4x4xf16>')}}
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf16>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'linalg.softmax' op expected type of operand #1 ('tensor<4x4xf32>') to match type of corresponding result ('tensor<4x5xf32>')}}
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'linalg.softmax' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{invalid zero tile factor}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 0] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos vector}}
  linalg.pack %a inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{tiling factors must equal the number of dimensions to tile}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{tiling factors must be less than or equal to the input rank for pack or output rank for unpack}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 2, 2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{invalid outer_dims_perm vector}}
  linalg.pack %a outer_dims_perm = [0, 2] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{outer_dims_perm must be a permutation or empty}}
  linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{packed rank != (unpacked rank + num tiling factors), got 4 != 3}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%w: tensor<4x5xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{expected 'tensor<2x3x2x2xf32>' for the packed domain value, got 'tensor<2x2x2x2xf32>'}}
  linalg.pack %w inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %p : tensor<4x5xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x2x2x2xf32>, %e: i32) {
  // expected-error @+1 {{'linalg.pack' op expected padding_value has 'f32' but got: 'i32'}}
  linalg.pack %a padding_value(%e : i32) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %p : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%w: tensor<4x5xf32>, %p: tensor<2x2x2x2xf32>) {
  // expected-error @+1 {{expected 'tensor<2x3x2x2xf32>' for the packed domain value, got 'tensor<2x2x2x2xf32>'}}
  linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %w : tensor<2x2x2x2xf32> -> tensor<4x5xf32>
  return
}

// -----

func.func @f(%o: tensor<1x4x4x1xf32>, %g: tensor<6x6x1x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect filter height either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%o : tensor<1x4x4x1xf32>) outs(%g : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  return
}

// -----

func.func @f(%p: tensor<2x2x2x2xf32>, %z: tensor<1x3x3x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op the output shape is not expected}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%z : tensor<1x3x3x1xf32>) outs(%p : tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return
}

// -----

func.func @f(%x: tensor<6x6x1x1x1x1xf32>, %y: tensor<1x6x6x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_input_transform' op the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_2_3) ins(%y : tensor<1x6x6x1xf32>) outs(%x : tensor<6x6x1x1x1x1xf32>) -> tensor<6x6x1x1x1x1xf32>
  return
}

// -----

func.func @f(%x: tensor<6x6x1x1x1x1xf32>, %o: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op expect input height equals to input tile size}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%x : tensor<6x6x1x1x1x1xf32>) outs(%o : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @f(%x: tensor<6x6x1x1x1x1xf32>, %y: tensor<1x6x6x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op the output shape is not expected}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%x : tensor<6x6x1x1x1x1xf32>) outs(%y : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  return
}

// -----

func.func @f(%y: tensor<1x6x6x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op operand #0 must be 6D tensor of any type values, but got 'tensor<1x6x6x1xf32>'}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%y : tensor<1x6x6x1xf32>) outs(%y : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  return
}

// -----

func.func @f(%w: tensor<4x5xf32>) {
  // expected-error @+1 {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %x0 = tensor.empty() : tensor<2x3x2x2xf32> linalg.pack %w inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %x0 : tensor<4x5xf32> -> tensor<2x3x2x2xf32>
  return
}

// -----

func.func @f(%g: tensor<6x6x1x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect filter width either equals to r or 1}}
  %x0 = tensor.empty() : tensor<1x3x2x1xf32> linalg.winograd_filter_transform fmr(F_4_3) ins(%x0 : tensor<1x3x2x1xf32>) outs(%g : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  return
}

// -----

func.func @f(%g: tensor<6x6x1x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect either filter height or width equals to r}}
  %x0 = tensor.empty() : tensor<1x1x1x1xf32> linalg.winograd_filter_transform fmr(F_4_3) ins(%x0 : tensor<1x1x1x1xf32>) outs(%g : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  return
}

// -----

func.func @f(%o: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op expect input width equals to input tile size}}
  %x0 = tensor.empty() : tensor<6x4x1x1x1x1xf32> linalg.winograd_output_transform fmr(F_4_3) ins(%x0 : tensor<6x4x1x1x1x1xf32>) outs(%o : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @f(%g: tensor<6x6x1x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op failed to verify that all of {filter, output} have same element type}}
  %x0 = tensor.empty() : tensor<1x3x3x1xf16> linalg.winograd_filter_transform fmr(F_4_3) ins(%x0 : tensor<1x3x3x1xf16>) outs(%g : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  return
}
