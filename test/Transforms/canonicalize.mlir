// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// Constants gather at the start of the function, one of each, but stay inside an op that may be isolated.
// CHECK-LABEL: func.func @constants(%arg0: i1) {
//  CHECK-NEXT:   %c2_i32 = arith.constant 2 : i32
//  CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     "test.use"(%c1_i32, %c1_i32, %c2_i32) : (i32, i32, i32) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   "test.region"() ({
//  CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
//  CHECK-NEXT:     "test.first"() : () -> ()
//  CHECK-NEXT:     "test.use"(%c1_i32_0) : (i32) -> ()
//  CHECK-NEXT:   }) : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @constants(%c: i1) {
  %one = arith.constant 1 : i32
  scf.if %c {
    %again = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    "test.use"(%one, %again, %two) : (i32, i32, i32) -> ()
  }
  "test.region"() ({
    "test.first"() : () -> ()
    %inner = arith.constant 1 : i32
    "test.use"(%inner) : (i32) -> ()
  }) : () -> ()
  return
}

// -----

// CHECK-LABEL: func.func @constants_go_right_if_commutative(%arg0: i32) -> (i32, i32) {
//  CHECK-NEXT:   %c3_i32 = arith.constant 3 : i32
//  CHECK-NEXT:   %0 = arith.muli %arg0, %c3_i32 : i32
//  CHECK-NEXT:   %1 = arith.subi %c3_i32, %arg0 : i32
//  CHECK-NEXT:   return %0, %1 : i32, i32
//  CHECK-NEXT: }
func.func @constants_go_right_if_commutative(%x: i32) -> (i32, i32) {
  %three = arith.constant 3 : i32
  %0 = arith.muli %three, %x : i32
  %1 = arith.subi %three, %x : i32
  return %0, %1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @idempotent(%arg0: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0 = arith.muli %arg0, %arg0 : i32
//  CHECK-NEXT:   return %arg0, %0 : i32, i32
//  CHECK-NEXT: }
func.func @idempotent(%x: i32) -> (i32, i32) {
  %0 = arith.andi %x, %x : i32
  %1 = arith.muli %x, %x : i32
  return %0, %1 : i32, i32
}

// -----

// Reads and allocations may go; writes and unknown ops stay.
// CHECK-LABEL: func.func @unused(%arg0: memref<i32>, %arg1: i32, %arg2: i1) {
//  CHECK-NEXT:   %0 = "test.unknown"() : () -> i32
//  CHECK-NEXT:   scf.if %arg2 {
//  CHECK-NEXT:     memref.store %arg1, %arg0[] : memref<i32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @unused(%m: memref<i32>, %x: i32, %c: i1) {
  %0 = arith.addi %x, %x : i32
  %1 = memref.alloc() : memref<4xf32>
  %copy = bufferization.clone %m : memref<i32> to memref<i32>
  scf.if %c {
    %2 = memref.load %m[] : memref<i32>
  }
  %3 = "test.unknown"() : () -> i32
  scf.if %c {
    memref.store %x, %m[] : memref<i32>
  }
  return
}

// -----

// %idle feeds only itself, while %count is returned.
// CHECK-LABEL: func.func @dead_cycle(%arg0: i32) -> i32 {
//  CHECK-NEXT:   cf.br ^bb1(%arg0 : i32)
//  CHECK-NEXT: ^bb1(%0: i32):
//  CHECK-NEXT:   %1 = arith.addi %0, %arg0 : i32
//  CHECK-NEXT:   %2 = "test.more"() : () -> i1
//  CHECK-NEXT:   cf.cond_br %2, ^bb1(%1 : i32), ^bb2
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @dead_cycle(%x: i32) -> i32 {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%idle: i32, %count: i32):
  %0 = arith.muli %idle, %idle : i32
  %1 = arith.addi %count, %x : i32
  %more = "test.more"() : () -> i1
  cf.cond_br %more, ^loop(%0, %1 : i32, i32), ^done
^done:
  return %count : i32
}

// -----

// CHECK-LABEL: func.func @unreachable_self_use() {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @unreachable_self_use() {
  return
^never:
  %zero = arith.constant 0 : i32
  %0 = arith.addi %0, %zero : i32
  "test.use"(%0) : (i32) -> ()
  cf.br ^never
}

// -----

// CHECK-LABEL: func.func @blocks_do_not_merge_by_default(%arg0: i1, %arg1: i32) -> i32 {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   return %arg1 : i32
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   return %arg1 : i32
//  CHECK-NEXT: }
func.func @blocks_do_not_merge_by_default(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  return %x : i32
^right:
  return %x : i32
}
