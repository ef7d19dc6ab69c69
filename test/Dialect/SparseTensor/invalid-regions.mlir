// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

func.func @argument_count(%x: f32, %n: i32) {
  // expected-error @+1 {{overlap region must have exactly 2 arguments}}
  %0 = sparse_tensor.binary %x, %x : f32, f32 to f32 overlap = {
  ^bb0(%a: f32):
    sparse_tensor.yield %x : f32
  } left = {} right = {}
  return
}

// -----

func.func @argument_type(%x: f32, %n: i32) {
  // expected-error @+1 {{right region argument 1 type mismatch}}
  %0 = sparse_tensor.binary %x, %n : f32, i32 to f32 overlap = {} left = {} right = {
  ^bb0(%a: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @left_identity(%x: f32, %n: i32) {
  // expected-error @+1 {{left=identity requires first argument to have the same type as the output}}
  %0 = sparse_tensor.binary %n, %x : i32, f32 to f32 overlap = {} left = identity right = {}
  return
}

// -----

func.func @right_identity(%x: f32, %n: i32) {
  // expected-error @+1 {{right=identity requires second argument to have the same type as the output}}
  %0 = sparse_tensor.binary %x, %n : f32, i32 to f32 overlap = {} left = {} right = identity
  return
}

// -----

func.func @terminator(%x: f32, %n: i32) {
  // expected-error @+1 {{reduce region must end with sparse_tensor.yield}}
  %0 = sparse_tensor.reduce %x, %x, %x : f32 {
  ^bb0(%a: f32, %b: f32):
    "my.end"() : () -> ()
  }
  return
}

// -----

func.func @yield_type(%x: f32, %n: i32) {
  // expected-error @+1 {{select region yield type mismatch}}
  %0 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @absent_argument(%x: f32, %n: i32) {
  // expected-error @+1 {{absent region cannot yield linalg argument}}
  %0 = sparse_tensor.unary %x : f32 to f32 present = {} absent = {
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @absent_computed(%x: f32, %n: i32) {
  %y = arith.negf %x : f32
  // expected-error @+1 {{absent region cannot yield locally computed value}}
  %0 = sparse_tensor.unary %x : f32 to f32 present = {} absent = {
    sparse_tensor.yield %y : f32
  }
  return
}

// -----

func.func @stray_yield(%x: f32) {
  // expected-error @+1 {{'sparse_tensor.yield' op expects parent op to be one of 'sparse_tensor.binary, sparse_tensor.unary, sparse_tensor.reduce, sparse_tensor.select, sparse_tensor.foreach, sparse_tensor.iterate, sparse_tensor.coiterate'}}
  sparse_tensor.yield %x : f32
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @order(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Level traverse order does not match tensor's level rank}}
  sparse_tensor.foreach in %a {order = affine_map<(i) -> (i)>} : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %j: index, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @block_arguments(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Unmatched number of arguments in the block}}
  sparse_tensor.foreach in %a : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @result_count(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Mismatch in number of init arguments and results}}
  sparse_tensor.foreach in %a init(%x) : tensor<4x6xf32, #csr>, f32 do {
  ^bb0(%i: index, %j: index, %v: f32, %c: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @result_type(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Mismatch in types of init arguments and results}}
  %0 = sparse_tensor.foreach in %a init(%x) : tensor<4x6xf32, #csr>, f32 -> i32 do {
  ^bb0(%i: index, %j: index, %v: f32, %c: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @yielded(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Mismatch in types of yield values and results}}
  sparse_tensor.foreach in %a : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %j: index, %v: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @coordinate_type(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Expecting Index type for argument at index 1}}
  sparse_tensor.foreach in %a : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %j: i32, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @element_type(%a: tensor<4x6xf32, #csr>, %x: f32, %n: i32) {
  // expected-error @+1 {{Unmatched element type between input tensor and block argument, expected:f32, got: f64}}
  sparse_tensor.foreach in %a : tensor<4x6xf32, #csr> do {
  ^bb0(%i: index, %j: index, %v: f64):
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @empty_range(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+1 {{custom op 'sparse_tensor.extract_iteration_space' expect larger level upper bound than lower bound}}
  %0 = sparse_tensor.extract_iteration_space %a lvls = 1 to 1 : tensor<4x6xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 0>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @empty_generic_range(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+1 {{'sparse_tensor.extract_iteration_space' op expected smaller level low than level high}}
  %0 = "sparse_tensor.extract_iteration_space"(%a) <{loLvl = 1 : index, hiLvl = 1 : index}> : (tensor<4x6xf32, #coo>) -> !sparse_tensor.iter_space<#coo, lvls = 0>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @no_parent(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+1 {{'sparse_tensor.extract_iteration_space' op parent iterator should be specified iff level lower bound equals 0}}
  %0 = sparse_tensor.extract_iteration_space %a lvls = 1 : tensor<4x6xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @parent_encoding(%a: tensor<4x6xf32, #coo>, %p: !sparse_tensor.iterator<#csr, lvls = 0>) {
  // expected-error @+1 {{'sparse_tensor.extract_iteration_space' op mismatch in parent iterator encoding and iteration space encoding.}}
  %0 = sparse_tensor.extract_iteration_space %a at %p lvls = 1 : tensor<4x6xf32, #coo>, !sparse_tensor.iterator<#csr, lvls = 0> -> !sparse_tensor.iter_space<#coo, lvls = 1>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @parent_level(%a: tensor<4x6xf32, #coo>, %p: !sparse_tensor.iterator<#coo, lvls = 1>) {
  // expected-error @+1 {{'sparse_tensor.extract_iteration_space' op parent iterator should be used to extract an iteration space from a consecutive level.}}
  %0 = sparse_tensor.extract_iteration_space %a at %p lvls = 1 : tensor<4x6xf32, #coo>, !sparse_tensor.iterator<#coo, lvls = 1> -> !sparse_tensor.iter_space<#coo, lvls = 1>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @space_type(%a: tensor<4x6xf32, #coo>) {
  // expected-error @+2 {{'sparse_tensor.extract_iteration_space' op inferred type(s) '!sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>, lvls = 0>' are incompatible with return type(s) of operation '!sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>, lvls = 0 to 2>'}}
  // expected-error @+1 {{'sparse_tensor.extract_iteration_space' op failed to infer returned types}}
  %0 = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<4x6xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 0 to 2>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @value_encoding(%a: tensor<4x6xf32, #csr>, %p: !sparse_tensor.iterator<#coo, lvls = 1>) {
  // expected-error @+1 {{'sparse_tensor.extract_value' op mismatch in tensor encoding and iterator encoding.}}
  %0 = sparse_tensor.extract_value %a at %p : tensor<4x6xf32, #csr>, !sparse_tensor.iterator<#coo, lvls = 1>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @value_level(%a: tensor<4x6xf32, #coo>, %p: !sparse_tensor.iterator<#coo, lvls = 0>) {
  // expected-error @+1 {{'sparse_tensor.extract_value' op must use last-level iterator to extract values.}}
  %0 = sparse_tensor.extract_value %a at %p : tensor<4x6xf32, #coo>, !sparse_tensor.iterator<#coo, lvls = 0>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @iterator_count(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.iterate' mismatch in number of sparse iterators and sparse spaces}}
  sparse_tensor.iterate %i, %j in %s : !sparse_tensor.iter_space<#coo, lvls = 0> {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @two_spaces(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.iterate' expected only one iterator/iteration space}}
  sparse_tensor.iterate %i, %j in %s, %s : !sparse_tensor.iter_space<#coo, lvls = 0>, !sparse_tensor.iter_space<#coo, lvls = 0> {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @type_count(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.iterate' mismatch in number of iteration space operands and iteration space types}}
  sparse_tensor.iterate %i in %s : !sparse_tensor.iter_space<#coo, lvls = 0>, !sparse_tensor.iter_space<#coo, lvls = 0> {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @not_a_space(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.iterate' expected sparse_tensor.iter_space type for iteration space operands}}
  sparse_tensor.iterate %i in %x : f32 {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @coordinate(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.iterate' op required out-of-bound coordinates}}
  sparse_tensor.iterate %i in %s at(_, %c) : !sparse_tensor.iter_space<#coo, lvls = 0> {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @carried_count(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.iterate' mismatch in number of iteration arguments and return values}}
  sparse_tensor.iterate %i in %s iter_args(%a = %x) : !sparse_tensor.iter_space<#coo, lvls = 0> -> (f32, f32) {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @yield_type(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.iterate' op 0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'f32'}}
  %0 = sparse_tensor.iterate %i in %s iter_args(%a = %n) : !sparse_tensor.iter_space<#coo, lvls = 0> -> i32 {
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @yield_nothing(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.iterate' op number mismatch between iter args and results.}}
  %0 = sparse_tensor.iterate %i in %s iter_args(%a = %n) : !sparse_tensor.iter_space<#coo, lvls = 0> -> i32 {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @init_count(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.iterate' op mismatch in number of loop-carried values and defined values}}
  %0 = "sparse_tensor.iterate"(%s) <{crdUsedLvls = 0}> ({
  ^bb0(%i: !sparse_tensor.iterator<#coo, lvls = 0>):
    sparse_tensor.yield %x : f32
  }) : (!sparse_tensor.iter_space<#coo, lvls = 0>) -> (f32)
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @iterator_type(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.iterate' op mismatch in iterator and iteration space type}}
  %0 = "sparse_tensor.iterate"(%s, %x) <{crdUsedLvls = 0}> ({
  ^bb0(%a: f32, %i: !sparse_tensor.iterator<#coo, lvls = 1>):
    sparse_tensor.yield %x : f32
  }) : (!sparse_tensor.iter_space<#coo, lvls = 0>, f32) -> (f32)
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @long_case(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'sparse_tensor.coiterate' parsed more value than expected.}}
  sparse_tensor.coiterate (%s) : (!sparse_tensor.iter_space<#coo, lvls = 0>)
  case %i, %j {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @repeated_case(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.coiterate' op contains duplicated cases.}}
  sparse_tensor.coiterate (%s) : (!sparse_tensor.iter_space<#coo, lvls = 0>)
  case %i {
  }
  case %j {
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @case_yield_count(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.coiterate' op number mismatch between iter args and results on 0th region}}
  sparse_tensor.coiterate (%s) : (!sparse_tensor.iter_space<#coo, lvls = 0>)
  case %i {
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @case_yield_type(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.coiterate' op types mismatch between 0th yield value and defined value on 0th region}}
  %0 = sparse_tensor.coiterate (%s) iter_args(%a = %n) : (!sparse_tensor.iter_space<#coo, lvls = 0>) -> i32
  case %i {
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @case_init_type(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.coiterate' op types mismatch between 0th iter operand and defined value on 0th region}}
  %0 = "sparse_tensor.coiterate"(%s, %n) <{crdUsedLvls = 0, cases = [1], operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %i: !sparse_tensor.iterator<#coo, lvls = 0>):
    sparse_tensor.yield %x : f32
  }) : (!sparse_tensor.iter_space<#coo, lvls = 0>, i32) -> (f32)
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @case_argument_type(%s: !sparse_tensor.iter_space<#coo, lvls = 0>, %x: f32, %n: i32) {
  // expected-error @+1 {{'sparse_tensor.coiterate' op types mismatch between 0th iter region arg and defined value on 0th region}}
  %0 = "sparse_tensor.coiterate"(%s, %x) <{crdUsedLvls = 0, cases = [1], operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: i32, %i: !sparse_tensor.iterator<#coo, lvls = 0>):
    sparse_tensor.yield %x : f32
  }) : (!sparse_tensor.iter_space<#coo, lvls = 0>, f32) -> (f32)
  return
}
