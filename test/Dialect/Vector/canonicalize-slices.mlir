// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Strided slices of known vectors.

// CHECK-LABEL: func @whole(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]], %[[ARG0]] : vector<4xf32>, vector<4xf32>
func.func @whole(%v4: vector<4xf32>, %v4_b: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.extract_strided_slice %v4 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf32> to vector<4xf32>
  %1 = vector.insert_strided_slice %v4, %v4_b {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @of_constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}5.000000e+00], [8.000000e+00]]> : vector<2x1xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<1.000000e+00> : vector<2x[4]xf32>
//  CHECK-NEXT: return %[[CST]], %[[CST_0]] : vector<2x1xf32>, vector<2x[4]xf32>
func.func @of_constant() -> (vector<2x1xf32>, vector<2x[4]xf32>) {
  %k = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : vector<3x3xf32>
  %0 = vector.extract_strided_slice %k {offsets = [1, 1], sizes = [2, 1], strides = [1, 1]} : vector<3x3xf32> to vector<2x1xf32>
  %s = arith.constant dense<1.0> : vector<3x[4]xf32>
  %1 = vector.extract_strided_slice %s {offsets = [1], sizes = [2], strides = [1]} : vector<3x[4]xf32> to vector<2x[4]xf32>
  return %0, %1 : vector<2x1xf32>, vector<2x[4]xf32>
}

// CHECK-LABEL: func @inside_inserted_slice(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2xf32>
func.func @inside_inserted_slice(%v4: vector<4xf32>, %v8: vector<8xf32>, %v2: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %v4, %v8 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  %1 = vector.insert_strided_slice %v2, %0 {offsets = [6], strides = [1]} : vector<2xf32> into vector<8xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [3], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}

// CHECK-LABEL: func @across_inserted_slice(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert_strided_slice %[[ARG0]], %[[ARG1]] {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract_strided_slice %[[V0]] {offsets = [5], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2xf32>
func.func @across_inserted_slice(%v4: vector<4xf32>, %v8: vector<8xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %v4, %v8 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [5], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: func @of_broadcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<1x4xf32> to vector<2x2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [0, 1], sizes = [1, 2], strides = [1, 1]} : vector<1x4xf32> to vector<1x2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.broadcast %[[V1]] : vector<1x2xf32> to vector<2x2x2xf32>
//  CHECK-NEXT: return %[[V0]], %[[V2]] : vector<2x2x4xf32>, vector<2x2x2xf32>
func.func @of_broadcast(%v1x4: vector<1x4xf32>) -> (vector<2x2x4xf32>, vector<2x2x2xf32>) {
  %0 = vector.broadcast %v1x4 : vector<1x4xf32> to vector<2x3x4xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3x4xf32> to vector<2x2x4xf32>
  %2 = vector.extract_strided_slice %0 {offsets = [0, 1, 1], sizes = [2, 2, 2], strides = [1, 1, 1]} : vector<2x3x4xf32> to vector<2x2x2xf32>
  return %1, %2 : vector<2x2x4xf32>, vector<2x2x2xf32>
}

// CHECK-LABEL: func @of_splat(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2xf32>
func.func @of_splat(%x: f32) -> vector<2xf32> {
  %0 = vector.broadcast %x : f32 to vector<8xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: func @contiguous(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][2, 0] : vector<4xf32> from vector<3x1x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<4xf32> to vector<1x1x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<1x1x4xf32>
func.func @contiguous(%v3x1x4: vector<3x1x4xf32>) -> vector<1x1x4xf32> {
  %0 = vector.extract_strided_slice %v3x1x4 {offsets = [2, 0, 0], sizes = [1, 1, 4], strides = [1, 1, 1]} : vector<3x1x4xf32> to vector<1x1x4xf32>
  return %0 : vector<1x1x4xf32>
}

// CHECK-LABEL: func @not_contiguous(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1, 0], sizes = [2, 4], strides = [1, 1]} : vector<3x4xf32> to vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1, 0], sizes = [1, 2], strides = [1, 1]} : vector<3x4xf32> to vector<1x2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract_strided_slice %[[ARG1]] {offsets = [1], sizes = [1], strides = [1]} : vector<3x[4]xf32> to vector<1x[4]xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : vector<2x4xf32>, vector<1x2xf32>, vector<1x[4]xf32>
func.func @not_contiguous(%v3x4: vector<3x4xf32>, %v3xs4: vector<3x[4]xf32>) -> (vector<2x4xf32>, vector<1x2xf32>, vector<1x[4]xf32>) {
  %0 = vector.extract_strided_slice %v3x4 {offsets = [1, 0], sizes = [2, 4], strides = [1, 1]} : vector<3x4xf32> to vector<2x4xf32>
  %1 = vector.extract_strided_slice %v3x4 {offsets = [1, 0], sizes = [1, 2], strides = [1, 1]} : vector<3x4xf32> to vector<1x2xf32>
  %2 = vector.extract_strided_slice %v3xs4 {offsets = [1], sizes = [1], strides = [1]} : vector<3x[4]xf32> to vector<1x[4]xf32>
  return %0, %1, %2 : vector<2x4xf32>, vector<1x2xf32>, vector<1x[4]xf32>
}

// CHECK-LABEL: func @put_back(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<8xf32>
func.func @put_back(%v8: vector<8xf32>) -> vector<8xf32> {
  %0 = vector.extract_strided_slice %v8 {offsets = [2], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %1 = vector.insert_strided_slice %0, %v8 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  return %1 : vector<8xf32>
}

// CHECK-LABEL: func @put_elsewhere(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [2], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert_strided_slice %[[V0]], %[[ARG0]] {offsets = [3], strides = [1]} : vector<4xf32> into vector<8xf32>
//  CHECK-NEXT: return %[[V1]] : vector<8xf32>
func.func @put_elsewhere(%v8: vector<8xf32>) -> vector<8xf32> {
  %0 = vector.extract_strided_slice %v8 {offsets = [2], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %1 = vector.insert_strided_slice %0, %v8 {offsets = [3], strides = [1]} : vector<4xf32> into vector<8xf32>
  return %1 : vector<8xf32>
}

// CHECK-LABEL: func @splat_into_splat(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<8xf32>
//  CHECK-NEXT: return %[[V0]] : vector<8xf32>
func.func @splat_into_splat(%x: f32) -> vector<8xf32> {
  %0 = vector.broadcast %x : f32 to vector<8xf32>
  %1 = vector.broadcast %x : f32 to vector<2xf32>
  %2 = vector.insert_strided_slice %1, %0 {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %2 : vector<8xf32>
}

// CHECK-LABEL: func @splat_into_other_splat(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<8xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[ARG1]] : f32 to vector<2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.insert_strided_slice %[[V1]], %[[V0]] {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
//  CHECK-NEXT: return %[[V2]] : vector<8xf32>
func.func @splat_into_other_splat(%x: f32, %y: f32) -> vector<8xf32> {
  %0 = vector.broadcast %x : f32 to vector<8xf32>
  %1 = vector.broadcast %y : f32 to vector<2xf32>
  %2 = vector.insert_strided_slice %1, %0 {offsets = [2], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %2 : vector<8xf32>
}

// CHECK-LABEL: func @constant_into_constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 1.000000e+00, 2.000000e+00]]> : vector<3x3xf32>
//  CHECK-NEXT: return %[[CST]] : vector<3x3xf32>
func.func @constant_into_constant() -> vector<3x3xf32> {
  %k = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : vector<3x3xf32>
  %l = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %0 = vector.insert_strided_slice %l, %k {offsets = [2, 1], strides = [1]} : vector<2xf32> into vector<3x3xf32>
  return %0 : vector<3x3xf32>
}

// CHECK-LABEL: func @into_large_shared_constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<0.000000e+00> : vector<300xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert_strided_slice %[[CST_0]], %[[CST]] {offsets = [2], strides = [1]} : vector<2xf32> into vector<300xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.insert_strided_slice %[[CST_0]], %[[CST]] {offsets = [4], strides = [1]} : vector<2xf32> into vector<300xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<300xf32>, vector<300xf32>
func.func @into_large_shared_constant() -> (vector<300xf32>, vector<300xf32>) {
  %k = arith.constant dense<0.0> : vector<300xf32>
  %l = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %0 = vector.insert_strided_slice %l, %k {offsets = [2], strides = [1]} : vector<2xf32> into vector<300xf32>
  %1 = vector.insert_strided_slice %l, %k {offsets = [4], strides = [1]} : vector<2xf32> into vector<300xf32>
  return %0, %1 : vector<300xf32>, vector<300xf32>
}
