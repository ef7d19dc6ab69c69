// RUN: py-opt %s -canonicalize=test-convergence -mlir-print-local-scope | FileCheck %s

// Extracts look for where their part came from.

// CHECK-LABEL: func @whole_vector(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: return %[[ARG0]] : vector<4xf32>
func.func @whole_vector(%v4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.extract %v4[] : vector<4xf32> from vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func @poison_source(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @poison_source(%i: index) -> f32 {
  %p = ub.poison : vector<4xf32>
  %0 = vector.extract %p[%i] : f32 from vector<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func @poison_index(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : f32
//  CHECK-NEXT: return %[[V0]] : f32
func.func @poison_index(%v2x4: vector<2x4xf32>, %i: index) -> f32 {
  %0 = vector.extract %v2x4[%i, -1] : f32 from vector<2x4xf32>
  return %0 : f32
}

// CHECK-LABEL: func @constant_index(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][1, %[[ARG1]]] : f32 from vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : f32
func.func @constant_index(%v2x4: vector<2x4xf32>, %i: index) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = vector.extract %v2x4[%c1, %i] : f32 from vector<2x4xf32>
  return %0 : f32
}

// CHECK-LABEL: func @constant_index_out_of_bounds(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[C2:[^ :]+]] = arith.constant 2 : index
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][%[[C2]], 1] : f32 from vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : f32
func.func @constant_index_out_of_bounds(%v2x4: vector<2x4xf32>) -> f32 {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %0 = vector.extract %v2x4[%c2, %c1] : f32 from vector<2x4xf32>
  return %0 : f32
}

// CHECK-LABEL: func @splat(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<2.000000e+00> : vector<[4]xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant 2.000000e+00 : f32
//  CHECK-NEXT: return %[[CST]], %[[CST_0]] : vector<[4]xf32>, f32
func.func @splat(%i: index) -> (vector<[4]xf32>, f32) {
  %k = arith.constant dense<2.0> : vector<2x[4]xf32>
  %0 = vector.extract %k[%i] : vector<[4]xf32> from vector<2x[4]xf32>
  %1 = vector.extract %k[%i, 1] : f32 from vector<2x[4]xf32>
  return %0, %1 : vector<[4]xf32>, f32
}

// CHECK-LABEL: func @constant(
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<[3.000000e+00, 4.000000e+00]> : vector<2xf32>
//  CHECK-NEXT: %[[CST_0:[^ :]+]] = arith.constant 2.000000e+00 : f32
//  CHECK-NEXT: return %[[CST]], %[[CST_0]] : vector<2xf32>, f32
func.func @constant() -> (vector<2xf32>, f32) {
  %k = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %0 = vector.extract %k[1] : vector<2xf32> from vector<2x2xf32>
  %1 = vector.extract %k[0, 1] : f32 from vector<2x2xf32>
  return %0, %1 : vector<2xf32>, f32
}

// CHECK-LABEL: func @constant_at_dynamic_position(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[CST]][%[[ARG0]]] : vector<2xf32> from vector<2x2xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2xf32>
func.func @constant_at_dynamic_position(%i: index) -> vector<2xf32> {
  %k = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %0 = vector.extract %k[%i] : vector<2xf32> from vector<2x2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: func @of_extract(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][1, 3] : f32 from vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : f32
func.func @of_extract(%v2x4: vector<2x4xf32>) -> f32 {
  %0 = vector.extract %v2x4[1] : vector<4xf32> from vector<2x4xf32>
  %1 = vector.extract %0[3] : f32 from vector<4xf32>
  return %1 : f32
}

// CHECK-LABEL: func @of_dynamic_extract(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][%[[ARG1]]] : vector<4xf32> from vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][3] : f32 from vector<4xf32>
//  CHECK-NEXT: return %[[V1]] : f32
func.func @of_dynamic_extract(%v2x4: vector<2x4xf32>, %i: index) -> f32 {
  %0 = vector.extract %v2x4[%i] : vector<4xf32> from vector<2x4xf32>
  %1 = vector.extract %0[3] : f32 from vector<4xf32>
  return %1 : f32
}

// CHECK-LABEL: func @of_insert(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][2] : f32 from vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG1]][2] : vector<4xf32> from vector<3x4xf32>
//  CHECK-NEXT: return %[[ARG0]], %[[V0]], %[[V1]] : vector<4xf32>, f32, vector<4xf32>
func.func @of_insert(%v4: vector<4xf32>, %v3x4: vector<3x4xf32>) -> (vector<4xf32>, f32, vector<4xf32>) {
  %0 = vector.insert %v4, %v3x4 [1] : vector<4xf32> into vector<3x4xf32>
  %1 = vector.extract %0[1] : vector<4xf32> from vector<3x4xf32>
  %2 = vector.extract %0[1, 2] : f32 from vector<3x4xf32>
  %3 = vector.extract %0[2] : vector<4xf32> from vector<3x4xf32>
  return %1, %2, %3 : vector<4xf32>, f32, vector<4xf32>
}

// CHECK-LABEL: func @of_overlapping_insert(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [1, 2] : f32 into vector<3x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1] : vector<4xf32> from vector<3x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @of_overlapping_insert(%x: f32, %v3x4: vector<3x4xf32>) -> vector<4xf32> {
  %0 = vector.insert %x, %v3x4 [1, 2] : f32 into vector<3x4xf32>
  %1 = vector.extract %0[1] : vector<4xf32> from vector<3x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @of_dynamic_insert(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert %[[ARG0]], %[[ARG1]] [1, %[[ARG2]]] : f32 into vector<3x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1, 2] : f32 from vector<3x4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[ARG1]][0, 2] : f32 from vector<3x4xf32>
//  CHECK-NEXT: return %[[V1]], %[[V2]] : f32, f32
func.func @of_dynamic_insert(%x: f32, %v3x4: vector<3x4xf32>, %i: index) -> (f32, f32) {
  %0 = vector.insert %x, %v3x4 [1, %i] : f32 into vector<3x4xf32>
  %1 = vector.extract %0[1, 2] : f32 from vector<3x4xf32>
  %2 = vector.extract %0[0, 2] : f32 from vector<3x4xf32>
  return %1, %2 : f32, f32
}

// CHECK-LABEL: func @of_transpose(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][1, 2] : vector<4xf32> from vector<2x3x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @of_transpose(%v2x3x4: vector<2x3x4xf32>) -> vector<4xf32> {
  %0 = vector.transpose %v2x3x4, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  %1 = vector.extract %0[2, 1] : vector<4xf32> from vector<3x2x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @of_transposed_part(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transpose %[[ARG0]], [0, 2, 1] : vector<2x3x4xf32> to vector<2x4x3xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1] : vector<4x3xf32> from vector<2x4x3xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4x3xf32>
func.func @of_transposed_part(%v2x3x4: vector<2x3x4xf32>) -> vector<4x3xf32> {
  %0 = vector.transpose %v2x3x4, [0, 2, 1] : vector<2x3x4xf32> to vector<2x4x3xf32>
  %1 = vector.extract %0[1] : vector<4x3xf32> from vector<2x4x3xf32>
  return %1 : vector<4x3xf32>
}

// CHECK-LABEL: func @of_broadcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][%[[ARG1]], 0] : vector<4xf32> from vector<3x1x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<3x1x4xf32> to vector<3x2x4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4xf32>, vector<3x2x4xf32>
func.func @of_broadcast(%v3x1x4: vector<3x1x4xf32>, %i: index) -> (vector<4xf32>, vector<3x2x4xf32>) {
  %0 = vector.broadcast %v3x1x4 : vector<3x1x4xf32> to vector<2x3x2x4xf32>
  %1 = vector.extract %0[1, %i, 1] : vector<4xf32> from vector<2x3x2x4xf32>
  %2 = vector.extract %0[%i] : vector<3x2x4xf32> from vector<2x3x2x4xf32>
  return %1, %2 : vector<4xf32>, vector<3x2x4xf32>
}

// CHECK-LABEL: func @of_stretched_broadcast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<3x1xf32> to vector<3x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1] : vector<4xf32> from vector<3x4xf32>
//  CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @of_stretched_broadcast(%v3x1: vector<3x1xf32>) -> vector<4xf32> {
  %0 = vector.broadcast %v3x1 : vector<3x1xf32> to vector<3x4xf32>
  %1 = vector.extract %0[1] : vector<4xf32> from vector<3x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @of_shuffle(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = ub.poison : f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shuffle %[[ARG0]], %[[ARG1]] [1, 4, -1] : vector<2xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[ARG0]][1] : f32 from vector<2xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.extract %[[ARG1]][2] : f32 from vector<4xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.extract %[[V1]][%[[ARG2]]] : f32 from vector<3xf32>
//  CHECK-NEXT: return %[[V2]], %[[V3]], %[[V0]], %[[V4]] : f32, f32, f32, f32
func.func @of_shuffle(%v2: vector<2xf32>, %v4: vector<4xf32>, %i: index) -> (f32, f32, f32, f32) {
  %0 = vector.shuffle %v2, %v4 [1, 4, -1] : vector<2xf32>, vector<4xf32>
  %1 = vector.extract %0[0] : f32 from vector<3xf32>
  %2 = vector.extract %0[1] : f32 from vector<3xf32>
  %3 = vector.extract %0[2] : f32 from vector<3xf32>
  %4 = vector.extract %0[%i] : f32 from vector<3xf32>
  return %1, %2, %3, %4 : f32, f32, f32, f32
}

// CHECK-LABEL: func @of_shape_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][1, 1] : vector<4xf32> from vector<2x3x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @of_shape_cast(%v2x3x4: vector<2x3x4xf32>) -> vector<4xf32> {
  %0 = vector.shape_cast %v2x3x4 : vector<2x3x4xf32> to vector<6x4xf32>
  %1 = vector.extract %0[4] : vector<4xf32> from vector<6x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @of_shape_cast_with_other_rows(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<3x4xf32> to vector<2x6xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1] : vector<6xf32> from vector<2x6xf32>
//  CHECK-NEXT: return %[[V1]] : vector<6xf32>
func.func @of_shape_cast_with_other_rows(%v3x4: vector<3x4xf32>) -> vector<6xf32> {
  %0 = vector.shape_cast %v3x4 : vector<3x4xf32> to vector<2x6xf32>
  %1 = vector.extract %0[1] : vector<6xf32> from vector<2x6xf32>
  return %1 : vector<6xf32>
}

// CHECK-LABEL: func @all_of_shape_cast(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.shape_cast %[[ARG0]] : vector<8xf32> to vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<2x4xf32>
func.func @all_of_shape_cast(%v8: vector<8xf32>) -> vector<2x4xf32> {
  %0 = vector.shape_cast %v8 : vector<8xf32> to vector<1x2x4xf32>
  %1 = vector.extract %0[0] : vector<2x4xf32> from vector<1x2x4xf32>
  return %1 : vector<2x4xf32>
}

// CHECK-LABEL: func @of_slice(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][2] : vector<4xf32> from vector<4x4xf32>
//  CHECK-NEXT: return %[[V0]] : vector<4xf32>
func.func @of_slice(%v4x4: vector<4x4xf32>) -> vector<4xf32> {
  %0 = vector.extract_strided_slice %v4x4 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xf32> to vector<2x4xf32>
  %1 = vector.extract %0[1] : vector<4xf32> from vector<2x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func @of_narrower_slice(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<4x4xf32> to vector<2x2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[V0]][1] : vector<2xf32> from vector<2x2xf32>
//  CHECK-NEXT: return %[[V1]] : vector<2xf32>
func.func @of_narrower_slice(%v4x4: vector<4x4xf32>) -> vector<2xf32> {
  %0 = vector.extract_strided_slice %v4x4 {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<4x4xf32> to vector<2x2xf32>
  %1 = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: func @of_inserted_slice(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.insert_strided_slice %[[ARG0]], %[[ARG1]] {offsets = [1, 0], strides = [1, 1]} : vector<2x4xf32> into vector<4x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG0]][1] : vector<4xf32> from vector<2x4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[V0]][3] : vector<4xf32> from vector<4x4xf32>
//  CHECK-NEXT: return %[[V1]], %[[V2]] : vector<4xf32>, vector<4xf32>
func.func @of_inserted_slice(%v2x4: vector<2x4xf32>, %v4x4: vector<4x4xf32>) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.insert_strided_slice %v2x4, %v4x4 {offsets = [1, 0], strides = [1, 1]} : vector<2x4xf32> into vector<4x4xf32>
  %1 = vector.extract %0[2] : vector<4xf32> from vector<4x4xf32>
  %2 = vector.extract %0[3] : vector<4xf32> from vector<4x4xf32>
  return %1, %2 : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @of_elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.from_elements %[[ARG0]], %[[ARG1]], %[[ARG1]], %[[ARG0]] : vector<2x2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.from_elements %[[ARG1]], %[[ARG0]] : vector<2xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.extract %[[V0]][%[[ARG2]]] : vector<2xf32> from vector<2x2xf32>
//  CHECK-NEXT: return %[[ARG1]], %[[V1]], %[[V2]] : f32, vector<2xf32>, vector<2xf32>
func.func @of_elements(%x: f32, %y: f32, %i: index) -> (f32, vector<2xf32>, vector<2xf32>) {
  %0 = vector.from_elements %x, %y, %y, %x : vector<2x2xf32>
  %1 = vector.extract %0[1, 0] : f32 from vector<2x2xf32>
  %2 = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  %3 = vector.extract %0[%i] : vector<2xf32> from vector<2x2xf32>
  return %1, %2, %3 : f32, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func @unit_vector_for_scalar(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:
//  CHECK-NEXT: %[[CST:[^ :]+]] = arith.constant dense<3.000000e+00> : vector<1xf32>
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : f32 to vector<1xf32>
//  CHECK-NEXT: return %[[V0]], %[[CST]] : vector<1xf32>, vector<1xf32>
func.func @unit_vector_for_scalar(%x: f32) -> (vector<1xf32>, vector<1xf32>) {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.extract %0[1] : vector<1xf32> from vector<4xf32>
  %k = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf32>
  %2 = vector.extract %k[2] : vector<1xf32> from vector<4xf32>
  return %1, %2 : vector<1xf32>, vector<1xf32>
}
