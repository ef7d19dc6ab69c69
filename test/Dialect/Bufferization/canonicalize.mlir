// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: func.func @alloc_tensor(%arg0: tensor<?xf32>, %arg1: index, %arg2: index) -> (tensor<?x?xf32>, index, index, index) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg1) : tensor<3x?xf32>
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<3x?xf32> to tensor<?x?xf32>
//  CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xf32>
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
//  CHECK-NEXT:   %dim_0 = tensor.dim %1, %arg2 : tensor<?xf32>
//  CHECK-NEXT:   return %cast, %arg1, %dim, %dim_0 : tensor<?x?xf32>, index, index, index
//  CHECK-NEXT: }
func.func @alloc_tensor(%t: tensor<?xf32>, %n: index, %i: index) -> (tensor<?x?xf32>, index, index, index) {
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = bufferization.alloc_tensor(%c3, %n) : tensor<?x?xf32>
  %1 = tensor.dim %0, %c1 : tensor<?x?xf32>
  %a = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %2 = tensor.dim %a, %c0 : tensor<?xf32>
  %3 = tensor.dim %a, %i : tensor<?xf32>
  return %0, %1, %2, %3 : tensor<?x?xf32>, index, index, index
}

// -----

// The second conversion comes after a write.
// CHECK-LABEL: func.func @tensor_and_back(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> (tensor<4xf32>, tensor<4xf32>) {
//  CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
//  CHECK-NEXT:   memref.store %arg1, %0[%arg2] : memref<4xf32>
//  CHECK-NEXT:   %1 = bufferization.to_tensor %0 : memref<4xf32> to tensor<4xf32>
//  CHECK-NEXT:   return %arg0, %1 : tensor<4xf32>, tensor<4xf32>
//  CHECK-NEXT: }
func.func @tensor_and_back(%t: tensor<4xf32>, %f: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %0 = bufferization.to_tensor %a : memref<4xf32> to tensor<4xf32>
  memref.store %f, %a[%i] : memref<4xf32>
  %1 = bufferization.to_tensor %a : memref<4xf32> to tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// A layout that may not fit, or another memory space, needs a copy.
// CHECK-LABEL: func.func @buffer_and_back(%arg0: memref<?xf32, strided<[1], offset: ?>>) -> (memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>, memref<?xf32, 1>) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
//  CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %alloc = memref.alloc(%dim) : memref<?xf32>
//  CHECK-NEXT:   memref.copy %arg0, %alloc : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32>
//  CHECK-NEXT:   %dim_0 = memref.dim %arg0, %c0 : memref<?xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %alloc_1 = memref.alloc(%dim_0) : memref<?xf32, 1>
//  CHECK-NEXT:   memref.copy %arg0, %alloc_1 : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, 1>
//  CHECK-NEXT:   return %arg0, %cast, %alloc, %alloc_1 : memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>, memref<?xf32, 1>
//  CHECK-NEXT: }
func.func @buffer_and_back(%m: memref<?xf32, strided<[1], offset: ?>>) -> (memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>, memref<?xf32, 1>) {
  %t = bufferization.to_tensor %m : memref<?xf32, strided<[1], offset: ?>> to tensor<?xf32>
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %1 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %2 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %3 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, 1>
  return %0, %1, %2, %3 : memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>, memref<?xf32, 1>
}

// -----

// CHECK-LABEL: func.func @through_conversions(%arg0: tensor<?xf32>, %arg1: memref<?xf32>, %arg2: index) -> (f32, index, index, f32) {
//  CHECK-NEXT:   %extracted = tensor.extract %arg0[%arg2] : tensor<?xf32>
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %arg2 : tensor<?xf32>
//  CHECK-NEXT:   %0 = bufferization.to_tensor %arg1 : memref<?xf32> to tensor<?xf32>
//  CHECK-NEXT:   %dim_0 = memref.dim %arg1, %arg2 : memref<?xf32>
//  CHECK-NEXT:   %extracted_1 = tensor.extract %0[%arg2] : tensor<?xf32>
//  CHECK-NEXT:   return %extracted, %dim, %dim_0, %extracted_1 : f32, index, index, f32
//  CHECK-NEXT: }
func.func @through_conversions(%t: tensor<?xf32>, %m: memref<?xf32>, %i: index) -> (f32, index, index, f32) {
  %a = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %0 = memref.load %a[%i] : memref<?xf32>
  %1 = memref.dim %a, %i : memref<?xf32>
  %b = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %2 = tensor.dim %b, %i : tensor<?xf32>
  %3 = tensor.extract %b[%i] : tensor<?xf32>
  return %0, %1, %2, %3 : f32, index, index, f32
}

// -----

// CHECK-LABEL: func.func @buffer_of_cast(%arg0: tensor<4xf32>, %arg1: tensor<*xf32>) -> (memref<?xf32, 1>, memref<*xf32>, memref<?xf32>, tensor<?xf32>) {
//  CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32, 1>
//  CHECK-NEXT:   %cast = memref.cast %0 : memref<4xf32, 1> to memref<?xf32, 1>
//  CHECK-NEXT:   %1 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
//  CHECK-NEXT:   %cast_0 = memref.cast %1 : memref<4xf32> to memref<*xf32>
//  CHECK-NEXT:   %cast_1 = tensor.cast %arg1 : tensor<*xf32> to tensor<?xf32>
//  CHECK-NEXT:   %2 = bufferization.to_buffer %cast_1 : tensor<?xf32> to memref<?xf32>
//  CHECK-NEXT:   %3 = bufferization.materialize_in_destination %arg0 in %arg0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
//  CHECK-NEXT:   %cast_2 = tensor.cast %3 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast, %cast_0, %2, %cast_2 : memref<?xf32, 1>, memref<*xf32>, memref<?xf32>, tensor<?xf32>
//  CHECK-NEXT: }
func.func @buffer_of_cast(%t: tensor<4xf32>, %u: tensor<*xf32>) -> (memref<?xf32, 1>, memref<*xf32>, memref<?xf32>, tensor<?xf32>) {
  %a = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = bufferization.to_buffer %a read_only : tensor<?xf32> to memref<?xf32, 1>
  %b = tensor.cast %t : tensor<4xf32> to tensor<*xf32>
  %1 = bufferization.to_buffer %b : tensor<*xf32> to memref<*xf32>
  %d = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %2 = bufferization.to_buffer %d : tensor<?xf32> to memref<?xf32>
  %3 = bufferization.materialize_in_destination %a in %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0, %1, %2, %3 : memref<?xf32, 1>, memref<*xf32>, memref<?xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @clone_outlives_source(%arg0: memref<4xf32>) -> memref<?xf32> {
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
//  CHECK-NEXT:   return %cast : memref<?xf32>
//  CHECK-NEXT: }
func.func @clone_outlives_source(%m: memref<4xf32>) -> memref<?xf32> {
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = bufferization.clone %a : memref<?xf32> to memref<?xf32>
  memref.dealloc %m : memref<4xf32>
  %unused = bufferization.clone %0 : memref<?xf32> to memref<?xf32>
  return %0 : memref<?xf32>
}

// -----

// CHECK-LABEL: func.func @clone_is_freed(%arg0: memref<4xf32>) {
//  CHECK-NEXT:   "test.use"(%arg0) : (memref<4xf32>) -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @clone_is_freed(%m: memref<4xf32>) {
  %0 = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  "test.use"(%0) : (memref<4xf32>) -> ()
  memref.dealloc %0 : memref<4xf32>
  return
}

// -----

// CHECK-LABEL: func.func @something_else_is_freed_first(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
//  CHECK-NEXT:   %0 = bufferization.clone %arg0 : memref<4xf32> to memref<4xf32>
//  CHECK-NEXT:   memref.dealloc %arg1 : memref<4xf32>
//  CHECK-NEXT:   "test.use"(%0) : (memref<4xf32>) -> ()
//  CHECK-NEXT:   memref.dealloc %0 : memref<4xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @something_else_is_freed_first(%m: memref<4xf32>, %other: memref<4xf32>) {
  %0 = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  memref.dealloc %other : memref<4xf32>
  "test.use"(%0) : (memref<4xf32>) -> ()
  memref.dealloc %0 : memref<4xf32>
  return
}

// -----

// CHECK-LABEL: func.func @repeated_operands(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>, %arg3: i1, %arg4: i1) -> (i1, i1, i1) {
//  CHECK-NEXT:   %0 = arith.ori %arg3, %arg4 : i1
//  CHECK-NEXT:   %1:2 = bufferization.dealloc (%arg0, %arg1 : memref<4xf32>, memref<4xf32>) if (%0, %arg3) retain (%arg2, %arg1 : memref<4xf32>, memref<4xf32>)
//  CHECK-NEXT:   return %1#0, %1#1, %1#0 : i1, i1, i1
//  CHECK-NEXT: }
func.func @repeated_operands(%a: memref<4xf32>, %b: memref<4xf32>, %x: memref<4xf32>, %p: i1, %q: i1) -> (i1, i1, i1) {
  %r:3 = bufferization.dealloc (%a, %b, %a : memref<4xf32>, memref<4xf32>, memref<4xf32>) if (%p, %p, %q) retain (%x, %b, %x : memref<4xf32>, memref<4xf32>, memref<4xf32>)
  return %r#0, %r#1, %r#2 : i1, i1, i1
}

// -----

// CHECK-LABEL: func.func @nothing_to_free(%arg0: memref<4xf32>, %arg1: memref<4xf32>) -> i1 {
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   %false = arith.constant false
//  CHECK-NEXT:   bufferization.dealloc (%arg1 : memref<4xf32>) if (%true)
//  CHECK-NEXT:   return %false : i1
//  CHECK-NEXT: }
func.func @nothing_to_free(%a: memref<4xf32>, %b: memref<4xf32>) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = bufferization.dealloc (%a : memref<4xf32>) if (%false) retain (%b : memref<4xf32>)
  bufferization.dealloc (%a, %b : memref<4xf32>, memref<4xf32>) if (%false, %true)
  return %0 : i1
}

// -----

// CHECK-LABEL: func.func @fresh_allocations(%arg0: memref<f32>, %arg1: i1, %arg2: i1) {
//  CHECK-NEXT:   %alloc = memref.alloc() : memref<f32>
//  CHECK-NEXT:   "test.use"(%alloc) : (memref<f32>) -> ()
//  CHECK-NEXT:   %base_buffer, %offset = memref.extract_strided_metadata %arg0 : memref<f32> -> memref<f32>, index
//  CHECK-NEXT:   bufferization.dealloc (%alloc, %base_buffer : memref<f32>, memref<f32>) if (%arg1, %arg2)
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @fresh_allocations(%m: memref<f32>, %p: i1, %q: i1) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  "test.use"(%b) : (memref<f32>) -> ()
  %x:2 = memref.extract_strided_metadata %b : memref<f32> -> memref<f32>, index
  %y:2 = memref.extract_strided_metadata %m : memref<f32> -> memref<f32>, index
  bufferization.dealloc (%a, %x#0, %y#0 : memref<f32>, memref<f32>, memref<f32>) if (%p, %p, %q)
  return
}
