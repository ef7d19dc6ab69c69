// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT:  module {
!op = !transform.any_op
!for = !transform.op<"scf.for">

// CHECK-LABEL:   func.func @unroll_with_cleanup(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<16xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C14:[^ ,:]+]] = arith.constant 14 : index
// CHECK-NEXT:      %[[C13:[^ ,:]+]] = arith.constant 13 : index
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C1]] to %[[C13]] step %[[C6]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (index) {
// CHECK-NEXT:        memref.store %[[ARG3]], %[[ARG0]][%[[ARG2]]] : memref<16xindex>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[ARG2]] : index
// CHECK-NEXT:        %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[C2]], %[[C1_0]] : index
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG2]], %[[MULI]] : index
// CHECK-NEXT:        memref.store %[[ADDI]], %[[ARG0]][%[[ADDI_1]]] : memref<16xindex>
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[ADDI]], %[[ADDI_1]] : index
// CHECK-NEXT:        %[[C2_1:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[C2]], %[[C2_1]] : index
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[ARG2]], %[[MULI_1]] : index
// CHECK-NEXT:        memref.store %[[ADDI_2]], %[[ARG0]][%[[ADDI_3]]] : memref<16xindex>
// CHECK-NEXT:        %[[ADDI_4:[^ ,:]+]] = arith.addi %[[ADDI_2]], %[[ADDI_3]] : index
// CHECK-NEXT:        scf.yield %[[ADDI_4]] : index
// CHECK-NEXT:      } {unroll}
// CHECK-NEXT:      memref.store %[[FOR]], %[[ARG0]][%[[C13]]] : memref<16xindex>
// CHECK-NEXT:      %[[ADDI_5:[^ ,:]+]] = arith.addi %[[FOR]], %[[C13]] : index
// CHECK-NEXT:      return %[[ADDI_5]] : index
// CHECK-NEXT:    }
func.func @unroll_with_cleanup(%buffer: memref<16xindex>, %init: index) -> index {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c14 = arith.constant 14 : index
  %sum = scf.for %i = %c1 to %c14 step %c2 iter_args(%partial = %init) -> index {
    memref.store %partial, %buffer[%i] : memref<16xindex>
    %next = arith.addi %partial, %i : index
    scf.yield %next : index
  } {unroll}
  return %sum : index
}

// CHECK-LABEL:   func.func @unroll_up_to_dim(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[C0]] : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[C1]], %[[C1_0]] : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[SUBI]], %[[SUBI_1]] : index
// CHECK-NEXT:      %[[DIVUI:[^ ,:]+]] = arith.divui %[[ADDI]], %[[C1]] : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[REMSI:[^ ,:]+]] = arith.remsi %[[DIVUI]], %[[C3]] : index
// CHECK-NEXT:      %[[SUBI_2:[^ ,:]+]] = arith.subi %[[DIVUI]], %[[REMSI]] : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[SUBI_2]], %[[C1]] : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI]] : index
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[C1]], %[[C3]] : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[ADDI_1]] step %[[MULI_1]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2]]] : memref<?xf32>
// CHECK-NEXT:        %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[MULI_2:[^ ,:]+]] = arith.muli %[[C1]], %[[C1_1]] : index
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[ARG2]], %[[MULI_2]] : index
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ADDI_2]]] : memref<?xf32>
// CHECK-NEXT:        %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[MULI_3:[^ ,:]+]] = arith.muli %[[C1]], %[[C2]] : index
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[ARG2]], %[[MULI_3]] : index
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ADDI_3]]] : memref<?xf32>
// CHECK-NEXT:      } {unroll}
// CHECK-NEXT:      scf.for %[[ARG2_1:[^ ,:]+]] = %[[ADDI_1]] to %[[DIM]] step %[[C1]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2_1]]] : memref<?xf32>
// CHECK-NEXT:      } {unroll}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unroll_up_to_dim(%buffer: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = memref.dim %buffer, %c0 : memref<?xf32>
  scf.for %i = %c0 to %size step %c1 {
    memref.store %x, %buffer[%i] : memref<?xf32>
  } {unroll}
  return
}

// CHECK-LABEL:   func.func @unroll_affine(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<6xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 6 step 3 {
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[ARG2]]] : memref<6xf32>
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[APPLY]]] : memref<6xf32>
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG2]])
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[APPLY_1]]] : memref<6xf32>
// CHECK-NEXT:      } {unroll}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unroll_affine(%buffer: memref<6xf32>, %x: f32) {
  affine.for %i = 0 to 6 {
    affine.store %x, %buffer[%i] : memref<6xf32>
  } {unroll}
  return
}

// CHECK-LABEL:   func.func @unroll_and_jam(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C2_0:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C2_0]] {
// CHECK-NEXT:        %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[C0_I32]], %[[ARG5:[^ ,:]+]] = %[[C0_I32]]) -> (i32, i32) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<4x3xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[LOAD]] : i32
// CHECK-NEXT:          %[[C1_2:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG2]], %[[C1_2]] : index
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG0]][%[[ADDI_1]], %[[ARG3]]] : memref<4x3xi32>
// CHECK-NEXT:          %[[ADDI_2:[^ ,:]+]] = arith.addi %[[ARG5]], %[[LOAD_1]] : i32
// CHECK-NEXT:          scf.yield %[[ADDI]], %[[ADDI_2]] : i32, i32
// CHECK-NEXT:        }
// CHECK-NEXT:        memref.store %[[FOR]]#0, %[[ARG1]][%[[ARG2]]] : memref<4xi32>
// CHECK-NEXT:        %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[ARG2]], %[[C1_1]] : index
// CHECK-NEXT:        memref.store %[[FOR]]#1, %[[ARG1]][%[[ADDI_3]]] : memref<4xi32>
// CHECK-NEXT:      } {jam}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unroll_and_jam(%matrix: memref<4x3xi32>, %sums: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %sum = scf.for %j = %c0 to %c3 step %c1 iter_args(%partial = %zero) -> i32 {
      %x = memref.load %matrix[%i, %j] : memref<4x3xi32>
      %next = arith.addi %partial, %x : i32
      scf.yield %next : i32
    }
    memref.store %sum, %sums[%i] : memref<4xi32>
  } {jam}
  return
}

// CHECK-LABEL:   func.func @peel_last(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<11xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C11:[^ ,:]+]] = arith.constant 11 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C4_0:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4_0]] step %[[C4]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2]]] : memref<11xf32>
// CHECK-NEXT:      } {first, peel}
// CHECK-NEXT:      scf.for %[[ARG2_1:[^ ,:]+]] = %[[C4_0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2_1]]] : memref<11xf32>
// CHECK-NEXT:      } {peel}
// CHECK-NEXT:      scf.for %[[ARG2_2:[^ ,:]+]] = %[[C8]] to %[[C11]] step %[[C4]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2_2]]] : memref<11xf32>
// CHECK-NEXT:      } {peel}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @peel_last(%buffer: memref<11xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c11 = arith.constant 11 : index
  scf.for %i = %c0 to %c11 step %c4 {
    memref.store %x, %buffer[%i] : memref<11xf32>
  } {peel}
  return
}

// CHECK-LABEL:   func.func @pipeline(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<12xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<12xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C12:[^ ,:]+]] = arith.constant 12 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C2]], %[[C0_0]] : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI]] : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ADDI]]] : memref<12xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[C2]], %[[C1]] : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI_1]] : index
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG0]][%[[ADDI_1]]] : memref<12xf32>
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[ARG2]], %[[LOAD]] : f32
// CHECK-NEXT:      %[[C2_1:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI_2:[^ ,:]+]] = arith.muli %[[C2]], %[[C2_1]] : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C12]], %[[MULI_2]] : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]]:3 = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[SUBI]] step %[[C2]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ADDF]], %[[ARG5:[^ ,:]+]] = %[[LOAD_1]], %[[ARG6:[^ ,:]+]] = %[[ADDF]]) -> (f32, f32, f32) {
// CHECK-NEXT:        %[[C2_5:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[MULI_3:[^ ,:]+]] = arith.muli %[[C2]], %[[C2_5]] : index
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[ARG3]], %[[MULI_3]] : index
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = memref.load %[[ARG0]][%[[ADDI_2]]] : memref<12xf32>
// CHECK-NEXT:        %[[ADDF_1:[^ ,:]+]] = arith.addf %[[ARG4]], %[[ARG5]] : f32
// CHECK-NEXT:        %[[C0_6:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[MULI_4:[^ ,:]+]] = arith.muli %[[C2]], %[[C0_6]] : index
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[ARG3]], %[[MULI_4]] : index
// CHECK-NEXT:        memref.store %[[ARG6]], %[[ARG1]][%[[ADDI_3]]] : memref<12xf32>
// CHECK-NEXT:        scf.yield %[[ADDF_1]], %[[LOAD_2]], %[[ADDF_1]] : f32, f32, f32
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1_3:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[C2]], %[[C0_2]] : index
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[C1_3]], %[[C_1]] : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[C12]], %[[C0]] : index
// CHECK-NEXT:      %[[ADDI_4:[^ ,:]+]] = arith.addi %[[SUBI_1]], %[[C2]] : index
// CHECK-NEXT:      %[[ADDI_5:[^ ,:]+]] = arith.addi %[[ADDI_4]], %[[SELECT]] : index
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[ADDI_5]], %[[C2]] : index
// CHECK-NEXT:      %[[C2_4:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[SUBI_2:[^ ,:]+]] = arith.subi %[[DIVSI]], %[[C2_4]] : index
// CHECK-NEXT:      %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C0_2]], %[[SUBI_2]] : index
// CHECK-NEXT:      %[[MULI_5:[^ ,:]+]] = arith.muli %[[C2]], %[[MAXSI]] : index
// CHECK-NEXT:      %[[ADDI_6:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI_5]] : index
// CHECK-NEXT:      %[[ADDI_7:[^ ,:]+]] = arith.addi %[[MAXSI]], %[[C1_3]] : index
// CHECK-NEXT:      %[[MULI_6:[^ ,:]+]] = arith.muli %[[C2]], %[[ADDI_7]] : index
// CHECK-NEXT:      %[[ADDI_8:[^ ,:]+]] = arith.addi %[[C0]], %[[MULI_6]] : index
// CHECK-NEXT:      %[[ADDI_9:[^ ,:]+]] = arith.addi %[[ADDI_7]], %[[C1_3]] : index
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[FOR]]#0, %[[FOR]]#1 : f32
// CHECK-NEXT:      memref.store %[[FOR]]#2, %[[ARG1]][%[[ADDI_6]]] : memref<12xf32>
// CHECK-NEXT:      memref.store %[[ADDF_2]], %[[ARG1]][%[[ADDI_8]]] : memref<12xf32>
// CHECK-NEXT:      return %[[ADDF_2]] : f32
// CHECK-NEXT:    }{{$}}
func.func @pipeline(%source: memref<12xf32>, %target: memref<12xf32>, %init: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c12 = arith.constant 12 : index
  %sum = scf.for %i = %c0 to %c12 step %c2 iter_args(%partial = %init) -> f32 {
    %x = memref.load %source[%i] : memref<12xf32>
    %next = arith.addf %partial, %x : f32
    memref.store %next, %target[%i] : memref<12xf32>
    scf.yield %next : f32
  } {pipeline}
  return %sum : f32
}

// CHECK-LABEL:   func.func @coalesce_i32(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:      %[[C10_I32:[^ ,:]+]] = arith.constant 10 : i32
// CHECK-NEXT:      %[[C4_I32:[^ ,:]+]] = arith.constant 4 : i32
// CHECK-NEXT:      %[[C0_I32_0:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[C3_I32_1:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:      %[[C0_I32_2:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C1_I32_3:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C4_I32]], %[[C3_I32_1]] : i32
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG1:[^ ,:]+]] = %[[C0_I32_0]] to %[[MULI]] step %[[C1_I32]] iter_args(%[[ARG2:[^ ,:]+]] = %[[ARG0]]) -> (i32)  : i32 {
// CHECK-NEXT:        %[[REMSI:[^ ,:]+]] = arith.remsi %[[ARG1]], %[[C3_I32_1]] : i32
// CHECK-NEXT:        %[[DIVSI:[^ ,:]+]] = arith.divsi %[[ARG1]], %[[C3_I32_1]] : i32
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[REMSI]], %[[C3_I32]] : i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI_1]], %[[C3_I32]] : i32
// CHECK-NEXT:        %[[MULI_2:[^ ,:]+]] = arith.muli %[[DIVSI]], %[[C3_I32]] : i32
// CHECK-NEXT:        %[[MULI_3:[^ ,:]+]] = arith.muli %[[ARG2]], %[[ADDI]] : i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[MULI_3]], %[[MULI_2]] : i32
// CHECK-NEXT:        scf.yield %[[ADDI_1]] : i32
// CHECK-NEXT:      } {coalesce}
// CHECK-NEXT:      return %[[FOR]] : i32
// CHECK-NEXT:    }
func.func @coalesce_i32(%init: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c3 = arith.constant 3 : i32
  %c10 = arith.constant 10 : i32
  %outer = scf.for %i = %c0 to %c10 step %c3 iter_args(%x = %init) -> i32 : i32 {
    %inner = scf.for %j = %c3 to %c10 step %c3 iter_args(%y = %x) -> i32 : i32 {
      %scaled = arith.muli %y, %j : i32
      %next = arith.addi %scaled, %i : i32
      scf.yield %next : i32
    }
    scf.yield %inner : i32
  } {coalesce}
  return %outer : i32
}

// CHECK-LABEL:   func.func @fuse_for(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (i32) {
// CHECK-NEXT:        memref.store %[[ARG2]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[LOAD]] : i32
// CHECK-NEXT:        scf.yield %[[ADDI]] : i32
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return %[[FOR]] : i32
// CHECK-NEXT:    }{{$}}
func.func @fuse_for(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<8xi32>
  } {producer}
  %sum = scf.for %i = %c0 to %c8 step %c1 iter_args(%partial = %x) -> i32 {
    %y = memref.load %a[%i] : memref<8xi32>
    %next = arith.addi %partial, %y : i32
    scf.yield %next : i32
  } {consumer}
  return %sum : i32
}

// CHECK-LABEL:   func.func @fuse_forall(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
// CHECK-NEXT:      %[[FORALL:[^ ,:]+]]:2 = scf.forall (%[[ARG3:[^ ,:]+]]) in (3) shared_outs(%[[ARG4:[^ ,:]+]] = %[[ARG1]], %[[ARG5:[^ ,:]+]] = %[[ARG2]]) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
// CHECK-NEXT:        %[[NEGF:[^ ,:]+]] = arith.negf %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:        scf.forall.in_parallel {
// CHECK-NEXT:          tensor.parallel_insert_slice %[[ARG0]] into %[[ARG4]][%[[ARG3]], 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<3x2xf32>
// CHECK-NEXT:          tensor.parallel_insert_slice %[[NEGF]] into %[[ARG5]][%[[ARG3]], 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<3x2xf32>
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return %[[FORALL]]#0, %[[FORALL]]#1 : tensor<3x2xf32>, tensor<3x2xf32>
// CHECK-NEXT:    }{{$}}
func.func @fuse_forall(%row: tensor<2xf32>, %a: tensor<3x2xf32>, %b: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %first = scf.forall (%i) in (3) shared_outs(%out = %a) -> tensor<3x2xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<3x2xf32>
    }
  } {producer}
  %second = scf.forall (%i) in (3) shared_outs(%out = %b) -> tensor<3x2xf32> {
    %negated = arith.negf %row : tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %negated into %out[%i, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<3x2xf32>
    }
  } {consumer}
  return %first, %second : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL:   func.func @change_loop_kinds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2x3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C1_1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG3:[^ ,:]+]] = %[[C0_0]] to %[[C3]] step %[[C1_1]] {
// CHECK-NEXT:          memref.store %[[ARG1]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<2x3xf32>
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2_3:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      scf.for %[[ARG2_1:[^ ,:]+]] = %[[C0_2]] to %[[C2_3]] step %[[C1_4]] {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG2_1]], %[[ARG2_1]]] : memref<2x3xf32>
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return
// CHECK-NEXT:    }{{$}}
// CHECK-LABEL:   func.func @hoist_0(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG5:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] iter_args(%[[ARG6:[^ ,:]+]] = %[[ARG4]]) -> (i32) {
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG6]], %[[ARG0]] : i32
// CHECK-NEXT:        scf.yield %[[ADDI]] : i32
// CHECK-NEXT:      } {outline}
// CHECK-NEXT:      return %[[FOR]] : i32
// CHECK-NEXT:    }
func.func @change_loop_kinds(%buffer: memref<2x3xf32>, %x: f32) {
  scf.forall (%i, %j) in (2, 3) {
    memref.store %x, %buffer[%i, %j] : memref<2x3xf32>
  } {to_for}
  scf.forall (%i) in (2) {
    memref.store %x, %buffer[%i, %i] : memref<2x3xf32>
  } {to_parallel}
  return
}

// CHECK-LABEL:   func.func @promote_and_outline(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[EXECUTE_REGION:[^ ,:]+]] = scf.execute_region -> i32 {
// CHECK-NEXT:        %[[CALL:[^ ,:]+]] = func.call @hoist_0(%[[ARG1]], %[[C0]], %[[C2]], %[[C1]], %[[MULI]]) : (i32, index, index, index, i32) -> i32
// CHECK-NEXT:        scf.yield %[[CALL]] : i32
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return %[[EXECUTE_REGION]] : i32
// CHECK-NEXT:    }{{$}}
func.func @promote_and_outline(%x: i32, %n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %once = scf.for %i = %c0 to %c1 step %c2 iter_args(%y = %x) -> i32 {
    %next = arith.muli %y, %y : i32
    scf.yield %next : i32
  } {promote}
  %twice = scf.for %i = %c0 to %c2 step %c1 iter_args(%y = %once) -> i32 {
    %next = arith.addi %y, %n : i32
    scf.yield %next : i32
  } {outline}
  return %twice : i32
}

// CHECK-LABEL:   func.func @hoist(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> tensor<8xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][2] [4] [1] : tensor<8xf32> to tensor<4xf32>
// CHECK-NEXT:      %[[SPLAT:[^ ,:]+]] = tensor.splat %[[ARG1]] : tensor<4xf32>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]], %[[ARG4:[^ ,:]+]] = %[[EXTRACTED_SLICE]]) -> (tensor<8xf32>, tensor<4xf32>) {
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[ARG4]], %[[SPLAT]] : tensor<4xf32>
// CHECK-NEXT:        scf.yield %[[ARG3]], %[[ADDF]] : tensor<8xf32>, tensor<4xf32>
// CHECK-NEXT:      } {hoist}
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[FOR]]#1 into %[[FOR]]#0[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:    }
func.func @hoist(%tensor: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %result = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %tensor) -> tensor<8xf32> {
    %splat = tensor.splat %x : tensor<4xf32>
    %slice = tensor.extract_slice %t[2] [4] [1] : tensor<8xf32> to tensor<4xf32>
    %sum = arith.addf %slice, %splat : tensor<4xf32>
    %next = tensor.insert_slice %sum into %t[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
    scf.yield %next : tensor<8xf32>
  } {hoist}
  return %result : tensor<8xf32>
}

// CHECK-LABEL:   func.func @assume_and_canonicalize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xindex>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT:        memref.store %[[C4]], %[[ARG0]][%[[ARG1]]] : memref<8xindex>
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @assume_and_canonicalize(%buffer: memref<8xindex>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c4 {
    %size = affine.min affine_map<(d0) -> (4, 8 - d0)>(%i)
    %is_inside = arith.cmpi slt, %i, %c8 : index
    scf.if %is_inside {
      memref.store %size, %buffer[%i] : memref<8xindex>
    }
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %unroll = transform.structured.match attributes {unroll} in %root : (!op) -> !op
    transform.loop.unroll %unroll {factor = 3} : !op
    %jam = transform.structured.match attributes {jam} in %root : (!op) -> !op
    transform.loop.unroll_and_jam %jam {factor = 2} : !op
    %peel = transform.structured.match attributes {peel} in %root : (!op) -> !for
    %main, %last = transform.loop.peel %peel : (!for) -> (!for, !for)
    %rest, %first = transform.loop.peel %main {peel_front = true} : (!for) -> (!op, !op)
    transform.annotate %first "first" : !op
    %pipeline = transform.structured.match attributes {pipeline} in %root : (!op) -> !for
    %kernel = transform.loop.pipeline %pipeline : (!for) -> !op
    %nest = transform.structured.match attributes {coalesce} in %root : (!op) -> !op
    %coalesced = transform.loop.coalesce %nest : (!op) -> !op
    %producers = transform.structured.match attributes {producer} in %root : (!op) -> !op
    %consumers = transform.structured.match attributes {consumer} in %root : (!op) -> !op
    transform.foreach %producers, %consumers : !op, !op {
    ^bb0(%producer: !op, %consumer: !op):
      %fused = transform.loop.fuse_sibling %producer into %consumer : (!op, !op) -> !op
    }
    %to_for = transform.structured.match attributes {to_for} in %root : (!op) -> !op
    %loops:2 = transform.loop.forall_to_for %to_for : (!op) -> (!op, !op)
    %to_parallel = transform.structured.match attributes {to_parallel} in %root : (!op) -> !op
    %parallel = transform.loop.forall_to_parallel %to_parallel : (!op) -> !op
    %sequential = transform.loop.parallel_for_to_nested_fors %parallel : (!op) -> !for
    %promote = transform.structured.match attributes {promote} in %root : (!op) -> !op
    transform.loop.promote_if_one_iteration %promote : !op
    %outline = transform.structured.match attributes {outline} in %root : (!op) -> !op
    %function, %call = transform.loop.outline %outline {func_name = "hoist"} : (!op) -> (!op, !op)
    %hoist = transform.structured.match attributes {hoist} in %root : (!op) -> !op
    transform.loop.hoist_loop_invariant_subsets %hoist : !op
    transform.apply_licm to %hoist : !op
    %branch = transform.structured.match ops{["scf.if"]} in %root : (!op) -> !op
    %owner = transform.get_parent_op %branch {isolated_from_above} : (!op) -> !op
    transform.scf.take_assumed_branch %branch : (!op) -> ()
    transform.apply_patterns to %owner {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !op
    transform.yield
  }
}
