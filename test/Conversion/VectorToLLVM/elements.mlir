// RUN: py-opt %s -convert-vector-to-llvm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   llvm.func @printString(
// CHECK-SAME:        !llvm.ptr)
// CHECK-NEXT:    llvm.mlir.global private constant @vector_print_str(dense<[100, 111, 110, 101, 0]> : tensor<5xi8>) {addr_space = 0 : i32} : !llvm.array<5 x i8>
// CHECK-LABEL:   llvm.func @printApFloat(
// CHECK-SAME:        i32, i64)
// CHECK-LABEL:   llvm.func @printNewline(
// CHECK-SAME:        )
// CHECK-LABEL:   llvm.func @printU64(
// CHECK-SAME:        i64)
// CHECK-LABEL:   llvm.func @printI64(
// CHECK-SAME:        i64)
// CHECK-LABEL:   llvm.func @printComma(
// CHECK-SAME:        )
// CHECK-LABEL:   llvm.func @printF16(
// CHECK-SAME:        i16)
// CHECK-LABEL:   func.func @broadcast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1xf32>) -> (vector<f32>, vector<2x2xf32>, vector<2x3xf32>) {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<2x3xf32>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[POISON]] : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : vector<1xf32>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[ARG0]], %[[POISON_1]][%[[CONSTANT]] : i32] : vector<1xf32>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTELEMENT]] : vector<1xf32> to vector<f32>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[POISON_3:[^ ,:]+]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT_1:[^ ,:]+]] = llvm.insertelement %[[ARG0]], %[[POISON_3]][%[[CONSTANT_1]] : i32] : vector<2xf32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT_1]], %[[INSERTELEMENT_1]] [0, 0] : vector<2xf32>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[SHUFFLEVECTOR]], %[[POISON_2]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[SHUFFLEVECTOR]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_1]] : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[EXTRACTELEMENT:[^ ,:]+]] = llvm.extractelement %[[ARG1]][%[[CONSTANT_2]] : i64] : vector<1xf32>
// CHECK-NEXT:      %[[POISON_4:[^ ,:]+]] = llvm.mlir.poison : vector<3xf32>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT_2:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT]], %[[POISON_4]][%[[CONSTANT_3]] : i32] : vector<3xf32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_1:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT_2]], %[[POISON_4]] [0, 0, 0] : vector<3xf32>
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[SHUFFLEVECTOR_1]], %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<3xf32>>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[SHUFFLEVECTOR_1]], %[[INSERTVALUE_2]][1] : !llvm.array<2 x vector<3xf32>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_3]] : !llvm.array<2 x vector<3xf32>> to vector<2x3xf32>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST_2]], %[[UNREALIZED_CONVERSION_CAST_3]] : vector<f32>, vector<2x2xf32>, vector<2x3xf32>
// CHECK-NEXT:    }
func.func @broadcast(%x: f32, %row: vector<1xf32>) -> (vector<f32>, vector<2x2xf32>, vector<2x3xf32>) {
  %0 = vector.broadcast %x : f32 to vector<f32>
  %1 = vector.broadcast %x : f32 to vector<2x2xf32>
  %2 = vector.broadcast %row : vector<1xf32> to vector<2x3xf32>
  return %0, %1, %2 : vector<f32>, vector<2x2xf32>, vector<2x3xf32>
}

// CHECK-LABEL:   func.func @dynamic_position(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x3xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> (vector<2x3xi32>, vector<3xi32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2x3xi32> to !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[EXTRACTELEMENT:[^ ,:]+]] = llvm.extractelement %[[EXTRACTVALUE]][%[[UNREALIZED_CONVERSION_CAST]] : i64] : vector<3xi32>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(2 : i64) : i64
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT]], %[[EXTRACTVALUE_1]][%[[CONSTANT]] : i64] : vector<3xi32>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[INSERTELEMENT]], %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE]] : !llvm.array<2 x vector<3xi32>> to vector<2x3xi32>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][%[[ARG1]]] : vector<3xi32> from vector<2x3xi32>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_2]], %[[EXTRACT]] : vector<2x3xi32>, vector<3xi32>
// CHECK-NEXT:    }
func.func @dynamic_position(%matrix: vector<2x3xi32>, %i: index) -> (vector<2x3xi32>, vector<3xi32>) {
  %0 = vector.extract %matrix[0, %i] : i32 from vector<2x3xi32>
  %1 = vector.insert %0, %matrix[1, 2] : i32 into vector<2x3xi32>
  %stays = vector.extract %matrix[%i] : vector<3xi32> from vector<2x3xi32>
  return %1, %stays : vector<2x3xi32>, vector<3xi32>
}

// CHECK-LABEL:   func.func @slices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x3x4xi32>) -> vector<2x3x4xi32> {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<2x3x4xi32> to !llvm.array<2 x array<3 x vector<4xi32>>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2x4xi32> to !llvm.array<2 x vector<4xi32>>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.array<2 x vector<4xi32>>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[EXTRACTVALUE]], %[[EXTRACTVALUE]] [1, 2] : vector<4xi32>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x array<3 x vector<4xi32>>>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1, 2] : !llvm.array<2 x array<3 x vector<4xi32>>>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_1:[^ ,:]+]] = llvm.shufflevector %[[SHUFFLEVECTOR]], %[[SHUFFLEVECTOR]] [0, 1, 0, 0] : vector<2xi32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_2:[^ ,:]+]] = llvm.shufflevector %[[SHUFFLEVECTOR_1]], %[[EXTRACTVALUE_2]] [4, 5, 0, 1] : vector<4xi32>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[SHUFFLEVECTOR_2]], %[[EXTRACTVALUE_1]][2] : !llvm.array<3 x vector<4xi32>>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[INSERTVALUE]], %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x array<3 x vector<4xi32>>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_1]] : !llvm.array<2 x array<3 x vector<4xi32>>> to vector<2x3x4xi32>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_2]] : vector<2x3x4xi32>
// CHECK-NEXT:    }
func.func @slices(%matrix: vector<2x4xi32>, %dest: vector<2x3x4xi32>) -> vector<2x3x4xi32> {
  %0 = vector.extract_strided_slice %matrix {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x4xi32> to vector<1x2xi32>
  %1 = vector.insert_strided_slice %0, %dest {offsets = [1, 2, 2], strides = [1, 1]} : vector<1x2xi32> into vector<2x3x4xi32>
  return %1 : vector<2x3x4xi32>
}

// CHECK-LABEL:   func.func @shuffles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<3xi8>) -> (vector<2xi8>, vector<1xi16>) {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : vector<2xi8>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[EXTRACTELEMENT:[^ ,:]+]] = llvm.extractelement %[[ARG1]][%[[CONSTANT]] : i64] : vector<3xi8>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT]], %[[POISON]][%[[CONSTANT_1]] : i64] : vector<2xi8>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[EXTRACTELEMENT_1:[^ ,:]+]] = llvm.extractelement %[[ARG0]][%[[CONSTANT_2]] : i64] : vector<2xi8>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[INSERTELEMENT_1:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT_1]], %[[INSERTELEMENT]][%[[CONSTANT_3]] : i64] : vector<2xi8>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT_1]], %[[ARG0]] [0, 2, 1, 3] : vector<2xi8>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : vector<4xi8>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_1:[^ ,:]+]] = llvm.shufflevector %[[SHUFFLEVECTOR]], %[[POISON_1]] [0, 2] : vector<4xi8>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_2:[^ ,:]+]] = llvm.shufflevector %[[SHUFFLEVECTOR]], %[[POISON_1]] [1, 3] : vector<4xi8>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[SHUFFLEVECTOR_2]] : vector<2xi8> to vector<1xi16>
// CHECK-NEXT:      return %[[SHUFFLEVECTOR_1]], %[[BITCAST]] : vector<2xi8>, vector<1xi16>
// CHECK-NEXT:    }
func.func @shuffles(%a: vector<2xi8>, %b: vector<3xi8>) -> (vector<2xi8>, vector<1xi16>) {
  %0 = vector.shuffle %a, %b [4, 0] : vector<2xi8>, vector<3xi8>
  %1 = vector.interleave %0, %a : vector<2xi8> -> vector<4xi8>
  %even, %odd = vector.deinterleave %1 : vector<4xi8> -> vector<2xi8>
  %2 = vector.bitcast %odd : vector<2xi8> to vector<1xi16>
  return %even, %2 : vector<2xi8>, vector<1xi16>
}

// CHECK-LABEL:   func.func @elements(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x2xf32>) -> vector<2x1xf32> {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<2x1xf32>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[POISON]] : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[FMULADD:[^ ,:]+]] = llvm.intr.fmuladd(%[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]], %[[EXTRACTVALUE_2]]) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[FMULADD_1:[^ ,:]+]] = llvm.intr.fmuladd(%[[EXTRACTVALUE_3]], %[[EXTRACTVALUE_4]], %[[EXTRACTVALUE_5]]) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[EXTRACTELEMENT:[^ ,:]+]] = llvm.extractelement %[[FMULADD]][%[[CONSTANT]] : i64] : vector<2xf32>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[EXTRACTELEMENT_1:[^ ,:]+]] = llvm.extractelement %[[FMULADD_1]][%[[CONSTANT_1]] : i64] : vector<2xf32>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : vector<1xf32>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT_1]], %[[POISON_1]][%[[CONSTANT_2]] : i64] : vector<1xf32>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[INSERTELEMENT]], %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : vector<1xf32>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[INSERTELEMENT_1:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT]], %[[POISON_2]][%[[CONSTANT_3]] : i64] : vector<1xf32>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[INSERTELEMENT_1]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<1xf32>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_1]] : !llvm.array<2 x vector<1xf32>> to vector<2x1xf32>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_2]] : vector<2x1xf32>
// CHECK-NEXT:    }
func.func @elements(%matrix: vector<2x2xf32>) -> vector<2x1xf32> {
  %0 = vector.fma %matrix, %matrix, %matrix : vector<2x2xf32>
  %1:4 = vector.to_elements %0 : vector<2x2xf32>
  %2 = vector.from_elements %1#3, %1#0 : vector<2x1xf32>
  return %2 : vector<2x1xf32>
}

// CHECK-LABEL:   func.func @masks(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) -> (vector<2x3xi1>, vector<[2]xi1>, vector<2x3xi1>, vector<3xindex>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[0, 1, 2]> : vector<3xindex>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<{{\[\[}}true, true, false], [false, false, false]]> : vector<2x3xi1>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<false> : vector<2x3xi1>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[CST_1]] : vector<2x3xi1> to !llvm.array<2 x vector<3xi1>>
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant dense<false> : vector<3xi1>
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant dense<[0, 1, 2]> : vector<3xi32>
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[ARG0]] : index to i32
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : vector<3xi32>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[INDEX_CAST]], %[[POISON]][%[[CONSTANT]] : i32] : vector<3xi32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT]], %[[POISON]] [0, 0, 0] : vector<3xi32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[SHUFFLEVECTOR]], %[[CST_3]] : vector<3xi32>
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[ARG0]], %[[C0]] : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[CMPI]], %[[CST_2]] : vector<3xi1>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[SELECT]], %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<3xi1>>
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi sgt, %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_2]], %[[CMPI]], %[[CST_2]] : vector<3xi1>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[SELECT_1]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<3xi1>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_1]] : !llvm.array<2 x vector<3xi1>> to vector<2x3xi1>
// CHECK-NEXT:      %[[STEPVECTOR:[^ ,:]+]] = llvm.intr.stepvector : vector<[2]xi32>
// CHECK-NEXT:      %[[INDEX_CAST_1:[^ ,:]+]] = arith.index_cast %[[ARG0]] : index to i32
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : vector<[2]xi32>
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[INSERTELEMENT_1:[^ ,:]+]] = llvm.insertelement %[[INDEX_CAST_1]], %[[POISON_1]][%[[CONSTANT_1]] : i32] : vector<[2]xi32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR_1:[^ ,:]+]] = llvm.shufflevector %[[INSERTELEMENT_1]], %[[POISON_1]] [0, 0] : vector<[2]xi32>
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi slt, %[[STEPVECTOR]], %[[SHUFFLEVECTOR_1]] : vector<[2]xi32>
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_1]], %[[CMPI_3]], %[[CST_0]], %[[CST]] : vector<2x3xi1>, vector<[2]xi1>, vector<2x3xi1>, vector<3xindex>
// CHECK-NEXT:    }
func.func @masks(%size: index) -> (vector<2x3xi1>, vector<[2]xi1>, vector<2x3xi1>, vector<3xindex>) {
  %0 = vector.create_mask %size, %size : vector<2x3xi1>
  %1 = vector.create_mask %size : vector<[2]xi1>
  %2 = vector.constant_mask [1, 2] : vector<2x3xi1>
  %3 = vector.step : vector<3xindex>
  return %0, %1, %2, %3 : vector<2x3xi1>, vector<[2]xi1>, vector<2x3xi1>, vector<3xindex>
}

// CHECK-LABEL:   func.func @scalable(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<[4]xi8>) -> (vector<2x[2]xi8>, vector<[2]xindex>, index) {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = ub.poison : vector<2x[2]xi8>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[POISON]] : vector<2x[2]xi8> to !llvm.array<2 x vector<[2]xi8>>
// CHECK-NEXT:      %[[INTERLEAVE2:[^ ,:]+]] = "llvm.intr.vector.interleave2"(%[[ARG0]], %[[ARG0]]) : (vector<[4]xi8>, vector<[4]xi8>) -> vector<[8]xi8>
// CHECK-NEXT:      %[[DEINTERLEAVE2:[^ ,:]+]] = "llvm.intr.vector.deinterleave2"(%[[INTERLEAVE2]]) : (vector<[8]xi8>) -> !llvm.struct<(vector<[4]xi8>, vector<[4]xi8>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[DEINTERLEAVE2]][0] : !llvm.struct<(vector<[4]xi8>, vector<[4]xi8>)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[DEINTERLEAVE2]][1] : !llvm.struct<(vector<[4]xi8>, vector<[4]xi8>)>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = llvm.intr.vector.extract %[[EXTRACTVALUE_1]][0] : vector<[2]xi8> from vector<[4]xi8>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[EXTRACT]], %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<[2]xi8>>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = llvm.intr.vector.extract %[[EXTRACTVALUE_1]][2] : vector<[2]xi8> from vector<[4]xi8>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[EXTRACT_1]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<[2]xi8>>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[INSERTVALUE_1]] : !llvm.array<2 x vector<[2]xi8>> to vector<2x[2]xi8>
// CHECK-NEXT:      %[[STEPVECTOR:[^ ,:]+]] = llvm.intr.stepvector : vector<[2]xi64>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[STEPVECTOR]] : vector<[2]xi64> to vector<[2]xindex>
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = "llvm.intr.vscale"() : () -> i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[VSCALE]] : i64 to index
// CHECK-NEXT:      return %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST_2]], %[[UNREALIZED_CONVERSION_CAST_3]] : vector<2x[2]xi8>, vector<[2]xindex>, index
// CHECK-NEXT:    }
func.func @scalable(%a: vector<[4]xi8>) -> (vector<2x[2]xi8>, vector<[2]xindex>, index) {
  %0 = vector.interleave %a, %a : vector<[4]xi8> -> vector<[8]xi8>
  %even, %odd = vector.deinterleave %0 : vector<[8]xi8> -> vector<[4]xi8>
  %1 = vector.shape_cast %odd : vector<[4]xi8> to vector<2x[2]xi8>
  %2 = vector.step : vector<[2]xindex>
  %3 = vector.vscale
  return %1, %2, %3 : vector<2x[2]xi8>, vector<[2]xindex>, index
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<[4]xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: vector<[4]xi1>) -> (f32, i32) {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:      %[[FMUL:[^ ,:]+]] = "llvm.intr.vector.reduce.fmul"(%[[CONSTANT]], %[[ARG0]]) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FMAXIMUM:[^ ,:]+]] = llvm.intr.vector.reduce.fmaximum(%[[ARG0]]) : (vector<4xf32>) -> f32
// CHECK-NEXT:      %[[MAXIMUM:[^ ,:]+]] = llvm.intr.maximum(%[[FMAXIMUM]], %[[FMUL]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2147483647 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = "llvm.intr.vscale"() : () -> i64
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[VSCALE]] : i64 to index
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[UNREALIZED_CONVERSION_CAST]] : index to i32
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[CONSTANT_2]], %[[INDEX_CAST]] : i32
// CHECK-NEXT:      %[[SMIN:[^ ,:]+]] = "llvm.intr.vp.reduce.smin"(%[[CONSTANT_1]], %[[ARG1]], %[[ARG4]], %[[MULI]]) : (i32, vector<[4]xi32>, vector<[4]xi1>, i32) -> i32
// CHECK-NEXT:      %[[UMAX:[^ ,:]+]] = "llvm.intr.vector.reduce.umax"(%[[ARG1]]) : (vector<[4]xi32>) -> i32
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "uge" %[[SMIN]], %[[UMAX]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[ICMP]], %[[SMIN]], %[[UMAX]] : i1, i32
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = "llvm.intr.vector.reduce.xor"(%[[ARG1]]) : (vector<[4]xi32>) -> i32
// CHECK-NEXT:      %[[XOR_1:[^ ,:]+]] = llvm.xor %[[SELECT]], %[[XOR]] : i32
// CHECK-NEXT:      return %[[MAXIMUM]], %[[XOR_1]] : f32, i32
// CHECK-NEXT:    }
func.func @reductions(%floats: vector<4xf32>, %ints: vector<[4]xi32>, %x: f32, %n: i32, %mask: vector<[4]xi1>) -> (f32, i32) {
  %0 = vector.reduction <mul>, %floats : vector<4xf32> into f32
  %1 = vector.reduction <maximumf>, %floats, %0 : vector<4xf32> into f32
  %2 = vector.mask %mask { vector.reduction <minsi>, %ints : vector<[4]xi32> into i32 } : vector<[4]xi1> -> i32
  %3 = vector.reduction <maxui>, %ints, %2 : vector<[4]xi32> into i32
  %4 = vector.reduction <xor>, %ints, %3 : vector<[4]xi32> into i32
  return %1, %4 : f32, i32
}

// CHECK-LABEL:   func.func @print(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f16,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: ui8,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: f8E5M2,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: i128) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG3]] : f8E5M2 to i8
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : ui8 to i8
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[ARG0]] : f16 to i16
// CHECK-NEXT:      llvm.call @printF16(%[[BITCAST]]) : (i16) -> ()
// CHECK-NEXT:      llvm.call @printComma() : () -> ()
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG1]] : i1 to i64
// CHECK-NEXT:      llvm.call @printI64(%[[EXTUI]]) : (i64) -> ()
// CHECK-NEXT:      %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[UNREALIZED_CONVERSION_CAST_1]] : i8 to i64
// CHECK-NEXT:      llvm.call @printU64(%[[EXTUI_1]]) : (i64) -> ()
// CHECK-NEXT:      llvm.call @printNewline() : () -> ()
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(7 : i32) : i32
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[UNREALIZED_CONVERSION_CAST]] : i8 to i64
// CHECK-NEXT:      llvm.call @printApFloat(%[[CONSTANT]], %[[ZEXT]]) : (i32, i64) -> ()
// CHECK-NEXT:      llvm.call @printNewline() : () -> ()
// CHECK-NEXT:      vector.print %[[ARG4]] : i128
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @vector_print_str : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ADDRESSOF]][0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<5 x i8>
// CHECK-NEXT:      llvm.call @printString(%[[GETELEMENTPTR]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @print(%half: f16, %bit: i1, %byte: ui8, %small: f8E5M2, %too_wide: i128) {
  vector.print %half : f16 punctuation <comma>
  vector.print %bit : i1 punctuation <no_punctuation>
  vector.print %byte : ui8
  vector.print %small : f8E5M2
  vector.print %too_wide : i128
  vector.print str "done"
  return
}
