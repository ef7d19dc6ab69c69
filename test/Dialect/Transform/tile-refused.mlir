// RUN: py-opt %s -split-input-file -transform-interpreter -verify-diagnostics

// Tiles that would give other results. tile-structured.mlir and tile-differences.mlir have the near misses.

func.func @softmax(%in: tensor<?x6xf32>, %out: tensor<?x6xf32>) -> tensor<?x6xf32> {
  // expected-note @below {{target op}}
  %result = linalg.softmax dimension(1) ins(%in : tensor<?x6xf32>) outs(%out : tensor<?x6xf32>) -> tensor<?x6xf32>
  return %result : tensor<?x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.softmax"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot tile 'linalg.softmax': softmax reduces dimension 1, so that dimension cannot be tiled}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @reversed(%in: tensor<8xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  // expected-note @below {{target op}}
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
    // expected-error @below {{cannot tile 'linalg.generic': the subscript '-d0 + 7' does not have a constant stride between tiles}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @halved(%in: tensor<4xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  // expected-note @below {{target op}}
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
    // expected-error @below {{cannot tile 'linalg.generic': the subscript 'd0 floordiv 2' does not have a constant stride between tiles}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @wrapped(%in: tensor<4xf32>, %out: tensor<8x2xf32>) -> tensor<8x2xf32> {
  // expected-note @below {{target op}}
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
    // expected-error @below {{cannot tile 'linalg.generic': the subscript 'd0 mod 4' does not have a constant stride between tiles}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @computed_padding(%in: tensor<4xf32>, %zero: f32) -> tensor<6xf32> {
  // expected-note @below {{target op}}
  %result = tensor.pad %in low[1] high[1] {
  ^bb0(%i: index):
    %0 = arith.negf %zero : f32
    tensor.yield %0 : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %result : tensor<6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot tile 'tensor.pad': the padding value is computed in the body}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot tile 'linalg.fill': a tile size is negative}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [-2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  // expected-note @below {{target op}}
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot tile 'linalg.fill': the interchange is not a permutation of the dimensions}}
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %op tile_sizes [2] interchange = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
