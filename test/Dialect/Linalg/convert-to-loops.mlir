// RUN: py-opt %s -convert-linalg-to-loops --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 floordiv 2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @row_sums(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x3xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<?xindex>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?x3xindex>
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[DIM]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG4:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:          %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG4]])
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]], %[[APPLY]]] : memref<?x3xindex>
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG3]]] : memref<?xindex>
// CHECK-NEXT:          %[[MULI:[^ ,:]+]] = arith.muli %[[LOAD]], %[[ARG4]] : index
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[ARG2]] : index
// CHECK-NEXT:          %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[LOAD_1]] : index
// CHECK-NEXT:          memref.store %[[ADDI_1]], %[[ARG1]][%[[ARG3]]] : memref<?xindex>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @row_sums(%a: memref<?x3xindex>, %b: memref<?xindex>, %s: index) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j floordiv 2)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %a, %s : memref<?x3xindex>, memref<?x3xindex>, index) outs(%b : memref<?xindex>) {
  ^bb0(%unused: index, %x: index, %y: index, %sum: index):
    %j = linalg.index 1 : index
    %0 = arith.muli %x, %j : index
    %1 = arith.addi %0, %y : index
    %2 = arith.addi %1, %sum : index
    linalg.yield %2 : index
  }
  return
}

// CHECK-LABEL:   func.func @rank_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      memref.store %[[ARG1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @rank_zero(%a: memref<f32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%a : memref<f32>)
  return
}

// CHECK-LABEL:   func.func @tensors_are_not_lowered(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> tensor<2xf32> {
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[ARG1]] : f32) outs(%[[ARG0]] : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      return %[[FILL]] : tensor<2xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @tensors_are_not_lowered(%a: tensor<2xf32>, %x: f32) -> tensor<2xf32> {
  %r = linalg.fill ins(%x : f32) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
