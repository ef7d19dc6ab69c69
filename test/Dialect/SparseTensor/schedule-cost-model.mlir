// RUN: py-opt %s -sparse-schedule=cost-model --explain 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=COSTS < %t
// RUN: py-opt %s -sparse-schedule --explain 2>&1 | FileCheck %s --check-prefix=HINT

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>

// CHECK-LABEL: func @inner_product
// CHECK: sparse_tensor.convert
// CHECK: ["parallel", "reduction", "parallel"]
// CHECK: bufferization.dealloc_tensor
// COSTS-DAG: ordered the loops as (d0, d2, d1) after converting operand 1, which takes {{.*}} steps with 4 entries in each row, {{.*}} at 2% density
// COSTS-DAG: the default, (d0, d1, d2), takes {{.*}}e+07 steps
// HINT: this order takes {{.*}}; -sparse-schedule=cost-model would choose (d0, d2, d1) after converting operand 1
// HINT-NOT: would choose
func.func @inner_product(%a: tensor<1000x1000xi32, #csr>, %b: tensor<1000x1000xi32, #csc>) -> tensor<1000x1000xi32, #csr> {
  %init = tensor.empty() : tensor<1000x1000xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<1000x1000xi32, #csr>, tensor<1000x1000xi32, #csc>) outs(%init : tensor<1000x1000xi32, #csr>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<1000x1000xi32, #csr>
  return %0 : tensor<1000x1000xi32, #csr>
}

// CHECK-LABEL: func @row_products
// CHECK-NOT: sparse_tensor.convert
// CHECK: return
// COSTS-DAG: and no other is clearly cheaper
func.func @row_products(%a: tensor<1000x1000xi32, #csr>, %b: tensor<1000x1000xi32, #csr>) -> tensor<1000x1000xi32, #csr> {
  %init = tensor.empty() : tensor<1000x1000xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<1000x1000xi32, #csr>, tensor<1000x1000xi32, #csr>) outs(%init : tensor<1000x1000xi32, #csr>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<1000x1000xi32, #csr>
  return %0 : tensor<1000x1000xi32, #csr>
}

// CHECK-LABEL: func @sampled_inner_product
// CHECK-NOT: sparse_tensor.convert
// CHECK: return
func.func @sampled_inner_product(%a: tensor<1000x1000xi32, #csr>, %b: tensor<1000x1000xi32, #csr>, %c: tensor<1000x1000xi32, #csc>) -> tensor<1000x1000xi32, #csr> {
  %init = tensor.empty() : tensor<1000x1000xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b, %c : tensor<1000x1000xi32, #csr>, tensor<1000x1000xi32, #csr>, tensor<1000x1000xi32, #csc>) outs(%init : tensor<1000x1000xi32, #csr>) {
  ^bb0(%x: i32, %y: i32, %z: i32, %out: i32):
    %q = arith.muli %x, %y : i32
    %p = arith.muli %q, %z : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<1000x1000xi32, #csr>
  return %0 : tensor<1000x1000xi32, #csr>
}
