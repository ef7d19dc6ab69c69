// RUN: py-opt %s -affine-expand-index-ops --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @delinearize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG1]], %[[C6]] overflow<nsw, nuw> : index
// CHECK-NEXT:      %[[FLOORDIVSI:[^ ,:]+]] = arith.floordivsi %[[ARG0]], %[[MULI]] : index
// CHECK-NEXT:      %[[REMSI:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[MULI]] : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[REMSI]], %[[C0]] : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[REMSI]], %[[MULI]] overflow<nsw> : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[ADDI]], %[[REMSI]] : index
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[SELECT]], %[[C6]] : index
// CHECK-NEXT:      %[[REMSI_1:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[C6]] : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[REMSI_1]], %[[C0]] : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[REMSI_1]], %[[C6]] overflow<nsw> : index
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[ADDI_1]], %[[REMSI_1]] : index
// CHECK-NEXT:      return %[[FLOORDIVSI]], %[[DIVSI]], %[[SELECT_1]] : index, index, index
// CHECK-NEXT:    }
func.func @delinearize(%i: index, %n: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %i into (%n, 6) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

// CHECK-LABEL:   func.func @linearize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG3]], %[[C6]] overflow<nsw> : index
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[ARG0]], %[[MULI]] overflow<nsw> : index
// CHECK-NEXT:      %[[MULI_2:[^ ,:]+]] = arith.muli %[[ARG1]], %[[C6]] overflow<nsw> : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI_1]], %[[MULI_2]] overflow<nsw> : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[ARG2]] overflow<nsw> : index
// CHECK-NEXT:      return %[[ADDI_1]] : index
// CHECK-NEXT:    }
func.func @linearize(%i: index, %j: index, %k: index, %n: index) -> index {
  %r = affine.linearize_index [%i, %j, %k] by (3, %n, 6) : index
  return %r : index
}

// CHECK-LABEL:   func.func @invariant_terms_first(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<4xindex>) {
// CHECK-NEXT:      %[[C30:[^ ,:]+]] = arith.constant 30 : index
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG3]], %[[C30]] overflow<nsw> : index
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[ARG0]], %[[C6]] overflow<nsw> : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI_1]], %[[ARG1]] overflow<nsw> : index
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[MULI]] overflow<nsw> : index
// CHECK-NEXT:        affine.store %[[ADDI_1]], %[[ARG2]][%[[ARG3]]] : memref<4xindex>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @invariant_terms_first(%j: index, %k: index, %m: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %r = affine.linearize_index [%i, %j, %k] by (4, 5, 6) : index
    affine.store %r, %m[%i] : memref<4xindex>
  }
  return
}
