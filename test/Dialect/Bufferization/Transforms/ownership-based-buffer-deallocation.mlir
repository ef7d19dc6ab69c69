// RUN: py-opt %s -ownership-based-buffer-deallocation=private-function-dynamic-ownership | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @create(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> (memref<?xi32>, i1) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) : memref<?xi32>
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ALLOC]] : memref<?xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[DEALLOC:[^ ,:]+]] = bufferization.dealloc (%[[BASE_BUFFER]] : memref<i32>) if (%[[TRUE]]) retain (%[[ALLOC]] : memref<?xi32>)
// CHECK-NEXT:      return %[[ALLOC]], %[[DEALLOC]] : memref<?xi32>, i1
// CHECK-NEXT:    }
func.func private @create(%n: index) -> memref<?xi32> {
  %m = memref.alloc(%n) : memref<?xi32>
  return %m : memref<?xi32>
}

// CHECK-LABEL:   func.func @temporaries(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[FALSE_0:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[CALL:[^ ,:]+]]:2 = call @create(%[[ARG0]]) : (index) -> (memref<?xi32>, i1)
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca(%[[ARG0]]) : memref<?xi32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) {bufferization.manual_deallocation} : memref<?xi32>
// CHECK-NEXT:      memref.copy %[[CALL]]#0, %[[ALLOCA]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      memref.copy %[[ALLOCA]], %[[ALLOC]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[XORI:[^ ,:]+]] = arith.xori %[[FALSE]], %[[TRUE]] : i1
// CHECK-NEXT:      cf.assert %[[XORI]], "expected that the block does not have ownership"
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] {bufferization.manual_deallocation} : memref<?xi32>
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[CALL]]#0 : memref<?xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      bufferization.dealloc (%[[BASE_BUFFER]] : memref<i32>) if (%[[CALL]]#1)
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
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG1]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[FALSE]], %[[ARG0]] : i1
// CHECK-NEXT:      bufferization.dealloc (%[[BASE_BUFFER]] : memref<i32>) if (%[[ANDI]])
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[XORI:[^ ,:]+]] = arith.xori %[[TRUE]], %[[ARG0]] : i1
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[FALSE]], %[[XORI]] : i1
// CHECK-NEXT:      %[[DEALLOC:[^ ,:]+]] = bufferization.dealloc (%[[BASE_BUFFER]] : memref<i32>) if (%[[ANDI_1]]) retain (%[[ARG1]] : memref<4xi32>)
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]](%[[ARG1]], %[[DEALLOC]] : memref<4xi32>, i1)
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      %[[TRUE_0:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<4xi32>
// CHECK-NEXT:      %[[BASE_BUFFER_1:[^ ,:]+]], %[[OFFSET_2:[^ ,:]+]], %[[SIZES_3:[^ ,:]+]], %[[STRIDES_4:[^ ,:]+]] = memref.extract_strided_metadata %[[ALLOC]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[DEALLOC_1:[^ ,:]+]] = bufferization.dealloc (%[[BASE_BUFFER_1]] : memref<i32>) if (%[[TRUE_0]]) retain (%[[ALLOC]] : memref<4xi32>)
// CHECK-NEXT:      cf.br ^[[BB2]](%[[ALLOC]], %[[DEALLOC_1]] : memref<4xi32>, i1)
// CHECK-NEXT:    ^[[BB2]](%[[VALUE:[^ ,:]+]]: memref<4xi32>, %[[VALUE_1:[^ ,:]+]]: i1):
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[VALUE_1]] -> (memref<4xi32>) {
// CHECK-NEXT:        scf.yield %[[VALUE]] : memref<4xi32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[CLONE:[^ ,:]+]] = bufferization.clone %[[VALUE]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:        scf.yield %[[CLONE]] : memref<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[TRUE_5:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[BASE_BUFFER_6:[^ ,:]+]], %[[OFFSET_7:[^ ,:]+]], %[[SIZES_8:[^ ,:]+]], %[[STRIDES_9:[^ ,:]+]] = memref.extract_strided_metadata %[[VALUE]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[BASE_BUFFER_10:[^ ,:]+]], %[[OFFSET_11:[^ ,:]+]], %[[SIZES_12:[^ ,:]+]], %[[STRIDES_13:[^ ,:]+]] = memref.extract_strided_metadata %[[IF]] : memref<4xi32> -> memref<i32>, index, index, index
// CHECK-NEXT:      %[[DEALLOC_2:[^ ,:]+]] = bufferization.dealloc (%[[BASE_BUFFER_6]], %[[BASE_BUFFER_10]] : memref<i32>, memref<i32>) if (%[[VALUE_1]], %[[TRUE_5]]) retain (%[[IF]] : memref<4xi32>)
// CHECK-NEXT:      return %[[IF]] : memref<4xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @return_argument_or_new(%flag: i1, %m: memref<4xi32>) -> memref<4xi32> {
  cf.cond_br %flag, ^new, ^done(%m : memref<4xi32>)
^new:
  %new = memref.alloc() : memref<4xi32>
  cf.br ^done(%new : memref<4xi32>)
^done(%r: memref<4xi32>):
  return %r : memref<4xi32>
}

