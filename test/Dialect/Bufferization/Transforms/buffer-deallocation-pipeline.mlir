// RUN: py-opt %s -buffer-deallocation-pipeline | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @create(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> memref<?xi32> {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) : memref<?xi32>
// CHECK-NEXT:      return %[[ALLOC]] : memref<?xi32>
// CHECK-NEXT:    }
func.func private @create(%n: index) -> memref<?xi32> {
  %m = memref.alloc(%n) : memref<?xi32>
  return %m : memref<?xi32>
}

// CHECK-LABEL:   func.func @temporaries(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @create(%[[ARG0]]) : (index) -> memref<?xi32>
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca(%[[ARG0]]) : memref<?xi32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) {bufferization.manual_deallocation} : memref<?xi32>
// CHECK-NEXT:      memref.copy %[[CALL]], %[[ALLOCA]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      memref.copy %[[ALLOCA]], %[[ALLOC]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] {bufferization.manual_deallocation} : memref<?xi32>
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[CALL]] : memref<?xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      memref.dealloc %[[BASE_BUFFER]] : memref<i32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @temporaries(%n: index, %x: i32) {
  %heap = call @create(%n) : (index) -> memref<?xi32>
  %stack = memref.alloca(%n) : memref<?xi32>
  %manual = memref.alloc(%n) {bufferization.manual_deallocation} : memref<?xi32>
  memref.copy %heap, %stack : memref<?xi32> to memref<?xi32>
  memref.copy %stack, %manual : memref<?xi32> to memref<?xi32>
  memref.dealloc %manual {bufferization.manual_deallocation} : memref<?xi32>
  return
}

// CHECK-LABEL:   func.func @return_argument_or_new(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xi32>) -> memref<4xi32> {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]](%[[ARG1]], %[[FALSE]] : memref<4xi32>, i1)
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<4xi32>
// CHECK-NEXT:      cf.br ^[[BB2]](%[[ALLOC]], %[[TRUE]] : memref<4xi32>, i1)
// CHECK-NEXT:    ^[[BB2]](%[[VALUE:[^ ,:]+]]: memref<4xi32>, %[[VALUE_1:[^ ,:]+]]: i1):
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[VALUE_1]] -> (memref<4xi32>) {
// CHECK-NEXT:        scf.yield %[[VALUE]] : memref<4xi32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[CLONE:[^ ,:]+]] = bufferization.clone %[[VALUE]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:        scf.yield %[[CLONE]] : memref<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[VALUE]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[BASE_BUFFER]] : memref<i32> -> index
// CHECK-NEXT:      %[[INTPTR_0:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[IF]] : memref<4xi32> -> index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ne, %[[INTPTR]], %[[INTPTR_0]] : index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[VALUE_1]] : i1
// CHECK-NEXT:      scf.if %[[ANDI]] {
// CHECK-NEXT:        memref.dealloc %[[BASE_BUFFER]] : memref<i32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @return_argument_or_new(%flag: i1, %m: memref<4xi32>) -> memref<4xi32> {
  cf.cond_br %flag, ^new, ^done(%m : memref<4xi32>)
^new:
  %new = memref.alloc() : memref<4xi32>
  cf.br ^done(%new : memref<4xi32>)
^done(%r: memref<4xi32>):
  return %r : memref<4xi32>
}

// CHECK-LABEL:   func.func @carried_by_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<4xi32>) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]], %[[ARG5:[^ ,:]+]] = %[[FALSE]]) -> (memref<4xi32>, i1) {
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<4xi32>
// CHECK-NEXT:        memref.copy %[[ARG4]], %[[ALLOC]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:        %[[BASE_BUFFER_0:[^ ,:]+]], %[[OFFSET_1:[^ ,:]+]], %[[SIZES_2:[^ ,:]+]], %[[STRIDES_3:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG4]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:        scf.if %[[ARG5]] {
// CHECK-NEXT:          memref.dealloc %[[BASE_BUFFER_0]] : memref<i32>
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[ALLOC]], %[[TRUE]] : memref<4xi32>, i1
// CHECK-NEXT:      }
// CHECK-NEXT:      memref.copy %[[FOR]]#0, %[[ARG2]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[FOR]]#0 : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      scf.if %[[FOR]]#1 {
// CHECK-NEXT:        memref.dealloc %[[BASE_BUFFER]] : memref<i32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @carried_by_loop(%n: index, %step: index, %m: memref<4xi32>) {
  %last = scf.for %i = %step to %n step %step iter_args(%old = %m) -> memref<4xi32> {
    %new = memref.alloc() : memref<4xi32>
    memref.copy %old, %new : memref<4xi32> to memref<4xi32>
    scf.yield %new : memref<4xi32>
  }
  memref.copy %last, %m : memref<4xi32> to memref<4xi32>
  return
}
