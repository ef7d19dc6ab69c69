// RUN: py-opt %s -affine-loop-unroll --explain -verify-diagnostics

func.func @cleanup_bound(%n: index) {
  // expected-remark @+1 {{loop not unrolled: the lower bound of the cleanup loop may overflow 64 bits}}
  affine.for %i = 9223372036854775000 to %n {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the lower bound of the cleanup loop may overflow 64 bits}}
  affine.for %i = %n to -9223372036854775000 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop unrolled by 4, with a cleanup loop}}
  affine.for %i = 1000000000000 to %n {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop unrolled by 4, with a cleanup loop}}
  affine.for %i = 9223372036854775000 to 9223372036854775010 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
