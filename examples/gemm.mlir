// RUN: py-opt %s -affine-loop-unroll="unroll-factor=4" -canonicalize -cse | FileCheck %s

// CHECK-LABEL:   func.func @gemm
// CHECK:           affine.for %{{.*}} = 0 to 64 step 4
// CHECK-COUNT-4:     arith.mulf
// CHECK-NOT:         arith.mulf
func.func @gemm(%a: memref<64x64xf32>, %b: memref<64x64xf32>, %c: memref<64x64xf32>) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      affine.for %k = 0 to 64 {
        %left = affine.load %a[%i, %k] : memref<64x64xf32>
        %right = affine.load %b[%k, %j] : memref<64x64xf32>
        %old = affine.load %c[%i, %j] : memref<64x64xf32>
        %product = arith.mulf %left, %right : f32
        %new = arith.addf %old, %product : f32
        affine.store %new, %c[%i, %j] : memref<64x64xf32>
      }
    }
  }
  return
}
