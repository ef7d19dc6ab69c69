// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
%0 = complex.constant [1.0] : complex<f64>

// -----

// expected-error @below {{'complex.constant' op requires attribute's elements to be float or integer attributes}}
%0 = complex.constant [1.0, "two"] : complex<f64>

// -----

// expected-error @below {{'complex.constant' op requires attribute's element types ('f64', 'f32') to match the element type of the op's return type ('f64')}}
%0 = complex.constant [1.0, 2.0 : f32] : complex<f64>

// -----

// expected-error @below {{custom op 'complex.constant' invalid kind of type specified: expected builtin.complex, but found 'i64'}}
%0 = complex.constant [1, 2] : i64

// -----

func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.neg' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.neg %z : complex<i32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{'complex.re' op failed to verify that complex element type matches result type}}
  %0 = "complex.re"(%z) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{'complex.create' op failed to verify that complex element type matches real operand type}}
  %0 = "complex.create"(%a, %a) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{'complex.bitcast' op operand must be int/float/complex}}
  %0 = complex.bitcast %a : index to complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op result must be int/float/complex}}
  %0 = complex.bitcast %z : complex<f32> to index
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %0 = complex.bitcast %a : i32 to f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}

// -----

// expected-error @below {{element type of the complex attribute must be float like type.}}
%0 = complex.constant [1.0, 2.0] {number = #complex.number<:i32 1.0, 2.0>} : complex<f64>

// -----

// expected-error @below {{expected floating point literal}}
func.func private @word_for_a_part() attributes {z = #complex.number<:f32 one, 0.0>}
