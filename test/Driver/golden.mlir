// RUN: rm -rf %t && mkdir -p %t/a %t/b && cd %t
// RUN: cp %s a/same.mlir && cp %s b/same.mlir

// RUN: not py-opt a b/same.mlir -cse --golden=gold | FileCheck %s --check-prefix=MISSING
// MISSING: a/same.mlir: missing golden file gold/a/same.mlir
// MISSING: 2 files: 0 match, 0 differ, 2 missing, 0 failed

// RUN: py-opt a b -cse --golden=gold --update-golden | FileCheck %s --check-prefix=WRITTEN
// WRITTEN: 2 files: 0 match, 0 updated, 2 new, 0 failed
// RUN: diff %s a/same.mlir

// The golden directory is not an input, and a file named twice counts once.
// RUN: py-opt . a/same.mlir -cse --golden=gold | FileCheck %s --check-prefix=MATCH
// MATCH: 2 files: 2 match, 0 differ, 0 missing, 0 failed

// RUN: not py-opt b --golden=gold | FileCheck %s --check-prefix=DIFFER
// DIFFER:      --- gold/b/same.mlir
// DIFFER-NEXT: +++ b/same.mlir
// DIFFER:      {{^\+ +}}%1 = arith.muli
// DIFFER:      1 file: 0 match, 1 differ, 0 missing, 0 failed

// An input that fails leaves its golden file alone.
// RUN: echo oops > a/same.mlir
// RUN: not py-opt a absent.mlir -cse --golden=gold --update-golden 2>&1 | FileCheck %s --check-prefix=FAILED
// FAILED: a/same.mlir:1:1: error:
// FAILED: cannot open input file 'absent.mlir'
// FAILED: 2 files: 0 match, 0 updated, 0 new, 2 failed
// RUN: diff gold/a/same.mlir gold/b/same.mlir

// RUN: not py-opt b --golden=b --update-golden 2>&1 | FileCheck %s --check-prefix=INSIDE
// INSIDE: the input 'b/same.mlir' is inside the golden directory 'b'

func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}
