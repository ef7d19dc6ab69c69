// RUN: py-opt %s -sparse-schedule -sparsification --verify-semantics | FileCheck %s

// Kernels whose result depends on coordinates at which no operand has an entry.

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#dv = #sparse_tensor.encoding<{map = (i) -> (i : dense)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>

// CHECK-LABEL: func @product_with_the_output
// CHECK: scf.while
// CHECK: memref.store %c0_i32
func.func @product_with_the_output(%a: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.muli %out, %x : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @row_product
// CHECK: scf.while
func.func @row_product(%a: tensor<4x8xi32, #dcsr>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4x8xi32, #dcsr>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.muli %out, %x : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @equal_zeros
// CHECK: memref.store %true
func.func @equal_zeros(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>, %init: tensor<8xi1>) -> tensor<8xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi1>) {
  ^bb0(%x: i32, %y: i32, %out: i1):
    %r = arith.cmpi eq, %x, %y : i32
    linalg.yield %r : i1
  } -> tensor<8xi1>
  return %0 : tensor<8xi1>
}

// CHECK-LABEL: func @sum_with_a_broadcast
// CHECK: scf.while
// CHECK: scf.if
func.func @sum_with_a_broadcast(%a: tensor<4x8xi32, #csr>, %b: tensor<4xi32>, %init: tensor<4x8xi32>) -> tensor<4x8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<4x8xi32, #csr>, tensor<4xi32>) outs(%init : tensor<4x8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.addi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<4x8xi32>
  return %0 : tensor<4x8xi32>
}

// CHECK-LABEL: func @dense_levels_are_cleared
// CHECK: linalg.fill
func.func @dense_levels_are_cleared(%a: tensor<8xi32, #sv>, %init: tensor<8xi32, #dv>) -> tensor<8xi32, #dv> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #dv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.addi %x, %x : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #dv>
  return %0 : tensor<8xi32, #dv>
}

// CHECK-LABEL: func @dense_op_into_a_sparse_output
// CHECK: tensor.insert
func.func @dense_op_into_a_sparse_output(%a: tensor<8xi32>, %b: tensor<8xi32>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32>, tensor<8xi32>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.maxsi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}
