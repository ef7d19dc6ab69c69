// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Masks of known size, and vector.mask.

// CHECK-LABEL: func @constant_sizes(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<true> : vector<i1>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<true> : vector<2x4xi1>
//  CHECK-NEXT: %[[CST_1:[^ :]+]] = arith.constant dense<false> : vector<2x4xi1>
//  CHECK-NEXT: %[[C1:[^ :]+]] = arith.constant 1 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.constant_mask [1, 4] : vector<2x4xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.create_mask %[[C1]], %[[ARG0]] : vector<2x4xi1>
//  CHECK-NEXT: return %[[V0]], %[[CST_1]], %[[CST_0]], %[[CST]], %[[V1]] : vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>, vector<i1>, vector<2x4xi1>
func.func @constant_sizes(%i: index) -> (vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>, vector<i1>, vector<2x4xi1>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %n = arith.constant -3 : index
  %0 = vector.create_mask %c1, %c8 : vector<2x4xi1>
  %1 = vector.create_mask %n, %c2 : vector<2x4xi1>
  %2 = vector.create_mask %c2, %c4 : vector<2x4xi1>
  %3 = vector.create_mask %c1 : vector<i1>
  %4 = vector.create_mask %c1, %i : vector<2x4xi1>
  return %0, %1, %2, %3, %4 : vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>, vector<i1>, vector<2x4xi1>
}

// CHECK-LABEL: func @scalable_sizes(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<true> : vector<[1]xi1>
//  CHECK-NEXT: %[[C4:[^ :]+]] = arith.constant 4 : index
//  CHECK-NEXT: %[[C0:[^ :]+]] = arith.constant 0 : index
//  CHECK-NEXT: %[[VSCALE:[^ :]+]] = vector.vscale
//  CHECK-NEXT: %[[C4_VSCALE:[^ :]+]] = arith.muli %[[VSCALE]], %[[C4]] : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.constant_mask [1, 4] : vector<2x[4]xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.create_mask %[[C4_VSCALE]] : vector<[8]xi1>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.create_mask %[[C4]] : vector<[4]xi1>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.create_mask %[[C0]] : vector<[4]xi1>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[CST]], %[[V3]] : vector<2x[4]xi1>, vector<[8]xi1>, vector<[4]xi1>, vector<[1]xi1>, vector<[4]xi1>
func.func @scalable_sizes() -> (vector<2x[4]xi1>, vector<[8]xi1>, vector<[4]xi1>, vector<[1]xi1>, vector<[4]xi1>) {
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %s = vector.vscale
  %n = arith.muli %s, %c4 : index
  %0 = vector.create_mask %c1, %n : vector<2x[4]xi1>
  %1 = vector.create_mask %n : vector<[8]xi1>
  %2 = vector.create_mask %c4 : vector<[4]xi1>
  %3 = vector.create_mask %s : vector<[1]xi1>
  %4 = vector.create_mask %c0 : vector<[4]xi1>
  return %0, %1, %2, %3, %4 : vector<2x[4]xi1>, vector<[8]xi1>, vector<[4]xi1>, vector<[1]xi1>, vector<[4]xi1>
}

// CHECK-LABEL: func @transposed(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[ARG1]], %[[ARG0]] : vector<4x2xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.constant_mask [3, 1] : vector<4x2xi1>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4x2xi1>, vector<4x2xi1>
func.func @transposed(%i: index, %j: index) -> (vector<4x2xi1>, vector<4x2xi1>) {
  %0 = vector.create_mask %i, %j : vector<2x4xi1>
  %1 = vector.transpose %0, [1, 0] : vector<2x4xi1> to vector<4x2xi1>
  %2 = vector.constant_mask [1, 3] : vector<2x4xi1>
  %3 = vector.transpose %2, [1, 0] : vector<2x4xi1> to vector<4x2xi1>
  return %1, %3 : vector<4x2xi1>, vector<4x2xi1>
}

// CHECK-LABEL: func @trailing_units(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[ARG0]] : vector<4xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.constant_mask [3] : vector<4xi1>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4xi1>, vector<4xi1>
func.func @trailing_units(%i: index) -> (vector<4xi1>, vector<4xi1>) {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %i, %c1 : vector<4x1xi1>
  %1 = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  %2 = vector.constant_mask [3, 1] : vector<4x1xi1>
  %3 = vector.shape_cast %2 : vector<4x1xi1> to vector<4xi1>
  return %1, %3 : vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func @trailing_unit_of_unknown_size(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[ARG0]], %[[ARG1]] : vector<4x1xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<4x1xi1> to vector<4xi1>
//  CHECK-NEXT: return %[[V1]] : vector<4xi1>
func.func @trailing_unit_of_unknown_size(%i: index, %j: index) -> vector<4xi1> {
  %0 = vector.create_mask %i, %j : vector<4x1xi1>
  %1 = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  return %1 : vector<4xi1>
}

// CHECK-LABEL: func @row(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<false> : vector<4xi1>
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[C2]], %[[ARG0]] : vector<3x4xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.create_mask %[[ARG0]] : vector<4xi1>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[V0]][%[[ARG1]]] : vector<4xi1> from vector<3x4xi1>
//  CHECK-NEXT: return %[[V1]], %[[CST]], %[[V2]] : vector<4xi1>, vector<4xi1>, vector<4xi1>
func.func @row(%i: index, %j: index) -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %i : vector<3x4xi1>
  %1 = vector.extract %0[1] : vector<4xi1> from vector<3x4xi1>
  %2 = vector.extract %0[2] : vector<4xi1> from vector<3x4xi1>
  %3 = vector.extract %0[%j] : vector<4xi1> from vector<3x4xi1>
  return %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func @any_row(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.create_mask %[[ARG0]] : vector<4xi1>
//  CHECK-NEXT: return %[[V0]] : vector<4xi1>
func.func @any_row(%i: index, %j: index) -> vector<4xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %i : vector<2x4xi1>
  %1 = vector.extract %0[%j] : vector<4xi1> from vector<2x4xi1>
  return %1 : vector<4xi1>
}

// CHECK-LABEL: func @sliced(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<false> : vector<2x4xi1>
//   CHECK-DAG: %[[C0:[^ :]+]] = arith.constant 0 : index
//   CHECK-DAG: %[[C1:[^ :]+]] = arith.constant 1 : index
//       CHECK: %[[CLAMPED:[^ :]+]] = arith.maxsi %[[ARG0]], %[[C0]] : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = arith.subi %[[CLAMPED]], %[[C1]] : index
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.create_mask %[[V0]], %[[ARG1]] : vector<2x4xi1>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.constant_mask [1, 3] : vector<2x4xi1>
//  CHECK-NEXT: return %[[V1]], %[[V2]], %[[CST]] : vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>
func.func @sliced(%i: index, %j: index) -> (vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>) {
  %0 = vector.create_mask %i, %j : vector<4x4xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xi1> to vector<2x4xi1>
  %2 = vector.constant_mask [2, 3] : vector<4x4xi1>
  %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xi1> to vector<2x4xi1>
  %4 = vector.extract_strided_slice %2 {offsets = [2], sizes = [2], strides = [1]} : vector<4x4xi1> to vector<2x4xi1>
  return %1, %3, %4 : vector<2x4xi1>, vector<2x4xi1>, vector<2x4xi1>
}

// CHECK-LABEL: func @full_mask(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.reduction <add>, %[[ARG0]] : vector<4xf32> into f32
//  CHECK-NEXT: vector.transfer_write %[[ARG0]], %[[ARG1]][%[[ARG2]]] : vector<4xf32>, memref<?xf32>
//  CHECK-NEXT: return %[[V0]] : f32
func.func @full_mask(%v4: vector<4xf32>, %bd: memref<?xf32>, %i: index) -> f32 {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.mask %all { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.mask %all { vector.transfer_write %v4, %bd[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return %0 : f32
}

// CHECK-LABEL: func @mask_with_no_lane(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<false> : vector<4xi1>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.mask %[[CST]] { vector.reduction <add>, %[[ARG0]] : vector<4xf32> into f32 } : vector<4xi1> -> f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @mask_with_no_lane(%v4: vector<4xf32>) -> f32 {
  %none = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.mask %none { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %0 : f32
}

// CHECK-LABEL: func @nothing_masked(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: return %[[ARG1]], %[[V0]] : vector<4xf32>, vector<4xf32>
func.func @nothing_masked(%m4: vector<4xi1>, %v4: vector<4xf32>, %v4_b: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  vector.mask %m4 { vector.yield } : vector<4xi1>
  %0 = vector.mask %m4 { vector.yield %v4 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %1 = vector.mask %m4, %v4_b { vector.yield %v4 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @step_comparisons(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<false> : vector<4xi1>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<true> : vector<4xi1>
//  CHECK-NEXT: return %[[CST_0]], %[[CST]], %[[CST_0]], %[[CST]] : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
func.func @step_comparisons() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %s = vector.step : vector<4xindex>
  %k3 = arith.constant dense<3> : vector<4xindex>
  %k4 = arith.constant dense<4> : vector<4xindex>
  %0 = arith.cmpi ult, %s, %k4 : vector<4xindex>
  %1 = arith.cmpi ugt, %s, %k3 : vector<4xindex>
  %2 = arith.cmpi ne, %s, %k4 : vector<4xindex>
  %3 = arith.cmpi ule, %k4, %s : vector<4xindex>
  return %0, %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func @undecided_step_comparisons(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<4> : vector<4xindex>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<3> : vector<4xindex>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.step : vector<4xindex>
//  CHECK-NEXT: %[[V1:[^ :]+]] = arith.cmpi ult, %[[V0]], %[[CST_0]] : vector<4xindex>
//  CHECK-NEXT: %[[V2:[^ :]+]] = arith.cmpi eq, %[[V0]], %[[CST_0]] : vector<4xindex>
//  CHECK-NEXT: %[[V3:[^ :]+]] = arith.cmpi slt, %[[V0]], %[[CST]] : vector<4xindex>
//  CHECK-NEXT: return %[[V1]], %[[V2]], %[[V3]] : vector<4xi1>, vector<4xi1>, vector<4xi1>
func.func @undecided_step_comparisons() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %s = vector.step : vector<4xindex>
  %k3 = arith.constant dense<3> : vector<4xindex>
  %k4 = arith.constant dense<4> : vector<4xindex>
  %0 = arith.cmpi ult, %s, %k3 : vector<4xindex>
  %1 = arith.cmpi eq, %s, %k3 : vector<4xindex>
  %2 = arith.cmpi slt, %s, %k4 : vector<4xindex>
  return %0, %1, %2 : vector<4xi1>, vector<4xi1>, vector<4xi1>
}
