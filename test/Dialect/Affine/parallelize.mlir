// RUN: py-opt %s -affine-parallelize='max-nested=1 parallel-reductions' | FileCheck %s
// RUN: py-opt %s '-affine-parallelize=max-nested=1 parallel-reductions' --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       module {
// CHECK-LABEL:   func.func @only_the_outer_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.parallel (%[[ARG2:[^ ,:]+]]) = (0) to (8) {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG2]]] : memref<8x8xi32>
// CHECK-NEXT:          affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @only_the_outer_loop(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%j, %i] : memref<8x8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @outer_loop_carries_a_dependence(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        affine.parallel (%[[ARG3:[^ ,:]+]]) = (0) to (7) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] - 1, %[[ARG3]] + 1] : memref<8x8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @outer_loop_carries_a_dependence(%a: memref<8x8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 7 {
      %v = affine.load %a[%i - 1, %j + 1] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %a[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @even_and_odd_elements(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.parallel (%[[ARG2:[^ ,:]+]]) = (0) to (4) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] * 2] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG0]][%[[ARG2]] * 2 + 1] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @even_and_odd_elements(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i * 2] : memref<8xi32>
    affine.store %v, %a[%i * 2 + 1] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @quotient_repeats_an_element(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]] floordiv 2] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @quotient_repeats_an_element(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i floordiv 2] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @sum(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[PARALLEL:[^ ,:]+]] = affine.parallel (%[[ARG2:[^ ,:]+]]) = (0) to (8) reduce ("addi") -> (i32) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.yield %[[LOAD]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG1]], %[[PARALLEL]] : i32
// CHECK-NEXT:      affine.store %[[ADDI]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @sum(%a: memref<8xi32>, %x: i32) {
  %r = affine.for %i = 0 to 8 iter_args(%s = %x) -> i32 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %s, %v : i32
    affine.yield %w : i32
  }
  affine.store %r, %a[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @difference_is_no_reduction(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (i32) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG3]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.yield %[[SUBI]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.store %[[FOR]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @difference_is_no_reduction(%a: memref<8xi32>, %x: i32) {
  %r = affine.for %i = 0 to 8 iter_args(%s = %x) -> i32 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.subi %s, %v : i32
    affine.yield %w : i32
  }
  affine.store %r, %a[0] : memref<8xi32>
  return
}

// mlir-opt builds an op that its verifier rejects.
// CHECK-LABEL:   func.func @maxnumf_stays_sequential(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (f32) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xf32>
// CHECK-NEXT:        %[[MAXNUMF:[^ ,:]+]] = arith.maxnumf %[[ARG3]], %[[LOAD]] : f32
// CHECK-NEXT:        affine.yield %[[MAXNUMF]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.store %[[FOR]], %[[ARG0]][0] : memref<8xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @maxnumf_stays_sequential(%a: memref<8xf32>, %x: f32) {
  %r = affine.for %i = 0 to 8 iter_args(%s = %x) -> f32 {
    %v = affine.load %a[%i] : memref<8xf32>
    %w = arith.maxnumf %s, %v : f32
    affine.yield %w : f32
  }
  affine.store %r, %a[0] : memref<8xf32>
  return
}

// EXPLAIN: remark: {{.*}}with distance (1, -1)
// EXPLAIN: remark: {{.*}}it carries the write-after-write dependence
// EXPLAIN: remark: {{.*}}a loop-carried value is not a reduction
// EXPLAIN: remark: {{.*}}'affine.parallel' has no 'maxnumf' reduction
