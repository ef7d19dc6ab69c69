// RUN: py-opt %s -split-input-file -transform-interpreter -test-transform-dialect-erase-schedule --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @out_of_bounds_row_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<1x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [false, true]} : memref<?x4xi32>, vector<1x3xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<1x3xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @out_of_bounds_row_stays(%base: memref<?x4xi32>, %i: index, %pad: i32) -> vector<1x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero, %zero], %pad : memref<?x4xi32>, vector<1x3xi32>
  return %r : vector<1x3xi32>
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

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0 - d1, 4)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @partial_write_keeps_its_offset(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<4xi32>) {
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() {alignment = 32 : i64} : memref<4xi32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[DIM]], %[[C6]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]]:2 = scf.if %[[CMPI]] -> (memref<?xi32>, index) {
// CHECK-NEXT:        scf.yield %[[ARG0]], %[[C2]] : memref<?xi32>, index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[CAST:[^ ,:]+]] = memref.cast %[[ALLOCA]] : memref<4xi32> to memref<?xi32>
// CHECK-NEXT:        scf.yield %[[CAST]], %[[C0]] : memref<?xi32>, index
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      vector.transfer_write %[[ARG1]], %[[IF]]#0[%[[IF]]#1] {in_bounds = [true]} : vector<4xi32>, memref<?xi32>
// CHECK-NEXT:      %[[XORI:[^ ,:]+]] = arith.xori %[[CMPI]], %[[TRUE]] : i1
// CHECK-NEXT:      scf.if %[[XORI]] {
// CHECK-NEXT:        %[[DIM_0:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]](%[[DIM_0]], %[[C2]], %[[C4]])
// CHECK-NEXT:        %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[DIM_0]], %[[C2]] : index
// CHECK-NEXT:        scf.if %[[CMPI_1]] {
// CHECK-NEXT:          %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[C2]]] [%[[MIN]]] [1] : memref<?xi32> to memref<?xi32, strided<[1], offset: ?>>
// CHECK-NEXT:          %[[SUBVIEW_1:[^ ,:]+]] = memref.subview %[[ALLOCA]][0] [%[[MIN]]] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
// CHECK-NEXT:          memref.copy %[[SUBVIEW_1]], %[[SUBVIEW]] : memref<?xi32, strided<[1]>> to memref<?xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @partial_write_keeps_its_offset(%base: memref<?xi32>, %v: vector<4xi32>) {
  %two = arith.constant 2 : index
  vector.transfer_write %v, %base[%two] : vector<4xi32>, memref<?xi32>
  return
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

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @sign_is_extended(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<3xi8>) -> vector<4xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<26> : vector<4xi32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<[6, 2, 4, 6]> : vector<4xi8>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<[0, 15, 3, 0]> : vector<4xi8>
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant dense<[0, 6, 4, 2]> : vector<4xi8>
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant dense<[63, -64, -16, -4]> : vector<4xi8>
// CHECK-NEXT:      %[[SHUFFLE:[^ ,:]+]] = vector.shuffle %[[ARG0]], %[[ARG0]] [0, 0, 1, 2] : vector<3xi8>, vector<3xi8>
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[SHUFFLE]], %[[CST_3]] : vector<4xi8>
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[ANDI]], %[[CST_2]] : vector<4xi8>
// CHECK-NEXT:      %[[SHUFFLE_1:[^ ,:]+]] = vector.shuffle %[[ARG0]], %[[ARG0]] [0, 1, 2, 0] : vector<3xi8>, vector<3xi8>
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[SHUFFLE_1]], %[[CST_1]] : vector<4xi8>
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[ANDI_1]], %[[CST_0]] : vector<4xi8>
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[SHRUI]], %[[SHLI]] : vector<4xi8>
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ORI]] : vector<4xi8> to vector<4xi32>
// CHECK-NEXT:      %[[SHLI_1:[^ ,:]+]] = arith.shli %[[EXTUI]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:      %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[SHLI_1]], %[[CST]] : vector<4xi32>
// CHECK-NEXT:      return %[[SHRSI]] : vector<4xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @sign_is_extended(%a: vector<3xi8>) -> vector<4xi32> {
  %0 = vector.bitcast %a : vector<3xi8> to vector<4xi6>
  %r = arith.extsi %0 : vector<4xi6> to vector<4xi32>
  return %r : vector<4xi32>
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

// CHECK:       module {
// CHECK-LABEL:   func.func @mask_follows_transposed_result(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<3x2xi32>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<2x3x1xi1>) -> vector<3x2xi32> {
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[ARG0]], [1, 0] : vector<2x1xi32> to vector<1x2xi32>
// CHECK-NEXT:      %[[TRANSPOSE_1:[^ ,:]+]] = vector.transpose %[[ARG3]], [2, 1, 0] : vector<2x3x1xi1> to vector<1x3x2xi1>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG1]][0] : vector<3xi32> from vector<1x3xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[TRANSPOSE]][0] : vector<2xi32> from vector<1x2xi32>
// CHECK-NEXT:      %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[TRANSPOSE_1]][0] : vector<3x2xi1> from vector<1x3x2xi1>
// CHECK-NEXT:      %[[MASK:[^ ,:]+]] = vector.mask %[[EXTRACT_2]] { vector.outerproduct %[[EXTRACT]], %[[EXTRACT_1]], %[[ARG2]] {kind = #vector.kind<add>} : vector<3xi32>, vector<2xi32> } : vector<3x2xi1> -> vector<3x2xi32>
// CHECK-NEXT:      return %[[MASK]] : vector<3x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @mask_follows_transposed_result(%a: vector<2x1xi32>, %b: vector<1x3xi32>, %c: vector<3x2xi32>, %mask: vector<2x3x1xi1>) -> vector<3x2xi32> {
  %r = vector.mask %mask { vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (n, m)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x1xi32>, vector<1x3xi32> into vector<3x2xi32> } : vector<2x3x1xi1> -> vector<3x2xi32>
  return %r : vector<3x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield
  }
}
