// RUN: py-opt %s -canonicalize -mlir-print-local-scope | FileCheck %s

// mlir-opt 22 changes the results of these, or makes invalid IR of them.

// Only the diagonal is copied.
// CHECK-LABEL: func @diagonal_copy(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x2xf32>
// CHECK-NEXT: return %0 :
func.func @diagonal_copy(%a: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// The padding is one element, so two places at stride 2.
// CHECK-LABEL: func @strided_insert_of_padded(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<12xf32>) -> tensor<12xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %0[2] [2] [2] : tensor<2xf32> into tensor<12xf32>
// CHECK-NEXT: return %inserted_slice :
func.func @strided_insert_of_padded(%s: f32, %part: tensor<2xf32>, %t: tensor<12xf32>) -> tensor<12xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<12xf32>) -> tensor<12xf32>
  %1 = tensor.pad %part low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : f32
  } : tensor<2xf32> to tensor<4xf32>
  %2 = tensor.insert_slice %1 into %0[0] [4] [2] : tensor<4xf32> into tensor<12xf32>
  return %2 : tensor<12xf32>
}

// CHECK-LABEL: func @unsigned_copy_over_fill(
// CHECK-NEXT: %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1 : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<4xi32>
// CHECK-NEXT: return %0 :
func.func @unsigned_copy_over_fill(%s: i32, %a: tensor<4xi8>, %t: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.fill ins(%s : i32) outs(%t : tensor<4xi32>) -> tensor<4xi32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<4xi8>) outs(%0 : tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: func @converting_copy_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT: %1 = linalg.copy ins(%0 : tensor<4xi8>) outs(%arg2 : tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT: return %1 :
func.func @converting_copy_of_fill(%s: i8, %a: tensor<4xi8>, %t: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.fill ins(%s : i8) outs(%a : tensor<4xi8>) -> tensor<4xi8>
  %1 = linalg.copy ins(%0 : tensor<4xi8>) outs(%t : tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: func @splat_with_unknown_padding(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : tensor<5xf32>
// CHECK-NEXT: %pack = linalg.pack %cst padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<5xf32> -> tensor<3x2xf32>
// CHECK-NEXT: return %pack :
func.func @splat_with_unknown_padding(%p: tensor<3x2xf32>, %s: f32) -> tensor<3x2xf32> {
  %ones = arith.constant dense<1.0> : tensor<5xf32>
  %0 = linalg.pack %ones padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<5xf32> -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// The op may be one that never runs.
// CHECK-LABEL: func @contradicting_casts(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT: %0 = linalg.exp ins(%cast : tensor<?xf32>) outs(%cast_0 : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: return %0 :
func.func @contradicting_casts(%a: tensor<4xf32>, %b: tensor<5xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.cast %b : tensor<5xf32> to tensor<?xf32>
  %2 = linalg.exp ins(%0 : tensor<?xf32>) outs(%1 : tensor<?xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// An unpack cannot leave out rows.
// CHECK-LABEL: func @slice_of_untiled_dimension(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<?x2x4xf32> -> tensor<?x8xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %unpack[0, 0] [%arg2, 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
// CHECK-NEXT: return %extracted_slice :
func.func @slice_of_untiled_dimension(%p: tensor<?x2x4xf32>, %t: tensor<?x8xf32>, %n: index) -> tensor<?x7xf32> {
  %0 = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [4] into %t : tensor<?x2x4xf32> -> tensor<?x8xf32>
  %1 = tensor.extract_slice %0[0, 0] [%n, 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
  return %1 : tensor<?x7xf32>
}

// The sizes behind these casts contradict each other, so the casts stay.
// CHECK-LABEL: func @memref_casts_that_contradict
//       CHECK:   %[[CAST:.*]] = memref.cast
//       CHECK:   linalg.matmul ins(%[[CAST]], %[[CAST]] :
func.func @memref_casts_that_contradict(%row: memref<1x16xf32>, %out: memref<?x?xf32>) {
  %0 = memref.cast %row : memref<1x16xf32> to memref<?x?xf32>
  linalg.matmul ins(%0, %0 : memref<?x?xf32>, memref<?x?xf32>) outs(%out : memref<?x?xf32>)
  return
}

// CHECK-LABEL: func @pack_into_too_many_tiles
//       CHECK:   %[[CAST:.*]] = tensor.cast
//       CHECK:   linalg.pack {{.*}} into %[[CAST]] :
func.func @pack_into_too_many_tiles(%t: tensor<4xf32>, %out: tensor<3x2xf32>, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.cast %out : tensor<3x2xf32> to tensor<?x?xf32>
  %1 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%n] into %0 : tensor<4xf32> -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}
