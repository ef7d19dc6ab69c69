// RUN: py-opt %s -buffer-deallocation-simplification | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @distinct_allocations(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<2xi32>) -> (i1, i1) {
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<2xi32>
// CHECK-NEXT:      %[[ALLOC_0:[^ ,:]+]] = memref.alloc() : memref<2xi32>
// CHECK-NEXT:      memref.copy %[[ALLOC]], %[[ALLOC_0]] : memref<2xi32> to memref<2xi32>
// CHECK-NEXT:      bufferization.dealloc (%[[ALLOC]] : memref<2xi32>) if (%[[ARG0]])
// CHECK-NEXT:      return %[[FALSE]], %[[ARG1]] : i1, i1
// CHECK-NEXT:    }
func.func @distinct_allocations(%a: i1, %b: i1, %m: memref<2xi32>) -> (i1, i1) {
  %first = memref.alloc() : memref<2xi32>
  %second = memref.alloc() : memref<2xi32>
  memref.copy %first, %second : memref<2xi32> to memref<2xi32>
  %owned:2 = bufferization.dealloc (%first, %second : memref<2xi32>, memref<2xi32>) if (%a, %b) retain (%m, %second : memref<2xi32>, memref<2xi32>)
  return %owned#0, %owned#1 : i1, i1
}

// CHECK-LABEL:   func.func @arguments_may_alias(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<2xi32>) {
// CHECK-NEXT:      bufferization.dealloc (%[[ARG1]], %[[ARG2]] : memref<2xi32>, memref<2xi32>) if (%[[ARG0]], %[[ARG0]])
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @arguments_may_alias(%a: i1, %m: memref<2xi32>, %n: memref<2xi32>) {
  bufferization.dealloc (%m, %n : memref<2xi32>, memref<2xi32>) if (%a, %a)
  return
}
