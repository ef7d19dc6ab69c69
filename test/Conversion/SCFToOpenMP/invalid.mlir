// RUN: py-opt %s -convert-scf-to-openmp -verify-diagnostics

func.func @subtraction_has_no_identity(%n: index, %x: i32) {
  // expected-error @below {{failed to legalize operation 'scf.parallel'}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^bb0(%a: i32, %b: i32):
      %difference = arith.subi %a, %b : i32
      scf.reduce.return %difference : i32
    }
  }
  return
}
