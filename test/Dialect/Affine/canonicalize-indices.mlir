// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constants_fold(%arg0: index) {
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c23 = arith.constant 23 : index
// CHECK-NEXT: %0 = affine.linearize_index [%c1, %c2] by (%arg0) : index
// CHECK-NEXT: "test.use"(%c2, %c1, %c1, %c23, %0) : (index, index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @constants_fold(%n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c29 = arith.constant 29 : index
  %0:3 = affine.delinearize_index %c29 into (3, %c4) : index, index, index
  %1 = affine.linearize_index [%c1, %c2, %c3] by (9, 3, 4) : index
  %2 = affine.linearize_index [%c1, %c2] by (%n) : index
  "test.use"(%0#0, %0#1, %0#2, %1, %2) : (index, index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @single_index(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: "test.use"(%arg1, %arg2) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @single_index(%n: index, %a: index, %b: index) {
  %0 = affine.delinearize_index %a into (%n) : index
  %1 = affine.linearize_index [%b] by (8) : index
  "test.use"(%0, %1) : (index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @unit_extents(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg1 into (4, %arg0) : index, index
// CHECK-NEXT: %1 = affine.linearize_index disjoint [%arg1, %arg3] by (4, 8) : index
// CHECK-NEXT: %2 = affine.linearize_index [%arg1, %arg3] by (4, 8) : index
// CHECK-NEXT: %3 = affine.linearize_index [%arg1, %arg2, %arg3] by (4, 1, 8) : index
// CHECK-NEXT: "test.use"(%0#0, %c0, %0#1, %1, %2, %3) : (index, index, index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unit_extents(%n: index, %a: index, %b: index, %c: index) {
  %c0 = arith.constant 0 : index
  %0:3 = affine.delinearize_index %a into (4, 1, %n) : index, index, index
  %1 = affine.linearize_index disjoint [%a, %b, %c] by (4, 1, 8) : index
  %2 = affine.linearize_index [%a, %c0, %c] by (4, 1, 8) : index
  %3 = affine.linearize_index [%a, %b, %c] by (4, 1, 8) : index
  "test.use"(%0#0, %0#1, %0#2, %1, %2, %3) : (index, index, index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @leading_zero(%arg0: index, %arg1: index) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = affine.linearize_index [%arg0, %arg1] by (3, 5) : index
// CHECK-NEXT: %1 = affine.linearize_index [%arg0, %c0, %arg1] by (3, 5) : index
// CHECK-NEXT: "test.use"(%0, %1) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @leading_zero(%a: index, %b: index) {
  %c0 = arith.constant 0 : index
  %0 = affine.linearize_index [%c0, %a, %b] by (3, 5) : index
  %1 = affine.linearize_index [%a, %c0, %b] by (3, 5) : index
  "test.use"(%0, %1) : (index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @split_undoes_a_disjoint_join(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg1, %arg2] by (2, 6) : index
// CHECK-NEXT: %1:2 = affine.delinearize_index %0 into (4, 3) : index, index
// CHECK-NEXT: %2 = affine.linearize_index [%arg1, %arg2] by (2, 6) : index
// CHECK-NEXT: %3:2 = affine.delinearize_index %2 into (2, 6) : index, index
// CHECK-NEXT: "test.use"(%arg1, %arg2, %arg3, %1#0, %1#1, %arg3, %3#0) : (index, index, index, index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @split_undoes_a_disjoint_join(%n: index, %a: index, %b: index, %c: index) {
  %joined = affine.linearize_index disjoint [%a, %b, %c] by (2, 6, %n) : index
  %0:3 = affine.delinearize_index %joined into (2, 6, %n) : index, index, index
  %1:3 = affine.delinearize_index %joined into (4, 3, %n) : index, index, index
  %overlapping = affine.linearize_index [%a, %b] by (2, 6) : index
  %2:2 = affine.delinearize_index %overlapping into (2, 6) : index, index
  "test.use"(%0#0, %0#1, %0#2, %1#0, %1#1, %1#2, %2#0) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @last_index_splits_alone(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg0, %arg1] by (5, 12) : index
// CHECK-NEXT: %1:2 = affine.delinearize_index %arg1 into (3, 4) : index, index
// CHECK-NEXT: %2:3 = affine.delinearize_index %0 into (3, 5, 4) : index, index, index
// CHECK-NEXT: "test.use"(%arg0, %1#0, %1#1, %2#1) : (index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @last_index_splits_alone(%a: index, %b: index) {
  %joined = affine.linearize_index disjoint [%a, %b] by (5, 12) : index
  %0:3 = affine.delinearize_index %joined into (5, 3, 4) : index, index, index
  %1:3 = affine.delinearize_index %joined into (3, 5, 4) : index, index, index
  "test.use"(%0#0, %0#1, %0#2, %1#1) : (index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @join_undoes_a_split(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%arg0]
// CHECK-NEXT: %1:2 = affine.delinearize_index %arg1 into (2, %0) : index, index
// CHECK-NEXT: %2:2 = affine.delinearize_index %1#1 into (%arg0, 4) : index, index
// CHECK-NEXT: %3 = affine.linearize_index [%arg2, %1#1] by (7, %0) : index
// CHECK-NEXT: "test.use"(%arg1, %3, %2#1) : (index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @join_undoes_a_split(%n: index, %a: index, %b: index) {
  %0:3 = affine.delinearize_index %a into (2, %n, 4) : index, index, index
  %whole = affine.linearize_index [%0#0, %0#1, %0#2] by (2, %n, 4) : index
  %part = affine.linearize_index [%b, %0#1, %0#2] by (7, %n, 4) : index
  "test.use"(%whole, %part, %0#2) : (index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @join_of_reordered_parts(%arg0: index) {
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (4, 4) : index, index
// CHECK-NEXT: %1 = affine.linearize_index [%0#1, %0#0] by (4, 4) : index
// CHECK-NEXT: "test.use"(%1) : (index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @join_of_reordered_parts(%a: index) {
  %0:2 = affine.delinearize_index %a into (4, 4) : index, index
  %1 = affine.linearize_index [%0#1, %0#0] by (4, 4) : index
  "test.use"(%1) : (index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @apply_undoes_a_split(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (6) : index, index
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%arg1, %arg0]
// CHECK-NEXT: %2 = affine.apply affine_map<()[s0, s1] -> (s0 * 5 + s1)>()[%0#0, %0#1]
// CHECK-NEXT: "test.use"(%1, %2) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @apply_undoes_a_split(%a: index, %b: index) {
  %0:2 = affine.delinearize_index %a into (6) : index, index
  %1 = affine.apply affine_map<()[x, y, z] -> (y + z + x * 6)>()[%0#0, %0#1, %b]
  %2 = affine.apply affine_map<()[x, y] -> (y + x * 5)>()[%0#0, %0#1]
  "test.use"(%1, %2) : (index, index) -> ()
  return
}
