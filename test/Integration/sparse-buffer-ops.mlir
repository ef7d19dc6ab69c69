// RUN: py-opt %s -lower-to-llvm | py-runner -entry-point-result=void | FileCheck %s

// The sparse_tensor ops on buffers are lowered in a module that has no tensor.
memref.global "private" @keys : memref<3xi32> = dense<[7, 2, 5]>

// CHECK: ( 2, 5, 7 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %global = memref.get_global @keys : memref<3xi32>
  %keys = memref.cast %global : memref<3xi32> to memref<?xi32>
  sparse_tensor.sort insertion_sort_stable %c3, %keys {perm_map = affine_map<(i) -> (i)>} : memref<?xi32>
  %sorted = vector.load %keys[%c0] : memref<?xi32>, vector<3xi32>
  vector.print %sorted : vector<3xi32>
  return
}
