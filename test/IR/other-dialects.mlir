// What belongs to a dialect that py-opt lacks is given the benefit of the doubt.
// RUN: py-opt %s -allow-unregistered-dialect -verify-roundtrip | FileCheck %s

// CHECK: @elements(memref<2x!my.pointer, #my.space>, vector<2x!my.pointer>)
func.func private @elements(memref<2x!my.pointer, #my.space>, vector<2x!my.pointer>)

// CHECK: @brackets(!my<a<b>c<d>>, !my.a<b<c>>)
func.func private @brackets(!my<a<b>c<d>>, !my<a<b<c>>>)

// CHECK: func.call @callee()
func.func private @callee()
"my.region"() ({
  func.call @callee() : () -> ()
}) : () -> ()

// A dialect's name alone does not make an op its own.
// CHECK: "index"()
"index"() : () -> ()
