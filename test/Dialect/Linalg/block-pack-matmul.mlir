// RUN: py-opt %s -linalg-block-pack-matmul=block-factors=2,3,4 --verify-semantics | FileCheck %s --check-prefixes=CHECK,DEFAULT,PADDED
// RUN: py-opt %s -linalg-block-pack-matmul='block-factors=2,3,4 allow-padding=0' | FileCheck %s --check-prefixes=CHECK,DEFAULT,EXACT
// RUN: py-opt %s -linalg-block-pack-matmul='block-factors=2,3,4 lhs-transpose-outer-blocks lhs-transpose-inner-blocks rhs-transpose-outer-blocks=0 rhs-transpose-inner-blocks=0' --verify-semantics | FileCheck %s --check-prefixes=CHECK,FLIPPED
// RUN: py-opt %s -linalg-block-pack-matmul='block-factors=2,3,4 mnk-padded-multiples=8,8,16 mnk-order=1,2,0' --verify-semantics | FileCheck %s --check-prefixes=CHECK,MULTIPLES

// CHECK-LABEL: func @divisible
//     DEFAULT:   linalg.pack %arg0 {{.*}} -> tensor<2x2x2x4xi32>
//     DEFAULT:   linalg.pack %arg1 {{.*}} -> tensor<3x2x3x4xi32>
//     FLIPPED:   linalg.pack %arg0 {{.*}} -> tensor<2x2x4x2xi32>
//     FLIPPED:   linalg.pack %arg1 {{.*}} -> tensor<2x3x4x3xi32>
//   MULTIPLES:   linalg.pack %arg0 {{.*}} -> tensor<1x1x8x16xi32>
//   MULTIPLES:   iterator_types = ["reduction", "parallel", "parallel", "reduction", "parallel", "parallel"]
//       CHECK:   linalg.unpack
func.func @divisible(%a: tensor<4x8xi32>, %b: tensor<8x9xi32>, %c: tensor<4x9xi32>) -> tensor<4x9xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x8xi32>, tensor<8x9xi32>) outs(%c : tensor<4x9xi32>) -> tensor<4x9xi32>
  return %r : tensor<4x9xi32>
}

// CHECK-LABEL: func @partial_blocks
//      PADDED:   linalg.pack %arg0 padding_value({{.*}} -> tensor<2x2x2x2x4xi32>
//       EXACT:   linalg.batch_matmul
func.func @partial_blocks(%a: tensor<2x3x5xi32>, %b: tensor<2x5x4xi32>, %c: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
  %r = linalg.batch_matmul ins(%a, %b : tensor<2x3x5xi32>, tensor<2x5x4xi32>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return %r : tensor<2x3x4xi32>
}

// CHECK-LABEL: func @buffers
//  CHECK-NEXT:   linalg.matmul
func.func @buffers(%a: memref<4x8xi32>, %b: memref<8x9xi32>, %c: memref<4x9xi32>) {
  linalg.matmul ins(%a, %b : memref<4x8xi32>, memref<8x9xi32>) outs(%c : memref<4x9xi32>)
  return
}
