// RUN: py-opt %s -fold-tensor-subset-ops --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @read(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> vector<2xi32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C1]], %[[C2]]], %[[ARG1]] {in_bounds = [true], permutation_map = #[[$MAP]]} : tensor<4x3xi32>, vector<2xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<2xi32>
// CHECK-NEXT:    }
func.func @read(%a: tensor<4x3xi32>, %s: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %t = tensor.extract_slice %a[1, 2] [2, 1] [1, 1] : tensor<4x3xi32> to tensor<2xi32>
  %r = vector.transfer_read %t[%c0], %s {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL:   func.func @strided_read_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> vector<2xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 2] [2, 1] [2, 1] : tensor<4x3xi32> to tensor<2xi32>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[EXTRACTED_SLICE]][%[[C0]]], %[[ARG1]] {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<2xi32>
// CHECK-NEXT:    }
func.func @strided_read_is_kept(%a: tensor<4x3xi32>, %s: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %t = tensor.extract_slice %a[1, 2] [2, 1] [2, 1] : tensor<4x3xi32> to tensor<2xi32>
  %r = vector.transfer_read %t[%c0], %s {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL:   func.func @write(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[ARG2]], %[[ARG0]][%[[C2]], %[[C0]]] {in_bounds = [true]} : vector<3xi32>, tensor<4x3xi32>
// CHECK-NEXT:      return %[[TRANSFER_WRITE]] : tensor<4x3xi32>
// CHECK-NEXT:    }
func.func @write(%a: tensor<4x3xi32>, %b: tensor<3xi32>, %v: vector<3xi32>) -> tensor<4x3xi32> {
  %c0 = arith.constant 0 : index
  %w = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<3xi32>, tensor<3xi32>
  %r = tensor.insert_slice %w into %a[2, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @partial_write_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[ARG2]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<2xi32>, tensor<3xi32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[TRANSFER_WRITE]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<4x3xi32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<4x3xi32>
// CHECK-NEXT:    }
func.func @partial_write_is_kept(%a: tensor<4x3xi32>, %b: tensor<3xi32>, %v: vector<2xi32>) -> tensor<4x3xi32> {
  %c0 = arith.constant 0 : index
  %w = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<3xi32>
  %r = tensor.insert_slice %w into %a[2, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @nested_insertions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG2]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<4x3xi32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<4x3xi32>
// CHECK-NEXT:    }
func.func @nested_insertions(%a: tensor<4x3xi32>, %b: tensor<1x3xi32>, %c: tensor<3xi32>) -> tensor<4x3xi32> {
  %w = tensor.insert_slice %c into %b[0, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<1x3xi32>
  %r = tensor.insert_slice %w into %a[2, 0] [1, 3] [1, 1] : tensor<1x3xi32> into tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @partial_insertion_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<2xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG2]] into %[[ARG1]][0, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<1x3xi32>
// CHECK-NEXT:      %[[INSERTED_SLICE_0:[^ ,:]+]] = tensor.insert_slice %[[INSERTED_SLICE]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<1x3xi32> into tensor<4x3xi32>
// CHECK-NEXT:      return %[[INSERTED_SLICE_0]] : tensor<4x3xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @partial_insertion_is_kept(%a: tensor<4x3xi32>, %b: tensor<1x3xi32>, %c: tensor<2xi32>) -> tensor<4x3xi32> {
  %w = tensor.insert_slice %c into %b[0, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<1x3xi32>
  %r = tensor.insert_slice %w into %a[2, 0] [1, 3] [1, 1] : tensor<1x3xi32> into tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}
