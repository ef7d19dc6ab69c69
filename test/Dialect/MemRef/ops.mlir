// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: memref.global @external : memref<3xf32>
//  CHECK-NEXT: memref.global "private" @later : memref<3xf32> = uninitialized {alignment = 16 : i64}
//  CHECK-NEXT: memref.global "private" constant @table : memref<2xi8> = dense<[5, 6]>
//  CHECK-NEXT: func.func @read() {
//  CHECK-NEXT:   %0 = memref.get_global @table : memref<2xi8> {note}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
memref.global @external : memref<3xf32>
memref.global "private" @later : memref<3xf32> = uninitialized {alignment = 16 : i64}
memref.global "private" constant @table : memref<2xi8> = dense<[5, 6]>
func.func @read() {
  %0 = memref.get_global @table : memref<2xi8> {note}
  return
}

// -----

// CHECK-LABEL: func.func @allocation(%arg0: memref<4xf32>, %arg1: index, %arg2: index, %arg3: f32) {
//  CHECK-NEXT:   %alloc = memref.alloc(%arg1)[%arg2] {alignment = 32 : i64} : memref<?xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %alloca = memref.alloca() : memref<2xf32, 3>
//  CHECK-NEXT:   %0 = memref.realloc %arg0(%arg1) : memref<4xf32> to memref<?xf32>
//  CHECK-NEXT:   memref.dealloc %0 : memref<?xf32>
//  CHECK-NEXT:   memref.alloca_scope  {
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %1 = memref.alloca_scope  -> (f32) {
//  CHECK-NEXT:     memref.alloca_scope.return %arg3 : f32
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @allocation(%m: memref<4xf32>, %n: index, %i: index, %f: f32) {
  %0 = memref.alloc(%n)[%i] {alignment = 32 : i64} : memref<?xf32, strided<[1], offset: ?>>
  %1 = memref.alloca() : memref<2xf32, 3>
  %2 = memref.realloc %m(%n) : memref<4xf32> to memref<?xf32>
  memref.dealloc %2 : memref<?xf32>
  memref.alloca_scope {
  }
  %3 = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %f : f32
  } {note}
  return
}

// -----

// CHECK-LABEL: func.func @access(%arg0: memref<4xf32>, %arg1: memref<*xf32>, %arg2: memref<4x4xf32, 1>, %arg3: memref<i32>, %arg4: index, %arg5: index, %arg6: f32, %arg7: index) {
//  CHECK-NEXT:   %0 = memref.load %arg0[%arg4] {nontemporal = true} : memref<4xf32>
//  CHECK-NEXT:   memref.store %0, %arg0[%arg5] {alignment = 4 : i64} : memref<4xf32>
//  CHECK-NEXT:   memref.copy %arg0, %arg1 : memref<4xf32> to memref<*xf32>
//  CHECK-NEXT:   memref.prefetch %arg0[%arg4], write, locality<2>, instr : memref<4xf32>
//  CHECK-NEXT:   %1 = memref.atomic_rmw maxnumf %arg6, %arg0[%arg4] : (f32, memref<4xf32>) -> f32
//  CHECK-NEXT:   %2 = memref.generic_atomic_rmw %arg0[%arg4] : memref<4xf32> {
//  CHECK-NEXT:   ^bb0(%arg8: f32):
//  CHECK-NEXT:     memref.atomic_yield %arg8 : f32
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   memref.dma_start %arg0[%arg4], %arg2[%arg4, %arg5], %arg7, %arg3[] : memref<4xf32>, memref<4x4xf32, 1>, memref<i32>
//  CHECK-NEXT:   memref.dma_start %arg0[%arg4], %arg2[%arg4, %arg5], %arg7, %arg3[], %arg4, %arg5 : memref<4xf32>, memref<4x4xf32, 1>, memref<i32>
//  CHECK-NEXT:   memref.dma_wait %arg3[], %arg7 : memref<i32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @access(%m: memref<4xf32>, %u: memref<*xf32>, %far: memref<4x4xf32, 1>, %tag: memref<i32>, %i: index, %j: index, %f: f32, %n: index) {
  %0 = memref.load %m[%i] {nontemporal = true} : memref<4xf32>
  memref.store %0, %m[%j] {alignment = 4 : i64} : memref<4xf32>
  memref.copy %m, %u : memref<4xf32> to memref<*xf32>
  memref.prefetch %m[%i], write, locality<2>, instr : memref<4xf32>
  %1 = memref.atomic_rmw maxnumf %f, %m[%i] : (f32, memref<4xf32>) -> f32
  %2 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  } {note}
  memref.dma_start %m[%i], %far[%i, %j], %n, %tag[] : memref<4xf32>, memref<4x4xf32, 1>, memref<i32>
  memref.dma_start %m[%i], %far[%i, %j], %n, %tag[], %i, %j : memref<4xf32>, memref<4x4xf32, 1>, memref<i32>
  memref.dma_wait %tag[], %n : memref<i32>
  return
}

// -----

// CHECK-LABEL: func.func @queries(%arg0: memref<?x3xf32>, %arg1: memref<f32>, %arg2: index) {
//  CHECK-NEXT:   %dim = memref.dim %arg0, %arg2 : memref<?x3xf32>
//  CHECK-NEXT:   %0 = memref.rank %arg0 : memref<?x3xf32>
//  CHECK-NEXT:   %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?x3xf32> -> index
//  CHECK-NEXT:   %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x3xf32> -> memref<f32>, index, index, index, index, index
//  CHECK-NEXT:   %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<f32> -> memref<f32>, index
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @queries(%m: memref<?x3xf32>, %s: memref<f32>, %i: index) {
  %0 = memref.dim %m, %i : memref<?x3xf32>
  %1 = memref.rank %m : memref<?x3xf32>
  %2 = memref.extract_aligned_pointer_as_index %m : memref<?x3xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<?x3xf32> -> memref<f32>, index, index, index, index, index
  %4:2 = memref.extract_strided_metadata %s : memref<f32> -> memref<f32>, index
  return
}

// -----

//       CHECK: #map = affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>
//       CHECK: func.func @aliases(%arg0: memref<4x6xf32>, %arg1: memref<99xi8>, %arg2: memref<?xindex>, %arg3: index, %arg4: index, %arg5: index) {
//  CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 8 : memref<4x6xf32>
//  CHECK-NEXT:   %0:2 = memref.distinct_objects %arg0, %arg1 : memref<4x6xf32>, memref<99xi8>
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4x6xf32> to memref<?x6xf32, #map>
//  CHECK-NEXT:   %memspacecast = memref.memory_space_cast %arg0 : memref<4x6xf32> to memref<4x6xf32, 2>
//  CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg3], sizes: [5], strides: [2] : memref<4x6xf32> to memref<5xf32, strided<[2], offset: ?>>
//  CHECK-NEXT:   %subview = memref.subview %arg0[1, 2] [%arg4, 1] [2, 1] : memref<4x6xf32> to memref<?xf32, strided<[12], offset: 8>>
//  CHECK-NEXT:   %reshape = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<?xindex>) -> memref<*xf32>
//  CHECK-NEXT{LITERAL}:   %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x6xf32> into memref<24xf32>
//  CHECK-NEXT{LITERAL}:   %expand_shape = memref.expand_shape %subview [[0, 1]] output_shape [%arg5, 2] : memref<?xf32, strided<[12], offset: 8>> into memref<?x2xf32, strided<[24, 12], offset: 8>>
//  CHECK-NEXT:   %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
//  CHECK-NEXT:   %view = memref.view %arg1[%arg3][%arg4] : memref<99xi8> to memref<?x2xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @aliases(%m: memref<4x6xf32>, %b: memref<99xi8>, %s: memref<?xindex>, %i: index, %n: index, %j: index) {
  %0 = memref.assume_alignment %m, 8 : memref<4x6xf32>
  %1:2 = memref.distinct_objects %m, %b : memref<4x6xf32>, memref<99xi8>
  %2 = memref.cast %m : memref<4x6xf32> to memref<?x6xf32, affine_map<(a, b)[s] -> (a * s + b)>>
  %3 = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 2>
  %4 = memref.reinterpret_cast %m to offset: [%i], sizes: [5], strides: [2] : memref<4x6xf32> to memref<5xf32, strided<[2], offset: ?>>
  %5 = memref.subview %m[1, 2] [%n, 1] [2, 1] : memref<4x6xf32> to memref<?xf32, strided<[12], offset: 8>>
  %6 = memref.reshape %m(%s) : (memref<4x6xf32>, memref<?xindex>) -> memref<*xf32>
  %7 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %8 = memref.expand_shape %5 [[0, 1]] output_shape [%j, 2] : memref<?xf32, strided<[12], offset: 8>> into memref<?x2xf32, strided<[24, 12], offset: 8>>
  %9 = memref.transpose %m (a, b) -> (b, a) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %10 = memref.view %b[%i][%n] : memref<99xi8> to memref<?x2xf32>
  return
}
