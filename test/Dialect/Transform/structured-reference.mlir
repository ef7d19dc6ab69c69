// REQUIRES: mlir-opt

// The structured ops print the same bytes as mlir-opt, even in the ops that they leave unused.

// RUN: mlir-opt %S/structured-tiling-ops.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/structured-tiling-ops.mlir -split-input-file -transform-interpreter | diff %t -
// RUN: mlir-opt %S/structured-layout-ops.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/structured-layout-ops.mlir -split-input-file -transform-interpreter | diff %t -
// RUN: mlir-opt %S/structured-rewrite-ops.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/structured-rewrite-ops.mlir -split-input-file -transform-interpreter | diff %t -
