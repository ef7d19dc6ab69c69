// RUN: py-opt %s -convert-affine-for-to-gpu -split-input-file -verify-diagnostics

func.func @single_loop() {
  // expected-error @below {{expected perfectly nested loops in the body}}
  affine.for %i = 0 to 4 {
  }
  return
}

// -----

func.func @triangular_nest() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{loops with bounds depending on other mapped loops are not supported}}
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
    }
  }
  return
}

// -----

func.func @carried_value(%x: i32) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{affine loop with iter_args cannot be converted to GPU kernel}}
    %r = affine.for %j = 0 to 4 iter_args(%y = %x) -> i32 {
      affine.yield %y : i32
    }
  }
  return
}
