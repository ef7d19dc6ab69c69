// RUN: py-opt %s -split-input-file -transform-interpreter -verify-diagnostics

// The near misses are in structured-tiling-ops.mlir, structured-layout-ops.mlir and structured-rewrite-ops.mlir.

// The threads would overwrite the sums of each other.
func.func @reduction_threads(%a: tensor<3x8xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{tiling is not thread safe at axis #1}}
    %t:2 = transform.structured.tile_using_forall %op num_threads [0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @fill_in_reduction_loop(%a: tensor<2x6xi32>, %b: tensor<6x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %seven = arith.constant 7 : i32
  // expected-error @below {{the loop is not known to write each element of its result exactly once}}
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  // expected-note @below {{containing op}}
  %r = linalg.matmul ins(%a, %b : tensor<2x6xi32>, tensor<6x3xi32>) outs(%f : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_for %op tile_sizes [0, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %u:2 = transform.structured.fuse_into_containing_op %fill into %t#1
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @producer_with_effects(%a: memref<8xi32>, %c: tensor<8xi32>) -> tensor<8xi32> {
  // expected-error @below {{it has memory effects}}
  %loaded = bufferization.to_tensor %a : memref<8xi32> to tensor<8xi32>
  // expected-note @below {{containing op}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %c) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %tile = tensor.extract_slice %loaded[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
    }
  }
  return %r : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["bufferization.to_tensor"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @unused_producer(%a: tensor<8xi32>, %c: tensor<8xi32>) -> tensor<8xi32> {
  %squares = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32>) outs(%c : tensor<8xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %x : i32
    linalg.yield %v : i32
  } -> tensor<8xi32>
  // expected-note @below {{containing op}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %a) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %tile = tensor.extract_slice %c[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
    }
  }
  return %r : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{could not find next producer to fuse into container}}
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @no_neutral_element(%a: tensor<3x8xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-error @below {{Failed to get an identity value}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.subi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to tile using partial reduction}}
    %t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @parallel_loop(%a: tensor<4x8xi32>, %c: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{tiling parallel dimensions is not supported}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4x8xi32>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{could not tile reduction}}
    %t:4 = transform.structured.tile_reduction_using_forall %op by tile_sizes = [2, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @constant_subscript(%a: tensor<3x8xi32>, %c: tensor<3x2xi32>) -> tensor<3x2xi32> {
  // expected-error @below {{expected each init to be indexed by distinct loops}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, 0)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xi32>) outs(%c : tensor<3x2xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to tile using partial reduction}}
    %t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// `linalg.index` would refer to another loop.
func.func @split_reduction_with_index(%a: tensor<3x8xindex>, %c: tensor<3xindex>) -> tensor<3xindex> {
  // expected-note @below {{when applied to this op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xindex>) outs(%c : tensor<3xindex>) {
  ^bb0(%x: index, %old: index):
    %j = linalg.index 1 : index
    %v = arith.addi %j, %old : index
    linalg.yield %v : index
  } -> tensor<3xindex>
  return %r : tensor<3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{split_reduction failed to apply}}
    %t:4 = transform.structured.split_reduction %op {split_factor = 4}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// `linalg.index` would count tiles.
func.func @pack_with_index(%a: tensor<3x8xindex>, %c: tensor<3xindex>) -> tensor<3xindex> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xindex>) outs(%c : tensor<3xindex>) {
  ^bb0(%x: index, %old: index):
    %j = linalg.index 1 : index
    %v = arith.addi %j, %old : index
    linalg.yield %v : index
  } -> tensor<3xindex>
  return %r : tensor<3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{data tiling failed}}
    %t = transform.structured.pack %op packed_sizes = [0, 4]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @split_missing_loop(%a: tensor<3x8xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{dimension 2 does not exist in target op}}
    %t = transform.structured.split %op after 1 {dimension = 2} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @dynamic_parameters(%a: tensor<?x8xi32>, %c: tensor<?xi32>) -> tensor<?xi32> {
  // expected-note @below {{payload op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<?x8xi32>) outs(%c : tensor<?xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<?xi32>
  return %r : tensor<?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot compute parametric tile sizes}}
    %t:3 = transform.structured.multitile_sizes %op {dimension = 0, target_size = 3} : (!transform.any_op) -> !transform.param<i64>
    transform.yield
  }
}

// -----

// Zeros would change a maximum of negative numbers.
func.func @pad_with_non_neutral(%a: tensor<3x5xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x5xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.maxsi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to pad op}}
    %p:3 = transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Zeros would change a product.
func.func @pack_with_non_neutral(%a: tensor<3x5xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x5xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{data tiling failed}}
    %t = transform.structured.pack %op packed_sizes = [0, 4]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The padding would be a divisor of zero.
func.func @pad_divisor(%a: tensor<3xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{target op}}
  %r = linalg.div ins(%c, %a : tensor<3xi32>, tensor<3xi32>) outs(%c : tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.div"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to pad op}}
    %p:2 = transform.structured.pad_tiling_interface %op to padding_sizes [4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @pad_without_bound(%a: tensor<?x5xi32>, %c: tensor<?xi32>) -> tensor<?xi32> {
  // expected-note @below {{target op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<?x5xi32>) outs(%c : tensor<?xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<?xi32>
  return %r : tensor<?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to pad op}}
    %p:3 = transform.structured.pad %op {padding_dimensions = [0]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @pad_value_type(%a: tensor<3x5xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  // expected-note @below {{when applied to this op}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x5xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expects a padding value of type 'i32', got 0 : i8}}
    %p:3 = transform.structured.pad %op {padding_values = [0 : i8]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @hoist_outside_loop(%a: tensor<3xi32>) -> tensor<6xi32> {
  // expected-note @below {{when applied to this op}}
  %r = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    %v = arith.index_cast %i : index to i32
    tensor.yield %v : i32
  } : tensor<3xi32> to tensor<6xi32>
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{hoist_pad failed to apply}}
    %h = transform.structured.hoist_pad %op by 1 loops
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @pack_size_count(%a: tensor<4x4xi32>, %b: tensor<4x4xi32>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x4xi32>, tensor<4x4xi32>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{requires number of packed sizes match the number of loops (1 vs 3)}}
    %t = transform.structured.pack %op packed_sizes = [2]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @img2col_dilated(%a: tensor<1x5x5x2xi32>, %b: tensor<2x2x2x4xi32>, %c: tensor<1x3x3x4xi32>) -> tensor<1x3x3x4xi32> {
  // expected-note @below {{when applied to this op}}
  %r = linalg.conv_2d_nhwc_hwcf {dilations = dense<2> : tensor<2xi64>} ins(%a, %b : tensor<1x5x5x2xi32>, tensor<2x2x2x4xi32>)
      outs(%c : tensor<1x3x3x4xi32>) -> tensor<1x3x3x4xi32>
  return %r : tensor<1x3x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to apply}}
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @flatten_reduction(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  // expected-error @below {{only elementwise flattening is supported}}
  %r = linalg.matmul ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.flatten_elementwise %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @promote_without_subview(%a: memref<2x2xi32>, %b: memref<2x2xi32>, %c: memref<2x2xi32>) {
  // expected-note @below {{when applied to this op}}
  linalg.matmul ins(%a, %b : memref<2x2xi32>, memref<2x2xi32>) outs(%c : memref<2x2xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{promote failed to apply}}
    %t = transform.structured.promote %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @allocate_without_destination(%x: i32) -> tensor<2xi32> {
  // expected-note @below {{target payload op}}
  %r = tensor.splat %x : tensor<2xi32>
  return %r : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.splat"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to bufferize operation}}
    %t:2 = transform.structured.bufferize_to_allocation %op : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{either (packed_)num_threads or (packed_)tile_sizes must be specified}}
    %t:2 = transform.structured.tile_using_forall %root
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{expects 2 loop results}}
    %t:2 = transform.structured.fuse %root tile_sizes [2, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{expects iterator_interchange to be a permutation, found 0, 2}}
    %t = transform.structured.interchange %root iterator_interchange = [0, 2]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{invalid copy_back_op}}
    %t:3 = transform.structured.pad %root {copy_back_op = "memref.copy"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{expects transpose to be a permutation, found 1}}
    %t = transform.structured.hoist_pad %root by 1 loops, transpose by [1]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{"inner_perm" is not a valid permutation}}
    %t:3 = transform.structured.pack_transpose %root with_compute_op(%root) inner_perm = [2]
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{unsupported alloc op}}
    %t:2 = transform.structured.bufferize_to_allocation %root {alloc_op = "gpu.alloc"} : !transform.any_op
    transform.yield
  }
}
