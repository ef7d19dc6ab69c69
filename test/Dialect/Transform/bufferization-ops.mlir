// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | py-opt -transform-interpreter -test-transform-dialect-erase-schedule | FileCheck %s

// CHECK:       module {
!op = !transform.any_op

// CHECK-LABEL:   func.func @eliminate_empty(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> tensor<8xf32> attributes {eliminate} {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][2] [4] [1] : tensor<8xf32> to tensor<4xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[ARG1]] : f32) outs(%[[EXTRACTED_SLICE]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[FILL]] into %[[ARG0]][2] [4] [1] : tensor<4xf32> into tensor<8xf32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:    }
func.func @eliminate_empty(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> attributes {eliminate} {
  %empty = tensor.empty() : tensor<4xf32>
  %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %inserted = tensor.insert_slice %filled into %t[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %inserted : tensor<8xf32>
}

// CHECK-LABEL:   func.func @bufferize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> (f32, f32) attributes {bufferize} {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
// CHECK-NEXT:      linalg.fill ins(%[[ARG0]] : f32) outs(%[[ALLOC]] : memref<4xf32>)
// CHECK-NEXT:      %[[ALLOC_0:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
// CHECK-NEXT:      linalg.copy ins(%[[ALLOC]] : memref<4xf32>) outs(%[[ALLOC_0]] : memref<4xf32>)
// CHECK-NEXT:      memref.store %[[ARG1]], %[[ALLOC_0]][%[[C0]]] : memref<4xf32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ALLOC]][%[[C0]]] : memref<4xf32>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ALLOC_0]][%[[C0]]] : memref<4xf32>
// CHECK-NEXT:      return %[[LOAD]], %[[LOAD_1]] : f32, f32
// CHECK-NEXT:    }
func.func @bufferize(%x: f32, %y: f32) -> (f32, f32) attributes {bufferize} {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty() : tensor<4xf32>
  %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %updated = tensor.insert %y into %filled[%c0] : tensor<4xf32>
  %old = tensor.extract %filled[%c0] : tensor<4xf32>
  %new = tensor.extract %updated[%c0] : tensor<4xf32>
  return %old, %new : f32, f32
}

// CHECK-LABEL:   func.func @hoist_buffer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<3xf32>) attributes {hoist} {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<f32>
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:        memref.store %[[ARG0]], %[[ALLOCA]][] : memref<f32>
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ALLOCA]][] : memref<f32>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<3xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @hoist_buffer(%x: f32, %target: memref<3xf32>) attributes {hoist} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %scratch = memref.alloca() : memref<f32>
    memref.store %x, %scratch[] : memref<f32>
    %y = memref.load %scratch[] : memref<f32>
    memref.store %y, %target[%i] : memref<3xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %eliminate = transform.structured.match attributes {eliminate} in %root : (!op) -> !op
    transform.bufferization.eliminate_empty_tensors %eliminate : !op
    %function = transform.structured.match attributes {bufferize} in %root : (!op) -> !op
    %empty = transform.structured.match ops{["tensor.empty"]} in %function : (!op) -> !transform.op<"tensor.empty">
    %allocation = transform.bufferization.empty_tensor_to_alloc_tensor %empty
        : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    %bufferized = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %function
        {memcpy_op = "linalg.copy"} : (!op) -> !op
    %hoist = transform.structured.match attributes {hoist} in %root : (!op) -> !op
    transform.bufferization.buffer_loop_hoisting %hoist : !op
    transform.yield
  }
}
