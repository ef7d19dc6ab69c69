// RUN: py-opt %s -convert-vector-to-llvm -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @masked_off_elements_are_infinite
//       CHECK:   dense<0xFF800000>
//       CHECK:   dense<0x7F800000>
//       CHECK:   dense<-3.40282347E+38>
func.func @masked_off_elements_are_infinite(%v: vector<2xf32>, %mask: vector<2xi1>) -> (f32, f32, f32) {
  %0 = vector.mask %mask { vector.reduction <maximumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %1 = vector.mask %mask { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  %2 = vector.mask %mask { vector.reduction <maximumf>, %v fastmath<ninf> : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: func @column_is_masked_by_row_count
//       CHECK:   %[[ZERO:.*]] = arith.constant 0 : index
//       CHECK:   memref.dim %{{.*}}, %[[ZERO]]
func.func @column_is_masked_by_row_count(%base: memref<?x?xi32>, %i: index, %v: vector<2xi32>) {
  vector.transfer_write %v, %base[%i, %i] {permutation_map = affine_map<(r, c) -> (r)>} : vector<2xi32>, memref<?x?xi32>
  return
}

// CHECK-LABEL: func @strided_masked_access
//       CHECK:   llvm.intr.masked.gather
//       CHECK:   llvm.intr.masked.scatter
//       CHECK:   vector.compressstore
func.func @strided_masked_access(%base: memref<8xi32, strided<[?]>>, %i: index, %v: vector<2xi32>, %mask: vector<2xi1>) {
  %0 = vector.maskedload %base[%i], %mask, %v : memref<8xi32, strided<[?]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %base[%i], %mask, %0 : memref<8xi32, strided<[?]>>, vector<2xi1>, vector<2xi32>
  vector.compressstore %base[%i], %mask, %0 : memref<8xi32, strided<[?]>>, vector<2xi1>, vector<2xi32>
  return
}

// CHECK-LABEL: func @scalable_rows_are_not_unrolled
//  CHECK-NEXT:   vector.broadcast
func.func @scalable_rows_are_not_unrolled(%row: vector<2xi32>) -> vector<[2]x2xi32> {
  %0 = vector.broadcast %row : vector<2xi32> to vector<[2]x2xi32>
  return %0 : vector<[2]x2xi32>
}

// CHECK-LABEL: func @padded_rows_are_not_cast
//  CHECK-NEXT:   vector.type_cast
func.func @padded_rows_are_not_cast(%base: memref<2x3xf32>) -> memref<vector<2x3xf32>> {
  %0 = vector.type_cast %base : memref<2x3xf32> to memref<vector<2x3xf32>>
  return %0 : memref<vector<2x3xf32>>
}

// -----

func.func @too_many_elements(%a: vector<1024x1024xi8>) -> vector<1024x1024xi8> {
  // expected-error @+1 {{'vector.transpose' op needs 1048576 unrolled copies, but the limit is 262144}}
  %0 = vector.transpose %a, [1, 0] : vector<1024x1024xi8> to vector<1024x1024xi8>
  return %0 : vector<1024x1024xi8>
}
