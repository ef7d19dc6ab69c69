// RUN: py-opt %s -linalg-fold-unit-extent-dims --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @unit_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x?xi32>) -> tensor<1x?xi32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<1x?xi32> into tensor<?xi32>
// CHECK-NEXT:      %[[COLLAPSED_0:[^ ,:]+]] = tensor.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : tensor<1x?xi32> into tensor<?xi32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C1]] : tensor<1x?xi32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM]]) : tensor<?xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[COLLAPSED]], %[[COLLAPSED_0]] : tensor<?xi32>, tensor<?xi32>) outs(%[[EMPTY]] : tensor<?xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[IN_2:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX]] : index to i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[INDEX_CAST]], %[[IN_2]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<?xi32>
// CHECK-NEXT:      %[[DIM_1:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<1x?xi32>
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[GENERIC]] {{\[\[}}0, 1]] output_shape [1, %[[DIM_1]]] : tensor<?xi32> into tensor<1x?xi32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<1x?xi32>
// CHECK-NEXT:    }{{$}}
func.func @unit_loop(%a: tensor<1x?xi32>, %b: tensor<1x?xi32>) -> tensor<1x?xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x?xi32>) outs(%b : tensor<1x?xi32>) {
  ^bb0(%x: i32, %out: i32):
    %j = linalg.index 1 : index
    %0 = arith.index_cast %j : index to i32
    %1 = arith.addi %0, %out : i32
    linalg.yield %1 : i32
  } -> (tensor<1x?xi32>)
  return %r : tensor<1x?xi32>
}

// CHECK-LABEL:   func.func @buffers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<3x1xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<3xi32>) {
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<3x1xi32> into memref<3xi32>
// CHECK-NEXT:      linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[COLLAPSE_SHAPE]] : memref<3xi32>) outs(%[[ARG1]] : memref<3xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @buffers(%a: memref<3x1xi32>, %b: memref<3xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<3x1xi32>) outs(%b : memref<3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  }
  return
}

// CHECK-LABEL:   func.func @strided_buffer_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<3x1xi32, strided<[5, 1]>>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<3xi32>) {
// CHECK-NEXT:      linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]] : memref<3x1xi32, strided<[5, 1]>>) outs(%[[ARG1]] : memref<3xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @strided_buffer_is_kept(%a: memref<3x1xi32, strided<[5, 1]>>, %b: memref<3xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<3x1xi32, strided<[5, 1]>>) outs(%b : memref<3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  }
  return
}

// CHECK-LABEL:   func.func @pad(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x1xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> tensor<1x3xi32> {
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<1x1xi32> into tensor<1xi32>
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[COLLAPSED]] low[2] high[0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : i32
// CHECK-NEXT:      } : tensor<1xi32> to tensor<3xi32>
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[PADDED]] {{\[\[}}0, 1]] output_shape [1, 3] : tensor<3xi32> into tensor<1x3xi32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<1x3xi32>
// CHECK-NEXT:    }{{$}}
func.func @pad(%a: tensor<1x1xi32>, %s: i32) -> tensor<1x3xi32> {
  %r = tensor.pad %a low[0, 2] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %s : i32
  } : tensor<1x1xi32> to tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}

// CHECK-LABEL:   func.func @slices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 0] [1, 3] [1, 1] : tensor<4x3xi32> to tensor<3xi32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<4x3xi32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<4x3xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @slices(%a: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %s = tensor.extract_slice %a[1, 0] [1, 3] [1, 1] : tensor<4x3xi32> to tensor<1x3xi32>
  %r = tensor.insert_slice %s into %a[2, 0] [1, 3] [1, 1] : tensor<1x3xi32> into tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}
