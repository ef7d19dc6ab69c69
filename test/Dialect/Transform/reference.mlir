// REQUIRES: mlir-opt

// Tiling prints the same bytes as mlir-opt, even in the ops that it leaves unused.

// RUN: mlir-opt %S/tile-structured.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/tile-structured.mlir -split-input-file -transform-interpreter | diff %t -
// RUN: mlir-opt %S/tile-relayout.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/tile-relayout.mlir -split-input-file -transform-interpreter | diff %t -
// RUN: mlir-opt %S/handles.mlir -split-input-file -transform-interpreter -o %t
// RUN: py-opt %S/handles.mlir -split-input-file -transform-interpreter | diff %t -
