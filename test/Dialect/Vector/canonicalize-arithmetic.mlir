// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Contractions, and reductions with one element for each result.

// CHECK-LABEL: func @add_to_contraction(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<4xf32>, vector<4xf32> into f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @add_to_contraction(%v4: vector<4xf32>, %v4_b: vector<4xf32>, %x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4_b, %zero : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %x, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: func @add_to_integer_contraction(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[C5_I32:[^ :]+]] = arith.constant 5 : i32
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG0]], %[[C5_I32]] : vector<4xi32>, vector<4xi32> into i32
//  CHECK-NEXT: return %[[V0]] : i32
func.func @add_to_integer_contraction(%n4: vector<4xi32>) -> i32 {
  %z = arith.constant 0 : i32
  %k = arith.constant 5 : i32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %n4, %n4, %z : vector<4xi32>, vector<4xi32> into i32
  %1 = arith.addi %0, %k : i32
  return %1 : i32
}

// CHECK-LABEL: func @add_to_accumulating_contraction(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<4xf32>, vector<4xf32> into f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = arith.addf %[[V0]], %[[ARG3]] : f32
//  CHECK-NEXT: return %[[V1]] : f32
func.func @add_to_accumulating_contraction(%v4: vector<4xf32>, %v4_b: vector<4xf32>, %y: f32, %x: f32) -> f32 {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4_b, %y : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %x : f32
  return %1 : f32
}

// CHECK-LABEL: func @one_element(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][0] : f32 from vector<1xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG1]][] : f32 from vector<f32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = arith.maxnumf %[[V1]], %[[ARG2]] fastmath<nnan> : f32
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.extract %[[ARG3]][0] : i1 from vector<1xi1>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.extract %[[ARG0]][0] : f32 from vector<1xf32>
//  CHECK-NEXT: %[[V5:[^ :]+]] = arith.mulf %[[V4]], %[[ARG2]] : f32
//  CHECK-NEXT: %[[V6:[^ :]+]] = arith.select %[[V3]], %[[V5]], %[[ARG2]] : f32
//  CHECK-NEXT: return %[[V0]], %[[V2]], %[[V6]] : f32, f32, f32
func.func @one_element(%v1: vector<1xf32>, %v: vector<f32>, %x: f32, %m1: vector<1xi1>) -> (f32, f32, f32) {
  %0 = vector.reduction <add>, %v1 : vector<1xf32> into f32
  %1 = vector.reduction <maxnumf>, %v, %x fastmath<nnan> : vector<f32> into f32
  %2 = vector.mask %m1 { vector.reduction <mul>, %v1, %x : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: func @two_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.reduction <add>, %[[ARG0]] : vector<2xf32> into f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @two_elements(%v2: vector<2xf32>) -> f32 {
  %0 = vector.reduction <add>, %v2 : vector<2xf32> into f32
  return %0 : f32
}

// CHECK-LABEL: func @unit_dimensions(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<1x4x1xi32> to vector<4xi32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = arith.minsi %[[ARG1]], %[[V0]] : vector<4xi32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[ARG2]][0, 0] : f32 from vector<1x1xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = arith.addf %[[ARG3]], %[[V2]] : f32
//  CHECK-NEXT: return %[[V1]], %[[V3]] : vector<4xi32>, f32
func.func @unit_dimensions(%n1x4x1: vector<1x4x1xi32>, %n4: vector<4xi32>, %v1x1: vector<1x1xf32>, %x: f32) -> (vector<4xi32>, f32) {
  %0 = vector.multi_reduction <minsi>, %n1x4x1, %n4 [0, 2] : vector<1x4x1xi32> to vector<4xi32>
  %1 = vector.multi_reduction <add>, %v1x1, %x [0, 1] : vector<1x1xf32> to f32
  return %0, %1 : vector<4xi32>, f32
}

// CHECK-LABEL: func @longer_dimension(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.multi_reduction <add>, %[[ARG0]], %[[ARG1]] [0, 1] : vector<1x4xf32> to f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @longer_dimension(%v1x4: vector<1x4xf32>, %x: f32) -> f32 {
  %0 = vector.multi_reduction <add>, %v1x4, %x [0, 1] : vector<1x4xf32> to f32
  return %0 : f32
}
