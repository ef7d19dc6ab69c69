// RUN: py-opt %s -sparse-schedule -sparsification --explain 2>&1 | FileCheck %s

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>

// CHECK-DAG: sparse kernel not sparsified: 'arith.maxsi' has a sparse operand, and may be nonzero where that is zero
func.func @not_zero_preserving(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.maxsi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-DAG: sparse kernel not sparsified: 'arith.divsi' has a sparse operand
func.func @sparse_divisor(%a: tensor<8xi32>, %b: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.divsi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-DAG: sparse kernel not sparsified: the reduction negates its accumulator
func.func @negated_accumulator(%a: tensor<8xi32, #sv>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.subi %x, %out : i32
    linalg.yield %r : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-DAG: sparse kernel not sparsified: the sparse output gains entries, but its init is not a new, empty tensor
func.func @existing_output(%a: tensor<8xi32, #sv>, %init: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.addi %x, %out : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

#unordered = #sparse_tensor.encoding<{map = (i) -> (i : compressed(nonordered))}>

// CHECK-DAG: sparse kernel not sparsified: loop d0 needs the coordinates of operand 0 in order, but they are unordered
func.func @merge_of_an_unordered_level(%a: tensor<8xi32, #unordered>, %b: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.add ins(%a, %b : tensor<8xi32, #unordered>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  return %0 : tensor<8xi32>
}
