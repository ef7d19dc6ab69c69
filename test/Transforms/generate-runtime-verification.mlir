// RUN: py-opt %s -generate-runtime-verification | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @memrefs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<*xf32>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_0]] : memref<?xf32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[ARG3]], %[[C0]] : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG3]], %[[DIM]] : index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[CMPI_1]] : i1
// CHECK-NEXT:      cf.assert %[[ANDI]], "ERROR{{:}} Runtime op verification failed\0A%0 = memref.load %arg0[%arg3] : memref<?xf32>\0A^ out-of-bounds access\0ALocation: loc(\22load\22)"
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:      %[[RANK:[^ ,:]+]] = memref.rank %[[ARG2]] : memref<*xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi eq, %[[RANK]], %[[C1]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_2]], "ERROR{{:}} Runtime op verification failed\0A%cast = memref.cast %arg2 : memref<*xf32> to memref<3xf32>\0A^ rank mismatch\0ALocation: loc(\22cast\22)"
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG2]] : memref<*xf32> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[CAST]] : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_2:[^ ,:]+]] = memref.dim %[[ARG2]], %[[C0_1]] : memref<*xf32>
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi eq, %[[DIM_2]], %[[C3]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_3]], "ERROR{{:}} Runtime op verification failed\0A%cast = memref.cast %arg2 : memref<*xf32> to memref<3xf32>\0A^ size mismatch of dim 0\0ALocation: loc(\22cast\22)"
// CHECK-NEXT:      %[[C0_3:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_4:[^ ,:]+]] = arith.cmpi eq, %[[OFFSET]], %[[C0_3]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_4]], "ERROR{{:}} Runtime op verification failed\0A%cast = memref.cast %arg2 : memref<*xf32> to memref<3xf32>\0A^ offset mismatch\0ALocation: loc(\22cast\22)"
// CHECK-NEXT:      %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[CMPI_5:[^ ,:]+]] = arith.cmpi eq, %[[STRIDES]], %[[C1_4]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_5]], "ERROR{{:}} Runtime op verification failed\0A%cast = memref.cast %arg2 : memref<*xf32> to memref<3xf32>\0A^ stride mismatch of dim 0\0ALocation: loc(\22cast\22)"
// CHECK-NEXT:      %[[CAST_5:[^ ,:]+]] = memref.cast %[[ARG2]] : memref<*xf32> to memref<3xf32>
// CHECK-NEXT:      %[[C0_6:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_7:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_6]] : memref<?xf32>
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CMPI_6:[^ ,:]+]] = arith.cmpi eq, %[[DIM_7]], %[[C4]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_6]], "ERROR{{:}} Runtime op verification failed\0Amemref.copy %arg0, %arg1 : memref<?xf32> to memref<4xf32>\0A^ size of 0-th source/target dim does not match\0ALocation: loc(\22copy\22)"
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ARG1]] : memref<?xf32> to memref<4xf32>
// CHECK-NEXT:      %[[RANK_1:[^ ,:]+]] = memref.rank %[[ARG0]] : memref<?xf32>
// CHECK-NEXT:      %[[C0_8:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_7:[^ ,:]+]] = arith.cmpi sge, %[[ARG3]], %[[C0_8]] : index
// CHECK-NEXT:      %[[CMPI_8:[^ ,:]+]] = arith.cmpi slt, %[[ARG3]], %[[RANK_1]] : index
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[CMPI_7]], %[[CMPI_8]] : i1
// CHECK-NEXT:      cf.assert %[[ANDI_1]], "ERROR{{:}} Runtime op verification failed\0A%dim = memref.dim %arg0, %arg3 : memref<?xf32>\0A^ index is out of bounds\0ALocation: loc(\22dim\22)"
// CHECK-NEXT:      %[[DIM_9:[^ ,:]+]] = memref.dim %[[ARG0]], %[[ARG3]] : memref<?xf32>
// CHECK-NEXT:      %[[C0_10:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1_11:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[BASE_BUFFER_12:[^ ,:]+]], %[[OFFSET_13:[^ ,:]+]], %[[SIZES_14:[^ ,:]+]], %[[STRIDES_15:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[CMPI_9:[^ ,:]+]] = arith.cmpi eq, %[[ARG3]], %[[C0_10]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI_9]] -> (i1) {
// CHECK-NEXT:        %[[CMPI_10:[^ ,:]+]] = arith.cmpi sge, %[[ARG3]], %[[C0_10]] : index
// CHECK-NEXT:        %[[CMPI_11:[^ ,:]+]] = arith.cmpi sle, %[[ARG3]], %[[SIZES_14]] : index
// CHECK-NEXT:        %[[ANDI_2:[^ ,:]+]] = arith.andi %[[CMPI_10]], %[[CMPI_11]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_2]] : i1
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[CMPI_12:[^ ,:]+]] = arith.cmpi sge, %[[ARG3]], %[[C0_10]] : index
// CHECK-NEXT:        %[[CMPI_13:[^ ,:]+]] = arith.cmpi slt, %[[ARG3]], %[[SIZES_14]] : index
// CHECK-NEXT:        %[[ANDI_3:[^ ,:]+]] = arith.andi %[[CMPI_12]], %[[CMPI_13]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_3]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      cf.assert %[[IF]], "ERROR{{:}} Runtime op verification failed\0A%subview = memref.subview %arg0[%arg3] [%arg3] [2] : memref<?xf32> to memref<?xf32, strided<[2], offset: ?>>\0A^ offset 0 is out-of-bounds\0ALocation: loc(\22subview\22)"
// CHECK-NEXT:      %[[CMPI_14:[^ ,:]+]] = arith.cmpi sgt, %[[ARG3]], %[[C0_10]] : index
// CHECK-NEXT:      %[[IF_1:[^ ,:]+]] = scf.if %[[CMPI_14]] -> (i1) {
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG3]], %[[C1_11]] : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[SUBI]], %[[C2]] : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[MULI]] : index
// CHECK-NEXT:        %[[CMPI_15:[^ ,:]+]] = arith.cmpi sge, %[[ADDI]], %[[C0_10]] : index
// CHECK-NEXT:        %[[CMPI_16:[^ ,:]+]] = arith.cmpi slt, %[[ADDI]], %[[SIZES_14]] : index
// CHECK-NEXT:        %[[ANDI_4:[^ ,:]+]] = arith.andi %[[CMPI_15]], %[[CMPI_16]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_4]] : i1
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:        scf.yield %[[TRUE]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      cf.assert %[[IF_1]], "ERROR{{:}} Runtime op verification failed\0A%subview = memref.subview %arg0[%arg3] [%arg3] [2] : memref<?xf32> to memref<?xf32, strided<[2], offset: ?>>\0A^ subview runs out-of-bounds along dimension 0\0ALocation: loc(\22subview\22)"
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[ARG3]]] [%[[ARG3]]] [2] : memref<?xf32> to memref<?xf32, strided<[2], offset: ?>>
// CHECK-NEXT:      %[[C0_16:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_17:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_16]] : memref<?xf32>
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[REMSI:[^ ,:]+]] = arith.remsi %[[DIM_17]], %[[C5]] : index
// CHECK-NEXT:      %[[C0_18:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_17:[^ ,:]+]] = arith.cmpi eq, %[[REMSI]], %[[C0_18]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_17]], "ERROR{{:}} Runtime op verification failed\0A%expand_shape = memref.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [%arg3, 5] : memref<?xf32> into memref<?x5xf32>\0A^ static result dims in reassoc group do not divide src dim evenly\0ALocation: loc(\22expand\22)"
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG0]] {{\[\[}}0, 1]] output_shape [%[[ARG3]], 5] : memref<?xf32> into memref<?x5xf32>
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<?xf32> -> index
// CHECK-NEXT:      %[[C16:[^ ,:]+]] = arith.constant 16 : index
// CHECK-NEXT:      %[[REMUI:[^ ,:]+]] = arith.remui %[[INTPTR]], %[[C16]] : index
// CHECK-NEXT:      %[[C0_19:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_18:[^ ,:]+]] = arith.cmpi eq, %[[REMUI]], %[[C0_19]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_18]], "ERROR{{:}} Runtime op verification failed\0A%assume_align = memref.assume_alignment %arg0, 16 : memref<?xf32>\0A^ memref is not aligned to 16\0ALocation: loc(\22align\22)"
// CHECK-NEXT:      %[[ASSUME_ALIGN:[^ ,:]+]] = memref.assume_alignment %[[ARG0]], 16 : memref<?xf32>
// CHECK-NEXT:      %[[C0_20:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_21:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_20]] : memref<?xf32>
// CHECK-NEXT:      %[[C0_22:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_23:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_22]] : memref<?xf32>
// CHECK-NEXT:      %[[C0_24:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1_25:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_26:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMP:[^ ,:]+]] = index.cmp slt(%[[C0_26]], %[[DIM_21]])
// CHECK-NEXT:      scf.if %[[CMP]] {
// CHECK-NEXT:        %[[SUB:[^ ,:]+]] = index.sub %[[DIM_21]], %[[C1_25]]
// CHECK-NEXT:        %[[C0_27:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[MINS:[^ ,:]+]] = index.mins %[[SUB]], %[[C0_27]]
// CHECK-NEXT:        %[[CMP_1:[^ ,:]+]] = index.cmp sge(%[[MINS]], %[[C0_24]])
// CHECK-NEXT:        cf.assert %[[CMP_1]], "ERROR{{:}} Runtime op verification failed\0Alinalg.copy ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>)\0A^ unexpected negative result on dimension #0 of input/output operand #0\0ALocation: loc(\22linalg\22)"
// CHECK-NEXT:        %[[MAXS:[^ ,:]+]] = index.maxs %[[SUB]], %[[C0_27]]
// CHECK-NEXT:        %[[ADD:[^ ,:]+]] = index.add %[[MAXS]], %[[C1_25]]
// CHECK-NEXT:        %[[C0_28:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[DIM_29:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_28]] : memref<?xf32>
// CHECK-NEXT:        %[[CMP_2:[^ ,:]+]] = index.cmp eq(%[[ADD]], %[[DIM_29]])
// CHECK-NEXT:        cf.assert %[[CMP_2]], "ERROR{{:}} Runtime op verification failed\0Alinalg.copy ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>)\0A^ dimension #0 of input/output operand #0 is incompatible with inferred dimension size\0ALocation: loc(\22linalg\22)"
// CHECK-NEXT:        %[[C0_30:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[MINS_1:[^ ,:]+]] = index.mins %[[SUB]], %[[C0_30]]
// CHECK-NEXT:        %[[CMP_3:[^ ,:]+]] = index.cmp sge(%[[MINS_1]], %[[C0_24]])
// CHECK-NEXT:        cf.assert %[[CMP_3]], "ERROR{{:}} Runtime op verification failed\0Alinalg.copy ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>)\0A^ unexpected negative result on dimension #0 of input/output operand #1\0ALocation: loc(\22linalg\22)"
// CHECK-NEXT:        %[[MAXS_1:[^ ,:]+]] = index.maxs %[[SUB]], %[[C0_30]]
// CHECK-NEXT:        %[[ADD_1:[^ ,:]+]] = index.add %[[MAXS_1]], %[[C1_25]]
// CHECK-NEXT:        %[[C0_31:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[DIM_32:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0_31]] : memref<?xf32>
// CHECK-NEXT:        %[[CMP_4:[^ ,:]+]] = index.cmp eq(%[[ADD_1]], %[[DIM_32]])
// CHECK-NEXT:        cf.assert %[[CMP_4]], "ERROR{{:}} Runtime op verification failed\0Alinalg.copy ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>)\0A^ dimension #0 of input/output operand #1 is incompatible with inferred dimension size\0ALocation: loc(\22linalg\22)"
// CHECK-NEXT:      }
// CHECK-NEXT:      linalg.copy ins(%[[ARG0]] : memref<?xf32>) outs(%[[ARG0]] : memref<?xf32>)
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @memrefs(%m: memref<?xf32>, %n: memref<4xf32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.load %m[%i] : memref<?xf32> loc("load")
  %1 = memref.cast %u : memref<*xf32> to memref<3xf32> loc("cast")
  memref.copy %m, %n : memref<?xf32> to memref<4xf32> loc("copy")
  %2 = memref.dim %m, %i : memref<?xf32> loc("dim")
  %3 = memref.subview %m[%i] [%i] [2] : memref<?xf32> to memref<?xf32, strided<[2], offset: ?>> loc("subview")
  %4 = memref.expand_shape %m [[0, 1]] output_shape [%i, 5] : memref<?xf32> into memref<?x5xf32> loc("expand")
  %5 = memref.assume_alignment %m, 16 : memref<?xf32> loc("align")
  linalg.copy ins(%m : memref<?xf32>) outs(%m : memref<?xf32>) loc("linalg")
  return
}
// CHECK-LABEL:   func.func @tensors(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_0]] : tensor<?xf32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[ARG2]], %[[C0]] : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG2]], %[[DIM]] : index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[CMPI_1]] : i1
// CHECK-NEXT:      cf.assert %[[ANDI]], "ERROR{{:}} Runtime op verification failed\0A%inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<?xf32>\0A^ out-of-bounds access\0ALocation: loc(\22insert\22)"
// CHECK-NEXT:      %[[INSERTED:[^ ,:]+]] = tensor.insert %[[ARG1]] into %[[ARG0]][%[[ARG2]]] : tensor<?xf32>
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_2:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_1]] : tensor<?xf32>
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi eq, %[[DIM_2]], %[[C3]] : index
// CHECK-NEXT:      cf.assert %[[CMPI_2]], "ERROR{{:}} Runtime op verification failed\0A%cast = tensor.cast %arg0 : tensor<?xf32> to tensor<3xf32>\0A^ size mismatch of dim 0\0ALocation: loc(\22cast\22)"
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT:      %[[C0_3:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C1_4:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_5:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_6:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_5]] : tensor<?xf32>
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi eq, %[[ARG2]], %[[C0_3]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI_3]] -> (i1) {
// CHECK-NEXT:        %[[CMPI_4:[^ ,:]+]] = arith.cmpi sge, %[[ARG2]], %[[C0_3]] : index
// CHECK-NEXT:        %[[CMPI_5:[^ ,:]+]] = arith.cmpi sle, %[[ARG2]], %[[DIM_6]] : index
// CHECK-NEXT:        %[[ANDI_1:[^ ,:]+]] = arith.andi %[[CMPI_4]], %[[CMPI_5]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_1]] : i1
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[CMPI_6:[^ ,:]+]] = arith.cmpi sge, %[[ARG2]], %[[C0_3]] : index
// CHECK-NEXT:        %[[CMPI_7:[^ ,:]+]] = arith.cmpi slt, %[[ARG2]], %[[DIM_6]] : index
// CHECK-NEXT:        %[[ANDI_2:[^ ,:]+]] = arith.andi %[[CMPI_6]], %[[CMPI_7]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_2]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      cf.assert %[[IF]], "ERROR{{:}} Runtime op verification failed\0A%extracted_slice = tensor.extract_slice %arg0[%arg2] [%arg2] [1] : tensor<?xf32> to tensor<?xf32>\0A^ offset 0 is out-of-bounds\0ALocation: loc(\22slice\22)"
// CHECK-NEXT:      %[[CMPI_8:[^ ,:]+]] = arith.cmpi sgt, %[[ARG2]], %[[C0_3]] : index
// CHECK-NEXT:      %[[IF_1:[^ ,:]+]] = scf.if %[[CMPI_8]] -> (i1) {
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[SUBI]], %[[C1_4]] : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG2]], %[[MULI]] : index
// CHECK-NEXT:        %[[CMPI_9:[^ ,:]+]] = arith.cmpi sge, %[[ADDI]], %[[C0_3]] : index
// CHECK-NEXT:        %[[CMPI_10:[^ ,:]+]] = arith.cmpi slt, %[[ADDI]], %[[DIM_6]] : index
// CHECK-NEXT:        %[[ANDI_3:[^ ,:]+]] = arith.andi %[[CMPI_9]], %[[CMPI_10]] : i1
// CHECK-NEXT:        scf.yield %[[ANDI_3]] : i1
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:        scf.yield %[[TRUE]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      cf.assert %[[IF_1]], "ERROR{{:}} Runtime op verification failed\0A%extracted_slice = tensor.extract_slice %arg0[%arg2] [%arg2] [1] : tensor<?xf32> to tensor<?xf32>\0A^ extract_slice runs out-of-bounds along dimension 0\0ALocation: loc(\22slice\22)"
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][%[[ARG2]]] [%[[ARG2]]] [1] : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @tensors(%t: tensor<?xf32>, %x: f32, %i: index) {
  %0 = tensor.insert %x into %t[%i] : tensor<?xf32> loc("insert")
  %1 = tensor.cast %t : tensor<?xf32> to tensor<3xf32> loc("cast")
  %2 = tensor.extract_slice %t[%i] [%i] [1] : tensor<?xf32> to tensor<?xf32> loc("slice")
  return
}
