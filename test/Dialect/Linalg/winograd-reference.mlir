// REQUIRES: mlir-opt

// The same bytes as mlir-opt, where it is right.
// RUN: mlir-opt %S/winograd-convert.mlir -test-linalg-transform-patterns=test-winograd-conv2d -o %t.converted
// RUN: py-opt %S/winograd-convert.mlir -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 | diff - %t.converted
// RUN: mlir-opt %t.converted -test-linalg-transform-patterns=test-decompose-winograd-ops -o %t.lowered
// RUN: py-opt %t.converted -linalg-decompose-winograd | diff - %t.lowered
// RUN: mlir-opt %S/winograd-decompose.mlir -split-input-file -test-linalg-transform-patterns=test-decompose-winograd-ops -o %t.loops
// RUN: py-opt %S/winograd-decompose.mlir -split-input-file -linalg-decompose-winograd | diff - %t.loops

// It also accepts what only py-opt converts.
// RUN: py-opt %S/winograd-layouts.mlir -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 | mlir-opt
// RUN: py-opt %S/winograd-layouts.mlir -linalg-winograd-conv2d=fmr=F_4_3,F_2_5 -linalg-decompose-winograd | mlir-opt
