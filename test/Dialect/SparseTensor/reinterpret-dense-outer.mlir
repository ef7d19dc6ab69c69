// RUN: py-opt %s -split-input-file -sparse-reinterpret-map='scope=only-generic loop-ordering-strategy=dense-outer' | FileCheck %s

// Nothing nests the two loops, so the one over the dense vector goes outside.
// CHECK: #map = affine_map<(d0, d1) -> (d0)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1)>
// CHECK: #map2 = affine_map<(d0, d1) -> ()>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// CHECK: func.func @total(%arg0: tensor<8xf32>, %arg1: tensor<8xf32, #sparse>, %arg2: tensor<f32>) -> tensor<f32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%arg0, %arg1 : tensor<8xf32>, tensor<8xf32, #sparse>) outs(%arg2 : tensor<f32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
// CHECK-NEXT: }
func.func @total(%a: tensor<8xf32>, %b: tensor<8xf32, #vector>, %out: tensor<f32>) -> tensor<f32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a, %b : tensor<8xf32>, tensor<8xf32, #vector>) outs(%out : tensor<f32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// Allocations are out of this scope.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @allocation(%arg0: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<8x8xf32, #sparse1>) outs(%2 : tensor<8x8xf32, #sparse1>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %3 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %4 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @allocation(%a: tensor<8x8xf32, #csc>) -> tensor<8x8xf32, #csc> {
  %out = tensor.empty() : tensor<8x8xf32, #csc>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csc>) outs(%out : tensor<8x8xf32, #csc>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32, #csc>
  return %0 : tensor<8x8xf32, #csc>
}
