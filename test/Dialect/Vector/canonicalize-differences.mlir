// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Where mlir-opt 22 changes results, crashes or makes invalid IR.

// The accumulator still counts.
// CHECK-LABEL: func @no_dimension_reduced(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = arith.addf %[[ARG1]], %[[ARG0]] : vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @no_dimension_reduced(%v4: vector<4xf32>, %v4_b: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.multi_reduction <add>, %v4, %v4_b [] : vector<4xf32> to vector<4xf32>
  return %0 : vector<4xf32>
}

// A lane that is masked off keeps the accumulator.
// CHECK-LABEL: func @masked_unit_reduction(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<4x1xi1> to vector<4xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[ARG1]] : vector<4x1xf32> to vector<4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = arith.addf %[[ARG2]], %[[V1]] : vector<4xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = arith.select %[[V0]], %[[V2]], %[[ARG2]] : vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: return %[[V3]] : vector<4xf32>
func.func @masked_unit_reduction(%m4x1: vector<4x1xi1>, %v4x1: vector<4x1xf32>, %v4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.mask %m4x1 { vector.multi_reduction <add>, %v4x1, %v4 [1] : vector<4x1xf32> to vector<4xf32> } : vector<4x1xi1> -> vector<4xf32>
  return %0 : vector<4xf32>
}

// The element may be masked off.
// CHECK-LABEL: func @masked_only_element(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.mask %[[ARG0]] { vector.reduction <add>, %[[ARG1]] : vector<1xf32> into f32 } : vector<1xi1> -> f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @masked_only_element(%m1: vector<1xi1>, %v1: vector<1xf32>) -> f32 {
  %0 = vector.mask %m1 { vector.reduction <add>, %v1 : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0 : f32
}

// max(p, 0) + x is not max(p, x).
// CHECK-LABEL: func @add_to_maximum(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant 0.000000e+00 : f32
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %[[ARG0]], %[[ARG1]], %[[CST]] : vector<4xf32>, vector<4xf32> into f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = arith.addf %[[V0]], %[[ARG2]] : f32
//  CHECK-NEXT: return %[[V1]] : f32
func.func @add_to_maximum(%v4: vector<4xf32>, %v4_b: vector<4xf32>, %x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %v4, %v4_b, %zero : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %x : f32
  return %1 : f32
}

// [1] may be more than one element.
// CHECK-LABEL: func @scalable_unit_reduction(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.reduction <add>, %[[ARG0]] : vector<[1]xf32> into f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.multi_reduction <add>, %[[ARG1]], %[[ARG2]] [1] : vector<4x[1]xf32> to vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : f32, vector<4xf32>
func.func @scalable_unit_reduction(%vs1: vector<[1]xf32>, %v4xs1: vector<4x[1]xf32>, %v4: vector<4xf32>) -> (f32, vector<4xf32>) {
  %0 = vector.reduction <add>, %vs1 : vector<[1]xf32> into f32
  %1 = vector.multi_reduction <add>, %v4xs1, %v4 [1] : vector<4x[1]xf32> to vector<4xf32>
  return %0, %1 : f32, vector<4xf32>
}

// [4] may be more than eight elements.
// CHECK-LABEL: func @scalable_bounds(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C0]]], %[[ARG1]] : memref<8xf32>, vector<[4]xf32>
//  CHECK-NEXT: return %[[V0]] : vector<[4]xf32>
func.func @scalable_bounds(%b8: memref<8xf32>, %x: f32) -> vector<[4]xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %b8[%c0], %x : memref<8xf32>, vector<[4]xf32>
  return %0 : vector<[4]xf32>
}

// The steps may reach 4.
// CHECK-LABEL: func @scalable_step(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<4> : vector<[4]xindex>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.step : vector<[4]xindex>
//  CHECK-NEXT: %[[V1:[^ :]+]] = arith.cmpi ult, %[[V0]], %[[CST]] : vector<[4]xindex>
//  CHECK-NEXT: return %[[V1]] : vector<[4]xi1>
func.func @scalable_step() -> vector<[4]xi1> {
  %s = vector.step : vector<[4]xindex>
  %k = arith.constant dense<4> : vector<[4]xindex>
  %0 = arith.cmpi ult, %s, %k : vector<[4]xindex>
  return %0 : vector<[4]xi1>
}

// The destination may have more rows.
// CHECK-LABEL: func @scalable_insert(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [0] : vector<4xf32> into vector<[1]x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<[1]x4xf32>
func.func @scalable_insert(%v4: vector<4xf32>, %vs1x4: vector<[1]x4xf32>) -> vector<[1]x4xf32> {
  %0 = vector.insert %v4, %vs1x4 [0] : vector<4xf32> into vector<[1]x4xf32>
  return %0 : vector<[1]x4xf32>
}

// Element 5 may still be in the first row.
// CHECK-LABEL: func @scalable_shape_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<2x[4]xf32> to vector<[8]xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][5] : f32 from vector<[8]xf32>
//  CHECK-NEXT: return %[[V1]] : f32
func.func @scalable_shape_cast(%v2xs4: vector<2x[4]xf32>) -> f32 {
  %0 = vector.shape_cast %v2xs4 : vector<2x[4]xf32> to vector<[8]xf32>
  %1 = vector.extract %0[5] : f32 from vector<[8]xf32>
  return %1 : f32
}

// The row may be past the first two.
// CHECK-LABEL: func @scalable_mask_row(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[C2]], %[[ARG0]] : vector<[2]x4xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][%[[ARG1]]] : vector<4xi1> from vector<[2]x4xi1>
//  CHECK-NEXT: return %[[V1]] : vector<4xi1>
func.func @scalable_mask_row(%i: index, %j: index) -> vector<4xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %i : vector<[2]x4xi1>
  %1 = vector.extract %0[%j] : vector<4xi1> from vector<[2]x4xi1>
  return %1 : vector<4xi1>
}

// The first write may reach past 4.
// CHECK-LABEL: func @scalable_writes_overlap(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C4:[^ :]+]] = arith.constant 4 : index
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C4]]] {in_bounds = [true]} : vector<[4]xf32>, tensor<?xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C0]]] {in_bounds = [true]} : vector<[4]xf32>, tensor<?xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.transfer_read %[[V1]][%[[C4]]], %[[ARG3]] {in_bounds = [true]} : tensor<?xf32>, vector<[4]xf32>
//  CHECK-NEXT: return %[[V2]] : vector<[4]xf32>
func.func @scalable_writes_overlap(%vs4: vector<[4]xf32>, %td: tensor<?xf32>, %vs4_b: vector<[4]xf32>, %x: f32) -> vector<[4]xf32> {
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %vs4, %td[%c4] {in_bounds = [true]} : vector<[4]xf32>, tensor<?xf32>
  %1 = vector.transfer_write %vs4_b, %0[%c0] {in_bounds = [true]} : vector<[4]xf32>, tensor<?xf32>
  %2 = vector.transfer_read %1[%c4], %x {in_bounds = [true]} : tensor<?xf32>, vector<[4]xf32>
  return %2 : vector<[4]xf32>
}

// Both writes span four rows.
// CHECK-LABEL: func @transposed_writes_overlap(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]], %[[C0]]] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x4xf32>, tensor<8x8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C2]], %[[C0]]] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x4xf32>, tensor<8x8xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.transfer_read %[[V1]][%[[C0]], %[[C0]]], %[[ARG3]] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<8x8xf32>, vector<2x4xf32>
//  CHECK-NEXT: return %[[V2]] : vector<2x4xf32>
func.func @transposed_writes_overlap(%v2x4: vector<2x4xf32>, %t8x8: tensor<8x8xf32>, %v2x4_b: vector<2x4xf32>, %x: f32) -> vector<2x4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_write %v2x4, %t8x8[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_write %v2x4_b, %0[%c2, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, tensor<8x8xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %x {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<8x8xf32>, vector<2x4xf32>
  return %2 : vector<2x4xf32>
}

// Lanes that are masked off read the padding.
// CHECK-LABEL: func @masked_read_after_write(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_write %[[ARG0]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.mask %[[ARG2]] { vector.transfer_read %[[V0]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : tensor<4xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @masked_read_after_write(%v4: vector<4xf32>, %t4: tensor<4xf32>, %m4: vector<4xi1>, %x: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v4, %t4[%c0] : vector<4xf32>, tensor<4xf32>
  %1 = vector.mask %m4 { vector.transfer_read %0[%c0], %x : tensor<4xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %1 : vector<4xf32>
}

// Lanes that are masked off keep the destination.
// CHECK-LABEL: func @masked_copy(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[C0]]], %[[ARG1]] {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_write %[[V0]], %[[ARG2]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
//  CHECK-NEXT: return %[[V1]] : tensor<4xf32>
func.func @masked_copy(%t4: tensor<4xf32>, %x: f32, %t4_b: tensor<4xf32>, %m4: vector<4xi1>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t4[%c0], %x : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %t4_b[%c0], %m4 : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}

// Its second element comes from the later insert.
// CHECK-LABEL: func @slice_overlapped_from_the_right(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert_strided_slice %[[ARG0]], %[[ARG1]] {offsets = [0], strides = [1]} : vector<4xf32> into vector<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert_strided_slice %[[ARG2]], %[[V0]] {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract_strided_slice %[[V1]] {offsets = [1], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
//  CHECK-NEXT: return %[[V2]] : vector<2xf32>
func.func @slice_overlapped_from_the_right(%v4: vector<4xf32>, %v8: vector<8xf32>, %v2: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %v4, %v8 {offsets = [0], strides = [1]} : vector<4xf32> into vector<8xf32>
  %1 = vector.insert_strided_slice %v2, %0 {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}

// The insert covers only half of each row.
// CHECK-LABEL: func @slice_wider_than_insert(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert_strided_slice %[[ARG0]], %[[ARG1]] {offsets = [0, 0], strides = [1, 1]} : vector<2x2xf32> into vector<4x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract_strided_slice %[[V0]] {offsets = [0], sizes = [2], strides = [1]} : vector<4x4xf32> to vector<2x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x4xf32>
func.func @slice_wider_than_insert(%v2x2: vector<2x2xf32>, %v4x4: vector<4x4xf32>) -> vector<2x4xf32> {
  %0 = vector.insert_strided_slice %v2x2, %v4x4 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xf32> into vector<4x4xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<4x4xf32> to vector<2x4xf32>
  return %1 : vector<2x4xf32>
}

// It holds a, a, a, a, b, b, b, b.
// CHECK-LABEL: func @broadcast_repeats_differently(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<2x1xf32> to vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<2x4xf32> to vector<2x2x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x2x2xf32>
func.func @broadcast_repeats_differently(%v2x1: vector<2x1xf32>) -> vector<2x2x2xf32> {
  %0 = vector.broadcast %v2x1 : vector<2x1xf32> to vector<2x4xf32>
  %1 = vector.shape_cast %0 : vector<2x4xf32> to vector<2x2x2xf32>
  return %1 : vector<2x2x2xf32>
}

// The two indices may differ.
// CHECK-LABEL: func @elements_of_two_rows(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][%[[ARG1]], 0] : f32 from vector<3x2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG0]][%[[ARG2]], 1] : f32 from vector<3x2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.from_elements %[[V0]], %[[V1]] : vector<2xf32>
//  CHECK-NEXT: return %[[V2]] : vector<2xf32>
func.func @elements_of_two_rows(%v3x2: vector<3x2xf32>, %i: index, %j: index) -> vector<2xf32> {
  %0 = vector.extract %v3x2[%i, 0] : f32 from vector<3x2xf32>
  %1 = vector.extract %v3x2[%j, 1] : f32 from vector<3x2xf32>
  %2 = vector.from_elements %0, %1 : vector<2xf32>
  return %2 : vector<2xf32>
}

// Poison has no value to put in a constant.
// CHECK-LABEL: func @poison_into_constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert %[[V0]], %[[CST]] [0] : f32 into vector<2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2xf32>
func.func @poison_into_constant() -> vector<2xf32> {
  %k = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %p = ub.poison : f32
  %0 = vector.insert %p, %k [0] : f32 into vector<2xf32>
  return %0 : vector<2xf32>
}

// vector.load needs a unit stride.
// CHECK-LABEL: func @strided_full_mask(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<true> : vector<4xi1>
//  CHECK-NEXT: %[[SUBVIEW:[^ :]+]] = memref.subview %[[ARG0]][0] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.maskedload %[[SUBVIEW]][%[[ARG1]]], %[[CST]], %[[ARG2]] : memref<4xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @strided_full_mask(%b8: memref<8xf32>, %i: index, %v4: vector<4xf32>) -> vector<4xf32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %b = memref.subview %b8[0] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
  %0 = vector.maskedload %b[%i], %all, %v4 : memref<4xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// Poison, where mlir-opt may still pick an element.
// CHECK-LABEL: func @poison_index_of_splat(
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @poison_index_of_splat() -> f32 {
  %n = arith.constant -1 : index
  %k = arith.constant dense<1.0> : vector<4xf32>
  %0 = vector.extract %k[%n] : f32 from vector<4xf32>
  return %0 : f32
}

// Transposed, each write spans two columns, so they do not overlap. mlir-opt 22 takes them to span four.
// CHECK-LABEL: func @read_past_transposed_write(
//  CHECK-SAME: %[[FIRST:[^ :]+]]: vector<2x4xf32>, %
//  CHECK-NEXT: return %[[FIRST]] :
func.func @read_past_transposed_write(%first: vector<2x4xf32>, %second: vector<2x4xf32>, %t: tensor<8x8xf32>, %pad: f32)
    -> vector<2x4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_write %first, %t[%c0, %c0]
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_write %second, %0[%c0, %c2]
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, tensor<8x8xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %pad
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<8x8xf32>, vector<2x4xf32>
  return %2 : vector<2x4xf32>
}
