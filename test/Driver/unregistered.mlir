// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: not py-opt %s -allow-unregistered-dialect=false 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not py-opt %s -allow-unregistered-dialect -no-implicit-module 2>&1 | FileCheck %s --check-prefix=SEVERAL

// CHECK:   "mine.op"() : () -> ()
// REFUSED: error: operation being parsed with an unregistered dialect
// SEVERAL: error: source must contain a single top-level operation, found: 2
"mine.op"() : () -> ()
"mine.op"() : () -> ()
