// RUN: py-opt %s -transform-interpreter -split-input-file -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @filter(
//       CHECK: scf.for %[[F:.+]] = %{{.+}} to
//  CHECK-NEXT: scf.for %[[C:.+]] = %{{.+}} to
//       CHECK: %[[REST:.+]] = affine.min affine_map<(d0) -> (-d0 + 7, 3)>(%[[F]])
//  CHECK-NEXT: tensor.extract_slice %arg0[%[[F]], 0, 0, %[[C]]] [%[[REST]], 3, 3, 2]
//  CHECK-NEXT: tensor.extract_slice %{{.+}}[0, 0, %[[C]], %[[F]]] [6, 6, 2, %[[REST]]]
//  CHECK-NEXT: linalg.winograd_filter_transform
func.func @filter(%in: tensor<7x3x3x4xf32>, %out: tensor<6x6x4x7xf32>) -> tensor<6x6x4x7xf32> {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x4xf32>) outs(%out : tensor<6x6x4x7xf32>) -> tensor<6x6x4x7xf32>
  return %0 : tensor<6x6x4x7xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_filter_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [3, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @input_tiles_overlap(
//       CHECK: scf.for %[[ROW:.+]] = %{{.+}} to
//       CHECK: %[[REST:.+]] = affine.min
//  CHECK-NEXT: %[[TOP:.+]] = affine.apply affine_map<(d0) -> (d0 * 4)>(%[[ROW]])
//       CHECK: %[[HEIGHT:.+]] = affine.apply affine_map<(d0) -> (d0 * 4 + 2)>(%[[REST]])
//       CHECK: tensor.extract_slice %arg0[0, %[[TOP]], %{{.+}}, 0] [2, %[[HEIGHT]], %{{.+}}, 5]
func.func @input_tiles_overlap(%in: tensor<2x14x10x5xf32>, %out: tensor<6x6x3x2x2x5xf32>) -> tensor<6x6x3x2x2x5xf32> {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%in : tensor<2x14x10x5xf32>) outs(%out : tensor<6x6x3x2x2x5xf32>) -> tensor<6x6x3x2x2x5xf32>
  return %0 : tensor<6x6x3x2x2x5xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_input_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @output(
//       CHECK: scf.for %[[N:.+]] = %{{.+}} to
//  CHECK-NEXT: scf.for %[[F:.+]] = %{{.+}} to
//  CHECK-NEXT: tensor.extract_slice %arg0[0, 0, 0, 0, %[[N]], %[[F]]] [6, 6, 3, 2, 1, 2]
//       CHECK: %[[TILE:.+]] = linalg.winograd_output_transform {{.+}} -> tensor<1x?x?x2xf32>
//       CHECK: tensor.insert_slice %[[TILE]] into %{{.+}}[%[[N]], %{{.+}}, %{{.+}}, %[[F]]]
func.func @output(%in: tensor<6x6x3x2x2x4xf32>, %out: tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32> {
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<6x6x3x2x2x4xf32>) outs(%out : tensor<2x12x8x4xf32>) -> tensor<2x12x8x4xf32>
  return %0 : tensor<2x12x8x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_output_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [0, 0, 0, 0, 1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// mlir-opt takes one column here, whatever the tile's size.
// CHECK-LABEL: func @axis_of_one_tap(
//       CHECK: linalg.winograd_output_transform {{.+}} ins(%{{.+}} : tensor<6x1x3x2x2x4xf32>) outs(%{{.+}} : tensor<2x?x2x4xf32>)
func.func @axis_of_one_tap(%in: tensor<6x1x3x6x2x4xf32>, %out: tensor<2x12x6x4xf32>) -> tensor<2x12x6x4xf32> {
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<6x1x3x6x2x4xf32>) outs(%out : tensor<2x12x6x4xf32>) -> tensor<2x12x6x4xf32>
  return %0 : tensor<2x12x6x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_output_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 0, 2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @uneven_axis_of_one_tap(
//       CHECK: %[[REST:.+]] = affine.min affine_map<(d0) -> (-d0 + 5, 2)>
//       CHECK: scf.for %{{.+}} = %{{.+}} to %[[REST]]
//       CHECK: linalg.winograd_input_transform {{.+}} -> tensor<6x1x3x1x2x4xf32>
func.func @uneven_axis_of_one_tap(%in: tensor<2x14x5x4xf32>, %out: tensor<6x1x3x5x2x4xf32>) -> tensor<6x1x3x5x2x4xf32> {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%in : tensor<2x14x5x4xf32>) outs(%out : tensor<6x1x3x5x2x4xf32>) -> tensor<6x1x3x5x2x4xf32>
  return %0 : tensor<6x1x3x5x2x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.winograd_input_transform"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 0, 2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
