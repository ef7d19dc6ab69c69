// RUN: py-opt %s -affine-data-copy-generate='generate-dma slow-mem-space=1 fast-mem-space=2 tag-mem-space=3 skip-non-unit-stride-loops min-dma-transfer=4' | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @strided_tile(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32, 1>) {
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C8_0:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C8_1:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C8_2:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C2_3:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0_4:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_5:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG1]])
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<4x2xi32, 2>
// CHECK-NEXT:        %[[ALLOC_6:[^ ,:]+]] = memref.alloc() : memref<1xi32, 3>
// CHECK-NEXT:        affine.dma_start %[[ARG0]][%[[ARG1]], 0], %[[ALLOC]][%[[C0_4]], %[[C0_4]]], %[[ALLOC_6]][%[[C0_4]]], %[[C8_1]], %[[C8_2]], %[[C2_3]] : memref<8x8xi32, 1>, memref<4x2xi32, 2>, memref<1xi32, 3>
// CHECK-NEXT:        affine.dma_wait %[[ALLOC_6]][%[[C0_4]]], %[[C8_1]] : memref<1xi32, 3>
// CHECK-NEXT:        %[[ALLOC_7:[^ ,:]+]] = memref.alloc() : memref<1xi32, 3>
// CHECK-NEXT:        affine.for %[[ARG2:[^ ,:]+]] = #[[$MAP]](%[[ARG1]]) to #[[$MAP1]](%[[ARG1]]) {
// CHECK-NEXT:          affine.for %[[ARG3:[^ ,:]+]] = 0 to 2 {
// CHECK-NEXT:            %[[LOAD:[^ ,:]+]] = affine.load %[[ALLOC]][-%[[ARG1]] + %[[ARG2]], %[[ARG3]]] : memref<4x2xi32, 2>
// CHECK-NEXT:            %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:            affine.store %[[ADDI]], %[[ALLOC]][-%[[ARG1]] + %[[ARG2]], %[[ARG3]]] : memref<4x2xi32, 2>
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG1]])
// CHECK-NEXT:        affine.dma_start %[[ALLOC]][%[[C0]], %[[C0]]], %[[ARG0]][%[[ARG1]], 0], %[[ALLOC_7]][%[[C0]]], %[[C8]], %[[C8_0]], %[[C2]] : memref<4x2xi32, 2>, memref<8x8xi32, 1>, memref<1xi32, 3>
// CHECK-NEXT:        affine.dma_wait %[[ALLOC_7]][%[[C0]]], %[[C8]] : memref<1xi32, 3>
// CHECK-NEXT:        memref.dealloc %[[ALLOC_7]] : memref<1xi32, 3>
// CHECK-NEXT:        memref.dealloc %[[ALLOC_6]] : memref<1xi32, 3>
// CHECK-NEXT:        memref.dealloc %[[ALLOC]] : memref<4x2xi32, 2>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @strided_tile(%a: memref<8x8xi32, 1>) {
  affine.for %i = 0 to 8 step 4 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<(d0) -> (d0 + 4)>(%i) {
      affine.for %k = 0 to 2 {
        %v = affine.load %a[%j, %k] : memref<8x8xi32, 1>
        %w = arith.addi %v, %v : i32
        affine.store %w, %a[%j, %k] : memref<8x8xi32, 1>
      }
    }
  }
  return
}

// CHECK-LABEL:   func.func @other_memory_space(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32, 4>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG1]]] : memref<8xi32, 4>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG0]][%[[ARG1]]] : memref<8xi32, 4>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @other_memory_space(%a: memref<8xi32, 4>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32, 4>
    %w = arith.addi %v, %v : i32
    affine.store %w, %a[%i] : memref<8xi32, 4>
  }
  return
}
