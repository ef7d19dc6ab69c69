// RUN: py-opt %s -split-input-file -transform-interpreter -test-transform-dialect-erase-schedule --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2, d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @dot(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<2x2xi32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[ARG1]], [1, 0] : vector<2x2xi32> to vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[TRANSPOSE]][0] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[EXTRACT]], %[[EXTRACT_1]] : vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION:[^ ,:]+]] = vector.reduction <add>, %[[MULI]] : vector<2xi32> into i32
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[REDUCTION]], %[[CST]] [0, 0] : i32 into vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[TRANSPOSE]][1] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[EXTRACT]], %[[EXTRACT_2]] : vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION_1:[^ ,:]+]] = vector.reduction <add>, %[[MULI_1]] : vector<2xi32> into i32
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[REDUCTION_1]], %[[INSERT]] [0, 1] : i32 into vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT_3:[^ ,:]+]] = vector.extract %[[ARG0]][1] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[MULI_2:[^ ,:]+]] = arith.muli %[[EXTRACT_3]], %[[EXTRACT_1]] : vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION_2:[^ ,:]+]] = vector.reduction <add>, %[[MULI_2]] : vector<2xi32> into i32
// CHECK-NEXT:      %[[INSERT_2:[^ ,:]+]] = vector.insert %[[REDUCTION_2]], %[[INSERT_1]] [1, 0] : i32 into vector<2x2xi32>
// CHECK-NEXT:      %[[MULI_3:[^ ,:]+]] = arith.muli %[[EXTRACT_3]], %[[EXTRACT_2]] : vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION_3:[^ ,:]+]] = vector.reduction <add>, %[[MULI_3]] : vector<2xi32> into i32
// CHECK-NEXT:      %[[INSERT_3:[^ ,:]+]] = vector.insert %[[REDUCTION_3]], %[[INSERT_2]] [1, 1] : i32 into vector<2x2xi32>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[INSERT_3]], %[[ARG2]] : vector<2x2xi32>
// CHECK-NEXT:      return %[[ADDI]] : vector<2x2xi32>
// CHECK-NEXT:    }
func.func @dot(%a: vector<2x2xi32>, %b: vector<2x2xi32>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

// CHECK-LABEL:   func.func @maximum_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[CONTRACT:[^ ,:]+]] = vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>} %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
// CHECK-NEXT:      return %[[CONTRACT]] : vector<2x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @maximum_stays(%a: vector<2x2xi32>, %b: vector<2x2xi32>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>} %a, %b, %c : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @outer_products(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1x2xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xf32>) -> vector<2x2xf32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0.000000e+00> : vector<2x2xf32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG1]][0] : vector<2xf32> from vector<1x2xf32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][0, 0] : f32 from vector<2x1xf32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[EXTRACT_1]] : f32 to vector<2xf32>
// CHECK-NEXT:      %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[ARG2]][0] : vector<2xf32> from vector<2x2xf32>
// CHECK-NEXT:      %[[FMA:[^ ,:]+]] = vector.fma %[[BROADCAST]], %[[EXTRACT]], %[[EXTRACT_2]] : vector<2xf32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[FMA]], %[[CST]] [0] : vector<2xf32> into vector<2x2xf32>
// CHECK-NEXT:      %[[EXTRACT_3:[^ ,:]+]] = vector.extract %[[ARG0]][1, 0] : f32 from vector<2x1xf32>
// CHECK-NEXT:      %[[BROADCAST_1:[^ ,:]+]] = vector.broadcast %[[EXTRACT_3]] : f32 to vector<2xf32>
// CHECK-NEXT:      %[[EXTRACT_4:[^ ,:]+]] = vector.extract %[[ARG2]][1] : vector<2xf32> from vector<2x2xf32>
// CHECK-NEXT:      %[[FMA_1:[^ ,:]+]] = vector.fma %[[BROADCAST_1]], %[[EXTRACT]], %[[EXTRACT_4]] : vector<2xf32>
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[FMA_1]], %[[INSERT]] [1] : vector<2xf32> into vector<2x2xf32>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2x2xf32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @outer_products(%a: vector<2x1xf32>, %b: vector<1x2xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x1xf32>, vector<1x2xf32> into vector<2x2xf32>
  return %r : vector<2x2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_outerproduct
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @unit_reduction(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1x2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG0]] : vector<2x1xi32> to vector<2x2x1xi32>
// CHECK-NEXT:      %[[BROADCAST_1:[^ ,:]+]] = vector.broadcast %[[ARG1]] : vector<1x2xi32> to vector<2x1x2xi32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[BROADCAST]], [2, 1, 0] : vector<2x2x1xi32> to vector<1x2x2xi32>
// CHECK-NEXT:      %[[TRANSPOSE_1:[^ ,:]+]] = vector.transpose %[[BROADCAST_1]], [1, 0, 2] : vector<2x1x2xi32> to vector<1x2x2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[TRANSPOSE]][0] : vector<2x2xi32> from vector<1x2x2xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[TRANSPOSE_1]][0] : vector<2x2xi32> from vector<1x2x2xi32>
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[EXTRACT]], %[[EXTRACT_1]] : vector<2x2xi32>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[ARG2]] : vector<2x2xi32>
// CHECK-NEXT:      return %[[ADDI]] : vector<2x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @unit_reduction(%a: vector<2x1xi32>, %b: vector<1x2xi32>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %r = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x1xi32>, vector<1x2xi32> into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @rows(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2xi32>) -> vector<2xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<3xi32> from vector<2x3xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG1]][0] : i32 from vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION:[^ ,:]+]] = vector.reduction <add>, %[[EXTRACT]], %[[EXTRACT_1]] : vector<3xi32> into i32
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[REDUCTION]], %[[CST]] [0] : i32 into vector<2xi32>
// CHECK-NEXT:      %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[ARG0]][1] : vector<3xi32> from vector<2x3xi32>
// CHECK-NEXT:      %[[EXTRACT_3:[^ ,:]+]] = vector.extract %[[ARG1]][1] : i32 from vector<2xi32>
// CHECK-NEXT:      %[[REDUCTION_1:[^ ,:]+]] = vector.reduction <add>, %[[EXTRACT_2]], %[[EXTRACT_3]] : vector<3xi32> into i32
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[REDUCTION_1]], %[[INSERT]] [1] : i32 into vector<2xi32>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @rows(%a: vector<2x3xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %r = vector.multi_reduction <add>, %a, %acc [1] : vector<2x3xi32> to vector<2xi32>
  return %r : vector<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @shuffle(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x3xi32>) -> vector<3x2xi32> {
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[ARG0]] : vector<2x3xi32> to vector<6xi32>
// CHECK-NEXT:      %[[SHUFFLE:[^ ,:]+]] = vector.shuffle %[[SHAPE_CAST]], %[[SHAPE_CAST]] [0, 3, 1, 4, 2, 5] : vector<6xi32>, vector<6xi32>
// CHECK-NEXT:      %[[SHAPE_CAST_1:[^ ,:]+]] = vector.shape_cast %[[SHUFFLE]] : vector<6xi32> to vector<3x2xi32>
// CHECK-NEXT:      return %[[SHAPE_CAST_1]] : vector<3x2xi32>
// CHECK-NEXT:    }
func.func @shuffle(%a: vector<2x3xi32>) -> vector<3x2xi32> {
  %r = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  return %r : vector<3x2xi32>
}

// CHECK-LABEL:   func.func @unit_dim(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<1x3xi32>) -> vector<3x1xi32> {
// CHECK-NEXT:      %[[SHAPE_CAST:[^ ,:]+]] = vector.shape_cast %[[ARG0]] : vector<1x3xi32> to vector<3x1xi32>
// CHECK-NEXT:      return %[[SHAPE_CAST]] : vector<3x1xi32>
// CHECK-NEXT:    }
func.func @unit_dim(%a: vector<1x3xi32>) -> vector<3x1xi32> {
  %r = vector.transpose %a, [1, 0] : vector<1x3xi32> to vector<3x1xi32>
  return %r : vector<3x1xi32>
}

// CHECK-LABEL:   func.func @scalable_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x[2]xi32>) -> vector<[2]x2xi32> {
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[ARG0]], [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
// CHECK-NEXT:      return %[[TRANSPOSE]] : vector<[2]x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @scalable_stays(%a: vector<2x[2]xi32>) -> vector<[2]x2xi32> {
  %r = vector.transpose %a, [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
  return %r : vector<[2]x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_1d
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @slices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xi32>) -> vector<4xi32> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<4xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[INSERT_STRIDED_SLICE:[^ ,:]+]] = vector.insert_strided_slice %[[EXTRACT]], %[[POISON]] {offsets = [0], strides = [1]} : vector<2xi32> into vector<4xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][1] : vector<2xi32> from vector<2x2xi32>
// CHECK-NEXT:      %[[INSERT_STRIDED_SLICE_1:[^ ,:]+]] = vector.insert_strided_slice %[[EXTRACT_1]], %[[INSERT_STRIDED_SLICE]] {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
// CHECK-NEXT:      return %[[INSERT_STRIDED_SLICE_1]] : vector<4xi32>
// CHECK-NEXT:    }
func.func @slices(%a: vector<2x2xi32>) -> vector<4xi32> {
  %r = vector.shape_cast %a : vector<2x2xi32> to vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL:   func.func @stretch(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>) -> vector<2x2xi32> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0, 0] : i32 from vector<2x1xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[EXTRACT]] : i32 to vector<2xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[BROADCAST]], %[[POISON]] [0] : vector<2xi32> into vector<2x2xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][1, 0] : i32 from vector<2x1xi32>
// CHECK-NEXT:      %[[BROADCAST_1:[^ ,:]+]] = vector.broadcast %[[EXTRACT_1]] : i32 to vector<2xi32>
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[BROADCAST_1]], %[[INSERT]] [1] : vector<2xi32> into vector<2x2xi32>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2x2xi32>
// CHECK-NEXT:    }
func.func @stretch(%a: vector<2x1xi32>) -> vector<2x2xi32> {
  %r = vector.broadcast %a : vector<2x1xi32> to vector<2x2xi32>
  return %r : vector<2x2xi32>
}

// CHECK-LABEL:   func.func @bitcast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>) -> vector<2x4xi8> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<2x4xi8>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<1xi32> from vector<2x1xi32>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = vector.bitcast %[[EXTRACT]] : vector<1xi32> to vector<4xi8>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[BITCAST]], %[[POISON]] [0] : vector<4xi8> into vector<2x4xi8>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][1] : vector<1xi32> from vector<2x1xi32>
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = vector.bitcast %[[EXTRACT_1]] : vector<1xi32> to vector<4xi8>
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[BITCAST_1]], %[[INSERT]] [1] : vector<4xi8> into vector<2x4xi8>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2x4xi8>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @bitcast(%a: vector<2x1xi32>) -> vector<2x4xi8> {
  %r = vector.bitcast %a : vector<2x1xi32> to vector<2x4xi8>
  return %r : vector<2x4xi8>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_shape_cast
      transform.apply_patterns.vector.lower_broadcast
      transform.apply_patterns.vector.lower_bitcast
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @interleave(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<1x2xi32>) -> vector<1x4xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<1x4xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<2xi32> from vector<1x2xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<2xi32> from vector<1x2xi32>
// CHECK-NEXT:      %[[SHUFFLE:[^ ,:]+]] = vector.shuffle %[[EXTRACT]], %[[EXTRACT_1]] [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[SHUFFLE]], %[[CST]] [0] : vector<4xi32> into vector<1x4xi32>
// CHECK-NEXT:      return %[[INSERT]] : vector<1x4xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @interleave(%a: vector<1x2xi32>) -> vector<1x4xi32> {
  %r = vector.interleave %a, %a : vector<1x2xi32> -> vector<1x4xi32>
  return %r : vector<1x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_interleave
      transform.apply_patterns.vector.interleave_to_shuffle
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @mask(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> vector<1x2xi1> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<false> : vector<1x2xi1>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<[0, 1]> : vector<2xi64>
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[INDEX_CAST]] : i64 to vector<2xi64>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[BROADCAST]], %[[CST_1]] : vector<2xi64>
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[ARG0]], %[[C0]] : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[CMPI]], %[[CST_0]] : vector<2xi1>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[SELECT]], %[[CST]] [0] : vector<2xi1> into vector<1x2xi1>
// CHECK-NEXT:      return %[[INSERT]] : vector<1x2xi1>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @mask(%n: index) -> vector<1x2xi1> {
  %r = vector.create_mask %n, %n : vector<1x2xi1>
  return %r : vector<1x2xi1>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_create_mask
      transform.apply_patterns.vector.lower_masks
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @gather(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1x2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<1x2xi1>) -> vector<1x2xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<1x2xi32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[5, 2]> : vector<2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG2]][0] : vector<2xi1> from vector<1x2xi1>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG1]][0] : vector<2xi32> from vector<1x2xi32>
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = vector.gather %[[ARG0]][%[[C0]]] [%[[CST]]], %[[EXTRACT]], %[[EXTRACT_1]] : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[GATHER]], %[[POISON]] [0] : vector<2xi32> into vector<1x2xi32>
// CHECK-NEXT:      return %[[INSERT]] : vector<1x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @gather(%base: memref<8xi32>, %v: vector<1x2xi32>, %mask: vector<1x2xi1>) -> vector<1x2xi32> {
  %zero = arith.constant 0 : index
  %offsets = arith.constant dense<[[5, 2]]> : vector<1x2xi32>
  %r = vector.mask %mask { vector.gather %base[%zero][%offsets], %mask, %v : memref<8xi32>, vector<1x2xi32>, vector<1x2xi1>, vector<1x2xi32> into vector<1x2xi32> } : vector<1x2xi1> -> vector<1x2xi32>
  return %r : vector<1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.lower_gather
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @elements(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x1xi32>) -> vector<1x2xi32> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<1x2xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : vector<1xi32> from vector<2x1xi32>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][1] : vector<1xi32> from vector<2x1xi32>
// CHECK-NEXT:      %[[TO_ELEMENTS:[^ ,:]+]] = vector.to_elements %[[EXTRACT]] : vector<1xi32>
// CHECK-NEXT:      %[[TO_ELEMENTS_1:[^ ,:]+]] = vector.to_elements %[[EXTRACT_1]] : vector<1xi32>
// CHECK-NEXT:      %[[FROM_ELEMENTS:[^ ,:]+]] = vector.from_elements %[[TO_ELEMENTS_1]], %[[TO_ELEMENTS]] : vector<2xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[FROM_ELEMENTS]], %[[POISON]] [0] : vector<2xi32> into vector<1x2xi32>
// CHECK-NEXT:      return %[[INSERT]] : vector<1x2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @elements(%a: vector<2x1xi32>) -> vector<1x2xi32> {
  %0:2 = vector.to_elements %a : vector<2x1xi32>
  %r = vector.from_elements %0#1, %0#0 : vector<1x2xi32>
  return %r : vector<1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.unroll_to_elements
      transform.apply_patterns.vector.unroll_from_elements
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @scan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<i32>) -> vector<2xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<2xi32>
// CHECK-NEXT:      %[[EXTRACT_STRIDED_SLICE:[^ ,:]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG1]] : vector<i32> to vector<1xi32>
// CHECK-NEXT:      %[[INSERT_STRIDED_SLICE:[^ ,:]+]] = vector.insert_strided_slice %[[BROADCAST]], %[[CST]] {offsets = [0], strides = [1]} : vector<1xi32> into vector<2xi32>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[BROADCAST]], %[[EXTRACT_STRIDED_SLICE]] : vector<1xi32>
// CHECK-NEXT:      %[[INSERT_STRIDED_SLICE_1:[^ ,:]+]] = vector.insert_strided_slice %[[ADDI]], %[[INSERT_STRIDED_SLICE]] {offsets = [1], strides = [1]} : vector<1xi32> into vector<2xi32>
// CHECK-NEXT:      return %[[INSERT_STRIDED_SLICE_1]] : vector<2xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @scan(%a: vector<2xi32>, %first: vector<i32>) -> vector<2xi32> {
  %r:2 = vector.scan <add>, %a, %first {inclusive = false, reduction_dim = 0 : i64} : vector<2xi32>, vector<i32>
  return %r#0 : vector<2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @permuted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x3xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = vector.load %[[ARG0]][%[[C0]], %[[C0]]] : memref<4x4xi32>, vector<3x2xi32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = vector.transpose %[[LOAD]], [1, 0] : vector<3x2xi32> to vector<2x3xi32>
// CHECK-NEXT:      return %[[TRANSPOSE]] : vector<2x3xi32>
// CHECK-NEXT:    }
func.func @permuted(%base: memref<4x4xi32>, %i: index, %pad: i32) -> vector<2x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero, %zero], %pad {permutation_map = affine_map<(r, c) -> (c, r)>} : memref<4x4xi32>, vector<2x3xi32>
  return %r : vector<2x3xi32>
}

// CHECK-LABEL:   func.func @out_of_bounds_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x3xi32> {
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[ARG1]]], %[[ARG2]] : memref<4x4xi32>, vector<2x3xi32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<2x3xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @out_of_bounds_stays(%base: memref<4x4xi32>, %i: index, %pad: i32) -> vector<2x3xi32> {
  %r = vector.transfer_read %base[%i, %i], %pad : memref<4x4xi32>, vector<2x3xi32>
  return %r : vector<2x3xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.lower_transfer max_transfer_rank = 2
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @unrolled(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> vector<2x3xi32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[BROADCAST:[^ ,:]+]] = vector.broadcast %[[ARG2]] : i32 to vector<2x3xi32>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C0]], %[[C0]]], %[[ARG2]] {in_bounds = [true]} : memref<4x4xi32>, vector<3xi32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[TRANSFER_READ]], %[[BROADCAST]] [0] : vector<3xi32> into vector<2x3xi32>
// CHECK-NEXT:      %[[TRANSFER_READ_1:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C1]], %[[C0]]], %[[ARG2]] {in_bounds = [true]} : memref<4x4xi32>, vector<3xi32>
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[TRANSFER_READ_1]], %[[INSERT]] [1] : vector<3xi32> into vector<2x3xi32>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2x3xi32>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @unrolled(%base: memref<4x4xi32>, %i: index, %pad: i32) -> vector<2x3xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %base[%zero, %zero], %pad : memref<4x4xi32>, vector<2x3xi32>
  return %r : vector<2x3xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true
    } : !transform.any_op
    transform.yield
  }
}
