// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: func.func @by_nothing(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: index, %arg4: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
//  CHECK-NEXT:   %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
//  CHECK-NEXT:   %padded = tensor.pad %arg0 nofold low[0] high[0] {
//  CHECK-NEXT:   ^bb0(%arg5: index):
//  CHECK-NEXT:     tensor.yield %arg4 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<4xf32>
//  CHECK-NEXT:   return %arg0, %cast, %padded : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
//  CHECK-NEXT: }
func.func @by_nothing(%t: tensor<4xf32>, %u: tensor<?xf32>, %i: index, %j: index, %f: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.pad %t low[%i] high[%j] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %u low[0] high[%c0] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @casts(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index, %arg3: index) -> (tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<9xf32>) {
//  CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[2] {
//  CHECK-NEXT:   ^bb0(%arg4: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } {note} : tensor<4xf32> to tensor<7xf32>
//  CHECK-NEXT:   %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
//  CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[%arg2] high[2] {
//  CHECK-NEXT:   ^bb0(%arg4: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<9xf32>
//  CHECK-NEXT:   %padded_1 = tensor.pad %arg0 low[%arg3] high[2] {
//  CHECK-NEXT:   ^bb0(%arg4: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   %cast_2 = tensor.cast %padded_1 : tensor<?xf32> to tensor<9xf32>
//  CHECK-NEXT:   return %cast, %padded_0, %padded_1, %cast_2 : tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<9xf32>
//  CHECK-NEXT: }
func.func @casts(%t: tensor<4xf32>, %f: f32, %i: index, %j: index) -> (tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<9xf32>) {
  %a = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } {note} : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %a low[%i] high[2] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  %2 = tensor.cast %1 : tensor<?xf32> to tensor<9xf32>
  %3 = tensor.pad %a low[%j] high[2] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  %4 = tensor.cast %3 : tensor<?xf32> to tensor<9xf32>
  return %0, %2, %3, %4 : tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<9xf32>
}

// -----

// They move into the op only if a size becomes static.
// CHECK-LABEL: func.func @constant_amounts(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> (tensor<?xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[2] {
//  CHECK-NEXT:   ^bb0(%arg3: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<7xf32>
//  CHECK-NEXT:   %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
//  CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[%c1] high[%arg2] {
//  CHECK-NEXT:   ^bb0(%arg3: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast, %padded_0 : tensor<?xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @constant_amounts(%t: tensor<4xf32>, %f: f32, %n: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[%c1] high[%c2] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.pad %t low[%c1] high[%n] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// -----

//       CHECK: #map = affine_map<()[s0, s1] -> (s0 + s1)>
//       CHECK: func.func @twice(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32, %arg3: index, %arg4: f32) -> (tensor<?xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %padded = tensor.pad %arg0 low[1] high[%arg1] {
//  CHECK-NEXT:   ^bb0(%arg5: index):
//  CHECK-NEXT:     tensor.yield %arg2 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   %0 = affine.apply #map()[%arg3, %arg1]
//  CHECK-NEXT:   %padded_0 = tensor.pad %arg0 low[3] high[%0] {
//  CHECK-NEXT:   ^bb0(%arg5: index):
//  CHECK-NEXT:     tensor.yield %arg2 : f32
//  CHECK-NEXT:   } : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   %padded_1 = tensor.pad %padded low[2] high[%arg3] {
//  CHECK-NEXT:   ^bb0(%arg5: index):
//  CHECK-NEXT:     tensor.yield %arg4 : f32
//  CHECK-NEXT:   } : tensor<?xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %padded_0, %padded_1 : tensor<?xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @twice(%t: tensor<4xf32>, %i: index, %f: f32, %j: index, %g: f32) -> (tensor<?xf32>, tensor<?xf32>) {
  %a = tensor.pad %t low[1] high[%i] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %a low[2] high[%j] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %a low[2] high[%j] {
  ^bb0(%d0: index):
    tensor.yield %g : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// -----

// The last pad is along the same dimension as the first.
// CHECK-LABEL: func.func @orthogonal(%arg0: tensor<9x9xf32>, %arg1: index, %arg2: index, %arg3: index) -> (tensor<4x5xf32>, tensor<5x5xf32>) {
//  CHECK-NEXT:   %cst = arith.constant 1.000000e+00 : f32
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[2, 0] [%arg1, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
//  CHECK-NEXT:   %padded = tensor.pad %extracted_slice low[0, 0] high[%arg2, 0] {
//  CHECK-NEXT:   ^bb0(%arg4: index, %arg5: index):
//  CHECK-NEXT:     tensor.yield %cst : f32
//  CHECK-NEXT:   } : tensor<?x9xf32> to tensor<4x9xf32>
//  CHECK-NEXT:   %extracted_slice_0 = tensor.extract_slice %padded[0, 3] [4, %arg1] [1, 1] : tensor<4x9xf32> to tensor<4x?xf32>
//  CHECK-NEXT:   %extracted_slice_1 = tensor.extract_slice %arg0[2, 3] [%arg1, %arg1] [1, 1] : tensor<9x9xf32> to tensor<?x?xf32>
//  CHECK-NEXT:   %padded_2 = tensor.pad %extracted_slice_1 nofold low[0, 0] high[%arg2, %arg3] {
//  CHECK-NEXT:   ^bb0(%arg4: index, %arg5: index):
//  CHECK-NEXT:     tensor.yield %cst : f32
//  CHECK-NEXT:   } : tensor<?x?xf32> to tensor<4x5xf32>
//  CHECK-NEXT:   %padded_3 = tensor.pad %extracted_slice_0 low[0, 0] high[1, %arg3] {
//  CHECK-NEXT:   ^bb0(%arg4: index, %arg5: index):
//  CHECK-NEXT:     tensor.yield %cst : f32
//  CHECK-NEXT:   } : tensor<4x?xf32> to tensor<5x5xf32>
//  CHECK-NEXT:   return %padded_2, %padded_3 : tensor<4x5xf32>, tensor<5x5xf32>
//  CHECK-NEXT: }
func.func @orthogonal(%t: tensor<9x9xf32>, %n: index, %i: index, %j: index) -> (tensor<4x5xf32>, tensor<5x5xf32>) {
  %one = arith.constant 1.0 : f32
  %a = tensor.extract_slice %t[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %b = tensor.pad %a low[0, 0] high[%i, 0] {
  ^bb0(%d0: index, %d1: index):
    tensor.yield %one : f32
  } : tensor<?x9xf32> to tensor<4x9xf32>
  %s = tensor.extract_slice %b[0, 3] [4, %n] [1, 1] : tensor<4x9xf32> to tensor<4x?xf32>
  %0 = tensor.pad %s nofold low[0, 0] high[0, %j] {
  ^bb0(%d0: index, %d1: index):
    tensor.yield %one : f32
  } : tensor<4x?xf32> to tensor<4x5xf32>
  %1 = tensor.pad %s low[0, 0] high[1, %j] {
  ^bb0(%d0: index, %d1: index):
    tensor.yield %one : f32
  } : tensor<4x?xf32> to tensor<5x5xf32>
  return %0, %1 : tensor<4x5xf32>, tensor<5x5xf32>
}
