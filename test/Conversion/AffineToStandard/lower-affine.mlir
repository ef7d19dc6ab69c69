// RUN: py-opt %s -lower-affine --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @divisions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[ARG0]], %[[C0]] : index
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C_1]], %[[ARG0]] : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[SUBI]], %[[ARG0]] : index
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[SELECT]], %[[C3]] : index
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[C_1]], %[[DIVSI]] : index
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI]], %[[SUBI_1]], %[[DIVSI]] : index
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sle, %[[ARG0]], %[[C0_0]] : index
// CHECK-NEXT:      %[[SUBI_2:[^ ,:]+]] = arith.subi %[[C0_0]], %[[ARG0]] : index
// CHECK-NEXT:      %[[SUBI_3:[^ ,:]+]] = arith.subi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[SUBI_2]], %[[SUBI_3]] : index
// CHECK-NEXT:      %[[DIVSI_1:[^ ,:]+]] = arith.divsi %[[SELECT_2]], %[[C5]] : index
// CHECK-NEXT:      %[[SUBI_4:[^ ,:]+]] = arith.subi %[[C0_0]], %[[DIVSI_1]] : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIVSI_1]], %[[C1]] : index
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[SUBI_4]], %[[ADDI]] : index
// CHECK-NEXT:      %[[C7:[^ ,:]+]] = arith.constant 7 : index
// CHECK-NEXT:      %[[REMSI:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[C7]] : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi slt, %[[REMSI]], %[[C0_1]] : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[REMSI]], %[[C7]] : index
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPI_2]], %[[ADDI_1]], %[[REMSI]] : index
// CHECK-NEXT:      return %[[SELECT_1]], %[[SELECT_3]], %[[SELECT_4]] : index, index, index
// CHECK-NEXT:    }
func.func @divisions(%i: index) -> (index, index, index) {
  %a = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%i)
  %b = affine.apply affine_map<(d0) -> (d0 ceildiv 5)>(%i)
  %c = affine.apply affine_map<(d0) -> (d0 mod 7)>(%i)
  return %a, %b, %c : index, index, index
}

// CHECK-LABEL:   func.func @loop_with_clamped_bounds(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<9xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C_4:[^ ,:]+]] = arith.constant -4 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG1]], %[[C_4]] : index
// CHECK-NEXT:      %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C0]], %[[ADDI]] : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[MINSI:[^ ,:]+]] = arith.minsi %[[C4]], %[[ARG1]] : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[MAXSI]] to %[[MINSI]] step %[[C2]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (f32) {
// CHECK-NEXT:        %[[C2_0:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG3]], %[[C2_0]] overflow<nsw> : index
// CHECK-NEXT:        %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[MULI]], %[[C1]] : index
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ADDI_1]]] : memref<9xf32>
// CHECK-NEXT:        memref.store %[[ARG4]], %[[ARG0]][%[[ARG3]]] : memref<9xf32>
// CHECK-NEXT:        scf.yield %[[LOAD]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : f32
// CHECK-NEXT:    }
func.func @loop_with_clamped_bounds(%m: memref<9xf32>, %n: index, %x: f32) -> f32 {
  %r = affine.for %i = max affine_map<()[s0] -> (0, s0 - 4)>()[%n] to min affine_map<()[s0] -> (4, s0)>()[%n] step 2
      iter_args(%sum = %x) -> f32 {
    %v = affine.load %m[%i * 2 + 1] : memref<9xf32>
    affine.store %sum, %m[%i] : memref<9xf32>
    affine.yield %v : f32
  }
  return %r : f32
}

// CHECK-LABEL:   func.func @condition(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG1]], %[[C_1]] overflow<nsw> : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0]], %[[MULI]] : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[ADDI]], %[[C0]] : index
// CHECK-NEXT:      %[[C_2:[^ ,:]+]] = arith.constant -2 : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ARG1]], %[[C_2]] : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi eq, %[[ADDI_1]], %[[C0]] : index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[CMPI_1]] : i1
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[ANDI]] -> (index) {
// CHECK-NEXT:        scf.yield %[[ARG0]] : index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[ARG1]], %[[C3]] : index
// CHECK-NEXT:        scf.yield %[[MAXSI]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : index
// CHECK-NEXT:    }
func.func @condition(%i: index, %j: index) -> index {
  %r = affine.if affine_set<(d0, d1) : (d0 - d1 >= 0, d1 - 2 == 0)>(%i, %j) -> index {
    affine.yield %i : index
  } else {
    %m = affine.max affine_map<(d0) -> (d0, 3)>(%j)
    affine.yield %m : index
  }
  return %r : index
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xi8>) -> (f32, i8) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      %[[PARALLEL:[^ ,:]+]]:2 = scf.parallel (%[[ARG2:[^ ,:]+]]) = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) init (%[[CST]], %[[C_1_I8]]) -> (f32, i8) {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG2]]] : memref<4xi8>
// CHECK-NEXT:        scf.reduce(%[[LOAD]], %[[LOAD_1]] : f32, i8) {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG3:[^ ,:]+]]: f32, %[[ARG4:[^ ,:]+]]: f32):
// CHECK-NEXT:          %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:          scf.reduce.return %[[MAXIMUMF]] : f32
// CHECK-NEXT:        }, {
// CHECK-NEXT:        ^[[BB0_1:[^ ,:]+]](%[[ARG3_1:[^ ,:]+]]: i8, %[[ARG4_1:[^ ,:]+]]: i8):
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[ARG3_1]], %[[ARG4_1]] : i8
// CHECK-NEXT:          scf.reduce.return %[[ANDI]] : i8
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[PARALLEL]]#0, %[[PARALLEL]]#1 : f32, i8
// CHECK-NEXT:    }
func.func @reductions(%m: memref<4xf32>, %k: memref<4xi8>) -> (f32, i8) {
  %r:2 = affine.parallel (%i) = (0) to (4) reduce ("maximumf", "andi") -> (f32, i8) {
    %a = affine.load %m[%i] : memref<4xf32>
    %b = affine.load %k[%i] : memref<4xi8>
    affine.yield %a, %b : f32, i8
  }
  return %r#0, %r#1 : f32, i8
}

// CHECK-LABEL:   func.func @vectors_and_prefetch(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xf32>) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = vector.load %[[ARG0]][%[[C1]]] : memref<8xf32>, vector<2xf32>
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      vector.store %[[LOAD]], %[[ARG0]][%[[C4]]] : memref<8xf32>, vector<2xf32>
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      memref.prefetch %[[ARG0]][%[[C6]]], read, locality<2>, data : memref<8xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @vectors_and_prefetch(%m: memref<8xf32>) {
  %v = affine.vector_load %m[1] : memref<8xf32>, vector<2xf32>
  affine.vector_store %v, %m[4] : memref<8xf32>, vector<2xf32>
  affine.prefetch %m[6], read, locality<2>, data : memref<8xf32>
  return
}

// CHECK-LABEL:   func.func @dma(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xf32, 1>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<1xi32>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.dma_start %[[ARG0]][%[[C1]]], %[[ARG1]][%[[C2]]], %[[ARG3]], %[[ARG2]][%[[C0]]] : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.dma_wait %[[ARG2]][%[[C0_0]]], %[[ARG3]] : memref<1xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dma(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.dma_start %a[1], %b[2], %tag[0], %n : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
