// RUN: py-opt %s -pre-sparsification-rewrite | FileCheck %s

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

// CHECK-LABEL: func @convert_is_fused
// CHECK: tensor.empty() : tensor<8xi32, #sparse>
// CHECK-NOT: sparse_tensor.convert
// CHECK: return
func.func @convert_is_fused(%a: tensor<8xi32>, %b: tensor<8xi32>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.addi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  %1 = sparse_tensor.convert %0 : tensor<8xi32> to tensor<8xi32, #sv>
  return %1 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @convert_of_a_zero_init_stays
// CHECK: sparse_tensor.convert
func.func @convert_of_a_zero_init_stays(%a: tensor<8x8xi32, #csr>, %b: tensor<8xi32>) -> tensor<8xi32> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<8x8xi32, #csr>, tensor<8xi32>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  %1 = sparse_tensor.convert %0 : tensor<8xi32, #sv> to tensor<8xi32>
  return %1 : tensor<8xi32>
}

// CHECK-LABEL: func @zeros
// CHECK: %[[EMPTY:.*]] = tensor.empty
// CHECK: return %[[EMPTY]]
func.func @zeros(%a: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.constant 0 : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @ones
// CHECK: linalg.generic
func.func @ones(%a: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.constant 1 : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @sampling_is_fused
// CHECK: linalg.generic {{.*}} ins(%arg0, %arg1, %arg2
// CHECK-NOT: linalg.generic
// CHECK: return
func.func @sampling_is_fused(%a: tensor<4x4xi32>, %b: tensor<4x4xi32>, %mask: tensor<4x4xi32, #csr>) -> tensor<4x4xi32> {
  %init = arith.constant dense<0> : tensor<4x4xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<4x4xi32>, tensor<4x4xi32>) outs(%init : tensor<4x4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32>
  %empty = tensor.empty() : tensor<4x4xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0, %mask : tensor<4x4xi32>, tensor<4x4xi32, #csr>) outs(%empty : tensor<4x4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32>
  return %1 : tensor<4x4xi32>
}

// CHECK-LABEL: func @nonzero_init_is_not_sampled
// CHECK: linalg.generic
// CHECK: linalg.generic
func.func @nonzero_init_is_not_sampled(%a: tensor<4x4xi32>, %b: tensor<4x4xi32>, %mask: tensor<4x4xi32, #csr>) -> tensor<4x4xi32> {
  %init = arith.constant dense<1> : tensor<4x4xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<4x4xi32>, tensor<4x4xi32>) outs(%init : tensor<4x4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32>
  %empty = tensor.empty() : tensor<4x4xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0, %mask : tensor<4x4xi32>, tensor<4x4xi32, #csr>) outs(%empty : tensor<4x4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32>
  return %1 : tensor<4x4xi32>
}

// CHECK-LABEL: func @minimum
// CHECK: sparse_tensor.unary
// CHECK: sparse_tensor.reduce
func.func @minimum(%a: tensor<8xi32, #sv>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.minsi %x, %out : i32
    linalg.yield %r : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: func @sum
// CHECK-NOT: sparse_tensor.reduce
// CHECK: return
func.func @sum(%a: tensor<8xi32, #sv>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.addi %x, %out : i32
    linalg.yield %r : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: func @select
// CHECK: sparse_tensor.binary
func.func @select(%a: tensor<8xi1>, %b: tensor<8xi32, #sv>, %c: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b, %c : tensor<8xi1>, tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i1, %y: i32, %z: i32, %out: i32):
    %r = arith.select %x, %y, %z : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @select_on_a_sparse_condition
// CHECK-NOT: sparse_tensor.binary
// CHECK: return
func.func @select_on_a_sparse_condition(%a: tensor<8xi1, #sv>, %b: tensor<8xi32, #sv>, %c: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b, %c : tensor<8xi1, #sv>, tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i1, %y: i32, %z: i32, %out: i32):
    %r = arith.select %x, %y, %z : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @cast
// CHECK: sparse_tensor.convert
func.func @cast(%a: tensor<8xi32, #sv>) -> tensor<?xi32, #sv> {
  %0 = tensor.cast %a : tensor<8xi32, #sv> to tensor<?xi32, #sv>
  return %0 : tensor<?xi32, #sv>
}

// CHECK-LABEL: func @cast_to_a_static_size
// CHECK: tensor.cast
func.func @cast_to_a_static_size(%a: tensor<?xi32, #sv>) -> tensor<8xi32, #sv> {
  %0 = tensor.cast %a : tensor<?xi32, #sv> to tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @slices_of_a_concat
// CHECK: %[[SLICE:.*]] = tensor.extract_slice
// CHECK: return %arg1, %[[SLICE]]
func.func @slices_of_a_concat(%a: tensor<8xi32>, %b: tensor<8xi32>) -> (tensor<8xi32>, tensor<8xi32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<8xi32>, tensor<8xi32>) -> tensor<16xi32>
  %1 = tensor.extract_slice %0[8] [8] [1] : tensor<16xi32> to tensor<8xi32>
  %2 = tensor.extract_slice %0[4] [8] [1] : tensor<16xi32> to tensor<8xi32>
  return %1, %2 : tensor<8xi32>, tensor<8xi32>
}
