// RUN: py-opt %s -split-input-file -verify-diagnostics | FileCheck %s
// RUN: py-opt %s -canonicalize | FileCheck %s --check-prefix=FOLDED

// CHECK-LABEL: func.func @sizes(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c1 : tensor<2x?xf32>
// CHECK-NEXT: %dim_0 = memref.dim %arg1, %c1 : memref<2x?xf32>
// CHECK-NEXT: %0 = arith.muli %dim, %dim_0 : index
// CHECK-NEXT: %1 = arith.divui %0, %dim : index
// CHECK-NEXT: constant @expand : (index) -> tensor<2x3x?x5xf32>
// expected-warning @below {{'func' is a retired spelling; it and others in this file are read as today's ops}}
func @sizes(%t: tensor<2x?xf32>, %m: memref<2x?xf32>) -> index {
  %c1 = constant 1 : index
  %0 = dim %t, %c1 : tensor<2x?xf32>
  %1 = dim %m, %c1 : memref<2x?xf32>
  %2 = muli %0, %1 : index
  %3 = divi_unsigned %2, %0 : index
  %f = constant @expand : (index) -> tensor<2x3x?x5xf32>
  return %3 : index
}

// CHECK-LABEL: func.func @expand(
// CHECK: tensor.expand_shape {{.*}} output_shape [2, 3, %1, 5]
// FOLDED-LABEL: func.func @expand(
// FOLDED-NEXT: %c5 = arith.constant 5 : index
// FOLDED-NEXT: %0 = arith.divui %arg0, %c5 : index
// FOLDED-NEXT: %1 = tensor.empty(%0) : tensor<2x3x?x5xf32>
// FOLDED-NEXT: return %1
func @expand(%n: index) -> tensor<2x3x?x5xf32> {
  %0 = linalg.init_tensor [6, %n] : tensor<6x?xf32>
  %1 = linalg.tensor_reshape %0 [affine_map<(i, j, k, l) -> (i, j)>, affine_map<(i, j, k, l) -> (k, l)>]
      : tensor<6x?xf32> into tensor<2x3x?x5xf32>
  return %1 : tensor<2x3x?x5xf32>
}

// -----

// A later chunk of the file gets no second warning.
// CHECK-LABEL: func.func @collapse(
// CHECK-NEXT: tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<2x?xf32> into tensor<?xf32>
func @collapse(%t: tensor<2x?xf32>) -> tensor<?xf32> {
  %0 = linalg.tensor_reshape %t [affine_map<(i, j) -> (i, j)>] : tensor<2x?xf32> into tensor<?xf32>
  return %0 : tensor<?xf32>
}
