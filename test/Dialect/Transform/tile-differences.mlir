// RUN: py-opt %s -split-input-file -transform-interpreter -cse | FileCheck %s

// A reversed dimension that is not tiled is kept whole.
//       CHECK: #map = affine_map<(d0, d1) -> (-d0 + 7)>
//       CHECK: #map1 = affine_map<(d0, d1) -> (d0, d1)>
//       CHECK: func.func @reversed(%arg0: tensor<8xf32>, %arg1: tensor<8x2xf32>) -> tensor<8x2xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<8x2xf32>) {
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[0] [8] [1] : tensor<8xf32> to tensor<8xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[0, %arg2] [8, 1] [1, 1] : tensor<8x2xf32> to tensor<8x1xf32>
//  CHECK-NEXT:     %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<8xf32>) outs(%extracted_slice_0 : tensor<8x1xf32>) {
//  CHECK-NEXT:     ^bb0(%in: f32, %out: f32):
//  CHECK-NEXT:       linalg.yield %in : f32
//  CHECK-NEXT:     } -> tensor<8x1xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %1 into %arg3[0, %arg2] [8, 1] [1, 1] : tensor<8x1xf32> into tensor<8x2xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8x2xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x2xf32>
//  CHECK-NEXT: }
func.func @reversed(%in: tensor<8xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %result = linalg.generic {indexing_maps = [affine_map<(i, j) -> (7 - i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%in : tensor<8xf32>) outs(%out : tensor<8x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<8x2xf32>
  return %result : tensor<8x2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// So is one that wraps around once in each tile.
//       CHECK: #map = affine_map<(d0, d1) -> (d0 mod 4)>
//       CHECK: #map1 = affine_map<(d0, d1) -> (d0, d1)>
//       CHECK: func.func @wrapped(%arg0: tensor<4xf32>, %arg1: tensor<8x2xf32>) -> tensor<8x2xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c8 step %c4 iter_args(%arg3 = %arg1) -> (tensor<8x2xf32>) {
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<8x2xf32> to tensor<4x2xf32>
//  CHECK-NEXT:     %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<4xf32>) outs(%extracted_slice_0 : tensor<4x2xf32>) {
//  CHECK-NEXT:     ^bb0(%in: f32, %out: f32):
//  CHECK-NEXT:       linalg.yield %in : f32
//  CHECK-NEXT:     } -> tensor<4x2xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %1 into %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<4x2xf32> into tensor<8x2xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8x2xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x2xf32>
//  CHECK-NEXT: }
func.func @wrapped(%in: tensor<4xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %result = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i mod 4)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%in : tensor<4xf32>) outs(%out : tensor<8x2xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  } -> tensor<8x2xf32>
  return %result : tensor<8x2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A constant from the body of a pad is copied to where it is needed.
//       CHECK: #map = affine_map<(d0) -> (d0, 4)>
//       CHECK: #map1 = affine_map<(d0) -> (-d0 + 4, 2)>
//       CHECK: #map2 = affine_map<(d0) -> (-d0 + 2)>
//       CHECK: func.func @inner_constant(%arg0: tensor<4xf32>, %arg1: f32) -> tensor<8xf32> {
//  CHECK-NEXT:   %0 = tensor.empty() : tensor<8xf32>
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %1 = scf.for %arg2 = %c0 to %c8 step %c2 iter_args(%arg3 = %0) -> (tensor<8xf32>) {
//  CHECK-NEXT:     %2 = affine.min #map(%arg2)
//  CHECK-NEXT:     %3 = affine.min #map1(%2)
//  CHECK-NEXT:     %4 = arith.cmpi eq, %3, %c0 : index
//  CHECK-NEXT:     %5 = affine.apply #map2(%3)
//  CHECK-NEXT:     %6 = scf.if %4 -> (tensor<2xf32>) {
//  CHECK-NEXT:       %generated = tensor.generate  {
//  CHECK-NEXT:       ^bb0(%arg4: index):
//  CHECK-NEXT:         %cst = arith.constant 1.000000e+00 : f32
//  CHECK-NEXT:         tensor.yield %cst : f32
//  CHECK-NEXT:       } : tensor<2xf32>
//  CHECK-NEXT:       scf.yield %generated : tensor<2xf32>
//  CHECK-NEXT:     } else {
//  CHECK-NEXT:       %extracted_slice = tensor.extract_slice %arg0[%2] [%3] [1] : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:       %padded = tensor.pad %extracted_slice low[0] high[%5] {
//  CHECK-NEXT:       ^bb0(%arg4: index):
//  CHECK-NEXT:         %cst = arith.constant 1.000000e+00 : f32
//  CHECK-NEXT:         tensor.yield %cst : f32
//  CHECK-NEXT:       } : tensor<?xf32> to tensor<?xf32>
//  CHECK-NEXT:       %cast = tensor.cast %padded : tensor<?xf32> to tensor<2xf32>
//  CHECK-NEXT:       scf.yield %cast : tensor<2xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %6 into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<8xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %1 : tensor<8xf32>
//  CHECK-NEXT: }
func.func @inner_constant(%in: tensor<4xf32>, %zero: f32) -> tensor<8xf32> {
  %result = tensor.pad %in low[0] high[4] {
  ^bb0(%i: index):
    %one = arith.constant 1.0 : f32
    tensor.yield %one : f32
  } : tensor<4xf32> to tensor<8xf32>
  return %result : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A size that only an analysis of ranges could bound counts as unaligned.
//       CHECK: #map = affine_map<(d0) -> (d0 floordiv 4)>
//       CHECK: #map1 = affine_map<(d0) -> (d0 mod 4)>
//       CHECK: #map2 = affine_map<() -> (0)>
//       CHECK: #map3 = affine_map<(d0) -> ((d0 - 1) floordiv 4 + 1)>
//       CHECK: func.func @unpack_twice(%arg0: tensor<2x1x4x4xf32>, %arg1: tensor<8x4xf32>) -> tensor<8x4xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %arg1) -> (tensor<8x4xf32>) {
//  CHECK-NEXT:     %1 = affine.apply #map(%arg2)
//  CHECK-NEXT:     %2 = affine.apply #map1(%arg2)
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[0, %1, 0, 0] [2, 1, 4, 4] [1, 1, 1, 1] : tensor<2x1x4x4xf32> to tensor<2x1x4x4xf32>
//  CHECK-NEXT:     %3 = tensor.empty(%c4) : tensor<8x?xf32>
//  CHECK-NEXT:     %dim = tensor.dim %3, %c1 : tensor<8x?xf32>
//  CHECK-NEXT:     %c8 = arith.constant 8 : index
//  CHECK-NEXT:     %4 = scf.for %arg4 = %c0 to %c8 step %c4 iter_args(%arg5 = %3) -> (tensor<8x?xf32>) {
//  CHECK-NEXT:       %5 = affine.apply #map(%arg4)
//  CHECK-NEXT:       %6 = affine.apply #map2()
//  CHECK-NEXT:       %7 = affine.apply #map3(%dim)
//  CHECK-NEXT:       %8 = arith.muli %7, %c4 : index
//  CHECK-NEXT:       %extracted_slice_1 = tensor.extract_slice %extracted_slice[%5, %6, 0, 0] [1, %7, 4, 4] [1, 1, 1, 1] : tensor<2x1x4x4xf32> to tensor<1x?x4x4xf32>
//  CHECK-NEXT:       %9 = tensor.empty(%8) : tensor<4x?xf32>
//  CHECK-NEXT:       %unpack = linalg.unpack %extracted_slice_1 inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %9 : tensor<1x?x4x4xf32> -> tensor<4x?xf32>
//  CHECK-NEXT:       %extracted_slice_2 = tensor.extract_slice %unpack[0, %6] [4, %dim] [1, 1] : tensor<4x?xf32> to tensor<4x?xf32>
//  CHECK-NEXT:       %inserted_slice_3 = tensor.insert_slice %extracted_slice_2 into %arg5[%arg4, 0] [4, %dim] [1, 1] : tensor<4x?xf32> into tensor<8x?xf32>
//  CHECK-NEXT:       scf.yield %inserted_slice_3 : tensor<8x?xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %4[0, %2] [8, 1] [1, 1] : tensor<8x?xf32> to tensor<8x1xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %extracted_slice_0 into %arg3[0, %arg2] [8, 1] [1, 1] : tensor<8x1xf32> into tensor<8x4xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8x4xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x4xf32>
//  CHECK-NEXT: }
func.func @unpack_twice(%in: tensor<2x1x4x4xf32>, %out: tensor<8x4xf32>) -> tensor<8x4xf32> {
  %result = linalg.unpack %in inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %out : tensor<2x1x4x4xf32> -> tensor<8x4xf32>
  return %result : tensor<8x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %outer, %outer_loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %inner, %inner_loops:1 = transform.structured.tile_using_for %outer tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
