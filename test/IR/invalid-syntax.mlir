// Each error of the op, block and region reader.
// RUN: py-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

// expected-error @below {{cannot name an operation with no results}}
%a = "my.op"() : () -> ()

// -----

// expected-error @below {{operation defines 1 results but was provided 2 to bind}}
%a, %b = "my.op"() : () -> i1

// -----

// expected-error @below {{expected named operation to have at least 1 result}}
%a:0 = "my.op"() : () -> i1

// -----

// expected-error @below {{expected integer number of results}}
%a:b = "my.op"() : () -> i1

// -----

// expected-error @below {{expected '=' after SSA name}}
%a "my.op"() : () -> i1

// -----

// expected-note @below {{previously defined here}}
%a = "my.op"() : () -> i1
// expected-error @below {{redefinition of SSA value '%a'}}
%a = "my.op"() : () -> i1

// -----

%a = "my.op"() : () -> i1
// expected-error @below {{reference to invalid result number}}
"my.op"(%a#1) : (i1) -> ()

// -----

// expected-note @below {{prior use here}}
%a = "my.op"() : () -> i1
// expected-error @below {{use of value '%a' expects different type than prior uses: 'i2' vs 'i1'}}
"my.op"(%a) : (i2) -> ()

// -----

// expected-note @below {{previously used here with type 'i2'}}
"my.op"(%a) : (i2) -> ()
// expected-error @below {{definition of SSA value '%a#0' has type 'i1'}}
%a = "my.op"() : () -> i1

// -----

// expected-error @below {{use of undeclared SSA value name}}
"my.op"(%nowhere) : (i1) -> ()

// -----

// expected-error @below {{empty operation name is invalid}}
""() : () -> ()

// -----

// expected-error @below {{expected '(' to start operand list}}
"my.op" : () -> ()

// -----

// expected-error @below {{expected ')' to end operand list}}
"my.op"(1) : () -> ()

// -----

// expected-error @below {{expected '{' to begin a region}}
"my.op"() () -> ()

// -----

// expected-error @below {{expected function type}}
"my.op"() : i1

// -----

// expected-error @below {{expected 0 operand types but had 1}}
"my.op"() : (i1) -> ()

// -----

// expected-error @below {{expected '>' to close properties}}
"my.op"() <{a} : () -> ()

// -----

// expected-error @below {{expected ')' to end region list}}
"my.op"() ({} : () -> ()

// -----

// expected-error @below {{successors in non-terminator}}
"arith.constant"()[^a] : () -> ()

// -----

// expected-error @below {{invalid properties {sym_name = 1 : i64} for op func.func: Invalid attribute `sym_name` in property conversion: 1 : i64}}
"func.func"() <{sym_name = 1}> ({}) : () -> ()

// -----

// expected-error @below {{invalid properties 1 : i64 for op func.func: expected DictionaryAttr to set properties}}
"func.func"() <1> ({}) : () -> ()

// -----

// expected-error @below {{expected operation name in quotes}}
42

// -----

// expected-error @below {{custom op 'arith.nothing' is unknown}}
arith.nothing

// -----

// expected-error @below {{custom op 'nothing' is unknown (tried 'builtin.nothing' as well)}}
nothing

// -----

"my.op"() ({
  // expected-error @below {{reference to an undefined block}}
  "my.branch"()[^nowhere] : () -> ()
}) : () -> ()

// -----

"my.op"() ({
^twice:
  "my.end"() : () -> ()
// expected-error @below {{redefinition of block '^twice'}}
^twice:
  "my.end"() : () -> ()
}) : () -> ()

// -----

"my.op"() ({
// expected-error @below {{expected ':' and type for SSA operand}}
^a(%x): 
}) : () -> ()

// -----

"my.op"() ({
// expected-error @below {{expected ':' after block name}}
^a(%x: i1)
}) : () -> ()

// -----

func.func @f(%x: i1) {
// expected-error @below {{invalid block name in region with named arguments}}
^named:
  return
}

// -----

// expected-error @below {{region entry argument '%x' is already in use}}
// expected-note @below {{previously referenced here}}
func.func @f(%x: i1, %x: i1) {
  return
}

// -----

%a = unrealized_conversion_cast to i1
// expected-error @below {{custom op 'builtin.unrealized_conversion_cast' number of operands and types do not match: got 1 operands and 2 types}}
%b = unrealized_conversion_cast %a : i1, i1 to i2

// -----

// expected-error @below {{operation defines 1 results but was provided 999999999 to bind}}
%a:999999999 = "my.op"() : () -> i1

// -----

// expected-error @below {{expected list element}}
"my.op"()[] : () -> ()

// -----

// expected-error @below {{expected operation name in quotes}}
i32

// -----

// expected-error @below {{custom op 'memref' is unknown}}
memref<f32>

// -----

func.func @f(%n: index) {
  // expected-error @below {{use of undeclared SSA value name}}
  scf.for %i = %i to %n step %n {
  }
  return
}

// -----

// expected-error @below {{use of undeclared SSA value name}}
"my.op"(%inner) ({
  %inner = "my.op"() : () -> i1
}) : (i1) -> ()

// -----

"my.op"(%later) ({
  "my.op"(%later) : (i1) -> ()
}) : (i1) -> ()
%later = "my.op"() : () -> i1

// -----

// expected-note @below {{prior use here}}
func.func @f(%m: memref<4xf32>) {
  linalg.copy ins(%m : memref<4xf32>)
  // expected-error @below {{use of value '%m' expects different type than prior uses}}
    outs(%m : memref<8xf32>)
  return
}

// -----

#one = 1
// expected-error @below {{expected location, but found '1 : i64'}}
"my.op"() : () -> () loc(#one)

// -----

// expected-error @below {{this operation does not support properties}}
"func.return"() <{}> : () -> ()

// -----

// expected-error @below {{Invalid attribute `predicate` in property conversion: 99 : i64}}
%0 = "arith.cmpi"(%0, %0) <{predicate = 99}> : (i1, i1) -> i1

// -----

// expected-error @below {{size mismatch in attribute conversion: 1 vs 2}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----

// expected-error @below {{expected DenseI32ArrayAttr for key `value`}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i64: 0, 0>}> : () -> memref<f32>
