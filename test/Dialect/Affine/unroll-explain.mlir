// RUN: py-opt %s -affine-loop-unroll --explain -verify-diagnostics

func.func @reasons(%n: index) {
  // expected-remark @+1 {{loop unrolled by 4}}
  affine.for %i = 0 to 8 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop unrolled by 4, with a cleanup loop}}
  affine.for %i = 0 to %n {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop unrolled fully; the trip count was 4}}
  affine.for %i = 0 to 4 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the trip count, 3, is less than the unroll factor, 4}}
  affine.for %i = 0 to 3 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the loop body is empty}}
  affine.for %i = 0 to 8 {
  }
  // expected-remark @+1 {{loop not unrolled: a cleanup loop is required, but a bound map has several results}}
  affine.for %i = 0 to min affine_map<()[s] -> (s, 9)>()[%n] {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the step times 4 overflows 64 bits}}
  affine.for %i = 0 to %n step 4611686018427387904 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the trip count overflows 64 bits}}
  affine.for %i = -9000000000000000000 to 9000000000000000001 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
