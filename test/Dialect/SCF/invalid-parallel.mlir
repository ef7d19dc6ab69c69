// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @bound_count(%n: index) {
  // expected-error @below {{custom op 'scf.parallel' expected 1 operands}}
  scf.parallel (%i) = (%n, %n) to (%n) step (%n) {}
  return
}

// -----

func.func @no_dimension() {
  // expected-error @below {{'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @zero_step(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @variable_count(%n: index) {
  // expected-error @below {{'scf.parallel' op expects the same number of induction variables: 0 as bound and step values: 1}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ scf.reduce }) : (index, index, index) -> ()
  return
}

// -----

func.func @missing_bound(%n: index) {
  // expected-error @below {{'scf.parallel' op expects the same number of induction variables: 1 as bound and step values: 0}}
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({ ^bb0(%i: index): scf.reduce }) : (index, index) -> ()
  return
}

// -----

func.func @variable_type(%n: index) {
  // expected-error @below {{'scf.parallel' op expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ ^bb0(%i: i32): scf.reduce }) : (index, index, index) -> ()
  return
}

// -----

func.func @terminator(%n: index) {
  // expected-error @below {{'scf.parallel' op expects body to terminate with 'scf.reduce'}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // expected-note @below {{terminator here}}
    scf.yield
  }
  return
}

// -----

func.func @reduction_count(%n: index) {
  // expected-error @below {{'scf.parallel' op expects number of results: 1 to be the same as number of reductions: 0}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {}
  return
}

// -----

func.func @init_count(%n: index) {
  // expected-error @below {{'scf.parallel' op expects number of results: 0 to be the same as number of initial values: 1}}
  "scf.parallel"(%n, %n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({ ^bb0(%i: index): scf.reduce }) : (index, index, index, index) -> ()
  return
}

// -----

func.func @reduced_type(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @below {{'scf.reduce' op expects type of 0-th reduction operand: 'f32' to be the same as the 0-th result type: 'index'}}
    scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32): scf.reduce.return %a : f32 }
  }
  return
}

// -----

func.func @region_count(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // expected-error @below {{'scf.reduce' op expects number of reduction regions: 0 to be the same as number of reduction operands: 1}}
    scf.reduce(%n : index)
  }
  return
}

// -----

func.func @reduction_arguments(%n: index) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @below {{'scf.reduce' op expected two block arguments with type 'index' in the 0-th reduction region}}
    scf.reduce(%n : index) { ^bb0(%a: index): scf.reduce.return %a : index }
  }
  return
}

// -----

func.func @reduction_terminator(%n: index) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @below {{'scf.reduce' op reduction bodies must be terminated with an 'scf.reduce.return' op}}
    scf.reduce(%n : index) { ^bb0(%a: index, %b: index): "test.end"() : () -> () }
  }
  return
}

// -----

func.func @returned_type(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @below {{'scf.reduce.return' op must have type 'index' (the type of the reduction inputs)}}
    scf.reduce(%n : index) { ^bb0(%a: index, %b: index): scf.reduce.return %x : f32 }
  }
  return
}

// -----

func.func @forall_results() {
  // expected-error @below {{'scf.forall' op produces 1 results, but has only 0 outputs}}
  %0 = "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64>, staticStep = array<i64>, staticUpperBound = array<i64>}> ({ scf.forall.in_parallel {} }) : () -> i32
  return
}

// -----

func.func @forall_arguments() {
  // expected-error @below {{'scf.forall' op region expects 2 arguments}}
  scf.forall (%i) = (0, 0) to (4, 4) step (1, 1) {}
  return
}

// -----

func.func @forall_variable_type() {
  // expected-error @below {{'scf.forall' op expects 0-th block argument to be an index}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({ ^bb0(%i: i32): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @forall_shared_type(%t: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op type mismatch between 0-th output and corresponding block argument}}
  %0 = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64>, staticStep = array<i64>, staticUpperBound = array<i64>}> ({ ^bb0(%s: tensor<?xf32>): scf.forall.in_parallel {} }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @forall_result_type(%t: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op expected type of operand #0 ('tensor<4xf32>') to match type of corresponding result ('tensor<?xf32>')}}
  %0 = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64>, staticStep = array<i64>, staticUpperBound = array<i64>}> ({ ^bb0(%s: tensor<4xf32>): scf.forall.in_parallel {} }) : (tensor<4xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @forall_bound_count() {
  // expected-error @below {{expected 1 upper bound values, got 2}}
  scf.forall (%i) in (4, 4) {}
  return
}

// -----

func.func @forall_dynamic_count(%n: index) {
  // expected-error @below {{expected 0 dynamic step values}}
  "scf.forall"(%n) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>, staticLowerBound = array<i64>, staticStep = array<i64>, staticUpperBound = array<i64>}> ({ scf.forall.in_parallel {} }) : (index) -> ()
  return
}

// -----

func.func @mapping_kind() {
  // expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%i) in (4) {} {mapping = [1]}
  return
}

// -----

func.func @mapping_count() {
  // expected-error @below {{'scf.forall' op mapping attribute size must match op rank}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.block<x>, #gpu.block<y>]}
  return
}

// -----

func.func @two_masks() {
  // expected-error @below {{'scf.forall' op "mapping" supports at most one device masking attribute}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

// -----

func.func @not_an_insert() {
  scf.forall (%i) in (4) {
    // expected-error @below {{'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel { "test.op"() : () -> () }
  }
  return
}

// -----

func.func @insert_elsewhere(%t: tensor<4xf32>) {
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{'tensor.parallel_insert_slice' op may only insert into an output block argument}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
