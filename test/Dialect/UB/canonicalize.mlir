// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = ub.poison : f32
// CHECK-NEXT: return %0, %1, %0 :
func.func @poison_spreads(%x: i32) -> (i32, f32, i32) {
  %p = ub.poison : i32
  %0 = arith.addi %x, %p : i32
  %1 = arith.sitofp %p : i32 to f32
  %2 = math.ctpop %p : i32
  return %0, %1, %2 : i32, f32, i32
}

// CHECK-LABEL: func @an_unchosen_poison_does_not(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = arith.shli %arg1, %0 : i32
// CHECK-NEXT: return %arg1, %arg1, %1 :
func.func @an_unchosen_poison_does_not(%c: i1, %x: i32) -> (i32, i32, i32) {
  %p = ub.poison : i32
  %0 = arith.select %c, %p, %x : i32
  %1 = arith.select %c, %x, %p : i32
  %2 = arith.shli %x, %p : i32
  return %0, %1, %2 : i32, i32, i32
}
