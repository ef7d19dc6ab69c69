// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: func.func @conditionals(%arg0: i1, %arg1: i32, %arg2: index) {
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     "test.then"() : () -> ()
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %1 = scf.index_switch %arg2 {note} -> i32
//  CHECK-NEXT:   case -2 {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   default {
//  CHECK-NEXT:     scf.yield %0 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %2 = scf.execute_region -> i32 no_inline {
//  CHECK-NEXT:     cf.br ^bb1
//  CHECK-NEXT:   ^bb1:
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @conditionals(%c: i1, %x: i32, %n: index) {
  scf.if %c {
    "test.then"() : () -> ()
  } {note}
  %0 = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %x : i32 }
  %1 = scf.index_switch %n {note} -> i32
  case -2 { scf.yield %x : i32 }
  default { scf.yield %0 : i32 }
  %2 = scf.execute_region -> i32 no_inline {
    cf.br ^next
  ^next:
    scf.yield %1 : i32
  } {note}
  return
}

// -----

// CHECK-LABEL: func.func @loops(%arg0: i1, %arg1: i32, %arg2: index) {
//  CHECK-NEXT:   scf.for %arg3 = %arg2 to %arg2 step %arg2 {
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   %0 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2) -> (index) : i32 {
//  CHECK-NEXT:     scf.yield %arg4 : index
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %1 = scf.while (%arg3 = %arg1) : (i32) -> index {
//  CHECK-NEXT:     scf.condition(%arg0) %arg2 : index
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:   ^bb0(%arg3: index):
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   } attributes {note}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @loops(%c: i1, %x: i32, %n: index) {
  scf.for %i = %n to %n step %n {
  } {note}
  %0 = scf.for unsigned %i = %x to %x step %x iter_args(%a = %n) -> index : i32 {
    scf.yield %a : index
  }
  %1 = scf.while (%a = %x) : (i32) -> index {
    scf.condition(%c) %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %x : i32
  } attributes {note}
  return
}

// -----

// CHECK-LABEL: func.func @parallel(%arg0: f32, %arg1: index) {
//  CHECK-NEXT:   scf.parallel (%arg2, %arg3) = (%arg1, %arg1) to (%arg1, %arg1) step (%arg1, %arg1) {
//  CHECK-NEXT:     scf.reduce
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %0 = scf.parallel (%arg2) = (%arg1) to (%arg1) step (%arg1) init (%arg0) -> f32 {
//  CHECK-NEXT:     scf.reduce(%arg0 : f32) {
//  CHECK-NEXT:     ^bb0(%arg3: f32, %arg4: f32):
//  CHECK-NEXT:       scf.reduce.return %arg3 : f32
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @parallel(%x: f32, %n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @forall(%arg0: tensor<8xf32>, %arg1: tensor<1xf32>, %arg2: index) {
//  CHECK-NEXT:   scf.forall (%arg3, %arg4) in (4, %arg2) {
//  CHECK-NEXT:   } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
//  CHECK-NEXT:   %0 = scf.forall (%arg3) = (%arg2) to (8) step (2) shared_outs(%arg4 = %arg0) -> (tensor<8xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<8xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @forall(%t: tensor<8xf32>, %part: tensor<1xf32>, %n: index) {
  scf.forall (%i, %j) in (4, %n) {
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  %0 = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
