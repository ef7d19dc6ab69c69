// RUN: py-opt %s -resolve-shaped-type-result-dims=error-on-pattern-iteration-limit=false --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @sum_of_loops(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<?xi32>) -> index {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xi32>
// CHECK-NEXT:      return %[[DIM]] : index
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @sum_of_loops(%a: tensor<?x?xi32>, %b: tensor<?xi32>) -> index {
  %c0 = arith.constant 0 : index
  %g = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>], iterator_types = ["reduction", "reduction"]}
      ins(%a : tensor<?x?xi32>) outs(%b : tensor<?xi32>) {
  ^bb0(%x: i32, %out: i32):
    %0 = arith.addi %x, %out : i32
    linalg.yield %0 : i32
  } -> (tensor<?xi32>)
  %r = tensor.dim %g, %c0 : tensor<?xi32>
  return %r : index
}
