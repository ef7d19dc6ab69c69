// RUN: py-opt %s -canonicalize -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @extract(
// CHECK-NEXT: %0 = linalg.exp ins(%arg1 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %extracted = tensor.extract %0[%arg2] : tensor<4xf32>
// CHECK-NEXT: return %arg0, %extracted :
func.func @extract(%s: f32, %t: tensor<4xf32>, %i: index) -> (f32, f32) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = tensor.extract %0[%i] : tensor<4xf32>
  %2 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %3 = tensor.extract %2[%i] : tensor<4xf32>
  return %1, %3 : f32, f32
}

// CHECK-LABEL: func @reshapes(
// CHECK-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg1 [[0], [1, 2]] output_shape [%arg2, 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<?x2x2xf32>) -> tensor<?x2x2xf32>
// CHECK-NEXT: return %0, %1 :
func.func @reshapes(%s: f32, %t: tensor<?x4xf32>, %n: index) -> (tensor<?xf32>, tensor<?x2x2xf32>) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<?x4xf32>) -> tensor<?x4xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%n, 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
  return %1, %2 : tensor<?xf32>, tensor<?x2x2xf32>
}

// CHECK-LABEL: func @concat(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg1 : f32) outs(%arg3 : tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg2, %arg3 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<5xf32>) -> tensor<5xf32>
// CHECK-NEXT: %concat_0 = tensor.concat dim(0) %0, %1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
// CHECK-NEXT: return %2, %concat_0 :
func.func @concat(%s: f32, %other: f32, %t: tensor<2xf32>, %u: tensor<3xf32>) -> (tensor<5xf32>, tensor<5xf32>) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.fill ins(%s : f32) outs(%u : tensor<3xf32>) -> tensor<3xf32>
  %2 = linalg.fill ins(%other : f32) outs(%u : tensor<3xf32>) -> tensor<3xf32>
  %3 = tensor.concat dim(0) %0, %1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %4 = tensor.concat dim(0) %0, %2 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %3, %4 : tensor<5xf32>, tensor<5xf32>
}

// CHECK-LABEL: func @pad(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg1, %c0 : tensor<?x2xf32>
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 + 2)>()[%dim, %arg2]
// CHECK-NEXT: %1 = tensor.empty(%0) : tensor<?x4xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%1 : tensor<?x4xf32>) -> tensor<?x4xf32>
// CHECK-NEXT: %3 = math.exp %2 : tensor<?x4xf32>
// CHECK-NEXT: return %3 :
func.func @pad(%s: f32, %t: tensor<?x2xf32>, %n: index) -> tensor<?x4xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<?x2xf32>) -> tensor<?x2xf32>
  %1 = tensor.pad %0 low[%n, 1] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %s : f32
  } : tensor<?x2xf32> to tensor<?x4xf32>
  %2 = math.exp %1 : tensor<?x4xf32>
  return %2 : tensor<?x4xf32>
}

// CHECK-LABEL: func @pad_with_other_value(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %padded = tensor.pad %0 low[1] high[1] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<2xf32> to tensor<4xf32>
// CHECK-NEXT: %1 = math.exp %padded : tensor<4xf32>
// CHECK-NEXT: return %1 :
func.func @pad_with_other_value(%s: f32, %other: f32, %t: tensor<2xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  %1 = tensor.pad %0 low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %other : f32
  } : tensor<2xf32> to tensor<4xf32>
  %2 = math.exp %1 : tensor<4xf32>
  return %2 : tensor<4xf32>
}

// The second insertion does not meet the first; the third does.
// CHECK-LABEL: func @insert_padded(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<12xf32>) -> tensor<12xf32>
// CHECK-NEXT: %padded = tensor.pad %arg1 low[1] high[1] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<2xf32> to tensor<4xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %0[1] [2] [1] : tensor<2xf32> into tensor<12xf32>
// CHECK-NEXT: %inserted_slice_0 = tensor.insert_slice %arg1 into %inserted_slice[6] [2] [1] : tensor<2xf32> into tensor<12xf32>
// CHECK-NEXT: %inserted_slice_1 = tensor.insert_slice %padded into %inserted_slice_0[7] [4] [1] : tensor<4xf32> into tensor<12xf32>
// CHECK-NEXT: return %inserted_slice_1 :
func.func @insert_padded(%s: f32, %part: tensor<2xf32>, %t: tensor<12xf32>) -> tensor<12xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<12xf32>) -> tensor<12xf32>
  %1 = tensor.pad %part low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<2xf32> to tensor<4xf32>
  %2 = tensor.insert_slice %1 into %0[0] [4] [1] : tensor<4xf32> into tensor<12xf32>
  %3 = tensor.insert_slice %1 into %2[5] [4] [1] : tensor<4xf32> into tensor<12xf32>
  %4 = tensor.insert_slice %1 into %3[7] [4] [1] : tensor<4xf32> into tensor<12xf32>
  return %4 : tensor<12xf32>
}

// CHECK-LABEL: func @insert_padded_at_unknown_offset(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<12xf32>) -> tensor<12xf32>
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg3]
// CHECK-NEXT: %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %0[%1] [%dim] [1] : tensor<?xf32> into tensor<12xf32>
// CHECK-NEXT: return %inserted_slice :
func.func @insert_padded_at_unknown_offset(%s: f32, %part: tensor<?xf32>, %t: tensor<12xf32>, %n: index) -> tensor<12xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<12xf32>) -> tensor<12xf32>
  %1 = tensor.pad %part low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.insert_slice %1 into %0[%n] [4] [1] : tensor<4xf32> into tensor<12xf32>
  return %2 : tensor<12xf32>
}

// CHECK-LABEL: func @copies(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %2 = linalg.copy ins(%arg2 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %3 = linalg.exp ins(%arg2 : tensor<4xf32>) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %1, %2, %3 :
func.func @copies(%s: f32, %t: tensor<4xf32>, %u: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.copy ins(%0 : tensor<4xf32>) outs(%u : tensor<4xf32>) -> tensor<4xf32>
  %2 = linalg.copy ins(%u : tensor<4xf32>) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
  %3 = linalg.exp ins(%u : tensor<4xf32>) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
  return %1, %2, %3 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @transpose(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT: return %0 :
func.func @transpose(%s: f32, %t: tensor<2x3xf32>, %u: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = linalg.transpose ins(%0 : tensor<2x3xf32>) outs(%u : tensor<3x2xf32>) permutation = [1, 0]
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: func @pack(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<5xf32>) -> tensor<5xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%arg3 : tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT: %pack = linalg.pack %0 padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [2] into %arg4 : tensor<5xf32> -> tensor<3x2xf32>
// CHECK-NEXT: return %1, %pack :
func.func @pack(%s: f32, %other: f32, %t: tensor<5xf32>, %p: tensor<3x2xf32>, %q: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<5xf32>) -> tensor<5xf32>
  %1 = linalg.pack %0 padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<5xf32> -> tensor<3x2xf32>
  %2 = linalg.pack %0 padding_value(%other : f32) inner_dims_pos = [0] inner_tiles = [2] into %q : tensor<5xf32> -> tensor<3x2xf32>
  return %1, %2 : tensor<3x2xf32>, tensor<3x2xf32>
}
