// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: func.func @expand_empty(%arg0: index, %arg1: index, %arg2: index) -> tensor<2x3x?x?xf32> {
//  CHECK-NEXT:   %0 = tensor.empty(%arg1, %arg2) : tensor<2x3x?x?xf32>
//  CHECK-NEXT:   return %0 : tensor<2x3x?x?xf32>
//  CHECK-NEXT: }
func.func @expand_empty(%n: index, %i: index, %j: index) -> tensor<2x3x?x?xf32> {
  %a = tensor.empty(%n) : tensor<6x?xf32>
  %0 = tensor.expand_shape %a [[0, 1], [2, 3]] output_shape [2, 3, %i, %j] : tensor<6x?xf32> into tensor<2x3x?x?xf32>
  return %0 : tensor<2x3x?x?xf32>
}

// -----

//       CHECK: #map = affine_map<()[s0, s1] -> ((s0 * s1) * 5)>
//       CHECK: func.func @collapse_empty(%arg0: index, %arg1: index) -> tensor<?x6xf32> {
//  CHECK-NEXT:   %0 = affine.apply #map()[%arg0, %arg1]
//  CHECK-NEXT:   %1 = tensor.empty(%0) : tensor<?x6xf32>
//  CHECK-NEXT:   return %1 : tensor<?x6xf32>
//  CHECK-NEXT: }
func.func @collapse_empty(%i: index, %j: index) -> tensor<?x6xf32> {
  %a = tensor.empty(%i, %j) : tensor<?x5x?x2x3xf32>
  %0 = tensor.collapse_shape %a [[0, 1, 2], [3, 4]] : tensor<?x5x?x2x3xf32> into tensor<?x6xf32>
  return %0 : tensor<?x6xf32>
}

// -----

// Only reshapes fold under -canonicalize.
// CHECK-LABEL: func.func @slice_of_empty() -> tensor<2xf32> {
//  CHECK-NEXT:   %0 = tensor.empty() : tensor<8xf32>
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %0[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
//  CHECK-NEXT:   return %extracted_slice : tensor<2xf32>
//  CHECK-NEXT: }
func.func @slice_of_empty() -> tensor<2xf32> {
  %a = tensor.empty() : tensor<8xf32>
  %0 = tensor.extract_slice %a[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// The result keeps the first unit dimension, so the second is the one to drop.
// CHECK-LABEL: func.func @kept_unit_dimension(%arg0: tensor<8x8x8xf32>, %arg1: index) -> tensor<1x?xf32> {
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<1x?xf32>
//  CHECK-NEXT:   return %extracted_slice : tensor<1x?xf32>
//  CHECK-NEXT: }
func.func @kept_unit_dimension(%t: tensor<8x8x8xf32>, %n: index) -> tensor<1x?xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.extract_slice %t[%c0, 0, 0] [1, %n, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// -----

// The element must be read before the store.
// CHECK-LABEL: func.func @generate_then_store(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> f32 {
//  CHECK-NEXT:   %generated = tensor.generate  {
//  CHECK-NEXT:   ^bb0(%arg3: index):
//  CHECK-NEXT:     %0 = memref.load %arg0[%arg3] : memref<4xf32>
//  CHECK-NEXT:     tensor.yield %0 : f32
//  CHECK-NEXT:   } : tensor<4xf32>
//  CHECK-NEXT:   memref.store %arg1, %arg0[%arg2] : memref<4xf32>
//  CHECK-NEXT:   %extracted = tensor.extract %generated[%arg2] : tensor<4xf32>
//  CHECK-NEXT:   return %extracted : f32
//  CHECK-NEXT: }
func.func @generate_then_store(%m: memref<4xf32>, %f: f32, %i: index) -> f32 {
  %a = tensor.generate {
  ^bb0(%at: index):
    %x = memref.load %m[%at] : memref<4xf32>
    tensor.yield %x : f32
  } : tensor<4xf32>
  memref.store %f, %m[%i] : memref<4xf32>
  %0 = tensor.extract %a[%i] : tensor<4xf32>
  return %0 : f32
}

// -----

// The first shifts its elements, and the last does not bring back what was cropped.
// CHECK-LABEL: func.func @cropping_pads(%arg0: tensor<4xf32>, %arg1: f32) -> (tensor<4xf32>, tensor<5xf32>) {
//  CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[-1] {
//  CHECK-NEXT:   ^bb0(%arg2: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<4xf32>
//  CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[0] high[-1] {
//  CHECK-NEXT:   ^bb0(%arg2: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<3xf32>
//  CHECK-NEXT:   %padded_1 = tensor.pad %padded_0 low[0] high[2] {
//  CHECK-NEXT:   ^bb0(%arg2: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<3xf32> to tensor<5xf32>
//  CHECK-NEXT:   return %padded, %padded_1 : tensor<4xf32>, tensor<5xf32>
//  CHECK-NEXT: }
func.func @cropping_pads(%t: tensor<4xf32>, %f: f32) -> (tensor<4xf32>, tensor<5xf32>) {
  %0 = tensor.pad %t low[1] high[-1] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  %a = tensor.pad %t low[0] high[-1] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<3xf32>
  %1 = tensor.pad %a low[0] high[2] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %0, %1 : tensor<4xf32>, tensor<5xf32>
}

// -----

// CHECK-LABEL: func.func @no_such_constants(%arg0: index) -> (tensor<1xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %cst = arith.constant dense<7.000000e+00> : tensor<f32>
//  CHECK-NEXT:   %0 = ub.poison : f32
//  CHECK-NEXT:   %from_elements = tensor.from_elements %0 : tensor<1xf32>
//  CHECK-NEXT:   %expanded = tensor.expand_shape %cst [] output_shape [%arg0] : tensor<f32> into tensor<?xf32>
//  CHECK-NEXT:   return %from_elements, %expanded : tensor<1xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @no_such_constants(%n: index) -> (tensor<1xf32>, tensor<?xf32>) {
  %x = ub.poison : f32
  %0 = tensor.from_elements %x : tensor<1xf32>
  %s = arith.constant dense<7.0> : tensor<f32>
  %1 = tensor.expand_shape %s [] output_shape [%n] : tensor<f32> into tensor<?xf32>
  return %0, %1 : tensor<1xf32>, tensor<?xf32>
}
