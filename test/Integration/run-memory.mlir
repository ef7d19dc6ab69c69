// RUN: py-opt %s --run | FileCheck %s
// RUN: py-opt %s -canonicalize -cse --verify-semantics --run | FileCheck %s

// The expected lines are what mlir-runner 22 prints.
//      CHECK: 11
// CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 2 offset = 1 sizes = [2, 2] strides = [8, 2] data =
// CHECK-NEXT: {{\[\[}}1,   3],
// CHECK-NEXT: [9,   18]]
// CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 3 offset = 0 sizes = [2, 2, 3] strides = [1, 2, 4] data =
// CHECK-NEXT: {{\[\[\[}}0,    4,    8],
// CHECK-NEXT: [2,    6,    10]],
// CHECK-NEXT: {{\[\[}}1,    5,    9],
// CHECK-NEXT: [3,    7,    18]]]
// CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 1 offset = 1 sizes = [3] strides = [2] data =
// CHECK-NEXT: [4,  2,  10]
// CHECK-NEXT: 2
// CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 0 offset = 0 sizes = [] strides = [] data =
// CHECK-NEXT: [0]
// CHECK-NEXT: 7
// CHECK-NEXT: ( 5, 9, 7 )
// CHECK-NEXT: ( 6, 5, 7 )
// CHECK-NEXT: ( 4, 7, 5 )
// CHECK-NEXT: ( 5, 9, 3 )
// CHECK-NEXT: ( ( 0, 4 ), ( 5, 6 ), ( 9, 7 ), ( 3, 7 ) )

memref.global "private" @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func private @printMemrefI32(memref<*xi32>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %seven = arith.constant 7 : i32
  %table = memref.get_global @table : memref<3x4xi32>
  %corners = memref.subview %table[0, 1] [2, 2] [2, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[8, 2], offset: 1>>
  %old = memref.atomic_rmw addi %seven, %corners[%c1, %c1] : (i32, memref<2x2xi32, strided<[8, 2], offset: 1>>) -> i32
  vector.print %old : i32
  %0 = memref.cast %corners : memref<2x2xi32, strided<[8, 2], offset: 1>> to memref<*xi32>
  call @printMemrefI32(%0) : (memref<*xi32>) -> ()

  %cube = memref.expand_shape %table [[0], [1, 2]] output_shape [3, 2, 2] : memref<3x4xi32> into memref<3x2x2xi32>
  %turned = memref.transpose %cube (i, j, k) -> (k, j, i) : memref<3x2x2xi32> to memref<2x2x3xi32, strided<[1, 2, 4]>>
  %1 = memref.cast %turned : memref<2x2x3xi32, strided<[1, 2, 4]>> to memref<*xi32>
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()

  %copy = memref.alloc() : memref<2x2x3xi32>
  memref.copy %turned, %copy : memref<2x2x3xi32, strided<[1, 2, 4]>> to memref<2x2x3xi32>
  %flat = memref.collapse_shape %copy [[0, 1, 2]] : memref<2x2x3xi32> into memref<12xi32>
  %odd = memref.reinterpret_cast %flat to offset: [1], sizes: [3], strides: [2]
    : memref<12xi32> to memref<3xi32, strided<[2], offset: 1>>
  %2 = memref.cast %odd : memref<3xi32, strided<[2], offset: 1>> to memref<*xi32>
  call @printMemrefI32(%2) : (memref<*xi32>) -> ()
  %base, %offset, %size, %stride = memref.extract_strided_metadata %odd
    : memref<3xi32, strided<[2], offset: 1>> -> memref<i32>, index, index, index
  vector.print %stride : index
  %3 = memref.cast %base : memref<i32> to memref<*xi32>
  call @printMemrefI32(%3) : (memref<*xi32>) -> ()
  memref.dealloc %copy : memref<2x2x3xi32>

  %bytes = memref.alloca() : memref<8xi8>
  %word = memref.view %bytes[%c4][] : memref<8xi8> to memref<1xi32>
  memref.store %seven, %word[%c0] : memref<1xi32>
  %byte = memref.load %bytes[%c4] : memref<8xi8>
  vector.print %byte : i8

  // Lanes that are masked off or out of bounds are left alone.
  %mask = vector.constant_mask [2] : vector<3xi1>
  %fill = vector.broadcast %seven : i32 to vector<3xi32>
  %column = vector.transfer_read %table[%c1, %c1], %seven {permutation_map = affine_map<(i, j) -> (i)>}
    : memref<3x4xi32>, vector<3xi32>
  vector.print %column : vector<3xi32>
  vector.maskedstore %table[%c0, %c1], %mask, %column : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  %lanes = arith.constant dense<[6, 1, 99]> : vector<3xi32>
  %gathered = vector.gather %table[%c0, %c0][%lanes], %mask, %fill
    : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %gathered : vector<3xi32>
  %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
  %expanded = vector.expandload %table[%c1, %c0], %ends, %fill
    : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %expanded : vector<3xi32>
  vector.compressstore %table[%c1, %c1], %ends, %gathered : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  %rows = vector.load %table[%c0, %c1] : memref<3x4xi32>, vector<3xi32>
  vector.print %rows : vector<3xi32>
  %all = vector.transfer_read %table[%c0, %c0], %seven {permutation_map = affine_map<(i, j) -> (j, i)>}
    : memref<3x4xi32>, vector<4x2xi32>
  vector.print %all : vector<4x2xi32>
  return
}
