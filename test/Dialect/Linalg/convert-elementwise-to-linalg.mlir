// RUN: py-opt %s -convert-elementwise-to-linalg --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> ()>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @comparison(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xi32>) -> tensor<?xi1> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG0]] : tensor<?xi32>, tensor<?xi32>) outs(%[[ARG0]] : tensor<?xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[IN_0:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[IN_0]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<?xi32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xi32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM]]) : tensor<?xi1>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[GENERIC]] : tensor<?xi32>, tensor<?xi32>) outs(%[[EMPTY]] : tensor<?xi1>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[IN_0_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[IN_1]], %[[IN_0_1]] : i32
// CHECK-NEXT:        linalg.yield %[[CMPI]] : i1
// CHECK-NEXT:      } -> tensor<?xi1>
// CHECK-NEXT:      return %[[GENERIC_1]] : tensor<?xi1>
// CHECK-NEXT:    }
func.func @comparison(%a: tensor<?xi32>) -> tensor<?xi1> {
  %s = arith.muli %a, %a : tensor<?xi32>
  %r = arith.cmpi slt, %a, %s : tensor<?xi32>
  return %r : tensor<?xi1>
}

// CHECK-LABEL:   func.func @scalar_condition(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]], %[[ARG2]] : i1, tensor<4xi32>, tensor<4xi32>) outs(%[[ARG1]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i1, %[[IN_0:[^ ,:]+]]: i32, %[[IN_1:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[IN]], %[[IN_0]], %[[IN_1]] : i32
// CHECK-NEXT:        linalg.yield %[[SELECT]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:    }
func.func @scalar_condition(%c: i1, %a: tensor<4xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %r = arith.select %c, %a, %b : tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @vectors_are_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG1]] : vector<2xi8>
// CHECK-NEXT:      return %[[ADDI]] : vector<2xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @vectors_are_kept(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = arith.addi %a, %b : vector<2xi8>
  return %r : vector<2xi8>
}
