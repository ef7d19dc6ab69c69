// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// What an unknown op passes cannot be changed, so its target keeps even an unused argument.
// CHECK-LABEL: func.func @unknown_branch_keeps_arguments(%arg0: i32) {
//  CHECK-NEXT:   "test.jump"(%arg0)[^bb1] : (i32) -> ()
//  CHECK-NEXT: ^bb1(%0: i32):
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @unknown_branch_keeps_arguments(%x: i32) {
  "test.jump"(%x)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}
