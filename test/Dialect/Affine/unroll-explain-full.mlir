// RUN: py-opt %s -affine-loop-unroll=unroll-full --explain -verify-diagnostics

func.func @reasons(%n: index) {
  // expected-remark @+1 {{loop not unrolled: the trip count is not a constant}}
  affine.for %i = 0 to %n {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop not unrolled: the trip count is 0}}
  affine.for %i = 2 to 0 {
    "test.use"(%i) : (index) -> ()
  }
  // expected-remark @+1 {{loop unrolled fully; the trip count was 5}}
  affine.for %i = 0 to 5 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
