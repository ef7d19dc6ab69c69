// Other dialects need -allow-unregistered-dialect; the test dialect does not.
// RUN: py-opt %s -split-input-file -verify-diagnostics

"test.op"() : () -> ()

// -----

// expected-error @below {{operation being parsed with an unregistered dialect. If this is intended, please use -allow-unregistered-dialect with the MLIR tool used}}
"my.op"() : () -> ()

// -----

// expected-error @below {{#"my"<"attr<1>"> : 'none' attribute created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used}}
"test.op"() {a = #my.attr<1>} : () -> ()

// -----

// expected-error @below {{`!"my"<"type">` type created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used}}
"test.op"() : () -> !my.type
