// RUN: py-opt %s -convert-tensor-to-linalg --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @uniform_padding(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> tensor<?xindex> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xindex>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIM]], %[[C2]] : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[C1]] : index
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[ADDI_1]]) : tensor<?xindex>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[ARG1]] : index) outs(%[[EMPTY]] : tensor<?xindex>) -> tensor<?xindex>
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_1:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_0]] : tensor<?xindex>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[FILL]][2] [%[[DIM_1]]] [1] : tensor<?xindex> into tensor<?xindex>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<?xindex>
// CHECK-NEXT:    }{{$}}
func.func @uniform_padding(%a: tensor<?xindex>, %s: index) -> tensor<?xindex> {
  %r = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : index
  } : tensor<?xindex> to tensor<?xindex>
  return %r : tensor<?xindex>
}

// CHECK-LABEL:   func.func @computed_padding(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> tensor<?xindex> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xindex>
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIM]], %[[C2]] : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[C1]] : index
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[ADDI_1]]) : tensor<?xindex>
// CHECK-NEXT:      %[[GENERATED:[^ ,:]+]] = tensor.generate %[[ADDI_1]] {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG2]] : index
// CHECK-NEXT:      } : tensor<?xindex>{{$}}
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_1:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0_0]] : tensor<?xindex>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[GENERATED]][2] [%[[DIM_1]]] [1] : tensor<?xindex> into tensor<?xindex>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<?xindex>
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @computed_padding(%a: tensor<?xindex>, %s: index) -> tensor<?xindex> {
  %r = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %r : tensor<?xindex>
}
