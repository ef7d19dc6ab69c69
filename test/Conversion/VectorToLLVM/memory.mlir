// RUN: py-opt %s -convert-vector-to-llvm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @transfers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf64>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f64) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf64> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[0, 1]> : vector<2xi32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xf64>
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[ARG1]] : index
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[SUBI]] : index to i32
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : vector<2xi32>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[INDEX_CAST]], %[[POISON]][%[[CONSTANT]] : i32] : vector<2xi32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT]], %[[POISON]] [0, 0] : vector<2xi32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[SHUFFLEVECTOR]], %[[CST]] : vector<2xi32>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : vector<2xf64>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT_1:[^ ,:]+]] = llvm.insertelement %[[ARG2]], %[[POISON_1]][%[[CONSTANT_1]] : i32] : vector<2xf64>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_1:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT_1]], %[[POISON_1]] [0, 0] : vector<2xf64>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, f64
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.intr.masked.load %[[GETELEMENTPTR]], %[[CMPI]], %[[SHUFFLEVECTOR_1]] {alignment = 8 : i32} : (!llvm.ptr, vector<2xi1>, vector<2xf64>) -> vector<2xf64>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_1]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, f64
// CHECK-NEXT:      llvm.store %[[LOAD]], %[[GETELEMENTPTR_1]] {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @transfers(%base: memref<?xf64>, %i: index, %pad: f64) {
  %0 = vector.transfer_read %base[%i], %pad : memref<?xf64>, vector<2xf64>
  vector.transfer_write %0, %base[%i] {in_bounds = [true]} : vector<2xf64>, memref<?xf64>
  return
}

// CHECK-LABEL:   func.func @masked(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi16>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2xi1>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<2xi32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi16> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[GETELEMENTPTR]] {alignment = 16 : i64, nontemporal} : !llvm.ptr -> vector<2xi16>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_1]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      %[[EXPANDLOAD:[^ ,:]+]] = "llvm.intr.masked.expandload"(%[[GETELEMENTPTR_1]], %[[ARG2]], %[[LOAD]]) : (!llvm.ptr, vector<2xi1>, vector<2xi16>) -> vector<2xi16>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_2:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_2]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      %[[GETELEMENTPTR_3:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_2]][%[[ARG3]]] : (!llvm.ptr, vector<2xi32>) -> vector<2x!llvm.ptr>, i16
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = llvm.intr.masked.gather %[[GETELEMENTPTR_3]], %[[ARG2]], %[[EXPANDLOAD]] {alignment = 2 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>, vector<2xi16>) -> vector<2xi16>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_4:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_3]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      %[[GETELEMENTPTR_5:[^ ,:]+]] = llvm.getelementptr %[[GETELEMENTPTR_4]][%[[ARG3]]] : (!llvm.ptr, vector<2xi32>) -> vector<2x!llvm.ptr>, i16
// CHECK-NEXT:      llvm.intr.masked.scatter %[[GATHER]], %[[GETELEMENTPTR_5]], %[[ARG2]] {alignment = 2 : i32} : vector<2xi16>, vector<2xi1> into vector<2x!llvm.ptr>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_6:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_4]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      "llvm.intr.masked.compressstore"(%[[GATHER]], %[[GETELEMENTPTR_6]], %[[ARG2]]) <{arg_attrs = [{}, {llvm.align = 4 : i64}, {}]}> : (vector<2xi16>, !llvm.ptr, vector<2xi1>) -> ()
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[GETELEMENTPTR_7:[^ ,:]+]] = llvm.getelementptr %[[EXTRACTVALUE_5]][%[[UNREALIZED_CONVERSION_CAST]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
// CHECK-NEXT:      llvm.intr.masked.store %[[GATHER]], %[[GETELEMENTPTR_7]], %[[ARG2]] {alignment = 2 : i32} : vector<2xi16>, vector<2xi1> into !llvm.ptr
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @masked(%base: memref<8xi16>, %i: index, %mask: vector<2xi1>, %offsets: vector<2xi32>) {
  %0 = vector.load %base[%i] {alignment = 16, nontemporal = true} : memref<8xi16>, vector<2xi16>
  %1 = vector.expandload %base[%i], %mask, %0 : memref<8xi16>, vector<2xi1>, vector<2xi16> into vector<2xi16>
  %2 = vector.gather %base[%i][%offsets], %mask, %1 : memref<8xi16>, vector<2xi32>, vector<2xi1>, vector<2xi16> into vector<2xi16>
  vector.scatter %base[%i][%offsets], %mask, %2 : memref<8xi16>, vector<2xi32>, vector<2xi1>, vector<2xi16>
  vector.compressstore %base[%i], %mask, %2 {alignment = 4} : memref<8xi16>, vector<2xi1>, vector<2xi16>
  vector.maskedstore %base[%i], %mask, %2 : memref<8xi16>, vector<2xi1>, vector<2xi16>
  return
}

// CHECK-LABEL:   func.func @matrix_load_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> vector<2x2xf32> {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = vector.load %[[ARG0]][%[[ARG1]], %[[ARG1]]] : memref<4x4xf32>, vector<2x2xf32>
// CHECK-NEXT:      return %[[LOAD]] : vector<2x2xf32>
// CHECK-NEXT:    }
func.func @matrix_load_stays(%base: memref<4x4xf32>, %i: index) -> vector<2x2xf32> {
  %0 = vector.load %base[%i, %i] : memref<4x4xf32>, vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

// CHECK-LABEL:   func.func @type_cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2xvector<4x4xf32>>) -> memref<2x4xvector<4xf32>> {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2xvector<4x4xf32>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE]], %[[POISON]][0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[EXTRACTVALUE_1]], %[[INSERTVALUE]][1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE_1]][2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_1]], %[[INSERTVALUE_2]][3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(4 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_2]], %[[INSERTVALUE_3]][4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(4 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_3]], %[[INSERTVALUE_4]][3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT_4]], %[[INSERTVALUE_5]][4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_6]] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> to memref<2x4xvector<4xf32>>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_1]] : memref<2x4xvector<4xf32>>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @type_cast(%base: memref<2xvector<4x4xf32>>) -> memref<2x4xvector<4xf32>> {
  %0 = vector.type_cast %base : memref<2xvector<4x4xf32>> to memref<2x4xvector<4xf32>>
  return %0 : memref<2x4xvector<4xf32>>
}
