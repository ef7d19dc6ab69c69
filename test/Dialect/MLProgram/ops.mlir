// RUN: py-opt %s -split-input-file -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect | FileCheck %s

// CHECK: #extern = #ml_program.extern : tensor<2xi8>
// CHECK: ml_program.global private @weights(dense<2> : tensor<4xi32>) : tensor<4xi32>
ml_program.global private @weights(dense<2> : tensor<4xi32>) : tensor<4xi32>
// CHECK: ml_program.global public mutable @state : tensor<?xf32> {note = "kept"}
ml_program.global public mutable @state : tensor<?xf32> {note = "kept"}
// CHECK: ml_program.global nested mutable @outside(#extern) : tensor<2xi8>
ml_program.global nested mutable @outside(#ml_program.extern : tensor<2xi8>) : tensor<2xi8>

// CHECK: ml_program.func private @declared(i32) -> i32
ml_program.func private @declared(i32) -> i32

// CHECK: ml_program.func @step(%arg0: tensor<?xf32>) -> (tensor<?xf32>, tensor<4xi32>) {
// CHECK-NEXT: %state = ml_program.global_load @state : tensor<?xf32>
// CHECK-NEXT: %weights = ml_program.global_load_const @weights : tensor<4xi32>
// CHECK-NEXT: ml_program.global_store @state = %arg0 : tensor<?xf32> {note}
// CHECK-NEXT: ml_program.return %state, %weights : tensor<?xf32>, tensor<4xi32>
// CHECK-NEXT: }
ml_program.func @step(%x: tensor<?xf32>) -> (tensor<?xf32>, tensor<4xi32>) {
  %0 = ml_program.global_load @state : tensor<?xf32>
  %1 = ml_program.global_load_const @weights : tensor<4xi32>
  ml_program.global_store @state = %x : tensor<?xf32> {note}
  ml_program.return %0, %1 : tensor<?xf32>, tensor<4xi32>
}

// CHECK: ml_program.subgraph @graph() -> tensor<?xf32> {
// CHECK-NEXT: %0 = ml_program.global_store_graph @state = %result ordering(%produceToken, %1 -> !ml_program.token) : tensor<?xf32>
// CHECK-NEXT: %1 = ml_program.token
// CHECK-NEXT: %result, %produceToken = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xf32>
// CHECK-NEXT: ml_program.output %result : tensor<?xf32>
// CHECK-NEXT: }
ml_program.subgraph @graph() -> tensor<?xf32> {
  %stored = ml_program.global_store_graph @state = %0 ordering(%loaded, %start -> !ml_program.token) : tensor<?xf32>
  %start = ml_program.token
  %0, %loaded = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xf32>
  ml_program.output %0 : tensor<?xf32>
}

// CHECK: module @inner {
// CHECK-NEXT: ml_program.func @sees_outer_global() {
// CHECK-NEXT: %state = ml_program.global_load @state : tensor<?xf32>
// CHECK-NEXT: ml_program.return
// CHECK-NEXT: }
// CHECK-NEXT: }
module @inner {
  ml_program.func @sees_outer_global() {
    %0 = ml_program.global_load @state : tensor<?xf32>
    ml_program.return
  }
}
