// RUN: py-opt %s -expand-strided-metadata --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 6 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0 floordiv 6)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0] -> (s0 floordiv 2)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 3)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @rank_reducing_subview(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x6xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> memref<3xf32, strided<[2], offset: ?>> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]]:2, %[[STRIDES:[^ ,:]+]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x6xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [%[[APPLY]]], sizes: [3], strides: [2] : memref<f32> to memref<3xf32, strided<[2], offset: ?>>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<3xf32, strided<[2], offset: ?>>
// CHECK-NEXT:    }
func.func @rank_reducing_subview(%m: memref<?x6xf32>, %i: index) -> (memref<3xf32, strided<[2], offset: ?>>) {
  %r = memref.subview %m[%i, 1] [1, 3] [1, 2] : memref<?x6xf32> to memref<3xf32, strided<[2], offset: ?>>
  return %r : memref<3xf32, strided<[2], offset: ?>>
}

// CHECK-LABEL:   func.func @expand_one_dynamic_size(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> memref<2x?x3xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[SIZES]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP2]]()[%[[SIZES]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [2, %[[APPLY]], 3], strides: [%[[APPLY_1]], 3, 1] : memref<f32> to memref<2x?x3xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<2x?x3xf32>
// CHECK-NEXT:    }
func.func @expand_one_dynamic_size(%m: memref<?xf32>, %n: index) -> memref<2x?x3xf32> {
  %r = memref.expand_shape %m [[0, 1, 2]] output_shape [2, %n, 3] : memref<?xf32> into memref<2x?x3xf32>
  return %r : memref<2x?x3xf32>
}

// CHECK-LABEL:   func.func @collapse(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x3x1xf32>) -> memref<?xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]]:3, %[[STRIDES:[^ ,:]+]]:3 = memref.extract_strided_metadata %[[ARG0]] : memref<?x3x1xf32> -> memref<f32>, index, index, index, index, index, index, index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[SIZES]]#0]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [%[[APPLY]]], strides: [1] : memref<f32> to memref<?xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<?xf32>
// CHECK-NEXT:    }
func.func @collapse(%m: memref<?x3x1xf32>) -> memref<?xf32> {
  %r = memref.collapse_shape %m [[0, 1, 2]] : memref<?x3x1xf32> into memref<?xf32>
  return %r : memref<?xf32>
}

// CHECK-LABEL:   func.func @metadata_of_allocation(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[ORI]]]
// CHECK-NEXT:      return %[[ORI]], %[[APPLY]] : index, index
// CHECK-NEXT:    }
func.func @metadata_of_allocation(%n: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %odd = arith.ori %n, %c1 : index
  %m = memref.alloca(%odd) : memref<2x?x3xf32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m : memref<2x?x3xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %sizes#1, %strides#0 : index, index
}

// CHECK-LABEL:   func.func @metadata_of_reinterpret_cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      return %[[ARG1]] : index
// CHECK-NEXT:    }
func.func @metadata_of_reinterpret_cast(%m: memref<8xf32>, %n: index) -> index {
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xf32> to memref<?xf32>
  %base, %offset, %sizes:1, %strides:1 = memref.extract_strided_metadata %v : memref<?xf32> -> memref<f32>, index, index, index
  return %sizes : index
}

// CHECK-LABEL:   func.func @metadata_of_argument_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>) -> index {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      return %[[SIZES]] : index
// CHECK-NEXT:    }
func.func @metadata_of_argument_is_kept(%m: memref<?xf32>) -> index {
  %base, %offset, %sizes:1, %strides:1 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  return %sizes : index
}

// CHECK-LABEL:   func.func @pointer_of_subview(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xf32>) -> index {
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<8xf32> -> index
// CHECK-NEXT:      return %[[INTPTR]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @pointer_of_subview(%m: memref<8xf32>) -> index {
  %v = memref.subview %m[2] [3] [1] : memref<8xf32> to memref<3xf32, strided<[1], offset: 2>>
  %r = memref.extract_aligned_pointer_as_index %v : memref<3xf32, strided<[1], offset: 2>> -> index
  return %r : index
}
