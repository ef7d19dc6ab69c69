// RUN: py-opt %s -scf-parallel-loop-fusion | FileCheck %s
// RUN: py-opt %s -scf-parallel-loop-fusion --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       module {
// CHECK-LABEL:   func.func @same_element(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @same_element(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %v = memref.load %a[%i] : memref<8xi32>
    memref.store %v, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[PARALLEL:[^ ,:]+]]:2 = scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) init (%[[ARG1]], %[[ARG1]]) -> (i32, i32) {
// CHECK-NEXT:        scf.reduce(%[[ARG1]], %[[ARG1]] : i32, i32) {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG4:[^ ,:]+]]: i32, %[[ARG5:[^ ,:]+]]: i32):
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG4]], %[[ARG5]] : i32
// CHECK-NEXT:          scf.reduce.return %[[ADDI]] : i32
// CHECK-NEXT:        }, {
// CHECK-NEXT:        ^[[BB0_1:[^ ,:]+]](%[[ARG4_1:[^ ,:]+]]: i32, %[[ARG5_1:[^ ,:]+]]: i32):
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG4_1]], %[[ARG5_1]] : i32
// CHECK-NEXT:          scf.reduce.return %[[ADDI_1]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print %[[PARALLEL]]#0 : i32
// CHECK-NEXT:      vector.print %[[PARALLEL]]#1 : i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reductions(%a: memref<8xi32>, %x: i32, %n: index) {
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
  %t = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %s = arith.addi %p, %q : i32
      scf.reduce.return %s : i32
    }
  }
  vector.print %r : i32
  vector.print %t : i32
  return
}

// CHECK-LABEL:   func.func @other_bounds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.parallel (%[[ARG3_1:[^ ,:]+]]) = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @other_bounds(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %v = memref.load %a[%i] : memref<8xi32>
    memref.store %v, %a[%i] : memref<8xi32>
  }
  return
}

// mlir-opt fuses these loops.
// CHECK-LABEL:   func.func @vector_load_crosses_iterations(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      scf.parallel (%[[ARG4:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.parallel (%[[ARG4_1:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = vector.load %[[ARG0]][%[[ARG4_1]]] : memref<8xi32>, vector<2xi32>
// CHECK-NEXT:        %[[EXTRACT:[^ ,:]+]] = vector.extract %[[LOAD]][1] : i32 from vector<2xi32>
// CHECK-NEXT:        memref.store %[[EXTRACT]], %[[ARG3]][%[[ARG4_1]]] : memref<8xi32>
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @vector_load_crosses_iterations(%a: memref<8xi32>, %x: i32, %n: index, %b: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %w = vector.load %a[%i] : memref<8xi32>, vector<2xi32>
    %v = vector.extract %w[1] : i32 from vector<2xi32>
    memref.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// EXPLAIN: remark: {{.*}}their bounds or steps are different values
// EXPLAIN: remark: {{.*}}may cross iterations
