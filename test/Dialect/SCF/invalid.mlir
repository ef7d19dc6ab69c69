// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @no_block() {
  // expected-error @below {{'scf.execute_region' op region needs to have at least one block}}
  "scf.execute_region"() ({}) : () -> ()
  return
}

// -----

func.func @region_argument() {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  scf.execute_region {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}

// -----

func.func @no_else(%c: i1) {
  // expected-error @below {{'scf.if' op must have an else block if defining values}}
  %0 = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @yield_count(%c: i1) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  } else {
    // expected-note @below {{region branch point}}
    scf.yield
  }
  return
}

// -----

func.func @yield_type(%c: i1) {
  // expected-error @below {{'scf.execute_region' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'i1' should match successor input type #0 'i32'}}
  %0 = scf.execute_region -> i32 {
    // expected-note @below {{region branch point}}
    scf.yield %c : i1
  }
  return
}

// -----

func.func @case_count(%n: index) {
  // expected-error @below {{'scf.index_switch' op has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @duplicate_case(%n: index) {
  // expected-error @below {{'scf.index_switch' op has duplicate case value: 1}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default { scf.yield }
  return
}

// -----

func.func @case_terminator(%n: index) {
  // expected-error @below {{'scf.index_switch' op expected region to end with scf.yield, but got test.end}}
  scf.index_switch %n case 1 { "test.end"() : () -> () } default { scf.yield }
  return
}

// -----

func.func @case_yield_count(%n: index) {
  // expected-error @below {{'scf.index_switch' op expected each region to return 0 values, but default region returns 1}}
  scf.index_switch %n
  // expected-note @below {{see yield operation here}}
  default { scf.yield %n : index }
  return
}

// -----

func.func @case_yield_type(%n: index, %c: i1) {
  // expected-error @below {{'scf.index_switch' op expected result #0 of each region to be 'i1'}}
  %0 = scf.index_switch %n -> i1
  // expected-note @below {{case region #0 returns 'index' here}}
  case 4 { scf.yield %n : index }
  default { scf.yield %c : i1 }
  return
}

// -----

func.func @carried_types(%n: index) {
  // expected-error @below {{custom op 'scf.for' mismatch in number of loop-carried values and defined values}}
  %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> (index, index) {
  }
  return
}

// -----

func.func @bound_types(%n: index, %x: i32) {
  // expected-error @below {{'scf.for' op failed to verify that all of {lowerBound, upperBound, step} have same type}}
  "scf.for"(%n, %n, %x) ({ ^bb0(%i: index): scf.yield }) : (index, index, i32) -> ()
  return
}

// -----

func.func @result_count(%n: index) {
  // expected-error @below {{'scf.for' op mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n, %n) ({ ^bb0(%i: index): scf.yield }) : (index, index, index, index) -> ()
  return
}

// -----

func.func @variable_type(%n: index) {
  // expected-error @below {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({ ^bb0(%i: i32): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @iter_arg_count(%n: index) {
  // expected-error @below {{'scf.for' op different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%n, %n, %n) ({ ^bb0(%i: index, %a: i32): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @yielded_count(%n: index) {
  // expected-error @below {{'scf.for' op different number of region iter_args and yielded values: 0 != 1}}
  scf.for %i = %n to %n step %n { scf.yield %n : index }
  return
}

// -----

func.func @yielded_type(%n: index, %x: i32) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'index'}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 { scf.yield %i : index }
  return
}

// -----

func.func @init_type(%n: index) {
  // expected-error @below {{'scf.for' op 0-th init and 0-th region iter_arg have different type: 'index' != 'i32'}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: index, %a: i32):
    scf.yield %a : i32
  }) : (index, index, index, index) -> i32
  return
}

// -----

func.func @result_type(%n: index) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th loop result have different type: 'index' != 'i32'}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: index, %a: index):
    scf.yield %a : index
  }) : (index, index, index, index) -> i32
  return
}

// -----

func.func @while_input_types(%c: i1) {
  // expected-error @below {{custom op 'scf.while' expected as many input types as operands (expected 1 got 0)}}
  scf.while (%a = %c) : () -> () { scf.condition(%c) } do { scf.yield }
  return
}

// -----

func.func @before_terminator() {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @below {{terminator here}}
    scf.yield
  } do { scf.yield }
  return
}

// -----

func.func @after_terminator(%c: i1) {
  // expected-error @below {{'scf.while' op expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () { scf.condition(%c) } do {
    // expected-note @below {{terminator here}}
    scf.condition(%c)
  }
  return
}

// -----

func.func @after_arguments(%c: i1) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to Region #1: region branch point has 1 operands, but region successor needs 0 inputs}}
  %0 = scf.while : () -> i1 {
    // expected-note @below {{region branch point}}
    scf.condition(%c) %c : i1
  } do { scf.yield }
  return
}

// -----

func.func @before_arguments(%c: i1) {
  // expected-error @below {{'scf.while' op along control flow edge from parent to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  "scf.while"(%c) ({ scf.condition(%c) }, { scf.yield }) : (i1) -> ()
  return
}
