// RUN: not py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -drop-returns 2>&1 | FileCheck %s
// RUN: py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -drop-returns -verify-each=false -mlir-print-op-generic | FileCheck %s --check-prefix=UNCHECKED

// CHECK: error: {{.*}}terminator
// UNCHECKED:     "arith.addi"
// UNCHECKED-NOT: return
func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}
