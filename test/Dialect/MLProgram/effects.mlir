// RUN: py-opt %s -split-input-file -canonicalize -cse | FileCheck %s

// CHECK: ml_program.global private mutable @g : f32
ml_program.global private mutable @g : f32
// CHECK: ml_program.func @loads_and_stores() -> (f32, f32, f32) {
// CHECK-NEXT: %g = ml_program.global_load @g : f32
// CHECK-NEXT: ml_program.global_store @g = %g : f32
// CHECK-NEXT: %g_0 = ml_program.global_load @g : f32
// CHECK-NEXT: ml_program.return %g, %g, %g_0 : f32, f32, f32
// CHECK-NEXT: }
ml_program.func @loads_and_stores() -> (f32, f32, f32) {
  %unused = ml_program.global_load @g : f32
  %0 = ml_program.global_load @g : f32
  %1 = ml_program.global_load @g : f32
  ml_program.global_store @g = %1 : f32
  %2 = ml_program.global_load @g : f32
  ml_program.return %0, %1, %2 : f32, f32, f32
}

// -----

// mlir-opt takes the store for a load, and erases it too.
// CHECK: ml_program.global private mutable @g : f32
ml_program.global private mutable @g : f32
// CHECK: ml_program.subgraph @ordered(%arg0: f32) {
// CHECK-NEXT: %0 = ml_program.global_store_graph @g = %arg0 ordering(() -> !ml_program.token) : f32
// CHECK-NEXT: ml_program.output
// CHECK-NEXT: }
ml_program.subgraph @ordered(%x: f32) {
  %0:2 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : f32
  %1 = ml_program.global_store_graph @g = %x ordering(() -> !ml_program.token) : f32
  ml_program.output
}
