// RUN: py-opt %s -tosa-to-scf | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @scatter(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x5x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<1x3x2xf32>) -> tensor<1x5x2xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C2_1:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1_3:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0_2]] to %[[C1]] step %[[C1_3]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG0]]) -> (tensor<1x5x2xf32>) {
// CHECK-NEXT:        %[[FOR_1:[^ ,:]+]] = scf.for %[[ARG5:[^ ,:]+]] = %[[C0_2]] to %[[C3]] step %[[C1_3]] iter_args(%[[ARG6:[^ ,:]+]] = %[[ARG4]]) -> (tensor<1x5x2xf32>) {
// CHECK-NEXT:          %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG1]][%[[ARG3]], %[[ARG5]]] : tensor<1x3xi32>
// CHECK-NEXT:          %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[EXTRACTED]] : i32 to index
// CHECK-NEXT:          %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG2]][%[[ARG3]], %[[ARG5]], %[[C0_2]]] [%[[C1_3]], %[[C1_3]], %[[C2_1]]] [%[[C1_3]], %[[C1_3]], %[[C1_3]]] : tensor<1x3x2xf32> to tensor<?x?x?xf32>
// CHECK-NEXT:          %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG6]][%[[ARG3]], %[[INDEX_CAST]], %[[C0_2]]] [%[[C1_3]], %[[C1_3]], %[[C2_1]]] [%[[C1_3]], %[[C1_3]], %[[C1_3]]] : tensor<?x?x?xf32> into tensor<1x5x2xf32>
// CHECK-NEXT:          scf.yield %[[INSERTED_SLICE]] : tensor<1x5x2xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[FOR_1]] : tensor<1x5x2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : tensor<1x5x2xf32>
// CHECK-NEXT:    }
func.func @scatter(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x3xi32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x5x2xf32> {
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x5x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x5x2xf32>
  return %0 : tensor<1x5x2xf32>
}

// CHECK-LABEL:   func.func @cond_if(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<i1>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][] : tensor<i1>
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[EXTRACTED]] -> (tensor<2xf32>) {
// CHECK-NEXT:        %[[EXP:[^ ,:]+]] = tosa.exp %[[ARG1]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:        scf.yield %[[EXP]] : tensor<2xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG1]] : tensor<2xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @cond_if(%condition: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %condition (%y = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%y: tensor<2xf32>):
    %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @while_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<i32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<i32>) -> tensor<i32> {
// CHECK-NEXT:      %[[WHILE:[^ ,:]+]] = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG0]]) : (tensor<i32>) -> tensor<i32> {
// CHECK-NEXT:        %[[GREATER:[^ ,:]+]] = tosa.greater %[[ARG1]], %[[ARG2]] : (tensor<i32>, tensor<i32>) -> tensor<i1>
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[GREATER]][] : tensor<i1>
// CHECK-NEXT:        scf.condition(%[[EXTRACTED]]) %[[ARG2]] : tensor<i32>
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG2_1:[^ ,:]+]]: tensor<i32>):
// CHECK-NEXT:        %[[ADD:[^ ,:]+]] = tosa.add %[[ARG2_1]], %[[ARG2_1]] : (tensor<i32>, tensor<i32>) -> tensor<i32>
// CHECK-NEXT:        scf.yield %[[ADD]] : tensor<i32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[WHILE]] : tensor<i32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @while_loop(%x: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  %0 = tosa.while_loop (%y = %x) : (tensor<i32>) -> tensor<i32> {
    %1 = tosa.greater %limit, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %1 : tensor<i1>
  } do {
  ^bb0(%y: tensor<i32>):
    %1 = tosa.add %y, %y : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %0 : tensor<i32>
}
