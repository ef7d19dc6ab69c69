// RUN: py-opt %s -normalize-memrefs | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 floordiv 4)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0 mod 4)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @callee(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2x4xi32>) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG1]] floordiv 4, %[[ARG1]] mod 4] : memref<2x4xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG0]][%[[ARG1]] floordiv 4, %[[ARG1]] mod 4] : memref<2x4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @callee(%a: memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
    %w = arith.addi %v, %v : i32
    affine.store %w, %a[%i] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  }
  return
}

// CHECK-LABEL:   func.func @caller(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<2x4xi32>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG1]]]
// CHECK-NEXT:      memref.store %[[ARG0]], %[[ALLOC]][%[[APPLY]], %[[APPLY_1]]] : memref<2x4xi32>
// CHECK-NEXT:      call @callee(%[[ALLOC]]) : (memref<2x4xi32>) -> ()
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<2x4xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @caller(%x: i32, %n: index) {
  %t = memref.alloc() : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  memref.store %x, %t[%n] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  func.call @callee(%t) : (memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>) -> ()
  memref.dealloc %t : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  return
}

// CHECK-LABEL:   func.func @copy_needs_the_layout(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32, #[[$MAP2]]>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ARG1]] : memref<8xi32, #[[$MAP2]]> to memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @copy_needs_the_layout(%a: memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>, %b: memref<8xi32>) {
  memref.copy %a, %b : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>> to memref<8xi32>
  return
}
