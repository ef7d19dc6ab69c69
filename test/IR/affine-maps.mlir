// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func private @any_names() attributes {x = affine_map<(d0, d1)[s0, s1] -> (d0 + s0, d1 mod 2, s1 floordiv 3)>}
func.func private @any_names() attributes {x = affine_map<(row, mod)[i32, floordiv] -> (row + i32, mod mod 2, floordiv floordiv 3)>}

// -----

// CHECK-LABEL: func.func private @empty() attributes {x = affine_map<() -> ()>}
func.func private @empty() attributes {x = affine_map<()[] -> ()>}

// -----

// CHECK-LABEL: func.func private @constants() attributes {x = affine_map<() -> (42, -4, -3, 2, 16, 1 floordiv 0, 5 mod -2)>}
func.func private @constants() attributes {x = affine_map<() -> (7 * 6, -7 floordiv 2, -7 ceildiv 2, -7 mod 3, 0x10, 1 floordiv 0, 5 mod -2)>}

// -----

// CHECK-LABEL: func.func private @overflow_stays_unfolded() attributes {x = affine_map<() -> (9223372036854775807 + 1, 4611686018427387904 * 2)>}
func.func private @overflow_stays_unfolded() attributes {x = affine_map<() -> (9223372036854775807 + 1, 4611686018427387904 * 2)>}

// -----

// CHECK-LABEL: func.func private @operand_order() attributes {x = affine_map<(d0, d1)[s0, s1] -> (d0 + 3, d0 + s0, d0 + d1, s0 * s1, d1 * 2, d0 + d1 + 2, (d0 * s0) * 2)>}
func.func private @operand_order() attributes {x = affine_map<(i, j)[n, m] -> (3 + i, n + i, j + i, m * n, 2 * j, (i + 2) + j, i * 2 * n)>}

// -----

// CHECK-LABEL: func.func private @like_terms() attributes {x = affine_map<(d0, d1) -> (d0 * 2, d0 * 2, 0, d0 + d1 + d0)>}
func.func private @like_terms() attributes {x = affine_map<(i, j) -> (i + i, i * 3 - i, i - i, i + j + i)>}

// -----

// CHECK-LABEL: func.func private @signs() attributes {x = affine_map<(d0, d1) -> (-d0, d0 - d1, d0 - (d1 + 1), d0 - d1 * 3, d0 - 4, d0, -(d0 mod 2))>}
func.func private @signs() attributes {x = affine_map<(i, j) -> (-i, i - j, i - (j + 1), i - 3 * j, i - 4, - - i, -(i mod 2))>}

// -----

// CHECK-LABEL: func.func private @quotients() attributes {x = affine_map<(d0, d1) -> (d0 * 2, (d0 * 6) floordiv 4, d0 + d1 floordiv 4, (d0 * 4 + d1) ceildiv 4, d0)>}
func.func private @quotients() attributes {x = affine_map<(i, j) -> (i * 8 floordiv 4, i * 6 floordiv 4, (i * 4 + j) floordiv 4, (i * 4 + j) ceildiv 4, i ceildiv 1)>}

// -----

// CHECK-LABEL: func.func private @remainders() attributes {x = affine_map<(d0, d1) -> (0, d1 mod 2, d0 mod 4, (d0 mod 12) mod 5, 0)>}
func.func private @remainders() attributes {x = affine_map<(i, j) -> (i * 8 mod 4, (i * 4 + j) mod 2, (i mod 12) mod 4, (i mod 12) mod 5, i mod 1)>}

// -----

// CHECK-LABEL: func.func private @spelled_out_remainders() attributes {x = affine_map<(d0, d1)[s0] -> (d0 mod 8, d0 mod s0, d0 * 2 + d1 mod 8, d0 - (d0 floordiv 8) * 4)>}
func.func private @spelled_out_remainders() attributes {x = affine_map<(i, j)[n] -> (i - (i floordiv 8) * 8, i - (i floordiv n) * n, i * 2 + j - (j floordiv 8) * 8, i - (i floordiv 8) * 4)>}

// -----

// CHECK-LABEL: func.func private @relations() attributes {x = affine_set<(d0)[s0] : (d0 - 2 >= 0, -d0 + s0 >= 0, d0 mod 2 - 1 == 0)>}
func.func private @relations() attributes {x = affine_set<(i)[n] : (i >= 2, i <= n, i mod 2 == 1)>}

// -----

// CHECK-LABEL: func.func private @everything() attributes {x = affine_set<(d0) : (0 == 0)>}
func.func private @everything() attributes {x = affine_set<(i) : ()>}
