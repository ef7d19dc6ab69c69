// RUN: py-opt %s -bufferization-lower-deallocations | FileCheck %s

// CHECK-LABEL: func @one_buffer
//  CHECK-SAME:   (%[[BUFFER:.*]]: memref<2xf32>, %[[OWNED:.*]]: i1)
//  CHECK-NEXT:   scf.if %[[OWNED]] {
//  CHECK-NEXT:     memref.dealloc %[[BUFFER]]
func.func @one_buffer(%buffer: memref<2xf32>, %owned: i1) {
  bufferization.dealloc (%buffer : memref<2xf32>) if (%owned)
  return
}

// CHECK-LABEL: func @retained_buffer_is_compared_inline
//   CHECK-NOT:   call
//       CHECK:   arith.cmpi ne
//       CHECK:   scf.if
//  CHECK-NEXT:     memref.dealloc
func.func @retained_buffer_is_compared_inline(%buffer: memref<2xf32>, %owned: i1, %kept: memref<2xf32>) -> i1 {
  %0 = bufferization.dealloc (%buffer : memref<2xf32>) if (%owned) retain (%kept : memref<2xf32>)
  return %0 : i1
}

// CHECK-LABEL: func @two_buffers_call_the_helper
//       CHECK:   call @dealloc_helper
//       CHECK: func.func private @dealloc_helper
func.func @two_buffers_call_the_helper(%first: memref<2xf32>, %second: memref<2xf32>, %owned: i1) {
  bufferization.dealloc (%first, %second : memref<2xf32>, memref<2xf32>) if (%owned, %owned)
  return
}
