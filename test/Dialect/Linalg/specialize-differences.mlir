// RUN: py-opt %s -linalg-specialize-generic-ops -mlir-print-local-scope | FileCheck %s

// mlir-opt 22 misses these, or turns them into ops that compute something else.

// Permuted loops, swapped inputs and commuted operands.
// CHECK-LABEL: func @scrambled_pooling(
// CHECK-NEXT: %0 = linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<1x3x2xf32>
// CHECK-NEXT: return %0 :
func.func @scrambled_pooling(%x: tensor<1x7x2xf32>, %window: tensor<3xf32>, %out: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k, l) -> (j)>, affine_map<(i, j, k, l) -> (k, l * 2 + j, i)>, affine_map<(i, j, k, l) -> (k, l, i)>], iterator_types = ["parallel", "reduction", "parallel", "parallel"]}
      ins(%window, %x : tensor<3xf32>, tensor<1x7x2xf32>) outs(%out : tensor<1x3x2xf32>) {
  ^bb0(%unused: f32, %a: f32, %acc: f32):
    %m = arith.minimumf %a, %acc : f32
    linalg.yield %m : f32
  } -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}

// CHECK-LABEL: func @boolean_convolution(
// CHECK-NEXT: %0 = linalg.conv_1d ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<4xi1>
// CHECK-NEXT: return %0 :
func.func @boolean_convolution(%x: tensor<5xi1>, %w: tensor<2xi1>, %out: tensor<4xi1>) -> tensor<4xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : tensor<5xi1>, tensor<2xi1>) outs(%out : tensor<4xi1>) {
  ^bb0(%a: i1, %b: i1, %acc: i1):
    %p = arith.andi %a, %b : i1
    %s = arith.ori %acc, %p : i1
    linalg.yield %s : i1
  } -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// On i1, addi is exclusive or.
// CHECK-LABEL: func @parity(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// CHECK-NEXT: %1 = arith.muli %in, %in_0 : i1
// CHECK-NEXT: %2 = arith.addi %out, %1 : i1
// CHECK-NEXT: linalg.yield %2 : i1
// CHECK-NEXT: } -> tensor<4xi1>
// CHECK-NEXT: return %0 :
func.func @parity(%x: tensor<5xi1>, %w: tensor<2xi1>, %out: tensor<4xi1>) -> tensor<4xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : tensor<5xi1>, tensor<2xi1>) outs(%out : tensor<4xi1>) {
  ^bb0(%a: i1, %b: i1, %acc: i1):
    %p = arith.muli %a, %b : i1
    %s = arith.addi %acc, %p : i1
    linalg.yield %s : i1
  } -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// linalg.conv_1d has no dilation.
// CHECK-LABEL: func @dilated(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1 * 3)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return %0 :
func.func @dilated(%x: tensor<7xf32>, %w: tensor<2xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j * 3)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : tensor<7xf32>, tensor<2xf32>) outs(%out : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @transposed_unsigned_matmul(
// CHECK-NEXT: %0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) -> tensor<2x4xi32>
// CHECK-NEXT: return %0 :
func.func @transposed_unsigned_matmul(%x: tensor<3x2xi8>, %w: tensor<3x4xi8>, %out: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %w : tensor<3x2xi8>, tensor<3x4xi8>) outs(%out : tensor<2x4xi32>) {
  ^bb0(%a: i8, %b: i8, %acc: i32):
    %c = arith.extui %a : i8 to i32
    %d = arith.extui %b : i8 to i32
    %p = arith.muli %c, %d : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func @matmul_of_negation(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.negf %in : f32
// CHECK-NEXT: %2 = arith.mulf %1, %in_0 : f32
// CHECK-NEXT: %3 = arith.addf %out, %2 : f32
// CHECK-NEXT: linalg.yield %3 : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: return %0 :
func.func @matmul_of_negation(%x: tensor<2x3xf32>, %w: tensor<3x4xf32>, %out: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %w : tensor<2x3xf32>, tensor<3x4xf32>) outs(%out : tensor<2x4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %n = arith.negf %a : f32
    %p = arith.mulf %n, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: func @matmul_that_stores(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.mulf %in, %in_0 : f32
// CHECK-NEXT: memref.store %1, %arg3[] : memref<f32>
// CHECK-NEXT: %2 = arith.addf %out, %1 : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: return %0 :
func.func @matmul_that_stores(%x: tensor<2x3xf32>, %w: tensor<3x4xf32>, %out: tensor<2x4xf32>, %log: memref<f32>) -> tensor<2x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %w : tensor<2x3xf32>, tensor<3x4xf32>) outs(%out : tensor<2x4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    memref.store %p, %log[] : memref<f32>
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: func @fill_of_diagonal(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<3x3xf32>
// CHECK-NEXT: return %0 :
func.func @fill_of_diagonal(%s: f32, %out: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%s : f32) outs(%out : tensor<3x3xf32>) {
  ^bb0(%a: f32, %old: f32):
    linalg.yield %a : f32
  } -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// CHECK-LABEL: func @scalar_input(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg0 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return %0 :
func.func @scalar_input(%x: tensor<4xf32>, %s: f32) -> tensor<4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x, %s : tensor<4xf32>, f32) outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32, %old: f32):
    %d = arith.addf %a, %b : f32
    linalg.yield %d : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// linalg.transpose needs both operands to know the same sizes.
// CHECK-LABEL: func @transpose_of_unknown_size(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x3xf32>
// CHECK-NEXT: return %0 :
func.func @transpose_of_unknown_size(%x: tensor<?x2xf32>, %out: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<?x2xf32>) outs(%out : tensor<2x3xf32>) {
  ^bb0(%a: f32, %old: f32):
    linalg.yield %a : f32
  } -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
