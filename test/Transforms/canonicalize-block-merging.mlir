// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=region-simplify=aggressive | FileCheck %s

// The outside values in which the blocks differ become one argument.
// CHECK-LABEL: func.func @merged(%arg0: i1, %arg1: i32, %arg2: i32) {
//  CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
//  CHECK-NEXT:   "test.use"(%0, %0, %arg0) : (i32, i32, i1) -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @merged(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.use"(%x, %x, %c) : (i32, i32, i1) -> ()
  return
^right:
  "test.use"(%y, %y, %c) : (i32, i32, i1) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @different_attributes(%arg0: i1) {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   "test.op"() {n = 1 : i64} : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   "test.op"() {n = 2 : i64} : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @different_attributes(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.op"() {n = 1} : () -> ()
  return
^right:
  "test.op"() {n = 2} : () -> ()
  return
}

// -----

// CHECK-LABEL: func.func @different_inside_values(%arg0: i1) -> i32 {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   %0:2 = "test.pair"() : () -> (i32, i32)
//  CHECK-NEXT:   return %0#0 : i32
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   %1:2 = "test.pair"() : () -> (i32, i32)
//  CHECK-NEXT:   return %1#1 : i32
//  CHECK-NEXT: }
func.func @different_inside_values(%c: i1) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %0:2 = "test.pair"() : () -> (i32, i32)
  return %0#0 : i32
^right:
  %1:2 = "test.pair"() : () -> (i32, i32)
  return %1#1 : i32
}

// -----

// CHECK-LABEL: func.func @unknown_branch_cannot_pass_more(%arg0: i32, %arg1: i32) -> i32 {
//  CHECK-NEXT:   "test.jump"()[^bb1, ^bb2] : () -> ()
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   return %arg0 : i32
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   return %arg1 : i32
//  CHECK-NEXT: }
func.func @unknown_branch_cannot_pass_more(%x: i32, %y: i32) -> i32 {
  "test.jump"()[^left, ^right] : () -> ()
^left:
  return %x : i32
^right:
  return %y : i32
}

// -----

// %same is always %x, unlike %varies.
// CHECK-LABEL: func.func @redundant_argument(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   "test.work"() : () -> ()
//  CHECK-NEXT:   cf.br ^bb2(%arg2 : i32)
//  CHECK-NEXT: ^bb2(%0: i32):
//  CHECK-NEXT:   return %arg1, %0 : i32, i32
//  CHECK-NEXT: }
func.func @redundant_argument(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^work, ^done(%x, %x : i32, i32)
^work:
  "test.work"() : () -> ()
  cf.br ^done(%x, %y : i32, i32)
^done(%same: i32, %varies: i32):
  return %same, %varies : i32, i32
}
