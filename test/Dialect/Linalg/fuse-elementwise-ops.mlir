// RUN: py-opt %s -linalg-fuse-elementwise-ops --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0 + s1 * 2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @producer_with_index(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x3xi32>) -> tensor<4x3xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]]], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG1]] : tensor<4x3xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX]] : index to i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[INDEX_CAST]] : i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI_1]] : i32
// CHECK-NEXT:      } -> tensor<4x3xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4x3xi32>
// CHECK-NEXT:    }{{$}}
func.func @producer_with_index(%a: tensor<4xi32>, %b: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %p = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %i = linalg.index 0 : index
    %0 = arith.index_cast %i : index to i32
    %1 = arith.addi %x, %0 : i32
    linalg.yield %1 : i32
  } -> (tensor<4xi32>)
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%p : tensor<4xi32>) outs(%b : tensor<4x3xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<4x3xi32>)
  return %r : tensor<4x3xi32>
}

// CHECK-LABEL:   func.func @producer_with_two_uses_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP2]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP2]]], iterator_types = ["parallel"]} ins(%[[GENERIC]] : tensor<4xi32>) outs(%[[EMPTY_1]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[IN_1]], %[[IN_1]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI_1]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]], %[[GENERIC_1]] : tensor<4xi32>, tensor<4xi32>
// CHECK-NEXT:    }
func.func @producer_with_two_uses_is_kept(%a: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %p = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.muli %x, %x : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%p : tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.muli %x, %x : i32
    linalg.yield %0 : i32
  } -> (tensor<4xi32>)
  return %p, %r : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL:   func.func @splat_fill_and_repeated_inputs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> tensor<4xi32> {
// CHECK-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP2]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[C3_I32]] : i32
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[IN]], %[[ARG1]] : i32
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[MULI]], %[[MULI_1]] : i32
// CHECK-NEXT:        linalg.yield %[[SUBI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:    }
func.func @splat_fill_and_repeated_inputs(%a: tensor<4xi32>, %s: i32) -> tensor<4xi32> {
  %c = arith.constant dense<3> : tensor<4xi32>
  %f = linalg.fill ins(%s : i32) outs(%a : tensor<4xi32>) -> tensor<4xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %a, %c, %f : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) outs(%a : tensor<4xi32>) {
  ^bb0(%w: i32, %x: i32, %y: i32, %z: i32, %out: i32):
    %0 = arith.muli %w, %y : i32
    %1 = arith.muli %x, %z : i32
    %2 = arith.subi %0, %1 : i32
    linalg.yield %2 : i32
  } -> (tensor<4xi32>)
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @unused_accumulator(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP2]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[ARG0]] : tensor<4xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[MULI]] : i32
// CHECK-NEXT:      } -> tensor<4xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:    }{{$}}
func.func @unused_accumulator(%a: tensor<4xi32>) -> tensor<4xi32> {
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xi32>) outs(%a, %a : tensor<4xi32>, tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32, %sum: i32):
    %0 = arith.muli %x, %out : i32
    %1 = arith.addi %x, %sum : i32
    linalg.yield %0, %1 : i32, i32
  } -> (tensor<4xi32>, tensor<4xi32>)
  return %r#0 : tensor<4xi32>
}

// CHECK-LABEL:   func.func @collapsed_input(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2x2xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP1]]], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]] : tensor<2x2xi32>) outs(%[[EMPTY]] : tensor<2x2xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[INDEX]], %[[INDEX_1]]]
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[APPLY]] : index to i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[INDEX_CAST]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<2x2xi32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[GENERIC]] {{\[\[}}0, 1]] : tensor<2x2xi32> into tensor<4xi32>
// CHECK-NEXT:      return %[[COLLAPSED]] : tensor<4xi32>
// CHECK-NEXT:    }{{$}}
func.func @collapsed_input(%a: tensor<2x2xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %c = tensor.collapse_shape %a [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%c : tensor<4xi32>) outs(%b : tensor<4xi32>) {
  ^bb0(%x: i32, %out: i32):
    %i = linalg.index 0 : index
    %0 = arith.index_cast %i : index to i32
    %1 = arith.addi %x, %0 : i32
    linalg.yield %1 : i32
  } -> (tensor<4xi32>)
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @expanded_transpose(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<3x4xi32>) -> tensor<3x2x2xi32> {
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2]] output_shape [2, 2, 3] : tensor<4x3xi32> into tensor<2x2x3xi32>
// CHECK-NEXT:      %[[EXPANDED_0:[^ ,:]+]] = tensor.expand_shape %[[ARG1]] {{\[\[}}0], [1, 2]] output_shape [3, 2, 2] : tensor<3x4xi32> into tensor<3x2x2xi32>
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[EXPANDED]] : tensor<2x2x3xi32>) outs(%[[EXPANDED_0]] : tensor<3x2x2xi32>) permutation = [2, 0, 1]
// CHECK-NEXT:      return %[[TRANSPOSED]] : tensor<3x2x2xi32>
// CHECK-NEXT:    }
func.func @expanded_transpose(%a: tensor<4x3xi32>, %b: tensor<3x4xi32>) -> tensor<3x2x2xi32> {
  %t = linalg.transpose ins(%a : tensor<4x3xi32>) outs(%b : tensor<3x4xi32>) permutation = [1, 0]
  %r = tensor.expand_shape %t [[0], [1, 2]] output_shape [3, 2, 2] : tensor<3x4xi32> into tensor<3x2x2xi32>
  return %r : tensor<3x2x2xi32>
}

// CHECK-LABEL:   func.func @pad_between_reshapes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x2x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> tensor<2x2x4xi32> {
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[0, 0, 1] high[0, 0, 0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : i32
// CHECK-NEXT:      } : tensor<2x2x3xi32> to tensor<2x2x4xi32>
// CHECK-NEXT:      return %[[PADDED]] : tensor<2x2x4xi32>
// CHECK-NEXT:    }{{$}}
func.func @pad_between_reshapes(%a: tensor<2x2x3xi32>, %s: i32) -> tensor<2x2x4xi32> {
  %c = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x2x3xi32> into tensor<4x3xi32>
  %p = tensor.pad %c low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %s : i32
  } : tensor<4x3xi32> to tensor<4x4xi32>
  %r = tensor.expand_shape %p [[0, 1], [2]] output_shape [2, 2, 4] : tensor<4x4xi32> into tensor<2x2x4xi32>
  return %r : tensor<2x2x4xi32>
}

// CHECK-LABEL:   func.func @independent_reshapes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xi32>) -> tensor<6x2x2xi32> {
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xi32> into tensor<2x3x2x2xi32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[EXPANDED]] {{\[\[}}0, 1], [2], [3]] : tensor<2x3x2x2xi32> into tensor<6x2x2xi32>
// CHECK-NEXT:      return %[[COLLAPSED]] : tensor<6x2x2xi32>
// CHECK-NEXT:    }
func.func @independent_reshapes(%a: tensor<2x3x4xi32>) -> tensor<6x2x2xi32> {
  %c = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xi32> into tensor<6x4xi32>
  %r = tensor.expand_shape %c [[0], [1, 2]] output_shape [6, 2, 2] : tensor<6x4xi32> into tensor<6x2x2xi32>
  return %r : tensor<6x2x2xi32>
}

// CHECK-LABEL:   func.func @transposed_constant(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3x2xi32>) -> tensor<3x2xi32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<{{\[\[}}1, 4], [2, 5], [3, 6]]> : tensor<3x2xi32>
// CHECK-NEXT:      return %[[CST]] : tensor<3x2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @transposed_constant(%b: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %r = linalg.transpose ins(%c : tensor<2x3xi32>) outs(%b : tensor<3x2xi32>) permutation = [1, 0]
  return %r : tensor<3x2xi32>
}
