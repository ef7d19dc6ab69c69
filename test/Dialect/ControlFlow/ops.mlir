// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: func.func @branches(%arg0: i1, %arg1: i32) {
//  CHECK-NEXT:   cf.assert %arg0, "must hold"
//  CHECK-NEXT:   cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i32), ^bb2 {note}
//  CHECK-NEXT: ^bb1(%0: i32):
//  CHECK-NEXT:   cf.br ^bb2
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @branches(%c: i1, %x: i32) {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([3, 1]), ^left(%x : i32), ^right {note}
^left(%y: i32):
  cf.br ^right
^right:
  return
}

// -----

// CHECK-LABEL: func.func @switches(%arg0: i8) {
//  CHECK-NEXT:   cf.switch %arg0 : i8, [
//  CHECK-NEXT:     default: ^bb1,
//  CHECK-NEXT:     255: ^bb2(%arg0 : i8),
//  CHECK-NEXT:     7: ^bb1
//  CHECK-NEXT:   ] {note}
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   cf.switch %arg0 : i8, [
//  CHECK-NEXT:     default: ^bb2(%arg0 : i8)]
//  CHECK-NEXT: ^bb2(%0: i8):
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @switches(%x: i8) {
  cf.switch %x : i8, [default: ^only_default, -1: ^done(%x : i8), 7: ^only_default] {note}
^only_default:
  cf.switch %x : i8, [default: ^done(%x : i8)]
^done(%y: i8):
  return
}
