// RUN: py-opt %s -sroa -mem2reg | FileCheck %s

// CHECK:       module {
!pair = !llvm.struct<(i16, f32)>
// CHECK-LABEL:   llvm.func @fields(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> f32 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(8 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[ARG1]] : i8 to i32
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(8 : i32) : i32
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = llvm.shl %[[ZEXT]], %[[CONSTANT_3]] : i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = llvm.or %[[ZEXT]], %[[SHL]] : i32
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:      %[[SHL_1:[^ ,:]+]] = llvm.shl %[[OR]], %[[CONSTANT_4]] : i32
// CHECK-NEXT:      %[[OR_1:[^ ,:]+]] = llvm.or %[[OR]], %[[SHL_1]] : i32
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[OR_1]] : i32 to f32
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ARG0]][0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i16, f32)>
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR]] : !llvm.ptr -> f32
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = llvm.fadd %[[BITCAST]], %[[LOAD]] : f32
// CHECK-NEXT:      llvm.return %[[FADD]] : f32
// CHECK-NEXT:    }
llvm.func @fields(%source: !llvm.ptr, %byte: i8) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(8 : i32) : i32
  %filled = llvm.alloca %one x !pair : (i32) -> !llvm.ptr
  %copied = llvm.alloca %one x !pair : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %filled : !llvm.ptr
  "llvm.intr.memset"(%filled, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%copied, %source, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %p = llvm.getelementptr %filled[0, 1] : (!llvm.ptr) -> !llvm.ptr, !pair
  %q = llvm.getelementptr %copied[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %a = llvm.load %p : !llvm.ptr -> f32
  %b = llvm.load %q : !llvm.ptr -> f32
  %sum = llvm.fadd %a, %b : f32
  llvm.return %sum : f32
}
// mlir-opt creates no block argument here, and so loses the upper half that ^update stored.
// CHECK-LABEL:   llvm.func @partial_store_after_merge(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i16) -> i32 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]](%[[ARG1]] : i32)
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      llvm.br ^[[BB2]](%[[ARG2]] : i32)
// CHECK-NEXT:    ^[[BB2]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[ARG3]] : i16 to i32
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(-65536 : i32) : i32
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[VALUE]], %[[CONSTANT_1]] : i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = llvm.or %[[AND]], %[[ZEXT]] : i32
// CHECK-NEXT:      llvm.return %[[OR]] : i32
// CHECK-NEXT:    }
llvm.func @partial_store_after_merge(%c: i1, %x: i32, %y: i32, %low: i16) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.cond_br %c, ^update, ^merge
^update:
  llvm.store %y, %slot : i32, !llvm.ptr
  llvm.br ^merge
^merge:
  llvm.store %low, %slot : i16, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
// CHECK-LABEL:   llvm.func @kept_slots(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i64) -> i32 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x !llvm.struct<(i16, f32)> : (i32) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[ARG0]], %[[ALLOCA_1]] : i64, !llvm.ptr
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load volatile %[[ALLOCA]] : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.return %[[LOAD]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @kept_slots(%x: i64) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %overrun = llvm.alloca %one x !pair : (i32) -> !llvm.ptr
  llvm.store %x, %overrun : i64, !llvm.ptr
  %r = llvm.load volatile %volatile : !llvm.ptr -> i32
  llvm.return %r : i32
}
