// RUN: py-opt %s -eliminate-empty-tensors -empty-tensor-to-alloc-tensor | FileCheck %s

// CHECK-LABEL: func @fill_slice
//       CHECK:   %[[SLICE:.*]] = tensor.extract_slice %arg0
//       CHECK:   linalg.fill {{.*}} outs(%[[SLICE]]
func.func @fill_slice(%t: tensor<8xi32>, %i: index, %x: i32) -> tensor<8xi32> {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %offset = arith.addi %i, %i : index
  %r = tensor.insert_slice %filled into %t[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: func @offset_is_loaded_later
//       CHECK:   bufferization.alloc_tensor
func.func @offset_is_loaded_later(%t: tensor<8xi32>, %m: memref<index>, %x: i32) -> tensor<8xi32> {
  %empty = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %offset = memref.load %m[] : memref<index>
  %r = tensor.insert_slice %filled into %t[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: func @fill_buffer
//       CHECK:   bufferization.to_tensor %arg0 restrict writable
func.func @fill_buffer(%m: memref<4xi32>, %x: i32) {
  %empty = tensor.empty() : tensor<4xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  bufferization.materialize_in_destination %filled in restrict writable %m : (tensor<4xi32>, memref<4xi32>) -> ()
  return
}

// mlir-opt 22 fills %m before the store, which then survives.
// CHECK-LABEL: func @buffer_is_accessed_first
//       CHECK:   bufferization.alloc_tensor
func.func @buffer_is_accessed_first(%m: memref<4xi32>, %i: index, %x: i32, %y: i32) {
  %empty = tensor.empty() : tensor<4xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  memref.store %y, %m[%i] : memref<4xi32>
  bufferization.materialize_in_destination %filled in restrict writable %m : (tensor<4xi32>, memref<4xi32>) -> ()
  return
}
