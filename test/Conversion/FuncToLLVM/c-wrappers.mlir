// RUN: py-opt %s -llvm-request-c-wrappers -convert-func-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @defined(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i32) -> i32 attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      llvm.return %[[ARG3]] : i32
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @_mlir_ciface_defined(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG0]] : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @defined(%[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]], %[[EXTRACTVALUE_2]], %[[ARG1]]) : (!llvm.ptr, !llvm.ptr, i64, i32) -> i32
// CHECK-NEXT:      llvm.return %[[CALL]] : i32
// CHECK-NEXT:    }
func.func @defined(%m: memref<f32>, %x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL:   llvm.func @returns_struct(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i64) -> !llvm.struct<(ptr, ptr, i64)> attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      llvm.return %[[INSERTVALUE_2]] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @_mlir_ciface_returns_struct(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr {llvm.noalias}) attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG1]] : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[LOAD]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @returns_struct(%[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]], %[[EXTRACTVALUE_2]]) : (!llvm.ptr, !llvm.ptr, i64) -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      llvm.store %[[CALL]], %[[ARG0]] : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
func.func @returns_struct(%m: memref<f32> {llvm.noalias}) -> memref<f32> {
  return %m : memref<f32>
}

// CHECK-LABEL:   llvm.func private @declared(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i8) -> !llvm.struct<(i8, i8)> attributes {llvm.emit_c_interface, sym_visibility = "private"} {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x !llvm.struct<(i8, i8)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[INSERTVALUE]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[CONSTANT_1]] x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[INSERTVALUE_1]], %[[ALLOCA_1]] : !llvm.struct<(i64, ptr)>, !llvm.ptr
// CHECK-NEXT:      llvm.call @_mlir_ciface_declared(%[[ALLOCA]], %[[ALLOCA_1]], %[[ARG2]]) : (!llvm.ptr, !llvm.ptr, i8) -> ()
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ALLOCA]] : !llvm.ptr -> !llvm.struct<(i8, i8)>
// CHECK-NEXT:      llvm.return %[[LOAD]] : !llvm.struct<(i8, i8)>
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @_mlir_ciface_declared(
// CHECK-SAME:        !llvm.ptr, !llvm.ptr, i8) attributes {llvm.emit_c_interface, sym_visibility = "private"}
// CHECK-NEXT:  }
func.func private @declared(memref<*xf32>, i8) -> (i8, i8)
