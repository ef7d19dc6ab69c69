// RUN: py-opt %s -finalize-memref-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @memrefCopy(
// CHECK-SAME:        i64, !llvm.ptr, !llvm.ptr)
// CHECK-LABEL:   func.func @load_store(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?x4xf32, strided<[?, 1], offset: ?>>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?x4xf32, strided<[?, 1], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE]][%[[EXTRACTVALUE_1]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[UNREALIZED_CONVERSION_CAST]], %[[EXTRACTVALUE_2]] overflow<nsw, nuw> : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[MUL]], %[[UNREALIZED_CONVERSION_CAST]] overflow<nsw, nuw> : i64
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr inbounds|nuw %[[GETELEMENTPTR]][%[[ADD]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR_1]] : !llvm.ptr -> f32
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_3]][%[[EXTRACTVALUE_4]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[UNREALIZED_CONVERSION_CAST]], %[[EXTRACTVALUE_5]] overflow<nsw, nuw> : i64
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[MUL_1]], %[[UNREALIZED_CONVERSION_CAST]] overflow<nsw, nuw> : i64
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr inbounds|nuw %[[GETELEMENTPTR_2]][%[[ADD_1]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      llvm.store %[[LOAD]], %[[GETELEMENTPTR_3]] {alignment = 4 : i64, nontemporal} : f32, !llvm.ptr
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @load_store(%m: memref<?x4xf32, strided<[?, 1], offset: ?>>, %i: index) {
  %0 = memref.load %m[%i, %i] : memref<?x4xf32, strided<[?, 1], offset: ?>>
  memref.store %0, %m[%i, %i] {alignment = 4, nontemporal = true} : memref<?x4xf32, strided<[?, 1], offset: ?>>
  return
}

// CHECK-LABEL:   func.func @atomics(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<4xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i32
// CHECK-NEXT:      "llvm.intr.prefetch"(%[[GETELEMENTPTR]]) <{cache = 1 : i32, hint = 1 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_1]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i32
// CHECK-NEXT:      %[[ATOMICRMW:[^ ,:]+]] = llvm.atomicrmw umax %[[GETELEMENTPTR_1]], %[[ARG2]] acq_rel : !llvm.ptr, i32
// CHECK-NEXT:      %[[ATOMIC_RMW:[^ ,:]+]] = memref.atomic_rmw muli %[[ARG2]], %[[ARG0]][%[[ARG1]]] : (i32, memref<4xi32>) -> i32
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_2]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i32
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR_2]] : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.br ^[[BB1:[^ ,:]+]](%[[LOAD]] : i32)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[VALUE]], %[[ARG2]] : i32
// CHECK-NEXT:      %[[CMPXCHG:[^ ,:]+]] = llvm.cmpxchg %[[GETELEMENTPTR_2]], %[[VALUE]], %[[MUL]] acq_rel monotonic : !llvm.ptr, i32
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[CMPXCHG]][0] : !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[CMPXCHG]][1] : !llvm.struct<(i32, i1)>
// CHECK-NEXT:      llvm.cond_br %[[EXTRACTVALUE_4]], ^[[BB2:[^ ,:]+]], ^[[BB1]](%[[EXTRACTVALUE_3]] : i32)
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @atomics(%m: memref<4xi32>, %i: index, %x: i32) {
  memref.prefetch %m[%i], read, locality<1>, data : memref<4xi32>
  %0 = memref.atomic_rmw maxu %x, %m[%i] : (i32, memref<4xi32>) -> i32
  %1 = memref.atomic_rmw muli %x, %m[%i] : (i32, memref<4xi32>) -> i32
  %2 = memref.generic_atomic_rmw %m[%i] : memref<4xi32> {
  ^bb0(%old: i32):
    %new = llvm.mul %old, %x : i32
    memref.atomic_yield %new : i32
  }
  return
}

// CHECK-LABEL:   func.func @copies(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<2xi8, strided<[1], offset: 3>>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<2xi8, strided<[2]>>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : memref<2xi8, strided<[2]>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<2xi8, strided<[1], offset: 3>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT]], %[[EXTRACTVALUE]] : i64
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ZERO]][1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[MUL]], %[[PTRTOINT]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_1]][%[[EXTRACTVALUE_2]]] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_3]][%[[EXTRACTVALUE_4]]] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[GETELEMENTPTR_2]], %[[GETELEMENTPTR_1]], %[[MUL_1]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      %[[STACKSAVE:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT_2]] x !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[UNREALIZED_CONVERSION_CAST_2]], %[[ALLOCA]] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, !llvm.ptr
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[POISON]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[INSERTVALUE]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[CONSTANT_4]] x !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[UNREALIZED_CONVERSION_CAST]], %[[ALLOCA_1]] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, !llvm.ptr
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[POISON_1]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA_1]], %[[INSERTVALUE_2]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA_2:[^ ,:]+]] = llvm.alloca %[[CONSTANT_5]] x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[INSERTVALUE_1]], %[[ALLOCA_2]] : !llvm.struct<(i64, ptr)>, !llvm.ptr
// CHECK-NEXT:      %[[ALLOCA_3:[^ ,:]+]] = llvm.alloca %[[CONSTANT_5]] x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[INSERTVALUE_3]], %[[ALLOCA_3]] : !llvm.struct<(i64, ptr)>, !llvm.ptr
// CHECK-NEXT:      %[[ZERO_1:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[ZERO_1]][1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[PTRTOINT_1:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR_3]] : !llvm.ptr to i64
// CHECK-NEXT:      llvm.call @memrefCopy(%[[PTRTOINT_1]], %[[ALLOCA_2]], %[[ALLOCA_3]]) : (i64, !llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT:      llvm.intr.stackrestore %[[STACKSAVE]] : !llvm.ptr
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @copies(%a: memref<2xi8>, %b: memref<2xi8, strided<[1], offset: 3>>, %c: memref<2xi8, strided<[2]>>) {
  memref.copy %a, %b : memref<2xi8> to memref<2xi8, strided<[1], offset: 3>>
  memref.copy %a, %c : memref<2xi8> to memref<2xi8, strided<[2]>>
  return
}

// CHECK-LABEL:   func.func @queries(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<f32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<*xf32>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : memref<*xf32> to !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG3]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][3] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x !llvm.array<1 x i64> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[EXTRACTVALUE_1]], %[[ALLOCA]] : !llvm.array<1 x i64>, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA]][0, %[[UNREALIZED_CONVERSION_CAST_2]]] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i64>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR]] : !llvm.ptr -> i64
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_2]][0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[CONSTANT_1]], %[[UNREALIZED_CONVERSION_CAST_2]] : i64
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_1]][%[[ADD]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR_2]] : !llvm.ptr -> i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[EXTRACTVALUE_4]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_5]][1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[LOAD_2:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR_3]] : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT:      %[[PTRTOINT_1:[^ ,:]+]] = llvm.ptrtoint %[[LOAD_2]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_7:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_6]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_7]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_8:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_9:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_10:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_11:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(true) : i1
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(16 : index) : i64
// CHECK-NEXT:      llvm.intr.assume %[[CONSTANT_4]] ["align"(%[[EXTRACTVALUE_11]], %[[CONSTANT_5]] : !llvm.ptr, i64)] : i1
// CHECK-NEXT:      %[[EXTRACTVALUE_12:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_3]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_13:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(true) : i1
// CHECK-NEXT:      llvm.intr.assume %[[CONSTANT_6]] ["separate_storage"(%[[EXTRACTVALUE_12]], %[[EXTRACTVALUE_13]] : !llvm.ptr, !llvm.ptr)] : i1
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @queries(%m: memref<?xf32>, %k: memref<f32>, %u: memref<*xf32>, %i: index) {
  %c0 = arith.constant 0 : index
  %0 = memref.dim %m, %c0 : memref<?xf32>
  %1 = memref.dim %m, %i : memref<?xf32>
  %2 = memref.dim %u, %i : memref<*xf32>
  %3 = memref.rank %m : memref<?xf32>
  %4 = memref.rank %u : memref<*xf32>
  %5 = memref.extract_aligned_pointer_as_index %m : memref<?xf32> -> index
  %6 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %7:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %8 = memref.assume_alignment %m, 16 : memref<?xf32>
  %9:2 = memref.distinct_objects %m, %k : memref<?xf32>, memref<f32>
  return
}
