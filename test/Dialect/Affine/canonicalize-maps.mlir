// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @apply_folds(%arg0: index, %arg1: index) {
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%arg0]
// CHECK-NEXT: "test.use"(%c7, %arg1, %0) : (index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @apply_folds(%a: index, %b: index) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %0 = affine.apply affine_map<(i)[s] -> (i * s - 7 floordiv s)>(%c5)[%c2]
  %1 = affine.apply affine_map<(i)[s] -> (s)>(%a)[%b]
  %2 = affine.apply affine_map<(i)[s] -> (i + s)>(%a)[%c2]
  "test.use"(%0, %1, %2) : (index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @division_by_zero_is_poison(%arg0: index) {
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 ceildiv 0)>()[%arg0]
// CHECK-NEXT: %2 = affine.min affine_map<() -> (5 floordiv 0, 3)>()
// CHECK-NEXT: "test.use"(%0, %0, %1, %2) : (index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @division_by_zero_is_poison(%a: index) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %0 = affine.apply affine_map<(i)[s] -> (i floordiv s)>(%c5)[%c0]
  %1 = affine.apply affine_map<(i)[s] -> (i mod s + 1)>(%c5)[%c0]
  %2 = affine.apply affine_map<(i)[s] -> (i ceildiv s)>(%a)[%c0]
  %3 = affine.min affine_map<(i)[s] -> (i floordiv s, 3)>(%c5)[%c0]
  "test.use"(%0, %1, %2, %3) : (index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @applies_compose(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: affine.for %arg3 = 0 to %arg0 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg3)[%arg1]
// CHECK-NEXT: %1 = affine.apply affine_map<(d0)[s0] -> (d0 * 5 + s0 * 3 + 1)>(%arg3)[%arg1]
// CHECK-NEXT: %2 = arith.addi %0, %0 : index
// CHECK-NEXT: %3 = affine.apply affine_map<(d0) -> (d0 + 1)>(%2)
// CHECK-NEXT: "test.use"(%1, %3) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @applies_compose(%n: index, %k: index, %a: index) {
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(i)[s] -> (i * 2 + s)>(%i)[%k]
    %1 = affine.apply affine_map<(x, y, unused) -> (x * 3 - y + 1)>(%0, %i, %a)
    %2 = arith.addi %0, %0 : index
    %3 = affine.apply affine_map<(x) -> (x + 1)>(%2)
    "test.use"(%1, %3) : (index, index) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func.func @symbols_cancel(%arg0: index, %arg1: index) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg1]
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0, s1] -> ((s0 * s1 + 1) floordiv s1)>()[%arg1, %arg0]
// CHECK-NEXT: "test.use"(%0, %c0, %1) : (index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @symbols_cancel(%n: index, %a: index) {
  %0 = affine.apply affine_map<()[x, s] -> ((x * s + s) floordiv s)>()[%a, %n]
  %1 = affine.apply affine_map<()[x, s] -> ((x - x mod s) mod s)>()[%a, %n]
  %2 = affine.apply affine_map<()[x, s] -> ((x * s + 1) floordiv s)>()[%a, %n]
  "test.use"(%0, %1, %2) : (index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @accesses_compose(%arg0: index, %arg1: memref<64xf32>, %arg2: memref<1xi32>) {
// CHECK-NEXT: affine.for %arg3 = 0 to %arg0 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 * 4)>(%arg3)
// CHECK-NEXT: %1 = affine.load %arg1[%arg3 * 4 + 1] : memref<64xf32>
// CHECK-NEXT: affine.store %1, %arg1[%arg3 * 4 + 2] : memref<64xf32>
// CHECK-NEXT: %2 = affine.vector_load %arg1[%arg3 * 4] : memref<64xf32>, vector<4xf32>
// CHECK-NEXT: affine.vector_store %2, %arg1[%arg3 * 4 + 4] : memref<64xf32>, vector<4xf32>
// CHECK-NEXT: affine.prefetch %arg1[%arg3 * 4 + 8], read, locality<1>, data : memref<64xf32>
// CHECK-NEXT: affine.dma_wait %arg2[%0], %arg0 : memref<1xi32>
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @accesses_compose(%n: index, %m: memref<64xf32>, %t: memref<1xi32>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to %n {
    %at = affine.apply affine_map<(i) -> (i * 4)>(%i)
    %0 = affine.load %m[%at + %c1] : memref<64xf32>
    affine.store %0, %m[%at + 2] : memref<64xf32>
    %1 = affine.vector_load %m[%at] : memref<64xf32>, vector<4xf32>
    affine.vector_store %1, %m[%at + 4] : memref<64xf32>, vector<4xf32>
    affine.prefetch %m[%at + 8], read, locality<1>, data : memref<64xf32>
    affine.dma_wait %t[%at], %n : memref<1xi32>
  }
  return
}

// -----

// CHECK-LABEL: func.func @loop_ranges_decide_divisions(%arg0: index, %arg1: memref<?x?xf32>, %arg2: f32) {
// CHECK-NEXT: affine.for %arg3 = 0 to %arg0 step 8 {
// CHECK-NEXT: affine.for %arg4 = 0 to 8 {
// CHECK-NEXT: affine.store %arg2, %arg1[0, %arg4] : memref<?x?xf32>
// CHECK-NEXT: affine.store %arg2, %arg1[%arg3 floordiv 8, %arg4 mod 4] : memref<?x?xf32>
// CHECK-NEXT: affine.store %arg2, %arg1[1, 0] : memref<?x?xf32>
// CHECK-NEXT: affine.store %arg2, %arg1[%arg4 floordiv 7, %arg3 mod 16] : memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @loop_ranges_decide_divisions(%n: index, %g: memref<?x?xf32>, %f: f32) {
  affine.for %tile = 0 to %n step 8 {
    affine.for %i = 0 to 8 {
      affine.store %f, %g[%i floordiv 8, %i mod 8] : memref<?x?xf32>
      affine.store %f, %g[(%tile + %i) floordiv 8, (%tile + %i) mod 4] : memref<?x?xf32>
      affine.store %f, %g[(%i + 1) ceildiv 8, %tile mod 8] : memref<?x?xf32>
      affine.store %f, %g[%i floordiv 7, %tile mod 16] : memref<?x?xf32>
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @extremes_fold(%arg0: index) {
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %0 = affine.min affine_map<()[s0] -> (5, s0)>()[%arg0]
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT: "test.use"(%c4, %c9, %0, %1) : (index, index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extremes_fold(%a: index) {
  %c4 = arith.constant 4 : index
  %0 = affine.min affine_map<(i) -> (i, 9, i * 2)>(%c4)
  %1 = affine.max affine_map<(i) -> (i, 9, i * 2)>(%c4)
  %2 = affine.min affine_map<(i, j) -> (i + 1, j)>(%c4, %a)
  %3 = affine.max affine_map<(i) -> (i + 1)>(%a)
  "test.use"(%0, %1, %2, %3) : (index, index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @extremes_are_sorted_and_distinct(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = affine.min affine_map<()[s0, s1] -> (4, s0, s0 + s1)>()[%arg0, %arg1]
// CHECK-NEXT: %1 = affine.max affine_map<()[s0, s1] -> (s0, s1 mod 3, 4)>()[%arg0, %arg1]
// CHECK-NEXT: "test.use"(%0, %1) : (index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extremes_are_sorted_and_distinct(%a: index, %b: index) {
  %0 = affine.min affine_map<()[x, y] -> (x, y + x, 4, x + y)>()[%a, %b]
  %1 = affine.max affine_map<()[x, y] -> (x, y mod 3, 4)>()[%a, %b]
  "test.use"(%0, %1) : (index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @like_extremes_merge(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = affine.min affine_map<()[s0] -> (16, s0)>()[%arg0]
// CHECK-NEXT: %1 = affine.min affine_map<()[s0, s1] -> (16, s1, s0)>()[%arg1, %arg0]
// CHECK-NEXT: %2 = affine.min affine_map<()[s0, s1] -> (s1, s0 + 1)>()[%0, %arg1]
// CHECK-NEXT: %3 = affine.max affine_map<()[s0, s1] -> (s1, s0)>()[%0, %arg1]
// CHECK-NEXT: "test.use"(%1, %2, %3) : (index, index, index) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @like_extremes_merge(%a: index, %b: index) {
  %least = affine.min affine_map<()[x] -> (x, 16)>()[%a]
  %0 = affine.min affine_map<()[x, y] -> (x, y)>()[%least, %b]
  %1 = affine.min affine_map<()[x, y] -> (x + 1, y)>()[%least, %b]
  %2 = affine.max affine_map<()[x, y] -> (x, y)>()[%least, %b]
  "test.use"(%0, %1, %2) : (index, index, index) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @accesses_look_through_casts(%arg0: index, %arg1: index, %arg2: memref<64xf32>) {
// CHECK-NEXT: %cast = memref.cast %arg2 : memref<64xf32> to memref<?xf32>
// CHECK-NEXT: %0 = affine.load %arg2[symbol(%arg0)] : memref<64xf32>
// CHECK-NEXT: affine.store %0, %arg2[symbol(%arg1)] : memref<64xf32>
// CHECK-NEXT: %1 = affine.vector_load %cast[symbol(%arg0)] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: "test.use"(%1) : (vector<4xf32>) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @accesses_look_through_casts(%a: index, %b: index, %m: memref<64xf32>) {
  %cast = memref.cast %m : memref<64xf32> to memref<?xf32>
  %0 = affine.load %cast[%a] : memref<?xf32>
  affine.store %0, %cast[%b] : memref<?xf32>
  %1 = affine.vector_load %cast[%a] : memref<?xf32>, vector<4xf32>
  "test.use"(%1) : (vector<4xf32>) -> ()
  return
}

// -----

// CHECK: memref.global "private" constant @table : memref<2x2xi32> = dense<{{\[}}[1, 2], [3, 4]]>
// CHECK-NEXT: memref.global "private" constant @sevens : memref<4xi32> = dense<7>
// CHECK-NEXT: memref.global "private" @variable : memref<4xi32> = dense<7>
// CHECK-LABEL: func.func @loads_from_constant_globals(%arg0: index) -> (i32, i32, i32, i32) {
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT: %0 = memref.get_global @table : memref<2x2xi32>
// CHECK-NEXT: %1 = memref.get_global @variable : memref<4xi32>
// CHECK-NEXT: %2 = affine.load %0[1, symbol(%arg0)] : memref<2x2xi32>
// CHECK-NEXT: %3 = affine.load %1[0] : memref<4xi32>
// CHECK-NEXT: return %c3_i32, %2, %c7_i32, %3 : i32, i32, i32, i32
// CHECK-NEXT: }
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @sevens : memref<4xi32> = dense<7>
memref.global "private" @variable : memref<4xi32> = dense<7>
func.func @loads_from_constant_globals(%i: index) -> (i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %sevens = memref.get_global @sevens : memref<4xi32>
  %variable = memref.get_global @variable : memref<4xi32>
  %0 = affine.load %table[1, 0] : memref<2x2xi32>
  %1 = affine.load %table[1, %i] : memref<2x2xi32>
  %2 = affine.load %sevens[%i] : memref<4xi32>
  %3 = affine.load %variable[0] : memref<4xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
