// RUN: py-opt %s -finalize-memref-to-llvm='use-aligned-alloc use-generic-functions' | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @_mlir_memref_to_llvm_free(
// CHECK-SAME:        !llvm.ptr)
// CHECK-LABEL:   llvm.func @_mlir_memref_to_llvm_aligned_alloc(
// CHECK-SAME:        i64, i64) -> !llvm.ptr
// CHECK-LABEL:   func.func @f(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ZERO]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, vector<8xf32>
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(32 : index) : i64
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @_mlir_memref_to_llvm_aligned_alloc(%[[CONSTANT_1]], %[[PTRTOINT]]) : (i64, i64) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[UNREALIZED_CONVERSION_CAST]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ZERO_1:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ZERO_1]][%[[CONSTANT_3]]] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[PTRTOINT_1:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR_1]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(64 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[CONSTANT_4]], %[[CONSTANT_5]] : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[PTRTOINT_1]], %[[SUB]] : i64
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = llvm.urem %[[ADD]], %[[CONSTANT_4]] : i64
// CHECK-NEXT:      %[[SUB_1:[^ ,:]+]] = llvm.sub %[[ADD]], %[[UREM]] : i64
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = llvm.call @_mlir_memref_to_llvm_aligned_alloc(%[[CONSTANT_4]], %[[SUB_1]]) : (i64, i64) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CALL_1]], %[[POISON_1]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[CALL_1]], %[[INSERTVALUE_5]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_6]], %[[INSERTVALUE_6]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_7]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      llvm.call @_mlir_memref_to_llvm_free(%[[EXTRACTVALUE]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @f(%n: index) {
  %0 = memref.alloc(%n) : memref<?xvector<8xf32>>
  %1 = memref.alloc() {alignment = 64} : memref<i8>
  memref.dealloc %1 : memref<i8>
  return
}
