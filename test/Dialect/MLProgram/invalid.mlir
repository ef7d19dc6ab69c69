// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// expected-error @+1 {{'ml_program.global' op immutable global must have an initial value}}
ml_program.global private @g : f32

// -----

// expected-error @+1 {{custom op 'ml_program.global' expected 'public', 'private', or 'nested'}}
ml_program.global @g(1) : i64

// -----

// expected-error @+1 {{'ml_program.func' op symbol declaration cannot have public visibility}}
ml_program.func @public_declaration()

// -----

ml_program.func @undefined(%x: i32) {
  // expected-error @+1 {{'ml_program.global_load' op undefined global: @g}}
  %0 = ml_program.global_load @g : f32
  ml_program.return
}

// -----

ml_program.global private mutable @g : f32
ml_program.func @load_type(%x: i32) {
  // expected-error @+1 {{'ml_program.global_load' op cannot load from global typed 'f32' as 'i32'}}
  %0 = ml_program.global_load @g : i32
  ml_program.return
}

// -----

ml_program.global private mutable @g : f32
ml_program.func @not_constant(%x: i32) {
  // expected-error @+1 {{'ml_program.global_load_const' op cannot load as const from mutable global @g}}
  %0 = ml_program.global_load_const @g : f32
  ml_program.return
}

// -----

ml_program.global private @g(1.0 : f32) : f32
ml_program.func @immutable(%x: i32) {
  // expected-error @+1 {{'ml_program.global_store' op cannot store to an immutable global @g}}
  ml_program.global_store @g = %x : i32
  ml_program.return
}

// -----

ml_program.global private mutable @g : f32
ml_program.func @store_type(%x: i32) {
  // expected-error @+1 {{'ml_program.global_store_graph' op cannot store to a global typed 'f32' from 'i32'}}
  %0 = ml_program.global_store_graph @g = %x ordering(() -> !ml_program.token) : i32
  ml_program.return
}

// -----

ml_program.global private mutable @g : f32
ml_program.func @token_type(%x: i32) {
  // expected-error @+1 {{'ml_program.global_load_graph' op result #1 must be Token for establishing execution ordering in a graph, but got 'i1'}}
  %0:2 = ml_program.global_load_graph @g ordering(() -> i1) : f32
  ml_program.return
}

// -----

ml_program.func @f(%x: i32) -> f32 {
  // expected-error @+1 {{'ml_program.return' op has 0 operands, but enclosing function (@f) returns 1}}
  ml_program.return
}

// -----

ml_program.func @f(%x: i32) -> f32 {
  // expected-error @+1 {{type of return operand 0 ('i32') doesn't match function result type ('f32') in function @f}}
  ml_program.return %x : i32
}

// -----

ml_program.subgraph @f(%x: i32) -> f32 {
  // expected-error @+1 {{'ml_program.output' op has 0 operands, but enclosing function (@f) outputs 1}}
  ml_program.output
}

// -----

ml_program.subgraph @f(%x: i32) -> f32 {
  // expected-error @+1 {{type of output operand 0 ('i32') doesn't match function result type ('f32') in function @f}}
  ml_program.output %x : i32
}

// -----

ml_program.func @f(%x: i32) -> f32 {
  // expected-error @+1 {{'ml_program.output' op expects parent op 'ml_program.subgraph'}}
  ml_program.output
}

// -----

// expected-error @+1 {{'ml_program.subgraph' op expects region #0 to have 0 or 1 blocks}}
ml_program.subgraph @two_blocks() {
  ml_program.output
^second:
  ml_program.output
}
