// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// The second chain keeps its middle, which checks a size.
// CHECK-LABEL: func.func @cast_chain(%arg0: tensor<?x?xf32>) -> (tensor<3x5xf32>, tensor<?x5xf32>, tensor<?x?xf32>) {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x?xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x5xf32>
//  CHECK-NEXT:   %cast_1 = tensor.cast %cast : tensor<3x?xf32> to tensor<?x5xf32>
//  CHECK-NEXT:   return %cast_0, %cast_1, %arg0 : tensor<3x5xf32>, tensor<?x5xf32>, tensor<?x?xf32>
//  CHECK-NEXT: }
func.func @cast_chain(%t: tensor<?x?xf32>) -> (tensor<3x5xf32>, tensor<?x5xf32>, tensor<?x?xf32>) {
  %0 = tensor.cast %t : tensor<?x?xf32> to tensor<3x?xf32>
  %1 = tensor.cast %0 : tensor<3x?xf32> to tensor<3x5xf32>
  %2 = tensor.cast %0 : tensor<3x?xf32> to tensor<?x5xf32>
  %3 = tensor.cast %t : tensor<?x?xf32> to tensor<?x?xf32>
  return %1, %2, %3 : tensor<3x5xf32>, tensor<?x5xf32>, tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @bitcast_chain(%arg0: tensor<3xf32>) -> (tensor<3xui32>, tensor<3xf32>) {
//  CHECK-NEXT:   %0 = tensor.bitcast %arg0 : tensor<3xf32> to tensor<3xui32>
//  CHECK-NEXT:   return %0, %arg0 : tensor<3xui32>, tensor<3xf32>
//  CHECK-NEXT: }
func.func @bitcast_chain(%t: tensor<3xf32>) -> (tensor<3xui32>, tensor<3xf32>) {
  %0 = tensor.bitcast %t : tensor<3xf32> to tensor<3xi32>
  %1 = tensor.bitcast %0 : tensor<3xi32> to tensor<3xui32>
  %2 = tensor.bitcast %0 : tensor<3xi32> to tensor<3xf32>
  return %1, %2 : tensor<3xui32>, tensor<3xf32>
}

// -----

// Only a cast to a more static type is absorbed.
// CHECK-LABEL: func.func @cast_of_empty(%arg0: index) -> (tensor<5x3xf32>, tensor<5x?xf32>) {
//  CHECK-NEXT:   %0 = tensor.empty(%arg0) : tensor<?x3xf32>
//  CHECK-NEXT:   %1 = tensor.empty() : tensor<5x3xf32>
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<?x3xf32> to tensor<5x?xf32>
//  CHECK-NEXT:   return %1, %cast : tensor<5x3xf32>, tensor<5x?xf32>
//  CHECK-NEXT: }
func.func @cast_of_empty(%n: index) -> (tensor<5x3xf32>, tensor<5x?xf32>) {
  %0 = tensor.empty(%n) : tensor<?x3xf32>
  %1 = tensor.cast %0 : tensor<?x3xf32> to tensor<5x3xf32>
  %2 = tensor.cast %0 : tensor<?x3xf32> to tensor<5x?xf32>
  return %1, %2 : tensor<5x3xf32>, tensor<5x?xf32>
}

// -----

// CHECK-LABEL: func.func @cast_into_insert(%arg0: tensor<3xf32>, %arg1: tensor<?xf32>, %arg2: f32, %arg3: index) -> (tensor<?xf32>, tensor<3xf32>) {
//  CHECK-NEXT:   %inserted = tensor.insert %arg2 into %arg0[%arg3] : tensor<3xf32>
//  CHECK-NEXT:   %cast = tensor.cast %inserted : tensor<3xf32> to tensor<?xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
//  CHECK-NEXT:   %inserted_1 = tensor.insert %arg2 into %cast_0[%arg3] : tensor<3xf32>
//  CHECK-NEXT:   return %cast, %inserted_1 : tensor<?xf32>, tensor<3xf32>
//  CHECK-NEXT: }
func.func @cast_into_insert(%t: tensor<3xf32>, %u: tensor<?xf32>, %f: f32, %i: index) -> (tensor<?xf32>, tensor<3xf32>) {
  %0 = tensor.cast %t : tensor<3xf32> to tensor<?xf32>
  %1 = tensor.insert %f into %0[%i] : tensor<?xf32>
  %2 = tensor.cast %u : tensor<?xf32> to tensor<3xf32>
  %3 = tensor.insert %f into %2[%i] : tensor<3xf32>
  return %1, %3 : tensor<?xf32>, tensor<3xf32>
}

// -----

// A negative size stays an operand.
// CHECK-LABEL: func.func @constant_sizes(%arg0: index, %arg1: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %c-2 = arith.constant -2 : index
//  CHECK-NEXT:   %0 = tensor.empty(%arg0) : tensor<3x?xf32>
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<3x?xf32> to tensor<?x?xf32>
//  CHECK-NEXT:   %generated = tensor.generate  {
//  CHECK-NEXT:   ^bb0(%arg2: index):
//  CHECK-NEXT:     tensor.yield %arg1 : f32
//  CHECK-NEXT:   } : tensor<3xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %generated : tensor<3xf32> to tensor<?xf32>
//  CHECK-NEXT:   %1 = tensor.empty(%c-2) : tensor<?xf32>
//  CHECK-NEXT:   return %cast, %cast_0, %1 : tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @constant_sizes(%n: index, %f: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %c-2 = arith.constant -2 : index
  %0 = tensor.empty(%c3, %n) : tensor<?x?xf32>
  %1 = tensor.generate %c3 {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  %2 = tensor.empty(%c-2) : tensor<?xf32>
  return %0, %1, %2 : tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @static_dims(%arg0: tensor<3x?xf32>, %arg1: tensor<*xf32>) -> (index, index, index, index, index) {
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %c7 = arith.constant 7 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %c1 : tensor<3x?xf32>
//  CHECK-NEXT:   %dim_0 = tensor.dim %arg0, %c7 : tensor<3x?xf32>
//  CHECK-NEXT:   %rank = tensor.rank %arg1 : tensor<*xf32>
//  CHECK-NEXT:   return %c3, %dim, %dim_0, %c2, %rank : index, index, index, index, index
//  CHECK-NEXT: }
func.func @static_dims(%t: tensor<3x?xf32>, %u: tensor<*xf32>) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %0 = tensor.dim %t, %c0 : tensor<3x?xf32>
  %1 = tensor.dim %t, %c1 : tensor<3x?xf32>
  %2 = tensor.dim %t, %c7 : tensor<3x?xf32>
  %3 = tensor.rank %t : tensor<3x?xf32>
  %4 = tensor.rank %u : tensor<*xf32>
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// -----

// CHECK-LABEL: func.func @dims_of_producers(%arg0: tensor<?xf32>, %arg1: tensor<?xi32>, %arg2: index, %arg3: index, %arg4: index, %arg5: f32) -> (index, index, index, index, index, index, index) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %0 = tensor.empty(%arg2) : tensor<?xf32>
//  CHECK-NEXT:   %dim = tensor.dim %0, %arg3 : tensor<?xf32>
//  CHECK-NEXT:   %dim_0 = tensor.dim %arg0, %c0 : tensor<?xf32>
//  CHECK-NEXT:   %dim_1 = tensor.dim %arg0, %arg3 : tensor<?xf32>
//  CHECK-NEXT:   %extracted = tensor.extract %arg1[%arg3] : tensor<?xi32>
//  CHECK-NEXT:   %1 = arith.index_cast %extracted : i32 to index
//  CHECK-NEXT:   return %arg2, %dim, %arg4, %arg3, %dim_0, %dim_1, %1 : index, index, index, index, index, index, index
//  CHECK-NEXT: }
func.func @dims_of_producers(%t: tensor<?xf32>, %shape: tensor<?xi32>, %n: index, %i: index, %j: index, %f: f32) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %e = tensor.empty(%n) : tensor<?xf32>
  %0 = tensor.dim %e, %c0 : tensor<?xf32>
  %1 = tensor.dim %e, %i : tensor<?xf32>
  %made = tensor.generate %j {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  %2 = tensor.dim %made, %c0 : tensor<?xf32>
  %s = tensor.extract_slice %t[0] [%i] [1] : tensor<?xf32> to tensor<?xf32>
  %3 = tensor.dim %s, %c0 : tensor<?xf32>
  %w = tensor.insert %f into %t[%i] : tensor<?xf32>
  %4 = tensor.dim %w, %c0 : tensor<?xf32>
  %u = tensor.cast %t : tensor<?xf32> to tensor<*xf32>
  %5 = tensor.dim %u, %i : tensor<*xf32>
  %r = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<?xi32>) -> tensor<*xf32>
  %6 = tensor.dim %r, %i : tensor<*xf32>
  return %0, %1, %2, %3, %4, %5, %6 : index, index, index, index, index, index, index
}

// -----

// CHECK-LABEL: func.func @constant_tensors(%arg0: tensor<3x1xindex>, %arg1: index, %arg2: f32, %arg3: index) -> (tensor<?xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>) {
//  CHECK-NEXT:   %cst = arith.constant dense<1.000000e+00> : tensor<3xf32>
//  CHECK-NEXT:   %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
//  CHECK-NEXT:   %cst_1 = arith.constant 1.000000e+00 : f32
//  CHECK-NEXT:   %cst_2 = arith.constant 2.000000e+00 : f32
//  CHECK-NEXT:   %cst_3 = arith.constant dense<1.000000e+00> : tensor<2xf32>
//  CHECK-NEXT:   %splat = tensor.splat %cst_1[%arg1] : tensor<?xf32>
//  CHECK-NEXT:   %from_elements = tensor.from_elements %cst_1, %arg2 : tensor<2xf32>
//  CHECK-NEXT:   %inserted = tensor.insert %cst_2 into %cst_3[%arg3] : tensor<2xf32>
//  CHECK-NEXT:   return %splat, %cst_0, %from_elements, %cst_3, %inserted, %cst : tensor<?xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>
//  CHECK-NEXT: }
func.func @constant_tensors(%x: tensor<3x1xindex>, %n: index, %f: f32, %i: index) -> (tensor<?xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %0 = tensor.splat %one : tensor<2xf32>
  %1 = tensor.splat %one[%n] : tensor<?xf32>
  %2 = tensor.from_elements %one, %two : tensor<2xf32>
  %3 = tensor.from_elements %one, %f : tensor<2xf32>
  %4 = tensor.insert %one into %0[%i] : tensor<2xf32>
  %5 = tensor.insert %two into %0[%i] : tensor<2xf32>
  %6 = tensor.gather %0[%x] gather_dims([0]) : (tensor<2xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return %1, %2, %3, %4, %5, %6 : tensor<?xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>
}

// -----

// CHECK-LABEL: func.func @extract_of_constants(%arg0: index) -> (f32, f32, f32, f32, complex<f32>) {
//  CHECK-NEXT:   %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
//  CHECK-NEXT:   %cst_0 = arith.constant 0.000000e+00 : f32
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %cst_1 = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
//  CHECK-NEXT:   %cst_2 = arith.constant 7.000000e+00 : f32
//  CHECK-NEXT:   %cst_3 = arith.constant 4.000000e+00 : f32
//  CHECK-NEXT:   %extracted = tensor.extract %cst_1[%c2] : tensor<2xf32>
//  CHECK-NEXT:   return %cst_2, %cst_3, %extracted, %cst_0, %cst : f32, f32, f32, f32, complex<f32>
//  CHECK-NEXT: }
func.func @extract_of_constants(%i: index) -> (f32, f32, f32, f32, complex<f32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %s = arith.constant dense<7.0> : tensor<2xf32>
  %d = arith.constant dense<[3.0, 4.0]> : tensor<2xf32>
  %r = arith.constant sparse<[[1]], [5.0]> : tensor<2xf32>
  %z = arith.constant dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>
  %0 = tensor.extract %s[%i] : tensor<2xf32>
  %1 = tensor.extract %d[%c1] : tensor<2xf32>
  %2 = tensor.extract %d[%c2] : tensor<2xf32>
  %3 = tensor.extract %r[%c0] : tensor<2xf32>
  %4 = tensor.extract %z[%c0] : tensor<2xcomplex<f32>>
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, complex<f32>
}

// -----

// CHECK-LABEL: func.func @extract_of_elements(%arg0: tensor<4xf32>, %arg1: f32, %arg2: f32, %arg3: index) -> (f32, f32, f32, f32, f32) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %from_elements = tensor.from_elements %arg1, %arg2 : tensor<1x2xf32>
//  CHECK-NEXT:   %extracted = tensor.extract %from_elements[%c0, %arg3] : tensor<1x2xf32>
//  CHECK-NEXT:   %inserted = tensor.insert %arg1 into %arg0[%c1] : tensor<4xf32>
//  CHECK-NEXT:   %extracted_0 = tensor.extract %inserted[%c0] : tensor<4xf32>
//  CHECK-NEXT:   %inserted_1 = tensor.insert %arg1 into %arg0[%arg3] : tensor<4xf32>
//  CHECK-NEXT:   %extracted_2 = tensor.extract %inserted_1[%arg3] : tensor<4xf32>
//  CHECK-NEXT:   return %arg2, %extracted, %arg1, %extracted_0, %extracted_2 : f32, f32, f32, f32, f32
//  CHECK-NEXT: }
func.func @extract_of_elements(%t: tensor<4xf32>, %f: f32, %g: f32, %i: index) -> (f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %e = tensor.from_elements %f, %g : tensor<1x2xf32>
  %0 = tensor.extract %e[%c0, %c1] : tensor<1x2xf32>
  %1 = tensor.extract %e[%c0, %i] : tensor<1x2xf32>
  %w = tensor.insert %f into %t[%c1] : tensor<4xf32>
  %2 = tensor.extract %w[%c1] : tensor<4xf32>
  %3 = tensor.extract %w[%c0] : tensor<4xf32>
  %v = tensor.insert %f into %t[%i] : tensor<4xf32>
  %4 = tensor.extract %v[%i] : tensor<4xf32>
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// -----

// CHECK-LABEL: func.func @extract_of_casts(%arg0: tensor<?xf32>, %arg1: tensor<*xf32>, %arg2: tensor<4xi32>, %arg3: index) -> (f32, f32, index) {
//  CHECK-NEXT:   %extracted = tensor.extract %arg0[%arg3] : tensor<?xf32>
//  CHECK-NEXT:   %cast = tensor.cast %arg1 : tensor<*xf32> to tensor<4xf32>
//  CHECK-NEXT:   %extracted_0 = tensor.extract %cast[%arg3] : tensor<4xf32>
//  CHECK-NEXT:   %extracted_1 = tensor.extract %arg2[%arg3] : tensor<4xi32>
//  CHECK-NEXT:   %0 = arith.index_cast %extracted_1 : i32 to index
//  CHECK-NEXT:   return %extracted, %extracted_0, %0 : f32, f32, index
//  CHECK-NEXT: }
func.func @extract_of_casts(%t: tensor<?xf32>, %u: tensor<*xf32>, %w: tensor<4xi32>, %i: index) -> (f32, f32, index) {
  %a = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  %0 = tensor.extract %a[%i] : tensor<4xf32>
  %b = tensor.cast %u : tensor<*xf32> to tensor<4xf32>
  %1 = tensor.extract %b[%i] : tensor<4xf32>
  %x = arith.index_cast %w : tensor<4xi32> to tensor<4xindex>
  %2 = tensor.extract %x[%i] : tensor<4xindex>
  return %0, %1, %2 : f32, f32, index
}

// -----

// The second body writes memory, so it has to run in full.
// CHECK-LABEL: func.func @extract_of_generate(%arg0: memref<4xf32>, %arg1: index, %arg2: f32) -> (f32, f32) {
//  CHECK-NEXT:   %0 = memref.load %arg0[%arg1] : memref<4xf32>
//  CHECK-NEXT:   %generated = tensor.generate  {
//  CHECK-NEXT:   ^bb0(%arg3: index):
//  CHECK-NEXT:     memref.store %arg2, %arg0[%arg3] : memref<4xf32>
//  CHECK-NEXT:     tensor.yield %arg2 : f32
//  CHECK-NEXT:   } : tensor<4xf32>
//  CHECK-NEXT:   %extracted = tensor.extract %generated[%arg1] : tensor<4xf32>
//  CHECK-NEXT:   return %0, %extracted : f32, f32
//  CHECK-NEXT: }
func.func @extract_of_generate(%m: memref<4xf32>, %i: index, %f: f32) -> (f32, f32) {
  %a = tensor.generate {
  ^bb0(%at: index):
    %x = memref.load %m[%at] : memref<4xf32>
    tensor.yield %x : f32
  } : tensor<4xf32>
  %0 = tensor.extract %a[%i] : tensor<4xf32>
  %b = tensor.generate {
  ^bb0(%at: index):
    memref.store %f, %m[%at] : memref<4xf32>
    tensor.yield %f : f32
  } : tensor<4xf32>
  %1 = tensor.extract %b[%i] : tensor<4xf32>
  return %0, %1 : f32, f32
}

// -----

// CHECK-LABEL: func.func @concat(%arg0: tensor<2x?xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x?xf32>, tensor<2x5xf32>, tensor<?x?xf32>, tensor<2x?xf32>) {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x5xf32>
//  CHECK-NEXT:   %cast_0 = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x5xf32>
//  CHECK-NEXT:   %concat = tensor.concat dim(0) %cast_0, %arg1 : (tensor<2x5xf32>, tensor<3x5xf32>) -> tensor<5x5xf32>
//  CHECK-NEXT:   %cast_1 = tensor.cast %concat : tensor<5x5xf32> to tensor<?x?xf32>
//  CHECK-NEXT:   %concat_2 = tensor.concat dim(1) %arg0, %arg0 : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
//  CHECK-NEXT:   return %arg0, %cast, %cast_1, %concat_2 : tensor<2x?xf32>, tensor<2x5xf32>, tensor<?x?xf32>, tensor<2x?xf32>
//  CHECK-NEXT: }
func.func @concat(%t: tensor<2x?xf32>, %u: tensor<3x5xf32>) -> (tensor<2x?xf32>, tensor<2x5xf32>, tensor<?x?xf32>, tensor<2x?xf32>) {
  %0 = tensor.concat dim(0) %t : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %1 = tensor.concat dim(0) %t : (tensor<2x?xf32>) -> tensor<2x5xf32>
  %2 = tensor.concat dim(0) %t, %u : (tensor<2x?xf32>, tensor<3x5xf32>) -> tensor<?x?xf32>
  %3 = tensor.concat dim(1) %t, %t : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  return %0, %1, %2, %3 : tensor<2x?xf32>, tensor<2x5xf32>, tensor<?x?xf32>, tensor<2x?xf32>
}
