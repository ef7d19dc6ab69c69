// RUN: py-opt %s -canonicalize -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @splats(
// CHECK-NEXT: %cst = arith.constant dense<2.000000e+00> : tensor<5xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<1.000000e+00> : tensor<5xf32>
// CHECK-NEXT: %cst_1 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant dense<1.000000e+00> : tensor<3x2xf32>
// CHECK-NEXT: %pack = linalg.pack %cst_0 padding_value(%cst_1 : f32) inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<5xf32> -> tensor<3x2xf32>
// CHECK-NEXT: return %cst_2, %pack, %cst :
func.func @splats(%p: tensor<3x2xf32>, %t: tensor<5xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>, tensor<5xf32>) {
  %ones = arith.constant dense<1.0> : tensor<5xf32>
  %tiles = arith.constant dense<2.0> : tensor<3x2xf32>
  %one = arith.constant 1.0 : f32
  %zero = arith.constant 0.0 : f32
  %0 = linalg.pack %ones padding_value(%one : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<5xf32> -> tensor<3x2xf32>
  %1 = linalg.pack %ones padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<5xf32> -> tensor<3x2xf32>
  %2 = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<3x2xf32> -> tensor<5xf32>
  return %0, %1, %2 : tensor<3x2xf32>, tensor<3x2xf32>, tensor<5xf32>
}

// CHECK-LABEL: func @pack_of_unpack(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
// CHECK-NEXT: %pack = linalg.pack %unpack inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %arg2 : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
// CHECK-NEXT: return %arg0, %pack :
func.func @pack_of_unpack(%p: tensor<2x2x2x2xf32>, %t: tensor<4x4xf32>, %q: tensor<2x2x2x2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>) {
  %0 = linalg.unpack %p outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %t : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
  %1 = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %q : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  %2 = linalg.pack %0 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %q : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  return %1, %2 : tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>
}

// CHECK-LABEL: func @unpack_of_pack(
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [%arg3] into %arg1 : tensor<?xf32> -> tensor<?x?xf32>
// CHECK-NEXT: %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [%arg4] into %arg2 : tensor<?x?xf32> -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %unpack :
func.func @unpack_of_pack(%t: tensor<?xf32>, %p: tensor<?x?xf32>, %u: tensor<?xf32>, %n: index, %m: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%n] into %p : tensor<?xf32> -> tensor<?x?xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%n] into %t : tensor<?x?xf32> -> tensor<?xf32>
  %2 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%m] into %u : tensor<?x?xf32> -> tensor<?xf32>
  return %1, %2 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func @needless_padding(
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<6xf32> -> tensor<3x2xf32>
// CHECK-NEXT: %pack_0 = linalg.pack %arg1 padding_value(%arg3 : f32) inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<?xf32> -> tensor<3x2xf32>
// CHECK-NEXT: return %pack, %pack_0 :
func.func @needless_padding(%even: tensor<6xf32>, %unknown: tensor<?xf32>, %p: tensor<3x2xf32>, %s: f32) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = linalg.pack %even padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<6xf32> -> tensor<3x2xf32>
  %1 = linalg.pack %unknown padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<?xf32> -> tensor<3x2xf32>
  return %0, %1 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: func @untiled_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x5x?xf32> to tensor<?x5x7xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<?x7x?x2xf32> to tensor<5x7x?x2xf32>
// CHECK-NEXT: %pack = linalg.pack %cast outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [2] into %cast_0 {tag} : tensor<?x5x7xf32> -> tensor<5x7x?x2xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %pack : tensor<5x7x?x2xf32> to tensor<?x7x?x2xf32>
// CHECK-NEXT: %cast_2 = tensor.cast %arg1 : tensor<?x7x?x2xf32> to tensor<5x7x?x2xf32>
// CHECK-NEXT: %cast_3 = tensor.cast %arg0 : tensor<?x5x?xf32> to tensor<?x5x7xf32>
// CHECK-NEXT: %unpack = linalg.unpack %cast_2 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [2] into %cast_3 : tensor<5x7x?x2xf32> -> tensor<?x5x7xf32>
// CHECK-NEXT: %cast_4 = tensor.cast %unpack : tensor<?x5x7xf32> to tensor<?x5x?xf32>
// CHECK-NEXT: return %cast_1, %cast_4 :
func.func @untiled_sizes(%t: tensor<?x5x?xf32>, %p: tensor<?x7x?x2xf32>) -> (tensor<?x7x?x2xf32>, tensor<?x5x?xf32>) {
  %0 = linalg.pack %t outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [2] into %p {tag} : tensor<?x5x?xf32> -> tensor<?x7x?x2xf32>
  %1 = linalg.unpack %p outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<?x7x?x2xf32> -> tensor<?x5x?xf32>
  return %0, %1 : tensor<?x7x?x2xf32>, tensor<?x5x?xf32>
}

// CHECK-LABEL: func @tile_from_cast(
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 {tag} : tensor<6xf32> -> tensor<3x2xf32>
// CHECK-NEXT: %cast = tensor.cast %pack : tensor<3x2xf32> to tensor<?x?xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<3x2xf32> -> tensor<6xf32>
// CHECK-NEXT: return %cast, %unpack :
func.func @tile_from_cast(%t: tensor<6xf32>, %p: tensor<3x2xf32>) -> (tensor<?x?xf32>, tensor<6xf32>) {
  %two = arith.constant 2 : index
  %0 = tensor.cast %p : tensor<3x2xf32> to tensor<?x?xf32>
  %1 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%two] into %0 {tag} : tensor<6xf32> -> tensor<?x?xf32>
  %2 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%two] into %t : tensor<?x?xf32> -> tensor<6xf32>
  return %1, %2 : tensor<?x?xf32>, tensor<6xf32>
}

// CHECK-LABEL: func @overwritten_destination(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<3x2xf32> -> tensor<6xf32>
// CHECK-NEXT: return %unpack :
func.func @overwritten_destination(%p: tensor<3x2xf32>, %t: tensor<6xf32>, %s: f32) -> tensor<6xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<6xf32>) -> tensor<6xf32>
  %1 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<3x2xf32> -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func @slice_within_last_tile(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[0] [9] [1] : tensor<12xf32> to tensor<9xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %extracted_slice : tensor<3x4xf32> -> tensor<9xf32>
// CHECK-NEXT: return %unpack :
func.func @slice_within_last_tile(%p: tensor<3x4xf32>, %t: tensor<12xf32>) -> tensor<9xf32> {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<3x4xf32> -> tensor<12xf32>
  %1 = tensor.extract_slice %0[0] [9] [1] : tensor<12xf32> to tensor<9xf32>
  return %1 : tensor<9xf32>
}

// CHECK-LABEL: func @slice_without_last_tile(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<3x4xf32> -> tensor<12xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %unpack[0] [8] [1] : tensor<12xf32> to tensor<8xf32>
// CHECK-NEXT: return %extracted_slice :
func.func @slice_without_last_tile(%p: tensor<3x4xf32>, %t: tensor<12xf32>) -> tensor<8xf32> {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<3x4xf32> -> tensor<12xf32>
  %1 = tensor.extract_slice %0[0] [8] [1] : tensor<12xf32> to tensor<8xf32>
  return %1 : tensor<8xf32>
}
