// RUN: py-opt %s -loop-invariant-subset-hoisting --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @slice_and_transfer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> tensor<8xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][4] [4] [1] : tensor<8xi32> to tensor<4xi32>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[EXTRACTED_SLICE]][%[[C1]]], %[[C0_I32]] : tensor<4xi32>, vector<2xi32>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]]:3 = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[ARG1]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]], %[[ARG4:[^ ,:]+]] = %[[EXTRACTED_SLICE]], %[[ARG5:[^ ,:]+]] = %[[TRANSFER_READ]]) -> (tensor<8xi32>, tensor<4xi32>, vector<2xi32>) {
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG5]], %[[ARG5]] : vector<2xi32>
// CHECK-NEXT:        scf.yield %[[ARG3]], %[[ARG4]], %[[ADDI]] : tensor<8xi32>, tensor<4xi32>, vector<2xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[FOR]]#2, %[[FOR]]#1[%[[C1]]] : vector<2xi32>, tensor<4xi32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[TRANSFER_WRITE]] into %[[FOR]]#0[4] [4] [1] : tensor<4xi32> into tensor<8xi32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<8xi32>
// CHECK-NEXT:    }
func.func @slice_and_transfer(%t: tensor<8xi32>, %n: index) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %t) -> tensor<8xi32> {
    %s = tensor.extract_slice %acc[4] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %v = vector.transfer_read %s[%c1], %pad : tensor<4xi32>, vector<2xi32>
    %w = arith.addi %v, %v : vector<2xi32>
    %u = vector.transfer_write %w, %s[%c1] : vector<2xi32>, tensor<4xi32>
    %next = tensor.insert_slice %u into %acc[4] [4] [1] : tensor<4xi32> into tensor<8xi32>
    scf.yield %next : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
// CHECK-LABEL:   func.func @overlapping_slices_stay(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<8xi32>) -> tensor<8xi32> {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = affine.for %[[ARG1:[^ ,:]+]] = 0 to 3 iter_args(%[[ARG2:[^ ,:]+]] = %[[ARG0]]) -> (tensor<8xi32>) {
// CHECK-NEXT:        %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG2]][0] [4] [1] : tensor<8xi32> to tensor<4xi32>
// CHECK-NEXT:        %[[EXTRACTED_SLICE_0:[^ ,:]+]] = tensor.extract_slice %[[ARG2]][3] [4] [1] : tensor<8xi32> to tensor<4xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_0]] : tensor<4xi32>
// CHECK-NEXT:        %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ADDI]] into %[[ARG2]][0] [4] [1] : tensor<4xi32> into tensor<8xi32>
// CHECK-NEXT:        affine.yield %[[INSERTED_SLICE]] : tensor<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : tensor<8xi32>
// CHECK-NEXT:    }
func.func @overlapping_slices_stay(%t: tensor<8xi32>) -> tensor<8xi32> {
  %r = affine.for %i = 0 to 3 iter_args(%acc = %t) -> tensor<8xi32> {
    %a = tensor.extract_slice %acc[0] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %b = tensor.extract_slice %acc[3] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %s = arith.addi %a, %b : tensor<4xi32>
    %next = tensor.insert_slice %s into %acc[0] [4] [1] : tensor<4xi32> into tensor<8xi32>
    affine.yield %next : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
// mlir-opt hoists both pairs, and so carries elements that the writes skip.
// CHECK-LABEL:   func.func @partial_writes_stay(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2xi1>) -> (tensor<2xi32>, tensor<2xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C9_I32:[^ ,:]+]] = arith.constant 9 : i32
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]], %[[ARG4:[^ ,:]+]] = %[[ARG0]]) -> (tensor<2xi32>, tensor<2xi32>) {
// CHECK-NEXT:        %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG3]][%[[C0]]], %[[C9_I32]] : tensor<2xi32>, vector<2xi32>
// CHECK-NEXT:        %[[TRANSFER_READ_1:[^ ,:]+]] = vector.transfer_read %[[ARG4]][%[[C1]]], %[[C9_I32]] : tensor<2xi32>, vector<2xi32>
// CHECK-NEXT:        %[[SHUFFLE:[^ ,:]+]] = vector.shuffle %[[TRANSFER_READ]], %[[TRANSFER_READ_1]] [3, 0] : vector<2xi32>, vector<2xi32>
// CHECK-NEXT:        %[[TRANSFER_WRITE:[^ ,:]+]] = vector.transfer_write %[[SHUFFLE]], %[[ARG3]][%[[C0]]], %[[ARG1]] : vector<2xi32>, tensor<2xi32>
// CHECK-NEXT:        %[[TRANSFER_WRITE_1:[^ ,:]+]] = vector.transfer_write %[[SHUFFLE]], %[[ARG4]][%[[C1]]] : vector<2xi32>, tensor<2xi32>
// CHECK-NEXT:        scf.yield %[[TRANSFER_WRITE]], %[[TRANSFER_WRITE_1]] : tensor<2xi32>, tensor<2xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]]#0, %[[FOR]]#1 : tensor<2xi32>, tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @partial_writes_stay(%t: tensor<2xi32>, %mask: vector<2xi1>) -> (tensor<2xi32>, tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 9 : i32
  %c3 = arith.constant 3 : index
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%masked = %t, %overrun = %t) -> (tensor<2xi32>, tensor<2xi32>) {
    %a = vector.transfer_read %masked[%c0], %pad : tensor<2xi32>, vector<2xi32>
    %b = vector.transfer_read %overrun[%c1], %pad : tensor<2xi32>, vector<2xi32>
    %s = vector.shuffle %a, %b [3, 0] : vector<2xi32>, vector<2xi32>
    %x = vector.transfer_write %s, %masked[%c0], %mask : vector<2xi32>, tensor<2xi32>
    %y = vector.transfer_write %s, %overrun[%c1] : vector<2xi32>, tensor<2xi32>
    scf.yield %x, %y : tensor<2xi32>, tensor<2xi32>
  }
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi32>
}
