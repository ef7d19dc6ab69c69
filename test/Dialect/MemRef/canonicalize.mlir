// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// A negative size stays an operand.
// CHECK-LABEL: func.func @constant_sizes(%arg0: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
//  CHECK-NEXT:   %c-1 = arith.constant -1 : index
//  CHECK-NEXT:   %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<3x?xf32>
//  CHECK-NEXT:   %cast = memref.cast %alloc : memref<3x?xf32> to memref<?x?xf32>
//  CHECK-NEXT:   %alloca = memref.alloca() : memref<3xf32>
//  CHECK-NEXT:   %cast_0 = memref.cast %alloca : memref<3xf32> to memref<?xf32>
//  CHECK-NEXT:   %alloc_1 = memref.alloc(%c-1) : memref<?xf32>
//  CHECK-NEXT:   return %cast, %cast_0, %alloc_1 : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
//  CHECK-NEXT: }
func.func @constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
  %c3 = arith.constant 3 : index
  %c-1 = arith.constant -1 : index
  %0 = memref.alloc(%c3, %n) {alignment = 8 : i64} : memref<?x?xf32>
  %1 = memref.alloca(%c3) : memref<?xf32>
  %2 = memref.alloc(%c-1) : memref<?xf32>
  return %0, %1, %2 : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
}

// -----

// The second buffer escapes by being stored.
// CHECK-LABEL: func.func @never_read(%arg0: memref<memref<f32>>, %arg1: memref<2xf32>, %arg2: f32) {
//  CHECK-NEXT:   %alloc = memref.alloc() : memref<f32>
//  CHECK-NEXT:   memref.store %alloc, %arg0[] : memref<memref<f32>>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @never_read(%box: memref<memref<f32>>, %m: memref<2xf32>, %f: f32) {
  %a = memref.alloc() : memref<f32>
  memref.store %f, %a[] : memref<f32>
  memref.dealloc %a : memref<f32>
  %b = memref.alloc() : memref<f32>
  memref.store %b, %box[] : memref<memref<f32>>
  %r = memref.realloc %m : memref<2xf32> to memref<4xf32>
  memref.dealloc %r : memref<4xf32>
  return
}

// -----

// Only the scope that frees something before its parent would stays.
// CHECK-LABEL: func.func @scopes(%arg0: f32) -> f32 {
//  CHECK-NEXT:   %0 = arith.negf %arg0 : f32
//  CHECK-NEXT:   memref.alloca_scope  {
//  CHECK-NEXT:     %alloca_0 = memref.alloca() : memref<2xf32>
//  CHECK-NEXT:     "test.use"(%alloca_0) : (memref<2xf32>) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %alloca = memref.alloca() : memref<3xf32>
//  CHECK-NEXT:   "test.use"(%alloca) : (memref<3xf32>) -> ()
//  CHECK-NEXT:   return %0 : f32
//  CHECK-NEXT: }
func.func @scopes(%f: f32) -> f32 {
  %0 = memref.alloca_scope -> f32 {
    %x = arith.negf %f : f32
    memref.alloca_scope.return %x : f32
  }
  memref.alloca_scope {
    %a = memref.alloca() : memref<2xf32>
    "test.use"(%a) : (memref<2xf32>) -> ()
  }
  memref.alloca_scope {
    %a = memref.alloca() : memref<3xf32>
    "test.use"(%a) : (memref<3xf32>) -> ()
  }
  return %0 : f32
}

// -----

// The second size is not known outside the loop.
// CHECK-LABEL: func.func @hoisting(%arg0: index, %arg1: index, %arg2: index) {
//  CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg1 step %arg2 {
//  CHECK-NEXT:     %alloca = memref.alloca(%arg2) : memref<?xf32>
//  CHECK-NEXT:     %alloca_0 = memref.alloca(%arg3) : memref<?xf32>
//  CHECK-NEXT:     "test.use"(%alloca, %alloca_0) : (memref<?xf32>, memref<?xf32>) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @hoisting(%i: index, %j: index, %n: index) {
  scf.for %at = %i to %j step %n {
    memref.alloca_scope {
      %a = memref.alloca(%n) : memref<?xf32>
      %b = memref.alloca(%at) : memref<?xf32>
      "test.use"(%a, %b) : (memref<?xf32>, memref<?xf32>) -> ()
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @accesses_through_casts(%arg0: memref<4xf32>, %arg1: memref<memref<?xf32>>, %arg2: memref<*xf32>, %arg3: index, %arg4: f32, %arg5: index, %arg6: index) -> (f32, f32) {
//  CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
//  CHECK-NEXT:   %0 = memref.load %arg0[%arg3] : memref<4xf32>
//  CHECK-NEXT:   memref.store %arg4, %arg0[%arg3] : memref<4xf32>
//  CHECK-NEXT:   memref.store %cast, %arg1[] : memref<memref<?xf32>>
//  CHECK-NEXT:   memref.prefetch %arg0[%arg3], read, locality<1>, data : memref<4xf32>
//  CHECK-NEXT:   %1 = memref.atomic_rmw addf %arg4, %arg0[%arg3] : (f32, memref<4xf32>) -> f32
//  CHECK-NEXT:   memref.dma_start %arg0[%arg3], %arg0[%arg5], %arg6, %arg0[%arg3] : memref<4xf32>, memref<4xf32>, memref<4xf32>
//  CHECK-NEXT:   memref.dma_wait %arg0[%arg3], %arg6 : memref<4xf32>
//  CHECK-NEXT:   memref.dealloc %arg0 : memref<4xf32>
//  CHECK-NEXT:   %cast_0 = memref.cast %arg2 : memref<*xf32> to memref<?xf32>
//  CHECK-NEXT:   %2 = memref.load %cast_0[%arg3] : memref<?xf32>
//  CHECK-NEXT:   return %0, %2 : f32, f32
//  CHECK-NEXT: }
func.func @accesses_through_casts(%m: memref<4xf32>, %box: memref<memref<?xf32>>, %u: memref<*xf32>, %i: index, %f: f32, %j: index, %n: index) -> (f32, f32) {
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = memref.load %a[%i] : memref<?xf32>
  memref.store %f, %a[%i] : memref<?xf32>
  memref.store %a, %box[] : memref<memref<?xf32>>
  memref.prefetch %a[%i], read, locality<1>, data : memref<?xf32>
  %1 = memref.atomic_rmw addf %f, %a[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_start %a[%i], %a[%j], %n, %a[%i] : memref<?xf32>, memref<?xf32>, memref<?xf32>
  memref.dma_wait %a[%i], %n : memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  %b = memref.cast %u : memref<*xf32> to memref<?xf32>
  %2 = memref.load %b[%i] : memref<?xf32>
  return %0, %2 : f32, f32
}

// -----

// CHECK-LABEL: func.func @copies(%arg0: memref<4xf32>, %arg1: memref<0xf32>, %arg2: memref<?xf32>) {
//  CHECK-NEXT:   %cast = memref.cast %arg2 : memref<?xf32> to memref<4xf32>
//  CHECK-NEXT:   memref.copy %arg0, %cast : memref<4xf32> to memref<4xf32>
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @copies(%m: memref<4xf32>, %none: memref<0xf32>, %o: memref<?xf32>) {
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  memref.copy %none, %o : memref<0xf32> to memref<?xf32>
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %b = memref.cast %o : memref<?xf32> to memref<4xf32>
  memref.copy %a, %b : memref<?xf32> to memref<4xf32>
  return
}

// -----

// CHECK-LABEL: func.func @dims(%arg0: memref<3x?xf32>, %arg1: memref<?xi8>, %arg2: memref<*xf32>, %arg3: index, %arg4: index, %arg5: index) -> (index, index, index, index, index, index, index) {
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %dim = memref.dim %arg0, %c1 : memref<3x?xf32>
//  CHECK-NEXT:   %0 = memref.rank %arg2 : memref<*xf32>
//  CHECK-NEXT:   return %c3, %dim, %arg3, %arg4, %arg5, %c2, %0 : index, index, index, index, index, index, index
//  CHECK-NEXT: }
func.func @dims(%m: memref<3x?xf32>, %b: memref<?xi8>, %u: memref<*xf32>, %n: index, %i: index, %j: index) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.dim %m, %c0 : memref<3x?xf32>
  %1 = memref.dim %m, %c1 : memref<3x?xf32>
  %a = memref.alloc(%n) : memref<2x?xf32>
  %2 = memref.dim %a, %c1 : memref<2x?xf32>
  %s = memref.subview %m[0, 0] [1, %i] [1, 1] : memref<3x?xf32> to memref<?xf32, strided<[1]>>
  %3 = memref.dim %s, %c0 : memref<?xf32, strided<[1]>>
  %v = memref.view %b[%i][%j] : memref<?xi8> to memref<?xf32>
  %4 = memref.dim %v, %c0 : memref<?xf32>
  %5 = memref.rank %m : memref<3x?xf32>
  %6 = memref.rank %u : memref<*xf32>
  return %0, %1, %2, %3, %4, %5, %6 : index, index, index, index, index, index, index
}

// -----

// The second index does not exist yet where the shape has to be read.
// CHECK-LABEL: func.func @dim_of_reshape(%arg0: memref<?xf32>, %arg1: memref<?xi32>, %arg2: i32, %arg3: index, %arg4: index) -> (index, index) {
//  CHECK-NEXT:   %reshape = memref.reshape %arg0(%arg1) : (memref<?xf32>, memref<?xi32>) -> memref<*xf32>
//  CHECK-NEXT:   %0 = memref.load %arg1[%arg3] : memref<?xi32>
//  CHECK-NEXT:   %1 = arith.index_cast %0 : i32 to index
//  CHECK-NEXT:   memref.store %arg2, %arg1[%arg3] : memref<?xi32>
//  CHECK-NEXT:   %2 = arith.addi %arg3, %arg4 : index
//  CHECK-NEXT:   %dim = memref.dim %reshape, %2 : memref<*xf32>
//  CHECK-NEXT:   return %1, %dim : index, index
//  CHECK-NEXT: }
func.func @dim_of_reshape(%m: memref<?xf32>, %s: memref<?xi32>, %k: i32, %i: index, %j: index) -> (index, index) {
  %r = memref.reshape %m(%s) : (memref<?xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %k, %s[%i] : memref<?xi32>
  %0 = memref.dim %r, %i : memref<*xf32>
  %late = arith.addi %i, %j : index
  %1 = memref.dim %r, %late : memref<*xf32>
  return %0, %1 : index, index
}

// -----

// CHECK-LABEL: func.func @metadata(%arg0: memref<?x3xf32>) -> (index, index, index, index, index) {
//  CHECK-NEXT:   %c5 = arith.constant 5 : index
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %c3 = arith.constant 3 : index
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   return %c0, %c5, %c3, %c3, %c1 : index, index, index, index, index
//  CHECK-NEXT: }
func.func @metadata(%m: memref<?x3xf32>) -> (index, index, index, index, index) {
  %a = memref.cast %m : memref<?x3xf32> to memref<5x?xf32, strided<[?, ?], offset: ?>>
  %r:6 = memref.extract_strided_metadata %a : memref<5x?xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
  return %r#1, %r#2, %r#3, %r#4, %r#5 : index, index, index, index, index
}
