// DEFINE: %{run} = py-opt %s -canonicalize
// RUN: %{run} | FileCheck %s --check-prefix=ALL
// RUN: %{run}=top-down=false | FileCheck %s --check-prefix=ALL
// RUN: %{run}="max-iterations=-1 test-convergence" | FileCheck %s --check-prefix=ALL
// RUN: %{run}="max-iterations=1 max-num-rewrites=1" | FileCheck %s --check-prefix=FIRST
// RUN: %{run}="max-iterations=1 max-num-rewrites=1 top-down=false" | FileCheck %s --check-prefix=LAST
// RUN: %{run}=enable-patterns=erase_true_assertion | FileCheck %s --check-prefix=FIRST
// RUN: %{run}=disable-patterns=erase_true_assertion | FileCheck %s --check-prefix=LAST
// RUN: %{run}=region-simplify=disabled | FileCheck %s --check-prefix=KEPT
// RUN: not %{run}="max-iterations=1 test-convergence" 2>&1 | FileCheck %s --check-prefix=UNSETTLED
// RUN: %{run}=disable-patterns=erase_true_asertion 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: %{run} --explain 2>&1 | FileCheck %s --check-prefix=EXPLAIN

// UNSETTLED: error: canonicalization did not converge within max-iterations=1
// TYPO: warning: no canonicalization pattern is named 'erase_true_asertion'; did you mean 'erase_true_assertion'?

//  ALL-LABEL: @dead_argument
//        ALL: ^bb1:
// KEPT-LABEL: @dead_argument
//       KEPT: ^bb1(%0: i32):
func.func @dead_argument(%x: i32) {
  cf.br ^loop(%x : i32)
^loop(%unused: i32):
  %more = "test.more"() : () -> i1
  cf.cond_br %more, ^loop(%unused : i32), ^done
^done:
  return
}

//   ALL-LABEL: @two_patterns
//    ALL-NEXT: "test.work"
//    ALL-NEXT: return
// FIRST-LABEL: @two_patterns
//  FIRST-NEXT: arith.constant true
//  FIRST-NEXT: scf.if
//  LAST-LABEL: @two_patterns
//   LAST-NEXT: arith.constant true
//   LAST-NEXT: cf.assert
//   LAST-NEXT: "test.work"
func.func @two_patterns() {
  %true = arith.constant true
  // EXPLAIN: :3: remark: rewrote 'cf.assert' with the pattern erase_true_assertion
  cf.assert %true, "holds"
  // EXPLAIN: :3: remark: rewrote 'scf.if' with the pattern inline_constant_if
  scf.if %true {
    "test.work"() : () -> ()
  }
  // EXPLAIN: remark: erased 'arith.constant' as it is unused
  return
}
