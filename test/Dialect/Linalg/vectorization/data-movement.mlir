// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @pack(
// CHECK: vector.shape_cast {{.*}} : vector<4x6xi32> to vector<2x2x2x3xi32>
func.func @pack(%a: tensor<3x5xi32>, %init: tensor<2x2x2x3xi32>) -> tensor<2x2x2x3xi32> {
  %value = arith.constant 7 : i32
  %r = linalg.pack %a padding_value(%value : i32) outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %init : tensor<3x5xi32> -> tensor<2x2x2x3xi32>
  return %r : tensor<2x2x2x3xi32>
}

// CHECK-LABEL: func @unpack(
// CHECK: vector.transpose {{.*}}, [1, 2, 0, 3]
// CHECK-NOT: vector.mask
func.func @unpack(%a: tensor<2x2x2x3xi32>, %init: tensor<3x5xi32>) -> tensor<3x5xi32> {
  %r = linalg.unpack %a outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %init : tensor<2x2x2x3xi32> -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack", "linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @masked_pack(
// CHECK: vector.mask {{.*}} vector<4x9xi32>
// CHECK: vector.mask {{.*}} vector.transfer_write
func.func @masked_pack(%a: tensor<3x5xi32>, %init: tensor<2x2x2x3xi32>) -> tensor<2x2x2x3xi32> {
  %value = arith.constant 7 : i32
  %r = linalg.pack %a padding_value(%value : i32) outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %init : tensor<3x5xi32> -> tensor<2x2x2x3xi32>
  return %r : tensor<2x2x2x3xi32>
}

// CHECK-LABEL: func @masked_unpack(
// CHECK-COUNT-2: vector.mask
func.func @masked_unpack(%a: tensor<2x2x2x3xi32>, %init: tensor<3x5xi32>) -> tensor<3x5xi32> {
  %r = linalg.unpack %a outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %init : tensor<2x2x2x3xi32> -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pack", "linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [3, 2, 2, 3] : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @pad(
// CHECK: vector.mask {{.*}} vector<4x8xi32>
// CHECK: tensor.empty
// CHECK: vector.mask {{.*}} vector.transfer_write
func.func @pad(%a: tensor<2x3xi32>, %value: i32) -> tensor<4x5xi32> {
  %r = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, 8] : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @insert(
// CHECK-NOT: vector.mask
// CHECK: transfer_write {{.*}} : vector<2x3xi32>, tensor<4x5xi32>
func.func @insert(%a: tensor<2x3xi32>, %b: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = tensor.insert_slice %a into %b[1, 2] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

// CHECK-LABEL: func @insert_drops_inner_dimension(
// CHECK: transfer_write {{.*}} permutation_map
func.func @insert_drops_inner_dimension(%a: tensor<3xi32>, %b: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = tensor.insert_slice %a into %b[1, 2] [3, 1] [1, 1] : tensor<3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

// Only the slice may be written, so the mask has the sizes of the source.
// CHECK-LABEL: func @masked_insert(
// CHECK: vector.transfer_read
// CHECK: vector.create_mask %c2{{.*}}, %c3{{.*}} : vector<4x4xi1>
// CHECK: vector.transfer_write
func.func @masked_insert(%a: tensor<2x3xi32>, %b: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = tensor.insert_slice %a into %b[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

// CHECK-LABEL: func @insert_into_fill(
// CHECK: vector.transfer_read {{.*}}, %arg1
// CHECK-NOT: vector.create_mask
// CHECK: vector.transfer_write
func.func @insert_into_fill(%a: tensor<2x3xi32>, %value: i32) -> tensor<4x5xi32> {
  %empty = tensor.empty() : tensor<4x5xi32>
  %fill = linalg.fill ins(%value : i32) outs(%empty : tensor<4x5xi32>) -> tensor<4x5xi32>
  %r = tensor.insert_slice %a into %fill[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

// CHECK-LABEL: func @insert_into_fill_at_offset(
// CHECK: vector.transfer_read
// CHECK: vector.mask {{.*}} vector.transfer_write
func.func @insert_into_fill_at_offset(%a: tensor<2x3xi32>, %value: i32) -> tensor<4x5xi32> {
  %empty = tensor.empty() : tensor<4x5xi32>
  %fill = linalg.fill ins(%value : i32) outs(%empty : tensor<4x5xi32>) -> tensor<4x5xi32>
  %r = tensor.insert_slice %a into %fill[2, 2] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, 4] : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @read_of_pad(
// CHECK-NOT: tensor.pad
// CHECK: transfer_read %arg0
func.func @read_of_pad(%a: tensor<2x3xi32>, %value: i32) -> vector<4x5xi32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %r = vector.transfer_read %p[%c0, %c0], %value : tensor<4x5xi32>, vector<4x5xi32>
  return %r : vector<4x5xi32>
}

// CHECK-LABEL: func @read_of_padded_row(
// CHECK: tensor.pad
func.func @read_of_padded_row(%a: tensor<2x3xi32>, %value: i32) -> vector<5xi32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %p = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %r = vector.transfer_read %p[%c3, %c0], %value : tensor<4x5xi32>, vector<5xi32>
  return %r : vector<5xi32>
}

// CHECK-LABEL: func @read_of_low_pad(
// CHECK: tensor.pad
func.func @read_of_low_pad(%a: tensor<2x3xi32>, %value: i32) -> vector<4x5xi32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %a low[1, 0] high[1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %r = vector.transfer_read %p[%c0, %c0], %value : tensor<4x5xi32>, vector<4x5xi32>
  return %r : vector<4x5xi32>
}

// CHECK-LABEL: func @write_to_pad(
// CHECK: transfer_write %arg2, %arg0
// CHECK-NEXT: return
func.func @write_to_pad(%a: tensor<2x3xi32>, %value: i32, %v: vector<4x5xi32>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %w = vector.transfer_write %v, %p[%c0, %c0] : vector<4x5xi32>, tensor<4x5xi32>
  %r = tensor.extract_slice %w[0, 0] [2, 3] [1, 1] : tensor<4x5xi32> to tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// CHECK-LABEL: func @write_to_pad_with_shifted_slice(
// CHECK: tensor.pad
func.func @write_to_pad_with_shifted_slice(%a: tensor<2x3xi32>, %value: i32, %v: vector<4x5xi32>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %w = vector.transfer_write %v, %p[%c0, %c0] : vector<4x5xi32>, tensor<4x5xi32>
  %r = tensor.extract_slice %w[0, 1] [2, 3] [1, 1] : tensor<4x5xi32> to tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// CHECK-LABEL: func @insert_of_pad(
// CHECK: transfer_read %arg0
// CHECK-NEXT: transfer_write
func.func @insert_of_pad(%a: tensor<2x3xi32>, %value: i32, %b: tensor<6x6xi32>) -> tensor<6x6xi32> {
  %p = tensor.pad %a low[0, 0] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i32
  } : tensor<2x3xi32> to tensor<4x5xi32>
  %r = tensor.insert_slice %p into %b[1, 1] [4, 5] [1, 1] : tensor<4x5xi32> into tensor<6x6xi32>
  return %r : tensor<6x6xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield
  }
}
