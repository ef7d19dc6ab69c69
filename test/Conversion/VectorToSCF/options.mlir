// RUN: py-opt %s -convert-vector-to-scf='full-unroll lower-tensors lower-scalable target-rank=2' | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 + s0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @tensor(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x4x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> tensor<?x4x4xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG2]] : f32 to vector<2x2x2xf32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x4x4xf32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[DIM]], %[[ARG1]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI]] -> (vector<2x2x2xf32>) {
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[ARG1]], %[[ARG1]]], %[[ARG2]] : tensor<?x4x4xf32>, vector<2x2xf32>
// CHECK-NEXT:        %[[INSERT:[^ ,:]+]] = vector.insert %[[TRANSFER_READ]], %[[BROADCAST]] [0] : vector<2x2xf32> into vector<2x2x2xf32>
// CHECK-NEXT:        scf.yield %[[INSERT]] : vector<2x2x2xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[BROADCAST]] : vector<2x2x2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x4x4xf32>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[DIM_0]], %[[APPLY]] : index
// CHECK-NEXT:      %[[IF_1:[^ ,:]+]] = scf.if %[[CMPI_1]] -> (vector<2x2x2xf32>) {
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:        %[[TRANSFER_READ_1:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[APPLY_1]], %[[ARG1]], %[[ARG1]]], %[[ARG2]] : tensor<?x4x4xf32>, vector<2x2xf32>
// CHECK-NEXT:        %[[INSERT_1:[^ ,:]+]] = vector.insert %[[TRANSFER_READ_1]], %[[IF]] [1] : vector<2x2xf32> into vector<2x2x2xf32>
// CHECK-NEXT:        scf.yield %[[INSERT_1]] : vector<2x2x2xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[IF]] : vector<2x2x2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[IF_1]] : vector<2x2x2xf32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[NEGF]][0] : vector<2x2xf32> from vector<2x2x2xf32>
// CHECK-NEXT:      %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[EXTRACT]], %[[ARG0]][%[[ARG1]], %[[ARG1]], %[[ARG1]]] {in_bounds = [true, true]} : vector<2x2xf32>, tensor<?x4x4xf32>
// CHECK-NEXT:      %[[APPLY_2:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[NEGF]][1] : vector<2x2xf32> from vector<2x2x2xf32>
// CHECK-NEXT:      %[[TRANSFER_WRITE_1:[^ ,:]+]] = vector.transfer_write %[[EXTRACT_1]], %[[TRANSFER_WRITE]][%[[APPLY_2]], %[[ARG1]], %[[ARG1]]] {in_bounds = [true, true]} : vector<2x2xf32>, tensor<?x4x4xf32>
// CHECK-NEXT:      return %[[TRANSFER_WRITE_1]] : tensor<?x4x4xf32>
// CHECK-NEXT:    }
func.func @tensor(%base: tensor<?x4x4xf32>, %i: index, %pad: f32) -> tensor<?x4x4xf32> {
  %0 = vector.transfer_read %base[%i, %i, %i], %pad : tensor<?x4x4xf32>, vector<2x2x2xf32>
  %1 = arith.negf %0 : vector<2x2x2xf32>
  %2 = vector.transfer_write %1, %base[%i, %i, %i] {in_bounds = [true, true, true]} : vector<2x2x2xf32>, tensor<?x4x4xf32>
  return %2 : tensor<?x4x4xf32>
}

// CHECK-LABEL:   func.func @scalable_transpose(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x[2]xi32>) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[ARG2]], [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG2]][0] : vector<[2]xi32> from vector<2x[2]xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG2]][1] : vector<[2]xi32> from vector<2x[2]xi32>
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = vector.vscale
// CHECK-NEXT:      %[[C2_VSCALE:[^ ,:]+]] = arith.muli %[[VSCALE]], %[[C2]] : index
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C2_VSCALE]] step %[[C1]] {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG3]])[%[[ARG1]]]
// CHECK-NEXT:        %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[EXTRACT]][%[[ARG3]]] : i32 from vector<[2]xi32>
// CHECK-NEXT:        %[[EXTRACT_3:[^ ,:]+]] = vector.extract %[[EXTRACT_1]][%[[ARG3]]] : i32 from vector<[2]xi32>
// CHECK-NEXT:        %[[FROM_ELEMENTS:[^ ,:]+]] = vector.from_elements %[[EXTRACT_2]], %[[EXTRACT_3]] : vector<2xi32>
// CHECK-NEXT:        vector.transfer_write %[[FROM_ELEMENTS]], %[[ARG0]][%[[APPLY]], %[[ARG1]]] {in_bounds = [true]} : vector<2xi32>, memref<?x?xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      vector.transfer_write %[[TRANSPOSE]], %[[ARG0]][%[[ARG1]], %[[ARG1]]] : vector<[2]x2xi32>, memref<?x?xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @scalable_transpose(%base: memref<?x?xi32>, %i: index, %columns: vector<2x[2]xi32>) {
  %rows = vector.transpose %columns, [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
  vector.transfer_write %rows, %base[%i, %i] {in_bounds = [true, true]} : vector<[2]x2xi32>, memref<?x?xi32>
  vector.transfer_write %rows, %base[%i, %i] : vector<[2]x2xi32>, memref<?x?xi32>
  return
}
