// RUN: py-opt %s -expand-realloc=emit-deallocs=false --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @realloc(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> memref<?xi8> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi8>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[DIM]], %[[ARG1]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI]] -> (memref<?xi8>) {
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG1]]) {alignment = 16 : i64} : memref<?xi8>
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ALLOC]][0] [%[[DIM]]] [1] : memref<?xi8> to memref<?xi8, strided<[1]>>
// CHECK-NEXT:        memref.copy %[[ARG0]], %[[SUBVIEW]] : memref<?xi8> to memref<?xi8, strided<[1]>>
// CHECK-NEXT:        scf.yield %[[ALLOC]] : memref<?xi8>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[ARG1]]], strides: [1] : memref<?xi8> to memref<?xi8>
// CHECK-NEXT:        scf.yield %[[REINTERPRET_CAST]] : memref<?xi8>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : memref<?xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @realloc(%m: memref<?xi8>, %n: index) -> memref<?xi8> {
  %r = memref.realloc %m(%n) {alignment = 16} : memref<?xi8> to memref<?xi8>
  return %r : memref<?xi8>
}
