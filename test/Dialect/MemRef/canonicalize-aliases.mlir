// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: func.func @casts(%arg0: memref<4xf32>) -> (memref<4xf32>, memref<*xf32>, memref<4xf32, 2>, memref<4xf32>) {
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<*xf32>
//  CHECK-NEXT:   %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
//  CHECK-NEXT:   return %arg0, %cast, %memspacecast, %arg0 : memref<4xf32>, memref<*xf32>, memref<4xf32, 2>, memref<4xf32>
//  CHECK-NEXT: }
func.func @casts(%m: memref<4xf32>) -> (memref<4xf32>, memref<*xf32>, memref<4xf32, 2>, memref<4xf32>) {
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = memref.cast %a : memref<?xf32> to memref<4xf32>
  %1 = memref.cast %a : memref<?xf32> to memref<*xf32>
  %b = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %2 = memref.memory_space_cast %b : memref<4xf32, 1> to memref<4xf32, 2>
  %3 = memref.memory_space_cast %b : memref<4xf32, 1> to memref<4xf32>
  return %0, %1, %2, %3 : memref<4xf32>, memref<*xf32>, memref<4xf32, 2>, memref<4xf32>
}

// -----

// CHECK-LABEL: func.func @alignment(%arg0: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
//  CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 8 : memref<4xf32>
//  CHECK-NEXT:   %assume_align_0 = memref.assume_alignment %assume_align, 16 : memref<4xf32>
//  CHECK-NEXT:   return %assume_align, %assume_align_0 : memref<4xf32>, memref<4xf32>
//  CHECK-NEXT: }
func.func @alignment(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
  %a = memref.assume_alignment %m, 8 : memref<4xf32>
  %0 = memref.assume_alignment %a, 8 : memref<4xf32>
  %1 = memref.assume_alignment %a, 16 : memref<4xf32>
  return %0, %1 : memref<4xf32>, memref<4xf32>
}

// -----

// CHECK-LABEL: func.func @reinterpretations(%arg0: memref<4xf32>, %arg1: index) -> (memref<4xf32>, memref<?xf32, strided<[?], offset: ?>>, memref<3xf32>, memref<1xf32>, memref<1xf32>) {
//  CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [2], strides: [%arg1] : memref<4xf32> to memref<2xf32, strided<[?], offset: 1>>
//  CHECK-NEXT:   %cast = memref.cast %reinterpret_cast : memref<2xf32, strided<[?], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
//  CHECK-NEXT:   %reinterpret_cast_0 = memref.reinterpret_cast %arg0 to offset: [0], sizes: [3], strides: [1] : memref<4xf32> to memref<3xf32>
//  CHECK-NEXT:   %reinterpret_cast_1 = memref.reinterpret_cast %arg0 to offset: [0], sizes: [1], strides: [1] : memref<4xf32> to memref<1xf32>
//  CHECK-NEXT:   %subview = memref.subview %arg0[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
//  CHECK-NEXT:   %reinterpret_cast_2 = memref.reinterpret_cast %subview to offset: [0], sizes: [1], strides: [1] : memref<2xf32, strided<[1], offset: 1>> to memref<1xf32>
//  CHECK-NEXT:   return %arg0, %cast, %reinterpret_cast_0, %reinterpret_cast_1, %reinterpret_cast_2 : memref<4xf32>, memref<?xf32, strided<[?], offset: ?>>, memref<3xf32>, memref<1xf32>, memref<1xf32>
//  CHECK-NEXT: }
func.func @reinterpretations(%m: memref<4xf32>, %i: index) -> (memref<4xf32>, memref<?xf32, strided<[?], offset: ?>>, memref<3xf32>, memref<1xf32>, memref<1xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  %1 = memref.reinterpret_cast %m to offset: [%c1], sizes: [%c2], strides: [%i] : memref<4xf32> to memref<?xf32, strided<[?], offset: ?>>
  %2 = memref.reinterpret_cast %1 to offset: [0], sizes: [3], strides: [1] : memref<?xf32, strided<[?], offset: ?>> to memref<3xf32>
  %a = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  %3 = memref.reinterpret_cast %a to offset: [0], sizes: [1], strides: [1] : memref<2xf32, strided<[1]>> to memref<1xf32>
  %b = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %4 = memref.reinterpret_cast %b to offset: [0], sizes: [1], strides: [1] : memref<2xf32, strided<[1], offset: 1>> to memref<1xf32>
  return %0, %1, %2, %3, %4 : memref<4xf32>, memref<?xf32, strided<[?], offset: ?>>, memref<3xf32>, memref<1xf32>, memref<1xf32>
}

// -----

// CHECK-LABEL: func.func @metadata_put_together(%arg0: memref<?xf32, strided<[?], offset: ?>>, %arg1: index) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) {
//  CHECK-NEXT:   %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
//  CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg1], sizes: [%sizes], strides: [%strides] : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
//  CHECK-NEXT:   return %arg0, %reinterpret_cast : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>
//  CHECK-NEXT: }
func.func @metadata_put_together(%m: memref<?xf32, strided<[?], offset: ?>>, %i: index) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) {
  %r:4 = memref.extract_strided_metadata %m : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  %0 = memref.reinterpret_cast %r#0 to offset: [%r#1], sizes: [%r#2], strides: [%r#3] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  %1 = memref.reinterpret_cast %r#0 to offset: [%i], sizes: [%r#2], strides: [%r#3] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  return %0, %1 : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>
}

// -----

// CHECK-LABEL: func.func @subviews(%arg0: memref<8xf32>, %arg1: index, %arg2: index, %arg3: index) -> (memref<8xf32>, memref<8xf32, strided<[1]>>, memref<?xf32, strided<[?], offset: ?>>, memref<1xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<2xf32, strided<[?]>>) {
//  CHECK-NEXT:   %c9 = arith.constant 9 : index
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<8xf32> to memref<8xf32, strided<[1]>>
//  CHECK-NEXT:   %subview = memref.subview %arg0[1] [3] [2] : memref<8xf32> to memref<3xf32, strided<[2], offset: 1>>
//  CHECK-NEXT:   %cast_0 = memref.cast %subview : memref<3xf32, strided<[2], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
//  CHECK-NEXT:   %subview_1 = memref.subview %arg0[%c9] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %subview_2 = memref.subview %arg0[%arg1] [%arg2] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %subview_3 = memref.subview %subview_2[0] [%arg3] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
//  CHECK-NEXT:   %subview_4 = memref.subview %arg0[0] [2] [%c0] : memref<8xf32> to memref<2xf32, strided<[?]>>
//  CHECK-NEXT:   return %arg0, %cast, %cast_0, %subview_1, %subview_2, %subview_3, %subview_4 : memref<8xf32>, memref<8xf32, strided<[1]>>, memref<?xf32, strided<[?], offset: ?>>, memref<1xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<2xf32, strided<[?]>>
//  CHECK-NEXT: }
func.func @subviews(%m: memref<8xf32>, %i: index, %n: index, %j: index) -> (memref<8xf32>, memref<8xf32, strided<[1]>>, memref<?xf32, strided<[?], offset: ?>>, memref<1xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<2xf32, strided<[?]>>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %c0 = arith.constant 0 : index
  %0 = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32>
  %1 = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32, strided<[1]>>
  %2 = memref.subview %m[%c1] [%c3] [%c2] : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
  %3 = memref.subview %m[%c9] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: ?>>
  %a = memref.subview %m[%i] [%n] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: ?>>
  %4 = memref.subview %a[0] [%n] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  %5 = memref.subview %a[0] [%j] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  %6 = memref.subview %m[0] [2] [%c0] : memref<8xf32> to memref<2xf32, strided<[?]>>
  return %0, %1, %2, %3, %4, %5, %6 : memref<8xf32>, memref<8xf32, strided<[1]>>, memref<?xf32, strided<[?], offset: ?>>, memref<1xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[1], offset: ?>>, memref<2xf32, strided<[?]>>
}

// -----

// CHECK-LABEL: func.func @of_casts(%arg0: memref<6x2xf32>, %arg1: index) -> (memref<2xf32, strided<[1], offset: ?>>, memref<?xf32>, memref<?x3x?xf32>, memref<?x3x?xf32>) {
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<6x2xf32> to memref<?x?xf32>
//  CHECK-NEXT:   %subview = memref.subview %arg0[1, 0] [1, 2] [1, 1] : memref<6x2xf32> to memref<2xf32, strided<[1], offset: 2>>
//  CHECK-NEXT:   %cast_0 = memref.cast %subview : memref<2xf32, strided<[1], offset: 2>> to memref<2xf32, strided<[1], offset: ?>>
//  CHECK-NEXT{LITERAL}:   %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<6x2xf32> into memref<12xf32>
//  CHECK-NEXT:   %cast_1 = memref.cast %collapse_shape : memref<12xf32> to memref<?xf32>
//  CHECK-NEXT{LITERAL}:   %expand_shape = memref.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 3, 2] : memref<6x2xf32> into memref<2x3x2xf32>
//  CHECK-NEXT:   %cast_2 = memref.cast %expand_shape : memref<2x3x2xf32> to memref<?x3x?xf32>
//  CHECK-NEXT{LITERAL}:   %expand_shape_3 = memref.expand_shape %cast [[0, 1], [2]] output_shape [%arg1, 3, %c2] : memref<?x?xf32> into memref<?x3x?xf32>
//  CHECK-NEXT:   return %cast_0, %cast_1, %cast_2, %expand_shape_3 : memref<2xf32, strided<[1], offset: ?>>, memref<?xf32>, memref<?x3x?xf32>, memref<?x3x?xf32>
//  CHECK-NEXT: }
func.func @of_casts(%m: memref<6x2xf32>, %n: index) -> (memref<2xf32, strided<[1], offset: ?>>, memref<?xf32>, memref<?x3x?xf32>, memref<?x3x?xf32>) {
  %c2 = arith.constant 2 : index
  %a = memref.cast %m : memref<6x2xf32> to memref<?x?xf32>
  %0 = memref.subview %a[1, 0] [1, 2] [1, 1] : memref<?x?xf32> to memref<2xf32, strided<[1], offset: ?>>
  %1 = memref.collapse_shape %a [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %2 = memref.expand_shape %a [[0, 1], [2]] output_shape [%c2, 3, %c2] : memref<?x?xf32> into memref<?x3x?xf32>
  %3 = memref.expand_shape %a [[0, 1], [2]] output_shape [%n, 3, %c2] : memref<?x?xf32> into memref<?x3x?xf32>
  return %0, %1, %2, %3 : memref<2xf32, strided<[1], offset: ?>>, memref<?xf32>, memref<?x3x?xf32>, memref<?x3x?xf32>
}

// -----

// Strided ones are not merged.
// CHECK-LABEL: func.func @reshapes(%arg0: memref<2x3x4xf32>, %arg1: memref<8xf32, strided<[2]>>) -> (memref<24xf32>, memref<2x3x4xf32>, memref<2x3x2x2xf32>, memref<4x2xf32, strided<[4, 2]>>) {
//  CHECK-NEXT{LITERAL}:   %collapse_shape = memref.collapse_shape %arg0 [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
//  CHECK-NEXT{LITERAL}:   %expand_shape = memref.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 3, 2, 2] : memref<2x3x4xf32> into memref<2x3x2x2xf32>
//  CHECK-NEXT{LITERAL}:   %expand_shape_0 = memref.expand_shape %arg1 [[0, 1, 2]] output_shape [2, 2, 2] : memref<8xf32, strided<[2]>> into memref<2x2x2xf32, strided<[8, 4, 2]>>
//  CHECK-NEXT{LITERAL}:   %collapse_shape_1 = memref.collapse_shape %expand_shape_0 [[0, 1], [2]] : memref<2x2x2xf32, strided<[8, 4, 2]>> into memref<4x2xf32, strided<[4, 2]>>
//  CHECK-NEXT:   return %collapse_shape, %arg0, %expand_shape, %collapse_shape_1 : memref<24xf32>, memref<2x3x4xf32>, memref<2x3x2x2xf32>, memref<4x2xf32, strided<[4, 2]>>
//  CHECK-NEXT: }
func.func @reshapes(%m: memref<2x3x4xf32>, %s: memref<8xf32, strided<[2]>>) -> (memref<24xf32>, memref<2x3x4xf32>, memref<2x3x2x2xf32>, memref<4x2xf32, strided<[4, 2]>>) {
  %a = memref.collapse_shape %m [[0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
  %0 = memref.collapse_shape %a [[0, 1]] : memref<2x12xf32> into memref<24xf32>
  %1 = memref.expand_shape %a [[0], [1, 2]] output_shape [2, 3, 4] : memref<2x12xf32> into memref<2x3x4xf32>
  %2 = memref.expand_shape %a [[0], [1, 2, 3]] output_shape [2, 3, 2, 2] : memref<2x12xf32> into memref<2x3x2x2xf32>
  %b = memref.expand_shape %s [[0, 1, 2]] output_shape [2, 2, 2] : memref<8xf32, strided<[2]>> into memref<2x2x2xf32, strided<[8, 4, 2]>>
  %3 = memref.collapse_shape %b [[0, 1], [2]] : memref<2x2x2xf32, strided<[8, 4, 2]>> into memref<4x2xf32, strided<[4, 2]>>
  return %0, %1, %2, %3 : memref<24xf32>, memref<2x3x4xf32>, memref<2x3x2x2xf32>, memref<4x2xf32, strided<[4, 2]>>
}

// -----

// CHECK-LABEL: func.func @transposes(%arg0: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
//  CHECK-NEXT:   %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d2, d1, d0) : memref<2x3x4xf32> to memref<4x3x2xf32, strided<[1, 4, 12]>>
//  CHECK-NEXT:   return %transpose, %arg0 : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
//  CHECK-NEXT: }
func.func @transposes(%m: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
  %a = memref.transpose %m (a, b, c) -> (b, c, a) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %0 = memref.transpose %a (a, b, c) -> (b, a, c) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  %1 = memref.transpose %a (a, b, c) -> (c, a, b) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<2x3x4xf32>
  return %0, %1 : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
}

// -----

// CHECK-LABEL: func.func @byte_views(%arg0: memref<64xi8>, %arg1: index, %arg2: index) -> (memref<?x?xf32>, memref<64xi8>, memref<64xi8>) {
//  CHECK-NEXT:   %view = memref.view %arg0[%arg1][%arg2] : memref<64xi8> to memref<2x?xf32>
//  CHECK-NEXT:   %cast = memref.cast %view : memref<2x?xf32> to memref<?x?xf32>
//  CHECK-NEXT:   %view_0 = memref.view %arg0[%arg1][] : memref<64xi8> to memref<64xi8>
//  CHECK-NEXT:   return %cast, %arg0, %view_0 : memref<?x?xf32>, memref<64xi8>, memref<64xi8>
//  CHECK-NEXT: }
func.func @byte_views(%b: memref<64xi8>, %i: index, %n: index) -> (memref<?x?xf32>, memref<64xi8>, memref<64xi8>) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %a = memref.cast %b : memref<64xi8> to memref<?xi8>
  %0 = memref.view %a[%i][%c2, %n] : memref<?xi8> to memref<?x?xf32>
  %1 = memref.view %b[%c0][] : memref<64xi8> to memref<64xi8>
  %2 = memref.view %b[%i][] : memref<64xi8> to memref<64xi8>
  return %0, %1, %2 : memref<?x?xf32>, memref<64xi8>, memref<64xi8>
}
