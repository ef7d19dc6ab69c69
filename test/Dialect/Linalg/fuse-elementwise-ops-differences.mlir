// RUN: py-opt %s -linalg-fuse-elementwise-ops --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0) -> (d0, 0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @broadcast_of_accumulating_producer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<4xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG2]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "parallel"]} ins(%[[GENERIC]] : tensor<4xi32>) outs(%[[ARG1]] : tensor<4x3xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[IN_1]], %[[OUT_1]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI_1]] : i32
// CHECK-NEXT:      } -> tensor<4x3xi32>
// CHECK-NEXT:      return %[[GENERIC_1]] : tensor<4x3xi32>
// CHECK-NEXT:    }
func.func @broadcast_of_accumulating_producer(%a: tensor<4xi32>, %b: tensor<4x3xi32>, %c: tensor<4xi32>) -> tensor<4x3xi32> {
  %p = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%p : tensor<4xi32>) outs(%b : tensor<4x3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<4x3xi32>)
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @first_column_only(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP3]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG1]] : tensor<4x3xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<4x3xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4x3xi32>
// CHECK-NEXT:    }
func.func @first_column_only(%a: tensor<4xi32>, %b: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, 0)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%b : tensor<4x3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.muli %x, %x : i32
    linalg.yield %0 : i32
  } -> (tensor<4x3xi32>)
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @reduction_may_be_empty(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP1]]], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]] : tensor<4x?xi32>) outs(%[[ARG1]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:    }
func.func @reduction_may_be_empty(%a: tensor<4x?xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4x?xi32>) outs(%b : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.muli %x, %x : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @producer_with_effects(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        vector.print %[[IN]] : i32
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "parallel"]} ins(%[[GENERIC]] : tensor<4xi32>) outs(%[[ARG1]] : tensor<4x3xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN_1]], %[[OUT_1]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<4x3xi32>
// CHECK-NEXT:      return %[[GENERIC_1]] : tensor<4x3xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @producer_with_effects(%a: tensor<4xi32>, %b: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %p = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    vector.print %x : i32
    %0 = arith.muli %x, %x : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%p : tensor<4xi32>) outs(%b : tensor<4x3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<4x3xi32>)
  return %r : tensor<4x3xi32>
}
