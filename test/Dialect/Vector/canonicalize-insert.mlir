// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Inserts that are redundant, constant or complete.

// CHECK-LABEL: func @whole_vector(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<4xf32>
func.func @whole_vector(%v4: vector<4xf32>, %v4_b: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert %v4, %v4_b [] : vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @constant_index(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[C4:[^ :]+]] = arith.constant 4 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [1, %[[C4]]] : f32 into vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @constant_index(%x: f32, %v2x4: vector<2x4xf32>) -> vector<2x4xf32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = vector.insert %x, %v2x4 [%c1, %c4] : f32 into vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// CHECK-LABEL: func @poison_index(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @poison_index(%x: f32, %v4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert %x, %v4 [-1] : f32 into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @overwritten(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG3]], %[[ARG1]] [%[[ARG2]]] : f32 into vector<4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @overwritten(%x: f32, %v4: vector<4xf32>, %i: index, %y: f32) -> vector<4xf32> {
  %0 = vector.insert %x, %v4 [%i] : f32 into vector<4xf32>
  %1 = vector.insert %y, %0 [%i] : f32 into vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @not_overwritten(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [%[[ARG2]]] : f32 into vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert %[[ARG3]], %[[V0]] [%[[ARG4]]] : f32 into vector<4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @not_overwritten(%x: f32, %v4: vector<4xf32>, %i: index, %y: f32, %j: index) -> vector<4xf32> {
  %0 = vector.insert %x, %v4 [%i] : f32 into vector<4xf32>
  %1 = vector.insert %y, %0 [%j] : f32 into vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @constants(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [7.000000e+00, 7.000000e+00]]> : vector<2x2xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 0.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
//  CHECK-NEXT: return %[[CST]], %[[CST_0]] : vector<2x2xf32>, vector<2x2xf32>
func.func @constants() -> (vector<2x2xf32>, vector<2x2xf32>) {
  %zero = arith.constant 0.0 : f32
  %k = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %l = arith.constant dense<7.0> : vector<2xf32>
  %0 = vector.insert %l, %k [1] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %zero, %k [0, 1] : f32 into vector<2x2xf32>
  return %0, %1 : vector<2x2xf32>, vector<2x2xf32>
}

// CHECK-LABEL: func @scalable_constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant 0.000000e+00 : f32
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<1.000000e+00> : vector<[4]xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[CST]], %[[CST_0]] [1] : f32 into vector<[4]xf32>
//  CHECK-NEXT: return %[[V0]] : vector<[4]xf32>
func.func @scalable_constant() -> vector<[4]xf32> {
  %zero = arith.constant 0.0 : f32
  %k = arith.constant dense<1.0> : vector<[4]xf32>
  %0 = vector.insert %zero, %k [1] : f32 into vector<[4]xf32>
  return %0 : vector<[4]xf32>
}

// CHECK-LABEL: func @fills_destination(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<4xf32> to vector<1x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<1x4xf32>
func.func @fills_destination(%v4: vector<4xf32>, %v1x4: vector<1x4xf32>) -> vector<1x4xf32> {
  %0 = vector.insert %v4, %v1x4 [0] : vector<4xf32> into vector<1x4xf32>
  return %0 : vector<1x4xf32>
}

// CHECK-LABEL: func @splats(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @splats(%x: f32, %i: index) -> vector<2x4xf32> {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.broadcast %x : f32 to vector<2x4xf32>
  %2 = vector.insert %0, %1 [%i] : vector<4xf32> into vector<2x4xf32>
  return %2 : vector<2x4xf32>
}

// CHECK-LABEL: func @other_splats(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[ARG1]] : f32 to vector<2x4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.insert %[[V0]], %[[V1]] [%[[ARG2]]] : vector<4xf32> into vector<2x4xf32>
//  CHECK-NEXT: return %[[V2]] : vector<2x4xf32>
func.func @other_splats(%y: f32, %x: f32, %i: index) -> vector<2x4xf32> {
  %0 = vector.broadcast %y : f32 to vector<4xf32>
  %1 = vector.broadcast %x : f32 to vector<2x4xf32>
  %2 = vector.insert %0, %1 [%i] : vector<4xf32> into vector<2x4xf32>
  return %2 : vector<2x4xf32>
}

// CHECK-LABEL: func @complete_chain(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]]:2 = vector.to_elements %[[ARG0]] : vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.from_elements %[[V0]]#0, %[[V0]]#1, %[[ARG3]], %[[ARG2]] : vector<2x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x2xf32>
func.func @complete_chain(%v2: vector<2xf32>, %v2x2: vector<2x2xf32>, %x: f32, %y: f32) -> vector<2x2xf32> {
  %0 = vector.insert %v2, %v2x2 [0] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %x, %0 [1, 1] : f32 into vector<2x2xf32>
  %2 = vector.insert %y, %1 [1, 0] : f32 into vector<2x2xf32>
  return %2 : vector<2x2xf32>
}

// CHECK-LABEL: func @incomplete_chain(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [0] : vector<2xf32> into vector<2x2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert %[[ARG2]], %[[V0]] [1, 1] : f32 into vector<2x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x2xf32>
func.func @incomplete_chain(%v2: vector<2xf32>, %v2x2: vector<2x2xf32>, %x: f32) -> vector<2x2xf32> {
  %0 = vector.insert %v2, %v2x2 [0] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %x, %0 [1, 1] : f32 into vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: func @shared_chain(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [0] : f32 into vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert %[[ARG2]], %[[V0]] [1] : f32 into vector<2xf32>
//  CHECK-NEXT: vector.print %[[V0]] : vector<2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2xf32>
func.func @shared_chain(%x: f32, %v2: vector<2xf32>, %y: f32) -> vector<2xf32> {
  %0 = vector.insert %x, %v2 [0] : f32 into vector<2xf32>
  %1 = vector.insert %y, %0 [1] : f32 into vector<2xf32>
  vector.print %0 : vector<2xf32>
  return %1 : vector<2xf32>
}
