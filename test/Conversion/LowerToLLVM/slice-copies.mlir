// RUN: py-opt %s -convert-tensors-to-buffers | FileCheck %s

// CHECK-LABEL: func @copy_of_slice_becomes_loops
//       CHECK:   memref.copy {{.*}} : memref<4x4xf32> to memref<4x4xf32>
//       CHECK:   linalg.copy ins(%arg0 : memref<2x2xf32>) outs(%subview
func.func @copy_of_slice_becomes_loops(%tile: tensor<2x2xf32>) -> tensor<4x4xf32> {
  %ones = arith.constant dense<1.0> : tensor<4x4xf32>
  %0 = tensor.insert_slice %tile into %ones[1, 1] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// CHECK-LABEL: func @original_copy_stays
//  CHECK-NEXT:   memref.copy
func.func @original_copy_stays(%source: memref<2xf32, strided<[2]>>, %target: memref<2xf32>) {
  memref.copy %source, %target : memref<2xf32, strided<[2]>> to memref<2xf32>
  return
}
