// RUN: py-opt %s -affine-super-vectorize='virtual-vector-size=4 vectorize-reductions' | FileCheck %s
// RUN: py-opt %s '-affine-super-vectorize=virtual-vector-size=4 vectorize-reductions' --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 - 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (-d0 + 7)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (-d0 + 6)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @elementwise(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG2]] : i32 to vector<4xi32>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 step 4 {
// CHECK-NEXT:        %[[CST:[^ ,:]+]] = arith.constant dense<3> : vector<4xi32>
// CHECK-NEXT:        %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG3]]], %[[POISON]] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[TRANSFER_READ]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:        vector.transfer_write %[[ADDI]], %[[ARG1]][%[[ARG3]]] : vector<4xi32>, memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @elementwise(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %k = arith.constant 3 : i32
    %w = arith.muli %v, %k : i32
    %y = arith.addi %w, %x : i32
    affine.store %y, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @memref_ends_at_the_bound(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 step 4 {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[APPLY]]], %[[POISON]] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:        vector.transfer_write %[[TRANSFER_READ]], %[[ARG1]][%[[ARG2]]] : vector<4xi32>, memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @memref_ends_at_the_bound(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 1 to 8 {
    %v = affine.load %a[%i - 1] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @masked_reduction(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = affine.for %[[ARG2:[^ ,:]+]] = 0 to 7 step 4 iter_args(%[[ARG3:[^ ,:]+]] = %[[CST]]) -> (vector<4xi32>) {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG2]])
// CHECK-NEXT:        %[[CREATE_MASK:[^ ,:]+]] = vector.create_mask %[[APPLY]] : vector<4xi1>
// CHECK-NEXT:        %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG2]]], %[[POISON]] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[CREATE_MASK]], %[[TRANSFER_READ]], %[[CST]] : vector<4xi1>, vector<4xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[SELECT]] : vector<4xi32>
// CHECK-NEXT:        affine.yield %[[ADDI]] : vector<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[REDUCTION:[^ ,:]+]] = vector.reduction <add>, %[[FOR]] : vector<4xi32> into i32
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[REDUCTION]], %[[ARG1]] : i32
// CHECK-NEXT:      affine.store %[[ADDI_1]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @masked_reduction(%a: memref<8xi32>, %x: i32) {
  %r = affine.for %i = 0 to 7 iter_args(%s = %x) -> i32 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %s, %v : i32
    affine.yield %w : i32
  }
  affine.store %r, %a[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @recurrence(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] - 1] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @recurrence(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 1 to 8 {
    %v = affine.load %a[%i - 1] : memref<8xi32>
    affine.store %v, %a[%i] : memref<8xi32>
  }
  return
}

// mlir-opt writes elements 6 and 7 too.
// CHECK-LABEL:   func.func @last_vector_is_masked(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 6 step 4 {
// CHECK-NEXT:        %[[POISON:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG2]]], %[[POISON]] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[ARG2]])
// CHECK-NEXT:        %[[CREATE_MASK:[^ ,:]+]] = vector.create_mask %[[APPLY]] : vector<4xi1>
// CHECK-NEXT:        vector.transfer_write %[[TRANSFER_READ]], %[[ARG1]][%[[ARG2]]], %[[CREATE_MASK]] : vector<4xi32>, memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @last_vector_is_masked(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 6 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// mlir-opt treats this loop and the next as contiguous.
// CHECK-LABEL:   func.func @loop_step(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 step 2 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @loop_step(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 step 2 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @strided_load(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]] * 2] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @strided_load(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i * 2] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @division_in_a_partial_vector(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 6 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[DIVSI:[^ ,:]+]] = arith.divsi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[DIVSI]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @division_in_a_partial_vector(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 6 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.divsi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  return
}

// EXPLAIN: remark: {{.*}}it carries the read-after-write dependence
// EXPLAIN: remark: {{.*}}the step is 2, not 1
// EXPLAIN: remark: {{.*}}does not access consecutive elements
// EXPLAIN: remark: {{.*}}'arith.divsi' may trap
