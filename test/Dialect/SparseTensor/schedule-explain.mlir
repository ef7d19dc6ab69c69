// RUN: py-opt %s -split-input-file -sparse-schedule --explain -o /dev/null 2>&1 | FileCheck %s

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @all(%a: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d0, d1) under the mask 'all'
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

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @dense(%a: tensor<8xf32, #vector>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d0, d1) under the mask 'dense'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8xf32, #vector>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @dense_input(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d0, d1) under the mask 'dense-input'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @dense_output(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d0, d1) under the mask 'dense-output'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @undef(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d1, d0) under the mask 'undef'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @sparse_only(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32>, %out: tensor<8x8x8xf32>) -> tensor<8x8x8xf32> {
  // CHECK: remark: ordered the loops as (d2, d0, d1) under the mask 'sparse-only'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (j, i)>, affine_map<(i, j, k) -> (j, i, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32>) outs(%out : tensor<8x8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8x8xf32>
  return %0 : tensor<8x8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @cycle(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: converted operand 0 to 'tensor<8x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>>', because operand 0 needs d0 outside d1, and operand 1 needs d1 outside d0
  // CHECK: remark: ordered the loops as (d1, d0) under the mask 'dense-input'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t0 = arith.addf %x, %y : f32
    linalg.yield %t0 : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @gram(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  // CHECK: remark: converted operand 0 to 'tensor<8x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>>', because operand 0 needs d2 outside d0, and operand 1 needs d2 outside d1, and the sparse result, operand 2, needs 1 parallel loop(s) outermost
  // CHECK: remark: ordered the loops as (d0, d2, d1) under the mask 'dense'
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

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @out_of_blocks(%a: tensor<8x8xf32, #bsr>, %out: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  // CHECK: remark: converted operand 0 to 'tensor<8x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>>', because operand 0 splits d0 into blocks that operand 1 lacks
  // CHECK: remark: ordered the loops as (d0, d1) under the mask 'all'
  // CHECK: remark: the copy of operand 0 is not deallocated, since it may replace the result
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

#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @blocked_convolution(%a: tensor<8x8xf32, #bsr>, %b: tensor<3x3xf32>, %out: tensor<6x6xf32>) -> tensor<6x6xf32> {
  // CHECK: remark: converted operand 0 to 'tensor<8x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>>', because no loop can iterate over operand 0 at (d0 + d2) floordiv 2
  // CHECK: remark: ordered the loops as (d1, d0, d3, d2) under the mask 'undef'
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

#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @split(%a: tensor<8x8xf32, #bsr>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  // CHECK: remark: ordered the loops as (d0 floordiv 2, d1 floordiv 2, d0 mod 2, d1 mod 2) under the mask 'dense-input'
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #bsr>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}
