// RUN: py-opt %s -linalg-fuse-elementwise-ops | FileCheck %s

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csf = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed, j : compressed, k : compressed)}>

// A new reshape to another rank cannot keep the encoding of its source.
// CHECK-LABEL: func @swapped_reshapes
// CHECK: tensor.expand_shape %arg0 {{.*}} into tensor<4x2x5x2xf32>
func.func @swapped_reshapes(%a: tensor<4x2x10xf32, #csf>) -> tensor<8x5x2xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<4x2x10xf32, #csf> into tensor<8x10xf32, #csr>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [8, 5, 2] : tensor<8x10xf32, #csr> into tensor<8x5x2xf32>
  return %1 : tensor<8x5x2xf32>
}
