// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// Two dynamic sizes in a group may be split differently.
// CHECK-LABEL: func.func @undone(%arg0: tensor<?x4xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: index, %arg4: index) -> (tensor<?x4xf32>, tensor<?x?xf32>) {
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg3, %arg4] : tensor<?xf32> into tensor<?x?xf32>
//  CHECK-NEXT:   return %arg0, %expanded : tensor<?x4xf32>, tensor<?x?xf32>
//  CHECK-NEXT: }
func.func @undone(%t: tensor<?x4xf32>, %u: tensor<?x?xf32>, %n: index, %i: index, %j: index) -> (tensor<?x4xf32>, tensor<?x?xf32>) {
  %a = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  %b = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %b [[0, 1]] output_shape [%i, %j] : tensor<?xf32> into tensor<?x?xf32>
  return %0, %1 : tensor<?x4xf32>, tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @same_direction(%arg0: tensor<2x3x4xf32>, %arg1: tensor<?xf32>, %arg2: index) -> (tensor<24xf32>, tensor<?x2x3xf32>) {
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %arg1 [[0, 1, 2]] output_shape [%arg2, 2, 3] : tensor<?xf32> into tensor<?x2x3xf32>
//  CHECK-NEXT:   return %collapsed, %expanded : tensor<24xf32>, tensor<?x2x3xf32>
//  CHECK-NEXT: }
func.func @same_direction(%t: tensor<2x3x4xf32>, %u: tensor<?xf32>, %n: index) -> (tensor<24xf32>, tensor<?x2x3xf32>) {
  %a = tensor.collapse_shape %t [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x12xf32> into tensor<24xf32>
  %b = tensor.expand_shape %u [[0, 1]] output_shape [%n, 6] : tensor<?xf32> into tensor<?x6xf32>
  %1 = tensor.expand_shape %b [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  return %0, %1 : tensor<24xf32>, tensor<?x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @collapse_of_expansion(%arg0: tensor<?x6xf32>, %arg1: index, %arg2: index) -> (tensor<?xf32>, tensor<?x?x6xf32>, tensor<?x?x3xf32>) {
//  CHECK-NEXT:   %c5 = arith.constant 5 : index
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %arg0 [[0, 1, 2], [3, 4]] output_shape [%arg1, 5, %arg2, 2, 3] : tensor<?x6xf32> into tensor<?x5x?x2x3xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
//  CHECK-NEXT:   %0 = arith.muli %arg1, %c5 : index
//  CHECK-NEXT{LITERAL}:   %expanded_0 = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [%0, %arg2, 6] : tensor<?x6xf32> into tensor<?x?x6xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed_1 = tensor.collapse_shape %expanded [[0, 1], [2, 3], [4]] : tensor<?x5x?x2x3xf32> into tensor<?x?x3xf32>
//  CHECK-NEXT:   return %collapsed, %expanded_0, %collapsed_1 : tensor<?xf32>, tensor<?x?x6xf32>, tensor<?x?x3xf32>
//  CHECK-NEXT: }
func.func @collapse_of_expansion(%t: tensor<?x6xf32>, %i: index, %j: index) -> (tensor<?xf32>, tensor<?x?x6xf32>, tensor<?x?x3xf32>) {
  %a = tensor.expand_shape %t [[0, 1, 2], [3, 4]] output_shape [%i, 5, %j, 2, 3] : tensor<?x6xf32> into tensor<?x5x?x2x3xf32>
  %0 = tensor.collapse_shape %a [[0, 1, 2, 3, 4]] : tensor<?x5x?x2x3xf32> into tensor<?xf32>
  %1 = tensor.collapse_shape %a [[0, 1], [2], [3, 4]] : tensor<?x5x?x2x3xf32> into tensor<?x?x6xf32>
  %2 = tensor.collapse_shape %a [[0, 1], [2, 3], [4]] : tensor<?x5x?x2x3xf32> into tensor<?x?x3xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<?x?x6xf32>, tensor<?x?x3xf32>
}

// -----

// CHECK-LABEL: func.func @expansion_of_collapse(%arg0: tensor<2x3x4xf32>) -> (tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<4x6xf32>) {
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed_0 = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xf32> into tensor<2x3x2x2xf32>
//  CHECK-NEXT{LITERAL}:   %expanded_1 = tensor.expand_shape %collapsed [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
//  CHECK-NEXT:   return %collapsed_0, %expanded, %expanded_1 : tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<4x6xf32>
//  CHECK-NEXT: }
func.func @expansion_of_collapse(%t: tensor<2x3x4xf32>) -> (tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<4x6xf32>) {
  %a = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %1 = tensor.expand_shape %a [[0, 1, 2, 3]] output_shape [2, 3, 2, 2] : tensor<24xf32> into tensor<2x3x2x2xf32>
  %2 = tensor.expand_shape %a [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  return %0, %1, %2 : tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<4x6xf32>
}

// -----

// CHECK-LABEL: func.func @of_casts(%arg0: tensor<6x2xf32>, %arg1: index) -> (tensor<?xf32>, tensor<?x3x2xf32>, tensor<?x3x2xf32>) {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<6x2xf32> to tensor<?x2xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<6x2xf32> into tensor<12xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %collapsed : tensor<12xf32> to tensor<?xf32>
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 3, 2] : tensor<6x2xf32> into tensor<2x3x2xf32>
//  CHECK-NEXT:   %cast_1 = tensor.cast %expanded : tensor<2x3x2xf32> to tensor<?x3x2xf32>
//  CHECK-NEXT{LITERAL}:   %expanded_2 = tensor.expand_shape %cast [[0, 1], [2]] output_shape [%arg1, 3, 2] : tensor<?x2xf32> into tensor<?x3x2xf32>
//  CHECK-NEXT:   return %cast_0, %cast_1, %expanded_2 : tensor<?xf32>, tensor<?x3x2xf32>, tensor<?x3x2xf32>
//  CHECK-NEXT: }
func.func @of_casts(%t: tensor<6x2xf32>, %n: index) -> (tensor<?xf32>, tensor<?x3x2xf32>, tensor<?x3x2xf32>) {
  %c2 = arith.constant 2 : index
  %a = tensor.cast %t : tensor<6x2xf32> to tensor<?x2xf32>
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %a [[0, 1], [2]] output_shape [%c2, 3, 2] : tensor<?x2xf32> into tensor<?x3x2xf32>
  %2 = tensor.expand_shape %a [[0, 1], [2]] output_shape [%n, 3, 2] : tensor<?x2xf32> into tensor<?x3x2xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<?x3x2xf32>, tensor<?x3x2xf32>
}

// -----

// CHECK-LABEL: func.func @of_known_elements(%arg0: f32, %arg1: f32, %arg2: index) -> (tensor<2x1xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>) {
//  CHECK-NEXT{LITERAL}:   %cst = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>
//  CHECK-NEXT:   %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xf32>
//  CHECK-NEXT:   %splat = tensor.splat %arg0 : tensor<4xf32>
//  CHECK-NEXT:   %splat_0 = tensor.splat %arg0[%arg2] : tensor<2x?xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %splat_0 [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
//  CHECK-NEXT:   return %cst, %from_elements, %splat, %collapsed : tensor<2x1xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @of_known_elements(%f: f32, %g: f32, %n: index) -> (tensor<2x1xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>) {
  %a = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
  %b = tensor.from_elements %f, %g : tensor<1x2xf32>
  %1 = tensor.collapse_shape %b [[0, 1]] : tensor<1x2xf32> into tensor<2xf32>
  %s = tensor.splat %f : tensor<2x2xf32>
  %2 = tensor.collapse_shape %s [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %d = tensor.splat %f[%n] : tensor<2x?xf32>
  %3 = tensor.collapse_shape %d [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
  return %0, %1, %2, %3 : tensor<2x1xf32>, tensor<2xf32>, tensor<4xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @by_shape(%arg0: tensor<?x3xf32>, %arg1: tensor<2xindex>, %arg2: tensor<1xindex>, %arg3: tensor<?xf32>) -> (tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2x2xf32>) {
//  CHECK-NEXT:   %cst = arith.constant dense<7.000000e+00> : tensor<2x2xf32>
//  CHECK-NEXT:   %reshape = tensor.reshape %arg0(%arg1) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
//  CHECK-NEXT:   %reshape_0 = tensor.reshape %arg0(%arg2) : (tensor<?x3xf32>, tensor<1xindex>) -> tensor<?xf32>
//  CHECK-NEXT:   return %arg0, %reshape, %reshape_0, %arg3, %cst : tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2x2xf32>
//  CHECK-NEXT: }
func.func @by_shape(%t: tensor<?x3xf32>, %other: tensor<2xindex>, %flat: tensor<1xindex>, %u: tensor<?xf32>) -> (tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %rows = tensor.dim %t, %c0 : tensor<?x3xf32>
  %same = tensor.from_elements %rows, %c3 : tensor<2xindex>
  %0 = tensor.reshape %t(%same) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  %1 = tensor.reshape %t(%other) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  %2 = tensor.reshape %1(%flat) : (tensor<?x3xf32>, tensor<1xindex>) -> tensor<?xf32>
  %3 = tensor.reshape %u(%flat) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %s = arith.constant dense<7.0> : tensor<4xf32>
  %4 = tensor.reshape %s(%other) : (tensor<4xf32>, tensor<2xindex>) -> tensor<2x2xf32>
  return %0, %1, %2, %3, %4 : tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2x2xf32>
}
