// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s
// RUN: py-opt %s -split-input-file -o %t
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | diff %t -

// Partial tiles are padded to the tile sizes.
// CHECK-LABEL: func @pad(
//       CHECK:   tensor.pad {{.*}} nofold
//       CHECK:   linalg.matmul {{.*}} -> tensor<3x4xi32>
//       CHECK:   bufferization.materialize_in_destination
func.func @pad(%a: tensor<7x5xi32>, %b: tensor<5x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x5xi32>, tensor<5x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [3, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], nofold_flags = [1, 0, 0]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Static sizes are padded to multiples, by default with zeros.
// CHECK-LABEL: func @pad_to_multiple(
//       CHECK:   linalg.matmul {{.*}} : tensor<8x6xi32>, tensor<6x4xi32>
//       CHECK:   linalg.copy
func.func @pad_to_multiple(%a: tensor<7x5xi32>, %b: tensor<5x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x5xi32>, tensor<5x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %p:3 = transform.structured.pad %op pad_to_multiple_of [4, 2] {padding_dimensions = [0, 2], copy_back_op = "linalg.copy"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A string is parsed as a value of the element type.
// CHECK-LABEL: func @pad_maximum(
//       CHECK:   arith.constant -2147483648
//       CHECK:   to tensor<3x8xi32>
func.func @pad_maximum(%a: tensor<3x5xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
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
    %p:3 = transform.structured.pad %op pad_to_multiple_of [4] {padding_values = ["-2147483648", "0"], padding_dimensions = [1]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A dynamic size is rounded up at run time.
// CHECK-LABEL: func @pad_dynamic(
//       CHECK:   affine.apply
//       CHECK:   tensor.pad
//       CHECK:   linalg.matmul {{.*}} -> tensor<?x4xi32>
func.func @pad_dynamic(%a: tensor<?x3xi32>, %b: tensor<3x4xi32>, %c: tensor<?x4xi32>) -> tensor<?x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x3xi32>, tensor<3x4xi32>) outs(%c : tensor<?x4xi32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %p:3 = transform.structured.pad %op pad_to_multiple_of [4] use_prescribed_tensor_shapes {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Padding a loop extends each operand that it indexes.
// CHECK-LABEL: func @pad_loops(
//       CHECK:   linalg.conv_1d {{.*}} : tensor<10xi32>, tensor<3xi32>
func.func @pad_loops(%a: tensor<7xi32>, %b: tensor<3xi32>, %c: tensor<5xi32>) -> tensor<5xi32> {
  %r = linalg.conv_1d ins(%a, %b : tensor<7xi32>, tensor<3xi32>)
      outs(%c : tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_1d"]} in %root : (!transform.any_op) -> !transform.any_op
    %p:2 = transform.structured.pad_tiling_interface %op to padding_sizes [4] pad_to_multiple_of {padding_values = [0 : i32, 0 : i32, 0 : i32]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The left input does not depend on the inner loop, so it has one tile for each outer iteration.
// CHECK-LABEL: func @hoist_pad(
//       CHECK:   tensor.empty({{.*}}) : tensor<?x2x3xi32>
//       CHECK:   scf.for
//       CHECK:   tensor.pad
//       CHECK:   linalg.transpose
//       CHECK:   scf.for
//       CHECK:   scf.for
//       CHECK:   linalg.transpose
//       CHECK:   linalg.matmul
func.func @hoist_pad(%a: tensor<7x2xi32>, %b: tensor<2x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x2xi32>, tensor<2x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [3, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %pad = transform.get_producer_of_operand %p#0[0]
        : (!transform.any_op) -> !transform.any_op
    %h = transform.structured.hoist_pad %pad by 2 loops, transpose by [1, 0]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Both loops index the left input.
// CHECK-LABEL: func @hoist_pad_two_loops(
//       CHECK:   tensor.empty({{.*}}) : tensor<?x?x3x2xi32>
//       CHECK:   scf.for
//       CHECK:   scf.for
//       CHECK:   tensor.pad
func.func @hoist_pad_two_loops(%a: tensor<7x5xi32>, %b: tensor<5x2xi32>, %c: tensor<7x2xi32>) -> tensor<7x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x5xi32>, tensor<5x2xi32>) outs(%c : tensor<7x2xi32>) -> tensor<7x2xi32>
  return %r : tensor<7x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [3, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %pad = transform.get_producer_of_operand %p#0[0]
        : (!transform.any_op) -> !transform.any_op
    %h = transform.structured.hoist_pad %pad by 2 loops
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The original pad stays.
// CHECK-LABEL: func @packing_loop_nest(
//       CHECK:   scf.for
//       CHECK:   tensor.pad
//       CHECK:   tensor.insert_slice
//       CHECK:   scf.for
//       CHECK:   tensor.pad
func.func @packing_loop_nest(%a: tensor<7x2xi32>, %b: tensor<2x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x2xi32>, tensor<2x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_for %op tile_sizes [3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %pad = transform.get_producer_of_operand %p#0[0]
        : (!transform.any_op) -> !transform.any_op
    %h = transform.structured.hoist_pad.build_packing_loop_nest %pad above %t#1
        : (!transform.any_op, !transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Only the operands with partial tiles have a padding value.
// CHECK-LABEL: func @pack(
//       CHECK:   linalg.pack %arg0 padding_value
//       CHECK:   linalg.pack %arg2 inner_dims_pos = [0] inner_tiles = [2]
//       CHECK:   ["parallel", "parallel", "reduction", "parallel", "reduction"]
//       CHECK:   linalg.unpack
func.func @pack(%a: tensor<4x7xi32>, %b: tensor<7x5xi32>, %c: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x7xi32>, tensor<7x5xi32>) outs(%c : tensor<4x5xi32>) -> tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %packed = transform.structured.pack %op packed_sizes = [2, 0, 3]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A result is transposed together with its init.
// CHECK-LABEL: func @pack_transpose(
//       CHECK:   linalg.pack %arg2 outer_dims_perm = [1, 0]
//       CHECK:   linalg.unpack {{.*}} outer_dims_perm = [1, 0]
func.func @pack_transpose(%a: tensor<4x6xi32>, %b: tensor<6x5xi32>, %c: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xi32>, tensor<6x5xi32>) outs(%c : tensor<4x5xi32>) -> tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %packed = transform.structured.pack %op packed_sizes = [2, 0, 3]
        : (!transform.any_op) -> !transform.any_op
    %unpack = transform.get_consumers_of_result %packed[0]
        : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.pack_transpose %unpack with_compute_op(%packed) outer_perm = [1, 0]
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The loops are ordered k, m, n, and k is one padded tile.
// CHECK-LABEL: func @pack_greedily(
//       CHECK:   inner_tiles = [8, 2]
//       CHECK:   ["reduction", "parallel", "parallel", "reduction", "parallel", "parallel"]
func.func @pack_greedily(%a: tensor<4x5xi32>, %b: tensor<5x6xi32>, %c: tensor<4x6xi32>) -> tensor<4x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x5xi32>, tensor<5x6xi32>) outs(%c : tensor<4x6xi32>) -> tensor<4x6xi32>
  return %r : tensor<4x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.pack_greedily %op matmul_packed_sizes = [2, 3, 0] matmul_padded_sizes_next_multiple_of = [0, 0, 4] matmul_inner_dims_order = [1, 2, 0]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @lower_pack(
//       CHECK:   tensor.pad {{.*}} high[1, 1]
//       CHECK:   tensor.expand_shape
//       CHECK:   permutation = [2, 0, 3, 1]
func.func @lower_pack(%a: tensor<5x7xi32>, %c: tensor<2x3x4x2xi32>, %x: i32) -> tensor<2x3x4x2xi32> {
  %r = linalg.pack %a padding_value(%x : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %c : tensor<5x7xi32> -> tensor<2x3x4x2xi32>
  return %r : tensor<2x3x4x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.pack">
    %t:3 = transform.structured.lower_pack %op : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield
  }
}

// -----

// One tile needs no transpose.
// CHECK-LABEL: func @lower_pack_to_pad(
//       CHECK:   tensor.pad
//       CHECK:   tensor.insert_slice
func.func @lower_pack_to_pad(%a: tensor<3x7xi32>, %c: tensor<1x1x4x8xi32>, %x: i32) -> tensor<1x1x4x8xi32> {
  %r = linalg.pack %a padding_value(%x : i32) inner_dims_pos = [0, 1] inner_tiles = [4, 8] into %c : tensor<3x7xi32> -> tensor<1x1x4x8xi32>
  return %r : tensor<1x1x4x8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.pack">
    %t:3 = transform.structured.lower_pack %op : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @lower_unpack(
//       CHECK:   permutation = [1, 3, 0, 2]
//       CHECK:   tensor.collapse_shape
//       CHECK:   tensor.extract_slice
//       CHECK:   linalg.copy
func.func @lower_unpack(%a: tensor<2x3x4x2xi32>, %c: tensor<5x7xi32>) -> tensor<5x7xi32> {
  %r = linalg.unpack %a outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %c : tensor<2x3x4x2xi32> -> tensor<5x7xi32>
  return %r : tensor<5x7xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %t:4 = transform.structured.lower_unpack %op : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}

// -----

// One tile needs no transpose.
// CHECK-LABEL: func @lower_unpack_to_slice(
//   CHECK-NOT:   linalg.transpose
//       CHECK:   tensor.extract_slice %arg0[0, 0, 0, 0] [1, 1, 3, 7]
func.func @lower_unpack_to_slice(%a: tensor<1x1x4x8xi32>, %c: tensor<3x7xi32>) -> tensor<3x7xi32> {
  %r = linalg.unpack %a inner_dims_pos = [0, 1] inner_tiles = [4, 8] into %c : tensor<1x1x4x8xi32> -> tensor<3x7xi32>
  return %r : tensor<3x7xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %t:4 = transform.structured.lower_unpack %op : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}
