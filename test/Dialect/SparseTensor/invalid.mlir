// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

func.func @new_dense(%a: index) {
  // expected-error @+1 {{'sparse_tensor.new' op result #0 must be sparse tensor of any type values, but got 'tensor<4x6xf32>'}}
  %0 = sparse_tensor.new %a : index to tensor<4x6xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @convert_rank(%a: tensor<4xf32>) {
  // expected-error @+1 {{unexpected conversion mismatch in rank}}
  %0 = sparse_tensor.convert %a : tensor<4xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i : compressed)}>
func.func @convert_to_slice(%a: tensor<4xf32>) {
  // expected-error @+1 {{cannot convert to a sparse tensor slice}}
  %0 = sparse_tensor.convert %a : tensor<4xf32> to tensor<4xf32, #slice>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @convert_size(%a: tensor<4x?xf32>) {
  // expected-error @+1 {{unexpected conversion mismatch in dimension 1}}
  %0 = sparse_tensor.convert %a : tensor<4x?xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @reinterpret_rank(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Level rank mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<24xf32, #vector>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
func.func @reinterpret_format(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Level type mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<4x6xf32, #dcsr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 8}>
func.func @reinterpret_width(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Crd/Pos width mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<4x6xf32, #narrow>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @reinterpret_element(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Element type mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<4x6xf64, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @reinterpret_size(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Level size mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf32, #csr> to tensor<4x6xf32, #csc>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @reorder_not_coo(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Expected COO sparse tensors only}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf32, #csr> to tensor<4x6xf32, #coo>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#column_coo = #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique), i : singleton)}>
func.func @reorder_map(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+1 {{Unmatched dim2lvl map between input and result COO}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf32, #coo> to tensor<4x6xf32, #column_coo>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @reorder_element(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+1 {{Unmatched storage format between input and result COO}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf32, #coo> to tensor<4x6xi8, #coo>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @one_input(%a0: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Need at least two tensors to concatenate.}}
  %0 = sparse_tensor.concatenate %a0 {dimension = 0 : index} : tensor<4x6xf32, #csr> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @axis(%a0: tensor<4x6xf32, #csr>, %a1: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{Concat-dimension is out of bounds for dimension-rank (2 >= 2)}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 2 : index} : tensor<4x6xf32, #csr>, tensor<4x6xf32, #csr> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @dynamic_input(%a0: tensor<4x6xf32, #csr>, %a1: tensor<?x6xf32>) {
  // expected-error @+1 {{Input tensor $1 has dynamic shape}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf32, #csr>, tensor<?x6xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @input_rank(%a0: tensor<4x6xf32, #csr>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{Input tensor $1 has a different rank (rank=1) from the output tensor (rank=2).}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf32, #csr>, tensor<4xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @sum(%a0: tensor<4x6xf32, #csr>, %a1: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{The concatenation dimension of the output tensor should be the sum of all the concatenation dimensions of the input tensors.}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf32, #csr>, tensor<4x6xf32, #csr> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @other_size(%a0: tensor<4x6xf32, #csr>, %a1: tensor<4x5xf32>) {
  // expected-error @+1 {{All dimensions (expect for the concatenating one) should be equal.}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf32, #csr>, tensor<4x5xf32> to tensor<8x?xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @level(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{requested level is out of bounds}}
  %0 = sparse_tensor.positions %a {level = 2 : index} : tensor<4x6xf32, #csr> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @position_type(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{unexpected type for positions}}
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf32, #csr> to memref<?xi32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @coordinate_type(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{unexpected type for coordinates}}
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf32, #csr> to memref<?xi32>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @interleaved(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+2 {{'sparse_tensor.coordinates' op inferred type(s) 'memref<?xindex, strided<[?], offset: ?>>' are incompatible with return type(s) of operation 'memref<?xindex>'}}
  // expected-error @+1 {{'sparse_tensor.coordinates' op failed to infer returned types}}
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf32, #coo> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @no_coo(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{expected sparse tensor with a COO region}}
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf32, #csr> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @value_type(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{unexpected mismatch in element types}}
  %0 = sparse_tensor.values %a : tensor<4x6xf32, #csr> to memref<?xf64>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @scalar_buffer(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{'sparse_tensor.values' op result #0 must be non-0-ranked.memref of any type values, but got 'memref<f32>'}}
  %0 = sparse_tensor.values %a : tensor<4x6xf32, #csr> to memref<f32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @dynamic_shape(%a0: tensor<5xindex>, %a1: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{the sparse-tensor must have static shape}}
  %0 = sparse_tensor.assemble (%a0, %a1), %v : (tensor<5xindex>, tensor<5xindex>), tensor<5xf32> to tensor<?x6xf32, #csr>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @coo_rank(%a0: tensor<5xindex>, %a1: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output trailing COO level-ranks don't match}}
  %0 = sparse_tensor.assemble (%a0, %a1), %v : (tensor<5xindex>, tensor<5xindex>), tensor<5xf32> to tensor<4x6xf32, #coo>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @buffer_count(%a0: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{inconsistent number of fields between input/output}}
  %0 = sparse_tensor.assemble (%a0), %v : (tensor<5xindex>), tensor<5xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @buffer_type(%a0: tensor<5xindex>, %a1: tensor<5xi32>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output element-types don't match}}
  %0 = sparse_tensor.assemble (%a0, %a1), %v : (tensor<5xindex>, tensor<5xi32>), tensor<5xf32> to tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @returned_values(%a: tensor<4x6xf32, #csr>, %p: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{output values and return value type mismatch}}
  %0:6 = sparse_tensor.disassemble %a : tensor<4x6xf32, #csr> out_lvls(%p, %p : tensor<5xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<5xindex>, tensor<5xindex>), tensor<6xf32>, (index, index), index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @returned_levels(%a: tensor<4x6xf32, #csr>, %p: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{output levels and return levels type mismatch}}
  %0:6 = sparse_tensor.disassemble %a : tensor<4x6xf32, #csr> out_lvls(%p, %p : tensor<5xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<5xindex>, tensor<6xindex>), tensor<5xf32>, (index, index), index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @lvl(%a: tensor<4x6xf32, #csr>) {
  %c2 = arith.constant 2 : index
  // expected-error @+1 {{Level index exceeds the rank of the input sparse tensor}}
  %0 = sparse_tensor.lvl %a, %c2 : tensor<4x6xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @not_a_slice(%a: tensor<4x6xf32, #csr>) {
  // expected-error @+1 {{'sparse_tensor.slice.offset' op operand #0 must be sparse tensor slice of any type values, but got 'tensor<4x6xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>>'}}
  %0 = sparse_tensor.slice.offset %a at 0 : tensor<4x6xf32, #csr>
  return
}

// -----

#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i : compressed)}>
func.func @slice_dimension(%a: tensor<4xf32, #slice>) {
  // expected-error @+1 {{requested dimension out of bound}}
  %0 = sparse_tensor.slice.stride %a at 1 : tensor<4xf32, #slice>
  return
}

// -----

#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @translate(%i: index) {
  // expected-error @+1 {{Coordinate rank mismatch with encoding}}
  %0:2 = sparse_tensor.crd_translate dim_to_lvl [%i] as #csc : index, index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @redundant_level(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @+1 {{redundant level argument for querying value memory size}}
  %0 = sparse_tensor.storage_specifier.get %s val_mem_sz at 0 : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @slice_data(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @+1 {{requested slice data on non-slice tensor}}
  %0 = sparse_tensor.storage_specifier.get %s dim_offset at 0 : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @no_level(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @+1 {{missing level argument}}
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @specifier_level(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @+1 {{requested level is out of bounds}}
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz at 2 : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @singleton_positions(%s: !sparse_tensor.storage_specifier<#coo>) {
  // expected-error @+1 {{requested position memory size on a singleton level}}
  %0 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 1 : !sparse_tensor.storage_specifier<#coo>
  return
}

// -----

func.func @push_nothing(%m: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{'sparse_tensor.push_back' op n must be not less than 1}}
  %0:2 = sparse_tensor.push_back %c0, %m, %x, %c0 : index, memref<?xf32>, f32, index
  return
}

// -----

func.func @push_type(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{'sparse_tensor.push_back' op failed to verify that value type matches element type of inBuffer}}
  %0:2 = sparse_tensor.push_back %n, %m, %n : index, memref<?xf32>, index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @compress(%a: tensor<4x6xf32, #csr>, %v: memref<?xf32>, %f: memref<?xi1>, %d: memref<?xindex>, %n: index) {
  // expected-error @+1 {{'sparse_tensor.compress' op incorrect number of coordinates}}
  %0 = sparse_tensor.compress %v, %f, %d, %n into %a[%n, %n] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x6xf32, #csr>
  return
}

// -----

func.func @no_keys(%keys: memref<6xindex>, %v: memref<2xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected rank(perm_map) > 1, got 0}}
  sparse_tensor.sort heap_sort %n, %keys jointly %v {perm_map = affine_map<() -> ()>} : memref<6xindex> jointly memref<2xf32>
  return
}

// -----

func.func @repeated_key(%keys: memref<6xindex>, %v: memref<2xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected a permutation map, got (d0, d1) -> (d0, d0)}}
  sparse_tensor.sort heap_sort %n, %keys jointly %v {perm_map = affine_map<(i, j) -> (i, i)>} : memref<6xindex> jointly memref<2xf32>
  return
}

// -----

func.func @short_keys(%keys: memref<6xindex>, %v: memref<2xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected dimension(xy) >= n * (rank(perm_map) + ny) got 6 < 8}}
  sparse_tensor.sort heap_sort %n, %keys jointly %v {perm_map = affine_map<(i, j) -> (i, j)>} : memref<6xindex> jointly memref<2xf32>
  return
}

// -----

func.func @short_values(%keys: memref<6xindex>, %v: memref<2xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected dimension(y) >= n got 2 < 4}}
  sparse_tensor.sort heap_sort %n, %keys jointly %v {perm_map = affine_map<(i) -> (i)>} : memref<6xindex> jointly memref<2xf32>
  return
}
