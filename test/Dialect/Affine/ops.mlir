// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @applications(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg1)[%arg0] {note}
// CHECK-NEXT: %1 = affine.apply affine_map<() -> (3)>()
// CHECK-NEXT: %2 = affine.min affine_map<(d0)[s0] -> (d0, s0, 8)>(%arg1)[%arg0]
// CHECK-NEXT: %3 = affine.max affine_map<()[s0] -> (s0, 0)>()[%arg0] {note}
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @applications(%n: index, %a: index) {
  %0 = affine.apply affine_map<(i)[s] -> (i * 2 + s)>(%a)[%n] {note}
  %1 = affine.apply affine_map<() -> (3)>()
  %2 = affine.min affine_map<(i)[s] -> (i, s, 8)>(%a)[%n]
  %3 = affine.max affine_map<()[s] -> (s, 0)>()[%n] {note}
  return
}

// -----

// CHECK-LABEL: func.func @accesses(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<64xf32>, %arg5: memref<?x?xf32>) {
// CHECK-NEXT: %0 = affine.load %arg5[%arg2 + 1, -(%arg2 floordiv 2) + symbol(%arg0)] {note} : memref<?x?xf32>
// CHECK-NEXT: %1 = affine.load %arg5[%arg3 + 1, -(%arg3 floordiv 2) + symbol(%arg1)] : memref<?x?xf32>
// CHECK-NEXT: %2 = affine.load %arg5[%arg2 + 1, -(%arg3 floordiv 2) + symbol(%arg0)] : memref<?x?xf32>
// CHECK-NEXT: affine.store %0, %arg4[3] : memref<64xf32>
// CHECK-NEXT: %3 = affine.vector_load %arg4[%arg2 * 4] : memref<64xf32>, vector<4xf32>
// CHECK-NEXT: affine.vector_store %3, %arg5[%arg2, %arg2] : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT: affine.prefetch %arg4[%arg2 + 8], read, locality<3>, data : memref<64xf32>
// CHECK-NEXT: affine.prefetch %arg4[0], write, locality<0>, instr {note} : memref<64xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @accesses(%n: index, %k: index, %a: index, %b: index, %m: memref<64xf32>, %g: memref<?x?xf32>) {
  %0 = affine.load %g[%a + 1, symbol(%n) - %a floordiv 2] {note} : memref<?x?xf32>
  %1 = affine.load %g[%b + 1, symbol(%k) - %b floordiv 2] : memref<?x?xf32>
  %2 = affine.load %g[%a + 1, symbol(%n) - %b floordiv 2] : memref<?x?xf32>
  affine.store %0, %m[3] : memref<64xf32>
  %3 = affine.vector_load %m[%a * 4] : memref<64xf32>, vector<4xf32>
  affine.vector_store %3, %g[%a, %a] : memref<?x?xf32>, vector<4xf32>
  affine.prefetch %m[%a + 8], read, locality<3>, data : memref<64xf32>
  affine.prefetch %m[0], write, locality<0>, instr {note} : memref<64xf32>
  return
}

// -----

// CHECK-LABEL: func.func @transfers(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<64xf32>, %arg6: memref<?x?xf32>, %arg7: memref<1xi32>) {
// CHECK-NEXT: affine.dma_start %arg6[%arg2, 0], %arg5[symbol(%arg0)], %arg7[0], %arg1 : memref<?x?xf32>, memref<64xf32>, memref<1xi32>
// CHECK-NEXT: affine.dma_start %arg5[0], %arg6[%arg2, %arg3], %arg7[0], %arg1, %arg0, %arg4 : memref<64xf32>, memref<?x?xf32>, memref<1xi32>
// CHECK-NEXT: affine.dma_wait %arg7[0], %arg1 : memref<1xi32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @transfers(%n: index, %k: index, %a: index, %b: index, %c: index, %m: memref<64xf32>, %g: memref<?x?xf32>, %t: memref<1xi32>) {
  affine.dma_start %g[%a, 0], %m[symbol(%n)], %t[0], %k : memref<?x?xf32>, memref<64xf32>, memref<1xi32>
  affine.dma_start %m[0], %g[%a, %b], %t[0], %k, %n, %c : memref<64xf32>, memref<?x?xf32>, memref<1xi32>
  affine.dma_wait %t[0], %k : memref<1xi32>
  return
}

// -----

// CHECK-LABEL: func.func @loops(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32) {
// CHECK-NEXT: affine.for %arg4 = -2 to %arg0 step 3 {
// CHECK-NEXT: affine.for %arg5 = max affine_map<(d0)[s0] -> (d0, s0)>(%arg4)[%arg1] to min affine_map<(d0) -> (d0 + 4, 64)>(%arg4) {
// CHECK-NEXT: } {note}
// CHECK-NEXT: affine.for %arg5 = affine_map<(d0) -> (d0)>(%arg4) to 9 {
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %0:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (f32, i32) {
// CHECK-NEXT: affine.yield %arg5, %arg6 : f32, i32
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @loops(%n: index, %k: index, %f: f32, %w: i32) {
  affine.for %i = -2 to %n step 3 {
    affine.for %j = max affine_map<(i)[s] -> (i, s)>(%i)[%k] to min affine_map<(i) -> (i + 4, 64)>(%i) {
    } {note}
    affine.for %j = affine_map<(i) -> (i)>(%i) to affine_map<() -> (9)>() {
      affine.yield
    }
  }
  %r:2 = affine.for %i = 0 to 4 iter_args(%x = %f, %y = %w) -> (f32, i32) {
    affine.yield %x, %y : f32, i32
  }
  return
}

// -----

// CHECK-LABEL: func.func @conditions(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: affine.if affine_set<(d0)[s0] : (-d0 + s0 >= 0)>(%arg1)[%arg0] {
// CHECK-NEXT: "test.use"(%arg1) : (index) -> ()
// CHECK-NEXT: } {note}
// CHECK-NEXT: %0 = affine.if affine_set<(d0) : (d0 == 0)>(%arg1) -> index {
// CHECK-NEXT: affine.yield %arg1 : index
// CHECK-NEXT: } else {
// CHECK-NEXT: affine.yield %arg2 : index
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @conditions(%n: index, %a: index, %b: index) {
  affine.if affine_set<(i)[s] : (s - i >= 0)>(%a)[%n] {
    "test.use"(%a) : (index) -> ()
  } {note}
  %r = affine.if affine_set<(i) : (i == 0)>(%a) -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  return
}

// -----

// CHECK-LABEL: func.func @parallel_loops(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: i32) {
// CHECK-NEXT: affine.parallel (%arg5, %arg6) = (0, max(%arg1, symbol(%arg0))) to (min(%arg1 + 8, %arg2), %arg2) step (2, 1) {
// CHECK-NEXT: "test.use"(%arg5, %arg6) : (index, index) -> ()
// CHECK-NEXT: } {note}
// CHECK-NEXT: %0:2 = affine.parallel (%arg5) = (0) to (8) reduce ("addf", "muli") -> (f32, i32) {
// CHECK-NEXT: affine.yield %arg3, %arg4 : f32, i32
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @parallel_loops(%n: index, %a: index, %b: index, %f: f32, %w: i32) {
  affine.parallel (%i, %j) = (0, max(%a, symbol(%n))) to (min(%a + 8, %b), %b) step (2, 1) {
    "test.use"(%i, %j) : (index, index) -> ()
  } {note}
  %r:2 = affine.parallel (%i) = (0) to (8) reduce ("addf", "muli") -> (f32, i32) {
    affine.yield %f, %w : f32, i32
  }
  return
}

// -----

// CHECK-LABEL: func.func @index_layouts(%arg0: index, %arg1: index, %arg2: index) {
// CHECK-NEXT: %0:3 = affine.delinearize_index %arg1 into (2, %arg0, 4) : index, index, index
// CHECK-NEXT: %1:2 = affine.delinearize_index %arg1 into (8) {note} : index, index
// CHECK-NEXT: %2 = affine.linearize_index disjoint [%arg1, %arg2] by (%arg0, 4) : index
// CHECK-NEXT: %3 = affine.linearize_index [%arg1, %arg2] by (4) {note} : index
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @index_layouts(%n: index, %a: index, %b: index) {
  %0:3 = affine.delinearize_index %a into (2, %n, 4) : index, index, index
  %1:2 = affine.delinearize_index %a into (8) {note} : index, index
  %2 = affine.linearize_index disjoint [%a, %b] by (%n, 4) : index
  %3 = affine.linearize_index [%a, %b] by (4) {note} : index
  return
}

// -----

// CHECK-LABEL: func.func @valid_dimensions_and_symbols(%arg0: index, %arg1: memref<?x?xf32>) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: affine.for %arg2 = 0 to 8 {
// CHECK-NEXT: %dim = memref.dim %arg1, %c0 : memref<?x?xf32>
// CHECK-NEXT: %0 = arith.addi %dim, %arg0 : index
// CHECK-NEXT: %1 = arith.divsi %0, %c2 : index
// CHECK-NEXT: %alloc = memref.alloc(%1) : memref<?xf32>
// CHECK-NEXT: %dim_0 = memref.dim %alloc, %c0 : memref<?xf32>
// CHECK-NEXT: %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg2)
// CHECK-NEXT: %3:2 = affine.delinearize_index %2 into (4) : index, index
// CHECK-NEXT: %4 = affine.load %arg1[%3#1, symbol(%dim_0)] : memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @valid_dimensions_and_symbols(%n: index, %g: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  affine.for %i = 0 to 8 {
    %size = memref.dim %g, %c0 : memref<?x?xf32>
    %twice = arith.addi %size, %n : index
    %half = arith.divsi %twice, %c2 : index
    %buffer = memref.alloc(%half) : memref<?xf32>
    %length = memref.dim %buffer, %c0 : memref<?xf32>
    %next = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %parts:2 = affine.delinearize_index %next into (4) : index, index
    %0 = affine.load %g[%parts#1, symbol(%length)] : memref<?x?xf32>
  }
  return
}
