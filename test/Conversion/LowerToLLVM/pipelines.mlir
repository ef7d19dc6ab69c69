// RUN: py-opt %s -lower-to-llvm | FileCheck %s --check-prefixes=CHECK,ORDERED
// RUN: py-opt %s -test-lower-to-llvm=reassociate-fp-reductions | FileCheck %s --check-prefixes=CHECK,REASSOCIATED

// CHECK-LABEL: llvm.func @sum_rows
//   CHECK-NOT:   unrealized_conversion_cast
//       CHECK:   llvm.cond_br
//     ORDERED:   "llvm.intr.vector.reduce.fadd"{{.*}}fastmath<none>
// REASSOCIATED:  "llvm.intr.vector.reduce.fadd"{{.*}}fastmath<reassoc>
//   CHECK-NOT:   unrealized_conversion_cast
func.func @sum_rows(%rows: memref<8xvector<4xf32>>, %sums: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %row = affine.load %rows[%i] : memref<8xvector<4xf32>>
    %sum = vector.reduction <add>, %row : vector<4xf32> into f32
    affine.store %sum, %sums[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: llvm.func @forall_with_2d_vector
//       CHECK:   llvm.insertvalue %{{.*}}[1] : !llvm.array<2 x vector<4xf32>>
//       CHECK:   llvm.store
func.func @forall_with_2d_vector(%tiles: memref<8xvector<2x4xf32>>, %row: vector<4xf32>) {
  scf.forall (%i) in (8) {
    %tile = vector.broadcast %row : vector<4xf32> to vector<2x4xf32>
    memref.store %tile, %tiles[%i] : memref<8xvector<2x4xf32>>
  }
  return
}
