// RUN: py-opt %s -lower-vector-mask | FileCheck %s

// CHECK-LABEL: func @transfers
//  CHECK-NEXT:   %[[READ:.*]] = vector.transfer_read %arg0[%arg1], %arg2, %arg3
//  CHECK-NEXT:   vector.transfer_write %[[READ]], %arg0[%arg1], %arg3
//  CHECK-NEXT:   vector.mask %arg3, %[[READ]] { vector.transfer_read
func.func @transfers(%base: memref<?xi32>, %i: index, %pad: i32, %mask: vector<2xi1>) -> vector<2xi32> {
  %0 = vector.mask %mask { vector.transfer_read %base[%i], %pad : memref<?xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  vector.mask %mask { vector.transfer_write %0, %base[%i] : vector<2xi32>, memref<?xi32> } : vector<2xi1>
  %1 = vector.mask %mask, %0 { vector.transfer_read %base[%i], %pad : memref<?xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %1 : vector<2xi32>
}

// CHECK-LABEL: func @gather_keeps_its_own_mask
//  CHECK-NEXT:   %[[BOTH:.*]] = arith.andi %arg3, %arg4
//  CHECK-NEXT:   vector.gather %arg0[%arg1] [%arg2], %[[BOTH]], %arg2
func.func @gather_keeps_its_own_mask(%base: memref<?xi32>, %i: index, %v: vector<2xi32>, %outer: vector<2xi1>, %inner: vector<2xi1>) -> vector<2xi32> {
  %0 = vector.mask %outer {
    vector.gather %base[%i][%v], %inner, %v : memref<?xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}
