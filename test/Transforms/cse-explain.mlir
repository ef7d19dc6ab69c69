// RUN: py-opt %s -cse --explain -verify-diagnostics

func.func @remarks(%x: i32) -> (i32, i32) {
  %0 = arith.addi %x, %x : i32
  // expected-remark @below {{replaced 'arith.addi' by an equivalent earlier op}}
  %1 = arith.addi %x, %x : i32
  // expected-remark @below {{erased 'arith.muli' as it is unused}}
  %2 = arith.muli %x, %x : i32
  return %0, %1 : i32, i32
}
