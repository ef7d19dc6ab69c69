// RUN: py-opt %s -split-input-file -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect | FileCheck %s

// CHECK: #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #map1 = affine_map<(d0) -> (d0)>
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique, nonordered), d1 : singleton(nonordered)) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 32, crdWidth = 16 }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed), posWidth = 32, crdWidth = 16 }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
// CHECK: #sparse4 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>
// CHECK: #sparse5 = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(1, 4, ?)>) -> (d0 : compressed) }>
// CHECK: #sparse6 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : batch, d1 : compressed) }>
// CHECK: #sparse7 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
// CHECK: #sparse8 = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(1, 4, ?)>) -> (d0 : compressed) }>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 32, crdWidth = 16}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed), posWidth = 32, crdWidth = 16}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#heap = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#batched = #sparse_tensor.encoding<{map = (b, i) -> (b : batch, i : compressed)}>
#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, ?)>) -> (i : compressed)}>

// CHECK: func.func @whole_tensors(%arg0: !files.name, %arg1: tensor<4x6xf32>, %arg2: tensor<4x6xf32, #sparse>) {
// CHECK-NEXT: %0 = sparse_tensor.new %arg0 : !files.name to tensor<4x6xf32, #sparse1>
// CHECK-NEXT: %1 = sparse_tensor.convert %arg1 : tensor<4x6xf32> to tensor<?x6xf32, #sparse2>
// CHECK-NEXT: %2 = sparse_tensor.reinterpret_map %0 : tensor<4x6xf32, #sparse1> to tensor<6x4xf32, #sparse2>
// CHECK-NEXT: %3 = sparse_tensor.concatenate %0, %arg1 {dimension = 1 : index} : tensor<4x6xf32, #sparse1>, tensor<4x6xf32> to tensor<4x12xf32, #sparse3>
// CHECK-NEXT: %4 = sparse_tensor.reorder_coo heap_sort %arg2 : tensor<4x6xf32, #sparse> to tensor<4x6xf32, #sparse3>
// CHECK-NEXT: %5 = sparse_tensor.load %0 : tensor<4x6xf32, #sparse1>
// CHECK-NEXT: %6 = sparse_tensor.load %0 hasInserts : tensor<4x6xf32, #sparse1>
// CHECK-NEXT: sparse_tensor.out %0, %arg0 : tensor<4x6xf32, #sparse1>, !files.name
// CHECK-NEXT: sparse_tensor.print %0 : tensor<4x6xf32, #sparse1>
// CHECK-NEXT: %7 = sparse_tensor.has_runtime_library
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @whole_tensors(%file: !files.name, %d: tensor<4x6xf32>, %h: tensor<4x6xf32, #heap>) {
  %a = sparse_tensor.new %file : !files.name to tensor<4x6xf32, #csr>
  %b = sparse_tensor.convert %d : tensor<4x6xf32> to tensor<?x6xf32, #csc>
  %c = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<6x4xf32, #csc>
  %e = sparse_tensor.concatenate %a, %d {dimension = 1 : index} : tensor<4x6xf32, #csr>, tensor<4x6xf32> to tensor<4x12xf32, #coo>
  %f = sparse_tensor.reorder_coo heap_sort %h : tensor<4x6xf32, #heap> to tensor<4x6xf32, #coo>
  %g = sparse_tensor.load %a : tensor<4x6xf32, #csr>
  %i = sparse_tensor.load %a hasInserts : tensor<4x6xf32, #csr>
  sparse_tensor.out %a, %file : tensor<4x6xf32, #csr>, !files.name
  sparse_tensor.print %a : tensor<4x6xf32, #csr>
  %j = sparse_tensor.has_runtime_library
  return
}

// CHECK: func.func @sizes(%arg0: tensor<?x6xf32, #sparse4>, %arg1: tensor<4xf32, #sparse5>, %arg2: index) {
// CHECK-NEXT: %0 = sparse_tensor.number_of_entries %arg0 : tensor<?x6xf32, #sparse4>
// CHECK-NEXT: %1 = sparse_tensor.lvl %arg0, %arg2 : tensor<?x6xf32, #sparse4>
// CHECK-NEXT: %2 = sparse_tensor.slice.offset %arg1 at 0 : tensor<4xf32, #sparse5>
// CHECK-NEXT: %3 = sparse_tensor.slice.stride %arg1 at 0 : tensor<4xf32, #sparse5>
// CHECK-NEXT: %4:4 = sparse_tensor.crd_translate dim_to_lvl[%arg2, %arg2] as #sparse4 : index, index, index, index
// CHECK-NEXT: %5:2 = sparse_tensor.crd_translate lvl_to_dim[%4#0, %4#1, %4#2, %4#3] as #sparse4 : index, index
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @sizes(%a: tensor<?x6xf32, #bsr>, %s: tensor<4xf32, #slice>, %i: index) {
  %0 = sparse_tensor.number_of_entries %a : tensor<?x6xf32, #bsr>
  %1 = sparse_tensor.lvl %a, %i : tensor<?x6xf32, #bsr>
  %2 = sparse_tensor.slice.offset %s at 0 : tensor<4xf32, #slice>
  %3 = sparse_tensor.slice.stride %s at 0 : tensor<4xf32, #slice>
  %l:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #bsr : index, index, index, index
  %d:2 = sparse_tensor.crd_translate lvl_to_dim [%l#0, %l#1, %l#2, %l#3] as #bsr : index, index
  return
}

// CHECK: func.func @buffers(%arg0: tensor<2xindex>, %arg1: tensor<5x2xindex>, %arg2: tensor<5xf32>, %arg3: tensor<?x?xf32, #sparse1>, %arg4: tensor<3x9xi8, #sparse6>) {
// CHECK-NEXT: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to tensor<4x6xf32, #sparse3>
// CHECK-NEXT: %ret_levels:2, %ret_values, %lvl_lens:2, %val_len = sparse_tensor.disassemble %0 : tensor<4x6xf32, #sparse3> out_lvls(%arg0, %arg1 : tensor<2xindex>, tensor<5x2xindex>) out_vals(%arg2 : tensor<5xf32>) -> (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32>, (index, tensor<i32>), i64
// CHECK-NEXT: %1 = sparse_tensor.positions %arg3 {level = 1 : index} : tensor<?x?xf32, #sparse1> to memref<?xi32>
// CHECK-NEXT: %2 = sparse_tensor.coordinates %arg3 {level = 1 : index} : tensor<?x?xf32, #sparse1> to memref<?xi16>
// CHECK-NEXT: %3 = sparse_tensor.coordinates %0 {level = 0 : index} : tensor<4x6xf32, #sparse3> to memref<?xindex, strided<[?], offset: ?>>
// CHECK-NEXT: %4 = sparse_tensor.coordinates_buffer %0 : tensor<4x6xf32, #sparse3> to memref<?xindex>
// CHECK-NEXT: %5 = sparse_tensor.values %arg4 : tensor<3x9xi8, #sparse6> to memref<3x?xi8>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @buffers(%p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf32>, %r: tensor<?x?xf32, #csr>, %b: tensor<3x9xi8, #batched>) {
  %a = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to tensor<4x6xf32, #coo>
  %0:6 = sparse_tensor.disassemble %a : tensor<4x6xf32, #coo> out_lvls(%p, %c : tensor<2xindex>, tensor<5x2xindex>) out_vals(%v : tensor<5xf32>)
      -> (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32>, (index, tensor<i32>), i64
  %1 = sparse_tensor.positions %r {level = 1 : index} : tensor<?x?xf32, #csr> to memref<?xi32>
  %2 = sparse_tensor.coordinates %r {level = 1 : index} : tensor<?x?xf32, #csr> to memref<?xi16>
  %3 = sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x6xf32, #coo> to memref<?xindex, strided<[?], offset: ?>>
  %4 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf32, #coo> to memref<?xindex>
  %5 = sparse_tensor.values %b : tensor<3x9xi8, #batched> to memref<3x?xi8>
  return
}

// CHECK: func.func @specifiers(%arg0: index) {
// CHECK-NEXT: %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#sparse7>
// CHECK-NEXT: %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#sparse7> to !sparse_tensor.storage_specifier<#sparse8>
// CHECK-NEXT: %2 = sparse_tensor.storage_specifier.set %0 pos_mem_sz at 1 with %arg0 : !sparse_tensor.storage_specifier<#sparse7>
// CHECK-NEXT: %3 = sparse_tensor.storage_specifier.get %2 val_mem_sz : !sparse_tensor.storage_specifier<#sparse7>
// CHECK-NEXT: %4 = sparse_tensor.storage_specifier.get %1 dim_stride at 0 : !sparse_tensor.storage_specifier<#sparse8>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @specifiers(%n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#csc>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#csr> to !sparse_tensor.storage_specifier<#slice>
  %2 = sparse_tensor.storage_specifier.set %0 pos_mem_sz at 1 with %n : !sparse_tensor.storage_specifier<#csr>
  %3 = sparse_tensor.storage_specifier.get %2 val_mem_sz : !sparse_tensor.storage_specifier<#csr>
  %4 = sparse_tensor.storage_specifier.get %1 dim_stride at 0 : !sparse_tensor.storage_specifier<#slice>
  return
}

// CHECK: func.func @insertion(%arg0: tensor<4x6xf32, #sparse1>, %arg1: index, %arg2: f32, %arg3: memref<?xindex>) {
// CHECK-NEXT: %values, %filled, %added, %count = sparse_tensor.expand %arg0 : tensor<4x6xf32, #sparse1> to memref<?xf32>, memref<?xi1>, memref<?xindex>
// CHECK-NEXT: %0 = sparse_tensor.compress %values, %filled, %added, %count into %arg0[%arg1] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x6xf32, #sparse1>
// CHECK-NEXT: %outBuffer, %newSize = sparse_tensor.push_back %arg1, %values, %arg2 : index, memref<?xf32>, f32
// CHECK-NEXT: %outBuffer_0, %newSize_1 = sparse_tensor.push_back inbounds %arg1, %values, %arg2, %arg1 : index, memref<?xf32>, f32, index
// CHECK-NEXT: sparse_tensor.sort quick_sort %arg1, %arg3 {perm_map = #map} : memref<?xindex>
// CHECK-NEXT: sparse_tensor.sort insertion_sort_stable %arg1, %arg3 jointly %values, %filled {ny = 2 : index, perm_map = #map1} : memref<?xindex> jointly memref<?xf32>, memref<?xi1>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @insertion(%a: tensor<4x6xf32, #csr>, %n: index, %x: f32, %keys: memref<?xindex>) {
  %v, %f, %d, %c = sparse_tensor.expand %a : tensor<4x6xf32, #csr> to memref<?xf32>, memref<?xi1>, memref<?xindex>
  %0 = sparse_tensor.compress %v, %f, %d, %c into %a[%n] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x6xf32, #csr>
  %1:2 = sparse_tensor.push_back %n, %v, %x : index, memref<?xf32>, f32
  %2:2 = sparse_tensor.push_back inbounds %n, %v, %x, %n : index, memref<?xf32>, f32, index
  sparse_tensor.sort quick_sort %n, %keys {perm_map = affine_map<(i, j) -> (j, i)>} : memref<?xindex>
  sparse_tensor.sort insertion_sort_stable %n, %keys jointly %v, %f {perm_map = affine_map<(i) -> (i)>, ny = 2 : index}
      : memref<?xindex> jointly memref<?xf32>, memref<?xi1>
  return
}

// CHECK: func.func @semiring(%arg0: f32, %arg1: f32, %arg2: i1) {
// CHECK-NEXT: %0 = sparse_tensor.binary %arg0, %arg1 : f32, f32 to f32
// CHECK-NEXT: overlap = {
// CHECK-NEXT: ^bb0(%arg3: f32, %arg4: f32):
// CHECK-NEXT: sparse_tensor.yield %arg4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: left = identity
// CHECK-NEXT: right = {
// CHECK-NEXT: ^bb0(%arg3: f32):
// CHECK-NEXT: sparse_tensor.yield %arg3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = sparse_tensor.binary %arg0, %arg1 : {note} f32, f32 to f32
// CHECK-NEXT: overlap = {
// CHECK-NEXT: }
// CHECK-NEXT: left = {
// CHECK-NEXT: }
// CHECK-NEXT: right = identity
// CHECK-NEXT: %2 = sparse_tensor.unary %arg0 : f32 to i1
// CHECK-NEXT: present = {
// CHECK-NEXT: }
// CHECK-NEXT: absent = {
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: sparse_tensor.yield %true : i1
// CHECK-NEXT: }
// CHECK-NEXT: %3 = sparse_tensor.reduce %arg0, %arg1, %arg0 : f32 {
// CHECK-NEXT: ^bb0(%arg3: f32, %arg4: f32):
// CHECK-NEXT: sparse_tensor.yield %arg3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %4 = sparse_tensor.select %arg0 : f32 {
// CHECK-NEXT: ^bb0(%arg3: f32):
// CHECK-NEXT: sparse_tensor.yield %arg2 : i1
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @semiring(%x: f32, %y: f32, %keep: i1) {
  %0 = sparse_tensor.binary %x, %y : f32, f32 to f32
    overlap = {
    ^bb0(%a: f32, %b: f32):
      sparse_tensor.yield %b : f32
    }
    left = identity
    right = {
    ^bb0(%b: f32):
      sparse_tensor.yield %b : f32
    }
  %1 = sparse_tensor.binary %x, %y : {note} f32, f32 to f32 overlap = {} left = {} right = identity
  %2 = sparse_tensor.unary %x : f32 to i1 present = {} absent = {
    %true = arith.constant true
    sparse_tensor.yield %true : i1
  }
  %3 = sparse_tensor.reduce %x, %y, %x : f32 {
  ^bb0(%a: f32, %b: f32):
    sparse_tensor.yield %a : f32
  }
  %4 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %keep : i1
  }
  return
}

// CHECK: func.func @foreach(%arg0: tensor<4x6xf32, #sparse1>, %arg1: f32) {
// CHECK-NEXT: sparse_tensor.foreach in %arg0 {order = #map} : tensor<4x6xf32, #sparse1> do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: f32):
// CHECK-NEXT: }
// CHECK-NEXT: %0 = sparse_tensor.foreach in %arg0 init(%arg1) : tensor<4x6xf32, #sparse1>, f32 -> f32 do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: f32, %arg5: f32):
// CHECK-NEXT: sparse_tensor.yield %arg4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @foreach(%a: tensor<4x6xf32, #csr>, %x: f32) {
  sparse_tensor.foreach in %a {order = affine_map<(i, j) -> (j, i)>} : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %j: index, %v: f32):
  }
  %0 = sparse_tensor.foreach in %a init(%x) : tensor<4x6xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %v: f32, %last: f32):
    sparse_tensor.yield %v : f32
  }
  return
}

// CHECK: func.func @iterate(%arg0: tensor<4x6xf32, #sparse3>, %arg1: f32) {
// CHECK-NEXT: %0 = sparse_tensor.extract_iteration_space %arg0 lvls = 0 : tensor<4x6xf32, #sparse3> -> !sparse_tensor.iter_space<#sparse3, lvls = 0>
// CHECK-NEXT: %1 = sparse_tensor.extract_iteration_space %arg0 lvls = 0 to 2 : tensor<4x6xf32, #sparse3> -> !sparse_tensor.iter_space<#sparse3, lvls = 0 to 2>
// CHECK-NEXT: sparse_tensor.iterate %arg2 in %0 : !sparse_tensor.iter_space<#sparse3, lvls = 0> {
// CHECK-NEXT: %4 = sparse_tensor.extract_iteration_space %arg0 at %arg2 lvls = 1 : tensor<4x6xf32, #sparse3>, !sparse_tensor.iterator<#sparse3, lvls = 0> -> !sparse_tensor.iter_space<#sparse3, lvls = 1>
// CHECK-NEXT: }
// CHECK-NEXT: %2 = sparse_tensor.iterate %arg4 in %1 at(_, %arg3) iter_args(%arg2 = %arg1) : !sparse_tensor.iter_space<#sparse3, lvls = 0 to 2> -> f32 {
// CHECK-NEXT: %4 = sparse_tensor.extract_value %arg0 at %arg4 : tensor<4x6xf32, #sparse3>, !sparse_tensor.iterator<#sparse3, lvls = 0 to 2>
// CHECK-NEXT: sparse_tensor.yield %4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %3 = sparse_tensor.coiterate (%0, %0) at(%arg3) iter_args(%arg2 = %arg1) : (!sparse_tensor.iter_space<#sparse3, lvls = 0>, !sparse_tensor.iter_space<#sparse3, lvls = 0>) -> f32
// CHECK-NEXT: case %arg4, %arg5 {
// CHECK-NEXT: sparse_tensor.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: case _, %arg4 {
// CHECK-NEXT: "use.all"(%arg3, %arg4) : (index, !sparse_tensor.iterator<#sparse3, lvls = 0>) -> ()
// CHECK-NEXT: sparse_tensor.yield %arg1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @iterate(%a: tensor<4x6xf32, #coo>, %x: f32) {
  %rows = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<4x6xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 0>
  %all = sparse_tensor.extract_iteration_space %a lvls = 0 to 2 : tensor<4x6xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 0 to 2>
  sparse_tensor.iterate %row in %rows : !sparse_tensor.iter_space<#coo, lvls = 0> {
    %columns = sparse_tensor.extract_iteration_space %a at %row lvls = 1 : tensor<4x6xf32, #coo>, !sparse_tensor.iterator<#coo, lvls = 0>
        -> !sparse_tensor.iter_space<#coo, lvls = 1>
  }
  %0 = sparse_tensor.iterate %entry in %all at(_, %j) iter_args(%last = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    %v = sparse_tensor.extract_value %a at %entry : tensor<4x6xf32, #coo>, !sparse_tensor.iterator<#coo, lvls = 0 to 2>
    sparse_tensor.yield %v : f32
  }
  %1 = sparse_tensor.coiterate (%rows, %rows) at(%i) iter_args(%last = %x)
      : (!sparse_tensor.iter_space<#coo, lvls = 0>, !sparse_tensor.iter_space<#coo, lvls = 0>) -> f32
  case %left, %right {
    sparse_tensor.yield %last : f32
  }
  case _, %right {
    "use.all"(%i, %right) : (index, !sparse_tensor.iterator<#coo, lvls = 0>) -> ()
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]), crdWidth = 8 }>
// CHECK: #sparse2 = #sparse_tensor.encoding<{ map = [s0](d0, d1) -> (d0 * (s0 * 3) : dense, d0 : dense, d1 : compressed) }>
// CHECK: #sparse3 = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : loose_compressed(nonunique, nonordered), d1 : singleton(soa)) }>
// CHECK: #sparse4 = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), explicitVal = 1.000000e+00 : f32, implicitVal = 0.000000e+00 : f32 }>
// CHECK: #sparse5 = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(0, ?, 1)>, d1 : #sparse_tensor<slice(?, 2, 3)>) -> (d0 : dense, d1 : compressed) }>
#named = #sparse_tensor.encoding<{
  map = {ib, jb, ii, jj} (i = ib * 2 + ii, j = jb * 3 + jj)
     -> (ib = i floordiv 2 : dense, jb = j floordiv 3 : compressed, ii = i mod 2 : dense, jj = j mod 3 : dense)
}>
#pruned = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4]), crdWidth = 8}>
#ell = #sparse_tensor.encoding<{map = [c](i, j) -> (c * 3 * i : dense, i : dense, j : compressed)}>
#soa = #sparse_tensor.encoding<{map = (i, j) -> (i : loose_compressed(nonordered, nonunique), j : singleton(soa))}>
#ones = #sparse_tensor.encoding<{implicitVal = 0.0 : f32, map = (i) -> (i : compressed), explicitVal = 1.0 : f32,}>
#window = #sparse_tensor.encoding<{map = (i, j : #sparse_tensor<slice(?, 2, 3)>) -> (i : dense, j : compressed)}>

// CHECK: func.func private @encodings(tensor<4x6xf32, #sparse>, tensor<4x8xf16, #sparse1>, tensor<?x?xf32, #sparse2>, tensor<4x4xi8, #sparse3>, tensor<9xf32, #sparse4>, tensor<4x2xf32, #sparse5>)
func.func private @encodings(tensor<4x6xf32, #named>, tensor<4x8xf16, #pruned>, tensor<?x?xf32, #ell>, tensor<4x4xi8, #soa>,
                             tensor<9xf32, #ones>, tensor<4x2xf32, #window>)
