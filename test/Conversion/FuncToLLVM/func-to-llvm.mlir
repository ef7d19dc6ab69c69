// RUN: py-opt %s -convert-func-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @malloc(
// CHECK-SAME:        i64) -> !llvm.ptr
// CHECK-LABEL:   llvm.func @free(
// CHECK-SAME:        !llvm.ptr)
// CHECK-LABEL:   llvm.func extern_weak @declaration(
// CHECK-SAME:        i64 {llvm.noundef}, !llvm.ptr, !llvm.ptr, i64) attributes {sym_visibility = "private"}
func.func private @declaration(index {llvm.noundef}, memref<f32> {llvm.noalias}) attributes {llvm.linkage = #llvm.linkage<extern_weak>}

// CHECK-LABEL:   llvm.func @variadic(
// CHECK-SAME:        i32, ...) attributes {sym_visibility = "private"}
func.func private @variadic(i32) attributes {func.varargs = true}

// CHECK-LABEL:   llvm.func @several_results(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG5:[^ ,:]+]]: i64) -> !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[ARG3]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[ARG4]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @several_results(%[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]], %[[EXTRACTVALUE_2]], %[[EXTRACTVALUE_3]], %[[EXTRACTVALUE_4]], %[[ARG5]]) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64) -> !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[CALL]][0] : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[CALL]][1] : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_5]], %[[POISON_1]][0] : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_6]], %[[INSERTVALUE_5]][1] : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:      llvm.return %[[INSERTVALUE_6]] : !llvm.struct<(struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, i64)>
// CHECK-NEXT:    }
func.func @several_results(%m: memref<?xf32>, %n: index) -> (memref<?xf32>, index) {
  %0:2 = call @several_results(%m, %n) : (memref<?xf32>, index) -> (memref<?xf32>, index)
  return %0#0, %0#1 : memref<?xf32>, index
}

// CHECK-LABEL:   llvm.func @unranked(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr) -> !llvm.struct<(i64, ptr)> {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[INSERTVALUE]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_1]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_1]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @unranked(%[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]]) : (i64, !llvm.ptr) -> !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[CONSTANT_1]], %[[CONSTANT_3]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[CALL]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[CONSTANT_1]], %[[EXTRACTVALUE_2]] : i64
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[MUL_1]], %[[CONSTANT]] : i64
// CHECK-NEXT:      %[[MUL_2:[^ ,:]+]] = llvm.mul %[[ADD]], %[[CONSTANT_2]] : i64
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[MUL]], %[[MUL_2]] : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[ADD_1]] x i8 : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[CALL]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[ALLOCA]], %[[EXTRACTVALUE_3]], %[[ADD_1]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      llvm.call @free(%[[EXTRACTVALUE_3]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[CALL]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_4]], %[[POISON_1]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[ALLOCA]], %[[INSERTVALUE_2]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_7:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[MUL_3:[^ ,:]+]] = llvm.mul %[[CONSTANT_5]], %[[CONSTANT_7]] : i64
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_3]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[MUL_4:[^ ,:]+]] = llvm.mul %[[CONSTANT_5]], %[[EXTRACTVALUE_5]] : i64
// CHECK-NEXT:      %[[ADD_2:[^ ,:]+]] = llvm.add %[[MUL_4]], %[[CONSTANT_4]] : i64
// CHECK-NEXT:      %[[MUL_5:[^ ,:]+]] = llvm.mul %[[ADD_2]], %[[CONSTANT_6]] : i64
// CHECK-NEXT:      %[[ADD_3:[^ ,:]+]] = llvm.add %[[MUL_3]], %[[MUL_5]] : i64
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = llvm.call @malloc(%[[ADD_3]]) : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_3]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[CALL_1]], %[[EXTRACTVALUE_6]], %[[ADD_3]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[EXTRACTVALUE_7:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_3]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_7]], %[[POISON_2]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CALL_1]], %[[INSERTVALUE_4]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      llvm.return %[[INSERTVALUE_5]] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:    }
func.func @unranked(%m: memref<*xi8>) -> memref<*xi8> {
  %0 = call @unranked(%m) : (memref<*xi8>) -> memref<*xi8>
  return %0 : memref<*xi8>
}

// CHECK-LABEL:   llvm.func @indirect(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @indirect : !llvm.ptr
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call %[[ADDRESSOF]](%[[ARG0]]) : !llvm.ptr, (f32) -> f32
// CHECK-NEXT:      llvm.return %[[CALL]] : f32
// CHECK-NEXT:    }
func.func @indirect(%x: f32) -> f32 {
  %f = constant @indirect : (f32) -> f32
  %0 = call_indirect %f(%x) : (f32) -> f32
  return %0 : f32
}

// CHECK-LABEL:   llvm.func @bare_pointers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr) -> !llvm.ptr attributes {llvm.bareptr} {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_4]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @bare_pointers(%[[EXTRACTVALUE]]) : (!llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[POISON_1]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[CALL]], %[[INSERTVALUE_5]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[INSERTVALUE_6]][2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_8:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_4]], %[[INSERTVALUE_7]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_9:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_5]], %[[INSERTVALUE_8]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE_9]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      llvm.return %[[EXTRACTVALUE_1]] : !llvm.ptr
// CHECK-NEXT:    }
func.func @bare_pointers(%m: memref<3xf32>) -> memref<3xf32> attributes {llvm.bareptr} {
  %0 = call @bare_pointers(%m) : (memref<3xf32>) -> memref<3xf32>
  return %0 : memref<3xf32>
}

// CHECK-LABEL:   llvm.func @by_value(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr {llvm.byval = !llvm.struct<(f32, f32)>}) -> !llvm.struct<(f32, f32)> {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG0]] : !llvm.ptr -> !llvm.struct<(f32, f32)>
// CHECK-NEXT:      llvm.return %[[LOAD]] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:    }
func.func @by_value(%c: complex<f32> {llvm.byval = complex<f32>}) -> complex<f32> {
  return %c : complex<f32>
}

// CHECK-LABEL:   llvm.func @types(
// CHECK-SAME:        i8, i8, !llvm.array<2 x vector<3xi64>>, !llvm.array<2 x i64>, !llvm.struct<(i64)>) attributes {sym_visibility = "private"}
func.func private @types(si8, f8E5M2, vector<2x3xindex>, !llvm.array<2 x index>, !llvm.struct<(index)>)

// CHECK-LABEL:   func.func private @not_converted(
// CHECK-SAME:        tensor<2xf32>)
// CHECK-NEXT:  }
func.func private @not_converted(tensor<2xf32>)
