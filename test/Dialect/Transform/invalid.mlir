// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// expected-note @below {{symbol table operation}}
module {
  // expected-error @below {{expects the parent symbol table to have the 'transform.with_named_sequence' attribute}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @below {{ancestor transform op}}
  transform.named_sequence @outer() {
    builtin.module attributes {transform.with_named_sequence} {
      // expected-error @below {{cannot be defined inside another transform op}}
      transform.named_sequence @inner() {
        transform.yield
      }
    }
    transform.yield
  }
}

// -----

// expected-error @below {{"transform.with_named_sequence" attribute can only be attached to operations with symbol tables}}
func.func private @f() attributes {transform.with_named_sequence}

// -----

// expected-error @below {{"transform.target_tag" attribute must be a string}}
func.func private @f() attributes {transform.target_tag}

// -----

// expected-error @below {{"transform.readonly" must be a unit attribute}}
func.func private @f() attributes {transform.readonly = 1}

// -----

// expected-error @below {{unknown attribute: "transform.other"}}
func.func private @f() attributes {transform.other}

// -----

func.func private @f(%a: i32 {transform.other})

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op) {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op) {
    %g = transform.structured.generalize %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    %g = transform.structured.generalize %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 cannot be both readonly and consumed}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly, transform.consumed}) {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{must provide consumed/readonly status for arguments of external or called ops}}
  transform.named_sequence @s(%r: !transform.any_op)
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly})
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: i32) {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) -> !transform.any_op {
    // expected-error @below {{expected terminator to have as many operands as the parent op has results}}
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) -> !transform.op<"func.func"> {
    // expected-error @below {{the type of the terminator operand #0 must match the type of the corresponding parent op result ('!transform.any_op' vs '!transform.op<"func.func">')}}
    transform.yield %r : !transform.any_op
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{'transform.named_sequence' op region #0 ('body') failed to verify constraint: region with at most 1 blocks}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    cf.br ^a
^a:
transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{expected 'transform.yield' as terminator}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-note @below {{terminator}}
    "test.end"() : () -> ()
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{expected 'transform.yield' as terminator}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-note @below {{terminator}}
    transform.apply_cse to %r : !transform.any_op
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{expected a non-empty body block}}
  transform.named_sequence @s(%r: !transform.any_op) {
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    %c = arith.constant 1 : i32
    // expected-error @below {{expected terminator to have as many operands as the parent op has results}}
    transform.yield %c : i32
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    %g = transform.structured.generalize %r : (!transform.any_op) -> !transform.any_op
    %h = transform.structured.generalize %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{'transform.structured.generalize' op result #0 must be TransformHandleTypeInterface instance, but got 'i32'}}
    %g = transform.structured.generalize %r : (!transform.any_op) -> i32
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_value {transform.consumed}) {
    // expected-error @below {{'transform.structured.generalize' op operand #0 must be TransformHandleTypeInterface instance, but got '!transform.any_value'}}
    %g = transform.structured.generalize %r : (!transform.any_value) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{'transform.structured.winograd_conv2d' op requires attribute 'fmr'}}
    %g = transform.structured.winograd_conv2d %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{custom op 'transform.structured.winograd_conv2d' 'transform.structured.winograd_conv2d' op attribute 'fmr' failed to satisfy constraint: allowed 32-bit signless integer cases: 0, 1, 2}}
    %g = transform.structured.winograd_conv2d %r {fmr = 7 : i32} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.structured.match' op attribute 'ops' failed to satisfy constraint: string array attribute}}
    %g = transform.structured.match ops{[1]} in %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{custom op 'transform.structured.match' expected string or keyword containing one of the following enum values for attribute 'interface' [LinalgOp, TilingInterface, LoopLikeInterface]}}
    %g = transform.structured.match interface{Foo} in %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.structured.match' op attribute 'filter_operand_types' failed to satisfy constraint: type array attribute}}
    %g = transform.structured.match filter_operand_types = [1] in %r : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{'transform.structured.tile_using_for' op expected number of loops to tile (1) to match number of `loops` results (0)}}
    %t = transform.structured.tile_using_for %r tile_sizes [2, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{custom op 'transform.structured.tile_using_for' number of operands and types do not match: got 2 operands and 1 types}}
    %t:2 = transform.structured.tile_using_for %r tile_sizes [%r] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}, %i: i32) {
    // expected-error @below {{'transform.structured.tile_using_for' op operand #1 must be variadic of transform any param type or any handle type, but got 'i32'}}
    %t:2 = transform.structured.tile_using_for %r tile_sizes [%i] : (!transform.any_op, i32) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.consumed}) {
    // expected-error @below {{'transform.structured.tile_using_for' op expected same number of sizes (1) and scalable sizes (0)}}
    %t:2 = "transform.structured.tile_using_for"(%r) <{static_sizes = array<i64: 2>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.apply_patterns' op expected children ops to implement PatternDescriptorOpInterface}}
    transform.apply_patterns to %r {
      // expected-note @below {{op without interface}}
      transform.apply_cse to %r : !transform.any_op
    } : !transform.any_op
    transform.yield
  }
}

// -----

// expected-error @below {{only supports integer types with width <=64}}
func.func private @f(!transform.param<f32>)

// -----

// expected-error @below {{unknown type mnemonic: foo}}
func.func private @f(!transform.foo)

// -----

// expected-error @below {{expected string}}
// expected-error @below {{failed to parse Transform_OperationType parameter 'operation_name' which is to be a `::llvm::StringRef`}}
func.func private @f(!transform.op<1>)

// -----

// expected-error @below {{expected '<'}}
func.func private @f(!transform.op)

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.include' op does not reference a named transform sequence}}
    transform.include @none failures(propagate) (%r) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{recursion not allowed in named sequences}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    transform.include @s failures(propagate) (%r) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t(%x: !transform.any_op {transform.readonly})
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{incorrect number of operands for callee}}
    transform.include @t failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t(%x: !transform.any_op {transform.readonly})
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    %c = transform.cast %r : !transform.any_op to !transform.op<"a.b">
    // expected-error @below {{'transform.include' op operand type mismatch: expected operand type '!transform.any_op', but provided '!transform.op<"a.b">' for operand number 0}}
    transform.include @t failures(propagate) (%c) : (!transform.op<"a.b">) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t(%x: !transform.any_op {transform.readonly})
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{incorrect number of results for callee}}
    %x = transform.include @t failures(propagate) (%r) : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t(%x: !transform.any_op {transform.consumed})
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    transform.include @t failures(suppress) (%r) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t(%x: !transform.any_op {transform.consumed})
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{custom op 'transform.include' expected string or keyword containing one of the following enum values for attribute 'failure_propagation_mode' [propagate, suppress]}}
    transform.include @t failures(foo) (%r) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t() -> !transform.any_value
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.include' op type of result #0 must implement the same transform dialect interface as the corresponding callee result}}
    %x = transform.include @t failures(propagate) () : () -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @t() -> !transform.any_value
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.include' op result #0 must be variadic of any transform handle or parameter, but got 'i32'}}
    %x = transform.include @t failures(propagate) () : () -> i32
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.split_handle' op overflow_result is not a valid result index}}
    %x:2 = transform.split_handle %r {overflow_result = 2} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{'transform.split_handle' op expects result types to implement the same transform interface as the operand type}}
    %x:2 = transform.split_handle %r : (!transform.any_op) -> (!transform.any_op, !transform.any_value)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    // expected-error @below {{custom op 'transform.get_parent_op' 'transform.get_parent_op' op attribute 'nth_parent' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive}}
    %x = transform.get_parent_op %r {nth_parent = 0} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%r: !transform.any_op {transform.readonly}) {
    %x = transform.merge_handles %r, %r : !transform.any_op
    transform.yield
  }
}
