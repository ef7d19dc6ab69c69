// mlir-opt 22 writes in place, or omits the copy, in each of these functions.
// RUN: py-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map" | FileCheck %s

ml_program.global private mutable @counter(dense<0> : tensor<4xi32>) : tensor<4xi32>

// CHECK-LABEL: func @partial_output
//       CHECK:   memref.copy %arg1
//       CHECK:   linalg.generic
func.func @partial_output(%source: tensor<2xi32>, %t: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]}
      ins(%source : tensor<2xi32>) outs(%t : tensor<4xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<4xi32>
  return %r, %t : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @write_one_row
//       CHECK:   memref.copy %arg0
//       CHECK:   vector.transfer_write
func.func @write_one_row(%t: tensor<2x2xi32>, %row: vector<2xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %row, %t[%c0, %c0] : vector<2xi32>, tensor<2x2xi32>
  return %r, %t : tensor<2x2xi32>, tensor<2x2xi32>
}

// CHECK-LABEL: func @affine_loop
//       CHECK:   affine.for
//       CHECK:     memref.copy %arg0
func.func @affine_loop(%t: tensor<4xi32>, %j: index, %x: i32) {
  affine.for %i = 0 to 4 {
    %r = tensor.insert %x into %t[%i] : tensor<4xi32>
    %element = tensor.extract %r[%j] : tensor<4xi32>
    vector.print %element : i32
  }
  return
}

// CHECK-LABEL: func @write_in_later_block
//       CHECK:   memref.copy %arg0
func.func @write_in_later_block(%t: tensor<4xi32>, %i: index, %x: i32) -> (tensor<4xi32>, i32) {
  cf.br ^next
^next:
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  %old = tensor.extract %t[%i] : tensor<4xi32>
  return %r, %old : tensor<4xi32>, i32
}

// CHECK-LABEL: func @write_switch_result
//       CHECK:   memref.copy
//       CHECK:   memref.store
func.func @write_switch_result(%t: tensor<4xi32>, %i: index, %x: i32) -> (tensor<4xi32>, i32) {
  %chosen = scf.index_switch %i -> tensor<4xi32>
  default {
    scf.yield %t : tensor<4xi32>
  }
  %r = tensor.insert %x into %chosen[%i] : tensor<4xi32>
  %old = tensor.extract %t[%i] : tensor<4xi32>
  return %r, %old : tensor<4xi32>, i32
}

// CHECK-LABEL: func @return_constant
//       CHECK:   memref.copy
func.func @return_constant() -> tensor<4xi32> {
  %t = arith.constant dense<1> : tensor<4xi32>
  return %t : tensor<4xi32>
}

func.func @write_returned_constant(%i: index, %x: i32) -> tensor<4xi32> {
  %t = call @return_constant() : () -> tensor<4xi32>
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @return_twice(%x: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %t = tensor.splat %x : tensor<4xi32>
  return %t, %t : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @write_one_of_two_results
//       CHECK:   memref.copy
func.func @write_one_of_two_results(%i: index, %x: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %t, %u = call @return_twice(%x) : (i32) -> (tensor<4xi32>, tensor<4xi32>)
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %r, %u : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @yield_constant
//       CHECK:   memref.get_global
//       CHECK:   memref.copy
//       CHECK:   scf.yield
func.func @yield_constant(%t: tensor<4xi32>, %n: index, %x: i32) -> tensor<4xi32> {
  %last = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<4xi32> {
    %constant = arith.constant dense<2> : tensor<4xi32>
    scf.yield %constant : tensor<4xi32>
  }
  %r = tensor.insert %x into %last[%n] : tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @swap_shared_outputs
//       CHECK:   scf.forall
//       CHECK:     memref.alloc
func.func @swap_shared_outputs(%t: tensor<4xi32>, %u: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = scf.forall (%i) in (4) shared_outs(%a = %t, %b = %u) -> (tensor<4xi32>, tensor<4xi32>) {
    %x = tensor.extract_slice %a[%i] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %y = tensor.extract_slice %b[%i] [1] [1] : tensor<4xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %b[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %y into %a[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func @read_global_after_store
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   memref.load %[[COPY]]
func.func @read_global_after_store(%t: tensor<4xi32>, %i: index) -> i32 {
  %old = ml_program.global_load @counter : tensor<4xi32>
  ml_program.global_store @counter = %t : tensor<4xi32>
  %x = tensor.extract %old[%i] : tensor<4xi32>
  return %x : i32
}
