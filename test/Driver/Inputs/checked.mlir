// RUN: py-opt %s -split-input-file -cse | FileCheck %s
// A comment that stays.

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @twice(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> i32 {
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to #[[$MAP]]()[%[[ARG1]]] {
// CHECK-NEXT:        %[[run:[^ ,:]+]] = "test.run"(%[[ARG2]], %[[MULI]]) : (index, i32) -> i32
// CHECK-NEXT:      }
// CHECK-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[MULI]] : i32)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      return %[[VALUE]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @twice(%a: i32, %n: index) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32 // So does this one.
  affine.for %i = 0 to affine_map<()[s] -> (s * 2)>()[%n] {
    %unused = "test.run"(%i, %second) : (index, i32) -> i32
  }
  cf.br ^exit(%first : i32)
^exit(%result: i32):
  return %result : i32
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func private @misread(
// CHECK-SAME:        ) attributes {rows = {{\[\[}}1], [2]], text = "{{\{\{}}a}} C{{H}}ECK{{:}} %0"}
// CHECK-NEXT:  }
func.func private @misread() attributes {rows = [[1], [2]], text = "{{a}} CHECK\3A %0"}
