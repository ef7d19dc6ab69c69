// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// mlir-opt 22 miscompiles each of these, or produces invalid IR.

// Filling inside the reduction loop would reset the sum in each iteration.
// CHECK-LABEL: func @fill_stays_outside_reduction(
//       CHECK:   linalg.fill
//       CHECK:   scf.for
//   CHECK-NOT:   linalg.fill
//       CHECK:   linalg.matmul
func.func @fill_stays_outside_reduction(%a: tensor<2x6xi32>, %b: tensor<6x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %seven = arith.constant 7 : i32
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  %r = linalg.matmul ins(%a, %b : tensor<2x6xi32>, tensor<6x3xi32>) outs(%f : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.fuse %op tile_sizes [0, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The loop writes only 6 of the 8 elements, so the others keep the value of the producer.
// CHECK-LABEL: func @producer_stays_as_init(
//       CHECK:   %[[SQUARES:.*]] = linalg.generic
//       CHECK:   scf.forall {{.*}} shared_outs(%arg3 = %[[SQUARES]])
func.func @producer_stays_as_init(%a: tensor<8xi32>, %c: tensor<8xi32>) -> tensor<8xi32> {
  %squares = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32>) outs(%c : tensor<8xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %x : i32
    linalg.yield %v : i32
  } -> tensor<8xi32>
  %r = scf.forall (%i) in (3) shared_outs(%out = %squares) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %tile = tensor.extract_slice %out[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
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
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The loop computes only 6 of the 8 elements, so it cannot replace the producer.
// CHECK-LABEL: func @partial_producer_is_not_yielded(
//       CHECK:   %[[SQUARES:.*]] = linalg.generic
//       CHECK:   return %{{.*}}, %[[SQUARES]] :
func.func @partial_producer_is_not_yielded(%a: tensor<8xi32>, %c: tensor<8xi32>) -> (tensor<8xi32>, tensor<8xi32>) {
  %squares = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32>) outs(%c : tensor<8xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %x : i32
    linalg.yield %v : i32
  } -> tensor<8xi32>
  %r = scf.forall (%i) in (3) shared_outs(%out = %a) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %tile = tensor.extract_slice %squares[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
    }
  }
  return %r, %squares : tensor<8xi32>, tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The slices have the size of an inner tile, but do not start at one.
// CHECK-LABEL: func @unaligned_unpack(
//       CHECK:   scf.forall
//       CHECK:   %[[TILES:.*]] = linalg.unpack
//       CHECK:   tensor.extract_slice %[[TILES]]
func.func @unaligned_unpack(%a: tensor<4x2xi32>, %c: tensor<8xi32>) -> tensor<8xi32> {
  %flat = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2] into %c : tensor<4x2xi32> -> tensor<8xi32>
  %r = scf.forall (%i) in (3) shared_outs(%out = %c) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2 + 1)>(%i)
    %tile = tensor.extract_slice %flat[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
    }
  }
  return %r : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The padded accumulator is unpadded at its own origin, not at the offset of the tile.
// CHECK-LABEL: func @hoist_padded_accumulator(
//       CHECK:   tensor.pad
//       CHECK:   %[[LOOP:.*]]:2 = scf.for {{.*}} tensor<3x2xi32>)
//       CHECK:   tensor.extract_slice %[[LOOP]]#1[0, 0]
func.func @hoist_padded_accumulator(%a: tensor<7x4xi32>, %b: tensor<4x2xi32>, %c: tensor<7x2xi32>) -> tensor<7x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x4xi32>, tensor<4x2xi32>) outs(%c : tensor<7x2xi32>) -> tensor<7x2xi32>
  return %r : tensor<7x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [3, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %pad = transform.get_producer_of_operand %p#0[2]
        : (!transform.any_op) -> !transform.any_op
    transform.apply_licm to %t#2 : !transform.any_op
    %h = transform.structured.hoist_pad %pad by 1 loops
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The tile is transposed back with the inverse permutation.
// CHECK-LABEL: func @hoist_rotated_tiles(
//       CHECK:   permutation = [1, 2, 0]
//       CHECK:   permutation = [2, 0, 1]
func.func @hoist_rotated_tiles(%a: tensor<5x3x4xi32>, %c: tensor<5x3x4xi32>) -> tensor<5x3x4xi32> {
  %r = linalg.copy ins(%a : tensor<5x3x4xi32>) outs(%c : tensor<5x3x4xi32>) -> tensor<5x3x4xi32>
  return %r : tensor<5x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_for %op tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %p:3 = transform.structured.pad %t#0 {padding_values = [0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %pad = transform.get_producer_of_operand %p#0[0]
        : (!transform.any_op) -> !transform.any_op
    %h = transform.structured.hoist_pad %pad by 1 loops, transpose by [1, 2, 0]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A full tile of one input would run past the partial tile of the other.
// CHECK-LABEL: func @promote_partial_tiles(
//   CHECK-NOT:   linalg.fill
//       CHECK:   linalg.matmul ins(%subview
func.func @promote_partial_tiles(%a: memref<5x4xi32>, %b: memref<4x2xi32>, %c: memref<5x2xi32>) {
  linalg.matmul ins(%a, %b : memref<5x4xi32>, memref<4x2xi32>) outs(%c : memref<5x2xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [2, 0, 3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p = transform.structured.promote %t#0 {operands_to_promote = [0], use_full_tiles_by_default}
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The result keeps the size of the init.
// CHECK-LABEL: func @unpad_compound_subscript(
//       CHECK:   linalg.generic
//       CHECK:   tensor.extract_slice
func.func @unpad_compound_subscript(%a: tensor<3x2xi32>, %c: tensor<3x4xi32>) -> tensor<?x?xi32> {
  %rows = tensor.cast %a : tensor<3x2xi32> to tensor<?x2xi32>
  %init = tensor.cast %c : tensor<3x4xi32> to tensor<?x?xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, i + j)>], iterator_types = ["parallel", "parallel"]}
      ins(%rows : tensor<?x2xi32>) outs(%init : tensor<?x?xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %p:2 = transform.structured.pad_tiling_interface %op to padding_sizes [4] pad_to_multiple_of
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The empty tile of the last thread starts at the end of the tensor, not beyond it.
// CHECK-LABEL: func @idle_thread(
//       CHECK:   %[[OFFSET:.*]] = affine.min
//       CHECK:   tensor.extract_slice %arg0[%[[OFFSET]], 0]
func.func @idle_thread(%a: tensor<5x2xi32>, %b: tensor<2x2xi32>, %c: tensor<5x2xi32>) -> tensor<5x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<5x2xi32>, tensor<2x2xi32>) outs(%c : tensor<5x2xi32>) -> tensor<5x2xi32>
  return %r : tensor<5x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_forall %op num_threads [4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Each image of the batch gets the filter.
// CHECK-LABEL: func @img2col_depthwise_batch(
//       CHECK:   linalg.batch_matvec {{.*}} : tensor<4x6x6xi32>, tensor<4x6xi32>
func.func @img2col_depthwise_batch(%a: tensor<2x5x7x2xi32>, %b: tensor<3x2x2xi32>, %c: tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32> {
  %r = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<2x5x7x2xi32>, tensor<3x2x2xi32>)
      outs(%c : tensor<2x2x3x2xi32>) -> tensor<2x2x3x2xi32>
  return %r : tensor<2x2x3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// NaN would be poison for this maximum, so the partial results start at minus infinity.
// CHECK-LABEL: func @neutral_without_nan(
//       CHECK:   arith.constant 0xFF800000
func.func @neutral_without_nan(%a: tensor<2x4xf32>, %c: tensor<2xf32>) -> tensor<2xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x4xf32>) outs(%c : tensor<2xf32>) {
  ^bb0(%x: f32, %old: f32):
    %v = arith.maxnumf %x, %old fastmath<nnan> : f32
    linalg.yield %v : f32
  } -> tensor<2xf32>
  return %r : tensor<2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The destination of the copy has the rank of the source.
// CHECK-LABEL: func @rank_reducing_insertion(
//       CHECK:   tensor.extract_slice
//       CHECK:   linalg.copy
//       CHECK:   tensor.insert_slice
func.func @rank_reducing_insertion(%a: tensor<3xi32>, %c: tensor<2x8xi32>) -> tensor<2x8xi32> {
  %r = tensor.insert_slice %a into %c[1, 1] [1, 3] [1, 2] : tensor<3xi32> into tensor<2x8xi32>
  return %r : tensor<2x8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.insert_slice_to_copy %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The op that computes the padding in the buffer has no result.
// CHECK-LABEL: func @allocate_computed_padding(
//       CHECK:   memref.alloc() : memref<6xi32, 3>
//       CHECK:   linalg.generic
//       CHECK:   memref.copy
//       CHECK:   bufferization.to_tensor %alloc restrict writable
func.func @allocate_computed_padding(%a: tensor<3xi32>) -> tensor<6xi32> {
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
    %t:2 = transform.structured.bufferize_to_allocation %op {memory_space = 3, memcpy_op = "memref.copy"} : !transform.any_op
    transform.yield
  }
}
