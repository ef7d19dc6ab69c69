// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: func.func @tensors(%arg0: memref<4xf32>, %arg1: index, %arg2: index) {
//  CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg1) size_hint=%arg2 {memory_space = 1 : i64} : tensor<?xf32>
//  CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
//  CHECK-NEXT:   %2 = bufferization.materialize_in_destination %0 in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
//  CHECK-NEXT:   bufferization.materialize_in_destination %2 in restrict writable %arg0 : (tensor<?xf32>, memref<4xf32>) -> ()
//  CHECK-NEXT:   bufferization.dealloc_tensor %0 : tensor<?xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @tensors(%m: memref<4xf32>, %n: index, %i: index) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%i {memory_space = 1 : i64} : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
  %2 = bufferization.materialize_in_destination %0 in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %2 in restrict writable %m : (tensor<?xf32>, memref<4xf32>) -> ()
  bufferization.dealloc_tensor %0 : tensor<?xf32>
  return
}

// -----

// CHECK-LABEL: func.func @buffers(%arg0: memref<4xf32>, %arg1: i1) {
//  CHECK-NEXT:   %0 = bufferization.to_tensor %arg0 restrict writable : memref<4xf32> to tensor<4xf32>
//  CHECK-NEXT:   %1 = bufferization.to_buffer %0 read_only : tensor<4xf32> to memref<4xf32, strided<[?], offset: ?>>
//  CHECK-NEXT:   %2 = bufferization.clone %arg0 {bufferization.manual_deallocation} : memref<4xf32> to memref<?xf32>
//  CHECK-NEXT:   %3:2 = bufferization.dealloc (%2 : memref<?xf32>) if (%arg1) retain (%arg0, %2 : memref<4xf32>, memref<?xf32>)
//  CHECK-NEXT:   %4 = bufferization.dealloc retain (%arg0 : memref<4xf32>)
//  CHECK-NEXT:   bufferization.dealloc
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @buffers(%m: memref<4xf32>, %p: i1) {
  %0 = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
  %1 = bufferization.to_buffer %0 read_only : tensor<4xf32> to memref<4xf32, strided<[?], offset: ?>>
  %2 = bufferization.clone %m {bufferization.manual_deallocation} : memref<4xf32> to memref<?xf32>
  %3:2 = bufferization.dealloc (%2 : memref<?xf32>) if (%p) retain (%m, %2 : memref<4xf32>, memref<?xf32>)
  %4 = bufferization.dealloc retain (%m : memref<4xf32>)
  bufferization.dealloc
  return
}

// -----

// CHECK-LABEL: func.func @arguments(%arg0: tensor<4xf32> {bufferization.access = "read", bufferization.buffer_layout = strided<[2]>, bufferization.writable = true}) {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @arguments(%t: tensor<4xf32> {bufferization.access = "read", bufferization.buffer_layout = strided<[2]>, bufferization.writable = true}) {
  return
}
