// RUN: py-opt %s -convert-vector-to-scf | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 + s0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @masked_rows(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<2x3xi1>) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<vector<2x3xf32>>
// CHECK-NEXT:      %[[ALLOCA_0:[^ ,:]+]] = memref.alloca() : memref<vector<2x3xi1>>
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = memref.alloca() : memref<vector<2x3xf32>>
// CHECK-NEXT:      memref.store %[[ARG3]], %[[ALLOCA_0]][] : memref<vector<2x3xi1>>
// CHECK-NEXT:      %[[TYPE_CAST:[^ ,:]+]] = vector.type_cast %[[ALLOCA]] : memref<vector<2x3xf32>> to memref<2xvector<3xf32>>
// CHECK-NEXT:      %[[TYPE_CAST_1:[^ ,:]+]] = vector.type_cast %[[ALLOCA_0]] : memref<vector<2x3xi1>> to memref<2xvector<3xi1>>
// CHECK-NEXT:      scf.for %[[ARG4:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:        %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?x?xf32>
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG4]])[%[[ARG1]]]
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[DIM]], %[[APPLY]] : index
// CHECK-NEXT:        scf.if %[[CMPI]] {
// CHECK-NEXT:          %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG4]])[%[[ARG1]]]
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = memref.load %[[TYPE_CAST_1]][%[[ARG4]]] : memref<2xvector<3xi1>>
// CHECK-NEXT:          %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[APPLY_1]], %[[ARG1]]], %[[ARG2]], %[[LOAD]] : memref<?x?xf32>, vector<3xf32>
// CHECK-NEXT:          memref.store %[[TRANSFER_READ]], %[[TYPE_CAST]][%[[ARG4]]] : memref<2xvector<3xf32>>
// CHECK-NEXT:        } else {
// CHECK-NEXT:          %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG2]] : f32 to vector<3xf32>
// CHECK-NEXT:          memref.store %[[BROADCAST]], %[[TYPE_CAST]][%[[ARG4]]] : memref<2xvector<3xf32>>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ALLOCA]][] : memref<vector<2x3xf32>>
// CHECK-NEXT:      memref.store %[[LOAD_1]], %[[ALLOCA_1]][] : memref<vector<2x3xf32>>
// CHECK-NEXT:      %[[TYPE_CAST_2:[^ ,:]+]] = vector.type_cast %[[ALLOCA_1]] : memref<vector<2x3xf32>> to memref<2xvector<3xf32>>
// CHECK-NEXT:      scf.for %[[ARG4_1:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:        %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG4_1]])[%[[ARG1]]]
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = memref.load %[[TYPE_CAST_2]][%[[ARG4_1]]] : memref<2xvector<3xf32>>
// CHECK-NEXT:        vector.transfer_write %[[LOAD_2]], %[[ARG0]][%[[APPLY_2]], %[[ARG1]]] : vector<3xf32>, memref<?x?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @masked_rows(%base: memref<?x?xf32>, %i: index, %pad: f32, %mask: vector<2x3xi1>) {
  %0 = vector.transfer_read %base[%i, %i], %pad, %mask : memref<?x?xf32>, vector<2x3xf32>
  vector.transfer_write %0, %base[%i, %i] {in_bounds = [true, false]} : vector<2x3xf32>, memref<?x?xf32>
  return
}

// CHECK-LABEL:   func.func @column(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<[4]xi32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = vector.vscale
// CHECK-NEXT:      %[[C4_VSCALE:[^ ,:]+]] = arith.muli %[[VSCALE]], %[[C4]] : index
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG2]] : i32 to vector<[4]xi32>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C4_VSCALE]] step %[[C1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[BROADCAST]]) -> (vector<[4]xi32>) {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG3]])[%[[ARG1]]]
// CHECK-NEXT:        %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?x8xi32>
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG3]])[%[[ARG1]]]
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[DIM]], %[[APPLY_1]] : index
// CHECK-NEXT:        %[[IF:[^ ,:]+]] = scf.if %[[CMPI]] -> (vector<[4]xi32>) {
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[APPLY]], %[[ARG1]]] : memref<?x8xi32>
// CHECK-NEXT:          %[[INSERT:[^ ,:]+]] = vector.insert %[[LOAD]], %[[ARG4]] [%[[ARG3]]] : i32 into vector<[4]xi32>
// CHECK-NEXT:          scf.yield %[[INSERT]] : vector<[4]xi32>
// CHECK-NEXT:        } else {
// CHECK-NEXT:          scf.yield %[[ARG4]] : vector<[4]xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[IF]] : vector<[4]xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : vector<[4]xi32>
// CHECK-NEXT:    }
func.func @column(%base: memref<?x8xi32>, %i: index, %pad: i32) -> vector<[4]xi32> {
  %0 = vector.transfer_read %base[%i, %i], %pad {permutation_map = affine_map<(r, c) -> (r)>} : memref<?x8xi32>, vector<[4]xi32>
  return %0 : vector<[4]xi32>
}

// CHECK-LABEL:   func.func @contiguous_row_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<4xi32>) {
// CHECK-NEXT:      vector.transfer_write %[[ARG2]], %[[ARG0]][%[[ARG1]], %[[ARG1]]] : vector<4xi32>, memref<?x8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @contiguous_row_stays(%base: memref<?x8xi32>, %i: index, %row: vector<4xi32>) {
  vector.transfer_write %row, %base[%i, %i] : vector<4xi32>, memref<?x8xi32>
  return
}

// CHECK-LABEL:   func.func @permuted_broadcast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8x8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<3x2xi32> {
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[ARG1]]], %[[ARG2]] {in_bounds = [true]} : memref<8x8xi32>, vector<3xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[TRANSFER_READ]] : vector<3xi32> to vector<2x3xi32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[BROADCAST]], [1, 0] : vector<2x3xi32> to vector<3x2xi32>
// CHECK-NEXT:      return %[[TRANSPOSE]] : vector<3x2xi32>
// CHECK-NEXT:    }
func.func @permuted_broadcast(%base: memref<8x8xi32>, %i: index, %pad: i32) -> vector<3x2xi32> {
  %0 = vector.transfer_read %base[%i, %i], %pad {in_bounds = [true, true], permutation_map = affine_map<(r, c) -> (c, 0)>} : memref<8x8xi32>, vector<3x2xi32>
  return %0 : vector<3x2xi32>
}

// CHECK-LABEL:   func.func @tensor_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xf32>) -> tensor<4x4xf32> {
// CHECK-NEXT:      %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[ARG2]], %[[ARG0]][%[[ARG1]], %[[ARG1]]] : vector<2x2xf32>, tensor<4x4xf32>
// CHECK-NEXT:      return %[[TRANSFER_WRITE]] : tensor<4x4xf32>
// CHECK-NEXT:    }
func.func @tensor_stays(%base: tensor<4x4xf32>, %i: index, %tile: vector<2x2xf32>) -> tensor<4x4xf32> {
  %0 = vector.transfer_write %tile, %base[%i, %i] : vector<2x2xf32>, tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// CHECK-LABEL:   func.func @print(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi3>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x[2]xf32>) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG0]] : vector<2x2xi3> to vector<2x2xi8>
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[EXTSI]] : vector<2x2xi8> to vector<4xi8>
// CHECK-NEXT:      vector.print punctuation <open>
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:        vector.print punctuation <open>
// CHECK-NEXT:        scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C2]] step %[[C1]] {
// CHECK-NEXT:          %[[MULI:[^ ,:]+]] = arith.muli %[[ARG2]], %[[C2]] : index
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[MULI]] : index
// CHECK-NEXT:          %[[EXTRACT:[^ ,:]+]] = vector.extract %[[SHAPE_CAST]][%[[ADDI]]] : i8 from vector<4xi8>
// CHECK-NEXT:          vector.print %[[EXTRACT]] : i8 punctuation <no_punctuation>
// CHECK-NEXT:          %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[ARG3]], %[[C1]] : index
// CHECK-NEXT:          scf.if %[[CMPI]] {
// CHECK-NEXT:            vector.print punctuation <comma>
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        vector.print punctuation <close>
// CHECK-NEXT:        %[[CMPI_1:[^ ,:]+]] = arith.cmpi ult, %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:        scf.if %[[CMPI_1]] {
// CHECK-NEXT:          vector.print punctuation <comma>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.print punctuation <close>
// CHECK-NEXT:      vector.print{{$}}
// CHECK-NEXT:      vector.print %[[ARG1]] : vector<2x[2]xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @print(%bits: vector<2x2xi3>, %scalable: vector<2x[2]xf32>) {
  vector.print %bits : vector<2x2xi3>
  vector.print %scalable : vector<2x[2]xf32>
  return
}
