// RUN: py-opt %s -sparse-schedule -sparsification=parallelization-strategy=dense-outer-loop --verify-semantics | FileCheck %s --check-prefix=OUTER
// RUN: py-opt %s -sparse-schedule -sparsification="parallelization-strategy=any-storage-any-loop sparse-emit-strategy=functional" --verify-semantics | FileCheck %s --check-prefix=ANY

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>

// OUTER-LABEL: func @rows
// OUTER: scf.parallel
// OUTER: scf.for
// ANY-LABEL: func @rows
// ANY: scf.parallel
// ANY: scf.parallel
// ANY: scf.reduce(
func.func @rows(%a: tensor<4x8xi32, #csr>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #csr>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// OUTER-LABEL: func @columns_would_race
// OUTER-NOT: scf.parallel
// OUTER: return
// ANY-LABEL: func @columns_would_race
// ANY: scf.for
// ANY: scf.parallel
func.func @columns_would_race(%a: tensor<4x8xi32, #csc>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #csc>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
