// RUN: py-opt %s -split-input-file -sparse-reinterpret-map | FileCheck %s

// Already in storage order.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @rows(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<8x8xf32, #sparse>) outs(%arg1 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @rows(%a: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// A dense kernel is left alone.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: func.func @dense(%arg0: tensor<8x8xf32>, %arg1: tensor<8x8xf32>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<8x8xf32>, tensor<8x8xf32>) outs(%arg2 : tensor<8x8xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @dense(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// The sparse input outranks the dense output.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @columns(%arg0: tensor<4x8xf32, #sparse>, %arg1: tensor<4x8xf32>) -> tensor<4x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x8xf32, #sparse> to tensor<8x4xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<8x4xf32, #sparse1>) outs(%arg1 : tensor<4x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<4x8xf32>
// CHECK-NEXT: return %1 : tensor<4x8xf32>
// CHECK-NEXT: }
func.func @columns(%a: tensor<4x8xf32, #csc>, %out: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x8xf32, #csc>) outs(%out : tensor<4x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// -----

// The reduction moves out of the last level of the result.
// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
// CHECK: #map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @matmul(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) outs(%0 : tensor<8x8xf32, #sparse>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %1 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @matmul(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  %out = tensor.empty() : tensor<8x8xf32, #csr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #csr>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<8x8xf32, #csr>
  return %0 : tensor<8x8xf32, #csr>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3, d4) -> (d1 * 2 + d3, d4)>
// CHECK: #map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d2, d4)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @blocked(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "reduction", "parallel"]} ins(%0, %arg1 : tensor<4x4x2x2xf32, #sparse1>, tensor<8x8xf32>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %1 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @blocked(%a: tensor<8x8xf32, #bsr>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #bsr>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @blocked_result(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %arg1 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %2 : tensor<4x4x2x2xf32, #sparse1>, tensor<4x4x2x2xf32, #sparse1>) outs(%0 : tensor<4x4x2x2xf32, #sparse1>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %5 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %3 : tensor<4x4x2x2xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %4 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @blocked_result(%a: tensor<8x8xf32, #bsr>, %b: tensor<8x8xf32, #bsr>) -> tensor<8x8xf32, #bsr> {
  %out = tensor.empty() : tensor<8x8xf32, #bsr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #bsr>, tensor<8x8xf32, #bsr>) outs(%out : tensor<8x8xf32, #bsr>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32, #bsr>
  return %0 : tensor<8x8xf32, #bsr>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3) -> (d1 * 4 + d2, d3)>
// CHECK: #map2 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : dense, d1 : dense, d2 : structured[2, 4]) }>
#pruned = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>
// CHECK: func.func @structured(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x2x4xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "reduction", "parallel"]} ins(%0, %arg1 : tensor<8x2x4xf32, #sparse1>, tensor<8x8xf32>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %1 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @structured(%a: tensor<8x8xf32, #pruned>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #pruned>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d0)>
// CHECK: #map2 = affine_map<(d0, d1) -> (d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
// CHECK: func.func @singleton(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<8x8xf32, #sparse>, tensor<8xf32>) outs(%arg2 : tensor<8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<8xf32>
// CHECK-NEXT: return %0 : tensor<8xf32>
// CHECK-NEXT: }
func.func @singleton(%a: tensor<8x8xf32, #coo>, %b: tensor<8xf32>, %out: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #coo>, tensor<8xf32>) outs(%out : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK: #map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : batch, d2 : loose_compressed, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : batch, d1 : loose_compressed, d2 : compressed) }>
#batched = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, j : loose_compressed, i : compressed)}>
// CHECK: func.func @batched(%arg0: tensor<2x8x8xf32, #sparse>, %arg1: tensor<2x8xf32>) -> tensor<2x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<2x8x8xf32, #sparse> to tensor<2x8x8xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%0 : tensor<2x8x8xf32, #sparse1>) outs(%arg1 : tensor<2x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %2 = arith.addf %out, %in : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x8xf32>
// CHECK-NEXT: return %1 : tensor<2x8xf32>
// CHECK-NEXT: }
func.func @batched(%a: tensor<2x8x8xf32, #batched>, %out: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(b, i, j) -> (b, i, j)>, affine_map<(b, i, j) -> (b, i)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a : tensor<2x8x8xf32, #batched>) outs(%out : tensor<2x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    %sum = arith.addf %acc, %x : f32
    linalg.yield %sum : f32
  } -> tensor<2x8xf32>
  return %0 : tensor<2x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
// CHECK: #map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @convolution(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<3x3xf32>, %arg2: tensor<6x6xf32>) -> tensor<6x6xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%0, %arg1 : tensor<8x8xf32, #sparse1>, tensor<3x3xf32>) outs(%arg2 : tensor<6x6xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %2 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<6x6xf32>
// CHECK-NEXT: return %1 : tensor<6x6xf32>
// CHECK-NEXT: }
func.func @convolution(%a: tensor<8x8xf32, #csc>, %b: tensor<3x3xf32>, %out: tensor<6x6xf32>) -> tensor<6x6xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, p, q) -> (i + p, j + q)>, affine_map<(i, j, p, q) -> (p, q)>, affine_map<(i, j, p, q) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #csc>, tensor<3x3xf32>) outs(%out : tensor<6x6xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<6x6xf32>
  return %0 : tensor<6x6xf32>
}

// -----

// A sorted kernel keeps its order, and loses its maps.
// CHECK: #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @sorted(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<8x8xf32, #sparse1>) outs(%arg1 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %1 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @sorted(%a: tensor<8x8xf32, #csc>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csc>) outs(%out : tensor<8x8xf32>) attrs = {sorted = true} {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// One input is transposed to break the cycle, and its copy is freed.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
// CHECK: func.func @cycle(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse1>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse2> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg1 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse1>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse2>
// CHECK-NEXT: return %2 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @cycle(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #dcsr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #dcsr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}
// CHECK: func.func @free(%arg0: tensor<8xf32>) {
// CHECK-NEXT: bufferization.dealloc_tensor %arg0 : tensor<8xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @free(%t: tensor<8xf32>) {
  bufferization.dealloc_tensor %t : tensor<8xf32>
  return
}
