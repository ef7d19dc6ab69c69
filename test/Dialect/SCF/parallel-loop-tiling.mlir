// RUN: py-opt %s -scf-parallel-loop-tiling=parallel-loop-tile-sizes=2 | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1 - d2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @full_tiles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C1]], %[[C2]] : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[MULI]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0_0]]) to (%[[MULI]]) step (%[[C1]]) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG3]] : index
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ADDI]]] : memref<8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @full_tiles(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @partial_tile(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C1]], %[[C2]] : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[MULI]]) {
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]](%[[MULI]], %[[ARG2]], %[[ARG3]])
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0_0]]) to (%[[MIN]]) step (%[[C1]]) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG3]] : index
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ADDI]]] : memref<8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @partial_tile(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @reduction_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[PARALLEL:[^ ,:]+]] = scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) init (%[[ARG1]]) -> i32 {
// CHECK-NEXT:        scf.reduce(%[[ARG1]] : i32) {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG4:[^ ,:]+]]: i32, %[[ARG5:[^ ,:]+]]: i32):
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG5]] : i32
// CHECK-NEXT:          scf.reduce.return %[[ADDI]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @reduction_stays(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %s = arith.addi %p, %q : i32
      scf.reduce.return %s : i32
    }
  }
  return
}
