// RUN: py-opt %s -convert-vector-to-scf='full-unroll lower-scalable' | FileCheck %s

// CHECK-LABEL: func @transfer_in_mask_region_stays
//  CHECK-NEXT:   vector.mask %{{.*}} { vector.transfer_write {{.*}} : vector<2x2xi32>
func.func @transfer_in_mask_region_stays(%base: memref<4x4xi32>, %i: index, %tile: vector<2x2xi32>, %mask: vector<2x2xi1>) {
  vector.mask %mask { vector.transfer_write %tile, %base[%i, %i] : vector<2x2xi32>, memref<4x4xi32> } : vector<2x2xi1>
  return
}

// An out-of-bounds row is padding, and not the row of %dest.
// CHECK-LABEL: func @inserted_read_keeps_padding
//       CHECK:   %[[PADDING:.*]] = vector.broadcast
//       CHECK:   } else {
//  CHECK-NEXT:     scf.yield %[[PADDING]]
func.func @inserted_read_keeps_padding(%base: memref<?x2xi32>, %i: index, %pad: i32, %dest: vector<3x1x2xi32>) -> vector<3x1x2xi32> {
  %0 = vector.transfer_read %base[%i, %i], %pad : memref<?x2xi32>, vector<1x2xi32>
  %1 = vector.insert %0, %dest[1] : vector<1x2xi32> into vector<3x1x2xi32>
  return %1 : vector<3x1x2xi32>
}

// CHECK-LABEL: func @mask_size_is_clamped
//       CHECK:   %[[ROWS:.*]] = arith.minsi
//       CHECK:   scf.for %{{.*}} = %{{.*}} to %[[ROWS]]
func.func @mask_size_is_clamped(%base: memref<?x?xi32>, %i: index, %columns: vector<2x[2]xi32>) {
  %rows = vector.transpose %columns, [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
  %mask = vector.create_mask %i, %i : vector<[2]x2xi1>
  vector.transfer_write %rows, %base[%i, %i], %mask {in_bounds = [true, true]} : vector<[2]x2xi32>, memref<?x?xi32>
  return
}
