// RUN: py-opt %s -split-input-file -transform-interpreter -cse | FileCheck %s

// Only the size that does not divide evenly needs a minimum.
//       CHECK: #map = affine_map<(d0) -> (-d0 + 5, 2)>
//       CHECK: func.func @static(%arg0: tensor<8x6xf32>, %arg1: tensor<6x5xf32>, %arg2: tensor<8x5xf32>) -> tensor<8x5xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c5 = arith.constant 5 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %0 = scf.for %arg3 = %c0 to %c8 step %c4 iter_args(%arg4 = %arg2) -> (tensor<8x5xf32>) {
//  CHECK-NEXT:     %1 = scf.for %arg5 = %c0 to %c5 step %c2 iter_args(%arg6 = %arg4) -> (tensor<8x5xf32>) {
//  CHECK-NEXT:       %2 = affine.min #map(%arg5)
//  CHECK-NEXT:       %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [4, 6] [1, 1] : tensor<8x6xf32> to tensor<4x6xf32>
//  CHECK-NEXT:       %extracted_slice_0 = tensor.extract_slice %arg1[0, %arg5] [6, %2] [1, 1] : tensor<6x5xf32> to tensor<6x?xf32>
//  CHECK-NEXT:       %extracted_slice_1 = tensor.extract_slice %arg6[%arg3, %arg5] [4, %2] [1, 1] : tensor<8x5xf32> to tensor<4x?xf32>
//  CHECK-NEXT:       %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<4x6xf32>, tensor<6x?xf32>) outs(%extracted_slice_1 : tensor<4x?xf32>) -> tensor<4x?xf32>
//  CHECK-NEXT:       %inserted_slice = tensor.insert_slice %3 into %arg6[%arg3, %arg5] [4, %2] [1, 1] : tensor<4x?xf32> into tensor<8x5xf32>
//  CHECK-NEXT:       scf.yield %inserted_slice : tensor<8x5xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     scf.yield %1 : tensor<8x5xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x5xf32>
//  CHECK-NEXT: }
func.func @static(%a: tensor<8x6xf32>, %b: tensor<6x5xf32>, %c: tensor<8x5xf32>) -> tensor<8x5xf32> {
  %result = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x5xf32>) outs(%c : tensor<8x5xf32>) -> tensor<8x5xf32>
  return %result : tensor<8x5xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:2 = transform.structured.tile_using_for %op tile_sizes [4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The reduction loop goes outermost.
//       CHECK: #map = affine_map<(d0)[s0] -> (-d0 + s0, 3)>
//       CHECK: #map1 = affine_map<(d0)[s0] -> (-d0 + s0, 2)>
//       CHECK: func.func @interchanged(%arg0: memref<?x?xf32>, %arg1: memref<?x4xf32>, %arg2: memref<?x4xf32>) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %dim_0 = memref.dim %arg0, %c1 : memref<?x?xf32>
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   scf.for %arg3 = %c0 to %dim_0 step %c3 {
//  CHECK-NEXT:     scf.for %arg4 = %c0 to %dim step %c2 {
//  CHECK-NEXT:       %0 = affine.min #map(%arg3)[%dim_0]
//  CHECK-NEXT:       %1 = affine.min #map1(%arg4)[%dim]
//  CHECK-NEXT:       %subview = memref.subview %arg0[%arg4, %arg3] [%1, %0] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
//  CHECK-NEXT:       %subview_1 = memref.subview %arg1[%arg3, 0] [%0, 4] [1, 1] : memref<?x4xf32> to memref<?x4xf32, strided<[4, 1], offset: ?>>
//  CHECK-NEXT:       %subview_2 = memref.subview %arg2[%arg4, 0] [%1, 4] [1, 1] : memref<?x4xf32> to memref<?x4xf32, strided<[4, 1], offset: ?>>
//  CHECK-NEXT:       linalg.matmul ins(%subview, %subview_1 : memref<?x?xf32, strided<[?, 1], offset: ?>>, memref<?x4xf32, strided<[4, 1], offset: ?>>) outs(%subview_2 : memref<?x4xf32, strided<[4, 1], offset: ?>>)
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @interchanged(%a: memref<?x?xf32>, %b: memref<?x4xf32>, %c: memref<?x4xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x4xf32>) outs(%c : memref<?x4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:2 = transform.structured.tile_using_for %op tile_sizes [2, 0, 3] interchange = [2, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Windows of a strided convolution overlap.
//       CHECK: #map = affine_map<(d0) -> (d0 * 2)>
//       CHECK: func.func @windows(%arg0: tensor<1x9x2xf32>, %arg1: tensor<3x2x4xf32>, %arg2: tensor<1x4x4xf32>) -> tensor<1x4x4xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %0 = scf.for %arg3 = %c0 to %c4 step %c2 iter_args(%arg4 = %arg2) -> (tensor<1x4x4xf32>) {
//  CHECK-NEXT:     %1 = affine.apply #map(%arg3)
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[0, %1, 0] [1, 5, 2] [1, 1, 1] : tensor<1x9x2xf32> to tensor<1x5x2xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg1[0, 0, 0] [3, 2, 4] [1, 1, 1] : tensor<3x2x4xf32> to tensor<3x2x4xf32>
//  CHECK-NEXT:     %extracted_slice_1 = tensor.extract_slice %arg4[0, %arg3, 0] [1, 2, 4] [1, 1, 1] : tensor<1x4x4xf32> to tensor<1x2x4xf32>
//  CHECK-NEXT:     %2 = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%extracted_slice, %extracted_slice_0 : tensor<1x5x2xf32>, tensor<3x2x4xf32>) outs(%extracted_slice_1 : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %2 into %arg4[0, %arg3, 0] [1, 2, 4] [1, 1, 1] : tensor<1x2x4xf32> into tensor<1x4x4xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<1x4x4xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<1x4x4xf32>
//  CHECK-NEXT: }
func.func @windows(%in: tensor<1x9x2xf32>, %w: tensor<3x2x4xf32>, %out: tensor<1x4x4xf32>) -> tensor<1x4x4xf32> {
  %result = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>}
      ins(%in, %w : tensor<1x9x2xf32>, tensor<3x2x4xf32>) outs(%out : tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
  return %result : tensor<1x4x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_1d_nwc_wcf"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// An index is shifted only along a tiled loop.
//       CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
//       CHECK: #map1 = affine_map<(d0)[s0] -> (d0 + s0)>
//       CHECK: func.func @indices(%arg0: memref<8x8xindex>) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   scf.for %arg1 = %c0 to %c8 step %c4 {
//  CHECK-NEXT:     %subview = memref.subview %arg0[%arg1, 0] [4, 8] [1, 1] : memref<8x8xindex> to memref<4x8xindex, strided<[8, 1], offset: ?>>
//  CHECK-NEXT:     linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%subview : memref<4x8xindex, strided<[8, 1], offset: ?>>) {
//  CHECK-NEXT:     ^bb0(%out: index):
//  CHECK-NEXT:       %0 = linalg.index 0 : index
//  CHECK-NEXT:       %1 = affine.apply #map1(%arg1)[%0]
//  CHECK-NEXT:       %2 = linalg.index 1 : index
//  CHECK-NEXT:       %3 = arith.addi %1, %2 : index
//  CHECK-NEXT:       linalg.yield %3 : index
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @indices(%out: memref<8x8xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%out : memref<8x8xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %j : index
    linalg.yield %sum : index
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A constant term stays in the map, so the slice starts before it.
//       CHECK: #map = affine_map<(d0, d1) -> (d0 + 3)>
//       CHECK: #map1 = affine_map<(d0, d1) -> (d0, d1)>
//       CHECK: func.func @shifted(%arg0: tensor<11xf32>, %arg1: tensor<8x2xf32>) -> tensor<8x2xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c8 step %c4 iter_args(%arg3 = %arg1) -> (tensor<8x2xf32>) {
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%arg2] [7] [1] : tensor<11xf32> to tensor<7xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<8x2xf32> to tensor<4x2xf32>
//  CHECK-NEXT:     %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<7xf32>) outs(%extracted_slice_0 : tensor<4x2xf32>) {
//  CHECK-NEXT:     ^bb0(%in: f32, %out: f32):
//  CHECK-NEXT:       linalg.yield %in : f32
//  CHECK-NEXT:     } -> tensor<4x2xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %1 into %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<4x2xf32> into tensor<8x2xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8x2xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x2xf32>
//  CHECK-NEXT: }
func.func @shifted(%in: tensor<11xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %result = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + 3)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%in : tensor<11xf32>) outs(%out : tensor<8x2xf32>) {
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

// A division is fine if it divides the tile size.
//       CHECK: #map = affine_map<(d0) -> (d0 floordiv 2)>
//       CHECK: #map1 = affine_map<(d0, d1) -> (d0 floordiv 2)>
//       CHECK: #map2 = affine_map<(d0, d1) -> (d0, d1)>
//       CHECK: func.func @halved(%arg0: tensor<4xf32>, %arg1: tensor<8x2xf32>) -> tensor<8x2xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c8 step %c4 iter_args(%arg3 = %arg1) -> (tensor<8x2xf32>) {
//  CHECK-NEXT:     %1 = affine.apply #map(%arg2)
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%1] [2] [1] : tensor<4xf32> to tensor<2xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<8x2xf32> to tensor<4x2xf32>
//  CHECK-NEXT:     %2 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<4x2xf32>) {
//  CHECK-NEXT:     ^bb0(%in: f32, %out: f32):
//  CHECK-NEXT:       linalg.yield %in : f32
//  CHECK-NEXT:     } -> tensor<4x2xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %2 into %arg3[%arg2, 0] [4, 2] [1, 1] : tensor<4x2xf32> into tensor<8x2xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8x2xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8x2xf32>
//  CHECK-NEXT: }
func.func @halved(%in: tensor<4xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %result = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i floordiv 2)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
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

// A size may be computed by an op.
//       CHECK: #map = affine_map<(d0)[s0] -> (-d0 + 8, s0)>
//       CHECK: func.func @computed_size(%arg0: f32, %arg1: index, %arg2: tensor<8xf32>) -> tensor<8xf32> {
//  CHECK-NEXT:   %0 = arith.addi %arg1, %arg1 : index
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %1 = scf.for %arg3 = %c0 to %c8 step %0 iter_args(%arg4 = %arg2) -> (tensor<8xf32>) {
//  CHECK-NEXT:     %2 = affine.min #map(%arg3)[%0]
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg4[%arg3] [%2] [1] : tensor<8xf32> to tensor<?xf32>
//  CHECK-NEXT:     %3 = linalg.fill ins(%arg0 : f32) outs(%extracted_slice : tensor<?xf32>) -> tensor<?xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %3 into %arg4[%arg3] [%2] [1] : tensor<?xf32> into tensor<8xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %1 : tensor<8xf32>
//  CHECK-NEXT: }
func.func @computed_size(%x: f32, %n: index, %t: tensor<8xf32>) -> tensor<8xf32> {
  %size = arith.addi %n, %n : index
  %result = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %result : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %fill tile_sizes [%size] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A size in brackets is scalable.
//       CHECK: #map = affine_map<(d0)[s0] -> (-d0 + 8, s0)>
//       CHECK: func.func @fill(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<8xf32> {
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %vscale = vector.vscale
//  CHECK-NEXT:   %c4_vscale = arith.muli %c4, %vscale : index
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c8 step %c4_vscale iter_args(%arg3 = %arg1) -> (tensor<8xf32>) {
//  CHECK-NEXT:     %1 = affine.min #map(%arg2)[%c4_vscale]
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg3[%arg2] [%1] [1] : tensor<8xf32> to tensor<?xf32>
//  CHECK-NEXT:     %2 = linalg.fill ins(%arg0 : f32) outs(%extracted_slice : tensor<?xf32>) -> tensor<?xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %2 into %arg3[%arg2] [%1] [1] : tensor<?xf32> into tensor<8xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8xf32>
//  CHECK-NEXT: }
func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [[4]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The tiled op can be tiled again.
//       CHECK: func.func @fill(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<8xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c8 = arith.constant 8 : index
//  CHECK-NEXT:   %c4 = arith.constant 4 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %c8 step %c4 iter_args(%arg3 = %arg1) -> (tensor<8xf32>) {
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg3[%arg2] [4] [1] : tensor<8xf32> to tensor<4xf32>
//  CHECK-NEXT:     %c2 = arith.constant 2 : index
//  CHECK-NEXT:     %1 = scf.for %arg4 = %c0 to %c4 step %c2 iter_args(%arg5 = %extracted_slice) -> (tensor<4xf32>) {
//  CHECK-NEXT:       %extracted_slice_0 = tensor.extract_slice %arg5[%arg4] [2] [1] : tensor<4xf32> to tensor<2xf32>
//  CHECK-NEXT:       %2 = linalg.fill ins(%arg0 : f32) outs(%extracted_slice_0 : tensor<2xf32>) -> tensor<2xf32>
//  CHECK-NEXT:       %inserted_slice_1 = tensor.insert_slice %2 into %arg5[%arg4] [2] [1] : tensor<2xf32> into tensor<4xf32>
//  CHECK-NEXT:       scf.yield %inserted_slice_1 : tensor<4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %1 into %arg3[%arg2] [4] [1] : tensor<4xf32> into tensor<8xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<8xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<8xf32>
//  CHECK-NEXT: }
func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %outer, %outer_loops:1 = transform.structured.tile_using_for %fill tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %inner, %inner_loops:1 = transform.structured.tile_using_for %outer tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Zeros make no loop.
//       CHECK: func.func @fill(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<8xf32> {
//  CHECK-NEXT:   %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<8xf32>) -> tensor<8xf32>
//  CHECK-NEXT:   return %0 : tensor<8xf32>
//  CHECK-NEXT: }
func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled = transform.structured.tile_using_for %op tile_sizes [0] : (!transform.any_op) -> (!transform.any_op)
    transform.yield
  }
}

// -----

// Softmax is tiled across the dimension that it sums over.
//       CHECK: #map = affine_map<(d0)[s0] -> (-d0 + s0, 2)>
//       CHECK: func.func @softmax(%arg0: tensor<?x6xf32>, %arg1: tensor<?x6xf32>) -> tensor<?x6xf32> {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?x6xf32>
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c0 to %dim step %c2 iter_args(%arg3 = %arg1) -> (tensor<?x6xf32>) {
//  CHECK-NEXT:     %1 = affine.min #map(%arg2)[%dim]
//  CHECK-NEXT:     %extracted_slice = tensor.extract_slice %arg0[%arg2, %c0] [%1, 6] [1, 1] : tensor<?x6xf32> to tensor<?x6xf32>
//  CHECK-NEXT:     %extracted_slice_0 = tensor.extract_slice %arg3[%arg2, %c0] [%1, 6] [1, 1] : tensor<?x6xf32> to tensor<?x6xf32>
//  CHECK-NEXT:     %2 = linalg.softmax dimension(1) ins(%extracted_slice : tensor<?x6xf32>) outs(%extracted_slice_0 : tensor<?x6xf32>) -> tensor<?x6xf32>
//  CHECK-NEXT:     %inserted_slice = tensor.insert_slice %2 into %arg3[%arg2, %c0] [%1, 6] [1, 1] : tensor<?x6xf32> into tensor<?x6xf32>
//  CHECK-NEXT:     scf.yield %inserted_slice : tensor<?x6xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<?x6xf32>
//  CHECK-NEXT: }
func.func @softmax(%in: tensor<?x6xf32>, %out: tensor<?x6xf32>) -> tensor<?x6xf32> {
  %result = linalg.softmax dimension(1) ins(%in : tensor<?x6xf32>) outs(%out : tensor<?x6xf32>) -> tensor<?x6xf32>
  return %result : tensor<?x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.softmax"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
