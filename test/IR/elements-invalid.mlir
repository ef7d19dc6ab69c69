// RUN: py-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

// expected-error @below {{inferred shape of elements literal ([2]) does not match type ([3])}}
"test.op"() {a = dense<[1,2]> : tensor<3xi32>} : () -> ()

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
"test.op"() {a = dense<[[1,2],[3]]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{elements literal type must have static shape}}
"test.op"() {a = dense<[1,2]> : tensor<?xi32>} : () -> ()

// -----

// expected-error @below {{elements literal must be a shaped type}}
"test.op"() {a = dense<1> : i32} : () -> ()

// -----

// expected-error @below {{expected ':'}}
"test.op"() {a = dense<1>} : () -> ()

// -----

// expected-error @below {{expected '<' after 'dense'}}
"test.op"() {a = dense 1} : () -> ()

// -----

// expected-error @below {{expected '>'}}
"test.op"() {a = dense<1 : tensor<1xi32>} : () -> ()

// -----

// expected-error @below {{parsed zero elements, but type ('tensor<2xi32>') expected at least 1}}
"test.op"() {a = dense<> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected integer elements, but parsed floating-point}}
"test.op"() {a = dense<1.0> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected unsigned integer elements, but parsed negative value}}
"test.op"() {a = dense<[1, -2]> : tensor<2xui32>} : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
"test.op"() {a = dense<[1, -2]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
"test.op"() {a = dense<[1.0, -0x2]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
"test.op"() {a = dense<[1.0, 0x1FFFFFFFF]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{expected ']'}}
"test.op"() {a = dense<[1.0, 0x7FC00000, 1e400, 1.0e400]> : tensor<4xf32>} : () -> ()

// -----

// expected-error @below {{integer constant out of range for type}}
"test.op"() {a = dense<[true, 2]> : tensor<2xi1>} : () -> ()

// -----

// expected-error @below {{expected i1 type for 'true' or 'false' values}}
"test.op"() {a = dense<true> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected floating point literal}}
"test.op"() {a = dense<true> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{expected string containing hex digits starting with `0x`}}
"test.op"() {a = dense<"a"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<2xi8>'}}
"test.op"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<2xtf32>'}}
"test.op"() {a = dense<"0x0100000002000000"> : tensor<2xtf32>} : () -> ()

// -----

// expected-error @below {{expected string token, got 1}}
"test.op"() {a = dense<[1, 2]> : tensor<2x!a.b>} : () -> ()

// -----

// expected-error @below {{parsed 2 elements, but type ('tensor<2xcomplex<f32>>') expected 4 elements}}
"test.op"() {a = dense<[1.0,2.0]> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{parsed 1 elements, but type ('complex<f32>') expected 2 elements}}
"test.op"() {a = dense<1.0> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{expected ',' between complex elements}}
"test.op"() {a = dense<(1.0 2.0)> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{expected ')' after complex elements}}
"test.op"() {a = dense<(1.0, 2.0> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{expected element literal of primitive type}}
"test.op"() {a = dense<[1, ]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected integer or floating point literal}}
"test.op"() {a = dense<[-a]> : tensor<1xi32>} : () -> ()

// -----

// expected-error @below {{expected shape ([2, 2]); inferred shape of indices literal ([2]); inferred shape of values literal ([2])}}
"test.op"() {a = sparse<[0,1], [5, 6]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{expected shape ([2, 2]); inferred shape of indices literal ([1, 2]); inferred shape of values literal ([2])}}
"test.op"() {a = sparse<[[0,1]], [5, 6]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{expected 1-d tensor for sparse element values}}
"test.op"() {a = sparse<[[0,1]], [[5]]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi32>'}}
"test.op"() {a = sparse<[[0,2]], [5]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{expected ','}}
"test.op"() {a = sparse<[[0,1]] [5]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @below {{Expected '<' after 'sparse'}}
"test.op"() {a = sparse [} : () -> ()

// -----

// expected-error @below {{`dense_resource` expected a shaped type}}
"test.op"() {a = dense_resource<a> : i32} : () -> ()

// -----

// expected-error @below {{expected identifier key for 'resource' entry}}
"test.op"() {a = dense_resource<1> : i32} : () -> ()

// -----

// expected-error @below {{expected '<' after 'dense_resource'}}
"test.op"() {a = dense_resource a} : () -> ()

// -----

// expected-error @below {{parsed 2 elements, but type ('f32') expected 1 elements}}
"test.op"() {a = dense<(1.0, 2.0)> : tensor<3xf32>} : () -> ()

// -----

// expected-error @below {{expected hex string blob for key 'a' to encode alignment in first 4 bytes}}
{-# dialect_resources: {builtin: {a: "0x01"}} #-}

// -----

// expected-error @below {{expected hex string blob for key 'a' to encode alignment in first 4 bytes, but got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {a: "0x0300000001"}} #-}

// -----

// expected-error @below {{expected hex string blob for key 'a'}}
{-# dialect_resources: {builtin: {a: "zz"}} #-}

// -----

// expected-error @below {{expected ':'}}
{-# dialect_resources: {builtin: {a "x"}} #-}

// -----

// expected-error @below {{expected identifier key for 'resource' entry}}
{-# dialect_resources: {builtin: {1: "x"}} #-}

// -----

// expected-error @below {{dialect 'foo' is unknown}}
{-# dialect_resources: {foo: {a: "x"}} #-}

// -----

// expected-error @below {{unexpected 'resource' section for dialect 'arith'}}
{-# dialect_resources: {arith: {a: "x"}} #-}

// -----

// expected-error @below {{expected '{'}}
{-# dialect_resources: {builtin: 1} #-}

// -----

// expected-error @below {{unknown key 'foo' in file metadata dictionary}}
{-# foo: {} #-}

// -----

// expected-error @below {{expected identifier key in file metadata dictionary}}
{-# 1 #-}

// -----

// expected-error @below {{expected string value for key 'a'}}
{-# external_resources: {x: {a: 1}} #-}

// -----

// expected-error @below {{expected identifier key for 'external_resources' entry}}
{-# external_resources: {x: {1: 1}} #-}
