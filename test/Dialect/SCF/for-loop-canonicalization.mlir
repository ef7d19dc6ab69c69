// RUN: py-opt %s -scf-for-loop-canonicalization | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (4, d0 - d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @step_divides_the_range(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C12:[^ ,:]+]] = arith.constant 12 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C12]] step %[[C4]] {
// CHECK-NEXT:        vector.print %[[C4]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @step_divides_the_range() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %k = arith.constant 12 : index
  scf.for %i = %c0 to %k step %c4 {
    %m = affine.min affine_map<(d0, d1) -> (4, d0 - d1)>(%k, %i)
    vector.print %m : index
  }
  return
}

// CHECK-LABEL:   func.func @partial_iteration(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C10:[^ ,:]+]] = arith.constant 10 : index
// CHECK-NEXT:      scf.for %[[ARG0:[^ ,:]+]] = %[[C0]] to %[[C10]] step %[[C4]] {
// CHECK-NEXT:        %[[MIN:[^ ,:]+]] = affine.min #[[$MAP]](%[[C10]], %[[ARG0]])
// CHECK-NEXT:        vector.print %[[MIN]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @partial_iteration() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %k = arith.constant 10 : index
  scf.for %i = %c0 to %k step %c4 {
    %m = affine.min affine_map<(d0, d1) -> (4, d0 - d1)>(%k, %i)
    vector.print %m : index
  }
  return
}

// CHECK-LABEL:   func.func @shape_is_preserved(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]]) -> (tensor<?xi32>) {
// CHECK-NEXT:        %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xi32>
// CHECK-NEXT:        vector.print %[[DIM]] : index
// CHECK-NEXT:        %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG1]] into %[[ARG3]][0] [1] [1] : tensor<1xi32> into tensor<?xi32>
// CHECK-NEXT:        scf.yield %[[INSERTED_SLICE]] : tensor<?xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @shape_is_preserved(%a: tensor<?xi32>, %s: tensor<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%x = %a) -> tensor<?xi32> {
    %d = tensor.dim %x, %c0 : tensor<?xi32>
    vector.print %d : index
    %y = tensor.insert_slice %s into %x[0] [1] [1] : tensor<1xi32> into tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  }
  return
}

// CHECK-LABEL:   func.func @shape_may_change(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<?xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG0]]) -> (tensor<?xi32>) {
// CHECK-NEXT:        %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG4]], %[[C0]] : tensor<?xi32>
// CHECK-NEXT:        vector.print %[[DIM]] : index
// CHECK-NEXT:        %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG2]] into %[[ARG1]][0] [1] [1] : tensor<1xi32> into tensor<?xi32>
// CHECK-NEXT:        scf.yield %[[INSERTED_SLICE]] : tensor<?xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @shape_may_change(%a: tensor<?xi32>, %b: tensor<?xi32>, %s: tensor<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%x = %a) -> tensor<?xi32> {
    %d = tensor.dim %x, %c0 : tensor<?xi32>
    vector.print %d : index
    %y = tensor.insert_slice %s into %b[0] [1] [1] : tensor<1xi32> into tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  }
  return
}
