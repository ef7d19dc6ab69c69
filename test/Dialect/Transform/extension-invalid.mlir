// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{expects the first entry block argument to be of type implementing TransformHandleTypeInterface}}
transform.sequence failures(propagate) {
^bb0(%value: !transform.any_value):
  transform.yield
}

// -----

// expected-error @below {{block argument #0 has more than one potential consumer}}
transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-note @below {{used here as operand #0}}
  transform.loop.unroll %op {factor = 2} : !transform.any_op
  // expected-note @below {{used here as operand #0}}
  transform.loop.promote_if_one_iteration %op : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects the same number of results as the yield terminator has operands}}
  %result = transform.foreach %op : !transform.any_op -> !transform.any_op {
  ^bb0(%each: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{unresolved matcher symbol @missing}}
  transform.foreach_match in %op @missing -> @action : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expected the listed values to be unique}}
  transform.get_result %op[1, 1] : (!transform.any_op) -> !transform.any_value
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{duplicate keys found in options dictionary}}
  transform.apply_registered_pass "cse" with options = {a = 1, a = 2} to %op : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.apply_conversion_patterns to %op {
    // expected-error @below {{unknown dialect or dialect not loaded: missing}}
    transform.apply_conversion_patterns.dialect_to_llvm "missing"
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects parent op to be 'transform.match.structured'}}
  transform.match.structured.dim %op[0] : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.match.structured %op : !transform.any_op {
  ^bb0(%linalg: !transform.any_op):
    // expected-error @below {{cannot request the same dimension to be both parallel and reduction}}
    transform.match.structured.dim %linalg[0] {parallel, reduction} : !transform.any_op
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  transform.match.structured %op : !transform.any_op {
  ^bb0(%linalg: !transform.any_op):
    // expected-error @below {{is allowed}}
    transform.match.structured.body %linalg {elementwise, passthrough} : !transform.any_op
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{incorrect number of lower bounds, expected 1 but found 0}}
  transform.affine.simplify_bounded_affine_ops %op with [%op : !transform.any_op] within [] and [4] : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{unsupported memcpy op}}
  transform.bufferization.one_shot_bufferize %op {memcpy_op = "memref.load"} : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expected a function handle or name to call}}
  transform.func.cast_and_call after %op : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{must be Transform IR handle to scf.for operations}}
  transform.loop.pipeline %op : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expected '('}}
  transform.structured.generalize %op : !transform.any_op -> !transform.any_op
}
