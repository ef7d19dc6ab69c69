// RUN: py-opt %s -split-input-file -verify-diagnostics

// An op that mlir-opt has, and py-opt does not.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{custom op 'transform.nvgpu.create_async_groups' is unknown; py-opt supports only the transform ops that docs/transform.md lists}}
    %v = transform.nvgpu.create_async_groups %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// No warning that the argument is marked as consumed but is not.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    transform.yield
  }
}

// -----

// Parentheses around a single result type are accepted.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    %g = transform.structured.generalize %r : (!transform.any_op) -> (!transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{must provide consumed/readonly status for arguments of external or called ops}}
  transform.named_sequence @t(%x: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    transform.include @t failures(propagate) (%r) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{'transform.structured.tile_using_for' op expected a handle for each dynamic size}}
    %t:2 = "transform.structured.tile_using_for"(%r) <{static_sizes = array<i64: -9223372036854775808>, scalable_sizes = array<i1: false>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
