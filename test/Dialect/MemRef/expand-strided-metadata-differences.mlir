// RUN: py-opt %s -expand-strided-metadata --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @expand_two_dynamic_sizes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) -> memref<?x?x2xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG2]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [%[[ARG1]], %[[ARG2]], 2], strides: [%[[APPLY]], 2, 1] : memref<f32> to memref<?x?x2xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<?x?x2xf32>
// CHECK-NEXT:    }
func.func @expand_two_dynamic_sizes(%m: memref<?xf32>, %p: index, %q: index) -> memref<?x?x2xf32> {
  %r = memref.expand_shape %m [[0, 1, 2]] output_shape [%p, %q, 2] : memref<?xf32> into memref<?x?x2xf32>
  return %r : memref<?x?x2xf32>
}

// CHECK-LABEL:   func.func @pointer_of_shifted_view(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<64xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[VIEW:[^ ,:]+]] = memref.view %[[ARG0]][%[[ARG1]]][] : memref<64xi8> to memref<2xf32>
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[VIEW]] : memref<2xf32> -> index
// CHECK-NEXT:      return %[[INTPTR]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @pointer_of_shifted_view(%m: memref<64xi8>, %shift: index) -> index {
  %v = memref.view %m[%shift][] : memref<64xi8> to memref<2xf32>
  %r = memref.extract_aligned_pointer_as_index %v : memref<2xf32> -> index
  return %r : index
}
