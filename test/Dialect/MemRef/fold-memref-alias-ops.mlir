// RUN: py-opt %s -fold-memref-alias-ops | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 2 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @scalar_accesses(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x6xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG2]]]
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG1]], %[[APPLY]]] : memref<8x6xf32>
// CHECK-NEXT:      %[[DELINEARIZE_INDEX:[^ ,:]+]]:2 = affine.delinearize_index %[[ARG1]] into (8, 6) : index, index
// CHECK-NEXT:      memref.store %[[LOAD]], %[[ARG0]][%[[DELINEARIZE_INDEX]]#0, %[[DELINEARIZE_INDEX]]#1] : memref<8x6xf32>
// CHECK-NEXT:      %[[LINEARIZE_INDEX:[^ ,:]+]] = affine.linearize_index disjoint [%[[ARG1]], %[[ARG2]]] by (2, 4) : index
// CHECK-NEXT:      memref.store %[[LOAD]], %[[ARG0]][%[[LINEARIZE_INDEX]], %[[ARG2]]] : memref<8x6xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @scalar_accesses(%m: memref<8x6xf32>, %i: index, %j: index) {
  %row = memref.subview %m[%i, 1] [1, 3] [1, 2] : memref<8x6xf32> to memref<3xf32, strided<[2], offset: ?>>
  %x = memref.load %row[%j] : memref<3xf32, strided<[2], offset: ?>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<8x6xf32> into memref<48xf32>
  memref.store %x, %flat[%i] : memref<48xf32>
  %tiles = memref.expand_shape %m [[0, 1], [2]] output_shape [2, 4, 6] : memref<8x6xf32> into memref<2x4x6xf32>
  memref.store %x, %tiles[%i, %j, %j] : memref<2x4x6xf32>
  return
}
// CHECK-LABEL:   func.func @nested_subviews(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<9xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> (vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][3] [3] [1] : memref<9xf32> to memref<3xf32, strided<[1], offset: 3>>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[APPLY]]], %[[ARG2]] {in_bounds = [true]} : memref<9xf32>, vector<2xf32>
// CHECK-NEXT:      %[[TRANSFER_READ_1:[^ ,:]+]] = vector.transfer_read %[[SUBVIEW]][%[[ARG1]]], %[[ARG2]] : memref<3xf32, strided<[1], offset: 3>>, vector<2xf32>
// CHECK-NEXT:      return %[[TRANSFER_READ]], %[[TRANSFER_READ_1]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:    }
func.func @nested_subviews(%m: memref<9xf32>, %i: index, %pad: f32) -> (vector<2xf32>, vector<2xf32>) {
  %outer = memref.subview %m[1] [6] [1] : memref<9xf32> to memref<6xf32, strided<[1], offset: 1>>
  %inner = memref.subview %outer[2] [3] [1] : memref<6xf32, strided<[1], offset: 1>> to memref<3xf32, strided<[1], offset: 3>>
  %folded = vector.transfer_read %inner[%i], %pad {in_bounds = [true]} : memref<3xf32, strided<[1], offset: 3>>, vector<2xf32>
  %padded = vector.transfer_read %inner[%i], %pad : memref<3xf32, strided<[1], offset: 3>>, vector<2xf32>
  return %folded, %padded : vector<2xf32>, vector<2xf32>
}
// mlir-opt also folds the last two, which would then read other elements.
// CHECK-LABEL:   func.func @vector_accesses(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<3x12xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> (vector<2xf32>, vector<2xf32>, vector<2x2xf32>) {
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] output_shape [3, 4, 3] : memref<3x12xf32> into memref<3x4x3xf32>
// CHECK-NEXT:      %[[LINEARIZE_INDEX:[^ ,:]+]] = affine.linearize_index [%[[ARG1]], %[[ARG1]]] by (4, 3) : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[LINEARIZE_INDEX]]], %[[ARG2]] {in_bounds = [true]} : memref<3x12xf32>, vector<2xf32>
// CHECK-NEXT:      %[[TRANSFER_READ_1:[^ ,:]+]] = vector.transfer_read %[[EXPAND_SHAPE]][%[[ARG1]], %[[ARG1]], %[[ARG1]]], %[[ARG2]] : memref<3x4x3xf32>, vector<2xf32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = vector.load %[[EXPAND_SHAPE]][%[[ARG1]], %[[ARG1]], %[[ARG1]]] : memref<3x4x3xf32>, vector<2x2xf32>
// CHECK-NEXT:      return %[[TRANSFER_READ]], %[[TRANSFER_READ_1]], %[[LOAD]] : vector<2xf32>, vector<2xf32>, vector<2x2xf32>
// CHECK-NEXT:    }
func.func @vector_accesses(%m: memref<3x12xf32>, %i: index, %pad: f32) -> (vector<2xf32>, vector<2xf32>, vector<2x2xf32>) {
  %rows = memref.expand_shape %m [[0], [1, 2]] output_shape [3, 4, 3] : memref<3x12xf32> into memref<3x4x3xf32>
  %a = vector.transfer_read %rows[%i, %i, %i], %pad {in_bounds = [true]} : memref<3x4x3xf32>, vector<2xf32>
  %b = vector.transfer_read %rows[%i, %i, %i], %pad : memref<3x4x3xf32>, vector<2xf32>
  %c = vector.load %rows[%i, %i, %i] : memref<3x4x3xf32>, vector<2x2xf32>
  return %a, %b, %c : vector<2xf32>, vector<2xf32>, vector<2x2xf32>
}
// mlir-opt also folds the second load, which then runs past the end of a row.
// CHECK-LABEL:   func.func @collapsed_rows(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<3x4xf32>) -> (vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C7:[^ ,:]+]] = arith.constant 7 : index
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<3x4xf32> into memref<12xf32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = vector.load %[[ARG0]][%[[C1]], %[[C2]]] : memref<3x4xf32>, vector<2xf32>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = vector.load %[[COLLAPSE_SHAPE]][%[[C7]]] : memref<12xf32>, vector<2xf32>
// CHECK-NEXT:      return %[[LOAD]], %[[LOAD_1]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @collapsed_rows(%m: memref<3x4xf32>) -> (vector<2xf32>, vector<2xf32>) {
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %flat = memref.collapse_shape %m [[0, 1]] : memref<3x4xf32> into memref<12xf32>
  %within = vector.load %flat[%c6] : memref<12xf32>, vector<2xf32>
  %across = vector.load %flat[%c7] : memref<12xf32>, vector<2xf32>
  return %within, %across : vector<2xf32>, vector<2xf32>
}
