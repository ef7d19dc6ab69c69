// RUN: py-opt %s -convert-scf-to-cf -split-input-file -verify-diagnostics | FileCheck %s
// RUN: py-opt %s -convert-scf-to-cf=allow-pattern-rollback=false -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @for
//  CHECK-NEXT:   cf.br ^bb1(%arg0, %arg2 : index, f32)
//  CHECK-NEXT: ^bb1(%0: index, %1: f32):
//  CHECK-NEXT:   %2 = arith.cmpi slt, %0, %arg1
//  CHECK-NEXT:   cf.cond_br %2, ^bb2, ^bb3
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   %3 = arith.addf %1, %1
//  CHECK-NEXT:   %4 = arith.addi %0, %arg1
//  CHECK-NEXT:   cf.br ^bb1(%4, %3 : index, f32)
//       CHECK:   arith.cmpi ult
//       CHECK:   return %1
func.func @for(%a: index, %b: index, %x: f32) -> f32 {
  %r = scf.for %i = %a to %b step %b iter_args(%y = %x) -> f32 {
    %sum = arith.addf %y, %y : f32
    scf.yield %sum : f32
  }
  scf.for unsigned %i = %a to %b step %b {}
  return %r : f32
}

// CHECK-LABEL: func @if
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//       CHECK:   cf.br ^bb3(%arg1 : f32)
//       CHECK:   cf.br ^bb3(%arg2 : f32)
//       CHECK:   cf.cond_br %arg0, ^bb5, ^bb6
//       CHECK:   return %0
func.func @if(%c: i1, %x: f32, %y: f32) -> f32 {
  %r = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %y : f32 }
  scf.if %c {}
  return %r : f32
}

// CHECK-LABEL: func @while
//       CHECK:   cf.cond_br %arg0, ^bb1(%0 : f32), ^bb2
//       CHECK:   cf.cond_br %arg0, ^bb4(%1 : f32), ^bb5
//       CHECK:   %3 = arith.negf %2
//  CHECK-NEXT:   cf.br ^bb3(%3 : f32)
//       CHECK:   return %1
func.func @while(%c: i1, %x: f32) -> f32 {
  %forwarded = scf.while (%y = %x) : (f32) -> f32 { scf.condition(%c) %y : f32 } do {
  ^bb0(%z: f32):
    scf.yield %z : f32
  }
  %r = scf.while (%y = %forwarded) : (f32) -> f32 { scf.condition(%c) %y : f32 } do {
  ^bb0(%z: f32):
    %negated = arith.negf %z : f32
    scf.yield %negated : f32
  }
  return %r : f32
}

// CHECK-LABEL: func @execute_region
//       CHECK:   cf.cond_br %arg0, ^bb2, ^bb3
//       CHECK:   cf.br ^bb4(%arg1 : f32)
//       CHECK:   cf.br ^bb4(%arg2 : f32)
//       CHECK:   return %0
func.func @execute_region(%c: i1, %x: f32, %y: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : f32
  ^right:
    scf.yield %y : f32
  }
  return %r : f32
}

// The selector is truncated only if it is known to fit in i32.
// CHECK-LABEL: func @index_switch
//       CHECK:   cf.switch %{{.*}} : i64
//       CHECK:   cf.switch %{{.*}} : i32
//       CHECK:   cf.switch %{{.*}} : i64
//       CHECK:     4294967297: ^bb
func.func @index_switch(%wide: index, %small: i32) {
  scf.index_switch %wide case 1 { scf.yield } default {}
  %narrow = arith.index_cast %small : i32 to index
  scf.index_switch %narrow case 1 { scf.yield } default {}
  scf.index_switch %narrow case 4294967297 { scf.yield } default {}
  return
}

// CHECK-LABEL: func @parallel
//       CHECK: ^bb1(%0: index, %1: f32):
//       CHECK: ^bb3(%3: index, %4: f32):
//       CHECK:   %6 = arith.mulf %4, %arg1
//       CHECK:   cf.br ^bb3(%7, %6 : index, f32)
//       CHECK:   cf.br ^bb1(%8, %4 : index, f32)
//       CHECK:   return %1
func.func @parallel(%n: index, %x: f32) -> f32 {
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%lhs: f32, %rhs: f32):
      %product = arith.mulf %lhs, %rhs : f32
      scf.reduce.return %product : f32
    }
  }
  return %r : f32
}

// CHECK-LABEL: func @forall
//       CHECK:   arith.cmpi slt, %0, %c4
//       CHECK:   memref.store %0, %arg0[%0]
func.func @forall(%m: memref<4xindex>) {
  scf.forall (%i) in (4) { memref.store %i, %m[%i] : memref<4xindex> }
  return
}

// -----

func.func @forall_with_shared_outputs(%t: tensor<4xf32>) {
  // expected-error @+1 {{failed to legalize operation 'scf.forall' that was explicitly marked illegal}}
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> { scf.forall.in_parallel {} }
  return
}
