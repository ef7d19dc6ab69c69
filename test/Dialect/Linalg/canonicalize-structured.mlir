// RUN: py-opt %s -canonicalize -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @memref_cast(
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<*xf32> to memref<?xf32>
// CHECK-NEXT: linalg.exp ins(%arg0 : memref<4xf32>) outs(%cast : memref<?xf32>)
// CHECK-NEXT: linalg.softmax dimension(0) ins(%arg0 : memref<4xf32>) outs(%cast : memref<?xf32>)
// CHECK-NEXT: return
func.func @memref_cast(%a: memref<4xf32>, %u: memref<*xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %u : memref<*xf32> to memref<?xf32>
  linalg.exp ins(%0 : memref<?xf32>) outs(%1 : memref<?xf32>)
  linalg.softmax dimension(0) ins(%0 : memref<?xf32>) outs(%1 : memref<?xf32>)
  return
}

// CHECK-LABEL: func @empty_buffer(
// CHECK-NEXT: linalg.fill ins(%arg2 : f32) outs(%arg1 : memref<1xf32>)
// CHECK-NEXT: return
func.func @empty_buffer(%a: memref<0xf32>, %b: memref<1xf32>, %s: f32) {
  linalg.fill ins(%s : f32) outs(%a : memref<0xf32>)
  linalg.fill ins(%s : f32) outs(%b : memref<1xf32>)
  return
}

// CHECK-LABEL: func @index_of_one_trip(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%arg0 : {{.*}}) {
// CHECK-NEXT: ^bb0(%out: index):
// CHECK-NEXT: %1 = linalg.index 1 : index
// CHECK-NEXT: linalg.yield %1 : index
// CHECK-NEXT: } -> tensor<1x4xindex>
// CHECK-NEXT: return %0 :
func.func @index_of_one_trip(%out: tensor<1x4xindex>) -> tensor<1x4xindex> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<1x4xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %i, %j : index
    linalg.yield %s : index
  } -> tensor<1x4xindex>
  return %0 : tensor<1x4xindex>
}

// CHECK-LABEL: func @sizes_from_other_operands(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x3xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<2x?xf32>
// CHECK-NEXT: %0 = linalg.matmul ins(%cast, %arg1 : {{.*}}) outs(%cast_0 : {{.*}}) -> tensor<2x?xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %0 : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_1 :
func.func @sizes_from_other_operands(%a: tensor<2x?xf32>, %b: tensor<3x?xf32>, %out: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x?xf32>, tensor<3x?xf32>) outs(%out : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: func @no_sizes_through_windows(
// CHECK-NEXT: %0 = linalg.conv_1d ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: return %0 :
func.func @no_sizes_through_windows(%x: tensor<?xf32>, %w: tensor<3xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.conv_1d ins(%x, %w : tensor<?xf32>, tensor<3xf32>) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @operand_casts(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT: %0 = linalg.conv_1d ins(%arg0, %cast : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast_0 :
func.func @operand_casts(%x: tensor<6xf32>, %w: tensor<?xf32>, %out: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  %1 = tensor.cast %w : tensor<?xf32> to tensor<3xf32>
  %2 = tensor.cast %out : tensor<4xf32> to tensor<?xf32>
  %3 = linalg.conv_1d ins(%0, %1 : tensor<?xf32>, tensor<3xf32>) outs(%2 : tensor<?xf32>) -> tensor<?xf32>
  return %3 : tensor<?xf32>
}

// CHECK-LABEL: func @cast_into_transpose(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x2xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : {{.*}}) outs(%cast : {{.*}}) permutation = [1, 0]
// CHECK-NEXT: %cast_0 = tensor.cast %transposed : tensor<3x2xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_0 :
func.func @cast_into_transpose(%a: tensor<2x3xf32>, %out: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.transpose ins(%0 : tensor<?x?xf32>) outs(%out : tensor<?x?xf32>) permutation = [1, 0]
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: func @cast_into_softmax(
// CHECK-NEXT: %0 = linalg.softmax dimension(0) ins(%arg0 : {{.*}}) outs(%arg0 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast :
func.func @cast_into_softmax(%a: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %1 = linalg.softmax dimension(0) ins(%0 : tensor<?xf32>) outs(%0 : tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func @result_cast(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %0 = linalg.exp ins(%cast_0 : tensor<4xf32>) outs(%cast : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast_1, %0 :
func.func @result_cast(%a: tensor<?xf32>, %out: tensor<?xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  return %0, %1 : tensor<?xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @conditional_result_cast(
// CHECK-NEXT: %0 = linalg.exp ins(%arg0 : tensor<?xf32>) outs(%arg1 : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: bufferization.materialize_in_destination %cast in writable %arg3 : (tensor<4xf32>, memref<4xf32>) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @conditional_result_cast(%a: tensor<?xf32>, %out: tensor<?xf32>, %c: i1, %m: memref<4xf32>) {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  scf.if %c {
    %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
    bufferization.materialize_in_destination %1 in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  }
  return
}

// CHECK-LABEL: func @self_copy(
// CHECK-NEXT: %0 = linalg.copy ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: linalg.copy ins(%arg2 : memref<4xf32>) outs(%arg3 : memref<4xf32>)
// CHECK-NEXT: return %arg0, %0 :
func.func @self_copy(%a: tensor<4xf32>, %b: tensor<4xf32>, %m: memref<4xf32>, %n: memref<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.copy ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.copy ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.copy ins(%m : memref<4xf32>) outs(%n : memref<4xf32>)
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @identity(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x2xf32>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg2 : tensor<2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>> to tensor<2x2xf32>
// CHECK-NEXT: return %arg0, %0, %1 :
func.func @identity(%a: tensor<2x2xf32>, %out: tensor<2x2xf32>, %sparse: tensor<2x2xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  %2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%sparse : tensor<2x2xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  return %0, %1, %2 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: func @identity_on_buffers(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @identity_on_buffers(%m: memref<4xf32>, %n: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%m : memref<4xf32>) outs(%n : memref<4xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  return
}

// CHECK-LABEL: func @identity_rearrangements(
// CHECK-NEXT: linalg.transpose ins(%arg2 : memref<2xf32>) outs(%arg3 : memref<2xf32>) permutation = [0]
// CHECK-NEXT: return %arg0, %arg0 :
func.func @identity_rearrangements(%a: tensor<2x2xf32>, %out: tensor<2x2xf32>, %m: memref<2xf32>, %n: memref<2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) permutation = [0, 1]
  %1 = linalg.broadcast ins(%a : tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) dimensions = []
  linalg.transpose ins(%m : memref<2xf32>) outs(%n : memref<2xf32>) permutation = [0]
  return %0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: func @two_transposes(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : {{.*}}) outs(%arg2 : {{.*}}) permutation = [2, 1, 0]
// CHECK-NEXT: return %transposed :
func.func @two_transposes(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<4x3x2xf32>) -> tensor<4x3x2xf32> {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%c : tensor<4x3x2xf32>) permutation = [1, 0, 2]
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: func @two_broadcasts(
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : {{.*}}) outs(%arg2 : {{.*}}) dimensions = [1, 2]
// CHECK-NEXT: return %broadcasted :
func.func @two_broadcasts(%a: tensor<3xf32>, %b: tensor<3x4xf32>, %c: tensor<3x2x4xf32>) -> tensor<3x2x4xf32> {
  %0 = linalg.broadcast ins(%a : tensor<3xf32>) outs(%b : tensor<3x4xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<3x4xf32>) outs(%c : tensor<3x2x4xf32>) dimensions = [1]
  return %1 : tensor<3x2x4xf32>
}

// CHECK-LABEL: func @transposed_broadcast(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
// CHECK-NEXT: %0 = tensor.empty(%dim) : tensor<4x?xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : {{.*}}) outs(%0 : {{.*}}) permutation = [1, 0]
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%transposed : {{.*}}) outs(%arg2 : {{.*}}) dimensions = [2, 0]
// CHECK-NEXT: return %broadcasted :
func.func @transposed_broadcast(%a: tensor<?x4xf32>, %b: tensor<?x3x4x5xf32>, %c: tensor<5x4x3x?xf32>) -> tensor<5x4x3x?xf32> {
  %0 = linalg.broadcast ins(%a : tensor<?x4xf32>) outs(%b : tensor<?x3x4x5xf32>) dimensions = [1, 3]
  %1 = linalg.transpose ins(%0 : tensor<?x3x4x5xf32>) outs(%c : tensor<5x4x3x?xf32>) permutation = [3, 2, 1, 0]
  return %1 : tensor<5x4x3x?xf32>
}

// CHECK-LABEL: func @transposed_broadcast_with_other_use(
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) dimensions = [1]
// CHECK-NEXT: %transposed = linalg.transpose ins(%broadcasted : {{.*}}) outs(%arg2 : {{.*}}) permutation = [1, 0]
// CHECK-NEXT: return %broadcasted, %transposed :
func.func @transposed_broadcast_with_other_use(%a: tensor<2xf32>, %b: tensor<2x3xf32>, %c: tensor<3x2xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<2xf32>) outs(%b : tensor<2x3xf32>) dimensions = [1]
  %1 = linalg.transpose ins(%0 : tensor<2x3xf32>) outs(%c : tensor<3x2xf32>) permutation = [1, 0]
  return %0, %1 : tensor<2x3xf32>, tensor<3x2xf32>
}
