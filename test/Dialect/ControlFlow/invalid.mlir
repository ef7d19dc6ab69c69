// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @operand_count() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%x: i32):
  return
}

// -----

func.func @operand_type(%c: i1) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^done, ^next(%c : i1)
^next(%x: i32):
  return
^done:
  return
}

// -----

func.func @weight_count(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^done, ^done
^done:
  return
}

// -----

func.func @zero_weights(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^done, ^done
^done:
  return
}

// -----

func.func @no_default(%x: i32) {
  // expected-error @below {{custom op 'cf.switch' expected 'default'}}
  cf.switch %x : i32, [1: ^done]
^done:
  return
}

// -----

func.func @flag_type(%x: f32) {
  // expected-error @below {{custom op 'cf.switch' invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  cf.switch %x : f32, [default: ^done]
^done:
  return
}

// -----

func.func @case_type(%x: i32) {
  // expected-error @below {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%x)[^done, ^done] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^done:
  return
}

// -----

func.func @case_count(%x: i32) {
  // expected-error @below {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%x)[^done, ^done] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^done:
  return
}

// -----

func.func @negative_segment(%x: i32) {
  // expected-error @below {{'cf.switch' op 'case_operand_segments' attribute cannot have negative elements}}
  "cf.switch"(%x)[^done, ^done] <{case_operand_segments = array<i32: -1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^done:
  return
}

// -----

func.func @segment_total(%x: i32) {
  // expected-error @below {{'cf.switch' op caseOperands count (0) does not match with the total size (1) specified in attribute 'case_operand_segments'}}
  "cf.switch"(%x)[^done, ^done] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^done:
  return
}

// -----

func.func @segment_count(%x: i32) {
  // expected-error @below {{'cf.switch' op 'case_operand_segments' attribute does not give a size for each of 1 cases}}
  "cf.switch"(%x)[^done, ^done] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^done:
  return
}
