// RUN: py-opt %s -split-input-file -affine-loop-unroll=unroll-full -verify-diagnostics

func.func @consumes_ten_ops() {
  affine.for %i = 0 to 5 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// All functions share one budget.
func.func @exceeds_remaining_budget() {
  // expected-error @+1 {{cannot be unrolled: 2000000 copies of the body need 4000000 ops, but 3999990 remain of the limit of 4000000 unrolled ops per run}}
  affine.for %i = 0 to 2000000 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

func.func @each_module_starts_with_full_budget() {
  // expected-error @+1 {{but 4000000 remain}}
  affine.for %i = 0 to 2000001 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
