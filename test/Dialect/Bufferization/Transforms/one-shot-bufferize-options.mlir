// DEFINE: %{bufferize} = py-opt %s -one-shot-bufferize
// RUN: %{bufferize}="unknown-type-conversion=identity-layout-map buffer-alignment=16" | FileCheck %s --check-prefix=BODY
// RUN: %{bufferize}="bufferize-function-boundaries no-analysis-func-filter=update use-encoding-for-memory-space" | FileCheck %s --check-prefix=COPIES
// RUN: %{bufferize}="dialect-filter=linalg allow-unknown-ops copy-before-write" | FileCheck %s --check-prefix=FILTER
// RUN: %{bufferize}="bufferize-function-boundaries test-analysis-only print-conflicts dump-alias-sets" --explain 2>&1 | FileCheck %s --check-prefix=ANALYSIS
// RUN: %{bufferize}="bufferize-function-boundaries test-analysis-only analysis-heuristic=bottom-up-from-terminators check-parallel-regions=false" | FileCheck %s --check-prefix=SERIAL
// RUN: not %{bufferize}=must-infer-memory-space 2>&1 | FileCheck %s --check-prefix=SPACE
// RUN: not %{bufferize}=print-conflicts 2>&1 | FileCheck %s --check-prefix=INVALID

// BODY: func @update(%{{.*}}: tensor<4xi32>
// BODY: bufferization.to_buffer %{{.*}} : tensor<4xi32> to memref<4xi32>
// BODY: memref.alloc() {alignment = 16 : i64}
// COPIES: func @update(%{{.*}}: memref<4xi32, strided<[?], offset: ?>>
// COPIES: memref.copy
// COPIES: memref.copy
// COPIES: func @encoded(%{{.*}}: memref<4xi32, strided<[?], offset: ?>, 3>
// FILTER: tensor.insert
// ANALYSIS-DAG: remark: operand #1 of 'tensor.insert' gets a new buffer: 'tensor.insert' would overwrite what 'tensor.extract' reads
// ANALYSIS-DAG: func @update(%arg0: tensor<4xi32> {bufferization.access = "read"}
// ANALYSIS-DAG: tensor.insert {{.*}}[CONFL-WRITE: 1]", __inplace_operands_attr__ = ["none", "false", "none"], __opresult_alias_set_attr__ = {{.*}}"%inserted_0", "%inserted"
// ANALYSIS-DAG: linalg.fill {{.*}}["none", "false"]
// SERIAL: linalg.fill {__inplace_operands_attr__ = ["none", "true"]}
// SPACE: error: could not infer memory space
// INVALID: error: Invalid option: 'print-conflicts' requires 'test-analysis-only'

func.func @update(%t: tensor<4xi32>, %i: index, %x: i32) -> (tensor<4xi32>, i32) {
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  %s = tensor.insert %x into %r[%i] : tensor<4xi32>
  %old = tensor.extract %t[%i] : tensor<4xi32>
  return %s, %old : tensor<4xi32>, i32
}

func.func @encoded(%t: tensor<4xi32, 3>) {
  return
}

func.func @shared_scratch(%t: tensor<4xi32>, %x: i32, %m: memref<4xi32>) {
  scf.forall (%i) in (4) {
    %filled = linalg.fill ins(%x : i32) outs(%t : tensor<4xi32>) -> tensor<4xi32>
    %element = tensor.extract %filled[%i] : tensor<4xi32>
    memref.store %element, %m[%i] : memref<4xi32>
  }
  return
}
