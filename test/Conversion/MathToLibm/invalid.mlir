// RUN: py-opt %s -convert-math-to-libm -split-input-file -verify-diagnostics

func.func @op_without_function(%a: i32) -> i32 {
  // expected-error @+1 {{failed to legalize operation 'math.ctpop' that was explicitly marked illegal}}
  %r = math.ctpop %a : i32
  return %r : i32
}

// -----

func.func @scalable_vector(%a: vector<[2]xf32>) -> vector<[2]xf32> {
  // expected-error @+1 {{failed to legalize operation 'math.erf' that was explicitly marked illegal}}
  %r = math.erf %a : vector<[2]xf32>
  return %r : vector<[2]xf32>
}
