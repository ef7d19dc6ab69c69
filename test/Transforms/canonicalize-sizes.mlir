// RUN: py-opt %s -canonicalize | FileCheck %s

func.func private @consume(memref<f32>) -> i1

// CHECK-LABEL: func @alloca_in_while_is_not_hoisted
//       CHECK:   scf.while
//  CHECK-NEXT:     memref.alloca()
func.func @alloca_in_while_is_not_hoisted(%flag: i1) {
  scf.if %flag {
    memref.alloca_scope {
      scf.while : () -> () {
        %buffer = memref.alloca() : memref<f32>
        %again = func.call @consume(%buffer) : (memref<f32>) -> i1
        scf.condition(%again)
      } do {
        scf.yield
      }
    }
  }
  return
}

// CHECK-LABEL: func @alloca_outside_loop_is_hoisted
//  CHECK-NEXT:   memref.alloca()
func.func @alloca_outside_loop_is_hoisted(%flag: i1) {
  scf.if %flag {
    memref.alloca_scope {
      %buffer = memref.alloca() : memref<f32>
      %again = func.call @consume(%buffer) : (memref<f32>) -> i1
    }
  }
  return
}

// CHECK-LABEL: func @unpack_into_unknown_size
//       CHECK:   linalg.unpack
func.func @unpack_into_unknown_size(%row: tensor<?xf32>, %tiles: tensor<?x8xf32>, %dest: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.pack %row inner_dims_pos = [0] inner_tiles = [8] into %tiles : tensor<?xf32> -> tensor<?x8xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [8] into %dest : tensor<?x8xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func @unpack_into_source_size
//  CHECK-NEXT:   return %arg0
func.func @unpack_into_source_size(%row: tensor<?xf32>, %tiles: tensor<?x8xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %row, %c0 : tensor<?xf32>
  %dest = tensor.empty(%size) : tensor<?xf32>
  %0 = linalg.pack %row inner_dims_pos = [0] inner_tiles = [8] into %tiles : tensor<?xf32> -> tensor<?x8xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [8] into %dest : tensor<?x8xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// The first size may be negative, so it is clamped. A tensor size is not.
// CHECK-LABEL: func @slice_of_mask
//       CHECK:   %[[DIM:.*]] = tensor.dim
//  CHECK-NEXT:   %[[CLAMPED:.*]] = arith.maxsi %arg0, %c0
//  CHECK-NEXT:   arith.subi %[[CLAMPED]], %c1
//  CHECK-NEXT:   arith.subi %[[DIM]], %c2
func.func @slice_of_mask(%rows: index, %row: tensor<?xf32>) -> vector<2x2xi1> {
  %c0 = arith.constant 0 : index
  %columns = tensor.dim %row, %c0 : tensor<?xf32>
  %mask = vector.create_mask %rows, %columns : vector<4x4xi1>
  %slice = vector.extract_strided_slice %mask {offsets = [1, 2], sizes = [2, 2], strides = [1, 1]} : vector<4x4xi1> to vector<2x2xi1>
  return %slice : vector<2x2xi1>
}

// CHECK-LABEL: func @shuffle_of_huge_vector
//  CHECK-NEXT:   vector.shuffle
func.func @shuffle_of_huge_vector(%vector: vector<68719476736xi8>) -> vector<3xi8> {
  %0 = vector.shuffle %vector, %vector [0, 1, 2] : vector<68719476736xi8>, vector<68719476736xi8>
  return %0 : vector<3xi8>
}
