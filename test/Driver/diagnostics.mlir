// RUN: not py-opt %s -split-input-file 2>&1 | FileCheck %s --strict-whitespace
// RUN: not py-opt %s -split-input-file -mlir-print-op-on-diagnostic=false 2>&1 | FileCheck %s --check-prefix=NO-OP
// RUN: not py-opt %s -split-input-file -mlir-disable-diagnostic-notes 2>&1 | FileCheck %s --check-prefix=NO-NOTES
// RUN: py-opt %s -split-input-file -mlir-very-unsafe-disable-verifier-on-parsing | FileCheck %s --check-prefix=UNVERIFIED

// Expectations that are not met mean nothing without -verify-diagnostics.
// expected-error {{never}}

// NO-OP-NOT:    see current operation
// NO-OP:        note: see existing symbol definition here
// NO-NOTES:     error: redefinition
// NO-NOTES-NOT: note: see
// UNVERIFIED:      @same
// UNVERIFIED-NEXT: @same

// CHECK:diagnostics.mlir:[[# @LINE + 7]]:3: error: redefinition of symbol named 'same'
// CHECK-NEXT:{{^}}  func.func private @same()
// CHECK-NEXT:{{^}}  ^
// CHECK-NEXT:diagnostics.mlir:[[# @LINE + 4]]:3: note: see current operation:
// CHECK-NEXT:"func.func"()
// CHECK:diagnostics.mlir:[[# @LINE + 1]]:1: note: see existing symbol definition here
func.func private @same()
  func.func private @same()

// -----

// CHECK:inner.py:1:2: error: 'func.return' op must be the last operation
// CHECK-NEXT:middle.py:3:4: note: called from
// CHECK-NEXT:outer.py:5:6: note: called from
func.func @call_stack() {
  return loc(callsite("inner.py":1:2 at callsite("middle.py":3:4 at "outer.py":5:6)))
  return
}

// -----

// CHECK:<unknown>:0: error: loc("layer1"): 'func.return' op must be the last operation
func.func @no_position() {
  return loc("layer1")
  return
}
