// RUN: py-opt %s -finalize-memref-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @casts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<*xf32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<*xf32> to !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[UNREALIZED_CONVERSION_CAST_1]], %[[ALLOCA]] : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[POISON]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[INSERTVALUE]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[EXTRACTVALUE]] : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[ADDRSPACECAST:[^ ,:]+]] = llvm.addrspacecast %[[EXTRACTVALUE_1]] : !llvm.ptr to !llvm.ptr<2>
// CHECK-NEXT:      %[[ADDRSPACECAST_1:[^ ,:]+]] = llvm.addrspacecast %[[EXTRACTVALUE_2]] : !llvm.ptr to !llvm.ptr<2>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr<2>, ptr<2>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[ADDRSPACECAST]], %[[POISON_1]][0] : !llvm.struct<(ptr<2>, ptr<2>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[ADDRSPACECAST_1]], %[[INSERTVALUE_2]][1] : !llvm.struct<(ptr<2>, ptr<2>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_3]], %[[INSERTVALUE_3]][2] : !llvm.struct<(ptr<2>, ptr<2>, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_4]], %[[POISON_2]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT_3]], %[[CONSTANT_5]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_5]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[CONSTANT_3]], %[[EXTRACTVALUE_6]] : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[MUL_1]], %[[CONSTANT_2]] : i64
// CHECK-NEXT:      %[[MUL_2:[^ ,:]+]] = llvm.mul %[[ADD]], %[[CONSTANT_4]] : i64
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[MUL]], %[[MUL_2]] : i64
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[ADD_1]] x i8 : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA_1]], %[[INSERTVALUE_5]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[EXTRACTVALUE_5]] : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_5]][1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[LOAD_2:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR]] : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT:      %[[ADDRSPACECAST_2:[^ ,:]+]] = llvm.addrspacecast %[[LOAD_1]] : !llvm.ptr to !llvm.ptr<2>
// CHECK-NEXT:      %[[ADDRSPACECAST_3:[^ ,:]+]] = llvm.addrspacecast %[[LOAD_2]] : !llvm.ptr to !llvm.ptr<2>
// CHECK-NEXT:      llvm.store %[[ADDRSPACECAST_2]], %[[ALLOCA_1]] : !llvm.ptr<2>, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA_1]][1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<2>
// CHECK-NEXT:      llvm.store %[[ADDRSPACECAST_3]], %[[GETELEMENTPTR_1]] : !llvm.ptr<2>, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_5]][2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA_1]][2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<2>
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(16 : index) : i64
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[ADD_1]], %[[CONSTANT_6]] : i64
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[GETELEMENTPTR_3]], %[[GETELEMENTPTR_2]], %[[SUB]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @casts(%m: memref<f32>, %u: memref<*xf32>) {
  %0 = memref.cast %m : memref<f32> to memref<*xf32>
  %1 = memref.cast %u : memref<*xf32> to memref<f32>
  %2 = memref.memory_space_cast %m : memref<f32> to memref<f32, 2>
  %3 = memref.memory_space_cast %u : memref<*xf32> to memref<*xf32, 2>
  return
}

// CHECK-LABEL:   func.func @layouts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2x?xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<?xi8>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<?xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2x?xi8> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_1]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_2]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_3]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_4]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_5]], %[[INSERTVALUE_4]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_6]], %[[INSERTVALUE_5]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_7:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_7]], %[[POISON_1]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_8:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_8]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[INSERTVALUE_8:[^ ,:]+]] = llvm.insertvalue %[[GETELEMENTPTR]], %[[INSERTVALUE_7]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_9:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_8]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_10:[^ ,:]+]] = llvm.insertvalue %[[UNREALIZED_CONVERSION_CAST]], %[[INSERTVALUE_9]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_11:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_10]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_12:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_11]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT_1]], %[[UNREALIZED_CONVERSION_CAST]] : i64
// CHECK-NEXT:      %[[INSERTVALUE_13:[^ ,:]+]] = llvm.insertvalue %[[MUL]], %[[INSERTVALUE_12]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_9:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_10:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_14:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_9]], %[[POISON_2]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_15:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_10]], %[[INSERTVALUE_14]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_16:[^ ,:]+]] = llvm.insertvalue %[[UNREALIZED_CONVERSION_CAST]], %[[INSERTVALUE_15]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(5 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_17:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[INSERTVALUE_16]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_18:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_4]], %[[INSERTVALUE_17]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @layouts(%m: memref<2x?xi8>, %b: memref<?xi8>, %n: index) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x?xi8> to memref<?x2xi8, strided<[1, ?]>>
  %1 = memref.view %b[%n][%n] : memref<?xi8> to memref<3x?xi32>
  %2 = memref.reinterpret_cast %b to offset: [%n], sizes: [5], strides: [2] : memref<?xi8> to memref<5xi8, strided<[2], offset: ?>>
  return
}

// CHECK-LABEL:   func.func @reshapes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<2xindex>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<?xindex>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : memref<?xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : memref<2xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_1]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_2]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_3]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT_1]], %[[CONSTANT_2]] : i64
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr inbounds|nuw %[[EXTRACTVALUE_2]][%[[CONSTANT_4]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR]] : !llvm.ptr -> i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[LOAD]] : i64 to index
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_4:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[UNREALIZED_CONVERSION_CAST_3]] : index to i64
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[UNREALIZED_CONVERSION_CAST_4]], %[[INSERTVALUE_4]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[INSERTVALUE_5]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[CONSTANT_3]], %[[UNREALIZED_CONVERSION_CAST_4]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_3]], %[[POISON_1]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_7:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_8:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[MUL_2:[^ ,:]+]] = llvm.mul %[[CONSTANT_6]], %[[CONSTANT_8]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_7]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[MUL_3:[^ ,:]+]] = llvm.mul %[[CONSTANT_6]], %[[EXTRACTVALUE_4]] : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[MUL_3]], %[[CONSTANT_5]] : i64
// CHECK-NEXT:      %[[MUL_4:[^ ,:]+]] = llvm.mul %[[ADD]], %[[CONSTANT_7]] : i64
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[MUL_2]], %[[MUL_4]] : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[ADD_1]] x i8 : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[INSERTVALUE_8:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[INSERTVALUE_7]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_7:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_2]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      llvm.store %[[EXTRACTVALUE_5]], %[[ALLOCA]] : !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA]][1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      llvm.store %[[EXTRACTVALUE_6]], %[[GETELEMENTPTR_1]] : !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA]][2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      llvm.store %[[EXTRACTVALUE_7]], %[[GETELEMENTPTR_2]] : i64, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[ALLOCA]][0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64, i64)>
// CHECK-NEXT:      %[[GETELEMENTPTR_4:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_3]][%[[EXTRACTVALUE_3]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      %[[EXTRACTVALUE_8:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_9:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[EXTRACTVALUE_3]], %[[CONSTANT_9]] : i64
// CHECK-NEXT:      llvm.br ^[[BB1:[^ ,:]+]](%[[SUB]], %[[CONSTANT_9]] : i64, i64)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i64, %[[VALUE_1:[^ ,:]+]]: i64):
// CHECK-NEXT:      %[[CONSTANT_10:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "sge" %[[VALUE]], %[[CONSTANT_10]] : i64
// CHECK-NEXT:      llvm.cond_br %[[ICMP]], ^[[BB2:[^ ,:]+]], ^[[BB3:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      %[[GETELEMENTPTR_5:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_8]][%[[VALUE]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR_5]] : !llvm.ptr -> i64
// CHECK-NEXT:      %[[GETELEMENTPTR_6:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_3]][%[[VALUE]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      llvm.store %[[LOAD_1]], %[[GETELEMENTPTR_6]] : i64, !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_7:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_4]][%[[VALUE]]] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT:      llvm.store %[[VALUE_1]], %[[GETELEMENTPTR_7]] : i64, !llvm.ptr
// CHECK-NEXT:      %[[MUL_5:[^ ,:]+]] = llvm.mul %[[VALUE_1]], %[[LOAD_1]] : i64
// CHECK-NEXT:      %[[SUB_1:[^ ,:]+]] = llvm.sub %[[VALUE]], %[[CONSTANT_9]] : i64
// CHECK-NEXT:      llvm.br ^[[BB1]](%[[SUB_1]], %[[MUL_5]] : i64, i64)
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reshapes(%m: memref<?xi8>, %s: memref<2xindex>, %d: memref<?xindex>) {
  %0 = memref.reshape %m(%s) : (memref<?xi8>, memref<2xindex>) -> memref<?x2xi8>
  %1 = memref.reshape %m(%d) : (memref<?xi8>, memref<?xindex>) -> memref<*xi8>
  return
}

// CHECK-LABEL:   func.func @subview_is_not_converted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi8>) {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @subview_is_not_converted(%m: memref<4xi8>) {
  %0 = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  return
}
