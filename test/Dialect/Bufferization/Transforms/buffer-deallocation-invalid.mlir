// RUN: py-opt %s -ownership-based-buffer-deallocation -allow-unregistered-dialect -split-input-file -verify-diagnostics

// expected-error @below {{Only structured control-flow loops are supported.}}
func.func @loop_of_branches() {
  cf.br ^again
^again:
  cf.br ^again
}

// -----

func.func @existing_dealloc(%m: memref<2xi32>) {
  // expected-error @below {{memory free side-effect on MemRef value not supported!}}
  memref.dealloc %m : memref<2xi32>
  return
}

// -----

func.func @existing_conditional_dealloc(%m: memref<2xi32>, %flag: i1) {
  // expected-error @below {{No deallocation operations must be present when running this pass!}}
  bufferization.dealloc (%m : memref<2xi32>) if (%flag)
  return
}

// -----

func.func @unknown_op() {
  // expected-error @below {{ops with unknown memory side effects are not supported}}
  %m = "test.produce"() : () -> memref<2xi32>
  return
}
