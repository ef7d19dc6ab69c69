// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @pair(
// CHECK: vector.transfer_read
// CHECK-NEXT: scf.for {{.*}} iter_args
// CHECK-NOT: vector.transfer
// CHECK: scf.yield
// CHECK: vector.transfer_write
func.func @pair(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @lone_read(
// CHECK: vector.transfer_read
// CHECK: scf.for
func.func @lone_read(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.print %w : vector<4xi32>
  }
  return
}

// CHECK-LABEL: func @disjoint_pairs(
// CHECK-COUNT-2: vector.transfer_read
// CHECK: scf.yield
// CHECK-COUNT-2: vector.transfer_write
func.func @disjoint_pairs(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    %u = vector.transfer_read %m[%c4], %pad : memref<8xi32>, vector<4xi32>
    vector.transfer_write %u, %m[%c0] : vector<4xi32>, memref<8xi32>
    vector.transfer_write %w, %m[%c4] : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @read_beside_disjoint_write(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @read_beside_disjoint_write(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c4] : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @overlapping_write(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @overlapping_write(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c1] : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @other_access(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @other_access(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c0] : vector<4xi32>, memref<8xi32>
    memref.store %pad, %m[%c1] : memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @variant_index(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @variant_index(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%i], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%i] : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @write_before_read(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @write_before_read(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %ones = arith.constant dense<1> : vector<4xi32>
    vector.transfer_write %ones, %m[%c0] : vector<4xi32>, memref<8xi32>
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    vector.print %v : vector<4xi32>
  }
  return
}

// CHECK-LABEL: func @out_of_bounds_without_iterations(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @out_of_bounds_without_iterations(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%k] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @elementwise_use_of_padding(
// CHECK: vector.transfer_read
// CHECK-NEXT: scf.for {{.*}} iter_args
// CHECK-NOT: vector.transfer
// CHECK: scf.yield
// CHECK: vector.transfer_write
func.func @elementwise_use_of_padding(%m: memref<3xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<3xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c0] : vector<4xi32>, memref<3xi32>
  }
  return
}

// CHECK-LABEL: func @shuffle_of_padding(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @shuffle_of_padding(%m: memref<3xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<3xi32>, vector<4xi32>
    %w = vector.shuffle %v, %v [3, 0, 1, 2] : vector<4xi32>, vector<4xi32>
    vector.transfer_write %w, %m[%c0] : vector<4xi32>, memref<3xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.hoist_redundant_vector_transfers %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @known_iterations(
// CHECK: vector.transfer_read
// CHECK-NEXT: scf.for {{.*}} iter_args
// CHECK-NOT: vector.transfer
// CHECK: scf.yield
// CHECK: vector.transfer_write
func.func @known_iterations(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c0] : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @unknown_iterations(
// CHECK: scf.for
// CHECK: vector.transfer_read
func.func @unknown_iterations(%m: memref<8xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  scf.for %i = %c0 to %n step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    vector.transfer_write %w, %m[%c0] : vector<4xi32>, memref<8xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.hoist_redundant_vector_transfers %op {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @broadcast(
// CHECK: vector.extract
// CHECK-NEXT: iter_args(%[[ROW:.*]] = %{{.*}}) -> (vector<4xi32>)
// CHECK-NEXT: arith.addi %[[ROW]], %[[ROW]]
// CHECK: vector.broadcast
// CHECK-NEXT: return
func.func @broadcast(%a: vector<2x4xi32>, %n: index) -> vector<2x4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%rows = %a) -> vector<2x4xi32> {
    %v = vector.extract %rows[0] : vector<4xi32> from vector<2x4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    %b = vector.broadcast %w : vector<4xi32> to vector<2x4xi32>
    scf.yield %b : vector<2x4xi32>
  }
  return %r : vector<2x4xi32>
}

// CHECK-LABEL: func @broadcast_without_iterations(
// CHECK: vector.broadcast
// CHECK: arith.select
func.func @broadcast_without_iterations(%a: vector<2x4xi32>, %n: index) -> vector<2x4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%rows = %a) -> vector<2x4xi32> {
    %v = vector.extract %rows[0] : vector<4xi32> from vector<2x4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    %b = vector.broadcast %w : vector<4xi32> to vector<2x4xi32>
    scf.yield %b : vector<2x4xi32>
  }
  return %r : vector<2x4xi32>
}

// CHECK-LABEL: func @variant_position(
// CHECK: scf.for
// CHECK: vector.extract
func.func @variant_position(%a: vector<2x4xi32>, %n: index) -> vector<2x4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%rows = %a) -> vector<2x4xi32> {
    %v = vector.extract %rows[%i] : vector<4xi32> from vector<2x4xi32>
    %w = arith.addi %v, %v : vector<4xi32>
    %b = vector.broadcast %w : vector<4xi32> to vector<2x4xi32>
    scf.yield %b : vector<2x4xi32>
  }
  return %r : vector<2x4xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.hoist_redundant_vector_broadcasts %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
