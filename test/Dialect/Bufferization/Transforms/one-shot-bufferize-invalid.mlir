// RUN: py-opt %s -one-shot-bufferize=bufferize-function-boundaries -allow-unregistered-dialect -split-input-file -verify-diagnostics

func.func @unknown_op(%t: tensor<4xi32>) {
  // expected-error @below {{op was not bufferized}}
  "test.consume"(%t) : (tensor<4xi32>) -> ()
  return
}

// -----

func.func @swap_in_loop(%t: tensor<4xi32>, %u: tensor<4xi32>, %n: index) {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %t, %b = %u) -> (tensor<4xi32>, tensor<4xi32>) {
    // expected-error @below {{Yield operand #0 is not equivalent to the corresponding iter bbArg}}
    scf.yield %b, %a : tensor<4xi32>, tensor<4xi32>
  }
  return
}

// -----

func.func @missing_restrict(%m: memref<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{to_tensor ops without `restrict` are not supported by One-Shot Analysis}}
  %t = bufferization.to_tensor %m : memref<4xi32> to tensor<4xi32>
  return %t : tensor<4xi32>
}

// -----

func.func @forced_conflict(%t: tensor<4xi32>, %u: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{cannot avoid RaW conflict}}
  %r = bufferization.materialize_in_destination %t in %u : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %u : tensor<4xi32>
}

// -----

func.func @forced_write(%t: tensor<4xi32>, %u: tensor<4xi32> {bufferization.writable = false}) {
  // expected-error @below {{would write to read-only buffer}}
  %r = bufferization.materialize_in_destination %t in %u : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @memory_spaces(%flag: i1) -> tensor<4xi32> {
  %a = bufferization.alloc_tensor() {memory_space = 1} : tensor<4xi32>
  %b = bufferization.alloc_tensor() {memory_space = 2} : tensor<4xi32>
  // expected-error @+2 {{inconsistent memory space on true/false operands}}
  // expected-error @below {{failed to bufferize op}}
  %r = arith.select %flag, %a, %b : tensor<4xi32>
  return %r : tensor<4xi32>
}
