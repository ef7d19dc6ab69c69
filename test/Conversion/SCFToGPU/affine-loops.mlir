// RUN: py-opt %s -convert-affine-for-to-gpu='gpu-block-dims=1 gpu-thread-dims=1' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @parallel_nest(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C8]], %[[C0]] : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[CEILDIVSI:[^ ,:]+]] = arith.ceildivsi %[[SUBI]], %[[C2]] : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C8_0:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[C8_0]], %[[C1]] : index
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C1_2:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      gpu.launch blocks(%[[ARG2:[^ ,:]+]], %[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]]) in (%[[ARG8:[^ ,:]+]] = %[[CEILDIVSI]], %[[ARG9:[^ ,:]+]] = %[[C1_2]], %[[ARG10:[^ ,:]+]] = %[[C1_2]]) threads(%[[ARG5:[^ ,:]+]], %[[ARG6:[^ ,:]+]], %[[ARG7:[^ ,:]+]]) in (%[[ARG11:[^ ,:]+]] = %[[SUBI_1]], %[[ARG12:[^ ,:]+]] = %[[C1_2]], %[[ARG13:[^ ,:]+]] = %[[C1_2]]) {
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[C2]], %[[ARG2]] : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI]] : index
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[C1]], %[[ARG5]] : index
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ADDI_1]], %[[ADDI]]] : memref<8x8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ADDI]], %[[ADDI_1]]] : memref<8x8xi32>
// CHECK-NEXT:        gpu.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel_nest(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 step 2 {
    affine.for %j = 1 to 8 {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// mlir-opt converts this nest into a race.
// CHECK-LABEL:   func.func @dependence(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] - 1, %[[ARG3]] + 1] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dependence(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%i - 1, %j + 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}
