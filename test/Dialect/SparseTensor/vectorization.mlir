// RUN: py-opt %s -sparse-schedule -sparsification -cse -sparse-vectorization=vl=4 --verify-semantics | FileCheck %s
// RUN: py-opt %s -sparse-schedule -sparsification -cse -sparse-vectorization="vl=4 enable-vla-vectorization enable-simd-index32" | FileCheck %s --check-prefix=SCALABLE
// RUN: not py-opt %s -sparse-vectorization 2>&1 | FileCheck %s --check-prefix=ERROR

// SCALABLE: vector.vscale
// SCALABLE: vector<[4]xi32>
// ERROR: error: -sparse-vectorization needs a vector length, such as vl=8

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#dv = #sparse_tensor.encoding<{map = (i) -> (i : dense)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

// CHECK-LABEL: func @indirect
// CHECK: affine.min
// CHECK: vector.maskedload
// CHECK: vector.gather
// CHECK: vector.scatter
func.func @indirect(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @whole_vectors_need_no_mask
// CHECK-NOT: vector.create_mask
// CHECK: vector.{{(masked)?}}store
func.func @whole_vectors_need_no_mask(%a: tensor<8xi32, #dv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #dv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @reduction
// CHECK: iter_args({{.*}}) -> (vector<4xi32>)
// CHECK: arith.select
// CHECK: vector.reduction <add>
func.func @reduction(%a: tensor<4x8xi32, #csr>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #csr>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @chained_reductions
// CHECK: scf.while
// CHECK: -> (vector<4xi32>)
// CHECK-NOT: vector.reduction
// CHECK: -> (vector<4xi32>)
// CHECK: vector.reduction
func.func @chained_reductions(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %s = arith.addi %x, %y : i32
    %r = arith.addi %out, %s : i32
    linalg.yield %r : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: func @masked_divisor_stays_scalar
// CHECK-NOT: vector.
// CHECK: return
func.func @masked_divisor_stays_scalar(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %hundred = arith.constant 100 : i32
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %q = arith.divui %hundred, %y : i32
    %r = arith.muli %x, %q : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}
