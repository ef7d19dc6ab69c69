// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s
// RUN: py-opt %s -split-input-file -o %t
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | diff %t -

// The loop is normalized, and only the last tile is partial.
// CHECK-LABEL: func @forall_sizes(
//       CHECK:   scf.forall (%arg3, %arg4) in (3, 3)
//       CHECK:   affine.min
//       CHECK:   linalg.matmul {{.*}} -> tensor<?x2xi32>
//       CHECK:   mapping = [#gpu.block<y>, #gpu.block<x>]
func.func @forall_sizes(%a: tensor<7x3xi32>, %b: tensor<3x6xi32>, %c: tensor<7x6xi32>) -> tensor<7x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x3xi32>, tensor<3x6xi32>) outs(%c : tensor<7x6xi32>) -> tensor<7x6xi32>
  return %r : tensor<7x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_forall %op tile_sizes [3, 2] (mapping = [#gpu.block<y>, #gpu.block<x>])
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A thread may start beyond a dynamic size, so its tile may be empty.
// CHECK-LABEL: func @forall_threads(
//       CHECK:   scf.forall (%arg3) in (2)
//       CHECK:   affine.min
//       CHECK:   affine.max
func.func @forall_threads(%a: tensor<?x3xi32>, %b: tensor<3x4xi32>, %c: tensor<?x4xi32>) -> tensor<?x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x3xi32>, tensor<3x4xi32>) outs(%c : tensor<?x4xi32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_forall %op num_threads [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Sizes may be parameters.
// CHECK-LABEL: func @parameters(
//       CHECK:   scf.forall (%arg3, %arg4) in (4, 3)
//       CHECK:   scf.for {{.*}} step %c2
func.func @parameters(%a: tensor<8x4xi32>, %b: tensor<4x6xi32>, %c: tensor<8x6xi32>) -> tensor<8x6xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<8x4xi32>, tensor<4x6xi32>) outs(%c : tensor<8x6xi32>) -> tensor<8x6xi32>
  return %r : tensor<8x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %two = transform.param.constant 2 : i64 -> !transform.param<i64>
    %sizes = transform.merge_handles %two, %two : !transform.param<i64>
    %t:2 = transform.structured.tile_using_forall %op tile_sizes *(%sizes) : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %u:2 = transform.structured.tile_using_for %t#0 tile_sizes [0, 0, %two] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Producers are fused transitively.
// CHECK-LABEL: func @fuse(
//       CHECK:   scf.for {{.*}} step %c2
//       CHECK:   scf.for {{.*}} step %c3
//       CHECK:   linalg.fill
//       CHECK:   linalg.matmul
//       CHECK:   linalg.add
func.func @fuse(%a: tensor<7x3xi32>, %b: tensor<3x6xi32>, %c: tensor<7x6xi32>) -> tensor<7x6xi32> {
  %seven = arith.constant 7 : i32
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<7x6xi32>) -> tensor<7x6xi32>
  %m = linalg.matmul ins(%a, %b : tensor<7x3xi32>, tensor<3x6xi32>) outs(%f : tensor<7x6xi32>) -> tensor<7x6xi32>
  %r = linalg.add ins(%m, %c : tensor<7x6xi32>, tensor<7x6xi32>) outs(%c : tensor<7x6xi32>) -> tensor<7x6xi32>
  return %r : tensor<7x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.fuse %op tile_sizes [3, 2] interchange [1, 0]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The producer of an init moves into the loop.
// CHECK-LABEL: func @fuse_init(
//       CHECK:   scf.forall {{.*}} shared_outs(%arg5 = %arg2)
//       CHECK:   linalg.fill
//       CHECK:   linalg.matmul
func.func @fuse_init(%a: tensor<6x3xi32>, %b: tensor<3x6xi32>, %c: tensor<6x6xi32>) -> tensor<6x6xi32> {
  %seven = arith.constant 7 : i32
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<6x6xi32>) -> tensor<6x6xi32>
  %r = linalg.matmul ins(%a, %b : tensor<6x3xi32>, tensor<3x6xi32>) outs(%f : tensor<6x6xi32>) -> tensor<6x6xi32>
  return %r : tensor<6x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.fuse %op tile_sizes [3, 2] {use_forall}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// With `apply_cleanup`, fusion continues through a reshape.
// CHECK-LABEL: func @fuse_through_reshape(
//       CHECK:   scf.for
//       CHECK:   linalg.add {{.*}} -> tensor<4xi32>
//       CHECK:   tensor.expand_shape
//       CHECK:   linalg.mul
func.func @fuse_through_reshape(%a: tensor<12xi32>, %c: tensor<3x4xi32>) -> tensor<3x4xi32> {
  %twice = linalg.add ins(%a, %a : tensor<12xi32>, tensor<12xi32>) outs(%a : tensor<12xi32>) -> tensor<12xi32>
  %rows = tensor.expand_shape %twice [[0, 1]] output_shape [3, 4] : tensor<12xi32> into tensor<3x4xi32>
  %r = linalg.mul ins(%rows, %c : tensor<3x4xi32>, tensor<3x4xi32>) outs(%c : tensor<3x4xi32>) -> tensor<3x4xi32>
  return %r : tensor<3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.fuse %op tile_sizes [1] {apply_cleanup}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The tiles of a loop that this script created cover its result, even if that is dynamic.
// CHECK-LABEL: func @into_forall(
//       CHECK:   scf.forall {{.*}} shared_outs(%arg4 = %arg2)
//       CHECK:   linalg.fill
//       CHECK:   linalg.matmul
func.func @into_forall(%a: tensor<?x3xi32>, %b: tensor<3x6xi32>, %c: tensor<?x6xi32>) -> tensor<?x6xi32> {
  %seven = arith.constant 7 : i32
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<?x6xi32>) -> tensor<?x6xi32>
  %r = linalg.matmul ins(%a, %b : tensor<?x3xi32>, tensor<3x6xi32>) outs(%f : tensor<?x6xi32>) -> tensor<?x6xi32>
  return %r : tensor<?x6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_forall %op tile_sizes [3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %u:2 = transform.structured.fuse_into_containing_op %fill into %t#1
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// A later user of the producer gets a new result of the loop.
// CHECK-LABEL: func @yield_producer(
//       CHECK:   %[[LOOP:.*]]:2 = scf.forall
//       CHECK:   linalg.generic
//       CHECK:   return %[[LOOP]]#0, %[[LOOP]]#1
func.func @yield_producer(%a: tensor<8xi32>, %c: tensor<8xi32>) -> (tensor<8xi32>, tensor<8xi32>) {
  %squares = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32>) outs(%c : tensor<8xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %x : i32
    linalg.yield %v : i32
  } -> tensor<8xi32>
  %r = scf.forall (%i) in (4) shared_outs(%out = %a) -> tensor<8xi32> {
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

// An op that cannot be tiled is cloned.
// CHECK-LABEL: func @clone_producer(
//       CHECK:   scf.forall
//       CHECK:   tensor.splat
func.func @clone_producer(%a: tensor<8xi32>, %c: tensor<8xi32>, %x: i32) -> tensor<8xi32> {
  %splat = tensor.splat %x : tensor<8xi32>
  %r = scf.forall (%i) in (4) shared_outs(%out = %a) -> tensor<8xi32> {
    %offset = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %tile = tensor.extract_slice %splat[%offset] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%offset] [2] [1] : tensor<2xi32> into tensor<8xi32>
    }
  }
  return %r : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.splat"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %u:2 = transform.structured.fuse_into_containing_op %op into %loop
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Only dynamic loops are tiled.
// CHECK-LABEL: func @scalarize(
//       CHECK:   scf.for
//       CHECK:   linalg.matmul {{.*}} -> tensor<1x4xi32>
func.func @scalarize(%a: tensor<?x3xi32>, %b: tensor<3x4xi32>, %c: tensor<?x4xi32>) -> tensor<?x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x3xi32>, tensor<3x4xi32>) outs(%c : tensor<?x4xi32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.scalarize %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Each position in the tile has its own partial result.
// CHECK-LABEL: func @reduction_for(
//       CHECK:   linalg.fill {{.*}} -> tensor<3x4xi32>
//       CHECK:   scf.for
//       CHECK:   iterator_types = ["parallel", "parallel"]
//       CHECK:   linalg.reduce
func.func @reduction_for(%a: tensor<3x10xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x10xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Each thread has its own partial result.
// CHECK-LABEL: func @reduction_threads(
//       CHECK:   arith.constant -2147483648
//       CHECK:   linalg.fill {{.*}} -> tensor<3x2xi32>
//       CHECK:   scf.forall
//       CHECK:   linalg.reduce
func.func @reduction_threads(%a: tensor<3x10xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x10xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.maxsi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.tile_reduction_using_forall %op by num_threads = [0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// Each tile has its own partial result.
// CHECK-LABEL: func @reduction_forall(
//       CHECK:   linalg.fill {{.*}} -> tensor<2x3x3xi32>
//       CHECK:   scf.forall
//       CHECK:   linalg.matmul
//       CHECK:   linalg.reduce
func.func @reduction_forall(%a: tensor<2x7xi32>, %b: tensor<7x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x7xi32>, tensor<7x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.tile_reduction_using_forall %op reduction_dims = [2] by tile_sizes = [0, 0, 3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The outer part of the reduction becomes parallel.
// CHECK-LABEL: func @split_reduction(
//       CHECK:   into tensor<2x4x2xi32>
//       CHECK:   linalg.fill {{.*}} -> tensor<2x3x4xi32>
//       CHECK:   ["parallel", "parallel", "parallel", "reduction"]
//       CHECK:   ["parallel", "parallel", "reduction"]
func.func @split_reduction(%a: tensor<2x8xi32>, %b: tensor<8x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x8xi32>, tensor<8x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.split_reduction %op {split_factor = 4, insert_split_dimension = 2}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The inner part of the reduction becomes parallel.
// CHECK-LABEL: func @split_inner(
//       CHECK:   into tensor<3x2x4xi32>
//       CHECK:   arith.constant 1 : i32
func.func @split_inner(%a: tensor<3x8xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x8xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.muli %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.split_reduction %op {split_factor = 4, insert_split_dimension = 1, inner_parallel}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The inputs keep their shapes.
// CHECK-LABEL: func @split_scaled(
//   CHECK-NOT:   tensor.expand_shape
//       CHECK:   bufferization.alloc_tensor() : tensor<2x3x2xi32>
func.func @split_scaled(%a: tensor<2x8xi32>, %b: tensor<8x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x8xi32>, tensor<8x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:4 = transform.structured.split_reduction %op {split_factor = 4, insert_split_dimension = 2, use_scaling_algorithm, use_alloc}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The second part accumulates into the result of the first.
// CHECK-LABEL: func @split(
//       CHECK:   linalg.matmul {{.*}} : tensor<2x3xi32>, tensor<3x3xi32>
//       CHECK:   linalg.matmul {{.*}} : tensor<2x5xi32>, tensor<5x3xi32>
func.func @split(%a: tensor<2x8xi32>, %b: tensor<8x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x8xi32>, tensor<8x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.split %op after 3 {dimension = 2} : !transform.any_op
    transform.yield
  }
}

// -----

// 11 is 1 * 2 + 3 * 3.
// CHECK-LABEL: func @multitile_parameters(
//       CHECK:   linalg.matmul {{.*}} -> tensor<2x2xi32>
//       CHECK:   scf.for {{.*}} to %c9 step %c3
func.func @multitile_parameters(%a: tensor<11x2xi32>, %b: tensor<2x2xi32>, %c: tensor<11x2xi32>) -> tensor<11x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<11x2xi32>, tensor<2x2xi32>) outs(%c : tensor<11x2xi32>) -> tensor<11x2xi32>
  return %r : tensor<11x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %size:3 = transform.structured.multitile_sizes %op {dimension = 0, target_size = 3} : (!transform.any_op) -> !transform.param<i64>
    %parts = transform.structured.split %op after %size#2 {dimension = 0} : !transform.any_op, !transform.param<i64>
    %part:2 = transform.split_handle %parts
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %t:2 = transform.structured.tile_using_for %part#1 tile_sizes [%size#1] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The sizes are computed at run time.
// CHECK-LABEL: func @multitile_ops(
//       CHECK:   cf.assert
//       CHECK:   linalg.matmul
//       CHECK:   linalg.matmul
func.func @multitile_ops(%a: tensor<11x2xi32>, %b: tensor<2x2xi32>, %c: tensor<11x2xi32>) -> tensor<11x2xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<11x2xi32>, tensor<2x2xi32>) outs(%c : tensor<11x2xi32>) -> tensor<11x2xi32>
  return %r : tensor<11x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %size:3 = transform.structured.multitile_sizes %op {dimension = 0, target_size = 3} : (!transform.any_op) -> !transform.any_op
    %parts = transform.structured.split %op after %size#2 {dimension = 0} : !transform.any_op, !transform.any_op
    transform.yield
  }
}

// -----

// 13 is 2 * 5 + 2 + 1.
// CHECK-LABEL: func @continuous_parameters(
//       CHECK:   linalg.matmul {{.*}} -> tensor<10x3xi32>
//       CHECK:   linalg.matmul {{.*}} -> tensor<2x3xi32>
//       CHECK:   linalg.matmul {{.*}} -> tensor<1x3xi32>
func.func @continuous_parameters(%a: tensor<13x3xi32>, %b: tensor<3x3xi32>, %c: tensor<13x3xi32>) -> tensor<13x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<13x3xi32>, tensor<3x3xi32>) outs(%c : tensor<13x3xi32>) -> tensor<13x3xi32>
  return %r : tensor<13x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiles, %chunks = transform.structured.continuous_tile_sizes %op {dimension = 0, target_size = 5} : (!transform.any_op) -> !transform.param<i64>
    %parts = transform.structured.split %op after %chunks {dimension = 0, multiway} : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}

// -----

// 13 is 2 * 5 + 2 + 1.
// CHECK-LABEL: func @continuous_ops(
//       CHECK:   linalg.matmul {{.*}} -> tensor<10x3xi32>
//       CHECK:   linalg.matmul {{.*}} -> tensor<2x3xi32>
//       CHECK:   linalg.matmul {{.*}} -> tensor<1x3xi32>
func.func @continuous_ops(%a: tensor<13x3xi32>, %b: tensor<3x3xi32>, %c: tensor<13x3xi32>) -> tensor<13x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<13x3xi32>, tensor<3x3xi32>) outs(%c : tensor<13x3xi32>) -> tensor<13x3xi32>
  return %r : tensor<13x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiles, %chunks = transform.structured.continuous_tile_sizes %op {dimension = 0, target_size = 5} : (!transform.any_op) -> !transform.any_op
    %parts = transform.structured.split %op after %chunks {dimension = 0, multiway} : !transform.any_op, !transform.any_op
    transform.yield
  }
}
