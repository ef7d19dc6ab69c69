// RUN: py-opt %s -split-input-file -transform-interpreter -cse | FileCheck %s

// Sizes count blocks, in the order of the result.
//       CHECK: #map = affine_map<(d0) -> (d0 * 4)>
//       CHECK: func.func @pack(%arg0: tensor<8x6xf32>, %arg1: tensor<6x2x4xf32>) -> tensor<6x2x4xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c6 = arith.constant 6 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c6 step %c3 iter_args(%arg3 = %arg1) -> (tensor<6x2x4xf32>) {
//  CHECK-NEXT:     %1 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg3) -> (tensor<6x2x4xf32>) {
//  CHECK-NEXT:       %2 = affine.apply #map(%arg4)
//  CHECK-NEXT:       %extracted_slice = tensor.extract_slice %arg0[%2, %arg2] [4, 3] [1, 1] : tensor<8x6xf32> to tensor<4x3xf32>
//  CHECK-NEXT:       %extracted_slice_0 = tensor.extract_slice %arg5[%arg2, %arg4, 0] [3, 1, 4] [1, 1, 1] : tensor<6x2x4xf32> to tensor<3x1x4xf32>
//  CHECK-NEXT:       %pack = linalg.pack %extracted_slice outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %extracted_slice_0 : tensor<4x3xf32> -> tensor<3x1x4xf32>
//  CHECK-NEXT:       %inserted_slice = tensor.insert_slice %pack into %arg5[%arg2, %arg4, 0] [3, 1, 4] [1, 1, 1] : tensor<3x1x4xf32> into tensor<6x2x4xf32>
//  CHECK-NEXT:       scf.yield %inserted_slice : tensor<6x2x4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     scf.yield %1 : tensor<6x2x4xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<6x2x4xf32>
//  CHECK-NEXT: }
func.func @pack(%in: tensor<8x6xf32>, %out: tensor<6x2x4xf32>) -> tensor<6x2x4xf32> {
  %result = linalg.pack %in outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<8x6xf32> -> tensor<6x2x4xf32>
  return %result : tensor<6x2x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:2 = transform.structured.tile_using_for %op tile_sizes [3, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// With padding, the last tile reads less.
//       CHECK: #map = affine_map<(d0) -> (d0 * 4)>
//       CHECK: #map1 = affine_map<(d0) -> (8, d0 * -4 + 13)>
//       CHECK: func.func @pack_padded(%arg0: tensor<13xf32>, %arg1: tensor<4x4xf32>, %arg2: f32) -> tensor<4x4xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %0 = scf.for %arg3 = %c0 to %c4 step %c2 iter_args(%arg4 = %arg1) -> (tensor<4x4xf32>) {
//  CHECK-NEXT:     %1 = affine.apply #map(%arg3)
//  CHECK-NEXT:     %2 = affine.min #map1(%arg3)
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%1] [%2] [1] : tensor<13xf32> to tensor<?xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg4[%arg3, 0] [2, 4] [1, 1] : tensor<4x4xf32> to tensor<2x4xf32>
//  CHECK-NEXT:     %pack = linalg.pack %extracted_slice padding_value(%arg2 : f32) inner_dims_pos = [0] inner_tiles = [4] into %extracted_slice_0 : tensor<?xf32> -> tensor<2x4xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %pack into %arg4[%arg3, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x4xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<4x4xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<4x4xf32>
//  CHECK-NEXT: }
func.func @pack_padded(%in: tensor<13xf32>, %out: tensor<4x4xf32>, %zero: f32) -> tensor<4x4xf32> {
  %result = linalg.pack %in padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<13xf32> -> tensor<4x4xf32>
  return %result : tensor<4x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Tiles of whole blocks are unpacked in place.
//       CHECK: #map = affine_map<(d0) -> (-d0 + 14, 8)>
//       CHECK: #map1 = affine_map<(d0) -> (d0 floordiv 4)>
//       CHECK: #map2 = affine_map<(d0) -> (d0 ceildiv 4)>
//       CHECK: func.func @unpack_aligned(%arg0: tensor<4x4xf32>, %arg1: tensor<14xf32>) -> tensor<14xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c14 = arith.constant 14 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c14 step %c8 iter_args(%arg3 = %arg1) -> (tensor<14xf32>) {
//  CHECK-NEXT:     %1 = affine.min #map(%arg2)
//  CHECK-NEXT:     %2 = affine.apply #map1(%arg2)
//  CHECK-NEXT:     %3 = affine.apply #map2(%1)
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%2, 0] [%3, 4] [1, 1] : tensor<4x4xf32> to tensor<?x4xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[%arg2] [%1] [1] : tensor<14xf32> to tensor<?xf32>
//  CHECK-NEXT:     %unpack = linalg.unpack %extracted_slice inner_dims_pos = [0] inner_tiles = [4] into %extracted_slice_0 : tensor<?x4xf32> -> tensor<?xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %unpack into %arg3[%arg2] [%1] [1] : tensor<?xf32> into tensor<14xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<14xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<14xf32>
//  CHECK-NEXT: }
func.func @unpack_aligned(%in: tensor<4x4xf32>, %out: tensor<14xf32>) -> tensor<14xf32> {
  %result = linalg.unpack %in inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<4x4xf32> -> tensor<14xf32>
  return %result : tensor<14xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [8] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Other tiles are cut out of the blocks that hold them.
//       CHECK: #map = affine_map<(d0) -> (d0 floordiv 4)>
//       CHECK: #map1 = affine_map<(d0) -> (d0 mod 4)>
//       CHECK: #map2 = affine_map<(d0) -> ((d0 + 2) floordiv 4 - d0 floordiv 4 + 1)>
//       CHECK: func.func @unpack_unaligned(%arg0: tensor<3x4xf32>, %arg1: tensor<12xf32>) -> tensor<12xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c12 = arith.constant 12 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c12 step %c3 iter_args(%arg3 = %arg1) -> (tensor<12xf32>) {
//  CHECK-NEXT:     %1 = affine.apply #map(%arg2)
//  CHECK-NEXT:     %2 = affine.apply #map1(%arg2)
//  CHECK-NEXT:     %3 = affine.apply #map2(%arg2)
//  CHECK-NEXT:     %c4 = arith.constant 4 : index
//  CHECK-NEXT:     %4 = arith.muli %3, %c4 : index
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%1, 0] [%3, 4] [1, 1] : tensor<3x4xf32> to tensor<?x4xf32>
//  CHECK-NEXT:     %5 = tensor.empty(%4) : tensor<?xf32>
//  CHECK-NEXT:     %unpack = linalg.unpack %extracted_slice inner_dims_pos = [0] inner_tiles = [4] into %5 : tensor<?x4xf32> -> tensor<?xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %unpack[%2] [3] [1] : tensor<?xf32> to tensor<3xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %extracted_slice_0 into %arg3[%arg2] [3] [1] : tensor<3xf32> into tensor<12xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<12xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<12xf32>
//  CHECK-NEXT: }
func.func @unpack_unaligned(%in: tensor<3x4xf32>, %out: tensor<12xf32>) -> tensor<12xf32> {
  %result = linalg.unpack %in inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<3x4xf32> -> tensor<12xf32>
  return %result : tensor<12xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A tile may lie wholly in the padding.
//       CHECK: #map = affine_map<()[s0] -> (s0 + 5)>
//       CHECK: #map1 = affine_map<(d0)[s0] -> (-d0 + s0 + 5, 2)>
//       CHECK: #map2 = affine_map<(d0) -> (0, -d0 + 3)>
//       CHECK: #map3 = affine_map<(d0) -> (d0 - 3, 0)>
//       CHECK: #map4 = affine_map<(d0)[s0] -> (d0, s0)>
//       CHECK: #map5 = affine_map<(d0, d1, d2)[s0] -> (-d0 + s0, d1 - d2)>
//       CHECK: #map6 = affine_map<(d0) -> (d0, 0)>
//       CHECK: #map7 = affine_map<(d0, d1, d2) -> (-d0 + d1 - d2)>
//       CHECK: func.func @pad(%arg0: tensor<?xf32>, %arg1: f32) -> tensor<?xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
//  CHECK-NEXT:   %0 = affine.apply #map()[%dim]
//  CHECK-NEXT:   %1 = tensor.empty(%0) : tensor<?xf32>
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %2 = scf.for %arg2 = %c0 to %0 step %c2 iter_args(%arg3 = %1) -> (tensor<?xf32>) {
//  CHECK-NEXT:     %3 = affine.min #map1(%arg2)[%dim]
//  CHECK-NEXT:     %4 = affine.max #map2(%arg2)
//  CHECK-NEXT:     %5 = affine.max #map3(%arg2)
//  CHECK-NEXT:     %6 = affine.min #map4(%5)[%dim]
//  CHECK-NEXT:     %7 = affine.min #map5(%6, %3, %4)[%dim]
//  CHECK-NEXT:     %8 = affine.max #map6(%7)
//  CHECK-NEXT:     %9 = arith.cmpi eq, %8, %c0 : index
//  CHECK-NEXT:     %10 = affine.apply #map7(%4, %3, %8)
//  CHECK-NEXT:     %11 = scf.if %9 -> (tensor<?xf32>) {
//  CHECK-NEXT:       %generated = tensor.generate %3 {
//  CHECK-NEXT:       ^bb0(%arg4: index):
//  CHECK-NEXT:         tensor.yield %arg1 : f32
//  CHECK-NEXT:       } : tensor<?xf32>
//  CHECK-NEXT:       scf.yield %generated : tensor<?xf32>
//  CHECK-NEXT:     } else {
//  CHECK-NEXT:       %extracted_slice = tensor.extract_slice %arg0[%6] [%8] [1] : tensor<?xf32> to tensor<?xf32>
//  CHECK-NEXT:       %padded = tensor.pad %extracted_slice low[%4] high[%10] {
//  CHECK-NEXT:       ^bb0(%arg4: index):
//  CHECK-NEXT:         tensor.yield %arg1 : f32
//  CHECK-NEXT:       } : tensor<?xf32> to tensor<?xf32>
//  CHECK-NEXT:       scf.yield %padded : tensor<?xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %11 into %arg3[%arg2] [%3] [1] : tensor<?xf32> into tensor<?xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<?xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %2 : tensor<?xf32>
//  CHECK-NEXT: }
func.func @pad(%in: tensor<?xf32>, %zero: f32) -> tensor<?xf32> {
  %result = tensor.pad %in low[3] high[2] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %result : tensor<?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Without padding along a dimension, no tile does.
//       CHECK: func.func @no_padding(%arg0: tensor<4xf32>, %arg1: f32) -> tensor<4xf32> {
//  CHECK-NEXT:   %0 = tensor.empty() : tensor<4xf32>
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %1 = scf.for %arg2 = %c0 to %c4 step %c2 iter_args(%arg3 = %0) -> (tensor<4xf32>) {
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%arg2] [2] [1] : tensor<4xf32> to tensor<2xf32>
//  CHECK-NEXT:     %padded = tensor.pad %extracted_slice low[0] high[0] {
//  CHECK-NEXT:     ^bb0(%arg4: index):
//  CHECK-NEXT:       tensor.yield %arg1 : f32
//  CHECK-NEXT:     } : tensor<2xf32> to tensor<2xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %padded into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<4xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %1 : tensor<4xf32>
//  CHECK-NEXT: }
func.func @no_padding(%in: tensor<4xf32>, %zero: f32) -> tensor<4xf32> {
  %result = tensor.pad %in low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %result : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
