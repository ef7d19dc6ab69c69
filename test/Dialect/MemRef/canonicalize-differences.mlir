// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// The result keeps the first unit dimension, so its second size is %n.
// CHECK-LABEL: func.func @kept_unit_dimension(%arg0: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %arg1: index) -> (memref<1x?xf32, strided<[?, ?], offset: ?>>, index) {
//  CHECK-NEXT:   %subview = memref.subview %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
//  CHECK-NEXT:   return %subview, %arg1 : memref<1x?xf32, strided<[?, ?], offset: ?>>, index
//  CHECK-NEXT: }
func.func @kept_unit_dimension(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> (memref<1x?xf32, strided<[?, ?], offset: ?>>, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = memref.subview %m[%c0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %0 = memref.dim %s, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %s, %0 : memref<1x?xf32, strided<[?, ?], offset: ?>>, index
}

// -----

// The types are equal, but the strides need not be.
// CHECK-LABEL: func.func @other_stride(%arg0: memref<4xf32, strided<[?]>>, %arg1: index) -> memref<4xf32, strided<[?]>> {
//  CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [4], strides: [%arg1] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
//  CHECK-NEXT:   return %reinterpret_cast : memref<4xf32, strided<[?]>>
//  CHECK-NEXT: }
func.func @other_stride(%m: memref<4xf32, strided<[?]>>, %n: index) -> memref<4xf32, strided<[?]>> {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%n] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %0 : memref<4xf32, strided<[?]>>
}

// -----

// CHECK-LABEL: func.func @negative_view_size(%arg0: memref<64xi8>, %arg1: index) -> memref<?xf32> {
//  CHECK-NEXT:   %c-1 = arith.constant -1 : index
//  CHECK-NEXT:   %view = memref.view %arg0[%arg1][%c-1] : memref<64xi8> to memref<?xf32>
//  CHECK-NEXT:   return %view : memref<?xf32>
//  CHECK-NEXT: }
func.func @negative_view_size(%b: memref<64xi8>, %i: index) -> memref<?xf32> {
  %c-1 = arith.constant -1 : index
  %0 = memref.view %b[%i][%c-1] : memref<64xi8> to memref<?xf32>
  return %0 : memref<?xf32>
}
