// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// The memory space and the hint survive.
// CHECK-LABEL: func.func @constant_size(%arg0: index) -> tensor<?xf32> {
//  CHECK-NEXT:   %0 = bufferization.alloc_tensor() size_hint=%arg0 {memory_space = 1 : i64} : tensor<3xf32>
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<3xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast : tensor<?xf32>
//  CHECK-NEXT: }
func.func @constant_size(%n: index) -> tensor<?xf32> {
  %c3 = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%c3) size_hint=%n {memory_space = 1 : i64} : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// The load must see the store, which goes through a view.
// CHECK-LABEL: func.func @load_after_store(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> f32 {
//  CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
//  CHECK-NEXT:   %subview = memref.subview %0[1] [1] [1] : memref<4xf32> to memref<f32, strided<[], offset: 1>>
//  CHECK-NEXT:   memref.store %arg1, %subview[] : memref<f32, strided<[], offset: 1>>
//  CHECK-NEXT:   %1 = memref.load %0[%arg2] : memref<4xf32>
//  CHECK-NEXT:   return %1 : f32
//  CHECK-NEXT: }
func.func @load_after_store(%t: tensor<4xf32>, %f: f32, %i: index) -> f32 {
  %a = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %v = memref.subview %a[1] [1] [1] : memref<4xf32> to memref<f32, strided<[], offset: 1>>
  memref.store %f, %v[] : memref<f32, strided<[], offset: 1>>
  %0 = memref.load %a[%i] : memref<4xf32>
  return %0 : f32
}
