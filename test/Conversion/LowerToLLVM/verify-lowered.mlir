// RUN: py-opt %s -verify-lowered-to-llvm -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: llvm.func @lowered
llvm.func @lowered(%x: i32) -> i32 {
  %0 = llvm.add %x, %x : i32
  llvm.return %0 : i32
}

// -----

llvm.func @remaining_op(%x: i32) -> i32 {
  // expected-error @+1 {{'arith.addi' op cannot be lowered to the llvm dialect}}
  %0 = arith.addi %x, %x : i32
  llvm.return %0 : i32
}
