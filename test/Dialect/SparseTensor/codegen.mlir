// RUN: py-opt %s -sparse-tensor-codegen | FileCheck %s
// RUN: py-opt %s -sparse-tensor-codegen="enable-buffer-initialization create-sparse-deallocs=false" -sparse-buffer-rewrite=enable-buffer-initialization -sparse-storage-specifier-to-llvm | FileCheck %s --check-prefix=LLVM
// RUN: py-opt %s -sparse-tensor-conversion | FileCheck %s --check-prefix=CALLS

// CHECK: func.func private @_insert_dense_compressed_4_6_i32_0_0
// LLVM: memref.realloc
// LLVM: linalg.fill
// LLVM: !llvm.struct<(array<2 x i64>, array<3 x i64>)>
// LLVM-NOT: memref.dealloc
// LLVM-NOT: sparse_tensor.
// CALLS: call @newSparseTensor
// CALLS: call @lexInsertI32
// CALLS: call @endLexInsert
// CALLS: call @delSparseTensor
// CALLS: call @sparseCoordinates0

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>

// CHECK-LABEL: func @life_cycle
// CHECK: sparse_tensor.storage_specifier.init
// CHECK: sparse_tensor.push_back
// CHECK: call @_insert_dense_compressed_4_6_i32_0_0
// CHECK: scf.for
// CHECK: val_mem_sz
// CHECK: memref.dealloc
func.func @life_cycle(%i: index, %x: i32) -> index {
  %0 = tensor.empty() : tensor<4x6xi32, #csr>
  %1 = tensor.insert %x into %0[%i, %i] : tensor<4x6xi32, #csr>
  %2 = sparse_tensor.load %1 hasInserts : tensor<4x6xi32, #csr>
  %n = sparse_tensor.number_of_entries %2 : tensor<4x6xi32, #csr>
  bufferization.dealloc_tensor %2 : tensor<4x6xi32, #csr>
  return %n : index
}

// CHECK-LABEL: func @interleaved_coordinates
// CHECK: memref.subview %arg1[%c1] [%{{.*}}] [%c2]
func.func @interleaved_coordinates(%a: tensor<4x6xi32, #coo>) -> memref<?xindex, strided<[?], offset: ?>> {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xi32, #coo> to memref<?xindex, strided<[?], offset: ?>>
  return %0 : memref<?xindex, strided<[?], offset: ?>>
}

// CHECK-LABEL: func @size_hint_may_be_zero
// CHECK: %[[CAPACITY:.*]] = arith.maxsi %arg0
// CHECK: memref.alloc(%[[CAPACITY]]) : memref<?xi32>
func.func @size_hint_may_be_zero(%n: index) -> tensor<4x6xi32, #csr> {
  %0 = bufferization.alloc_tensor() size_hint=%n : tensor<4x6xi32, #csr>
  return %0 : tensor<4x6xi32, #csr>
}
