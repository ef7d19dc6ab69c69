// RUN: py-opt %s -affine-loop-invariant-code-motion | FileCheck %s
// RUN: py-opt %s -affine-loop-invariant-code-motion --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       module {
// CHECK-LABEL:   func.func @load_and_arithmetic(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @load_and_arithmetic(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[0] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @load_of_a_written_memref(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @load_of_a_written_memref(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[0] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @store(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.store %[[ARG2]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @store(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %b[0] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @in_bounds_load_from_a_possibly_empty_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][7] : memref<8xi32>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to %[[ARG2]] {
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @in_bounds_load_from_a_possibly_empty_loop(%a: memref<8xi32>, %b: memref<8xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %v = affine.load %a[7] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// mlir-opt hoists this store.
// CHECK-LABEL:   func.func @store_in_a_possibly_empty_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG4:[^ ,:]+]] = 0 to %[[ARG3]] {
// CHECK-NEXT:        affine.store %[[ARG2]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @store_in_a_possibly_empty_loop(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %b[0] : memref<8xi32>
  }
  return
}

// mlir-opt hoists this load.
// CHECK-LABEL:   func.func @load_that_may_be_out_of_bounds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to %[[ARG2]] {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][symbol(%[[ARG2]]) - 1] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @load_that_may_be_out_of_bounds(%a: memref<8xi32>, %b: memref<8xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %v = affine.load %a[symbol(%n) - 1] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// EXPLAIN: remark: {{.*}}not hoisted: of the read-after-write dependence
// EXPLAIN: remark: {{.*}}the loop may have no iterations
// EXPLAIN: remark: {{.*}}the loop may have no iterations
