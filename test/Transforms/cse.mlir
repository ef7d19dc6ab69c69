// RUN: py-opt %s -split-input-file -cse | FileCheck %s

// CHECK-LABEL: func.func @commuted(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32) {
//  CHECK-NEXT:   %0 = arith.addi %arg0, %arg1 : i32
//  CHECK-NEXT:   %1 = arith.subi %arg0, %arg1 : i32
//  CHECK-NEXT:   %2 = arith.subi %arg1, %arg0 : i32
//  CHECK-NEXT:   return %0, %0, %1, %2 : i32, i32, i32, i32
//  CHECK-NEXT: }
func.func @commuted(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %y, %x : i32
  %2 = arith.subi %x, %y : i32
  %3 = arith.subi %y, %x : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// -----

// CHECK-LABEL: func.func @attributes_and_types(%arg0: i8) -> (i32, i32, i64) {
//  CHECK-NEXT:   %0 = arith.extsi %arg0 : i8 to i32
//  CHECK-NEXT:   %1 = arith.extsi %arg0 {note} : i8 to i32
//  CHECK-NEXT:   %2 = arith.extsi %arg0 : i8 to i64
//  CHECK-NEXT:   return %0, %1, %2 : i32, i32, i64
//  CHECK-NEXT: }
func.func @attributes_and_types(%x: i8) -> (i32, i32, i64) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extsi %x {note} : i8 to i32
  %2 = arith.extsi %x : i8 to i64
  return %0, %1, %2 : i32, i32, i64
}

// -----

// The entry block dominates both sides, but neither side dominates the other.
// CHECK-LABEL: func.func @dominance(%arg0: i1, %arg1: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0 = arith.addi %arg1, %arg1 : i32
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   %1 = arith.muli %arg1, %arg1 : i32
//  CHECK-NEXT:   return %0, %1 : i32, i32
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   %2 = arith.muli %arg1, %arg1 : i32
//  CHECK-NEXT:   return %0, %2 : i32, i32
//  CHECK-NEXT: }
func.func @dominance(%c: i1, %x: i32) -> (i32, i32) {
  %0 = arith.addi %x, %x : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %x, %x : i32
  %2 = arith.muli %x, %x : i32
  return %1, %2 : i32, i32
^right:
  %3 = arith.muli %x, %x : i32
  return %0, %3 : i32, i32
}

// -----

// Values reach into a region, unless it may be isolated; none reach out.
// CHECK-LABEL: func.func @scopes(%arg0: i1) -> (i32, i32) {
//  CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     %c2_i32_0 = arith.constant 2 : i32
//  CHECK-NEXT:     "test.use"(%c1_i32, %c2_i32_0) : (i32, i32) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   "test.region"() ({
//  CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
//  CHECK-NEXT:     "test.use"(%c1_i32_0) : (i32) -> ()
//  CHECK-NEXT:   }) : () -> ()
//  CHECK-NEXT:   %c2_i32 = arith.constant 2 : i32
//  CHECK-NEXT:   return %c1_i32, %c2_i32 : i32, i32
//  CHECK-NEXT: }
func.func @scopes(%c: i1) -> (i32, i32) {
  %0 = arith.constant 1 : i32
  scf.if %c {
    %1 = arith.constant 1 : i32
    %2 = arith.constant 2 : i32
    "test.use"(%1, %2) : (i32, i32) -> ()
  }
  "test.region"() ({
    %3 = arith.constant 1 : i32
    "test.use"(%3) : (i32) -> ()
  }) : () -> ()
  %4 = arith.constant 2 : i32
  return %0, %4 : i32, i32
}

// -----

// CHECK-LABEL: func.func @regions(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32, i32) {
//  CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %1 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0, %1, %1, %0 : i32, i32, i32, i32
//  CHECK-NEXT: }
func.func @regions(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %y : i32 }
  %1 = scf.if %c -> i32 { scf.yield %y : i32 } else { scf.yield %x : i32 }
  %2 = scf.if %c -> i32 { scf.yield %y : i32 } else { scf.yield %x : i32 }
  %3 = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %y : i32 }
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// -----

// Only the second load goes: a nested write and an unknown op come before the others.
// CHECK-LABEL: func.func @reads(%arg0: memref<i32>, %arg1: i1) -> (i32, i32, i32, i32) {
//  CHECK-NEXT:   %0 = memref.load %arg0[] : memref<i32>
//  CHECK-NEXT:   scf.if %arg1 {
//  CHECK-NEXT:     memref.store %0, %arg0[] : memref<i32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %1 = memref.load %arg0[] : memref<i32>
//  CHECK-NEXT:   "test.unknown"() : () -> ()
//  CHECK-NEXT:   %2 = memref.load %arg0[] : memref<i32>
//  CHECK-NEXT:   return %0, %0, %1, %2 : i32, i32, i32, i32
//  CHECK-NEXT: }
func.func @reads(%m: memref<i32>, %c: i1) -> (i32, i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  scf.if %c {
    memref.store %0, %m[] : memref<i32>
  }
  %2 = memref.load %m[] : memref<i32>
  "test.unknown"() : () -> ()
  %3 = memref.load %m[] : memref<i32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// -----

// CHECK-LABEL: func.func @allocations_stay_apart() -> (memref<i32>, memref<i32>) {
//  CHECK-NEXT:   %alloc = memref.alloc() : memref<i32>
//  CHECK-NEXT:   %alloc_0 = memref.alloc() : memref<i32>
//  CHECK-NEXT:   return %alloc, %alloc_0 : memref<i32>, memref<i32>
//  CHECK-NEXT: }
func.func @allocations_stay_apart() -> (memref<i32>, memref<i32>) {
  %0 = memref.alloc() : memref<i32>
  %1 = memref.alloc() : memref<i32>
  %unused = memref.alloc() : memref<i32>
  return %0, %1 : memref<i32>, memref<i32>
}

// -----

// CHECK-LABEL: func.func @graph_region() {
//  CHECK-NEXT:   "test.graph"() ({
//  CHECK-NEXT:     %0 = arith.addi %c1_i32_0, %c1_i32_0 : i32
//  CHECK-NEXT:     %c1_i32 = arith.constant 1 : i32
//  CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
//  CHECK-NEXT:     "test.use"(%0, %c1_i32, %c1_i32) : (i32, i32, i32) -> ()
//  CHECK-NEXT:   }) : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @graph_region() {
  "test.graph"() ({
    %0 = arith.addi %2, %2 : i32
    %1 = arith.constant 1 : i32
    %2 = arith.constant 1 : i32
    "test.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  }) : () -> ()
  return
}
