// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Broadcasts, casts, transposes, shuffles and lists of elements.

// CHECK-LABEL: func @broadcast_to_same_type(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<4xf32>
func.func @broadcast_to_same_type(%v4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.broadcast %v4 : vector<4xf32> to vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @broadcast_of_constants(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<0.000000e+00> : vector<[4]xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[CST]] : vector<2xf32> to vector<2x2xf32>
//  CHECK-NEXT: return %[[CST_0]], %[[V0]], %[[V1]] : vector<[4]xf32>, vector<4xf32>, vector<2x2xf32>
func.func @broadcast_of_constants() -> (vector<[4]xf32>, vector<4xf32>, vector<2x2xf32>) {
  %zero = arith.constant 0.0 : f32
  %0 = vector.broadcast %zero : f32 to vector<[4]xf32>
  %p = ub.poison : f32
  %1 = vector.broadcast %p : f32 to vector<4xf32>
  %k = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %2 = vector.broadcast %k : vector<2xf32> to vector<2x2xf32>
  return %0, %1, %2 : vector<[4]xf32>, vector<4xf32>, vector<2x2xf32>
}

// CHECK-LABEL: func @broadcast_of_broadcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<1xf32> to vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @broadcast_of_broadcast(%v1: vector<1xf32>) -> vector<2x4xf32> {
  %0 = vector.broadcast %v1 : vector<1xf32> to vector<4xf32>
  %1 = vector.broadcast %0 : vector<4xf32> to vector<2x4xf32>
  return %1 : vector<2x4xf32>
}

// CHECK-LABEL: func @broadcast_of_leading_unit_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<4xf32> to vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @broadcast_of_leading_unit_cast(%v4: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.shape_cast %v4 : vector<4xf32> to vector<1x4xf32>
  %1 = vector.broadcast %0 : vector<1x4xf32> to vector<2x4xf32>
  return %1 : vector<2x4xf32>
}

// CHECK-LABEL: func @broadcast_of_trailing_unit_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<4xf32> to vector<4x1xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[V0]] : vector<4x1xf32> to vector<4x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4x4xf32>
func.func @broadcast_of_trailing_unit_cast(%v4: vector<4xf32>) -> vector<4x4xf32> {
  %0 = vector.shape_cast %v4 : vector<4xf32> to vector<4x1xf32>
  %1 = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
  return %1 : vector<4x4xf32>
}

// CHECK-LABEL: func @cast_of_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<8xf32> to vector<4x2xf32>
//  CHECK-NEXT: return %[[V0]], %[[ARG0]] : vector<4x2xf32>, vector<8xf32>
func.func @cast_of_cast(%v8: vector<8xf32>) -> (vector<4x2xf32>, vector<8xf32>) {
  %0 = vector.shape_cast %v8 : vector<8xf32> to vector<2x4xf32>
  %1 = vector.shape_cast %0 : vector<2x4xf32> to vector<4x2xf32>
  %2 = vector.shape_cast %0 : vector<2x4xf32> to vector<8xf32>
  return %1, %2 : vector<4x2xf32>, vector<8xf32>
}

// CHECK-LABEL: func @cast_of_constants(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : vector<2x2xf32>
//  CHECK-NEXT: return %[[CST]], %[[V0]] : vector<2x2xf32>, vector<2x2xf32>
func.func @cast_of_constants() -> (vector<2x2xf32>, vector<2x2xf32>) {
  %k = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf32>
  %0 = vector.shape_cast %k : vector<4xf32> to vector<2x2xf32>
  %p = ub.poison : vector<4xf32>
  %1 = vector.shape_cast %p : vector<4xf32> to vector<2x2xf32>
  return %0, %1 : vector<2x2xf32>, vector<2x2xf32>
}

// CHECK-LABEL: func @cast_of_unit_transpose(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<1x4xf32> to vector<2x2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x2xf32>
func.func @cast_of_unit_transpose(%v1x4: vector<1x4xf32>) -> vector<2x2xf32> {
  %0 = vector.transpose %v1x4, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %1 = vector.shape_cast %0 : vector<4x1xf32> to vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: func @cast_of_scalable_unit_transpose(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transpose %[[ARG0]], [1, 0] : vector<[1]x4xf32> to vector<4x[1]xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<4x[1]xf32> to vector<[4]xf32>
//  CHECK-NEXT: return %[[V1]] : vector<[4]xf32>
func.func @cast_of_scalable_unit_transpose(%vs1x4: vector<[1]x4xf32>) -> vector<[4]xf32> {
  %0 = vector.transpose %vs1x4, [1, 0] : vector<[1]x4xf32> to vector<4x[1]xf32>
  %1 = vector.shape_cast %0 : vector<4x[1]xf32> to vector<[4]xf32>
  return %1 : vector<[4]xf32>
}

// CHECK-LABEL: func @cast_of_broadcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<4xf32> to vector<2x3x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<4xf32> to vector<2x2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.broadcast %[[ARG1]] : f32 to vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : vector<2x3x4xf32>, vector<2x2xf32>, vector<2x4xf32>
func.func @cast_of_broadcast(%v4: vector<4xf32>, %x: f32) -> (vector<2x3x4xf32>, vector<2x2xf32>, vector<2x4xf32>) {
  %0 = vector.broadcast %v4 : vector<4xf32> to vector<6x4xf32>
  %1 = vector.shape_cast %0 : vector<6x4xf32> to vector<2x3x4xf32>
  %2 = vector.broadcast %v4 : vector<4xf32> to vector<1x4xf32>
  %3 = vector.shape_cast %2 : vector<1x4xf32> to vector<2x2xf32>
  %4 = vector.broadcast %x : f32 to vector<8xf32>
  %5 = vector.shape_cast %4 : vector<8xf32> to vector<2x4xf32>
  return %1, %3, %5 : vector<2x3x4xf32>, vector<2x2xf32>, vector<2x4xf32>
}

// CHECK-LABEL: func @cast_of_broadcast_to_other_rows(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<4xf32> to vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<2x4xf32> to vector<4x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4x2xf32>
func.func @cast_of_broadcast_to_other_rows(%v4: vector<4xf32>) -> vector<4x2xf32> {
  %0 = vector.broadcast %v4 : vector<4xf32> to vector<2x4xf32>
  %1 = vector.shape_cast %0 : vector<2x4xf32> to vector<4x2xf32>
  return %1 : vector<4x2xf32>
}

// CHECK-LABEL: func @cast_of_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.from_elements %[[ARG0]], %[[ARG1]] : vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[V0]] : vector<2xf32> to vector<2x1xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2x1xf32>
func.func @cast_of_elements(%x: f32, %y: f32) -> vector<2x1xf32> {
  %0 = vector.from_elements %x, %y : vector<2xf32>
  %1 = vector.shape_cast %0 : vector<2xf32> to vector<2x1xf32>
  return %1 : vector<2x1xf32>
}

// CHECK-LABEL: func @bitcast_of_bitcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.bitcast %[[ARG0]] : vector<4xf32> to vector<2xi64>
//  CHECK-NEXT: return %[[V0]], %[[ARG0]] : vector<2xi64>, vector<4xf32>
func.func @bitcast_of_bitcast(%v4: vector<4xf32>) -> (vector<2xi64>, vector<4xf32>) {
  %0 = vector.bitcast %v4 : vector<4xf32> to vector<8xi16>
  %1 = vector.bitcast %0 : vector<8xi16> to vector<2xi64>
  %2 = vector.bitcast %0 : vector<8xi16> to vector<4xf32>
  return %1, %2 : vector<2xi64>, vector<4xf32>
}

// CHECK-LABEL: func @bitcast_widens_splats(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<-258> : vector<2xi16>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<0.00782680511> : vector<2xf32>
//  CHECK-NEXT: return %[[CST]], %[[CST_0]] : vector<2xi16>, vector<2xf32>
func.func @bitcast_widens_splats() -> (vector<2xi16>, vector<2xf32>) {
  %k = arith.constant dense<-2> : vector<4xi8>
  %0 = vector.bitcast %k : vector<4xi8> to vector<2xi16>
  %h = arith.constant dense<1.0> : vector<4xf16>
  %1 = vector.bitcast %h : vector<4xf16> to vector<2xf32>
  return %0, %1 : vector<2xi16>, vector<2xf32>
}

// CHECK-LABEL: func @bitcast_of_other_splats(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<-2> : vector<4xi16>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.bitcast %[[CST]] : vector<4xi16> to vector<8xi8>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.bitcast %[[CST]] : vector<4xi16> to vector<2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.bitcast %[[CST]] : vector<4xi16> to vector<4xsi16>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : vector<8xi8>, vector<2xf32>, vector<4xsi16>
func.func @bitcast_of_other_splats() -> (vector<8xi8>, vector<2xf32>, vector<4xsi16>) {
  %k = arith.constant dense<-2> : vector<4xi16>
  %0 = vector.bitcast %k : vector<4xi16> to vector<8xi8>
  %1 = vector.bitcast %k : vector<4xi16> to vector<2xf32>
  %2 = vector.bitcast %k : vector<4xi16> to vector<4xsi16>
  return %0, %1, %2 : vector<8xi8>, vector<2xf32>, vector<4xsi16>
}

// CHECK-LABEL: func @transpose_of_units(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<1x4x1xf32>
func.func @transpose_of_units(%v1x4x1: vector<1x4x1xf32>) -> vector<1x4x1xf32> {
  %0 = vector.transpose %v1x4x1, [2, 1, 0] : vector<1x4x1xf32> to vector<1x4x1xf32>
  return %0 : vector<1x4x1xf32>
}

// CHECK-LABEL: func @transpose_of_square(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transpose %[[ARG0]], [1, 0] : vector<2x2xf32> to vector<2x2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x2xf32>
func.func @transpose_of_square(%v2x2: vector<2x2xf32>) -> vector<2x2xf32> {
  %0 = vector.transpose %v2x2, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

// CHECK-LABEL: func @transpose_of_constants(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<1.000000e+00> : vector<4x2xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transpose %[[CST]], [1, 0] : vector<2x2xf32> to vector<2x2xf32>
//  CHECK-NEXT: return %[[CST_0]], %[[V0]] : vector<4x2xf32>, vector<2x2xf32>
func.func @transpose_of_constants() -> (vector<4x2xf32>, vector<2x2xf32>) {
  %s = arith.constant dense<1.0> : vector<2x4xf32>
  %0 = vector.transpose %s, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %k = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %1 = vector.transpose %k, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %0, %1 : vector<4x2xf32>, vector<2x2xf32>
}

// CHECK-LABEL: func @transpose_of_transpose(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transpose %[[ARG0]], [2, 1, 0] : vector<2x3x4xf32> to vector<4x3x2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4x3x2xf32>
func.func @transpose_of_transpose(%v2x3x4: vector<2x3x4xf32>) -> vector<4x3x2xf32> {
  %0 = vector.transpose %v2x3x4, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %1 = vector.transpose %0, [1, 0, 2] : vector<3x4x2xf32> to vector<4x3x2xf32>
  return %1 : vector<4x3x2xf32>
}

// CHECK-LABEL: func @transpose_of_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<2x2xf32> to vector<4x1xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4x1xf32>
func.func @transpose_of_cast(%v2x2: vector<2x2xf32>) -> vector<4x1xf32> {
  %0 = vector.shape_cast %v2x2 : vector<2x2xf32> to vector<1x4xf32>
  %1 = vector.transpose %0, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  return %1 : vector<4x1xf32>
}

// CHECK-LABEL: func @transpose_of_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.from_elements %[[ARG0]], %[[ARG1]], %[[ARG0]], %[[ARG0]], %[[ARG1]], %[[ARG1]] : vector<3x2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<3x2xf32>
func.func @transpose_of_elements(%x: f32, %y: f32) -> vector<3x2xf32> {
  %0 = vector.from_elements %x, %x, %y, %y, %x, %y : vector<2x3xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %1 : vector<3x2xf32>
}

// CHECK-LABEL: func @transpose_of_repeated_dimensions(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<1x4xf32> to vector<3x2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<3x2x4xf32>
func.func @transpose_of_repeated_dimensions(%v1x4: vector<1x4xf32>) -> vector<3x2x4xf32> {
  %0 = vector.broadcast %v1x4 : vector<1x4xf32> to vector<2x3x4xf32>
  %1 = vector.transpose %0, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  return %1 : vector<3x2x4xf32>
}

// CHECK-LABEL: func @transpose_across_source_dimension(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<4x1xf32> to vector<2x4x3xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transpose %[[V0]], [2, 1, 0] : vector<2x4x3xf32> to vector<3x4x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<3x4x2xf32>
func.func @transpose_across_source_dimension(%v4x1: vector<4x1xf32>) -> vector<3x4x2xf32> {
  %0 = vector.broadcast %v4x1 : vector<4x1xf32> to vector<2x4x3xf32>
  %1 = vector.transpose %0, [2, 1, 0] : vector<2x4x3xf32> to vector<3x4x2xf32>
  return %1 : vector<3x4x2xf32>
}

// CHECK-LABEL: func @shuffle_of_one_operand(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shuffle %[[ARG0]], %[[ARG1]] [2, 3] : vector<2xf32>, vector<3xf32>
//  CHECK-NEXT: return %[[ARG0]], %[[ARG1]], %[[V0]] : vector<2xf32>, vector<3xf32>, vector<2xf32>
func.func @shuffle_of_one_operand(%v2: vector<2xf32>, %v3: vector<3xf32>) -> (vector<2xf32>, vector<3xf32>, vector<2xf32>) {
  %0 = vector.shuffle %v2, %v3 [0, 1] : vector<2xf32>, vector<3xf32>
  %1 = vector.shuffle %v2, %v3 [2, 3, 4] : vector<2xf32>, vector<3xf32>
  %2 = vector.shuffle %v2, %v3 [2, 3] : vector<2xf32>, vector<3xf32>
  return %0, %1, %2 : vector<2xf32>, vector<3xf32>, vector<2xf32>
}

// CHECK-LABEL: func @shuffle_of_constants(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<3xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant dense<[3.000000e+00, 1.000000e+00, 1.000000e+00, 2.000000e+00]> : vector<4xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shuffle %[[CST]], %[[ARG0]] [1, 0] : vector<3xf32>, vector<3xf32>
//  CHECK-NEXT: return %[[CST_0]], %[[V0]], %[[V1]] : vector<4xf32>, vector<2xf32>, vector<2xf32>
func.func @shuffle_of_constants(%v3: vector<3xf32>) -> (vector<4xf32>, vector<2xf32>, vector<2xf32>) {
  %k = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  %p = ub.poison : vector<3xf32>
  %0 = vector.shuffle %p, %k [5, 0, -1, 4] : vector<3xf32>, vector<3xf32>
  %1 = vector.shuffle %p, %p [1, 4] : vector<3xf32>, vector<3xf32>
  %2 = vector.shuffle %k, %v3 [1, 0] : vector<3xf32>, vector<3xf32>
  return %0, %1, %2 : vector<4xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func @shuffle_of_splats(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[ARG1]] : f32 to vector<2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<3xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.shuffle %[[V0]], %[[V1]] [3, 0, 1] : vector<2xf32>, vector<2xf32>
//  CHECK-NEXT: return %[[V2]], %[[V3]] : vector<3xf32>, vector<3xf32>
func.func @shuffle_of_splats(%x: f32, %y: f32) -> (vector<3xf32>, vector<3xf32>) {
  %0 = vector.broadcast %x : f32 to vector<2xf32>
  %1 = vector.broadcast %y : f32 to vector<2xf32>
  %2 = vector.shuffle %0, %0 [3, 0, 1] : vector<2xf32>, vector<2xf32>
  %3 = vector.shuffle %0, %1 [3, 0, 1] : vector<2xf32>, vector<2xf32>
  return %2, %3 : vector<3xf32>, vector<3xf32>
}

// CHECK-LABEL: func @shuffle_to_interleave(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.interleave %[[ARG0]], %[[ARG1]] : vector<2xf32> -> vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shuffle %[[ARG0]], %[[ARG1]] [2, 0, 3, 1] : vector<2xf32>, vector<2xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4xf32>, vector<4xf32>
func.func @shuffle_to_interleave(%v2: vector<2xf32>, %v2_b: vector<2xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.shuffle %v2, %v2_b [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  %1 = vector.shuffle %v2, %v2_b [2, 0, 3, 1] : vector<2xf32>, vector<2xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @shuffle_of_rank_zero(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG1]] : vector<f32> to vector<1xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shuffle %[[ARG0]], %[[ARG1]] [1, 0] : vector<f32>, vector<f32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<1xf32>, vector<2xf32>
func.func @shuffle_of_rank_zero(%v: vector<f32>, %v_b: vector<f32>) -> (vector<1xf32>, vector<2xf32>) {
  %0 = vector.shuffle %v, %v_b [1] : vector<f32>, vector<f32>
  %1 = vector.shuffle %v, %v_b [1, 0] : vector<f32>, vector<f32>
  return %0, %1 : vector<1xf32>, vector<2xf32>
}

// CHECK-LABEL: func @elements_of_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]], %[[ARG1]] : f32, f32
func.func @elements_of_elements(%x: f32, %y: f32) -> (f32, f32) {
  %0 = vector.from_elements %x, %y : vector<2xf32>
  %1:2 = vector.to_elements %0 : vector<2xf32>
  return %1#0, %1#1 : f32, f32
}

// CHECK-LABEL: func @elements_of_broadcasts(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]]:2 = vector.to_elements %[[ARG1]] : vector<2x1xf32>
//  CHECK-NEXT: return %[[ARG0]], %[[ARG0]], %[[V0]]#0, %[[V0]]#0, %[[V0]]#1, %[[V0]]#1 : f32, f32, f32, f32, f32, f32
func.func @elements_of_broadcasts(%x: f32, %v2x1: vector<2x1xf32>) -> (f32, f32, f32, f32, f32, f32) {
  %0 = vector.broadcast %x : f32 to vector<2xf32>
  %1:2 = vector.to_elements %0 : vector<2xf32>
  %2 = vector.broadcast %v2x1 : vector<2x1xf32> to vector<2x2xf32>
  %3:4 = vector.to_elements %2 : vector<2x2xf32>
  return %1#0, %1#1, %3#0, %3#1, %3#2, %3#3 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @elements_put_back(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]]:2 = vector.to_elements %[[ARG0]] : vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.from_elements %[[V0]]#1, %[[V0]]#0 : vector<2xf32>
//  CHECK-NEXT: return %[[ARG0]], %[[V1]] : vector<2xf32>, vector<2xf32>
func.func @elements_put_back(%v2: vector<2xf32>) -> (vector<2xf32>, vector<2xf32>) {
  %0:2 = vector.to_elements %v2 : vector<2xf32>
  %1 = vector.from_elements %0#0, %0#1 : vector<2xf32>
  %2 = vector.from_elements %0#1, %0#0 : vector<2xf32>
  return %1, %2 : vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func @equal_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<3xf32>
//  CHECK-NEXT: return %[[V0]] : vector<3xf32>
func.func @equal_elements(%x: f32) -> vector<3xf32> {
  %0 = vector.from_elements %x, %x, %x : vector<3xf32>
  return %0 : vector<3xf32>
}

// CHECK-LABEL: func @constant_elements(
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : index
//  CHECK-NEXT: %[[C1:[^ :]+]] = arith.constant 1 : index
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[1, 2]> : vector<2xindex>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.from_elements %[[C1]], %[[V0]] : vector<2xindex>
//  CHECK-NEXT: return %[[CST]], %[[V1]] : vector<2xindex>, vector<2xindex>
func.func @constant_elements() -> (vector<2xindex>, vector<2xindex>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = vector.from_elements %c1, %c2 : vector<2xindex>
  %p = ub.poison : index
  %1 = vector.from_elements %c1, %p : vector<2xindex>
  return %0, %1 : vector<2xindex>, vector<2xindex>
}

// CHECK-LABEL: func @extracted_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][1, 0] : f32 from vector<3x2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG0]][1, 1] : f32 from vector<3x2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[ARG0]][1] : vector<2xf32> from vector<3x2xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.shape_cast %[[V2]] : vector<2xf32> to vector<2x1xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.from_elements %[[V1]], %[[V0]] : vector<2x1xf32>
//  CHECK-NEXT: return %[[V3]], %[[V4]] : vector<2x1xf32>, vector<2x1xf32>
func.func @extracted_elements(%v3x2: vector<3x2xf32>) -> (vector<2x1xf32>, vector<2x1xf32>) {
  %0 = vector.extract %v3x2[1, 0] : f32 from vector<3x2xf32>
  %1 = vector.extract %v3x2[1, 1] : f32 from vector<3x2xf32>
  %2 = vector.from_elements %0, %1 : vector<2x1xf32>
  %3 = vector.from_elements %1, %0 : vector<2x1xf32>
  return %2, %3 : vector<2x1xf32>, vector<2x1xf32>
}
