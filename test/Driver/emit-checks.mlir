// RUN: py-opt %S/Inputs/unchecked.mlir -split-input-file -cse --emit-checks -o %t.mlir
// RUN: diff %S/Inputs/checked.mlir %t.mlir

// The checks pass with the pass and fail without it.
// RUN: py-opt %t.mlir -split-input-file -cse | FileCheck %t.mlir
// RUN: py-opt %t.mlir -split-input-file | not FileCheck %t.mlir

// They do not depend on what the values are called.
// RUN: py-opt %t.mlir -split-input-file -cse --keep-names | FileCheck %t.mlir

// Doing it again changes nothing.
// RUN: py-opt %t.mlir -split-input-file -cse --emit-checks -o %t.mlir
// RUN: diff %S/Inputs/checked.mlir %t.mlir
