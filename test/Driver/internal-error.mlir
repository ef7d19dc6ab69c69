// RUN: rm -rf %t && mkdir %t
// RUN: not env TMPDIR=%t py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -cse -crash -verify-diagnostics 2>&1 | FileCheck %s
// RUN: cat %t/py-opt-reproducer-*.mlir | FileCheck %s --check-prefix=SAVED
// RUN: not py-opt %t/py-opt-reproducer-*.mlir --load-pass-plugin=%S/Inputs/probe_passes.py -run-reproducer -mlir-print-stacktrace-on-diagnostic 2>&1 | FileCheck %s --check-prefix=STACK

// CHECK:      internal-error.mlir:1:1: internal error: KeyError: 'on purpose' (at probe_passes.py:{{[0-9]+}})
// CHECK-NEXT: note: reproduce it with: py-opt {{.*}}.mlir -run-reproducer
// CHECK-NOT:  Traceback
// SAVED:      {{^}}func.func private @f()
// SAVED:      pipeline: "builtin.module(cse,crash)"
// STACK:      internal error: KeyError
// STACK-NEXT: Traceback
func.func private @f()
