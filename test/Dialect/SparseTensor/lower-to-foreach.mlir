// RUN: py-opt %s -stage-sparse-ops -lower-sparse-ops-to-foreach --verify-semantics | FileCheck %s
// RUN: py-opt %s -lower-sparse-ops-to-foreach -sparse-reinterpret-map -lower-sparse-foreach-to-scf --verify-semantics | FileCheck %s --check-prefix=LOOPS
// RUN: py-opt %s -lower-sparse-ops-to-foreach="enable-convert=false enable-runtime-library=false" | FileCheck %s --check-prefix=KEPT

// LOOPS: "Emitted from" = "sparse_tensor.foreach"
// LOOPS-NOT: sparse_tensor.foreach in
// KEPT: sparse_tensor.convert

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>

// CHECK-LABEL: func @from_dense
// CHECK: sparse_tensor.foreach
// CHECK: arith.cmpi ne
// CHECK-NOT: reorder_coo
// CHECK: return
func.func @from_dense(%a: tensor<4x6xi32>) -> tensor<4x6xi32, #csr> {
  %0 = sparse_tensor.convert %a : tensor<4x6xi32> to tensor<4x6xi32, #csr>
  return %0 : tensor<4x6xi32, #csr>
}

// CHECK-LABEL: func @to_dense
// CHECK: linalg.fill
// CHECK: sparse_tensor.foreach
func.func @to_dense(%a: tensor<4x6xi32, #csr>) -> tensor<4x6xi32> {
  %0 = sparse_tensor.convert %a : tensor<4x6xi32, #csr> to tensor<4x6xi32>
  return %0 : tensor<4x6xi32>
}

// CHECK-LABEL: func @transposition_is_sorted
// CHECK: sparse_tensor.foreach
// CHECK: sparse_tensor.reorder_coo
// CHECK: sparse_tensor.foreach
// CHECK: bufferization.dealloc_tensor
func.func @transposition_is_sorted(%a: tensor<4x6xi32, #csr>) -> tensor<4x6xi32, #csc> {
  %0 = sparse_tensor.convert %a : tensor<4x6xi32, #csr> to tensor<4x6xi32, #csc>
  return %0 : tensor<4x6xi32, #csc>
}

// CHECK-LABEL: func @same_order_is_not_sorted
// CHECK-NOT: reorder_coo
// CHECK: return
func.func @same_order_is_not_sorted(%a: tensor<4x6xi32, #csr>) -> tensor<4x6xi32, #dcsr> {
  %0 = sparse_tensor.convert %a : tensor<4x6xi32, #csr> to tensor<4x6xi32, #dcsr>
  return %0 : tensor<4x6xi32, #dcsr>
}

// CHECK-LABEL: func @rows
// CHECK-NOT: reorder_coo
// CHECK: return
func.func @rows(%a: tensor<4x6xi32, #csr>) -> tensor<8x6xi32, #csr> {
  %0 = sparse_tensor.concatenate %a, %a {dimension = 0 : index} : tensor<4x6xi32, #csr>, tensor<4x6xi32, #csr> to tensor<8x6xi32, #csr>
  return %0 : tensor<8x6xi32, #csr>
}

// CHECK-LABEL: func @columns
// CHECK: reorder_coo
func.func @columns(%a: tensor<4x6xi32, #csr>) -> tensor<4x12xi32, #csr> {
  %0 = sparse_tensor.concatenate %a, %a {dimension = 1 : index} : tensor<4x6xi32, #csr>, tensor<4x6xi32, #csr> to tensor<4x12xi32, #csr>
  return %0 : tensor<4x12xi32, #csr>
}

// CHECK-LABEL: func @collapse
// CHECK: size_hint
// CHECK: sparse_tensor.foreach
func.func @collapse(%a: tensor<4x6xi32, #csr>) -> tensor<24xi32, #sv> {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<4x6xi32, #csr> into tensor<24xi32, #sv>
  return %0 : tensor<24xi32, #sv>
}

// CHECK-LABEL: func @collapse_of_permuted_levels
// CHECK: reorder_coo
func.func @collapse_of_permuted_levels(%a: tensor<4x6xi32, #csc>) -> tensor<24xi32, #sv> {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<4x6xi32, #csc> into tensor<24xi32, #sv>
  return %0 : tensor<24xi32, #sv>
}

// CHECK-LABEL: func @expand
// CHECK: arith.divui
// CHECK: arith.remui
func.func @expand(%a: tensor<24xi32, #sv>) -> tensor<4x6xi32, #csr> {
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [4, 6] : tensor<24xi32, #sv> into tensor<4x6xi32, #csr>
  return %0 : tensor<4x6xi32, #csr>
}

// CHECK-LABEL: func @expand_to_dense
// CHECK: tensor.expand_shape %{{.*}} : tensor<24xi32> into
func.func @expand_to_dense(%a: tensor<24xi32, #sv>) -> tensor<4x6xi32> {
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [4, 6] : tensor<24xi32, #sv> into tensor<4x6xi32>
  return %0 : tensor<4x6xi32>
}

// CHECK-LABEL: func @dim
// CHECK: sparse_tensor.lvl %arg0, %c1
func.func @dim(%a: tensor<?x?xi32, #csc>) -> index {
  %c0 = arith.constant 0 : index
  %0 = tensor.dim %a, %c0 : tensor<?x?xi32, #csc>
  return %0 : index
}

// CHECK-LABEL: func @escaping_allocation
// CHECK: hasInserts
func.func @escaping_allocation() -> tensor<4x6xi32, #csr> {
  %0 = bufferization.alloc_tensor() : tensor<4x6xi32, #csr>
  return %0 : tensor<4x6xi32, #csr>
}
