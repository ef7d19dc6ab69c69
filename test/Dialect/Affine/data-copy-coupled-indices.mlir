// RUN: py-opt %s -affine-data-copy-generate --verify-semantics | FileCheck %s
// RUN: py-opt %s -affine-data-copy-generate --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN

#identity = affine_map<(d0) -> (d0)>
#tile_end = affine_map<(d0) -> (d0 + 2)>

// CHECK-LABEL: func @single_triangular_access_is_not_copied
//  CHECK-SAME:     (%[[SOURCE:[a-z0-9]+]]: memref<8x8xi32>
//       CHECK:   %[[BUFFER:.*]] = memref.alloc() : memref<6xi32, 1>
//   CHECK-NOT:   memref.alloc
//       CHECK:   %[[VALUE:.*]] = affine.load %[[SOURCE]]
//  CHECK-NEXT:   affine.store %[[VALUE]], %[[BUFFER]]
// EXPLAIN: remark: {{.*}}no copy generated: its region has no constant size, or one index bounds another
func.func @single_triangular_access_is_not_copied(%source: memref<8x8xi32>, %target: memref<8xi32>) {
  affine.for %i = 0 to 6 {
    affine.for %j = #identity(%i) to 6 {
      %value = affine.load %source[%i, %j] : memref<8x8xi32>
      affine.store %value, %target[%i] : memref<8xi32>
    }
  }
  return
}

// CHECK-LABEL: func @triangular_update_copies_full_memref
//       CHECK:   memref.alloc() : memref<8x8xi32, 1>
func.func @triangular_update_copies_full_memref(%matrix: memref<8x8xi32>) {
  affine.for %i = 0 to 6 {
    affine.for %j = 0 to #identity(%i) {
      %value = affine.load %matrix[%i, %j] : memref<8x8xi32>
      %sum = arith.addi %value, %value : i32
      affine.store %sum, %matrix[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL: func @tiled_diagonal_of_dynamic_memref_prevents_all_copies
//   CHECK-NOT:   memref.alloc
//       CHECK:   return
// EXPLAIN: remark: {{.*}}no copies generated for this nest: one index bounds another, and the memref has a dynamic shape
func.func @tiled_diagonal_of_dynamic_memref_prevents_all_copies(%matrix: memref<?x8xi32>, %terms: memref<8xi32>) {
  affine.for %tile = 0 to 6 step 2 {
    affine.for %i = #identity(%tile) to #tile_end(%tile) {
      %term = affine.load %terms[%i] : memref<8xi32>
      %value = affine.load %matrix[%i, %i] : memref<?x8xi32>
      %sum = arith.addi %value, %term : i32
      affine.store %sum, %matrix[%i, %i] : memref<?x8xi32>
    }
  }
  return
}

// The loops are triangular, but `%i` indexes nothing, so both indices have bounds of their own.
// CHECK-LABEL: func @independent_indices_copy_bounding_box
//       CHECK:   memref.alloc() : memref<5x4xi32, 1>
func.func @independent_indices_copy_bounding_box(%matrix: memref<?x8xi32>) {
  affine.for %i = 0 to 6 {
    affine.for %j = 0 to #identity(%i) {
      affine.for %k = 0 to 4 {
        %value = affine.load %matrix[%j, %k] : memref<?x8xi32>
        %sum = arith.addi %value, %value : i32
        affine.store %sum, %matrix[%j, %k] : memref<?x8xi32>
      }
    }
  }
  return
}
