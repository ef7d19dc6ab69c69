// RUN: py-opt %s -convert-func-to-llvm='use-bare-ptr-memref-call-conv index-bitwidth=32' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @static(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> !llvm.ptr {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i32
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i32
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i32
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][0] : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>
// CHECK-NEXT:      llvm.return %[[EXTRACTVALUE]] : !llvm.ptr
// CHECK-NEXT:    }
func.func @static(%m: memref<2xf32, strided<[3], offset: 1>>, %n: index) -> memref<2xf32, strided<[3], offset: 1>> {
  return %m : memref<2xf32, strided<[3], offset: 1>>
}

// CHECK-LABEL:   func.func private @dynamic_is_not_converted(
// CHECK-SAME:        memref<?xf32>)
// CHECK-NEXT:  }
func.func private @dynamic_is_not_converted(memref<?xf32>)
