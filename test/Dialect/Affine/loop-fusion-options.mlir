// RUN: py-opt %s -affine-loop-fusion='mode=producer compute-tolerance=1 fast-mem-space=2 local-buf-threshold=1' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @redundancy_within_tolerance(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32, 2>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ALLOC]][0] : memref<1xi32, 2>
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32, 2>
// CHECK-NEXT:          affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @redundancy_within_tolerance(%a: memref<8xi32>, %b: memref<8x8xi32>) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %t[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %t[%j] : memref<8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @siblings_stay(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG2]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @siblings_stay(%a: memref<8xi32>, %b: memref<8xi32>, %c: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %c[%i] : memref<8xi32>
  }
  return
}
