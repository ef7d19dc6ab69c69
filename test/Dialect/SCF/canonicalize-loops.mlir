// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// CHECK-LABEL: func.func @trip_counts(%arg0: index) {
//  CHECK-NEXT:   %c2 = arith.constant 2 : index
//  CHECK-NEXT:   %c5 = arith.constant 5 : index
//  CHECK-NEXT:   "test.once"(%c2) : (index) -> ()
//  CHECK-NEXT:   scf.for %arg1 = %c2 to %c5 step %c2 {
//  CHECK-NEXT:     "test.twice"(%arg1) : (index) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @trip_counts(%n: index) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c4 to %c2 step %n { "test.never"(%i) : (index) -> () }
  scf.for %i = %n to %n step %c2 { "test.never"(%i) : (index) -> () }
  scf.for %i = %c2 to %c4 step %c2 { "test.once"(%i) : (index) -> () }
  scf.for %i = %c2 to %c5 step %c2 { "test.twice"(%i) : (index) -> () }
  return
}

// -----

// The distance is known only if the sum cannot wrap in the loop's own signedness.
// CHECK-LABEL: func.func @relative_bounds(%arg0: i32) {
//  CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
//  CHECK-NEXT:   %0 = arith.addi %arg0, %c1_i32 overflow<nsw> : i32
//  CHECK-NEXT:   "test.signed"(%arg0) : (i32) -> ()
//  CHECK-NEXT:   scf.for unsigned %arg1 = %arg0 to %0 step %c1_i32 : i32 {
//  CHECK-NEXT:     "test.unsigned"(%arg1) : (i32) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @relative_bounds(%n: i32) {
  %c1 = arith.constant 1 : i32
  %next = arith.addi %n, %c1 overflow<nsw> : i32
  scf.for %i = %n to %next step %c1 : i32 { "test.signed"(%i) : (i32) -> () }
  scf.for unsigned %i = %n to %next step %c1 : i32 { "test.unsigned"(%i) : (i32) -> () }
  return
}

// -----

// The second loop may make no trip.
// CHECK-LABEL: func.func @empty_bodies(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32) {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %arg2, %0 : i32, i32
//  CHECK-NEXT: }
func.func @empty_bodies(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %0 = scf.for %i = %c1 to %c9 step %c1 iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  %1 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  return %0, %1 : i32, i32
}

// -----

// %a and %b swap equal values, while %c and %d swap different ones.
// CHECK-LABEL: func.func @invariant_cycle(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32) {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0:2 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (i32, i32) {
//  CHECK-NEXT:     scf.yield %arg5, %arg4 : i32, i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %arg1, %0#0 : i32, i32
//  CHECK-NEXT: }
func.func @invariant_cycle(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %0:4 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %x, %c = %x, %d = %y) -> (i32, i32, i32, i32) {
    scf.yield %b, %a, %d, %c : i32, i32, i32, i32
  }
  return %0#0, %0#2 : i32, i32
}

// -----

// CHECK-LABEL: func.func @carried_cast(%arg0: index, %arg1: tensor<4xf32>, %arg2: f32) -> tensor<?xf32> {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %0 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (tensor<4xf32>) {
//  CHECK-NEXT:     %inserted = tensor.insert %arg2 into %arg4[%arg3] : tensor<4xf32>
//  CHECK-NEXT:     scf.yield %inserted : tensor<4xf32>
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast : tensor<?xf32>
//  CHECK-NEXT: }
func.func @carried_cast(%n: index, %t: tensor<4xf32>, %x: f32) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %cast) -> tensor<?xf32> {
    %1 = tensor.insert %x into %a[%i] : tensor<?xf32>
    scf.yield %1 : tensor<?xf32>
  } {note}
  return %0 : tensor<?xf32>
}

// -----

// Only the forwarded condition is known in the body.
// CHECK-LABEL: func.func @while_condition() {
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   %0 = scf.while : () -> i1 {
//  CHECK-NEXT:     %1:2 = "test.flags"() : () -> (i1, i1)
//  CHECK-NEXT:     scf.condition(%1#0) %1#1 : i1
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:   ^bb0(%arg0: i1):
//  CHECK-NEXT:     "test.use"(%true, %arg0) : (i1, i1) -> ()
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @while_condition() {
  %0:2 = scf.while : () -> (i1, i1) {
    %1:2 = "test.flags"() : () -> (i1, i1)
    scf.condition(%1#0) %1#0, %1#1 : i1, i1
  } do {
  ^bb0(%a: i1, %b: i1):
    "test.use"(%a, %b) : (i1, i1) -> ()
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: func.func @while_comparison(%arg0: i32) {
//  CHECK-NEXT:   %false = arith.constant false
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   %0 = scf.while : () -> i32 {
//  CHECK-NEXT:     %1 = "test.value"() : () -> i32
//  CHECK-NEXT:     %2 = arith.cmpi slt, %1, %arg0 : i32
//  CHECK-NEXT:     scf.condition(%2) %1 : i32
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:   ^bb0(%arg1: i32):
//  CHECK-NEXT:     %1 = arith.cmpi ult, %arg1, %arg0 : i32
//  CHECK-NEXT:     "test.use"(%true, %false, %1) : (i1, i1, i1) -> ()
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @while_comparison(%limit: i32) {
  %0 = scf.while : () -> i32 {
    %x = "test.value"() : () -> i32
    %more = arith.cmpi slt, %x, %limit : i32
    scf.condition(%more) %x : i32
  } do {
  ^bb0(%a: i32):
    %same = arith.cmpi slt, %a, %limit : i32
    %inverse = arith.cmpi sge, %a, %limit : i32
    %other = arith.cmpi ult, %a, %limit : i32
    "test.use"(%same, %inverse, %other) : (i1, i1, i1) -> ()
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: func.func @while_permutation(%arg0: i32, %arg1: f32) -> (f32, i32) {
//  CHECK-NEXT:   %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, f32) -> (i32, f32) {
//  CHECK-NEXT:     %1 = "test.more"() : () -> i1
//  CHECK-NEXT:     scf.condition(%1) %arg2, %arg3 : i32, f32
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:   ^bb0(%arg2: i32, %arg3: f32):
//  CHECK-NEXT:     %1:2 = "test.step"(%arg2, %arg3) : (i32, f32) -> (i32, f32)
//  CHECK-NEXT:     scf.yield %1#0, %1#1 : i32, f32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0#1, %0#0 : f32, i32
//  CHECK-NEXT: }
func.func @while_permutation(%x: i32, %y: f32) -> (f32, i32) {
  %0:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
    %more = "test.more"() : () -> i1
    scf.condition(%more) %b, %a : f32, i32
  } do {
  ^bb0(%b: f32, %a: i32):
    %1:2 = "test.step"(%a, %b) : (i32, f32) -> (i32, f32)
    scf.yield %1#0, %1#1 : i32, f32
  }
  return %0#0, %0#1 : f32, i32
}

// -----

// CHECK-LABEL: func.func @while_guarded_work(%arg0: i32) -> i32 {
//  CHECK-NEXT:   %0 = scf.while (%arg1 = %arg0) : (i32) -> i32 {
//  CHECK-NEXT:     %1 = "test.more"() : () -> i1
//  CHECK-NEXT:     scf.condition(%1) %arg1 : i32
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:   ^bb0(%arg1: i32):
//  CHECK-NEXT:     %1 = "test.step"(%arg1) : (i32) -> i32
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @while_guarded_work(%x: i32) -> i32 {
  %0 = scf.while (%a = %x) : (i32) -> i32 {
    %more = "test.more"() : () -> i1
    %1 = scf.if %more -> i32 {
      %2 = "test.step"(%a) : (i32) -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%more) %1 : i32
  } do {
  ^bb0(%b: i32):
    scf.yield %b : i32
  }
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @while_work_on_exit() {
//  CHECK-NEXT:   scf.while : () -> () {
//  CHECK-NEXT:     %0 = "test.more"() : () -> i1
//  CHECK-NEXT:     scf.if %0 {
//  CHECK-NEXT:       "test.step"() : () -> ()
//  CHECK-NEXT:     } else {
//  CHECK-NEXT:       "test.exit"() : () -> ()
//  CHECK-NEXT:     }
//  CHECK-NEXT:     scf.condition(%0)
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @while_work_on_exit() {
  scf.while : () -> () {
    %more = "test.more"() : () -> i1
    scf.if %more { "test.step"() : () -> () } else { "test.exit"() : () -> () }
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: func.func @parallel_dimensions(%arg0: index, %arg1: f32, %arg2: f32) -> f32 {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   scf.parallel (%arg3) = (%c1) to (%arg0) step (%c1) {
//  CHECK-NEXT:     "test.use"(%c1, %arg3) : (index, index) -> ()
//  CHECK-NEXT:     scf.reduce
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %0 = arith.subf %arg1, %arg2 : f32
//  CHECK-NEXT:   return %0 : f32
//  CHECK-NEXT: }
func.func @parallel_dimensions(%n: index, %x: f32, %y: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c2) to (%n, %c2) step (%c1, %c1) { "test.never"() : () -> () }
  scf.parallel (%i, %j) = (%c1, %c1) to (%c2, %n) step (%c1, %c1) { "test.use"(%i, %j) : (index, index) -> () }
  %0 = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%x) -> f32 {
    scf.reduce(%y : f32) {
    ^bb0(%a: f32, %b: f32):
      %1 = arith.subf %a, %b : f32
      scf.reduce.return %1 : f32
    }
  }
  return %0 : f32
}

// -----

// The second nest is triangular.
// CHECK-LABEL: func.func @parallel_nests(%arg0: index) {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   scf.parallel (%arg1, %arg2) = (%c1, %c1) to (%arg0, %arg0) step (%c1, %c1) {
//  CHECK-NEXT:     "test.use"(%arg1, %arg2) : (index, index) -> ()
//  CHECK-NEXT:     scf.reduce
//  CHECK-NEXT:   }
//  CHECK-NEXT:   scf.parallel (%arg1) = (%c1) to (%arg0) step (%c1) {
//  CHECK-NEXT:     scf.parallel (%arg2) = (%c1) to (%arg1) step (%c1) {
//  CHECK-NEXT:       "test.use"(%arg1, %arg2) : (index, index) -> ()
//  CHECK-NEXT:       scf.reduce
//  CHECK-NEXT:     }
//  CHECK-NEXT:     scf.reduce
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @parallel_nests(%n: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c1) to (%n) step (%c1) {
    scf.parallel (%j) = (%c1) to (%n) step (%c1) { "test.use"(%i, %j) : (index, index) -> () }
  }
  scf.parallel (%i) = (%c1) to (%n) step (%c1) {
    scf.parallel (%j) = (%c1) to (%i) step (%c1) { "test.use"(%i, %j) : (index, index) -> () }
  }
  return
}

// -----

// A dimension that is mapped to a device stays, although its variable is known.
// CHECK-LABEL: func.func @forall_dimensions(%arg0: index) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   scf.forall (%arg1) in (8) {
//  CHECK-NEXT:     "test.use"(%c0, %arg1) : (index, index) -> ()
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   scf.forall (%arg1) in (1) {
//  CHECK-NEXT:     "test.use"(%c0) : (index) -> ()
//  CHECK-NEXT:   } {mapping = [#gpu.block<x>]}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @forall_dimensions(%n: index) {
  %c8 = arith.constant 8 : index
  scf.forall (%i, %j) in (0, %n) { "test.never"() : () -> () }
  scf.forall (%i, %j) in (1, %c8) { "test.use"(%i, %j) : (index, index) -> () } {note}
  scf.forall (%i) in (1) { "test.use"(%i) : (index) -> () } {mapping = [#gpu.block<x>]}
  return
}

// -----

// Nothing is inserted into %a, and the result for %c is unused.
// CHECK-LABEL: func.func @forall_idle_outputs(%arg0: tensor<?xf32>, %arg1: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
//  CHECK-NEXT:   %c0 = arith.constant 0 : index
//  CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<?xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<?xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
//  CHECK-NEXT:   return %arg0, %0, %dim : tensor<?xf32>, tensor<?xf32>, index
//  CHECK-NEXT: }
func.func @forall_idle_outputs(%t: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %0:3 = scf.forall (%i) in (4) shared_outs(%a = %t, %b = %t, %c = %t) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %b[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %c[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  } {note}
  %c0 = arith.constant 0 : index
  %size = tensor.dim %0#1, %c0 : tensor<?xf32>
  return %0#0, %0#1, %size : tensor<?xf32>, tensor<?xf32>, index
}

// -----

// CHECK-LABEL: func.func @forall_cast(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) -> tensor<?xf32> {
//  CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
//  CHECK-NEXT:     %cast_0 = tensor.cast %arg3 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:     "test.use"(%cast_0) : (tensor<?xf32>) -> ()
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast : tensor<?xf32>
//  CHECK-NEXT: }
func.func @forall_cast(%t: tensor<4xf32>, %part: tensor<1xf32>) -> tensor<?xf32> {
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (4) shared_outs(%a = %cast) -> tensor<?xf32> {
    "test.use"(%a) : (tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @forall_sharpening_cast(%arg0: tensor<?xf32>, %arg1: tensor<1xf32>) -> tensor<4xf32> {
//  CHECK-NEXT:   %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
//  CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %cast) -> (tensor<4xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<4xf32>
//  CHECK-NEXT: }
func.func @forall_sharpening_cast(%t: tensor<?xf32>, %part: tensor<1xf32>) -> tensor<4xf32> {
  %cast = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  %0 = scf.forall (%i) in (4) shared_outs(%a = %cast) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %0 : tensor<4xf32>
}
