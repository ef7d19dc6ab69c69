// RUN: py-opt %s -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @generic(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = ["parallel", "parallel"]} ins(%arg2 : f32) outs(%arg0 : tensor<4x8xf32>) attrs =  {tag} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = linalg.index 1 : index
// CHECK-NEXT: linalg.yield %in {tag} : f32
// CHECK-NEXT: } -> tensor<4x8xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg1 : memref<4x8xf32>) outs(%arg3 : memref<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0 :
func.func @generic(%a: tensor<4x8xf32>, %m: memref<4x8xf32>, %s: f32, %n: memref<4xf32>) -> tensor<4x8xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      ins(%s : f32) outs(%a : tensor<4x8xf32>) attrs = {tag} {
  ^bb0(%x: f32, %acc: f32):
    %i = linalg.index 1 : index
    linalg.yield %x {tag} : f32
  } -> tensor<4x8xf32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%m : memref<4x8xf32>) outs(%n : memref<4xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  }
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: func @contractions(
// CHECK-NEXT: %0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg2 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg3, %arg3 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%arg4 : tensor<4x4xi32>) -> tensor<4x4xi32>
// CHECK-NEXT: %2 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<2x4x4xf32>) outs(%arg1 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
// CHECK-NEXT: %3 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>] ins(%arg1, %arg0 : tensor<2x4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %4 = linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>] {tag} ins(%arg0, %arg2 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return
func.func @contractions(%a: tensor<4x4xf32>, %b: tensor<2x4x4xf32>, %v: tensor<4xf32>, %q: tensor<4x4xi8>, %w: tensor<4x4xi32>) {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%q, %q : tensor<4x4xi8>, tensor<4x4xi8>) outs(%w : tensor<4x4xi32>) -> tensor<4x4xi32>
  %2 = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<4x4xf32>, tensor<2x4x4xf32>) outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  %3 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%b, %a : tensor<2x4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %4 = linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>] {tag} ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: func @elementwise(
// CHECK-NEXT: %0 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %1 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %2 = linalg.add ins(%arg0, %arg2 : tensor<4x4xf32>, f32) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: linalg.copy {functions = [#linalg.unary_fn<exp>, #linalg.binary_fn<add>, #linalg.ternary_fn<select>]} ins(%arg3 : memref<4xf32>) outs(%arg3 : memref<4xf32>)
// CHECK-NEXT: return
func.func @elementwise(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %s: f32, %m: memref<4xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.add ins(%a, %s : tensor<4x4xf32>, f32) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.copy {functions = [#linalg.unary_fn<exp>, #linalg.binary_fn<add>, #linalg.ternary_fn<select>]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}

// A body of one op, on the arguments in their usual order, prints in short form.
// CHECK-LABEL: func @map_and_reduce(
// CHECK-NEXT: %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<nnan>} } ins(%arg0, %arg0 : tensor<4x8xf32>, tensor<4x8xf32>) outs(%arg0 : tensor<4x8xf32>)
// CHECK-NEXT: linalg.map { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg2, %arg2 : memref<4xi32>, memref<4xi32>) outs(%arg2 : memref<4xi32>)
// CHECK-NEXT: %mapped_0 = linalg.map ins(%arg0, %arg0 : tensor<4x8xf32>, tensor<4x8xf32>) outs(%arg0 : tensor<4x8xf32>) {tag}
// CHECK-NEXT: (%in: f32, %in_2: f32, %init: f32) {
// CHECK-NEXT: %0 = arith.subf %in_2, %in : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %reduced = linalg.reduce { arith.addf } ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]
// CHECK-NEXT: %reduced_1:2 = linalg.reduce ins(%arg0, %arg0 : tensor<4x8xf32>, tensor<4x8xf32>) outs(%arg1, %arg1 : tensor<4xf32>, tensor<4xf32>) dimensions = [1]
// CHECK-NEXT: (%in: f32, %in_2: f32, %init: f32, %init_3: f32) {
// CHECK-NEXT: linalg.yield %in, %init_3 : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @map_and_reduce(%a: tensor<4x8xf32>, %v: tensor<4xf32>, %m: memref<4xi32>) {
  %0 = linalg.map { arith.addf {fastmath = #arith.fastmath<nnan>} } ins(%a, %a : tensor<4x8xf32>, tensor<4x8xf32>) outs(%a : tensor<4x8xf32>)
  linalg.map { arith.muli } ins(%m, %m : memref<4xi32>, memref<4xi32>) outs(%m : memref<4xi32>)
  %1 = linalg.map ins(%a, %a : tensor<4x8xf32>, tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) {tag} (%x: f32, %y: f32, %old: f32) {
    %d = arith.subf %y, %x : f32
    linalg.yield %d : f32
  }
  %2 = linalg.reduce ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [1] (%x: f32, %acc: f32) {
    %s = arith.addf %acc, %x : f32
    linalg.yield %s : f32
  }
  %3:2 = linalg.reduce ins(%a, %a : tensor<4x8xf32>, tensor<4x8xf32>) outs(%v, %v : tensor<4xf32>, tensor<4xf32>) dimensions = [1] (%x: f32, %y: f32, %p: f32, %q: f32) {
    linalg.yield %x, %q : f32, f32
  }
  return
}

// CHECK-LABEL: func @rearranging(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<8x4xf32>) permutation = [1, 0]
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4x8xf32>) dimensions = [1]  {tag}
// CHECK-NEXT: return
func.func @rearranging(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>, %v: tensor<4xf32>) {
  %0 = linalg.transpose ins(%a : tensor<4x8xf32>) outs(%b : tensor<8x4xf32>) permutation = [1, 0]
  %1 = linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x8xf32>) dimensions = [1] {tag}
  return
}

// CHECK-LABEL: func @relayout(
// CHECK-NEXT: %pack = linalg.pack %arg0 padding_value(%arg3 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<5x8xf32> -> tensor<4x3x2x2xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg2 inner_dims_pos = [1] inner_tiles = [%arg4] into %arg0 {tag} : tensor<5x?x?xf32> -> tensor<5x8xf32>
// CHECK-NEXT: return
func.func @relayout(%a: tensor<5x8xf32>, %p: tensor<4x3x2x2xf32>, %d: tensor<5x?x?xf32>, %s: f32, %n: index) {
  %0 = linalg.pack %a padding_value(%s : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %p : tensor<5x8xf32> -> tensor<4x3x2x2xf32>
  %1 = linalg.unpack %d inner_dims_pos = [1] inner_tiles = [%n] into %a {tag} : tensor<5x?x?xf32> -> tensor<5x8xf32>
  return
}

// CHECK-LABEL: func @composite(
// CHECK-NEXT: %0 = linalg.softmax dimension(3) ins(%arg2 : tensor<1x6x6x5xf32>) outs(%arg2 : tensor<1x6x6x5xf32>) -> tensor<1x6x6x5xf32>
// CHECK-NEXT: linalg.softmax dimension(0) ins(%arg5 : memref<4xf32>) outs(%arg5 : memref<4xf32>)
// CHECK-NEXT: %1 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg0 : tensor<2x3x3x5xf32>) outs(%arg1 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
// CHECK-NEXT: %2 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg2 : tensor<1x6x6x5xf32>) outs(%arg3 : tensor<6x6x1x1x1x5xf32>) -> tensor<6x6x1x1x1x5xf32>
// CHECK-NEXT: %3 = linalg.winograd_output_transform fmr(F_4_3) ins(%arg3 : tensor<6x6x1x1x1x5xf32>) outs(%arg4 : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
// CHECK-NEXT: return
func.func @composite(%f: tensor<2x3x3x5xf32>, %g: tensor<6x6x5x2xf32>, %x: tensor<1x6x6x5xf32>, %t: tensor<6x6x1x1x1x5xf32>, %y: tensor<1x4x4x5xf32>, %m: memref<4xf32>) {
  %0 = linalg.softmax dimension(3) ins(%x : tensor<1x6x6x5xf32>) outs(%x : tensor<1x6x6x5xf32>) -> tensor<1x6x6x5xf32>
  linalg.softmax dimension(0) ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  %1 = linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<2x3x3x5xf32>) outs(%g : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  %2 = linalg.winograd_input_transform fmr(F_4_3) ins(%x : tensor<1x6x6x5xf32>) outs(%t : tensor<6x6x1x1x1x5xf32>) -> tensor<6x6x1x1x1x5xf32>
  %3 = linalg.winograd_output_transform fmr(F_4_3) ins(%t : tensor<6x6x1x1x1x5xf32>) outs(%y : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
  return
}
