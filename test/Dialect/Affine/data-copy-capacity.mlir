// RUN: py-opt %s -affine-data-copy-generate=fast-mem-capacity=1 | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @one_row_at_a_time(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<64x64xi32>) {
// CHECK-NEXT:      %[[C64:[^ ,:]+]] = arith.constant 64 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C64_0:[^ ,:]+]] = arith.constant 64 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 64 {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG1]])
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1x64xi32, 1>
// CHECK-NEXT:        affine.for %[[ARG2:[^ ,:]+]] = 0 to 64 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG1]], %[[ARG2]]] : memref<64x64xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ALLOC]][0, %[[ARG2]]] : memref<1x64xi32, 1>
// CHECK-NEXT:        }
// CHECK-NEXT:        affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 64 {
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0, %[[ARG2_1]]] : memref<1x64xi32, 1>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD_1]], %[[LOAD_1]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ALLOC]][0, %[[ARG2_1]]] : memref<1x64xi32, 1>
// CHECK-NEXT:        }
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG1]])
// CHECK-NEXT:        affine.for %[[ARG2_2:[^ ,:]+]] = 0 to 64 {
// CHECK-NEXT:          %[[LOAD_2:[^ ,:]+]] = affine.load %[[ALLOC]][0, %[[ARG2_2]]] : memref<1x64xi32, 1>
// CHECK-NEXT:          affine.store %[[LOAD_2]], %[[ARG0]][%[[ARG1]], %[[ARG2_2]]] : memref<64x64xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:        memref.dealloc %[[ALLOC]] : memref<1x64xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @one_row_at_a_time(%a: memref<64x64xi32>) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %v = affine.load %a[%i, %j] : memref<64x64xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<64x64xi32>
    }
  }
  return
}
