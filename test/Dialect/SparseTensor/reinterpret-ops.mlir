// RUN: py-opt %s -split-input-file -sparse-reinterpret-map=scope=except-generic | FileCheck %s

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @empty(%arg0: index) -> (tensor<?x8xf32, #sparse>, tensor<?x8xf32, #sparse1>) {
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = arith.subi %arg0, %c1 : index
// CHECK-NEXT: %1:4 = sparse_tensor.crd_translate dim_to_lvl[%0, %c7] as #sparse : index, index, index, index
// CHECK-NEXT: %2 = arith.addi %1#0, %c1 : index
// CHECK-NEXT: %3 = tensor.empty(%2) : tensor<?x4x2x2xf32, #sparse2>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %3 : tensor<?x4x2x2xf32, #sparse2> to tensor<?x8xf32, #sparse>
// CHECK-NEXT: %5 = tensor.empty(%arg0) : tensor<?x8xf32, #sparse1>
// CHECK-NEXT: return %4, %5 : tensor<?x8xf32, #sparse>, tensor<?x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @empty(%n: index) -> (tensor<?x8xf32, #bsr>, tensor<?x8xf32, #csr>) {
  %0 = tensor.empty(%n) : tensor<?x8xf32, #bsr>
  %1 = tensor.empty(%n) : tensor<?x8xf32, #csr>
  return %0, %1 : tensor<?x8xf32, #bsr>, tensor<?x8xf32, #csr>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @allocate_and_insert(%arg0: index, %arg1: index, %arg2: index, %arg3: f32) -> tensor<?x8xf32, #sparse> {
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg0) : tensor<8x?xf32, #sparse1>
// CHECK-NEXT: %inserted = tensor.insert %arg3 into %0[%arg2, %arg1] : tensor<8x?xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %inserted : tensor<8x?xf32, #sparse1> to tensor<?x8xf32, #sparse>
// CHECK-NEXT: return %1 : tensor<?x8xf32, #sparse>
// CHECK-NEXT: }
func.func @allocate_and_insert(%n: index, %i: index, %j: index, %x: f32) -> tensor<?x8xf32, #csc> {
  %0 = bufferization.alloc_tensor(%n) : tensor<?x8xf32, #csc>
  %1 = tensor.insert %x into %0[%i, %j] : tensor<?x8xf32, #csc>
  return %1 : tensor<?x8xf32, #csc>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @buffers(%arg0: tensor<5xindex>, %arg1: tensor<3xindex>, %arg2: tensor<12xf32>, %arg3: tensor<8x8xf32, #sparse>) -> (tensor<8x8xf32, #sparse>, tensor<12xf32>) {
// CHECK-NEXT: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<5xindex>, tensor<3xindex>), tensor<12xf32> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %0 : tensor<4x4x2x2xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %arg3 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %ret_levels:2, %ret_values, %lvl_lens:2, %val_len = sparse_tensor.disassemble %2 : tensor<4x4x2x2xf32, #sparse1> out_lvls(%arg0, %arg1 : tensor<5xindex>, tensor<3xindex>) out_vals(%arg2 : tensor<12xf32>) -> (tensor<5xindex>, tensor<3xindex>), tensor<12xf32>, (index, index), index
// CHECK-NEXT: return %1, %ret_values : tensor<8x8xf32, #sparse>, tensor<12xf32>
// CHECK-NEXT: }
func.func @buffers(%p: tensor<5xindex>, %c: tensor<3xindex>, %v: tensor<12xf32>, %a: tensor<8x8xf32, #bsr>) -> (tensor<8x8xf32, #bsr>, tensor<12xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<5xindex>, tensor<3xindex>), tensor<12xf32> to tensor<8x8xf32, #bsr>
  %1:6 = sparse_tensor.disassemble %a : tensor<8x8xf32, #bsr> out_lvls(%p, %c : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<12xf32>)
      -> (tensor<5xindex>, tensor<3xindex>), tensor<12xf32>, (index, index), index
  return %0, %1#2 : tensor<8x8xf32, #bsr>, tensor<12xf32>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @foreach_blocked(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse1>) -> tensor<8x8xf32, #sparse1> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse2>
// CHECK-NEXT: %1 = sparse_tensor.reinterpret_map %arg1 : tensor<8x8xf32, #sparse1> to tensor<8x8xf32, #sparse3>
// CHECK-NEXT: %2 = sparse_tensor.foreach in %0 init(%1) : tensor<4x4x2x2xf32, #sparse2>, tensor<8x8xf32, #sparse3> -> tensor<8x8xf32, #sparse3> do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: f32, %arg7: tensor<8x8xf32, #sparse3>):
// CHECK-NEXT: %4:2 = sparse_tensor.crd_translate lvl_to_dim[%arg2, %arg3, %arg4, %arg5] as #sparse : index, index
// CHECK-NEXT: %inserted = tensor.insert %arg6 into %arg7[%4#1, %4#0] : tensor<8x8xf32, #sparse3>
// CHECK-NEXT: sparse_tensor.yield %inserted : tensor<8x8xf32, #sparse3>
// CHECK-NEXT: }
// CHECK-NEXT: %3 = sparse_tensor.reinterpret_map %2 : tensor<8x8xf32, #sparse3> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %3 : tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @foreach_blocked(%a: tensor<8x8xf32, #bsr>, %init: tensor<8x8xf32, #csc>) -> tensor<8x8xf32, #csc> {
  %0 = sparse_tensor.foreach in %a init(%init) : tensor<8x8xf32, #bsr>, tensor<8x8xf32, #csc> -> tensor<8x8xf32, #csc> do {
  ^bb0(%i: index, %j: index, %x: f32, %t: tensor<8x8xf32, #csc>):
    %1 = tensor.insert %x into %t[%i, %j] : tensor<8x8xf32, #csc>
    sparse_tensor.yield %1 : tensor<8x8xf32, #csc>
  }
  return %0 : tensor<8x8xf32, #csc>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @foreach_dense(%arg0: tensor<8x8xf32>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg1 : tensor<8x8xf32, #sparse> to tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.foreach in %arg0 init(%0) : tensor<8x8xf32>, tensor<4x4x2x2xf32, #sparse1> -> tensor<4x4x2x2xf32, #sparse1> do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: f32, %arg5: tensor<4x4x2x2xf32, #sparse1>):
// CHECK-NEXT: %3:4 = sparse_tensor.crd_translate dim_to_lvl[%arg2, %arg3] as #sparse : index, index, index, index
// CHECK-NEXT: %inserted = tensor.insert %arg4 into %arg5[%3#0, %3#1, %3#2, %3#3] : tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: sparse_tensor.yield %inserted : tensor<4x4x2x2xf32, #sparse1>
// CHECK-NEXT: }
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %1 : tensor<4x4x2x2xf32, #sparse1> to tensor<8x8xf32, #sparse>
// CHECK-NEXT: return %2 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @foreach_dense(%a: tensor<8x8xf32>, %init: tensor<8x8xf32, #bsr>) -> tensor<8x8xf32, #bsr> {
  %0 = sparse_tensor.foreach in %a init(%init) : tensor<8x8xf32>, tensor<8x8xf32, #bsr> -> tensor<8x8xf32, #bsr> do {
  ^bb0(%i: index, %j: index, %x: f32, %t: tensor<8x8xf32, #bsr>):
    %1 = tensor.insert %x into %t[%i, %j] : tensor<8x8xf32, #bsr>
    sparse_tensor.yield %1 : tensor<8x8xf32, #bsr>
  }
  return %0 : tensor<8x8xf32, #bsr>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// CHECK: func.func @foreach_identity(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32, #sparse>) -> tensor<8x8xf32, #sparse> {
// CHECK-NEXT: %0 = sparse_tensor.foreach in %arg0 init(%arg1) : tensor<8x8xf32, #sparse>, tensor<8x8xf32, #sparse> -> tensor<8x8xf32, #sparse> do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: f32, %arg5: tensor<8x8xf32, #sparse>):
// CHECK-NEXT: %inserted = tensor.insert %arg4 into %arg5[%arg2, %arg3] : tensor<8x8xf32, #sparse>
// CHECK-NEXT: sparse_tensor.yield %inserted : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<8x8xf32, #sparse>
// CHECK-NEXT: }
func.func @foreach_identity(%a: tensor<8x8xf32, #csr>, %init: tensor<8x8xf32, #csr>) -> tensor<8x8xf32, #csr> {
  %0 = sparse_tensor.foreach in %a init(%init) : tensor<8x8xf32, #csr>, tensor<8x8xf32, #csr> -> tensor<8x8xf32, #csr> do {
  ^bb0(%i: index, %j: index, %x: f32, %t: tensor<8x8xf32, #csr>):
    %1 = tensor.insert %x into %t[%i, %j] : tensor<8x8xf32, #csr>
    sparse_tensor.yield %1 : tensor<8x8xf32, #csr>
  }
  return %0 : tensor<8x8xf32, #csr>
}

// -----

// Kernels are out of this scope.
// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// CHECK: func.func @kernel(%arg0: tensor<8x8xf32, #sparse>, %arg1: tensor<8x8xf32>) -> tensor<8x8xf32> {
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<8x8xf32, #sparse>) outs(%arg1 : tensor<8x8xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<8x8xf32>
// CHECK-NEXT: return %0 : tensor<8x8xf32>
// CHECK-NEXT: }
func.func @kernel(%a: tensor<8x8xf32, #csc>, %out: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<8x8xf32, #csc>) outs(%out : tensor<8x8xf32>) {
  ^bb0(%x: f32, %acc: f32):
    linalg.yield %x : f32
  } -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// -----

// mlir-opt crashes on a copy, and fails on a size hint.
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @copy_and_hint(%arg0: tensor<?x?xf32, #sparse>, %arg1: index) -> (tensor<?x?xf32, #sparse>, tensor<8x8xf32, #sparse1>) {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<?x?xf32, #sparse> to tensor<?x?x2x2xf32, #sparse2>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%0) : tensor<?x?x2x2xf32, #sparse2>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %1 : tensor<?x?x2x2xf32, #sparse2> to tensor<?x?xf32, #sparse>
// CHECK-NEXT: %3 = bufferization.alloc_tensor() size_hint=%arg1 : tensor<8x8xf32, #sparse3>
// CHECK-NEXT: %4 = sparse_tensor.reinterpret_map %3 : tensor<8x8xf32, #sparse3> to tensor<8x8xf32, #sparse1>
// CHECK-NEXT: return %2, %4 : tensor<?x?xf32, #sparse>, tensor<8x8xf32, #sparse1>
// CHECK-NEXT: }
func.func @copy_and_hint(%a: tensor<?x?xf32, #bsr>, %n: index) -> (tensor<?x?xf32, #bsr>, tensor<8x8xf32, #csc>) {
  %0 = bufferization.alloc_tensor() copy(%a) : tensor<?x?xf32, #bsr>
  %1 = bufferization.alloc_tensor() size_hint = %n : tensor<8x8xf32, #csc>
  return %0, %1 : tensor<?x?xf32, #bsr>, tensor<8x8xf32, #csc>
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : dense, d1 : compressed, d2 : dense) }>
#rows = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j : compressed, i mod 2 : dense)}>
// CHECK: func.func @partly_blocked(%arg0: tensor<4x6xf32, #sparse>, %arg1: memref<4x6xf32>) {
// CHECK-NEXT: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x6xf32, #sparse> to tensor<2x6x2xf32, #sparse1>
// CHECK-NEXT: sparse_tensor.foreach in %0 : tensor<2x6x2xf32, #sparse1> do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: f32):
// CHECK-NEXT: %1:2 = sparse_tensor.crd_translate lvl_to_dim[%arg2, %arg3, %arg4] as #sparse : index, index
// CHECK-NEXT: memref.store %arg5, %arg1[%1#0, %1#1] : memref<4x6xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @partly_blocked(%a: tensor<4x6xf32, #rows>, %m: memref<4x6xf32>) {
  sparse_tensor.foreach in %a : tensor<4x6xf32, #rows> do {
  ^bb0(%i: index, %j: index, %x: f32):
    memref.store %x, %m[%i, %j] : memref<4x6xf32>
  }
  return
}

// -----

// mlir-opt loses the last row of a tensor whose blocks do not divide it.
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
// CHECK: func.func @partial_block() -> tensor<7x8xf32, #sparse> {
// CHECK-NEXT: %0 = tensor.empty() : tensor<7x8xf32, #sparse>
// CHECK-NEXT: return %0 : tensor<7x8xf32, #sparse>
// CHECK-NEXT: }
func.func @partial_block() -> tensor<7x8xf32, #bsr> {
  %0 = tensor.empty() : tensor<7x8xf32, #bsr>
  return %0 : tensor<7x8xf32, #bsr>
}
