// RUN: py-opt %s -memref-expand -expand-realloc --verify-semantics --allow-unchecked | FileCheck %s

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
// CHECK-NEXT:        memref.dealloc %[[ARG0]] : memref<?xi8>
// CHECK-NEXT:        scf.yield %[[ALLOC]] : memref<?xi8>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[ARG1]]], strides: [1] : memref<?xi8> to memref<?xi8>
// CHECK-NEXT:        scf.yield %[[REINTERPRET_CAST]] : memref<?xi8>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : memref<?xi8>
// CHECK-NEXT:    }
func.func @realloc(%m: memref<?xi8>, %n: index) -> memref<?xi8> {
  %r = memref.realloc %m(%n) {alignment = 16} : memref<?xi8> to memref<?xi8>
  return %r : memref<?xi8>
}

// CHECK-LABEL:   func.func @reshape(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<3xi32>) -> memref<?x?x5xf32> {
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG1]][%[[C1]]] : memref<3xi32>
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[LOAD]] : i32 to index
// CHECK-NEXT:      %[[C5_0:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C5_0]], %[[INDEX_CAST]] : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG1]][%[[C0]]] : memref<3xi32>
// CHECK-NEXT:      %[[INDEX_CAST_1:[^ ,:]+]] = arith.index_cast %[[LOAD_1]] : i32 to index
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[INDEX_CAST_1]], %[[INDEX_CAST]], 5], strides: [%[[MULI]], 5, 1] : memref<?xf32> to memref<?x?x5xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<?x?x5xf32>
// CHECK-NEXT:    }
func.func @reshape(%m: memref<?xf32>, %s: memref<3xi32>) -> memref<?x?x5xf32> {
  %r = memref.reshape %m(%s) : (memref<?xf32>, memref<3xi32>) -> memref<?x?x5xf32>
  return %r : memref<?x?x5xf32>
}

// CHECK-LABEL:   func.func @unranked_reshape_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<?xi32>) -> memref<*xf32> {
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = memref.reshape %[[ARG0]](%[[ARG1]]) : (memref<?xf32>, memref<?xi32>) -> memref<*xf32>
// CHECK-NEXT:      return %[[RESHAPE]] : memref<*xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @unranked_reshape_is_kept(%m: memref<?xf32>, %s: memref<?xi32>) -> memref<*xf32> {
  %r = memref.reshape %m(%s) : (memref<?xf32>, memref<?xi32>) -> memref<*xf32>
  return %r : memref<*xf32>
}
