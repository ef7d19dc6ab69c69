// RUN: py-opt %s -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s | py-opt -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt -mlir-print-local-scope | FileCheck %s

// Syntax that mlir-opt prints with a loss, or cannot read back.

// CHECK-LABEL: func @outerproduct_keeps_attributes(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.outerproduct %[[ARG0]], %[[ARG1]] {tag} : vector<2xf32>, vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @outerproduct_keeps_attributes(%v2: vector<2xf32>, %v4: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.outerproduct %v2, %v4 {tag} : vector<2xf32>, vector<4xf32>
  return %0 : vector<2x4xf32>
}

// CHECK-LABEL: func @mask_of_two_results(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]]:2 = vector.mask %[[ARG0]] { vector.yield %[[ARG1]], %[[ARG2]] : vector<4xf32>, f32 } : vector<4xi1> -> (vector<4xf32>, f32)
//  CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1 : vector<4xf32>, f32
func.func @mask_of_two_results(%m4: vector<4xi1>, %v4: vector<4xf32>, %x: f32) -> (vector<4xf32>, f32) {
  %0:2 = vector.mask %m4 { vector.yield %v4, %x : vector<4xf32>, f32 } : vector<4xi1> -> (vector<4xf32>, f32)
  return %0#0, %0#1 : vector<4xf32>, f32
}
