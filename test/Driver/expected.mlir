// RUN: py-opt %s -split-input-file -verify-diagnostics | FileCheck %s

func.func private @same_line(1) // expected-error {{expected non-function type}}

// -----

// expected-error @+2 {{non-function}}

func.func private @offset(1)

// -----

func.func private @above(1)
// expected-error @above {{non-function}}

// -----

// expected-note @below {{see existing symbol}}
// expected-error-re @+2 {{redefinition of {{[[:alpha:]]+}} named '{{b.*w}}'}}
func.func private @below()
func.func private @below()

// -----

// expected-error @unknown {{must be the last operation}}
func.func @nowhere() {
  return loc(unknown)
  return
}

// -----

// CHECK: @valid
func.func private @valid()
