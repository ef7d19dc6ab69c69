// RUN: py-opt %s -split-input-file -sparse-schedule | FileCheck %s

// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
// CHECK: #map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @named(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1 : tensor<8x8xf32, #sparse>, tensor<8x8xf32>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @named(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// A named op on dense tensors stays named.
// CHECK: func.func @named_dense(%arg0: tensor<8x8xf32>, %arg1: tensor<8x8xf32>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.matmul ins(%arg0, %arg1 : tensor<8x8xf32>, tensor<8x8xf32>) outs(%arg2 : tensor<8x8xf32>) -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @named_dense(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<8x8xf32>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// Nothing nests the two loops, so the later one goes outside.
// CHECK: #map = affine_map<(d0, d1) -> (d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d0)>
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

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @index_permuted(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<8x8xf32, #sparse1>) outs(%arg1 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %2 = linalg.index 1 : index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i32
// CHECK-NEXT: %4 = arith.sitofp %3 : i32 to f32
// CHECK-NEXT: %5 = arith.mulf %in, %4 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %1 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @index_permuted(%a: tensor<8x8xf32, #csc>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csc>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %f = arith.sitofp %n : i32 to f32
    %t = arith.mulf %x, %f : f32
    linalg.yield %t : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3) -> (d0 * 2 + d2, d1 * 2 + d3)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @index_split(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<4x4x2x2xf32, #sparse1>) outs(%arg1 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %2 = linalg.index 0 : index
// CHECK-NEXT: %3 = arith.muli %2, %c2 : index
// CHECK-NEXT: %4 = linalg.index 2 : index
// CHECK-NEXT: %5 = arith.addi %3, %4 : index
// CHECK-NEXT: %6 = arith.index_cast %5 : index to i32
// CHECK-NEXT: %7 = arith.sitofp %6 : i32 to f32
// CHECK-NEXT: %8 = arith.mulf %in, %7 : f32
// CHECK-NEXT: linalg.yield %8 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %1 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @index_split(%a: tensor<8x8xf32, #bsr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #bsr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %f = arith.sitofp %n : i32 to f32
    %t = arith.mulf %x, %f : f32
    linalg.yield %t : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
// CHECK: #map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @gram(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%2, %arg1 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) outs(%0 : tensor<8x8xf32, #sparse>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %4 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %5 = arith.addf %out, %4 : f32
// CHECK-NEXT: linalg.yield %5 : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %3 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @gram(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  %out = tensor.empty() : tensor<8x8xf32, #csr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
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

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @sum_into_columns(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse1> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.convert %arg1 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %3 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %2 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %4 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) outs(%0 : tensor<8x8xf32, #sparse>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %7 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %7 : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: bufferization.dealloc_tensor %2 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %6 = sparse_tensor.reinterpret_map %5 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %6 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @sum_into_columns(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csc> {
  %out = tensor.empty() : tensor<8x8xf32, #csc>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #csc>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32, #csc>
  return %0 : tensor<8x8xf32, #csc>
}

// -----

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @two_against_two(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>, %arg2: tensor<8x8xf32, #sparse>, %arg3: tensor<8x8xf32, #sparse>, %arg4: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg1 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %3 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %4 = linalg.generic {indexing_maps = [#map, #map, #map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%2, %3, %arg2, %arg3 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) outs(%arg4 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %in_1: f32, %in_2: f32, %out: f32):
// CHECK-NEXT: %5 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: %6 = arith.addf %5, %in_1 : f32
// CHECK-NEXT: %7 = arith.addf %6, %in_2 : f32
// CHECK-NEXT: linalg.yield %7 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %4 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @two_against_two(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>, %c: tensor<8x8xf32, #csr>, %d: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b, %c, %d : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32, %w: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    %t1 = arith.addf %t0, %z : f32
    %t2 = arith.addf %t1, %w : f32
    linalg.yield %t2 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @out_of_blocks(%arg0: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse1> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<8x8xf32, #sparse1>) outs(%0 : tensor<8x8xf32, #sparse1>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %2 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @out_of_blocks(%a: tensor<8x8xf32, #bsr>) -> tensor<8x8xf32, #csr> {
  %out = tensor.empty() : tensor<8x8xf32, #csr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #bsr>) outs(%out : tensor<8x8xf32, #csr>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32, #csr>
  return %0 : tensor<8x8xf32, #csr>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : compressed, d1 mod 2 : compressed) }>
// CHECK: #sparse4 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : compressed, d3 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @into_blocks(%arg0: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse1> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<4x4x2x2xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse3>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #sparse3> to tensor<4x4x2x2xf32, #sparse4>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2 : tensor<4x4x2x2xf32, #sparse4>) outs(%0 : tensor<4x4x2x2xf32, #sparse2>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<4x4x2x2xf32, #sparse2>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<8x8xf32, #sparse3>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %3 : tensor<4x4x2x2xf32, #sparse2> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %4 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @into_blocks(%a: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #bsr> {
  %out = tensor.empty() : tensor<8x8xf32, #bsr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #bsr>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32, #bsr>
  return %0 : tensor<8x8xf32, #bsr>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3) -> (d0 * 4 + d2, d1 * 4 + d3)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 4 : dense, d1 floordiv 4 : compressed, d0 mod 4 : dense, d1 mod 4 : dense) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 4 : dense, d1 floordiv 4 : compressed, d0 mod 4 : compressed, d1 mod 4 : compressed) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : compressed, d3 : compressed) }>
// CHECK: #sparse4 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
#bsr4 = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 4 : dense, j floordiv 4 : compressed, i mod 4 : dense, j mod 4 : dense)}>
// CHECK: func.func @block_sizes(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse1>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse2> to tensor<2x2x4x4xf32, #sparse3>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %arg1 : tensor<8x8xf32, #sparse1> to tensor<2x2x4x4xf32, #sparse4>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %2 : tensor<2x2x4x4xf32, #sparse3>, tensor<2x2x4x4xf32, #sparse4>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %4 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %4 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse2>
// CHECK-NEXT: return %3 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @block_sizes(%a: tensor<8x8xf32, #bsr>, %b: tensor<8x8xf32, #bsr4>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #bsr>, tensor<8x8xf32, #bsr4>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
// CHECK: #map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
// CHECK: #map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @blocked_convolution(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<3x3xf32>, %arg2: tensor<6x6xf32>) -> tensor<6x6xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse2>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%1, %arg1 : tensor<8x8xf32, #sparse2>, tensor<3x3xf32>) outs(%arg2 : tensor<6x6xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %4 = arith.addf %out, %3 : f32
// CHECK-NEXT: linalg.yield %4 : f32
// CHECK-NEXT: } -> tensor<6x6xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %2 : tensor<6x6xf32>
// CHECK-NEXT: }
func.func @blocked_convolution(%a: tensor<8x8xf32, #bsr>, %b: tensor<3x3xf32>, %out: tensor<6x6xf32>) -> tensor<6x6xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, p, q) -> (i + p, j + q)>, affine_map<(i, j, p, q) -> (p, q)>, affine_map<(i, j, p, q) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%a, %b : tensor<8x8xf32, #bsr>, tensor<3x3xf32>) outs(%out : tensor<6x6xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.mulf %x, %y : f32
    %sum = arith.addf %acc, %t0 : f32
    linalg.yield %sum : f32
  } -> tensor<6x6xf32>
  return %0 : tensor<6x6xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK: #map1 = affine_map<(d0, d1, d2) -> (d0 * 2 + d2, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense) }>
#rows = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j : compressed, i mod 2 : dense)}>
// CHECK: func.func @partly_blocked(%arg0: tensor<4x6xf32, #sparse>, %arg1: tensor<4x6xf32>) -> tensor<4x6xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x6xf32, #sparse> to tensor<2x6x2xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x6x2xf32, #sparse1>) outs(%arg1 : tensor<4x6xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<4x6xf32>
// CHECK-NEXT: return %1 : tensor<4x6xf32>
// CHECK-NEXT: }
func.func @partly_blocked(%a: tensor<4x6xf32, #rows>, %out: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xf32, #rows>) outs(%out : tensor<4x6xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<4x6xf32>
  return %0 : tensor<4x6xf32>
}

// -----

// A constant subscript does not free the levels around it.
// CHECK: #map = affine_map<(d0, d1) -> (d0, 1, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed, d1 : compressed, d2 : compressed) }>
#csf = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed, j : compressed, k : compressed)}>
// CHECK: func.func @constant_subscript(%arg0: tensor<8x2x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<8x2x8xf32, #sparse>) outs(%arg1 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @constant_subscript(%a: tensor<8x2x8xf32, #csf>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, 1, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x2x8xf32, #csf>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// The slices follow their dimensions.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(0, 4, 1)>, d1 : #sparse_tensor<slice(2, 6, 2)>) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(2, 6, 2)>, d1 : #sparse_tensor<slice(0, 4, 1)>) -> (d0 : dense, d1 : compressed) }>
#window = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 4, 1)>, j : #sparse_tensor<slice(2, 6, 2)>) -> (j : dense, i : compressed)}>
// CHECK: func.func @slice(%arg0: tensor<4x6xf32, #sparse>, %arg1: tensor<4x6xf32>) -> tensor<4x6xf32> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x6xf32, #sparse> to tensor<6x4xf32, #sparse1>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<6x4xf32, #sparse1>) outs(%arg1 : tensor<4x6xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<4x6xf32>
// CHECK-NEXT: return %1 : tensor<4x6xf32>
// CHECK-NEXT: }
func.func @slice(%a: tensor<4x6xf32, #window>, %out: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xf32, #window>) outs(%out : tensor<4x6xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<4x6xf32>
  return %0 : tensor<4x6xf32>
}

// -----

// A row number above 255 does not fit the coordinates of the original.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), crdWidth = 8 }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), crdWidth = 8}>
// CHECK: func.func @widened(%arg0: tensor<300x8xf32, #sparse>, %arg1: tensor<8x300xf32, #sparse1>, %arg2: tensor<300x8xf32>) -> tensor<300x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<300x8xf32, #sparse> to tensor<300x8xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<300x8xf32, #sparse2> to tensor<8x300xf32, #sparse1>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg1 : tensor<8x300xf32, #sparse1>, tensor<8x300xf32, #sparse1>) outs(%arg2 : tensor<300x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<300x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<300x8xf32, #sparse2>
// CHECK-NEXT: return %2 : tensor<300x8xf32>
// CHECK-NEXT: }
func.func @widened(%a: tensor<300x8xf32, #narrow>, %b: tensor<8x300xf32, #csr>, %out: tensor<300x8xf32>) -> tensor<300x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<300x8xf32, #narrow>, tensor<8x300xf32, #csr>) outs(%out : tensor<300x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<300x8xf32>
  return %0 : tensor<300x8xf32>
}

// -----

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), crdWidth = 8 }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed), crdWidth = 8 }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), crdWidth = 8}>
// CHECK: func.func @not_widened(%arg0: tensor<256x8xf32, #sparse>, %arg1: tensor<8x256xf32, #sparse1>, %arg2: tensor<256x8xf32>) -> tensor<256x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<256x8xf32, #sparse> to tensor<256x8xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<256x8xf32, #sparse2> to tensor<8x256xf32, #sparse>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg1 : tensor<8x256xf32, #sparse>, tensor<8x256xf32, #sparse1>) outs(%arg2 : tensor<256x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<256x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<256x8xf32, #sparse2>
// CHECK-NEXT: return %2 : tensor<256x8xf32>
// CHECK-NEXT: }
func.func @not_widened(%a: tensor<256x8xf32, #narrow>, %b: tensor<8x256xf32, #csr>, %out: tensor<256x8xf32>) -> tensor<256x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<256x8xf32, #narrow>, tensor<8x256xf32, #csr>) outs(%out : tensor<256x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<256x8xf32>
  return %0 : tensor<256x8xf32>
}

// -----

// A column may hold more than two of four entries.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : structured[2, 4]) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#two_of_four = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[2, 4])}>
// CHECK: func.func @no_longer_structured(%arg0: tensor<4x4xf32, #sparse>, %arg1: tensor<4x4xf32, #sparse1>, %arg2: tensor<4x4xf32>) -> tensor<4x4xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<4x4xf32, #sparse> to tensor<4x4xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<4x4xf32, #sparse2> to tensor<4x4xf32, #sparse1>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg1 : tensor<4x4xf32, #sparse1>, tensor<4x4xf32, #sparse1>) outs(%arg2 : tensor<4x4xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<4x4xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<4x4xf32, #sparse2>
// CHECK-NEXT: return %2 : tensor<4x4xf32>
// CHECK-NEXT: }
func.func @no_longer_structured(%a: tensor<4x4xf32, #two_of_four>, %b: tensor<4x4xf32, #csr>, %out: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<4x4xf32, #two_of_four>, tensor<4x4xf32, #csr>) outs(%out : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// -----

// A column may hold several entries.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : singleton) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : compressed(nonunique), d0 : singleton) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#one_per_row = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : singleton)}>
// CHECK: func.func @no_longer_unique(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse1>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse2> to tensor<8x8xf32, #sparse3>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg1 : tensor<8x8xf32, #sparse3>, tensor<8x8xf32, #sparse1>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse2>
// CHECK-NEXT: return %2 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @no_longer_unique(%a: tensor<8x8xf32, #one_per_row>, %b: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #one_per_row>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// The copy is the answer, and a later pass may return it in place of the result, so it stays.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @transposed(%arg0: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<8x8xf32, #sparse>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<8x8xf32, #sparse>) outs(%0 : tensor<8x8xf32, #sparse>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %3 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @transposed(%a: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  %out = tensor.empty() : tensor<8x8xf32, #csr>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #csr>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32, #csr>
  return %0 : tensor<8x8xf32, #csr>
}

// -----

// Only the copy is freed.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @same_tensor_twice(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>, %arg2: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %arg0 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) outs(%arg2 : tensor<8x8xf32>) attrs = {sorted = true} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %3 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %2 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @same_tensor_twice(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %a : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}
