// RUN: py-opt %s -sparse-schedule -sparsification --verify-semantics | FileCheck %s

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#loose = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : loose_compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>

// CHECK-LABEL: func @product_with_dense
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK-NOT: scf.while
// CHECK: arith.muli
// CHECK: return
func.func @product_with_dense(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @intersection
// CHECK: scf.while
// CHECK: arith.muli
// CHECK-NOT: scf.for
// CHECK: return
func.func @intersection(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @union
// CHECK: scf.while
// CHECK: arith.subi
// CHECK: scf.for
// CHECK: scf.for
// CHECK: arith.subi %c0_i32
func.func @union(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.subi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @union_with_dense_has_a_universal_index
// CHECK: %[[LOOP:.*]]:2 = scf.while
// CHECK: scf.for %{{.*}} = %[[LOOP]]#1 to %c8
func.func @union_with_dense_has_a_universal_index(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.addi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @insertion
// CHECK: scf.while
// CHECK: tensor.insert
// CHECK: hasInserts
func.func @insertion(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.muli %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @dense_to_sparse_skips_zeros
// CHECK: arith.cmpi ne
// CHECK: scf.if
// CHECK: tensor.insert
func.func @dense_to_sparse_skips_zeros(%a: tensor<8xi32>, %b: tensor<8xi32>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32>, tensor<8xi32>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.addi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @in_place
// CHECK: sparse_tensor.values %arg1
// CHECK: memref.store
// CHECK-NOT: hasInserts
// CHECK: return
func.func @in_place(%a: tensor<8xi32>, %init: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.addi %out, %out : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @comparison
// CHECK: arith.cmpi slt
// CHECK: %c0_i32
func.func @comparison(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>, %init: tensor<8xi1>) -> tensor<8xi1> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi1>) {
  ^bb0(%x: i32, %y: i32, %out: i1):
    %r = arith.cmpi slt, %x, %y : i32
    linalg.yield %r : i1
  } -> tensor<8xi1>
  return %0 : tensor<8xi1>
}

// CHECK-LABEL: func @relu
// CHECK: scf.for
// CHECK: arith.cmpi sgt
// CHECK: arith.select
func.func @relu(%a: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %zero = arith.constant 0 : i32
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %out: i32):
    %p = arith.cmpi sgt, %x, %zero : i32
    %r = arith.select %p, %x, %zero : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @index_and_dense_op
// CHECK: arith.index_cast
// CHECK: arith.maxsi
func.func @index_and_dense_op(%a: tensor<8xi32, #sv>, %b: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    %m = arith.maxsi %n, %y : i32
    %r = arith.muli %x, %m : i32
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @reduction_is_carried
// CHECK: scf.for
// CHECK: scf.for {{.*}} iter_args
// CHECK: memref.store
func.func @reduction_is_carried(%a: tensor<4x8xi32, #csr>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #csr>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @loose_level
// CHECK: arith.muli %{{.*}}, %c2
func.func @loose_level(%a: tensor<4x8xi32, #loose>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #loose>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @duplicate_coordinates
// CHECK: scf.while
// CHECK: arith.cmpi eq
// CHECK: scf.for
func.func @duplicate_coordinates(%a: tensor<4x8xi32, #coo>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #coo>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @blocks
// CHECK: sparse_tensor.reinterpret_map
// CHECK: scf.for
// CHECK: scf.for
// CHECK: scf.for
// CHECK: scf.for
func.func @blocks(%a: tensor<4x8xi32, #bsr>, %b: tensor<8xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi32, #bsr>, tensor<8xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @expansion
// CHECK: sparse_tensor.expand
// CHECK: sparse_tensor.compress
func.func @expansion(%a: tensor<4x4xi32, #csr>, %b: tensor<4x4xi32, #csr>) -> tensor<4x4xi32, #csr> {
  %init = tensor.empty() : tensor<4x4xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<4x4xi32, #csr>, tensor<4x4xi32, #csr>) outs(%init : tensor<4x4xi32, #csr>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32, #csr>
  return %0 : tensor<4x4xi32, #csr>
}

// CHECK-LABEL: func @inner_product_inserts_if_it_had_a_term
// CHECK: %[[SUM:.*]]:5 = scf.while
// CHECK: scf.if %[[SUM]]#3
// CHECK: tensor.insert
func.func @inner_product_inserts_if_it_had_a_term(%a: tensor<4x4xi32, #csr>, %b: tensor<4x4xi32, #csc>) -> tensor<4x4xi32, #csr> {
  %init = tensor.empty() : tensor<4x4xi32, #csr>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<4x4xi32, #csr>, tensor<4x4xi32, #csc>) outs(%init : tensor<4x4xi32, #csr>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32, #csr>
  return %0 : tensor<4x4xi32, #csr>
}

// CHECK-LABEL: func @windows
// CHECK: memref.alloca
// CHECK: arith.maxui
func.func @windows(%a: tensor<6x6xi32, #dcsr>, %b: tensor<3x3xi32>, %init: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, p, q) -> (i + p, j + q)>, affine_map<(i, j, p, q) -> (p, q)>, affine_map<(i, j, p, q) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%a, %b : tensor<6x6xi32, #dcsr>, tensor<3x3xi32>) outs(%init : tensor<4x4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<4x4xi32>
  return %0 : tensor<4x4xi32>
}

// CHECK-LABEL: func @strided_windows
// CHECK: arith.divui
func.func @strided_windows(%a: tensor<7x7xi32, #csr>, %b: tensor<3x3xi32>, %init: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j, p, q) -> (i * 2 + p, j * 2 + q)>, affine_map<(i, j, p, q) -> (p, q)>, affine_map<(i, j, p, q) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%a, %b : tensor<7x7xi32, #csr>, tensor<3x3xi32>) outs(%init : tensor<3x3xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %p = arith.muli %x, %y : i32
    %r = arith.addi %out, %p : i32
    linalg.yield %r : i32
  } -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}

// CHECK-LABEL: func @unary
// CHECK: scf.while
// CHECK: arith.muli
func.func @unary(%a: tensor<8xi32, #sv>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %one = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32>) {
  ^bb0(%x: i32, %out: i32):
    %r = sparse_tensor.unary %x : i32 to i32 present = {
      ^bb0(%v: i32):
        %s = arith.muli %v, %v : i32
        sparse_tensor.yield %s : i32
    } absent = {
        sparse_tensor.yield %one : i32
    }
    linalg.yield %r : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

// CHECK-LABEL: func @binary
// CHECK: arith.maxsi
// CHECK: scf.for
// CHECK-NOT: scf.for
// CHECK: return
func.func @binary(%a: tensor<8xi32, #sv>, %b: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<8xi32, #sv>, tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = sparse_tensor.binary %x, %y : i32, i32 to i32 overlap = {
      ^bb0(%u: i32, %v: i32):
        %s = arith.maxsi %u, %v : i32
        sparse_tensor.yield %s : i32
    } left = identity right = {}
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// CHECK-LABEL: func @filter
// CHECK: %[[KEPT:.*]] = arith.cmpi sgt
// CHECK: scf.if %[[KEPT]]
func.func @filter(%a: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  %one = arith.constant 1 : i32
  %init = tensor.empty() : tensor<8xi32, #sv>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = sparse_tensor.select %x : i32 {
      ^bb0(%v: i32):
        %s = arith.cmpi sgt, %v, %one : i32
        sparse_tensor.yield %s : i1
    }
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}
