// RUN: py-opt %s -int-range-optimizations --verify-semantics | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 mod 4)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @comparison_and_remainder(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8) -> (i1, i1, i32, i32) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[C255_I32:[^ ,:]+]] = arith.constant 255 : i32
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[EXTUI]], %[[C255_I32]] : i32
// CHECK-NEXT:      %[[REMUI:[^ ,:]+]] = arith.remui %[[EXTUI]], %[[C255_I32]] : i32
// CHECK-NEXT:      return %[[TRUE]], %[[CMPI]], %[[EXTUI]], %[[REMUI]] : i1, i1, i32, i32
// CHECK-NEXT:    }
func.func @comparison_and_remainder(%x: i8) -> (i1, i1, i32, i32) {
  %wide = arith.extui %x : i8 to i32
  %c255 = arith.constant 255 : i32
  %c256 = arith.constant 256 : i32
  %always = arith.cmpi slt, %wide, %c256 : i32
  %sometimes = arith.cmpi slt, %wide, %c255 : i32
  %trivial = arith.remsi %wide, %c256 : i32
  %needed = arith.remui %wide, %c255 : i32
  return %always, %sometimes, %trivial, %needed : i1, i1, i32, i32
}
// CHECK-LABEL:   func.func @other_dialects(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3x5xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> (i1, i1, vector<4xi1>) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = index.bool.constant true
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:      return %[[TRUE]], %[[TRUE]], %[[CST]] : i1, i1, vector<4xi1>
// CHECK-NEXT:    }
func.func @other_dialects(%t: tensor<3x5xf32>, %i: index) -> (i1, i1, vector<4xi1>) {
  %c6 = arith.constant 6 : index
  %size = tensor.dim %t, %i : tensor<3x5xf32>
  %small = index.cmp ult(%size, %c6)
  %clamped = index.minu %i, %c6
  %bounded = index.cmp ule(%clamped, %c6)
  %step = vector.step : vector<4xindex>
  %limit = vector.broadcast %c6 : index to vector<4xindex>
  %mask = arith.cmpi ult, %step, %limit : vector<4xindex>
  return %small, %bounded, %mask : i1, i1, vector<4xi1>
}
// mlir-opt misses that the remainder wraps, and folds the second comparison too.
// CHECK-LABEL:   func.func @induction_variable(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      affine.for %[[ARG0:[^ ,:]+]] = 3 to 6 {
// CHECK-NEXT:        vector.print %[[FALSE]] : i1
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG0]])
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[APPLY]], %[[C1]] : index
// CHECK-NEXT:        vector.print %[[CMPI]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @induction_variable() {
  %c1 = arith.constant 1 : index
  affine.for %i = 3 to 6 {
    %below = arith.cmpi ult, %i, %c1 : index
    vector.print %below : i1
    %r = affine.apply affine_map<(d0) -> (d0 mod 4)>(%i)
    %zero = arith.cmpi ult, %r, %c1 : index
    vector.print %zero : i1
  }
  return
}
