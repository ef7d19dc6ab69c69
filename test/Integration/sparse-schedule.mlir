// REQUIRES: mlir-opt, mlir-runner
// RUN: py-opt %s -sparse-schedule | mlir-opt -sparsifier | mlir-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s

// Kernels that the reference cannot schedule. The expected values are those of the same program on dense tensors.

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
#bsr4 = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 4 : dense, j floordiv 4 : compressed, i mod 4 : dense, j mod 4 : dense)}>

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

func.func @matmul_into_columns(%a: tensor<8x8xf32, #csr>, %b: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csc> {
  %out = tensor.empty() : tensor<8x8xf32, #csc>
  %0 = linalg.matmul ins(%a, %b : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) outs(%out : tensor<8x8xf32, #csc>) -> tensor<8x8xf32, #csc>
  return %0 : tensor<8x8xf32, #csc>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f32
  %a = arith.constant dense<[
    [3.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 7.0],
    [1.0, 0.0, 4.0, 0.0, 0.0, 1.0, 0.0, 7.0],
    [0.0, 1.0, 0.0, 8.0, 0.0, 4.0, 0.0, 0.0],
    [7.0, 0.0, 0.0, 6.0, 0.0, 9.0, 0.0, 5.0],
    [8.0, 7.0, 0.0, 4.0, 0.0, 0.0, 9.0, 0.0],
    [8.0, 0.0, 3.0, 0.0, 8.0, 0.0, 0.0, 7.0],
    [0.0, 0.0, 0.0, 9.0, 0.0, 0.0, 0.0, 5.0],
    [9.0, 0.0, 0.0, 9.0, 0.0, 0.0, 6.0, 0.0]]> : tensor<8x8xf32>
  %b = arith.constant dense<[
    [0.0, 0.0, 0.0, 1.0, 9.0, 0.0, 0.0, 3.0],
    [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 2.0],
    [0.0, 0.0, 0.0, 5.0, 3.0, 5.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 5.0, 0.0, 0.0],
    [0.0, 0.0, 1.0, 0.0, 9.0, 7.0, 4.0, 0.0],
    [4.0, 0.0, 6.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [5.0, 0.0, 0.0, 1.0, 1.0, 4.0, 0.0, 0.0],
    [0.0, 0.0, 4.0, 7.0, 0.0, 2.0, 0.0, 0.0]]> : tensor<8x8xf32>
  %zero = arith.constant dense<0.0> : tensor<8x8xf32>
  %small_zero = arith.constant dense<0.0> : tensor<6x6xf32>
  %filter = arith.constant dense<[[1.0, 0.0, 2.0], [0.0, 3.0, 0.0], [4.0, 0.0, 5.0]]> : tensor<3x3xf32>
  %a_bsr = sparse_tensor.convert %a : tensor<8x8xf32> to tensor<8x8xf32, #bsr>
  %a_csc = sparse_tensor.convert %a : tensor<8x8xf32> to tensor<8x8xf32, #csc>
  %a_csr = sparse_tensor.convert %a : tensor<8x8xf32> to tensor<8x8xf32, #csr>
  %b_bsr4 = sparse_tensor.convert %b : tensor<8x8xf32> to tensor<8x8xf32, #bsr4>
  %b_csr = sparse_tensor.convert %b : tensor<8x8xf32> to tensor<8x8xf32, #csr>

  %gram = call @gram(%a_csr, %b_csr) : (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr>
  %gram.dense = sparse_tensor.convert %gram : tensor<8x8xf32, #csr> to tensor<8x8xf32>
  %gram.read = vector.transfer_read %gram.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 32, 0, 93, 66, 99, 109, 32, 11 ), ( 0, 0, 7, 5, 66, 54, 28, 0 ), ( 12, 0, 22, 0, 0, 0, 0, 8 ), ( 45, 0, 40, 112, 69, 152, 16, 0 ), ( 32, 0, 48, 0, 0, 0, 0, 0 ), ( 0, 0, 1, 20, 12, 65, 0, 2 ), ( 0, 0, 33, 42, 81, 75, 36, 0 ), ( 53, 0, 49, 12, 68, 45, 0, 35 ) )
  vector.print %gram.read : vector<8x8xf32>

  %sum_into_columns = call @sum_into_columns(%a_csr, %b_csr) : (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csc>
  %sum_into_columns.dense = sparse_tensor.convert %sum_into_columns : tensor<8x8xf32, #csc> to tensor<8x8xf32>
  %sum_into_columns.read = vector.transfer_read %sum_into_columns.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 3, 0, 0, 1, 9, 0, 0, 10 ), ( 1, 0, 5, 0, 0, 1, 0, 9 ), ( 0, 1, 0, 13, 3, 9, 0, 0 ), ( 7, 0, 0, 6, 0, 14, 0, 5 ), ( 8, 7, 1, 4, 9, 7, 13, 0 ), ( 12, 0, 9, 0, 8, 0, 0, 7 ), ( 5, 0, 0, 10, 1, 4, 0, 5 ), ( 9, 0, 4, 16, 0, 2, 6, 0 ) )
  vector.print %sum_into_columns.read : vector<8x8xf32>

  %two_against_two = call @two_against_two(%a_csr, %b_csr, %a_csr, %b_csr, %zero) : (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %two_against_two.dense = sparse_tensor.convert %two_against_two : tensor<8x8xf32> to tensor<8x8xf32>
  %two_against_two.read = vector.transfer_read %two_against_two.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 6, 1, 0, 8, 17, 12, 5, 19 ), ( 1, 0, 6, 0, 7, 1, 0, 9 ), ( 0, 6, 0, 13, 4, 18, 0, 4 ), ( 8, 0, 13, 12, 4, 14, 10, 21 ), ( 17, 7, 4, 4, 18, 15, 14, 0 ), ( 12, 1, 18, 14, 15, 0, 4, 9 ), ( 5, 0, 0, 10, 14, 4, 0, 11 ), ( 19, 9, 4, 21, 0, 9, 11, 0 ) )
  vector.print %two_against_two.read : vector<8x8xf32>

  %out_of_blocks = call @out_of_blocks(%a_bsr) : (tensor<8x8xf32, #bsr>) -> tensor<8x8xf32, #csr>
  %out_of_blocks.dense = sparse_tensor.convert %out_of_blocks : tensor<8x8xf32, #csr> to tensor<8x8xf32>
  %out_of_blocks.read = vector.transfer_read %out_of_blocks.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 3, 0, 0, 0, 0, 0, 0, 7 ), ( 1, 0, 4, 0, 0, 1, 0, 7 ), ( 0, 1, 0, 8, 0, 4, 0, 0 ), ( 7, 0, 0, 6, 0, 9, 0, 5 ), ( 8, 7, 0, 4, 0, 0, 9, 0 ), ( 8, 0, 3, 0, 8, 0, 0, 7 ), ( 0, 0, 0, 9, 0, 0, 0, 5 ), ( 9, 0, 0, 9, 0, 0, 6, 0 ) )
  vector.print %out_of_blocks.read : vector<8x8xf32>

  %into_blocks = call @into_blocks(%a_csr) : (tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #bsr>
  %into_blocks.dense = sparse_tensor.convert %into_blocks : tensor<8x8xf32, #bsr> to tensor<8x8xf32>
  %into_blocks.read = vector.transfer_read %into_blocks.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 3, 0, 0, 0, 0, 0, 0, 7 ), ( 1, 0, 4, 0, 0, 1, 0, 7 ), ( 0, 1, 0, 8, 0, 4, 0, 0 ), ( 7, 0, 0, 6, 0, 9, 0, 5 ), ( 8, 7, 0, 4, 0, 0, 9, 0 ), ( 8, 0, 3, 0, 8, 0, 0, 7 ), ( 0, 0, 0, 9, 0, 0, 0, 5 ), ( 9, 0, 0, 9, 0, 0, 6, 0 ) )
  vector.print %into_blocks.read : vector<8x8xf32>

  %block_sizes = call @block_sizes(%a_bsr, %b_bsr4, %zero) : (tensor<8x8xf32, #bsr>, tensor<8x8xf32, #bsr4>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %block_sizes.dense = sparse_tensor.convert %block_sizes : tensor<8x8xf32> to tensor<8x8xf32>
  %block_sizes.read = vector.transfer_read %block_sizes.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 3, 0, 0, 1, 9, 0, 0, 10 ), ( 1, 0, 5, 0, 0, 1, 0, 9 ), ( 0, 1, 0, 13, 3, 9, 0, 0 ), ( 7, 0, 0, 6, 0, 14, 0, 5 ), ( 8, 7, 1, 4, 9, 7, 13, 0 ), ( 12, 0, 9, 0, 8, 0, 0, 7 ), ( 5, 0, 0, 10, 1, 4, 0, 5 ), ( 9, 0, 4, 16, 0, 2, 6, 0 ) )
  vector.print %block_sizes.read : vector<8x8xf32>

  %blocked_convolution = call @blocked_convolution(%a_bsr, %filter, %small_zero) : (tensor<8x8xf32, #bsr>, tensor<3x3xf32>, tensor<6x6xf32>) -> tensor<6x6xf32>
  %blocked_convolution.dense = sparse_tensor.convert %blocked_convolution : tensor<6x6xf32> to tensor<6x6xf32>
  %blocked_convolution.read = vector.transfer_read %blocked_convolution.dense[%c0, %c0], %pad : tensor<6x6xf32>, vector<6x6xf32>
  // CHECK: ( ( 3, 56, 0, 52, 3, 30 ), ( 40, 30, 28, 71, 12, 76 ), ( 32, 65, 18, 32, 72, 4 ), ( 75, 12, 64, 24, 32, 81 ), ( 8, 69, 0, 64, 18, 25 ), ( 50, 45, 46, 36, 38, 14 ) )
  vector.print %blocked_convolution.read : vector<6x6xf32>

  %index_permuted = call @index_permuted(%a_csc, %zero) : (tensor<8x8xf32, #csc>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %index_permuted.dense = sparse_tensor.convert %index_permuted : tensor<8x8xf32> to tensor<8x8xf32>
  %index_permuted.read = vector.transfer_read %index_permuted.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 0, 0, 0, 0, 0, 0, 0, 0 ), ( 1, 0, 4, 0, 0, 1, 0, 7 ), ( 0, 2, 0, 16, 0, 8, 0, 0 ), ( 21, 0, 0, 18, 0, 27, 0, 15 ), ( 32, 28, 0, 16, 0, 0, 36, 0 ), ( 40, 0, 15, 0, 40, 0, 0, 35 ), ( 0, 0, 0, 54, 0, 0, 0, 30 ), ( 63, 0, 0, 63, 0, 0, 42, 0 ) )
  vector.print %index_permuted.read : vector<8x8xf32>

  %index_split = call @index_split(%a_bsr, %zero) : (tensor<8x8xf32, #bsr>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %index_split.dense = sparse_tensor.convert %index_split : tensor<8x8xf32> to tensor<8x8xf32>
  %index_split.read = vector.transfer_read %index_split.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 0, 0, 0, 0, 0, 0, 0, 0 ), ( 1, 0, 4, 0, 0, 1, 0, 7 ), ( 0, 2, 0, 16, 0, 8, 0, 0 ), ( 21, 0, 0, 18, 0, 27, 0, 15 ), ( 32, 28, 0, 16, 0, 0, 36, 0 ), ( 40, 0, 15, 0, 40, 0, 0, 35 ), ( 0, 0, 0, 54, 0, 0, 0, 30 ), ( 63, 0, 0, 63, 0, 0, 42, 0 ) )
  vector.print %index_split.read : vector<8x8xf32>

  %matmul_into_columns = call @matmul_into_columns(%a_csr, %b_csr) : (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csc>
  %matmul_into_columns.dense = sparse_tensor.convert %matmul_into_columns : tensor<8x8xf32, #csc> to tensor<8x8xf32>
  %matmul_into_columns.read = vector.transfer_read %matmul_into_columns.dense[%c0, %c0], %pad : tensor<8x8xf32>, vector<8x8xf32>
  // CHECK: ( ( 0, 0, 28, 52, 27, 14, 0, 9 ), ( 4, 0, 34, 70, 21, 34, 0, 3 ), ( 16, 0, 25, 0, 0, 40, 0, 2 ), ( 36, 0, 74, 42, 63, 40, 0, 21 ), ( 45, 0, 7, 17, 81, 56, 0, 38 ), ( 0, 0, 36, 72, 153, 85, 32, 24 ), ( 0, 0, 20, 35, 0, 55, 0, 0 ), ( 30, 0, 0, 15, 87, 69, 0, 27 ) )
  vector.print %matmul_into_columns.read : vector<8x8xf32>
  return
}
