// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -sparse-schedule -verify-diagnostics > %t
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect | diff - %t

// Each kernel is left as it was.

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csf = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed, j : compressed, k : compressed)}>
func.func @result_cycle(%a: tensor<8x8xf32, #csr>, %out: tensor<8x8x8xf32, #csf>) -> tensor<8x8x8xf32, #csf> {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: operand 0 needs d0 outside d1, and operand 1 needs d1 outside d0}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%out : tensor<8x8x8xf32, #csf>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8x8xf32, #csf>
  return %0 : tensor<8x8x8xf32, #csf>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @reduction_indexes_result(%a: tensor<8x8xf32, #csr>, %out: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: operand 0 needs d0 outside d1, and the sparse result, operand 1, needs 1 parallel loop(s) outermost}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["reduction", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #csr>) {
  ^bb0(%x: f32, %acc: f32):
    %sum = arith.addf %acc, %x : f32
    linalg.yield %sum : f32
  } -> tensor<8x8xf32, #csr>
  return %0 : tensor<8x8xf32, #csr>
}

// -----

#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @partial_block(%a: tensor<7x8xf32>, %out: tensor<7x8xf32, #bsr>) -> tensor<7x8xf32, #bsr> {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: the levels of operand 1 do not cover each index exactly once}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<7x8xf32>) outs(%out : tensor<7x8xf32, #bsr>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<7x8xf32, #bsr>
  return %0 : tensor<7x8xf32, #bsr>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @computed_result_index(%a: tensor<4x4xf32, #csc>, %out: tensor<8x4xf32, #csr>) -> tensor<8x4xf32, #csr> {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: no loop can iterate over operand 1 at d0 + d1}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x4xf32, #csc>) outs(%out : tensor<8x4xf32, #csr>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x4xf32, #csr>
  return %0 : tensor<8x4xf32, #csr>
}

// -----

#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @named(%a: tensor<7x8xf32>, %b: tensor<7x8xf32>, %out: tensor<7x8xf32, #bsr>) -> tensor<7x8xf32, #bsr> {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: the levels of operand 2 do not cover each index exactly once}}
  %0 = linalg.add ins(%a, %b : tensor<7x8xf32>, tensor<7x8xf32>) outs(%out : tensor<7x8xf32, #bsr>) -> tensor<7x8xf32, #bsr>
  return %0 : tensor<7x8xf32, #bsr>
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @two_results(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32>) {
  // expected-warning @+1 {{sparse kernel cannot be scheduled: expected one result and no memref operand}}
  %0:2 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csr>) outs(%b, %b : tensor<8x8xf32>, tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x, %x : f32, f32
  } -> (tensor<8x8xf32>, tensor<8x8xf32>)
  "my.use"(%0#0, %0#1) : (tensor<8x8xf32>, tensor<8x8xf32>) -> ()
  return
}
