// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// Both forwarded copies of %next hold the then value in the body.
// CHECK-LABEL: func.func @while_forwards_twice(%arg0: i32) -> i32 {
//  CHECK-NEXT:   scf.while : () -> () {
//  CHECK-NEXT:     %0 = "test.more"() : () -> i1
//  CHECK-NEXT:     scf.condition(%0)
//  CHECK-NEXT:   } do {
//  CHECK-NEXT:     %0 = "test.step"() : () -> i32
//  CHECK-NEXT:     "test.use"(%0, %0) : (i32, i32) -> ()
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %arg0 : i32
//  CHECK-NEXT: }
func.func @while_forwards_twice(%x: i32) -> i32 {
  %0:2 = scf.while : () -> (i32, i32) {
    %more = "test.more"() : () -> i1
    %next = scf.if %more -> i32 {
      %1 = "test.step"() : () -> i32
      scf.yield %1 : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%more) %next, %next : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    "test.use"(%a, %b) : (i32, i32) -> ()
    scf.yield
  }
  return %0#1 : i32
}

// -----

// These make two trips, one trip and many trips.
// CHECK-LABEL: func.func @ranges_beyond_the_sign_bit(%arg0: i8) {
//  CHECK-NEXT:   %c1_i8 = arith.constant 1 : i8
//  CHECK-NEXT:   %c100_i8 = arith.constant 100 : i8
//  CHECK-NEXT:   %c-100_i8 = arith.constant -100 : i8
//  CHECK-NEXT:   scf.for %arg1 = %c-100_i8 to %c100_i8 step %c100_i8 : i8 {
//  CHECK-NEXT:     "test.use"(%arg1) : (i8) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   "test.use"(%c1_i8) : (i8) -> ()
//  CHECK-NEXT:   %0 = arith.addi %arg0, %c-100_i8 overflow<nuw> : i8
//  CHECK-NEXT:   scf.for unsigned %arg1 = %arg0 to %0 step %c1_i8 : i8 {
//  CHECK-NEXT:     "test.use"(%arg1) : (i8) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @ranges_beyond_the_sign_bit(%n: i8) {
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %c-100 = arith.constant -100 : i8
  scf.for %i = %c-100 to %c100 step %c100 : i8 { "test.use"(%i) : (i8) -> () }
  scf.for unsigned %i = %c1 to %c100 step %c-100 : i8 { "test.use"(%i) : (i8) -> () }
  %far = arith.addi %n, %c-100 overflow<nuw> : i8
  scf.for unsigned %i = %n to %far step %c1 : i8 { "test.use"(%i) : (i8) -> () }
  return
}

// -----

// The tensor doubles on each trip, so it cannot be carried as a tensor<4xf32>.
// CHECK-LABEL: func.func @growing_tensor(%arg0: index, %arg1: tensor<4xf32>) -> tensor<?xf32> {
//  CHECK-NEXT:   %c1 = arith.constant 1 : index
//  CHECK-NEXT:   %cast = tensor.cast %arg1 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   %0 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %cast) -> (tensor<?xf32>) {
//  CHECK-NEXT:     %concat = tensor.concat dim(0) %arg3, %arg3 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
//  CHECK-NEXT:     scf.yield %concat : tensor<?xf32>
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<?xf32>
//  CHECK-NEXT: }
func.func @growing_tensor(%n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %cast) -> tensor<?xf32> {
    %1 = tensor.concat dim(0) %a, %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// Each insert goes to its own shared output, whatever their order and number.
// CHECK-LABEL: func.func @forall_one_trip(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
//  CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg2 into %arg1[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:   %inserted_slice_0 = tensor.insert_slice %arg2 into %arg0[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:   %inserted_slice_1 = tensor.insert_slice %arg2 into %inserted_slice[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:   return %inserted_slice_0, %inserted_slice_1 : tensor<4xf32>, tensor<4xf32>
//  CHECK-NEXT: }
func.func @forall_one_trip(%s: tensor<4xf32>, %t: tensor<4xf32>, %p: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%a = %s, %b = %t) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %b[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %p into %a[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %p into %b[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @forall_cast_with_crossed_inserts(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
//  CHECK-NEXT:   %0:2 = scf.forall (%arg4) in (4) shared_outs(%arg5 = %arg0, %arg6 = %arg1) -> (tensor<4xf32>, tensor<4xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg3 into %arg6[%arg4] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg2 into %arg5[%arg4] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   %cast = tensor.cast %0#0 : tensor<4xf32> to tensor<?xf32>
//  CHECK-NEXT:   return %cast, %0#1 : tensor<?xf32>, tensor<4xf32>
//  CHECK-NEXT: }
func.func @forall_cast_with_crossed_inserts(%s: tensor<4xf32>, %t: tensor<4xf32>, %p: tensor<1xf32>, %q: tensor<1xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
  %cast = tensor.cast %s : tensor<4xf32> to tensor<?xf32>
  %0:2 = scf.forall (%i) in (4) shared_outs(%a = %cast, %b = %t) -> (tensor<?xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %q into %b[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %p into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0#0, %0#1 : tensor<?xf32>, tensor<4xf32>
}

// -----

// The result for %a is unused, but %a is still the source of an insert into %b.
// CHECK-LABEL: func.func @forall_output_as_source(%arg0: tensor<1xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
//  CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
//  CHECK-NEXT:     scf.forall.in_parallel {
//  CHECK-NEXT:       tensor.parallel_insert_slice %arg0 into %arg3[%arg2] [1] [1] : tensor<1xf32> into tensor<4xf32>
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : tensor<4xf32>
//  CHECK-NEXT: }
func.func @forall_output_as_source(%s: tensor<1xf32>, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0:2 = scf.forall (%i) in (4) shared_outs(%a = %s, %b = %t) -> (tensor<1xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %b[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %0#1 : tensor<4xf32>
}
