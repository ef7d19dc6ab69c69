// RUN: py-opt %s -gpu-map-parallel-loops -convert-parallel-loops-to-gpu | FileCheck %s
// RUN: py-opt %s -gpu-map-parallel-loops -convert-parallel-loops-to-gpu --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0, 8)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @blocks_and_threads(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[C4]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      gpu.launch blocks(%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]], %[[ARG5:[^ ,:]+]]) in (%[[ARG9:[^ ,:]+]] = %[[APPLY]], %[[ARG10:[^ ,:]+]] = %[[C1_0]], %[[ARG11:[^ ,:]+]] = %[[C1_0]]) threads(%[[ARG6:[^ ,:]+]], %[[ARG7:[^ ,:]+]], %[[ARG8:[^ ,:]+]]) in (%[[ARG12:[^ ,:]+]] = %[[APPLY_1]], %[[ARG13:[^ ,:]+]] = %[[C1_0]], %[[ARG14:[^ ,:]+]] = %[[C1_0]]) {
// CHECK-NEXT:        %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG3]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        %[[APPLY_3:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG6]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[APPLY_2]], %[[APPLY_3]]] : memref<8x8xi32>
// CHECK-NEXT:        gpu.terminator
// CHECK-NEXT:      } {SCFToGPU_visited}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @blocks_and_threads(%a: memref<8x8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%c4) step (%c1) {
      memref.store %x, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @bounded_inner_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[C8]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      gpu.launch blocks(%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]], %[[ARG5:[^ ,:]+]]) in (%[[ARG9:[^ ,:]+]] = %[[APPLY]], %[[ARG10:[^ ,:]+]] = %[[C1_0]], %[[ARG11:[^ ,:]+]] = %[[C1_0]]) threads(%[[ARG6:[^ ,:]+]], %[[ARG7:[^ ,:]+]], %[[ARG8:[^ ,:]+]]) in (%[[ARG12:[^ ,:]+]] = %[[APPLY_1]], %[[ARG13:[^ ,:]+]] = %[[C1_0]], %[[ARG14:[^ ,:]+]] = %[[C1_0]]) {
// CHECK-NEXT:        %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG3]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP2]](%[[APPLY_2]])
// CHECK-NEXT:        %[[APPLY_3:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG6]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[APPLY_3]], %[[MIN]] : index
// CHECK-NEXT:        scf.if %[[CMPI]] {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[APPLY_2]], %[[APPLY_3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:        gpu.terminator
// CHECK-NEXT:      } {SCFToGPU_visited}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @bounded_inner_loop(%a: memref<8x8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %u = affine.min affine_map<(d0) -> (d0, 8)>(%i)
    scf.parallel (%j) = (%c0) to (%u) step (%c1) {
      memref.store %x, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @unbounded_inner_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG3]]) step (%[[C1]]) {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<8x8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unbounded_inner_loop(%a: memref<8x8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%i) step (%c1) {
      memref.store %x, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// mlir-opt drops the initial value.
// CHECK-LABEL:   func.func @reduction_includes_the_initial_value(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[C4]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:      gpu.launch blocks(%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]], %[[ARG5:[^ ,:]+]]) in (%[[ARG9:[^ ,:]+]] = %[[APPLY]], %[[ARG10:[^ ,:]+]] = %[[C1_0]], %[[ARG11:[^ ,:]+]] = %[[C1_0]]) threads(%[[ARG6:[^ ,:]+]], %[[ARG7:[^ ,:]+]], %[[ARG8:[^ ,:]+]]) in (%[[ARG12:[^ ,:]+]] = %[[APPLY_1]], %[[ARG13:[^ ,:]+]] = %[[C1_0]], %[[ARG14:[^ ,:]+]] = %[[C1_0]]) {
// CHECK-NEXT:        %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG3]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        %[[APPLY_3:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG6]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:        %[[ALL_REDUCE:[^ ,:]+]] = gpu.all_reduce  %[[ARG1]] {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG15:[^ ,:]+]]: i32, %[[ARG16:[^ ,:]+]]: i32):
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG15]], %[[ARG16]] : i32
// CHECK-NEXT:          gpu.yield %[[ADDI]] : i32
// CHECK-NEXT:        } : (i32) -> i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG1]], %[[ALL_REDUCE]] : i32
// CHECK-NEXT:        memref.store %[[ADDI_1]], %[[ARG0]][%[[APPLY_2]]] : memref<8xi32>
// CHECK-NEXT:        gpu.terminator
// CHECK-NEXT:      } {SCFToGPU_visited}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reduction_includes_the_initial_value(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %r = scf.parallel (%j) = (%c0) to (%c4) step (%c1) init (%x) -> i32 {
      scf.reduce(%x : i32) {
      ^bb0(%p: i32, %q: i32):
        %s = arith.addi %p, %q : i32
        scf.reduce.return %s : i32
      }
    }
    memref.store %r, %a[%i] : memref<8xi32>
  }
  return
}

// mlir-opt converts this nest.
// CHECK-LABEL:   func.func @update_is_not_repeated_by_each_thread(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG3]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        memref.store %[[ADDI]], %[[ARG3]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:        scf.parallel (%[[ARG5:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG4]], %[[ARG5]]] : memref<8x8xi32>
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @update_is_not_repeated_by_each_thread(%a: memref<8x8xi32>, %x: i32, %n: index, %b: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %v = memref.load %b[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    memref.store %w, %b[%i] : memref<8xi32>
    scf.parallel (%j) = (%c0) to (%c4) step (%c1) {
      memref.store %x, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// EXPLAIN: remark: {{.*}}has no constant bound
// EXPLAIN: remark: {{.*}}every thread would run 'memref.load'
