// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{'func.func' op symbol declaration cannot have public visibility}}
func.func @public_declaration()

// -----

// expected-error @below {{custom op 'func.func' expected type instead of SSA identifier}}
func.func private @name_after_type(i32, %b: i32)

// -----

// expected-error @below {{custom op 'func.func' expected SSA identifier}}
func.func @type_after_name(%a: i32, i32)

// -----

// expected-error @below {{custom op 'func.func' 'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @inferred() attributes {sym_name = "other"}

// -----

// expected-error @below {{custom op 'func.func' expected non-empty function body}}
func.func @empty_body() {}

// -----

// expected-error @below {{'func.func' op arguments may only have dialect attributes}}
func.func private @argument_attribute(i32 {plain})

// -----

// expected-error @below {{'func.func' op results may only have dialect attributes}}
func.func private @result_attribute() -> (i32 {plain})

// -----

// expected-error @below {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 0, but expected 1}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f", sym_visibility = "private", arg_attrs = []}> ({
}) : () -> ()

// -----

// expected-error @below {{'func.func' op expects result attribute array to have the same number of elements as the number of function results, got 1, but expected 0}}
"func.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "private", res_attrs = [{}]}> ({
}) : () -> ()

// -----

// expected-error @below {{'func.func' op entry block must have 1 arguments to match function signature}}
func.func @missing_argument(i32) {
  return
}

// -----

// expected-error @below {{'func.func' op type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')}}
func.func @argument_type(i32) {
^entry(%a: f32):
  return
}

// -----

func.func @return_count() -> i32 {
  // expected-error @below {{'func.return' op has 0 operands, but enclosing function (@return_count) returns 1}}
  return
}

// -----

func.func @return_type(%a: f32) -> i32 {
  // expected-error @below {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @return_type}}
  return %a : f32
}

// -----

func.func @unknown_callee() {
  // expected-error @below {{'func.call' op 'nowhere' does not reference a valid function}}
  call @nowhere() : () -> ()
  return
}

// -----

func.func @operand_count(%a: i32) {
  // expected-error @below {{'func.call' op incorrect number of operands for callee}}
  call @operand_count() : () -> ()
  return
}

// -----

func.func @operand_type(%a: i32) {
  %x = "test.value"() : () -> f32
  // expected-error @below {{'func.call' op operand type mismatch: expected operand type 'i32', but provided 'f32' for operand number 0}}
  call @operand_type(%x) : (f32) -> ()
  return
}

// -----

func.func @result_count() {
  // expected-error @below {{'func.call' op incorrect number of results for callee}}
  %0 = call @result_count() : () -> i32
  return
}

// -----

func.func private @callee() -> (i32, i8)
func.func @result_type() {
  // expected-error @below {{'func.call' op result type mismatch at index 1}}
  // expected-note @below {{op result types: 'i32', 'f32'}}
  // expected-note @below {{function result types: 'i32', 'i8'}}
  %0:2 = call @callee() : () -> (i32, f32)
  return
}

// -----

func.func @indirect_inputs(%f: (i32) -> ()) {
  // expected-error @below {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%f) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @indirect_results(%f: () -> i32) {
  // expected-error @below {{'func.call_indirect' op failed to verify that callee result types match result types}}
  "func.call_indirect"(%f) : (() -> i32) -> ()
  return
}

// -----

func.func @unknown_reference() {
  // expected-error @below {{'func.constant' op reference to undefined function 'nowhere'}}
  %f = constant @nowhere : () -> ()
  return
}

// -----

func.func @reference_type() {
  // expected-error @below {{'func.constant' op reference to function with mismatched type}}
  %f = constant @reference_type : () -> i32
  return
}
