// RUN: py-opt %s -gpu-map-parallel-loops=mapping-policy=innermost-first | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @three_levels(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]]) = (%[[C0]], %[[C0]]) to (%[[ARG2]], %[[ARG2]]) step (%[[C1]], %[[C1]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG5:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:          scf.parallel (%[[ARG6:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:            memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:            scf.reduce
// CHECK-NEXT:          } {mapping = [#gpu.loop_dim_map<processor = sequential, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      } {mapping = [#gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0)>, #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @three_levels(%a: memref<8x8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%n, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c0) to (%n) step (%c1) {
      scf.parallel (%l) = (%c0) to (%n) step (%c1) {
        memref.store %x, %a[%i, %j] : memref<8x8xi32>
      }
    }
  }
  return
}
