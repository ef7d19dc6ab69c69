// RUN: py-opt %s --load-dialect-plugin=%S/Inputs/guard_dialect.py -convert-scf-to-cf | FileCheck %s

//      CHECK:   cf.cond_br %arg0, ^bb1, ^bb2
//      CHECK:   call @f
// CHECK-NEXT:   cf.br ^bb2
func.func @f(%c: i1) {
  guard.when { func.call @f(%c) : (i1) -> () } if %c : i1
  return
}
