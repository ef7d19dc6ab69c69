// RUN: py-opt %s -split-input-file -verify-diagnostics

// Which error is reported first for inputs that break several rules.

func.func @cast_encoding(%t: tensor<3xi8, "packed">) {
  %0 = arith.extsi %t : tensor<3xi8, "packed"> to tensor<3xi16, "packed">
  // expected-error @below {{are cast incompatible}}
  %1 = arith.sitofp %t : tensor<3xi8, "packed"> to tensor<3xf16>
  return
}

// -----

func.func @combining_kind(%v: vector<3xi8>) {
  // expected-error @below {{'vector.outerproduct' op expected 'kind' attribute of type CombiningKind}}
  %0 = vector.outerproduct %v, %v {kind = 1} : vector<3xi8>, vector<3xi8>
  return
}

// -----

func.func @float_property(%m: memref<1x1x1xf32>) {
  // expected-error @below {{Invalid attribute `dilations` in property conversion}}
  linalg.conv_1d_nwc_wcf <{dilations = dense<1.0> : tensor<1xf16>}>
    ins(%m, %m : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%m : memref<1x1x1xf32>)
  return
}

// -----

#loop = affine_map<(i, k) -> (i)>
func.func @stored_input_map(%m: memref<?xf32>) {
  // expected-error @below {{unexpected input index map for convolutions}}
  "linalg.conv_1d"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    linalg.yield %c : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(i, k) -> (k * 3)>, #loop, #loop]}
    : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
  return
}

// -----

#sum = affine_map<(i, k) -> (i + k)>
func.func @stored_filter_map(%m: memref<?xf32>) {
  // expected-error @below {{expected output/filter indexing maps to be projected permutations}}
  "linalg.conv_1d"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    linalg.yield %c : f32
  }) {linalg.memoized_indexing_maps = [#sum, #sum, #sum]} : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
  return
}

// -----

// expected-error @below {{expected bare identifier or keyword}}
linalg.map { 3 }

// -----

// expected-error @below {{'linalg.broadcast' op expected 2 operands, but found 0}}
"linalg.broadcast"() <{dimensions = array<i64>}> ({ ^empty: }) : () -> ()

// -----

// expected-error @below {{expected builtin.tensor, but found 'tensor<*xf16>'}}
%0 = tensor.from_elements : tensor<*xf16>

// -----

gpu.module @device {
  // expected-error @below {{expected body with at least one block}}
  "gpu.func"() <{function_type = (i8) -> ()}> ({}) {sym_name = "helper"} : () -> ()
}

// -----

func.func @string_as_function() {
  // expected-error @below {{custom op 'func.constant' invalid kind of attribute specified}}
  %f = constant "callee" : () -> ()
  return
}

// -----

// expected-error @below {{expected hex string blob for key 'weights'}}
{-# dialect_resources: { test: { weights: "none" } } #-}

// -----

func.func @implicit_terminator_without_operand() {
  // expected-error @below {{'tensor.yield' op requires a single operand}}
  %0 = tensor.generate {
  ^body(%i: index):
  } : tensor<3xi8>
  return
}

// -----

func.func @too_many_operand_types(%a: i8) {
  // expected-error @below {{expected 1 operand type but had 2}}
  "test.use"(%a) : (i8, i8) -> ()
}
