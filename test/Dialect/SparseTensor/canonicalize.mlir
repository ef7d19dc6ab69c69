// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -canonicalize | FileCheck %s

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @convert(%arg0: tensor<8x8xf32, #sparse>) -> (tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse1>) {
// CHECK-NEXT: %0 = sparse_tensor.convert %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %arg0, %0 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @convert(%a: tensor<8x8xf32, #csr>) -> (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csc>) {
  %0 = sparse_tensor.convert %a : tensor<8x8xf32, #csr> to tensor<8x8xf32, #csr>
  %1 = sparse_tensor.convert %a : tensor<8x8xf32, #csr> to tensor<8x8xf32, #csc>
  return %0, %1 : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csc>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique, nonordered), d1 : singleton(nonordered)) }>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#heap = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
// CHECK: func.func @reorder(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse1>) -> (tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>) {
// CHECK-NEXT: %0 = sparse_tensor.reorder_coo quick_sort %arg1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %arg0, %0 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @reorder(%a: tensor<8x8xf32, #coo>, %b: tensor<8x8xf32, #heap>) -> (tensor<8x8xf32, #coo>, tensor<8x8xf32, #coo>) {
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<8x8xf32, #coo> to tensor<8x8xf32, #coo>
  %1 = sparse_tensor.reorder_coo quick_sort %b : tensor<8x8xf32, #heap> to tensor<8x8xf32, #coo>
  return %0, %1 : tensor<8x8xf32, #coo>, tensor<8x8xf32, #coo>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @reinterpret(%arg0: tensor<8x8xf32, #sparse>) -> (tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse1>, tensor<8x8xf32, #sparse>) {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %arg0, %0, %arg0 : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse1>, tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @reinterpret(%a: tensor<8x8xf32, #csr>) -> (tensor<8x8xf32, #csr>, tensor<8x8xf32, #csc>, tensor<8x8xf32, #csr>) {
  %0 = sparse_tensor.reinterpret_map %a : tensor<8x8xf32, #csr> to tensor<8x8xf32, #csr>
  %1 = sparse_tensor.reinterpret_map %a : tensor<8x8xf32, #csr> to tensor<8x8xf32, #csc>
  %2 = sparse_tensor.reinterpret_map %1 : tensor<8x8xf32, #csc> to tensor<8x8xf32, #csr>
  return %0, %1, %2 : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csc>, tensor<8x8xf32, #csr>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @level_size(%arg0: tensor<?x6xf32, #sparse>, %arg1: index) -> (index, index, index, index) {
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = sparse_tensor.lvl %arg0, %c0 : tensor<?x6xf32, #sparse>
// CHECK-NEXT: %1 = sparse_tensor.lvl %arg0, %arg1 : tensor<?x6xf32, #sparse>
// CHECK-NEXT: return %0, %c3, %c2, %1 : index, index, index, index
// CHECK-NEXT: }
func.func @level_size(%a: tensor<?x6xf32, #bsr>, %i: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %0 = sparse_tensor.lvl %a, %c0 : tensor<?x6xf32, #bsr>
  %c1 = arith.constant 1 : index
  %1 = sparse_tensor.lvl %a, %c1 : tensor<?x6xf32, #bsr>
  %c2 = arith.constant 2 : index
  %2 = sparse_tensor.lvl %a, %c2 : tensor<?x6xf32, #bsr>
  %3 = sparse_tensor.lvl %a, %i : tensor<?x6xf32, #bsr>
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @translate_permutation(%arg0: index, %arg1: index) -> (index, index, index, index) {
// CHECK-NEXT: return %arg0, %arg1, %arg1, %arg0 : index, index, index, index
// CHECK-NEXT: }
func.func @translate_permutation(%i: index, %j: index) -> (index, index, index, index) {
  %0:2 = sparse_tensor.crd_translate dim_to_lvl [%i, %j] as #csr : index, index
  %1:2 = sparse_tensor.crd_translate lvl_to_dim [%i, %j] as #csc : index, index
  return %0#0, %0#1, %1#0, %1#1 : index, index, index, index
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 4 : dense, d1 floordiv 4 : compressed, d0 mod 4 : dense, d1 mod 4 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
#bsr4 = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 4 : dense, j floordiv 4 : compressed, i mod 4 : dense, j mod 4 : dense)}>
// CHECK: func.func @translate_and_back(%arg0: index, %arg1: index) -> (index, index, index) {
// CHECK-NEXT: %0:4 = sparse_tensor.crd_translate dim_to_lvl[%arg0, %arg1] as #sparse : index, index, index, index
// CHECK-NEXT: %1:2 = sparse_tensor.crd_translate lvl_to_dim[%0#1, %0#0, %0#2, %0#3] as #sparse : index, index
// CHECK-NEXT: %2:2 = sparse_tensor.crd_translate lvl_to_dim[%0#0, %0#1, %0#2, %0#3] as #sparse1 : index, index
// CHECK-NEXT: return %arg1, %1#0, %2#0 : index, index, index
// CHECK-NEXT: }
func.func @translate_and_back(%i: index, %j: index) -> (index, index, index) {
  %0:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %j] as #bsr : index, index, index, index
  %1:2 = sparse_tensor.crd_translate lvl_to_dim [%0#0, %0#1, %0#2, %0#3] as #bsr : index, index
  %swapped:2 = sparse_tensor.crd_translate lvl_to_dim [%0#1, %0#0, %0#2, %0#3] as #bsr : index, index
  %other:2 = sparse_tensor.crd_translate lvl_to_dim [%0#0, %0#1, %0#2, %0#3] as #bsr4 : index, index
  return %1#1, %swapped#0, %other#0 : index, index, index
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @specifier(%arg0: !sparse_tensor.storage_specifier<#sparse>, %arg1: index, %arg2: index) -> (index, index) {
// CHECK-NEXT: %0 = sparse_tensor.storage_specifier.set %arg0 lvl_sz at 0 with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK-NEXT: %1 = sparse_tensor.storage_specifier.set %0 pos_mem_sz at 1 with %arg2 : !sparse_tensor.storage_specifier<#sparse>
// CHECK-NEXT: %2 = sparse_tensor.storage_specifier.get %1 lvl_sz at 1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK-NEXT: return %arg1, %2 : index, index
// CHECK-NEXT: }
func.func @specifier(%s: !sparse_tensor.storage_specifier<#csr>, %m: index, %n: index) -> (index, index) {
  %0 = sparse_tensor.storage_specifier.set %s lvl_sz at 0 with %m : !sparse_tensor.storage_specifier<#csr>
  %1 = sparse_tensor.storage_specifier.set %0 pos_mem_sz at 1 with %n : !sparse_tensor.storage_specifier<#csr>
  %2 = sparse_tensor.storage_specifier.get %1 lvl_sz at 0 : !sparse_tensor.storage_specifier<#csr>
  %3 = sparse_tensor.storage_specifier.get %1 lvl_sz at 1 : !sparse_tensor.storage_specifier<#csr>
  return %2, %3 : index, index
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
// CHECK: func.func @unused_coordinate(%arg0: !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>) {
// CHECK-NEXT: sparse_tensor.iterate %arg2 in %arg0 at(_, %arg1) : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2> {
// CHECK-NEXT: "my.use"(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unused_coordinate(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>) {
  sparse_tensor.iterate %entry in %s at(%i, %j) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> {
    "my.use"(%j) : (index) -> ()
  }
  return
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @effects(%arg0: tensor<8x8xf32, #sparse>) {
// CHECK-NEXT: %0 = sparse_tensor.load %arg0 hasInserts : tensor<8x8xf32, #sparse>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @effects(%a: tensor<8x8xf32, #csr>) {
  %0 = sparse_tensor.values %a : tensor<8x8xf32, #csr> to memref<?xf32>
  %1 = sparse_tensor.load %a hasInserts : tensor<8x8xf32, #csr>
  return
}
