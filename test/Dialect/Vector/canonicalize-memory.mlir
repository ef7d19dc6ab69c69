// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Transfers, and accesses whose masks or lanes are known.

// CHECK-LABEL: func @bounds(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[C4:[^ :]+]] = arith.constant 4 : index
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C2]], %[[C4]]], %[[ARG1]] {in_bounds = [true, true]} : memref<4x8xf32>, vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C4]], %[[ARG2]]], %[[ARG1]] : memref<4x8xf32>, vector<2x4xf32>
//  CHECK-NEXT: vector.transfer_write %[[ARG3]], %[[ARG4]][%[[C0]], %[[C0]]] {in_bounds = [true, false]} : vector<2x4xf32>, memref<4x?xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C0]], %[[ARG2]]], %[[ARG1]] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (0, d0)>} : memref<4x8xf32>, vector<2x4xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C0]], %[[ARG2]]], %[[ARG1]] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (0)>} : memref<4x8xf32>, vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : vector<2x4xf32>, vector<2x4xf32>, vector<2x4xf32>, vector<4xf32>
func.func @bounds(%b4x8: memref<4x8xf32>, %x: f32, %i: index, %v2x4: vector<2x4xf32>, %b4xd: memref<4x?xf32>) -> (vector<2x4xf32>, vector<2x4xf32>, vector<2x4xf32>, vector<4xf32>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %b4x8[%c2, %c4], %x : memref<4x8xf32>, vector<2x4xf32>
  %1 = vector.transfer_read %b4x8[%c4, %i], %x : memref<4x8xf32>, vector<2x4xf32>
  vector.transfer_write %v2x4, %b4xd[%c0, %c0] : vector<2x4xf32>, memref<4x?xf32>
  %2 = vector.transfer_read %b4x8[%c0, %i], %x {permutation_map = affine_map<(i, j) -> (0, i)>} : memref<4x8xf32>, vector<2x4xf32>
  %3 = vector.transfer_read %b4x8[%c0, %i], %x {permutation_map = affine_map<(i, j) -> (0)>} : memref<4x8xf32>, vector<4xf32>
  return %0, %1, %2, %3 : vector<2x4xf32>, vector<2x4xf32>, vector<2x4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @full_mask(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<false> : vector<4xi1>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]]], %[[ARG2]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: vector.transfer_write %[[ARG3]], %[[ARG0]][%[[ARG1]]] : vector<4xf32>, memref<?xf32>
//  CHECK-NEXT: vector.transfer_write %[[ARG3]], %[[ARG0]][%[[ARG1]]], %[[CST]] : vector<4xf32>, memref<?xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @full_mask(%bd: memref<?xf32>, %i: index, %x: f32, %v4: vector<4xf32>) -> vector<4xf32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %none = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.transfer_read %bd[%i], %x, %all : memref<?xf32>, vector<4xf32>
  vector.transfer_write %v4, %bd[%i], %all : vector<4xf32>, memref<?xf32>
  vector.transfer_write %v4, %bd[%i], %none : vector<4xf32>, memref<?xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @casts(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[CAST:[^ :]+]] = memref.cast %[[ARG0]] : memref<8xf32> to memref<?xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG1]][%[[C0]]], %[[ARG2]] {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.load %[[ARG0]][%[[ARG3]]] : memref<8xf32>, vector<4xf32>
//  CHECK-NEXT: vector.maskedstore %[[ARG0]][%[[ARG3]]], %[[ARG4]], %[[ARG5]] : memref<8xf32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: vector.compressstore %[[CAST]][%[[ARG3]]], %[[ARG4]], %[[ARG5]] : memref<?xf32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4xf32>, vector<4xf32>
func.func @casts(%b8: memref<8xf32>, %t8: tensor<8xf32>, %x: f32, %i: index, %m4: vector<4xi1>, %v4: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %b = memref.cast %b8 : memref<8xf32> to memref<?xf32>
  %t = tensor.cast %t8 : tensor<8xf32> to tensor<?xf32>
  %0 = vector.transfer_read %t[%c0], %x : tensor<?xf32>, vector<4xf32>
  %1 = vector.load %b[%i] : memref<?xf32>, vector<4xf32>
  vector.maskedstore %b[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %b[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @read_after_write(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<4xf32>
func.func @read_after_write(%v4: vector<4xf32>, %t8: tensor<8xf32>, %v4_b: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %v4, %t8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %v4_b, %0[%c4] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_read %1[%c0], %x : tensor<8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// CHECK-LABEL: func @read_after_overlapping_write(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C2]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.transfer_read %[[V1]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
//  CHECK-NEXT: return %[[V2]] : vector<4xf32>
func.func @read_after_overlapping_write(%v4: vector<4xf32>, %t8: tensor<8xf32>, %v4_b: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_write %v4, %t8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %v4_b, %0[%c2] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_read %1[%c0], %x : tensor<8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// CHECK-LABEL: func @read_after_write_out_of_bounds(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[ARG2]]] : vector<4xf32>, tensor<?xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_read %[[V0]][%[[ARG2]]], %[[ARG3]] : tensor<?xf32>, vector<4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @read_after_write_out_of_bounds(%v4: vector<4xf32>, %td: tensor<?xf32>, %i: index, %x: f32) -> vector<4xf32> {
  %0 = vector.transfer_write %v4, %td[%i] : vector<4xf32>, tensor<?xf32>
  %1 = vector.transfer_read %0[%i], %x : tensor<?xf32>, vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @masked_read_of_splat(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<0.000000e+00> : vector<4xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[CST]], %[[ARG0]][%[[C0]]], %[[ARG1]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_read %[[V0]][%[[C0]]], %[[ARG2]], %[[ARG1]] {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
//  CHECK-NEXT: return %[[CST]], %[[V1]] : vector<4xf32>, vector<4xf32>
func.func @masked_read_of_splat(%t8: tensor<8xf32>, %m4: vector<4xi1>, %x: f32) -> (vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %k = arith.constant dense<0.0> : vector<4xf32>
  %0 = vector.transfer_write %k, %t8[%c0], %m4 : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_read %0[%c0], %zero, %m4 : tensor<8xf32>, vector<4xf32>
  %2 = vector.transfer_read %0[%c0], %x, %m4 : tensor<8xf32>, vector<4xf32>
  return %1, %2 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @read_rearranged(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<2x4xf32> to vector<3x2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transpose %[[V0]], [2, 0, 1] : vector<3x2x4xf32> to vector<4x3x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4x3x2xf32>
func.func @read_rearranged(%v2x4: vector<2x4xf32>, %t8x8: tensor<8x8xf32>, %x: f32) -> vector<4x3x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v2x4, %t8x8[%c0, %c0] : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_read %0[%c0, %c0], %x {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<8x8xf32>, vector<4x3x2xf32>
  return %1 : vector<4x3x2xf32>
}

// CHECK-LABEL: func @read_more_than_written(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]], %[[C0]]] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<8x8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_read %[[V0]][%[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<8x8xf32>, vector<2x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x4xf32>
func.func @read_more_than_written(%v2x4: vector<2x4xf32>, %t8x8: tensor<8x8xf32>, %x: f32) -> vector<2x4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v2x4, %t8x8[%c0, %c0] : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_read %0[%c0, %c0], %x {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<8x8xf32>, vector<2x4xf32>
  return %1 : vector<2x4xf32>
}

// CHECK-LABEL: func @write_back(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]]], %[[ARG2]] : tensor<?xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[V0]], %[[ARG0]][%[[ARG3]]] : vector<4xf32>, tensor<?xf32>
//  CHECK-NEXT: return %[[ARG0]], %[[V1]] : tensor<?xf32>, tensor<?xf32>
func.func @write_back(%td: tensor<?xf32>, %i: index, %x: f32, %j: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %0 = vector.transfer_read %td[%i], %x : tensor<?xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %td[%i] : vector<4xf32>, tensor<?xf32>
  %2 = vector.transfer_write %0, %td[%j] : vector<4xf32>, tensor<?xf32>
  return %1, %2 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func @copy_whole_tensor(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : tensor<4xf32>
func.func @copy_whole_tensor(%t4: tensor<4xf32>, %x: f32, %t4_b: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t4[%c0], %x : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %t4_b[%c0] : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: func @copy_part_of_tensor(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C0]]], %[[ARG1]] {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[V0]], %[[ARG2]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: return %[[V1]] : tensor<8xf32>
func.func @copy_part_of_tensor(%t8: tensor<8xf32>, %x: f32, %t8_b: tensor<8xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t8[%c0], %x : tensor<8xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %t8_b[%c0] : vector<4xf32>, tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func @overwritten(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[C4:[^ :]+]] = arith.constant 4 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C4]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: return %[[V1]] : tensor<8xf32>
func.func @overwritten(%v4: vector<4xf32>, %t8: tensor<8xf32>, %v4_b: vector<4xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %v4, %t8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %v4, %0[%c4] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_write %v4_b, %1[%c0] : vector<4xf32>, tensor<8xf32>
  return %2 : tensor<8xf32>
}

// CHECK-LABEL: func @overwritten_under_mask(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
//  CHECK-NEXT: return %[[V1]] : tensor<8xf32>
func.func @overwritten_under_mask(%v4: vector<4xf32>, %t8: tensor<8xf32>, %v4_b: vector<4xf32>, %m4: vector<4xi1>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v4, %t8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %v4_b, %0[%c0], %m4 : vector<4xf32>, tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func @write_through_temporary(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[EXTRACTED_SLICE:[^ :]+]] = tensor.extract_slice %[[ARG3]][%[[ARG4]]] [%[[ARG2]]] [1] : tensor<8xf32> to tensor<?xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[EXTRACTED_SLICE]][%[[C0]]] : vector<4xf32>, tensor<?xf32>
//  CHECK-NEXT: %[[INSERTED_SLICE:[^ :]+]] = tensor.insert_slice %[[V0]] into %[[ARG3]][%[[ARG4]]] [%[[ARG2]]] [1] : tensor<?xf32> into tensor<8xf32>
//  CHECK-NEXT: return %[[INSERTED_SLICE]] : tensor<8xf32>
func.func @write_through_temporary(%v4: vector<4xf32>, %t4: tensor<4xf32>, %j: index, %t8: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v4, %t4[%c0] : vector<4xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%j] [1] : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %t8[%i] [%j] [1] : tensor<?xf32> into tensor<8xf32>
  return %2 : tensor<8xf32>
}

// CHECK-LABEL: func @write_through_larger_temporary(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<2xf32>, tensor<4xf32>
//  CHECK-NEXT: %[[EXTRACTED_SLICE:[^ :]+]] = tensor.extract_slice %[[V0]][0] [%[[ARG2]]] [1] : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT: %[[INSERTED_SLICE:[^ :]+]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG3]][%[[ARG4]]] [%[[ARG2]]] [1] : tensor<?xf32> into tensor<8xf32>
//  CHECK-NEXT: return %[[INSERTED_SLICE]] : tensor<8xf32>
func.func @write_through_larger_temporary(%v2: vector<2xf32>, %t4: tensor<4xf32>, %j: index, %t8: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v2, %t4[%c0] : vector<2xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%j] [1] : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %t8[%i] [%j] [1] : tensor<?xf32> into tensor<8xf32>
  return %2 : tensor<8xf32>
}

// CHECK-LABEL: func @every_lane(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<true> : vector<4xi1>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.load %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.load %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: vector.store %[[ARG2]], %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: vector.store %[[ARG2]], %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.gather %[[ARG0]][%[[ARG1]]] [%[[ARG3]]], %[[CST]], %[[ARG2]] : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
func.func @every_lane(%bd: memref<?xf32>, %i: index, %v4: vector<4xf32>, %n4: vector<4xi32>) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.maskedload %bd[%i], %all, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.expandload %bd[%i], %all, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %bd[%i], %all, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %bd[%i], %all, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.gather %bd[%i] [%n4], %all, %v4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0, %1, %2 : vector<4xf32>, vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @no_lane(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG2]], %[[ARG2]], %[[ARG2]], %[[ARG3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>
func.func @no_lane(%bd: memref<?xf32>, %i: index, %v4: vector<4xf32>, %td: tensor<?xf32>, %n4: vector<4xi32>) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>) {
  %none = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.maskedload %bd[%i], %none, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.expandload %bd[%i], %none, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %bd[%i], %none, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %bd[%i], %none, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.gather %td[%i] [%n4], %none, %v4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %bd[%i] [%n4], %none, %v4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %3 = vector.scatter %td[%i] [%n4], %none, %v4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  return %0, %1, %2, %3 : vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>
}

// CHECK-LABEL: func @consecutive_lanes(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.maskedload %[[ARG0]][%[[ARG1]]], %[[ARG2]], %[[ARG3]] : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: vector.maskedstore %[[ARG0]][%[[ARG1]]], %[[ARG2]], %[[ARG3]] : memref<?xf32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @consecutive_lanes(%bd: memref<?xf32>, %i: index, %m4: vector<4xi1>, %v4: vector<4xf32>) -> vector<4xf32> {
  %s = vector.step : vector<4xindex>
  %k = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
  %0 = vector.gather %bd[%i] [%s], %m4, %v4 : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %bd[%i] [%k], %m4, %v4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @other_lanes(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.step : vector<4xindex>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.gather %[[ARG0]][%[[ARG1]]] [%[[V0]]], %[[ARG2]], %[[ARG3]] : tensor<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: vector.scatter %[[ARG4]][%[[ARG1]]] [%[[CST]]], %[[ARG2]], %[[ARG3]] : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @other_lanes(%td: tensor<?xf32>, %i: index, %m4: vector<4xi1>, %v4: vector<4xf32>, %bd: memref<?xf32>) -> vector<4xf32> {
  %s = vector.step : vector<4xindex>
  %k = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %0 = vector.gather %td[%i] [%s], %m4, %v4 : tensor<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %bd[%i] [%k], %m4, %v4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @unused_accesses(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: vector.store %[[ARG3]], %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: vector.print %[[ARG2]] : f32
//  CHECK-NEXT: return
func.func @unused_accesses(%bd: memref<?xf32>, %i: index, %x: f32, %v4: vector<4xf32>, %td: tensor<?xf32>) {
  %_0 = vector.transfer_read %bd[%i], %x : memref<?xf32>, vector<4xf32>
  %_1 = vector.transfer_write %v4, %td[%i] : vector<4xf32>, tensor<?xf32>
  %_2 = vector.load %bd[%i] : memref<?xf32>, vector<4xf32>
  vector.store %v4, %bd[%i] : memref<?xf32>, vector<4xf32>
  vector.print %x : f32
  return
}
