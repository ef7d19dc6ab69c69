// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s

// Only `x - (x floordiv q) * q` is a remainder.
// CHECK-LABEL: func.func private @not_a_remainder() attributes {x = affine_map<(d0)[s0] -> (d0 + (d0 floordiv 8) * 8 - 1, d0 + ((d0 floordiv s0) * s0) floordiv -1, d0 + ((d0 floordiv 8) * 8) mod -1)>}
func.func private @not_a_remainder() attributes {x = affine_map<(i)[n] -> (i + ((i floordiv 8) * 8 - 1), i + ((i floordiv n) * n) floordiv -1, i + ((i floordiv 8) * 8) mod -1)>}

// -----

// The least 64-bit integer reads back as it prints.
// CHECK-LABEL: func.func private @least_integer() attributes {x = affine_map<(d0) -> (d0 * -9223372036854775808)>}
func.func private @least_integer() attributes {x = affine_map<(i) -> (i * -9223372036854775808)>}
