// RUN: py-opt %s -sparse-assembler | FileCheck %s
// RUN: py-opt %s -sparse-assembler=direct-out | FileCheck %s --check-prefix=DIRECT

// DIRECT: func.func @forward({{.*}}) -> (memref<?xindex>, memref<?xindex>, memref<?xi32>)

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>

// CHECK-LABEL: func @forward
// CHECK: attributes {llvm.emit_c_interface}
// CHECK: sparse_tensor.assemble
// CHECK: call @_internal_forward
// CHECK: sparse_tensor.disassemble
// CHECK: func.func private @_internal_forward
func.func @forward(%a: tensor<4x6xi32, #csr>) -> tensor<4x6xi32, #csr> attributes {llvm.emit_c_interface} {
  return %a : tensor<4x6xi32, #csr>
}

// CHECK-LABEL: func @caller_keeps_the_sparse_signature
// CHECK: call @_internal_forward
func.func @caller_keeps_the_sparse_signature() {
  %0 = tensor.empty() : tensor<4x6xi32, #csr>
  %1 = call @forward(%0) : (tensor<4x6xi32, #csr>) -> tensor<4x6xi32, #csr>
  return
}

// CHECK-LABEL: func @interleaved
// CHECK: tensor<?x2xindex>
func.func @interleaved(%a: tensor<4x6xi32, #coo>) {
  return
}
