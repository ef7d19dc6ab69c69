// RUN: mlir-opt %s \
// RUN:   | FileCheck %s
// A comment that stays.

// CHECK-LABEL: stale
func.func @twice(%a: i32, %n: index) -> i32 {
  %first = arith.muli %a, %a : i32 // CHECK: stale too
  %second = arith.muli %a, %a : i32 // So does this one.
  affine.for %i = 0 to affine_map<()[s] -> (s * 2)>()[%n] {
    %unused = "test.run"(%i, %second) : (index, i32) -> i32
  }
  cf.br ^exit(%first : i32)
^exit(%result: i32):
  return %result : i32
}

// -----

func.func private @misread() attributes {rows = [[1], [2]], text = "{{a}} CHECK: %0"}
