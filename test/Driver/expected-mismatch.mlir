// RUN: not py-opt %S/Inputs/mismatches.mlir -split-input-file -verify-diagnostics 2>&1 | FileCheck %s
// RUN: not py-opt %S/Inputs/mismatches.mlir -split-input-file -verify-diagnostics=only-expected 2>&1 | FileCheck %s --check-prefix=ONLY
// RUN: echo 'func.func private @f(1)' | py-opt -verify-diagnostics=only-expected

// CHECK:      mismatches.mlir:9:4: error: invalid regex:
// CHECK:      mismatches.mlir:10:4: error: found start of regex with no end
// CHECK:      mismatches.mlir:1:{{[0-9]+}}: error: unexpected error: expected non-function type
// CHECK:      mismatches.mlir:3:4: error: 'error' diagnostic emitted when expecting a 'warning'
// CHECK:      mismatches.mlir:3:4: error: expected warning "non-function" was not produced
// CHECK:      mismatches.mlir:6:4: error: expected error "absent" was not produced
// CHECK-NEXT: absent
// CHECK-NEXT: {{^ *}}^~~~~~{{$}}

// ONLY-NOT: unexpected error
// ONLY-NOT: emitted when expecting
// ONLY:     expected warning "non-function" was not produced
