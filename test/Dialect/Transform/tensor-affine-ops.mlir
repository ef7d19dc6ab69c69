// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0 + s1 + 3)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0) -> (-d0 + 4)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<()[s0] -> (s0, 4)>
// CHECK-NEXT:  module {
!op = !transform.any_op

// CHECK-LABEL:   func.func @concat(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x?xf32> attributes {concat} {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<2x?xf32>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[DIM]]]
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<2x?xf32>
// CHECK-NEXT:      %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[DIM_0]], %[[DIM]]]
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[APPLY_1]]) : tensor<2x?xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[EMPTY]][0, 0] [2, %[[DIM]]] [1, 1] : tensor<2x?xf32> into tensor<2x?xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE_1:[^ ,:]+]] = tensor.insert_slice %[[ARG1]] into %[[INSERTED_SLICE]][0, %[[DIM]]] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<2x?xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE_2:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[INSERTED_SLICE_1]][0, %[[APPLY]]] [2, %[[DIM_0]]] [1, 1] : tensor<2x?xf32> into tensor<2x?xf32>
// CHECK-NEXT:      return %[[INSERTED_SLICE_2]] : tensor<2x?xf32>
// CHECK-NEXT:    }
func.func @concat(%a: tensor<2x?xf32>, %b: tensor<2x3xf32>) -> tensor<2x?xf32> attributes {concat} {
  %joined = tensor.concat dim(1) %a, %b, %a : (tensor<2x?xf32>, tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  return %joined : tensor<2x?xf32>
}

// CHECK-LABEL:   func.func @constants(
// CHECK-SAME:        ) -> (tensor<3xi32>, tensor<3x4xi32>, tensor<2x3xi32>) attributes {constants} {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>
// CHECK-NEXT:      %[[C7_I32:[^ ,:]+]] = arith.constant 7 : i32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<7> : tensor<3xi32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<{{\[\[}}7, 7, 7, 7], [1, 2, 7, 7], [3, 4, 7, 7]]> : tensor<3x4xi32>
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[CST]] nofold low[0, 1] high[0, 0] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[C7_I32]] : i32
// CHECK-NEXT:      } : tensor<2x2xi32> to tensor<2x3xi32>
// CHECK-NEXT:      return %[[CST_0]], %[[CST_1]], %[[PADDED]] : tensor<3xi32>, tensor<3x4xi32>, tensor<2x3xi32>
// CHECK-NEXT:    }{{$}}
func.func @constants() -> (tensor<3xi32>, tensor<3x4xi32>, tensor<2x3xi32>) attributes {constants} {
  %seven = arith.constant 7 : i32
  %generated = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %seven : i32
  } : tensor<3xi32>
  %source = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %padded = tensor.pad %source low[1, 0] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : i32
  } : tensor<2x2xi32> to tensor<3x4xi32>
  %kept = tensor.pad %source nofold low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : i32
  } : tensor<2x2xi32> to tensor<2x3xi32>
  return %generated, %padded, %kept : tensor<3xi32>, tensor<3x4xi32>, tensor<2x3xi32>
}

// CHECK-LABEL:   func.func @bubble_up(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<24xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4x6xf32>) -> (tensor<2x6xf32>, tensor<2x3xf32>, tensor<12xf32>, tensor<4xf32>) attributes {bubble} {
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][%[[C6]]] [12] [1] : tensor<24xf32> to tensor<12xf32>
// CHECK-NEXT:      %[[EXPANDED_0:[^ ,:]+]] = tensor.expand_shape %[[EXTRACTED_SLICE]] {{\[\[}}0, 1]] output_shape [2, 6] : tensor<12xf32> into tensor<2x6xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_1:[^ ,:]+]] = tensor.extract_slice %[[EXPANDED]][1, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<2x3xf32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : tensor<4x6xf32> into tensor<24xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_2:[^ ,:]+]] = tensor.extract_slice %[[ARG1]][1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
// CHECK-NEXT:      %[[COLLAPSED_3:[^ ,:]+]] = tensor.collapse_shape %[[EXTRACTED_SLICE_2]] {{\[\[}}0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_4:[^ ,:]+]] = tensor.extract_slice %[[COLLAPSED]][4] [4] [1] : tensor<24xf32> to tensor<4xf32>
// CHECK-NEXT:      return %[[EXPANDED_0]], %[[EXTRACTED_SLICE_1]], %[[COLLAPSED_3]], %[[EXTRACTED_SLICE_4]] : tensor<2x6xf32>, tensor<2x3xf32>, tensor<12xf32>, tensor<4xf32>
// CHECK-NEXT:    }
func.func @bubble_up(%flat: tensor<24xf32>, %grid: tensor<4x6xf32>) -> (tensor<2x6xf32>, tensor<2x3xf32>, tensor<12xf32>, tensor<4xf32>) attributes {bubble} {
  %expanded = tensor.expand_shape %flat [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  %rows = tensor.extract_slice %expanded[1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
  %not_contiguous = tensor.extract_slice %expanded[1, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<2x3xf32>
  %collapsed = tensor.collapse_shape %grid [[0, 1]] : tensor<4x6xf32> into tensor<24xf32>
  %box = tensor.extract_slice %collapsed[6] [12] [1] : tensor<24xf32> to tensor<12xf32>
  %not_a_box = tensor.extract_slice %collapsed[4] [4] [1] : tensor<24xf32> to tensor<4xf32>
  return %rows, %not_contiguous, %box, %not_a_box : tensor<2x6xf32>, tensor<2x3xf32>, tensor<12xf32>, tensor<4xf32>
}

// CHECK-LABEL:   func.func @merge_slices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x20xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<5xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1x5xf32>) -> (tensor<3xf32>, tensor<4x20xf32>) attributes {merge} {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][2, 5] [1, 3] [1, 6] : tensor<4x20xf32> to tensor<3xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG1]] into %[[ARG0]][1, 2] [1, 5] [1, 1] : tensor<5xf32> into tensor<4x20xf32>
// CHECK-NEXT:      return %[[EXTRACTED_SLICE]], %[[INSERTED_SLICE]] : tensor<3xf32>, tensor<4x20xf32>
// CHECK-NEXT:    }
func.func @merge_slices(%t: tensor<4x20xf32>, %row: tensor<5xf32>, %scratch: tensor<1x5xf32>) -> (tensor<3xf32>, tensor<4x20xf32>) attributes {merge} {
  %outer = tensor.extract_slice %t[2, 1] [1, 9] [1, 2] : tensor<4x20xf32> to tensor<9xf32>
  %inner = tensor.extract_slice %outer[2] [3] [3] : tensor<9xf32> to tensor<3xf32>
  %filled = tensor.insert_slice %row into %scratch[0, 0] [1, 5] [1, 1] : tensor<5xf32> into tensor<1x5xf32>
  %inserted = tensor.insert_slice %filled into %t[1, 2] [1, 5] [1, 1] : tensor<1x5xf32> into tensor<4x20xf32>
  return %inner, %inserted : tensor<3xf32>, tensor<4x20xf32>
}

// CHECK-LABEL:   func.func @fold_reshapes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<5xf32>) -> (tensor<1x5xf32>, tensor<5xf32>, tensor<4x8xf32>, tensor<6xf32>) attributes {reshapes} {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 2] [1, 5] [1, 1] : tensor<4x8xf32> to tensor<1x5xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_0:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][2, 2] [1, 5] [1, 1] : tensor<4x8xf32> to tensor<5xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG1]] into %[[ARG0]][3, 1] [1, 5] [1, 1] : tensor<5xf32> into tensor<4x8xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_1:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][0, 0] [2, 3] [1, 1] : tensor<4x8xf32> to tensor<2x3xf32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[EXTRACTED_SLICE_1]] {{\[\[}}0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT:      return %[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_0]], %[[INSERTED_SLICE]], %[[COLLAPSED]] : tensor<1x5xf32>, tensor<5xf32>, tensor<4x8xf32>, tensor<6xf32>
// CHECK-NEXT:    }
func.func @fold_reshapes(%t: tensor<4x8xf32>, %row: tensor<5xf32>) -> (tensor<1x5xf32>, tensor<5xf32>, tensor<4x8xf32>, tensor<6xf32>) attributes {reshapes} {
  %reduced = tensor.extract_slice %t[1, 2] [1, 5] [1, 1] : tensor<4x8xf32> to tensor<5xf32>
  %expanded = tensor.expand_shape %reduced [[0, 1]] output_shape [1, 5] : tensor<5xf32> into tensor<1x5xf32>
  %full = tensor.extract_slice %t[2, 2] [1, 5] [1, 1] : tensor<4x8xf32> to tensor<1x5xf32>
  %collapsed = tensor.collapse_shape %full [[0, 1]] : tensor<1x5xf32> into tensor<5xf32>
  %padded = tensor.expand_shape %row [[0, 1]] output_shape [1, 5] : tensor<5xf32> into tensor<1x5xf32>
  %inserted = tensor.insert_slice %padded into %t[3, 1] [1, 5] [1, 1] : tensor<1x5xf32> into tensor<4x8xf32>
  %tile = tensor.extract_slice %t[0, 0] [2, 3] [1, 1] : tensor<4x8xf32> to tensor<2x3xf32>
  %not_unit = tensor.collapse_shape %tile [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %expanded, %collapsed, %inserted, %not_unit : tensor<1x5xf32>, tensor<5xf32>, tensor<4x8xf32>, tensor<6xf32>
}

// CHECK-LABEL:   func.func @drop_rank_expansion(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x4x8xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1x6xf32>) -> (tensor<2x3xf32>, tensor<1x6xf32>) attributes {expansion} {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 2] [2, 3] [1, 1] : tensor<4x8xf32> to tensor<2x3xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_0:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][1, 1] [1, 6] [1, 1] : tensor<4x8xf32> to tensor<1x6xf32>
// CHECK-NEXT:      return %[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_0]] : tensor<2x3xf32>, tensor<1x6xf32>
// CHECK-NEXT:    }
func.func @drop_rank_expansion(%t: tensor<4x8xf32>, %a: tensor<1x4x8xf32>, %b: tensor<1x6xf32>) -> (tensor<2x3xf32>, tensor<1x6xf32>) attributes {expansion} {
  %expanded = tensor.insert_slice %t into %a[0, 0, 0] [1, 4, 8] [1, 1, 1] : tensor<4x8xf32> into tensor<1x4x8xf32>
  %tile = tensor.extract_slice %expanded[0, 1, 2] [1, 2, 3] [1, 1, 1] : tensor<1x4x8xf32> to tensor<2x3xf32>
  %row = tensor.extract_slice %t[1, 1] [1, 6] [1, 1] : tensor<4x8xf32> to tensor<6xf32>
  %restored = tensor.insert_slice %row into %b[0, 0] [1, 6] [1, 1] : tensor<6xf32> into tensor<1x6xf32>
  return %tile, %restored : tensor<2x3xf32>, tensor<1x6xf32>
}

// CHECK-LABEL:   func.func @fold_into_transfer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4x8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> vector<4xf32> attributes {transfers} {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C2]], %[[C2]]], %[[ARG1]] {in_bounds = [true]} : tensor<4x8xf32>, vector<4xf32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<4xf32>
// CHECK-NEXT:    }
func.func @fold_into_transfer(%t: tensor<4x8xf32>, %pad: f32) -> vector<4xf32> attributes {transfers} {
  %c1 = arith.constant 1 : index
  %row = tensor.extract_slice %t[2, 1] [1, 6] [1, 1] : tensor<4x8xf32> to tensor<6xf32>
  %v = vector.transfer_read %row[%c1], %pad {in_bounds = [true]} : tensor<6xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL:   func.func @independent_sizes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<5xf32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C1]] to %[[C5]] step %[[C1]] {
// CHECK-NEXT:        %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[4] high[1] {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:          tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:        } : tensor<3xf32> to tensor<8xf32>
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP2]](%[[ARG3]])
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP3]](%[[ARG3]])
// CHECK-NEXT:        %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[PADDED]][%[[APPLY_1]]] [%[[APPLY]]] [1] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[EXTRACTED_SLICE]][%[[C1]]] : tensor<?xf32>
// CHECK-NEXT:        %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:        %[[EXTRACTED_SLICE_0:[^ ,:]+]] = tensor.extract_slice %[[EMPTY]][0] [%[[ARG3]]] [1] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:        %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[EXTRACTED]] : f32) outs(%[[EXTRACTED_SLICE_0]] : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:        %[[EXTRACTED_1:[^ ,:]+]] = tensor.extract %[[FILL]][%[[C0]]] : tensor<?xf32>
// CHECK-NEXT:        memref.store %[[EXTRACTED_1]], %[[ARG2]][%[[ARG3]]] : memref<5xf32>
// CHECK-NEXT:      }{{$}}
// CHECK-NEXT:      return
// CHECK-NEXT:    }{{$}}
func.func @independent_sizes(%t: tensor<3xf32>, %x: f32, %target: memref<5xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c1 to %c5 step %c1 {
    %padded = tensor.pad %t low[%i] high[1] {
    ^bb0(%j: index):
      tensor.yield %x : f32
    } {independent} : tensor<3xf32> to tensor<?xf32>
    %y = tensor.extract %padded[%c1] : tensor<?xf32>
    %empty = tensor.empty(%i) {independent} : tensor<?xf32>
    %filled = linalg.fill ins(%y : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
    %z = tensor.extract %filled[%c0] : tensor<?xf32>
    memref.store %z, %target[%i] : memref<5xf32>
  }
  return
}

// CHECK-LABEL:   func.func @simplify_min(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[REMUI:[^ ,:]+]] = arith.remui %[[ARG0]], %[[C8]] {bounded} : index
// CHECK-NEXT:      %[[MIN:[^ ,:]+]] = affine.min #[[$MAP4]]()[%[[ARG0]]]{{$}}
// CHECK-NEXT:      return %[[REMUI]], %[[MIN]] : index, index
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @simplify_min(%x: index) -> (index, index) {
  %c8 = arith.constant 8 : index
  %bounded = arith.remui %x, %c8 {bounded} : index
  %given = affine.min affine_map<()[s0] -> (s0, 10)>()[%bounded] {given}
  %clamped = affine.min affine_map<()[s0] -> (s0, 4)>()[%x]
  %inferred = affine.min affine_map<()[s0] -> (s0, 6)>()[%clamped] {inferred}
  return %given, %inferred : index, index
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %concat = transform.structured.match attributes {concat} in %root : (!op) -> !op
    transform.apply_patterns to %concat {
      transform.apply_patterns.tensor.decompose_concat
    } : !op
    %constants = transform.structured.match attributes {constants} in %root : (!op) -> !op
    transform.apply_patterns to %constants {
      transform.apply_patterns.tensor.rewrite_as_constant aggressive
    } : !op
    %bubble = transform.structured.match attributes {bubble} in %root : (!op) -> !op
    transform.apply_patterns to %bubble {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !op
    %merge = transform.structured.match attributes {merge} in %root : (!op) -> !op
    transform.apply_patterns to %merge {
      transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
    } : !op
    %reshapes = transform.structured.match attributes {reshapes} in %root : (!op) -> !op
    transform.apply_patterns to %reshapes {
      transform.apply_patterns.tensor.reassociative_reshape_folding
    } : !op
    %expansion = transform.structured.match attributes {expansion} in %root : (!op) -> !op
    transform.apply_patterns to %expansion {
      transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
    } : !op
    %transfers = transform.structured.match attributes {transfers} in %root : (!op) -> !op
    transform.apply_patterns to %transfers {
      transform.apply_patterns.tensor.fold_tensor_subset_ops
      transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers
    } : !op
    %sized = transform.structured.match attributes {independent} in %root : (!op) -> !op
    %slices = transform.tensor.make_loop_independent %sized {num_loops = 1} : (!op) -> !op
    %bounded = transform.structured.match attributes {bounded} in %root : (!op) -> !op
    %given = transform.structured.match attributes {given} in %root : (!op) -> !op
    transform.affine.simplify_bounded_affine_ops %given with [%bounded : !op] within [0] and [8] : !op
    %inferred = transform.structured.match attributes {inferred} in %root : (!op) -> !op
    transform.affine.simplify_min_max_affine_ops %inferred : !op
    transform.yield
  }
}
