// Each error of the verifier that does not belong to one dialect.
// RUN: py-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

// expected-error @below {{unregistered operation 'arith.nothing' found in dialect ('arith') that does not allow unknown operations}}
"arith.nothing"() : () -> ()

// -----

func.func @f() {
  // expected-error @below {{operand #0 does not dominate this use}}
  %a = arith.addi %b, %b : i32
  // expected-note @below {{operand defined here (op in the same block)}}
  %b = arith.constant 1 : i32
  return
}

// -----

func.func @f() {
  "my.branch"()[^left, ^right] : () -> ()
^left:
  // expected-note @below {{operand defined here (op in the same region)}}
  %a = arith.constant 1 : i32
  "my.branch"()[^right] : () -> ()
^right:
  // expected-error @below {{operand #0 does not dominate this use}}
  "my.use"(%a) : (i32) -> ()
}

// -----

// expected-note @below {{operand defined as a block argument (block #1 in the same region)}}
func.func @f() {
  // expected-error @below {{operand #0 does not dominate this use}}
  "my.use"(%a) : (i32) -> ()
  return
^unreached(%a: i32):
  return
}

// -----

func.func @unreachable_code_is_not_checked() {
  return
^unreached:
  %a = arith.addi %a, %a : i32
  return
}

// -----

func.func @f() {
  // expected-note @below {{operand defined here (op in a parent region)}}
  %a = "my.op"() ({
    // expected-error @below {{operand #0 does not dominate this use}}
    "my.use"(%a) : (i32) -> ()
  }) : () -> i32
  return
}

// -----

%outside = "my.value"() : () -> i32
// expected-note @below {{required by region isolation constraints}}
func.func @f() -> i32 {
  // expected-error @below {{'func.return' op using value defined outside the region}}
  return %outside : i32
}

// -----

func.func @f() {
  // expected-error @below {{block with no terminator, has %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32}}
  %a = arith.constant 1 : i32
}

// -----

// expected-error @below {{empty block: expect at least a terminator}}
func.func @f() {
  return
^empty:
}

// -----

func.func @f() {
  // expected-error @below {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

// expected-error @below {{entry block of region may not have predecessors}}
func.func @f() {
^entry:
  "my.branch"()[^entry] : () -> ()
}

// -----

func.func @f() {
  // expected-error @below {{operation with block successors must terminate its parent block}}
  "my.branch"()[^next] : () -> ()
  return
^next:
  return
}

// -----

// expected-note @below {{see existing symbol definition here}}
func.func private @twice()
// expected-error @below {{redefinition of symbol named 'twice'}}
func.func private @twice()

// -----

func.func @outer() {
  // expected-error @below {{'func.func' op symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

// expected-error @below {{'func.return' op expects parent op 'func.func'}}
"func.return"() : () -> ()

// -----

// expected-error @below {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

// expected-error @below {{'builtin.module' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
module attributes {sym_name = "m", sym_visibility = "secret"} {}

// -----

// expected-error @below {{'builtin.module' op requires one region}}
"builtin.module"() : () -> ()

// -----

// expected-error @below {{'builtin.module' op region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @below {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({
^a(%x: i1):
}) : () -> ()

// -----

// expected-error @below {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({
^a:
^b:
}) : () -> ()

// -----

// expected-error @below {{'builtin.module' op requires zero results}}
%a = "builtin.module"() ({^a:}) : () -> i1

// -----

// expected-error @below {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-error @below {{'builtin.unrealized_conversion_cast' op requires zero regions}}
"builtin.unrealized_conversion_cast"() ({}) : () -> ()

// -----

// expected-error @below {{'arith.constant' op requires attribute 'value'}}
%a = "arith.constant"() : () -> i1

// -----

// expected-error @below {{'arith.addi' op expected 2 operands, but found 0}}
%a = "arith.addi"() : () -> i1

// -----

%a = "my.value"() : () -> i1
// expected-error @below {{'arith.addi' op requires the same type for all operands and results}}
%b = "arith.addi"(%a, %a) : (i1, i1) -> i2

// -----

%a = "my.value"() : () -> i1
// expected-error @below {{'arith.addf' op operand #0 must be floating-point-like, but got 'i1'}}
%b = "arith.addf"(%a, %a) : (i1, i1) -> i1

// -----

%a = "my.value"() : () -> i1
// expected-error @below {{'arith.extui' op requires the same shape for all operands and results}}
%b = "arith.extui"(%a) : (i1) -> vector<2xi8>

// -----

%a = "my.value"() : () -> index
// expected-error @below {{'memref.alloc' op operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
%b = "memref.alloc"(%a) <{operandSegmentSizes = array<i32: 1, 1>}> : (index) -> memref<?xi8>

// -----

// expected-error @below {{'func.func' op attribute 'sym_name' failed to satisfy constraint: string attribute}}
"func.func"() ({}) {function_type = () -> (), sym_name = 1} : () -> ()

// -----

"my.op"() ({
  // expected-error @below {{operand #0 does not dominate this use}}
  "my.op"(%a) : (i1) -> ()
}, {
  // expected-note @below {{(op is neither in a parent nor in a child region)}}
  %a = "my.op"() : () -> i1
}) : () -> ()

// -----

module attributes {sym_visibility = "unchecked without a name"} {}

// -----

func.func @too_few_successors() {
  // expected-error @below {{'cf.br' op requires 1 successor but found 0}}
  "cf.br"() : () -> ()
}

// -----

func.func @too_few_operands() {
  // expected-error @below {{'memref.load' op expected 1 or more operands, but found 0}}
  %0 = "memref.load"() : () -> f32
  return
}

// -----

func.func @negative_segment(%n: index) {
  // expected-error @below {{'memref.alloc' op 'operandSegmentSizes' attribute cannot have negative elements}}
  %0 = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 2, -1>}> : (index) -> memref<?xf32>
  return
}

// -----

func.func @two_optional_operands(%t: tensor<4xf32>) {
  // expected-error @below {{'bufferization.alloc_tensor' op operand group starting at #0 requires 0 or 1 element, but found 2}}
  %0 = "bufferization.alloc_tensor"(%t, %t) <{operandSegmentSizes = array<i32: 0, 2, 0>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @different_encodings(%a: tensor<4xf32, "a">) {
  // expected-error @below {{'arith.negf' op requires the same encoding for all operands and results}}
  %0 = "arith.negf"(%a) : (tensor<4xf32, "a">) -> tensor<4xf32, "b">
  return
}

// -----

func.func @different_operand_types(%a: i32, %b: i64) {
  // expected-error @below {{'arith.cmpi' op requires all operands to have the same type}}
  %0 = "arith.cmpi"(%a, %b) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

func.func @only_a_result_is_shaped(%a: i8) {
  // expected-error @below {{'arith.addui_extended' op if a result is non-scalar, then at least one operand must be non-scalar}}
  %0:2 = "arith.addui_extended"(%a, %a) : (i8, i8) -> (i8, vector<2xi1>)
  return
}

// -----

func.func @one_result_is_scalar(%a: vector<2xi8>) {
  // expected-error @below {{'arith.addui_extended' op if an operand is non-scalar, then all results must be non-scalar}}
  %0:2 = "arith.addui_extended"(%a, %a) : (vector<2xi8>, vector<2xi8>) -> (vector<2xi8>, i1)
  return
}

// -----

func.func @vector_and_tensor(%a: vector<2xi8>) {
  // expected-error @below {{'arith.addui_extended' op all non-scalar operands/results must have the same shape and base type}}
  %0:2 = "arith.addui_extended"(%a, %a) : (vector<2xi8>, vector<2xi8>) -> (vector<2xi8>, tensor<2xi1>)
  return
}
