// RUN: py-opt %s -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s | py-opt -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt -mlir-print-local-scope | FileCheck %s

// Every vector op, through custom and generic syntax.

// CHECK-LABEL: func @contract(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %[[ARG3]], %[[ARG3]], %[[ARG4]] {tag} : vector<4xf32>, vector<4xf32> into f32
//  CHECK-NEXT: return %[[V0]], %[[V1]] : vector<2x4xf32>, f32
func.func @contract(%v2x3: vector<2x3xf32>, %v3x4: vector<3x4xf32>, %v2x4: vector<2x4xf32>, %v4: vector<4xf32>, %x: f32) -> (vector<2x4xf32>, f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %v2x3, %v3x4, %v2x4 : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %v4, %v4, %x {tag} : vector<4xf32>, vector<4xf32> into f32
  return %0, %1 : vector<2x4xf32>, f32
}

// CHECK-LABEL: func @outerproduct(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.outerproduct %[[ARG0]], %[[ARG1]] : vector<2xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.outerproduct %[[ARG0]], %[[ARG2]], %[[ARG3]] {kind = #vector.kind<mul>} : vector<2xf32>, vector<[4]xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.outerproduct %[[ARG1]], %[[ARG4]], %[[ARG5]] {kind = #vector.kind<add>} : vector<4xf32>, f32
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : vector<2x4xf32>, vector<2x[4]xf32>, vector<4xf32>
func.func @outerproduct(%v2: vector<2xf32>, %v4: vector<4xf32>, %vs4: vector<[4]xf32>, %v2xs4: vector<2x[4]xf32>, %x: f32, %v4_b: vector<4xf32>) -> (vector<2x4xf32>, vector<2x[4]xf32>, vector<4xf32>) {
  %0 = vector.outerproduct %v2, %v4 : vector<2xf32>, vector<4xf32>
  %1 = vector.outerproduct %v2, %vs4, %v2xs4 {kind = #vector.kind<mul>} : vector<2xf32>, vector<[4]xf32>
  %2 = vector.outerproduct %v4, %x, %v4_b : vector<4xf32>, f32
  return %0, %1, %2 : vector<2x4xf32>, vector<2x[4]xf32>, vector<4xf32>
}

// CHECK-LABEL: func @reductions(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.reduction <add>, %[[ARG0]] : vector<4xf32> into f32
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.reduction <minimumf>, %[[ARG0]], %[[ARG1]] fastmath<nnan> : vector<4xf32> into f32
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.multi_reduction <mul>, %[[ARG2]], %[[ARG3]] [1] : vector<2x4xf32> to vector<2xf32>
//  CHECK-NEXT: %[[DEST:[^ :]+]], %[[ACCUMULATED_VALUE:[^ :]+]] = vector.scan <add>, %[[ARG2]], %[[ARG0]] {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.fma %[[ARG0]], %[[ARG0]], %[[ARG4]] : vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[DEST]], %[[ACCUMULATED_VALUE]], %[[V3]] : f32, f32, vector<2xf32>, vector<2x4xf32>, vector<4xf32>, vector<4xf32>
func.func @reductions(%v4: vector<4xf32>, %x: f32, %v2x4: vector<2x4xf32>, %v2: vector<2xf32>, %v4_b: vector<4xf32>) -> (f32, f32, vector<2xf32>, vector<2x4xf32>, vector<4xf32>, vector<4xf32>) {
  %0 = vector.reduction <add>, %v4 : vector<4xf32> into f32
  %1 = vector.reduction <minimumf>, %v4, %x fastmath<nnan> : vector<4xf32> into f32
  %2 = vector.multi_reduction <mul>, %v2x4, %v2 [1] : vector<2x4xf32> to vector<2xf32>
  %3:2 = vector.scan <add>, %v2x4, %v4 {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
  %4 = vector.fma %v4, %v4, %v4_b : vector<4xf32>
  return %0, %1, %2, %3#0, %3#1, %4 : f32, f32, vector<2xf32>, vector<2x4xf32>, vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @arranging(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.broadcast %[[ARG0]] : vector<1xf32> to vector<2x[4]xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.shape_cast %[[ARG1]] : vector<2x4xf32> to vector<8xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.bitcast %[[ARG2]] : vector<4xf32> to vector<2xi64>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.transpose %[[ARG1]], [1, 0] : vector<2x4xf32> to vector<4x2xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.shuffle %[[ARG3]], %[[ARG2]] [5, -1, 0] : vector<2xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V5:[^ :]+]] = vector.interleave %[[ARG4]], %[[ARG4]] : vector<f32> -> vector<2xf32>
//  CHECK-NEXT: %[[RES1:[^ :]+]], %[[RES2:[^ :]+]] = vector.deinterleave %[[ARG5]] : vector<[4]xf32> -> vector<[2]xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[RES1]], %[[RES2]] : vector<2x[4]xf32>, vector<8xf32>, vector<2xi64>, vector<4x2xf32>, vector<3xf32>, vector<2xf32>, vector<[2]xf32>, vector<[2]xf32>
func.func @arranging(%v1: vector<1xf32>, %v2x4: vector<2x4xf32>, %v4: vector<4xf32>, %v2: vector<2xf32>, %v: vector<f32>, %vs4: vector<[4]xf32>) -> (vector<2x[4]xf32>, vector<8xf32>, vector<2xi64>, vector<4x2xf32>, vector<3xf32>, vector<2xf32>, vector<[2]xf32>, vector<[2]xf32>) {
  %0 = vector.broadcast %v1 : vector<1xf32> to vector<2x[4]xf32>
  %1 = vector.shape_cast %v2x4 : vector<2x4xf32> to vector<8xf32>
  %2 = vector.bitcast %v4 : vector<4xf32> to vector<2xi64>
  %3 = vector.transpose %v2x4, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %4 = vector.shuffle %v2, %v4 [5, -1, 0] : vector<2xf32>, vector<4xf32>
  %5 = vector.interleave %v, %v : vector<f32> -> vector<2xf32>
  %6:2 = vector.deinterleave %vs4 : vector<[4]xf32> -> vector<[2]xf32>
  return %0, %1, %2, %3, %4, %5, %6#0, %6#1 : vector<2x[4]xf32>, vector<8xf32>, vector<2xi64>, vector<4x2xf32>, vector<3xf32>, vector<2xf32>, vector<[2]xf32>, vector<[2]xf32>
}

// CHECK-LABEL: func @elements(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]]:2 = vector.to_elements %[[ARG0]] : vector<2xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.from_elements %[[V0]]#1, %[[V0]]#0, %[[ARG1]] : vector<3x1xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.step : vector<[4]xindex>
//  CHECK-NEXT: %[[VSCALE:[^ :]+]] = vector.vscale
//  CHECK-NEXT: return %[[V1]], %[[V2]], %[[VSCALE]] : vector<3x1xf32>, vector<[4]xindex>, index
func.func @elements(%v2: vector<2xf32>, %x: f32) -> (vector<3x1xf32>, vector<[4]xindex>, index) {
  %0:2 = vector.to_elements %v2 : vector<2xf32>
  %1 = vector.from_elements %0#1, %0#0, %x : vector<3x1xf32>
  %2 = vector.step : vector<[4]xindex>
  %3 = vector.vscale
  return %1, %2, %3 : vector<3x1xf32>, vector<[4]xindex>, index
}

// CHECK-LABEL: func @parts(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.extract %[[ARG0]][%[[ARG1]], 3] : f32 from vector<2x4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.extract %[[ARG2]][] : f32 from vector<f32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.insert %[[ARG3]], %[[ARG0]] [%[[ARG1]]] : vector<4xf32> into vector<2x4xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x4xf32> to vector<1x2xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.insert_strided_slice %[[ARG4]], %[[ARG0]] {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
//  CHECK-NEXT: %[[V5:[^ :]+]] = vector.scalable.extract %[[ARG5]][2] : vector<2xf32> from vector<[4]xf32>
//  CHECK-NEXT: %[[V6:[^ :]+]] = vector.scalable.insert %[[ARG4]], %[[ARG5]][4] : vector<2xf32> into vector<[4]xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]] : f32, f32, vector<2x4xf32>, vector<1x2xf32>, vector<2x4xf32>, vector<2xf32>, vector<[4]xf32>
func.func @parts(%v2x4: vector<2x4xf32>, %i: index, %v: vector<f32>, %v4: vector<4xf32>, %v2: vector<2xf32>, %vs4: vector<[4]xf32>) -> (f32, f32, vector<2x4xf32>, vector<1x2xf32>, vector<2x4xf32>, vector<2xf32>, vector<[4]xf32>) {
  %0 = vector.extract %v2x4[%i, 3] : f32 from vector<2x4xf32>
  %1 = vector.extract %v[] : f32 from vector<f32>
  %2 = vector.insert %v4, %v2x4 [%i] : vector<4xf32> into vector<2x4xf32>
  %3 = vector.extract_strided_slice %v2x4 {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x4xf32> to vector<1x2xf32>
  %4 = vector.insert_strided_slice %v2, %v2x4 {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %5 = vector.scalable.extract %vs4[2] : vector<2xf32> from vector<[4]xf32>
  %6 = vector.scalable.insert %v2, %vs4[4] : vector<2xf32> into vector<[4]xf32>
  return %0, %1, %2, %3, %4, %5, %6 : f32, f32, vector<2x4xf32>, vector<1x2xf32>, vector<2x4xf32>, vector<2xf32>, vector<[4]xf32>
}

// CHECK-LABEL: func @masks(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.constant_mask [1, 4] : vector<2x[4]xi1>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.create_mask %[[ARG0]] : vector<i1>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.mask %[[ARG1]] { vector.reduction <add>, %[[ARG2]] : vector<4xf32> into f32 } : vector<4xi1> -> f32
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.mask %[[ARG1]], %[[ARG2]] { vector.transfer_read %[[ARG3]][%[[ARG0]]], %[[ARG4]] : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
//  CHECK-NEXT: vector.mask %[[ARG1]] { vector.transfer_write %[[ARG2]], %[[ARG3]][%[[ARG0]]] : vector<4xf32>, memref<?xf32> } {tag} : vector<4xi1>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.mask %[[ARG1]] { vector.yield %[[ARG2]] : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]] : vector<2x[4]xi1>, vector<i1>, f32, vector<4xf32>, vector<4xf32>
func.func @masks(%i: index, %m4: vector<4xi1>, %v4: vector<4xf32>, %bd: memref<?xf32>, %x: f32) -> (vector<2x[4]xi1>, vector<i1>, f32, vector<4xf32>, vector<4xf32>) {
  %0 = vector.constant_mask [1, 4] : vector<2x[4]xi1>
  %1 = vector.create_mask %i : vector<i1>
  %2 = vector.mask %m4 { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %3 = vector.mask %m4, %v4 { vector.transfer_read %bd[%i], %x : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m4 { vector.transfer_write %v4, %bd[%i] : vector<4xf32>, memref<?xf32> } {tag} : vector<4xi1>
  %4 = vector.mask %m4 { vector.yield %v4 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %0, %1, %2, %3, %4 : vector<2x[4]xi1>, vector<i1>, f32, vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @transfers(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:{{[^%]*}}%[[ARG6:[^ :]+]]:{{[^%]*}}%[[ARG7:[^ :]+]]:{{[^%]*}}%[[ARG8:[^ :]+]]:{{[^%]*}}%[[ARG9:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[ARG2]]], %[[ARG3]] : memref<?x?xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.transfer_read %[[ARG4]][%[[ARG1]], %[[ARG2]]], %[[ARG3]], %[[ARG5]] {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<?x?xf32>, vector<2x4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[ARG2]]], %[[ARG3]], %[[ARG6]] {permutation_map = affine_map<(d0, d1) -> (0, d0)>} : memref<?x?xf32>, vector<2x4xf32>
//  CHECK-NEXT: vector.transfer_write %[[ARG7]], %[[ARG0]][%[[ARG1]], %[[ARG2]]], %[[ARG6]] : vector<4xf32>, memref<?x?xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.transfer_write %[[ARG8]], %[[ARG4]][%[[ARG1]], %[[ARG2]]] : vector<f32>, tensor<?x?xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.type_cast %[[ARG9]] : memref<2x4xf32> to memref<2xvector<4xf32>>
//  CHECK-NEXT: %[[V5:[^ :]+]] = vector.transfer_read %[[V4]][%[[ARG1]]], %[[ARG7]] : memref<2xvector<4xf32>>, vector<2x4xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V5]] : vector<4xf32>, vector<2x4xf32>, vector<2x4xf32>, tensor<?x?xf32>, vector<2x4xf32>
func.func @transfers(%bdxd: memref<?x?xf32>, %i: index, %j: index, %x: f32, %tdxd: tensor<?x?xf32>, %m4x2: vector<4x2xi1>, %m4: vector<4xi1>, %v4: vector<4xf32>, %v: vector<f32>, %b2x4: memref<2x4xf32>) -> (vector<4xf32>, vector<2x4xf32>, vector<2x4xf32>, tensor<?x?xf32>, vector<2x4xf32>) {
  %0 = vector.transfer_read %bdxd[%i, %j], %x : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %tdxd[%i, %j], %x, %m4x2 {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<?x?xf32>, vector<2x4xf32>
  %2 = vector.transfer_read %bdxd[%i, %j], %x, %m4 {permutation_map = affine_map<(i, j) -> (0, i)>} : memref<?x?xf32>, vector<2x4xf32>
  vector.transfer_write %v4, %bdxd[%i, %j], %m4 : vector<4xf32>, memref<?x?xf32>
  %3 = vector.transfer_write %v, %tdxd[%i, %j] : vector<f32>, tensor<?x?xf32>
  %4 = vector.type_cast %b2x4 : memref<2x4xf32> to memref<2xvector<4xf32>>
  %5 = vector.transfer_read %4[%i], %v4 : memref<2xvector<4xf32>>, vector<2x4xf32>
  return %0, %1, %2, %3, %5 : vector<4xf32>, vector<2x4xf32>, vector<2x4xf32>, tensor<?x?xf32>, vector<2x4xf32>
}

// CHECK-LABEL: func @loads_and_stores(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:{{[^%]*}}%[[ARG2:[^ :]+]]:{{[^%]*}}%[[ARG3:[^ :]+]]:{{[^%]*}}%[[ARG4:[^ :]+]]:{{[^%]*}}%[[ARG5:[^ :]+]]:
//  CHECK-NEXT: %[[V0:[^ :]+]] = vector.load %[[ARG0]][%[[ARG1]]] {alignment = 16 : i64, nontemporal = true} : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: vector.store %[[ARG2]], %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
//  CHECK-NEXT: %[[V1:[^ :]+]] = vector.maskedload %[[ARG0]][%[[ARG1]]], %[[ARG3]], %[[ARG2]] : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: vector.maskedstore %[[ARG0]][%[[ARG1]]], %[[ARG3]], %[[ARG2]] : memref<?xf32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: %[[V2:[^ :]+]] = vector.expandload %[[ARG0]][%[[ARG1]]], %[[ARG3]], %[[ARG2]] : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: vector.compressstore %[[ARG0]][%[[ARG1]]], %[[ARG3]], %[[ARG2]] : memref<?xf32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: %[[V3:[^ :]+]] = vector.gather %[[ARG4]][%[[ARG1]]] [%[[ARG5]]], %[[ARG3]], %[[ARG2]] : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
//  CHECK-NEXT: vector.scatter %[[ARG0]][%[[ARG1]]] [%[[ARG5]]], %[[ARG3]], %[[ARG2]] : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
//  CHECK-NEXT: %[[V4:[^ :]+]] = vector.scatter %[[ARG4]][%[[ARG1]]] [%[[ARG5]]], %[[ARG3]], %[[ARG2]] : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
//  CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]] : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>
func.func @loads_and_stores(%bd: memref<?xf32>, %i: index, %v4: vector<4xf32>, %m4: vector<4xi1>, %td: tensor<?xf32>, %n4: vector<4xi32>) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>) {
  %0 = vector.load %bd[%i] {alignment = 16 : i64, nontemporal = true} : memref<?xf32>, vector<4xf32>
  vector.store %v4, %bd[%i] {nontemporal = false} : memref<?xf32>, vector<4xf32>
  %1 = vector.maskedload %bd[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %bd[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %bd[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %bd[%i], %m4, %v4 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %td[%i] [%n4], %m4, %v4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %bd[%i] [%n4], %m4, %v4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.scatter %td[%i] [%n4], %m4, %v4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  return %0, %1, %2, %3, %4 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, tensor<?xf32>
}

// CHECK-LABEL: func @print(
//  CHECK-SAME: %[[ARG0:[^ :]+]]:{{[^%]*}}%[[ARG1:[^ :]+]]:
//  CHECK-NEXT: vector.print %[[ARG0]] : vector<4xf32>
//  CHECK-NEXT: vector.print %[[ARG1]] : index punctuation <comma>
//  CHECK-NEXT: vector.print punctuation <open>
//  CHECK-NEXT: vector.print str "done"
//  CHECK-NEXT: vector.print
//  CHECK-NEXT: return
func.func @print(%v4: vector<4xf32>, %i: index) {
  vector.print %v4 : vector<4xf32>
  vector.print %i : index punctuation <comma>
  vector.print punctuation <open>
  vector.print str "done"
  vector.print
  return
}
