// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics -verify-diagnostics | FileCheck %s

// An empty range must not give a huge unsigned trip count.
// CHECK-LABEL: func.func @f
//       CHECK:   arith.maxsi
//       CHECK:   arith.divui
func.func @f(%bound: i4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %upper = arith.index_cast %bound : i4 to index
  scf.for %i = %c0 to %upper step %c1 {
    vector.print %i : index
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.unroll %target {factor = 2} : !transform.op<"scf.for">
    transform.yield
  }
}

// -----

// Each iteration loads what the previous one stored.
func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-note @below {{when applied to this op}}
  scf.for %i = %c0 to %c8 step %c1 {
    %y = memref.load %a[%i] : memref<16xf32>
    %z = arith.addf %y, %x : f32
    %next = arith.addi %i, %c1 : index
    memref.store %z, %a[%next] : memref<16xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{transform.loop.pipeline failed to apply}}
    %kernel = transform.loop.pipeline %target : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
}

// -----

// The second loop loads what a later iteration of the first stores.
func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-error @below {{operations cannot be fused}}
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<16xf32>
  }
  scf.for %i = %c0 to %c8 step %c1 {
    %next = arith.addi %i, %c1 : index
    %y = memref.load %a[%next] : memref<16xf32>
    vector.print %y : f32
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %loops:2 = transform.split_handle %target : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    %fused = transform.loop.fuse_sibling %loops#0 into %loops#1 : (!transform.any_op, !transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Jamming would load element 0 before the inner loop of the previous iteration has finished.
func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %y = memref.load %a[%c0] : memref<16xf32>
    scf.for %j = %c0 to %c8 step %c1 {
      %z = arith.addf %y, %x : f32
      memref.store %z, %a[%j] : memref<16xf32>
    }
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["memref.load"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.get_parent_op %target : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to unroll and jam}}
    transform.loop.unroll_and_jam %loop {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

// The call would pass its arguments in the old order.
func.func private @g(i32, i32)
func.func @f(%x: i32, %y: i32) {
  // expected-note @below {{call}}
  call @g(%x, %y) : (i32, i32) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.consumed}) {
    // expected-error @below {{its signature changes only with 'adjust_func_calls'}}
    %ops:2 = transform.func.replace_func_signature @g args_interchange = [1, 0] results_interchange = [] at %root : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
