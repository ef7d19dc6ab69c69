// RUN: py-opt %s -lower-to-llvm | py-runner -entry-point-result=void | FileCheck %s
// RUN: py-opt %s -lower-affine -sparsifier="enable-runtime-library=false enable-buffer-initialization vl=4 reassociate-fp-reductions enable-index-optimizations=false cost-model" | py-runner -entry-point-result=void | FileCheck %s
// RUN: py-opt %s -sparsification-and-bufferization | FileCheck %s --check-prefix=BUFFERS

// BUFFERS: func.func @main
// BUFFERS-NOT: tensor.extract

#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 2, 1)>, j : #sparse_tensor<slice(3, 2, 2)>) -> (i : dense, j : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed), posWidth = 8, crdWidth = 8}>
#narrow_columns = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed), crdWidth = 8}>

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>

func.func @maximum_visits_the_zeros(%a: tensor<4xi32, #sv>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %init = tensor.empty() : tensor<4xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<4xi32, #sv>, tensor<4xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %r = arith.maxsi %x, %y : i32
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

func.func @print_entries(%t: tensor<2x2xi32, #slice>) {
  sparse_tensor.foreach in %t : tensor<2x2xi32, #slice> do {
  ^bb0(%i: index, %j: index, %x: i32):
    vector.print %x : i32
  }
  return
}

func.func @shuffle(%keys: memref<2000xindex>) {
  affine.for %i = 0 to 2000 {
    %key = affine.apply affine_map<(i) -> (i * 1237 mod 1000)>(%i)
    affine.store %key, %keys[%i] : memref<2000xindex>
  }
  return
}

// Prints how many keys are not at their sorted position.
func.func @count_errors(%keys: memref<2000xindex>) {
  %c0 = arith.constant 0 : index
  %count = affine.for %i = 0 to 2000 iter_args(%sum = %c0) -> index {
    %key = affine.load %keys[%i] : memref<2000xindex>
    %expected = affine.apply affine_map<(i) -> (i floordiv 2)>(%i)
    %differs = arith.cmpi ne, %key, %expected : index
    %error = arith.index_castui %differs : i1 to index
    %next = arith.addi %sum, %error : index
    affine.yield %next : index
  }
  vector.print %count : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %dense = arith.constant dense<[[1, 2, 0, 3, 4, 5], [0, 0, 6, 0, 0, 7]]> : tensor<2x6xi32>
  %csr = sparse_tensor.convert %dense : tensor<2x6xi32> to tensor<2x6xi32, #csr>
  %csc = sparse_tensor.convert %csr : tensor<2x6xi32, #csr> to tensor<2x6xi32, #csc>
  //      CHECK: nse = 7
  // CHECK-NEXT: dim = ( 2, 6 )
  // CHECK-NEXT: lvl = ( 6, 2 )
  // CHECK-NEXT: pos[1] : ( 0, 1, 2, 3, 4, 5, 7 )
  // CHECK-NEXT: crd[1] : ( 0, 0, 1, 0, 0, 0, 1 )
  // CHECK-NEXT: values : ( 1, 2, 6, 3, 4, 5, 7 )
  // CHECK-NEXT: ----
  sparse_tensor.print %csc : tensor<2x6xi32, #csc>

  // The first row has two entries before the slice.
  // CHECK-NEXT: 3
  // CHECK-NEXT: 5
  // CHECK-NEXT: 7
  %slice = tensor.extract_slice %csr[0, 3] [2, 2] [1, 2] : tensor<2x6xi32, #csr> to tensor<2x2xi32, #slice>
  call @print_entries(%slice) : (tensor<2x2xi32, #slice>) -> ()

  // CHECK-NEXT: ( 0, 0, 5, 2 )
  %sparse_constant = arith.constant sparse<[[2], [0]], [5, -3]> : tensor<4xi32>
  %vector = sparse_tensor.convert %sparse_constant : tensor<4xi32> to tensor<4xi32, #sv>
  %bounds = arith.constant dense<[0, -1, 1, 2]> : tensor<4xi32>
  %maximum = call @maximum_visits_the_zeros(%vector, %bounds) : (tensor<4xi32, #sv>, tensor<4xi32>) -> tensor<4xi32>
  %padding = arith.constant 0 : i32
  %elements = vector.transfer_read %maximum[%c0], %padding : tensor<4xi32>, vector<4xi32>
  vector.print %elements : vector<4xi32>

  // Coordinates of eight bits are unsigned.
  // CHECK: pos[0] : ( 0, 1 )
  // CHECK: pos[1] : ( 0, 2 )
  %high = arith.constant sparse<[[200, 0], [200, 1]], [1, 2]> : tensor<256x2xi32>
  %narrow = sparse_tensor.convert %high : tensor<256x2xi32> to tensor<256x2xi32, #narrow>
  sparse_tensor.print %narrow : tensor<256x2xi32, #narrow>

  // The coordinates of a dense level need not fit them.
  // CHECK: ----
  // CHECK: {{^}}9{{$}}
  %wide = arith.constant sparse<[[1, 299]], [9]> : tensor<2x300xi32>
  %rows = sparse_tensor.convert %wide : tensor<2x300xi32> to tensor<2x300xi32, #csr>
  %columns = sparse_tensor.convert %rows : tensor<2x300xi32, #csr> to tensor<2x300xi32, #narrow_columns>
  %back = sparse_tensor.convert %columns : tensor<2x300xi32, #narrow_columns> to tensor<2x300xi32>
  %c1 = arith.constant 1 : index
  %c299 = arith.constant 299 : index
  %last = tensor.extract %back[%c1, %c299] : tensor<2x300xi32>
  vector.print %last : i32

  %keys = memref.alloc() : memref<2000xindex>
  %count = arith.constant 2000 : index
  // CHECK-NEXT: {{^}}0{{$}}
  call @shuffle(%keys) : (memref<2000xindex>) -> ()
  sparse_tensor.sort hybrid_quick_sort %count, %keys {perm_map = affine_map<(i) -> (i)>} : memref<2000xindex>
  call @count_errors(%keys) : (memref<2000xindex>) -> ()
  // CHECK-NEXT: {{^}}0{{$}}
  call @shuffle(%keys) : (memref<2000xindex>) -> ()
  sparse_tensor.sort quick_sort %count, %keys {perm_map = affine_map<(i) -> (i)>} : memref<2000xindex>
  call @count_errors(%keys) : (memref<2000xindex>) -> ()
  // CHECK-NEXT: {{^}}0{{$}}
  call @shuffle(%keys) : (memref<2000xindex>) -> ()
  sparse_tensor.sort heap_sort %count, %keys {perm_map = affine_map<(i) -> (i)>} : memref<2000xindex>
  call @count_errors(%keys) : (memref<2000xindex>) -> ()
  // CHECK-NEXT: {{^}}0{{$}}
  call @shuffle(%keys) : (memref<2000xindex>) -> ()
  sparse_tensor.sort insertion_sort_stable %count, %keys {perm_map = affine_map<(i) -> (i)>} : memref<2000xindex>
  call @count_errors(%keys) : (memref<2000xindex>) -> ()
  memref.dealloc %keys : memref<2000xindex>
  return
}
