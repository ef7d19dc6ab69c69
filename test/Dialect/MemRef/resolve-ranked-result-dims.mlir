// RUN: py-opt %s -resolve-ranked-shaped-type-result-dims --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @matmul(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<?x?xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<?x?xf32>) -> index {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C1]] : tensor<?x?xf32>
// CHECK-NEXT:      return %[[DIM]] : index
// CHECK-NEXT:    }
func.func @matmul(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> index {
  %c1 = arith.constant 1 : index
  %m = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = tensor.dim %m, %c1 : tensor<?x?xf32>
  return %r : index
}

// CHECK-LABEL:   func.func @allocation(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[ALLOC_TENSOR:[^ ,:]+]] = bufferization.alloc_tensor(%[[ARG0]]) : tensor<2x?xf32>
// CHECK-NEXT:      return %[[ARG0]] : index
// CHECK-NEXT:    }
func.func @allocation(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %m = bufferization.alloc_tensor(%n) : tensor<2x?xf32>
  %r = tensor.dim %m, %c1 : tensor<2x?xf32>
  return %r : index
}

// CHECK-LABEL:   func.func @expanded_memref(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      return %[[ARG1]] : index
// CHECK-NEXT:    }
func.func @expanded_memref(%m: memref<?xf32>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %e = memref.expand_shape %m [[0, 1]] output_shape [2, %n] : memref<?xf32> into memref<2x?xf32>
  %r = memref.dim %e, %c1 : memref<2x?xf32>
  return %r : index
}

// CHECK-LABEL:   func.func @dynamic_index_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[ARG0]]) : tensor<2x?xf32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[EMPTY]], %[[ARG1]] : tensor<2x?xf32>
// CHECK-NEXT:      return %[[DIM]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dynamic_index_is_kept(%n: index, %i: index) -> index {
  %m = tensor.empty(%n) : tensor<2x?xf32>
  %r = tensor.dim %m, %i : tensor<2x?xf32>
  return %r : index
}
