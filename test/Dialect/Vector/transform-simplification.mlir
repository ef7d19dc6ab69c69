// RUN: py-opt %s -split-input-file -transform-interpreter -test-transform-dialect-erase-schedule --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @leading_unit_dim(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<1x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [true]} : memref<4x4xi32>, vector<3xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[TRANSFER_READ]] : vector<3xi32> to vector<1x3xi32>
// CHECK-NEXT:      return %[[BROADCAST]] : vector<1x3xi32>
// CHECK-NEXT:    }
func.func @leading_unit_dim(%base: memref<4x4xi32>, %i: index, %pad: i32) -> vector<1x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero, %zero], %pad : memref<4x4xi32>, vector<1x3xi32>
  return %r : vector<1x3xi32>
}

// CHECK-LABEL:   func.func @slices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<1x4xi32>) -> vector<1x4xi32> {
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<4xi32> from vector<1x4xi32>
// CHECK-NEXT:      %[[EXTRACT_STRIDED_SLICE:[^ ,:]+]] = vector.extract_strided_slice %[[EXTRACT]] {offsets = [2], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<4xi32> from vector<1x4xi32>
// CHECK-NEXT:      %[[INSERT_STRIDED_SLICE:[^ ,:]+]] = vector.insert_strided_slice %[[EXTRACT_STRIDED_SLICE]], %[[EXTRACT_1]] {offsets = [0], strides = [1]} : vector<2xi32> into vector<4xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[INSERT_STRIDED_SLICE]] : vector<4xi32> to vector<1x4xi32>
// CHECK-NEXT:      return %[[BROADCAST]] : vector<1x4xi32>
// CHECK-NEXT:    }
func.func @slices(%a: vector<1x4xi32>) -> vector<1x4xi32> {
  %0 = vector.extract_strided_slice %a {offsets = [0, 2], sizes = [1, 2], strides = [1, 1]} : vector<1x4xi32> to vector<1x2xi32>
  %r = vector.insert_strided_slice %0, %a {offsets = [0, 0], strides = [1, 1]} : vector<1x2xi32> into vector<1x4xi32>
  return %r : vector<1x4xi32>
}

// CHECK-LABEL:   func.func @insert(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<1x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> vector<1x4xi32> {
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<4xi32> from vector<1x4xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[ARG1]], %[[EXTRACT]] [1] : i32 into vector<4xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[INSERT]] : vector<4xi32> to vector<1x4xi32>
// CHECK-NEXT:      return %[[BROADCAST]] : vector<1x4xi32>
// CHECK-NEXT:    }
func.func @insert(%a: vector<1x4xi32>, %x: i32) -> vector<1x4xi32> {
  %r = vector.insert %x, %a[0, 1] : i32 into vector<1x4xi32>
  return %r : vector<1x4xi32>
}

// CHECK-LABEL:   func.func @mask(
// CHECK-SAME:        ) -> vector<1x3xi1> {
// CHECK-NEXT:      %[[CONSTANT_MASK:[^ ,:]+]] = vector.constant_mask [2] : vector<3xi1>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[CONSTANT_MASK]] : vector<3xi1> to vector<1x3xi1>
// CHECK-NEXT:      return %[[BROADCAST]] : vector<1x3xi1>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @mask() -> vector<1x3xi1> {
  %r = vector.constant_mask [1, 2] : vector<1x3xi1>
  return %r : vector<1x3xi1>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @origin(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2x1x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x1x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0, 0, 0] [2, 1, 3] [1, 1, 1] : memref<2x1x3xi32> to memref<2x3xi32>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[SUBVIEW]][%[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [true, true]} : memref<2x3xi32>, vector<2x3xi32>
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[TRANSFER_READ]] : vector<2x3xi32> to vector<2x1x3xi32>
// CHECK-NEXT:      return %[[SHAPE_CAST]] : vector<2x1x3xi32>
// CHECK-NEXT:    }
func.func @origin(%base: memref<2x1x3xi32>, %i: index, %pad: i32) -> vector<2x1x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero, %zero, %zero], %pad : memref<2x1x3xi32>, vector<2x1x3xi32>
  return %r : vector<2x1x3xi32>
}

// CHECK-LABEL:   func.func @offset_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2x1x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<1x1x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [false, true, true]} : memref<2x1x3xi32>, vector<1x1x3xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<1x1x3xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @offset_stays(%base: memref<2x1x3xi32>, %i: index, %pad: i32) -> vector<1x1x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%i, %zero, %zero], %pad : memref<2x1x3xi32>, vector<1x1x3xi32>
  return %r : vector<1x1x3xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.rank_reducing_subview_patterns
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @contiguous(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x1xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x1xi32> {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0, 0] [4, 1] [1, 1] : memref<4x1xi32> to memref<4xi32, strided<[1]>>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[SUBVIEW]][%[[ARG1]]], %[[ARG2]] : memref<4xi32, strided<[1]>>, vector<2xi32>
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[TRANSFER_READ]] : vector<2xi32> to vector<2x1xi32>
// CHECK-NEXT:      return %[[SHAPE_CAST]] : vector<2x1xi32>
// CHECK-NEXT:    }
func.func @contiguous(%base: memref<4x1xi32>, %i: index, %pad: i32) -> vector<2x1xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%i, %zero], %pad : memref<4x1xi32>, vector<2x1xi32>
  return %r : vector<2x1xi32>
}

// CHECK-LABEL:   func.func @wider_base_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x1xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[C0]]], %[[ARG2]] {in_bounds = [false, true]} : memref<4x2xi32>, vector<2x1xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<2x1xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @wider_base_stays(%base: memref<4x2xi32>, %i: index, %pad: i32) -> vector<2x1xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%i, %zero], %pad : memref<4x2xi32>, vector<2x1xi32>
  return %r : vector<2x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>) -> vector<2x1xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[ARG0]] : vector<2x1xi32> to vector<2xi32>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG1:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ARG2:[^ ,:]+]] = %[[SHAPE_CAST]]) -> (vector<2xi32>) {
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG2]], %[[ARG2]] : vector<2xi32>
// CHECK-NEXT:        scf.yield %[[MULI]] : vector<2xi32>
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      %[[SHAPE_CAST_1:[^ ,:]+]] = vector.shape_cast %[[FOR]] : vector<2xi32> to vector<2x1xi32>
// CHECK-NEXT:      return %[[SHAPE_CAST_1]] : vector<2x1xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @loop(%a: vector<2x1xi32>) -> vector<2x1xi32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  %r = scf.for %i = %zero to %four step %one iter_args(%x = %a) -> vector<2x1xi32> {
    %square = arith.muli %x, %x : vector<2x1xi32>
    scf.yield %square : vector<2x1xi32>
  }
  return %r : vector<2x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.drop_unit_dims_with_shape_cast
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2, d1)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d1, d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @sum_of_products(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<3x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2xi32>) -> vector<2xi32> {
// CHECK-NEXT:      %[[CONTRACT:[^ ,:]+]] = vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<3x2xi32>, vector<3xi32> into vector<2xi32>
// CHECK-NEXT:      return %[[CONTRACT]] : vector<2xi32>
// CHECK-NEXT:    }
func.func @sum_of_products(%a: vector<3x2xi32>, %b: vector<3xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.transpose %a, [1, 0] : vector<3x2xi32> to vector<2x3xi32>
  %1 = vector.broadcast %b : vector<3xi32> to vector<2x3xi32>
  %2 = arith.muli %0, %1 : vector<2x3xi32>
  %r = vector.multi_reduction <add>, %2, %acc [1] : vector<2x3xi32> to vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL:   func.func @transposed_result(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[CONTRACT:[^ ,:]+]] = vector.contract {indexing_maps = [#[[$MAP3]], #[[$MAP4]], #[[$MAP5]]], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG0]], %[[ARG1]] : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
// CHECK-NEXT:      return %[[CONTRACT]] : vector<2x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @transposed_result(%a: vector<2x2xi32>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.transpose %c, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %1 = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %a, %0 : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  %r = vector.transpose %1, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  return %r : vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2, d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @signed(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[CONTRACT:[^ ,:]+]] = vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG0]], %[[ARG1]] : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
// CHECK-NEXT:      return %[[CONTRACT]] : vector<2x2xi32>
// CHECK-NEXT:    }
func.func @signed(%a: vector<2x2xi8>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = arith.extsi %a : vector<2x2xi8> to vector<2x2xi32>
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %0, %0, %c : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

// CHECK-LABEL:   func.func @unsigned_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG0]] : vector<2x2xi8> to vector<2x2xi32>
// CHECK-NEXT:      %[[CONTRACT:[^ ,:]+]] = vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %[[EXTUI]], %[[EXTUI]], %[[ARG1]] : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
// CHECK-NEXT:      return %[[CONTRACT]] : vector<2x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @unsigned_stays(%a: vector<2x2xi8>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = arith.extui %a : vector<2x2xi8> to vector<2x2xi32>
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %0, %0, %c : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.fold_arith_extension
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @outer_product(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[OUTERPRODUCT:[^ ,:]+]] = vector.outerproduct %[[ARG0]], %[[ARG0]] : vector<2xi32>, vector<2xi32>
// CHECK-NEXT:      return %[[OUTERPRODUCT]] : vector<2x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @outer_product(%a: vector<2xi32>) -> vector<2x2xi32> {
  %0 = vector.broadcast %a : vector<2xi32> to vector<2x2xi32>
  %1 = vector.transpose %0, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %r = arith.muli %0, %1 : vector<2x2xi32>
  return %r : vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.elementwise_to_vector
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @broadcast_and_splat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> vector<4xi32> {
// CHECK-NEXT:      %[[C7_I32:[^ ,:]+]] = arith.constant 7 : i32
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C7_I32]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[SUBI]] : i32 to vector<4xi32>
// CHECK-NEXT:      return %[[BROADCAST]] : vector<4xi32>
// CHECK-NEXT:    }
func.func @broadcast_and_splat(%x: i32) -> vector<4xi32> {
  %0 = vector.broadcast %x : i32 to vector<4xi32>
  %1 = arith.constant dense<7> : vector<4xi32>
  %r = arith.subi %1, %0 : vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL:   func.func @extract(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xi32>) -> i32 {
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][2] : i32 from vector<4xi32>
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[EXTRACT]], %[[EXTRACT]] : i32
// CHECK-NEXT:      return %[[MULI]] : i32
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @extract(%a: vector<4xi32>) -> i32 {
  %0 = arith.muli %a, %a : vector<4xi32>
  %r = vector.extract %0[2] : i32 from vector<4xi32>
  return %r : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.sink_ops
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @one_element(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[C3]]] : memref<8xi32>
// CHECK-NEXT:      memref.store %[[LOAD]], %[[ARG0]][%[[C0]]] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @one_element(%base: memref<8xi32>) {
  %zero = arith.constant 0 : index
  %0 = vector.load %base[%zero] : memref<8xi32>, vector<4xi32>
  %1 = vector.extract %0[3] : i32 from vector<4xi32>
  %2 = vector.broadcast %1 : i32 to vector<1xi32>
  vector.store %2, %base[%zero] : memref<8xi32>, vector<1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.sink_mem_ops
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @unpack(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xi4>) -> vector<4xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = vector.bitcast %[[ARG0]] : vector<4xi4> to vector<2xi8>
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[BITCAST]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:      %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[SHLI]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:      %[[SHRSI_1:[^ ,:]+]] = arith.shrsi %[[BITCAST]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:      %[[INTERLEAVE:[^ ,:]+]] = vector.interleave %[[SHRSI]], %[[SHRSI_1]] : vector<2xi8> -> vector<4xi8>
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[INTERLEAVE]] : vector<4xi8> to vector<4xi32>
// CHECK-NEXT:      return %[[EXTSI]] : vector<4xi32>
// CHECK-NEXT:    }
func.func @unpack(%a: vector<4xi4>) -> vector<4xi32> {
  %r = arith.extsi %a : vector<4xi4> to vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL:   func.func @pack(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xi32>) -> vector<4xi4> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<15> : vector<2xi8>
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[ARG0]] : vector<4xi32> to vector<4xi8>
// CHECK-NEXT:      %[[RES1:[^ ,:]+]], %[[RES2:[^ ,:]+]] = vector.deinterleave %[[trunci]] : vector<4xi8> -> vector<2xi8>
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[RES1]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[RES2]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[ANDI]], %[[SHLI]] : vector<2xi8>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = vector.bitcast %[[ORI]] : vector<2xi8> to vector<4xi4>
// CHECK-NEXT:      return %[[BITCAST]] : vector<4xi4>
// CHECK-NEXT:    }
func.func @pack(%a: vector<4xi32>) -> vector<4xi4> {
  %r = arith.trunci %a : vector<4xi32> to vector<4xi4>
  return %r : vector<4xi4>
}

// CHECK-LABEL:   func.func @odd_count_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<3xi4>) -> vector<3xi32> {
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG0]] : vector<3xi4> to vector<3xi32>
// CHECK-NEXT:      return %[[EXTUI]] : vector<3xi32>
// CHECK-NEXT:    }
func.func @odd_count_stays(%a: vector<3xi4>) -> vector<3xi32> {
  %r = arith.extui %a : vector<3xi4> to vector<3xi32>
  return %r : vector<3xi32>
}

// CHECK-LABEL:   func.func @nibbles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x3xi4>) -> vector<3x2xi4> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<4> : vector<3x1xi8>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<15> : vector<3x1xi8>
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG0]] : vector<2x3xi4> to vector<2x3xi8>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[EXTSI]], [1, 0] : vector<2x3xi8> to vector<3x2xi8>
// CHECK-NEXT:      %[[RES1:[^ ,:]+]], %[[RES2:[^ ,:]+]] = vector.deinterleave %[[TRANSPOSE]] : vector<3x2xi8> -> vector<3x1xi8>
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[RES1]], %[[CST_0]] : vector<3x1xi8>
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[RES2]], %[[CST]] : vector<3x1xi8>
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[ANDI]], %[[SHLI]] : vector<3x1xi8>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = vector.bitcast %[[ORI]] : vector<3x1xi8> to vector<3x2xi4>
// CHECK-NEXT:      return %[[BITCAST]] : vector<3x2xi4>
// CHECK-NEXT:    }
func.func @nibbles(%a: vector<2x3xi4>) -> vector<3x2xi4> {
  %r = vector.transpose %a, [1, 0] : vector<2x3xi4> to vector<3x2xi4>
  return %r : vector<3x2xi4>
}

// CHECK-LABEL:   func.func @truncate_and_cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xi32>) -> vector<3xi8> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[6, 4, 2]> : vector<3xi32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<[3, 15, 63]> : vector<3xi32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<[0, 2, 4]> : vector<3xi32>
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant dense<[63, 60, 48]> : vector<3xi32>
// CHECK-NEXT:      %[[SHUFFLE:[^ ,:]+]] = vector.shuffle %[[ARG0]], %[[ARG0]] [0, 1, 2] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[SHUFFLE]], %[[CST_2]] : vector<3xi32>
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[ANDI]], %[[CST_1]] : vector<3xi32>
// CHECK-NEXT:      %[[SHUFFLE_1:[^ ,:]+]] = vector.shuffle %[[ARG0]], %[[ARG0]] [1, 2, 3] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[SHUFFLE_1]], %[[CST_0]] : vector<3xi32>
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[ANDI_1]], %[[CST]] : vector<3xi32>
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[SHRUI]], %[[SHLI]] : vector<3xi32>
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[ORI]] : vector<3xi32> to vector<3xi8>
// CHECK-NEXT:      return %[[trunci]] : vector<3xi8>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @truncate_and_cast(%a: vector<4xi32>) -> vector<3xi8> {
  %0 = arith.trunci %a : vector<4xi32> to vector<4xi6>
  %r = vector.bitcast %0 : vector<4xi6> to vector<3xi8>
  return %r : vector<3xi8>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0 - d1, 4)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @split(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<4xi32> {
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() {alignment = 32 : i64} : memref<4xi32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[DIM]], %[[C4]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]]:2 = scf.if %[[CMPI]] -> (memref<?xi32>, index) {
// CHECK-NEXT:        scf.yield %[[ARG0]], %[[C0]] : memref<?xi32>, index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        linalg.fill ins(%[[ARG2]] : i32) outs(%[[ALLOCA]] : memref<4xi32>)
// CHECK-NEXT:        %[[DIM_0:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]](%[[DIM_0]], %[[C0]], %[[C4]])
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[C0]]] [%[[MIN]]] [1] : memref<?xi32> to memref<?xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        %[[SUBVIEW_1:[^ ,:]+]] = memref.subview %[[ALLOCA]][0] [%[[MIN]]] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
// CHECK-NEXT:        memref.copy %[[SUBVIEW]], %[[SUBVIEW_1]] : memref<?xi32, strided<[1], offset: ?>> to memref<?xi32, strided<[1]>>
// CHECK-NEXT:        %[[CAST:[^ ,:]+]] = memref.cast %[[ALLOCA]] : memref<4xi32> to memref<?xi32>
// CHECK-NEXT:        scf.yield %[[CAST]], %[[C0]] : memref<?xi32>, index
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[IF]]#0[%[[IF]]#1], %[[ARG2]] {in_bounds = [true]} : memref<?xi32>, vector<4xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<4xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @split(%base: memref<?xi32>, %i: index, %pad: i32) -> vector<4xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero], %pad : memref<?xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield
  }
}
