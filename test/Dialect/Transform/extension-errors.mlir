// RUN: py-opt %s -split-input-file -transform-interpreter -verify-diagnostics -o /dev/null

// expected-note @below {{ancestor op associated with the consumed handle}}
func.func @f(%x: i32) -> i32 {
  // expected-note @below {{op defining the value as result #0}}
  // expected-note @below {{payload value}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-note @below {{invalidated handle}}
    %value = transform.get_result %target[0] : (!transform.any_op) -> !transform.any_value
    %function = transform.get_parent_op %target : (!transform.any_op) -> !transform.any_op
    // expected-note @below {{invalidated by this transform op that consumes its operand #0}}
    %new = transform.apply_registered_pass "cse" to %function : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{op uses a handle invalidated by a previously executed transform op}}
    %op = transform.get_defining_op %value : (!transform.any_value) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{while considering positions}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{position overflow 2 (updated from 2) for maximum 2}}
    %value = transform.get_operand %target[2] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{while considering positions}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{repeated position 1 (updated from -1)}}
    %value = transform.get_operand %target[1, -1] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}

// -----

// expected-note @below {{target value}}
func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_operand %target[0] : (!transform.any_op) -> !transform.any_value
    // expected-error @below {{cannot get defining op of block argument}}
    %op = transform.get_defining_op %value : (!transform.any_value) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{result number overflow}}
    %users = transform.get_consumers_of_result %target[1] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-note @below {{value # 0 associated with the parameter}}
    %one = transform.param.constant 1 -> !transform.param<i64>
    // expected-error @below {{expected parameter to be less than 1, got 1}}
    transform.match.param.cmpi lt %one, %one : !transform.param<i64>
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{expected parameter to be an integer attribute, got "text"}}
    %text = transform.param.constant "text" -> !transform.param<i64>
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["none.op"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{differs from payload size (0)}}
    transform.foreach %root, %target : !transform.any_op, !transform.any_op {
    ^bb0(%a: !transform.any_op, %b: !transform.any_op):
    }
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{all alternatives failed}}
    transform.alternatives %target : !transform.any_op {
    ^bb0(%scope: !transform.any_op):
      transform.match.operation_empty %scope : !transform.any_op
    }
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{scope}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{only isolated-from-above ops can be alternative scopes}}
    transform.alternatives %target : !transform.any_op {
    ^bb0(%scope: !transform.any_op):
    }
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @edit(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    // expected-error @below {{expected operations in the match part to implement MatchOpInterface}}
    transform.annotate %op "edited" : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.collect_matching @edit in %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func private @f()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @any(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @again(%op: !transform.any_op {transform.consumed}) {
    // expected-error @below {{exceeds the limit of 100 nested executions}}
    transform.foreach_match restrict_root in %op @any -> @again : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @again failures(propagate) (%target) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{unknown pass or pass pipeline: no-such-pass}}
    transform.apply_registered_pass "no-such-pass" to %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{no such option top-dwn}}
    // expected-note @below {{did you mean 'top-down'}}
    // expected-error @below {{failed to add pass or pass pipeline to pipeline: canonicalize}}
    transform.apply_registered_pass "canonicalize" with options = {"top-dwn" = true} to %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// expected-note @below {{target op}}
func.func @f(%x: i32) -> i32 {
  // expected-error @below {{failed to legalize operation 'arith.addi'}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{dialect conversion failed}}
    transform.apply_conversion_patterns to %target {
    } {illegal_dialects = ["arith"], partial_conversion} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expected a Linalg op}}
    transform.match.structured %target : !transform.any_op {
    ^bb0(%op: !transform.any_op):
    }
    transform.yield
  }
}

// -----

func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<16xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to peel the last iteration}}
    %loops:2 = transform.loop.peel %target : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<16xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to coalesce}}
    %loop = transform.loop.coalesce %target : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<16xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to unroll and jam}}
    transform.loop.unroll_and_jam %target {factor = 3} : !transform.op<"scf.for">
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to unroll, incorrect type of payload}}
    transform.loop.unroll %target {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{payload op}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expected the payload to be scf.forall}}
    %loop = transform.loop.forall_to_for %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{target op}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to outline}}
    %ops:2 = transform.loop.outline %target {func_name = "g"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{target op}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{could not find 0-th enclosing loop}}
    %slice = transform.tensor.make_loop_independent %target {num_loops = 1} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  // expected-note @below {{target op}}
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{target must be a min or max operation}}
    transform.affine.simplify_min_max_affine_ops %target : !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expected module or function target}}
    %new = transform.bufferization.one_shot_bufferize %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// expected-note @below {{target function}}
func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{mismatch between number of function arguments 1 and number of inputs 0}}
    %call = transform.func.cast_and_call @f before %target : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.consumed}) {
    // expected-error @below {{failed to deduplicate function arguments of function f}}
    %ops:2 = transform.func.deduplicate_func_args @f at %root : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @f(%x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-error @below {{op failed to multibuffer}}
  %a = memref.alloc() : memref<16xf32>
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %x, %a[%i] : memref<16xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %target = transform.structured.match ops{["memref.alloc"]} in %root : (!transform.any_op) -> !transform.op<"memref.alloc">
    %new = transform.memref.multibuffer %target {factor = 2} : (!transform.op<"memref.alloc">) -> !transform.any_op
    transform.yield
  }
}
