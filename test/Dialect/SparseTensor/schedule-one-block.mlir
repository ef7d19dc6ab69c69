// A dimension that is just one block still gets a loop over its blocks. mlir-opt 22 makes invalid IR of it.
// RUN: py-opt %s -sparse-schedule -mlir-print-local-scope | FileCheck %s

#blocks = #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense)}>

// CHECK: indexing_maps = [affine_map<(d0, d1) -> (d0 * 2 + d1)>, affine_map<(d0, d1) -> (d0, d1)>]
// CHECK-SAME: sorted = true
func.func @one_block(%in: tensor<2xf32>, %out: tensor<2xf32, #blocks>) -> tensor<2xf32, #blocks> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%in : tensor<2xf32>) outs(%out : tensor<2xf32, #blocks>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<2xf32, #blocks>
  return %0 : tensor<2xf32, #blocks>
}
