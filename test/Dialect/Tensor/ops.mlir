// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: func.func @making(%arg0: index, %arg1: f32, %arg2: f32, %arg3: index) {
//  CHECK-NEXT:   %0 = tensor.empty(%arg0) {note} : tensor<3x?xf32>
//  CHECK-NEXT:   %splat = tensor.splat %arg1[%arg0] : tensor<?x2xf32>
//  CHECK-NEXT:   %splat_0 = tensor.splat %arg1 : tensor<5xf32>
//  CHECK-NEXT:   %from_elements = tensor.from_elements %arg1, %arg2 : tensor<1x2xf32>
//  CHECK-NEXT:   %from_elements_1 = tensor.from_elements  : tensor<0xf32>
//  CHECK-NEXT:   %generated = tensor.generate %arg0 {
//  CHECK-NEXT:   ^bb0(%arg4: index, %arg5: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<?x3xf32>
//  CHECK-NEXT:   %concat = tensor.concat dim(1) %0, %0 : (tensor<3x?xf32>, tensor<3x?xf32>) -> tensor<3x?xf32>
//  CHECK-NEXT:   %padded = tensor.pad %splat_0 nofold low[%arg3] high[2] {
//  CHECK-NEXT:   ^bb0(%arg4: index):
//  CHECK-NEXT:     tensor.yield %arg2 : f32
//  CHECK-NEXT:   } {note} : tensor<5xf32> to tensor<?xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @making(%n: index, %f: f32, %g: f32, %i: index) {
  %0 = tensor.empty(%n) {note} : tensor<3x?xf32>
  %1 = tensor.splat %f[%n] : tensor<?x2xf32>
  %2 = tensor.splat %f : tensor<5xf32>
  %3 = tensor.from_elements %f, %g : tensor<1x2xf32>
  %4 = tensor.from_elements : tensor<0xf32>
  %5 = tensor.generate %n {
  ^bb0(%d0: index, %d1: index):
    tensor.yield %f : f32
  } : tensor<?x3xf32>
  %6 = tensor.concat dim(1) %0, %0 : (tensor<3x?xf32>, tensor<3x?xf32>) -> tensor<3x?xf32>
  %7 = tensor.pad %2 nofold low[%i] high[2] {
  ^bb0(%d0: index):
    tensor.yield %g : f32
  } {note} : tensor<5xf32> to tensor<?xf32>
  return
}

// -----

// CHECK-LABEL: func.func @queries_and_elements(%arg0: tensor<?x3xf32>, %arg1: tensor<*xf32>, %arg2: index, %arg3: index) {
//  CHECK-NEXT:   %dim = tensor.dim {note} %arg0, %arg2 : tensor<?x3xf32>
//  CHECK-NEXT:   %rank = tensor.rank %arg1 : tensor<*xf32>
//  CHECK-NEXT:   %extracted = tensor.extract %arg0[%arg2, %arg3] : tensor<?x3xf32>
//  CHECK-NEXT:   %inserted = tensor.insert %extracted into %arg0[%arg3, %arg2] : tensor<?x3xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @queries_and_elements(%t: tensor<?x3xf32>, %u: tensor<*xf32>, %i: index, %j: index) {
  %0 = tensor.dim {note} %t, %i : tensor<?x3xf32>
  %1 = tensor.rank %u : tensor<*xf32>
  %2 = tensor.extract %t[%i, %j] : tensor<?x3xf32>
  %3 = tensor.insert %2 into %t[%j, %i] : tensor<?x3xf32>
  return
}

// -----

// CHECK-LABEL: func.func @slices(%arg0: tensor<9x9xf32>, %arg1: tensor<5x1xindex>, %arg2: index, %arg3: index, %arg4: index) {
//  CHECK-NEXT:   %extracted_slice = tensor.extract_slice %arg0[%arg2, 2] [1, %arg3] [1, %arg4] : tensor<9x9xf32> to tensor<?xf32>
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, %arg2] [%arg3, 1] [2, 1] : tensor<?xf32> into tensor<9x9xf32>
//  CHECK-NEXT:   %0 = scf.forall (%arg5) in (9) shared_outs(%arg6 = %arg0) -> (tensor<9x9xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %extracted_slice into %arg6[%arg5, 0] [1, %arg3] [1, 1] : tensor<?xf32> into tensor<9x9xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<9x9xf32>, tensor<5x1xindex>) -> tensor<5x9x1xf32>
//  CHECK-NEXT:   %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([1]) unique : (tensor<5x9x1xf32>, tensor<9x9xf32>, tensor<5x1xindex>) -> tensor<9x9xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @slices(%t: tensor<9x9xf32>, %x: tensor<5x1xindex>, %i: index, %n: index, %j: index) {
  %0 = tensor.extract_slice %t[%i, 2] [1, %n] [1, %j] : tensor<9x9xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %0 into %t[0, %i] [%n, 1] [2, 1] : tensor<?xf32> into tensor<9x9xf32>
  %2 = scf.forall (%a) in (9) shared_outs(%o = %t) -> (tensor<9x9xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %o[%a, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<9x9xf32>
    }
  }
  %3 = tensor.gather %t[%x] gather_dims([1]) : (tensor<9x9xf32>, tensor<5x1xindex>) -> tensor<5x9x1xf32>
  %4 = tensor.scatter %3 into %t[%x] scatter_dims([1]) unique : (tensor<5x9x1xf32>, tensor<9x9xf32>, tensor<5x1xindex>) -> tensor<9x9xf32>
  return
}

// -----

// CHECK-LABEL: func.func @retyping(%arg0: tensor<?x6xf32>, %arg1: tensor<1xi32>, %arg2: index) {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<?x6xf32> to tensor<*xf32>
//  CHECK-NEXT:   %0 = tensor.bitcast %arg0 : tensor<?x6xf32> to tensor<?x6xui32>
//  CHECK-NEXT:   %reshape = tensor.reshape %arg0(%arg1) : (tensor<?x6xf32>, tensor<1xi32>) -> tensor<?xf32>
//  CHECK-NEXT{LITERAL}:   %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
//  CHECK-NEXT{LITERAL}:   %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [%arg2, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @retyping(%t: tensor<?x6xf32>, %s: tensor<1xi32>, %n: index) {
  %0 = tensor.cast %t : tensor<?x6xf32> to tensor<*xf32>
  %1 = tensor.bitcast %t : tensor<?x6xf32> to tensor<?x6xui32>
  %2 = tensor.reshape %t(%s) : (tensor<?x6xf32>, tensor<1xi32>) -> tensor<?xf32>
  %3 = tensor.collapse_shape %t [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  %4 = tensor.expand_shape %t [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  return
}
