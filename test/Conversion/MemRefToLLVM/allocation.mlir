// RUN: py-opt %s -finalize-memref-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-NOT:   {{[a-z]}}
// CHECK-LABEL:   llvm.func @free(
// CHECK-SAME:        !llvm.ptr)
// CHECK-LABEL:   llvm.func @malloc(
// CHECK-SAME:        i64) -> !llvm.ptr
// CHECK-NEXT:    llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi8>) {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.array<2 x i8>
// CHECK-NEXT:    llvm.mlir.global external @scalar(1.500000e+00 : f32) {addr_space = 0 : i32} : f32
// CHECK-NEXT:    llvm.mlir.global external @uninitialized() {addr_space = 1 : i32} : !llvm.array<2 x i8> {
// CHECK-NEXT:      %[[UNDEF:[^ ,:]+]] = llvm.mlir.undef : !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.return %[[UNDEF]] : !llvm.array<2 x i8>
// CHECK-NEXT:    }
// CHECK-NEXT:    llvm.mlir.global external @external() {addr_space = 0 : i32} : !llvm.array<2 x i8>
memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]> {alignment = 8}
memref.global @scalar : memref<f32> = dense<1.5>
memref.global @uninitialized : memref<2xi8, 1> = uninitialized
memref.global @external : memref<2xi8>

// CHECK-LABEL:   func.func @heap(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<*xf32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<*xf32> to !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT]], %[[UNREALIZED_CONVERSION_CAST_1]] : i64
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ZERO]][%[[MUL]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @malloc(%[[PTRTOINT]]) : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[UNREALIZED_CONVERSION_CAST_1]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_3]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_4]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_5]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_6]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      llvm.call @free(%[[EXTRACTVALUE]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ZERO_1:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ZERO_1]][%[[CONSTANT_3]]] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[PTRTOINT_1:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR_1]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(32 : index) : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[PTRTOINT_1]], %[[CONSTANT_4]] : i64
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = llvm.call @malloc(%[[ADD]]) : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[PTRTOINT_2:[^ ,:]+]] = llvm.ptrtoint %[[CALL_1]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[CONSTANT_4]], %[[CONSTANT_5]] : i64
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[PTRTOINT_2]], %[[SUB]] : i64
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = llvm.urem %[[ADD_1]], %[[CONSTANT_4]] : i64
// CHECK-NEXT:      %[[SUB_1:[^ ,:]+]] = llvm.sub %[[ADD_1]], %[[UREM]] : i64
// CHECK-NEXT:      %[[INTTOPTR:[^ ,:]+]] = llvm.inttoptr %[[SUB_1]] : i64 to !llvm.ptr
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[CALL_1]], %[[POISON_1]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_8:[^ ,:]+]] = llvm.insertvalue %[[INTTOPTR]], %[[INSERTVALUE_7]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_9:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_6]], %[[INSERTVALUE_8]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_7:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ZERO_2:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[ZERO_2]][%[[CONSTANT_7]]] : (!llvm.ptr, i64) -> !llvm.ptr, vector<2xf32>
// CHECK-NEXT:      %[[PTRTOINT_3:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR_2]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[ZERO_3:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[ZERO_3]][1] : (!llvm.ptr) -> !llvm.ptr, vector<2xf32>
// CHECK-NEXT:      %[[PTRTOINT_4:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR_3]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[ADD_2:[^ ,:]+]] = llvm.add %[[PTRTOINT_3]], %[[PTRTOINT_4]] : i64
// CHECK-NEXT:      %[[CALL_2:[^ ,:]+]] = llvm.call @malloc(%[[ADD_2]]) : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[ADDRSPACECAST:[^ ,:]+]] = llvm.addrspacecast %[[CALL_2]] : !llvm.ptr to !llvm.ptr<1>
// CHECK-NEXT:      %[[PTRTOINT_5:[^ ,:]+]] = llvm.ptrtoint %[[ADDRSPACECAST]] : !llvm.ptr<1> to i64
// CHECK-NEXT:      %[[CONSTANT_8:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[SUB_2:[^ ,:]+]] = llvm.sub %[[PTRTOINT_4]], %[[CONSTANT_8]] : i64
// CHECK-NEXT:      %[[ADD_3:[^ ,:]+]] = llvm.add %[[PTRTOINT_5]], %[[SUB_2]] : i64
// CHECK-NEXT:      %[[UREM_1:[^ ,:]+]] = llvm.urem %[[ADD_3]], %[[PTRTOINT_4]] : i64
// CHECK-NEXT:      %[[SUB_3:[^ ,:]+]] = llvm.sub %[[ADD_3]], %[[UREM_1]] : i64
// CHECK-NEXT:      %[[INTTOPTR_1:[^ ,:]+]] = llvm.inttoptr %[[SUB_3]] : i64 to !llvm.ptr<1>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_10:[^ ,:]+]] = llvm.insertvalue %[[ADDRSPACECAST]], %[[POISON_2]][0] : !llvm.struct<(ptr<1>, ptr<1>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_11:[^ ,:]+]] = llvm.insertvalue %[[INTTOPTR_1]], %[[INSERTVALUE_10]][1] : !llvm.struct<(ptr<1>, ptr<1>, i64)>
// CHECK-NEXT:      %[[CONSTANT_9:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_12:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_9]], %[[INSERTVALUE_11]][2] : !llvm.struct<(ptr<1>, ptr<1>, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[EXTRACTVALUE_1]] : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT:      llvm.call @free(%[[LOAD]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @heap(%n: index, %u: memref<*xf32>) {
  %0 = memref.alloc(%n) : memref<?x3xf32>
  memref.dealloc %0 : memref<?x3xf32>
  %1 = memref.alloc() {alignment = 32} : memref<i8>
  %2 = memref.alloc() : memref<vector<2xf32>, 1>
  memref.dealloc %u : memref<*xf32>
  return
}

// CHECK-LABEL:   func.func @stack_and_globals(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[STACKSAVE:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      llvm.br ^[[BB1:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x f32 {alignment = 16 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      llvm.intr.stackrestore %[[STACKSAVE]] : !llvm.ptr
// CHECK-NEXT:      llvm.br ^[[BB2:[^ ,:]+]](%[[ARG0]] : f32)
// CHECK-NEXT:    ^[[BB2]](%[[VALUE:[^ ,:]+]]: f32):
// CHECK-NEXT:      llvm.br ^[[BB3:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ZERO]][%[[CONSTANT_2]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[GETELEMENTPTR]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @scalar : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ADDRESSOF]][0] : (!llvm.ptr) -> !llvm.ptr, f32
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(3735928559 : index) : i64
// CHECK-NEXT:      %[[INTTOPTR:[^ ,:]+]] = llvm.inttoptr %[[CONSTANT_3]] : i64 to !llvm.ptr
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[INTTOPTR]], %[[POISON_1]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[GETELEMENTPTR_1]], %[[INSERTVALUE_3]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_4]], %[[INSERTVALUE_4]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @stack_and_globals(%x: f32) {
  %0 = memref.alloca_scope -> f32 {
    %1 = memref.alloca() {alignment = 16} : memref<f32>
    memref.alloca_scope.return %x : f32
  }
  %2 = memref.get_global @scalar : memref<f32>
  return
}

// CHECK-LABEL:   func.func @strided_is_not_converted(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<2xf32, strided<[2]>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @strided_is_not_converted() {
  %0 = memref.alloc() : memref<2xf32, strided<[2]>>
  return
}
