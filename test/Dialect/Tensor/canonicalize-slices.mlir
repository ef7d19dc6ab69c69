// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: func.func @whole_slices(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<0xf32>, %arg3: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[%arg3] [4] [1] : tensor<4xf32> to tensor<4xf32>
//  CHECK-NEXT:   return %arg0, %extracted_slice, %arg1, %arg0 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
//  CHECK-NEXT: }
func.func @whole_slices(%t: tensor<4xf32>, %u: tensor<4xf32>, %e: tensor<0xf32>, %i: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.extract_slice %t[%i] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %2 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  %3 = tensor.insert_slice %e into %t[1] [0] [1] : tensor<0xf32> into tensor<4xf32>
  return %0, %1, %2, %3 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @slice_of_splat(%arg0: index, %arg1: index) -> (tensor<2xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %cst = arith.constant dense<7.000000e+00> : tensor<4xf32>
//  CHECK-NEXT:   %cst_0 = arith.constant dense<7.000000e+00> : tensor<2xf32>
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %cst[0] [%arg1] [1] : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cst_0, %extracted_slice : tensor<2xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @slice_of_splat(%i: index, %n: index) -> (tensor<2xf32>, tensor<?xf32>) {
  %s = arith.constant dense<7.0> : tensor<4xf32>
  %0 = tensor.extract_slice %s[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %1 = tensor.extract_slice %s[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  return %0, %1 : tensor<2xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @after_insert(%arg0: tensor<2xf32>, %arg1: tensor<8xf32>, %arg2: tensor<2xf32>, %arg3: index, %arg4: index) -> (tensor<2xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>) {
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg0 into %arg1[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %inserted_slice[%arg4] [2] [1] : tensor<8xf32> to tensor<2xf32>
//  CHECK-NEXT:   %inserted_slice_0 = tensor.insert_slice %arg2 into %arg1[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:   %inserted_slice_1 = tensor.insert_slice %arg2 into %inserted_slice[%arg3] [2] [2] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:   return %arg0, %extracted_slice, %inserted_slice_0, %inserted_slice_1 : tensor<2xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
//  CHECK-NEXT: }
func.func @after_insert(%s: tensor<2xf32>, %t: tensor<8xf32>, %u: tensor<2xf32>, %i: index, %j: index) -> (tensor<2xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>) {
  %w = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %0 = tensor.extract_slice %w[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.extract_slice %w[%j] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %u into %w[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %3 = tensor.insert_slice %u into %w[%i] [2] [2] : tensor<2xf32> into tensor<8xf32>
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
}

// -----

// CHECK-LABEL: func.func @put_back(%arg0: tensor<8xf32>, %arg1: index, %arg2: index) -> (tensor<8xf32>, tensor<8xf32>) {
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[%arg1] [2] [1] : tensor<8xf32> to tensor<2xf32>
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg2] [2] [1] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:   return %arg0, %inserted_slice : tensor<8xf32>, tensor<8xf32>
//  CHECK-NEXT: }
func.func @put_back(%t: tensor<8xf32>, %i: index, %j: index) -> (tensor<8xf32>, tensor<8xf32>) {
  %s = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %0 = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.insert_slice %s into %t[%j] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %0, %1 : tensor<8xf32>, tensor<8xf32>
}

// -----

// Constants that would not verify stay operands.
// CHECK-LABEL: func.func @constant_boxes(%arg0: tensor<8x8xf32>, %arg1: tensor<?xf32>, %arg2: index) -> (tensor<?xf32>, tensor<8x8xf32>, tensor<f32>, tensor<8x8xf32>) {
//  CHECK-NEXT:   %c9 = arith.constant 9 : index
//  CHECK-NEXT:   %c-1 = arith.constant -1 : index
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[1, %arg2] [1, 3] [1, 2] : tensor<8x8xf32> to tensor<3xf32>
//  CHECK-NEXT:   %cast = tensor.cast %extracted_slice : tensor<3xf32> to tensor<?xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %cast_0 into %arg0[1, %arg2] [3, 1] [2, 1] : tensor<3xf32> into tensor<8x8xf32>
//  CHECK-NEXT:   %extracted_slice_1 = tensor.extract_slice %arg0[%c9, 0] [1, 1] [1, 1] : tensor<8x8xf32> to tensor<f32>
//  CHECK-NEXT:   %inserted_slice_2 = tensor.insert_slice %arg1 into %arg0[0, 0] [%c-1, 1] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
//  CHECK-NEXT:   return %cast, %inserted_slice, %extracted_slice_1, %inserted_slice_2 : tensor<?xf32>, tensor<8x8xf32>, tensor<f32>, tensor<8x8xf32>
//  CHECK-NEXT: }
func.func @constant_boxes(%t: tensor<8x8xf32>, %s: tensor<?xf32>, %i: index) -> (tensor<?xf32>, tensor<8x8xf32>, tensor<f32>, tensor<8x8xf32>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %c-1 = arith.constant -1 : index
  %0 = tensor.extract_slice %t[%c1, %i] [1, %c3] [1, %c2] : tensor<8x8xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %s into %t[%c1, %i] [%c3, 1] [%c2, 1] : tensor<?xf32> into tensor<8x8xf32>
  %2 = tensor.extract_slice %t[%c9, 0] [1, 1] [1, 1] : tensor<8x8xf32> to tensor<f32>
  %3 = tensor.insert_slice %s into %t[0, 0] [%c-1, 1] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
  return %0, %1, %2, %3 : tensor<?xf32>, tensor<8x8xf32>, tensor<f32>, tensor<8x8xf32>
}

// -----

// CHECK-LABEL: func.func @casts_around_slices(%arg0: tensor<8xf32>, %arg1: tensor<2xf32>, %arg2: index, %arg3: index) -> (tensor<3xf32>, tensor<1xf32>, tensor<?xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<8xf32> to tensor<?xf32>
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[1] [3] [1] : tensor<8xf32> to tensor<3xf32>
//  CHECK-NEXT:   %extracted_slice_0 = tensor.extract_slice %cast[9] [1] [1] : tensor<?xf32> to tensor<1xf32>
//  CHECK-NEXT:   %cast_1 = tensor.cast %arg1 : tensor<2xf32> to tensor<?xf32>
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:   %cast_2 = tensor.cast %inserted_slice : tensor<8xf32> to tensor<?xf32>
//  CHECK-NEXT:   %inserted_slice_3 = tensor.insert_slice %cast_1 into %cast[9] [%arg2] [1] : tensor<?xf32> into tensor<?xf32>
//  CHECK-NEXT:   return %extracted_slice, %extracted_slice_0, %cast_2, %inserted_slice_3 : tensor<3xf32>, tensor<1xf32>, tensor<?xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @casts_around_slices(%t: tensor<8xf32>, %s: tensor<2xf32>, %n: index, %i: index) -> (tensor<3xf32>, tensor<1xf32>, tensor<?xf32>, tensor<?xf32>) {
  %a = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = tensor.extract_slice %a[1] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<3xf32>
  %2 = tensor.extract_slice %a[9] [1] [1] : tensor<?xf32> to tensor<1xf32>
  %b = tensor.cast %s : tensor<2xf32> to tensor<?xf32>
  %3 = tensor.insert_slice %b into %a[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  %4 = tensor.insert_slice %b into %a[9] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %1, %2, %3, %4 : tensor<3xf32>, tensor<1xf32>, tensor<?xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @parallel_insert(%arg0: tensor<8x8xf32>, %arg1: tensor<?xf32>, %arg2: index) -> tensor<8x8xf32> {
//  CHECK-NEXT:   %0 = scf.forall (%arg3) in (%arg2) shared_outs(%arg4 = %arg0) -> (tensor<8x8xf32>) {
//  CHECK-NEXT:     %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %cast into %arg4[%arg3, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<8x8xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x8xf32>
//  CHECK-NEXT: }
func.func @parallel_insert(%t: tensor<8x8xf32>, %s: tensor<?xf32>, %n: index) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = scf.forall (%a) in (%n) shared_outs(%o = %t) -> (tensor<8x8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%a, %c0] [1, %c3] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
    }
  }
  return %0 : tensor<8x8xf32>
}
