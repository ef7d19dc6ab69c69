// RUN: py-opt %s -sparse-schedule -sparsification | FileCheck %s

// Formats and ops that the interpreter does not model.

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#batch = #sparse_tensor.encoding<{map = (i, j) -> (i : batch, j : compressed)}>
#nm = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>

// CHECK-LABEL: func @batch_level
// CHECK: memref.load %{{.*}}[%[[BATCH:.*]], %c0] : memref<4x?xindex>
// CHECK: memref.load %{{.*}}[%[[BATCH]], %{{.*}}] : memref<4x?xi32>
func.func @batch_level(%a: tensor<4x8xi32, #batch>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #batch>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @structured_level
// CHECK-NOT: sparse_tensor.positions
// CHECK: iter_args
// CHECK: %[[START:.*]] = arith.muli %{{.*}}, %c2 
// CHECK: arith.addi %[[START]], %c2
func.func @structured_level(%a: tensor<4x8xi32, #nm>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #nm>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @custom_reduction
// CHECK: iter_args(%{{.*}} = %c1_i32)
// CHECK: arith.muli
func.func @custom_reduction(%a: tensor<8xi32, #sv>, %init: tensor<i32>) -> tensor<i32> {
  %one = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %out: i32):
    %r = sparse_tensor.reduce %x, %out, %one : i32 {
      ^bb0(%u: i32, %v: i32):
        %s = arith.muli %u, %v : i32
        sparse_tensor.yield %s : i32
    }
    linalg.yield %r : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: func @padding
// CHECK-NOT: tensor.pad
// CHECK: arith.ori
// CHECK: scf.if
func.func @padding(%a: tensor<4x4xi32, #csr>, %b: tensor<8x8xi32>, %init: tensor<8x8xi32>) -> tensor<8x8xi32> {
  %zero = arith.constant 0 : i32
  %padded = tensor.pad %a low[2, 2] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<4x4xi32, #csr> to tensor<8x8xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%padded, %b : tensor<8x8xi32, #csr>, tensor<8x8xi32>) outs(%init : tensor<8x8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8x8xi32>
  return %0 : tensor<8x8xi32>
}
