// RUN: py-opt %s -sroa -mem2reg | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @elements_across_a_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i1) -> i32 {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[ARG0]] : i32)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[VALUE]], %[[POISON]] : i32
// CHECK-NEXT:      cf.cond_br %[[ARG1]], ^[[BB1]](%[[ADDI]] : i32), ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      return %[[VALUE]] : i32
// CHECK-NEXT:    }
func.func @elements_across_a_loop(%x: i32, %c: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pair = memref.alloca() : memref<2xi32>
  memref.store %x, %pair[%c0] : memref<2xi32>
  cf.br ^loop
^loop:
  %old = memref.load %pair[%c0] : memref<2xi32>
  %uninitialized = memref.load %pair[%c1] : memref<2xi32>
  %new = arith.addi %old, %uninitialized : i32
  memref.store %new, %pair[%c0] : memref<2xi32>
  cf.cond_br %c, ^loop, ^exit
^exit:
  return %old : i32
}
// CHECK-LABEL:   func.func @kept_slots(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: memref<memref<i32>>) {
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<2xi32>
// CHECK-NEXT:      memref.store %[[ARG1]], %[[ALLOCA]][%[[ARG0]]] : memref<2xi32>
// CHECK-NEXT:      %[[ALLOCA_0:[^ ,:]+]] = memref.alloca() : memref<i32>
// CHECK-NEXT:      memref.store %[[ALLOCA_0]], %[[ARG3]][] : memref<memref<i32>>
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = memref.alloca() : memref<i32>
// CHECK-NEXT:      scf.if %[[ARG2]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ALLOCA_1]][] : memref<i32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @kept_slots(%i: index, %x: i32, %c: i1, %out: memref<memref<i32>>) {
  %dynamic = memref.alloca() : memref<2xi32>
  memref.store %x, %dynamic[%i] : memref<2xi32>
  %escaping = memref.alloca() : memref<i32>
  memref.store %escaping, %out[] : memref<memref<i32>>
  %nested = memref.alloca() : memref<i32>
  scf.if %c {
    memref.store %x, %nested[] : memref<i32>
  }
  return
}
