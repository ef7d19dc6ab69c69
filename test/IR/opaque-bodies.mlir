// RUN: py-opt %s -allow-unregistered-dialect -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: func.func private @fetch() -> !net.link<ftp://host/path> attributes {net.retries = 2 : i64}
func.func private @fetch() -> !net.link<ftp://host/path> attributes {net.retries = 2} // a real comment

// -----

// Dictionaries that differ only inside an opaque body stay distinct.
// CHECK:      {to = #net.link<ftp://one>}
// CHECK-NEXT: {to = #net.link<ftp://two>}
// CHECK-NEXT: {to = #net.pair<"a" b>}
// CHECK-NEXT: {to = #net.pair<"a"b>}
// CHECK-NEXT: tensor<2xf32, #net<x // y>>, !net.link<//>
"net.send"() {to = #net.link<ftp://one>} : () -> ()
"net.send"() {to = #net.link<ftp://two>} : () -> ()
"net.send"() {to = #net.pair<"a" b>} : () -> ()
"net.send"() {to = #net.pair<"a"b>} : () -> ()
"net.receive"() : () -> (tensor<2xf32, #net<x // y>>, !net.link<//>)

// -----

"net.send"() {to = #net.link<ftp://one>} : () -> ()
// expected-error @below {{use of undeclared SSA value name}}
"net.send"(%missing) {to = #net.link<ftp://two>} : (i1) -> ()

// -----

// expected-error @below {{expected '}' in attribute dictionary}}
"net.send"() {to = #net.link <host>} : () -> ()

// -----

// expected-error @below {{undefined symbol alias id 'net'}}
"net.send"() {to = #net <host>} : () -> ()

// -----

// expected-error @below {{unexpected whitespace between 'fastmath' and '<'}}
"net.send"() {flags = #arith.fastmath <fast>} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '"my-net"'}}
"net.receive"() : () -> !my-net.link
